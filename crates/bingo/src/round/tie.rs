//! *Pedra maior*: the highest stones take the places.

use std::cmp::Reverse;

use super::Winner;
use crate::{Ball, Serial};

/// The cards that take the `places`, highest stone first; or those that must draw before anyone
/// can tell, in serial order. Equal stones draw again only when a place depends on it.
pub(super) fn break_tie<'a>(
    tied: &[Winner],
    places: usize,
    stones_of: impl Fn(Serial) -> &'a [Ball],
) -> Result<Vec<Winner>, Vec<Serial>> {
    let mut winners = Vec::new();
    let mut level = tied.to_vec();
    for attempt in 0.. {
        let open = places - winners.len();
        if level.len() <= open {
            break;
        }
        let stone = |card: &Winner| stones_of(card.serial).get(attempt).copied();
        let mut waiting: Vec<Serial> =
            level.iter().filter(|card| stone(card).is_none()).map(|card| card.serial).collect();
        if !waiting.is_empty() {
            waiting.sort_unstable();
            return Err(waiting);
        }
        level.sort_by_key(|card| Reverse(stone(card)));
        let lowest_to_win = stone(&level[open - 1]);
        winners.extend(level.iter().filter(|card| stone(card) > lowest_to_win));
        level.retain(|card| stone(card) == lowest_to_win);
    }
    winners.extend(level);
    Ok(winners)
}
