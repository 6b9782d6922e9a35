//! The arguments that say which event, and which series, a command is for.

use clap::Args;
use model::EventName;
use quermesse_bingo::Name;

#[derive(Args)]
pub(super) struct On {
    /// O nome curto do evento
    #[arg(value_name = "EVENTO")]
    pub(super) event: EventName,
}

#[derive(Args)]
pub(super) struct InSeries {
    /// O nome curto do evento
    #[arg(value_name = "EVENTO")]
    pub(super) event: EventName,
    /// A série de cartelas, se houver mais de uma
    #[arg(long = "serie", value_name = "NOME")]
    pub(super) series: Option<Name>,
}
