//! Judging a shout as of its own ball.

use super::{Action, Entry, Fact, Fault, Ledger, Refusal, Round, Shout, Verdict, permit::ensure};
use crate::{Ball, Dictation, PrizeId, Serial, ball::Drawn, dictation::Extent};

impl Ledger {
    /// A shout made when the log had this many entries, with those of its balls that have not been
    /// taken back since. `None` if the round had ended.
    pub fn shout_at(&self, serial: Serial, entries: usize) -> Option<Shout> {
        let then = Self::new(self.setup().clone(), self.log().get(..entries)?.to_vec()).ok()?;
        let balls = self.standing_balls_before(entries) as u16;
        Some(Shout { serial, prize: then.current_prize()?.id(), balls, numbers: None })
    }

    /// The claim that this entry of the log made, true or false. Entries count from 0.
    pub fn shout_in(&self, entry: usize) -> Option<Shout> {
        match &self.log().get(entry)?.action {
            Action::Claim(serial) => self.shout_at(*serial, entry),
            Action::TypedClaim(serial, numbers) => {
                Some(Shout { numbers: Some(numbers.clone()), ..self.shout_at(*serial, entry)? })
            }
            Action::Call(shout) | Action::Uphold(shout) => Some(shout.clone()),
            _ => None,
        }
    }
}

impl Entry {
    /// The refused shouts that it made count.
    pub fn upheld(&self) -> &[Shout] {
        match &self.action {
            Action::Uphold(shout) => std::slice::from_ref(shout),
            Action::UpholdTogether(shouts) => shouts,
            _ => &[],
        }
    }

    /// Why its claim was false, if it says.
    pub fn fault(&self) -> Option<Fault> {
        match self.facts.first() {
            Some(Fact::Refused(_, fault)) => Some(*fault),
            _ => None,
        }
    }
}

impl Round {
    /// How far the card was then, with the balls as they now stand, whether or not it may win.
    pub fn check_shout(&self, shout: &Shout) -> Verdict {
        let progress = || {
            let numbers = shout.numbers().or(self.numbers(shout.serial))?;
            self.progress_of(
                numbers,
                self.ledger.prize(shout.prize)?,
                self.ledger.balls().get(..shout.balls())?,
            )
        };
        progress().unwrap_or(Verdict::NotInPlay)
    }

    /// Whether [`Self::check_shout`] finds it complete.
    pub fn was_complete(&self, shout: &Shout) -> bool {
        matches!(self.check_shout(shout), Verdict::Complete(..))
    }

    /// Why a shout cannot win its prize; `None` if it can.
    pub fn fault_of(&self, shout: &Shout) -> Option<Fault> {
        if shout.numbers.is_none() && self.numbers(shout.serial).is_none() {
            return Some(Fault::NotInPlay);
        }
        self.bar_of(shout.serial, shout.prize)
            .or((!self.was_complete(shout)).then_some(Fault::Incomplete))
    }

    /// Why a card cannot win a prize whatever comes out, if it cannot.
    pub fn bar_of(&self, serial: Serial, prize: PrizeId) -> Option<Fault> {
        self.ledger.state.bar(serial, &self.ledger.prize(prize)?.shapes)
    }

    /// Whether the card has a claim for that prize which holds, and is no later than this shout.
    pub fn has_heard(&self, shout: &Shout) -> bool {
        let state = &self.ledger.state;
        let Some(prize) = self.ledger.prize(shout.prize) else { return false };
        state.claims.iter().any(|claim| {
            claim.serial == shout.serial
                && claim.balls <= shout.balls
                && claim.shapes.shares_with(&prize.shapes)
                && self.judge.upholds(state, claim, &prize.shapes).is_some()
        })
    }

    /// The same shout for the prize now being played, if that shares a shape with its own and it
    /// holds there. A claim that was heard is in that queue already.
    pub fn carry_over(&self, shout: &Shout) -> Option<Shout> {
        let (own, now) = (self.ledger.prize(shout.prize)?, self.ledger.current_prize()?);
        let carried = Shout { prize: now.id(), ..shout.clone() };
        let holds = self.fault_of(&carried).is_none() && !self.has_heard(&carried);
        (own.shapes.shares_with(&now.shapes) && holds).then_some(carried)
    }

