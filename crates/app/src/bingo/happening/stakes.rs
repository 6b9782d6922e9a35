//! What a command would cost, which the person must agree to first.

use model::{
    Money,
    words::{count, list},
};
use quermesse_bingo::Name;

use super::{
    BookStakes, EventSize, InRound, Replacement, book_stakes::leaves_the_accounts,
    round::Confirmation, set_up::cards_and_sold,
};
use crate::bingo::{
    Consent, Stamp,
    value::{Cards, Checked, Preview},
};

const OUT_OF_PLAY: &str = "de jogo, também de uma rodada em andamento.";

#[derive(Debug, Clone)]
pub enum Stakes {
    RemoveEvent(EventSize),
    /// Events that a backup would overwrite.
    ReplaceEvents(Vec<Replacement>),
    /// Their unpaid cards leave play, and the paid ones stay.
    RemovePerson {
        name: Name,
        unpaid: usize,
        paid: usize,
    },
    RemoveSeries(Name),
    RemoveCards {
        cards: Cards,
        sold: usize,
        value: Money,
    },
    Book(BookStakes),
    RemoveSponsor(Name),
    RemoveList(Name),
    ReplaceList(Name),
    Import(Box<Preview>),
    RemovePrize {
        name: Name,
        round: u32,
    },
    /// What grids that may be printed would stop playing for.
    OutdatePaper(Vec<String>),
    Start {
        round: u32,
        /// The round before, if this seals it.
        seals: Option<u32>,
        with_sellers: usize,
    },
    DrawToTheEnd,
    RemoveGuests {
        names: Vec<Name>,
        unpaid: usize,
        paid: usize,
    },
    /// All that came of some shouts, of which at least one does not hold.
    RefuseShouts(Vec<InRound>),
    /// All that came of a dictated shout, whose card may be one that has had its turn.
    MaybeRepeated(Vec<InRound>),
    /// True calls that would be confirmed along with the shouts.
    ConfirmWithCalls(Vec<Checked>),
    Act {
        question: Confirmation,
        effect: Vec<InRound>,
    },
}

impl From<BookStakes> for Stakes {
    fn from(stakes: BookStakes) -> Self {
        Self::Book(stakes)
    }
}

impl Stakes {
    pub fn consent(&self) -> Consent {
        Consent::To(match self {
            // The same whether its reading was proposed or picked.
            Self::Import(file) => Stamp::of((&file.view, &file.outcome)),
            _ => Stamp::of(self),
        })
    }

    pub fn question(&self) -> String {
        match self {
            Self::RemoveEvent(event) => format!("Apagar {}?", event.title),
            Self::ReplaceEvents(_) => "Substituir pelo backup?".into(),
            Self::RemovePerson { name, .. }
            | Self::RemovePrize { name, .. }
            | Self::RemoveSponsor(name)
            | Self::RemoveList(name) => format!("Remover {name}?"),
            Self::ReplaceList(name) => format!("Substituir a lista {name}?"),
            Self::RemoveSeries(name) => format!("Remover a série {name}?"),
            Self::RemoveCards { cards, .. } => format!("Remover {cards}?"),
            Self::Book(stakes) => stakes.question(),
            Self::OutdatePaper(_) => "Mudar o que as cartelas valem?".into(),
            Self::Import(_) => "Importar?".into(),
            Self::Start { round, .. } => format!("Iniciar a rodada {round}?"),
            Self::DrawToTheEnd => "Sortear até o fim?".into(),
            Self::RemoveGuests { names, .. } => format!("Remover {}?", count(names.len(), "nome")),
            Self::RefuseShouts(_) => "Anunciar que não valeu?".into(),
            Self::MaybeRepeated(_) => "É outro papel?".into(),
            Self::ConfirmWithCalls(_) => "Confirmar também quem chamou pelo celular?".into(),
            Self::Act { question, .. } => question.text.clone(),
        }
    }

    /// What will be lost, or will change.
    pub fn consequences(&self) -> Vec<String> {
        let in_the_book = match *self {
            Self::RemovePerson { paid, .. } | Self::RemoveGuests { paid, .. } if paid > 0 => {
                Some(stay_sold(paid))
            }
            Self::RemoveCards { value, .. } => leaves_the_accounts(value),
            _ => None,
        };
        self.losses().into_iter().chain(in_the_book).collect()
    }

