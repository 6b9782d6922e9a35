//! The report, laid out once for the terminal, the console and the PDF.

use model::{
    pattern_beside,
    words::{count, joined, list, or_blank},
};
use paper::{
    document::{Block, Document, Figure, PrizeResult, Section, Table, Value},
    pdf::Pdf,
};
use quermesse_bingo::{Cell, Name, SerialSet};

use super::{
    Length, Report, RoundReport,
    layout::{pdf_of, subtitle},
};
use crate::{
    Result,
    bingo::round::{CardFace, JackpotReport, PrizeReport, RankingLine},
};

/// A short ranking of up to this many lines is whole; a longer one keeps the top and the winners.
const SMALL_EVENT: usize = 80;
const TOP: usize = 20;
const MOST_ROWS: usize = 30;
const LONGEST_CELL: usize = 600;

/// A row of a ranking: one competitor, or the nameless cards that are equal.
struct Ranked<'a> {
    line: &'a RankingLine,
    who: String,
}

impl Report {
    pub fn to_pdf(&self, length: Length) -> Result<Pdf> {
        let mut document = self.document(length);
        let after_the_warning = usize::from(self.is_rehearsal);
        document.blocks.insert(after_the_warning, Block::Section(self.winners_section(length)));
        pdf_of(vec![document])
    }

    /// Who won what in all the rounds, for whoever signs.
    fn winners_section(&self, length: Length) -> Section {
        let most = if length == Length::Short { MOST_ROWS } else { usize::MAX };
        let mut rows = Vec::new();
        for round in &self.rounds {
            let prizes = round.prizes.iter().map(|prize| {
                let winners = Vec::from_iter(prize.winners.iter().map(|line| &line.holder));
                (prize.name.to_string(), winners, prize.is_open)
            });
            let jackpot = round.jackpot.iter().filter(|jackpot| !jackpot.winners.is_empty());
            let jackpot =
                jackpot.map(|won| (won.terms.name(), Vec::from_iter(&won.winners), false));
            for (prize, winners, is_open) in prizes.chain(jackpot) {
                let row = |who: String, serial| (round, prize.clone(), who, serial);
                rows.extend(winners.iter().take(most).map(|holder| {
                    row(
                        holder.name.as_ref().map_or("(sem nome)", Name::as_str).into(),
                        holder.serial,
                    )
                }));
                if winners.len() > most {
                    rows.push(row(
                        format!("e mais {}", count(winners.len() - most, "cartela")),
                        None,
                    ));
                } else if winners.is_empty() {
                    rows.push(row(if is_open { "(em disputa)" } else { "(ninguém)" }.into(), None));
                }
            }
        }
        let table = Table::of(&rows)
            .column("Rodada", |(round, ..)| round.number.to_string())
            .column("Prêmio", |(_, prize, ..)| prize.as_str())
            .column("Quem ganhou", |(_, _, who, _)| who.as_str())
            .optional("Cartela", |(.., serial)| serial.map(|serial| Value::Number(serial.get())))
            .optional("Jogou com", |(round, ..)| round.paper.as_deref());
        Section::new("Ganhadores", [table.finish()])
    }

    pub fn document(&self, length: Length) -> Document {
        let mut blocks = Vec::new();
        blocks.extend(self.is_rehearsal.then(|| Block::Warning(Self::REHEARSAL.into())));
        blocks.extend(
            self.rounds.is_empty().then(|| Block::Text("O bingo ainda não começou.".into())),
        );
        for round in &self.rounds {
            let mut section = round.section(length);
            if !self.is_casual && !matches!(length, Length::Screen(_)) {
                section.blocks.extend(round.hashes());
            }
            blocks.push(Block::Section(section));
        }
        if !self.is_casual {
            blocks.push(Block::Section(self.sales_section(length)));
            blocks.push(Block::Signatures(&["Organização", "Testemunha", "Testemunha"]));
        }
        let subtitle = subtitle("Relatório do bingo", self.date.as_ref());
        Document { title: self.title.to_string(), subtitle, blocks }
    }

