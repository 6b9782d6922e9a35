//! The commands for an event's series.

use app::bingo::{Change, SeriesRef, event::SeriesChange};
use clap::{Args, Subcommand};
use model::{Bundle, Colour, Money, words::whole};
use quermesse_bingo::Name;

use super::{On, Session};
use crate::terminal::{Clearable, Result, given};

#[derive(Args)]
pub(super) struct WhichSeries {
    #[command(flatten)]
    on: On,
    /// O nome da série
    #[arg(value_name = "NOME")]
    series: Name,
}

#[derive(Args)]
pub(super) struct SeriesDetails {
    /// Uma cor pelo nome, ou como #1565c0
    #[arg(long = "cor", value_name = "COR")]
    colour: Option<Colour>,
    /// Grades por folha, uma para cada rodada (padrão: 1)
    #[arg(long = "grades", value_name = "N", value_parser = whole::<usize>)]
    grids: Option<usize>,
    #[command(flatten)]
    pricing: Pricing,
}

#[derive(Args)]
pub(super) struct Pricing {
    /// O preço de uma cartela, como 12,50; vazio, apaga
    #[arg(long = "preco", value_name = "VALOR", allow_negative_numbers = true)]
    price: Option<Clearable<Money>>,
    /// Um preço por várias, como "3 por 25"; vazio, apaga
    #[arg(long = "pacote", value_name = "PACOTE")]
    bundle: Option<Clearable<Bundle>>,
}

impl From<Pricing> for SeriesChange {
    fn from(Pricing { price, bundle }: Pricing) -> Self {
        Self { price: given(price), bundle: given(bundle), ..Self::default() }
    }
}

impl From<SeriesDetails> for SeriesChange {
    fn from(SeriesDetails { colour, grids, pricing }: SeriesDetails) -> Self {
        Self { colour, grids, ..pricing.into() }
    }
}

#[derive(Subcommand)]
pub(super) enum SeriesCommand {
    /// Cria uma série, vendida e jogada à parte
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        which: WhichSeries,
        #[command(flatten)]
        details: SeriesDetails,
    },
    /// Lista as séries e suas rodadas
    #[command(name = "listar")]
    List(On),
    /// Muda o nome, a cor, as grades, o preço ou as rodadas
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        which: WhichSeries,
        /// O nome novo
        #[arg(long = "nome", value_name = "NOME")]
        #[arg(required_unless_present_any = ["colour", "grids", "rounds", "price", "bundle"])]
        name: Option<Name>,
        #[command(flatten)]
        details: SeriesDetails,
        /// Rodadas que passam a jogar esta série, como 2,3
        #[arg(long = "rodada", value_name = "N", value_parser = whole::<u32>, value_delimiter = ',')]
        rounds: Vec<u32>,
    },
    /// Apaga uma série sem cartelas
    #[command(name = "remover")]
    Remove(WhichSeries),
}

impl Session<'_> {
    pub(super) fn series_command(self, command: SeriesCommand) -> Result {
        let (on, change) = match command {
            SeriesCommand::List(on) => return self.on(on).list_series(),
            SeriesCommand::Add { which, details } => {
                (which.on, Change::AddSeries(which.series, details.into()))
            }
            SeriesCommand::Alter { which, name, details, rounds } => {
                let change = SeriesChange { name, rounds, ..details.into() };
                let series = SeriesRef::Named(which.series);
                let edit = || Change::EditSeries(series.clone(), change.clone());
                return self.on(which.on).change_asking_a_person(edit);
            }
            SeriesCommand::Remove(which) => {
                (which.on, Change::RemoveSeries(SeriesRef::Named(which.series)))
            }
        };
        self.on(on).change(change)
    }
}
