//! A participant's contact.

use std::{fmt, str::FromStr};

use quermesse_bingo::Name;

const AREA_CODES: &str = "11 12 13 14 15 16 17 18 19 21 22 24 27 28 31 32 33 34 35 37 38 41 42 43 44 \
    45 46 47 48 49 51 53 54 55 61 62 63 64 65 66 67 68 69 71 73 74 75 77 79 81 82 83 84 85 86 87 88 89 \
    91 92 93 94 95 96 97 98 99";

/// A phone number as it was typed. Two are equal when their digits are, but for the country's code.
#[derive(Debug, Clone)]
pub struct PhoneNumber(Name);

impl PhoneNumber {
    /// Its digits with the country's code, of the first if it has several. None with no area code.
    pub fn international(&self) -> Option<String> {
        let first = self.0.as_str().split(['/', ',', ';', '|']).next()?.split(" ou ").next()?;
        let digits = String::from_iter(first.chars().filter(char::is_ascii_digit));
        let is_foreign = first.starts_with('+') && !digits.starts_with("55") && digits.len() >= 8;
        national_digits(first).map(|own| format!("55{own}")).or(is_foreign.then_some(digits))
    }

    fn digits(&self) -> impl Iterator<Item = char> {
        self.0.as_str().chars().filter(char::is_ascii_digit)
    }
}

/// The area code and the number of a Brazilian phone, however it was written.
pub(crate) fn national_digits(text: &str) -> Option<String> {
    let digits = String::from_iter(text.chars().filter(char::is_ascii_digit));
    let digits = digits.trim_start_matches('0');
    let national = match digits.strip_prefix("55") {
        Some(rest) if rest.len() >= 10 => rest,
        _ if text.trim_start().starts_with('+') => return None,
        _ => digits,
    };
    let is_one = matches!(
        (national.len(), national.as_bytes()),
        (11, [_, _, b'9', ..]) | (10, [_, _, b'2'..=b'9', ..])
    );
    (is_one && AREA_CODES.split(' ').any(|code| national.starts_with(code)))
        .then(|| national.into())
}

impl PartialEq for PhoneNumber {
    fn eq(&self, other: &Self) -> bool {
        let national = |phone: &Self| national_digits(phone.0.as_str());
        self.digits().eq(other.digits())
            || national(self).is_some_and(|own| Some(own) == national(other))
    }
}

impl FromStr for PhoneNumber {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let phone = text.parse().ok().map(Self).filter(|phone| phone.digits().next().is_some());
        phone.ok_or("O telefone precisa ter dígitos, como em (11) 91234-5678.")
    }
}

impl fmt::Display for PhoneNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_number_can_be_dialled_from_anywhere() {
        for (typed, dialled) in [
            ("(11) 91234-5678", Some("5511912345678")),
            ("011 91234 5678 / 3456-7890", Some("5511912345678")),
            ("+55 55 99123-4567", Some("5555991234567")),
            ("55 99123-4567", Some("5555991234567")),
            ("+351 912 345 678", Some("351912345678")),
            ("91234-5678", None),
            ("ramal 12", None),
        ] {
            assert_eq!(typed.parse::<PhoneNumber>().unwrap().international().as_deref(), dialled);
        }
    }
}
