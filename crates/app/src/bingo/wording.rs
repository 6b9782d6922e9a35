//! What is played for, in the same words on every screen and paper.

use model::{Settings, pattern_beside, words::joined};
use quermesse_bingo::{Jackpot, Name, Pattern, Prize, TieRule};

/// Where some buyers play from a distance.
pub const REMOTE_RULE: &str =
    "Não é preciso gritar nem estar no salão: o programa confere todas as cartelas.";

/// `Bolo (quina, 2 ganhadores), doação de Ana`
pub fn prize_in_words(prize: &Prize) -> String {
    let places = (prize.places() > 1).then(|| format!("{} ganhadores", prize.places()));
    let donor = prize.donor().map_or(String::new(), |donor| format!(", doação de {donor}"));
    name_and_pattern(prize.name(), prize.pattern(), places) + &donor
}

/// `Bolo (quina)`, with `more` after the pattern. `Cartela cheia` alone says its own.
pub fn name_and_pattern(name: &Name, pattern: &Pattern, more: Option<String>) -> String {
    let terms = joined(pattern_beside(name, pattern).into_iter().chain(more), ", ");
    if terms.is_empty() { name.to_string() } else { format!("{name} ({terms})") }
}

pub fn tie_in_words(rule: TieRule) -> &'static str {
    match rule {
        TieRule::Share => "No empate, o prêmio é dividido.",
        _ => "No empate, cada cartela tira uma pedra, e ganha a maior.",
    }
}

/// What a sheet says of shouts and of ties.
pub(crate) fn rules_in_words(settings: &Settings) -> impl Iterator<Item = &'static str> {
    let draws_stones = settings.is_remote && settings.tie_rule != TieRule::Share;
    let for_the_absent = draws_stones.then_some("Por quem não está, tira a organização.");
    [
        settings.is_remote.then_some(REMOTE_RULE),
        Some(tie_in_words(settings.tie_rule)),
        for_the_absent,
    ]
    .into_iter()
    .flatten()
}

/// `Leitão, com cheia até a 45ª bola`
pub fn jackpot_in_words(jackpot: &Jackpot) -> String {
    let (name, pattern) = (jackpot.name(), jackpot.pattern().in_words());
    format!("{name}, com {pattern} até a {}ª bola", jackpot.balls())
}
