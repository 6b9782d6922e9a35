//! The frame around every page, and the small pieces that the games share.

use std::fmt::Display;

use maud::{DOCTYPE, Markup, html};

use super::{assets, qr, typeset};

pub(super) const GUIDE: &str = "/guia";

/// The way into a family's game from the static site's first page, which can send no form.
pub(super) const PLAY_NOW: &str = "/organizador/-/agora";

/// A part of the site, with its own colour, style sheet and script.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "there, some pages are files"))]
pub(super) enum Area {
    Entrance,
    Guide,
    Touros,
    Bixo,
    Organiser,
    Helper,
    Screen,
    /// The big screen with the caller's buttons.
    Host,
    Strip,
    Phone,
    /// A card that came in a link.
    Card,
}

impl Area {
    /// Its style sheet, and its script if it has one.
    fn assets(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Entrance => ("home.css", None),
            Self::Guide => ("guide.css", None),
            Self::Touros => ("touros.css", Some("touros.js")),
            Self::Bixo => ("bixo.css", Some("bixo.js")),
            Self::Organiser | Self::Helper => ("organiser.css", Some("organiser.js")),
            Self::Screen => ("screen.css", Some("screen.js")),
            Self::Host => ("host.css", Some("host.js")),
            Self::Strip => ("strip.css", Some("strip.js")),
            Self::Phone => ("phone.css", Some("phone.js")),
            Self::Card => ("card.css", Some("card.js")),
        }
    }

    /// What a messenger shows under a link, of those that people pass on.
    fn description(self) -> Option<&'static str> {
        match self {
            // On the static site, every link is previewed as the entrance.
            Self::Entrance => Some(
                "Descubra o número secreto em Touros e vacas, jogue bingo ou aposte de mentira no \
                 Jogo do Bixo. No navegador, sem cadastro.",
            ),
            Self::Touros => Some(
                "Touros e vacas: descubra o número secreto só com lógica. Cada palpite rende uma pista.",
            ),
            Self::Bixo => Some("Aposte de mentira e veja por que a banca sempre ganha."),
            Self::Card => Some("Sua cartela de bingo, para marcar no celular."),
            _ => None,
        }
    }

    fn has_way_back(self) -> bool {
        matches!(self, Self::Entrance | Self::Guide | Self::Touros | Self::Bixo | Self::Organiser)
    }

    fn link(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Touros => Some(("/touros", "Touros e vacas")),
            Self::Bixo => Some(("/bixo", "Jogo do Bixo")),
            Self::Organiser | Self::Guide => Some(("/organizador", "Bingo")),
            _ => None,
        }
    }
}

pub(super) struct Page<'a> {
    area: Area,
    title: &'a str,
    /// A reply with the same screen is swapped in pane by pane; any other is a new page.
    screen: &'a str,
}

impl<'a> Page<'a> {
    pub(super) fn new(area: Area, title: &'a str, screen: &'a str) -> Self {
        Self { area, title, screen }
    }

    pub(super) fn around(self, content: Markup) -> Markup {
        let (style, script) = self.area.assets();
        html! {
            (DOCTYPE)
            html lang="pt-BR" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · Quermesse" }
                    @if let Some(description) = self.area.description() {
                        meta property="og:title" content={ (self.title) " · Quermesse" };
                        meta name="description" property="og:description" content=(description);
                    }
                    link rel="icon" href=(assets::url("icon.svg"));
                    link rel="stylesheet" href=(assets::url(style));
                    @if matches!(self.area, Area::Organiser | Area::Helper) {
                        script src=(assets::url("organiser-double-click.js")) {}
                    }
                    @if matches!(self.area, Area::Touros | Area::Bixo) {
                        script src=(assets::url("double-tap.js")) {}
                    }
                    @if let Some(script) = script {
                        script type="module" src=(assets::url(script)) {}
                    }
                }
                body {
                    header.top {
                        @if self.screen != "inicio" && self.area.has_way_back() {
                            nav aria-label="Onde você está" {
                                a href="/" { "Quermesse" }
                                @if let Some((url, name)) = self.area.link() {
                                    a href=(url) { (name) }
                                }
                                @if self.area == Area::Organiser {
                                    a.help href=(GUIDE) target="_blank" { "Guia" }
                                }
                            }
                        }
                    }
                    main data-screen=(self.screen) {
                        (typeset::page(content))
                        p #anuncio.unseen role="status" {}
                    }
                }
            }
        }
    }
}

/// A page's title, and a few words under it.
pub(super) fn hero(title: &str, lead: &str) -> Markup {
    html! {
        .hero {
            h1 { (title) }
            p { (lead) }
        }
    }
}

/// For a host with no visitors: what only the program does, and where to get it.
pub(super) fn only_in_the_program(what: &str) -> Markup {
    html! {
        p.quiet {
            (what) " só no "
            a href=(option_env!("QUERMESSE_DOWNLOADS").unwrap_or(GUIDE)) { "programa para notebook" }
            "."
        }
    }
}

/// The head of a table whose columns of words come before those of figures.
pub(super) fn table_head(words: &[&str], figures: &[&str]) -> Markup {
    html! {
        thead {
            tr {
                @for heading in words { th { (heading) } }
                @for heading in figures { th.number { (heading) } }
            }
        }
    }
}

/// A large radio button.
pub(super) fn choice(name: &str, value: impl Display, is_checked: bool, label: Markup) -> Markup {
    html! {
        label.choice {
            input type="radio" name=(name) value=(value) checked[is_checked];
            span { (label) }
        }
    }
}

pub(super) fn name_and_detail(name: impl Display, detail: &str) -> Markup {
    html! { strong { (name) } " " small { (detail) } }
}

/// Where a form shows why it was refused.
pub(super) fn problem() -> Markup {
    html! { p.problem role="alert" {} }
}

/// Read out by screen readers when its pane is swapped in.
pub(super) fn announcement(text: impl Display) -> Markup {
    html! { span hidden data-announce { (text) } }
}

/// A number with each digit on a tile.
pub(super) fn tiles(number: impl Display) -> Markup {
    html! {
        span.tiles {
            @for digit in number.to_string().chars() {
                span data-digit=(digit) { (digit) }
            }
        }
    }
}

/// A link to pass on, as a QR code and as text to copy.
pub(super) fn link_to_share(url: &str) -> Markup {
    one_of_many_links("link", url)
}

pub(super) fn one_of_many_links(id: &str, url: &str) -> Markup {
    html! {
        .link-to-share {
            (qr::as_svg(url, "Código QR do link"))
            .stack {
                label.field {
                    "Link"
                    input id=(id) readonly value=(url);
                }
                .links {
                    button.if-it-shares type="button" data-share=(id) { "Mandar" }
                    button type="button" data-share=(id) { "Copiar o link" }
                }
            }
        }
    }
}
