//! Which actions a round takes at a given moment.

use super::{Action, Checking, Fact, Phase, Refusal, Round, Verdict};
use crate::{Ball, Card, PrizeId, Serial};

impl Round {
    /// Refuses the action, or returns what checking it established.
    pub(super) fn permit(&self, action: &Action) -> Result<Option<Fact>, Refusal> {
        ensure(!self.ledger.is_sealed(), Refusal::Sealed)?;
        match action {
            Action::Claim(serial) => return self.permit_claim(*serial, None),
            Action::TypedClaim(serial, numbers) => {
                return self.permit_claim(*serial, Some(numbers));
            }
            Action::Stone(stone) => return self.permit_stone(*stone).map(Some),
            Action::PassOver(serial) => return self.permit_passing_over(*serial).map(Some),
            Action::Ball(ball) => {
                self.permit_a_ball()?;
                self.permit_typed_ball(*ball)?;
            }
            Action::Correct(wrong, right) => {
                ensure(self.ledger.setup().is_globe(), Refusal::ProgramDraws)?;
                ensure(self.ledger.balls().contains(wrong), Refusal::NotDrawn(*wrong))?;
                self.permit_typed_ball(*right)?;
            }
            Action::Confirm => match self.phase() {
                Phase::Claims(_) => {}
                Phase::Stones(_) => return Err(Refusal::StonesWaiting),
                _ => return Err(Refusal::NoClaims),
            },
            Action::Admit(cards) => self.permit_late_cards(cards)?,
            Action::AddPrize(prize) => prize.pattern().check(self.deck().format())?,
            Action::EditPrize(id, prize) => {
                let position = self.untouched_prize(*id)?;
                prize.pattern().check(self.deck().format())?;
                if prize.pattern() != self.ledger.prizes()[position].prize().pattern() {
                    self.permit_disturbing(position)?;
                }
            }
            Action::MovePrize(id, to) => {
                let (from, prizes) = (self.untouched_prize(*id)?, self.ledger.prizes());
                let played = prizes.iter().rposition(|prize| !prize.is_untouched());
                let (first, last) = (played.map_or(1, |played| played + 2), prizes.len());
                ensure((first..=last).contains(to), Refusal::BadPosition(first.min(last), last))?;
                self.permit_disturbing(from.min(to - 1))?;
            }
            Action::RemovePrize(id) => {
                self.permit_disturbing(self.untouched_prize(*id)?)?;
                ensure(self.ledger.prizes().len() > 1, Refusal::LastPrize)?;
            }
            Action::End => ensure(!self.ledger.is_over(), Refusal::Over)?,
            Action::Undo => ensure(self.ledger.undoable().is_some(), Refusal::NothingToUndo)?,
            Action::Seal => ensure(self.ledger.is_over(), Refusal::NotOver)?,
        }
        Ok(None)
    }

    pub(super) fn permit_a_ball(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Drawing => Ok(()),
            Phase::Claims(_) => Err(Refusal::ClaimsWaiting),
            Phase::Stones(_) => Err(Refusal::StonesWaiting),
            Phase::OutOfBalls => Err(Refusal::OutOfBalls),
            Phase::Over => Err(Refusal::Over),
        }
    }

    fn permit_typed_ball(&self, ball: Ball) -> Result<(), Refusal> {
        ensure(self.ledger.setup().is_globe(), Refusal::ProgramDraws)?;
        self.permit_number(ball)?;
        ensure(!self.ledger.balls().contains(&ball), Refusal::AlreadyDrawn(ball))
    }

    fn permit_number(&self, number: Ball) -> Result<(), Refusal> {
        let range = self.deck().format().range();
        ensure(range.contains(number), Refusal::OutOfRange(number, range))
    }

    fn permit_claim(
        &self,
        serial: Serial,
        typed: Option<&[Ball]>,
    ) -> Result<Option<Fact>, Refusal> {
        let rules = self.ledger.setup().rules();
        ensure(rules.checking() == Checking::ByShout, Refusal::NoShouting)?;
        match self.phase() {
            Phase::Over => return Err(Refusal::Over),
            Phase::Stones(_) => return Err(Refusal::StonesWaiting),
            Phase::Claims(cards) => {
                ensure(!cards.contains(&serial), Refusal::AlreadyClaimed(serial))?;
            }
            Phase::Drawing | Phase::OutOfBalls => {}
        }
        let verdict = match typed {
            None if rules.is_cardless() => return Err(Refusal::CardsUnknown),
            None => self.check(serial),
            Some(numbers) => {
                let unchanged = self.numbers(serial).is_none_or(|known| known == numbers);
                ensure(unchanged || !rules.is_cardless(), Refusal::AlreadyInPlay(serial))?;
                self.check_typed(serial, numbers)?
            }
        };
        Ok(match verdict {
            Verdict::Complete(prize, _) => Some(Fact::Claimed(serial, prize)),
            _ => None,
        })
    }

    fn permit_stone(&self, stone: Ball) -> Result<Fact, Refusal> {
        let tie = self.tie.as_ref().ok_or(Refusal::NoTie)?;
        self.permit_number(stone)?;
        Ok(Fact::Stone(tie.balls, tie.waiting[0], stone))
    }

    /// The prize that the card is about to win, or else the last one that it won.
    fn permit_passing_over(&self, serial: Serial) -> Result<Fact, Refusal> {
        let tied = self.tie.as_ref().is_some_and(|tie| tie.tied.contains(&serial));
        let contested = self.ledger.current_prize().filter(|_| tied).map(|prize| prize.id());
        let claimed = self.waiting_claims().find(|claim| claim.serial == serial);
        let won = self.ledger.prizes().iter().rfind(|prize| prize.was_won_by(serial));
        let prize = contested.or(claimed.map(|claim| claim.prize)).or(won.map(|prize| prize.id()));
        prize.map(|prize| Fact::PassedOver(serial, prize)).ok_or(Refusal::NotAWinner(serial))
    }

    fn permit_late_cards(&self, cards: &[(Serial, Vec<Ball>)]) -> Result<(), Refusal> {
        let setup = self.ledger.setup();
        ensure(!setup.rules().is_cardless(), Refusal::CardsUnknown)?;
        ensure(setup.is_globe(), Refusal::NoLateCards)?;
        ensure(!self.ledger.is_over(), Refusal::Over)?;
        for (serial, numbers) in cards {
            ensure(self.numbers(*serial).is_none(), Refusal::AlreadyInPlay(*serial))?;
            Card::new(self.deck().format(), numbers)?;
        }
        Ok(())
    }

    fn untouched_prize(&self, id: PrizeId) -> Result<usize, Refusal> {
        let position = self.ledger.state.position_of(id).ok_or(Refusal::NoSuchPrize)?;
        let prize = &self.ledger.prizes()[position];
        ensure(prize.is_untouched(), Refusal::PrizeDecided(prize.prize().name().clone()))?;
        Ok(position)
    }

    /// The prize being played stays put while claims or stones wait on it.
    fn permit_disturbing(&self, position: usize) -> Result<(), Refusal> {
        match self.phase() {
            _ if self.ledger.state.current() != Some(position) => Ok(()),
            Phase::Claims(_) => Err(Refusal::ClaimsWaiting),
            Phase::Stones(_) => Err(Refusal::StonesWaiting),
            _ => Ok(()),
        }
    }
}

fn ensure(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
