//! The rules written again in the plainest way: who has won is recomputed from what was done.

mod table;
mod winners;

use std::collections::BTreeSet;

use quermesse_bingo::{Ball, Serial};

pub(crate) use self::{
    table::{Goal, Table},
    winners::stone,
};

/// The balls that were out, and then the step, from 1, if it was not a ball that did it.
type Turn = (usize, usize);

#[derive(Debug, Clone)]
pub(crate) enum Step {
    Ball(Ball),
    Correct(Ball, Ball),
    /// With the numbers said to win, if only those were dictated.
    Claim(Serial, Option<Vec<Ball>>),
    /// For the prize being played, with this many balls out.
    Call(Serial, usize),
    Uphold(Upheld),
    /// After confirming those that wait.
    UpholdTogether(Vec<Upheld>),
    Confirm,
    Stone,
    /// With the person's other cards.
    PassOver(Serial, Vec<Serial>),
    Admit(Serial),
    Withdraw(Serial),
    Reinstate(Serial),
    AddPrize(Goal),
    EditPrize(Goal),
    /// To a position, from 1.
    MovePrize(String, usize),
    RemovePrize(String),
    End,
    Undo,
    Seal,
}

/// A card, its prize, the balls that were out, and the numbers if only those were dictated.
pub(crate) type Upheld = (Serial, String, usize, Option<Vec<Ball>>);

#[derive(Debug, Clone)]
struct Claim {
    card: Serial,
    prize: Goal,
    balls: usize,
    only: Option<Vec<Ball>>,
    is_earlier: bool,
    turn: Option<Turn>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct State {
    pub(crate) balls: Vec<Ball>,
    pub(crate) prizes: Vec<Goal>,
    /// Each with when it came in.
    pub(crate) in_play: Vec<(Serial, Turn)>,
    /// Prizes that the organiser closed, with who had won them.
    pub(crate) ended: Vec<(String, Winners)>,
    /// Each with the prizes that it had won then, and has held ever since.
    pub(crate) withdrawn: Vec<(Serial, Vec<String>)>,
    claims: Vec<Claim>,
    /// A card, and the pattern that it was refused.
    passed_over: Vec<(Serial, String)>,
    /// The balls out at a tie, and a card that drew.
    stones: Vec<(usize, Serial)>,
}

/// Each with the ball that completed it.
pub(crate) type Winners = BTreeSet<(Serial, usize)>;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Outcome {
    /// For each prize up to the one in play.
    pub(crate) winners: Vec<Winners>,
    pub(crate) current: Option<usize>,
    /// The cards that must draw a stone before it can go on.
    pub(crate) drawing: Vec<Serial>,
}

#[derive(Debug, Clone)]
pub(crate) struct Model {
    pub(crate) table: Table,
    pub(crate) now: State,
    past: Vec<Taken>,
    steps: usize,
    /// Who draws the next stone, if not the lowest serial.
    pub(crate) next_to_draw: Option<Serial>,
}

/// A step that stands.
#[derive(Debug, Clone)]
struct Taken {
    number: usize,
    step: Step,
    before: State,
    /// Undo reaches past a change of prizes or cards that decided nothing.
    is_undoable: bool,
}

impl Model {
    pub(crate) fn new(table: Table) -> Self {
        let sold = &table.cards[..table.cards.len() - table.unsold];
        let in_play = sold.iter().map(|(serial, _)| (*serial, (0, 0))).collect();
        let now = State { prizes: table.prizes.clone(), in_play, ..State::default() };
        Self { table, now, past: Vec::new(), steps: 0, next_to_draw: None }
    }

    /// Whether it changed anything: a false claim does not, nor an undo with nothing to take back.
    pub(crate) fn play(&mut self, step: Step) -> bool {
        self.steps += 1;
        match &step {
            Step::Undo => return self.undo(),
            Step::Claim(card, only) if !self.is_true(*card, only.as_ref()) => return false,
            _ => self.apply(self.steps, step),
        }
        true
    }

