//! Arranging the evening: the rounds' names, order, intervals and jackpots, and its pace.

use model::RoundDetails;
use quermesse_bingo::Name;

use super::{grid_of, new_round_number, paper, round_in_series};
use crate::{
    Error, Result,
    bingo::{Execution, OpenEvent, SeriesRef, stock},
    refuse,
    store::bingo::{Hall, RoundRow},
};

const LONGEST_PAUSE: u16 = 240;
const MOST_SECONDS_A_BALL: u16 = 300;

/// What to change; `None` keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct RoundChange {
    pub name: Option<Option<Name>>,
    /// Its place in the programme, from 1.
    pub position: Option<u32>,
    pub pause: Option<u16>,
    pub jackpot: Option<Option<Name>>,
    pub jackpot_balls: Option<Option<u16>>,
}

/// What the forecast assumes. `None` keeps what is there, and an inner `None` is the usual.
#[derive(Debug, Clone, Copy, Default)]
pub struct PaceChange {
    pub seconds_a_ball: Option<Option<u16>>,
    pub expected_cards: Option<Option<u32>>,
}

/// Adds a round with the next number, wherever it goes, so that no printed grid changes its prize.
pub(crate) fn add_round(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    change: RoundChange,
) -> Result<()> {
    let rounds = event.tables.rounds()?;
    let round = save(event, round_in_series(event, new_round_number(event)?, series)?, change)?;
    run.say(format!(
        "Rodada {} criada, como a {}ª do programa; falta cadastrar os prêmios dela.",
        round.number, round.position
    ));
    let (grid, grids) =
        (grid_of(event, &round)?, stock::series_numbered(event, round.series)?.grids);
    for other in rounds.iter().filter(|other| grids > 1 && other.series == round.series) {
        if grid_of(event, other)? == grid {
            run.warn(format!(
                "A rodada {} joga a {}ª grade, a mesma da rodada {}; \
                 para cartelas à parte, use outra série.",
                round.number,
                grid + 1,
                other.number
            ));
            break;
        }
    }
    Ok(())
}

pub(crate) fn edit_round(
    run: &Execution,
    event: &OpenEvent,
    number: u32,
    change: RoundChange,
) -> Result<()> {
    let old = round_numbered(event, number)?;
    let (position, new) = (old.position, save(event, old, change)?);
    run.say(match new.position {
same if same == position => format!("Rodada {number} alterada."),
moved => format!("A rodada {number} passa a ser a {moved}ª do programa. O número e a grade dela não mudam."),
});
    Ok(())
}

pub(crate) fn remove_round(run: &Execution, event: &OpenEvent, number: u32) -> Result<()> {
    let round = round_numbered(event, number)?;
    if round.setup.is_some() {
        refuse!("A rodada {number} já começou, e fica no relatório e na ata.");
    } else if !round.planned.prizes().is_empty() {
        refuse!("A rodada {number} tem prêmios; remova-os, ou passe-os para outra rodada.");
    } else if round.details.jackpot_balls.is_some()
        && round.position > event.tables.rounds_behind()?
    {
        refuse!("A rodada {number} tem um acumulado; tire-o antes.");
    }
    event.tables.delete_round(&round)?;
    run.say(format!("Rodada {number} removida. O número e a grade das outras não mudam."));
    paper::line_up(event, round.series)
}

/// `unit` is what a ball is called.
pub(crate) fn require_a_pace(seconds: Option<u16>, unit: &str) -> Result<()> {
    if seconds.is_some_and(|seconds| !(1..=MOST_SECONDS_A_BALL).contains(&seconds)) {
        refuse!("O ritmo é de 1 a {MOST_SECONDS_A_BALL} segundos por {unit}.");
    }
    Ok(())
}

pub(crate) fn set_pace(run: &Execution, event: &OpenEvent, change: PaceChange) -> Result<()> {
    let old = event.hall()?;
    let seconds_a_ball = change.seconds_a_ball.unwrap_or(old.seconds_a_ball);
    let expected_cards = change.expected_cards.unwrap_or(old.expected_cards);
    require_a_pace(seconds_a_ball, "bola")?;
    if expected_cards.is_some_and(|cards| !(1..=100_000).contains(&cards)) {
        refuse!("A previsão aceita de 1 a 100.000 cartelas esperadas.");
    }
    run.say("Previsão ajustada.");
    Ok(event.tables.save_hall(&Hall { seconds_a_ball, expected_cards, ..old })?)
}

fn save(event: &OpenEvent, old: RoundRow, change: RoundChange) -> Result<RoundRow> {
    // Taking a jackpot away takes its ball too, unless another is given.
    let kept_balls = old.details.jackpot_balls.filter(|_| change.jackpot != Some(None));
    let details = RoundDetails {
        name: change.name.unwrap_or(old.details.name.clone()),
        pause: change.pause.unwrap_or(old.details.pause),
        jackpot: change.jackpot.unwrap_or(old.details.jackpot.clone()),
        jackpot_balls: change.jackpot_balls.unwrap_or(kept_balls),
    };
    let position = change.position.unwrap_or(old.position);
    let played = event.tables.rounds_behind()?;
    let only_the_name = RoundDetails { name: details.name.clone(), ..old.details.clone() };
    if old.position <= played && (position != old.position || details != only_the_name) {
        refuse!("A vez da rodada {} já chegou; dela, só o nome ainda muda.", old.number);
    }
    require_sensible(event, &details)?;
    if position != old.position {
        make_room(event, &old, position, played)?;
    }
    let new = RoundRow { details, position, ..old };
    event.tables.save_round(&new)?;
    Ok(new)
}

fn require_sensible(event: &OpenEvent, details: &RoundDetails) -> Result<()> {
    let balls = event.format().map_or(1000, |format| format.range().size());
    match details.jackpot_balls.map(usize::from) {
        _ if details.pause > LONGEST_PAUSE => {
            refuse!("Um intervalo tem até {LONGEST_PAUSE} minutos.")
        }
        None if details.jackpot.is_some() => refuse!(
            "Falta dizer até que bola o acumulado vale; o programa mostra a chance de cada uma."
        ),
        Some(limit) if !(1..=balls).contains(&limit) => {
            refuse!("O acumulado vale até uma bola de 1 a {balls}.")
        }
        _ => Ok(()),
    }
}

/// Shifts the other rounds, which leaves `position` free.
fn make_room(event: &OpenEvent, moved: &RoundRow, position: u32, played: u32) -> Result<()> {
    let mut rounds = event.tables.rounds()?;
    let (first, last) = (played + 1, rounds.len() as u32);
    if !(first..=last).contains(&position) {
        refuse!("A rodada só pode ir para uma posição de {first} a {last}.");
    }
    rounds.retain(|round| round.number != moved.number);
    for (place, round) in (1..).filter(|&place| place != position).zip(rounds) {
        event.tables.save_round(&RoundRow { position: place, ..round })?;
    }
    Ok(())
}

pub(super) fn round_numbered(event: &OpenEvent, number: u32) -> Result<RoundRow> {
    let found = event.tables.rounds()?.into_iter().find(|round| round.number == number);
    found.ok_or_else(|| {
        Error::NotFound(format!("Não existe a rodada {number}; confira o programa."))
    })
}
