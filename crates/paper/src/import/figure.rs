//! Telling a phone's, a document's or a date's digits from a card's numbers.

pub(super) fn groups(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty()).collect()
}

pub(super) fn is_made_of_digits(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || "()+-./ ".contains(c))
}

/// A phone, a document's number or a date, as opposed to a list of balls.
pub(super) fn is_figure(text: &str) -> bool {
    let lengths: Vec<usize> = groups(text).iter().map(|group| group.len()).collect();
    let is_long = |group: &&str| group.trim_start_matches('0').len() > 3 || group.len() > 4;
    let is_a_document =
        text.contains('.') && text.contains('-') && matches!(lengths[..], [1..=3, 3, 3, 1..=2]);
    let is_a_date = lengths.len() == 3 && lengths.contains(&4);
    is_made_of_digits(text)
        && text.len() <= 20
        && (is_a_document
            || is_a_date
            || lengths.iter().sum::<usize>() >= 8 && groups(text).iter().any(is_long))
}
