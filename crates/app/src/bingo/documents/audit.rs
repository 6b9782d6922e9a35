//! Looking a series over before it is printed. The JSON is public API.

use quermesse_bingo::{Ball, Deck, Name, Pattern, Prize, Serial};
use serde::Serialize;

use crate::{
    Progress, Result,
    bingo::{
        OpenEvent, SeriesRef,
        forecast::{Forecast, Trial, USUAL_SIMULATIONS, forecast},
        round,
        stock::{
            self,
            findings::{Frequency, Tallies, twins_warning},
        },
    },
    refuse,
    store::bingo::{RoundRow, Series},
};

#[derive(Debug, Default, Clone, Copy)]
pub struct AuditOptions {
    pub only_sold: bool,
    pub simulations: Option<usize>,
}

#[derive(Debug, Serialize)]
pub struct Audit {
    #[serde(rename = "serie")]
    pub series: Name,
    #[serde(rename = "cartelas")]
    pub cards: usize,
    #[serde(rename = "gemeas")]
    pub twins: Vec<Vec<Serial>>,
    #[serde(rename = "frequentes_demais")]
    pub too_frequent: Vec<Frequency>,
    #[serde(rename = "ausentes")]
    pub absent: Vec<Ball>,
    #[serde(rename = "simulacoes")]
    pub simulations: usize,
    #[serde(rename = "premios")]
    pub prizes: Vec<Forecast>,
    #[serde(rename = "avisos")]
    pub warnings: Vec<String>,
}

impl Audit {
    /// The chance of each round's jackpot.
    pub fn jackpots_in_words(&self) -> impl Iterator<Item = String> {
        self.prizes.iter().filter_map(|prize| {
            Some(format!("Acumulado na rodada {}: {}.", prize.round, prize.jackpot?))
        })
    }
}

pub fn audit(
    event: &OpenEvent,
    series: &SeriesRef,
    options: AuditOptions,
    progress: Progress,
) -> Result<Audit> {
    event.card_format()?;
    let series = stock::series(event, series)?;
    let sold = options.only_sold.then(|| event.tables.serials_in_play(series.number));
    let (decks, trials) =
        (stock::decks(event, &series, sold.transpose()?.as_ref())?, trials(event, &series)?);
    let cards = decks[0].len();
    if stock::card_count(event, &series)? == 0 {
        refuse!("A série {} não tem cartelas para auditar.", series.name);
    } else if cards == 0 {
        refuse!("Nenhuma cartela da série {} foi vendida ainda; audite todas.", series.name);
    }
    let simulations = options.simulations.unwrap_or(USUAL_SIMULATIONS);
    if !(1..=1_000_000).contains(&simulations) {
        refuse!("Peça de 1 a 1.000.000 de simulações.");
    }
    let twins: Vec<_> = decks.iter().flat_map(Deck::twins).collect();
    let Tallies { too_frequent, absent, warnings } = Tallies::of(&decks, &event.labels());
    let mut audit = Audit {
        warnings: twins_warning(&twins).into_iter().chain(warnings).collect(),
        series: series.name,
        cards,
        twins,
        too_frequent,
        absent,
        simulations,
        prizes: Vec::new(),
    };
    for (trial, result) in trials.iter().zip(forecast(&decks, &trials, simulations, progress)?) {
        match result {
            Ok(prizes) => audit.prizes.extend(prizes),
            Err(cause) => audit.warnings.push(format!("Rodada {}: {cause}", trial.round)),
        }
    }
    Ok(audit)
}

/// Every round, in order. One that is still to come has the jackpot that it would have if
/// nobody won any before it.
pub(super) fn all_trials(event: &OpenEvent) -> Result<Vec<(RoundRow, Trial)>> {
    let (mut trials, mut inherited) = (Vec::new(), round::jackpot_left(event)?);
    let played = event.tables.rounds_behind()?;
    for round in event.tables.rounds()? {
        let (prizes, grid) = (round::prizes_of(event, &round)?, round::grid_of(event, &round)?);
        let jackpot = if round.position <= played {
            round.setup.as_ref().and_then(|setup| setup.jackpot().cloned())
        } else {
            inherited = round.details.jackpot(inherited.as_ref(), &prizes);
            inherited.clone()
        };
        let trial = Trial {
            round: round.number,
            grid,
            tie_rule: event.row.settings.tie_rule,
            prizes,
            jackpot,
        };
        trials.push((round, trial));
    }
    Ok(trials)
}

/// The series' rounds; with none planned, one for a full card.
fn trials(event: &OpenEvent, series: &Series) -> Result<Vec<Trial>> {
    let of_the_series =
        all_trials(event)?.into_iter().filter(|(round, _)| round.series == series.number);
    let mut trials: Vec<Trial> = of_the_series.map(|(_, trial)| trial).collect();
    trials.retain(|trial| !trial.prizes.is_empty());
    if trials.is_empty() {
        let prizes = vec![Prize::new("Cartela cheia".parse()?, Pattern::full(), 1)?];
        trials.push(Trial {
            round: 1,
            grid: 0,
            tie_rule: event.row.settings.tie_rule,
            prizes,
            jackpot: None,
        });
    }
    Ok(trials)
}
