//! Typing, generating, correcting and removing cards.

use model::{
    Money,
    words::{count, pieces, thousands},
};
use quermesse_bingo::{Card, CardMaker, Format, Name, Serial, SerialSet};

use super::{
    PersonChange, Series, card_count, card_rows, decks, holders, name_if_needed, named_cards,
    participant, people, supply::require_long_enough,
};
use crate::{
    Progress, Result,
    bingo::{
        CardRef, Execution, OpenEvent, PersonRef, SeriesRef, happening::SetUp, stock,
        value::of_series,
    },
    refuse,
};

/// Bounds the memory that generating takes. A multiple of the six cards of a strip.
const BATCH: usize = 6 * 1024;

/// The grids of one serial as someone typed them, checked against a format.
#[derive(Debug, Clone)]
pub struct TypedGrids {
    format: Format,
    grids: Vec<Card>,
}

/// What to change; `None` keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct CardChange {
    pub holder: Option<HolderChange>,
    pub sheet: Option<TypedGrids>,
}

#[derive(Debug, Clone)]
pub enum HolderChange {
    /// The same person, whose name was wrong. Their other cards get the new name too.
    Rename(Name),
    /// Someone else, or nobody. A new name is registered.
    HandTo(Option<PersonRef>),
}

impl TypedGrids {
    /// `numbers` holds every grid of the sheet, one after another.
    pub fn parse(format: Format, series: &Series, numbers: &str) -> Result<Self> {
        let words: Vec<&str> = pieces(numbers).collect();
        if series.grids == 1 {
            return Ok(Self { format, grids: vec![Card::parse(format, words)?] });
        }
        if words.len() != series.grids * format.count() {
            refuse!(
                "A série {} tem {} grades de {}; informe todas, uma após a outra.",
                series.name,
                series.grids,
                count(format.count(), "número")
            );
        }
        let grids =
            words.chunks(format.count()).map(|grid| Card::parse(format, grid.iter().copied()));
        Ok(Self { format, grids: grids.collect::<Result<_, _>>()? })
    }

    pub fn of(format: Format, grids: Vec<Card>) -> Self {
        Self { format, grids }
    }
}

pub(crate) fn add(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    who: &PersonRef,
    sheet: TypedGrids,
) -> Result<()> {
    let (mut series, holder) = (stock::series(event, series)?, participant(event, who)?);
    let serial = take_serials(event, &mut series, 1)?[0];
    holders::put_in_play(event, &series, serial, Some(holder.number), None)?;
    run.say(card_was(event, &series, serial, "registrada", Some(holder.name))?);
    put_sheet(run, event, &series, serial, sheet)
}

pub(crate) fn edit(
    run: &Execution,
    event: &OpenEvent,
    which: &CardRef,
    change: CardChange,
) -> Result<()> {
    let (series, old) = (stock::series(event, &which.series)?, card_rows::card(event, which)?);
    match (change.holder, old.holder_number) {
        (None, _) => {}
        (Some(HolderChange::Rename(name)), Some(number)) => {
            let change = PersonChange { name: Some(name), phone: None };
            people::edit(run, event, &PersonRef::Numbered(number), change)?;
        }
        (Some(HolderChange::Rename(_)), None) => refuse!("A cartela não tem nome para corrigir."),
        (Some(HolderChange::HandTo(who)), _) => {
            let holder = who.map(|who| people::known_or_announced(run, event, &who)).transpose()?;
            let number = holder.map(|holder| holder.number);
            holders::hand_over(event, &series, &[(old.serial, number)])?;
        }
    }
    let holder = card_rows::card(event, which)?.holder;
    run.say(card_was(event, &series, old.serial, "alterada", holder)?);
    let differs = |new: &TypedGrids| new.grids.iter().map(Card::numbers).ne(&old.grids);
    change
        .sheet
        .filter(differs)
        .map_or(Ok(()), |new| put_sheet(run, event, &series, old.serial, new))
}

fn card_was(
    event: &OpenEvent,
    series: &Series,
    serial: Serial,
    verb: &str,
    holder: Option<Name>,
) -> Result<String> {
    let series = of_series(name_if_needed(event, series)?.as_ref());
    let holder = holder.map_or("sem nome".into(), |name| format!("em nome de {name}"));
    Ok(format!("Cartela {serial}{series} {verb}, {holder}."))
}

/// New cards, all different, that play once they are sold.
pub(crate) fn generate(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    amount: usize,
) -> Result<()> {
    let mut series = stock::series(event, series)?;
    let serials = make(event, &mut series, amount, run.progress)?.into_iter().collect();
    run.tell(SetUp::Generated(named_cards(event, &series, serials)?));
    Ok(())
}

