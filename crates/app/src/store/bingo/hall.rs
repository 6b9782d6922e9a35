//! How the hall is set up: its phones, its voice and its pace.

use model::{CardSource, EventName, GuestRules, Nicknames};
use quermesse_bingo::SerialSet;
use rusqlite::params;

use super::EventTables;
use crate::store::{Result, optional, text};

#[derive(Debug, Clone, Default)]
pub struct Hall {
    pub card_source: Option<CardSource>,
    pub free_cards: bool,
    /// `None` means the traditional ones.
    pub nicknames: Option<Nicknames>,
    pub guests: GuestRules,
    /// The pace that a programme assumes, or that a family last chose; `None` means the usual.
    pub seconds_a_ball: Option<u16>,
    pub expected_cards: Option<u32>,
    /// When "Jogar agora" made it, in seconds since 1970.
    pub quick_since: Option<i64>,
    /// The event that its phones go on to.
    pub next_event: Option<EventName>,
    /// How many balls, from the start of the range, the program draws before all others.
    pub first_balls: u16,
    pub is_a_group: bool,
    /// The cards of a group's members who did not come, and when that was last said.
    pub absent: Option<(SerialSet, i64)>,
}

impl EventTables<'_> {
    pub(crate) fn hall(self) -> Result<Hall> {
        let sql = "SELECT card_source, free_cards, nicknames, cards_a_browser, most_participants,
                   trusts_names, seconds_a_ball, expected_cards, quick_since, sequel, first_balls,
                   is_a_group, absent, absent_at
                   FROM hall WHERE event = ?";
        let usual = GuestRules::default();
        let hall = self.tables.first(sql, [self.id], |row| {
            let guests = GuestRules {
                cards_a_browser: row.get::<_, Option<_>>(3)?.unwrap_or(usual.cards_a_browser),
                most_participants: row.get::<_, Option<_>>(4)?.unwrap_or(usual.most_participants),
                trusts_names: row.get(5)?,
            };
            let (card_source, nicknames) = (optional(row, 0)?, optional(row, 2)?);
            Ok(Hall {
                card_source,
                free_cards: row.get(1)?,
                nicknames,
                guests,
                seconds_a_ball: row.get(6)?,
                expected_cards: row.get(7)?,
                quick_since: row.get(8)?,
                next_event: optional(row, 9)?,
                first_balls: row.get(10)?,
                is_a_group: row.get(11)?,
                absent: optional(row, 12)?.zip(row.get(13)?),
            })
        })?;
        Ok(hall.unwrap_or_default())
    }

    pub(crate) fn save_hall(self, hall: &Hall) -> Result<()> {
        let (source, nicknames) = (text(hall.card_source), text(hall.nicknames.as_ref()));
        let GuestRules { cards_a_browser: each, most_participants: most, trusts_names } =
            hall.guests;
        let values = params![
            self.id,
            source,
            hall.free_cards,
            nicknames,
            each,
            most,
            trusts_names,
            hall.seconds_a_ball,
            hall.expected_cards,
            hall.quick_since,
            text(hall.next_event.as_ref()),
            hall.first_balls,
            hall.is_a_group,
            text(hall.absent.as_ref().map(|absent| &absent.0)),
            hall.absent.as_ref().map(|absent| absent.1)
        ];
        let sql = "REPLACE INTO hall (event, card_source, free_cards, nicknames, cards_a_browser,
                   most_participants, trusts_names, seconds_a_ball, expected_cards, quick_since,
                   sequel, first_balls, is_a_group, absent, absent_at)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.tables.execute(sql, values)
    }
}
