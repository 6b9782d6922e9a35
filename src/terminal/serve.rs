//! `servir`: starts the web front end, and says where it is.

use std::sync::Arc;

use clap::Args;

use super::{
    Console, Result,
    console::{FAINT, STRONG},
};
use crate::{
    app::App,
    web::{self, PublicUrl},
    words::whole,
};

#[derive(Args, Default)]
pub(super) struct Arguments {
    /// Sem esta opção, a 8080 ou a primeira livre depois dela; 0 escolhe qualquer uma
    #[arg(long = "porta", value_name = "N", value_parser = whole::<u16>)]
    port: Option<u16>,
    /// Aceita celulares e computadores da rede local
    #[arg(long = "rede")]
    network: bool,
    /// O endereço de fora, quando há um proxy na frente
    #[arg(long = "url-publica", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Não abre o navegador
    #[arg(long = "sem-navegador")]
    no_browser: bool,
}

pub(super) fn run(console: &Console, app: &Arc<App>, arguments: Arguments) -> Result {
    let Arguments { port, network, public_url, no_browser } = arguments;
    let listening = web::listen(Arc::clone(app), web::Options { port, network, public_url })?;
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
        console.warn("Este computador não está em nenhuma rede; ligue o Wi-Fi ou o cabo.")?;
    }
    console.say_in(FAINT, "Deixe esta janela aberta. Para encerrar, tecle Ctrl+C.")?;
    if !no_browser && open::that_detached(listening.url_to_open()).is_err() {
        console.warn("Não consegui abrir o navegador; digite nele o endereço acima.")?;
    }
    Ok(listening.serve()?)
}
