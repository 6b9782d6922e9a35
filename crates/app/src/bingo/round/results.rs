//! A round's winners, ties and ranking. Their JSON is public API.

use quermesse_bingo::{
    Award, Ball, Competitor, Name, Pattern, PrizeId, PrizeState, SerialSet, Standing, leaders,
    ranking,
};
use serde::Serialize;

use super::{Holder, OpenRound};
use crate::{Result, store::bingo::Participant};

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
pub struct RankingLine {
    #[serde(rename = "posicao")]
    pub position: usize,
    /// The person, with their best card.
    #[serde(flatten)]
    pub holder: Holder,
    #[serde(rename = "acertos")]
    pub hits: usize,
    #[serde(rename = "premios")]
    pub prizes: Vec<String>,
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

impl OpenRound<'_> {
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

    /// The first `limit` lines of everyone by hits.
    pub(crate) fn ranking(&self, limit: usize) -> Result<Vec<RankingLine>> {
        let tables = self.event.tables;
        let is_crowded = tables.participant_count()? > limit;
        let top =
            is_crowded.then(|| leaders(&self.round, limit, |card| tables.holder(&self.row, card)));
        match top.transpose()?.flatten() {
            Some(lines) => self.ranking_lines(lines, &[]),
            None => self.ranking_among(&tables.participants()?, limit),
        }
    }

    /// The same, for whoever has read the participants already.
    pub(crate) fn ranking_among(
        &self,
        people: &[Participant],
        limit: usize,
    ) -> Result<Vec<RankingLine>> {
        let holders = self.event.tables.holders(&self.row)?;
        let numbers = people.iter().map(|person| person.number);
        let mut lines = ranking(&self.round, numbers, |serial| *holders.get(&serial)?);
        lines.truncate(limit);
        self.ranking_lines(lines, people)
    }

    /// Names that `people` lacks are looked up one by one.
    fn ranking_lines(
        &self,
        lines: Vec<Standing<u32>>,
        people: &[Participant],
    ) -> Result<Vec<RankingLine>> {
        let line = |standing: Standing<u32>| {
            let name = match standing.competitor {
                Competitor::Person(number) => {
                    match people.binary_search_by_key(&number, |person| person.number) {
                        Ok(index) if !self.hides_guests => {
                            Some(self.event.shown(people[index].name.clone()))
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
        lines.into_iter().map(line).collect()
    }
}
