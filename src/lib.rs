//! Quermesse: Jogo do Bixo, Bingo, and Touros e vacas, in the terminal and the browser.

#[cfg(fuzzing)]
pub mod fuzzing;
mod host;
mod terminal;

pub use self::host::server::site_in_process;

/// Does what the process's arguments ask.
pub fn run() -> std::process::ExitCode {
    terminal::run()
}