    pub fn sales_section(&self, length: Length) -> Section {
        let listed = if length == Length::Short { MOST_ROWS } else { usize::MAX };
        let table = Table::of(&self.sales)
            .column("Vendedor", |sales| {
                sales.seller.as_ref().map_or("(sem vendedor)", Name::as_str)
            })
            .column("Série", |sales| &sales.series)
            .column("Vendidas", |sales| sales.amount)
            .optional("Cartelas", |sales| abridged(&sales.serials, 40, length))
            .with_total("Total")
            .summed_from(listed, |rest| format!("Mais {}", count(rest, "vendedor|vendedores")));
        Section::new("Vendas", [table])
    }
}

impl RoundReport {
    pub fn section(&self, length: Length) -> Section {
        let source = if self.is_globe { "Bolas do globo" } else { "Bolas sorteadas pelo programa" };
        let paper = or_blank(self.paper.as_ref().map(|paper| format!("Cartelas: {paper} • ")));
        let prizes = self.prizes.iter().map(|prize| prize_result(prize, length));
        let jackpot = self.jackpot.iter().map(|jackpot| jackpot_result(jackpot, length));
        let mut blocks = vec![
            Block::Note(format!("{paper}{source}")),
            Block::Prizes(prizes.chain(jackpot).collect()),
            Block::Figures(self.prizes.iter().flat_map(|prize| figures(self, prize)).collect()),
        ];
        let in_order = Block::Subheading(format!("{}, na ordem", count(self.balls.len(), "bola")));
        match (&self.balls[..], &self.items[..]) {
            ([], _) => blocks.push(Block::Text("Nenhuma bola saiu.".into())),
            (balls, []) => blocks.extend([in_order, Block::Balls(balls.to_vec())]),
            (_, items) => blocks.extend([in_order, Block::Text(items.join(" | "))]),
        }
        blocks.extend((!self.mishaps.is_empty()).then(|| Block::Subheading("Ocorrências".into())));
        blocks.extend(self.mishaps.iter().map(|mishap| {
            Block::Text(format!("Com {}: {}", count(mishap.after_balls, "bola"), mishap.text))
        }));
        blocks
            .extend((!self.ranking.is_empty()).then(|| Block::Annex(self.ranking_section(length))));
        let state = if self.is_over { "encerrada" } else { "em andamento" };
        Section::new(format!("{} ({state})", self.title()), blocks)
    }

    fn hashes(&self) -> impl Iterator<Item = Block> {
        let commitment = self.commitment.map(|hash| format!("Compromisso: {hash}"));
        commitment
            .into_iter()
            .chain([format!("Hash inicial: {}", self.start_hash)])
            .map(Block::Note)
    }

    fn ranking_section(&self, length: Length) -> Section {
        let (top, other_winners) = match length {
            Length::Short if self.ranking.len() > SMALL_EVENT => (TOP, TOP),
            Length::Short | Length::Complete => (usize::MAX, 0),
            Length::Screen(top) => (top, usize::MAX),
        };
        let winners = self.ranking.iter().skip(top).filter(|line| !line.prizes.is_empty());
        let lines =
            Vec::from_iter(self.ranking.iter().take(top).chain(winners.take(other_winners)));
        let is_on_screen = matches!(length, Length::Screen(_));
        let rows = match is_on_screen {
            true => lines.iter().copied().map(Ranked::alone).collect(),
            false => with_nameless_together(&lines),
        };
        let has_won = |row: &Ranked| !row.line.prizes.is_empty();
        let prizes = |row: &Ranked| has_won(row).then(|| list(&row.line.prizes));
        let table = Table::of(&rows)
            .column("Lugar", |row| format!("{}º", row.line.position))
            // A phone has no room for a fourth column.
            .column("Participante", |row| match prizes(row).filter(|_| is_on_screen) {
                Some(prizes) => format!("{} ★ {prizes}", row.who),
                None => row.who.clone(),
            })
            .column("Acertos", |row| row.line.hits)
            .optional("Prêmios", |row| prizes(row).filter(|_| !is_on_screen))
            .highlighting(has_won);
        let mut blocks = vec![
            Block::Note("Conta os acertos na cartela inteira, e não decide prêmios.".into()),
            table.finish(),
        ];
        if lines.len() < self.ranking.len() {
            blocks.push(Block::Note("Os demais estão no relatório completo.".into()));
        }
        let paper = or_blank(self.paper.as_ref().map(|paper| format!(" ({paper})")));
        Section::new(format!("Classificação da rodada {}{paper}", self.number), blocks)
    }
}

