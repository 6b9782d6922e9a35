//! The controls of the automatic draw.

use std::time::Duration;

use app::bingo::views::Situation;
use maud::{Markup, html};
use quermesse_bingo::ActionKind;

use super::round_form::round_form;
use crate::{
    Failure, Result,
    bingo::{
        console::{
            forms::{About, Field, Filling, Form, Intent, Sent},
            visit::Visit,
            widgets,
        },
        pace::{Pause, Request, State},
    },
};

pub(super) const FORMS: &[Form] = &[PACE];

const PACE: Form = Form::new("sozinho", pace).with(&[INTERVAL, BUTTON]);

const INTERVAL: Field = Field::new("intervalo", "a cada");
/// With none, only the interval has changed.
const BUTTON: Field = Field::unlabelled("ritmo");
const SECONDS: [u64; 5] = [3, 5, 8, 12, 20];
const USUAL_SECONDS: u64 = 8;

fn pace(sent: &Sent) -> Result<Intent> {
    let seconds = Some(INTERVAL.written(sent)?).filter(|seconds| SECONDS.contains(seconds));
    let interval = Duration::from_secs(seconds.ok_or_else(Failure::malformed)?);
    Ok(Intent::Pace(match BUTTON.text(sent)? {
        "ligar" => Request::Start(interval),
        "pausar" => Request::Pause,
        "" => Request::ChangeTo(interval),
        _ => return Err(Failure::malformed()),
    }))
}

/// Two buttons, so that a click meant to pause never starts what has just paused by itself.
pub(super) fn controls(visit: &Visit, now: &Situation) -> Markup {
    let is_running = visit.pace.is_running();
    let options = SECONDS.map(|seconds| (seconds, format!("{seconds} segundos")));
    let content = |fields: &Filling| {
        html! {
            button #ligar name=(BUTTON) value="ligar" data-mirror disabled[is_running] {
                "Sortear sozinho"
            }
            #intervalo data-pane { (fields.select(INTERVAL, seconds(visit), options)) }
            button #pausa.primary name=(BUTTON) value="pausar" data-mirror disabled[!is_running] {
                "Pausar"
            }
        }
    };
    html! {
        @if !now.setup.is_globe() { (round_form(visit, now, (&PACE, ActionKind::Draw), content)) }
    }
}

/// Buttons alone, for a screen that is redrawn whole.
pub(super) fn buttons(visit: &Visit, now: &Situation) -> Result {
    let kept = visit.event.hall()?.seconds_a_ball.map(u64::from);
    let kept = kept.filter(|kept| visit.overview.kind.caller_plays() && SECONDS.contains(kept));
    let seconds = kept.unwrap_or_else(|| seconds(visit));
    let (faster, slower) =
        (SECONDS.iter().rfind(|&&own| own < seconds), SECONDS.iter().find(|&&own| own > seconds));
    let form = |key: &str, seconds: u64, button: Markup| {
        let about = About { key: Some(key.into()), ..visit.about(now.stamp) };
        visit.forms.draw(&PACE, about, |_| html! { (INTERVAL.hidden(seconds)) (button) })
    };
    let switch =
        |key, words| form(key, seconds, html! { button name=(BUTTON) value=(key) { (words) } });
    let step = |key, to: Option<&u64>, words| {
        form(key, *to.unwrap_or(&seconds), html! { button disabled[to.is_none()] { (words) } })
    };
    Ok(html! {
        @if visit.pace.is_running() {
            (switch("pausar", "Pausar"))
            (step("devagar", slower, "Mais devagar"))
            (step("depressa", faster, "Mais depressa"))
        } @else {
            (switch("ligar", "Sortear sozinho"))
        }
    })
}

fn seconds(visit: &Visit) -> u64 {
    visit.pace.interval.map_or(USUAL_SECONDS, |interval| interval.as_secs())
}

pub(super) fn status(visit: &Visit) -> Markup {
    let space_bar = html! { span.with-a-keyboard { "A barra de espaço também sorteia." } };
    html! {
        p #ritmo.quiet.centred {
            @match &visit.pace.state {
                State::Running => strong {
                    "Sorteando sozinho, a cada " (seconds(visit)) " segundos. Esc pausa."
                },
                State::Paused(Pause::Call) => strong { "Pausei: um celular chamou bingo." },
                State::Paused(Pause::RoundChanged) => strong {
                    "Pausei: mexeram na rodada em outra página."
                },
                State::Paused(Pause::Refused(reason)) => strong { "Pausei. " (reason) },
                State::Paused(Pause::Result) => {
                    "Pausei para o anúncio. " (space_bar)
                }
                State::Paused(Pause::Organiser) => { "Em pausa. " (space_bar) }
                State::Off => span.with-a-keyboard { "ou a barra de espaço" },
            }
        }
    }
}

/// What the timer's last ball brought, while nothing else has happened.
pub(crate) fn news(visit: &Visit) -> Markup {
    match (&visit.pace.last, &visit.now) {
        (Some((stamp, all)), Some(now)) if *stamp == now.stamp => widgets::happenings(all),
        _ => html! {},
    }
}
