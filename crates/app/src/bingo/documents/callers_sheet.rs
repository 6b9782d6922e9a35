//! The teacher's sheet: every question with its answer, in an order to call them in.

use model::words::joined;
use paper::pdf::{self, Block, Column, Figure, Pdf};
use quermesse_bingo::Prize;

use crate::{
    Result,
    bingo::{OpenEvent, lesson::making::shuffled, prize_in_words, round},
    error::refuse,
    letters::computer_font,
};

const QUESTIONS: [Column; 4] =
    [Column("Saiu", 7), Column("Pergunta", 55), Column("Resposta", 31), Column(">Bola", 7)];
const WORDS: [Column; 3] = [Column("Saiu", 7), Column("Item", 86), Column(">Bola", 7)];

/// The order is new with each printing, and is not that of any round.
pub fn callers_sheet(event: &OpenEvent) -> Result<Pdf> {
    let Some(list) = &event.settings().words else {
        refuse!("Só um bingo de palavras tem folha de chamada.");
    };
    let row = |index: usize| {
        let item = &list.items()[index];
        let questions = list.has_questions().then(|| joined(&item.questions, "  ou  "));
        let cells = ["[     ]".into()]
            .into_iter()
            .chain(questions)
            .chain([item.answer.to_string(), (index + 1).to_string()]);
        (cells.collect(), false)
    };
    let rows =
        shuffled(list.items().len(), event.secret("chamada")?).into_iter().map(row).collect();
    let title = event.settings().title.as_str();
    let blocks = vec![
        Block::Title(title.into()),
        Block::Text("Folha de chamada: não a mostre à turma. A ordem já está sorteada; leia de cima para baixo, e marque o que saiu.".into()),
        Block::Note("Para o programa conferir as cartelas, inicie a rodada com o globo e anote o número de cada bola.".into()),
        Block::Figures(round::prizes(event)?.iter().flat_map(|row| drawings(&row.prize)).collect()),
        Block::Table(if list.has_questions() { &QUESTIONS } else { &WORDS }, rows),
    ];
    Ok(pdf::report(title, blocks, computer_font)?)
}

fn drawings(prize: &Prize) -> impl Iterator<Item = Figure> {
    let blank =
        |row: Vec<bool>| row.into_iter().map(|is_marked| (String::new(), is_marked)).collect();
    prize.pattern().drawings().into_iter().map(move |rows| Figure {
        caption: prize_in_words(prize),
        rows: rows.into_iter().map(blank).collect(),
    })
}
