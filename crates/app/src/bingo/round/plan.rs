//! Planning rounds, and starting the next one.

use std::{fmt, sync::Arc};

use model::{PrizePlan, RoundDetails, words::count};
use quermesse_bingo::{
    ActionKind, Checking, Deck, Jackpot, JackpotState, Ledger, Missing, Name, NotReady, Prize,
    Round, Rules, Secret, Source,
};

use super::{OpenRound, grid_of, open_round, paper, prizes_of, programme::round_numbered};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent, SeriesRef,
        happening::{Confirmation, InRound, SetUp, still_with_sellers},
        stock,
    },
    refuse,
    store::bingo::{RoundRow, Series},
};

const MOST_ROUNDS: u32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Planned,
    /// It had no prizes when a later one started.
    Skipped,
    InPlay,
    Over,
    Sealed,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Planned => "por jogar",
            Self::Skipped => "pulada",
            Self::InPlay => "em andamento",
            Self::Over => "encerrada",
            Self::Sealed => "lacrada",
        })
    }
}

impl serde::Serialize for Stage {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string().replace(' ', "_"))
    }
}

#[derive(Debug, Clone)]
pub struct RoundSummary {
    pub number: u32,
    pub details: RoundDetails,
    pub series: Series,
    pub stage: Stage,
    pub prizes: Vec<Prize>,
}

impl RoundSummary {
    pub fn title(&self) -> String {
        round_title(self.number, self.details.name.as_ref())
    }

    pub fn has_started(&self) -> bool {
        !matches!(self.stage, Stage::Planned | Stage::Skipped)
    }

    pub fn is_in_play(&self) -> bool {
        self.stage == Stage::InPlay
    }

    pub fn takes_prizes(&self) -> bool {
        !matches!(self.stage, Stage::Sealed | Stage::Skipped)
    }
}

/// `Rodada 2`, `Rodada 2: Especial`
pub fn round_title(number: u32, name: Option<&Name>) -> String {
    name.map_or(format!("Rodada {number}"), |name| format!("Rodada {number}: {name}"))
}

#[derive(Debug, Clone, Default)]
pub struct StartOptions {
    pub globe: bool,
    /// By default, by shout with a globe and automatic without or at a distance.
    pub checking: Option<Checking>,
    pub word: Option<Name>,
    /// Starts the current round again, if nothing has happened in it.
    pub again: bool,
}

pub(crate) fn set_series(
    run: &Execution,
    event: &OpenEvent,
    round: u32,
    series: &SeriesRef,
) -> Result<()> {
    let row = round_in_series(event, round, series)?;
    let (series, grid) = (stock::series_numbered(event, row.series)?, grid_of(event, &row)?);
    let grid = if series.grids > 1 { format!(", na {}ª grade", grid + 1) } else { String::new() };
    run.say(format!("A rodada {round} joga a série {}{grid}.", series.name));
    Ok(())
}

pub(crate) fn prepare(run: &Execution, event: &OpenEvent, series: &SeriesRef) -> Result<()> {
    let round = round_in_series(event, next_round_number(event)?, series)?;
    let (number, commitment) = (round.number, round.secret.commitment());
    run.say(format!(
        "Compromisso da rodada {number}: {}\nSHA-256 do segredo:\n{commitment}\n\
         Mostre-o ao público antes de iniciar; ele não muda, e a ata o confirma.",
        commitment.short()
    ));
    Ok(())
}

/// Seals the round before, and starts the next that has prizes.
pub(crate) fn start(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    options: StartOptions,
) -> Result<()> {
    let last = open_round(event)?;
    let number = match &last {
        Some(last) if options.again => last.row.number,
        _ => next_round_number(event)?,
    };

    let thrown_away =
        last.as_ref().and_then(|last| last.row.setup.clone()).filter(|_| options.again);
    let sealed = last.map(|last| leave_behind(last, options.again)).transpose()?.flatten();
    let mut row = round_in_series(event, number, series)?;
    let round = new_round(event, &row, options)?;
    let round = Arc::new(thrown_away.iter().fold(round, Round::in_place_of));
    let with_sellers = event.tables.count_with_sellers(row.series)?;
    if sealed.is_some() || with_sellers > 0 {
        let yes = if sealed.is_some() { "Lacrar e iniciar" } else { "Iniciar sem elas" };
        let seal = sealed
            .map(|last| format!("Isso lacra a rodada {last}: ela não poderá mais ser corrigida."));
        let left_out = (with_sellers > 0).then(|| still_with_sellers(with_sellers));
        let asked = Confirmation::of_a_loss(format!("Iniciar a rodada {number}?"), yes);
        run.require_consent(asked.saying(seal).saying(left_out))?;
    }
    for skipped in skipped_by(event, &row)? {
        run.warn(format!("A rodada {} não tem prêmios, e foi pulada.", skipped.number));
    }
    row.setup = Some(round.ledger().setup().clone());
    event.tables.save_round(&row)?;
    event.tables.save_round_deck(number, round.deck())?;
    event.last_round.keep(&round);
    event.tables.drop_cue()?;
    let cards = (!event.row.settings.cardless).then(|| round.deck().len());
    run.tell(SetUp::Started { round: number, cards });
    if thrown_away.is_some() {
        let times = count(round.ledger().setup().restarts().len(), "vez|vezes");
        run.say(format!("A ata dirá que esta rodada recomeçou {times}."));
    }
    if let Some((jackpot, JackpotState::Open(_))) = round.ledger().jackpot() {
        run.tell(InRound::JackpotOpen(jackpot.clone()));
    }
    if with_sellers > 0 {
        run.warn(still_with_sellers(with_sellers));
    }
    Ok(())
}

