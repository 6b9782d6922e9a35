//! The evening round by round, with how long each should take. The JSON is public API.

use std::sync::Arc;

use jiff::Timestamp;
use model::{
    TimeOfDay, main_prize,
    presentation::TIME,
    words::{count, hours_and_minutes},
};
use quermesse_bingo::{Action, Format, Jackpot, JackpotState, Ledger, Name, Prize};
use serde::Serialize;

use super::audit::all_trials;
use crate::{
    Progress, Result,
    bingo::{
        OpenEvent, Stamp,
        forecast::{Odds, Plays, Trial, USUAL_SIMULATIONS, invented_deck},
        jackpot_in_words,
        round::{self, RoundSummary, Stage, round_title},
    },
    store::bingo::RoundRow,
};

const USUAL_SECONDS_A_BALL: u16 = 12;
/// For a series whose cards the program does not know yet.
const USUAL_CARDS: u32 = 200;
/// To announce a round, and to check and hand over a prize.
const MINUTES_A_ROUND: f64 = 2.0;
const MINUTES_A_PRIZE: f64 = 2.0;
/// A round's own pace is believed once it has this many balls.
const BALLS_FOR_A_PACE: usize = 10;

#[derive(Debug, Serialize)]
pub struct Programme {
    #[serde(rename = "segundos_por_bola")]
    pub seconds_a_ball: u16,
    /// Whether that is the night's own pace.
    #[serde(rename = "ritmo_medido")]
    pub is_pace_measured: bool,
    #[serde(rename = "comecou")]
    pub has_begun: bool,
    /// Of all that is still to play.
    #[serde(rename = "minutos")]
    pub minutes: u32,
    /// Absent with no hour to count from, or nothing left to play.
    #[serde(rename = "fim")]
    pub end: Option<TimeOfDay>,
    #[serde(rename = "rodadas")]
    pub rounds: Vec<Slot>,
}

/// One round in the programme.
#[derive(Debug, Serialize)]
pub struct Slot {
    #[serde(rename = "numero")]
    pub number: u32,
    #[serde(rename = "nome")]
    pub name: Option<Name>,
    #[serde(rename = "situacao")]
    pub stage: Stage,
    #[serde(rename = "serie")]
    pub series: Name,
    /// From 1.
    #[serde(rename = "grade")]
    pub grid: usize,
    /// What it is played on, where there is a choice.
    #[serde(skip)]
    pub paper: Option<String>,
    #[serde(rename = "premios")]
    pub prizes: Vec<Prize>,
    #[serde(rename = "pausa")]
    pub pause: u16,
    #[serde(rename = "inicio")]
    pub start: Option<TimeOfDay>,
    /// Absent when it is past, has no prizes, or could not be played with the cards that it has.
    #[serde(rename = "previsao")]
    pub outlook: Option<Outlook>,
}

#[derive(Debug, Serialize)]
pub struct Outlook {
    #[serde(rename = "cartelas")]
    pub cards: usize,
    /// These two are what is left, of a round in play.
    #[serde(rename = "bolas_esperadas")]
    pub balls: u32,
    #[serde(rename = "minutos")]
    pub minutes: u32,
    /// For the main prize's pattern, to choose a jackpot's ball by.
    #[serde(rename = "chances")]
    pub ladder: Vec<Odds>,
    #[serde(rename = "acumulado")]
    pub jackpot: Option<JackpotOutlook>,
}

#[derive(Debug, Serialize)]
pub struct JackpotOutlook {
    #[serde(flatten)]
    pub(super) terms: Jackpot,
    chance: f64,
    /// Some of it is there only if nobody wins it before.
    #[serde(rename = "se_acumular")]
    is_conditional: bool,
}

impl Programme {
    pub fn in_words(&self) -> String {
        let length = hours_and_minutes(self.minutes);
        match (self.has_begun, self.end) {
            (false, _) if self.minutes == 0 => {
                "Cadastre os prêmios e o formato para ver quanto a noite dura.".into()
            }
            (false, None) => format!("Deve durar cerca de {length}."),
            (false, Some(end)) => format!("Deve durar cerca de {length}, até as {end}."),
            (true, Some(end)) => format!("Faltam cerca de {length}: deve terminar às {end}."),
            (true, None) => "Não há mais rodadas por jogar.".into(),
        }
    }

