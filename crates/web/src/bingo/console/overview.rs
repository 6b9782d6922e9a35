//! An event's first tab: what is missing, and where the screens are.

use app::bingo::{Kind, round};
use maud::{Markup, html};
use model::{
    CardSource,
    words::{count, list},
};
use quermesse_bingo::Missing;

use super::{
    keeping, lesson, network,
    place::Tab,
    second_copy,
    show::scenes,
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

fn steps(visit: &Visit, missing: &[Missing]) -> Result<Vec<Step>> {
    let event = &visit.overview;
    let step = |title, state, tab, is_done| Step { title, state, tab, is_done };
    let counted = |title, amount, noun, tab| step(title, count(amount, noun), tab, amount > 0);
    let enough =
        event.in_play() > 0 && !missing.iter().any(|item| matches!(item, Missing::Cards(..)));
    let playing = |title| {
        step(title, format!("{} em jogo", count(event.in_play(), "cartela")), Tab::Cards, enough)
    };
    let has_format = event.format.is_some();
    let mut steps = vec![
        step("Formato das cartelas", event.format_in_words(), Tab::Settings, has_format),
        counted("Cadastrar os prêmios", event.prizes(), "prêmio", Tab::Prizes),
    ];
    match visit.event.hall()?.card_source {
        _ if event.settings.cardless => {}
        Some(CardSource::Printed) => steps.extend([
            counted("Gerar e imprimir as cartelas", event.cards(), "cartela", Tab::Cards),
            match event.keeps_a_book {
                true => Step { tab: Tab::Sales, ..playing("Entregar aos vendedores, e acertar") },
                false => playing("Anotar as vendas"),
            },
        ]),
        Some(CardSource::Spreadsheet) => steps.push(playing("Importar a planilha")),
        Some(CardSource::Phones) if !visit.site.has_visitors() => {
            steps.push(Step { tab: Tab::Host, ..playing("Dar as cartelas, por link ou em papel") });
        }
        Some(CardSource::Phones) => steps.push(playing("Cada um pega a sua cartela no celular")),
        Some(CardSource::Typed | CardSource::PrintShop) | None => {
            let title = "Cadastrar os participantes";
            let people = counted(title, event.participants, "participante", Tab::People);
            steps.push(Step { is_done: people.is_done || enough, ..people });
            steps.push(playing("Registrar as cartelas"));
        }
    }
    Ok(steps)
}

fn first_steps(visit: &Visit) -> Result {
    let (number, missing) = round::checklist(visit.event)?;
    let in_play = visit.overview.current_round().filter(|round| round.is_in_play());
    Ok(html! {
        section #passos.card.awning.stack data-pane="live" {
            h2 { "Para começar" }
            @if visit.overview.kind == Kind::Family {
                a.button href=(visit.link(Tab::Host)) { "Voltar à tela do jogo" }
            }
            ol.steps {
                @for step in steps(visit, &missing)? {
                    li.done[step.is_done] {
                        @let progress = if step.is_done { "Pronto" } else { "Por fazer" };
                        a href=(visit.link(step.tab)) { (step.title) } " "
                        small { (progress) " · " (step.state) }
                    }
                }
            }
            @if let Some(round) = in_play {
                a.button.primary.large href=(visit.link(Tab::Play)) {
                    "Continuar a rodada " (round.number)
                }
            } @else if missing.is_empty() {
                a.button.primary.large href=(visit.link(Tab::Play)) { "Jogar a rodada " (number) }
            } @else {
                p.notice { "Para a rodada " (number) ", falta " (list(&missing)) "." }
            }
        }
    })
}

pub(super) fn show(visit: &Visit) -> Result {
    Ok(html! {
        .columns {
            @match visit.overview.kind {
                Kind::Lesson { .. } => (lesson::desk::show(visit)?),
                Kind::Night | Kind::Family | Kind::Group => (first_steps(visit)?),
            }
            .stack {
                section.card.stack {
                    h2 { "Telão" }
                    p {
                        "Ele abre em outra janela, para o projetor ou a TV; ponha-a em tela cheia."
                    }
                    (big_screen_link(&visit.overview.name, "button"))
                    div {
                        (scenes::drawer(visit)?)
                        @if visit.site.has_visitors() {
                            (drawer("Faixa para transmissão ao vivo", false, strip(visit)))
                        }
                    }
                }
                (network::show(&visit.forms, &visit.reach))
                (second_copy::show(visit)?)
                (keeping::show(visit.site))
            }
        }
    })
}

fn strip(visit: &Visit) -> Markup {
    html! {
        p {
            "No OBS, adicione uma fonte “Navegador” de 1920 por 1080 com o endereço desta página, "
            "que tem fundo transparente:"
        }
        a href={ "/bingo/" (visit.overview.name) "/faixa" } target="faixa" { "Abrir a faixa" }
    }
}
