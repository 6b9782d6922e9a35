//! What has become of one card in a round. Every screen that speaks of a card shows this.

use model::words::{at_ball, joined};
use quermesse_bingo::{
    Award, Fact, Fault, JackpotState, Phase, PrizeId, PrizeState, Serial, SerialSet, Verdict,
};

use super::{
    OpenRound,
    calls::{Fate, Judged},
};
use crate::{
    Result,
    bingo::{happening::Tone, stock},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Account {
    /// In the order of the prizes.
    pub(super) results: Vec<PrizeResult>,
    pub standing: Standing,
    /// The prize being played.
    prize: String,
    /// Its last call, if that came to nothing and nothing has come of the card since.
    setback: Option<Setback>,
}

/// How a card stands for the prize being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    CanWin,
    /// It has the pattern, and nobody has called for it.
    Completed,
    Waiting(Wait),
    /// It has won a prize like this one, or was passed over for one.
    Barred,
    /// It is in the round, which has no prize left.
    Done,
    Absent(Absence),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Organiser,
    Confirmation,
    Stones,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Absence {
    Unsold,
    /// Its round is another, or it was withdrawn from this one.
    NotThisRound,
    /// It came late for a family's game.
    NextGame,
    /// It came late for a lesson, which may have no other game. The draw is fixed to the cards that
    /// began it, so the pupil follows along for no prize.
    Practising,
    NotStarted,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct PrizeResult {
    id: PrizeId,
    prize: String,
    outcome: Outcome,
    /// How many balls were out. A refusal has no ball of its own.
    pub(super) balls: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Outcome {
    Won {
        jackpot: Option<String>,
    },
    TiedAndLost,
    /// It called truly, after another card.
    Beaten,
    /// It called truly, and the prize closed with no answer to it.
    Unanswered,
    PassedOver,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Setback {
    Early { prize: String, balls: usize },
    Dismissed,
}

impl Account {
    pub(crate) fn absent(why: Absence) -> Self {
        let standing = Standing::Absent(why);
        Self { results: Vec::new(), standing, prize: String::new(), setback: None }
    }

    pub fn has_won(&self) -> bool {
        self.results.iter().any(PrizeResult::is_a_win)
    }

    /// Whether it tells of a call that was early, which the card's completing outdates.
    pub fn has_called_early(&self) -> bool {
        matches!(self.setback, Some(Setback::Early { .. }))
    }

    pub fn tone(&self) -> Tone {
        match self.standing {
            Standing::Absent(_) => Tone::Warning,
            _ if self.setback.is_some() => Tone::Warning,
            _ if self.has_won() => Tone::Win,
            _ => Tone::Plain,
        }
    }

    /// It does not say that a card is complete: finding that out is the player's game.
    pub fn in_words(&self) -> String {
        let setback = self.setback.as_ref().map(|setback| match setback {
            Setback::Early { prize, balls } => format!(
                "A chamada {} não valeu: ainda não tinha batido para {prize}.",
                at_ball(*balls)
            ),
            Setback::Dismissed => "A organização dispensou a chamada; pode chamar de novo.".into(),
        });
        joined(self.past_in_words().chain(self.standing_in_words()).chain(setback), " ")
    }

    pub(super) fn tells_of(&self, prize: PrizeId) -> bool {
        self.results.iter().any(|result| result.id == prize)
    }

    pub(super) fn past_in_words(&self) -> impl Iterator<Item = String> {
        self.results.iter().map(PrizeResult::in_words)
    }

    pub(super) fn standing_in_words(&self) -> Option<String> {
        let prize = &self.prize;
        Some(match self.standing {
            Standing::CanWin | Standing::Completed | Standing::Done => return None,
            Standing::Absent(Absence::NotStarted) => return None,
            Standing::Waiting(Wait::Organiser) => format!("Chamou para {prize}, e espera a mesa."),
            Standing::Waiting(Wait::Confirmation) => {
                format!("Conferiu para {prize}, e espera a confirmação.")
            }
            Standing::Waiting(Wait::Stones) => format!("Empatou em {prize}, e vai à pedra maior."),
            Standing::Barred => format!("Por isso, não concorre a {prize}."),
            Standing::Absent(Absence::Unsold) => "Não consta como vendida, e não concorre.".into(),
            Standing::Absent(Absence::NotThisRound) => "Não está em jogo nesta rodada.".into(),
            Standing::Absent(Absence::Practising) => {
                "Este jogo já tinha começado: marque junto com a turma, sem concorrer.".into()
            }
            Standing::Absent(Absence::NextGame) => {
                "Este jogo já tinha começado; ela entra no próximo.".into()
            }
        })
    }
}

impl PrizeResult {
    pub(super) fn is_a_win(&self) -> bool {
        matches!(self.outcome, Outcome::Won { .. })
    }

    fn in_words(&self) -> String {
        let prize = &self.prize;
        match &self.outcome {
            Outcome::Won { jackpot } => {
                let balls = self.balls.unwrap_or_default();
                let jackpot = jackpot.as_ref().map(|name| format!(", e o acumulado, {name}"));
                format!("Ganhou {prize}, com a {balls}ª bola{}.", jackpot.unwrap_or_default())
            }
            Outcome::TiedAndLost => format!("Empatou em {prize}, e perdeu na pedra maior."),
            Outcome::Beaten => format!("Completou {prize}, mas outra cartela veio antes."),
            Outcome::Unanswered => format!("Completou {prize}, mas ele fechou sem atendê-la."),
            Outcome::PassedOver => format!("Ficou sem {prize}: o prêmio foi passado adiante."),
        }
    }
}

impl OpenRound<'_> {
    pub(crate) fn account(&self, card: Serial) -> Result<Account> {
        let (ledger, calls) = (self.round.ledger(), self.judged_calls(Some(card))?);
        let results = ledger.prizes().iter().filter_map(|prize| self.result(card, prize, &calls));
        let (results, standing) = (Vec::from_iter(results), self.standing(card, &calls)?);
        let is_the_latest = |call: &&Judged| {
            let is_since = |balls| balls >= call.shout.balls();
            !results.iter().any(|result| result.balls.is_some_and(is_since))
        };
        let current = ledger.current_prize();
        let is_for_now = |call: &Judged| current.map(PrizeState::id) == Some(call.shout.prize());
        let setback = calls.last().filter(is_the_latest).and_then(|call| {
            let (prize, balls) = (self.prize_name(call.shout.prize()), call.shout.balls());
            match (standing, self.round.fault_of(&call.shout)) {
                (Standing::CanWin | Standing::Done, Some(Fault::Incomplete)) => {
                    Some(Setback::Early { prize, balls })
                }
                (Standing::CanWin | Standing::Completed, None)
                    if call.fate == Fate::Dismissed(None) && is_for_now(call) =>
                {
                    Some(Setback::Dismissed)
                }
                _ => None,
            }
        });
        let prize = current.map(|prize| prize.prize().name().to_string());
        Ok(Account { results, standing, prize: prize.unwrap_or_default(), setback })
    }

    /// The cards that have shouted, tied or won. Others' accounts change only by their own calls,
    /// or as they are barred.
    pub(crate) fn cards_with_news(&self) -> SerialSet {
        let awards = self.round.ledger().prizes().iter().flat_map(PrizeState::awards);
        let awarded = awards.flat_map(|award| {
            award.winners.iter().map(|winner| winner.serial).chain(award.tied.iter().copied())
        });
        let tied = self.round.open_tie().into_iter().map(|(card, _)| card);
        awarded.chain(tied).chain(self.claims()).collect()
    }

    pub(super) fn claims(&self) -> Vec<Serial> {
        if let Phase::Claims(cards) = self.round.phase() { cards } else { Vec::new() }
    }

    fn standing(&self, card: Serial, calls: &[Judged]) -> Result<Standing> {
        if !self.round.is_in_play(card) {
            return self.absence(card).map(Standing::Absent);
        }
        let Some(prize) = self.round.ledger().current_prize() else { return Ok(Standing::Done) };
        // Whether a card is complete would tell its pupil the answer to a question.
        let (is_asking, balls) =
            (!self.hidden_balls()?.is_empty(), self.round.ledger().balls().len());
        let waits = |call: &Judged| {
            let may_hold = is_asking && call.shout.balls() == balls;
            call.is_waiting() && (may_hold || self.round.fault_of(&call.shout).is_none())
        };
        Ok(if self.round.bar_of(card, prize.id()).is_some() {
            Standing::Barred
        } else if self.round.open_tie().iter().any(|(tied, _)| *tied == card) {
            Standing::Waiting(Wait::Stones)
        } else if self.claims().contains(&card) {
            Standing::Waiting(Wait::Confirmation)
        } else if calls.iter().any(waits) {
            Standing::Waiting(Wait::Organiser)
        } else if matches!(self.round.check(card), Verdict::Complete(..)) && !is_asking {
            Standing::Completed
        } else {
            Standing::CanWin
        })
    }

    fn absence(&self, card: Serial) -> Result<Absence> {
        if self.round.ledger().has_withdrawn(card) {
            return Ok(Absence::NotThisRound);
        }
        let row = stock::find_card(self.event, &self.series()?, card)?;
        let (is_sold, kind) =
            (row.is_some_and(|row| row.whereabouts.is_sold()), self.event.kind()?);
        Ok(match is_sold {
            false if !kind.is_casual() => Absence::Unsold,
            true if kind.has_words() => Absence::Practising,
            true if kind.is_casual() => Absence::NextGame,
            _ => Absence::NotThisRound,
        })
    }

    fn result(&self, card: Serial, prize: &PrizeState, calls: &[Judged]) -> Option<PrizeResult> {
        let ledger = self.round.ledger();
        let won = prize.awards().iter().find_map(|award| {
            let winner = award.winners.iter().find(|winner| winner.serial == card)?;
            let jackpot = ledger.jackpot().filter(|(_, state)| *state == JackpotState::Won(award));
            let jackpot = jackpot.map(|(jackpot, _)| jackpot.name());
            Some((Outcome::Won { jackpot }, Some(winner.after_balls.into())))
        });
        let passed_over = || {
            let mut facts = ledger.standing().flat_map(|(_, entry)| &entry.facts);
            let refusal = Fact::PassedOver(card, prize.id());
            facts.any(|fact| *fact == refusal).then_some((Outcome::PassedOver, None))
        };
        let tied = || {
            let lost_in = |award: &&Award| {
                award.tied.contains(&card) && !ledger.stones(award, card).is_empty()
            };
            let award = prize.awards().iter().find(lost_in)?;
            Some((Outcome::TiedAndLost, Some(award.balls())))
        };
        let called = || {
            let mut own = calls.iter().filter(|call| call.shout.prize() == prize.id());
            own.find_map(|call| match call.fate {
                Fate::Lost if prize.winners().next().is_some() => Some((Outcome::Beaten, call)),
                Fate::Lost | Fate::Lapsed(None) => Some((Outcome::Unanswered, call)),
                _ => None,
            })
            .map(|(outcome, call)| (outcome, Some(call.shout.balls())))
        };
        let (outcome, balls) = won.or_else(passed_over).or_else(tied).or_else(called)?;
        Some(PrizeResult {
            id: prize.id(),
            prize: prize.prize().name().to_string(),
            outcome,
            balls,
        })
    }
}