fn new_round(event: &OpenEvent, row: &RoundRow, options: StartOptions) -> Result<Round> {
    let missing = missing(event, row.series, row.planned.prizes())?;
    let Some(format) = event.row.format.filter(|_| missing.is_empty()) else {
        let reason = NotReady(missing).to_string();
        let round = format!("A rodada {}", row.number);
        refuse!("{}", if row.number > 1 { reason.replace("O bingo", &round) } else { reason });
    };
    let StartOptions { globe, checking, word, .. } = options;
    let settings = &event.row.settings;
    // The answer to a question is for the pupil to find.
    let has_questions = event.kind()?.has_questions();
    let is_by_shout = (globe || has_questions) && !settings.is_remote;
    let usual = if is_by_shout { Checking::ByShout } else { Checking::Automatic };
    if settings.is_remote && checking == Some(Checking::ByShout) {
        refuse!(
            "Há quem jogue a distância, e a folha diz que ninguém precisa gritar; use a conferência automática."
        );
    }
    let (rules, deck) = if settings.cardless {
        if checking == Some(Checking::Automatic) {
            refuse!("Sem conhecer as cartelas, o programa só confere no grito.");
        }
        (Rules::cardless(format, settings.tie_rule), Deck::new(format))
    } else {
        let in_play = event.tables.serials_in_play(row.series)?;
        let deck = event.tables.deck(format, row.series, grid_of(event, row)?, Some(&in_play))?;
        (Rules::new(format, settings.tie_rule, checking.unwrap_or(usual)), deck)
    };
    if globe && word.is_some() {
        refuse!("A palavra só serve quando é o programa que sorteia; com o globo, omita-a.");
    }
    let first = format.range().balls().take(event.hall()?.first_balls.into()).collect();
    let source = if globe {
        Source::Globe
    } else {
        Source::ProgramWithFirst { secret: row.secret, word, first }
    };
    let prizes = row.planned.prizes().to_vec();
    Ok(Round::start_with_jackpot(rules, prizes, jackpot_of(event, row)?, deck, source)?)
}

/// What a round would play for, if it started now.
fn jackpot_of(event: &OpenEvent, row: &RoundRow) -> Result<Option<Jackpot>> {
    let mut jackpot = jackpot_left(event)?;
    for skipped in skipped_by(event, row)? {
        jackpot = skipped.details.jackpot(jackpot.as_ref(), &[]);
    }
    Ok(row.details.jackpot(jackpot.as_ref(), row.planned.prizes()))
}

pub fn next_jackpot(event: &OpenEvent) -> Result<Option<Jackpot>> {
    event.tables.next_round()?.map_or(Ok(None), |round| jackpot_of(event, &round))
}

/// Returns the round's number if this seals it.
fn leave_behind(mut last: OpenRound, again: bool) -> Result<Option<u32>> {
    let (tables, number) = (last.event.tables, last.row.number);
    if again {
        if !last.round.allows(ActionKind::Restart) {
            refuse!("A rodada {number} já teve lances, e não pode recomeçar.");
        }
        tables.save_round(&RoundRow { setup: None, ..last.row })?;
        tables.forget_start(number)?;
    } else if last.round.allows(ActionKind::Seal) {
        return last.seal().map(|()| Some(number));
    } else if !last.round.ledger().is_sealed() {
        refuse!("A rodada {number} está em andamento; jogue-a até o fim, ou encerre-a.");
    }
    Ok(None)
}

