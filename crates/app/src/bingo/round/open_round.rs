//! A round that has started, inside a transaction.

use std::sync::Arc;

use quermesse_bingo::{PrizeId, Round, Serial};

use crate::{Result, bingo::OpenEvent, error::refuse, store::bingo::RoundRow};

pub(in crate::bingo) struct OpenRound<'a> {
    pub event: &'a OpenEvent<'a>,
    pub row: RoundRow,
    pub round: Arc<Round>,
    /// Leaves out the names that guests typed and the organiser has not let in.
    pub hides_guests: bool,
}

impl OpenEvent<'_> {
    /// The last round that has started.
    pub(in crate::bingo) fn current_round(&self) -> Result<Option<RoundRow>> {
        Ok(self.tables.rounds()?.into_iter().rfind(|round| round.setup.is_some()))
    }

    /// The same with its cards.
    pub(in crate::bingo) fn open_round(&self) -> Result<Option<OpenRound<'_>>> {
        let open = self.current_round()?.map(|row| OpenRound::resume(self, row)).transpose()?;
        // The caller of a casual game works on the screen that the players see.
        let hides_guests = self.is_casual()? && !self.hall()?.guests.trusts_names;
        let open = open.map(|open| OpenRound { hides_guests, ..open });
        Ok(open.inspect(|open| self.last_round.keep(&open.round)))
    }

    pub(in crate::bingo) fn playing(&self) -> Result<OpenRound<'_>> {
        let Some(open) = self.open_round()? else {
            refuse!("O bingo ainda não começou; inicie-o antes.");
        };
        Ok(open)
    }
}

impl<'a> OpenRound<'a> {
    pub(crate) fn resume(event: &'a OpenEvent, row: RoundRow) -> Result<Self> {
        let ledger = event.tables.started_ledger(&row)?;
        let round = match event.last_round.get(&ledger) {
            Some(round) => round,
            None => Arc::new(event.tables.resume(&row, ledger)?),
        };
        Ok(Self { event, row, round, hides_guests: false })
    }

    /// Differs after every action of every round.
    pub(crate) fn moment(&self) -> u64 {
        u64::from(self.row.number) << 32 | self.round.ledger().log().len() as u64
    }

    pub(crate) fn series_has(&self, card: Serial) -> Result<bool> {
        let series = self.event.series_numbered(self.row.series)?;
        Ok(!self.event.card_rows(&series, Some(&[card].into_iter().collect()))?.is_empty())
    }

    pub(crate) fn prize_name(&self, id: PrizeId) -> String {
        let state = self.round.ledger().prize(id);
        state.map_or("um prêmio retirado".into(), |state| state.prize().name().to_string())
    }
}
