//! The volunteer's guide, inside the binary, for a hall with no internet.

use axum::{Router, http::header, routing::get};
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Options, Parser};

use super::layout::{Area, GUIDE, Page};

const TEXT: &str = include_str!("../../../docs/guia-do-voluntario.md");

#[cfg(not(target_arch = "wasm32"))]
macro_rules! embed {
    ($($name:literal),+) => {
        &[$(($name, include_bytes!(concat!("../../../docs/images/", $name)))),+]
    };
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) const PICTURES: &[(&str, &[u8])] =
    embed!["console.png", "guia-aula.png", "guia-familia.png", "guia-inicio.png", "sheets.png"];
/// The static site has them as files.
#[cfg(target_arch = "wasm32")]
const PICTURES: &[(&str, &[u8])] = &[];

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    PICTURES.iter().fold(Router::new().route(GUIDE, get(show)), |routes, &(name, png)| {
        let picture = async move || ([(header::CONTENT_TYPE, "image/png")], png);
        routes.route(&format!("{GUIDE}/images/{name}"), get(picture))
    })
}

async fn show() -> Markup {
    let (text, mut page) =
        (TEXT.replace("](images/", &format!("]({GUIDE}/images/")), String::new());
    pulldown_cmark::html::push_html(&mut page, Parser::new_ext(&text, Options::ENABLE_TABLES));
    Page::new(Area::Guide, "Guia do voluntário", "guia").around(html! {
        article.guide { (PreEscaped(page)) }
    })
}
