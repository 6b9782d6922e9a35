//! Each entry of the book in words.

use model::{
    EntryKind, Money, Whereabouts,
    words::{count, joined},
};
use quermesse_bingo::Name;

use crate::{
    bingo::value::Cards,
    store::bingo::{Entry, PaymentNote},
};

/// How many of an entry's movements are told. The rest, as of a share among hundreds, are summed.
const MOVEMENTS_TOLD: usize = 12;

/// Each end has its seller's name.
pub(super) struct NamedMovement {
    pub cards: Cards,
    pub origin: (Whereabouts, Option<Name>),
    pub target: (Whereabouts, Option<Name>),
    pub value: Money,
}

/// `whose` is the seller's name, or the cashier's.
pub(super) fn entry_in_words(
    entry: &Entry,
    whose: Option<&Name>,
    paid: &PaymentNote,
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
    let day = paid.day.map(|day| format!("em {}", day.in_words()));
    let payer = paid.payer.as_ref().map(|payer| format!("“{payer}”"));
    format!("{heading}: {}.", joined(parts.chain(day).chain(payer), "; "))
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

/// Entries that are not made yet, under their heading.
pub(crate) fn would_be(entries: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    ["Vai ficar assim no livro:".to_owned()].into_iter().chain(entries)
}

pub(super) fn leaves_the_accounts(sold: Money) -> Option<String> {
    (sold != Money::ZERO).then(|| format!("Saem das contas {sold} em vendas."))
}