/// A round's row, made along with any before it, and moved to the series if one was picked.
/// Its secret is fixed from this moment.
pub(crate) fn round_in_series(
    event: &OpenEvent,
    number: u32,
    series: &SeriesRef,
) -> Result<RoundRow> {
    if !(1..=MOST_ROUNDS).contains(&number) {
        refuse!("Um evento tem rodadas de 1 a {MOST_ROUNDS}.");
    }
    let rounds = event.tables.rounds()?;
    // The number of a round that was removed comes back only for whoever asks for it.
    let is_new = rounds.iter().all(|round| round.number != number);
    let new = (new_round_number(event)?.min(number)..=number).filter(|_| is_new);
    for (position, own) in (rounds.len() as u32 + 1..).zip(new) {
        let series = stock::series(event, if own == number { series } else { &SeriesRef::Usual })?;
        let mut round = RoundRow {
            number: own,
            position,
            details: RoundDetails::default(),
            series: series.number,
            grid: 0,
            secret: secret_of_round(event, own)?,
            planned: PrizePlan::default(),
            setup: None,
        };
        paper::seat(event, &mut round, &series)?;
    }
    let (mut round, picked) = (round_numbered(event, number)?, stock::series(event, series)?);
    if *series != SeriesRef::Usual && round.series != picked.number {
        if round.setup.is_some() {
            refuse!("A rodada {number} já começou com outra série.");
        }
        paper::seat(event, &mut round, &picked)?;
    }
    Ok(round)
}

/// The next round's number, and what it still lacks.
pub fn checklist(event: &OpenEvent) -> Result<(u32, Vec<Missing>)> {
    let (number, missing) = match event.tables.next_round()? {
        Some(round) => (round.number, missing(event, round.series, round.planned.prizes())?),
        None => {
            let series = stock::series(event, &SeriesRef::Usual)?.number;
            (next_round_number(event)?, missing(event, series, &[])?)
        }
    };
    Ok((number, missing))
}

/// The next round's series, and how many of its cards sellers still hold.
pub fn unsettled(event: &OpenEvent) -> Result<(u32, usize)> {
    let usual = stock::series(event, &SeriesRef::Usual)?.number;
    let series = event.tables.next_round()?.map_or(usual, |round| round.series);
    Ok((series, event.tables.count_with_sellers(series)?))
}

pub(crate) fn round_summaries(event: &OpenEvent) -> Result<Vec<RoundSummary>> {
    let rounds = event.tables.rounds()?;
    let started = rounds.iter().rposition(|round| round.setup.is_some()).unwrap_or(0);
    let summary = |(index, round): (usize, &RoundRow)| {
        let stage = match event.tables.ledger(round)? {
            None if index < started => Stage::Skipped,
            None => Stage::Planned,
            Some(ledger) if ledger.is_sealed() => Stage::Sealed,
            Some(ledger) if ledger.is_over() => Stage::Over,
            Some(_) => Stage::InPlay,
        };
        let (series, prizes) =
            (stock::series_numbered(event, round.series)?, prizes_of(event, round)?);
        Ok(RoundSummary {
            number: round.number,
            details: round.details.clone(),
            series,
            stage,
            prizes,
        })
    };
    rounds.iter().enumerate().map(summary).collect()
}

/// The rounds between the last that started and this one.
fn skipped_by(event: &OpenEvent, round: &RoundRow) -> Result<Vec<RoundRow>> {
    let played = event.tables.rounds_behind()?;
    let mut rounds = event.tables.rounds()?;
    rounds.retain(|other| (played + 1..round.position).contains(&other.position));
    Ok(rounds)
}

/// The number after the highest that a round has, whatever was removed below it.
pub fn new_round_number(event: &OpenEvent) -> Result<u32> {
    Ok(event.tables.rounds()?.iter().map(|round| round.number).max().unwrap_or(0) + 1)
}

fn next_round_number(event: &OpenEvent) -> Result<u32> {
    let rounds = event.tables.rounds()?;
    let unplayed = rounds.iter().rev().take_while(|round| round.setup.is_none()).last();
    let any = unplayed.map_or(new_round_number(event)?, |round| round.number);
    Ok(event.tables.next_round()?.map_or(any, |round| round.number))
}

pub(crate) fn secret_of_round(event: &OpenEvent, number: u32) -> Result<Secret> {
    event.secret(&format!("rodada {number}"))
}

/// What the next round would inherit, as things stand.
pub(crate) fn jackpot_left(event: &OpenEvent) -> Result<Option<Jackpot>> {
    Ok(event.tables.current_ledger()?.as_ref().and_then(Ledger::jackpot_left).cloned())
}

fn missing(event: &OpenEvent, series: u32, prizes: &[Prize]) -> Result<Vec<Missing>> {
    let settings = &event.row.settings;
    let unset = [
        settings.range.is_none().then_some(Missing::Range),
        settings.count.is_none().then_some(Missing::Count),
    ];
    let cards = Some(event.tables.count_in_play(series)?).filter(|_| !settings.cardless);
    let rest = Missing::for_prizes(event.row.format, prizes, cards);
    Ok(unset.into_iter().flatten().chain(rest).collect())
}
