//! The answers that recent tickets got.
//!
//! They are no part of an event: they have no checksum, make no history, and stay out of backups.

use jiff::Timestamp;
use model::EventName;
use rusqlite::params;

use super::{Result, Tables, Token};

const KEPT: i64 = 10_000;
const KEPT_FOR_SECONDS: i64 = 7 * 24 * 60 * 60;
const LONGEST_ANSWER: usize = 64 * 1024;

impl Tables<'_> {
    /// Empty if the ticket was used and its answer is not kept.
    pub(crate) fn receipt(self, ticket: Token) -> Result<Option<String>> {
        self.first("SELECT answer FROM receipt WHERE ticket = ?", [ticket], |row| Ok(row.get(0)?))
    }

    /// Drops the oldest, and says whether the answer was short enough to keep with its ticket.
    pub(crate) fn keep_receipt(
        self,
        ticket: Token,
        about: Option<&EventName>,
        answer: &str,
        now: Timestamp,
    ) -> Result<bool> {
        let (fits, now) = (answer.len() <= LONGEST_ANSWER, now.as_second());
        self.execute(
            "REPLACE INTO receipt VALUES (NULL, ?, ?, (SELECT event FROM event WHERE name = ?), ?)",
            params![ticket, now, about.map(EventName::as_str), if fits { answer } else { "" }],
        )?;
        self.execute(
            "DELETE FROM receipt WHERE number <
               (SELECT number FROM receipt WHERE number > ? AND at > ? ORDER BY number LIMIT 1)",
            [self.0.last_insert_rowid() - KEPT, now - KEPT_FOR_SECONDS],
        )?;
        Ok(fits)
    }

    /// The words of those that may tell of an event. Their tickets stay used.
    pub(crate) fn erase_receipts(self, event: i64) -> Result<()> {
        let sql = "UPDATE receipt SET answer = '' WHERE about = ? OR about IS NULL";
        self.execute(sql, [event])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Image;

    #[test]
    fn receipts_are_bounded_in_number_age_and_size() {
        let image = Image::new().unwrap();
        let ticket = |number: i64| Token(i128::from(number).to_be_bytes());
        let keep = |number, answer: &str, second| {
            let now = Timestamp::from_second(second).unwrap();
            image.tables().keep_receipt(ticket(number), None, answer, now).unwrap()
        };
        let kept = |numbers: [i64; 2]| numbers.map(|n| image.tables().receipt(ticket(n)).unwrap());

        assert!((0..=KEPT).all(|number| keep(number, "feito", number)));
        assert_eq!(kept([0, 1]), [None, Some("feito".into())]);
        assert!(!keep(-1, &"x".repeat(LONGEST_ANSWER + 1), KEPT + KEPT_FOR_SECONDS));
        assert_eq!(kept([KEPT, -1]), [None, Some(String::new())]);
    }
}
