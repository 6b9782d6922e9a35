//! What is played for, in the same words on every screen and paper.

use quermesse_bingo::{Jackpot, Prize, TieRule};

/// `Bolo (quina, 2 ganhadores), doação de Ana`
pub fn prize_in_words(prize: &Prize) -> String {
    let places =
        if prize.places() > 1 { format!(", {} ganhadores", prize.places()) } else { String::new() };
    let donor = prize.donor().map_or(String::new(), |donor| format!(", doação de {donor}"));
    name_and_pattern(prize, &places) + &donor
}

/// `Bolo (quina)`, with `more` after the pattern. `Cartela cheia` alone says its own.
pub(super) fn name_and_pattern(prize: &Prize, more: &str) -> String {
    let (name, pattern) = (prize.name(), prize.pattern().in_words());
    if more.is_empty() && name.as_str() == format!("Cartela {pattern}") {
        return name.to_string();
    }
    format!("{name} ({pattern}{more})")
}

pub fn tie_in_words(rule: TieRule) -> &'static str {
    match rule {
        TieRule::Share => "No empate, o prêmio é dividido.",
        _ => "No empate, cada cartela tira uma pedra, e ganha a maior.",
    }
}

/// `Leitão, com cheia até a 45ª bola`
pub fn jackpot_in_words(jackpot: &Jackpot) -> String {
    let (name, pattern) = (jackpot.name(), jackpot.pattern().in_words());
    format!("{name}, com {pattern} até a {}ª bola", jackpot.balls())
}
