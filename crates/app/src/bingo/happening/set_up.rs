//! What happens outside a round's log that a front end acts upon.

use model::{
    EventName, PixCode,
    words::{count, list, thousands},
};
use quermesse_bingo::Serial;

use crate::bingo::value::{CardLink, Cards, Pass};

#[derive(Debug, Clone)]
pub enum SetUp {
    /// A new event, in the words of the use case that made it.
    Made {
        name: EventName,
        sentence: String,
    },
    DemoOpened {
        name: EventName,
        is_new: bool,
    },
    QuickOpened(EventName),
    Restored(Vec<EventName>),
    Removed(EventName),
    Generated(Cards),
    /// The cards are counted only where the program knows them.
    Started {
        round: u32,
        cards: Option<usize>,
    },
    Redealt {
        on_phones: usize,
        on_paper: usize,
    },
    Linked(CardLink),
    /// For someone to pay with.
    Pix(PixCode),
    CardTaken(Pass),
    /// A phone's call that may be true, or is its card's first in this round.
    Called(Serial),
}

impl SetUp {
    pub(super) fn in_words(&self) -> String {
        match self {
            Self::Made { sentence, .. } => sentence.clone(),
            Self::DemoOpened { name, is_new: true } => {
                format!("Evento {name} pronto para a primeira bola, com jogadores inventados.")
            }
            Self::DemoOpened { name, is_new: false } => {
                format!("O evento {name} continua de onde parou.")
            }
            Self::QuickOpened(name) => {
                format!("Vale uma linha, e depois a cartela cheia. O evento se chama {name}.")
            }
            Self::Restored(names) => format!("Restaurado: {}.", list(names)),
            Self::Removed(name) => format!("Evento {name} apagado."),
            Self::Generated(cards) => {
                format!("Gerei {cards}; cada uma entra em jogo quando for vendida.")
            }
            Self::Started { round, cards: Some(cards) } => {
                format!("Rodada {round} iniciada, com {} em jogo.", count(*cards, "cartela"))
            }
            Self::Started { round, cards: None } => {
                format!("Rodada {round} iniciada, com cartelas de gráfica.")
            }
            Self::Redealt { on_phones, on_paper } => format!(
                "{} no celular{}.",
                count(*on_phones, "cartela nova|cartelas novas"),
                if *on_paper > 0 { "; as de papel continuam as mesmas" } else { "" }
            ),
            Self::Linked(link) => format!("A cartela {} está em jogo.", link.serial),
            Self::Pix(pix) => pix.caption(),
            Self::CardTaken(_) => "Uma cartela foi dada pelo celular.".into(),
            Self::Called(card) => format!("A cartela {card} chamou bingo pelo celular."),
        }
    }
}

pub(crate) fn cards_and_sold(cards: usize, sold: usize) -> String {
    let sold = match (cards, sold) {
        (0, _) => return "nenhuma cartela".into(),
        (1, 0) => "não vendida".into(),
        (1, _) => "vendida".into(),
        (_, 0) => "nenhuma delas vendida".into(),
        (_, 1) => "1 delas vendida".into(),
        _ => format!("{} delas vendidas", thousands(sold)),
    };
    format!("{}, {sold}", count(cards, "cartela"))
}
