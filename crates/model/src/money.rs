//! An amount of money, in whole centavos.

use std::{fmt, iter::Sum, ops, str::FromStr};

use serde::Serialize;

use crate::words::thousands;

/// Ten million reais, which keeps any sum far from overflowing.
const LARGEST_TYPED: i64 = 1_000_000_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Money(pub i64);

impl Money {
    pub const ZERO: Self = Self(0);

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Equal parts, as near as centavos allow, that add up to the whole.
    pub fn shares(self, parts: usize) -> impl Iterator<Item = Self> {
        let parts = parts as i64;
        (0..parts).map(move |part| Self(self.0 / parts + i64::from(part < self.0 % parts)))
    }

    /// `1.234,50`
    pub fn figure(self) -> String {
        let (sign, centavos) = (if self.0 < 0 { "−" } else { "" }, self.0.unsigned_abs());
        format!("{sign}{},{:02}", thousands(centavos / 100), centavos % 100)
    }
}

/// `12`, `12,5`, `R$ 1.000,00`, `1.000`, or `12.50` from a keypad with no comma.
impl FromStr for Money {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let lower = typed.to_lowercase();
        let text = lower.trim().trim_start_matches("r$").trim_end_matches("reais").trim();
        let (reais, centavos) = match text.rsplit_once([',', '.']) {
            Some((reais, centavos)) if (1..=2).contains(&centavos.len()) => (reais, centavos),
            _ => (text, "0"),
        };
        let has_two_kinds_of_dot = reais.contains('.') && text[reais.len()..].starts_with('.');
        let are_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let is_grouped = reais.split_once('.').is_none_or(|(first, rest)| {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && rest.split('.').all(|group| group.len() == 3)
        });
        let (reais, shown) = (reais.replace('.', ""), format!("{:.30}", typed.trim()));
        if text.starts_with(['-', '−']) {
            return Err(format!("O valor “{shown}” não pode ser negativo."));
        } else if !are_digits(&reais)
            || !are_digits(centavos)
            || !is_grouped
            || has_two_kinds_of_dot
        {
            return Err(format!(
                "Não entendi o valor “{shown}”; escreva como em 12,50 ou 1.000,00."
            ));
        }
        let amount =
            format!("{reais}{centavos:0<2}").parse().ok().filter(|&all| all <= LARGEST_TYPED);
        amount
            .map(Self)
            .ok_or_else(|| format!("O valor “{shown}” passa de {}.", Self(LARGEST_TYPED)))
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}R$ {}", if self.0 < 0 { "−" } else { "" }, self.abs().figure())
    }
}

impl ops::Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl ops::Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl ops::Neg for Money {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl ops::Mul<usize> for Money {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0.saturating_mul(times as i64))
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_read_as_people_type_it() {
        for (text, centavos) in [
            ("12", 1200),
            ("12,5", 1250),
            ("12.50", 1250),
            ("0,07", 7),
            (" r$12,50 ", 1250),
            ("R$\u{a0}1.000,00", 100_000),
            ("1.000", 100_000),
            ("1.234.567,89", 123_456_789),
            ("30 reais", 3000),
        ] {
            assert_eq!(text.parse(), Ok(Money(centavos)), "{text}");
            assert_eq!(Money(centavos).to_string().parse(), Ok(Money(centavos)));
        }
    }

    #[test]
    fn what_could_be_two_amounts_is_refused() {
        let unclear =
            "|R$|1,000|1,000.00|1.000.00|0.500|1000.000|1.00,00|12,|,5|1 2|1e3|-5|+5|12,5x";
        for text in unclear.split('|').chain(["10000000,01", &"9".repeat(30)]) {
            assert!(text.parse::<Money>().is_err(), "{text}");
        }
    }

    #[test]
    fn shares_lose_no_centavo() {
        assert_eq!(Vec::from_iter(Money(2500).shares(3)), [Money(834), Money(833), Money(833)]);
    }
}
