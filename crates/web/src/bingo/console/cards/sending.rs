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
    let cards = messages::cards_sent_with(event, series, card)?;
    let text = messages::to_a_buyer(event, series, &cards, visit.site_for_links())?;
    let pictures = if cards.len() == 1 { "a imagem" } else { "as imagens" };
    let content = html! {
        (message::show("mensagem", &text))
        @if round::fit_in_links(event) {
            .links {
                button.small.if-it-shares type="button" data-picture="share" { "Mandar " (pictures) }
                button.small type="button" data-picture="save" { "Baixar " (pictures) }
            }
            // The page's script draws each, with the fonts that the browser has.
            @for card in &cards {
                @let picture = serde_json::to_string(&documents::card_picture(event, series, card)?);
                canvas.card-picture
                    data-card=(picture.map_err(|_| Failure::internal())?)
                    role="img"
                    aria-label={ "Imagem da cartela " (card.serial) } {}
            }
        }
    };
    let buyer = card.holder.as_ref().map_or("quem comprou".into(), ToString::to_string);
    Ok(drawer(format!("Mandar para {buyer}"), false, content))
}
