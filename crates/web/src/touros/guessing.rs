//! The computer guesses the player's number. Nothing is stored: the address holds the answers.
//!
//! It holds no guesses, so the page cannot be made to advise on somebody's open round.

use app::touros::{mistakes_in_words, read_clue};
use axum::extract::State;
use maud::{Markup, html};
use model::words::{count, joined};
use quermesse_touros::{Clue, Code, Guesser, Level, Step};
use serde::Deserialize;

use super::{clue, level_choice, turn_list};
use crate::{
    Failure, Result, Shared,
    form::{Filled, hidden, optional},
    layout::{Area, Page, announcement, hero, problem, tiles},
};

pub(super) const URL: &str = "/touros/adivinhar";
const MOST_STEPS: usize = 24;
const LEAD: &str = "Pense em um número de dígitos diferentes, e anote-o. \
                    Com pistas certas, eu nunca passo de sete palpites.";

/// A step is a clue, as `12`, or a correction of the third one, as `3-12`.
fn replay(level: Level, steps: &[String]) -> app::Result<Guesser> {
    let mut guesser = Guesser::new(level);
    for step in steps {
        let place = |turn: &str| turn.parse::<usize>().ok()?.checked_sub(1);
        match step.split_once('-').and_then(|(turn, clue)| Some((place(turn)?, clue))) {
            Some((turn, clue)) => guesser.correct(turn, read_clue(clue, level)?),
            None => guesser.answer(read_clue(step, level)?),
        }
    }
    Ok(guesser)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Conversation {
    digitos: String,
    passo: Vec<String>,
    /// A guess, by its place, whose clue was really `pista`.
    corrigir: Option<usize>,
    pista: String,
    /// The secret, told after a contradiction.
    numero: String,
    /// The button that tells it was pressed.
    contar: Option<String>,
}

pub(super) async fn show(State(site): Shared, Filled(form): Filled<Conversation>) -> Result {
    let Some(level) = optional::<Level>(&form.digitos)? else { return Ok(start(None)) };
    let correction = form.corrigir.map(|turn| format!("{turn}-{}", form.pista));
    let steps: Vec<String> = form.passo.into_iter().chain(correction).collect();
    if steps.len() > MOST_STEPS {
        return Ok(start(Some("Foram correções demais; vamos começar de novo.")));
    }
    let told = match form.numero.trim() {
        "" if form.contar.is_some() => {
            return Err(Failure::refused("Digite o número em que você pensou."));
        }
        "" => None,
        text => Some(Code::parse(text, level).map_err(Failure::refused)?),
    };
    let so_far = html! {
        (hidden("digitos", level.digits()))
        @for step in &steps { (hidden("passo", step)) }
    };
    let guesser = site.think(move || replay(level, &steps)).await?;
    Ok(Page::new(Area::Touros, "Eu adivinho", "adivinhando").around(html! {
        #adivinho.stack data-pane {
            @let is_found = matches!(guesser.step(), Step::Found(_));
            section.card.awning.stack.centred.outcome.won[is_found] {
                @match guesser.step() {
                    Step::Ask(guess) => (question(&guesser, guess, &so_far)),
                    Step::Found(secret) => {
                        h1 { "Descobri!" }
                        p #segredo { (tiles(secret)) }
                        p.lead { "em " strong { (count(guesser.turns().len(), "tentativa")) } }
                        a.button.primary.large href=(URL) { "Pensar em outro" }
                        (announcement(format!("Descobri: é {secret}.")))
                    }
                    Step::Contradiction => (contradiction(&guesser, told, &so_far)),
                }
            }
            @if !guesser.turns().is_empty() {
                (turn_list(guesser.turns()))
                (corrector(&guesser, level, told, &so_far))
            }
        }
    }))
}

fn start(notice: Option<&str>) -> Markup {
    Page::new(Area::Touros, "Eu adivinho", "adivinhar").around(html! {
        (hero("Eu adivinho", LEAD))
        @if let Some(notice) = notice { p.notice { (notice) } }
        form.card.awning.stack action=(URL) {
            (level_choice())
            button.primary.large { "Já pensei" }
        }
    })
}

fn clues(level: Level) -> impl Iterator<Item = (String, Clue)> {
    let pairs = (0..=4).flat_map(|bulls| (0..=4).map(move |cows| (bulls, cows)));
    pairs.filter_map(move |(bulls, cows)| {
        Some((format!("{bulls}{cows}"), Clue::new(level, bulls, cows).ok()?))
    })
}

fn question(guesser: &Guesser, guess: Code, so_far: &Markup) -> Markup {
    html! {
        h1 { "É este?" }
        p #segredo { (tiles(guess)) }
        p.quiet {
            (guesser.turns().len() + 1) "º palpite, entre "
            (count(guesser.secrets_left(), "possível|possíveis")) ". Qual é a pista?"
        }
        (announcement(format!("É {}?", joined(guess.digits(), " "))))
        form #resposta.answers action=(URL) data-swap {
            (so_far)
            @for (value, answer) in clues(guess.level()) {
                @let wins = usize::from(answer.bulls()) == guess.level().digits();
                button.primary[wins] id={ "pista-" (value) } name="passo" value=(value) {
                    @if wins { "Acertou!" } @else { (clue(answer)) }
                }
            }
        }
        (problem())
    }
}

fn contradiction(guesser: &Guesser, told: Option<Code>, so_far: &Markup) -> Markup {
    html! {
        h1 { "Ué…" }
        @if let Some(secret) = told {
            @for mistake in mistakes_in_words(guesser, secret) {
                p.notice { (mistake) }
                (announcement(mistake))
            }
            a.button href=(URL) { "Pensar em outro" }
        } @else {
            p {
                "Nenhum número dá todas essas pistas. Corrija uma abaixo, ou conte-me o número, e "
                "eu mostro qual saiu errada."
            }
            (announcement("Nenhum número dá todas essas pistas."))
            form #contar.stack action=(URL) data-swap {
                (so_far)
                label.field {
                    "O número em que você pensou"
                    input name="numero" inputmode="numeric" autocomplete="off";
                }
                (problem())
                button.primary name="contar" value="1" { "Mostrar o engano" }
            }
        }
    }
}

fn corrector(guesser: &Guesser, level: Level, told: Option<Code>, so_far: &Markup) -> Markup {
    let (wrong, right) = told.and_then(|secret| guesser.mistakes(secret).next()).unzip();
    html! {
        details.card open[guesser.step() == Step::Contradiction] {
            summary { "Corrigir uma pista" }
            form #corrigir.stack action=(URL) data-swap {
                (so_far)
                label.field {
                    "Palpite"
                    select name="corrigir" {
                        @for (number, turn) in (1..).zip(guesser.turns()) {
                            option value=(number) selected[wrong == Some(number - 1)] {
                                (number) "º: " (turn.guess())
                            }
                        }
                    }
                }
                label.field {
                    "A pista certa"
                    select name="pista" {
                        @for (value, answer) in clues(level) {
                            option value=(value) selected[right == Some(answer)] { (answer) }
                        }
                    }
                }
                (problem())
                button { "Corrigir" }
            }
        }
    }
}
