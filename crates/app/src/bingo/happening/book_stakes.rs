//! What a change to the book would cost, which the person must agree to first.

use model::{
    Money,
    words::{count, list, or_blank},
};
use quermesse_bingo::Name;

use crate::{bingo::value::Cards, store::bingo::Participant};

#[derive(Debug, Clone)]
pub enum BookStakes {
    TakeBack {
        sold: Vec<Cards>,
        value: Money,
        warning: Option<String>,
    },
    Settle {
        seller: Name,
        /// The entries that would be made, in words.
        entries: Vec<String>,
        returned: usize,
    },
    Sell {
        entry: String,
        is_by_another: bool,
        /// Someone with a phone, whom the buyer's name alone would be taken for.
        known_buyer: Option<Participant>,
    },
    /// This and the next two hold the entry that would be made, in words.
    CountAsSold(String),
    Charge(String),
    CloseTill(String),
    Reverse {
        entry: u32,
        text: String,
        warnings: Vec<String>,
    },
    RemoveSeller(Name),
    Revoke(Name),
}

pub(super) fn leaves_the_accounts(sold: Money) -> Option<String> {
    (sold != Money::ZERO).then(|| format!("Saem das contas {sold} em vendas."))
}

/// Entries that are not made yet, under their heading.
pub(crate) fn would_be(entries: &[String]) -> Vec<String> {
    ["Vai ficar assim no livro:".to_owned()].into_iter().chain(entries.to_vec()).collect()
}

impl BookStakes {
    pub(super) fn question(&self) -> String {
        match self {
            Self::TakeBack { sold, .. } => format!("Devolver {}?", list(sold)),
            Self::Settle { seller, .. } => format!("Acertar com {seller}?"),
            Self::Sell { is_by_another: true, .. } => "Vender cartelas de outro vendedor?".into(),
            Self::Sell { .. } => "É a mesma pessoa?".into(),
            Self::CountAsSold(_) => "Contar como vendidas?".into(),
            Self::Charge(_) => "Cobrar essas cartelas?".into(),
            Self::CloseTill(_) => "Fechar o caixa?".into(),
            Self::Reverse { entry, .. } => format!("Estornar o lançamento {entry}?"),
            Self::RemoveSeller(name) => format!("Remover {name}?"),
            Self::Revoke(helper) => format!("Desativar o link de {helper}?"),
        }
    }

    pub(super) fn consequences(&self) -> Vec<String> {
        match self {
            Self::TakeBack { sold, value, warning } => {
                let cards = count(
                    sold.iter().map(|cards| cards.serials.len()).sum(),
                    "cartela vendida sai|cartelas vendidas saem",
                );
                let loss = format!("{cards} de jogo, e o nome e o vendedor se perdem.");
                [loss]
                    .into_iter()
                    .chain(leaves_the_accounts(*value))
                    .chain(warning.clone())
                    .collect()
            }
            Self::Settle { entries, returned, .. } => {
                let noun = "cartela devolvida não concorre|cartelas devolvidas não concorrem";
                let out_of_play = (*returned > 0).then(|| count(*returned, noun) + ".");
                [would_be(entries), Vec::from_iter(out_of_play)].concat()
            }
            Self::Sell { entry, known_buyer, .. } => {
                let known = known_buyer.iter().map(|Participant { name, phone, .. }| {
                    format!(
                        "A compra fica para {name}, do telefone {}. Se é outra pessoa, volte e acrescente o sobrenome.",
                        or_blank(phone.as_ref())
                    )
                });
                known.chain(would_be(std::slice::from_ref(entry))).collect()
            }
            Self::CountAsSold(entry) | Self::Charge(entry) | Self::CloseTill(entry) => {
                would_be(std::slice::from_ref(entry))
            }
            Self::Reverse { text, warnings, .. } => {
                let effect = format!("Isto deixa de valer, e fica no livro como estornado. {text}");
                [effect].into_iter().chain(warnings.clone()).collect()
            }
            Self::RemoveSeller(_) => {
                vec!["Não tem cartelas nem pagamentos; só o telefone se perde.".into()]
            }
            Self::Revoke(_) => {
                vec!["As páginas abertas com ele se fecham. O que já foi anotado fica.".into()]
            }
        }
    }

    pub(super) fn is_a_loss(&self) -> bool {
        !matches!(
            self,
            Self::Settle { .. }
                | Self::Sell { is_by_another: false, .. }
                | Self::CountAsSold(_)
                | Self::Charge(_)
                | Self::CloseTill(_)
        )
    }

    pub(super) fn yes(&self) -> &'static str {
        match self {
            Self::TakeBack { .. } => "Anotar a devolução",
            Self::Settle { .. } => "Está certo: anotar",
            Self::Sell { is_by_another: true, .. } => "Vender assim mesmo",
            Self::Sell { .. } => "É a mesma: anotar",
            Self::CountAsSold(_) => "Contar como vendidas",
            Self::Charge(_) => "Cobrar",
            Self::CloseTill(_) => "Fechar o caixa",
            Self::Reverse { .. } => "Estornar",
            Self::RemoveSeller(_) => "Remover mesmo",
            Self::Revoke(_) => "Desativar",
        }
    }
}
