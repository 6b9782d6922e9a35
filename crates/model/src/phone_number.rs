//! A participant's contact.

use std::{fmt, str::FromStr};

use quermesse_bingo::Name;

/// A phone number as it was typed. Two are equal when their digits are.
#[derive(Debug, Clone)]
pub struct PhoneNumber(Name);

impl PhoneNumber {
    fn digits(&self) -> impl Iterator<Item = char> {
        self.0.as_str().chars().filter(char::is_ascii_digit)
    }
}

impl PartialEq for PhoneNumber {
    fn eq(&self, other: &Self) -> bool {
        self.digits().eq(other.digits())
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
