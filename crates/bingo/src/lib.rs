//! Bingo: cards, patterns, rounds, and a draw that anyone can check.
//!
//! The crate is pure. A [`Round`] takes one [`Action`] at a time, and either refuses it with a
//! reason or yields an [`Entry`] of its log. Everything else is a fold over that log.
//!
//! ```
//! use quermesse_bingo::*;
//!
//! let format = Format::free("1-20".parse()?, 2, None)?;
//! let mut deck = Deck::new(format);
//! deck.insert(Serial::FIRST, &Card::parse(format, ["7", "13"])?);
//! let prizes = vec![Prize::new("Bicicleta".parse()?, Pattern::full(), 1)?];
//! let rules = Rules::new(format, TieRule::HighestStone, Checking::Automatic);
//!
//! let mut round = Round::start(rules, prizes, deck, Source::Globe)?;
//! round.play(Action::Ball("13".parse()?))?;
//! assert_eq!(round.one_away(), [Serial::FIRST]);
//! round.play(Action::Ball("7".parse()?))?;
//! assert_eq!(round.phase(), Phase::Over);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod text_form;

mod audit;
mod ball;
mod card;
mod deck;
mod dictation;
mod draw;
mod format;
mod generate;
mod jackpot;
mod name;
mod pattern;
mod prize;
mod ranking;
mod round;
mod serial;
mod shape;
mod simulation;

pub use audit::Tally;
pub use ball::{Ball, BallRange, InvalidBall, InvalidRange};
pub use card::{Card, CardDraft, CardError, Cell};
pub use deck::{DamagedDeck, Deck};
pub use dictation::Dictation;
pub use draw::{Fingerprint, Secret};
pub use format::{Format, FormatError, FormatKind, Grid};
pub use generate::{CardMaker, TooManyCards};
pub use jackpot::Jackpot;
pub use name::{InvalidName, Name};
pub use pattern::{Pattern, PatternError};
pub use prize::{InvalidPlaces, Prize, PrizeId};
pub use ranking::{Competitor, Standing, leaders, ranking};
pub use round::{
    Action, ActionKind, Award, Checking, DamagedLog, Discrepancy, Entry, Fact, Fault, JackpotState,
    Ledger, Missing, NotReady, Phase, PrizeState, Record, Refusal, Restart, Round, Rules, Setup,
    Shout, Source, TieRule, Verdict, Winner, WordOrigin,
};
pub use serial::{InvalidSerials, Serial, SerialSet};
pub use simulation::{Closing, Simulation};
