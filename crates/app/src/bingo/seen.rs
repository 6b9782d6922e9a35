//! The state that a person saw. A change made for something that has since changed is refused.

use model::Pictured;

use super::{
    CardRef, OpenEvent, PersonRef, PrizeRef, SeriesRef, Stamp, book, documents, round, show, stock,
};
use crate::{Error, Result};

/// What a change depends on. Anything else may change meanwhile.
#[derive(Debug, Clone)]
pub enum Subject {
    /// Only that the event is the same one, and not another of that name.
    Event,
    Settings,
    Nicknames,
    GuestRules,
    Person(PersonRef),
    Seller(PersonRef),
    Sponsor(PersonRef),
    Sheet(SeriesRef),
    Series(SeriesRef),
    Card(CardRef),
    Prize(PrizeRef),
    /// The order of the rounds, and what each is called and offers beside its prizes.
    Programme,
    Round,
}

pub fn stamp(event: &OpenEvent, subject: &Subject) -> Result<Stamp> {
    let state = match subject {
        Subject::Event => Stamp::of(()),
        Subject::Settings => {
            Stamp::of((&event.row.settings, show::picture_id(event, Pictured::Logo)?))
        }
        Subject::Nicknames => Stamp::of(event.hall()?.nicknames),
        Subject::GuestRules => Stamp::of(event.hall()?.guests),
        Subject::Person(who) => Stamp::of(stock::participant(event, who)?),
        Subject::Seller(who) => Stamp::of(book::seller(event, who)?),
        Subject::Sponsor(who) => Stamp::of(show::sponsor(event, who)?),
        Subject::Sheet(which) => {
            let series = stock::series(event, which)?;
            Stamp::of((
                documents::sheet_plan(event, &series)?,
                show::picture_id(event, Pictured::Artwork(series.number))?,
            ))
        }
        Subject::Series(which) => {
            let series = stock::series(event, which)?;
            Stamp::of((series.number, series.name, series.colour, series.grids, series.price))
        }
        Subject::Card(which) => Stamp::of(stock::card(event, which)?),
        Subject::Prize(which) => {
            let row = round::prize(event, which)?;
            Stamp::of((row.key(), row.position, row.prize, row.photo))
        }
        Subject::Programme => {
            let rounds = event.tables.rounds()?.into_iter();
            Stamp::of(Vec::from_iter(rounds.map(|round| (round.number, round.details))))
        }
        Subject::Round => match event.tables.current_round()? {
            Some(row) => Stamp::of((row.number, row.setup, event.tables.log_length(row.number)?)),
            None => Stamp::of(()),
        },
    };
    Ok(Stamp::of((event.row.id(), state)))
}

pub fn require_unchanged(event: &OpenEvent, subject: &Subject, seen: Stamp) -> Result<()> {
    match stamp(event, subject) {
        Ok(now) if now == seen => Ok(()),
        Ok(_) | Err(Error::NotFound(_)) => Err(Error::Stale(subject.has_changed())),
        Err(other) => Err(other),
    }
}

impl Subject {
    fn has_changed(&self) -> &'static str {
        match self {
            Self::Event => {
                "Este bingo foi trocado por outro enquanto isso, e nada foi feito; confira."
            }
            Self::Settings | Self::GuestRules | Self::Sheet(_) => {
                "Os ajustes mudaram enquanto isso, e nada foi salvo; confira como estão."
            }
            Self::Nicknames => {
                "Os apelidos mudaram enquanto isso, e nada foi salvo; confira como estão."
            }
            Self::Person(_) | Self::Seller(_) | Self::Sponsor(_) => {
                "Esse cadastro mudou ou saiu da lista enquanto isso, e nada foi feito; confira."
            }
            Self::Series(_) => {
                "Essa série mudou ou foi removida enquanto isso, e nada foi feito; confira."
            }
            Self::Card(_) => {
                "Essa cartela mudou ou foi removida enquanto isso, e nada foi feito; confira."
            }
            Self::Prize(_) => {
                "Esse prêmio mudou ou foi removido enquanto isso, e nada foi feito; confira."
            }
            Self::Programme => "O programa mudou enquanto isso, e nada foi feito; confira.",
            Self::Round => "A rodada mudou enquanto isso; confira como ela está e tente de novo.",
        }
    }
}
