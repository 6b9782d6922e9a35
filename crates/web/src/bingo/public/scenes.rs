//! The big screen's stage: every announcement of the round, and the scene that it rests on.
//!
//! All are sent, and one is on view. The script shows each new one in its turn.

use app::bingo::{
    round::{Holder, Meeting},
    views::{Announcement, Audience, PublicRound, Scene, StoneDraw, Told},
};
use maud::{Markup, html};
use model::words::{count, thousands};
use quermesse_bingo::Name;

use super::{
    interludes::{self, join},
    pictures, speech,
};

const FOLLOW: &str = "Acompanhe no celular";
const RANKED: usize = 6;
const WINNERS_A_SCENE: usize = 8;

pub(super) fn all(audience: &Audience, link: Option<&str>) -> Markup {
    if let Some(interlude) = &audience.interlude {
        return html! {
            @for each in audience.round.iter().flat_map(|round| &round.announcements) {
                (announcement(each, false))
            }
            section.scene.resting.whole data-waits {
                (interludes::scene(audience, interlude, link))
            }
        };
    }
    let Some(round) = &audience.round else {
        return html! {
            section.scene.resting data-fit {
                @match &audience.meeting {
                    Some(meeting) => (members("Quem joga hoje", meeting)),
                    None => {
                        .words { h2 { "Já vai começar!" } }
                        (join(link, FOLLOW))
                    }
                }
            }
        };
    };
    let is_waiting = matches!(round.scene, Scene::Checking | Scene::Stones);
    let latest =
        round.announcements.iter().rfind(|each| each.is_fresh && round.scene == Scene::Drawing);
    let is_large = round.scene != Scene::Drawing;
    let lists_winners = round.scene == Scene::Over && audience.meeting.is_none();
    let winners = if lists_winners { &round.winners[..] } else { &[] };
    let mut pages = Vec::from_iter(winners.rchunks(WINNERS_A_SCENE).rev());
    let last_page = pages.pop().unwrap_or_default();
    html! {
        @for each in &round.announcements {
            (announcement(each, latest.is_some_and(|latest| latest.key == each.key)))
        }
        @for (page, winners) in pages.into_iter().enumerate() {
            section.scene.large data-fit data-key={ (round.number) "-" (page) } data-fresh hidden {
                (the_end(round, winners))
            }
        }
        section.scene.resting.large[is_large]
            data-fit
            data-waits[is_waiting]
            data-over[round.scene == Scene::Over]
            hidden[latest.is_some()]
        {
            @match (&round.open_draw, round.scene, &audience.meeting) {
                (Some(draw), _, _) => (stones(draw)),
                (_, Scene::Checking, meeting) => .words {
                    h2 { "Gritaram bingo!" }
                    p.names { "Conferindo: " (speech::full_stop(&round.claims)) }
                    @if let Some(meeting) = meeting { (overlooked(meeting)) }
                },
                (_, _, Some(meeting)) => (members("Ainda não ganharam hoje", meeting)),
                (_, Scene::Over, _) => {
                    (the_end(round, last_page))
                    @match &audience.gathering {
                        Some(gathering) => (tally(&gathering.tally)),
                        None => (ranking(round)),
                    }
                }
                _ => {
                    (holders(round))
                    (join(link, if audience.free_cards { "Pegue a sua cartela" } else { FOLLOW }))
                }
            }
        }
    }
}

fn announcement(Announcement { key, is_fresh, told }: &Announcement, is_on_view: bool) -> Markup {
    html! {
        section.scene.large
            data-fit
            data-key=(key)
            data-fresh[*is_fresh]
            data-say=(speech::announcement(told))
            hidden[!is_on_view]
        {
            @match told {
                Told::Stones(draw) => (stones(draw)),
                Told::Won { prize, winners, are_sharing, jackpot, card } => {
                    @let verb = match (winners.cards, are_sharing) {
                        (1, _) => " ganha ",
                        (_, true) => " dividem ",
                        _ => " ganham ",
                    };
                    @if let Some(face) = card { (pictures::card(face)) }
                    .words {
                        h2.bingo { "BINGO!" }
                        p.names.winners {
                            strong { (winners) }
                            (verb)
                            span.won { (prize.name()) }
                        }
                        @if let Some(jackpot) = jackpot {
                            p.names.jackpot { "E o acumulado: " (jackpot) "!" }
                        }
                    }
                }
            }
        }
    }
}

