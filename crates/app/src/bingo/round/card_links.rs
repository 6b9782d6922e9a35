//! The links of a series' cards.

use jiff::Timestamp;
use model::words::{day_and_time, joined};
use quermesse_bingo::{Ball, Format, Serial};

use super::grid_of;
use crate::{
    Result,
    bingo::{
        OpenEvent, stock,
        value::{CardFace, CardLink, Labels},
    },
    refuse,
    store::bingo::Series,
};

/// What they all share.
pub struct CardLinks {
    title: String,
    marks: String,
    format: Format,
    labels: Labels,
    /// For each grid.
    rounds: Vec<Vec<u32>>,
}

/// A link has no room for a picture.
pub fn fit_in_links(event: &OpenEvent) -> bool {
    let mut items = event.settings().words.iter().flat_map(|list| list.items());
    !event.settings().cardless && items.all(|item| item.answer.picture.is_none())
}

impl CardLinks {
    pub fn of(event: &OpenEvent, series: &Series) -> Result<Self> {
        let format = event.card_format()?;
        if !fit_in_links(event) {
            refuse!("Cartelas com figuras não cabem em um link; imprima-as.");
        }
        let mut rounds = vec![Vec::new(); series.grids];
        for round in event.tables.rounds()? {
            if series.grids > 1 && round.series == series.number {
                rounds[grid_of(event, &round)?].push(round.number);
            }
        }
        let begun = event.hall()?.quick_since.and_then(|at| Timestamp::from_second(at).ok());
        let when = begun.map(day_and_time).or(event.settings().when());
        let [rehearsal, series_name] = marks(event, series)?;
        Ok(Self {
            title: event.settings().title.to_string(),
            // An earlier game's link, further up in the chat, has the same title and serial.
            marks: joined([when, rehearsal, series_name].into_iter().flatten(), " • "),
            format,
            labels: event.labels(),
            rounds,
        })
    }

    pub fn link(&self, serial: Serial, grids: &[Vec<Ball>]) -> CardLink {
        let face = |numbers: &Vec<Ball>| CardFace {
            labels: self.labels.clone(),
            ..CardFace::new(self.format, numbers, &[])
        };
        let grids =
            Vec::from_iter(self.rounds.iter().map(Vec::as_slice).zip(grids.iter().map(face)));
        CardLink::new((&self.title, &self.marks), serial, &grids)
    }

    /// One that is about as long as any can be.
    pub(crate) fn longest(&self, serial: Serial) -> CardLink {
        let mut balls = Vec::from_iter(self.format.range().balls());
        balls.sort_by_cached_key(|&ball| std::cmp::Reverse(self.labels.name(ball).len()));
        balls.truncate(self.format.count());
        self.link(serial, &vec![balls; self.rounds.len()])
    }
}

/// What a card says beside its title: that it is a rehearsal's, and its series.
pub(crate) fn marks(event: &OpenEvent, series: &Series) -> Result<[Option<String>; 2]> {
    let rehearsal = event.row.seed.as_ref().map(|_| "ENSAIO".to_owned());
    let series = stock::name_if_needed(event, series)?.map(|name| format!("Série {name}"));
    Ok([rehearsal, series])
}
