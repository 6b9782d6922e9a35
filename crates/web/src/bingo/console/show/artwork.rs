//! The organiser's own artwork, and where the grids and the serial go on it.

use app::bingo::{Change, SeriesRef, Subject, documents::SheetChange};
use maud::{Markup, html};
use model::{PictureId, SheetPlan, Spot, Style, words::or_blank};
use paper::picture::Purpose;

use crate::{
    Failure, Result,
    bingo::console::{
        forms::{Field, Filling, Form, Intent, Sent},
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[UPLOAD, PLACE];
const UPLOAD: Form = Form::new("arte", upload).with(&[Field::NO_PICTURE]).taking_a_file();
const PLACE: Form = Form::new("posicionar", place).with(&[GRID, SERIAL]);

const GRID: Field = Field::new("grade", "Grade");
const SERIAL: Field = Field::new("numero", "Número");

fn upload(sent: &Sent) -> Result<Intent> {
    let artwork = sent.picture_change(Purpose::Artwork)?;
    let artwork = Some(artwork.ok_or_else(|| Failure::refused("Escolha o arquivo."))?);
    Ok(Change::DressSheet(sent.series(), SheetChange { artwork, ..SheetChange::default() }).into())
}

fn place(sent: &Sent) -> Result<Intent> {
    let (grids, serials) = (GRID.each(sent)?, SERIAL.each(sent)?);
    let change = SheetChange {
        grids: grids.into_iter().collect::<Option<_>>().ok_or_else(|| GRID.blank())?,
        serials: serials.into_iter().flatten().collect(),
        ..SheetChange::default()
    };
    Ok(Change::DressSheet(sent.series(), change).into())
}

pub(super) fn drawer(visit: &Visit, plan: &SheetPlan, artwork: Option<PictureId>) -> Result {
    let (subject, address) =
        (Subject::Sheet(SeriesRef::Numbered(visit.series.number)), visit.picture(artwork));
    let upload = |fields: &Filling| {
        html! {
            p.quiet {
                "Uma imagem da folha inteira, sem sangria, com espaço livre para as grades. Para "
                "A4, 2.480 por 3.508 pontos."
            }
            (fields.picture("Imagem de fundo", address.clone()))
            button { "Salvar a arte" }
        }
    };
    visit.forms.drawer("Usar uma arte minha", plan.style == Some(Style::Artwork), || {
        Ok(html! {
            @if let Some(address) = &address {
                (visit.form_about(&PLACE, &subject, |fields| editor(fields, plan, address))?)
            }
            (visit.form_about(&UPLOAD, &subject, upload)?)
        })
    })
}

/// The script draws a box on the picture for each field, and writes where it is dragged to.
fn editor(fields: &Filling, plan: &SheetPlan, address: &str) -> Markup {
    let field = |name: Field, index: usize, label: &str, spots: &[Spot]| {
        let sent = fields.kept(name).and_then(|values| values.get(index).map(ToString::to_string));
        let value = sent.unwrap_or(or_blank(spots.get(index)));
        html! {
            label.field {
                (label)
                input name=(name) value=(value) data-spot=(label);
            }
        }
    };
    html! {
        p.quiet {
            "Arraste cada quadro, e o canto dele para mudar o tamanho. Ou digite esquerda, topo, "
            "largura e altura, em % da arte."
        }
        #arte-aberta {
            img src=(address) alt="A sua arte" draggable="false";
        }
        .pair {
            @for index in 0..plan.grids.len() {
                (field(GRID, index, &format!("{}ª grade", index + 1), &plan.grids))
            }
            (field(SERIAL, 0, "Número", &plan.serials))
            (field(SERIAL, 1, "Nº no canhoto", &plan.serials))
        }
        button #mais-um-numero.small type="button" hidden { "Pôr o número também no canhoto" }
        button.primary { "Salvar as posições" }
    }
}
