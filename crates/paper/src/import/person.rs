//! Telling a name, which is shown in public, from a phone, and both from a document's number.

use model::is_cpf;

use super::{
    cell::folded,
    figure::{groups, is_figure, is_made_of_digits},
};

pub(super) fn is_phone(text: &str) -> bool {
    let text = super::cell::number(text).unwrap_or(text);
    let groups = groups(text);
    let digits = groups.concat();
    let has_its_shape = match groups[..] {
        [_] => !is_cpf(&digits),
        [.., last] => last.len() >= 4 || text.starts_with(['(', '+']),
        [] => false,
    };
    is_figure(text) && !text.contains('/') && (8..=13).contains(&digits.len()) && has_its_shape
}

/// A cell that was meant for a phone may hold one of these.
pub(super) fn is_a_document(text: &str) -> bool {
    let is_written_so =
        text.contains('.') && matches!(groups(text)[..], [_, _, _, check] if check.len() <= 2);
    let digits = groups(text).concat();
    is_written_so
        || text.contains('@')
        || digits == text && is_cpf(text) && text.as_bytes()[2] != b'9'
}

/// `Bia-11912345678` as two words.
fn unglued(word: &str) -> [&str; 2] {
    let figure =
        word.find(|c: char| c.is_ascii_digit() || c == '(').filter(|_| !word.contains('@'));
    let (name, figure) =
        word.split_at(figure.filter(|&at| groups(&word[at..]).concat().len() >= 8).unwrap_or(0));
    if name.contains(char::is_alphabetic) { [name, figure] } else { ["", word] }
}

/// A text without its e-mails and figures; and its phone, if one of those was that.
pub(super) fn split(text: &str) -> (String, Option<String>) {
    if text.matches(|c: char| c.is_ascii_digit()).count() < 8 && !text.contains('@') {
        return (text.to_owned(), None);
    }
    let words: Vec<&str> = text
        .split_whitespace()
        .flat_map(unglued)
        .filter(|word| !word.is_empty())
        .map(|word| word.trim_end_matches([',', ';']))
        .collect();
    let is_digits = |word: &str| is_made_of_digits(word) && !groups(word).is_empty();
    let (mut name, mut phone) = (Vec::new(), None);
    for run in words.chunk_by(|a, b| is_digits(a) && is_digits(b)) {
        let whole = run.join(" ");
        if groups(&whole).concat().len() < 8 && !(whole.contains('@') && whole.contains('.')) {
            name.extend(run);
            continue;
        }
        let is_its_label = |word: &mut &str| {
            ["", "cpf", "rg", "tel", "cel", "fone", "telefone", "celular", "email", "e mail"]
                .contains(&folded(word).as_str())
        };
        let mut is_called_a_document = false;
        while let Some(label) = name.pop_if(is_its_label) {
            is_called_a_document |= ["cpf", "rg"].contains(&folded(label).as_str());
        }
        let figures = [whole.as_str()].into_iter().chain(run.iter().copied());
        let mut figures = figures.skip(if is_called_a_document { 2 } else { 0 });
        phone = phone.or(figures.find(|figure| is_phone(figure)).map(String::from));
    }
    (name.join(" ").trim_matches([' ', '-', '–', '—', ':']).to_owned(), phone)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_is_neither_name_nor_phone() {
        for (text, name, phone) in [
            ("Ana Lu - (11) 91234-5678", "Ana Lu", Some("(11) 91234-5678")),
            ("Ana CPF: 000.000.001-91 tel 11900000001", "Ana", Some("11900000001")),
            ("Ana 00000000191 ana@example.org", "Ana", None),
            ("Ana 30111222-5", "Ana", None),
            ("Bia-11912345678", "Bia", Some("11912345678")),
            ("Turma de 2026", "Turma de 2026", None),
        ] {
            assert_eq!(split(text), (name.to_owned(), phone.map(String::from)));
        }
    }
}