    fn apply(&mut self, number: usize, step: Step) {
        let (outcome, turn) = (self.outcome(), (self.now.balls.len(), number));
        let (current, tie) =
            (outcome.current.map(|at| self.now.prizes[at].clone()), self.tie_at(&outcome));
        let claim = |card, prize, balls, only, is_earlier| Claim {
            card,
            prize,
            balls,
            only,
            is_earlier,
            turn: None,
        };
        let uphold = |new: &mut State, (card, name, balls, only): Upheld| {
            let prize = new.prizes.iter().find(|prize| prize.name == name).unwrap().clone();
            let rivals = new
                .claims
                .iter()
                .filter(|old| self.table.are_rivals(&old.prize.pattern, &prize.pattern));
            let tied_with = rivals.filter_map(|old| old.turn).filter(|turn| turn.0 == balls).min();
            new.claims.push(Claim {
                turn: tied_with.or(Some((balls, number))),
                ..claim(card, prize, balls, only, true)
            });
        };
        let confirm = |new: &mut State| {
            let settled = new.claims.iter().filter_map(|old| Some(old.turn?.0)).max().unwrap_or(0);
            for claim in new.claims.iter_mut().filter(|claim| claim.turn.is_none()) {
                claim.turn =
                    Some(if claim.is_earlier { (claim.balls.max(settled), number) } else { turn });
            }
        };
        let mut new = self.now.clone();
        match step.clone() {
            Step::Ball(ball) => new.balls.push(ball),
            Step::Correct(wrong, right) => {
                *new.balls.iter_mut().find(|ball| **ball == wrong).unwrap() = right;
            }
            Step::Claim(card, only) => {
                new.claims.push(claim(card, current.unwrap(), turn.0, only, false));
            }
            Step::Call(card, balls) => {
                new.claims.push(claim(card, current.unwrap(), balls, None, true));
            }
            Step::Uphold(shout) => uphold(&mut new, shout),
            Step::UpholdTogether(shouts) => {
                confirm(&mut new);
                shouts.into_iter().for_each(|shout| uphold(&mut new, shout));
            }
            Step::Confirm => confirm(&mut new),
            Step::Stone => {
                new.stones.push((tie.unwrap(), self.next_to_draw.unwrap_or(outcome.drawing[0])));
            }
            Step::PassOver(card, others) => {
                let stake = self.stake(card).unwrap();
                let pattern = &new.prizes[stake].pattern;
                let collected = |other: &Serial| {
                    (0..stake).any(|at| {
                        self.table.are_rivals(&new.prizes[at].pattern, pattern)
                            && has(&outcome.winners[at], *other)
                    })
                };
                let is_known = |other: &Serial| {
                    self.is_in_play(*other)
                        && (!self.table.is_dictated
                            || self.now.claims.iter().any(|claim| claim.card == *other))
                };
                let cards: Vec<Serial> = others
                    .into_iter()
                    .filter(|other| is_known(other) && !collected(other))
                    .chain([card])
                    .collect();
                new.claims.retain(|claim| claim.turn.is_some() || !cards.contains(&claim.card));
                new.passed_over.extend(cards.into_iter().map(|card| (card, pattern.clone())));
            }
            Step::Admit(card) => new.in_play.push((card, turn)),
            Step::Withdraw(card) => {
                let won = new.prizes.iter().zip(&outcome.winners).filter(|(_, won)| has(won, card));
                new.withdrawn.push((card, won.map(|(prize, _)| prize.name.clone()).collect()));
                new.claims.retain(|claim| claim.turn.is_some() || claim.card != card);
            }
            Step::Reinstate(card) => new.withdrawn.retain(|(own, _)| *own != card),
            Step::AddPrize(prize) => new.prizes.push(prize),
            Step::EditPrize(prize) => {
                new.prizes
                    .iter_mut()
                    .filter(|old| old.name == prize.name)
                    .for_each(|old| *old = prize.clone());
            }
            Step::MovePrize(name, to) => {
                let prize = new
                    .prizes
                    .remove(new.prizes.iter().position(|prize| prize.name == name).unwrap());
                new.prizes.insert(to - 1, prize);
            }
            Step::RemovePrize(name) => new.prizes.retain(|prize| prize.name != name),
            Step::End => {
                let open = new.prizes.iter().enumerate().skip(outcome.current.unwrap());
                new.ended.extend(open.map(|(at, prize)| {
                    (prize.name.clone(), outcome.winners.get(at).cloned().unwrap_or_default())
                }));
                new.claims.retain(|claim| claim.turn.is_some());
            }
            Step::Seal | Step::Undo => {}
        }
        let arranges = matches!(
            step,
            Step::Admit(_)
                | Step::AddPrize(_)
                | Step::EditPrize(_)
                | Step::MovePrize(..)
                | Step::RemovePrize(_)
        );
        let decided = arranges.then(|| self.decisions());
        let before = std::mem::replace(&mut self.now, new);
        while self.keep_only(&self.decisions()) {}
        let is_undoable = !matches!(step, Step::Withdraw(_) | Step::Reinstate(_))
            && decided.is_none_or(|decided| decided != self.decisions());
        self.past.push(Taken { number, step, before, is_undoable });
    }

