//! A day in Brasília, where the day's number turns.

use std::{fmt, str::FromStr};

use jiff::Timestamp;

const SECONDS: i64 = 24 * 60 * 60;
/// Fixed, so that machines with older and newer time zone tables agree.
const BEHIND_UTC: i64 = 3 * 60 * 60;

/// A day, counted from 1 January 1970.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i64);

impl Day {
    pub fn at(moment: Timestamp) -> Self {
        Self((moment.as_second() - BEHIND_UTC).div_euclid(SECONDS))
    }

    pub fn number(self) -> i64 {
        self.0
    }

    pub fn previous(self) -> Self {
        Self(self.0 - 1)
    }

    /// A day up to this one, as people write it: `24/06`, `24/06/26`, `2026-06-24` or `ontem`.
    pub fn typed_by(self, typed: &str) -> Result<Self, String> {
        /// With no year, a day further back is more likely a slip for one that is to come.
        const RECENT: i64 = 300;
        let (text, shown) = (typed.trim().to_lowercase(), format!("{:.20}", typed.trim()));
        let numbers = text.split(['/', '-', '.']).map(|part| part.trim().parse::<u16>().ok());
        let on = |day: u16, month: u16, year: u16| {
            format!("{year:04}-{month:02}-{day:02}").parse::<Self>().ok()
        };
        let this_year: u16 = self.written("%Y").parse().unwrap_or_default();
        let day = match (&*text, &numbers.collect::<Option<Vec<_>>>().unwrap_or_default()[..]) {
            ("hoje", _) => Some(self),
            ("ontem", _) => Some(self.previous()),
            (_, &[day, month]) => {
                let last_year =
                    on(day, month, this_year - 1).filter(|old| self.0 - old.0 <= RECENT);
                last_year.or(on(day, month, this_year))
            }
            (_, &[day, month, year @ (2000..)] | &[year @ (2000..), month, day]) => {
                on(day, month, year)
            }
            (_, &[day, month, year @ ..100]) => on(day, month, 2000 + year),
            _ => None,
        };
        match day {
            Some(day) if day <= self => Ok(day),
            Some(day) => Err(format!("O dia {} ainda não chegou; confira a data.", day.in_words())),
            None => {
                Err(format!("Não entendi a data “{shown}”; escreva o dia e o mês, como 24/06."))
            }
        }
    }

    /// `24/06/2026`
    pub fn in_words(self) -> String {
        self.written("%d/%m/%Y")
    }

    fn written(self, pattern: &str) -> String {
        Timestamp::from_second(self.0 * SECONDS).unwrap_or_default().strftime(pattern).to_string()
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let noon = format!("{text}T12:00Z").parse().ok().map(Self::at);
        noon.filter(|day| day.to_string() == text)
            .ok_or("Use uma data que exista, como 2026-06-24: ano, mês e dia.")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written("%Y-%m-%d"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_day_is_the_latest_that_has_come() {
        let today: Day = "2027-01-02".parse().unwrap();
        let read = |text| today.typed_by(text).ok().map(Day::in_words);
        for text in ["28/12", "28/12/26", "28.12.2026", "2026-12-28"] {
            assert_eq!(read(text).unwrap(), "28/12/2026", "{text}");
        }
        assert_eq!([read("1/1"), read("Ontem")], [(); 2].map(|()| Some("01/01/2027".into())));
        for text in ["05/01", "03/01/2027", "31/11", "12/28", "28", "28/12/202", ""] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
