//! What one row says of its cards: who bought and who sold them, and whether that is a sale.

use model::{Method, Money, words::joined};
use quermesse_bingo::Name;

use super::titles::Title;
use crate::import::{Details, Meaning, Sold, cell, payment, person};

/// In place of a buyer or a seller, each opens a cell that says there is none.
const NOBODY: &str = "disponivel|livre|vago|vaga|sobra|sobras|estoque|devolvido|devolvida|devolvidas|\
    cancelado|cancelada|canceladas|encalhada|encalhadas|nenhum|nenhuma|ninguem|xx|xxx|xxxx";
const UNKNOWN: &str =
    "nao informado|nao informada|nao identificado|nao identificada|sem nome|anonimo|anonima";

/// Each cell, with its column's meaning and title.
pub(super) struct Cells<'a>(pub(super) Vec<(Meaning, Title, &'a str)>);

pub(super) struct Sale {
    pub(super) buyer: Option<Name>,
    pub(super) phone: Option<Box<str>>,
    pub(super) details: Details,
}

impl<'a> Cells<'a> {
    fn all(&self, wanted: Meaning) -> impl Iterator<Item = (Title, &'a str)> {
        self.0.iter().filter(move |own| own.0 == wanted).map(|&(_, title, cell)| (title, cell))
    }

    fn first(&self, wanted: Meaning) -> &'a str {
        self.all(wanted).next().map_or("", |(_, cell)| cell)
    }

    /// A buyer makes it a sale, unless something says otherwise. Under `Pago`, a blank does.
    pub(super) fn sale(&self, said_above: Sold, cards: usize) -> Result<Sale, String> {
        cell::require_no_error(
            self.0.iter().filter(|own| own.0 != Meaning::Ignored).map(|own| own.2),
        )?;
        let (mut said, needs_a_yes) = self.marks()?;
        let names = Vec::from_iter(self.all(Meaning::Name).map(|(_, cell)| cell));
        let (text, found) = person::split(&names.join(" "));
        // A name beside a plain yes or no may be one that the program wrote.
        let is_plain = said.iter().any(|&own| own != Sold::Blank);
        let (name, remark) = if is_plain { (text.trim(), "") } else { without_a_remark(&text)? };
        let (buyer, in_its_place) = buyer(name)?;
        let seller = named(self.first(Meaning::Seller))?;
        if seller.is_some() && buyer.is_none() && cards > 1 {
            self.require_no_amount()?;
        }
        said.extend([said_above, payment::sold(remark)?, in_its_place.unwrap_or(Sold::Blank)]);
        let sold = [Sold::Void, Sold::No, Sold::Yes].into_iter().find(|own| said.contains(own));
        let by_default = if buyer.is_some() && !needs_a_yes { Sold::Yes } else { Sold::Blank };
        let details = Details {
            seller,
            sold: Some(sold.unwrap_or(by_default)),
            series: cell::name(self.first(Meaning::Series))?,
            method: self.method()?.or(payment::method(remark)),
            ..Details::default()
        };
        Ok(Sale { buyer, phone: self.phone()?.or(found.as_deref()).map(Box::from), details })
    }

    /// What its columns say of the sale, and whether a blank in them is no sale.
    fn marks(&self) -> Result<(Vec<Sold>, bool), String> {
        let (mut said, mut needs_a_yes) = (Vec::new(), false);
        let ways = self.all(Meaning::Method).filter(|own| matches!(own.0, Title::Way(_)));
        for (title, cell) in self.all(Meaning::Sold).chain(ways) {
            needs_a_yes |= !matches!(title, Title::Is(Meaning::Sold) | Title::Undone);
            said.push(match title {
                Title::Undone if payment::sold(cell)? == Sold::Yes => Sold::No,
                // It may have been paid in another way.
                Title::Way(_) if payment::paid(cell)? == Sold::No => Sold::Blank,
                Title::Undone => Sold::Blank,
                Title::Paid | Title::Way(_) => payment::paid(cell)?,
                _ => payment::sold(cell)?,
            });
        }
        Ok((said, needs_a_yes))
    }

    /// What a seller has paid may be for only a part of their block.
    fn require_no_amount(&self) -> Result<(), String> {
        let marks = self.all(Meaning::Sold).chain(self.all(Meaning::Method));
        let is_an_amount =
            |cell: &&str| cell.parse::<Money>().is_ok() && payment::sold(cell).is_err();
        match marks.map(|own| own.1).find(is_an_amount).filter(|own| own.parse() != Ok(Money::ZERO))
        {
            Some(amount) => Err(format!(
                "“{}” não diz quais cartelas foram vendidas; dê uma linha a elas, com sim.",
                cell::excerpt(amount)
            )),
            None => Ok(()),
        }
    }

    fn phone(&self) -> Result<Option<&str>, String> {
        let phone = cell::number(self.first(Meaning::Phone)).unwrap_or(self.first(Meaning::Phone));
        if phone.contains("E+") || phone.contains("e+") {
            let advice = "formate a coluna como texto, e digite-o de novo";
            return Err(format!("O telefone “{}” perdeu dígitos; {advice}.", cell::excerpt(phone)));
        }
        Ok(Some(phone).filter(|own| !own.is_empty() && !person::is_a_document(own)))
    }

    fn method(&self) -> Result<Option<Method>, String> {
        let mut ways =
            Vec::from_iter(self.all(Meaning::Sold).filter_map(|own| payment::method(own.1)));
        for (title, cell) in self.all(Meaning::Method) {
            ways.extend(match title {
                Title::Way(way) => (payment::paid(cell)? == Sold::Yes).then_some(way),
                _ => payment::method_in(cell)?,
            });
        }
        ways.dedup();
        match ways[..] {
            [_, _, ..] => {
                Err("Há mais de uma forma de pagamento; dê uma linha às cartelas de cada uma."
                    .into())
            }
            _ => Ok(ways.pop()),
        }
    }
}

