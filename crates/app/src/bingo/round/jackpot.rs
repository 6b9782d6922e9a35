//! A round's jackpot, with its winners by name.

use model::words::list;
use quermesse_bingo::{Jackpot, JackpotState, Serial};
use serde::Serialize;

use super::{Holder, OpenRound};
use crate::{
    Result,
    bingo::{happening::InRound, jackpot_in_words},
};

#[derive(Debug, Clone, Serialize)]
pub struct JackpotReport {
    #[serde(skip)]
    pub terms: Jackpot,
    #[serde(rename = "nome")]
    name: String,
    #[serde(rename = "bolas")]
    balls: u16,
    #[serde(rename = "em_disputa")]
    pub is_open: bool,
    #[serde(rename = "vencedores")]
    pub winners: Vec<Holder>,
}

impl JackpotReport {
    pub fn in_words(&self) -> String {
        let fate = match &self.winners[..] {
            [] if self.is_open => "Em disputa".into(),
            [] => "Não saiu nesta rodada".into(),
            winners => format!("Saiu para {}", list(winners)),
        };
        format!("Acumulado: {}. {fate}.", jackpot_in_words(&self.terms))
    }
}

/// Whether it is open, and who has won it.
type Standing = Option<(bool, Vec<Serial>)>;

impl OpenRound<'_> {
    pub(crate) fn jackpot_report(&self) -> Result<Option<JackpotReport>> {
        let terms = self.round.ledger().setup().jackpot().cloned();
        let Some((terms, (is_open, winners))) = terms.zip(self.jackpot_standing()) else {
            return Ok(None);
        };
        let (name, balls, winners) = (terms.name(), terms.balls(), self.holders(&winners)?);
        Ok(Some(JackpotReport { terms, name, balls, is_open, winners }))
    }

    pub(super) fn jackpot_standing(&self) -> Standing {
        Some(match self.round.ledger().jackpot()?.1 {
            JackpotState::Won(award) => {
                (false, award.winners.iter().map(|winner| winner.serial).collect())
            }
            JackpotState::Open(_) => (true, Vec::new()),
            JackpotState::Missed => (false, Vec::new()),
        })
    }

    pub(super) fn jackpot_news(&self, before: &Standing) -> Result<Option<InRound>> {
        if self.jackpot_standing() == *before {
            return Ok(None);
        }
        self.jackpot_as_news()
    }

    pub(crate) fn jackpot_as_news(&self) -> Result<Option<InRound>> {
        let Some((jackpot, state)) = self.round.ledger().jackpot() else { return Ok(None) };
        let jackpot = jackpot.clone();
        Ok(Some(match state {
            JackpotState::Open(_) => InRound::JackpotOpen(jackpot),
            JackpotState::Won(award) => {
                let winners = Vec::from_iter(award.winners.iter().map(|winner| winner.serial));
                InRound::JackpotWon(jackpot, self.roll_in_order(&winners)?)
            }
            JackpotState::Missed => {
                let has_another_round = self.event.tables.next_round()?.is_some();
                InRound::JackpotMissed { jackpot, has_another_round }
            }
        }))
    }
}
