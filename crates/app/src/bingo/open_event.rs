//! An event inside a transaction. What front ends can call on it only reads.

use model::{EventName, Settings};
use quermesse_bingo::{Format, Name, Secret};

use super::{ForecastCache, Kind, RoundCache, short_name::shortened, value::Labels};
use crate::{
    App, Error, Result, random_bytes, refuse,
    storage::Limits,
    store::{
        Tables,
        bingo::{Event, EventTables, Hall},
    },
};

pub struct OpenEvent<'a> {
    pub(super) tables: EventTables<'a>,
    pub(super) row: Event,
    pub(super) last_round: &'a RoundCache,
    pub(super) forecasts: &'a ForecastCache,
    pub(super) limits: Limits,
    reader: Reader,
}

/// An event as people with no key see it, and the only thing that a public view is made from.
///
/// Names are withheld where they are read, so no view or sentence made from it has ever held a
/// name that awaits the organiser's approval or, for strangers, a whole one.
pub struct PublicEvent<'a>(OpenEvent<'a>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reader {
    Organiser,
    Hall,
    Stranger,
}

impl App {
    /// Reads an event as it is at one moment.
    pub fn look<T>(
        &self,
        name: &EventName,
        read: impl FnOnce(&OpenEvent) -> Result<T>,
    ) -> Result<T> {
        self.read(|tables| read(&OpenEvent::named(self, tables, name)?))
    }
}

pub(super) fn no_such_event(name: &EventName) -> Error {
    Error::NotFound(format!("Não existe o evento {name}; confira a lista de eventos."))
}

impl<'a> OpenEvent<'a> {
    pub(super) fn new(app: &'a App, tables: Tables<'a>, row: Event) -> Self {
        Self {
            tables: tables.of(&row),
            row,
            last_round: &app.bingo.last_round,
            forecasts: &app.bingo.forecasts,
            limits: app.limits(),
            reader: Reader::Organiser,
        }
    }

    pub(super) fn named(app: &'a App, tables: Tables<'a>, name: &EventName) -> Result<Self> {
        Ok(Self::new(app, tables, tables.event(name)?.ok_or_else(|| no_such_event(name))?))
    }

    /// Every event, newest first.
    pub(super) fn all(app: &'a App, tables: Tables<'a>) -> Result<Vec<Self>> {
        Ok(tables.events()?.into_iter().map(|row| Self::new(app, tables, row)).collect())
    }

    pub fn name(&self) -> &EventName {
        &self.row.name
    }

    pub fn settings(&self) -> &Settings {
        &self.row.settings
    }

    pub fn format(&self) -> Option<Format> {
        self.row.format
    }

    pub fn kind(&self) -> Result<Kind> {
        Ok(match &self.row.settings.words {
            Some(list) => Kind::Lesson {
                has_questions: list.has_questions(),
                is_sold: self.tables.keeps_a_book()?,
            },
            None => match self.hall()? {
                Hall { is_a_group: true, .. } => Kind::Group,
                Hall { quick_since: Some(_), .. } if !self.tables.keeps_a_book()? => Kind::Family,
                _ => Kind::Night,
            },
        })
    }

    pub fn labels(&self) -> Labels {
        Labels(self.row.settings.words.clone().map(|list| (self.row.name.clone(), list)))
    }

    pub fn hall(&self) -> Result<Hall> {
        Ok(self.tables.hall()?)
    }

    /// A number that grows with every change to the event, by any process.
    pub fn revision(&self) -> (i64, i64) {
        self.row.revision()
    }

    /// The same, for the changes that a public view may show.
    pub fn hall_revision(&self) -> (i64, i64) {
        self.row.hall_revision()
    }

    /// The format, for work on cards that the program knows.
    pub fn card_format(&self) -> Result<Format> {
        if self.row.settings.cardless {
            refuse!("Este evento usa cartelas de gráfica, que o programa não cadastra nem vende.");
        }
        self.row.format.ok_or_else(|| {
            Error::refused("Antes das cartelas, defina o intervalo e os números por cartela.")
        })
    }

    pub fn for_the_hall(&self) -> PublicEvent<'a> {
        PublicEvent(Self { reader: Reader::Hall, row: self.row.clone(), ..*self })
    }

    /// The event for anyone on the internet, who gets a first name and at most an initial.
    pub fn for_strangers(&self) -> PublicEvent<'a> {
        PublicEvent(Self { reader: Reader::Stranger, row: self.row.clone(), ..*self })
    }

    /// Whether a name that a guest typed stays out of a round until the organiser lets it in.
    pub(super) fn hides_guests(&self) -> Result<bool> {
        Ok(self.reader != Reader::Organiser && !self.hall()?.guests.trusts_names)
    }

    /// As much of a participant's name as the reader may see.
    pub(super) fn shown(&self, name: Name) -> Name {
        match self.reader {
            Reader::Organiser | Reader::Hall => name,
            Reader::Stranger => shortened(&name),
        }
    }

    /// Random, except in a rehearsal, where it follows from the seed and the purpose.
    pub(super) fn secret(&self, purpose: &str) -> Result<Secret> {
        Ok(match &self.row.seed {
            Some(seed) => Secret::from_seed(seed.as_str(), purpose),
            None => Secret::new(random_bytes()?),
        })
    }
}

impl<'a> PublicEvent<'a> {
    pub(super) fn event(&self) -> &OpenEvent<'a> {
        &self.0
    }
}