/// Whether a cell such as `Bia (falta pagar)` is this name, with a remark on the sale.
pub fn is_with_a_remark(cell: &Name, name: &Name) -> bool {
    let bare = without_a_remark(cell.as_str()).ok().and_then(|(bare, _)| bare.parse::<Name>().ok());
    bare.is_some_and(|bare| bare.key() == name.key())
}

/// `Bia (pago)`, `Caio pix` or `Edu ❌`, as the name and what follows it.
fn without_a_remark(text: &str) -> Result<(&str, &str), String> {
    let is_a_remark = |&at: &usize| {
        let rest = &text[at..];
        // `Ana X` and `Mesa 1` are names.
        cell::folded(rest).len() != 1 && payment::sold(rest).is_ok_and(|said| said != Sold::Blank)
    };
    let text_end = text.trim_end().len();
    let mut starts = text
        .match_indices([' ', '(', '✓', '✔', '✅', '❌'])
        .map(|(at, _)| at)
        .filter(|&at| 0 < at && at < text_end && text[..at].rfind('(') <= text[..at].rfind(')'));
    let is_whole = buyer(text).is_ok_and(|(name, _)| name.is_none());
    let (name, remark) =
        text.split_at(starts.find(is_a_remark).filter(|_| !is_whole).unwrap_or(text.len()));
    let (words, shown) = (cell::folded(name), cell::excerpt(text));
    let has = |any: &[&str]| !is_whole && words.split(' ').any(|word| any.contains(&word));
    if has(&["cortesia", "cortesias", "brinde"]) {
        Err(format!("A planilha não anota cortesias; tire “{shown}” dela, e anote-a nas vendas."))
    } else if has(&["pix", "pagar", "paga", "pago", "pagou", "pg", "deve", "devendo"]) {
        Err(format!("Não entendi se “{shown}” pagou; depois do nome, escreva pago ou não pago."))
    } else {
        Ok((name.trim_matches([' ', '-', '–', ',']), remark))
    }
}

/// The name, if it is one, and what the cell says of the sale.
fn buyer(cell: &str) -> Result<(Option<Name>, Option<Sold>), String> {
    let text = cell::folded(cell);
    Ok(match payment::sold(cell) {
        _ if UNKNOWN.split('|').any(|own| own == text) => (None, Some(Sold::Yes)),
        Ok(said) => (named(cell).map(|_| None)?, Some(said)),
        Err(_) if text.contains("reservad") => (named(&whose_reservation(cell))?, Some(Sold::No)),
        Err(_) => match named(cell)? {
            None => (None, Some(Sold::No)),
            name => (name, None),
        },
    })
}

/// The name in `reservada p/ Cris`, `Reservado (Ivo)` or `Ivo - reservada até sábado`.
fn whose_reservation(cell: &str) -> String {
    let is_no_name = |word: &&str| {
        let word = cell::folded(word);
        word.starts_with("reservad") || ["", "p", "para", "pra", "pro", "a", "o"].contains(&&*word)
    };
    let words =
        cell.split([' ', '(', ')', '/', ':']).take_while(|word| cell::folded(word) != "ate");
    joined(words.filter(|word| !is_no_name(word)), " ")
}

/// A mark of repetition could be anybody once the rows are sorted.
pub(super) fn named(cell: &str) -> Result<Option<Name>, String> {
    let text = cell::folded(cell);
    let is_a_ditto = text.is_empty() && cell.contains(['"', '”', '〃']);
    if is_a_ditto || ["idem", "o mesmo", "a mesma"].contains(&&*text) {
        return Err(format!("Escreva o nome de novo, em vez de “{}”.", cell::excerpt(cell)));
    }
    let is_nobody = ["", "n a", "em branco", "a vender", "sem vendedor"].contains(&&*text)
        || NOBODY.split('|').any(|own| text.split(' ').next() == Some(own));
    if is_nobody { Ok(None) } else { cell::name(cell.trim()) }
}
