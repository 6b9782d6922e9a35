//! Short forms of what happens, for the voice, for screen readers and for tight places.

use app::bingo::{
    round::{Holder, Roll, Turn},
    views::{Announcement, PublicRound, Scene, Told},
};
use model::words::{joined, list, or_blank, thousands};
use quermesse_bingo::{Ball, Format};

const NAMES_SAID: usize = 5;

/// `Ana, Bia e mais 1.200`
pub(super) fn names(roll: &Roll, most: usize) -> String {
    let shown = &roll.named[..roll.named.len().min(most)];
    let mut names: Vec<String> = shown.iter().map(short_name).collect();
    names.dedup();
    names.extend(
        (roll.cards > shown.len()).then(|| format!("mais {}", thousands(roll.cards - shown.len()))),
    );
    list(names)
}

/// Ends a sentence, which an initial may have done already.
pub(super) fn full_stop(names: impl ToString) -> String {
    format!("{}.", names.to_string().trim_end_matches('.'))
}

/// The first names and the last, so that it still tells who it is.
fn short_name(holder: &Holder) -> String {
    const LONGEST: usize = 28;
    let name = holder.name.as_ref().map_or_else(|| holder.to_string(), ToString::to_string);
    match name.split(' ').collect::<Vec<_>>()[..] {
        [first, second, .., last]
            if name.chars().count() > LONGEST && second.chars().count() > 3 =>
        {
            format!("{first} {second} {last}")
        }
        [first, .., last] if name.chars().count() > LONGEST => format!("{first} {last}"),
        _ => name,
    }
}

fn call(format: Format, ball: Ball) -> String {
    format.letter_of(ball).map_or(ball.to_string(), |letter| format!("{letter}, {ball}"))
}

/// Voices skip the signs of a sum, or read them in English.
fn aloud(text: &str) -> String {
    const SIGNS: [(&str, &str); 7] = [
        ("+", "mais"),
        ("−", "menos"),
        ("-", "menos"),
        ("×", "vezes"),
        ("x", "vezes"),
        ("÷", "dividido por"),
        ("/", "dividido por"),
    ];
    let words: Vec<&str> = text.split(' ').collect();
    let is_a_number = |index: usize| {
        words.get(index).is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()))
    };
    let said = words.iter().enumerate().map(|(index, &word)| {
        let sign = SIGNS.iter().find(|(sign, _)| {
            *sign == word && is_a_number(index.wrapping_sub(1)) && is_a_number(index + 1)
        });
        sign.map_or(word, |(_, name)| name)
    });
    joined(said, " ")
}

/// The last ball, question or revealed answer.
pub(super) fn last_call(round: &PublicRound) -> Option<String> {
    let said = match round.turns.last() {
        Some(Turn { question: Some(_), answer: Some(answer) }) => {
            format!("Resposta: {}", answer.text)
        }
        Some(turn) => aloud(&turn.to_string()),
        None => call(round.format, *round.balls.last()?),
    };
    Some(if said.ends_with(['?', '!', '.']) { said } else { said + "." })
}

/// `I, dezesseis: um, seis.` In letters, since a voice reads `16: 1` as a time of day.
pub(super) fn last_call_slowly(round: &PublicRound) -> Option<String> {
    let ball = *round.balls.last().filter(|_| round.turns.is_empty())?;
    let letter = or_blank(round.format.letter_of(ball).map(|letter| format!("{letter}, ")));
    Some(format!("{letter}{}.", twice(ball.get().into())))
}

fn twice(number: usize) -> String {
    const SMALL: [&str; 20] = [
        "zero",
        "um",
        "dois",
        "três",
        "quatro",
        "cinco",
        "seis",
        "sete",
        "oito",
        "nove",
        "dez",
        "onze",
        "doze",
        "treze",
        "catorze",
        "quinze",
        "dezesseis",
        "dezessete",
        "dezoito",
        "dezenove",
    ];
    const TENS: [&str; 8] =
        ["vinte", "trinta", "quarenta", "cinquenta", "sessenta", "setenta", "oitenta", "noventa"];
    let whole = match (number / 10, number % 10) {
        (0, unit) => return format!("{0}: número {0}", SMALL[unit]),
        (1, _) => SMALL[number].into(),
        (tens @ 2..=9, 0) => TENS[tens - 2].into(),
        (tens @ 2..=9, unit) => format!("{} e {}", TENS[tens - 2], SMALL[unit]),
        _ => number.to_string(),
    };
    let digits = number.to_string().into_bytes().into_iter();
    format!("{whole}: {}", joined(digits.map(|digit| SMALL[usize::from(digit - b'0')]), ", "))
}

/// The last mishap, and what the round waits for.
pub(super) fn news(round: &PublicRound) -> String {
    let waits = match round.scene {
        Scene::Checking => Some("Gritaram bingo! Vamos conferir."),
        Scene::Stones => Some("Empate! Vamos à pedra maior."),
        Scene::Drawing | Scene::Over => None,
    };
    joined(round.notices.last().map(String::as_str).into_iter().chain(waits), " ")
}

pub(super) fn announcement(told: &Told) -> String {
    match told {
        Told::Won { prize, winners, jackpot, .. } => {
            let jackpot = jackpot
                .as_ref()
                .map_or(String::new(), |jackpot| format!(", com o acumulado de {jackpot}"));
            format!("Bingo! {}{jackpot}: {}", prize.name(), full_stop(names(winners, NAMES_SAID)))
        }
        Told::Stones(draw) if draw.attempt == 1 => "Empate! Pedra maior.".into(),
        Told::Stones(_) => "Pedras iguais! De novo.".into(),
    }
}

/// The new ball and the news, with the last winner.
pub(super) fn everything_new(round: &PublicRound) -> String {
    let last = round.announcements.last().filter(|each| is_fresh_win(each));
    let ball = last_call(round).filter(|_| round.ball_is_new);
    let parts = [ball, Some(news(round)), last.map(|each| announcement(&each.told))];
    joined(parts.into_iter().flatten().filter(|part| !part.is_empty()), " ")
}

pub(super) fn is_fresh_win(announcement: &Announcement) -> bool {
    announcement.is_fresh && matches!(announcement.told, Told::Won { .. })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_said_whole_and_then_digit_by_digit() {
        assert_eq!(
            [7, 16, 20, 75, 104].map(twice),
            [
                "sete: número sete",
                "dezesseis: um, seis",
                "vinte: dois, zero",
                "setenta e cinco: sete, cinco",
                "104: um, zero, quatro"
            ]
        );
    }
}
