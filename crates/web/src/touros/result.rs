//! How a round ended, and how that compares.

use app::touros::{Origin, Outcome, Review, RoundView};
use maud::{Markup, html};
use model::words::count;
use quermesse_touros::{Code, Score, Status};

use super::{
    DAILY_URL, PROGRESS_URL, challenge_url, comparison, progress, round_url, score, share_button,
    turn_list, url_of,
};
use crate::{
    Result, Site,
    form::{hidden, ticket},
    layout::{Area, Page, problem, tiles},
};

pub(super) fn headline(status: Status) -> &'static str {
    match status {
        Status::Won => "Você acertou!",
        Status::OutOfTime => "O tempo acabou",
        _ => "Você desistiu",
    }
}

pub(super) fn page(
    site: &Site,
    round: &RoundView,
    secret: Code,
    review: Option<&Review>,
) -> Result {
    let won = round.status == Status::Won;
    let headline = headline(round.status);
    let score = review.and_then(|review| review.score);
    let outcome =
        round.outcome.map(|outcome| Outcome { score: score.map(Score::points), ..outcome });
    Ok(Page::new(Area::Touros, headline, "resultado").around(html! {
        section.card.awning.stack.centred.outcome.won[won]
            data-round=(round.token)
            data-level=(round.level.digits())
            data-outcome=[outcome]
        {
            h1 { (headline) }
            @if won {
                p #segredo { (tiles(secret)) }
                p.lead { "em " strong { (count(round.turns.len(), "tentativa")) } }
                @if round.is_ranked { p #recorde data-guesses=(round.turns.len()) {} }
            } @else {
                p { "O número era" }
                p #segredo { (tiles(secret)) }
                @if round.is_ranked { p.quiet { "Esta rodada não conta para o recorde." } }
            }
            @if outcome.is_some_and(|outcome| outcome.day.is_some()) {
                (progress::streak(round.level, None))
            }
            @if won { (to_share(site, round, score)) }
            (next_step(round)?)
        }
        @if let Some(review) = review { (score::card(review)) }
        @if let Some(comparison) = &round.comparison {
            (comparison::show(comparison, round.origin))
        }
        @if !round.turns.is_empty() {
            section.stack {
                h2 { "Seus palpites" }
                (turn_list(&round.turns))
                a.button href={ (round_url(round.token)) "/revisao" } {
                    "Rever a rodada: acertos, deslizes e sorte"
                }
            }
        }
    }))
}

pub(super) fn next_step(round: &RoundView) -> Result {
    Ok(html! {
        @if let Origin::Challenge(stage) = round.origin {
            form.stack method="post" action=(challenge_url(stage.challenge)) data-swap {
                (problem())
                button.primary.large {
                    @if stage.number < stage.of { "Próximo segredo" } @else { "Ver o placar" }
                }
                @if stage.number < stage.of {
                    a href=(challenge_url(stage.challenge)) { "Ver o placar até aqui" }
                }
            }
        } @else if let Origin::Day(_) = round.origin {
            a.button.primary.large href=(PROGRESS_URL) { "Meu progresso" }
            a href=(DAILY_URL) { "Outro nível, ou outro dia" }
        } @else {
            form.stack method="post" action="/touros" data-swap {
                (ticket()?)
                (hidden("digitos", round.level.digits()))
                @if let Some(timer) = round.timer { (hidden("tempo", timer.as_secs())) }
                (problem())
                button.primary.large { "Jogar de novo" }
                a href="/touros" { "Mudar o nível ou o cronômetro" }
            }
        }
    })
}

fn to_share(site: &Site, round: &RoundView, score: Option<Score>) -> Markup {
    let link = site.link_for_others(&url_of(round.origin)).map(|link| format!("\n{link}"));
    share_button(&(round.to_share(score) + &link.unwrap_or_default()))
}
