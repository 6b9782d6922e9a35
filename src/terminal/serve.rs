//! `servir`: starts the web front end, and says where it is.

use std::path::PathBuf;

use app::Error;
use clap::Args;
use model::words::whole;
use web::host::NO_NETWORK;

use super::{Console, FAINT, Result, STRONG, Stop, refused};
use crate::host::{
    Computer, Instance,
    server::{self, PublicUrl},
};

#[derive(Args, Default, PartialEq)]
pub(super) struct Arguments {
    /// Sem esta opção, a primeira livre de 8080 a 8099; 0 escolhe qualquer uma
    #[arg(long = "porta", value_name = "N", value_parser = whole::<u16>)]
    port: Option<u16>,
    /// Aceita celulares e computadores da rede local
    #[arg(long = "rede")]
    network: bool,
    /// O endereço de fora, quando há um proxy na frente
    #[arg(long = "url-publica", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Mantém nesta pasta, como a de um pendrive, um backup em dia de cada bingo
    #[arg(long = "copia", value_name = "PASTA")]
    second_copy: Option<PathBuf>,
    /// Não abre o navegador
    #[arg(long = "sem-navegador")]
    no_browser: bool,
}

pub(super) fn run(console: &Console, computer: &Computer, arguments: Arguments) -> Result {
    let Computer { app, data } = computer;
    let instance = data.claim_instance();
    if let Instance::Second(port) = instance {
        return join_the_first(console, computer, port, &arguments);
    }
    let Arguments { port, network, public_url, second_copy, no_browser } = arguments;
    server::return_freed_memory();
    let trouble = app.examine().err().inspect(Error::log);
    // One that lasts shows in the console by itself, with its way out.
    let alarm = match trouble.as_ref().map(|trouble| (trouble, app.examine())) {
        Some((_, Err(lasting))) if no_browser => return Err(lasting.into()),
        Some((passing, Ok(()))) => Some(passing.to_string()),
        _ => None,
    };
    let missing_stick = data.trouble_with_copies(second_copy.as_deref());
    let options = server::Options { port, network, public_url, second_copy, alarm };
    let listening = server::listen(computer, options)?;
    if matches!(instance, Instance::First(_)) {
        data.note_port(Some(listening.port()));
    }
    let local = listening.local_url();
    console.say_in(STRONG, format!("A quermesse está aberta em {local}"))?;
    console.say("Link do organizador, que é só seu:")?;
    console.write(&format!("{}\n", listening.organiser_url()))?;
    if let Some(url) = listening.url_for_others() {
        console.say(format!("Para os outros aparelhos: {url}"))?;
        if console.width().is_some() {
            console.write(&web::qr_as_text(&url))?;
        }
    } else if network {
        console.warn(NO_NETWORK)?;
    }
    trouble.iter().chain(&missing_stick).try_for_each(|trouble| console.warn(trouble))?;
    console.say_in(FAINT, "Deixe esta janela aberta. Para encerrar, tecle Ctrl+C.")?;
    if !no_browser {
        let link =
            if trouble.is_some() { listening.organiser_url() } else { listening.url_to_open() };
        open_browser(console, &link)?;
    }
    // From here on nothing is written to the terminal, which a click in it may have paused.
    listening.serve()?;
    // The data file is closed, so not even the menu that started the server can go on.
    Err(Stop::EndOfInput)
}

/// A server that is running takes no new options, so asking for any is refused.
fn join_the_first(
    console: &Console,
    computer: &Computer,
    port: Option<u16>,
    arguments: &Arguments,
) -> Result {
    const IN_USE: &str = "Esta pasta de dados já está em uso por outra janela da quermesse";
    let Some(port) = port else {
        return Err(refused(format!("{IN_USE}; use aquela, ou feche-a e tente de novo.")));
    };
    let no_browser = arguments.no_browser;
    if *arguments != (Arguments { no_browser, ..Arguments::default() }) {
        return Err(refused(format!(
            "{IN_USE}, na porta {port}; para abrir com estas opções, feche aquela antes."
        )));
    }
    let link = server::link_to_running(computer, port)?;
    console.say(format!("A quermesse já está aberta em outra janela:\n{link}"))?;
    if no_browser { Ok(()) } else { open_browser(console, &link) }
}

fn open_browser(console: &Console, link: &str) -> Result {
    open::that_detached(link)
        .or_else(|_| console.warn("Não consegui abrir o navegador; digite nele o endereço acima."))
}
