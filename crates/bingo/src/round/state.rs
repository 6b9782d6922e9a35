//! A round at one moment, and how each fact changes it. Nothing here decides.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Shout,
    fact::{Award, Fact, Fault, Turn, Winner},
};
use crate::{Ball, Format, PatternError, Prize, PrizeId, Serial, shape::Shapes};

/// A prize of a round that has started.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PrizeState {
    id: PrizeId,
    prize: Prize,
    pub(super) shapes: Shapes,
    pub(super) awards: Vec<Award>,
    pub(super) exhausted: bool,
    /// The organiser ended the round while it was open.
    pub(super) abandoned: bool,
}

impl PrizeState {
    pub(super) fn new(id: PrizeId, prize: &Prize, format: Format) -> Result<Self, PatternError> {
        let (shapes, prize) = (prize.pattern().shapes(format)?, prize.clone());
        Ok(Self { id, prize, shapes, awards: Vec::new(), exhausted: false, abandoned: false })
    }

    /// Its identity within the round.
    pub fn id(&self) -> PrizeId {
        self.id
    }

    /// Its name, pattern and places.
    pub fn prize(&self) -> &Prize {
        &self.prize
    }

    /// What has been won of it, earliest first.
    pub fn awards(&self) -> &[Award] {
        &self.awards
    }

    /// Who has won it, earliest first.
    pub fn winners(&self) -> impl Iterator<Item = Winner> {
        self.awards.iter().flat_map(|award| award.winners.iter().copied())
    }

    /// Places that nobody has won.
    pub fn open_places(&self) -> u32 {
        self.awards
            .iter()
            .fold(self.prize.places(), |open, award| open.saturating_sub(award.places))
    }

    /// Whether it can still be won.
    pub fn is_open(&self) -> bool {
        self.open_places() > 0 && !self.exhausted && !self.abandoned
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.is_open() && self.awards.is_empty()
    }

    pub(super) fn was_won_by(&self, serial: Serial) -> bool {
        self.winners().any(|winner| winner.serial == serial)
    }
}

/// A shout that held when it was made.
#[derive(Debug, Clone)]
pub(super) struct Claim {
    pub(super) serial: Serial,
    pub(super) prize: PrizeId,
    pub(super) shapes: Shapes,
    pub(super) balls: u16,
    /// Absent until it is confirmed.
    pub(super) turn: Option<Turn>,
    /// It was recorded after its ball, and yet counts from it.
    is_earlier: bool,
}

/// A card that entered after the start: admitted late, or typed for a claim.
#[derive(Debug, Clone)]
pub(super) struct LateCard {
    pub(super) numbers: Vec<Ball>,
    pub(super) entered: Turn,
}

#[derive(Debug, Clone)]
pub(super) struct State {
    pub(super) format: Format,
    pub(super) first_prizes: usize,
    pub(super) balls: Vec<Ball>,
    pub(super) prizes: Vec<PrizeState>,
    pub(super) claims: Vec<Claim>,
    pub(super) late_cards: BTreeMap<Serial, LateCard>,
    pub(super) withdrawn: BTreeSet<Serial>,
    /// While the awards are judged again: what each withdrawn card had won, which it may keep.
    pub(super) defended: Vec<(Serial, PrizeId)>,
    passed_over: Vec<(Serial, Shapes)>,
    /// By the balls that were out at the tie: every stone that a card drew, in order.
    stones: BTreeMap<(u16, Serial), Vec<Ball>>,
    /// By the organiser.
    pub(super) ended: bool,
    pub(super) sealed: bool,
}

impl State {
    pub(super) fn new(format: Format, prizes: &[Prize]) -> Result<Self, PatternError> {
        let numbered = (1..).zip(prizes).map(|(id, p)| PrizeState::new(PrizeId(id), p, format));
        Ok(Self {
            format,
            first_prizes: prizes.len(),
            balls: Vec::new(),
            prizes: numbered.collect::<Result<_, _>>()?,
            claims: Vec::new(),
            late_cards: BTreeMap::new(),
            withdrawn: BTreeSet::new(),
            defended: Vec::new(),
            passed_over: Vec::new(),
            stones: BTreeMap::new(),
            ended: false,
            sealed: false,
        })
    }

    /// The position of the prize being played.
    pub(super) fn current(&self) -> Option<usize> {
        self.prizes.iter().position(PrizeState::is_open)
    }

    pub(super) fn position_of(&self, id: PrizeId) -> Option<usize> {
        self.prizes.iter().position(|prize| prize.id == id)
    }

    pub(super) fn stones(&self, balls: u16, serial: Serial) -> &[Ball] {
        self.stones.get(&(balls, serial)).map_or(&[], Vec::as_slice)
    }

