//! Putting a scene on the big screen.

use jiff::Timestamp;
use model::{Cue, SceneKind};
use quermesse_bingo::Name;

use super::interlude::interlude;
use crate::{
    Result,
    bingo::{Execution, OpenEvent, event},
    refuse,
};

const LONGEST_COUNTDOWN: u16 = 600;

#[derive(Debug, Clone)]
pub struct SceneOrder {
    pub scene: SceneKind,
    pub message: Option<Name>,
    /// The minutes to count down. An interval takes the programme's by default.
    pub minutes: Option<u16>,
}

pub(crate) fn put_on(run: &Execution, event: &OpenEvent, order: SceneOrder) -> Result<()> {
    let SceneOrder { scene, message, minutes } = order;
    match (scene, &message, minutes) {
        (SceneKind::Message, None, _) => refuse!("Falta o texto do recado."),
        (_, Some(_), _) if !scene.takes_words() => {
            refuse!("Só a abertura, o intervalo e o recado levam texto.")
        }
        (.., Some(_)) if !scene.takes_words() => {
            refuse!("Só a abertura, o intervalo e o recado contam minutos.")
        }
        (.., Some(minutes)) if !(1..=LONGEST_COUNTDOWN).contains(&minutes) => {
            refuse!("A contagem é de 1 a {LONGEST_COUNTDOWN} minutos.")
        }
        _ => {}
    }
    let is_between_rounds =
        !event::overview(event)?.current_round().is_some_and(|round| round.is_in_play());
    let planned = event.tables.next_round()?.map(|round| round.details.pause);
    let planned =
        planned.filter(|&pause| pause > 0 && is_between_rounds && scene == SceneKind::Interval);
    let now = Timestamp::now().as_second();
    // A countdown runs on behind other scenes, until the game is back or new minutes are given.
    let running = event.tables.cue()?.and_then(|cue| cue.until);
    let running = running.filter(|&until| until > now && scene != SceneKind::Game);
    let minutes = minutes.or(planned.filter(|_| running.is_none()));
    let until = minutes.map(|minutes| now + 60 * i64::from(minutes)).or(running);
    event.tables.save_cue(&Cue { scene, message, until })?;
    match scene {
        SceneKind::NextPrize if interlude(&event.for_the_hall())?.is_none() => {
            refuse!("Não há mais prêmio por sair.")
        }
        SceneKind::Winners if interlude(&event.for_the_hall())?.is_none() => {
            refuse!("Ainda ninguém ganhou.")
        }
        SceneKind::Game => run.say("O telão mostra o painel do jogo."),
        _ => run.say(format!(
            "No telão: {}{}. A próxima bola traz o jogo de volta.",
            scene.label().to_lowercase(),
            minutes.map_or(String::new(), |minutes| format!(", contando {minutes} min"))
        )),
    }
    Ok(())
}

/// Whether the organiser has put something in the game's place since the last ball.
pub fn is_away_from_the_game(event: &OpenEvent) -> Result<bool> {
    Ok(event.tables.cue()?.is_some_and(|cue| cue.scene != SceneKind::Game))
}
