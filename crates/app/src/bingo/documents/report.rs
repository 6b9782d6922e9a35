//! The report: balls, winners, ties, mishaps, everyone by hits, and sales. Its JSON is public API.

use std::collections::BTreeMap;

use quermesse_bingo::{Ball, Checking, Fingerprint, Format, Name, PrizeId, SerialSet};
use serde::Serialize;

use crate::{
    Result,
    bingo::{
        OpenEvent,
        happening::InRound,
        round::{
            self, CardFace, Holder, JackpotReport, OpenRound, PrizeReport, RankingLine, round_title,
        },
        stock,
    },
};

/// Of each prize.
const CARDS_DRAWN: usize = 12;

#[derive(Debug, Serialize)]
pub struct Report {
    #[serde(rename = "evento")]
    pub event: String,
    #[serde(rename = "titulo")]
    pub title: Name,
    #[serde(rename = "data")]
    pub date: Option<Name>,
    #[serde(rename = "ensaio")]
    pub is_rehearsal: bool,
    /// Nothing of it is sold or signed.
    #[serde(skip)]
    pub is_casual: bool,
    /// Those that have started.
    #[serde(rename = "rodadas")]
    pub rounds: Vec<RoundReport>,
    #[serde(rename = "vendas")]
    pub sales: Vec<Sales>,
}

impl Report {
    pub const REHEARSAL: &str = "ENSAIO: o sorteio vem de uma semente, e é previsível.";
}

#[derive(Debug, Serialize)]
pub struct RoundReport {
    #[serde(rename = "numero")]
    pub number: u32,
    #[serde(rename = "nome")]
    pub name: Option<Name>,
    #[serde(rename = "serie")]
    pub series: Name,
    /// From 1.
    #[serde(rename = "grade")]
    pub grid: usize,
    /// Both in words, where a card could be taken for another.
    #[serde(skip)]
    pub paper: Option<String>,
    #[serde(rename = "encerrada")]
    pub is_over: bool,
    #[serde(rename = "lacrada")]
    pub is_sealed: bool,
    #[serde(rename = "globo")]
    pub is_globe: bool,
    #[serde(rename = "conferencia")]
    pub checking: Checking,
    #[serde(rename = "compromisso")]
    pub commitment: Option<Fingerprint>,
    #[serde(rename = "hash_inicial")]
    pub start_hash: Fingerprint,
    #[serde(skip)]
    pub format: Format,
    /// Those of the first winners, marked as when they won.
    #[serde(skip)]
    pub winning_cards: Vec<(PrizeId, Holder, CardFace)>,
    #[serde(rename = "bolas")]
    pub balls: Vec<Ball>,
    /// In a bingo of words, what each ball stood for.
    #[serde(rename = "itens")]
    pub items: Vec<String>,
    #[serde(rename = "premios")]
    pub prizes: Vec<PrizeReport>,
    #[serde(rename = "acumulado")]
    pub jackpot: Option<JackpotReport>,
    #[serde(rename = "ocorrencias")]
    pub mishaps: Vec<Mishap>,
    #[serde(rename = "classificacao")]
    pub ranking: Vec<RankingLine>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Mishap {
    #[serde(rename = "apos_bolas")]
    pub after_balls: usize,
    #[serde(rename = "texto")]
    pub text: String,
}

#[derive(Debug, Serialize)]
pub struct Sales {
    #[serde(rename = "serie")]
    pub series: Name,
    #[serde(rename = "vendedor")]
    pub seller: Option<Name>,
    #[serde(rename = "quantidade")]
    pub amount: usize,
    #[serde(rename = "cartelas")]
    pub serials: String,
}

impl RoundReport {
    pub fn title(&self) -> String {
        round_title(self.number, self.name.as_ref())
    }
}

/// Of every round, or of one.
pub fn report(event: &OpenEvent, only: Option<u32>) -> Result<Report> {
    let people = event.tables.participants()?;
    report_with(event, only, |open| open.ranking_among(&people, usize::MAX), sales(event)?)
}

/// For a screen: only the top of each ranking, and sales without their serials.
pub fn short_report(event: &OpenEvent, ranked: usize) -> Result<Report> {
    let sold = event.tables.tallies(None)?.into_iter().filter(|tally| tally.whereabouts.is_sold());
    let sales =
        sold.map(|tally| ((tally.series, tally.whereabouts.seller()), tally.cards, String::new()));
    report_with(event, None, |open| open.ranking(ranked), named_sales(event, sales)?)
}

fn report_with(
    event: &OpenEvent,
    only: Option<u32>,
    rank: impl Fn(&OpenRound) -> Result<Vec<RankingLine>>,
    sales: Vec<Sales>,
) -> Result<Report> {
    let mut rows = event.tables.rounds()?;
    rows.retain(|row| row.setup.is_some() && only.is_none_or(|only| only == row.number));
    if let (Some(number), true) = (only, rows.is_empty()) {
        crate::refuse!("A rodada {number} ainda não começou.");
    }
    let rounds = rows.into_iter().map(|row| {
        let open = OpenRound::resume(event, row)?;
        open.report(rank(&open)?)
    });
    Ok(Report {
        event: event.row.name.to_string(),
        title: event.row.settings.title.clone(),
        date: event.row.settings.date.clone(),
        is_rehearsal: event.row.seed.is_some(),
        is_casual: event.kind()?.is_casual(),
        rounds: rounds.collect::<Result<_>>()?,
        sales,
    })
}

pub(crate) fn sales(event: &OpenEvent) -> Result<Vec<Sales>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for series in event.tables.series()? {
        for (serial, holding) in event.tables.holdings(series.number, None)? {
            if holding.whereabouts.is_sold() {
                groups
                    .entry((series.number, holding.whereabouts.seller()))
                    .or_default()
                    .push(serial);
            }
        }
    }
    named_sales(
        event,
        groups.into_iter().map(|(whose, serials)| {
            (whose, serials.len(), SerialSet::from_iter(serials).to_string())
        }),
    )
}

