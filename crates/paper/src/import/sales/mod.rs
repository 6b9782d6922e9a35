//! A sheet of sales: who sold and who bought cards that an event has, with none of their numbers.

mod columns;
mod serials;

use std::{borrow::Cow, sync::Arc};

use quermesse_bingo::{Format, Name};

use self::columns::{Title, ends_a_range, title};
use super::{
    Cards, Choices, Details, Doubt, Entry, Excerpt, MOST_GRIDS, Meaning, Place, Reading, Sold,
    Table, Understood, Unreadable,
    apply::rows::{is_a_remark, is_a_total},
    cell, payment, person,
    propose::propose,
    table::{Row, Sheet},
};

/// A sheet, and how it is read.
struct Sales<'a> {
    number: u32,
    sheet: Cow<'a, Sheet>,
    reading: Reading,
    doubts: Vec<Doubt>,
}

impl Table {
    /// `None` unless a sheet is of sales, and no other has cards. Choices go as they do for cards.
    pub(super) fn sales(
        &self,
        format: Format,
        choices: &Choices,
    ) -> Result<Option<Understood>, Unreadable> {
        let given = choices.columns.as_ref().map(|given| &given.0[..]);
        if given.is_some_and(|given| given.contains(&Meaning::Numbers)) {
            return Ok(None);
        }
        let (mut all, mut whole) = (Vec::new(), Understood::of(self));
        for (number, sheet) in (0..).zip(&self.0).filter(|(_, sheet)| sheet.width() > 0) {
            let head = sheet.head(columns::ROWS_SAMPLED);
            if has_whole_cards(&head, format) && given.is_none() {
                return Ok(None);
            }
            match columns::propose(&*in_columns(&head)?, format, given) {
                Some((reading, doubts)) => {
                    all.push(Sales { number, sheet: in_columns(sheet)?, reading, doubts });
                }
                None => whole.cards.left_out.push(format!("a aba {}", sheet.name)),
            }
        }
        let shown = all.iter().position(|sales| !sales.doubts.is_empty()).unwrap_or(0);
        let Some(model) = all.get(shown).map(|sales| sales.reading.columns.clone()) else {
            return Ok(None);
        };
        whole.is_of_sales = true;
        for (index, mut sales) in all.into_iter().enumerate() {
            let is_alike = sales.reading.columns == model;
            if let Some(given) = choices.columns.as_ref().filter(|_| is_alike) {
                sales.doubts.clear();
                match given.spread(sales.sheet.width(), |_| false) {
                    Ok(columns) => sales.reading.columns = columns,
                    Err(misfit) => whole.misfit = Some(misfit),
                }
            } else if !is_alike && !sales.doubts.is_empty() {
                whole.misfit = Some(super::has_other_columns(&sales.sheet));
            }
            whole.misfit = whole.misfit.or(sales.misfit());
            sales.read(&mut whole.cards);
            if index == shown {
                whole.view = Some(Excerpt::of(&sales.sheet, sales.reading));
                whole.doubts = sales.doubts;
            }
        }
        Ok(Some(whole))
    }
}

/// A committee's summary has a few figures in each row, and no card.
fn has_whole_cards(sheet: &Sheet, format: Format) -> bool {
    let proposed = propose(sheet, format, &Choices::default());
    proposed.is_ok_and(|(sheet, own)| own.reading.tried_on(&sheet, format).success() > 0.5)
}

/// Lines of loose words, such as `7-9 Ana Lima`, as their cards and the rest.
fn in_columns(sheet: &Sheet) -> Result<Cow<'_, Sheet>, Unreadable> {
    if !sheet.is_spaced {
        return Ok(Cow::Borrowed(sheet));
    }
    let halves = |row: Row| {
        let words = Vec::from_iter(row.cells());
        let cards = |length: usize| words[..length].join(" ");
        let are_cards = |&length: &usize| {
            serials::read(cards(length).trim_end_matches([':', '.', ')'])).is_ok()
                && words.get(length).is_none_or(|next| !next.starts_with(char::is_numeric))
        };
        let length = (1..=words.len().min(40)).rev().find(are_cards).unwrap_or(0);
        let rest = words[length..].join(" ");
        match length {
            0 => [rest, String::new()],
            _ => [
                cards(length).trim_end_matches([':', '.', ')']).to_owned(),
                rest.trim_start_matches(['-', '–', '—', ':', '=', ' ']).to_owned(),
            ],
        }
    };
    sheet.rebuilt(halves).map(Cow::Owned)
}

