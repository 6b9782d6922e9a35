//! What the big screen shows. The ball, the board and the prize leave only for an interlude;
//! scenes play on a stage.
//!
//! The script shrinks the type of each `data-fit` until nothing in it is cut off.

use app::bingo::views::{Audience, PublicRound, Scene};
use maud::{Markup, html};
use model::words::count;
use quermesse_bingo::{Ball, Format};

use super::{pictures, scenes, speech};

const EARLIER_ITEMS: usize = 6;

/// `site` is where phones can reach the server, if they can.
pub(super) fn live_pane(audience: &Audience, site: Option<&str>) -> Markup {
    // Where a class or a family plays on paper, a phone would only distract.
    let site = site.filter(|_| audience.free_cards || !audience.kind.is_casual());
    let link = site.map(|site| format!("{site}/bingo/{}", audience.event));
    let round = audience.round.as_ref();
    let (format, balls) = round.map_or((audience.format, &[][..]), |r| (Some(r.format), &r.balls));
    let in_play = round.filter(|_| audience.interlude.is_none());
    let noun = if audience.kind.has_words() { "item|itens" } else { "bola" };
    let nickname =
        round.filter(|round| round.ball_is_new).and_then(|round| round.nickname.as_ref());
    html! {
        .hall.plain[audience.meeting.is_some()].worded[audience.kind.has_words()].interlude[audience.interlude.is_some()]
            data-moment=[round.map(|round| round.moment)]
            data-ball-is-new[round.is_some_and(|round| round.ball_is_new)]
            data-call=[round.and_then(speech::last_call)]
            data-call-slowly=[round.and_then(speech::last_call_slowly)]
            data-news=[round.map(speech::news)]
            data-nickname=[nickname]
        {
            .marquee data-fit {
                h1 {
                    @if audience.is_rehearsal { "ENSAIO · " }
                    (audience.title)
                }
                @if let Some(round) = in_play {
                    p { (round.title) " · " (count(round.drawn, noun)) }
                }
            }
            @if let Some(round) = in_play.filter(|round| !round.notices.is_empty()) {
                .mishap data-fit { p { (round.notices.join(" ")) } }
            }
            @if let Some(format) = format.filter(|_| audience.interlude.is_none()) {
                (caller(audience, format, balls))
                @if audience.kind.has_words() {
                    (items(audience))
                } @else {
                    (numbers(format, balls))
                }
            }
            .stage { (scenes::all(audience, link.as_deref())) }
            .fine-print data-fit {
                p { @if let Some(codes) = fingerprints(audience) { (codes) } }
                @if let Some(link) = &link {
                    p { (link.split("://").last().unwrap_or(link)) }
                }
            }
        }
    }
}

fn numbers(format: Format, balls: &[Ball]) -> Markup {
    html! {
        (pictures::board(format, balls))
        ol.order data-fit aria-label="Bolas, na ordem em que saíram" {
            @for &ball in balls { li { (pictures::ball(format, ball)) } }
        }
    }
}

fn items(audience: &Audience) -> Markup {
    let turns = audience.round.as_ref().map_or(&[][..], |round| &round.turns);
    html! {
        (pictures::turn(&audience.event, turns.last()))
        ol.order data-fit aria-label="O que já saiu, na ordem" {
            @for turn in turns { li { (turn) } }
        }
    }
}

fn caller(audience: &Audience, format: Format, balls: &[Ball]) -> Markup {
    let round = audience.round.as_ref();
    let (prize, label) = match round {
        Some(round) if !round.has_a_prize_left => (round.prize.as_ref(), "Valeu"),
        Some(round) => (round.prize.as_ref(), "Valendo"),
        None => {
            (audience.upcoming.as_ref().and_then(|next| next.prizes.first()), "Primeiro prêmio")
        }
    };
    let paper = round.and_then(|round| round.paper.as_ref());
    let label = paper.map_or(label.into(), |paper| format!("{label} na {paper}"));
    html! {
        .caller {
            @if audience.kind.has_words() {
                ol.called data-fit aria-label="Itens anteriores" {
                    @let turns = round.map_or(&[][..], |round| &round.turns);
                    @for turn in turns.iter().rev().skip(1).take(EARLIER_ITEMS) {
                        li { (turn) }
                    }
                }
            } @else {
                (pictures::latest(format, balls, 4))
                p.nickname data-fit {
                    @if let Some(name) = round.and_then(|round| round.nickname.as_ref()) { (name) }
                }
            }
            @if let Some(prize) = prize {
                .at-stake data-fit {
                    (pictures::prize(format, prize, &label))
                    (pictures::jackpot(round.and_then(|round| round.jackpot.as_ref())))
                    @let goes_on = round.filter(|round| round.scene != Scene::Over);
                    @if let Some(fate) = goes_on.and_then(|round| round.jackpot_fate.as_ref()) {
                        p.jackpot.closed { (fate) }
                    }
                }
            }
        }
    }
}

/// Only around a round's start, when a photo of them proves something.
fn fingerprints(audience: &Audience) -> Option<String> {
    if audience.kind.is_casual() {
        return None;
    }
    let mut parts = Vec::new();
    // The program's own word comes with the first ball.
    let is_starting = |round: &&PublicRound| round.drawn <= 1 && round.scene != Scene::Over;
    if let Some(round) = audience.round.as_ref().filter(is_starting) {
        parts.extend(round.commitment.map(|hash| format!("Compromisso {}", hash.short())));
        parts.push(format!("Hash inicial {}", round.start_hash.short()));
        let label = if round.is_word_the_programs { "Palavra do programa" } else { "Palavra" };
        parts.extend(round.word.as_ref().map(|word| format!("{label}: {word}")));
    }
    if let Some(next) = &audience.upcoming {
        parts.push(format!("Compromisso da rodada {}: {}", next.number, next.commitment.short()));
    }
    let codes = Some(parts.join(" · ")).filter(|codes| !codes.is_empty())?;
    Some(format!("Fotografe, para conferir o sorteio depois: {codes}"))
}