    /// The cards that cannot win a prize, having won or missed one like it, or been withdrawn.
    pub(super) fn out_of(&self, prize: &PrizeState) -> BTreeSet<Serial> {
        let (shapes, withdrawn) = (&prize.shapes, self.withdrawn.iter().copied());
        let rivals = self.prizes.iter().filter(|prize| prize.shapes.shares_with(shapes));
        let passed_over = self.passed_over.iter().filter(|(_, missed)| missed.shares_with(shapes));
        rivals
            .flat_map(PrizeState::winners)
            .map(|winner| winner.serial)
            .chain(passed_over.map(|&(serial, _)| serial))
            .chain(withdrawn.filter(|&card| !self.defended.contains(&(card, prize.id))))
            .collect()
    }

    /// Why this card is among those [out of](Self::out_of) a prize, if it is.
    pub(super) fn bar(&self, serial: Serial, shapes: &Shapes) -> Option<Fault> {
        let mut rivals = self.prizes.iter().filter(|prize| prize.shapes.shares_with(shapes));
        let missed =
            |(card, missed): &(Serial, Shapes)| *card == serial && missed.shares_with(shapes);
        let has_won = rivals.any(|prize| prize.was_won_by(serial)).then_some(Fault::HasWon);
        has_won.or(self.withdrawn.contains(&serial).then_some(Fault::NotInPlay)).or(self
            .passed_over
            .iter()
            .any(missed)
            .then_some(Fault::PassedOver))
    }

    /// With a turn, it is confirmed already, and ties with the first that were at the same ball.
    pub(super) fn add_earlier_claim(&mut self, shout: &Shout, turn: Option<Turn>) {
        let Some(position) = self.position_of(shout.prize) else { return };
        let shapes = self.prizes[position].shapes.clone();
        let rivals = self.claims.iter().filter(|claim| claim.shapes.shares_with(&shapes));
        let first =
            rivals.filter_map(|claim| claim.turn).filter(|turn| turn.balls == shout.balls).min();
        let Shout { serial, prize, balls, .. } = *shout;
        let turn = turn.map(|own| first.unwrap_or(own));
        self.claims.push(Claim { serial, prize, shapes, balls, turn, is_earlier: true });
    }

    pub(super) fn uphold(&mut self, shout: &Shout, now: Turn) {
        if let Some(numbers) = shout.numbers.clone() {
            self.late_cards.insert(shout.serial, LateCard { numbers, entered: now });
        }
        self.add_earlier_claim(shout, Some(Turn { balls: shout.balls, ..now }));
    }

    /// An earlier call goes ahead of the others, but never of a claim that is confirmed already.
    pub(super) fn confirm_claims(&mut self, now: Turn) {
        let settled =
            self.claims.iter().filter_map(|claim| claim.turn).map(|turn| turn.balls).max();
        for claim in self.claims.iter_mut().filter(|claim| claim.turn.is_none()) {
            let balls =
                if claim.is_earlier { claim.balls.max(settled.unwrap_or(0)) } else { now.balls };
            claim.turn = Some(Turn { balls, ..now });
        }
    }

    pub(super) fn record(&mut self, fact: &Fact) {
        let id = match fact {
            Fact::Stone(balls, serial, stone) => {
                return self.stones.entry((*balls, *serial)).or_default().push(*stone);
            }
            Fact::Refused(..) => return,
            Fact::Awarded(award) | Fact::Revoked(award) => award.prize,
            Fact::Claimed(_, id)
            | Fact::PassedOver(_, id)
            | Fact::Exhausted(id)
            | Fact::Reopened(id) => *id,
        };
        let Some(prize) = self.prizes.iter_mut().find(|prize| prize.id == id) else { return };
        match *fact {
            Fact::Claimed(serial, _) => {
                let (shapes, balls) = (prize.shapes.clone(), self.balls.len() as u16);
                self.claims.push(Claim {
                    serial,
                    prize: id,
                    shapes,
                    balls,
                    turn: None,
                    is_earlier: false,
                });
            }
            Fact::PassedOver(serial, _) => {
                self.claims.retain(|claim| claim.serial != serial || claim.turn.is_some());
                self.passed_over.push((serial, prize.shapes.clone()));
            }
            Fact::Awarded(ref award) => {
                prize.awards.push(award.clone());
                prize.awards.sort_by_key(|award| award.turn);
            }
            Fact::Revoked(ref award) => prize.awards.retain(|kept| kept != award),
            Fact::Exhausted(_) => prize.exhausted = true,
            Fact::Reopened(_) => prize.exhausted = false,
            Fact::Stone(..) | Fact::Refused(..) => {}
        }
    }
}
