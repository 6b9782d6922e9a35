//! Calls of "Bingo!" from phones, and what becomes of them.

use std::collections::HashMap;

use model::words::at_ball;
use quermesse_bingo::{ActionKind, Checking, Fault, Name, PrizeState, Serial, SerialSet, Shout};

use super::{Account, Checked, OpenRound, open_round, playing};
use crate::{
    Result,
    bingo::{Execution, OpenEvent, happening::SetUp, stock, value::Pass},
    refuse,
    store::bingo::CallRow,
};

const CALLS_SHOWN: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It is true, and waits for the organiser.
    Due,
    /// It cannot win, and the organiser has not looked at it yet.
    Unanswered,
    /// It counts, and its prize is still open.
    Heard,
    Won,
    /// It counted, and the prize went to another card.
    Lost,
    /// The organiser set it aside. It holds why it could not win, unless it could.
    Dismissed(Option<Fault>),
    /// Its prize closed first. It holds why it could not have won, unless it could.
    Lapsed(Option<Fault>),
}

/// A "Bingo!" as a phone sends it.
#[derive(Debug, Clone, Copy)]
pub struct PhoneCall {
    pub pass: Pass,
    /// How many balls the phone says were out. A phone can say anything, so no rule reads this.
    pub pressed_at: Option<u16>,
}

/// A call that the organiser has not answered.
#[derive(Debug, Clone)]
pub struct Call {
    pub serial: Serial,
    /// How many balls were out when it arrived.
    pub balls: usize,
    pressed_at: Option<u16>,
    pub checked: Checked,
    pub is_due: bool,
    /// Who passed it on, unless the card's own phone did.
    pub helper: Option<Name>,
}

impl Call {
    /// What the organiser is told of one that was held up on its way.
    pub fn lateness(&self) -> Option<String> {
        let pressed = self.pressed_at.map(usize::from).filter(|&pressed| pressed < self.balls)?;
        Some(format!(
            "A chamada da cartela {} chegou atrasada, {}. O celular diz que ela foi feita {}.",
            self.serial,
            at_ball(self.balls),
            at_ball(pressed)
        ))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Judged {
    pub(super) row: CallRow,
    pub(crate) shout: Shout,
    pub(crate) fate: Fate,
}

impl Judged {
    pub(super) fn is_waiting(&self) -> bool {
        matches!(self.fate, Fate::Due | Fate::Unanswered)
    }
}

pub(crate) fn call_bingo(run: &Execution, event: &OpenEvent, sent: PhoneCall) -> Result<()> {
    call(run, &round_of(event, sent.pass)?, sent.pass.serial, sent.pressed_at)
}

/// The round that a phone's card belongs to.
pub(crate) fn round_of<'a>(event: &'a OpenEvent, pass: Pass) -> Result<OpenRound<'a>> {
    if stock::card_with(event, pass)?.is_none() {
        refuse!("Não reconheci esta cartela; abra-a de novo com o número e o código.");
    }
    let Some(open) = open_round(event)?.filter(|open| open.row.series == pass.series) else {
        refuse!("Esta cartela não está jogando agora; espere a rodada dela.");
    };
    Ok(open)
}

/// Only notifies the organiser. A card calls once a ball; a true call that was dismissed, again.
fn call(run: &Execution, open: &OpenRound, serial: Serial, pressed_at: Option<u16>) -> Result<()> {
    let (ledger, earlier) = (open.round.ledger(), open.judged_calls(Some(serial))?);
    let moment = ledger.log().len();
    let Some(shout) = ledger.shout_at(serial, moment) else { refuse!("Esta rodada já terminou.") };
    let fault = open.round.fault_of(&shout);
    let repeats = |old: &Judged| {
        old.fate == Fate::Due || old.shout == shout && old.fate != Fate::Dismissed(None)
    };
    if earlier.iter().any(repeats) {
        return Ok(());
    }
    let was_incomplete = fault == Some(Fault::Incomplete);
    open.save_call(CallRow {
        serial,
        moment,
        // Nobody would answer it.
        is_dismissed: was_incomplete && open.event.kind()?.caller_plays(),
        was_incomplete,
        helper: run.actor.helper(),
        pressed_at,
    })?;
    if run.actor.helper().is_none() && (earlier.is_empty() || fault.is_none()) {
        run.tell(SetUp::Called(serial));
    }
    Ok(())
}

/// A helper passes on a shout, which then waits as a phone's call does.
pub(crate) fn pass_on(run: &Execution, event: &OpenEvent, serial: Serial) -> Result<()> {
    let open = playing(event)?;
    let series = open.series()?;
    stock::require_cards(event, &series, &[serial].into_iter().collect())?;
    // What comes of it is in the card's account, which stays true.
    run.say(format!("Passei o grito da cartela {serial}."));
    call(run, &open, serial, None)
}

/// Dismisses one card's calls, or every call that cannot win.
pub(crate) fn dismiss(run: &Execution, event: &OpenEvent, only: Option<Serial>) -> Result<()> {
    let open = playing(event)?;
    let mut calls = open.judged_calls(only)?;
    let is_false = |call: &Judged| open.round.fault_of(&call.shout).is_some();
    calls.retain(|call| call.is_waiting() && (only.is_some() || is_false(call)));
    if let (Some(card), true) = (only, calls.is_empty()) {
        refuse!("A cartela {card} não tem chamada à espera.");
    }
    run.say(match SerialSet::from_iter(calls.iter().map(|call| call.row.serial)) {
        none if none.is_empty() => "Não havia chamada para dispensar.".into(),
        cards => format!("Chamada dispensada: cartela {cards:.10}."),
    });
    calls.into_iter().try_for_each(|Judged { row, fate, .. }| {
        open.save_call(CallRow {
            is_dismissed: true,
            was_incomplete: row.was_incomplete && fate != Fate::Due,
            ..row
        })
    })
}

