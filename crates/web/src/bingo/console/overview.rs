//! An event's first tab: the next step, and where the screens are.

use app::bingo::{Kind, book, round, stock};
use maud::{Markup, html};
use model::{
    CardSource, Money,
    words::{count, list, thousands},
};
use quermesse_bingo::Missing;

use super::{
    bar, downloads, keeping, lesson, network,
    place::Tab,
    second_copy,
    visit::Visit,
    widgets::{big_screen_link, drawer},
};
use crate::Result;

struct Step {
    title: &'static str,
    state: String,
    tab: Tab,
    is_done: bool,
}

/// What comes before the first round.
fn steps(visit: &Visit, missing: &[Missing]) -> Result<Vec<Step>> {
    let event = &visit.overview;
    let step = |title, state, tab, is_done| Step { title, state, tab, is_done };
    let counted = |title, amount, noun, tab| step(title, count(amount, noun), tab, amount > 0);
    let enough =
        event.in_play() > 0 && !missing.iter().any(|item| matches!(item, Missing::Cards(..)));
    // A loose end keeps it from being done, however many cards play.
    let playing = |title, tab, loose_end: Option<String>| {
        let in_play = format!("{} em jogo", count(event.in_play(), "cartela"));
        match loose_end {
            Some(end) => step(title, format!("{in_play}; {end}"), tab, false),
            None => step(title, in_play, tab, enough),
        }
    };
    let mut steps = vec![
        step(
            "Formato das cartelas",
            event.format_in_words(),
            Tab::Settings,
            event.format.is_some(),
        ),
        counted("Cadastrar os prêmios", event.prizes(), "prêmio", Tab::Prizes),
    ];
    // An event that a command made has no source, and only its cards tell.
    match event.card_source.or(bar::sells(visit).then_some(CardSource::Printed)) {
        _ if event.settings.cardless => return Ok(steps),
        Some(CardSource::Printed) => {
            // Nothing tells whether they were printed.
            let (title, noun) = ("Gerar e imprimir as cartelas", "cartela gerada|cartelas geradas");
            steps.push(counted(title, event.cards(), noun, bar::cards_tab(event)));
        }
        Some(CardSource::Spreadsheet) => {
            steps.push(counted("Importar a planilha", event.cards(), "cartela", Tab::Cards));
        }
        Some(CardSource::Phones) if !visit.site.has_visitors() => {
            steps.push(playing("Dar as cartelas, por link ou em papel", Tab::Host, None));
        }
        Some(CardSource::Phones) => {
            steps.push(playing("Cada um pega a sua cartela no celular", Tab::Cards, None));
        }
        Some(CardSource::Typed | CardSource::PrintShop) | None => {
            let title = "Cadastrar os participantes";
            let people = counted(title, event.participants, "participante", Tab::People);
            steps.push(Step { is_done: people.is_done || enough, ..people });
            let without_cards = stock::without_cards(visit.event)?;
            steps.push(playing("Registrar as cartelas", Tab::Cards, without_cards));
        }
    }
    if bar::sells(visit) {
        steps.push(match event.keeps_a_book {
            true => playing("Vender, e acertar com os vendedores", Tab::Sales, unsettled(visit)?),
            false => playing("Anotar as vendas", Tab::Sales, None),
        });
    }
    Ok(steps)
}

/// What the sellers still have: cards, or else money.
fn unsettled(visit: &Visit) -> Result<Option<String>> {
    if let cards @ 1.. = visit.overview.with_sellers() {
        return Ok(Some(format!("{} com vendedores, sem acerto", thousands(cards))));
    }
    let sellers = book::accounts(visit.event)?.sellers;
    let debtors = sellers.iter().filter(|seller| seller.unpaid() > Money::ZERO).count();
    Ok((debtors > 0).then(|| count(debtors, "vendedor ainda deve|vendedores ainda devem")))
}

