//! The hour at which an event begins.

use std::{fmt, str::FromStr};

/// Written `19h30`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeOfDay {
    minutes: u16,
}

impl TimeOfDay {
    const DAY: u32 = 24 * 60;

    /// The hour of a moment, in this computer's time.
    pub fn at(moment: jiff::Timestamp) -> Self {
        let local = crate::local_time(moment);
        Self { minutes: local.hour() as u16 * 60 + local.minute() as u16 }
    }

    pub fn plus(self, minutes: u32) -> Self {
        Self { minutes: ((u32::from(self.minutes) + minutes) % Self::DAY) as u16 }
    }

    /// The minutes until it is next that hour.
    pub fn minutes_until(self, later: Self) -> u32 {
        (u32::from(later.minutes) + Self::DAY - u32::from(self.minutes)) % Self::DAY
    }
}

impl FromStr for TimeOfDay {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
        let parts: Vec<&str> = parts.collect();
        let below = |part: &str, limit| part.parse::<u16>().ok().filter(|&value| value < limit);
        let minutes = || match parts[..] {
            [hour] => Some(below(hour, 24)? * 60),
            [hour, minute] if minute.len() == 2 => Some(below(hour, 24)? * 60 + below(minute, 60)?),
            _ => None,
        };
        // "7 da noite" must not become seven in the morning.
        let words = text.to_lowercase();
        let mut words = words.split(|c: char| !c.is_alphabetic());
        let is_plain =
            words.all(|word| ["", "h", "hs", "horas", "min", "às", "as"].contains(&word));
        let time = minutes().filter(|_| is_plain).map(|minutes| Self { minutes });
        time.ok_or("Escreva a hora como em 19h30, de 0h a 23h59.")
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.minutes / 60, self.minutes % 60) {
            (hour, 0) => write!(f, "{hour}h"),
            (hour, minute) => write!(f, "{hour}h{minute:02}"),
        }
    }
}

impl serde::Serialize for TimeOfDay {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:02}:{:02}", self.minutes / 60, self.minutes % 60))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_usual_spellings_and_no_guess() {
        let read = |text: &str| text.parse::<TimeOfDay>().ok().map(|time| time.to_string());
        for text in ["19:30", "19h30", "às 19H30min", "19.30"] {
            assert_eq!(read(text).as_deref(), Some("19h30"), "{text}");
        }
        assert_eq!(read("08 horas").as_deref(), Some("8h"));
        for text in ["24h", "19h60", "19h3", "7 da noite", "7pm", "1930", ""] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn goes_round_at_midnight() {
        let late: TimeOfDay = "23h50".parse().unwrap();
        assert_eq!(late.plus(25).to_string(), "0h15");
        assert_eq!(late.minutes_until(late.plus(25)), 25);
    }
}
