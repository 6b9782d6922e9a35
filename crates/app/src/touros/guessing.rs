//! The computer as the guesser: reading the player's clues, and telling which were wrong.

use quermesse_touros::{Clue, Code, Guesser, Level};

use crate::{Error, Result, refuse};

/// `1 2`, `12`, `1 certo e 2 quase`, `2 quase`, `nenhum` or `acertou`.
pub fn read_clue(text: &str, level: Level) -> Result<Clue> {
    let text = text.to_lowercase();
    let counts: Vec<u8> = text.chars().filter_map(|c| Some(c.to_digit(10)? as u8)).collect();
    let (certo, quase) = (text.find('c'), text.find('q'));
    let (bulls, cows) = match (&counts[..], certo, quase) {
        _ if ["nenhum", "nada", "0"].contains(&text.trim()) => (0, 0),
        _ if ["acertou", "sim"].contains(&text.trim()) => (level.digits() as u8, 0),
        (&[cows, bulls], Some(certo), Some(quase)) if quase < certo => (bulls, cows),
        (&[bulls, cows], ..) => (bulls, cows),
        (&[bulls], Some(_), None) => (bulls, 0),
        (&[cows], None, Some(_)) => (0, cows),
        _ => refuse!("Diga quantos certos e quantos quase, como em 1 2; ou nenhum, ou acertou."),
    };
    Clue::new(level, bulls, cows).map_err(Error::refused)
}

/// One sentence for each clue that does not fit the number.
pub fn mistakes_in_words(guesser: &Guesser, secret: Code) -> Vec<String> {
    let told = |(index, right): (usize, Clue)| {
        let (guess, given) = (guesser.turns()[index].guess(), guesser.turns()[index].clue());
        format!(
            "Na {}ª pista, para {guess}, você disse “{given}”; com {secret}, seria “{right}”.",
            index + 1
        )
    };
    guesser.mistakes(secret).map(told).collect()
}
