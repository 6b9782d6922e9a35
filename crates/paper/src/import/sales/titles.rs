//! What a committee calls its columns.

use model::Method;
use quermesse_bingo::Name;

use super::row::named;
use crate::import::{
    Meaning, cell, payment,
    propose::labels::{Hint, Label, hint, label},
    table::Row,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Title {
    Is(Meaning),
    /// `Nº` or `Números`: the cards, unless another title says so more clearly.
    Count,
    /// `Até`, beside the first card of a range.
    Last,
    /// `Pago`: a blank under it is no sale.
    Paid,
    /// `Devolvida`: a mark under it is no sale.
    Undone,
    /// `Pix`: a mark under it is a sale, and the way of paying.
    Way(Method),
    /// An amount, a date, a remark.
    Other,
    Unknown,
}

impl Title {
    pub(super) fn of(cell: &str) -> Self {
        use Meaning::{Name, Phone, Seller, Serial, Series, Sold};
        let text = cell::folded(cell);
        let has = |stems: &str| stems.split('|').any(|stem| text.contains(stem));
        let is_among = |word: &str, words: &str| words.split('|').any(|own| own == word);
        let has_word = |words: &str| text.split(' ').any(|word| is_among(word, words));
        let opens = |words: &str| text.split(' ').take(1).any(|word| is_among(word, words));
        let is_of_a_range = text
            .split(' ')
            .all(|word| is_among(word, "ate|final|fim|ultima|a|o|n|no|numero|cartela|folha"));
        let (is_a_phone, hint) = (label(cell) == Label::Phone || has("whats|zap|fone"), hint(cell));
        match label(cell) {
            _ if opens("qtd|qtde|qt|quant|quantidade|quantas|total|data|dia") => Self::Other,
            _ if has(" de cartelas|pagador|quem pagou") => Self::Other,
            _ if has("vendedor|vendeu|vendido por|vendida por|com quem") => {
                if is_a_phone {
                    Self::Other
                } else {
                    Self::Is(Seller)
                }
            }
            _ if is_a_phone || hint == Hint::Phone => Self::Is(Phone),
            _ if opens("forma|meio|metodo|como") => Self::Is(Meaning::Method),
            _ if let Some(way) = payment::method(cell) => Self::Way(way),
            _ if has("devolvid|devolveu|cancelad|desist|reservad|nao pag|nao vendid")
                || has_word("pendente|pendentes|deve|devendo|falta|aberto") =>
            {
                Self::Undone
            }
            _ if has_word("pago|paga|pagou|pagamento|pg|pgto|quitado|quitada") => {
                match Vec::from_iter(text.split(' ').filter_map(payment::method))[..] {
                    [way] => Self::Way(way),
                    _ => Self::Paid,
                }
            }
            _ if has("vendido para|vendida para") => Self::Is(Name),
            Label::Sold => Self::Is(Sold),
            _ if opens("situacao|status|venda") => Self::Is(Sold),
            Label::Series => Self::Is(Series),
            Label::Name => Self::Is(Name),
            _ if is_of_a_range && (has_word("ate|final|fim|ultima") || text == "a cartela") => {
                Self::Last
            }
            Label::Serial => Self::Is(Serial),
            Label::Count => Self::Count,
            _ if is_among(&text, "numeros|nos|de|inicio|inicial") => Self::Count,
            _ if matches!(hint, Hint::Person | Hint::Surname) => Self::Is(Name),
            _ if hint == Hint::Other || opens("pagar") => Self::Other,
            _ if hint == Hint::Serial || opens("folha|folhas|ficha|fichas") => Self::Is(Serial),
            _ if text.ends_with(" inicial") => Self::Count,
            _ => Self::Unknown,
        }
    }

    pub(super) fn meaning(self) -> Option<Meaning> {
        match self {
            Self::Is(meaning) => Some(meaning),
            Self::Count | Self::Last => Some(Meaning::Serial),
            Self::Paid | Self::Undone => Some(Meaning::Sold),
            Self::Way(_) => Some(Meaning::Method),
            Self::Other | Self::Unknown => None,
        }
    }
}

/// `Vendedora: Zefa` above her rows, in one cell or in two.
pub(super) fn seller_in(row: Row) -> Option<Name> {
    let is_a_label = |label: &str| Title::of(label) == Title::Is(Meaning::Seller);
    let mut cells = row.filled();
    let (_, name) = cells.find_map(|cell| cell.split_once(':').filter(|own| is_a_label(own.0)))?;
    let beside = cells.next().filter(|cell| Title::of(cell).meaning().is_none());
    named(if name.trim().is_empty() { beside? } else { name }).ok()?
}
