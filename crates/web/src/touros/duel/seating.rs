//! The screens before a duel begins.

use app::{
    Token,
    touros::{DuelView, LONGEST_NICKNAME},
};
use axum::extract::State;
use maud::{Markup, html};
use quermesse_touros::Code;

use crate::{
    Result, Shared, Site,
    form::{hidden, ticket},
    layout::{Area, Page, choice, hero, name_and_detail, only_in_the_program, problem, tiles},
    touros::{DUELS_URL, duel_url, invitation_link, level_choice, rules},
};

const RULES: &str = "Cada um esconde um número e procura o do outro, um palpite por vez. \
                     Os dois têm as mesmas vezes, e um dia para cada palpite.";
const OPPONENTS: [(&str, &str, &str); 3] = [
    ("", "Alguém", "por link ou QR"),
    ("leve", "Leve", "computador"),
    ("perfeito", "Perfeito", "computador"),
];

pub(super) async fn offer(State(site): Shared) -> Result {
    let opponents = &OPPONENTS[usize::from(!site.has_visitors())..];
    Ok(Page::new(Area::Touros, "Duelo", "novo-duelo").around(html! {
        (hero("Duelo", RULES))
        form #novo-duelo.card.awning.stack method="post" action=(DUELS_URL) data-swap {
            (ticket()?)
            fieldset.choices.opponents {
                legend { "Contra quem?" }
                @for (value, name, kind) in opponents {
                    (choice("contra", value, *value == opponents[0].0, name_and_detail(name, kind)))
                }
            }
            (level_choice())
            (name_field())
            (secret_field(None))
            (problem())
            button.primary.large { "Criar o duelo" }
        }
        @if !site.has_visitors() {
            (only_in_the_program("Duelo com outra pessoa, e comparação com os outros jogadores:"))
        }
    }))
}

fn name_field() -> Markup {
    html! {
        label #quem.field {
            "Seu nome"
            input name="nome" maxlength=(LONGEST_NICKNAME) autocomplete="nickname";
        }
    }
}

fn secret_field(digits: Option<usize>) -> Markup {
    html! {
        label.field {
            "O número que você esconde"
            @if let Some(digits) = digits { ", de " (digits) " dígitos" }
            input name="segredo" inputmode="numeric" autocomplete="off";
            small { "Dígitos diferentes. Em branco, eu sorteio um." }
        }
    }
}

pub(super) fn invited(duel: &DuelView, host: &str) -> Markup {
    let lead = format!("{host} desafia você. {RULES}");
    taking_a_seat(duel, "Duelo", &lead, &name_field(), "Aceitar o duelo", &rules::in_short())
}

pub(super) fn choosing(duel: &DuelView, other: &str) -> Markup {
    let lead = format!("{other} e você, de novo. Agora começa quem jogou por último.");
    taking_a_seat(
        duel,
        "Revanche",
        &lead,
        &html! {},
        "Esconder o número",
        &call_off(duel.token, true),
    )
}

fn call_off(duel: Token, is_a_rematch: bool) -> Markup {
    html! {
        form #cancelar.stack method="post" action=(duel_url(duel)) data-swap {
            (problem())
            button name="acao" value="cancelar" {
                @if is_a_rematch { "Não quero revanche" } @else { "Cancelar o convite" }
            }
        }
    }
}

fn taking_a_seat(
    duel: &DuelView,
    title: &str,
    lead: &str,
    fields: &Markup,
    action: &str,
    after: &Markup,
) -> Markup {
    let url = duel_url(duel.token);
    // A rematch is another duel, and so another screen.
    Page::new(Area::Touros, title, &url).around(html! {
        (hero(title, lead))
        form #entrar.card.awning.stack method="post" action=(url) data-swap {
            (hidden("acao", "entrar"))
            (fields)
            (secret_field(Some(duel.level.digits())))
            (problem())
            button.primary.large { (action) }
        }
        (after)
    })
}

pub(super) fn waiting(site: &Site, duel: Token, own_secret: Code, other: Option<&str>) -> Markup {
    Page::new(Area::Touros, "Duelo", "espera").around(html! {
        .hero { h1 { "Duelo" } }
        section.card.awning.stack {
            @if let Some(other) = other {
                h2 { "Falta " (other) " escolher o número" }
            } @else {
                h2 { "Chame quem vai jogar" }
                (invitation_link(site, &duel_url(duel)))
            }
            p.quiet { "Esta página avança sozinha. O convite vale por um dia." }
        }
        details.card {
            summary { "Ver o número que você escondeu" }
            p.centred.lead { (tiles(own_secret)) }
        }
        (call_off(duel, other.is_some()))
    })
}
