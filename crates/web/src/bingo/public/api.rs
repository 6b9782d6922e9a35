//! The public state as JSON. Fields may be added, but none may change: see `docs/server.md`.

use app::bingo::views::{Audience, Scene};
use serde_json::{Value, json};

const WINNERS: usize = 8;

pub(super) fn state(audience: &Audience) -> Value {
    let round = audience.round.as_ref();
    let prize =
        round.filter(|round| round.scene != Scene::Over).and_then(|round| round.prize.as_ref());
    let winners = round.map_or(&[][..], |round| &round.winners);
    let winners = winners[winners.len().saturating_sub(WINNERS)..].iter().map(|(prize, holder)| {
        json!({ "premio": prize, "cartela": holder.serial, "participante": holder.name })
    });
    let holders = round.and_then(|round| round.holders.as_ref());
    let upcoming = audience.upcoming.as_ref();
    json!({
        "evento": audience.event.to_string(),
        "titulo": audience.title,
        "ensaio": audience.is_rehearsal,
        "rodada": round.map(|round| round.number),
        "situacao": match round.map(|round| round.scene) {
            None => "aguardando",
            Some(Scene::Drawing) => "sorteando",
            Some(Scene::Checking) => "conferindo",
            Some(Scene::Stones) => "desempatando",
            Some(Scene::Over) => "encerrada",
        },
        "bolas": round.map_or(&[][..], |round| &round.balls),
        "itens": Vec::from_iter(round.iter().flat_map(|round| &round.turns).map(|turn| {
            let (question, answer) = (turn.question.as_ref(), turn.answer.as_ref());
            json!({ "pergunta": question.map(ToString::to_string), "resposta": answer.map(|answer| &answer.text) })
        })),
        "premio": prize.map(|prize| json!({ "nome": prize.name(), "padrao": prize.pattern() })),
        "acumulado": round.and_then(|round| round.jackpot.as_ref()).map(|jackpot| {
            json!({ "nome": jackpot.name(), "padrao": jackpot.pattern(), "bolas": jackpot.balls() })
        }),
        "cena": audience.interlude.as_ref().map(|interlude| interlude.scene.to_string()),
        "quem_tem": holders.map(|roll| json!({ "total": roll.cards, "primeiras": roll.named })),
        "na_boa": round.and_then(|round| round.one_away),
        "vencedores": winners.collect::<Vec<_>>(),
        "avisos": round.map_or(&[][..], |round| &round.notices),
        "compromisso": round.and_then(|round| round.commitment),
        "hash_inicial": round.map(|round| round.start_hash),
        "proximo_compromisso": upcoming.map(|next| next.commitment),
    })
}
