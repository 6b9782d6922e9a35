//! The fields that a new bingo and the settings share.

use app::bingo::event::SettingsChange;
use maud::{Markup, html};
use model::words::or_blank;
use quermesse_bingo::FormatKind;

use super::forms::{Field, Filling, Sent};
use crate::Result;

pub(super) const TITLE: Field = Field::new("titulo", "Nome do bingo");
pub(super) const SHORT_NAME: Field =
    Field::new("nome", "Nome curto, que vai nos endereços (opcional)");
pub(super) const SEED: Field =
    Field::new("semente", "Semente, para um ensaio: uma palavra qualquer (opcional)");

const KIND: Field = Field::new("formato", "Como são as cartelas?");
const RANGE: Field = Field::new("intervalo", "Intervalo, como 1-60");
const COUNT: Field = Field::new("numeros", "Números por cartela");
const GRID: Field = Field::new("grade", "Linhas x colunas, como 2x5 (opcional)");

pub(super) const FORMAT: &[Field] = &[KIND, RANGE, COUNT, GRID];

const KINDS: [(&str, &str); 3] = [
    ("75", "75 bolas, com B-I-N-G-O"),
    ("90", "90 bolas, em 3 linhas"),
    ("livre", "Livre: eu escolho os números"),
];

/// `usual` is what the fields show at first.
pub(super) fn show(fields: &Filling, usual: &SettingsChange) -> Markup {
    html! {
        (fields.select(KIND, or_blank(usual.kind), KINDS))
        .stack data-when="formato=livre" {
            .pair {
                (fields.text(RANGE, or_blank(usual.range)))
                (fields.number(COUNT, or_blank(usual.count)))
            }
            (fields.text(GRID, or_blank(usual.grid.flatten())))
        }
    }
}

pub(super) fn read(sent: &Sent) -> Result<SettingsChange> {
    let mut change = SettingsChange { kind: Some(KIND.required(sent)?), ..Default::default() };
    if change.kind == Some(FormatKind::Free) {
        change.range = Some(RANGE.required(sent)?);
        change.count = Some(COUNT.whole(sent)?);
        change.grid = Some(GRID.optional(sent)?);
    }
    Ok(change)
}
