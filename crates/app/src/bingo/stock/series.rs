//! Series: sets of cards that are sold and played apart.

use ::paper::import::MOST_GRIDS_A_SHEET;
use model::{Bundle, Colour, Money, Price, words::list};
use quermesse_bingo::Name;

use super::{
    code::{NOT_OF_THIS_BINGO, require_own_paper},
    holders::started_rounds_of,
};
use crate::{
    Error, Result,
    bingo::{
        OpenEvent, SeriesRef,
        execution::Execution,
        happening::{InBook, SetUp, Stakes},
        round::{self, paper, plan::round_in_series},
    },
    error::refuse,
    store::{self, bingo::Series},
};

/// What to change; `None` keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct SeriesChange {
    pub name: Option<Name>,
    pub colour: Option<Colour>,
    pub grids: Option<usize>,
    pub price: Option<Option<Money>>,
    pub bundle: Option<Option<Bundle>>,
    /// Rounds that are to play this series.
    pub rounds: Vec<u32>,
}

#[derive(Debug, Clone)]
pub struct SeriesSummary {
    pub series: Series,
    pub cards: usize,
    pub in_play: usize,
}

pub(crate) fn add(
    run: &Execution,
    event: &OpenEvent,
    name: Name,
    details: SeriesChange,
) -> Result<()> {
    let series = insert(event, name, details)?;
    let price = series.price;
    run.tell(SetUp::SeriesAdded(series));
    price.into_iter().for_each(|price| run.tell(SetUp::Priced(Some(price))));
    Ok(())
}

pub(crate) fn edit(
    run: &Execution,
    event: &OpenEvent,
    which: &SeriesRef,
    change: SeriesChange,
) -> Result<()> {
    let series = series(event, which)?;
    if change.grids.is_some_and(|grids| grids != series.grids) {
        require_no_cards(event, &series, "mudar o número de grades")?;
        if let Some(round) = started_rounds_of(event, &series)?.first() {
            refuse!(
                "A rodada {} já jogou essas grades; para outras, crie uma série.",
                round.number
            );
        }
        paper::line_up(event, series.number)?;
    }
    let old_price = series.price;
    let Series { number, name, price, .. } = save(event, series, change)?;
    run.tell(SetUp::SeriesEdited(name));
    if price != old_price {
        run.tell(SetUp::Priced(price));
        let with_sellers = event.tables.count_with_sellers(number)?;
        if old_price.is_some() && with_sellers > 0 {
            run.tell(InBook::BlocksKeepTheirPrice(with_sellers));
        }
    }
    Ok(())
}

pub(crate) fn remove(run: &Execution, event: &OpenEvent, which: &SeriesRef) -> Result<()> {
    let series = series(event, which)?;
    require_no_cards(event, &series, "remover a série")?;
    if event.tables.series()?.len() == 1 {
        refuse!("O evento precisa de ao menos uma série.");
    }
    if let Some(round) = event.tables.rounds()?.iter().find(|round| round.series == series.number) {
        refuse!(
            "A rodada {} joga a série {}; troque a série dela, ou remova-a, antes.",
            round.number,
            series.name
        );
    }
    run.require_consent(Stakes::RemoveSeries(series.name.clone()))?;
    run.tell(SetUp::SeriesRemoved(series.name));
    Ok(event.tables.delete_series(series.number)?)
}

pub(crate) fn insert(event: &OpenEvent, name: Name, details: SeriesChange) -> Result<Series> {
    let number = event.tables.next_series_number()?;
    let colour = name.as_str().parse().unwrap_or(Colour::for_series(number));
    save(event, Series { number, name, colour, grids: 1, next_serial: 1, price: None }, details)
}

fn save(event: &OpenEvent, old: Series, change: SeriesChange) -> Result<Series> {
    let each = change.price.unwrap_or(old.price.map(|price| price.each));
    let bundle = change
        .bundle
        .unwrap_or(old.price.and_then(|price| price.bundle).filter(|_| each.is_some()));
    let series = Series {
        price: Price::new(each, bundle).map_err(Error::Refused)?,
        name: change.name.unwrap_or(old.name),
        colour: change.colour.unwrap_or(old.colour),
        grids: change.grids.unwrap_or(old.grids),
        ..old
    };
    if !(1..=MOST_GRIDS_A_SHEET).contains(&series.grids) {
        refuse!("Uma série tem de 1 a {MOST_GRIDS_A_SHEET} grades por folha.");
    }
    let clashes = |s: &Series| s.number != series.number && s.name.key() == series.name.key();
    if event.tables.series()?.iter().any(clashes) {
        refuse!("Já existe a série {}; escolha outro nome.", series.name);
    }
    event.tables.save_series(&series)?;
    for round in change.rounds {
        round_in_series(event, round, &SeriesRef::Numbered(series.number))?;
    }
    Ok(series)
}

pub fn series(event: &OpenEvent, which: &SeriesRef) -> Result<Series> {
    let all = event.tables.series()?;
    let round = match which {
        SeriesRef::InPlay => round::current_round(event)?,
        SeriesRef::Next => round::next_round(event)?.or(round::current_round(event)?),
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

/// Its name, where the event has others to mistake it for.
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
        Ok(SeriesSummary { cards: card_count(event, &series)?, in_play, series })
    };
    event.tables.series()?.into_iter().map(summary).collect()
}

pub fn card_count(event: &OpenEvent, series: &Series) -> Result<usize> {
    let count = |format| event.tables.card_count(format, series.number);
    Ok(event.row.format.map_or(Ok(0), count)?)
}

fn require_no_cards(event: &OpenEvent, series: &Series, purpose: &str) -> Result<()> {
    if card_count(event, series)? > 0 {
        refuse!("A série {} tem cartelas; remova-as antes de {purpose}.", series.name);
    }
    Ok(())
}
