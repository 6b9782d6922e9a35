//! Touros e vacas in the terminal.

mod daily;
mod duel;
mod guessing;
mod round;
mod solver;

use app::{App, touros::Review};
use clap::{Args, Subcommand};
use model::words::joined;
use quermesse_touros::{Code, Level};

use super::{Console, GOOD, Result, STRONG, Stop, item, styled};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(super) struct Arguments {
    #[command(flatten)]
    round: round::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Joga o número do dia, o mesmo para todo mundo
    #[command(name = "dia")]
    Daily(daily::Options),
    /// Você e o computador, cada um atrás do número do outro
    #[command(name = "duelo")]
    Duel(duel::Options),
    /// Você pensa em um número, e o computador descobre
    #[command(name = "adivinhar")]
    Guess {
        /// 3 (o padrão) ou 4
        #[arg(long = "digitos", value_name = "N", default_value = "3")]
        level: Level,
    },
    /// Revê uma partida, palpite por palpite
    #[command(name = "analisar")]
    Review {
        /// O número secreto
        #[arg(value_name = "SEGREDO")]
        secret: Code,
        /// Os palpites, na ordem
        #[arg(value_name = "PALPITE", required = true)]
        guesses: Vec<String>,
        /// Responde em JSON
        #[arg(long)]
        json: bool,
    },
    /// Acha a melhor estratégia, e prova que não há outra melhor
    #[command(name = "resolver")]
    Solve(solver::Options),
}

pub(super) fn run(console: &Console, app: &App, arguments: Arguments) -> Result {
    match arguments.command {
        None => round::run(console, app, arguments.round),
        Some(Command::Daily(options)) => daily::run(console, app, options),
        Some(Command::Duel(options)) => duel::run(console, options),
        Some(Command::Guess { level }) => guessing::run(console, level),
        Some(Command::Solve(options)) => solver::run(console, &options),
        Some(Command::Review { secret, guesses, json }) => {
            let review = Review::of_guesses(secret, &guesses)
                .map_err(|why| Stop::Arguments(why.to_string()))?;
            if json { console.json(&review) } else { show_review(console, &review) }
        }
    }
}

pub(super) fn menu(console: &Console, app: &App) -> Result {
    let level =
        || Ok::<_, Stop>(console.ask("Quantos dígitos, 3 ou 4? (Enter: 3)")?.unwrap_or_default());
    let items = vec![
        item("Eu descubro o número do computador", || round::ask_and_run(console, app, level()?)),
        item("O computador descobre o meu número", || guessing::run(console, level()?)),
        item("O número do dia", || {
            daily::run(console, app, daily::Options { level: level()?, day: None })
        }),
        item("Duelo com o computador", || duel::ask_and_run(console, level()?)),
    ];
    console.menu_once("Touros e vacas", items, "Voltar").map(drop)
}

fn review_after(console: &Console, review: &Review) -> Result {
    if review.guesses.is_empty() {
        return Ok(());
    }
    console.say_in(STRONG, "\nRevisão")?;
    show_review(console, review)
}

fn show_review(console: &Console, review: &Review) -> Result {
    if let Some(lesson) = review.lesson() {
        console.say(format!("{lesson}\n"))?;
    }
    for (index, reviewed) in review.guesses.iter().enumerate() {
        let turn = reviewed.0.turn;
        let guess = styled(if reviewed.is_best() { GOOD } else { STRONG }, turn.guess());
        console.say(format!(
            "{:2}. {guess}  {:17} {}",
            index + 1,
            turn.clue(),
            reviewed.narrowing()
        ))?;
        console.say(format!("    {}", reviewed.in_words(index == 0)))?;
    }
    let verdict = [review.score_in_words()].into_iter().chain(review.skill_in_words());
    console.say_in(STRONG, joined(verdict, " "))?;
    console.say(review.luck_in_words())
}