/// From each series and seller, with how many cards and which. By series, then by name.
fn named_sales(
    event: &OpenEvent,
    groups: impl Iterator<Item = ((u32, Option<u32>), usize, String)>,
) -> Result<Vec<Sales>> {
    let mut all = Vec::new();
    for ((number, seller), amount, serials) in groups {
        let (series, seller) =
            (stock::series_numbered(event, number)?.name, stock::seller_name(event, seller)?);
        let order =
            (number, seller.is_none(), seller.as_ref().map(|name| (name.sort_key(), name.key())));
        all.push((order, Sales { series, seller, amount, serials }));
    }
    all.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(all.into_iter().map(|(_, sales)| sales).collect())
}

impl OpenRound<'_> {
    fn report(&self, ranking: Vec<RankingLine>) -> Result<RoundReport> {
        let (ledger, setup) = (self.round.ledger(), self.round.ledger().setup());
        Ok(RoundReport {
            number: self.row.number,
            name: self.row.details.name.clone(),
            jackpot: self.jackpot_report()?,
            series: self.series()?.name,
            grid: round::grid_of(self.event, &self.row)? + 1,
            paper: round::paper_of(self.event, &self.row)?,
            is_over: ledger.is_over(),
            is_sealed: ledger.is_sealed(),
            is_globe: setup.is_globe(),
            checking: setup.rules().checking(),
            commitment: setup.commitment(),
            start_hash: setup.start_hash(),
            format: setup.rules().format(),
            winning_cards: self.winning_cards()?,
            balls: ledger.balls().to_vec(),
            items: ledger
                .balls()
                .iter()
                .filter(|_| self.event.labels().are_words())
                .map(|&ball| self.asked_and_answered(ball))
                .collect(),
            prizes: self.prize_reports()?,
            mishaps: self.mishaps()?,
            ranking,
        })
    }

    fn winning_cards(&self) -> Result<Vec<(PrizeId, Holder, CardFace)>> {
        let mut cards = Vec::new();
        for state in self.round.ledger().prizes() {
            for winner in state.winners().take(CARDS_DRAWN) {
                let numbers = self.round.numbers(winner.serial).unwrap_or_default();
                cards.push((
                    state.id(),
                    self.holder(winner.serial)?,
                    self.face(numbers, winner.after_balls.into()),
                ));
            }
        }
        Ok(cards)
    }

    fn mishaps(&self) -> Result<Vec<Mishap>> {
        let mut mishaps = Vec::new();
        for (index, (after_balls, _, undone)) in
            self.round.ledger().history().into_iter().enumerate()
        {
            let all = self.happenings_of(index, undone.as_ref())?.into_iter();
            let texts = all.filter(InRound::is_mishap).map(|mishap| mishap.in_words());
            mishaps.extend(texts.map(|text| Mishap { after_balls, text }));
        }
        Ok(mishaps)
    }
}
