//! What a hall may do to a round, each wish turned into the actions that fit the moment.

use std::collections::BTreeSet;

use proptest::{prelude::*, sample::Index};
use quermesse_bingo::*;

use crate::{
    allowed::assert_offers_are_true,
    model::{Goal, stone},
    night::Night,
    tables::prize,
};

#[derive(Debug, Clone)]
pub(crate) enum Wish {
    Draw(Vec<Index>),
    /// The cards that the mask picks shout, finished or not; a dictated one, in the way picked.
    Shout(u16, Index),
    /// They called from their phones, at the moment picked.
    Call(u16, Index),
    Confirm,
    Undo(usize),
    Correct(Index, Index),
    Uphold(Index),
    /// With the other cards that the mask picks.
    PassOver(Index, u16),
    Admit,
    /// A card with something at stake, if there is one and the flag says so.
    Withdraw(Index, bool),
    Reinstate,
    /// A prize, a pattern of the night, and a number of places or a position.
    Arrange(u8, Index, Index, usize),
    End,
    Reload,
}

pub(crate) fn wishes() -> impl Strategy<Value = Vec<Wish>> {
    let wish = prop_oneof![
        16 => prop::collection::vec(any::<Index>(), 1..12).prop_map(Wish::Draw),
        8 => any::<(u16, Index)>().prop_map(|(mask, way)| Wish::Shout(mask, way)),
        4 => any::<(u16, Index)>().prop_map(|(mask, when)| Wish::Call(mask, when)),
        8 => Just(Wish::Confirm),
        3 => (1..5usize).prop_map(Wish::Undo),
        6 => any::<(Index, Index)>().prop_map(|(wrong, right)| Wish::Correct(wrong, right)),
        4 => any::<Index>().prop_map(Wish::Uphold),
        4 => any::<(Index, u16, u16)>().prop_map(|(card, a, b)| Wish::PassOver(card, a & b)),
        2 => Just(Wish::Admit),
        2 => any::<(Index, bool)>().prop_map(|(card, at_stake)| Wish::Withdraw(card, at_stake)),
        4 => (0..4u8, any::<(Index, Index)>(), 1..=3usize).prop_map(|(how, (a, b), n)| Wish::Arrange(how, a, b, n)),
        2 => Just(Wish::Reinstate),
        1 => Just(Wish::End),
        1 => Just(Wish::Reload),
    ];
    prop::collection::vec(wish, 1..60)
}

fn is_in_order(round: &Round) -> bool {
    let mut later = round.ledger().prizes().iter().skip_while(|prize| !prize.is_open()).skip(1);
    later.all(|prize| prize.is_open() && prize.awards().is_empty())
}

impl Night {
    pub(crate) fn grant(&mut self, wish: Wish) {
        // The model does not say what the past does to a prize that the organiser has closed.
        let may_revise = self.model.now.ended.is_empty();
        match wish {
            Wish::Draw(picks) => {
                let at_once = if self.model.table.format.range().size() > 20 { 12 } else { 2 };
                picks.into_iter().take(at_once).for_each(|pick| self.draw(pick));
            }
            Wish::Shout(mask, way) => {
                self.picked(mask).into_iter().for_each(|card| self.shout(card, way));
            }
            Wish::Call(mask, when) => {
                self.picked(mask).into_iter().for_each(|card| self.call(card, when));
            }
            Wish::Confirm => self.try_to(Action::Confirm),
            Wish::Undo(steps) => (0..steps).for_each(|_| self.undo()),
            Wish::Correct(wrong, right) if may_revise => self.correct(wrong, right),
            Wish::Uphold(pick) if may_revise => self.uphold(pick),
            Wish::PassOver(pick, mask) if may_revise => self.pass_over(pick, mask),
            Wish::Admit if !self.has_run_out() => self.admit(),
            Wish::Withdraw(pick, at_stake) if self.is_in_order() => self.withdraw(pick, at_stake),
            Wish::Arrange(how, which, pattern, number) if self.is_in_order() => {
                self.arrange(how, which, pattern, number);
            }
            Wish::Reinstate if may_revise && self.is_in_order() => {
                if let Some(&(card, _)) = self.model.now.withdrawn.first() {
                    self.revise(Action::Reinstate(vec![card]));
                }
            }
            Wish::End if self.is_in_order() => self.try_to(Action::End),
            _ => self.reload(),
        }
        assert_offers_are_true(&self.round);
    }

    /// The model does not look past the prize in play, where one may have run out of cards too.
    fn has_run_out(&self) -> bool {
        let mut later = self.round.ledger().prizes().iter().skip_while(|prize| !prize.is_open());
        self.model.has_run_out(&self.model.outcome())
            || later.any(|prize| !prize.is_open() && prize.open_places() > 0)
    }

    /// No prize has been won after the one in play, as may happen when that one is reopened.
    fn is_in_order(&self) -> bool {
        is_in_order(&self.round)
    }

