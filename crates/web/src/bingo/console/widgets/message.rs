//! A message that is ready to send. A person sends it: the program never does.

use app::bingo::documents::messages::Message;
use maud::{Markup, html};

/// `id` tells it from any other on the page.
pub(crate) fn show(id: &str, message: &Message) -> Markup {
    let is_unreachable = message.phone.as_ref().filter(|phone| phone.international().is_none());
    html! {
        label.field {
            "Mensagem"
            textarea id=(id) readonly rows=(message.text.lines().count().min(12) + 1) { (message.text) }
        }
        .links {
            (in_whatsapp(message, "Abrir no WhatsApp"))
            button.small.if-it-shares type="button" data-share=(id) { "Mandar por outro meio" }
            button.small.copies type="button" data-share=(id) { "Copiar" }
        }
        @if let Some(phone) = is_unreachable {
            p.quiet { "O telefone " (phone) " não tem DDD, e o WhatsApp vai perguntar para quem é." }
        }
    }
}

/// With no phone that can be dialled, WhatsApp asks for the chat.
pub(crate) fn in_whatsapp(Message { text, phone }: &Message, label: &str) -> Markup {
    let phone = phone.as_ref().and_then(|phone| phone.international()).unwrap_or_default();
    // Some versions of the app show a `+` as it is.
    let text =
        String::from_iter(form_urlencoded::byte_serialize(text.as_bytes())).replace('+', "%20");
    html! {
        a.button.small href={ "https://wa.me/" (phone) "?text=" (text) } target="_blank" rel="noreferrer" {
            (label)
        }
    }
}
