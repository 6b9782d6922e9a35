//! How a round ended, and how that compares.

use maud::{Markup, html};
use quermesse_touros::{Code, Status};

use super::{challenge_url, comparison, review, round_url, turn_list};
use crate::{
    app::touros::{Origin, Review, RoundView},
    web::{
        Result, Site,
        form::{hidden, ticket},
        layout::{Area, Page, problem, tiles},
    },
    words::{count, joined},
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
    Ok(Page::new(Area::Touros, headline, "resultado").around(html! {
        section
            .card
            .awning
            .stack
            .centred
            .outcome
            .won[won]
            data-round=(round.token)
            data-level=(round.level.digits())
        {
            h1 { (headline) }
            @if !won {
                p { "O número era" }
            }
            p #segredo { (tiles(secret)) }
            @if !won {
                p.quiet { "Esta rodada não conta para o recorde." }
            } @else {
                p.lead {
                    "em "
                    strong { (count(round.turns.len(), "tentativa")) }
                }
                @if round.is_ranked {
                    p #recorde data-guesses=(round.turns.len()) {}
                }
            }
            (next_step(round)?)
        }
        @if let Some(review) = review { (review::score(review)) }
        @if let Some(comparison) = &round.comparison { (comparison::show(comparison)) }
        @if !round.turns.is_empty() {
            section.stack {
                h2 { "Seus palpites" }
                (turn_list(&round.turns))
                a.button href={ (round_url(round.token)) "/revisao" } {
                    "Rever a rodada: acertos, deslizes e sorte"
                }
            }
        }
        @if won { (to_share(site, round)) }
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

/// Clues without the guesses, which tell nothing about the secret.
fn to_share(site: &Site, round: &RoundView) -> Markup {
    let digits = round.level.digits();
    let rows = round.turns.iter().map(|turn| {
        let (bulls, cows) = (usize::from(turn.clue().bulls()), usize::from(turn.clue().cows()));
        "● ".repeat(bulls) + &"○ ".repeat(cows) + &"– ".repeat(digits - bulls - cows)
    });
    let path = match round.origin {
        Origin::Chance => "/touros".into(),
        Origin::Challenge(stage) => challenge_url(stage.challenge),
    };
    let link = site.address.url_for_others().map(|url| format!("\n{url}{path}"));
    let text = format!(
        "Touros e vacas, {digits} dígitos: acertei em {}!\n{}{}",
        count(round.turns.len(), "tentativa"),
        joined(rows, "\n"),
        link.unwrap_or_default(),
    );
    html! {
        section.stack {
            h2 { "Conte para alguém" }
            textarea
                #resumo
                readonly
                rows=(text.lines().count().min(10) + 2)
                aria-label="Resultado, sem o número secreto"
            { (text) }
            button type="button" data-share="resumo" { "Compartilhar o resultado" }
        }
    }
}
