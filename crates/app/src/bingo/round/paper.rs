//! Which grid of which sheet each round plays. Once a series has cards, its sheets may be printed
//! and sold, so no round's grid moves, and no grid loses a prize unasked.

use model::words::joined;

use super::{prizes_of, programme::round_numbered};
use crate::{
    Result,
    bingo::{Consent, Execution, OpenEvent, happening::Confirmation, prize_in_words, stock},
    store::bingo::{RoundRow, Series},
};

/// One thing that a sheet says of one of its grids.
#[derive(PartialEq)]
struct Promise {
    series: u32,
    grid: usize,
    prize: String,
}

/// Makes a change, and asks first if a grid that may be printed then stops playing for something.
pub(crate) fn binding(
    run: &Execution,
    event: &OpenEvent,
    change: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let before = promises(event)?;
    change()?;
    let (mut after, mut broken) = (promises(event)?, Vec::new());
    for promise in before {
        if let Some(kept) = after.iter().position(|other| *other == promise) {
            after.swap_remove(kept);
            continue;
        }
        let series = stock::series_numbered(event, promise.series)?;
        if stock::card_count(event, &series)? > 0 && !event.kind()?.is_casual() {
            let paper = grid_in_words(event, &series, promise.grid)?;
            let paper = paper.map_or(String::new(), |paper| format!(" ({paper})"));
            broken.push(format!("As cartelas já feitas{paper} deixam de valer {}.", promise.prize));
        }
    }
    if broken.is_empty() {
        return Ok(());
    }
    if run.consent == Consent::Blanket {
        broken.iter().for_each(|line| run.warn(line));
    }
    let asked = Confirmation::of_a_loss("Mudar o que as cartelas valem?", "Mudar mesmo");
    let advice = "Se há folhas impressas, imprima-as de novo, ou avise quem as tem.";
    run.require_consent(asked.saying(broken).saying([advice]))
}

/// Gives a round that has not started the grid of that series which the fewest others play.
pub(super) fn seat(event: &OpenEvent, round: &mut RoundRow, series: &Series) -> Result<()> {
    let mut others = event.tables.rounds()?;
    others.retain(|other| other.series == series.number && other.number != round.number);
    let grids = series.grids as u32;
    let players = |grid: &u32| others.iter().filter(|r| r.grid % grids == grid % grids).count();
    let candidates = 0..(others.len() as u32 + 1) * grids;
    let free = candidates.filter(|&grid| others.iter().all(|other| other.grid != grid));
    let left = std::mem::replace(&mut round.series, series.number);
    round.grid = free.min_by_key(players).unwrap_or_default();
    event.tables.save_round(round)?;
    line_up(event, left)?;
    line_up(event, series.number)?;
    round.grid = round_numbered(event, round.number)?.grid;
    Ok(())
}

/// Until a series has cards, its rounds take its grids in the order of their numbers.
pub(crate) fn line_up(event: &OpenEvent, series: u32) -> Result<()> {
    let mut rounds = event.tables.rounds()?;
    rounds.retain(|round| round.series == series);
    let has_played = rounds.iter().any(|round| round.setup.is_some());
    if has_played || stock::card_count(event, &stock::series_numbered(event, series)?)? > 0 {
        return Ok(());
    }
    rounds.sort_by_key(|round| round.number);
    for (grid, round) in (0..).zip(rounds).filter(|(grid, round)| round.grid != *grid) {
        event.tables.save_round(&RoundRow { grid, ..round })?;
    }
    Ok(())
}

/// Which grid of its series' sheets a round plays, from 0.
pub(crate) fn grid_of(event: &OpenEvent, round: &RoundRow) -> Result<usize> {
    Ok(round.grid as usize % stock::series_numbered(event, round.series)?.grids)
}

/// The grid that a series plays next, for a card that is shown outside its rounds.
pub(crate) fn next_grid_of(event: &OpenEvent, series: u32) -> Result<usize> {
    let own = event.tables.rounds_to_play()?.find(|round| round.series == series);
    own.map_or(Ok(0), |round| grid_of(event, &round))
}

/// `série Azul, 2ª grade`, where a player could take another for it.
pub(crate) fn paper_of(event: &OpenEvent, round: &RoundRow) -> Result<Option<String>> {
    grid_in_words(event, &stock::series_numbered(event, round.series)?, grid_of(event, round)?)
}

pub(super) fn grid_in_words(
    event: &OpenEvent,
    series: &Series,
    grid: usize,
) -> Result<Option<String>> {
    let grid = Some(format!("{}ª grade", grid + 1)).filter(|_| series.grids > 1);
    let name = stock::name_if_needed(event, series)?.map(|name| format!("série {name}"));
    Ok(Some(joined(name.into_iter().chain(grid), ", ")).filter(|text| !text.is_empty()))
}

fn promises(event: &OpenEvent) -> Result<Vec<Promise>> {
    let mut all = Vec::new();
    for round in event.tables.rounds()? {
        let (series, grid) = (round.series, grid_of(event, &round)?);
        let prizes = prizes_of(event, &round)?.into_iter();
        let prizes = prizes.map(|prize| prize_in_words(&prize.with_donor(None)));
        let jackpot = round.details.jackpot_balls.map(|balls| match &round.details.jackpot {
            Some(name) => format!("o acumulado {name}, até a {balls}ª bola"),
            None => format!("o acumulado, até a {balls}ª bola"),
        });
        all.extend(prizes.chain(jackpot).map(|prize| Promise { series, grid, prize }));
    }
    Ok(all)
}
