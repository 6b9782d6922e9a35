//! Jogo do Bixo in the terminal.

use app::bixo::{Kind, Rounds, chances, guess_in_words, simulate};
use clap::{Args, Subcommand};
use model::words::{count, decimal, percent, reais, thousands};
use quermesse_bixo::{Bet, Dialogue, Seed, Stake};

use super::{Console, Result, STRONG, Stop, with_bar};

#[derive(Args, Default)]
pub(super) struct Arguments {
    /// Fixa os sorteios e pula a primeira pergunta
    #[arg(long = "semente", value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Não repete as respostas que vêm de um arquivo
    #[arg(long = "sem-eco")]
    no_echo: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// As chances exatas de cada aposta
    Chances {
        /// Escreve em JSON
        #[arg(long)]
        json: bool,
    },
    /// Repete uma aposta por muitas rodadas
    Simular(Simulate),
}

#[derive(Args)]
struct Simulate {
    /// milhar, trinca ou grupo
    #[arg(long = "jogo", value_name = "JOGO")]
    kind: Kind,
    /// O milhar, o grupo, ou as três dezenas, como em 10,20,30
    #[arg(long = "chute", value_name = "NUMEROS")]
    numbers: String,
    /// De 1 a 50 reais de mentira por rodada
    #[arg(long = "aposta", value_name = "REAIS")]
    stake: Stake,
    /// Quantas vezes apostar
    #[arg(long = "rodadas", value_name = "N")]
    rounds: Rounds,
    /// Dá os mesmos sorteios que o jogo com essa semente
    #[arg(long = "semente", value_name = "N", allow_negative_numbers = true)]
    seed: Seed,
    /// Escreve em JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(console: &Console, arguments: Arguments) -> Result {
    match arguments.command {
        Some(Command::Chances { json }) => show_chances(console, json),
        Some(Command::Simular(options)) => show_simulation(console, &options),
        None if arguments.no_echo => play(&Console::without_echo(), arguments.seed.as_ref()),
        None => play(console, arguments.seed.as_ref()),
    }
}

fn play(console: &Console, seed: Option<&Seed>) -> Result {
    let mut dialogue = Dialogue::new(seed);
    console.write(&dialogue.opening())?;
    while let Some(prompt) = dialogue.prompt() {
        console.write(&match console.line(prompt) {
            Err(Stop::EndOfInput) => dialogue.end_of_input(),
            line => dialogue.answer(&line?),
        })?;
    }
    Ok(())
}

fn show_chances(console: &Console, json: bool) -> Result {
    let chances = chances()?;
    if json {
        return console.json(&serde_json::json!({ "chances": chances }));
    }
    for chance in chances {
        let (wins, change) = (chance.of_winning, chance.expected_change);
        console.say_in(STRONG, chance.label())?;
        console.say(format!("  Ganha em {} das rodadas ({wins}).", percent(wins.to_f64())))?;
        for payout in chance.payouts {
            let (often, hit) = (percent(payout.chance.to_f64()), payout.hit);
            console.say(format!("    {often:>8}  {hit}, que paga {} vezes", payout.multiple))?;
        }
        let loss = decimal(-change.to_f64(), 2);
        console.say(format!("  Perde em média R${loss} por R$1 ({change}).\n"))?;
    }
    Ok(())
}

fn show_simulation(console: &Console, options: &Simulate) -> Result {
    let guess = options.kind.guess(&options.numbers);
    let bet = Bet::new(guess.map_err(|why| Stop::wrong("--chute", why))?, options.stake);
    let run = with_bar("Simulando", |bar| simulate(&options.seed, bet, options.rounds, bar))?;
    if options.json {
        return console.json(&run);
    }
    let (rounds, guess) = (count(run.rounds as usize, "rodada"), guess_in_words(bet.guess()));
    console.say_in(STRONG, format!("{rounds} de R${} em {guess}", bet.stake()))?;
    console.say(format!(
        "  Vitórias        {} ({})\n  Maior saldo     {}\n  Menor saldo     {}\n  \
         Saldo esperado  {}\n  Saldo final     {}",
        thousands(run.wins),
        percent(run.wins as f64 / run.rounds as f64),
        reais(run.highest),
        reais(run.lowest),
        reais(run.expected.round() as i64),
        reais(run.balance),
    ))
}
