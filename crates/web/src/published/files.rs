//! The files of the static site that come from the pages' own code.

use maud::{Markup, html};

use super::{markup, page};
use crate::{
    assets, bundle, error, guide,
    headers::POLICY,
    home,
    layout::{Area, Page},
};

/// Each with its path in the site.
pub fn files() -> Vec<(String, Vec<u8>)> {
    // The worker puts its own reason in place of this one.
    let failure = error::page("MOTIVO", "/");
    let pages = [
        ("index.html", page(&with_policy(home::of_the_site()))),
        ("guia.html", page(&with_policy(guide::page()))),
        ("falha.html", page(&with_policy(failure))),
        (app::bingo::CardLink::PAGE, markup(&with_policy(card()))),
    ];
    let pages = pages.map(|(name, page)| (name.into(), page.into_bytes()));
    let assets = assets::of_the_site().map(|(name, bytes)| (format!("estatico/{name}"), bytes));
    let pictures = guide::PICTURES.iter().map(|&(name, png)| (format!("guia/images/{name}"), png));
    assets.chain(pictures).map(|(path, bytes)| (path, bytes.to_vec())).chain(pages).collect()
}

/// A script joined with all that it imports. `source` gives a file's text by its name.
pub fn bundled<'a>(entry: &'a str, source: impl Fn(&str) -> &'a str) -> String {
    bundle::of(entry, source)
}

/// A static host sends no header of ours, and a page cannot say who may frame it.
fn with_policy(page: Markup) -> String {
    let policy = POLICY.split("; frame-ancestors").next().unwrap_or(POLICY);
    let head = html! {
        meta http-equiv="content-security-policy" content=(policy);
        meta name="referrer" content="no-referrer";
    };
    page.0.replacen("<title>", &format!("{}<title>", head.0), 1)
}

/// Its script draws the card that is in its address.
fn card() -> Markup {
    Page::new(Area::Card, "Cartela", "cartela").around(html! {
        h1 #titulo { "Cartela" }
        noscript { p.notice { "Ligue o JavaScript do navegador para ver a cartela." } }
        p #defeito.notice hidden {
            "Este link está cortado ou errado. Peça-o de novo a quem organiza o bingo."
        }
        #cartela.stack hidden {
            p.serial { span #numero.ticket {} " " span #serie {} }
            #grades.stack {}
            p.quiet.centred {
                "Toque em cada casa que sair. Bateu? Grite bingo e diga o número da cartela. "
                "Deixe a página aberta: sem internet, ela pode não abrir de novo."
            }
            p #sem-guardar.notice hidden {
                "Este navegador não guarda as marcas: não feche nem recarregue a página."
            }
            details {
                summary { "Limpar as marcas, para outro jogo" }
                button #limpar type="button" { "Limpar todas" }
            }
        }
    })
}
