//! How far an event had got, by which a person knows one copy from another.

use std::fmt;

use model::{EventName, words::day_and_time};

use super::EventSize;
use crate::bingo::value::Posting;

#[derive(Debug, Clone)]
pub struct Latest {
    pub(crate) entry: Option<Posting>,
    pub(crate) ball: Option<LastBall>,
}

#[derive(Debug, Clone)]
pub(crate) struct LastBall {
    pub(crate) name: String,
    pub(crate) drawn: usize,
    pub(crate) round: u32,
}

/// An event that a backup would overwrite.
#[derive(Debug, Clone)]
pub struct Replacement {
    pub name: EventName,
    pub(crate) size: EventSize,
    pub(crate) here: Latest,
    pub(crate) in_backup: Latest,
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
