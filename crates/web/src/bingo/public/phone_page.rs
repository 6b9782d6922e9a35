//! A player's page. Only its top comes with each ball; the script marks the cards from that.

use app::{
    Token,
    bingo::{
        stock::Pass,
        views::{Audience, OwnCard, PublicRound, Scene, Told},
    },
};
use maud::{Markup, html};
use model::{
    SceneKind,
    words::{count, joined, list},
};
use quermesse_bingo::Name;

use super::{own_card, pictures, speech};
use crate::{
    form::hidden,
    layout::{Area, Page, problem},
};

/// What one browser has.
pub(super) struct Holdings {
    pub(super) browser: Token,
    pub(super) cards: Vec<OwnCard>,
    /// Free cards that it took, and closed.
    pub(super) closed: Vec<(Name, Pass)>,
    pub(super) may_take: bool,
}

pub(super) fn page(audience: &Audience, own: &Holdings) -> Markup {
    let url = format!("/bingo/{}", audience.event);
    let passes = joined(own.cards.iter().map(|card| card.pass), ".");
    let repeated = html! {
        (hidden("abertas", &passes))
        (hidden("convidado", own.browser))
    };
    let may_mark_itself = !own.cards.is_empty() && !audience.kind.has_questions();
    let is_empty = own.cards.is_empty() && own.closed.is_empty();
    Page::new(Area::Phone, audience.title.as_str(), &url).around(html! {
        h1 { (audience.title) }
        // The script takes this away.
        p #parado.notice {
            "Este navegador não atualiza a página sozinho. "
            a href=(url) { "Recarregue-a" }
            " para ver cada bola, ou acompanhe pelo telão."
        }
        #vivo data-stream={ (url) "/ao-vivo" } data-questions[audience.kind.has_questions()] {
            (live_pane(audience))
        }
        #cartelas.stack
            data-pane
            data-repeated={ "abertas=" (passes) "&convidado=" (own.browser) }
        {
            @for card in &own.cards { (own_card::show(&url, card, &repeated)) }
            @for (name, pass) in &own.closed {
                form.closed.stack method="post" action=(url) data-swap {
                    (repeated)
                    (hidden("passe", pass))
                    (hidden("acao", "reabrir"))
                    button.primary { "Reabrir a cartela " (pass.serial) ", de " (name) }
                    (problem())
                }
            }
        }
        label #marcacao.tick data-mirror hidden[!may_mark_itself] {
            input #automatico type="checkbox" autocomplete="off" checked;
            "Marcar sozinho"
        }
        details #gaveta-pegar.card
            data-mirror
            hidden[!audience.free_cards || !own.may_take]
            open[is_empty]
        { (taker(&url, &repeated)) }
        details #gaveta-abrir.card
            data-mirror
            hidden[!audience.has_cards]
            open[is_empty && !audience.free_cards]
        { (opener(&url, &repeated)) }
        @if let Some(format) = audience.format.filter(|_| !audience.kind.has_words()) {
            @let balls = audience.round.as_ref().map_or(&[][..], |round| &round.balls);
            details.card open[!audience.has_cards] {
                summary { "Todas as bolas" }
                ol #painel.numbers {
                    @for number in format.range().balls() {
                        li.out[balls.contains(&number)] { (number) }
                    }
                }
            }
        }
        p #sono.quiet.centred hidden {
            "A tela pode apagar sozinha. Ao acendê-la, a página se atualiza, e nenhuma bola se "
            "perde."
        }
    })
}

fn taker(url: &str, repeated: &Markup) -> Markup {
    html! {
        summary { "Pegar uma cartela" }
        form #pegar.stack method="post" action=(url) data-swap {
            span #de-pegar data-pane hidden { (repeated) (hidden("acao", "pegar")) }
            label.field {
                "Seu nome"
                input name="nome" autocomplete="name" maxlength="40";
            }
            (problem())
            button.primary.large { "Quero uma cartela" }
        }
    }
}

fn opener(url: &str, repeated: &Markup) -> Markup {
    html! {
        summary { "Abrir uma cartela de papel" }
        form #abrir.stack method="post" action=(url) data-swap {
            span #de-abrir data-pane hidden { (repeated) (hidden("acao", "abrir")) }
            .pair {
                label.field {
                    "Número"
                    input name="cartela" inputmode="numeric" autocomplete="off";
                }
                label.field {
                    "Código"
                    input
                        name="codigo"
                        autocomplete="off"
                        autocapitalize="characters"
                        spellcheck="false";
                }
            }
            (problem())
            button.primary { "Abrir a cartela" }
        }
    }
}

