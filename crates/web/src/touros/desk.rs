//! What a player works with: the guesses so far, and the keypad, whose keys are also the notebook.

use app::Token;
use maud::{Markup, html};
use model::words::joined;
use quermesse_touros::{Level, Turn};

use super::{rules, turn_list};
use crate::{
    form::hidden,
    layout::{announcement, problem},
};

pub(super) struct Desk<'a> {
    /// Names the notebook in the browser's storage.
    pub(super) game: Token,
    pub(super) url: &'a str,
    pub(super) level: Level,
    pub(super) turns: &'a [Turn],
    pub(super) may_guess: bool,
}

impl Desk<'_> {
    pub(super) fn guesses(&self) -> Markup {
        html! {
            section #palpites data-pane tabindex="0" aria-label="Palpites e pistas" {
                @if let Some(&last) = self.turns.last() {
                    (turn_list(self.turns))
                    (announcement(spoken(last)))
                } @else {
                    .rules {
                        p {
                            "Digite " (self.level.digits()) " dígitos diferentes e toque em "
                            "Palpitar. O número pode começar com zero."
                        }
                        (rules::legend())
                    }
                }
            }
        }
    }

    pub(super) fn tools(&self) -> Markup {
        html! { .desk { (self.notebook()) (self.keypad()) } }
    }

    fn notebook(&self) -> Markup {
        html! {
            #caderno.notebook data-round=(self.game) {
                button #anotar.small type="button" aria-pressed="false" { "Anotar" }
                p {
                    small { "Toque em um dígito para marcá-lo:" }
                    " "
                    span data-mark="fora" { "fora" }
                    " "
                    span data-mark="dentro" { "dentro" }
                    " "
                    span data-mark="lugar" { "no lugar" }
                }
            }
        }
    }

    fn keypad(&self) -> Markup {
        let digits = self.level.digits();
        html! {
            form #jogada.keypad method="post" action=(self.url) {
                span #vistos data-pane hidden { (hidden("vistos", self.turns.len())) }
                (problem())
                .entry {
                    input #palpite
                        name="palpite"
                        aria-label="Seu palpite"
                        inputmode="numeric"
                        autocomplete="off"
                        enterkeyhint="go"
                        maxlength=(digits)
                        placeholder=("·".repeat(digits));
                    button #apagar type="button" { "Apagar" }
                    button #palpitar.primary data-mirror disabled[!self.may_guess] { "Palpitar" }
                }
                .keys role="group" aria-label="Teclado" {
                    @for digit in "1234567890".chars() {
                        button type="button" data-digit=(digit) { (digit) }
                    }
                }
            }
        }
    }
}

/// Digit by digit, for a screen reader.
pub(super) fn spoken(turn: Turn) -> String {
    format!("{}: {}.", joined(turn.guess().digits(), " "), turn.clue())
}
