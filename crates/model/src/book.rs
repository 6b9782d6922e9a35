//! The terms of an event's book: where a card is, what an entry is for, and who may help.

use crate::keyword::worded;

/// Where a card is. A number is a seller's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Whereabouts {
    #[default]
    Stock,
    With(u32),
    /// The only ones that play.
    Sold(Option<u32>),
    /// Lost or spoilt.
    Void(Option<u32>),
}

impl Whereabouts {
    pub fn is_out(self) -> bool {
        matches!(self, Self::With(_) | Self::Sold(_))
    }

    pub fn seller(self) -> Option<u32> {
        match self {
            Self::Stock => None,
            Self::With(seller) => Some(seller),
            Self::Sold(seller) | Self::Void(seller) => seller,
        }
    }

    pub fn is_sold(self) -> bool {
        matches!(self, Self::Sold(_))
    }

    pub fn is_for_sale(self) -> bool {
        matches!(self, Self::Stock | Self::With(_))
    }
}

worded!(
    /// How something was paid.
    #[derive(Default)]
    Method, "A forma é dinheiro, pix ou cartao.", {
        #[default]
        Cash = "dinheiro",
        Pix = "pix",
        Card = "cartao",
    }
);

worded!(Role, "A função é caixa ou conferente.", { Cashier = "caixa", Checker = "conferente" });

worded!(EntryKind, "Esse tipo de lançamento não existe.", {
    HandOver = "entrega",
    Settlement = "acerto",
    Sale = "venda",
    Return = "devolucao",
    /// One card of a pile that a seller sold.
    Stub = "canhoto",
    /// One card of a pile that a seller did not.
    Leftover = "sobra",
    Voiding = "anulacao",
    /// A price for cards that were in play without one.
    Charge = "cobranca",
    Payment = "pagamento",
    Income = "receita",
    Expense = "despesa",
    /// The closing of a till. Its amount is what the count found over or short.
    Closing = "fechamento",
    Reversal = "estorno",
});

worded!(
    /// What has become of a prize that was won.
    #[derive(Default)]
    DeliveryState, "A situação é pendente, entregue ou nao-retirado.", {
        #[default]
        Pending = "pendente",
        Delivered = "entregue",
        Unclaimed = "nao-retirado",
    }
);

impl EntryKind {
    /// Whether it is one card of a pile.
    pub fn is_a_scan(self) -> bool {
        matches!(self, Self::Stub | Self::Leftover)
    }
}

impl Method {
    pub fn label(self) -> &'static str {
        match self {
            Self::Cash => "Dinheiro",
            Self::Pix => "Pix",
            Self::Card => "Cartão",
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Cash => "em dinheiro",
            Self::Pix => "por Pix",
            Self::Card => "no cartão",
        }
    }
}