impl Sales<'_> {
    fn titles(&self) -> Vec<&str> {
        self.reading.header(&self.sheet).map_or(vec![""; self.sheet.width()], Row::padded)
    }

    /// Why the sheet cannot be read so.
    fn misfit(&self) -> Option<String> {
        let (titles, has) = (self.titles(), |meaning| self.reading.columns.contains(&meaning));
        let is_missed = |hidden: &&String| title(hidden).meaning().is_some_and(|own| !has(own));
        let is_repeated = |at: usize| !titles[at].is_empty() && titles[..at].contains(&titles[at]);
        let is_single = |meaning: &Meaning| {
            !matches!(meaning, Meaning::Serial | Meaning::Name | Meaning::Ignored)
        };
        let mut singles = self.reading.columns.iter().filter(|own| is_single(own));
        if let Some(hidden) = self.sheet.hidden_titles.iter().find(is_missed) {
            Some(Unreadable::HiddenColumn(cell::excerpt(hidden)).to_string())
        } else if !has(Meaning::Serial) {
            Some("Falta dizer em que coluna está o número da cartela.".into())
        } else if self.reading.columns_of(Meaning::Serial).any(is_repeated) {
            Some("Há mais de uma tabela, lado a lado; ponha uma embaixo da outra.".into())
        } else {
            let twice = singles.find(|&&own| self.reading.columns_of(own).count() > 1)?;
            Some(format!("Só uma coluna pode ser “{}”.", twice.label()))
        }
    }

    fn read(&self, cards: &mut Cards) {
        let (sheet, reading, titles) = (&*self.sheet, &self.reading, self.titles());
        let (header, mut is_used) = (reading.header(sheet), vec![false; sheet.width()]);
        let is_about_paying =
            reading.columns_of(Meaning::Sold).any(|at| title(titles[at]) == Title::Paid);
        let joints = reading.columns_of(Meaning::Serial).map(|at| match ends_a_range(titles[at]) {
            true => (at, "-"),
            false => (at, "; "),
        });
        let joints = Vec::from_iter(joints);
        cards.sheet = self.number;
        for row in sheet.rows() {
            let cells = row.padded();
            let filled = joints.iter().filter(|(at, _)| !cells[*at].is_empty());
            let listed = String::from_iter(filled.flat_map(|&(at, joint)| [joint, cells[at]]));
            let listed = listed.trim_start_matches("; ");
            let serials = serials::read(listed);
            let is_a_note = || {
                let has_a_buyer = reading.columns_of(Meaning::Name).any(|at| !cells[at].is_empty());
                let is_a_heading = row.filled().count() == 1 && !has_a_buyer;
                is_a_remark(row) || is_a_heading && !listed.starts_with(char::is_numeric)
            };
            if header.is_some_and(|header| header.cells().eq(row.cells())) {
                continue;
            } else if row.index < reading.start
                || is_a_total(row)
                || serials.is_err() && is_a_note()
            {
                cards.leave_out(row);
                continue;
            }
            is_used.iter_mut().zip(&cells).for_each(|(used, cell)| *used |= !cell.is_empty());
            let place = Place { sheet: self.number, line: row.line() };
            match serials.and_then(|all| Ok((all, self.sale(place, &cells, is_about_paying)?))) {
                Ok((all, _)) if cards.entries.len() + all.len() > MOST_GRIDS => {
                    let cause = format!("“{}” são cartelas demais.", cell::excerpt(listed));
                    cards.problems.push((place, cause));
                    break;
                }
                Ok((all, mut sale)) => {
                    sale.details = cards.shared(Details::clone(&sale.details));
                    let each = |serial| Entry { serial: Some(serial), ..sale.clone() };
                    cards.entries.extend(all.iter().map(each));
                }
                Err(cause) => cards.problems.push((place, cause)),
            }
        }
        let ignored = reading.columns_of(Meaning::Ignored).filter(|&at| is_used[at]);
        cards.left_out.extend(ignored.map(|at| match titles[at] {
            "" => format!("a coluna {}", at + 1),
            title => format!("a coluna “{}”", cell::excerpt(title)),
        }));
    }

    /// What a row says of each of its cards. A buyer makes it a sale, unless a cell says otherwise;
    /// in a column about paying, a blank does.
    fn sale(&self, place: Place, cells: &[&str], is_about_paying: bool) -> Result<Entry, String> {
        let all = |wanted| self.reading.columns_of(wanted).map(|at| cells[at]);
        let get = |wanted| all(wanted).next().unwrap_or_default();
        let used = self.reading.columns.iter().zip(cells);
        cell::require_no_error(used.filter(|own| *own.0 != Meaning::Ignored).map(|own| *own.1))?;
        let (buyer, found) = person::split(&Vec::from_iter(all(Meaning::Name)).join(" "));
        let (holder, in_its_place) = match payment::sold(buyer.trim()) {
            Ok(Sold::No) => (None, Sold::Blank),
            Ok(said) => (None, said),
            Err(_) => (named(&buyer)?, Sold::Blank),
        };
        let is_on_hold = |name: &Name| name.sort_key().contains("reservad");
        let said = match get(Meaning::Sold) {
            cell if is_about_paying => payment::paid(cell)?,
            cell => payment::sold(cell)?,
        };
        let sold = match (said, &holder) {
            (Sold::Blank, _) if is_about_paying => Sold::Blank,
            (Sold::Blank, Some(name)) if !is_on_hold(name) => Sold::Yes,
            (Sold::Blank, _) => in_its_place,
            (said, _) => said,
        };
        let phone = cell::number(get(Meaning::Phone)).unwrap_or(get(Meaning::Phone));
        if phone.to_uppercase().contains("E+") {
            let advice = "formate a coluna como texto, e digite-o de novo";
            return Err(format!("O telefone “{}” perdeu dígitos; {advice}.", cell::excerpt(phone)));
        }
        let phone = Some(phone).filter(|own| !own.is_empty() && !person::is_a_document(own));
        let details = Details {
            seller: named(get(Meaning::Seller))?,
            sold: Some(sold),
            series: cell::name(get(Meaning::Series))?,
            method: payment::method_in(get(Meaning::Method))?
                .or(payment::method(get(Meaning::Sold))),
            ..Details::default()
        };
        let phone = phone.or(found.as_deref()).map(Box::from);
        Ok(Entry { place, card: None, serial: None, holder, phone, details: Arc::new(details) })
    }
}

/// A dash is nobody, and a mark of repetition could be anybody once the rows are sorted.
fn named(cell: &str) -> Result<Option<Name>, String> {
    let text = cell::folded(cell);
    if ["idem", "o mesmo", "a mesma"].contains(&&*text)
        || cell.trim().starts_with(['"', '”', '〃']) && text.is_empty()
    {
        return Err(format!("Escreva o nome de novo, em vez de “{}”.", cell::excerpt(cell)));
    }
    if text.is_empty() { Ok(None) } else { cell::name(cell.trim()) }
}
