//! The checks that several actions share, and the longer ones.

use super::{Fact, Fault, Phase, Refusal, Round, Verdict};
use crate::{Ball, Card, Prize, PrizeId, Serial, dictation::Extent};

impl Round {
    pub(super) fn permit_a_ball(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Drawing => Ok(()),
            Phase::Claims(_) => Err(Refusal::ClaimsWaiting),
            Phase::Stones(_) => Err(Refusal::StonesWaiting),
            Phase::OutOfBalls => Err(Refusal::OutOfBalls),
            Phase::Over => Err(Refusal::Over),
        }
    }

    pub(super) fn permit_typed_ball(&self, ball: Ball) -> Result<(), Refusal> {
        self.permit_number(ball)?;
        ensure(!self.ledger.balls().contains(&ball), Refusal::AlreadyDrawn(ball))
    }

    fn permit_number(&self, number: Ball) -> Result<(), Refusal> {
        let range = self.deck().format().range();
        ensure(range.contains(number), Refusal::OutOfRange(number, range))
    }

    pub(super) fn permit_claim(
        &self,
        serial: Serial,
        typed: Option<&[Ball]>,
    ) -> Result<Vec<Fact>, Refusal> {
        let setup = self.ledger.setup();
        let is_waiting = self.waiting_claims().any(|claim| claim.serial == serial);
        ensure(!is_waiting, Refusal::AlreadyClaimed(serial))?;
        let verdict = match typed {
            None if setup.rules().is_cardless() => return Err(Refusal::CardsUnknown),
            None => self.check(serial),
            Some(numbers) => {
                let unchanged = self.numbers(serial).is_none_or(|known| known == numbers);
                ensure(unchanged, Refusal::AlreadyInPlay(serial))?;
                self.verdict_on_typed(serial, numbers)?
            }
        };
        let fault = match verdict {
            Verdict::Complete(prize, _) => return Ok(vec![Fact::Claimed(serial, prize)]),
            _ if setup.version.is_first() => None,
            Verdict::NotInPlay => Some(Fault::NotInPlay),
            Verdict::Lacks(..) => Some(Fault::Incomplete),
            Verdict::Out(prize) => self.bar_of(serial, prize),
        };
        Ok(Vec::from_iter(fault.map(|fault| Fact::Refused(serial, fault))))
    }

    /// The numbers that a typed claim is judged by, and stored with.
    pub(super) fn as_judged(&self, serial: Serial, said: &[Ball]) -> Result<Vec<Ball>, Refusal> {
        let is_known =
            self.ledger.setup().rules().is_cardless() && self.numbers(serial) == Some(said);
        match self.understand(said) {
            _ if is_known => Ok(said.to_vec()),
            Ok(card) if card.extent() == Extent::Unplaced => Ok(card.numbers().to_vec()),
            // Release 1's records must play again as they were played.
            Ok(_) | Err(Refusal::ImpossibleShape) if self.ledger.setup().version.is_first() => {
                Ok(said.to_vec())
            }
            card => card.map(|card| card.numbers().to_vec()),
        }
    }

    pub(super) fn permit_stone(&self, stone: Ball) -> Result<Fact, Refusal> {
        let tie = self.tie.as_ref().ok_or(Refusal::NoTie)?;
        self.permit_number(stone)?;
        Ok(Fact::Stone(tie.balls, tie.waiting[0], stone))
    }

    /// What passing this card over would cost it: the prize that it is about to win, or else the
    /// last one that it won.
    pub fn stake_of(&self, serial: Serial) -> Option<PrizeId> {
        let tied = self.tie.as_ref().is_some_and(|tie| tie.tied.contains(&serial));
        let contested = self.ledger.current_prize().filter(|_| tied).map(|prize| prize.id());
        let claimed = self.waiting_claims().find(|claim| claim.serial == serial);
        let won = self.ledger.prizes().iter().rfind(|prize| prize.was_won_by(serial));
        contested.or(claimed.map(|claim| claim.prize)).or(won.map(|prize| prize.id()))
    }

    pub(super) fn permit_passing_over(
        &self,
        serial: Serial,
        others: &[Serial],
    ) -> Result<Vec<Fact>, Refusal> {
        let stake = self.stake_of(serial).and_then(|id| self.ledger.state.position_of(id));
        let (earlier, rest) =
            self.ledger.prizes().split_at(stake.ok_or(Refusal::NotAWinner(serial))?);
        // What another card won before this prize was collected then.
        let rivals = || earlier.iter().filter(|prize| prize.shapes.shares_with(&rest[0].shapes));
        let goes = |&other: &Serial| {
            other != serial
                && self.numbers(other).is_some()
                && !rivals().any(|prize| prize.was_won_by(other))
        };
        let cards = [serial].into_iter().chain(others.iter().copied().filter(goes));
        Ok(cards.map(|card| Fact::PassedOver(card, rest[0].id())).collect())
    }

    pub(super) fn permit_late_cards(&self, cards: &[(Serial, Vec<Ball>)]) -> Result<(), Refusal> {
        for (serial, numbers) in cards {
            ensure(!self.ledger.has_withdrawn(*serial), Refusal::Withdrawn(*serial))?;
            ensure(self.numbers(*serial).is_none(), Refusal::AlreadyInPlay(*serial))?;
            Card::new(self.deck().format(), numbers)?;
        }
        Ok(())
    }

    pub(super) fn permit_editing(&self, id: PrizeId, prize: &Prize) -> Result<(), Refusal> {
        let position = self.untouched_prize(id)?;
        prize.pattern().check(self.deck().format())?;
        if prize.pattern() != self.ledger.prizes()[position].prize().pattern() {
            self.permit_disturbing(position)?;
        }
        Ok(())
    }

    pub(super) fn permit_moving(&self, id: PrizeId, to: usize) -> Result<(), Refusal> {
        let (from, prizes) = (self.untouched_prize(id)?, self.ledger.prizes());
        let played = prizes.iter().rposition(|prize| !prize.is_untouched());
        let (first, last) = (played.map_or(1, |played| played + 2), prizes.len());
        ensure((first..=last).contains(&to), Refusal::BadPosition(first.min(last), last))?;
        self.permit_disturbing(from.min(to - 1))
    }

    pub(super) fn untouched_prize(&self, id: PrizeId) -> Result<usize, Refusal> {
        let position = self.ledger.state.position_of(id).ok_or(Refusal::NoSuchPrize)?;
        let prize = &self.ledger.prizes()[position];
        ensure(prize.is_untouched(), Refusal::PrizeDecided(prize.prize().name().clone()))?;
        Ok(position)
    }

    /// The prize being played stays put while claims or stones wait on it.
    pub(super) fn permit_disturbing(&self, position: usize) -> Result<(), Refusal> {
        match self.phase() {
            _ if self.ledger.state.current() != Some(position) => Ok(()),
            Phase::Claims(_) => Err(Refusal::ClaimsWaiting),
            Phase::Stones(_) => Err(Refusal::StonesWaiting),
            _ => Ok(()),
        }
    }
}

pub(super) fn ensure(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
