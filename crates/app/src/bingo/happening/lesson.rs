//! What happens in a lesson or a quick game, outside a round's log.

use model::{EventName, words::count};
use quermesse_bingo::Name;

use super::Tone;

#[derive(Debug, Clone)]
pub enum InLesson {
    QuickOpened(EventName),
    Redealt {
        on_phones: usize,
        on_paper: usize,
    },
    Proposed(String),
    /// About a list that was read.
    Remark(String),
    ListKept {
        name: EventName,
        answers: usize,
    },
    ListForgotten(Name),
    /// A question with its answer.
    Revealed(String),
    ReviewMade {
        name: EventName,
        missed: usize,
        others: usize,
    },
}

impl InLesson {
    pub(super) fn tone(&self) -> Tone {
        if matches!(self, Self::Remark(_)) { Tone::Warning } else { Tone::Plain }
    }

    pub(super) fn in_words(&self) -> String {
        match self {
            Self::QuickOpened(name) => {
                format!("Vale uma linha, e depois a cartela cheia. O evento se chama {name}.")
            }
            Self::Redealt { on_phones, on_paper } => format!(
                "{} no celular{}.",
                count(*on_phones, "cartela nova|cartelas novas"),
                if *on_paper > 0 { "; as de papel continuam as mesmas" } else { "" }
            ),
            Self::Proposed(words) | Self::Remark(words) => words.clone(),
            Self::ListKept { name, answers } => {
                format!("Lista {name} guardada, com {}.", count(*answers, "item|itens"))
            }
            Self::ListForgotten(title) => format!("Lista apagada: {title}."),
            Self::Revealed(both) => format!("Resposta: {both}"),
            Self::ReviewMade { name, missed, others } => format!(
                "Evento {name} criado, com {}{}. Os celulares passam para ele sozinhos; cartelas de papel precisam ser impressas de novo.",
                count(*missed, "item que a turma errou|itens que a turma errou"),
                if *others > 0 {
                    format!(" e mais {others}, para encher as cartelas")
                } else {
                    String::new()
                }
            ),
        }
    }
}
