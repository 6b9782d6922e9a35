//! Cards as a person types them, or as a scanner does.

use std::{collections::BTreeMap, str::FromStr};

use quermesse_bingo::{InvalidSerials, Serial, SerialSet};

/// One card. Only a bar code says its series.
#[derive(Debug, Clone, Copy)]
pub struct CardNumber {
    pub series: Option<ScannedSeries>,
    pub serial: Serial,
}

/// Such as `1-500,612`, with bar codes anywhere among them.
#[derive(Debug, Clone, Default)]
pub struct CardList {
    pub typed: SerialSet,
    pub scanned: BTreeMap<ScannedSeries, SerialSet>,
}

/// What a bar code says beside the serial.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScannedSeries {
    /// The event's four digits. Release 2 printed none.
    pub event: Option<u16>,
    pub number: u32,
}

/// An 8, the event's four digits, the series in two and the serial in seven; where those are too
/// few, in four and nine. No serial is as long, and digits come out the same on any keyboard
/// layout. Paper outlives releases, so every form that was ever printed is read.
pub fn bar_code(event: u16, series: u32, serial: Serial) -> String {
    match serial.get() {
        serial @ ..10_000_000 if series < 100 => format!("8{event:04}{series:02}{serial:07}"),
        serial => format!("8{event:04}{series:04}{serial:09}"),
    }
}

/// The card of one that is anywhere in a text.
pub fn bar_code_in(text: &str) -> Option<Serial> {
    text.split(|c: char| !c.is_ascii_digit()).find_map(scanned).map(|(_, serial)| serial)
}

fn scanned(text: &str) -> Option<(ScannedSeries, Serial)> {
    let digits = Some(text.as_bytes()).filter(|all| all.iter().all(u8::is_ascii_digit))?;
    let (event, series, serial) = match (digits.first()?, digits.len()) {
        (b'8', 14) => (text[1..5].parse().ok(), 5, 7),
        (b'8', 18) => (text[1..5].parse().ok(), 5, 9),
        (b'9', length @ (12 | 14)) => (None, 1, length - 9),
        _ => return None,
    };
    let number = text[series..serial].parse().ok()?;
    Some((ScannedSeries { event, number }, text[serial..].parse().ok()?))
}

impl FromStr for CardNumber {
    type Err = InvalidSerials;

    fn from_str(text: &str) -> Result<Self, InvalidSerials> {
        Ok(match scanned(text.trim()) {
            Some((series, serial)) => Self { series: Some(series), serial },
            None => Self { series: None, serial: text.parse()? },
        })
    }
}

impl FromStr for CardList {
    type Err = InvalidSerials;

    fn from_str(text: &str) -> Result<Self, InvalidSerials> {
        let is_between = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
        let (mut codes, mut rest) = (BTreeMap::<_, Vec<Serial>>::new(), String::new());
        let mut follows_a_code = false;
        for piece in text.split_inclusive(is_between) {
            let word = piece.trim_end_matches(is_between);
            match scanned(word) {
                // A range from one scan to another.
                Some((_, serial)) if rest.trim_end().ends_with(['-', '–', 'a']) => {
                    return Err(InvalidSerials::List(format!("{:.20} {serial}", rest.trim())));
                }
                Some((series, serial)) => codes.entry(series).or_default().push(serial),
                None if follows_a_code && word.is_empty() => continue,
                None => rest.push_str(piece),
            }
            follows_a_code = scanned(word).is_some();
        }
        let has_typed = codes.is_empty() || !rest.trim().is_empty();
        Ok(Self {
            typed: if has_typed { serials(&rest)? } else { SerialSet::default() },
            scanned: codes
                .into_iter()
                .map(|(series, all)| (series, all.into_iter().collect()))
                .collect(),
        })
    }
}

/// Reads serials. In a long list, the error names the part that is wrong.
fn serials(text: &str) -> Result<SerialSet, InvalidSerials> {
    text.parse().map_err(|whole| {
        let mut parts = text.split([',', ';']).filter(|part| !part.trim().is_empty());
        parts.find_map(|part| part.parse::<SerialSet>().err()).unwrap_or(whole)
    })
}

impl From<SerialSet> for CardList {
    fn from(typed: SerialSet) -> Self {
        Self { typed, scanned: BTreeMap::new() }
    }
}

impl From<CardNumber> for CardList {
    fn from(CardNumber { series, serial }: CardNumber) -> Self {
        let only = SerialSet::from_iter([serial]);
        match series {
            Some(series) => Self { scanned: [(series, only)].into(), ..Self::default() },
            None => only.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_code_gives_back_its_event_series_and_serial() {
        for (event, number, serial, code) in [
            (Some(42), 1, "7", "80042010000007"),
            (Some(42), 1, "10000000", "800420001010000000"),
            (Some(9999), 345, "7", "899990345000000007"),
            (None, 1, "7", "901000000007"),
            (None, 345, "999999999", "90345999999999"),
        ] {
            let serial = serial.parse().unwrap();
            event.inspect(|&event| assert_eq!(bar_code(event, number, serial), code));
            let read: CardNumber = code.parse().unwrap();
            assert_eq!((read.series, read.serial), (Some(ScannedSeries { event, number }), serial));
        }
    }

    #[test]
    fn a_list_may_mix_ranges_and_bar_codes() {
        let list: CardList = "901000000007, 1 - 3,902000000005 901000000008 ".parse().unwrap();
        let scanned = list.scanned.iter().map(|(series, all)| format!("{}: {all}", series.number));
        assert_eq!(Vec::from_iter(scanned), ["1: 7-8", "2: 5"]);
        assert_eq!(list.typed.to_string(), "1-3");
        let wrong = |text: &str| text.parse::<CardList>().unwrap_err().to_string();
        assert!(wrong("1-5, 9-3, 20").starts_with("“9-3”"));
        assert!(wrong("1 - 901000000007 9").starts_with("“1 - 7”"));
    }
}