    /// What the forecast rests on.
    pub fn basis(&self) -> Option<String> {
        let cards = self.rounds.iter().find_map(|round| round.outlook.as_ref())?.cards;
        Some(format!(
            "Conta com {}, {} s por bola{}, {MINUTES_A_ROUND} min por rodada e {MINUTES_A_PRIZE} min por prêmio.",
            count(cards, "cartela"),
            self.seconds_a_ball,
            if self.is_pace_measured { " (o ritmo desta noite)" } else { "" },
        ))
    }
}

impl Slot {
    pub fn title(&self) -> String {
        round_title(self.number, self.name.as_ref())
    }

    /// `19h30 · 2ª grade · cerca de 52 bolas, 16 min`
    pub fn facts(&self) -> Vec<String> {
        let length = match (&self.outlook, self.stage) {
            (Some(Outlook { balls, minutes, .. }), Stage::InPlay) => format!(
                "em andamento: mais cerca de {}, {minutes} min",
                count(*balls as usize, "bola")
            ),
            (Some(Outlook { balls, minutes, .. }), _) => {
                format!("cerca de {}, {minutes} min", count(*balls as usize, "bola"))
            }
            (None, Stage::Planned) if self.prizes.is_empty() => {
                "sem prêmios; assim, é pulada".into()
            }
            (None, Stage::Planned) => "sem previsão: faltam cartelas ou o formato".into(),
            (None, stage) => stage.to_string(),
        };
        self.paper.iter().cloned().chain([length]).collect()
    }

    pub fn jackpot(&self) -> Option<&JackpotOutlook> {
        self.outlook.as_ref()?.jackpot.as_ref()
    }
}

impl JackpotOutlook {
    pub fn in_words(&self) -> String {
        let when = if self.is_conditional { ", se não sair antes" } else { "" };
        format!("Acumulado{when}: {}", jackpot_in_words(&self.terms))
    }

    pub fn with_its_chance(&self) -> String {
        let odds = Odds { balls: self.terms.balls().into(), chance: self.chance };
        format!("{}. Chance de sair: {}.", self.in_words(), odds.percent())
    }
}

pub fn programme(event: &OpenEvent, now: Timestamp, progress: Progress) -> Result<Programme> {
    let current = event.tables.current_round()?;
    let ledger = event.tables.current_ledger()?;
    let times = current.as_ref().map(|row| event.tables.log_times(row.number)).transpose()?;
    let measured =
        ledger.as_ref().zip(times.as_ref()).and_then(|(ledger, times)| pace_of(ledger, times));
    let seconds_a_ball = measured.or(event.hall()?.seconds_a_ball).unwrap_or(USUAL_SECONDS_A_BALL);
    let origin = if current.is_some() {
        Some(TimeOfDay::at(now))
    } else {
        event.row.settings.presentation.get(TIME)
    };
    // Between two rounds, part of the interval has gone by.
    let last_step =
        times.iter().flatten().last().filter(|_| ledger.as_ref().is_some_and(Ledger::is_over));
    let mut rested = last_step.map_or(0, |at| (now.as_second() - at).max(0) / 60) as u32;
    let (mut minutes, mut rounds, mut may_be_won) = (0, Vec::new(), false);
    for (summary, (row, trial)) in
        round::round_summaries(event)?.into_iter().zip(all_trials(event)?)
    {
        let in_play = ledger.as_ref().filter(|_| summary.is_in_play());
        let is_ahead = summary.stage == Stage::Planned && !summary.prizes.is_empty();
        let mut outlook = match is_ahead || in_play.is_some() {
            true => outlook(event, &row, &trial, in_play, seconds_a_ball, progress)?,
            false => None,
        };
        if let Some(jackpot) = outlook.as_mut().and_then(|outlook| outlook.jackpot.as_mut()) {
            jackpot.is_conditional = std::mem::replace(&mut may_be_won, true);
        }
        if is_ahead {
            minutes += u32::from(row.details.pause).saturating_sub(std::mem::take(&mut rested));
        }
        let start = origin.filter(|_| is_ahead).map(|origin| origin.plus(minutes));
        minutes += outlook.as_ref().map_or(0, |outlook| outlook.minutes);
        let RoundSummary { number, details, series, stage, prizes } = summary;
        let (name, pause, paper) = (details.name, details.pause, round::paper_of(event, &row)?);
        rounds.push(Slot {
            number,
            name,
            stage,
            series: series.name,
            grid: trial.grid + 1,
            paper,
            prizes,
            pause,
            start,
            outlook,
        });
    }
    Ok(Programme {
        seconds_a_ball,
        is_pace_measured: measured.is_some(),
        has_begun: current.is_some(),
        minutes,
        end: origin.filter(|_| minutes > 0).map(|origin| origin.plus(minutes)),
        rounds,
    })
}

