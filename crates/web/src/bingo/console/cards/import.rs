//! Importing a spreadsheet. It is shown as understood, as a question, before anything is saved.

use app::bingo::{
    Change, SeriesRef,
    import::{self, Spreadsheet},
};
use maud::html;
use model::OnConflict;
use paper::import::{Choices, Columns, Direction};
use serde::Deserialize;

use crate::{
    Failure, Result,
    bingo::console::{
        downloads,
        forms::{Field, Form, Intent, Sent},
        visit::Visit,
    },
    form::Written,
};

pub(super) const FORMS: &[Form] = &[IMPORT];

const IMPORT: Form = Form::new("importar", import).taking_a_file().taking_long("Importando");

const PASTED: Field = Field::new("colado", "Ou copie as células na planilha e cole aqui");
const UNSOLD: Field = Field::new("nao-vendidas", "Ainda não foram vendidas");
const ONE_SERIES: Field = Field::new("nesta", "Para qual série");

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ImportForm {
    #[serde(rename = "nao-vendidas")]
    nao_vendidas: bool,
    nesta: bool,
    colado: String,
    /// These come from the preview.
    coluna: Vec<String>,
    sentido: Option<Written<Direction>>,
    legenda: Option<usize>,
    nomes: Option<bool>,
    conflitos: Option<Written<OnConflict>>,
}

fn import(sent: &Sent) -> Result<Intent> {
    let form: ImportForm = sent.fields()?;
    let format = sent.look(import::format_to_import)?;
    let bytes = match (sent.file(), form.colado.trim().is_empty()) {
        (Some(file), true) => file,
        (None, false) => form.colado.as_bytes(),
        (None, true) => return Err(Failure::refused("Escolha o arquivo, ou cole as células.")),
        (Some(_), false) => {
            return Err(Failure::refused("Escolha o arquivo ou cole as células, e não os dois."));
        }
    };
    let columns = (!form.coluna.is_empty()).then(|| form.coluna.join(",").parse::<Columns>());
    let (columns, direction) =
        (columns.transpose().map_err(Failure::unreadable)?, form.sentido.map(|given| given.0));
    let choices =
        Choices { columns, direction, caption: form.legenda, has_caption_names: form.nomes };
    let mut file = Spreadsheet::of_bytes(bytes, format, &choices, form.nao_vendidas)?;
    file.on_conflict = form.conflitos.map(|given| given.0);
    Ok(Change::Import(if form.nesta { sent.series() } else { SeriesRef::Usual }, file.into())
        .into())
}

pub(super) fn drawer(visit: &Visit, is_open: bool) -> Result {
    let all = &visit.overview.series;
    let is_first = all.first().is_none_or(|first| first.series.number == visit.series.number);
    let targets = [
        (true, format!("Todas para a série {}", visit.series.name)),
        (false, "A que a planilha disser; sem essa coluna, a primeira".into()),
    ];
    visit.form_in_drawer("Importar de uma planilha", is_open, &IMPORT, |fields| {
        html! {
            p.quiet {
                "Uma cartela por linha, com ou sem nome, ou grades em blocos. As que já estão aqui "
                "recebem os nomes e as vendas. Nada é salvo antes de você conferir."
            }
            (fields.file("Planilha", ".csv,.tsv,.txt,.xlsx,.ods"))
            (fields.lines(PASTED, "", 3))
            @if all.len() > 1 { (fields.select(ONE_SERIES, !is_first, targets)) }
            (fields.tick(UNSOLD, false))
            button.primary { "Ver como ficou" }
            (downloads::link(visit, "modelo.xlsx", None, "Baixar um modelo para preencher"))
        }
    })
}
