//! How far an event had got, by which a person knows one copy from another.

use model::words::day_and_time;

use crate::{
    Result,
    bingo::{
        OpenEvent,
        book::{self, Posting},
        happening::Happening,
    },
    store::bingo::Part,
};

/// For an event that has just come back.
pub(super) fn what_it_holds(event: &OpenEvent) -> Result<Happening> {
    Ok(Happening::plain(format!("Em {}, {}.", event.name(), latest(event)?)))
}

/// Its last ball and its last entry, as part of a sentence.
pub(super) fn latest(event: &OpenEvent) -> Result<String> {
    let mut ball = "não saiu nenhuma bola".to_owned();
    for round in event.tables.rounds()? {
        let balls = event.tables.ledger(&round)?.map(|ledger| ledger.balls().to_vec());
        if let Some(balls @ [.., last]) = balls.as_deref() {
            let (name, drawn) = (event.labels().name(*last), balls.len());
            ball = format!("a última bola é {name}, a {drawn}ª da rodada {}", round.position);
        }
    }
    Ok(match book::postings(event, Part::All, 0, 1)?.pop() {
        Some(Posting { number, at, text, .. }) => {
            let (at, text) = (day_and_time(at), text.trim_end_matches('.'));
            format!("{ball}; o último lançamento é o {number}, de {at} ({text})")
        }
        None => format!("{ball}; o livro está vazio"),
    })
}
