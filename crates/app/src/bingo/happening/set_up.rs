//! What happens outside a round's log. Only the organiser hears of it.

use std::fmt;

use model::{
    EventName, Price,
    words::{count, list, thousands},
};
use quermesse_bingo::{Fingerprint, Name, Prize, Serial, SerialSet};

use super::Tone;
use crate::{
    bingo::value::{Cards, Imported, Pass, of_series},
    store::bingo::{Participant, Series},
};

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
    SettingsSaved,
    NicknamesSaved,
    FreeCardsOffered(bool),

    PersonAdded(Participant),
    PersonEdited(Participant),
    PersonRemoved {
        name: Name,
        cards: usize,
    },

    SeriesAdded(Series),
    Priced(Option<Price>),
    SeriesEdited(Name),
    SeriesRemoved(Name),

    CardAdded(Card),
    CardEdited(Card),
    TwinOf(SerialSet),
    CardsRemoved(Cards),
    Generated(Cards),
    /// With the first names, so that a title among them shows.
    Dealt {
        cards: Cards,
        first_names: Vec<Name>,
    },
    RepeatedNames(Vec<Name>),
    Imported(Imported),
    ImportWarning(String),
    /// A change to cards does not reach this round, which is in play.
    MissesRound(u32),

    PrizeAdded {
        round: u32,
        prize: Prize,
    },
    PrizesAdded {
        prizes: usize,
        rounds: usize,
    },
    PrizeEdited(Name),
    PrizeRemoved(Name),
    PrizeMoved {
        name: Name,
        round: u32,
    },
    SeriesSet {
        round: u32,
        series: Name,
        /// From 0, where a sheet has several.
        grid: Option<usize>,
    },
    Prepared {
        round: u32,
        commitment: Fingerprint,
    },
    RoundSkipped(u32),
    /// With how many cards, if the program knows them.
    Started {
        round: u32,
        cards: Option<usize>,
    },
    WordTaken(Name),
    Restarted {
        times: usize,
    },
    LeftOutOfRecord(u32),

    CardTaken(Pass),
    /// A phone's call that may be true, or is its card's first in this round.
    Called(Serial),
    /// By a helper.
    CallPassed(Serial),
    CallsDismissed(SerialSet),
    GuestsLetIn(usize),
    GuestsRemoved(usize),
    GuestRulesSaved,
}

#[derive(Debug, Clone)]
pub struct Card {
    pub serial: Serial,
    pub series: Option<Name>,
    pub holder: Option<Name>,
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
    pub(super) fn tone(&self) -> Tone {
        match self {
            Self::TwinOf(_)
            | Self::RepeatedNames(_)
            | Self::ImportWarning(_)
            | Self::MissesRound(_)
            | Self::RoundSkipped(_)
            | Self::LeftOutOfRecord(_) => Tone::Warning,
            _ => Tone::Plain,
        }
    }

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
            Self::SettingsSaved => "Ajustes salvos.".into(),
            Self::NicknamesSaved => "Apelidos salvos.".into(),
            Self::FreeCardsOffered(true) => "Os celulares já podem pegar cartelas.".into(),
            Self::FreeCardsOffered(false) => "Os celulares não pegam mais cartelas.".into(),

            Self::PersonAdded(new) => {
                format!("{} entrou na lista, como #{}.", new.name, new.number)
            }
            Self::PersonEdited(person) => {
                format!("Participante #{} alterado: {}.", person.number, person.name)
            }
            Self::PersonRemoved { name, cards: 0 } => format!("{name} saiu da lista."),
            Self::PersonRemoved { name, cards } => format!(
                "{name} saiu da lista. Sem nome e fora das próximas rodadas: {}.",
                count(*cards, "cartela")
            ),

            Self::SeriesAdded(Series { name, colour, grids, .. }) => {
                format!("Série {name} criada: cor {colour}, {} por folha.", count(*grids, "grade"))
            }
            Self::Priced(Some(price)) => {
                format!("Cada cartela que sair do estoque daqui em diante custa {price}.")
            }
            Self::Priced(None) => {
                "As cartelas que saírem do estoque daqui em diante não têm preço.".into()
            }
            Self::SeriesEdited(name) => format!("Série {name} alterada."),
            Self::SeriesRemoved(name) => format!("Série {name} removida."),

