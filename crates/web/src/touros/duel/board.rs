//! A duel in play.

use std::time::Duration;

use app::touros::{Board, DuelView};
use maud::{Markup, html};

use crate::{
    layout::{Area, Page, announcement},
    touros::{
        clue,
        desk::{Desk, spoken},
        duel_url,
    },
};

/// From here on, the page says how long the one to play has.
const LITTLE_TIME: Duration = Duration::from_secs(60 * 60);

pub(super) fn page(duel: &DuelView, board: &Board) -> Markup {
    let url = duel_url(duel.token);
    let desk = Desk {
        game: duel.token,
        url: &url,
        level: duel.level,
        turns: board.own_turns(),
        may_guess: board.is_own_turn(),
    };
    Page::new(Area::Touros, "Duelo", "rodada-duelo").around(html! {
        .round-bar {
            (whose_turn(board))
            details #saida.leave
                data-mirror
                hidden[board.is_last_chance() && !board.is_own_turn()]
            {
                summary.button.small { "Desistir" }
                form #sair.card.stack method="post" action=(url) data-swap {
                    p { "Quem desiste perde o duelo." }
                    button.danger name="acao" value="desistir" { "Desistir mesmo" }
                }
            }
        }
        .sides { (other_side(duel, board)) (desk.guesses()) }
        (desk.tools())
    })
}

fn whose_turn(board: &Board) -> Markup {
    let words = match (board.is_own_turn(), board.is_last_chance()) {
        (true, true) => "Acerte para empatar!".into(),
        (true, false) => "Sua vez".into(),
        (false, true) => "Acertou! Aguarde".into(),
        (false, false) => format!("Vez de {}", board.other),
    };
    html! {
        h1 #vez.waiting[!board.is_own_turn()] data-pane { (words) (announcement(&words)) }
    }
}

/// In plain figures, since the notebook's marks are about the other number.
fn other_side(duel: &DuelView, board: &Board) -> Markup {
    html! {
        section #outro.other-side
            data-pane="live"
            tabindex="0"
            aria-label={ "Palpites de " (board.other) }
        {
            p {
                strong { (board.other) } " procura o seu " (board.own_secret) "."
                @if duel.time_left < LITTLE_TIME {
                    " Sem palpite em " (duel.time_left.as_secs().div_ceil(60))
                    " min, o duelo acaba."
                }
            }
            ol reversed {
                @for turn in board.other_turns().iter().rev() {
                    li { strong { (turn.guess()) } " " (clue(turn.clue())) }
                }
            }
            @if let Some(&last) = board.other_turns().last() {
                (announcement(format!("{} tentou {}", board.other, spoken(last))))
            }
        }
    }
}
