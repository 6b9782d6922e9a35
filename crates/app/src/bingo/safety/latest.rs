//! How far an event had got, by which a person knows one copy from another.

use crate::{
    Result,
    bingo::{
        OpenEvent, book,
        happening::{LastBall, Latest},
    },
    store::bingo::Part,
};

pub(super) fn latest(event: &OpenEvent) -> Result<Latest> {
    let mut ball = None;
    for round in event.tables.rounds()? {
        let balls = event.tables.ledger(&round)?.map(|ledger| ledger.balls().to_vec());
        if let Some(balls @ [.., last]) = balls.as_deref() {
            ball = Some(LastBall {
                name: event.labels().name(*last),
                drawn: balls.len(),
                round: round.position,
            });
        }
    }
    Ok(Latest { entry: book::postings(event, Part::All, 0, 1)?.pop(), ball })
}