pub(super) fn live_pane(audience: &Audience) -> Markup {
    let interlude = audience.interlude.as_ref();
    let pause = html! {
        @match interlude.map(|interlude| (&interlude.message, interlude.scene)) {
            Some((Some(message), _)) => p.notice { (message) },
            Some((_, SceneKind::Interval)) => p.notice { "Intervalo." },
            _ => {}
        }
    };
    let Some(round) = &audience.round else {
        return html! {
            p.empty data-free[audience.free_cards] data-next-event=[&audience.next_event] {
                "O bingo já vai começar. Deixe esta página aberta."
            }
            (pause)
        };
    };
    let prize = round.prize.as_ref().filter(|_| round.scene != Scene::Over);
    let ways = prize.iter().flat_map(|prize| prize.pattern().ways_to_win(round.format));
    let ways = joined(ways.map(|(slots, need)| format!("{need}:{}", joined(slots, ","))), " ");
    let label = format!("Rodada {}", round.number);
    let is_asking = round.turns.last().is_some_and(|turn| turn.answer.is_none());
    html! {
        .now.worded[audience.kind.has_words()]
            data-next-event=[&audience.next_event]
            data-round=(round.number)
            data-start=(round.start_hash.short())
            data-cards=(round.cards)
            data-balls=(joined(&round.balls, " "))
            data-drawn=(round.drawn)
            data-asking[is_asking]
            data-ways=(ways)
            data-barred=(round.barred)
            data-news=(round.with_news)
            data-rulings=(round.rulings)
            data-say=(speech::everything_new(round))
            data-free[audience.free_cards]
        {
            @if audience.kind.has_words() {
                (pictures::turn(&audience.event, round.turns.last()))
            } @else {
                (pictures::latest(round.format, &round.balls, 2))
            }
            @if let Some(prize) = prize {
                .at-stake data-fit { (pictures::prize(round.format, prize, &label)) }
            }
        }
        @if !round.notices.is_empty() { p.mishap { (round.notices.join(" ")) } }
        (pictures::jackpot(round.jackpot.as_ref()))
        @if let Some(fate) = &round.jackpot_fate { p.jackpot.closed { (fate) } }
        (pause)
        @if let [.., before, _] = &round.turns[..] {
            p.quiet.centred { "Antes: " (before) }
        }
        (news(round))
        @let tally = audience.gathering.as_ref().map(|gathering| &gathering.tally);
        @if let Some(tally) = tally.filter(|tally| !tally.is_empty()) {
            p.notice {
                strong { "Placar: " }
                (joined(tally.iter().map(|(who, wins)| format!("{who}: {}", count(*wins, "prêmio"))), " · "))
            }
        }
    }
}

fn news(round: &PublicRound) -> Markup {
    let fresh = round.announcements.iter().filter(|each| each.is_fresh);
    let wins = fresh.filter_map(|each| match &each.told {
        Told::Won { prize, winners, jackpot, .. } => {
            let jackpot = if jackpot.is_some() { ", com o acumulado" } else { "" };
            Some((format!("{}{jackpot}", prize.name()), winners))
        }
        Told::Stones(_) => None,
    });
    html! {
        @if round.scene == Scene::Over {
            .notice {
                strong { "Fim da rodada " (round.number) "." }
                @for same in round.winners.chunk_by(|a, b| a.0 == b.0) {
                    p { (same[0].0) ": " (list(same.iter().map(|(_, holder)| holder))) }
                }
                @if round.earlier_winners > 0 {
                    p { "E mais " (count(round.earlier_winners, "ganhador|ganhadores")) "." }
                }
            }
        } @else {
            @for (prize, names) in wins {
                p.notice {
                    strong { "BINGO! " }
                    (prize) ": " (speech::full_stop(names))
                }
            }
        }
        @if round.claims.cards > 0 {
            p.notice { "Conferindo: " (speech::full_stop(&round.claims)) }
        }
        @if let Some(draw) = &round.open_draw {
            p.notice {
                @match draw.attempt {
                    1 => { "Empate de " (count(draw.cards, "cartela")) "! Vai à pedra maior." }
                    _ => "Pedras iguais! Quem empatou tira outra.",
                }
            }
        }
    }
}
