//! What happens in a lesson or a family's game that a front end acts upon.

use model::{EventName, words::count};

#[derive(Debug, Clone)]
pub enum InLesson {
    QuickOpened(EventName),
    Redealt { on_phones: usize, on_paper: usize },
    ListKept { name: EventName, answers: usize },
    ReviewMade { name: EventName, missed: usize, others: usize },
}

impl InLesson {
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
            Self::ListKept { name, answers } => {
                format!("Lista {name} guardada, com {}.", count(*answers, "item|itens"))
            }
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
