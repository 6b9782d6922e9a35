//! Importing a spreadsheet. It is shown as understood, as a question, before anything is saved.

use app::bingo::{Change, SeriesRef, import::Spreadsheet};
use maud::{Markup, html};
use paper::import::Choices;

use crate::{
    Failure, Result,
    bingo::console::{
        downloads,
        forms::{Field, Filling, Form, Intent, Sent, preview},
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[IMPORT];

const IMPORT: Form = Form::new("importar", import)
    .with(&[PASTED, UNSOLD, ONE_SERIES])
    .sharing(preview::FIELDS)
    .taking_a_file()
    .taking_long("Importando");

const PASTED: Field = Field::new("colado", "Ou copie as células na planilha e cole aqui");
const UNSOLD: Field = Field::new("nao-vendidas", "Ainda não foram vendidas");
const ONE_SERIES: Field = Field::new("nesta", "Para qual série");

fn import(sent: &Sent) -> Result<Intent> {
    let format = sent.look(|event| event.card_format())?;
    let bytes = match (sent.file(), !PASTED.is_filled(sent)?) {
        (Some(file), true) => file,
        (None, false) => PASTED.text(sent)?.as_bytes(),
        (None, true) => return Err(Failure::refused("Escolha o arquivo, ou cole as células.")),
        (Some(_), false) => {
            return Err(Failure::refused("Escolha o arquivo ou cole as células, e não os dois."));
        }
    };
    let columns = Some(preview::COLUMN.texts(sent).join(",")).filter(|all| !all.is_empty());
    let choices = Choices {
        columns: columns.map(|all| all.parse()).transpose().map_err(Failure::unreadable)?,
        direction: preview::DIRECTION.written_if_any(sent)?,
        caption: preview::CAPTION.written_if_any(sent)?,
        has_caption_names: preview::CAPTION_NAMES.written_if_any(sent)?,
    };
    let mut file = Spreadsheet::of_bytes(bytes, format, &choices, UNSOLD.is_on(sent)?)?;
    file.on_conflict = preview::CONFLICTS.written_if_any(sent)?;
    let series = if ONE_SERIES.is_on(sent)? { sent.series() } else { SeriesRef::Usual };
    Ok(Change::Import(series, file.into()).into())
}

pub(super) fn drawer(visit: &Visit, is_open: bool) -> Result {
    let (all, sells) = (&visit.overview.series, !visit.overview.kind.is_casual());
    let is_first = all.first().is_none_or(|first| first.series.number == visit.series.number);
    let targets = [
        (true, format!("Todas para a série {}", visit.series.name)),
        (false, "A que a planilha disser; sem essa coluna, a primeira".into()),
    ];
    visit.form_in_drawer("Importar de uma planilha", is_open, &IMPORT, |fields| {
        html! {
            p.quiet {
                "Uma cartela por linha, com ou sem nome, ou grades em blocos. "
                @if sells { "As que já estão aqui recebem os nomes e as vendas. " }
                "Nada é salvo antes de você conferir."
            }
            (source(fields))
            @if all.len() > 1 { (fields.select(ONE_SERIES, !is_first, targets)) }
            @if sells { (fields.tick(UNSOLD, false)) }
            button.primary { "Ver como ficou" }
            (downloads::link(visit, "modelo.xlsx", None, "Baixar um modelo para preencher"))
        }
    })
}

/// The same form, for the sheet that the sellers fill in.
pub(crate) fn sales_drawer(visit: &Visit) -> Result {
    let targets = [
        (false, "A que a planilha disser".into()),
        (true, format!("Todas são da série {}", visit.series.name)),
    ];
    visit.form_in_drawer("Planilha de vendas", false, &IMPORT, |fields| {
        html! {
            p.quiet {
                "Divida a planilha com os vendedores, e traga-a de volta sempre que mudar. Serve "
                "também a sua, com as cartelas (como 7-9) e quem comprou."
            }
            (downloads::link(visit, "vendas.xlsx", None, "Baixar a planilha de vendas"))
            (source(fields))
            @if visit.overview.series.len() > 1 { (fields.select(ONE_SERIES, false, targets)) }
            button.primary { "Ver o que muda" }
        }
    })
}

fn source(fields: &Filling) -> Markup {
    html! {
        (fields.file("Planilha", ".csv,.tsv,.txt,.xlsx,.ods"))
        (fields.lines(PASTED, "", 3))
    }
}
