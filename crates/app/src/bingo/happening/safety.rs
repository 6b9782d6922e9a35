//! What comes of restoring, recovering and erasing.

use jiff::Timestamp;
use model::{
    EventName,
    words::{day_and_time, joined, list},
};
use quermesse_bingo::Name;

use super::{Latest, Tone};
use crate::store::Belongings;

#[derive(Debug, Clone)]
pub enum Safety {
    Restored(Vec<EventName>),
    Holds(EventName, Latest),
    /// Of these helpers.
    NewLinks(Vec<Name>),
    ListBack(Name),
    ListDiffers(Name),
    NoChecksum,
    /// Where the event that was replaced is.
    SetAside(String),
    WreckKept(String),
    /// It was whole in the damaged file.
    Salvaged(EventName),
    /// From this copy, made then.
    RecoveredFrom(EventName, String, Timestamp),
    NotRecovered(EventName),
    /// The damaged file may have had events that nothing names.
    EventsUnread,
    Intact(Belongings),
    /// With whether any part came back.
    Harmed(Belongings, bool),
    /// Events that were copied from the one removed.
    HasCopies(Vec<EventName>),
    StillHeldIn(Vec<String>),
    /// With what the data file said.
    NotScrubbed(String),
}

fn in_words(belongings: Belongings) -> &'static str {
    match belongings {
        Belongings::WordLists => "Listas de palavras guardadas",
        Belongings::Touros => "Jogos e recordes de Touros e vacas",
        Belongings::Bixo => "Partidas do Jogo do Bixo",
        Belongings::Others => "Outros registros",
    }
}

impl Safety {
    pub(super) fn tone(&self) -> Tone {
        match self {
            Self::Restored(_)
            | Self::Holds(..)
            | Self::ListBack(_)
            | Self::Intact(_)
            | Self::SetAside(_)
            | Self::WreckKept(_)
            | Self::Salvaged(_) => Tone::Plain,
            Self::StillHeldIn(places) if places.is_empty() => Tone::Plain,
            _ => Tone::Warning,
        }
    }

    pub(super) fn in_words(&self) -> String {
        const PAPERS: &str =
            "Relatórios, planilhas e backups que você tenha guardado ainda podem trazer os nomes.";
        match self {
            Self::Restored(names) => format!("Restaurado: {}.", list(names)),
            Self::Holds(name, latest) => format!("Em {name}, {latest}."),
            Self::NewLinks(helpers) => format!(
                "Mostre a {} o novo link de ajudante: o antigo não vale mais, \
                 pois pode ter sido desativado depois da cópia.",
                list(helpers)
            ),
            Self::ListBack(title) => format!("A lista de palavras {title} voltou, pelo backup."),
            Self::ListDiffers(title) => {
                format!("A lista de palavras {title} está diferente no backup; ficou a daqui.")
            }
            Self::EventsUnread => {
                "Não consegui ler todos os eventos do arquivo danificado; confira se falta algum."
                    .into()
            }
            Self::Intact(what) => format!("{}: voltou tudo.", in_words(*what)),
            Self::Harmed(what, true) => {
                format!("{}: uma parte estava danificada, e o resto voltou.", in_words(*what))
            }
            Self::Harmed(what, false) => {
                format!("{}: não consegui tirar nada do arquivo danificado.", in_words(*what))
            }
            Self::NoChecksum => {
                "Esse arquivo não tem soma de verificação, por ser de uma versão antiga. \
                Passou em todas as outras conferências."
                    .into()
            }
            Self::SetAside(file) => {
                format!("O evento substituído ficou guardado em {file}.")
            }
            Self::WreckKept(file) => {
                format!("Comecei um arquivo de dados novo; o danificado ficou em {file}.")
            }
            Self::Salvaged(name) => {
                format!("O evento {name} estava inteiro, e voltou como estava.")
            }
            Self::RecoveredFrom(name, file, written) => format!(
                "O evento {name} voltou ao que era em {}, pela cópia {file}. Refaça o que veio depois.",
                day_and_time(*written)
            ),
            Self::NotRecovered(name) => {
                format!("Não achei cópia boa do evento {name}; restaure um backup dele.")
            }
            Self::HasCopies(names) => {
                format!("Os nomes e telefones continuam nas cópias dele: {}.", list(names))
            }
            Self::StillHeldIn(places) if places.is_empty() => PAPERS.into(),
            Self::StillHeldIn(places) => {
                format!(
                    "Ainda guardam os nomes e telefones dele: {}. {PAPERS}",
                    joined(places, "; ")
                )
            }
            Self::NotScrubbed(cause) => {
                format!("Podem ter sobrado restos dele, pois o arquivo de dados {cause}.")
            }
        }
    }
}
