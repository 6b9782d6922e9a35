//! Jogo do Bixo: three bets on three drawn milhares, with play money.
//!
//! The crate is pure. A [`Seed`] fixes every draw, [`Game`] keeps the balance,
//! and [`Dialogue`] turns typed lines into the exercise's screen.
//!
//! ```
//! use quermesse_bixo::{Bet, Game, Guess, Milhar, Stake};
//!
//! let mut game = Game::new(&"10".parse()?);
//! let bet = Bet::new(Guess::Milhar(Milhar::new(533)?), Stake::new(2)?);
//! let play = game.play(bet);
//! assert_eq!(play.draw().to_string(), "1o. 9361 2o. 533 3o. 7026");
//! assert_eq!(game.balance(), 400);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bet;
mod dialogue;
mod draw;
mod game;
mod number;
mod odds;
mod screen;
mod seed;

pub use bet::{Bet, Guess, Outcome, Win, confere_grupo, confere_milhar, confere_trinca};
pub use dialogue::Dialogue;
pub use draw::Draw;
pub use game::{Game, Play};
pub use number::{Dezena, Grupo, Milhar, OutOfRange, Stake};
pub use odds::{Fraction, Odds};
pub use seed::{InvalidSeed, Seed};
