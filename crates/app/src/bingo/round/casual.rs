//! Games with no programme, one after another, and who has won most of them.

use std::collections::BTreeMap;

use quermesse_bingo::{Action, Checking, FormatKind, Pattern, Prize, SerialSet};

use super::{
    holders::Holder,
    moves::Move,
    open_round::{OpenRound, current_round, open_round, playing},
    plan::{self, StartOptions, next_round},
    prizes,
};
use crate::{
    Result,
    bingo::{
        Consent, OpenEvent, SeriesRef,
        event::{self, SettingsChange, settings},
        execution::Execution,
        happening::InLesson,
        stock::{self, cards},
    },
    error::refuse,
    store::bingo::Hall,
};

/// What the next game is played with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextCards {
    Same,
    /// For those on phones. Paper stays as it is.
    New,
    /// The players' own, which the program does not know.
    Own(FormatKind),
}

/// Starts it, and draws its first ball.
pub(crate) fn next_game(run: &Execution, event: &OpenEvent, cards: NextCards) -> Result<()> {
    if let Some(mut last) = open_round(event)?.filter(|last| !last.round.ledger().is_over()) {
        last.act(run, Action::End)?;
    }
    let notes = Default::default();
    let quiet = &run.quietly(&notes);
    let series = stock::series(event, &SeriesRef::Usual)?;
    let (in_play, on_phones) =
        (event.tables.serials_in_play(series.number)?, cards_on_phones(event)?);
    match cards {
        NextCards::Own(_) if event::overview(event)?.cards() > 0 => {
            refuse!("Já há cartelas no celular ou impressas; não dá para misturar com as de casa.")
        }
        NextCards::Own(kind) => {
            let change =
                SettingsChange { kind: Some(kind), cardless: Some(true), ..Default::default() };
            settings::edit(quiet, event, change)?;
        }
        _ if in_play.is_empty() && !event.settings().cardless => {
            refuse!("Ninguém tem cartela ainda: peguem pelo celular, ou imprima algumas.")
        }
        NextCards::New => {
            cards::redeal(event, &series, &on_phones)?;
            run.tell(InLesson::Redealt {
                on_phones: on_phones.len(),
                on_paper: in_play.without(&on_phones).len(),
            });
        }
        NextCards::Same => {}
    }
    let event = &OpenEvent::named(run.app, run.tables, &event.row.name)?;
    if next_round(event)?.is_none() {
        let before = current_round(event)?.map(|round| round.planned.prizes().to_vec());
        prizes::add_rounds(quiet, event, vec![before.map_or_else(line_and_full_card, Ok)?].into())?;
    }
    // Nobody may be holding a printed card.
    let is_by_shout = !in_play.without(&on_phones).is_empty();
    let options =
        StartOptions { checking: is_by_shout.then_some(Checking::ByShout), ..Default::default() };
    plan::start(
        &Execution { consent: Consent::Blanket, ..*run },
        event,
        &SeriesRef::Usual,
        options,
    )?;
    event.tables.save_hall(&Hall { sequel: None, ..event.hall()? })?;
    playing(event)?.make(run, Move::Draw)
}

fn line_and_full_card() -> Result<Vec<Prize>> {
    let line = Prize::new("Linha".parse()?, "quina".parse()?, 1)?;
    Ok(vec![line, Prize::new("Cartela cheia".parse()?, Pattern::full(), 1)?])
}

/// A quick game or a lesson, which can be run from one screen.
pub fn is_casual(event: &OpenEvent) -> Result<bool> {
    Ok(event.settings().words.is_some() || event.hall()?.quick_since.is_some())
}

/// Of the usual series.
pub fn cards_on_phones(event: &OpenEvent) -> Result<SerialSet> {
    let (usual, mut all) = (stock::series(event, &SeriesRef::Usual)?.number, Vec::new());
    for guest in event.tables.guests(None)? {
        all.extend(event.tables.free_card_of(guest.number)?.filter(|&(series, _)| series == usual));
    }
    Ok(all.into_iter().map(|(_, serial)| serial).collect())
}

/// Everyone who has won, as the hall may name them, with how many prizes; the most first.
pub fn tally(event: &OpenEvent) -> Result<Vec<(String, usize)>> {
    let (mut wins, hides_guests) = (BTreeMap::new(), !event.hall()?.guests.trusts_names);
    for row in event.tables.rounds()?.into_iter().filter(|row| row.setup.is_some()) {
        let open = OpenRound { hides_guests, ..OpenRound::resume(event, row)? };
        let series =
            stock::name_if_needed(event, &stock::series_numbered(event, open.row.series)?)?;
        let series = series.map_or(String::new(), |name| format!(" da série {name}"));
        for winner in open.round.ledger().prizes().iter().flat_map(|prize| prize.winners()) {
            // Namesakes are two people, and a serial names a card only within its series.
            let who = match open.holder(winner.serial)? {
                Holder { name: Some(name), .. } => {
                    (name.to_string(), event.tables.holder(&open.row, winner.serial)?)
                }
                nameless => (format!("{nameless}{series}"), None),
            };
            *wins.entry(who).or_insert(0) += 1;
        }
    }
    let mut tally = Vec::from_iter(wins.into_iter().map(|((name, _), wins)| (name, wins)));
    tally.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
    Ok(tally)
}
