//! What pupils mark on their phones, and the questions that this shows them to have missed.

use quermesse_bingo::{Ball, SerialSet};

use crate::{
    app::{
        Result,
        bingo::{OpenEvent, Pass, round::open_round::OpenRound},
    },
    model::Label,
    store::bingo::Mark,
    words::count,
};

/// Cells, each with whether it is now marked.
#[derive(Debug, Clone, Default)]
pub(crate) struct Marks(pub(crate) Vec<(Ball, bool)>);

#[derive(Debug, Clone)]
pub(crate) struct Miss {
    pub(super) ball: Ball,
    pub(crate) question: Label,
    pub(crate) answer: String,
    /// Pupils who had the answer, and those of them who did not mark it before it was shown.
    pub(crate) holders: usize,
    pub(crate) unmarked: usize,
    /// Pupils who marked another cell.
    pub(crate) mistaken: usize,
}

impl Miss {
    pub(crate) fn in_words(&self) -> String {
        let unmarked = (self.unmarked > 0)
            .then(|| format!("{} de {} sem marcar a tempo", self.unmarked, self.holders));
        let mistaken = (self.mistaken > 0)
            .then(|| format!("{} outra casa", count(self.mistaken, "marcou|marcaram")));
        crate::words::joined(unmarked.into_iter().chain(mistaken), "; ")
    }
}

/// It decides nothing in the round, and its reply never tells whether the cell was right.
pub(in crate::app::bingo) fn mark(event: &OpenEvent, pass: Pass, marks: Marks) -> Result<()> {
    marks.0.into_iter().try_for_each(|(cell, is_on)| mark_cell(event, pass, cell, is_on))
}

fn mark_cell(event: &OpenEvent, pass: Pass, cell: Ball, is_on: bool) -> Result<()> {
    let open = event.round_of(pass)?;
    let (ledger, card) = (open.round.ledger(), pass.serial());
    let is_on_the_card = open.round.numbers(card).is_some_and(|numbers| numbers.contains(&cell));
    let Some(&last) = ledger.balls().last().filter(|_| is_on_the_card && !ledger.is_sealed())
    else {
        return Ok(());
    };
    let asked = if ledger.balls().contains(&cell) { cell } else { last };
    let mark = Mark { card, cell, asked, is_late: !open.hidden_balls()?.contains(&asked) };
    match is_on {
        _ if open.question_of(asked).is_none() => (),
        true => event.tables.add_mark(open.row.number, mark)?,
        // A slip that is mended before the answer is shown does not count.
        false if !mark.is_late => event.tables.delete_mark(open.row.number, mark)?,
        false => (),
    }
    Ok(())
}

impl OpenEvent<'_> {
    /// Over all its rounds, the worst first. Only cards that were marked on a phone count.
    pub(crate) fn misses(&self) -> Result<Vec<Miss>> {
        let mut all: Vec<Miss> = Vec::new();
        for row in self.tables.rounds()?.into_iter().filter(|row| row.setup.is_some()) {
            for miss in OpenRound::resume(self, row)?.misses()? {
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
}

impl OpenRound<'_> {
    fn misses(&self) -> Result<Vec<Miss>> {
        let (marks, ledger) = (self.event.tables.marks(self.row.number)?, self.round.ledger());
        let cards = |wanted: &dyn Fn(&&Mark) -> bool| {
            SerialSet::from_iter(marks.iter().filter(wanted).map(|mark| mark.card))
        };
        let (marking, hidden) = (cards(&|_| true), self.hidden_balls()?);
        let being_answered =
            ledger.balls().last().filter(|last| !ledger.is_over() && hidden.contains(last));
        let miss = |&ball: &Ball| {
            let holders = SerialSet::from_iter(
                self.round.holders(ball).filter(|&card| marking.contains(card)),
            );
            // A cell that was marked too early could not be marked again.
            let in_time = cards(&|mark| mark.cell == ball && (mark.asked != ball || !mark.is_late));
            Some(Miss {
                ball,
                question: self.question_of(ball)?.clone(),
                answer: self.event.labels().name(ball),
                holders: holders.len(),
                unmarked: holders.without(&in_time).len(),
                mistaken: cards(&|mark| mark.asked == ball && mark.cell != ball).len(),
            })
        };
        Ok(ledger
            .balls()
            .iter()
            .filter(|&ball| Some(ball) != being_answered)
            .filter_map(miss)
            .collect())
    }
}
