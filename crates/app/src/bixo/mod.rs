//! Jogo do Bixo beyond its dialogue: odds, long runs, and games kept for the browser.

mod kind;
mod long_run;
mod online;

pub use self::{
    kind::{Kind, guess_in_words},
    long_run::{Chance, Crowd, Rounds, chances, simulate},
    online::{GameMove, GameView},
};