    /// Checks dictated numbers against the prize being played, or the last one.
    pub fn understand(&self, said: &[Ball]) -> Result<Dictation, Refusal> {
        ensure(self.ledger.setup().rules().is_cardless(), Refusal::CardsKnown)?;
        let prize = self.ledger.current_prize().or(self.ledger.prizes().last());
        let shapes = &prize.ok_or(Refusal::NoSuchPrize)?.shapes;
        let card = Dictation::new(self.deck().format(), shapes, said)?;
        let (numbers, drawn) = (card.numbers(), Drawn::new(self.ledger.balls()));
        let marked = numbers.iter().filter(|&&number| drawn.contains(number)).count();
        let may_have_won = shapes.as_slice().iter().any(|shape| usize::from(shape.need) <= marked);
        let has_won =
            || shapes.for_unplaced_numbers(numbers.len()).completed_at(numbers, &drawn).is_some();
        let is_unsettled = card.extent() == Extent::Unplaced && may_have_won && !has_won();
        ensure(!is_unsettled, Refusal::RowsNeeded).map(|()| card)
    }

    /// The card already in the round that this one is, so that it takes one place however it is
    /// typed. `own` tells the cards of the person who shouts. Another person's card is the same
    /// only if both were given whole.
    pub fn recognise(
        &self,
        card: &Dictation,
        own: impl Fn(Serial) -> bool,
    ) -> Result<Option<Serial>, Refusal> {
        let (format, said) = (self.deck().format(), card.numbers());
        let is_part = |numbers: &[Ball]| Extent::of(format, numbers) == Extent::Part;
        let is_within =
            |part: &[Ball], whole: &[Ball]| part.iter().all(|number| whole.contains(number));
        let is_spent = |serial| {
            matches!(self.check(serial), Verdict::Out(_))
                || self.waiting_claims().any(|claim| claim.serial == serial)
        };
        // Two lines of one card are known to be related only through the whole card.
        let holds_it = |&(serial, known): &(Serial, &[Ball])| {
            own(serial) && !is_part(known) && is_within(said, known)
        };
        let fullest = self.cards().find(holds_it).map_or(said, |(_, known)| known);
        let (mut same, mut may_be_the_same) = (Vec::new(), false);
        for (serial, known) in self.cards() {
            let overlaps = is_within(said, known) || is_within(known, fullest);
            if overlaps && (own(serial) || !is_part(said) && !is_part(known)) {
                same.push((serial, known));
            }
            may_be_the_same |= own(serial) && is_part(known) && is_spent(serial);
        }
        // One that is still in the running stands in only if it says at least as much.
        let says_as_much = |known: &[Ball]| {
            known == said
                || is_part(said) && Extent::of(format, known) == Extent::Whole
                || card.extent() == Extent::Unplaced && Extent::of(format, known) == Extent::Whole
        };
        let found = same.iter().find(|(serial, _)| is_spent(*serial));
        match found.or(same.iter().find(|(_, known)| says_as_much(known))) {
            None if is_part(said) && may_be_the_same => Err(Refusal::WholeCardNeeded),
            found => Ok(found.map(|(serial, _)| *serial)),
        }
    }

    pub(super) fn permit_call(&self, shout: &Shout) -> Result<(), Refusal> {
        let is_waiting = self.waiting_claims().any(|claim| claim.serial == shout.serial);
        // A call from an earlier ball than its own card's shout still counts from that ball.
        ensure(!(is_waiting && self.has_heard(shout)), Refusal::AlreadyClaimed(shout.serial))?;
        let is_current = self.ledger.current_prize().is_some_and(|prize| prize.id() == shout.prize);
        ensure(
            is_current && shout.numbers.is_none() && self.fault_of(shout).is_none(),
            Refusal::ShoutDoesNotHold,
        )
    }

    pub(super) fn permit_upholding(&self, shout: &Shout) -> Result<(), Refusal> {
        if let Some(numbers) = &shout.numbers {
            ensure(self.ledger.setup().rules().is_cardless(), Refusal::CardsKnown)?;
            let is_the_same = self.numbers(shout.serial).is_none_or(|known| known == numbers);
            ensure(is_the_same, Refusal::AlreadyInPlay(shout.serial))?;
            let prize = self.ledger.prize(shout.prize).ok_or(Refusal::NoSuchPrize)?;
            Dictation::new(self.deck().format(), &prize.shapes, numbers)?;
        }
        ensure(self.fault_of(shout).is_none() && !self.has_heard(shout), Refusal::ShoutDoesNotHold)
    }
}
