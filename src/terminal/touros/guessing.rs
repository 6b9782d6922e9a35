//! `touros adivinhar`.

use app::touros::{mistakes_in_words, read_clue};
use model::words::{count, whole};
use quermesse_touros::{Code, Guesser, Level, Step};

use crate::terminal::{Console, GOOD, Result, STRONG, refused};

pub(super) fn run(console: &Console, level: Level) -> Result {
    console
        .say_in(STRONG, format!("Pense em um número de {} dígitos diferentes.", level.digits()))?;
    console.say(
        "A cada palpite meu, diga quantos certos e quantos quase, como em 1 2; ou nenhum, ou acertou.\n\
         Para corrigir uma pista, digite c.\n",
    )?;
    let mut guesser = Guesser::new(level);
    loop {
        match guesser.step() {
            Step::Ask(guess) => ask(console, &mut guesser, guess)?,
            Step::Found(secret) => {
                let tries = count(guesser.turns().len(), "tentativa");
                return console
                    .say_in(GOOD, format!("O seu número é {secret}! Descobri em {tries}."));
            }
            Step::Contradiction => {
                console.warn("Nenhum número dá todas essas pistas; alguma saiu errada.")?;
                if !correct(console, &mut guesser, level, "Enter encerra")? {
                    return Ok(());
                }
            }
        }
    }
}

fn ask(console: &Console, guesser: &mut Guesser, guess: Code) -> Result {
    let left = count(guesser.secrets_left(), "possível|possíveis");
    let answer = console
        .line(&format!("Palpite {}: {guess} ({left}). Pista: ", guesser.turns().len() + 1))?;
    if answer.eq_ignore_ascii_case("c") && !guesser.turns().is_empty() {
        return correct(console, guesser, guess.level(), "Enter volta").map(drop);
    }
    let clue = console.survive(read_clue(&answer, guess.level()).map_err(Into::into))?;
    clue.inspect(|&clue| guesser.answer(clue));
    Ok(())
}

/// Says whether the game goes on.
fn correct(console: &Console, guesser: &mut Guesser, level: Level, on_enter: &str) -> Result<bool> {
    for (number, turn) in (1..).zip(guesser.turns()) {
        console.say(format!("{number:3}. {}  {}", turn.guess(), turn.clue()))?;
    }
    let question = format!("A pista a corrigir, ou o número em que você pensou ({on_enter})");
    let outcome = console.ask_with(&question, |answer| {
        if answer.len() > 2 {
            let mistakes = mistakes_in_words(guesser, Code::parse(answer, level).map_err(refused)?);
            let verdict = if mistakes.is_empty() {
                "As pistas estão todas certas.".into()
            } else {
                mistakes.join("\n")
            };
            return console.say(verdict).map(|()| mistakes.is_empty());
        }
        let turns = guesser.turns().len();
        let number = whole(answer).ok().filter(|number| (1..=turns).contains(number));
        let number = number.ok_or_else(|| refused(format!("As pistas vão de 1 a {turns}.")))?;
        let question = format!("A pista certa para {}", guesser.turns()[number - 1].guess());
        let clue = console.ask_with(&question, |text| Ok(read_clue(text, level)?))?;
        clue.inspect(|&clue| guesser.correct(number - 1, clue));
        Ok(true)
    })?;
    Ok(outcome == Some(true))
}
