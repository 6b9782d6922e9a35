//! A ready event for a newcomer.

use model::Picture;
use paper::carried;
use quermesse_bingo::{FormatKind, Prize};

use super::{
    NewEvent, SettingsChange,
    lifecycle::{create, free_name},
};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent, SeriesRef,
        happening::SetUp,
        round::{self, Stage, StartOptions, plan, prizes},
        show::sponsors,
        stock::{self, cards},
    },
    refuse,
};

const TITLE: &str = "Bingo de demonstração";

const PLAYERS: &str = "Ana Clara, Benedito, Cida, Damião, Eunice, Firmino, Graça, Heitor, \
                       Iracema, Joaquim, Luzia, Tião";

/// The pictures are already in the form that an event keeps.
const SQUARE: (u32, u32) = (600, 600);

type Jpeg = fn() -> Option<&'static [u8]>;

const LOGO: Jpeg = || carried!("logo.jpg");
const PRIZES: [(u32, &str, &str, Jpeg); 4] = [
    (1, "Bolo de milho", "quina", || carried!("bolo.jpg")),
    (1, "Bicicleta", "cheia", || carried!("bicicleta.jpg")),
    (2, "Pote de paçoca", "cantos", || carried!("pacoca.jpg")),
    (2, "Cesta junina", "cheia", || carried!("cesta.jpg")),
];
const SPONSORS: [(&str, (u32, u32), Jpeg); 2] = [
    ("Padaria Aurora", (900, 360), || carried!("padaria.jpg")),
    ("Oficina Pedal", SQUARE, || carried!("oficina.jpg")),
];

/// An event with invented players, named `demo` if that is free, waiting for its first ball.
pub(crate) fn open(run: &Execution, reuse: bool) -> Result<()> {
    for event in OpenEvent::all(run.app, run.tables)? {
        if reuse && event.row.settings.title.as_str() == TITLE && has_more_to_play(&event)? {
            run.tell(SetUp::DemoOpened { name: event.row.name, is_new: false });
            return Ok(());
        }
    }
    let settings = SettingsChange {
        title: Some(TITLE.parse()?),
        kind: Some(FormatKind::SeventyFive),
        logo: Some(picture(SQUARE, LOGO)?),
        ..SettingsChange::default()
    };
    let (name, series) = (free_name(run.tables, &"demo".parse()?)?, &SeriesRef::Usual);
    let notes = Default::default();
    let quiet = &run.quietly(&notes);
    let event = &create(quiet, NewEvent::new(Some(name.clone()), settings)?)?;
    let player = |name: &str| Ok(event.tables.insert_participant(name.parse()?, None)?.number);
    let players: Vec<u32> = PLAYERS.split(',').map(player).collect::<Result<_>>()?;
    cards::make_for(event, &mut stock::series(event, series)?, &players, None, run.progress)?;
    for (round, prize, pattern, photo) in PRIZES {
        let prize = Prize::new(prize.parse()?, pattern.parse()?, 1)?;
        prizes::add(quiet, event, series, prize, picture(SQUARE, photo)?, Some(round))?;
    }
    for (name, size, logo) in SPONSORS {
        sponsors::add(quiet, event, name.parse()?, picture(size, logo)?)?;
    }
    run.tell(SetUp::DemoOpened { name, is_new: true });
    plan::start(quiet, event, series, StartOptions::default())
}

fn has_more_to_play(event: &OpenEvent) -> Result<bool> {
    let rounds = round::round_summaries(event)?;
    Ok(rounds.iter().any(|round| matches!(round.stage, Stage::Planned | Stage::InPlay)))
}

fn picture((width, height): (u32, u32), jpeg: Jpeg) -> Result<Option<Picture>> {
    let Some(jpeg) = jpeg() else { refuse!("As fotos da demonstração ainda não chegaram.") };
    Ok((!jpeg.is_empty()).then(|| Picture::new(width, height, jpeg.into())))
}
