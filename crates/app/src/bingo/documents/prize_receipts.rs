//! The list of winners, and the receipt that each signs for a prize.

use model::{DeliveryState, words::or_blank};
use paper::{
    document::{Block, Document, Section, Table, Value},
    pdf::Pdf,
};

use super::layout::{pdf_of, subtitle};
use crate::{
    Result,
    bingo::{
        OpenEvent,
        round::{self, DeliveryLine, WinRef, Winner},
    },
    refuse,
};

const MOST_RECEIPTS: usize = 1000;

pub fn winners_table(lines: &[DeliveryLine]) -> Block {
    Table::of(lines)
        .column("Nº", |line| Value::Number(line.number))
        .column("Rodada", |line| Value::Number(line.round))
        .column("Prêmio", |line| line.prize.as_str())
        .column("Quem ganhou", |line| line.won.as_ref().map(|(_, winner)| winner.in_words()))
        .column("Situação", DeliveryLine::state_in_words)
        .finish()
}

/// A page for each of these winners, or else for each whose prize is pending. Nobody signs under
/// another's name or phone.
pub fn prize_receipts_as_pdf(event: &OpenEvent, only: &[WinRef]) -> Result<Pdf> {
    let all = round::deliveries(event)?;
    let lines = match only {
        [] => all.only(DeliveryState::Pending).lines(event, 0, MOST_RECEIPTS + 1)?,
        _ => all.these(event, only)?,
    };
    let won = lines.iter().filter(|line| !line.is_undone);
    let receipts = won.filter_map(|line| Some(receipt(event, line, &line.won.as_ref()?.1)));
    match Vec::from_iter(receipts) {
        none if none.is_empty() => refuse!("Não há prêmio por entregar, para pôr em um recibo."),
        many if many.len() > MOST_RECEIPTS => {
            refuse!("São mais de {MOST_RECEIPTS} recibos; peça os de alguns ganhadores por vez.")
        }
        receipts => pdf_of(receipts),
    }
}

fn receipt(event: &OpenEvent, line: &DeliveryLine, winner: &Winner) -> Document {
    let (settings, buyer) = (event.settings(), winner.buyer.as_ref());
    let taker = line.delivery.as_ref().and_then(|own| own.receiver.as_ref());
    let facts = [
        ("Quem ganhou", buyer.map(|own| own.name.to_string())),
        ("Telefone", buyer.and_then(|own| own.phone.as_ref()).map(ToString::to_string)),
        ("Quem vendeu", winner.seller.as_ref().map(|own| own.name.to_string())),
        ("Quem retira", taker.map(ToString::to_string)),
    ];
    let facts = facts
        .into_iter()
        .filter_map(|(what, fact)| Some(Block::Text(format!("{what}: {}", fact?))));
    let rehearsal =
        event.row.seed.as_ref().map(|_| Block::Warning("ENSAIO: este recibo não vale.".into()));
    let statement = format!(
        "Recebi, da organização de {}, o prêmio {}, ganho na rodada {}{}.",
        settings.title,
        line.prize,
        line.round,
        or_blank(winner.card().map(|card| format!(" com a {card}")))
    );
    let blocks = rehearsal.into_iter().chain(facts).chain([
        Block::Subheading("Declaração".into()),
        Block::Text(statement),
        Block::Blanks {
            headings: match buyer.is_some() || taker.is_some() {
                true => &["Documento de quem retira", "Nome, se for outra pessoa"],
                false => &["Documento de quem retira", "Nome"],
            },
            rows: 1,
        },
        Block::Signatures(&["Data", "Quem recebeu", "Quem entregou"]),
    ]);
    Document {
        title: settings.title.to_string(),
        subtitle: subtitle("Recibo de prêmio", settings.date.as_ref()),
        blocks: vec![Block::Section(Section::new(&line.prize, blocks))],
    }
}
