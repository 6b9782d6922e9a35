//! Some cards of one series, in words.

use std::fmt;

use model::words::count;
use quermesse_bingo::{Name, SerialSet};

/// Some cards, with their series' name where the event has more than one.
#[derive(Debug, Clone)]
pub struct Cards {
    pub serials: SerialSet,
    pub series: Option<Name>,
}

/// `3 cartelas (1-3) da série Azul`
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (amount, series) = (self.serials.len(), of_series(self.series.as_ref()));
        write!(f, "{} ({:.10}){series}", count(amount, "cartela"), self.serials)
    }
}

pub(crate) fn of_series(series: Option<&Name>) -> String {
    series.map_or(String::new(), |name| format!(" da série {name}"))
}
