//! The programme as the announcer's page.

use jiff::Timestamp;
use model::{
    presentation::HOUSE_RULES,
    words::{joined, list, or_blank},
};
use paper::pdf::{self, Pdf, Running, Turn};

use super::{Slot, programme};
use crate::{
    Progress, Result,
    bingo::{OpenEvent, prize_in_words, show, tie_in_words},
    letters::computer_font,
    refuse,
};

pub fn programme_as_pdf(event: &OpenEvent, now: Timestamp, progress: Progress) -> Result<Pdf> {
    let (programme, settings) = (programme::programme(event, now, progress)?, event.settings());
    let with_prizes = programme.rounds.iter().filter(|round| !round.prizes.is_empty());
    let turns: Vec<Turn> = with_prizes.flat_map(turns_of).collect();
    if turns.is_empty() {
        refuse!("O programa ainda não tem prêmios; cadastre-os antes.");
    }
    let sponsors = list(show::sponsors(event)?.iter().map(|sponsor| &sponsor.name));
    let thanks = (!sponsors.is_empty()).then(|| format!("Agradeça a: {sponsors}."));
    let rules = format!(
        "{} {}",
        tie_in_words(settings.tie_rule),
        or_blank(settings.presentation.get(HOUSE_RULES))
    );
    Ok(pdf::programme(
        &Running {
            title: settings.title.to_string(),
            notes: vec![settings.occasion(), programme.in_words()],
            turns,
            reminders: thanks.into_iter().chain([rules]).collect(),
        },
        computer_font,
    )?)
}

fn turns_of(round: &Slot) -> impl Iterator<Item = Turn> {
    let interval = (round.pause > 0)
        .then(|| Turn { heading: format!("Intervalo de {} min", round.pause), ..Turn::default() });
    let jackpot =
        round.jackpot().map(|jackpot| (jackpot.in_words(), jackpot.terms.pattern().drawings()));
    let prizes =
        round.prizes.iter().map(|prize| (prize_in_words(prize), prize.pattern().drawings()));
    interval.into_iter().chain([Turn {
        hour: or_blank(round.start),
        heading: round.title(),
        note: joined(round.facts(), " • "),
        lines: prizes.chain(jackpot).collect(),
    }])
}