impl<'a> Ranked<'a> {
    fn alone(line: &'a RankingLine) -> Self {
        Self { line, who: line.holder.to_string() }
    }
}

/// Nameless cards that won nothing share a row with their equals, which saves hundreds of pages.
fn with_nameless_together<'a>(lines: &[&'a RankingLine]) -> Vec<Ranked<'a>> {
    let mut rows = Vec::new();
    for equals in lines.chunk_by(|a, b| (a.position, a.hits) == (b.position, b.hits)) {
        let (nameless, named): (Vec<&RankingLine>, Vec<_>) =
            equals.iter().partition(|line| line.holder.name.is_none() && line.prizes.is_empty());
        rows.extend(named.into_iter().map(Ranked::alone));
        let serials: SerialSet = nameless.iter().filter_map(|line| line.holder.serial).collect();
        if !serials.is_empty() {
            let who =
                format!("{}: {}", count(serials.len(), "cartela"), joined(serials.iter(), ", "));
            rows.push(Ranked { line: nameless[0], who });
        }
    }
    rows
}

pub fn prize_result(prize: &PrizeReport, length: Length) -> PrizeResult {
    let most = match length {
        Length::Short => MOST_ROWS,
        Length::Complete => usize::MAX,
        Length::Screen(most) => most,
    };
    let mut winners = prize.in_words();
    let remarks = winners.split_off(prize.winners.len());
    if winners.len() > most {
        let rest = count(winners.drain(most..).len(), "cartela");
        winners.push(format!("e mais {rest}, no relatório completo"));
    }
    let donor = prize.donor.as_ref().map(|donor| format!("doação de {donor}"));
    PrizeResult {
        name: prize.name.to_string(),
        terms: joined(pattern_beside(&prize.name, &prize.pattern).into_iter().chain(donor), ", "),
        winners,
        remarks: remarks.iter().map(|line| abridged(line, LONGEST_CELL, length)).collect(),
    }
}

fn jackpot_result(jackpot: &JackpotReport, length: Length) -> PrizeResult {
    let fate = vec![abridged(&jackpot.in_words(), LONGEST_CELL, length)];
    let (winners, remarks) =
        if jackpot.winners.is_empty() { (Vec::new(), fate) } else { (fate, Vec::new()) };
    PrizeResult { name: jackpot.terms.name(), terms: "acumulado".into(), winners, remarks }
}

/// A list in a sentence, which a short report cuts at about so many characters.
fn abridged(text: &str, longest: usize, length: Length) -> String {
    let end = text.char_indices().nth(longest).filter(|_| length == Length::Short);
    let cut = end.and_then(|(end, _)| text[..end].rsplit_once([';', ',']));
    cut.map_or(text.into(), |(kept, _)| format!("{kept}… (segue no relatório completo)"))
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
        "{}{}{}",
        prize.name,
        or_blank(pattern_beside(&prize.name, &prize.pattern).map(|words| format!(": {words}"))),
        if examples.len() > 1 { ", por exemplo" } else { "" }
    );
    let pattern = examples.first().map(|face| figure(caption, face, false));
    let cards = round.winning_cards.iter().filter(|(won, ..)| *won == prize.id);
    pattern
        .into_iter()
        .chain(cards.map(|(_, holder, face)| figure(holder.to_string(), face, true)))
        .collect()
}
