//! Makes clap speak Portuguese, once, for the whole command tree.

use std::error::Error as _;

use clap::{
    Arg, ArgAction, Command, CommandFactory, FromArgMatches,
    error::{ContextKind, ErrorKind},
};

use super::{args::Arguments, bingo, printable};

/// Why the arguments ask for no command.
pub(super) enum NotRun {
    Help(String),
    Wrong(String),
}

pub(super) fn command() -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("versao")
        .alias("version")
        .action(ArgAction::Version)
        .help("Mostra a versão");
    localise(Arguments::command().disable_version_flag(true).arg(version), "")
}

pub(super) fn parse() -> Result<Arguments, NotRun> {
    let grouped =
        |game: Command| if game.get_name() == "bingo" { bingo::grouped(game) } else { game };
    // Laying out the bingo's help is slow, so a command that runs does not wait for it.
    let parsed = command()
        .try_get_matches()
        .or_else(|_| command().mut_subcommands(grouped).try_get_matches())
        .and_then(|found| Arguments::from_arg_matches(&found));
    parsed.map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            NotRun::Help(error.render().ansi().to_string())
        }
        _ => NotRun::Wrong(explain(&error)),
    })
}

fn localise(command: Command, parent: &str) -> Command {
    let path = format!("{parent}{} ", command.get_name());
    let help = Arg::new("help")
        .short('h')
        .long("ajuda")
        .alias("help")
        .action(ArgAction::Help)
        .display_order(1000)
        .help("Mostra esta ajuda");
    let usage = usage(&command, &path);
    let positionals: Vec<_> = command.get_positionals().map(|arg| arg.get_id().clone()).collect();
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg_required_else_help(false)
        .arg(help)
        .max_term_width(100)
        .help_template("{about}\n\nUso: {usage}\n\n{all-args}{after-help}")
        .override_usage(usage)
        .subcommand_help_heading("Comandos")
        .mut_args(|arg| {
            let heading = if arg.is_positional() { "Argumentos" } else { "Opções" };
            let arg = arg.help_heading(heading).hide_env(true);
            // Under a heading of ours, clap would list them by name.
            let arg = match positionals.iter().position(|id| id == arg.get_id()) {
                Some(place) => arg.display_order(place),
                None => arg,
            };
            if arg.get_action().takes_values() {
                arg.hide_default_value(true).hide_possible_values(true)
            } else {
                arg
            }
        })
        .mut_subcommands(|child| localise(child, &path))
}

fn usage(command: &Command, path: &str) -> String {
    let mut words = Vec::new();
    for arg in command.get_arguments() {
        let value = arg.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str());
        let many = if matches!(arg.get_action(), ArgAction::Append) { "…" } else { "" };
        match (arg.get_long(), arg.is_required_set()) {
            (Some(long), true) => words.push(format!("--{long} {value}")),
            (None, true) => words.push(format!("{value}{many}")),
            (None, false) => words.push(format!("[{value}{many}]")),
            (Some(_), false) => {}
        }
    }
    if command.has_subcommands() {
        words.push(
            if command.is_subcommand_required_set() { "COMANDO" } else { "[COMANDO]" }.into(),
        );
    }
    words.push("[OPÇÕES]".into());
    format!("{path}{}", words.join(" "))
}

fn explain(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(|value| printable(&value.to_string()));
    let argument = context(ContextKind::InvalidArg).unwrap_or_default().replace(['<', '>'], "");
    let value = context(ContextKind::InvalidValue).unwrap_or_default();
    let cause = match error.kind() {
        ErrorKind::ValueValidation => {
            let reason = error.source().map(ToString::to_string).unwrap_or_default();
            return format!("Valor inválido em {argument}. {reason}");
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("Falta o valor de {argument}"),
        ErrorKind::InvalidValue => {
            let valid = context(ContextKind::ValidValue).unwrap_or_default();
            format!("O valor “{value}” não serve em {argument}; use um destes: {valid}")
        }
        ErrorKind::UnknownArgument => format!("Não esperava “{argument}” aqui"),
        ErrorKind::InvalidSubcommand => {
            let name = context(ContextKind::InvalidSubcommand).unwrap_or_default();
            format!("Não existe o comando “{name}”")
        }
        ErrorKind::MissingRequiredArgument => format!("Falta informar {argument}"),
        ErrorKind::MissingSubcommand => "Falta o comando".into(),
        ErrorKind::ArgumentConflict => {
            match context(ContextKind::PriorArg).map(|prior| prior.replace(['<', '>'], "")) {
                Some(prior) if prior == argument => format!("A opção {argument} só vale uma vez"),
                Some(prior) if !argument.is_empty() => {
                    format!("Use {argument} ou {prior}, não os dois")
                }
                _ => "Estas opções não combinam com o comando".into(),
            }
        }
        ErrorKind::TooManyValues => format!("A opção {argument} não leva o valor “{value}”"),
        ErrorKind::InvalidUtf8 => "Um argumento não é texto em UTF-8".into(),
        _ => "Os argumentos não estão certos".into(),
    };
    let suggestion = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(context);
    match (suggestion.into_iter().flatten().next(), error.get(ContextKind::Usage)) {
        (Some(meant), _) => format!("{cause}; quis dizer {meant}?"),
        (None, Some(usage)) if error.kind() == ErrorKind::MissingRequiredArgument => {
            format!("{cause}; o uso é: {}", usage.to_string().trim_start_matches("Usage: "))
        }
        _ => format!("{cause}; veja --ajuda."),
    }
}
