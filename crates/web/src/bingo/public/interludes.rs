//! The scenes that take the whole big screen.
//!
//! The script shows the children of a `data-turns` one at a time, and counts down to `data-until`.

use app::bingo::views::{Audience, Gathering, Interlude, Showpiece};
use maud::{Markup, html};
use model::{
    SceneKind, pattern_beside,
    words::{count, list},
};

use super::pictures;
use crate::qr;

const PRIZES_A_TURN: usize = 3;
const WINNERS_A_TURN: usize = 6;

pub(super) fn scene(audience: &Audience, interlude: &Interlude, link: Option<&str>) -> Markup {
    html! {
        @match interlude.scene {
            SceneKind::Opening => (opening(audience, interlude, link)),
            SceneKind::NextPrize => (next_prize(audience, &interlude.prizes)),
            SceneKind::Interval => (interval(audience, interlude)),
            SceneKind::Message => .words.notice-board data-fit {
                (words(audience, "Recado", interlude))
            },
            SceneKind::Winners => (winners(audience, interlude)),
            SceneKind::Game => {}
        }
    }
}

pub(super) fn join(link: Option<&str>, invitation: &str) -> Markup {
    html! {
        @if let Some(link) = link {
            .join {
                (qr::as_svg(link, "Código QR do link"))
                p { (invitation) }
            }
        }
    }
}

fn words(audience: &Audience, heading: &str, interlude: &Interlude) -> Markup {
    html! {
        (pictures::photo(&audience.event, audience.logo))
        h2 { (heading) }
        @if let Some(message) = &interlude.message {
            p.names.message { (message) }
        }
        @if let Some(until) = interlude.until {
            p.countdown role="timer" data-until=(until) {}
        }
    }
}

fn opening(audience: &Audience, interlude: &Interlude, link: Option<&str>) -> Markup {
    let invitation =
        if audience.free_cards { "Pegue a sua cartela no celular" } else { "Acompanhe no celular" };
    html! {
        .words.lead-in data-fit {
            (words(audience, "Já vai começar!", interlude))
            p.occasion { (audience.occasion) }
            (join(link, invitation))
        }
        @if let Some(gathering) = &audience.gathering {
            @if audience.free_cards && (link.is_some() || gathering.joined > 0) { (players(gathering)) }
        } @else if !interlude.prizes.is_empty() {
            .turns data-turns {
                @for (turn, prizes) in interlude.prizes.chunks(PRIZES_A_TURN).enumerate() {
                    .shelf hidden[turn > 0] {
                        @for each in prizes {
                            .exhibit data-fit {
                                (pictures::photo(&audience.event, each.photo))
                                .words { (about(each, &each.round)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn players(Gathering { joined, players, .. }: &Gathering) -> Markup {
    html! {
        .words.players data-fit {
            p.label {
                @match *joined {
                    0 => "Ninguém entrou pelo celular ainda.",
                    joined => { (count(joined, "cartela")) " no celular" }
                }
            }
            ul { @for name in players { li { (name) } } }
        }
    }
}

fn about(Showpiece { prize, jackpot, .. }: &Showpiece, label: &str) -> Markup {
    html! {
        p.label {
            (label)
            @if let Some(words) = pattern_beside(prize.name(), prize.pattern()) { " · " (words) }
        }
        p.names { (prize.name()) }
        @if let Some(donor) = prize.donor() { p.donor { "Doação de " (donor) } }
        (pictures::jackpot(jackpot.as_ref()))
    }
}

fn next_prize(audience: &Audience, prizes: &[Showpiece]) -> Markup {
    let Some((next, later)) = prizes.split_first() else { return html! {} };
    let later: Vec<_> = later.iter().take_while(|each| each.round == next.round).collect();
    html! {
        @if next.photo.is_some() {
            .frame { (pictures::photo(&audience.event, next.photo)) }
        }
        .words.next-prize data-fit {
            h2 { "Próximo prêmio" }
            (about(next, &next.round))
            @if let Some(format) = audience.format {
                (pictures::pattern(format, next.prize.pattern()))
            }
            @if !later.is_empty() {
                p.occasion {
                    "Depois: "
                    (list(later.iter().take(PRIZES_A_TURN).map(|each| each.prize.name())))
                }
            }
            (pictures::jackpot(later.iter().find_map(|each| each.jackpot.as_ref())))
        }
    }
}

fn interval(audience: &Audience, interlude: &Interlude) -> Markup {
    html! {
        .words.lead-in data-fit {
            (words(audience, "Intervalo", interlude))
            @if let Some(next) = interlude.prizes.first() {
                p.occasion { "A seguir: " (next.prize.name()) }
            }
        }
        @if !interlude.sponsors.is_empty() {
            .turns data-turns {
                @for (turn, sponsor) in interlude.sponsors.iter().enumerate() {
                    .sponsor data-fit hidden[turn > 0] {
                        p.label { "Patrocínio" }
                        (pictures::photo(&audience.event, sponsor.logo))
                        p.names.alone[sponsor.logo.is_none()] { (sponsor.name) }
                    }
                }
            }
        }
    }
}

fn winners(audience: &Audience, interlude: &Interlude) -> Markup {
    html! {
        .closing {
            h2 { "Ganhadores da noite" }
            .turns data-turns {
                @for (turn, prizes) in interlude.prizes.chunks(WINNERS_A_TURN).enumerate() {
                    .shelf.paired[prizes.len() > 3] hidden[turn > 0] {
                        @for each in prizes {
                            .exhibit data-fit {
                                (pictures::photo(&audience.event, each.photo))
                                .words {
                                    p.names.won {
                                        (each.prize.name())
                                        @if let Some(jackpot) = &each.jackpot {
                                            ", e o acumulado: " (jackpot.name())
                                        }
                                    }
                                    p.names { (each.winners) }
                                }
                            }
                        }
                    }
                }
            }
            @if !interlude.sponsors.is_empty() {
                .thanks data-fit {
                    p {
                        "Nosso agradecimento a "
                        (list(interlude.sponsors.iter().map(|sponsor| &sponsor.name))) "."
                    }
                }
            }
        }
    }
}
