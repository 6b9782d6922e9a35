//! Quermesse: Jogo do Bixo, Bingo, and Touros e vacas, in the terminal and the browser.

#[cfg(fuzzing)]
pub mod fuzzing;
mod terminal;

/// Does what the process's arguments ask.
pub fn run() -> std::process::ExitCode {
    terminal::run()
}
