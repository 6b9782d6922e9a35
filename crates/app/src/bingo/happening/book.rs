//! What happens in the book, and each entry in words.

use model::{
    EntryKind, Money, PhoneNumber, Role, Whereabouts,
    words::{count, joined, list},
};
use quermesse_bingo::{Name, Serial};

use super::Tone;
use crate::{
    bingo::value::{Cards, Posting},
    store::bingo::Entry,
};

/// Of an entry with more, such as a share among hundreds, the rest are summed.
const MOVEMENTS_TOLD: usize = 12;

#[derive(Debug, Clone)]
pub enum InBook {
    Entered {
        posting: Posting,
        shows_number: bool,
    },
    Balance {
        text: String,
        is_overpaid: bool,
    },
    BuyerNamed(Serial, Name),
    HasANamesake(Name),
    PhoneReplaced(PhoneNumber),
    /// A sale in a series that has no round left.
    PlayedOut {
        sold: Name,
        next: Name,
    },
    /// Its names or phones, in words.
    FromASpreadsheet(String),
    SellerAdded {
        name: Name,
        number: u32,
    },
    SellersAdded(usize),
    SellersKnown(Vec<Name>),
    SellerEdited {
        name: Name,
        number: u32,
    },
    SellerRemoved(Name),
    HelperAdded(Name, Role),
    Revoked(Name),
    /// A round has started without these cards.
    StillWithSellers {
        cards: usize,
    },
    /// So many cards with sellers, which a change of price does not reach.
    BlocksKeepTheirPrice {
        cards: usize,
    },
    /// These cards of someone who is removed.
    StaySold {
        cards: usize,
    },
    /// So many cards, and the round in play.
    LeavesRound {
        cards: usize,
        round: u32,
    },
    /// By a reversal, from so many cards.
    NamesDropped {
        cards: usize,
    },
    /// The one that came with a settlement that is reversed.
    PaymentStands {
        entry: u32,
        amount: Money,
    },
}

/// Each end has its seller's name.
pub(crate) struct NamedMovement {
    pub cards: Cards,
    pub origin: (Whereabouts, Option<Name>),
    pub target: (Whereabouts, Option<Name>),
    pub value: Money,
}

impl InBook {
    pub(super) fn tone(&self) -> Tone {
        match self {
            Self::SellersKnown(_)
            | Self::StillWithSellers { .. }
            | Self::PhoneReplaced(_)
            | Self::PlayedOut { .. }
            | Self::BlocksKeepTheirPrice { .. }
            | Self::NamesDropped { .. }
            | Self::PaymentStands { .. } => Tone::Warning,
            Self::Balance { is_overpaid: true, .. } => Tone::Warning,
            _ => Tone::Plain,
        }
    }

