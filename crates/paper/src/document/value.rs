//! What a cell of a table holds.

use std::fmt;

use jiff::Timestamp;
use model::{
    Money,
    words::{day_and_time, thousands},
};
use quermesse_bingo::Name;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Value {
    #[default]
    Empty,
    Text(String),
    /// A number that names something, such as a serial. It is never summed.
    Number(u32),
    Count(usize),
    Money(Money),
    Moment(Timestamp),
}

impl Value {
    pub fn text(text: Option<impl ToString>) -> Self {
        text.map_or(Self::Empty, |text| Self::Text(text.to_string()))
    }

    /// The total of the counts or of the amounts. Anything else has none.
    pub(super) fn sum<'a>(values: impl IntoIterator<Item = &'a Self>) -> Self {
        values.into_iter().fold(Self::Empty, |sum, value| match (sum, value) {
            (Self::Count(sum), Self::Count(count)) => Self::Count(sum + count),
            (Self::Money(sum), Self::Money(amount)) => Self::Money(sum + *amount),
            (_, Self::Count(_) | Self::Money(_)) => value.clone(),
            (sum, _) => sum,
        })
    }

    pub(super) fn is_figure(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Count(_) | Self::Money(_))
    }

    pub(super) fn is_blank_or_zero(&self) -> bool {
        match self {
            Self::Text(text) => text.is_empty(),
            _ => matches!(self, Self::Empty | Self::Count(0) | Self::Money(Money::ZERO)),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => number.fmt(f),
            Self::Count(count) => f.write_str(&thousands(count)),
            Self::Money(amount) => amount.fmt(f),
            Self::Moment(moment) => f.write_str(&day_and_time(*moment)),
        }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&Name> for Value {
    fn from(name: &Name) -> Self {
        name.as_str().into()
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Money> for Value {
    fn from(amount: Money) -> Self {
        Self::Money(amount)
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
