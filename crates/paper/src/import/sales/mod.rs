//! A sheet of sales: who sold and who bought cards that an event has, with none of their numbers.

mod columns;
mod lines;
mod row;
mod serials;
mod titles;

use std::borrow::Cow;

use quermesse_bingo::{Format, Name};

pub use self::row::is_with_a_remark;
use self::{
    columns::Proposal,
    row::{Cells, Sale},
    titles::{Title, seller_in},
};
use super::{
    Cards, Choices, Details, Entry, Excerpt, MOST_GRIDS, Meaning, Place, Reading, Sold, Table,
    Understood, Unreadable,
    apply::rows::{is_a_remark, is_a_total},
    cell, column_in_words,
    propose::propose,
    table::{Row, Sheet},
};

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
        let mut proposed = Vec::new();
        for (number, sheet) in (0..).zip(&self.0).filter(|(_, sheet)| sheet.width() > 0) {
            let head = sheet.head(columns::ROWS_SAMPLED);
            if given.is_none() && has_whole_cards(&head, format) {
                return Ok(None);
            }
            proposed.push((number, sheet, columns::propose(&*in_columns(&head)?, format, given)));
        }
        let is_any_clear = proposed.iter().flat_map(|own| &own.2).any(|own| own.names_its_cards);
        let (mut all, mut whole) =
            (Vec::new(), Understood { is_of_sales: true, ..Understood::of(self) });
        for (number, sheet, proposal) in proposed {
            match proposal.filter(|own| own.names_its_cards || !is_any_clear) {
                Some(proposal) => all.push((number, in_columns(sheet)?, proposal)),
                None => whole.cards.left_out.push(format!("a aba {}", sheet.name)),
            }
        }
        let shown = all.iter().position(|(.., own)| !own.doubts.is_empty()).unwrap_or(0);
        let Some(model) = all.get(shown).map(|(.., own)| own.reading.columns.clone()) else {
            return Ok(None);
        };
        for (index, (number, sheet, Proposal { mut reading, mut doubts, .. })) in
            all.into_iter().enumerate()
        {
            let is_alike = reading.columns == model;
            if let Some(given) = choices.columns.as_ref().filter(|_| is_alike) {
                doubts.clear();
                match given.spread(sheet.width(), |_| false) {
                    Ok(columns) => reading.columns = columns,
                    Err(misfit) => whole.misfit = Some(misfit),
                }
            } else if !is_alike && !doubts.is_empty() {
                whole.misfit = Some(super::has_other_columns(&sheet));
            }
            whole.misfit = whole.misfit.or(misfit(&sheet, &reading));
            whole.cards.sheet = number;
            read(&sheet, &reading, &mut whole.cards);
            if index == shown {
                (whole.view, whole.doubts) = (Some(Excerpt::of(&sheet, reading)), doubts);
            }
        }
        Ok(Some(whole))
    }
}

fn has_whole_cards(sheet: &Sheet, format: Format) -> bool {
    let proposed = propose(sheet, format, &Choices::default());
    proposed.is_ok_and(|(sheet, own)| own.reading.tried_on(&sheet, format).success() > 0.5)
}

fn in_columns(sheet: &Sheet) -> Result<Cow<'_, Sheet>, Unreadable> {
    if sheet.is_spaced {
        lines::in_columns(sheet).map(Cow::Owned)
    } else {
        Ok(Cow::Borrowed(sheet))
    }
}

fn header<'a>(sheet: &'a Sheet, reading: &Reading) -> Vec<&'a str> {
    reading.header(sheet).map_or(vec![""; sheet.width()], Row::padded)
}

/// `Bloco 2` or `PAGAS`, under a seller's tab or heading.
fn only_divides(row: Row) -> bool {
    const PARTS: [&str; 8] = ["bloco", "lote", "talao", "n", "no", "cartelas", "pagas", "vendidas"];
    let is_no_name = |word: &str| PARTS.contains(&word) || word.parse::<u32>().is_ok();
    cell::folded(&row.text()).split(' ').all(is_no_name)
}