    pub fn in_words(&self) -> String {
        match self {
            Self::Entered { posting, shows_number: true } => {
                format!("{} É o lançamento {}.", posting.text, posting.number)
            }
            Self::Entered { posting, shows_number: false } => posting.text.clone(),
            Self::Balance { text, .. } => text.clone(),
            Self::BuyerNamed(card, name) => format!("A cartela {card} é de {name}."),
            Self::HasANamesake(name) => format!(
                "Há outra pessoa com o nome {name}; sem o mesmo telefone, elas ficam separadas."
            ),
            Self::FromASpreadsheet(words) => words.clone(),
            Self::PhoneReplaced(old) => {
                format!("O telefone dessa cartela era {old}, e foi trocado.")
            }
            Self::PlayedOut { sold, next } => {
                format!("A série {sold} não tem mais rodadas por começar; a vez é da série {next}.")
            }
            Self::SellerAdded { name, number } => {
                format!("{name} entrou na lista de vendedores, como #{number}.")
            }
            Self::SellersAdded(sellers) => {
                format!("{} na lista.", count(*sellers, "vendedor entrou|vendedores entraram"))
            }
            Self::SellersKnown(names) => format!(
                "Já na lista, e não entraram de novo: {}; se são outras pessoas, ponha o sobrenome.",
                list(names.iter().take(10))
            ),
            Self::SellerEdited { name, number } => format!("Vendedor #{number} alterado: {name}."),
            Self::SellerRemoved(name) => format!("{name} saiu da lista de vendedores."),
            Self::HelperAdded(name, role) => format!("Link de {role} criado para {name}."),
            Self::Revoked(name) => format!("O link de {name} foi desativado."),
            Self::StillWithSellers { cards } => still_with_sellers(*cards),
            Self::BlocksKeepTheirPrice { cards } => format!(
                "{} com o preço da entrega; para mudá-lo, anote a devolução e entregue de novo.",
                count(
                    *cards,
                    "cartela que já está com um vendedor fica|cartelas que já estão com vendedores ficam"
                )
            ),
            Self::StaySold { cards } => format!(
                "{}, sem nome; só uma devolução desfaz a venda.",
                count(*cards, "cartela paga continua vendida|cartelas pagas continuam vendidas")
            ),
            Self::LeavesRound { cards, round } => format!(
                "A rodada {round} está em andamento: {} dela agora.",
                count(*cards, "cartela sai|cartelas saem")
            ),
            Self::NamesDropped { cards } => format!(
                "{} o nome de quem comprou.",
                count(*cards, "cartela perde|cartelas perdem")
            ),
            Self::PaymentStands { entry, amount } => {
                format!(
                    "O pagamento de {amount}, no lançamento {entry}, continua valendo; não o anote de novo."
                )
            }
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

/// `whose` is the seller's name, or the cashier's.
pub(crate) fn entry_in_words(
    entry: &Entry,
    whose: Option<&Name>,
    movements: &[NamedMovement],
) -> String {
    let [whose, to_whom] =
        ["de", "a"].map(|word| whose.map_or(String::new(), |name| format!(" {word} {name}")));
    let heading = match entry.kind {
        EntryKind::HandOver => "Entrega anotada".into(),
        EntryKind::Settlement => "Acerto anotado".into(),
        EntryKind::Sale => "Venda anotada".into(),
        EntryKind::Return => "Devolução anotada".into(),
        EntryKind::Stub => "Canhoto lido".into(),
        EntryKind::Leftover => "Sobra lida".into(),
        EntryKind::Voiding => "Anulação anotada".into(),
        EntryKind::Charge => "Cobrança anotada".into(),
        EntryKind::Payment if entry.amount < Money::ZERO => format!("Troco devolvido{to_whom}"),
        EntryKind::Payment => format!("Pagamento{whose}"),
        EntryKind::Income => "Receita anotada".into(),
        EntryKind::Expense => "Despesa anotada".into(),
        EntryKind::Closing => format!("Caixa{whose} fechado"),
        EntryKind::Reversal => {
            format!("Estorno do lançamento {}", entry.reverses.unwrap_or_default())
        }
    };
    let (told, rest) = movements.split_at(movements.len().min(MOVEMENTS_TOLD));
    let rest = (!rest.is_empty()).then(|| {
        let cards = count(rest.iter().map(|moved| moved.cards.serials.len()).sum(), "cartela");
        format!("e mais {cards}{}", worth(rest.iter().map(|moved| moved.value).sum()))
    });
    let (amount, method) = (entry.amount.abs(), entry.method.in_words());
    let money = match (entry.kind, entry.amount.0.signum()) {
        (EntryKind::Closing, 0) => Some("o dinheiro confere".into()),
        (EntryKind::Closing, 1) => Some(format!("sobram {amount}")),
        (EntryKind::Closing, _) => Some(format!("faltam {amount}")),
        (_, 0) => None,
        (EntryKind::Payment | EntryKind::Income | EntryKind::Expense, _) => {
            Some(format!("{amount} {method}"))
        }
        (_, 1) => Some(format!("entram {amount} {method}")),
        _ => Some(format!("saem {amount} {method}")),
    };
    let note = entry.note.as_ref().map(Name::to_string);
    let parts =
        told.iter().map(|moved| moved.in_words(entry.kind)).chain(rest).chain(note).chain(money);
    format!("{heading}: {}.", joined(parts, "; "))
}

fn worth(value: Money) -> String {
    if value == Money::ZERO { String::new() } else { format!(", no valor de {}", value.abs()) }
}

impl NamedMovement {
    fn in_words(&self, kind: EntryKind) -> String {
        use Whereabouts::{Sold, Stock, Void, With};
        let Self { cards, origin: (origin, giver), target: (target, taker), value } = self;
        let (giver, taker) =
            (model::words::or_blank(giver.as_ref()), model::words::or_blank(taker.as_ref()));
        let plural = if cards.serials.len() == 1 { "" } else { "s" };
        let from = match origin {
            Stock => ", do estoque".into(),
            With(_) => format!(", de {giver}"),
            Sold(Some(_)) => format!(", antes vendida{plural} por {giver},"),
            Sold(None) => format!(", antes vendida{plural},"),
            Void(_) => format!(", antes anulada{plural},"),
        };
        let way = match (*origin, *target) {
            // These say no more than their heading.
            (Stock, Sold(None)) if kind != EntryKind::Reversal => return cards.to_string(),
            (_, Sold(None)) if kind == EntryKind::Charge => return cards.to_string(),
            (Sold(None), Stock) if kind == EntryKind::Return => return cards.to_string(),
            (Sold(_), Sold(_)) if kind == EntryKind::Reversal => {
                return format!("{cards}, de novo com o preço de antes");
            }
            (Sold(_), Sold(_)) if kind != EntryKind::Charge => {
                let (place, way) =
                    if *value > Money::ZERO { ("fora do", "mais") } else { ("no", "menos") };
                return format!("{cards}, agora {place} pacote, por {} a {way}", value.abs());
            }
            (_, Sold(None)) => format!(", de novo vendida{plural}"),
            (With(own), Sold(Some(seller))) if own != seller => {
                format!(
                    ", que estava{} com {giver}, vendida{plural} por {taker}",
                    if plural.is_empty() { "" } else { "m" }
                )
            }
            (_, Sold(Some(_))) => format!(", vendida{plural} por {taker}"),
            (_, Void(_)) => format!("{}, anulada{plural}", from.trim_end_matches(',')),
            (_, With(_)) => format!("{from} para {taker}"),
            (_, Stock) => format!("{from} para o estoque"),
        };
        format!("{cards}{way}{}", worth(*value))
    }
}
