//! The commands for an event's participants.

use app::bingo::{Change, stock::PersonChange};
use clap::Subcommand;
use model::PhoneNumber;
use quermesse_bingo::Name;

use super::{On, Session};
use crate::terminal::{Clearable, Result, given};

#[derive(Subcommand)]
pub(super) enum ParticipantCommand {
    /// Cadastra uma pessoa
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: On,
        /// O nome, entre aspas se tiver espaços
        #[arg(value_name = "NOME")]
        name: Name,
        /// Distingue pessoas de mesmo nome
        #[arg(long = "telefone", value_name = "TELEFONE")]
        phone: Option<PhoneNumber>,
    },
    /// Lista as pessoas e suas cartelas
    #[command(name = "listar")]
    List(On),
    /// Corrige o nome ou o telefone
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "PARTICIPANTE")]
        who: String,
        /// O nome novo
        #[arg(long = "nome", value_name = "NOME", required_unless_present = "phone")]
        name: Option<Name>,
        /// O telefone novo; vazio, apaga
        #[arg(long = "telefone", value_name = "TELEFONE")]
        phone: Option<Clearable<PhoneNumber>>,
    },
    /// Apaga uma pessoa, e tira de jogo as cartelas dela
    #[command(name = "remover")]
    Remove {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "PARTICIPANTE")]
        who: String,
    },
}

impl Session<'_> {
    pub(super) fn participant_command(self, command: ParticipantCommand) -> Result {
        let (on, change) = match command {
            ParticipantCommand::List(on) => return self.on(on).list_participants(),
            ParticipantCommand::Add { on, name, phone } => (on, Change::AddPerson(name, phone)),
            ParticipantCommand::Alter { on, who, name, phone } => {
                let change = PersonChange { name, phone: given(phone) };
                (on, Change::EditPerson(who.parse()?, change))
            }
            ParticipantCommand::Remove { on, who } => (on, Change::RemovePerson(who.parse()?)),
        };
        self.on(on).change(change)
    }
}
