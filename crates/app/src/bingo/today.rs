//! The day that something is recorded for.

use jiff::Timestamp;
use model::Day;

pub fn today() -> Day {
    Day::at(Timestamp::now())
}

/// Today or an earlier day, as a person typed it.
pub fn past_day(text: &str) -> Result<Day, String> {
    today().typed_by(text)
}
