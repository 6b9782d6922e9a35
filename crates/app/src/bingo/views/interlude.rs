//! What takes the whole big screen while no ball comes out.

use jiff::Timestamp;
use model::{Cue, PictureId, SceneKind, TimeOfDay, presentation::TIME};
use quermesse_bingo::{Jackpot, JackpotState, Name, Prize};

use crate::{
    Result,
    bingo::{
        OpenEvent, PublicEvent,
        round::{self, OpenRound, PrizeRow, Roll, round_title},
        show, stock,
    },
    store::bingo::{RoundRow, Sponsor},
};

/// These keep the view small whatever happens.
const MOST_PRIZES: usize = 60;
/// An hour that is further off than this has already passed today.
const LONGEST_WAIT: u32 = 12 * 60;

#[derive(Debug, Clone)]
pub struct Interlude {
    pub scene: SceneKind,
    pub message: Option<Name>,
    /// The end of its countdown, in seconds since 1970.
    pub until: Option<i64>,
    /// The prizes still to come; or, in the winners' scene, those that were won.
    pub prizes: Vec<Showpiece>,
    pub sponsors: Vec<Sponsor>,
}

#[derive(Debug, Clone)]
pub struct Showpiece {
    pub round: String,
    pub prize: Prize,
    pub photo: Option<PictureId>,
    /// The jackpot that goes with this prize, or that went with it.
    pub jackpot: Option<Jackpot>,
    pub winners: Roll,
}

/// What was asked for; or else the opening before the first round, and a prize that has
/// something to show before a round's first ball.
pub(super) fn interlude(public: &PublicEvent) -> Result<Option<Interlude>> {
    let event = public.event();
    let (cue, current) = (event.tables.cue()?, event.tables.current_round()?);
    let scene = match (&cue, &current) {
        (Some(cue), _) => cue.scene,
        (None, None) => SceneKind::Opening,
        (None, Some(round)) if event.tables.log_length(round.number)? == 0 => SceneKind::NextPrize,
        (None, Some(_)) => SceneKind::Game,
    };
    let prizes = match scene {
        SceneKind::Game => return Ok(None),
        SceneKind::Message => Vec::new(),
        SceneKind::Winners => prizes_won(event)?,
        SceneKind::Opening | SceneKind::NextPrize | SceneKind::Interval => prizes_to_come(event)?,
    };
    let is_worth_it = |next: &Showpiece| {
        cue.is_some()
            || next.photo.is_some()
            || next.prize.donor().is_some()
            || next.jackpot.is_some()
    };
    if matches!(scene, SceneKind::NextPrize | SceneKind::Winners)
        && !prizes.first().is_some_and(is_worth_it)
    {
        return Ok(None);
    }
    let (message, until) = cue.map_or((None, None), |Cue { message, until, .. }| (message, until));
    let hour = event
        .settings()
        .presentation
        .get(TIME)
        .filter(|_| scene == SceneKind::Opening && current.is_none());
    let until = until.or(hour.and_then(|hour| next_time_it_is(hour, Timestamp::now())));
    Ok(Some(Interlude { scene, message, until, prizes, sponsors: show::sponsors(event)? }))
}

fn prizes_to_come(event: &OpenEvent) -> Result<Vec<Showpiece>> {
    let played = event.tables.rounds_behind()?;
    let (mut all, mut inherited) = (Vec::new(), round::jackpot_left(event)?);
    for round in event.tables.rounds()?.iter().filter(|round| round.position >= played) {
        let rows: Vec<PrizeRow> =
            round::rows_of(event, round)?.into_iter().filter(|row| row.is_open).collect();
        if round.setup.is_none() && rows.is_empty() {
            inherited = round.details.jackpot(inherited.as_ref(), &[]);
        }
        // Only the first to be played is sure to inherit.
        let sure = inherited.take_if(|_| !rows.is_empty());
        let mut jackpot = match event.tables.ledger(round)? {
            Some(ledger) => {
                sure.filter(|_| matches!(ledger.jackpot(), Some((_, JackpotState::Open(_)))))
            }
            None => round.details.jackpot(sure.as_ref(), round.planned.prizes()),
        };
        for row in rows {
            let jackpot = jackpot.take_if(|jackpot| jackpot.pattern() == row.prize.pattern());
            all.push(showpiece(event, round, row, jackpot, Roll::default())?);
        }
    }
    all.truncate(MOST_PRIZES);
    Ok(all)
}

fn prizes_won(event: &OpenEvent) -> Result<Vec<Showpiece>> {
    let mut all = Vec::new();
    for round in event.tables.rounds()?.iter().filter(|round| round.setup.is_some()) {
        let open = OpenRound::resume(event, round.clone())?;
        let ledger = open.round.ledger();
        let series = stock::name_if_needed(event, &open.series()?)?;
        for (mut row, state) in round::rows_of(event, round)?.into_iter().zip(ledger.prizes()) {
            // This scene names no round, and a serial names a card only within its series.
            if let Some(series) = &series {
                let PrizeRow { prize, .. } = &row;
                let name = format!("{:.140} (série {series:.50})", prize.name()).parse()?;
                row.prize = Prize::new(name, prize.pattern().clone(), prize.places())?
                    .with_donor(prize.donor().cloned());
            }
            let jackpot = ledger.jackpot().filter(
                |(_, fate)| matches!(fate, JackpotState::Won(award) if award.prize == state.id()),
            );
            let winners = open.roll(state.winners().map(|winner| winner.serial))?;
            let jackpot = jackpot.map(|(jackpot, _)| jackpot.clone());
            all.push(showpiece(event, round, row, jackpot, winners)?);
        }
    }
    all.retain(|prize| prize.winners.cards > 0);
    Ok(all.split_off(all.len().saturating_sub(MOST_PRIZES)))
}

fn showpiece(
    event: &OpenEvent,
    round: &RoundRow,
    row: PrizeRow,
    jackpot: Option<Jackpot>,
    winners: Roll,
) -> Result<Showpiece> {
    let title = round_title(round.number, round.details.name.as_ref());
    let round =
        round::paper_of(event, round)?.map_or(title.clone(), |paper| format!("{title} · {paper}"));
    Ok(Showpiece { round, prize: row.prize, photo: row.photo, jackpot, winners })
}

fn next_time_it_is(hour: TimeOfDay, now: Timestamp) -> Option<i64> {
    let minutes = TimeOfDay::at(now).minutes_until(hour);
    (1..=LONGEST_WAIT).contains(&minutes).then(|| (now.as_second() / 60 + i64::from(minutes)) * 60)
}
