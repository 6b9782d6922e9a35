//! The report as a PDF to sign.

use model::words::{count, joined, list, thousands};
use paper::pdf::{self, Block, Column, Figure, Pdf};
use quermesse_bingo::{Cell, SerialSet};

use super::report::{Report, RoundReport, Sales};
use crate::{
    Result,
    bingo::round::{CardFace, PrizeReport, RankingLine},
    letters::computer_font,
};

const PRIZES: [Column; 2] = [Column("Prêmio", 36), Column("Resultado", 64)];
const SALES: [Column; 4] =
    [Column("Vendedor", 30), Column("Série", 16), Column("Vendidas", 12), Column("Cartelas", 42)];
const RANKING: [Column; 4] =
    [Column("Lugar", 9), Column("Acertos", 9), Column("Participante", 56), Column("Prêmios", 26)];

/// A ranking of up to this many lines is whole; of a longer one, the top and the winners are kept.
const SMALL_EVENT: usize = 80;
const TOP: usize = 20;
const MOST_ROWS: usize = 30;
const LONGEST_CELL: usize = 600;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// What someone signs.
    Short,
    Complete,
}

impl Length {
    /// The first rows, and how many were left out.
    fn cut<T>(self, rows: &[T]) -> (&[T], usize) {
        let kept = if self == Self::Short { rows.len().min(MOST_ROWS) } else { rows.len() };
        (&rows[..kept], rows.len() - kept)
    }

    fn abridge(self, text: &str, longest: usize) -> String {
        let end = text.char_indices().nth(longest).filter(|_| self == Self::Short);
        let cut = end.and_then(|(end, _)| text[..end].rsplit_once([';', ',']));
        cut.map_or(text.into(), |(kept, _)| format!("{kept}… (segue no relatório completo)"))
    }
}

impl Report {
    pub fn to_pdf(&self, length: Length) -> Result<Pdf> {
        let date = self.date.as_ref().map_or(String::new(), |date| format!(" • {date}"));
        let mut blocks = vec![
            Block::Title(self.title.to_string()),
            Block::Text(format!("Relatório do bingo{date}")),
        ];
        blocks.extend(self.is_rehearsal.then(|| Block::Subheading(Self::REHEARSAL.into())));
        blocks.extend(
            self.rounds.is_empty().then(|| Block::Text("O bingo ainda não começou.".into())),
        );
        blocks.extend(self.rounds.iter().flat_map(|round| round_blocks(round, length)));
        blocks.extend(sales_blocks(&self.sales, length));
        blocks.push(Block::Signatures(&["Organização", "Testemunha", "Testemunha"]));
        blocks.extend(self.rounds.iter().flat_map(|round| ranking_blocks(round, length)));
        Ok(pdf::report(self.title.as_str(), blocks, computer_font)?)
    }
}

fn the_rest(left_out: usize, noun: &str) -> Option<Block> {
    (left_out > 0)
        .then(|| Block::Note(format!("E mais {} no relatório completo.", count(left_out, noun))))
}

fn round_blocks(round: &RoundReport, length: Length) -> Vec<Block> {
    let source = if round.is_globe { "globo" } else { "sorteio do programa" };
    let state = if round.is_over { "encerrada" } else { "em andamento" };
    let paper = match &round.paper {
        Some(paper) => format!("Cartelas: {paper}"),
        None => format!("Série {}", round.series),
    };
    let jackpot = round.jackpot.iter().map(|jackpot| {
        let text = length.abridge(&jackpot.in_words(), LONGEST_CELL);
        (vec![jackpot.terms.name(), text], !jackpot.winners.is_empty())
    });
    let prizes = round.prizes.iter().flat_map(|prize| prize_rows(prize, length)).chain(jackpot);
    let mut blocks = vec![
        Block::Heading(round.title()),
        Block::Note(format!("{paper} • {source} • {state}")),
        Block::Table(&PRIZES, prizes.collect()),
        Block::Figures(round.prizes.iter().flat_map(|prize| figures(round, prize)).collect()),
        Block::Subheading(format!("{}, na ordem", count(round.balls.len(), "bola"))),
        if round.items.is_empty() {
            Block::Balls(round.balls.clone())
        } else {
            Block::Text(round.balls_in_words())
        },
    ];
    blocks.extend((!round.mishaps.is_empty()).then(|| Block::Subheading("Ocorrências".into())));
    for mishap in &round.mishaps {
        blocks.push(Block::Text(format!(
            "Com {}: {}",
            count(mishap.after_balls, "bola"),
            mishap.text
        )));
    }
    blocks.extend(round.commitment.map(|hash| Block::Note(format!("Compromisso: {hash}"))));
    blocks.push(Block::Note(format!("Hash inicial: {}", round.start_hash)));
    blocks
}

