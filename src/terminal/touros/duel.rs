//! `touros duelo`.

use app::touros::{Board, Ending, Review, computer_game, roll};
use clap::Args;
use model::{Strength, words::whole};
use quermesse_touros::{Code, Duel, Level, Rival, Seat};

use super::{
    review_after,
    round::{ONCE_MORE, is_giving_up},
};
use crate::terminal::{Console, GOOD, Result, STRONG, refused};

const PLAYER: Seat = Seat::First;

#[derive(Args)]
pub(super) struct Options {
    /// 3 (o padrão) ou 4
    #[arg(long = "digitos", value_name = "N", default_value = "3")]
    level: Level,
    /// O computador joga leve (o padrão) ou perfeito
    #[arg(long = "nivel", value_name = "NÍVEL", default_value = "leve")]
    strength: Strength,
    /// A mesma semente dá o mesmo segredo e os mesmos palpites
    #[arg(long = "semente", value_name = "N", value_parser = whole::<i128>)]
    #[arg(allow_negative_numbers = true)]
    seed: Option<i128>,
}

pub(super) fn ask_and_run(console: &Console, level: Level) -> Result {
    let strength = console.ask("O computador joga leve ou perfeito? (Enter: leve)")?;
    run(
        console,
        Options { level, strength: strength.unwrap_or(Strength(Rival::Gentle)), seed: None },
    )
}

pub(super) fn run(console: &Console, options: Options) -> Result {
    let Options { level, strength, mut seed } = options;
    console.say_in(STRONG, format!("Duelo com o computador, no nível {strength}"))?;
    console.say(format!(
        "Cada um esconde um número de {} dígitos diferentes, e os dois têm as mesmas vezes de \
         palpitar.\nO computador só recebe as pistas. Para desistir, digite d duas vezes.",
        level.digits()
    ))?;
    loop {
        let read = |text: &str| Code::parse(text, level).map_err(refused);
        let typed = console.ask_with("O seu número secreto (Enter sorteia um)", read)?;
        let own = typed.unwrap_or(level.secret(roll(seed, 0)?));
        console.say(format!("Você esconde {own}.\n"))?;
        let mut duel = Duel::new([level.secret(roll(seed, 1)?), own]).map_err(refused)?;
        for guess in computer_game(strength, own, seed)? {
            take_turn(console, &mut duel)?;
            if let Ok(clue) = duel.guess(!PLAYER, &guess.to_string()) {
                console.say(format!("  O computador tenta {guess}: {clue}"))?;
            }
        }
        let board = Board::against_the_computer(duel, PLAYER, own);
        let [own, other] = board.rounds().map(Review::of);
        tell_ending(console, &Ending::of(&board, [own?, other?]))?;
        if !console.confirm("Revanche?", true)? {
            return Ok(());
        }
        seed = seed.map(|seed| seed.wrapping_add(1));
    }
}

fn take_turn(console: &Console, duel: &mut Duel) -> Result {
    let mut is_armed = false;
    while duel.to_play() == Some(PLAYER) {
        let answer =
            console.line(&format!("Palpite {}: ", duel.round(PLAYER).turns().len() + 1))?;
        match is_giving_up(&answer) {
            true if is_armed => duel.resign(PLAYER),
            true => console.warn(ONCE_MORE)?,
            false => match duel.guess(PLAYER, &answer) {
                Ok(clue) => console.say_in(STRONG, format!("  {clue}"))?,
                Err(reason) => console.warn(format!("  {reason}"))?,
            },
        }
        is_armed = is_giving_up(&answer);
    }
    Ok(())
}

fn tell_ending(console: &Console, ending: &Ending) -> Result {
    console.say_in(if ending.is_won { GOOD } else { STRONG }, format!("\n{}", ending.headline))?;
    console.say(format!("{} O número do computador era {}.", ending.reason, ending.own.secret))?;
    if let Some(better) = &ending.who_played_better {
        console.say(better)?;
    }
    review_after(console, &ending.own)
}
