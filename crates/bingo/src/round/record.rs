//! The public record of a sealed round, and checking one by playing it again.

use serde::{Deserialize, Serialize};

use super::{Action, Entry, JackpotState, Round, Setup, Source, Winner};
use crate::{Ball, Card, Deck, Name, Prize, Secret, Serial};

/// All that anyone needs to recompute a round. It names no person.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    #[serde(rename = "inicio")]
    setup: Setup,
    #[serde(rename = "segredo")]
    secret: Option<Secret>,
    #[serde(rename = "bolas")]
    balls: Vec<Ball>,
    #[serde(rename = "premios")]
    prizes: Vec<PrizeResult>,
    /// Of a round that had one: who won it, if anyone did.
    #[serde(rename = "vencedores_do_acumulado", default, skip_serializing_if = "Option::is_none")]
    jackpot_winners: Option<Vec<Serial>>,
    #[serde(rename = "registro")]
    log: Vec<Entry>,
    #[serde(rename = "cartelas")]
    cards: Vec<(Serial, Vec<Ball>)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PrizeResult {
    #[serde(rename = "nome")]
    name: Name,
    #[serde(rename = "vencedores")]
    winners: Vec<Winner>,
}

/// The first thing in a record that does not follow from the rest.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each sentence says it")]
pub enum Discrepancy {
    #[error("a cartela {0} é inválida ou está fora de ordem")]
    Card(Serial),
    #[error("o segredo não corresponde ao compromisso")]
    Secret,
    #[error("as cartelas, os prêmios ou as regras não correspondem ao hash inicial")]
    Start,
    #[error("o lance {0} do registro não decorre do sorteio e das regras")]
    Entry(usize),
    #[error("o registro não termina no lacre")]
    Unsealed,
    #[error("a lista de bolas não é a do registro")]
    Balls,
    #[error("a lista de vencedores não é a que decorre das bolas")]
    Winners,
    #[error("as regras têm a versão {0}, que este programa não conhece; atualize o Quermesse")]
    RulesVersion(u32),
}

impl Record {
    /// `None` until the round is sealed, since the record reveals its secret.
    pub fn of(round: &Round, secret: Secret) -> Option<Self> {
        let ledger = round.ledger();
        let mut setup = ledger.setup().clone();
        let mut log = ledger.log().to_vec();
        let logged = log.iter_mut().filter_map(|entry| match &mut entry.action {
            Action::AddPrize(prize) | Action::EditPrize(_, prize) => Some(prize),
            _ => None,
        });
        for prize in setup.prizes.iter_mut().chain(logged) {
            *prize = Prize::clone(prize).with_donor(None);
        }
        ledger.is_sealed().then(|| Self {
            secret: Some(secret).filter(|_| !setup.is_globe()),
            setup,
            balls: ledger.balls().to_vec(),
            prizes: results(round),
            jackpot_winners: jackpot_winners(round),
            log,
            cards: round.deck().iter().map(|(serial, card)| (serial, card.to_vec())).collect(),
        })
    }

    /// Plays the round again from its start, and returns it if everything comes out the same.
    pub fn verify(&self) -> Result<Round, Discrepancy> {
        let round = replay(&self.setup, self.deck()?, self.secret, &self.log)?;
        if !round.ledger().is_sealed() {
            Err(Discrepancy::Unsealed)
        } else if round.ledger().balls() != self.balls {
            Err(Discrepancy::Balls)
        } else if results(&round) != self.prizes || jackpot_winners(&round) != self.jackpot_winners
        {
            Err(Discrepancy::Winners)
        } else {
            Ok(round)
        }
    }

    fn deck(&self) -> Result<Deck, Discrepancy> {
        let mut deck = Deck::new(self.setup.rules.format());
        for (serial, numbers) in &self.cards {
            let card = Card::new(deck.format(), numbers)
                .ok()
                .filter(|card| card.numbers() == numbers && deck.serials().last() < Some(serial))
                .ok_or(Discrepancy::Card(*serial))?;
            deck.insert(*serial, &card);
        }
        Ok(deck)
    }
}

impl Round {
    /// Plays it again from its start, sealed or not, to find damage in what was stored.
    pub fn check_log(&self, secret: Secret) -> Result<(), Discrepancy> {
        let (setup, log) = (self.ledger.setup(), self.ledger.log());
        replay(setup, self.deck().clone(), Some(secret).filter(|_| !setup.is_globe()), log)
            .map(drop)
    }
}

fn replay(
    setup: &Setup,
    deck: Deck,
    secret: Option<Secret>,
    log: &[Entry],
) -> Result<Round, Discrepancy> {
    let Setup { version, rules, prizes, jackpot, word, commitment, first_balls: first, .. } =
        setup.clone();
    if !version.is_known() {
        return Err(Discrepancy::RulesVersion(version.0));
    }
    if secret.map(Secret::commitment) != commitment {
        return Err(Discrepancy::Secret);
    }
    let source =
        secret.map_or(Source::Globe, |secret| Source::ProgramWithFirst { secret, word, first });
    let mut round = Round::start_under(version, rules, prizes, jackpot, deck, source)
        .map_err(|_| Discrepancy::Start)?;
    // No hash covers these two, which say how the start came about.
    let again = &mut round.ledger.setup;
    again.word_origin = setup.word_origin.filter(|_| again.word.is_some());
    again.restarts.clone_from(&setup.restarts);
    if again != setup {
        return Err(Discrepancy::Start);
    }
    for (number, entry) in (1..).zip(log) {
        let replayed = match entry.action {
            Action::Ball(_) if secret.is_some() => round.draw(),
            ref action => round.play(action.clone()),
        };
        if replayed.as_ref() != Ok(entry) {
            return Err(Discrepancy::Entry(number));
        }
    }
    Ok(round)
}

fn results(round: &Round) -> Vec<PrizeResult> {
    let result = |state: &super::PrizeState| PrizeResult {
        name: state.prize().name().clone(),
        winners: state.winners().collect(),
    };
    round.ledger().prizes().iter().map(result).collect()
}

fn jackpot_winners(round: &Round) -> Option<Vec<Serial>> {
    Some(match round.ledger().jackpot()?.1 {
        JackpotState::Won(award) => award.winners.iter().map(|winner| winner.serial).collect(),
        JackpotState::Open(_) | JackpotState::Missed => Vec::new(),
    })
}
