//! The form that takes a list of prizes.

use app::bingo::{Change, round::PrizeList};
use maud::html;

use super::{
    forms::{Field, Form, Intent, ListField, Sent},
    visit::Visit,
};
use crate::Result;

pub(super) const FORMS: &[Form] = &[PASTE];

const PASTE: Form = Form::new("colar-premios", paste)
    .with(&[LIST.field, ListField::LOOK, TOGETHER])
    .taking_a_file();

const LIST: ListField = ListField::new(
    "premios",
    "Os prêmios, um por linha, na ordem em que saem",
    "Está certo: cadastrar",
);
const TOGETHER: Field = Field::new("juntos", "Na mesma rodada; uma linha em branco começa outra");

fn paste(sent: &Sent) -> Result<Intent> {
    let bytes = LIST.bytes(sent, sent.files())?;
    let (looks, together) = (ListField::LOOK.is_on(sent)?, TOGETHER.is_on(sent)?);
    let prizes = LIST.read(sent, looks, |choices| PrizeList::read(bytes, choices, together))?;
    Ok(prizes.map_or_else(Intent::Review, |prizes| Change::AddRounds(prizes).into()))
}

pub(super) fn drawer(visit: &Visit) -> Result {
    visit.form_in_drawer("Colar uma lista", false, &PASTE, |fields| {
        html! {
            (LIST.show(fields))
            p.quiet {
                "Cada um ganha a sua rodada, de cartela cheia. Para outro padrão"
                @if visit.overview.kind.is_casual() {
                    ": Bolo; quina."
                } @else {
                    ", ou para dizer quem doou: Bolo; quina; Padaria Aurora."
                }
                " Uma linha como “Rodada 2” junta os que vêm abaixo."
            }
            (fields.tick(TOGETHER, false))
            (ListField::buttons("Cadastrar a lista"))
        }
    })
}
