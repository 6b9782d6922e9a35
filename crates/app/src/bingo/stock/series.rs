//! Series: sets of cards that are sold and played apart.

use model::words::list;
use quermesse_bingo::Name;

use super::{
    Series,
    code::{NOT_OF_THIS_BINGO, require_own_paper},
};
use crate::{
    Error, Result,
    bingo::{OpenEvent, SeriesRef},
    store,
};

#[derive(Debug, Clone)]
pub struct SeriesSummary {
    pub series: Series,
    pub cards: usize,
    pub in_play: usize,
    pub with_sellers: usize,
}

pub fn series(event: &OpenEvent, which: &SeriesRef) -> Result<Series> {
    let all = event.tables.series()?;
    let round = match which {
        SeriesRef::InPlay => event.tables.current_round()?,
        SeriesRef::Next => event.tables.next_round()?.or(event.tables.current_round()?),
        SeriesRef::Scanned(scanned) => require_own_paper(event, *scanned).map(|()| None)?,
        _ => None,
    };
    let is_meant = |series: &&Series| match which {
        SeriesRef::Usual => true,
        SeriesRef::Numbered(number) => series.number == *number,
        SeriesRef::Scanned(scanned) => series.number == scanned.number,
        SeriesRef::Named(name) => series.name.key() == name.key(),
        SeriesRef::InPlay | SeriesRef::Next => {
            round.as_ref().is_none_or(|round| round.series == series.number)
        }
    };
    all.iter().find(is_meant).cloned().ok_or_else(|| {
        let names = list(all.iter().map(|series| &series.name));
        Error::NotFound(match which {
            SeriesRef::Named(name) => {
                format!("Não existe a série {name}; este evento tem: {names}.")
            }
            SeriesRef::Scanned(_) => NOT_OF_THIS_BINGO.into(),
            _ => format!("Essa série não existe mais; este evento tem: {names}."),
        })
    })
}

/// A series' name, where the event has others to mistake it for.
pub(crate) fn name_if_needed(event: &OpenEvent, series: &Series) -> Result<Option<Name>> {
    Ok((event.tables.series()?.len() > 1).then(|| series.name.clone()))
}

pub(crate) fn series_numbered(event: &OpenEvent, number: u32) -> Result<Series> {
    let found = event.tables.series()?.into_iter().find(|series| series.number == number);
    Ok(found.ok_or_else(|| store::Error::damaged("a series is missing"))?)
}

pub fn series_summaries(event: &OpenEvent) -> Result<Vec<SeriesSummary>> {
    let summary = |series: Series| {
        let in_play = event.tables.count_in_play(series.number)?;
        let with_sellers = event.tables.count_with_sellers(series.number)?;
        Ok(SeriesSummary { cards: card_count(event, &series)?, in_play, with_sellers, series })
    };
    event.tables.series()?.into_iter().map(summary).collect()
}

/// Why the series' next cards do not start at 1.
pub fn numbering_goes_on(series: &Series) -> String {
    format!(
        "As próximas cartelas começam no nº {}: um número nunca volta, para que uma folha já \
         impressa não passe por uma das novas.",
        series.next_serial
    )
}

pub fn card_count(event: &OpenEvent, series: &Series) -> Result<usize> {
    let count = |format| event.tables.card_count(format, series.number);
    Ok(event.row.format.map_or(Ok(0), count)?)
}
