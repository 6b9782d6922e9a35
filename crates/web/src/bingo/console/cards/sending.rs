//! Sending a sold card to its buyer, as a message and as a picture.

use app::bingo::{
    documents::{self, messages},
    round,
    stock::CardRow,
};
use maud::html;

use crate::{
    Failure, Result,
    bingo::console::{
        visit::Visit,
        widgets::{drawer, message},
    },
};

pub(super) fn to_its_buyer(visit: &Visit, card: &CardRow) -> Result {
    let (event, series) = (visit.event, &visit.series);
    let text = messages::to_a_buyer(event, series, card, visit.site_for_links())?;
    // The page's script draws it, with the fonts that the browser has.
    let picture = serde_json::to_string(&documents::card_picture(event, series, card)?);
    let picture = picture.map_err(|_| Failure::internal())?;
    let content = html! {
        (message::show("mensagem", &text))
        @if round::fit_in_links(event) {
            canvas.card-picture data-card=(picture) role="img" aria-label={ "Imagem da cartela " (card.serial) } {}
            .links {
                button.small.if-it-shares type="button" data-picture="share" { "Mandar a imagem" }
                button.small type="button" data-picture="save" { "Baixar a imagem" }
            }
        }
    };
    let buyer = card.holder.as_ref().map_or("quem comprou".into(), ToString::to_string);
    Ok(drawer(format!("Mandar para {buyer}"), false, content))
}
