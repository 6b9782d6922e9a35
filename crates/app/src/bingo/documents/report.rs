//! The report: balls, winners, ties, mishaps, everyone by hits, and sales. Its JSON is public API.

use std::collections::BTreeMap;

use quermesse_bingo::{
    Award, Ball, Checking, Competitor, Fingerprint, Format, Name, Pattern, PrizeId, PrizeState,
    SerialSet, Standing, leaders, ranking,
};
use serde::Serialize;

use crate::{
    Result,
    bingo::{
        OpenEvent, book,
        happening::InRound,
        lesson,
        round::{self, CardFace, Holder, JackpotReport, open_round::OpenRound, round_title},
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
pub struct PrizeReport {
    #[serde(skip)]
    pub id: PrizeId,
    #[serde(rename = "nome")]
    pub name: Name,
    #[serde(rename = "padrao")]
    pub pattern: Pattern,
    #[serde(rename = "ganhadores")]
    pub places: u32,
    #[serde(rename = "doador")]
    pub donor: Option<Name>,
    #[serde(rename = "em_disputa")]
    pub is_open: bool,
    /// Places that closed with no winner.
    #[serde(rename = "sem_ganhador")]
    pub unclaimed: u32,
    #[serde(rename = "vencedores")]
    pub winners: Vec<WinnerLine>,
    #[serde(rename = "empates")]
    pub ties: Vec<Tie>,
}

#[derive(Debug, Clone, Serialize)]
pub struct WinnerLine {
    #[serde(flatten)]
    pub holder: Holder,
    #[serde(rename = "apos_bolas")]
    pub after_balls: u16,
}

#[derive(Debug, Clone, Serialize)]
pub struct Tie {
    #[serde(rename = "vagas")]
    pub places: u32,
    #[serde(rename = "cartelas")]
    pub cards: Vec<TiedCard>,
}

#[derive(Debug, Clone, Serialize)]
pub struct TiedCard {
    #[serde(flatten)]
    pub holder: Holder,
    #[serde(rename = "pedras")]
    pub stones: Vec<Ball>,
    #[serde(rename = "venceu")]
    pub won: bool,
}

#[derive(Debug, Clone, Serialize)]
pub struct Mishap {
    #[serde(rename = "apos_bolas")]
    pub after_balls: usize,
    #[serde(rename = "texto")]
    pub text: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct RankingLine {
    #[serde(rename = "posicao")]
    pub position: usize,
    /// With their best card.
    #[serde(flatten)]
    pub holder: Holder,
    #[serde(rename = "acertos")]
    pub hits: usize,
    #[serde(rename = "premios")]
    pub prizes: Vec<String>,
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
    pub fn balls_in_words(&self) -> String {
        if self.items.is_empty() {
            model::words::joined(&self.balls, " ")
        } else {
            self.items.join(" | ")
        }
    }

    pub fn title(&self) -> String {
        round_title(self.number, self.name.as_ref())
    }
}

impl PrizeReport {
    /// Who won and how, one sentence each.
    pub fn in_words(&self) -> Vec<String> {
        let winner = |w: &WinnerLine| format!("{}, com a {}ª bola", w.holder, w.after_balls);
        let rest = match (self.is_open, self.unclaimed) {
            (true, _) => Some("em disputa".into()),
            (_, 0) => None,
            _ if self.winners.is_empty() => Some("sem ganhador".into()),
            (_, places) => {
                Some(format!("{} sem ganhador", model::words::count(places as usize, "vaga")))
            }
        };
        self.winners
            .iter()
            .map(winner)
            .chain(self.ties.iter().map(Tie::in_words))
            .chain(rest)
            .collect()
    }
}

impl Tie {
    fn in_words(&self) -> String {
        let card = |card: &TiedCard| match card.stones.as_slice() {
            [] => card.holder.to_string(),
            stones => format!("{} tirou {}", card.holder, model::words::list(stones)),
        };
        let how = match self.cards.iter().filter(|card| card.won).count() {
            winners if winners < self.cards.len() => "decidido na pedra maior",
            winners if winners > self.places as usize => "com o prêmio dividido",
            _ => "com vaga para todos",
        };
        format!("empate {how}: {}", model::words::joined(self.cards.iter().map(card), "; "))
    }
}

impl RankingLine {
    /// The person, or `Cartela N`.
    pub fn who(&self) -> String {
        self.holder.name.as_ref().map_or_else(|| self.holder.to_string(), Name::to_string)
    }
}

/// Of every round, or of one.
pub fn report(event: &OpenEvent, only: Option<u32>) -> Result<Report> {
    report_with(event, only, usize::MAX, sales(event)?)
}

/// For a screen: only the top of each ranking, and sales without their serials.
pub fn short_report(event: &OpenEvent, ranked: usize) -> Result<Report> {
    let sold = event.tables.tallies(None)?.into_iter().filter(|tally| tally.whereabouts.is_sold());
    let sales =
        sold.map(|tally| ((tally.series, tally.whereabouts.seller()), tally.cards, String::new()));
    report_with(event, None, ranked, named_sales(event, sales)?)
}

fn report_with(
    event: &OpenEvent,
    only: Option<u32>,
    ranked: usize,
    sales: Vec<Sales>,
) -> Result<Report> {
    let mut rows = event.tables.rounds()?;
    rows.retain(|row| row.setup.is_some() && only.is_none_or(|only| only == row.number));
    if let (Some(number), true) = (only, rows.is_empty()) {
        crate::error::refuse!("A rodada {number} ainda não começou.");
    }
    let rounds = rows.into_iter().map(|row| OpenRound::resume(event, row)?.report(ranked));
    Ok(Report {
        event: event.row.name.to_string(),
        title: event.row.settings.title.clone(),
        date: event.row.settings.date.clone(),
        is_rehearsal: event.row.seed.is_some(),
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
            (stock::series_numbered(event, number)?.name, book::seller_name(event, seller)?);
        let order =
            (number, seller.is_none(), seller.as_ref().map(|name| (name.sort_key(), name.key())));
        all.push((order, Sales { series, seller, amount, serials }));
    }
    all.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(all.into_iter().map(|(_, sales)| sales).collect())
}

impl OpenRound<'_> {
    fn report(&self, ranked: usize) -> Result<RoundReport> {
        let (ledger, setup) = (self.round.ledger(), self.round.ledger().setup());
        Ok(RoundReport {
            number: self.row.number,
            name: self.row.details.name.clone(),
            jackpot: self.jackpot_report()?,
            series: stock::series_numbered(self.event, self.row.series)?.name,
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
                .filter(|_| lesson::labels(self.event).are_words())
                .map(|&ball| self.asked_and_answered(ball))
                .collect(),
            prizes: self.prize_reports()?,
            mishaps: self.mishaps()?,
            ranking: self.ranking(ranked)?,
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

    pub(crate) fn prize_reports(&self) -> Result<Vec<PrizeReport>> {
        let report = |state: &PrizeState| {
            let winners = state.winners().map(|winner| {
                Ok(WinnerLine {
                    holder: self.holder(winner.serial)?,
                    after_balls: winner.after_balls,
                })
            });
            let ties = state.awards().iter().filter(|award| !award.tied.is_empty());
            Ok(PrizeReport {
                id: state.id(),
                name: state.prize().name().clone(),
                pattern: state.prize().pattern().clone(),
                places: state.prize().places(),
                donor: state.prize().donor().cloned(),
                is_open: state.is_open(),
                unclaimed: if state.is_open() { 0 } else { state.open_places() },
                winners: winners.collect::<Result<_>>()?,
                ties: ties.map(|award| self.tie(award)).collect::<Result<_>>()?,
            })
        };
        self.round.ledger().prizes().iter().map(report).collect()
    }

    fn tie(&self, award: &Award) -> Result<Tie> {
        let winners: SerialSet = award.winners.iter().map(|winner| winner.serial).collect();
        let card = |&serial| {
            let stones = self.round.ledger().stones(award, serial).to_vec();
            Ok(TiedCard { holder: self.holder(serial)?, stones, won: winners.contains(serial) })
        };
        Ok(Tie { places: award.places, cards: award.tied.iter().map(card).collect::<Result<_>>()? })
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

    /// The first `limit` lines.
    pub(crate) fn ranking(&self, limit: usize) -> Result<Vec<RankingLine>> {
        let tables = self.event.tables;
        let is_crowded = tables.participant_count()? > limit;
        let top =
            is_crowded.then(|| leaders(&self.round, limit, |card| tables.holder(&self.row, card)));
        let (people, lines) = match top.transpose()?.flatten() {
            Some(lines) => (Vec::new(), lines),
            None => {
                let (people, holders) = (tables.participants()?, tables.holders(&self.row)?);
                let numbers = people.iter().map(|person| person.number);
                let lines = ranking(&self.round, numbers, |serial| *holders.get(&serial)?);
                (people, lines)
            }
        };
        let line = |standing: Standing<u32>| {
            let name = match standing.competitor {
                Competitor::Person(number) => {
                    match people.binary_search_by_key(&number, |person| person.number) {
                        Ok(index) if !self.hides_guests => {
                            Some(self.event.naming.of(people[index].name.clone()))
                        }
                        _ => self.name_of(Some(number))?,
                    }
                }
                Competitor::Card(_) => None,
            };
            Ok(RankingLine {
                position: standing.position,
                holder: Holder {
                    serial: standing.best_card.and_then(|serial| self.printed_serial(serial)),
                    name,
                },
                hits: standing.hits,
                prizes: standing.prizes.iter().map(|&id| self.prize_name(id)).collect(),
            })
        };
        lines.into_iter().take(limit).map(line).collect()
    }
}
