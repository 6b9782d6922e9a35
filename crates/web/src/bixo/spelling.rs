//! The rules spell as the exercise does, which only the terminal must.

const MENDED: [(&str, &str); 3] =
    [("Metal\\Mat", "Metal/Mat"), ("Quimica", "Química"), ("o. Prêmio", "º prêmio")];

pub(super) fn respelled(text: &str) -> String {
    MENDED.iter().fold(text.to_owned(), |text, (odd, right)| text.replace(odd, right))
}
