//! Games with no programme, one after another.

use std::{collections::HashMap, iter::successors};

use quermesse_bingo::{Action, Checking, FormatKind, Setup};

use super::{SettingsChange, free_cards, group, overview, settings};
use crate::{
    Result,
    bingo::{
        Consent, Execution, OpenEvent, SeriesRef,
        happening::SetUp,
        round::{self, Move, StartOptions, line_and_full_card, plan, prizes},
        stock::{self, cards},
    },
    refuse,
    store::bingo::{Hall, Series},
};

/// What the next game is played with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextCards {
    Same,
    /// New cards for those on phones. Paper stays as it is.
    New,
    /// The players' own, which the program does not know.
    Own(FormatKind),
}

/// Starts it and, in a casual game, draws its first ball.
pub(crate) fn next_game(run: &Execution, event: &OpenEvent, cards: NextCards) -> Result<()> {
    if !event.kind()?.is_casual() {
        return next_round_of_a_night(run, event);
    }
    if let Some(mut last) = round::open_round(event)?.filter(|last| !last.round.ledger().is_over())
    {
        // Nobody remembers the one that a group left unfinished on another day.
        let is_forgotten = round::awaits_its_meeting(event)?;
        let consent = if is_forgotten { Consent::Blanket } else { run.consent };
        last.act(&Execution { consent, ..*run }, Action::End)?;
    }
    group::make_room(run, event)?;
    let event = &OpenEvent::named(run.app, run.tables, &event.row.name)?;
    let notes = Default::default();
    let quiet = &run.quietly(&notes);
    let series = stock::series(event, &SeriesRef::Usual)?;
    if event.tables.count_in_play(series.number)? == 0 {
        free_cards::take_from_stock(event, &series, usize::MAX)?;
    }
    let (in_play, on_phones) =
        (event.tables.serials_in_play(series.number)?, round::cards_on_phones(event)?);
    match cards {
        NextCards::Own(_) if overview(event)?.cards() > 0 => {
            refuse!("Já há cartelas no celular ou impressas; não dá para misturar com as de casa.")
        }
        NextCards::Own(kind) => {
            let change =
                SettingsChange { kind: Some(kind), cardless: Some(true), ..Default::default() };
            settings::edit(quiet, event, change)?;
        }
        _ if in_play.is_empty() && !event.settings().cardless => {
            refuse!("Ninguém tem cartela ainda: dê uma a cada celular, ou imprima algumas.")
        }
        NextCards::New => {
            cards::redeal(event, &series, &on_phones)?;
            run.tell(SetUp::Redealt {
                on_phones: on_phones.len(),
                on_paper: in_play.without(&on_phones).len(),
            });
        }
        NextCards::Same => {}
    }
    let event = &OpenEvent::named(run.app, run.tables, &event.row.name)?;
    if event.tables.next_round()?.is_none() {
        let before = event.tables.current_round()?.map(|round| round.planned.prizes().to_vec());
        prizes::add_quietly(run, event, before.map_or_else(line_and_full_card, Ok)?)?;
    }
    // Nobody may be holding a printed card.
    let is_by_shout = !in_play.without(&on_phones).is_empty() && !event.settings().is_remote;
    let options =
        StartOptions { checking: is_by_shout.then_some(Checking::ByShout), ..Default::default() };
    start(&Execution { consent: Consent::Blanket, ..*run }, event, &SeriesRef::Usual, options)?;
    round::playing(event)?.make(run, Move::Draw)
}

/// The programme's next round, or else the last one's prizes and series again. It is drawn and
/// checked as the last one was. No ball comes yet, so that the hall sees its codes first.
fn next_round_of_a_night(run: &Execution, event: &OpenEvent) -> Result<()> {
    let (last, mut series) = (event.tables.current_round()?, SeriesRef::Usual);
    if let (Some(last), None) = (&last, event.tables.next_round()?) {
        prizes::add_quietly(run, event, last.planned.prizes().to_vec())?;
        series = SeriesRef::Numbered(last.series);
    }
    let setup = last.and_then(|last| last.setup);
    let globe = setup.as_ref().is_some_and(Setup::is_globe);
    let checking = setup.map(|own| own.rules().checking()).filter(|_| !event.settings().is_remote);
    start(run, event, &series, StartOptions { globe, checking, ..Default::default() })
}

/// Starts a round, however it was asked for.
pub(crate) fn start(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    options: StartOptions,
) -> Result<()> {
    plan::start(run, event, series, options)?;
    call_the_phones(run, event)
}

/// A lesson and its reviews share their phones, which go to whichever is being played.
fn call_the_phones(run: &Execution, event: &OpenEvent) -> Result<()> {
    if !event.kind()?.has_words() {
        return Ok(());
    }
    let all = OpenEvent::all(run.app, run.tables)?;
    let mut onward = HashMap::new();
    for each in &all {
        onward.extend(each.hall()?.next_event.map(|next| (each.name(), next)));
    }
    let phones_of = |name| successors(Some(name), |name| onward.get(name)).take(all.len()).last();
    event.tables.save_hall(&Hall { next_event: None, ..event.hall()? })?;
    for other in all.iter().filter(|other| other.name() != event.name()) {
        if phones_of(other.name()) != phones_of(event.name()) {
            continue;
        }
        other
            .tables
            .save_hall(&Hall { next_event: Some(event.name().clone()), ..other.hall()? })?;
        other.tables.bump_revision(true)?;
        // Or a newcomer here would get the serial, and so the pass, of one who joined there.
        for (own, theirs) in event.tables.series()?.into_iter().zip(other.tables.series()?) {
            let next_serial = own.next_serial.max(theirs.next_serial);
            event.tables.save_series(&Series { next_serial, ..own })?;
        }
    }
    Ok(())
}
