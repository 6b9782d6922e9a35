//! A round that has started, inside a transaction.

use std::sync::Arc;

use quermesse_bingo::{PrizeId, Round, Serial};

use crate::{
    Result,
    bingo::{OpenEvent, stock},
    refuse,
    store::bingo::{RoundRow, Series},
};

pub(crate) struct OpenRound<'a> {
    pub event: &'a OpenEvent<'a>,
    pub row: RoundRow,
    pub round: Arc<Round>,
    /// Leaves out the names that guests typed and the organiser has not let in.
    pub(super) hides_guests: bool,
}

/// The last round that has started, with its cards.
pub(crate) fn open_round<'a>(event: &'a OpenEvent) -> Result<Option<OpenRound<'a>>> {
    let open =
        event.tables.current_round()?.map(|row| OpenRound::resume(event, row)).transpose()?;
    // The caller of a casual game works on the screen that the players see.
    let is_watched = event.kind()?.is_casual() && !event.hall()?.guests.trusts_names;
    let open = open.map(|open| OpenRound { hides_guests: open.hides_guests || is_watched, ..open });
    Ok(open.inspect(|open| event.last_round.keep(&open.round)))
}

pub(crate) fn playing<'a>(event: &'a OpenEvent) -> Result<OpenRound<'a>> {
    let Some(open) = open_round(event)? else {
        refuse!("O bingo ainda não começou; inicie-o antes.");
    };
    Ok(open)
}

impl<'a> OpenRound<'a> {
    pub(crate) fn resume(event: &'a OpenEvent, row: RoundRow) -> Result<Self> {
        let ledger = event.tables.started_ledger(&row)?;
        let round = match event.last_round.get(&ledger) {
            Some(round) => round,
            None => Arc::new(event.tables.resume(&row, ledger)?),
        };
        Ok(Self { event, row, round, hides_guests: event.hides_guests()? })
    }

    /// A number that differs after every action of every round.
    pub(crate) fn moment(&self) -> u64 {
        u64::from(self.row.number) << 32 | self.round.ledger().log().len() as u64
    }

    pub(crate) fn series(&self) -> Result<Series> {
        stock::series_numbered(self.event, self.row.series)
    }

    pub(super) fn series_has(&self, card: Serial) -> Result<bool> {
        Ok(stock::find_card(self.event, &self.series()?, card)?.is_some())
    }

    pub(super) fn is_cardless(&self) -> bool {
        self.round.ledger().setup().rules().is_cardless()
    }

    pub(crate) fn prize_name(&self, id: PrizeId) -> String {
        let state = self.round.ledger().prize(id);
        state.map_or("um prêmio retirado".into(), |state| state.prize().name().to_string())
    }
}
