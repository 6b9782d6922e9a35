//! A Pix code, to scan or to copy.

use maud::{Markup, html};
use model::PixCode;

use crate::qr;

/// `id` tells it from any other on the page.
pub(crate) fn show(id: &str, PixCode { text, heading, payee }: &PixCode) -> Markup {
    html! {
        .link-to-share.pix {
            (qr::as_svg(text, "Código QR do Pix"))
            .stack {
                p { strong { (heading) } ", para " (payee) "." }
                label.field {
                    "Pix copia e cola"
                    input id=(id) readonly value=(text);
                }
                .links { button type="button" data-share=(id) { "Copiar o código" } }
            }
        }
    }
}
