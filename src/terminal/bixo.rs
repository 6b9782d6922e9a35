//! Jogo do Bixo in the terminal.

use clap::Args;
use quermesse_bixo::{Dialogue, Seed};

use super::{Console, Result, Stop};

#[derive(Args, Default)]
pub(super) struct Arguments {
    /// Pula a primeira pergunta
    #[arg(long = "semente", value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Não repete as respostas que vêm de um arquivo
    #[arg(long = "sem-eco")]
    no_echo: bool,
}

pub(super) fn run(console: &Console, arguments: Arguments) -> Result {
    let console = if arguments.no_echo { &Console::without_echo() } else { console };
    let mut dialogue = Dialogue::new(arguments.seed.as_ref());
    console.write(&dialogue.opening())?;
    while let Some(prompt) = dialogue.prompt() {
        console.write(&match console.line(prompt) {
            Err(Stop::EndOfInput) => dialogue.end_of_input(),
            line => dialogue.answer(&line?),
        })?;
    }
    Ok(())
}
