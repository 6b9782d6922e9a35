//! A participant's name as someone on the internet may see it.

use quermesse_bingo::Name;

/// `Maria S.` Only letters are kept, since a list may have a phone or an address among its names.
pub(super) fn shortened(name: &Name) -> Name {
    let before_remarks = name.as_str().split('(').next().unwrap_or_default();
    let mut words = before_remarks.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty());
    let short = match (words.next(), words.next_back().and_then(|last| last.chars().next())) {
        (Some(first), Some(initial)) => format!("{first:.40} {}.", initial.to_uppercase()),
        (Some(first), None) => first.into(),
        (None, _) => "Participante".into(),
    };
    short.parse().expect("a part of a name is a name")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_name_has_one_word_and_at_most_an_initial() {
        for (whole, short) in [
            ("Ana", "Ana"),
            ("Maria das Graças álvares", "Maria Á."),
            ("Ana Prado (2)", "Ana P."),
            ("Ana (mãe do Rui Prado)", "Ana"),
            ("Ana 91234-5678", "Ana"),
            ("ana.prado@example.org", "ana O."),
            ("Ana-Prado/Rui_Lima", "Ana L."),
            ("(11) 91234-5678", "Participante"),
        ] {
            assert_eq!(shortened(&whole.parse().unwrap()).as_str(), short);
        }
    }
}
