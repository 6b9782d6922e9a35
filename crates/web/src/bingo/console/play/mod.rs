//! The tab that runs the night: the order of its parts.
//!
//! Whatever is typed into is drawn whether or not the round allows it now, and hidden if not, so
//! that the page's script never has to replace it.

mod balls;
pub(super) mod claims;
mod group;
pub(super) mod host;
mod mishaps;
mod round_form;
mod start;
mod timer;

use app::bingo::{
    documents::{Length, prize_result},
    round::PrizeReport,
    views::{Situation, Waiting},
};
use maud::{Markup, html};
use model::words::count;

pub(super) use self::timer::news as timers_news;
use super::{
    forms::Form,
    place::Tab,
    show::scenes,
    visit::Visit,
    widgets::{big_screen_link, missed_entries},
    winners::at_a_win,
};
use crate::{
    Result,
    bingo::{console::widgets::document, pictures},
};

pub(super) const FORMS: [&[Form]; 7] = [
    balls::FORMS,
    group::FORMS,
    host::FORMS,
    claims::FORMS,
    mishaps::FORMS,
    start::FORMS,
    timer::FORMS,
];

/// Equal for two pages that differ only in their panes and in what they hide.
pub(super) fn layout_of(visit: &Visit) -> String {
    let round = visit
        .now
        .as_ref()
        .map(|now| (now.number, now.setup.is_globe(), now.setup.rules().checking()));
    format!("{round:?} {}", visit.overview.settings.cardless)
}

pub(super) fn show(visit: &Visit) -> Result {
    let Some(now) = &visit.now else {
        return Ok(html! { .sided { (start::next_round(visit)?) } });
    };
    Ok(html! {
        .table {
            section.card.stack.calling {
                #chamando.stack data-pane="live" { (calling(visit, now)) }
                (timer::controls(visit, now))
                (start::word(visit, now))
                (balls::entries(visit, now))
                (missed_entries())
            }
            .stack.aside {
                #chamadas.stack data-pane="live" { (claims::waiting(visit, now)) (at_a_win(visit, now)?) }
                (start::next_round(visit)?)
                #placar.stack data-pane="live" { (rolls(now)) (awarded(now)) }
            }
            .stack.tools {
                (claims::checker(visit, now))
                (balls::board(visit, now))
                (mishaps::show(visit, now)?)
                section.card { (scenes::drawer(visit)?) }
            }
        }
    })
}

fn calling(visit: &Visit, now: &Situation) -> Markup {
    let format = now.setup.rules().format();
    html! {
        .row {
            h2 {
                "Rodada " (now.number) " " small { (count(now.balls.len(), "bola")) }
            }
            (big_screen_link(&visit.overview.name, ""))
        }
        @if let Some(paper) = &now.paper { p.quiet { "Cartelas: " (paper) } }
        @if now.labels.are_words() {
            (balls::item(visit, now))
        } @else {
            (pictures::latest(format, &now.balls, 4))
        }
        @if let Some(prize) = &now.prize { (pictures::prize(format, prize, "Valendo")) }
        @match &now.jackpot {
            Some(jackpot) if jackpot.is_open => (pictures::jackpot(Some(&jackpot.terms))),
            Some(jackpot) => p.jackpot.closed { (jackpot.in_words()) },
            None => {}
        }
        @match &now.waiting {
            Waiting::Ball => {
                (balls::big_button(visit, now, timer::status(visit)))
                (due_call(now))
            }
            Waiting::Confirmation(cards) => (claims::confirmation(visit, now, cards)),
            Waiting::Stones(cards) => (balls::tie(cards)),
            Waiting::Shout => p.notice {
                "Todas as bolas saíram. Falta alguém gritar, ou encerrar a rodada."
            },
            Waiting::Nothing => {
                h3 { "A rodada terminou" }
                (winners(&now.prizes))
                a href=(visit.link(Tab::Report)) { "Ver o relatório" }
            }
        }
    }
}

/// The calls themselves may be below the fold.
fn due_call(now: &Situation) -> Markup {
    let due = now.calls.iter().find(|call| call.is_due);
    html! {
        @if let Some(call) = due {
            a.said.win href="#chamadas" { (call.checked.holder) " chamou pelo celular, e bateu!" }
        }
    }
}

fn rolls(now: &Situation) -> Markup {
    let last = now.last_ball.as_ref().and_then(|ball| Some((ball, ball.holders.as_ref()?)));
    let Some((ball, holders)) = last else { return html! {} };
    html! {
        section.card.stack.rolls {
            @let goes_on = matches!(now.waiting, Waiting::Ball | Waiting::Shout);
            @if now.finished.cards > 0 && goes_on {
                p.notice {
                    strong { "Só para você: " } "já bateu e não gritou: " (now.finished) "."
                }
            }
            @if ball.one_away.cards > 0 {
                p {
                    strong { "Na boa: " }
                    (ball.one_away) "."
                }
            }
            p {
                strong { "Quem tem " (ball.call) ": " }
                @match holders.cards {
                    0 => "ninguém",
                    cards if cards > holders.named.len() => (count(cards, "cartela")),
                    _ => (holders),
                }
                "."
            }
        }
    }
}

/// The notice of a winner goes with the next ball, which a quick hand may have typed already.
fn awarded(now: &Situation) -> Markup {
    let won = || now.prizes.iter().filter(|prize| !prize.winners.is_empty());
    html! {
        @if won().next().is_some() && now.waiting != Waiting::Nothing {
            section.card {
                h3 { "Já saíram" }
                (winners(won()))
            }
        }
    }
}

fn winners<'a>(prizes: impl IntoIterator<Item = &'a PrizeReport>) -> Markup {
    const MOST_WINNERS: Length = Length::Screen(100);
    document::prizes(&Vec::from_iter(
        prizes.into_iter().map(|prize| prize_result(prize, MOST_WINNERS)),
    ))
}
