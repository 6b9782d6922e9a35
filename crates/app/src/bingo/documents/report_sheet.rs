//! The report's facts as one long table to filter. Scripts read it, so its columns stay as they are.

use model::words::list;
use paper::{
    document::Value,
    export::{self, SpreadsheetKind},
};

use super::{Report, RoundReport, report};
use crate::{
    Error, Result,
    bingo::{
        OpenEvent,
        round::{Holder, PrizeReport},
    },
};

const HEADINGS: [&str; 10] = [
    "Seção",
    "Rodada",
    "Ordem",
    "Bola",
    "Prêmio",
    "Cartela",
    "Nome",
    "Quantidade",
    "Detalhe",
    "Série",
];

/// Of every round, or of one.
pub fn report_sheet(
    event: &OpenEvent,
    only: Option<u32>,
    kind: SpreadsheetKind,
) -> Result<Vec<u8>> {
    if only.is_none() {
        kind.require_room(fewest_ranking_lines(event)?).map_err(Error::refused)?;
    }
    report(event, only)?.to_spreadsheet(kind)
}

/// Each round ranks every participant, and every card of its own that has no name.
fn fewest_ranking_lines(event: &OpenEvent) -> Result<usize> {
    let Some(format) = event.format() else { return Ok(0) };
    let (people, named) = (event.tables.participant_count()?, event.tables.count_with_names()?);
    let decks = event.tables.round_deck_sizes(format)?;
    Ok(decks.into_iter().map(|cards| people + cards.saturating_sub(named)).sum())
}

impl Report {
    /// One table, whose first column says what each row is.
    fn to_spreadsheet(&self, kind: SpreadsheetKind) -> Result<Vec<u8>> {
        let rehearsal =
            self.is_rehearsal.then(|| Line { detail: Self::REHEARSAL.into(), ..Line::of("Aviso") });
        let sales = self.sales.iter().map(|sales| Line {
            name: Value::text(sales.seller.as_ref()),
            amount: Some(sales.amount),
            detail: format!("Série {}: {}", sales.series, sales.serials),
            series: sales.series.to_string(),
            ..Line::of("Vendas")
        });
        let rounds = self.rounds.iter().flat_map(|round| {
            round_lines(round).into_iter().map(|line| Line {
                round: Some(round.number),
                series: round.series.to_string(),
                ..line
            })
        });
        let rows = rehearsal.into_iter().chain(rounds).chain(sales).map(Line::into_row);
        export::write(kind, &HEADINGS.map(String::from), rows).map_err(Error::refused)
    }
}

/// A row of the spreadsheet.
#[derive(Default)]
struct Line {
    section: &'static str,
    round: Option<u32>,
    order: Option<usize>,
    ball: Option<u16>,
    prize: String,
    card: Option<u32>,
    name: Value,
    amount: Option<usize>,
    detail: String,
    series: String,
}

impl Line {
    fn of(section: &'static str) -> Self {
        Self { section, ..Self::default() }
    }

    fn about(section: &'static str, holder: &Holder) -> Self {
        let card = holder.serial.map(|serial| serial.get());
        Self { card, name: holder.name.as_ref().into(), ..Self::of(section) }
    }

    fn into_row(self) -> Vec<Value> {
        vec![
            self.section.into(),
            self.round.map(Value::Number).into(),
            self.order.into(),
            self.ball.map(|ball| Value::Number(ball.into())).into(),
            self.prize.into(),
            self.card.map(Value::Number).into(),
            self.name,
            self.amount.into(),
            self.detail.into(),
            self.series.into(),
        ]
    }
}

fn round_lines(round: &RoundReport) -> Vec<Line> {
    let balls = (1..).zip(&round.balls);
    let balls = balls.map(|(n, ball)| Line {
        order: Some(n),
        ball: Some(ball.get()),
        detail: round.items.get(n - 1).cloned().unwrap_or_default(),
        ..Line::of("Bola")
    });
    let mishaps = round.mishaps.iter().map(|mishap| Line {
        order: Some(mishap.after_balls),
        detail: mishap.text.clone(),
        ..Line::of("Ocorrência")
    });
    let ranking = round.ranking.iter().map(|line| Line {
        order: Some(line.position),
        prize: list(&line.prizes),
        amount: Some(line.hits),
        detail: "acertos".into(),
        ..Line::about("Classificação", &line.holder)
    });
    let jackpot = round.jackpot.iter().map(|jackpot| Line {
        prize: jackpot.terms.name(),
        detail: jackpot.in_words(),
        ..Line::of("Acumulado")
    });
    balls
        .chain(round.prizes.iter().flat_map(prize_lines))
        .chain(jackpot)
        .chain(mishaps)
        .chain(ranking)
        .collect()
}

fn prize_lines(prize: &PrizeReport) -> Vec<Line> {
    let winners = prize.winners.iter().map(|winner| Line {
        order: Some(winner.after_balls.into()),
        detail: format!("completou com a {}ª bola", winner.after_balls),
        ..Line::about("Vencedor", &winner.holder)
    });
    let ties = prize.ties.iter().flat_map(|tie| &tie.cards).map(|card| Line {
        detail: match (&card.stones[..], if card.won { "venceu" } else { "não venceu" }) {
            ([], result) => result.into(),
            (stones, result) => format!("tirou {} e {result}", list(stones)),
        },
        ..Line::about("Empate", &card.holder)
    });
    let unclaimed = (prize.unclaimed > 0)
        .then(|| Line { amount: Some(prize.unclaimed as usize), ..Line::of("Sem ganhador") });
    let lines = winners.chain(ties).chain(unclaimed);
    lines.map(|line| Line { prize: prize.name.to_string(), ..line }).collect()
}
