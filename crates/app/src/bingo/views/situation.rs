//! The round in play, as the organiser sees it.

use quermesse_bingo::{ActionKind, Ball, Phase, Prize, Serial, Setup};

use crate::{
    Result,
    bingo::{
        OpenEvent, Stamp, Subject,
        happening::BallNews,
        round::{
            self, Call, Holder, JackpotReport, Labels, OpenRound, PrizeReport, Roll, Turn, Wronged,
        },
        seen,
    },
};

#[derive(Debug, Clone)]
pub struct Situation {
    pub number: u32,
    /// Its series and grid, where a card could be taken for another.
    pub paper: Option<String>,
    pub setup: Setup,
    /// A digest that differs after every action; a move that carries an old one is refused.
    pub stamp: Stamp,
    allowed: Vec<ActionKind>,
    pub balls: Vec<Ball>,
    /// One for each ball of a bingo of words.
    pub turns: Vec<Turn>,
    pub labels: Labels,
    pub last_ball: Option<BallNews>,
    pub prize: Option<Prize>,
    pub waiting: Waiting,
    /// Cards that have completed the prize, and have not shouted or not been confirmed.
    pub finished: Roll,
    /// What undo would take back.
    pub undoable: Option<String>,
    pub is_sealed: bool,
    pub prizes: Vec<PrizeReport>,
    pub jackpot: Option<JackpotReport>,
    pub wronged: Vec<Wronged>,
    /// The calls from phones that wait, and how many there are in all.
    pub calls: Vec<Call>,
    pub callers: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Waiting {
    Ball,
    Confirmation(Vec<Holder>),
    /// A stone for each, in this order.
    Stones(Vec<Holder>),
    /// The globe is empty.
    Shout,
    Nothing,
}

impl Situation {
    /// Whether the class has yet to see the answer to the last question.
    pub fn awaits_reveal(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.answer.is_none())
    }

    pub fn allows(&self, kind: ActionKind) -> bool {
        self.allowed.contains(&kind)
    }
}

/// `None` before the first round.
pub fn situation(event: &OpenEvent) -> Result<Option<Situation>> {
    round::open_round(event)?.map(|open| open.situation()).transpose()
}

impl OpenRound<'_> {
    fn situation(&self) -> Result<Situation> {
        let ledger = self.round.ledger();
        let undoable = ledger.undoable().filter(|_| !ledger.is_sealed());
        let (calls, callers) = self.waiting_calls()?;
        Ok(Situation {
            wronged: self.wronged()?,
            prizes: self.prize_reports()?,
            jackpot: self.jackpot_report()?,
            number: self.row.number,
            paper: round::paper_of(self.event, &self.row)?,
            setup: ledger.setup().clone(),
            stamp: seen::stamp(self.event, &Subject::Round)?,
            allowed: ActionKind::all().filter(|&kind| self.round.allows(kind)).collect(),
            balls: ledger.balls().to_vec(),
            turns: self.turns()?,
            labels: self.event.labels(),
            last_ball: self.last_ball()?,
            prize: ledger.current_prize().map(|state| state.prize().clone()),
            waiting: match self.round.phase() {
                Phase::Drawing => Waiting::Ball,
                Phase::Claims(cards) => Waiting::Confirmation(self.holders(&cards)?),
                Phase::Stones(cards) => Waiting::Stones(self.holders(&cards)?),
                Phase::OutOfBalls => Waiting::Shout,
                Phase::Over => Waiting::Nothing,
            },
            finished: match round::keeps_cards_quiet(self.event, ledger.setup().rules().checking())?
            {
                true => Roll::default(),
                false => {
                    let has_called = |card: &Serial| {
                        calls.iter().any(|call| call.is_due && call.serial == *card)
                    };
                    self.roll(self.round.finished().into_iter().filter(|card| !has_called(card)))?
                }
            },
            undoable: undoable.map(|action| self.describe(action)).transpose()?,
            is_sealed: ledger.is_sealed(),
            calls,
            callers,
        })
    }
}