            Self::CardAdded(card) => card.was("registrada"),
            Self::CardEdited(card) => card.was("alterada"),
            Self::TwinOf(twins) => {
                format!("Atenção: é igual à cartela {twins:.10}; elas vão bater juntas e empatar.")
            }
            Self::CardsRemoved(cards) => format!("Remoção feita: {cards}."),
            Self::Generated(cards) => {
                format!("Gerei {cards}; cada uma entra em jogo quando for vendida.")
            }
            Self::Dealt { cards, first_names } => {
                let more = cards.serials.len() - first_names.len();
                let more = (more > 0).then(|| format!("mais {}", thousands(more)));
                let names = list(first_names.iter().map(Name::to_string).chain(more));
                format!("Gerei {cards}, uma para cada nome, já em jogo: {names}.")
            }
            Self::RepeatedNames(names) => format!(
                "Nome repetido fica com mais de uma cartela: {}; se são pessoas diferentes, \
                 ponha o sobrenome na cartela de uma delas.",
                list(names)
            ),
            Self::Imported(file) => format!("Importação feita: {}.", file.in_words().join("; ")),
            Self::ImportWarning(warning) => warning.clone(),
            Self::MissesRound(round) => {
                format!("A rodada {round} já começou: isto vale a partir da próxima.")
            }

            Self::PrizeAdded { round, prize } => format!(
                "Prêmio cadastrado na rodada {round}: {} ({}, {}).",
                prize.name(),
                prize.pattern().in_words(),
                count(prize.places() as usize, "ganhador|ganhadores")
            ),
            Self::PrizesAdded { prizes, rounds } => {
                format!(
                    "{}, em {}.",
                    count(*prizes, "prêmio cadastrado|prêmios cadastrados"),
                    count(*rounds, "rodada")
                )
            }
            Self::PrizeEdited(name) => format!("Prêmio alterado: {name}."),
            Self::PrizeRemoved(name) => format!("Prêmio removido: {name}."),
            Self::PrizeMoved { name, round } => format!("{name} passa para a rodada {round}."),
            Self::SeriesSet { round, series, grid } => {
                let grid = grid.map_or(String::new(), |grid| format!(", na {}ª grade", grid + 1));
                format!("A rodada {round} joga a série {series}{grid}.")
            }
            Self::Prepared { round, commitment } => format!(
                "Compromisso da rodada {round}: {}\nSHA-256 do segredo:\n{commitment}\n\
                 Mostre-o ao público antes de iniciar; ele não muda, e a ata o confirma.",
                commitment.short()
            ),
            Self::RoundSkipped(round) => format!("A rodada {round} não tem prêmios, e foi pulada."),
            Self::Started { round, cards: Some(cards) } => {
                format!("Rodada {round} iniciada, com {} em jogo.", count(*cards, "cartela"))
            }
            Self::Started { round, cards: None } => {
                format!("Rodada {round} iniciada, com cartelas de gráfica.")
            }
            Self::WordTaken(word) => format!("A palavra “{word}” entrou no sorteio."),
            Self::Restarted { times } => {
                format!("A ata dirá que esta rodada recomeçou {}.", count(*times, "vez|vezes"))
            }
            Self::LeftOutOfRecord(round) => {
                format!("A rodada {round} ficou de fora: está em andamento.")
            }

            Self::CardTaken(_) => "Uma cartela foi dada pelo celular.".into(),
            Self::CallsDismissed(cards) if cards.is_empty() => {
                "Não havia chamada para dispensar.".into()
            }
            Self::CallsDismissed(cards) => format!("Chamada dispensada: cartela {cards:.10}."),
            Self::GuestsLetIn(names) => {
                format!("{} no telão.", count(*names, "nome liberado|nomes liberados"))
            }
            Self::GuestsRemoved(names) => {
                format!("{} da lista.", count(*names, "nome saiu|nomes saíram"))
            }
            Self::GuestRulesSaved => "Limites salvos.".into(),
            Self::CallPassed(card) => format!("O grito da cartela {card} está na mesa."),
            Self::Called(card) => format!("A cartela {card} chamou bingo pelo celular."),
        }
    }
}

impl Card {
    fn was(&self, verb: &str) -> String {
        let holder = self.holder.as_ref().map_or("sem nome".into(), |n| format!("em nome de {n}"));
        format!("Cartela {}{} {verb}, {holder}.", self.serial, of_series(self.series.as_ref()))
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

pub(super) fn cards_and_sold(cards: usize, sold: usize) -> String {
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