    fn losses(&self) -> Vec<String> {
        vec![match self {
            Self::RemoveEvent(event) => format!("Somem, sem volta: {event}."),
            Self::ReplaceEvents(events) => {
                return events.iter().flat_map(Replacement::in_words).collect();
            }
            Self::RemovePerson { name, unpaid: 0, .. } => {
                format!("{name} sai da lista e dos relatórios.")
            }
            Self::RemovePerson { name, unpaid, .. } => format!(
                "{name} sai da lista e dos relatórios, e {} {OUT_OF_PLAY}",
                count(*unpaid, "cartela sai|cartelas saem")
            ),
            Self::RemoveSeries(_) => "Ela não tem cartelas; só o nome e a cor se perdem.".into(),
            Self::RemoveCards { cards, sold, .. } => {
                format!("Apaga, sem volta: {}.", cards_and_sold(cards.serials.len(), *sold))
            }
            Self::Book(stakes) => return stakes.consequences(),
            Self::RemoveList(_) | Self::ReplaceList(_) => {
                "A lista guardada se perde. Os bingos feitos com ela não mudam.".into()
            }
            Self::RemoveSponsor(_) => "O nome e o logotipo saem da folha e do telão.".into(),
            Self::Import(preview) => {
                let Ok(file) = &preview.outcome else { return Vec::new() };
                let summary = format!("A planilha traz: {}.", file.in_words().join("; "));
                return [summary]
                    .into_iter()
                    .chain(file.changes.clone())
                    .chain(file.warnings.clone())
                    .collect();
            }
            Self::RemovePrize { name, round } => format!("{name} sai da rodada {round}."),
            Self::OutdatePaper(lines) => {
                let advice = "Se há folhas impressas, imprima-as de novo, ou avise quem as tem.";
                return lines.iter().cloned().chain([advice.into()]).collect();
            }
            Self::Start { seals, with_sellers, .. } => {
                let seal = seals.map(|last| {
                    format!("Isso lacra a rodada {last}: ela não poderá mais ser corrigida.")
                });
                let left_out = (*with_sellers > 0).then(|| still_with_sellers(*with_sellers));
                return seal.into_iter().chain(left_out).collect();
            }
            Self::DrawToTheEnd => "Saem todas as bolas que faltam, sem pausa.".into(),
            Self::RemoveGuests { names, unpaid, .. } => {
                let rest = (names.len() > 10).then(|| format!("mais {}", names.len() - 10));
                let names = list(names.iter().take(10).map(Name::to_string).chain(rest));
                format!(
                    "Saem da lista: {names}; e {} {OUT_OF_PLAY}",
                    count(*unpaid, "cartela sai|cartelas saem")
                )
            }
            Self::RefuseShouts(told) => {
                let others = told.iter().filter(|news| !matches!(news, InRound::Card(_)));
                let warning = "Nada foi anotado ainda; se você digitou errado, volte. O salão e o relatório veriam:";
                return [warning.to_owned()]
                    .into_iter()
                    .chain(others.map(InRound::in_words))
                    .collect();
            }
            Self::MaybeRepeated(told) => {
                return told.iter().take(1).map(InRound::in_words).collect();
            }
            Self::ConfirmWithCalls(_) => {
                "Estas cartelas bateram e chamaram. Para deixar alguma de fora, volte e dispense-a."
                    .into()
            }
            Self::Act { question, effect } => {
                // These would only say, as if done, what the question asks.
                let is_news =
                    |effect: &&InRound| !matches!(effect, InRound::Ended | InRound::Sealed(_));
                let effect = effect.iter().filter(is_news).map(InRound::in_words);
                return [question.warning.to_owned()].into_iter().chain(effect).collect();
            }
        }]
    }

    /// Cards to look at before answering.
    pub fn cards(&self) -> Vec<&Checked> {
        match self {
            Self::ConfirmWithCalls(cards) => cards.iter().collect(),
            Self::RefuseShouts(told) | Self::MaybeRepeated(told) => told
                .iter()
                .filter_map(|news| if let InRound::Card(card) = news { Some(card) } else { None })
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Whether agreeing loses something, or only confirms.
    pub fn is_a_loss(&self) -> bool {
        match self {
            Self::Book(stakes) => stakes.is_a_loss(),
            Self::Import(_) | Self::ConfirmWithCalls(_) => false,
            _ => true,
        }
    }

    /// The words of the button that agrees.
    pub fn yes(&self) -> &'static str {
        match self {
            Self::RemoveEvent(_) => "Apagar este bingo",
            Self::ReplaceEvents(_) | Self::ReplaceList(_) => "Substituir",
            Self::RemovePerson { .. }
            | Self::RemoveGuests { .. }
            | Self::RemoveSeries(_)
            | Self::RemoveSponsor(_)
            | Self::RemoveList(_)
            | Self::RemoveCards { .. }
            | Self::RemovePrize { .. } => "Remover mesmo",
            Self::Book(stakes) => stakes.yes(),
            Self::OutdatePaper(_) => "Mudar mesmo",
            Self::Import(_) => "Está certo: importar",
            Self::Start { seals: Some(_), .. } => "Lacrar e iniciar",
            Self::Start { .. } => "Iniciar sem elas",
            Self::DrawToTheEnd => "Sortear até o fim",
            Self::RefuseShouts(_) => "Anunciar",
            Self::MaybeRepeated(_) => "É outro: anotar",
            Self::ConfirmWithCalls(_) => "Confirmar todos",
            Self::Act { question, .. } => question.yes,
        }
    }
}

pub fn still_with_sellers(cards: usize) -> String {
    match cards {
        1 => "1 cartela ainda está com um vendedor, sem acerto, e não concorre.".into(),
        _ => format!(
            "{} ainda estão com vendedores, sem acerto, e não concorrem.",
            count(cards, "cartela")
        ),
    }
}

/// What becomes of the paid cards of someone who is removed.
pub(crate) fn stay_sold(cards: usize) -> String {
    let cards = count(cards, "cartela paga continua vendida|cartelas pagas continuam vendidas");
    format!("{cards}, sem nome; só uma devolução desfaz a venda.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn consent_does_not_cover_a_card_sold_after_the_question() {
        let cards = || Cards { serials: "101-500".parse().unwrap(), series: None };
        let [asked, now] =
            [331, 332].map(|sold| Stakes::RemoveCards { cards: cards(), sold, value: Money::ZERO });
        assert_eq!(asked.consequences(), ["Apaga, sem volta: 400 cartelas, 331 delas vendidas."]);
        assert_ne!(asked.consent(), now.consent());
    }
}
