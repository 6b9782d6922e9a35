//! Prizes: edited freely in a plan, and through the log once their round has started.

use model::{
    CardSource, Picture, PictureId, Pictured, PrizePlan, main_prize,
    words::{count, list},
};
use quermesse_bingo::{Action, Name, Pattern, Prize, PrizeId, Refusal};

use super::{
    OpenRound, PrizeList, Stage, new_round_number, programme::round_numbered, round_in_series,
    round_summaries,
};
use crate::{
    Error, Result,
    bingo::{
        Execution, OpenEvent, PrizeRef, SeriesRef, happening::Confirmation, name_and_pattern, show,
    },
    refuse,
    store::bingo::RoundRow,
};

#[derive(Debug, Clone)]
pub struct PrizeRow {
    pub round: u32,
    /// A number that stays with it, and is never given to another prize of its round.
    pub number: u32,
    /// Its place in its round, from 1.
    pub position: usize,
    pub prize: Prize,
    pub photo: Option<PictureId>,
    /// Whether it can still be won, and so changed.
    pub is_open: bool,
    id: Option<PrizeId>,
}

impl PrizeRow {
    pub fn key(&self) -> PrizeRef {
        PrizeRef::Key { round: self.round, number: self.number }
    }

    fn pictured(&self) -> Pictured {
        Pictured::Prize { round: self.round, number: self.number }
    }
}

/// What to change; `None` keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct PrizeChange {
    pub name: Option<Name>,
    pub places: Option<u32>,
    pub pattern: Option<Pattern>,
    pub donor: Option<Option<Name>>,
    pub photo: Option<Option<Picture>>,
    pub position: Option<usize>,
    /// Another round takes it at its end, unless a position is given.
    pub round: Option<u32>,
}

/// Where a prize goes that is typed after the others: the last round that is planned, or a new one.
/// On a night of printed sheets, a full card ends its round.
pub fn round_being_filled(event: &OpenEvent) -> Result<u32> {
    let has_sheets =
        event.hall()?.card_source == Some(CardSource::Printed) && !event.kind()?.is_casual();
    let ends_it = |prize: &Prize| has_sheets && *prize.pattern() == Pattern::full();
    let planned = round_summaries(event)?.into_iter().filter(|round| round.stage == Stage::Planned);
    match planned.max_by_key(|round| round.number) {
        Some(last) if !last.prizes.iter().any(ends_it) => Ok(last.number),
        _ => new_round_number(event),
    }
}

pub(crate) fn add(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    prize: Prize,
    photo: Option<Picture>,
    round: Option<u32>,
) -> Result<()> {
    let rounds = round_summaries(event)?;
    let open = rounds.iter().find(|round| round.takes_prizes());
    let number = round.unwrap_or(open.map_or(new_round_number(event)?, |round| round.number));
    let places = count(prize.places() as usize, "ganhador|ganhadores");
    let told = name_and_pattern(prize.name(), prize.pattern(), Some(places));
    run.say(format!("Prêmio cadastrado na rodada {number}: {told}."));
    put_in(run, event, series, prize, photo, number)
}

fn put_in(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    prize: Prize,
    photo: Option<Picture>,
    number: u32,
) -> Result<()> {
    let rounds = round_summaries(event)?;
    if rounds.iter().any(|round| round.number == number && round.stage == Stage::Skipped) {
        refuse!("A rodada {number} foi pulada; cadastre o prêmio em outra.");
    }
    let mut round = round_in_series(event, number, series)?;
    if round.setup.is_some() {
        OpenRound::resume(event, round)?.act(run, Action::AddPrize(prize))?;
    } else {
        require_fit(event, &prize)?;
        round.planned.push(prize);
        save_plan(run, event, &round)?;
    }
    prize_rows(event, Some(number))?
        .last()
        .map_or(Ok(()), |new| show::keep_picture(event, new.pictured(), Some(photo)))
}

fn save_plan(run: &Execution, event: &OpenEvent, round: &RoundRow) -> Result<()> {
    let main = |round: &RoundRow| main_prize(round.planned.prizes()).map(Prize::pattern).cloned();
    if round.details.jackpot_balls.is_some()
        && let Some((old, new)) = main(&round_numbered(event, round.number)?).zip(main(round))
        && old != new
    {
        run.warn(format!(
            "O acumulado da rodada {} valia para {}, e passa a valer para {}; \
             confira a bola-limite e as folhas já impressas.",
            round.number,
            old.in_words(),
            new.in_words()
        ));
    }
    Ok(event.tables.save_round(round)?)
}

