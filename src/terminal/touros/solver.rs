//! `touros resolver`.

use std::path::PathBuf;

use clap::Args;
use model::words::{count, decimal, thousands, whole};
use quermesse_touros::Size;

use crate::{
    host::files::write_whole,
    terminal::{Console, Result, STRONG, refused, with_bar},
};

#[derive(Args)]
pub(super) struct Options {
    /// Até 4 (padrão: 3)
    #[arg(long = "digitos", value_name = "N", default_value = "3", value_parser = whole::<usize>)]
    digits: usize,
    /// Quantos dígitos diferentes existem, até 10 (o padrão)
    #[arg(long = "simbolos", value_name = "N", default_value = "10", value_parser = whole::<usize>)]
    symbols: usize,
    /// Só aceita estratégias que nunca passam disso
    #[arg(long = "max-palpites", value_name = "N", value_parser = whole::<usize>)]
    max_guesses: Option<usize>,
    /// Grava a estratégia: uma linha por segredo, com os palpites até ele
    #[arg(long = "saida", value_name = "ARQUIVO")]
    output: Option<PathBuf>,
    /// Responde em JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(console: &Console, options: &Options) -> Result {
    let size = Size::new(options.digits, options.symbols).map_err(refused)?;
    let strategy = with_bar("Buscando", |bar| {
        size.solve(options.max_guesses, |done, total| drop(bar(done, total)))
    })
    .map_err(refused)?;
    if let Some(file) = &options.output {
        write_whole(file, strategy.to_string().as_bytes())?;
    }
    let (total, distribution) = (strategy.total(), strategy.distribution());
    let (secrets, worst) = (distribution.iter().sum::<usize>(), distribution.len());
    if options.json {
        return console.json(&serde_json::json!({
            "total": total, "segredos": secrets, "pior_caso": worst, "distribuicao": distribution,
        }));
    }
    let mean = decimal(total as f64 / secrets as f64, 3);
    console.say_in(
        STRONG,
        format!("{} para {}: {mean} em média.", count(total, "palpite"), count(secrets, "segredo")),
    )?;
    let limit = options.max_guesses.map_or(String::new(), |most| format!(" sem passar de {most}"));
    console.say(format!(
        "Está provado que nenhuma estratégia gasta menos{limit}. Nesta, o pior caso é {worst}.\n"
    ))?;
    let rows = (1..)
        .zip(distribution)
        .map(|(guesses, secrets): (usize, _)| [guesses.to_string(), thousands(secrets)]);
    console.table([">Palpites", ">Segredos"], rows)
}
