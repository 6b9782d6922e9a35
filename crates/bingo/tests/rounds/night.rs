//! A globe round, played on the engine and on the model side by side.

use std::collections::{BTreeSet, HashMap};

use quermesse_bingo::*;

use crate::{
    model::{Goal, Model, Outcome, Step, Table},
    tables::start,
};

pub(crate) struct Night {
    pub(crate) round: Round,
    pub(crate) model: Model,
    /// The paper behind each serial that a dictated card was given.
    pub(crate) papers: HashMap<Serial, Serial>,
}

impl Night {
    pub(crate) fn new(table: Table) -> Self {
        Self {
            round: start(&table, Source::Globe),
            model: Model::new(table),
            papers: HashMap::new(),
        }
    }

    pub(crate) fn paper(&self, serial: Serial) -> Serial {
        self.papers.get(&serial).copied().unwrap_or(serial)
    }

    /// A new action does not compile until the model has a step for it.
    fn step_of(&self, action: &Action) -> Step {
        let name = |id| self.round.ledger().prize(id).unwrap().prize().name().to_string();
        let goal = |prize: &Prize| Goal {
            name: prize.name().to_string(),
            pattern: prize.pattern().to_string(),
            places: prize.places() as usize,
        };
        let part = |numbers: &[Ball]| {
            (numbers.len() < self.model.table.format.count()).then(|| numbers.to_vec())
        };
        let upheld = |shout: &Shout| {
            let only = shout.numbers().and_then(part);
            (self.paper(shout.serial()), name(shout.prize()), shout.balls(), only)
        };
        match action {
            Action::Ball(ball) => Step::Ball(*ball),
            Action::Correct(wrong, right) => Step::Correct(*wrong, *right),
            Action::Claim(card) => Step::Claim(*card, None),
            Action::TypedClaim(card, numbers) => Step::Claim(self.paper(*card), part(numbers)),
            Action::Call(shout) => Step::Call(shout.serial(), shout.balls()),
            Action::Uphold(shout) => Step::Uphold(upheld(shout)),
            Action::UpholdTogether(all) => Step::UpholdTogether(all.iter().map(upheld).collect()),
            Action::Confirm => Step::Confirm,
            Action::Stone(_) => Step::Stone,
            Action::PassOver(card) => Step::PassOver(self.paper(*card), Vec::new()),
            Action::PassOverPerson(card, others) => Step::PassOver(
                self.paper(*card),
                others.iter().map(|&other| self.paper(other)).collect(),
            ),
            Action::Admit(cards) => Step::Admit(cards[0].0),
            Action::Withdraw(cards) => Step::Withdraw(cards[0]),
            Action::Reinstate(cards) => Step::Reinstate(cards[0]),
            Action::AddPrize(prize) => Step::AddPrize(goal(prize)),
            Action::EditPrize(_, prize) => Step::EditPrize(goal(prize)),
            Action::MovePrize(id, to) => Step::MovePrize(name(*id), *to),
            Action::RemovePrize(id) => Step::RemovePrize(name(*id)),
            Action::End => Step::End,
            Action::Undo => Step::Undo,
            Action::Seal => Step::Seal,
        }
    }

    /// The engine must take it, and find a claim as true as the model does.
    pub(crate) fn play(&mut self, action: Action) {
        let counts = self.model.play(self.step_of(&action));
        match self.round.play(action.clone()) {
            Ok(entry) => assert_eq!(entry.is_false_claim(), !counts, "{}", self.story()),
            Err(refusal) => {
                assert!(!counts && refusal == Refusal::NothingToUndo, "{action:?}: {refusal}");
            }
        }
        self.assert_agreement();
    }

    fn story(&self) -> String {
        let ledger = self.round.ledger();
        format!(
            "{} {:?}",
            serde_json::to_string(&(ledger.setup(), ledger.log())).unwrap(),
            self.papers
        )
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let prizes = self.round.ledger().prizes();
        let current = prizes.iter().position(PrizeState::is_open);
        let winners = |prize: &PrizeState| {
            let winners: BTreeSet<_> =
                prize.winners().map(|w| (self.paper(w.serial), w.after_balls.into())).collect();
            assert_eq!(winners.len(), prize.winners().count(), "one card took two places");
            winners
        };
        let mut drawing: Vec<Serial> = match self.round.phase() {
            Phase::Stones(cards) => cards.into_iter().map(|card| self.paper(card)).collect(),
            _ => Vec::new(),
        };
        drawing.sort();
        Outcome {
            winners: prizes[..current.map_or(prizes.len(), |open| open + 1)]
                .iter()
                .map(winners)
                .collect(),
            current,
            drawing,
        }
    }

    pub(crate) fn assert_agreement(&self) {
        let (round, model, expected) = (&self.round, &self.model, self.model.outcome());
        assert_eq!(round.ledger().balls(), model.now.balls, "{}", self.story());
        assert_eq!(self.outcome(), expected, "{}", self.story());
        self.assert_same_jackpot(&expected);
        if let Phase::Claims(cards) = round.phase() {
            assert_eq!(
                cards.into_iter().map(|card| self.paper(card)).collect::<Vec<_>>(),
                model.waiting()
            );
        }
        if model.table.is_dictated {
            return;
        }
        assert_eq!(round.one_away(), model.lacking(&expected, 1));
        assert_eq!(round.finished(), model.lacking(&expected, 0));
        let in_play: SerialSet = round
            .cards()
            .map(|(serial, _)| serial)
            .filter(|_| expected.current.is_some())
            .collect();
        assert_eq!(
            in_play.without(&round.out_of_the_running()).iter().collect::<Vec<_>>(),
            model.can_win(&expected)
        );
        if let Some(ball) = model.now.balls.last() {
            let holders = model.now.in_play.iter().map(|card| card.0).filter(|&card| {
                model.table.numbers(card).contains(ball) && !model.is_withdrawn(card)
            });
            assert_eq!(round.holders(*ball).collect::<SerialSet>(), holders.collect());
        }
    }

    fn assert_same_jackpot(&self, expected: &Outcome) {
        let ledger = self.round.ledger();
        // The model does not look past the prize in play, where an award may outlive a reopening.
        let is_known =
            |id| ledger.prizes()[..expected.winners.len()].iter().any(|prize| prize.id() == id);
        let winners = match ledger.jackpot() {
            Some((_, JackpotState::Won(award))) if !is_known(award.prize) => return,
            Some((_, JackpotState::Won(award))) => &award.winners[..],
            _ => &[],
        };
        let winners = BTreeSet::from_iter(winners.iter().map(|winner| self.paper(winner.serial)));
        assert_eq!(winners, self.model.jackpot_winners(expected), "{}", self.story());
    }

    /// The same round, from what would have been stored.
    pub(crate) fn reload(&mut self) {
        let ledger = self.round.ledger();
        let stored = serde_json::to_string(&(ledger.setup(), ledger.log())).unwrap();
        let (setup, log) = serde_json::from_str(&stored).unwrap();
        let deck =
            Deck::new(self.model.table.format).append_bytes(&self.round.deck().to_bytes()).unwrap();
        let resumed = Round::resume(Ledger::new(setup, log).unwrap(), deck, None).unwrap();
        assert_eq!(resumed.ledger().prizes(), ledger.prizes());
        self.round = resumed;
    }
}
