//! A player's progress. The browser keeps the outcomes; this draws them and stores nothing.

use app::touros::{Outcome, Progress};
use axum::{extract::Request, http::Method};
use jiff::Timestamp;
use maud::{Markup, html};
use model::{
    Day,
    words::{count, joined},
};
use quermesse_touros::Level;
use serde::Deserialize;

use super::{DAILY_URL, LEVELS};
use crate::{
    Result,
    chart::{self, Bar, Line},
    form::Filled,
    layout::{Area, Page, hero},
};

/// Room for all that `touros-progress.js` keeps.
const LARGEST_FORM: usize = 64 * 1024;
const SCORES_DRAWN: usize = 60;

#[derive(Deserialize)]
struct Kept {
    #[serde(default)]
    rodadas: String,
}

/// The page comes with no progress, and its script then posts the outcomes.
pub(super) async fn show(request: Request) -> Result {
    let is_posted = request.method() == Method::POST;
    let Filled(Kept { rodadas }) = Filled::within(LARGEST_FORM, request).await?;
    let outcomes: Vec<Outcome> = rodadas.split(' ').filter_map(|text| text.parse().ok()).collect();
    let today = Day::at(Timestamp::now());
    Ok(Page::new(Area::Touros, "Meu progresso", "progresso").around(html! {
        (hero("Meu progresso", "Guardado só neste navegador."))
        @for level in LEVELS {
            section.card.stack id={ "nivel-" (level.digits()) } data-pane {
                h2 { (level.digits()) " dígitos" }
                @if is_posted {
                    (of_level(level, &Progress::of(&outcomes, level, today)))
                } @else {
                    (streak(level, None))
                    p.quiet { "Buscando as suas rodadas…" }
                }
            }
        }
        nav.links aria-label="Mais" {
            a.button href="/touros" { "Jogar uma rodada" }
            a.button.primary href=(DAILY_URL) { "Número do dia" }
        }
    }))
}

/// Other pages draw it empty, and their script fills it from this page.
pub(super) fn streak(level: Level, progress: Option<&Progress>) -> Markup {
    html! {
        p.streak id={ "sequencia-" (level.digits()) } data-pane {
            @if let Some(words) = progress.and_then(Progress::streak_in_words) { (words) }
        }
    }
}

fn of_level(level: Level, progress: &Progress) -> Markup {
    let wins: usize = progress.spread.iter().sum();
    html! {
        (streak(level, Some(progress)))
        @if wins == 0 {
            p.empty { "Ganhe uma rodada neste nível, e ela aparece aqui." }
        } @else {
            h3 { (count(wins, "vitória")) }
            (spread(&progress.spread))
            (scores(&progress.scores))
        }
    }
}

fn spread(wins: &[usize]) -> Markup {
    let bar = |(guesses, &times): (usize, &usize)| Bar {
        label: format!("{guesses}{}", if guesses == wins.len() { "+" } else { "" }),
        value: times as f64,
        note: if times > 0 { times.to_string() } else { String::new() },
        is_marked: false,
    };
    let bars: Vec<Bar> = (1..).zip(wins).map(bar).collect();
    let told = bars.iter().filter(|bar| bar.value > 0.0);
    let summary = joined(told.map(|bar| format!("{} em {}", bar.note, bar.label)), ", ");
    chart::bars(&bars, "tentativas", &format!("Vitórias por tentativas: {summary}."))
}

fn scores(all: &[u8]) -> Markup {
    let latest = &all[all.len().saturating_sub(SCORES_DRAWN)..];
    let line = Line { class: "own", values: latest.iter().copied().map(i64::from).collect() };
    let summary = format!("Suas notas: {}.", joined(latest, ", "));
    html! {
        @if let Some(last) = latest.last() { h3 { "Última nota: " (last) } }
        @if latest.len() > 1 {
            @let wins = count(latest.len(), "vitória");
            (chart::lines(&[line], [80, 100], |score| score.to_string(), &wins, &summary))
        }
    }
}
