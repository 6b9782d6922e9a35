//! How long a list of words must be for its cards to differ.

use model::{WordList, words::count};
use quermesse_bingo::{CardMaker, Format, Secret};

use crate::{Result, refuse};

/// The cells of a 3x3 card.
const SMALLEST_USUAL_GRID: usize = 9;

/// The shortest list from which that many different cards can be made.
fn fewest_items(cells: usize, cards: usize) -> usize {
    let is_enough = |&items: &usize| {
        let format =
            WordList::range_of(items).and_then(|range| Format::free(range, cells, None).ok());
        format.is_some_and(|format| {
            CardMaker::new(format, Secret::new([0; 32])).check_supply(cards).is_ok()
        })
    };
    (cells + 1..WordList::MOST_ITEMS).find(is_enough).unwrap_or(WordList::MOST_ITEMS)
}

/// The shortest list that plays well. With a much shorter one, most of the class wins at once.
pub(crate) fn enough_items(cells: usize, cards: usize) -> usize {
    fewest_items(cells, cards).max((cells * 3).div_ceil(2))
}

pub(crate) fn require_long_enough(listed: usize, cells: usize, cards: usize) -> Result<()> {
    match fewest_items(cells, cards).saturating_sub(listed) {
        0 => Ok(()),
        lacking => refuse!(
            "A lista é curta: tem {}, e {} de {cells} casas pedem mais {lacking}. Acrescente{}.",
            count(listed, "resposta diferente|respostas diferentes"),
            if cards > 2 {
                format!("{cards} cartelas diferentes")
            } else {
                "cartelas diferentes".into()
            },
            if cells > SMALLEST_USUAL_GRID { ", ou use uma grade menor" } else { " à lista" },
        ),
    }
}
