//! The pieces that several of the console's tabs show.

pub(super) mod document;
pub(super) mod message;
pub(super) mod pix;

use std::fmt::Display;

use app::bingo::{
    CardLink,
    happening::{Happening, InRound, SetUp, Tone},
    round::Checked,
    stock::{Series, SeriesSummary},
};
use jiff::Timestamp;
use maud::{Markup, PreEscaped, html};
use model::{EventName, words::day_and_time};
use paper::pdf::SheetPreview;

use super::place::{Place, View};
use crate::{
    bingo::pictures,
    layout::{announcement, one_of_many_links},
};

pub(super) fn drawer(title: impl Display, is_open: bool, content: Markup) -> Markup {
    html! {
        details.drawer open[is_open] {
            summary { (title) }
            .stack { (content) }
        }
    }
}

/// What to tell a buyer who asks, and then `more`.
pub(super) fn fair_draw(more: &Markup) -> Markup {
    let answer = html! {
        p {
            "Quando o programa sorteia, um código mostrado antes da primeira bola prende o "
            "sorteio, e depois qualquer pessoa confere pela ata que nada foi trocado."
        }
        (more)
    };
    drawer("Se perguntarem se o sorteio é honesto", false, answer)
}

pub(super) fn done(text: impl Display) -> Markup {
    line(Tone::Plain, text)
}

pub(super) fn warnings(texts: impl IntoIterator<Item = impl Display>) -> Markup {
    html! {
        @for text in texts { (line(Tone::Warning, text)) }
    }
}

/// A few numbers, large, each with its label.
pub(super) fn figures<'a>(all: impl IntoIterator<Item = (&'a str, String)>) -> Markup {
    html! {
        dl.figures {
            @for (label, figure) in all {
                div { dt { (label) } dd { (figure) } }
            }
        }
    }
}

/// The content of a form that removes the thing that the hidden fields of `which` name.
pub(super) fn removal(which: &Markup) -> Markup {
    html! {
        (which)
        button { "Remover…" }
    }
}

/// A sheet as it will be printed.
pub(super) fn paper(preview: SheetPreview) -> Markup {
    html! {
        (warnings(preview.warning))
        (PreEscaped(preview.svg))
    }
}

fn line(tone: Tone, text: impl Display) -> Markup {
    html! {
        p.said.win[tone == Tone::Win].warning[tone == Tone::Warning] { (text) }
        (announcement(text))
    }
}

/// A ball itself is shown by the round, so here the last one is only announced.
pub(super) fn happenings(all: &[Happening]) -> Markup {
    let last_ball = all.iter().rposition(|each| matches!(each, Happening::Round(InRound::Ball(_))));
    let told = |(index, happening): (usize, &Happening)| match happening {
        Happening::Round(InRound::Ball(ball)) if Some(index) == last_ball => {
            announcement(&ball.call)
        }
        Happening::Round(InRound::Ball(_)) => html! {},
        Happening::Round(InRound::Card(card)) => checked(card),
        Happening::SetUp(SetUp::Pix(code)) => pix::show("pix-do-recado", code),
        _ => line(happening.tone(), happening),
    };
    html! {
        @for each in all.iter().enumerate() { (told(each)) }
    }
}

pub(super) fn checked(card: &Checked) -> Markup {
    html! {
        .checked.good[card.tone == Tone::Win].neutral[card.tone == Tone::Plain] {
            @if !card.face.rows.is_empty() { (pictures::card(&card.face)) }
            .stack {
                strong { (card.holder) }
                p { (card.verdict) }
                @if let Some(reading) = card.reading { p.quiet { (reading) } }
            }
            (announcement(&card.verdict))
        }
    }
}

/// The script turns it into how long ago that was.
pub(super) fn age(at: Timestamp) -> Markup {
    let seconds = Timestamp::now().duration_since(at).as_secs().max(0);
    html! { time title=(day_and_time(at)) data-age=(seconds) { (day_and_time(at)) } }
}

pub(super) fn card_link(link: &CardLink, site: &str) -> Markup {
    html! {
        .card-link.stack {
            p {
                strong { "Cartela " (link.serial) ". " }
                "Aponte a câmera do celular, ou mande o link. Ela abre com qualquer internet."
            }
            (one_of_many_links("link-da-cartela", &link.on(site)))
        }
    }
}

/// The script opens it in a window of its own, and leaves one that is open as it is.
pub(super) fn big_screen_link(event: &EventName, class: &str) -> Markup {
    html! {
        a class=(class) href={ "/organizador/" (event) "/telao" } target="telao" { "Abrir o telão" }
    }
}

/// Where the event has more than one.
pub(super) fn series_links(place: &Place, all: &[SeriesSummary], on_view: &Series) -> Markup {
    let link = |series: &Series| {
        place.viewing(View { series: series.name.to_string(), page: 0, ..place.view.clone() }).url()
    };
    html! {
        @if all.len() > 1 {
            nav.links aria-label="Séries" {
                @for series in all.iter().map(|summary| &summary.series) {
                    @let is_on_view = series.number == on_view.number;
                    a.button.small.primary[is_on_view]
                        href=(link(series))
                        aria-current=[is_on_view.then_some("true")]
                    { "Série " (series.name) }
                }
            }
        }
    }
}

/// The script lists here each entry that was not recorded.
pub(super) fn missed_entries() -> Markup {
    html! {
        #nao-entraram.stack role="alert" hidden {
            ul tabindex="0" {}
            button.small type="button" { "Já conferi" }
        }
    }
}