fn stones(draw: &StoneDraw) -> Markup {
    let stones: Option<Vec<_>> = draw.first.iter().map(|(_, stone)| *stone).collect();
    let highest = stones.into_iter().flatten().max();
    html! {
        .words {
            h2 {
                @if draw.attempt == 1 {
                    "Empate! Pedra maior"
                } @else {
                    "Pedras iguais! " (draw.attempt) "ª tirada"
                }
            }
            ul.stones.many[draw.first.len() > 4] aria-label="Pedra maior" {
                @for (holder, stone) in &draw.first {
                    li.highest[stone.is_some() && *stone == highest] {
                        span.stone { (stone.map_or("?".into(), |stone| stone.to_string())) }
                        " "
                        span { (holder) }
                    }
                }
                @if draw.cards > draw.first.len() {
                    li { "e mais " (thousands(draw.cards - draw.first.len())) }
                }
            }
        }
    }
}

fn holders(round: &PublicRound) -> Markup {
    html! {
        .words {
            @match &round.holders {
                Some(roll) if roll.cards == 0 => p.names {
                    @if round.turns.is_empty() { "Ninguém tem esta bola." } @else { "Ninguém tem." }
                },
                Some(roll) if roll.cards == roll.named.len() => p.names {
                    small { "Quem tem: " }
                    (speech::names(roll, roll.cards))
                },
                // A few of hundreds would tell nobody anything.
                Some(_) => h2 { "Olho na cartela!" },
                None if round.drawn == 0 => h2 { "Olho na cartela!" },
                None => h2 { "Completou? Grite bingo!" },
            }
            @if let Some(cards @ 1..) = round.one_away {
                p.one-away { (count(cards, "cartela")) " na boa!" }
            }
        }
    }
}

fn the_end(round: &PublicRound, winners: &[(Name, Holder)]) -> Markup {
    html! {
        .words {
            h2 { "Fim da rodada " (round.number) }
            @for (prize, holder) in winners {
                p.names.summary {
                    span.won { (prize) ": " }
                    (holder)
                }
            }
            @if round.earlier_winners > 0 {
                p.names.summary { "E mais " (count(round.earlier_winners, "ganhador|ganhadores")) "." }
            }
            @if let Some(fate) = &round.jackpot_fate { p.names.summary.won { (fate) } }
        }
    }
}

fn overlooked(meeting: &Meeting) -> Markup {
    html! {
        @for member in meeting.members.iter().filter(|member| !member.is_absent) {
            @if let Some(card) = member.overlooked {
                p.overlooked { (member.name) ": confira a cartela " (card) }
            }
        }
    }
}

fn members(label: &str, meeting: &Meeting) -> Markup {
    let waiting = Vec::from_iter(meeting.yet_to_win());
    html! {
        .words.players {
            (overlooked(meeting))
            @if waiting.is_empty() && meeting.games > 0 {
                h2 { "Todos ganharam hoje!" }
            } @else {
                p.label { (label) }
                ul {
                    @for member in waiting {
                        li { (member.name) @if member.came_late { ": no próximo jogo" } }
                    }
                }
            }
        }
    }
}

fn tally(wins: &[(String, usize)]) -> Markup {
    html! {
        @if !wins.is_empty() {
            .ranking {
                h3 { "Placar" }
                ol {
                    @for (who, prizes) in wins {
                        li.winner[*prizes == wins[0].1] {
                            span { (who) } " " b { "★ " (prizes) }
                        }
                    }
                }
            }
        }
    }
}

fn ranking(round: &PublicRound) -> Markup {
    html! {
        @if !round.ranking.is_empty() {
            ol.ranking aria-label="Classificação" {
                @for line in round.ranking.iter().take(RANKED) {
                    li.winner[!line.prizes.is_empty()] {
                        b { (line.position) "º" } " "
                        span {
                            @if !line.prizes.is_empty() { "★ " }
                            (line.who())
                        }
                        " "
                        b { (line.hits) }
                    }
                }
            }
        }
    }
}
