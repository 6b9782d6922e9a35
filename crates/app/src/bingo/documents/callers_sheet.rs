//! The teacher's sheet: every question with its answer, in an order to call them in.

use model::words::joined;
use paper::{
    document::{Block, Document, Figure, Table},
    pdf::Pdf,
};
use quermesse_bingo::Prize;

use super::layout::pdf_of;
use crate::{
    Result,
    bingo::{OpenEvent, lesson::making::shuffled, prize_in_words, round},
    refuse,
};

/// The order is new with each printing, and is not that of any round.
pub fn callers_sheet(event: &OpenEvent) -> Result<Pdf> {
    let Some(list) = &event.settings().words else {
        refuse!("Só um bingo de palavras tem folha de chamada.");
    };
    let (items, answer) = (list.items(), if list.has_questions() { "Resposta" } else { "Item" });
    let table = Table::of(shuffled(items.len(), event.secret("chamada")?))
        .column("Saiu", |_| "[     ]")
        .optional("Pergunta", |index| {
            list.has_questions().then(|| joined(&items[index].questions, "  ou  "))
        })
        .column(answer, |index| items[index].answer.to_string())
        .column("Bola", |index| format!("nº {}", index + 1));
    let subtitle = "Folha de chamada: não a mostre à turma. A ordem já está sorteada; \
                    leia de cima para baixo, e marque o que saiu.";
    let note = "Quem gritar mostra a cartela, e você a confere com o que marcou aqui. Para o \
                programa conferir, abra “anote aqui” no Início da aula, inicie com o globo e \
                digite o nº de cada bola.";
    let blocks = vec![
        Block::Note(note.into()),
        Block::Figures(round::prizes(event)?.iter().flat_map(|row| drawings(&row.prize)).collect()),
        table.finish(),
    ];
    let title = event.settings().title.to_string();
    pdf_of(vec![Document { title, subtitle: subtitle.into(), blocks }])
}

fn drawings(prize: &Prize) -> impl Iterator<Item = Figure> {
    let blank =
        |row: Vec<bool>| row.into_iter().map(|is_marked| (String::new(), is_marked)).collect();
    prize.pattern().drawings().into_iter().map(move |rows| Figure {
        caption: prize_in_words(prize),
        rows: rows.into_iter().map(blank).collect(),
    })
}
