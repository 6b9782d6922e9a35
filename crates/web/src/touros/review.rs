//! The review of a finished round.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use app::{
    Player,
    touros::{Opened, Review, still_open},
};
use axum::{Extension, extract::State};
use maud::{Markup, html};
use model::words::{joined, or_blank, thousands};
use quermesse_touros::{Duel, Round, Status};
use tokio::sync::OnceCell;

use super::{clue, result, round_url, score, stranger::somebody_elses};
use crate::{
    Result, Shared, Site,
    chart::{self, Bar},
    form::Named,
    layout::{Area, Page, tiles},
};

const MOST_BARS: usize = 12;
const REMEMBERED: usize = 4096;

/// Those made lately, since a result, its review and both sides of a duel ask for the same one.
#[derive(Default)]
pub(crate) struct Reviews(Mutex<HashMap<String, Arc<OnceCell<Review>>>>);

impl Reviews {
    fn place_of(&self, round: &Round) -> Arc<OnceCell<Review>> {
        if round.turns().len() > Duel::MOST_TURNS {
            return Arc::default();
        }
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if all.len() == REMEMBERED {
            all.clear();
        }
        let guesses = joined(round.turns().iter().map(|turn| turn.guess()), " ");
        Arc::clone(all.entry(format!("{}: {guesses}", or_blank(round.revealed()))).or_default())
    }
}

pub(super) async fn of(site: &Arc<Site>, round: &Round) -> Result<Review> {
    let (place, round) = (site.reviews.place_of(round), round.clone());
    place.get_or_try_init(|| site.think(move || Review::of(&round))).await.cloned()
}

pub(super) async fn show(
    State(site): Shared,
    Named(token): Named,
    Extension(player): Extension<Player>,
) -> Result {
    let round = match site.run_for_player(move |app| app.touros_round(token, player)).await? {
        Opened::Own(round) => round,
        Opened::Others(origin) => return Ok(somebody_elses(origin)),
    };
    let review = of(&site, round.ended.as_ref().ok_or_else(still_open)?).await?;
    Ok(Page::new(Area::Touros, "Revisão da rodada", "revisao").around(html! {
        .hero {
            h1 { "Revisão" }
            p {
                (result::headline(round.status))
                @if round.status != Status::Won { "." }
                " O número era " (tiles(review.secret)) "."
            }
        }
        @if review.guesses.is_empty() {
            p.empty { "Esta rodada não teve palpites. Jogue outra, e volte aqui no fim." }
        } @else {
            @if let Some(lesson) = review.lesson() {
                p #licao.notice.lead { (lesson) }
            }
            (score::card(&review))
            section.card.stack {
                h2 { "Números ainda possíveis" }
                (secrets_left(&review))
            }
            (guess_by_guess(&review))
            p.quiet {
                "As médias contam este palpite e os seguintes, jogando com perfeição dali em "
                "diante."
            }
        }
        .stack.centred {
            (result::next_step(&round)?)
            a href=(round_url(token)) { "Voltar ao resultado" }
        }
    }))
}

pub(super) fn guess_by_guess(review: &Review) -> Markup {
    html! {
        ol.reviewed {
            @for (index, reviewed) in review.guesses.iter().enumerate() {
                li.best[reviewed.is_best()] {
                    .row { (tiles(reviewed.0.turn.guess())) " " (clue(reviewed.0.turn.clue())) }
                    p.quiet { (index + 1) "º palpite: " (reviewed.narrowing()) }
                    p { (reviewed.in_words(index == 0)) }
                }
            }
        }
    }
}

/// On a logarithmic scale, where equal steps are equal cuts.
fn secrets_left(review: &Review) -> Markup {
    let first = review.guesses.iter().take(1).map(|reviewed| reviewed.0.before);
    let counts =
        first.chain(review.guesses.iter().map(|reviewed| reviewed.0.after)).take(MOST_BARS);
    let bar = |(guesses, left): (usize, usize)| Bar {
        label: if guesses == 0 { "início".into() } else { guesses.to_string() },
        value: (left as f64).ln() + 0.4,
        note: thousands(left),
        is_marked: left == 1,
    };
    let bars: Vec<Bar> = counts.enumerate().map(bar).collect();
    let notes = joined(bars.iter().map(|bar| &bar.note), ", ");
    let summary = format!("Possíveis após cada palpite: {notes}.");
    chart::bars(&bars, "depois de cada palpite", &summary)
}
