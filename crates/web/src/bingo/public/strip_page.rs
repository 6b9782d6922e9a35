//! What the stream's strip shows: the ball, the last few, the prize or who won it, and the board.

use app::bingo::views::{Audience, PublicRound, Scene};
use maud::{Markup, html};
use model::{
    SceneKind, pattern_beside,
    words::{count, joined, or_blank},
};

use super::{pictures, speech};

const EARLIER_BALLS: usize = 5;

pub(super) fn live_pane(audience: &Audience) -> Markup {
    let pause =
        audience.interlude.as_ref().filter(|interlude| interlude.scene != SceneKind::NextPrize);
    let of_numbers =
        audience.round.as_ref().filter(|_| pause.is_none() && !audience.kind.has_words());
    html! {
        @if let Some(round) = of_numbers { (pictures::board(round.format, &round.balls)) }
        .strip {
            @match (&audience.round, pause) {
                (Some(round), None) => {
                    @if audience.kind.has_words() {
                        (pictures::turn(&audience.event, round.turns.last()))
                    } @else {
                        (pictures::latest(round.format, &round.balls, EARLIER_BALLS))
                    }
                    .news data-fit { (news(round, audience.is_rehearsal)) }
                }
                (_, pause) => .news data-fit {
                    p.label { (audience.title) }
                    p.headline {
                        @match pause.map(|pause| (&pause.message, pause.scene)) {
                            Some((Some(message), _)) => (message),
                            Some((_, SceneKind::Interval)) => "Intervalo",
                            Some((_, SceneKind::Winners)) => "Parabéns a quem ganhou!",
                            _ => "Já vai começar!",
                        }
                    }
                },
            }
        }
    }
}

fn news(round: &PublicRound, is_rehearsal: bool) -> Markup {
    let fresh = round.announcements.iter().filter(|each| speech::is_fresh_win(each));
    let wins = joined(fresh.map(|each| speech::announcement(&each.told)), " ");
    let label = [
        is_rehearsal.then(|| "ENSAIO".into()),
        Some(round.title.clone()),
        Some(count(round.drawn, if round.turns.is_empty() { "bola" } else { "item|itens" })),
        round.notices.last().cloned(),
    ];
    html! {
        p.label { (joined(label.into_iter().flatten(), " · ")) }
        @match (round.scene, &round.prize) {
            (Scene::Checking, _) => p.headline { "Gritaram bingo! Conferindo…" },
            (Scene::Stones, _) => p.headline { "Empate! Vai à pedra maior." },
            _ if !wins.is_empty() => p.headline.won { (wins) },
            (Scene::Drawing, Some(prize)) => {
                @let pattern = pattern_beside(prize.name(), prize.pattern());
                p.headline { (prize.name()) " " small { (or_blank(pattern)) } }
                (pictures::jackpot(round.jackpot.as_ref()))
                @if let Some(fate) = &round.jackpot_fate { p.jackpot { (fate) } }
            }
            _ => p.headline { "Fim da rodada" },
        }
    }
}
