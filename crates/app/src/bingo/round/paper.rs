//! Which grid of which sheet each round plays. Once a series has cards, its sheets may be printed
//! and sold, so no round's grid moves, and no grid loses a prize unasked.

use model::words::joined;

use crate::{
    Result,
    bingo::{Consent, InShow, OpenEvent, Stakes, execution::Execution, prize_in_words},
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
pub(in crate::bingo) fn binding(
    run: &Execution,
    event: &OpenEvent,
    change: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let before = event.promises()?;
    change()?;
    let (mut after, mut broken) = (event.promises()?, Vec::new());
    for promise in before {
        if let Some(kept) = after.iter().position(|other| *other == promise) {
            after.swap_remove(kept);
            continue;
        }
        let series = event.series_numbered(promise.series)?;
        if event.card_count(&series)? > 0 && !event.is_casual()? {
            let paper = event.paper(&series, promise.grid)?;
            let paper = paper.map_or(String::new(), |paper| format!(" ({paper})"));
            broken.push(format!("As cartelas já feitas{paper} deixam de valer {}.", promise.prize));
        }
    }
    if broken.is_empty() {
        return Ok(());
    }
    if run.consent == Consent::Blanket {
        broken.iter().for_each(|line| run.tell(InShow::PaperOutdated(line.clone())));
    }
    run.require_consent(Stakes::OutdatePaper(broken))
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
    round.grid = event.round_numbered(round.number)?.grid;
    Ok(())
}

/// Until a series has cards, its rounds take its grids in the order of their numbers.
pub(in crate::bingo) fn line_up(event: &OpenEvent, series: u32) -> Result<()> {
    let mut rounds = event.tables.rounds()?;
    rounds.retain(|round| round.series == series);
    let has_played = rounds.iter().any(|round| round.setup.is_some());
    if has_played || event.card_count(&event.series_numbered(series)?)? > 0 {
        return Ok(());
    }
    rounds.sort_by_key(|round| round.number);
    for (grid, round) in (0..).zip(rounds).filter(|(grid, round)| round.grid != *grid) {
        event.tables.save_round(&RoundRow { grid, ..round })?;
    }
    Ok(())
}

impl OpenEvent<'_> {
    /// Which grid of its series' sheets a round plays, from 0.
    pub(in crate::bingo) fn grid_of(&self, round: &RoundRow) -> Result<usize> {
        Ok(round.grid as usize % self.series_numbered(round.series)?.grids)
    }

    /// The one that a series plays next, for a card that is shown outside its rounds.
    pub(in crate::bingo) fn next_grid_of(&self, series: u32) -> Result<usize> {
        let own = self.rounds_to_play()?.find(|round| round.series == series);
        own.map_or(Ok(0), |round| self.grid_of(&round))
    }

    /// `série Azul, 2ª grade`, where a player could take another for it.
    pub(in crate::bingo) fn paper_of(&self, round: &RoundRow) -> Result<Option<String>> {
        self.paper(&self.series_numbered(round.series)?, self.grid_of(round)?)
    }

    pub(super) fn paper(&self, series: &Series, grid: usize) -> Result<Option<String>> {
        let grid = Some(format!("{}ª grade", grid + 1)).filter(|_| series.grids > 1);
        let name = self.name_if_needed(series)?.map(|name| format!("série {name}"));
        Ok(Some(joined(name.into_iter().chain(grid), ", ")).filter(|text| !text.is_empty()))
    }

    fn promises(&self) -> Result<Vec<Promise>> {
        let mut all = Vec::new();
        for round in self.tables.rounds()? {
            let (series, grid) = (round.series, self.grid_of(&round)?);
            let prizes = self.prizes_of(&round)?.into_iter();
            let prizes = prizes.map(|prize| prize_in_words(&prize.with_donor(None)));
            let jackpot = round.details.jackpot_balls.map(|balls| match &round.details.jackpot {
                Some(name) => format!("o acumulado {name}, até a {balls}ª bola"),
                None => format!("o acumulado, até a {balls}ª bola"),
            });
            all.extend(prizes.chain(jackpot).map(|prize| Promise { series, grid, prize }));
        }
        Ok(all)
    }
}
