//! Quermesse: Jogo do Bixo, Bingo, and Touros e vacas, in the terminal and the browser.

#[path = "../crates/app/src/lib.rs"]
mod app;
#[cfg(fuzzing)]
pub mod fuzzing;
#[path = "../crates/model/src/lib.rs"]
mod model;
#[path = "../crates/paper/src/lib.rs"]
mod paper;
#[path = "../crates/app/src/store/mod.rs"]
mod store;
mod terminal;
#[path = "../crates/web/src/lib.rs"]
mod web;
#[path = "../crates/model/src/words.rs"]
mod words;

/// Does what the process's arguments ask.
pub fn run() -> std::process::ExitCode {
    terminal::run()
}
