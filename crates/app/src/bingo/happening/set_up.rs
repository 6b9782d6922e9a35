//! What happens outside a round's log that a front end acts upon.

use std::fmt;

use model::{
    EventName,
    words::{count, thousands},
};
use quermesse_bingo::{Name, Serial};

use crate::bingo::value::{Cards, Pass};

#[derive(Debug, Clone)]
pub enum SetUp {
    Created {
        name: EventName,
        format: Option<String>,
    },
    DemoOpened {
        name: EventName,
        is_new: bool,
    },
    Copied {
        original: EventName,
        copy: EventName,
        /// If they came along: how many, and how many of those are in play.
        cards: Option<(usize, usize)>,
    },
    Removed(EventName),
    Generated(Cards),
    /// The cards are counted only where the program knows them.
    Started {
        round: u32,
        cards: Option<usize>,
    },
    CardTaken(Pass),
    /// A phone's call that may be true, or is its card's first in this round.
    Called(Serial),
}

/// What goes with an event.
#[derive(Debug, Clone)]
pub struct EventSize {
    pub title: Name,
    pub participants: usize,
    pub cards: usize,
    pub sold: usize,
    pub rounds_played: usize,
}

impl SetUp {
    pub(super) fn in_words(&self) -> String {
        match self {
            Self::Created { name, format: Some(format) } => {
                format!("Evento {name} criado: {format}.")
            }
            Self::Created { name, format: None } => format!("Evento {name} criado."),
            Self::DemoOpened { name, is_new: true } => {
                format!("Evento {name} pronto para a primeira bola, com jogadores inventados.")
            }
            Self::DemoOpened { name, is_new: false } => {
                format!("O evento {name} continua de onde parou.")
            }
            Self::Copied { original, copy, cards } => {
                let cards = cards.map_or("sem participantes nem cartelas".into(), |(all, in_play)| {
                    let (all, in_play) = (count(all, "cartela"), thousands(in_play));
                    format!("com os participantes e {all} ({in_play} em jogo), que têm códigos novos")
                });
                format!(
                    "Evento {copy} criado, como cópia de {original}, {cards}. As contas começam vazias."
                )
            }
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
            Self::CardTaken(_) => "Uma cartela foi dada pelo celular.".into(),
            Self::Called(card) => format!("A cartela {card} chamou bingo pelo celular."),
        }
    }
}

/// `12 participantes; 400 cartelas, 331 delas vendidas; 1 rodada jogada`
impl fmt::Display for EventSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let people = count(self.participants, "participante");
        let rounds = count(self.rounds_played, "rodada jogada|rodadas jogadas");
        write!(f, "{people}; {}; {rounds}", cards_and_sold(self.cards, self.sold))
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
