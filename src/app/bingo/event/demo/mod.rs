//! A ready event for a newcomer.

use quermesse_bingo::{FormatKind, Prize};

use super::lifecycle::{create, free_name};
use crate::app::{
    Result,
    bingo::{
        NewEvent, OpenEvent, SeriesRef, SetUp, SettingsChange, Stage, StartOptions,
        execution::Execution,
        round::{plan, prizes},
        stock::cards,
    },
};

const TITLE: &str = "Bingo de demonstração";

const PLAYERS: &str = "Ana Clara, Benedito, Cida, Damião, Eunice, Firmino, Graça, Heitor, \
                       Iracema, Joaquim, Luzia, Tião";

const PRIZES: [(u32, &str, &str); 4] = [
    (1, "Bolo de milho", "quina"),
    (1, "Bicicleta", "cheia"),
    (2, "Pote de paçoca", "cantos"),
    (2, "Cesta junina", "cheia"),
];

/// An event with invented players, named `demo` if that is free, waiting for its first ball.
pub(in crate::app::bingo) fn open(run: &Execution, reuse: bool) -> Result<()> {
    for row in run.tables.events()?.into_iter().filter(|_| reuse) {
        let event = OpenEvent::new(run.app, run.tables, row);
        if event.row.settings.title.as_str() == TITLE && has_more_to_play(&event)? {
            run.tell(SetUp::DemoOpened(event.row.name, false));
            return Ok(());
        }
    }
    let settings = SettingsChange {
        title: Some(TITLE.parse()?),
        kind: Some(FormatKind::SeventyFive),
        ..SettingsChange::default()
    };
    let (name, series) = (free_name(run.tables, &"demo".parse()?)?, &SeriesRef::Usual);
    // Its steps are no news.
    let quiet = &Execution { notes: &Default::default(), ..*run };
    let event = &create(quiet, NewEvent::new(Some(name.clone()), settings)?)?;
    let player = |name: &str| Ok(event.tables.insert_participant(name.parse()?, None)?.number);
    let players: Vec<u32> = PLAYERS.split(',').map(player).collect::<Result<_>>()?;
    cards::make_for(event, &mut event.series(series)?, &players, None)?;
    for (round, prize, pattern) in PRIZES {
        let prize = Prize::new(prize.parse()?, pattern.parse()?, 1)?;
        prizes::add(quiet, event, series, (prize, None), Some(round))?;
    }
    run.tell(SetUp::DemoOpened(name, true));
    plan::start(quiet, event, series, StartOptions::default())
}

fn has_more_to_play(event: &OpenEvent) -> Result<bool> {
    let rounds = event.round_summaries()?;
    Ok(rounds.iter().any(|round| matches!(round.stage, Stage::Planned | Stage::InPlay)))
}
