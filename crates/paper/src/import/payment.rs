//! What a cell says of a sale, and of how it was paid.

use model::{Method, Money};

use super::{Sold, cell, figure::groups};

const YES: &str = "vendido|pago|paga|pg|pagou|quitado|quitada|confirmado|confirmada";
const NO: &str = "pendente|reservado|reservada|disponivel|livre|vago|vaga|sobra|sobrou|estoque|\
    devolvido|devolvida|devolveu|cancelado|cancelada|desistiu|perdeu|em aberto|a pagar|a receber|deve|\
    devendo|fiado|cancelou|ninguem|sem comprador|devolver|rasgou|rasgada|molhou|molhada|estragou|\
    estragada|n vendeu|n vendida|n pagou";
const NOT_YET: [&str; 5] = ["nao ", "ainda nao", "aguardando", "vai pagar", "falta pagar"];
const VOID: &str = "anulada|anulado|perdida|perdido|extraviada|extraviado";

pub(super) fn sold(cell: &str) -> Result<Sold, String> {
    let text = words_of(cell);
    let is_among = |words: &str| words.split('|').any(|word| word == text);
    Ok(match cell::yes_or_no(cell).or_else(|| cell::yes_or_no(&text)) {
        _ if text.is_empty() && cell.contains(['✓', '✔', '✅', '☑']) => Sold::Yes,
        _ if text.is_empty() && cell.contains(['✗', '✘', '❌']) => Sold::No,
        _ if text.is_empty() => Sold::Blank,
        Some(true) => Sold::Yes,
        Some(false) => Sold::No,
        None if is_among(NO) || NOT_YET.iter().any(|words| text.starts_with(words)) => Sold::No,
        None if is_among(VOID) => Sold::Void,
        None if is_among(YES) || method_named(&text).is_some() => Sold::Yes,
        None => {
            let shown = cell::excerpt(cell);
            return Err(format!("Na coluna da venda, escreva sim ou não, e não “{shown}”."));
        }
    })
}

/// Under a title such as `Pago`, an amount or a day alone is a yes.
pub(super) fn paid(cell: &str) -> Result<Sold, String> {
    match cell.parse() {
        Ok(Money::ZERO) => Ok(Sold::No),
        Ok(_) => Ok(Sold::Yes),
        Err(_) if is_a_day(cell) => Ok(Sold::Yes),
        Err(_) => sold(cell),
    }
}

/// `24/06` or `4/6/27`; but `1/2` may be a first half.
fn is_a_day(word: &str) -> bool {
    let word = word.trim_matches(['(', ')']);
    let is_so = matches!(groups(word)[..], [_, _, _])
        || matches!(groups(word)[..], [_, month] if month.len() == 2);
    is_so && word.chars().all(|c| c.is_ascii_digit() || c == '/')
}

/// Folded, and without the day that may go with them.
fn words_of(cell: &str) -> String {
    let (days, words): (Vec<_>, Vec<_>) = cell.split(' ').partition(|word| is_a_day(word));
    match () {
        () if cell.is_empty() => String::new(),
        () if days.is_empty() || words.is_empty() => cell::folded(cell),
        () => cell::folded(&words.join(" ")).trim_end_matches(" em").into(),
    }
}

/// `Pix`, `pago em dinheiro` or `cartão de débito`.
pub(super) fn method(cell: &str) -> Option<Method> {
    method_named(&words_of(cell))
}

fn method_named(text: &str) -> Option<Method> {
    const BESIDE: [&str; 10] = ["sim", "ok", "pago", "paga", "pg", "em", "no", "por", "via", "de"];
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