/// Each list makes a round of its own, after those that have prizes.
pub(crate) fn add_rounds(
    run: &Execution,
    event: &OpenEvent,
    PrizeList { rounds, left_out }: PrizeList,
) -> Result<()> {
    let all = round_summaries(event)?;
    let taken = all.iter().rposition(|round| round.has_started() || !round.prizes.is_empty());
    let empty = all[taken.map_or(0, |index| index + 1)..].iter().map(|round| round.number);
    let added = count(rounds.iter().map(Vec::len).sum(), "prêmio cadastrado|prêmios cadastrados");
    run.say(format!("{added}, em {}.", count(rounds.len(), "rodada")));
    left_out.into_iter().for_each(|words| run.warn(words));
    for (number, prizes) in empty.chain(new_round_number(event)?..).zip(rounds) {
        let mut round = round_in_series(event, number, &SeriesRef::Usual)?;
        for prize in prizes {
            require_fit(event, &prize)?;
            round.planned.push(prize);
        }
        event.tables.save_round(&round)?;
    }
    Ok(())
}

/// Plans a round of a casual game, which is no news.
pub(crate) fn add_quietly(run: &Execution, event: &OpenEvent, prizes: Vec<Prize>) -> Result<()> {
    add_rounds(&run.quietly(&Default::default()), event, vec![prizes].into())
}

pub(crate) fn edit(
    run: &Execution,
    event: &OpenEvent,
    which: &PrizeRef,
    change: PrizeChange,
) -> Result<()> {
    let old = prize(event, which)?;
    let mut round = round_in_series(event, old.round, &SeriesRef::Usual)?;
    show::keep_picture(event, old.pictured(), change.photo)?;
    let prize = Prize::new(
        change.name.unwrap_or_else(|| old.prize.name().clone()),
        change.pattern.unwrap_or_else(|| old.prize.pattern().clone()),
        change.places.unwrap_or(old.prize.places()),
    )?
    .with_donor(change.donor.unwrap_or_else(|| old.prize.donor().cloned()));
    if let Some(to) = change.round.filter(|&to| to != old.round) {
        return move_to_round(run, event, &old, prize, to, change.position);
    }
    let position = change.position.unwrap_or(old.position);
    if let Some(id) = old.id {
        let mut open = OpenRound::resume(event, round)?;
        let edit = (prize != old.prize).then_some(Action::EditPrize(id, prize));
        let shift = (position != old.position).then_some(Action::MovePrize(id, position));
        if edit.is_none() && shift.is_none() {
            run.say(format!("Prêmio alterado: {}.", old.prize.name()));
        }
        return edit.into_iter().chain(shift).try_for_each(|action| open.act(run, action));
    }
    if !(1..=round.planned.prizes().len()).contains(&position) {
        return Err(Refusal::BadPosition(1, round.planned.prizes().len()).into());
    }
    require_fit(event, &prize)?;
    run.say(format!("Prêmio alterado: {}.", prize.name()));
    round.planned.replace(old.position - 1, position - 1, prize);
    save_plan(run, event, &round)
}

fn move_to_round(
    run: &Execution,
    event: &OpenEvent,
    old: &PrizeRow,
    prize: Prize,
    to: u32,
    position: Option<usize>,
) -> Result<()> {
    let photo = event.tables.picture(old.pictured())?;
    run.say(format!("{} passa para a rodada {to}.", prize.name()));
    take_out(run, event, old)?;
    put_in(run, event, &SeriesRef::Usual, prize, photo, to)?;
    match prize_rows(event, Some(to))?.last() {
        Some(new) if position.is_some_and(|position| position != new.position) => {
            edit(run, event, &new.key(), PrizeChange { position, ..PrizeChange::default() })
        }
        _ => Ok(()),
    }
}

pub(crate) fn remove(run: &Execution, event: &OpenEvent, which: &PrizeRef) -> Result<()> {
    let old = prize(event, which)?;
    if old.id.is_none() {
        run.say(format!("Prêmio removido: {}.", old.prize.name()));
    }
    take_out(run, event, &old)?;
    let loss = format!("{} sai da rodada {}.", old.prize.name(), old.round);
    run.require_consent(Confirmation::of_a_removal(old.prize.name()).saying([loss]))
}