/// Why the sheet cannot be read so.
fn misfit(sheet: &Sheet, reading: &Reading) -> Option<String> {
    let (titles, has) = (header(sheet, reading), |meaning| reading.columns.contains(&meaning));
    let is_missed = |hidden: &&String| {
        Title::of(hidden).meaning().is_some_and(|own| !has(own) || own == Meaning::Sold)
    };
    let is_repeated = |at: usize| !titles[at].is_empty() && titles[..at].contains(&titles[at]);
    if let Some(hidden) = sheet.hidden_titles.iter().find(is_missed) {
        Some(Unreadable::HiddenColumn(cell::excerpt(hidden)).to_string())
    } else if !has(Meaning::Serial) {
        Some("Falta dizer em que coluna está o número da cartela.".into())
    } else if reading.columns_of(Meaning::Serial).any(is_repeated) {
        Some("Há mais de uma tabela, lado a lado; ponha uma embaixo da outra.".into())
    } else {
        let mut singles = [Meaning::Phone, Meaning::Seller, Meaning::Series].into_iter();
        let twice = singles.find(|&own| reading.columns_of(own).count() > 1)?;
        Some(format!("Só uma coluna pode ser “{}”.", twice.label()))
    }
}

fn read(sheet: &Sheet, reading: &Reading, cards: &mut Cards) {
    let (header, mut is_used) = (header(sheet, reading), vec![false; sheet.width()]);
    let titles = Vec::from_iter(header.iter().map(|cell| Title::of(cell)));
    let (mut heading, mut seller): (Option<Name>, _) = (sheet.name.parse().ok(), None);
    let are_sold = |at: usize| cell::folded(header[at]).contains("vendid");
    let titled =
        if reading.columns_of(Meaning::Serial).any(are_sold) { Sold::Yes } else { Sold::Blank };
    let mut said_above = titled;
    for row in sheet.rows() {
        let cells = row.padded();
        let filled = reading.columns_of(Meaning::Serial).filter(|&at| !cells[at].is_empty());
        let joined =
            filled.flat_map(|at| [if titles[at] == Title::Last { "-" } else { "; " }, cells[at]]);
        let listed = String::from_iter(joined);
        let listed = listed.trim_start_matches("; ");
        let serials = serials::read(listed);
        let is_a_heading = || {
            let has_a_buyer = reading.columns_of(Meaning::Name).any(|at| !cells[at].is_empty());
            let is_alone = row.filled().count() == 1 && !listed.starts_with(char::is_numeric);
            is_alone && (row.index < reading.start || !has_a_buyer) || seller_in(row).is_some()
        };
        if cells == header {
            continue;
        } else if serials.is_err() && is_a_heading() {
            let is_unsold = row.index >= reading.start && Title::of(&row.text()) == Title::Undone;
            said_above = if is_unsold { Sold::No } else { titled };
            let is_still_theirs = row.index < reading.start || is_unsold || only_divides(row);
            seller = seller_in(row).or(seller.filter(|_| is_still_theirs));
            heading = row.text().parse().ok().filter(|_| !is_still_theirs).or(heading);
            if seller.is_none() {
                cards.leave_out(row);
            }
            continue;
        } else if row.index < reading.start
            || is_a_total(row)
            || serials.is_err() && is_a_remark(row)
        {
            cards.leave_out(row);
            continue;
        }
        is_used.iter_mut().zip(&cells).for_each(|(used, cell)| *used |= !cell.is_empty());
        let place = Place { sheet: cards.sheet, line: row.line() };
        let cells = Cells(
            (0..cells.len()).map(|at| (reading.columns[at], titles[at], cells[at])).collect(),
        );
        match serials.and_then(|all| Ok((cells.sale(said_above, all.len())?, all))) {
            Ok((_, all)) if cards.entries.len() + all.len() > MOST_GRIDS => {
                cards
                    .problems
                    .push((place, format!("“{}” são cartelas demais.", cell::excerpt(listed))));
                break;
            }
            Ok((Sale { buyer, phone, details }, all)) => {
                let seller = details.seller.clone().or(seller.clone());
                let details = cards.shared(Details { seller, heading: heading.clone(), ..details });
                let entry =
                    Entry { place, card: None, serial: None, holder: buyer, phone, details };
                cards
                    .entries
                    .extend(all.iter().map(|own| Entry { serial: Some(own), ..entry.clone() }));
            }
            Err(cause) => cards.problems.push((place, cause)),
        }
    }
    let ignored = reading.columns_of(Meaning::Ignored).filter(|&at| is_used[at]);
    cards.left_out.extend(ignored.map(|at| column_in_words(at, header[at])));
}
