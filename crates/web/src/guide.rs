//! The volunteer's guide, inside the binary, for a hall with no internet.

use axum::{Router, http::header, routing::get};
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Options, Parser};

use super::layout::{Area, GUIDE, Page};

const TEXT: &str = include_str!("../../../docs/guia-do-voluntario.md");

macro_rules! embed {
    ($($name:literal),+) => {
        &[$(($name, include_bytes!(concat!("../../../docs/images/", $name)))),+]
    };
}

pub(super) const PICTURES: &[(&str, &[u8])] =
    embed!["console.png", "guia-aula.png", "guia-familia.png", "guia-inicio.png", "sheets.png"];

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    PICTURES.iter().fold(
        Router::new().route(GUIDE, get(async || page())),
        |routes, &(name, png)| {
            let picture = async move || ([(header::CONTENT_TYPE, "image/png")], png);
            routes.route(&format!("{GUIDE}/images/{name}"), get(picture))
        },
    )
}

pub(super) fn page() -> Markup {
    let (text, mut page) =
        (TEXT.replace("](images/", &format!("]({GUIDE}/images/")), String::new());
    pulldown_cmark::html::push_html(&mut page, Parser::new_ext(&text, Options::ENABLE_TABLES));
    Page::new(Area::Guide, "Guia do voluntário", "guia").around(html! {
        article.guide { (PreEscaped(page)) }
    })
}