    /// Takes from withdrawn cards the prizes that they do not have here, and says if there were any.
    fn keep_only(&mut self, won: &BTreeSet<(String, Winners)>) -> bool {
        let before = self.now.withdrawn.clone();
        for (card, prizes) in &mut self.now.withdrawn {
            prizes.retain(|name| won.iter().any(|(prize, won)| prize == name && has(won, *card)));
        }
        before != self.now.withdrawn
    }

    /// Each prize that has a winner or has closed.
    fn decisions(&self) -> BTreeSet<(String, Winners)> {
        let outcome = self.outcome();
        let all = self.now.prizes.iter().zip(outcome.winners).enumerate();
        let decided =
            all.filter(|(at, (_, winners))| outcome.current != Some(*at) || !winners.is_empty());
        decided.map(|(_, (prize, winners))| (prize.name.clone(), winners)).collect()
    }

    fn undo(&mut self) -> bool {
        let Some(at) = self.past.iter().rposition(|taken| taken.is_undoable) else { return false };
        let mut later = self.past.split_off(at).into_iter();
        self.now = later.next().unwrap().before;
        let decided = self.decisions();
        for taken in later {
            self.apply(taken.number, taken.step);
            self.keep_only(&decided);
        }
        // Whatever those changes now decide, the last of them does.
        let (decides, last) = (decided != self.decisions(), self.past.len());
        for (index, taken) in self.past.iter_mut().enumerate().skip(at) {
            taken.is_undoable = decides
                && index + 1 == last
                && !matches!(taken.step, Step::Withdraw(_) | Step::Reinstate(_));
        }
        true
    }

    pub(crate) fn is_in_play(&self, card: Serial) -> bool {
        self.now.in_play.iter().any(|(serial, _)| *serial == card)
    }

    pub(crate) fn is_withdrawn(&self, card: Serial) -> bool {
        self.now.withdrawn.iter().any(|(serial, _)| *serial == card)
    }

    fn is_true(&self, card: Serial, only: Option<&Vec<Ball>>) -> bool {
        let outcome = self.outcome();
        let pattern = &self.now.prizes[outcome.current.unwrap()].pattern;
        self.can_win(&outcome).contains(&card)
            && self.table.done(card, pattern, only, &self.now.balls).is_some()
    }

    /// Unconfirmed claims that still hold.
    pub(crate) fn waiting(&self) -> Vec<Serial> {
        let waiting = self.now.claims.iter().filter(|claim| claim.turn.is_none());
        waiting
            .filter(|claim| self.holds(claim, &claim.prize.pattern).is_some())
            .map(|claim| claim.card)
            .collect()
    }

    /// Whether the card has a claim for that pattern which holds, made by that ball.
    pub(crate) fn has_heard(&self, card: Serial, pattern: &str, balls: usize) -> bool {
        let own = self.now.claims.iter().filter(|claim| claim.card == card && claim.balls <= balls);
        own.into_iter().any(|claim| self.holds(claim, pattern).is_some())
    }

    fn holds(&self, claim: &Claim, pattern: &str) -> Option<usize> {
        let done = self.table.done(
            claim.card,
            pattern,
            claim.only.as_ref(),
            &self.now.balls[..claim.balls],
        );
        done.filter(|_| self.table.are_rivals(&claim.prize.pattern, pattern))
    }

    /// The prize that a card is about to win, or else the last one that it won.
    pub(crate) fn stake(&self, card: Serial) -> Option<usize> {
        let outcome = self.outcome();
        let tie =
            self.tie_at(&outcome).map(|_| self.contested(&outcome, outcome.current.unwrap()).1);
        let is_tied = tie.is_some_and(|tied| tied.iter().any(|queued| queued.2 == card));
        let waits = |claim: &&Claim| {
            claim.card == card
                && claim.turn.is_none()
                && self.holds(claim, &claim.prize.pattern).is_some()
        };
        let claimed = self.now.claims.iter().find(waits).and_then(|claim| {
            self.now.prizes.iter().position(|prize| prize.name == claim.prize.name)
        });
        outcome
            .current
            .filter(|_| is_tied)
            .or(claimed)
            .or(outcome.winners.iter().rposition(|winners| has(winners, card)))
    }
}

fn has(winners: &Winners, card: Serial) -> bool {
    winners.iter().any(|winner| winner.0 == card)
}
