//! Quermesse: Jogo do Bixo, Bingo, and Touros e vacas, in the terminal and the browser.

mod app;
#[cfg(fuzzing)]
pub mod fuzzing;
mod model;
mod paper;
mod store;
mod terminal;
mod web;
mod words;

/// Does what the process's arguments ask.
pub fn run() -> std::process::ExitCode {
    terminal::run()
}
