//! Step two: a reading is proposed from a sheet's contents, with whatever they leave in doubt.

mod blocks;
mod captions;
mod direction;
pub(super) mod labels;
pub(super) mod names;
mod numbers;
mod others;
mod rows;

use std::borrow::Cow;

use quermesse_bingo::Format;

use super::{
    apply::blocks::Shape,
    arrange,
    cell::excerpt,
    reading::{Choices, Direction, Doubt, Meaning, Reading},
    table::{Sheet, Unreadable},
};

#[derive(Debug, Clone)]
pub(super) struct Proposal {
    pub(super) reading: Reading,
    pub(super) doubts: Vec<Doubt>,
    /// Whether the ignored columns hold numbers enough for another card.
    pub(super) leaves_a_card: bool,
}

/// A proposal, and the sheet as it was laid out for it.
pub(super) type Proposed<'a> = (Cow<'a, Sheet>, Proposal);

/// The error is for choices that do not fit the sheet.
pub(super) fn propose<'a>(
    sheet: &'a Sheet,
    format: Format,
    choices: &Choices,
) -> Result<Proposed<'a>, String> {
    let in_blocks = match (Shape::of(format), choices.direction) {
        (None, Some(Direction::Blocks)) => {
            return Err("As cartelas deste evento não têm grade, e não vêm em blocos.".into());
        }
        (Some(shape), Some(Direction::Blocks)) => Some(shape),
        (Some(shape), None) => Some(shape).filter(|&shape| is_in_blocks(sheet, shape)),
        _ => None,
    };
    let proposed = match in_blocks {
        Some(shape) => (Cow::Borrowed(sheet), blocks::propose(sheet, shape, choices)?),
        None => {
            let sheet = in_columns(sheet, format);
            let proposal = rows::propose(&sheet, format, choices)?;
            (sheet, proposal)
        }
    };
    if choices.columns.is_some() {
        require_sensible(&proposed.1.reading)?;
    }
    Ok(proposed)
}

const ROWS_COMPARED: usize = 600;

fn success(proposal: Result<Proposal, String>, sheet: &Sheet, format: Format) -> f64 {
    proposal.map_or(0.0, |proposal| proposal.reading.tried_on(sheet, format).success())
}

/// Both ways are tried, since three 90 cards side by side also make a row of fifteen numbers.
fn is_in_blocks(sheet: &Sheet, shape: Shape) -> bool {
    let (head, free, format) = (sheet.head(ROWS_COMPARED), Choices::default(), shape.format);
    if blocks::has_short_rows(&head, shape) {
        return true;
    }
    let arranged = in_columns(&head, format);
    let as_rows = success(rows::propose(&arranged, format, &free), &arranged, format);
    let Ok(proposal) = blocks::propose(&head, shape, &free) else { return false };
    let is_spaced_out = blocks::is_spaced_out(&head, shape, &proposal.reading);
    let as_blocks = success(Ok(proposal), &head, format);
    is_spaced_out && as_blocks >= as_rows.min(0.9) && as_blocks > 0.0
        || as_blocks >= 0.9 && as_rows < 0.5
}

/// The sheet itself, unless its rows must first be lined up.
fn in_columns(sheet: &Sheet, format: Format) -> Cow<'_, Sheet> {
    if sheet.is_spaced {
        return arrange::lined_up(sheet).map_or(Cow::Borrowed(sheet), Cow::Owned);
    }
    let sheet = arrange::unglued(sheet, format).map_or(Cow::Borrowed(sheet), Cow::Owned);
    let (head, free) = (sheet.head(ROWS_COMPARED), Choices::default());
    let as_it_is = rows::propose(&head, format, &free);
    let has_header = as_it_is.as_ref().is_ok_and(|proposal| proposal.reading.has_header);
    let as_it_is = success(as_it_is, &head, format);
    let is_better = |lined: &Sheet| {
        success(rows::propose(lined, format, &free), lined, format) > as_it_is.max(0.9)
    };
    if has_header
        || as_it_is == 1.0
        || !arrange::lined_up(&head).is_some_and(|lined| is_better(&lined))
    {
        return sheet;
    }
    arrange::lined_up(&sheet).map_or(sheet, Cow::Owned)
}

/// Whether a hidden column is needed, or cards would be renumbered or put in play unsold.
pub(super) fn needs_a_hidden_column(sheet: &Sheet, reading: &Reading) -> Option<String> {
    let is_missed = |title: &&String| {
        labels::label(title).meaning().is_some_and(|meaning| {
            matches!(meaning, Meaning::Serial | Meaning::Sold | Meaning::Series | Meaning::Grid)
                && !reading.columns.contains(&meaning)
        })
    };
    let title = sheet.hidden_titles.iter().find(is_missed)?;
    Some(Unreadable::HiddenColumn(excerpt(title)).to_string())
}

fn require_sensible(reading: &Reading) -> Result<(), String> {
    let is_single =
        |meaning| !matches!(meaning, Meaning::Numbers | Meaning::Name | Meaning::Ignored);
    let repeated = Meaning::ALL.into_iter().find(|&(meaning, ..)| {
        is_single(meaning)
            && reading.direction != Direction::Blocks
            && reading.columns_of(meaning).count() > 1
    });
    match repeated {
        _ if !reading.columns.contains(&Meaning::Numbers) => {
            Err("Falta dizer em que colunas estão os números.".into())
        }
        Some((_, _, label)) => Err(format!("Só uma coluna pode ser “{label}”.")),
        None => Ok(()),
    }
}
