//! The commands for an event's cards.

use app::bingo::{
    CardRef, Change,
    stock::{self, CardChange, HolderChange, TypedGrids},
};
use clap::Subcommand;
use model::{CardList, CardNumber};

use super::{EventSession, InSeries, Session};
use crate::terminal::{Clearable, Result};

#[derive(Subcommand)]
pub(super) enum CardCommand {
    /// Registra a cartela de um participante
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: InSeries,
        /// O nome, ou #N
        #[arg(value_name = "PARTICIPANTE")]
        who: String,
        /// Os números, linha por linha
        #[arg(value_name = "NUMERO", required = true, allow_negative_numbers = true)]
        numbers: Vec<String>,
    },
    /// Lista as cartelas
    #[command(name = "listar")]
    List {
        #[command(flatten)]
        on: InSeries,
        /// Só estas, como em 1-20
        #[arg(value_name = "CARTELAS")]
        cards: Option<CardList>,
    },
    /// Corrige os números ou o dono
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        on: InSeries,
        /// O número da cartela
        #[arg(value_name = "CARTELA")]
        card: CardNumber,
        /// Os números novos
        #[arg(value_name = "NUMERO", required_unless_present = "holder")]
        numbers: Vec<String>,
        /// O dono; vazio, deixa a cartela sem nome
        #[arg(long = "para", value_name = "NOME")]
        holder: Option<Clearable<String>>,
    },
    /// Apaga cartelas
    #[command(name = "remover")]
    Remove {
        #[command(flatten)]
        on: InSeries,
        /// Como em 3 ou 10-20
        #[arg(value_name = "CARTELAS")]
        cards: CardList,
    },
}

impl Session<'_> {
    pub(super) fn card_command(self, command: CardCommand) -> Result {
        match command {
            CardCommand::List { on, cards } => self.in_series(on).list_cards(cards.as_ref()),
            CardCommand::Add { on, who, numbers } => {
                let session = self.in_series(on);
                let (holder, grids) = (who.parse()?, session.sheet(&numbers)?);
                session.change_in_series(|series| Change::AddCard { series, holder, grids })
            }
            CardCommand::Alter { on, card, numbers, holder } => {
                let session = self.in_series(on);
                let which = CardRef::new(&session.series, card);
                let session = session.in_series(which.series.clone());
                let sheet = (!numbers.is_empty()).then(|| session.sheet(&numbers)).transpose()?;
                let holder = holder.map(|Clearable(who)| who.map(|who| who.parse()).transpose());
                let change =
                    CardChange { holder: holder.transpose()?.map(HolderChange::HandTo), sheet };
                session.change(Change::EditCard(which, change))
            }
            CardCommand::Remove { on, cards } => {
                self.in_series(on).change_in_series(|series| Change::RemoveCards(series, cards))
            }
        }
    }
}

impl EventSession<'_> {
    fn sheet(&self, numbers: &[String]) -> Result<TypedGrids> {
        self.look(|event| {
            let (format, series) = (event.card_format()?, stock::series(event, &self.series)?);
            TypedGrids::parse(format, &series, &numbers.join(" "))
        })
    }
}