fn outlook(
    event: &OpenEvent,
    row: &RoundRow,
    trial: &Trial,
    in_play: Option<&Ledger>,
    seconds_a_ball: u16,
    progress: Progress,
) -> Result<Option<Outlook>> {
    let Some(format) = event.format() else { return Ok(None) };
    let Some((cards, plays)) = plays(event, format, row, trial, progress)? else { return Ok(None) };
    let balls = plays.balls_to_go(in_play.map_or(0, |ledger| ledger.balls().len()));
    let overhead = match in_play {
        Some(ledger) => {
            ledger.prizes().iter().filter(|prize| prize.is_open()).count() as f64 * MINUTES_A_PRIZE
        }
        None => trial.prizes.len() as f64 * MINUTES_A_PRIZE + MINUTES_A_ROUND,
    };
    let is_open =
        in_play.is_none_or(|ledger| matches!(ledger.jackpot(), Some((_, JackpotState::Open(_)))));
    let jackpot = trial.jackpot.clone().filter(|_| is_open).and_then(|terms| {
        let odds = plays.odds(trial.prize_of(terms.pattern(), format)?, terms.balls().into());
        Some(JackpotOutlook { terms, chance: odds.chance, is_conditional: false })
    });
    let main = main_prize(&trial.prizes).and_then(|main| trial.prize_of(main.pattern(), format));
    Ok(Some(Outlook {
        cards,
        balls: balls.round() as u32,
        minutes: (balls * f64::from(seconds_a_ball) / 60.0 + overhead).round() as u32,
        ladder: main.map_or(Vec::new(), |prize| plays.ladder(prize)),
        jackpot,
    }))
}

/// With the cards in play once the night has begun. Before that, with as many as are
/// expected, or else with all that the series has.
fn plays(
    event: &OpenEvent,
    format: Format,
    row: &RoundRow,
    trial: &Trial,
    progress: Progress,
) -> Result<Option<(usize, Arc<Plays>)>> {
    let has_begun = event.tables.current_round()?.is_some();
    let sold = has_begun.then(|| event.tables.count_in_play(row.series)).transpose()?;
    let (sold, all) = (sold.filter(|&sold| sold > 0), event.tables.card_count(format, row.series)?);
    let expected = event.hall()?.expected_cards.or((all == 0).then_some(USUAL_CARDS));
    let invented = expected.filter(|_| sold.is_none()).map(|cards| cards as usize);
    let cards = sold.or(invented).unwrap_or(all);
    // One more sale among thousands changes no forecast.
    let about = sold.map(|sold| sold - sold % 10_usize.pow(sold.ilog10().saturating_sub(2)));
    let key = Stamp::of((event.row.id(), format, row.series, about, invented, all));
    let plays = event.forecasts.get_or(key, trial, || {
        let deck = match invented {
            Some(cards) => invented_deck(format, cards)?,
            None => {
                let only = sold.map(|_| event.tables.serials_in_play(row.series)).transpose()?;
                event.tables.deck(format, row.series, trial.grid, only.as_ref())?
            }
        };
        let plays = trial.simulate(&deck, USUAL_SIMULATIONS, || progress(0, 1).is_ok());
        // One that was stopped halfway must not be kept.
        progress(0, 1).map(|()| plays.ok())
    })?;
    Ok(plays.map(|plays| (cards, plays)))
}

/// The median of the seconds between two balls in a row, which a pause to check does not move.
fn pace_of(ledger: &Ledger, times: &[i64]) -> Option<u16> {
    let balls =
        ledger.log().iter().zip(times).filter(|(entry, _)| matches!(entry.action, Action::Ball(_)));
    let times: Vec<i64> = balls.map(|(_, &at)| at).collect();
    let mut gaps: Vec<i64> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_unstable();
    let median = gaps.get(gaps.len() / 2).filter(|_| times.len() >= BALLS_FOR_A_PACE)?;
    u16::try_from(*median).ok().filter(|&seconds| seconds > 0)
}