fn prize_rows(prize: &PrizeReport, length: Length) -> Vec<(Vec<String>, bool)> {
    let donor = prize.donor.as_ref().map_or(String::new(), |donor| format!(", doação de {donor}"));
    let mut name = format!("{} ({}){donor}", prize.name, prize.pattern.in_words());
    let lines = prize.in_words();
    let (winners, others) = lines.split_at(prize.winners.len());
    let (winners, left_out) = length.cut(winners);
    let more = (left_out > 0)
        .then(|| format!("e mais {}, no relatório completo", count(left_out, "cartela")));
    let winners = winners.iter().cloned().chain(more).map(|line| (line, true));
    let lines =
        winners.chain(others.iter().map(|line| (length.abridge(line, LONGEST_CELL), false)));
    lines.map(|(line, is_a_winner)| (vec![std::mem::take(&mut name), line], is_a_winner)).collect()
}

/// The prize's pattern, and then the cards that won it.
fn figures(round: &RoundReport, prize: &PrizeReport) -> Vec<Figure> {
    let figure = |caption, face: &CardFace, shows_numbers| {
        let cell = |&(cell, is_marked): &(Cell, bool)| match cell {
            Cell::Number(number) if shows_numbers => (face.labels.name(number), is_marked),
            _ => (String::new(), is_marked),
        };
        Figure {
            caption,
            rows: face.rows.iter().map(|row| row.iter().map(cell).collect()).collect(),
        }
    };
    let examples = CardFace::examples(round.format, &prize.pattern);
    let caption = format!(
        "{}: {}{}",
        prize.name,
        prize.pattern.in_words(),
        if examples.len() > 1 { ", por exemplo" } else { "" }
    );
    let pattern = examples.first().map(|face| figure(caption, face, false));
    let cards = round.winning_cards.iter().filter(|(won, ..)| *won == prize.id);
    pattern
        .into_iter()
        .chain(cards.map(|(_, holder, face)| figure(holder.to_string(), face, true)))
        .collect()
}

fn sales_blocks(all: &[Sales], length: Length) -> Vec<Block> {
    if all.is_empty() {
        return Vec::new();
    }
    let (shown, left_out) = length.cut(all);
    let rows = shown.iter().map(|sales| {
        let seller = sales.seller.as_ref().map_or("(sem vendedor)".into(), ToString::to_string);
        let serials = length.abridge(&sales.serials, 40);
        (vec![seller, sales.series.to_string(), thousands(sales.amount), serials], false)
    });
    let total = thousands(all.iter().map(|sales| sales.amount).sum::<usize>());
    let total = (vec!["Total".into(), String::new(), total], true);
    let table = Block::Table(&SALES, rows.chain([total]).collect());
    [Block::Heading("Vendas".into()), table]
        .into_iter()
        .chain(the_rest(left_out, "vendedor|vendedores"))
        .collect()
}

fn ranking_blocks(round: &RoundReport, length: Length) -> Vec<Block> {
    let mut lines = round.ranking.clone();
    if length == Length::Short && lines.len() > SMALL_EVENT {
        let winners = lines.split_off(TOP).into_iter().filter(|line| !line.prizes.is_empty());
        lines.extend(winners.take(TOP));
    }
    if lines.is_empty() {
        return Vec::new();
    }
    let paper = round.paper.as_ref().map_or(String::new(), |paper| format!(" ({paper})"));
    let blocks = [
        Block::Heading(format!("Classificação da rodada {}{paper}", round.number)),
        Block::Note("Anexo. Conta os acertos na cartela inteira, e não decide prêmios.".into()),
        Block::Table(&RANKING, ranking_rows(&lines)),
    ];
    blocks.into_iter().chain(the_rest(round.ranking.len() - lines.len(), "linha")).collect()
}

/// Nameless cards that won nothing share a row with their equals, which saves hundreds of pages.
fn ranking_rows(ranking: &[RankingLine]) -> Vec<(Vec<String>, bool)> {
    let mut rows = Vec::new();
    for equals in ranking.chunk_by(|a, b| (a.position, a.hits) == (b.position, b.hits)) {
        let row = |who, prizes| {
            vec![format!("{}º", equals[0].position), equals[0].hits.to_string(), who, prizes]
        };
        let (plain, named): (Vec<_>, Vec<_>) =
            equals.iter().partition(|line| line.holder.name.is_none() && line.prizes.is_empty());
        for line in named {
            rows.push((row(line.holder.to_string(), list(&line.prizes)), !line.prizes.is_empty()));
        }
        let serials: SerialSet = plain.iter().filter_map(|line| line.holder.serial).collect();
        if !serials.is_empty() {
            let who =
                format!("{}: {}", count(serials.len(), "cartela"), joined(serials.iter(), ", "));
            rows.push((row(who, String::new()), false));
        }
    }
    rows
}
