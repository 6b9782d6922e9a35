//! How far an event had got, by which a person knows one copy from another.

use std::fmt;

use model::{EventName, words::day_and_time};

use crate::{
    Result,
    bingo::{
        OpenEvent,
        book::{self, Posting},
        happening::EventSize,
        lesson,
    },
    store::bingo::Part,
};

#[derive(Debug, Clone)]
pub struct Latest {
    entry: Option<Posting>,
    ball: Option<LastBall>,
}

#[derive(Debug, Clone)]
struct LastBall {
    name: String,
    drawn: usize,
    round: u32,
}

/// An event that a backup would overwrite.
#[derive(Debug, Clone)]
pub struct Replacement {
    pub name: EventName,
    pub(super) size: EventSize,
    pub(super) here: Latest,
    pub(super) in_backup: Latest,
}

impl Replacement {
    pub fn comparison(&self) -> String {
        format!("No backup, {}. Aqui, {}.", self.in_backup, self.here)
    }

    pub(crate) fn in_words(&self) -> [String; 2] {
        let Self { name, size, .. } = self;
        let kept = format!("Já existe o evento {name}. Ele fica guardado à parte, com: {size}.");
        [kept, self.comparison()]
    }
}

impl fmt::Display for Latest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.ball {
            Some(LastBall { name, drawn, round }) => {
                write!(f, "a última bola é {name}, a {drawn}ª da rodada {round}")
            }
            None => f.write_str("não saiu nenhuma bola"),
        }?;
        match &self.entry {
            Some(Posting { number, at, text, .. }) => {
                let (at, text) = (day_and_time(*at), text.trim_end_matches('.'));
                write!(f, "; o último lançamento é o {number}, de {at} ({text})")
            }
            None => f.write_str("; o livro está vazio"),
        }
    }
}

pub(super) fn latest(event: &OpenEvent) -> Result<Latest> {
    let mut ball = None;
    for round in event.tables.rounds()? {
        let balls = event.tables.ledger(&round)?.map(|ledger| ledger.balls().to_vec());
        if let Some(balls @ [.., last]) = balls.as_deref() {
            ball = Some(LastBall {
                name: lesson::labels(event).name(*last),
                drawn: balls.len(),
                round: round.position,
            });
        }
    }
    Ok(Latest { entry: book::postings(event, Part::All, 0, 1)?.pop(), ball })
}
