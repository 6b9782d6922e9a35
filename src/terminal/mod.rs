//! The terminal front end: arguments, menus, prompts and tables.

mod args;
mod bingo;
mod bixo;
mod clearable;
mod console;
mod document;
mod double_click;
mod localise;
mod menu;
mod progress;
mod prompt;
mod serve;
mod table;
mod touros;

use std::{io, process::ExitCode};

use self::{
    args::{Arguments, Game},
    clearable::{Clearable, given},
    console::{Console, FAINT, GOOD, STRONG, printable, styled},
    menu::{Item, item},
    progress::with_bar,
    prompt::{parse, refused, whole},
};
use crate::host::Computer;

type Result<T = (), E = Stop> = std::result::Result<T, E>;

/// Why a command or a conversation did not go on.
#[derive(Debug)]
enum Stop {
    App(app::Error),
    /// An argument that is wrong only beside another.
    Arguments(String),
    EndOfInput,
    Output(io::Error),
}

impl Stop {
    fn wrong(argument: &str, reason: impl std::fmt::Display) -> Self {
        Self::Arguments(format!("Valor inválido em {argument}. {reason}"))
    }
}

impl<E: Into<app::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::App(error.into())
    }
}

pub(crate) fn run() -> ExitCode {
    let console = Console::new();
    let result = match localise::parse() {
        Ok(arguments) => dispatch(&console, arguments),
        Err(localise::NotRun::Help(text)) => console.write(&text),
        Err(localise::NotRun::Wrong(reason)) => Err(Stop::Arguments(reason)),
    };
    let reason = match result {
        Ok(()) | Err(Stop::EndOfInput) => return ExitCode::SUCCESS,
        // Whoever was reading has all that they wanted.
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Stop::Output(error)) => {
            format!("Não consegui escrever a saída: {}.", model::words::io_cause(&error))
        }
        Err(Stop::App(error)) => {
            error.log();
            let is_damage = matches!(error, app::Error::Damaged(..));
            format!("{error}{}", if is_damage { " Use “quermesse bingo recuperar”." } else { "" })
        }
        Err(Stop::Arguments(reason)) => {
            console::complain(&reason);
            return ExitCode::from(2);
        }
    };
    console::complain(&reason);
    if double_click::has_own_window() && std::env::args_os().len() == 1 {
        let _ = console.line("Tecle Enter para fechar. ");
    }
    ExitCode::FAILURE
}

fn dispatch(console: &Console, arguments: Arguments) -> Result {
    let computer = &Computer::new(arguments.data)?;
    let app = &*computer.app;
    computer.data.start_log();
    match arguments.game {
        Some(Game::Bixo(arguments)) => bixo::run(console, arguments),
        Some(Game::Bingo(arguments)) => bingo::run(console, computer, *arguments),
        Some(Game::Touros(arguments)) => touros::run(console, app, arguments),
        Some(Game::Servir(arguments)) => serve::run(console, computer, arguments),
        Some(Game::Completar { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut localise::command(), "quermesse", &mut script);
            console.write(&String::from_utf8_lossy(&script))
        }
        None if double_click::has_own_window() => serve::run(console, computer, Default::default()),
        None => console.menu("Sair", || {
            let items = vec![
                item("Jogo do Bixo", || bixo::run(console, bixo::Arguments::default())),
                item("Bingo", || bingo::run(console, computer, bingo::Arguments::default())),
                item("Touros e vacas", || touros::menu(console, app)),
                item("Abrir no navegador", || serve::run(console, computer, Default::default()))
                    // Where a double click cannot be told from a command, it is one key from the browser.
                    .on_enter(console.is_interactive()),
            ];
            Ok(("Quermesse: escolha uma barraca".into(), items))
        }),
    }
}
