//! What a cell says of a sale, and of how it was paid.

use model::{Method, Money};

use super::{Sold, cell, figure::groups};

const YES: &str = "vendido|pago|paga|pg|pagou|quitado|quitada|confirmado|confirmada";
const NO: &str = "pendente|reservado|reservada|disponivel|livre|vago|vaga|sobra|sobrou|estoque|\
    devolvido|devolvida|devolveu|cancelado|cancelada|desistiu|em aberto|a pagar|a receber|deve|\
    devendo|falta pagar|ninguem|sem comprador";
const VOID: &str = "anulada|anulado|perdida|perdido|extraviada|extraviado";

pub(super) fn sold(cell: &str) -> Result<Sold, String> {
    let text = if cell.is_empty() { String::new() } else { cell::folded(cell) };
    let is_among = |words: &str| words.split('|').any(|word| word == text);
    Ok(match cell::yes_or_no(cell) {
        _ if text.is_empty() && cell.contains(['✓', '✔', '✅', '☑']) => Sold::Yes,
        _ if text.is_empty() && cell.contains(['✗', '✘', '❌']) => Sold::No,
        _ if text.is_empty() => Sold::Blank,
        Some(true) => Sold::Yes,
        Some(false) => Sold::No,
        None if is_among(NO) || text.starts_with("nao ") => Sold::No,
        None if is_among(VOID) => Sold::Void,
        None if is_among(YES) || method(cell).is_some() => Sold::Yes,
        None => {
            let shown = cell::excerpt(cell);
            return Err(format!("Na coluna da venda, escreva sim ou não, e não “{shown}”."));
        }
    })
}

/// Under a title such as `Pago`, an amount or a date is a yes.
pub(super) fn paid(cell: &str) -> Result<Sold, String> {
    match cell.parse() {
        Ok(Money::ZERO) => Ok(Sold::No),
        Ok(_) => Ok(Sold::Yes),
        Err(_) if cell.contains('/') && (1..=3).contains(&groups(cell).len()) => Ok(Sold::Yes),
        Err(_) => sold(cell),
    }
}

/// `Pix`, `pago em dinheiro` or `cartão de débito`.
pub(super) fn method(cell: &str) -> Option<Method> {
    const BESIDE: [&str; 10] = ["sim", "ok", "pago", "paga", "pg", "em", "no", "por", "via", "de"];
    let text = if cell.is_empty() { return None } else { cell::folded(cell) };
    let mut ways = text.split(' ').filter(|word| !BESIDE.contains(word)).map(|word| match word {
        "pix" => Some(Method::Pix),
        "dinheiro" | "especie" => Some(Method::Cash),
        "cartao" | "debito" | "credito" => Some(Method::Card),
        _ => None,
    });
    ways.next()?.filter(|&first| ways.all(|other| other == Some(first)))
}

/// The cell of a column that is only for that.
pub(super) fn method_in(cell: &str) -> Result<Option<Method>, String> {
    match method(cell) {
        None if cell.contains(char::is_alphanumeric) => Err(format!(
            "Na forma de pagamento, escreva dinheiro, pix ou cartão, e não “{}”.",
            cell::excerpt(cell)
        )),
        way => Ok(way),
    }
}
