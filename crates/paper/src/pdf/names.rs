//! A person's name on a sheet, abbreviated if it must be: it never holds up the others' sheets.

use model::words::joined;
use unicode_segmentation::UnicodeSegmentation;

use super::{canvas::Canvas, loss::Loss};

const PARTICLES: [&str; 6] = ["da", "das", "de", "do", "dos", "e"];
/// The surname is the word before one of these.
const GENERATIONS: [&str; 8] =
    ["filho", "filha", "júnior", "junior", "jr.", "neto", "neta", "sobrinho"];

/// Draws the longest form that fits, and says whether any did.
pub(super) fn draw(
    canvas: &mut Canvas,
    name: &str,
    mut draw: impl FnMut(&mut Canvas, &str),
) -> bool {
    let mut fits = |form: &str| canvas.attempt(|canvas| draw(canvas, form));
    if fits(name) {
        return true;
    }
    let is_shown = abbreviations(name).iter().any(|form| fits(form));
    canvas.setter.losses.insert(if is_shown { Loss::MiddleNames } else { Loss::Name });
    is_shown
}

/// Ever shorter. The middle names go first, from the last, since the second is often a given name.
fn abbreviations(name: &str) -> Vec<String> {
    let is_among = |all: &[&str], word: &str| all.contains(&word.to_lowercase().as_str());
    let without_aside = name.split(" (").next().unwrap_or(name);
    let mut words = Vec::from_iter(without_aside.split(' ').map(String::from));
    let surname = words.iter().rposition(|word| !is_among(&GENERATIONS, word)).unwrap_or(0);
    let (first, last) = (words[0].clone(), words[surname.max(1)..].join(" "));
    let mut forms = vec![without_aside.to_owned()];
    for at in (1..surname).rev() {
        words[at] =
            if is_among(&PARTICLES, &words[at]) { String::new() } else { initial(&words[at]) };
        forms.push(joined(words.iter().filter(|word| !word.is_empty()), " "));
    }
    let ends = [format!("{first} {last}"), format!("{first} {}", initial(&last)), first];
    forms.extend(ends.map(|form| form.trim_end().to_owned()));
    forms
}

/// A number has none, and stays whole.
fn initial(word: &str) -> String {
    match word.graphemes(true).next() {
        Some(letter) if word.starts_with(char::is_alphabetic) => format!("{letter}."),
        _ => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::abbreviations;

    #[test]
    fn the_first_name_and_the_surname_are_the_last_to_go() {
        assert_eq!(
            abbreviations("José Carlos de Ávila Lima Filho (Zé)"),
            [
                "José Carlos de Ávila Lima Filho",
                "José Carlos de Á. Lima Filho",
                "José Carlos Á. Lima Filho",
                "José C. Á. Lima Filho",
                "José Lima Filho",
                "José L.",
                "José",
            ]
        );
        assert!(abbreviations("Neto").iter().all(|form| form == "Neto"));
    }
}
