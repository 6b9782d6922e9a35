//! Touros e vacas (Bulls and Cows): find a number of different digits from its clues.
//!
//! The crate is pure: the caller supplies the secret's randomness and keeps the clock.
//!
//! ```
//! use quermesse_touros::{Round, Status};
//!
//! let mut round = Round::new("072".parse()?);
//! assert_eq!(round.guess("027")?.to_string(), "1 certo, 2 quase");
//! assert_eq!(round.guess("345")?.to_string(), "nenhum");
//! round.guess("072")?;
//! assert_eq!(round.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adviser;
mod book;
mod clue;
mod code;
mod duel;
mod guesser;
mod review;
mod rival;
mod round;
mod score;
mod solver;

#[cfg(feature = "book-writer")]
#[doc(hidden)]
pub use book::writer::write_book;
pub use clue::{Clue, InvalidClue};
pub use code::{Code, InvalidCode, InvalidLevel, Level};
pub use duel::{Duel, DuelError, Seat, Verdict};
pub use guesser::{Guesser, Step};
pub use review::Judgement;
pub use rival::Rival;
pub use round::{GuessError, Round, Status, Turn};
pub use score::Score;
pub use solver::{Size, SolveError, Strategy};