    /// The model does not follow a withdrawn card's prize past one that is reopened.
    fn revise(&mut self, action: Action) {
        let mut after = self.round.clone();
        let has_a_keeper = self.round.cards().any(|(card, _)| !self.round.is_in_play(card));
        let has_withdrawn = !self.model.now.withdrawn.is_empty();
        let is_at_risk = has_a_keeper || has_withdrawn && action == Action::Undo;
        if !is_at_risk || after.play(action.clone()).is_err() || is_in_order(&after) {
            self.play(action);
        }
    }

    /// The model does not say how far undo reaches once it has taken back a revision of the past
    /// from under a later change of prizes.
    fn undo(&mut self) {
        use ActionKind::{Correct, PassOver, Uphold};
        let ledger = self.round.ledger();
        let last = ledger.standing().last().map(|(_, entry)| &entry.action);
        let is_buried = |step: &Action| {
            matches!(step.kind(), Correct | PassOver | Uphold) && Some(step) != last
        };
        if !ledger.undoable().is_some_and(is_buried) {
            self.revise(Action::Undo);
        }
    }

    fn try_to(&mut self, action: Action) {
        if self.round.clone().play(action.clone()).is_ok() {
            self.play(action);
        }
    }

    fn picked(&self, mask: u16) -> Vec<Serial> {
        let cards = self.model.table.cards.iter().enumerate();
        cards.filter(|(bit, _)| mask >> bit & 1 == 1).map(|(_, card)| card.0).collect()
    }

    fn undrawn(&self, pick: Index) -> Option<Ball> {
        let left: Vec<_> = self
            .model
            .table
            .format
            .range()
            .balls()
            .filter(|b| !self.model.now.balls.contains(b))
            .collect();
        (!left.is_empty()).then(|| *pick.get(&left))
    }

    /// A ball, or a stone if a tie waits for one.
    pub(crate) fn draw(&mut self, pick: Index) {
        if let Phase::Stones(waiting) = self.round.phase() {
            let card = self.paper(waiting[0]);
            self.model.next_to_draw = Some(card);
            self.play(Action::Stone(
                stone(card, self.model.stones_drawn(card)).try_into().unwrap(),
            ));
        } else if self.round.phase() == Phase::Drawing {
            self.play(Action::Ball(self.undrawn(pick).unwrap()));
        }
    }

    fn correct(&mut self, wrong: Index, right: Index) {
        if let (false, Some(right)) = (self.model.now.balls.is_empty(), self.undrawn(right)) {
            self.revise(Action::Correct(*wrong.get(&self.model.now.balls), right));
        }
    }

    pub(crate) fn shout(&mut self, card: Serial, way: Index) {
        if self.model.waiting().contains(&card) {
            return;
        } else if self.round.allows(ActionKind::Claim) {
            return self.play(Action::Claim(card));
        } else if !self.round.allows(ActionKind::TypedClaim) {
            return;
        }
        let by_rows = self.model.table.numbers(card).to_vec();
        let heard = |said: &[Ball]| {
            let said = self.round.understand(said)?;
            let known = self.round.recognise(&said, |serial| self.paper(serial) == card)?;
            Ok(known.map_or((None, said.numbers().to_vec()), |known| {
                (Some(known), self.round.numbers(known).unwrap().to_vec())
            }))
        };
        let (known, numbers) = match heard(&self.dictation(card, way)) {
            Err(Refusal::RowsNeeded | Refusal::WholeCardNeeded) => heard(&by_rows).unwrap(),
            heard => heard.unwrap(),
        };
        let serial = known.unwrap_or(Serial::try_from(1000 + self.papers.len() as u32).unwrap());
        self.papers.insert(serial, card);
        self.play(Action::TypedClaim(serial, numbers));
    }

    /// By rows, by columns, or the numbers of the nearest shape.
    fn dictation(&self, card: Serial, way: Index) -> Vec<Ball> {
        let (table, mut numbers) = (&self.model.table, self.model.table.numbers(card).to_vec());
        let pattern = &self.model.now.prizes[self.model.outcome().current.unwrap()].pattern;
        let lacking = |way: &Vec<Ball>| {
            way.iter().filter(|number| !self.model.now.balls.contains(number)).count()
        };
        match way.index(3) {
            0 => {}
            // For a row of a 90 card, that would leave unknown the ball that completed it.
            1 if table.format.kind() == FormatKind::Ninety
                && self.model.now.prizes.iter().any(|prize| prize.pattern != "cheia") => {}
            1 => numbers.sort_by_key(|&number| table.format.column_of(number)),
            _ => {
                numbers = table
                    .ways(card, pattern)
                    .into_iter()
                    .map(|way| way.0)
                    .min_by_key(lacking)
                    .unwrap();
            }
        }
        numbers
    }