pub(crate) fn require_none_due(event: &OpenEvent) -> Result<()> {
    if !playing(event)?.due_calls()?.is_empty() {
        refuse!("Um celular chamou bingo, e espera resposta.");
    }
    Ok(())
}

/// What became of the cards whose shouts a helper passed on in this round, newest first.
pub fn calls_passed_by(event: &OpenEvent, helper: u32) -> Result<Vec<(Serial, Account)>> {
    let Some(open) = open_round(event)? else { return Ok(Vec::new()) };
    let mut calls = event.tables.calls(open.row.number, None)?;
    calls.retain(|call| call.helper == Some(helper));
    calls.reverse();
    calls.dedup_by_key(|call| call.serial);
    calls.sort_by_key(|call| std::cmp::Reverse(call.moment));
    let account = |call: &CallRow| Ok((call.serial, open.account(call.serial)?));
    calls.iter().take(CALLS_SHOWN).map(account).collect()
}

impl OpenRound<'_> {
    /// The round's calls with their fates, by card and then by time.
    pub(crate) fn judged_calls(&self, only: Option<Serial>) -> Result<Vec<Judged>> {
        let mut moments = HashMap::new();
        let judged = |row: CallRow| {
            let then = || self.round.ledger().shout_at(row.serial, row.moment);
            let shout = moments.entry(row.moment).or_insert_with(then).as_ref()?.by(row.serial);
            let may_carry = !row.is_dismissed && !row.was_incomplete;
            let shout = self.round.carry_over(&shout).filter(|_| may_carry).unwrap_or(shout);
            Some(Judged { fate: self.fate_of(row, &shout), row, shout })
        };
        Ok(self.event.tables.calls(self.row.number, only)?.into_iter().filter_map(judged).collect())
    }

    /// Each card's earliest true call that waits, oldest first and then by card.
    pub(super) fn due_calls(&self) -> Result<Vec<Shout>> {
        let mut calls = self.judged_calls(None)?;
        calls.retain(|call| call.fate == Fate::Due);
        calls.dedup_by_key(|call| call.row.serial);
        calls.sort_by_key(|call| call.row.moment);
        Ok(calls.into_iter().map(|call| call.shout).collect())
    }

    /// Every one that is due a prize, then a few others; and how many cards wait in all.
    pub(crate) fn waiting_calls(&self) -> Result<(Vec<Call>, usize)> {
        let all = self.judged_calls(None)?;
        let of_each_card = all.chunk_by(|a, b| a.row.serial == b.row.serial);
        let mut waiting: Vec<&Judged> =
            of_each_card.filter_map(foremost).filter(|call| call.is_waiting()).collect();
        waiting.sort_by_key(|call| (call.fate != Fate::Due, call.row.moment));
        let shown = waiting
            .iter()
            .enumerate()
            .filter(|(index, call)| *index < CALLS_SHOWN || call.fate == Fate::Due);
        let call = |(_, Judged { row, shout, fate }): (_, &&Judged)| {
            Ok(Call {
                serial: row.serial,
                balls: shout.balls(),
                pressed_at: row.pressed_at,
                checked: self.check_shout(shout)?,
                is_due: *fate == Fate::Due,
                helper: stock::helper_name(self.event, row.helper)?,
            })
        };
        Ok((shown.map(call).collect::<Result<_>>()?, waiting.len()))
    }

    fn fate_of(&self, row: CallRow, shout: &Shout) -> Fate {
        let (ledger, fault) = (self.round.ledger(), self.round.fault_of(shout));
        let is_winner =
            |prize: &PrizeState| prize.winners().any(|winner| winner.serial == row.serial);
        // Where the program declares the winners, a call comes once the next prize is being played.
        let has_just_won =
            || fault.is_some() && self.winning_balls(row.serial).any(|ball| ball == shout.balls());
        let was_heard = self.round.has_heard(shout);
        let is_current = ledger.current_prize().is_some_and(|prize| prize.id() == shout.prize());
        let is_by_shout = ledger.setup().rules().checking() == Checking::ByShout;
        match fault {
            Some(Fault::HasWon) if was_heard => Fate::Won,
            _ if !is_by_shout
                && (has_just_won()
                    || ledger.prize(shout.prize()).is_some_and(is_winner)
                        && self.round.was_complete(shout)) =>
            {
                Fate::Won
            }
            None if (was_heard || !is_by_shout) && is_current => Fate::Heard,
            None if was_heard || !is_by_shout => Fate::Lost,
            _ if row.is_dismissed => Fate::Dismissed(fault),
            _ if !is_current => Fate::Lapsed(fault),
            // A tie that is being drawn takes no newcomer, though the call may be due after it.
            None if self.round.allows(ActionKind::Claim) => Fate::Due,
            _ => Fate::Unanswered,
        }
    }

    fn save_call(&self, call: CallRow) -> Result<()> {
        Ok(self.event.tables.save_call(self.row.number, call)?)
    }
}

/// Of one card's calls, the one that stands for them: the earliest that is due, or the latest.
fn foremost(calls: &[Judged]) -> Option<&Judged> {
    calls.iter().find(|call| call.fate == Fate::Due).or(calls.last())
}
