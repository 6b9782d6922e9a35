//! What pupils mark on their phones, and the questions that this shows them to have missed.
//!
//! Each tap says what its phone showed when it was made, so it counts the same whenever it arrives.

use std::{collections::BTreeMap, str::FromStr};

use model::{Label, words::count};
use quermesse_bingo::{Ball, SerialSet};

use crate::{
    Result,
    bingo::{
        OpenEvent,
        round::{self, OpenRound},
        stock::Pass,
    },
    refuse,
    store::bingo::Mark,
};

/// The limit for one card in one round.
const MOST_TAPS: usize = 5_000;

/// Taps on one card.
#[derive(Debug, Clone, Default)]
pub struct Marks(Vec<Tap>);

#[derive(Debug, Clone, Copy)]
struct Tap {
    round: u32,
    step: i64,
    cell: Ball,
    is_on: bool,
    /// How many balls the phone knew to be out.
    drawn: usize,
    /// Whether the last of those balls was a question that waited for its answer.
    is_asking: bool,
    is_late: bool,
}

/// Reads what `phone-marks.js` writes: spaces between taps, and commas between a tap's fields.
impl FromStr for Marks {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let tap = |text: &str| {
            let mut fields = text.split(',');
            let mut next = || fields.next();
            Some(Tap {
                round: next()?.parse().ok()?,
                step: next()?.parse().ok()?,
                cell: next()?.parse().ok()?,
                is_on: next()?.parse().ok()?,
                drawn: next()?.parse().ok()?,
                is_asking: next()?.parse().ok()?,
                is_late: next()?.parse().ok()?,
            })
        };
        text.split(' ').map(tap).collect::<Option<_>>().map(Self).ok_or(())
    }
}

#[derive(Debug, Clone)]
pub struct Miss {
    pub(super) ball: Ball,
    pub question: Label,
    pub answer: String,
    /// Pupils who had the answer, and those of them who did not have it marked when it was shown.
    pub holders: usize,
    pub unmarked: usize,
    /// Pupils who marked another cell.
    pub mistaken: usize,
}

impl Miss {
    pub fn in_words(&self) -> String {
        let unmarked = (self.unmarked > 0)
            .then(|| format!("{} de {} sem marcar a tempo", self.unmarked, self.holders));
        let mistaken = (self.mistaken > 0)
            .then(|| format!("{} outra casa", count(self.mistaken, "marcou|marcaram")));
        model::words::joined(unmarked.into_iter().chain(mistaken), "; ")
    }
}

/// Keeps a pupil's taps. They decide nothing, and the reply never tells whether a cell was right.
pub(crate) fn mark(event: &OpenEvent, pass: Pass, marks: Marks) -> Result<()> {
    let series = round::round_of(event, pass)?.row.series;
    // A tap may arrive once the next game has begun.
    for row in event.tables.rounds()? {
        let taps = Vec::from_iter(marks.0.iter().filter(|tap| tap.round == row.number));
        if !taps.is_empty() && row.series == series && row.setup.is_some() {
            OpenRound::resume(event, row)?.keep_taps(pass, &taps)?;
        }
    }
    Ok(())
}

/// The questions missed in any round, the worst first. Only cards marked on a phone count.
pub fn misses(event: &OpenEvent) -> Result<Vec<Miss>> {
    let mut all: Vec<Miss> = Vec::new();
    for row in event.tables.rounds()?.into_iter().filter(|row| row.setup.is_some()) {
        for miss in OpenRound::resume(event, row)?.misses()? {
            match all.iter_mut().find(|known| known.question == miss.question) {
                Some(known) => {
                    known.holders += miss.holders;
                    known.unmarked += miss.unmarked;
                    known.mistaken += miss.mistaken;
                }
                None => all.push(miss),
            }
        }
    }
    all.retain(|miss| miss.unmarked + miss.mistaken > 0);
    all.sort_by_key(|miss| std::cmp::Reverse(miss.unmarked + miss.mistaken));
    Ok(all)
}

impl OpenRound<'_> {
    fn keep_taps(&self, pass: Pass, taps: &[&Tap]) -> Result<()> {
        let (tables, round, card) = (self.event.tables, self.row.number, pass.serial);
        let has_words = self.event.kind()?.has_words();
        let Some(numbers) = self.round.numbers(card).filter(|_| has_words) else {
            return Ok(());
        };
        if tables.mark_count(round, card)? >= MOST_TAPS {
            refuse!("Esta cartela já teve marcações demais nesta rodada.");
        }
        for &&Tap { step, cell, is_on, drawn, is_asking, is_late, .. } in taps {
            let (seen, unseen) = self.round.ledger().balls().split_at_checked(drawn).unzip();
            let asked = match unseen {
                // A phone that is cut off misses questions, which its pupil still hears in the room.
                Some(unseen) if unseen.contains(&cell) => Some(cell),
                _ => seen.and_then(<[Ball]>::last).copied().filter(|_| is_asking),
            };
            if numbers.contains(&cell) {
                tables.add_mark(round, Mark { card, step, cell, is_on, asked, is_late })?;
            }
        }
        Ok(())
    }

    fn misses(&self) -> Result<Vec<Miss>> {
        let (marks, ledger) = (self.event.tables.marks(self.row.number)?, self.round.ledger());
        let cards = Vec::from_iter(marks.chunk_by(|a, b| a.card == b.card).map(TapsOfACard));
        let (balls, hidden) = (ledger.balls(), self.hidden_balls()?);
        let being_answered = balls.last().filter(|last| !ledger.is_over() && hidden.contains(last));
        let miss = |(turn, &ball): (usize, &Ball)| {
            let all = SerialSet::from_iter(self.round.holders(ball));
            let holders = cards.iter().filter(|taps| all.contains(taps.0[0].card));
            Some(Miss {
                ball,
                question: self.question_of(ball)?.clone(),
                answer: self.event.labels().name(ball),
                holders: holders.clone().count(),
                unmarked: holders.filter(|taps| !taps.stood_at_its_reveal(ball)).count(),
                mistaken: cards.iter().filter(|taps| taps.mistook(ball, &balls[..turn])).count(),
            })
        };
        let judged = balls.iter().enumerate().filter(|&(_, ball)| Some(ball) != being_answered);
        Ok(judged.filter_map(miss).collect())
    }
}

/// One card's taps, in the order in which they were made. There is at least one.
struct TapsOfACard<'a>(&'a [Mark]);

impl TapsOfACard<'_> {
    /// Whether a cell was marked when it was shown to be an answer; or is now, if it never was.
    fn stood_at_its_reveal(&self, cell: Ball) -> bool {
        self.0.iter().rfind(|tap| tap.cell == cell && !tap.is_late).is_some_and(|tap| tap.is_on)
    }

    /// Whether another cell got marked while this question waited, and stayed so until its reveal.
    fn mistook(&self, asked: Ball, earlier: &[Ball]) -> bool {
        let mut first_and_last = BTreeMap::new();
        for tap in self.0.iter().filter(|tap| tap.asked == Some(asked) && tap.cell != asked) {
            first_and_last.entry(tap.cell).or_insert((tap, tap)).1 = tap;
        }
        // The cell of an earlier question is no answer to this one while that question is still
        // open, when it is only being put back, or beside the right answer.
        let is_catching_up = |tap: &Mark| {
            earlier.contains(&tap.cell)
                && (!tap.is_late
                    || self.stood_at_its_reveal(tap.cell)
                    || self.stood_at_its_reveal(asked))
        };
        first_and_last
            .into_values()
            .any(|(first, last)| first.is_on && last.is_on && !is_catching_up(last))
    }
}
