//! Telling which known card a row means, in a file that has no serials.

use std::collections::HashMap;

use quermesse_bingo::{Ball, Serial};

/// How many of a person's cards a row is held against.
const MOST_COMPARED: usize = 100;

/// A card or a row: the key of its holder's name, and its numbers.
pub(super) type Face = (Option<String>, Vec<Ball>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Match {
    Same(Serial),
    /// The same numbers under another name: corrected, or a twin.
    OtherName(Serial),
    /// The same name with other numbers: corrected, or that person's next card.
    OtherNumbers(Serial),
}

/// The card that each row means, if any. A card is matched once, and the surer matches go first.
pub(super) fn matches(cards: &[(Serial, Face)], rows: &[Face]) -> Vec<Option<Match>> {
    let mut found = vec![None; rows.len()];
    let mut by_face = HashMap::<_, Vec<_>>::new();
    cards.iter().rev().for_each(|(serial, face)| by_face.entry(face).or_default().push(*serial));
    for (found, row) in found.iter_mut().zip(rows) {
        *found = by_face.get_mut(row).and_then(Vec::pop).map(Match::Same);
    }
    let is_a_known_file = found.iter().any(Option::is_some);

    let mut by_numbers = HashMap::<_, Vec<_>>::new();
    let mut left = Vec::from_iter(
        by_face
            .into_iter()
            .flat_map(|(face, all)| all.into_iter().map(move |serial| (serial, face))),
    );
    left.sort_unstable();
    left.into_iter().rev().for_each(|card| by_numbers.entry(&card.1.1).or_default().push(card));
    for (found, (name, numbers)) in found.iter_mut().zip(rows).filter(|(found, _)| found.is_none())
    {
        *found = by_numbers.get_mut(numbers).and_then(Vec::pop).map(|(serial, (holder, _))| {
            if name.is_some() && holder.is_some() {
                Match::OtherName(serial)
            } else {
                Match::Same(serial)
            }
        });
    }

    let mut by_name = HashMap::<_, Vec<_>>::new();
    for (serial, (name, numbers)) in by_numbers.into_values().flatten() {
        by_name.entry(name).or_default().push((serial, numbers));
    }
    by_name.retain(|_, own| own.len() <= MOST_COMPARED);
    by_name.values_mut().for_each(|own| own.sort());
    for (found, (name, numbers)) in found.iter_mut().zip(rows).filter(|(found, _)| found.is_none())
    {
        let Some(own) = by_name.get_mut(name) else { continue };
        let differing = |card: &[Ball]| numbers.iter().filter(|ball| !card.contains(ball)).count();
        let nearest = own.iter().map(|(_, card)| differing(card)).zip(0..).min();
        let Some((differing, index)) = nearest else { continue };
        let is_near = differing <= numbers.len().div_ceil(4) && differing < numbers.len();
        // A file that repeats other cards would have repeated this one too.
        let is_likely = match name {
            Some(_) => is_near || is_a_known_file,
            None => is_near && is_a_known_file,
        };
        if is_likely {
            *found = Some(Match::OtherNumbers(own.remove(index).0));
        }
    }
    found
}
