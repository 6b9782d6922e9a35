//! The computer's side of a duel.

use model::Strength;
use quermesse_touros::{Code, Duel, Round};

use crate::{Error, Result, touros::roll};

/// All of the computer's guesses, which owe nothing to the player's. The round keeps the secret,
/// and the rival gets only its clues. A seed's rolls 0 and 1 are left for the secrets.
pub fn computer_game(
    Strength(rival): Strength,
    secret: Code,
    seed: Option<i128>,
) -> Result<Vec<Code>> {
    let mut round = Round::new(secret);
    for index in (2..).take(Duel::MOST_TURNS) {
        let Some(guess) = rival.guess(round.level(), round.turns(), roll(seed, index)?) else {
            break;
        };
        round.guess(&guess.to_string()).map_err(Error::refused)?;
    }
    Ok(round.turns().iter().map(|turn| turn.guess()).collect())
}