fn night(visit: &Visit) -> Result {
    let (number, missing) = round::checklist(visit.event)?;
    let (steps, last) = (steps(visit, &missing)?, visit.overview.current_round());
    let can_play = missing.is_empty();
    // Once the night has begun, the next round comes before any loose end.
    let onward = match last {
        Some(round) if round.is_in_play() => {
            Some((Tab::Play, format!("Continuar a rodada {}", round.number)))
        }
        Some(_) if missing.contains(&Missing::Prize) => {
            Some((Tab::Report, "Encerrar: ver o relatório".into()))
        }
        _ => can_play.then(|| (Tab::Play, format!("Jogar a rodada {number}"))),
    };
    let pending = steps.iter().position(|step| !step.is_done);
    let next = pending.filter(|_| last.is_none() || onward.is_none());
    Ok(html! {
        section #passos.card.awning.stack data-pane="live" {
            h2 { "Passo a passo" }
            ol.steps {
                @for (index, step) in steps.iter().enumerate() {
                    @let is_next = next == Some(index);
                    li.done[step.is_done] aria-current=[is_next.then_some("step")] {
                        @let progress = if step.is_done { "Pronto" } else { "Por fazer" };
                        a.button[is_next].primary[is_next] href=(visit.link(step.tab)) {
                            (step.title)
                        }
                        " " small { (progress) " · " (step.state) }
                    }
                }
            }
            @if let Some((tab, words)) = onward {
                a.button.primary[next.is_none()].large[next.is_none()] href=(visit.link(tab)) {
                    (words)
                }
            } @else if next.is_none() {
                p.notice { "Para a rodada " (number) ", falta " (list(&missing)) "." }
            }
        }
    })
}

fn family(visit: &Visit) -> Markup {
    html! {
        section #passos.card.awning.stack data-pane="live" {
            h2 { "O jogo" }
            p { (count(visit.overview.in_play(), "cartela")) " em jogo." }
            a.button.primary.large href=(visit.link(Tab::Host)) { "Voltar à tela do jogo" }
        }
    }
}

pub(super) fn show(visit: &Visit) -> Result {
    let kind = visit.overview.kind;
    let first = match kind {
        Kind::Night => night(visit)?,
        Kind::Family | Kind::Group => family(visit),
        Kind::Lesson { .. } => lesson::desk::show(visit)?,
    };
    Ok(html! {
        .columns {
            (first)
            .stack {
                @if !kind.is_casual() {
                    @if visit.overview.cards() > 0 { .card { (visit.search_cards()) } }
                    (big_screen(visit))
                }
                (network::show(&visit.forms, &visit.reach))
                section.card.stack {
                    (backup(visit))
                    @if !kind.is_casual() { (second_copy::show(visit)?) }
                }
                (keeping::show(visit.site))
            }
        }
    })
}

pub(super) fn backup(visit: &Visit) -> Markup {
    html! {
        (downloads::link(visit, "backup.sqlite", None, "Backup do evento"))
        p.quiet { "Ele traz nomes e telefones: não o divulgue." }
    }
}

fn big_screen(visit: &Visit) -> Markup {
    html! {
        section.card.stack {
            h2 { "Telão" }
            (big_screen_link(&visit.overview.name, "button"))
            div {
                @if visit.site.has_visitors() {
                    (drawer("Faixa para transmissão ao vivo", false, strip(visit)))
                } @else if visit.overview.settings.is_remote {
                    p.quiet { "Na transmissão, mostre a janela do telão, que tem o painel inteiro." }
                }
            }
        }
    }
}

fn strip(visit: &Visit) -> Markup {
    html! {
        p {
            "No OBS, adicione uma fonte “Navegador” de 1920 por 1080 com o endereço desta página, "
            "que tem fundo transparente:"
        }
        a href={ "/bingo/" (visit.overview.name) "/faixa" } target="faixa" { "Abrir a faixa" }
        a href={ "/bingo/" (visit.overview.name) "/faixa?painel" } target="faixa" {
            "Abrir a faixa com o painel inteiro"
        }
    }
}