fn take_out(run: &Execution, event: &OpenEvent, old: &PrizeRow) -> Result<()> {
    let mut round = round_numbered(event, old.round)?;
    if let Some(id) = old.id {
        return OpenRound::resume(event, round)?.act(run, Action::RemovePrize(id));
    }
    round.planned.remove(old.position - 1);
    show::keep_picture(event, old.pictured(), Some(None))?;
    save_plan(run, event, &round)
}

/// Every prize, in the order of the whole event, which `#N` counts.
pub fn prizes(event: &OpenEvent) -> Result<Vec<PrizeRow>> {
    prize_rows(event, None)
}

pub fn prize(event: &OpenEvent, which: &PrizeRef) -> Result<PrizeRow> {
    let only = if let PrizeRef::Key { round, .. } = which { Some(*round) } else { None };
    let is_in = |row: &PrizeRow, round: &Option<u32>| round.is_none_or(|r| r == row.round);
    let is_meant = |(listed, row): &(u32, PrizeRow)| match which {
        PrizeRef::Key { number, .. } => row.number == *number,
        PrizeRef::Listed(place, round) => listed == place && is_in(row, round),
        PrizeRef::Named(name, round) => row.prize.name().key() == name.key() && is_in(row, round),
    };
    let mut found: Vec<_> = (1..).zip(prize_rows(event, only)?).filter(is_meant).collect();
    let name = match which {
        PrizeRef::Key { round, .. } => format!("como esse na rodada {round}"),
        PrizeRef::Listed(place, _) => format!("#{place}"),
        PrizeRef::Named(name, _) => name.to_string(),
    };
    if found.len() > 1 {
        let choices = list(found.iter().map(|(n, row)| format!("#{n} (rodada {})", row.round)));
        refuse!("Há mais de um prêmio com o nome {name}; escolha entre {choices}.");
    }
    let unknown = || Error::NotFound(format!("Não há prêmio {name}; confira a lista de prêmios."));
    found.pop().map(|(_, row)| row).ok_or_else(unknown)
}

pub(crate) fn prizes_of(event: &OpenEvent, round: &RoundRow) -> Result<Vec<Prize>> {
    Ok(rows_of(event, round)?.into_iter().map(|row| row.prize).collect())
}

/// A round's prizes as a plan for a copy. Each keeps its number, and with it its photo.
pub(crate) fn plan_as_it_stands(event: &OpenEvent, round: &RoundRow) -> Result<PrizePlan> {
    let numbered = rows_of(event, round)?.into_iter().map(|row| (row.number, row.prize));
    let entries = event.tables.log_length(round.number)?;
    Ok(round.planned.replaced_by(numbered, entries))
}

fn prize_rows(event: &OpenEvent, only: Option<u32>) -> Result<Vec<PrizeRow>> {
    let mut rows = Vec::new();
    for round in event.tables.rounds()?.iter().filter(|r| only.is_none_or(|n| n == r.number)) {
        rows.extend(rows_of(event, round)?);
    }
    Ok(rows)
}

pub(crate) fn rows_of(event: &OpenEvent, round: &RoundRow) -> Result<Vec<PrizeRow>> {
    let plan = &round.planned;
    let prizes: Vec<_> = match event.tables.ledger(round)? {
        None => {
            let numbered = plan.numbers().iter().zip(plan.prizes());
            numbered.map(|(&number, prize)| (number, prize.clone(), true, None)).collect()
        }
        Some(ledger) => {
            let states = ledger.prizes().iter();
            states
                .map(|s| (plan.number_of(s.id()), s.prize().clone(), s.is_open(), Some(s.id())))
                .collect()
        }
    };
    let row = |(position, (number, prize, is_open, id))| {
        let photo = event.tables.picture_id(Pictured::Prize { round: round.number, number })?;
        Ok(PrizeRow { round: round.number, number, position, prize, photo, is_open, id })
    };
    (1..).zip(prizes).map(row).collect()
}

fn require_fit(event: &OpenEvent, prize: &Prize) -> Result<()> {
    Ok(event.row.format.map_or(Ok(()), |format| prize.pattern().check(format))?)
}