/// Makes one new card for each of these participants, already in play.
pub(crate) fn make_for(
    event: &OpenEvent,
    series: &mut Series,
    holders: &[u32],
    price: Option<Money>,
    progress: Progress,
) -> Result<Vec<Serial>> {
    let serials = make(event, series, holders.len(), progress)?;
    for (&serial, &holder) in serials.iter().zip(holders) {
        holders::put_in_play(event, series, serial, Some(holder), price)?;
    }
    Ok(serials)
}

/// New cards that are in play at once, for whoever picks them up.
pub(crate) fn make_nameless(
    run: &Execution,
    event: &OpenEvent,
    series: &mut Series,
    amount: usize,
) -> Result<Vec<Serial>> {
    let serials = make(event, series, amount, run.progress)?;
    for &serial in &serials {
        holders::put_in_play(event, series, serial, None, None)?;
    }
    holders::warn_if_in_play(run, event, series).map(|()| serials)
}

/// Gives these cards other numbers. A round that has started keeps the ones that it had.
pub(crate) fn redeal(event: &OpenEvent, series: &Series, serials: &SerialSet) -> Result<()> {
    let (format, rounds) = (event.card_format()?, event.tables.rounds()?.len());
    let mut maker =
        CardMaker::new(format, event.secret(&format!("novas {} {rounds}", series.number))?);
    let others = SerialSet::from_iter(card_rows::serials(event, series, None)?).without(serials);
    decks(event, series, Some(&others))?.iter().for_each(|deck| maker.avoid(deck));
    for grid in 0..series.grids {
        let cards: Vec<_> = serials.iter().zip(maker.make(serials.len())?).collect();
        event.tables.put_cards(format, series.number, grid, &cards)?;
    }
    Ok(())
}

/// How many grids the event has, over all of its series.
pub(crate) fn grid_count(event: &OpenEvent) -> Result<usize> {
    event.tables.series()?.iter().map(|series| Ok(card_count(event, series)? * series.grids)).sum()
}

/// Refuses to go past the event's limit with this many more grids.
pub(crate) fn require_room(event: &OpenEvent, grids: usize) -> Result<()> {
    let most = event.limits.grids;
    if grid_count(event)?.saturating_add(grids) > most {
        let of = if most.is_multiple_of(1_000_000) { " de" } else { "" };
        refuse!("Um evento comporta até {}{of} grades; peça menos.", thousands(most));
    }
    Ok(())
}

fn take_serials(event: &OpenEvent, series: &mut Series, amount: usize) -> Result<Vec<Serial>> {
    require_room(event, amount.saturating_mul(series.grids))?;
    let first = series.next_serial;
    series.next_serial += amount as u32;
    event.tables.save_series(series)?;
    Ok((first..series.next_serial).map(Serial::try_from).collect::<Result<_, _>>()?)
}

fn make(
    event: &OpenEvent,
    series: &mut Series,
    amount: usize,
    progress: Progress,
) -> Result<Vec<Serial>> {
    let format = event.card_format()?;
    if amount == 0 {
        refuse!("Peça ao menos uma cartela.");
    }
    if event.kind()?.has_words() {
        let grids = grid_count(event)?.saturating_add(amount.saturating_mul(series.grids));
        require_long_enough(format.range().size(), format.count(), grids)?;
    }
    let purpose = format!("cartelas {} {}", series.number, series.next_serial);
    let serials = take_serials(event, series, amount)?;
    let mut maker = CardMaker::new(format, event.secret(&purpose)?);
    for other in event.tables.series()? {
        decks(event, &other, None)?.iter().for_each(|deck| maker.avoid(deck));
    }
    maker.check_supply(amount * series.grids)?;
    for grid in 0..series.grids {
        for (first, batch) in (0..).step_by(BATCH).zip(serials.chunks(BATCH)) {
            progress((grid * amount + first) as u64, (series.grids * amount) as u64)?;
            let cards: Vec<_> = batch.iter().copied().zip(maker.make(batch.len())?).collect();
            event.tables.put_cards(format, series.number, grid, &cards)?;
        }
    }
    Ok(serials)
}

/// Stores typed grids, and tells what the organiser should know about them.
fn put_sheet(
    run: &Execution,
    event: &OpenEvent,
    series: &Series,
    serial: Serial,
    sheet: TypedGrids,
) -> Result<()> {
    if sheet.format != event.card_format()? || sheet.grids.len() != series.grids {
        refuse!("O formato das cartelas mudou enquanto isso; digite-a de novo.");
    }
    let mut twins = Vec::new();
    for (grid, (card, deck)) in sheet.grids.into_iter().zip(decks(event, series, None)?).enumerate()
    {
        twins.extend(deck.twins_of(&card).filter(|&twin| twin != serial));
        event.tables.put_cards(sheet.format, series.number, grid, &[(serial, card)])?;
    }
    if !twins.is_empty() {
        let twins = SerialSet::from_iter(twins);
        run.warn(format!(
            "Atenção: é igual à cartela {twins:.10}; elas vão bater juntas e empatar."
        ));
    }
    holders::warn_if_in_play(run, event, series)
}
