//! The commands for an event's prizes.

use std::path::PathBuf;

use app::bingo::{Change, PrizeRef, round::PrizeChange};
use clap::{Args, Subcommand};
use model::words::whole;
use paper::picture::Purpose;
use quermesse_bingo::{Name, Pattern, Prize};

use super::{InSeries, On, Session, pictures::picture_change};
use crate::terminal::{Clearable, Result, given};

#[derive(Args)]
pub(super) struct PrizeDetails {
    /// Quantos ganham (padrão: 1)
    #[arg(long = "ganhadores", value_name = "N", value_parser = whole::<u32>)]
    places: Option<u32>,
    /// cheia (o padrão), linha, coluna, diagonal, quina, duas-linhas, cantos, x, acertos:N ou
    /// desenho:X.X/.X./X.X; com vírgulas, vale qualquer um
    #[arg(long = "padrao", value_name = "PADRAO")]
    pattern: Option<Pattern>,
    /// Quem deu o prêmio
    #[arg(long = "doador", value_name = "NOME")]
    donor: Option<Clearable<Name>>,
    /// Uma foto, em PNG, JPEG ou WebP; vazio, apaga
    #[arg(long = "foto", value_name = "ARQUIVO")]
    photo: Option<Clearable<PathBuf>>,
}

#[derive(Args)]
pub(super) struct WhichPrize {
    #[command(flatten)]
    on: On,
    /// O nome, ou #N
    #[arg(value_name = "PREMIO")]
    prize: String,
    /// Procura o nome só nesta rodada
    #[arg(long = "rodada", value_name = "N", value_parser = whole::<u32>)]
    round: Option<u32>,
}

#[derive(Subcommand)]
pub(super) enum PrizeCommand {
    /// Cadastra um prêmio, no fim da sua rodada
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: InSeries,
        /// O que se ganha
        #[arg(value_name = "NOME")]
        name: Name,
        #[command(flatten)]
        details: PrizeDetails,
        /// A rodada (padrão: a primeira ainda não lacrada)
        #[arg(long = "rodada", value_name = "N", value_parser = whole::<u32>)]
        round: Option<u32>,
    },
    /// Lista os prêmios
    #[command(name = "listar")]
    List(On),
    /// Corrige, reordena ou muda de rodada um prêmio ainda não ganho
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        which: WhichPrize,
        /// O nome novo
        #[arg(long = "nome", value_name = "NOME")]
        #[arg(required_unless_present_any = ["places", "pattern", "donor", "photo", "position", "to"])]
        name: Option<Name>,
        #[command(flatten)]
        details: PrizeDetails,
        /// O lugar na ordem da rodada
        #[arg(long = "posicao", value_name = "N", value_parser = whole::<usize>)]
        position: Option<usize>,
        /// Passa o prêmio para essa rodada
        #[arg(long = "para-rodada", value_name = "N", value_parser = whole::<u32>)]
        to: Option<u32>,
    },
    /// Retira um prêmio ainda não ganho
    #[command(name = "remover")]
    Remove(WhichPrize),
}

impl Session<'_> {
    pub(super) fn prize_command(self, command: PrizeCommand) -> Result {
        match command {
            PrizeCommand::List(on) => self.on(on).list_prizes(),
            PrizeCommand::Add { on, name, details, round } => {
                let PrizeDetails { places, pattern, donor, photo } = details;
                let photo = picture_change(photo, Purpose::Photo)?;
                let prize =
                    Prize::new(name, pattern.unwrap_or_else(Pattern::full), places.unwrap_or(1))?
                        .with_donor(donor.and_then(|donor| donor.0));
                let session = self.in_series(on);
                session.change_asking_a_person(|| Change::AddPrize {
                    series: session.series.clone(),
                    prize: prize.clone(),
                    photo: photo.clone().flatten(),
                    round,
                })
            }
            PrizeCommand::Alter { which, name, details, position, to } => {
                let WhichPrize { on, prize, round } = which;
                let PrizeDetails { places, pattern, donor, photo } = details;
                let photo = picture_change(photo, Purpose::Photo)?;
                let donor = given(donor);
                let change =
                    PrizeChange { name, places, pattern, donor, photo, position, round: to };
                let which = PrizeRef::parse(&prize, round)?;
                self.on(on)
                    .change_asking_a_person(|| Change::EditPrize(which.clone(), change.clone()))
            }
            PrizeCommand::Remove(WhichPrize { on, prize, round }) => {
                self.on(on).change(Change::RemovePrize(PrizeRef::parse(&prize, round)?))
            }
        }
    }
}
