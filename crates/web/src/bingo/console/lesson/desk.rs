//! The teacher's first tab: what to print, where to play, and what the class missed.

use app::bingo::{Change, event::cards_for_paper, lesson};
use maud::html;
use model::{WordList, words::count};

use crate::{
    Result,
    bingo::console::{downloads, forms::Form, place::Tab, play, visit::Visit, widgets::drawer},
    layout::table_head,
};

pub(super) const FORMS: &[Form] = &[REVIEW];
const REVIEW: Form = Form::new("revisar", |_| Ok(Change::Review.into()));

const MISSES_SHOWN: usize = 15;

pub(crate) fn show(visit: &Visit) -> Result {
    let event = &visit.overview;
    let lines = event.settings.words.as_ref().map(WordList::as_lines).unwrap_or_default();
    let is_on_phones = visit.site.has_visitors() && visit.event.hall()?.free_cards;
    let has_paper = !cards_for_paper(visit.event)?.is_empty();
    Ok(html! {
        .stack {
            section #passos.card.awning.stack data-pane="live" {
                h2 { "A aula" }
                p { (event.format_in_words()) "; " (count(event.in_play(), "cartela")) " em jogo." }
                @if is_on_phones {
                    p { "Cada aluno pega a sua cartela pelo código QR, que aparece na tela." }
                } @else if !has_paper && event.kind.is_casual() { (play::host::paper_field(visit, false)?) }
                .links {
                    @if has_paper {
                        (downloads::link(visit, "cartelas.pdf", None, "Baixar as cartelas"))
                    }
                    (downloads::link(visit, "chamada.pdf", None, "Baixar a folha de chamada"))
                }
                p.quiet {
                    "A folha de chamada serve para jogar sem tela; se quiser, "
                    a href=(visit.link(Tab::Play)) { "anote aqui" } " o que sair."
                }
                a.button.primary.large href=(visit.link(Tab::Host)) { "Jogar na tela" }
            }
            #erros.stack data-pane="live" { (misses(visit)?) }
            .card { (drawer("A lista", false, html! { p.lines { (lines) } })) }
        }
    })
}

fn misses(visit: &Visit) -> Result {
    let all = lesson::misses(visit.event)?;
    Ok(html! {
        @if !all.is_empty() {
            section.card.stack {
                h2 { "O que a turma errou" }
                p.quiet { "Só você vê isto. Conta quem marcou pelo celular." }
                table {
                    (table_head(&["Pergunta", "Alunos"], &[]))
                    tbody {
                        @for miss in all.iter().take(MISSES_SHOWN) {
                            tr {
                                td { (miss.question) " = " strong { (miss.answer) } }
                                td { (miss.in_words()) }
                            }
                        }
                    }
                }
                @if all.len() > MISSES_SHOWN {
                    p.quiet { "E mais " (all.len() - MISSES_SHOWN) "." }
                }
                (visit.form(&REVIEW, |_| html! {
                    button.primary { "Novo jogo com essas perguntas" }
                }))
            }
        }
    })
}
