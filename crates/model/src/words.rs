//! Numbers, lists and system errors as Portuguese.

use std::{fmt::Display, io, time::Duration};

/// `12.345`
pub fn thousands(number: impl Display) -> String {
    let text = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in text.char_indices() {
        let follows_a_digit = grouped.ends_with(|c: char| c.is_ascii_digit());
        if follows_a_digit && (text.len() - index).is_multiple_of(3) {
            grouped.push('.');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1.234,50`
pub fn decimal(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    match text.split_once('.') {
        Some((whole, fraction)) => format!("{},{fraction}", thousands(whole)),
        None => thousands(text),
    }
}

/// `27,1%`, with up to three digits that matter.
pub fn percent(share: f64) -> String {
    let places = (2.0 - (share * 100.0).log10().floor()).clamp(1.0, 6.0) as usize;
    format!("{}%", decimal(share * 100.0, places).trim_end_matches('0').trim_end_matches(','))
}

/// `R$1.200`, `−R$14`
pub fn reais(amount: i64) -> String {
    format!("{}R${}", if amount < 0 { "−" } else { "" }, thousands(amount.unsigned_abs()))
}

/// `2:05`, rounded up so that it reads `0:00` only when the time is over.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs_f64().ceil() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `45 min`, `2 h`, `2 h 05 min`
pub fn hours_and_minutes(minutes: u32) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes:02} min"),
    }
}

/// `1 cartela`, `2 cartelas`. An irregular plural follows a bar: `ganhador|ganhadores`.
pub fn count(amount: usize, noun: &str) -> String {
    let noun = match (noun.split_once('|'), amount) {
        (Some((one, _)), 1) => one.to_owned(),
        (Some((_, many)), _) => many.to_owned(),
        (None, 1) => noun.to_owned(),
        (None, _) => format!("{noun}s"),
    };
    format!("{} {noun}", thousands(amount))
}

/// `a, b e c`
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} e {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `a, b e mais 7`
pub fn first_few(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let rest = items.len().saturating_sub(most);
    list(items.take(most).chain((rest > 0).then(|| format!("mais {}", thousands(rest)))))
}

/// `a b c`, with any separator.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A sentence, to follow a colon.
pub fn in_a_sentence(sentence: &impl Display) -> String {
    let text = sentence.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

pub fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The pieces of a typed list, however it was separated.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

/// A whole number, also as `3.000`, with its error in Portuguese.
pub fn whole<N: std::str::FromStr>(text: &str) -> Result<N, &'static str> {
    let (text, plain) = (text.trim(), text.trim().replace('.', ""));
    let text = if plain.is_ascii() && thousands(&plain) == text { &plain } else { text };
    text.parse().map_err(|_| match text.bytes().all(|byte| byte.is_ascii_digit()) {
        true if !text.is_empty() => "O número é grande demais.",
        _ => "Use um número inteiro, só com dígitos.",
    })
}

/// The cause and the way out, to follow a colon.
pub fn io_cause(error: &io::Error) -> String {
    use io::ErrorKind as Kind;
    // ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION, as when Excel has the file open.
    let is_held = cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33));
    match if is_held { Kind::PermissionDenied } else { error.kind() } {
        Kind::NotFound => "o arquivo ou a pasta não existe; confira o caminho",
        Kind::PermissionDenied | Kind::ReadOnlyFilesystem => {
            "sem permissão; feche o arquivo se estiver aberto, ou use outra pasta"
        }
        Kind::StorageFull | Kind::QuotaExceeded | Kind::FileTooLarge => {
            "o disco está cheio; libere espaço"
        }
        Kind::IsADirectory => "isso é uma pasta; indique um arquivo",
        Kind::NotADirectory | Kind::AlreadyExists => {
            "há um arquivo onde deveria haver uma pasta; confira o caminho"
        }
        Kind::InvalidFilename | Kind::InvalidInput => "o nome não serve; escolha outro",
        _ => {
            let code = error.raw_os_error().map_or(String::new(), |code| format!(" {code}"));
            return format!("erro{code} do sistema; tente de novo");
        }
    }
    .to_owned()
}

/// When something happened in a round, by the balls that were out.
pub fn at_ball(balls: usize) -> String {
    if balls == 0 { "antes da primeira bola".into() } else { format!("na {balls}ª bola") }
}

/// `25/12/2026 às 19:30:05`, in this computer's time.
pub fn day_and_time(moment: jiff::Timestamp) -> String {
    let local = crate::local_time(moment);
    local.strftime("%d/%m/%Y às %H:%M:%S").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_portuguese() {
        assert_eq!([thousands(999), thousands(-123_456)], ["999", "-123.456"]);
        assert_eq!(count(1, "ganhador|ganhadores"), "1 ganhador");
        assert_eq!(count(2400, "cartela"), "2.400 cartelas");
        assert_eq!([decimal(-1234.5, 2), reais(-1400)], ["-1.234,50", "−R$1.400"]);
        assert_eq!([0.0, 1.0, 0.271, 0.000_299_97].map(percent), ["0%", "100%", "27,1%", "0,03%"]);
        assert_eq!(
            ["3.000", "3.5", "30.00"].map(|n| whole::<u32>(n).ok()),
            [Some(3000), None, None]
        );
        assert_eq!([list([1]), list([1, 2, 3])], ["1", "1, 2 e 3"]);
    }
}