    fn call(&mut self, card: Serial, when: Index) {
        let ledger = self.round.ledger();
        let moment = ledger.log().len() - when.index(ledger.log().len().min(4) + 1);
        let shout = ledger.shout_at(card, moment).filter(|_| self.round.allows(ActionKind::Claim));
        let Some(shout) = shout.filter(|_| !self.model.waiting().contains(&card)) else { return };
        let outcome = self.model.outcome();
        let prize = &self.model.now.prizes[outcome.current.unwrap()];
        let is_true = ledger
            .prize(shout.prize())
            .is_some_and(|called| called.prize().name().as_str() == prize.name)
            && self.model.can_win(&outcome).contains(&card)
            && self.model.table.lacking(
                card,
                &prize.pattern,
                &self.model.now.balls[..shout.balls()],
            ) == 0;
        if is_true {
            let was_heard = self.model.has_heard(card, &prize.pattern, shout.balls());
            assert_eq!(self.round.has_heard(&shout), was_heard);
            self.play(Action::Call(shout));
        } else {
            assert_eq!(self.round.play(Action::Call(shout)), Err(Refusal::ShoutDoesNotHold));
        }
    }

    /// One or all of the refused shouts that have come to hold. A dictated card is upheld only if unheard since.
    fn uphold(&mut self, pick: Index) {
        let ledger = self.round.ledger();
        let refused = (0..ledger.log().len())
            .filter(|&at| ledger.log()[at].fault() == Some(Fault::Incomplete));
        let is_heard = |shout: &Shout| {
            self.round.cards().any(|(card, _)| {
                card != shout.serial() && self.paper(card) == self.paper(shout.serial())
            })
        };
        let holds = |shout: &Shout| {
            self.round.fault_of(shout).is_none() && !self.round.has_heard(shout) && !is_heard(shout)
        };
        let shouts: Vec<Shout> =
            refused.filter_map(|at| ledger.shout_in(at)).filter(holds).collect();
        let mut papers = BTreeSet::new();
        let mut one_each = shouts.clone();
        one_each.retain(|shout| papers.insert(self.paper(shout.serial())));
        match shouts.len() {
            0 => {}
            _ if pick.index(2) == 0 => self.revise(Action::UpholdTogether(one_each)),
            _ => self.revise(Action::Uphold(pick.get(&shouts).clone())),
        }
    }

    fn pass_over(&mut self, pick: Index, mask: u16) {
        let cards = self.round.cards().map(|(serial, _)| serial);
        let at_stake: Vec<Serial> =
            cards.filter(|&card| self.round.clone().play(Action::PassOver(card)).is_ok()).collect();
        if at_stake.is_empty() || !self.is_in_order() {
            return;
        }
        let (paper, papers) = (self.paper(*pick.get(&at_stake)), self.picked(mask));
        // Of a paper dictated in parts, the organiser means the one that won last.
        let place = |card: &Serial| {
            self.round
                .ledger()
                .prizes()
                .iter()
                .position(|prize| Some(prize.id()) == self.round.stake_of(*card))
        };
        let parts = at_stake.iter().copied().filter(|&part| self.paper(part) == paper);
        let card = parts.max_by_key(place).unwrap();
        let is_theirs = |other: &Serial| {
            papers.contains(&self.paper(*other)) || self.paper(*other) == self.paper(card)
        };
        let others: Vec<Serial> = self
            .round
            .cards()
            .map(|(serial, _)| serial)
            .filter(|other| *other != card && is_theirs(other))
            .collect();
        self.revise(if others.is_empty() {
            Action::PassOver(card)
        } else {
            Action::PassOverPerson(card, others)
        });
    }

    fn admit(&mut self) {
        if let Some(late) =
            self.model.table.cards.iter().find(|card| !self.model.is_in_play(card.0))
        {
            self.try_to(Action::Admit(vec![late.clone()]));
        }
    }

    fn withdraw(&mut self, pick: Index, at_stake: bool) {
        let mut cards = Vec::from_iter(self.round.cards().map(|(serial, _)| serial));
        cards.retain(|&card| !at_stake || self.round.stake_of(card).is_some());
        if !cards.is_empty() {
            self.try_to(Action::Withdraw(vec![*pick.get(&cards)]));
        }
    }

    fn arrange(&mut self, how: u8, which: Index, pattern: Index, number: usize) {
        let (ledger, pattern) =
            (self.round.ledger(), pattern.get(&self.model.table.prizes).pattern.clone());
        let old = which.get(ledger.prizes());
        let goal = |name| prize(&Goal { name, pattern, places: number });
        self.try_to(match how {
            0 => Action::AddPrize(goal(format!("N{}", ledger.log().len()))),
            1 => Action::EditPrize(old.id(), goal(old.prize().name().to_string())),
            2 => Action::MovePrize(old.id(), number),
            _ => Action::RemovePrize(old.id()),
        });
    }
}
