//! A group that plays every week: saved once, with cards that serve at every meeting.

use jiff::Timestamp;
use model::{CardSource, PhoneNumber, Settings};
use quermesse_bingo::{Action, ActionKind, FormatKind, Name, Prize, Serial, SerialSet, TieRule};

use super::{
    NewEvent, SettingsChange,
    lifecycle::{self, free_name, insert},
};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent, SeriesRef,
        happening::SetUp,
        round::{self, Move, line_and_full_card, prizes},
        stock::{self, Names, cards, guests, holders},
    },
    refuse,
    store::bingo::Hall,
};

const MOST_MEMBERS: usize = 100;
const SECONDS_A_BALL: u16 = 12;
/// Half of the rounds that an event holds, which leaves the other half for one day.
const GAMES_KEPT_AT_HAND: usize = 50;

pub(crate) fn create(run: &Execution, title: Name, members: Names) -> Result<()> {
    if members.count() > MOST_MEMBERS {
        refuse!("Um grupo tem até {MOST_MEMBERS} pessoas; para mais, crie um novo bingo.");
    }
    let settings = SettingsChange {
        title: Some(title),
        kind: Some(FormatKind::SeventyFive),
        tie_rule: Some(TieRule::Share),
        ..SettingsChange::default()
    };
    let mut new = NewEvent::new(None, settings)?;
    new.card_source = Some(CardSource::Printed);
    let notes = Default::default();
    let event = &lifecycle::create(&run.quietly(&notes), new)?;
    let seconds_a_ball = Some(SECONDS_A_BALL);
    event.tables.save_hall(&Hall { is_a_group: true, seconds_a_ball, ..event.hall()? })?;
    // A line alone keeps the games short.
    prizes::add_quietly(run, event, line_and_full_card()?[..1].to_vec())?;
    run.tell(SetUp::QuickOpened(event.row.name.clone()));
    for (name, phone) in members.people {
        enrol(run, event, name, phone.and_then(|phone| phone.parse().ok()))?;
    }
    Ok(())
}

/// A newcomer gets a card at once. The last member's name again may be a second tap.
pub(crate) fn add_member(
    run: &Execution,
    event: &OpenEvent,
    name: Name,
    phone: Option<PhoneNumber>,
) -> Result<()> {
    let series = stock::series(event, &SeriesRef::Usual)?;
    let last = stock::card_rows(event, &series, None)?.pop().and_then(|card| card.holder);
    if last.is_some_and(|last| guests::unnumbered(&last).key() == name.key()) {
        refuse!("{name} já está no grupo; se é outra pessoa, ponha o sobrenome.");
    }
    enrol(run, event, name, phone)?;
    holders::warn_if_in_play(run, event, &series)
}

/// Namesakes are two people, since each member has one card.
fn enrol(run: &Execution, event: &OpenEvent, name: Name, phone: Option<PhoneNumber>) -> Result<()> {
    let member = event.tables.insert_participant(guests::told_apart(event, name)?, phone)?;
    let series = &mut stock::series(event, &SeriesRef::Usual)?;
    let card = cards::make_for(event, series, &[member.number], None, run.progress)?[0];
    run.say(format!("{} entrou no grupo, com a cartela {card}.", member.name));
    Ok(())
}

/// Says, for today, whether the holder of this card has come.
pub(crate) fn set_absent(event: &OpenEvent, card: Serial, is_absent: bool) -> Result<()> {
    let members = round::meeting(event)?.map_or(Vec::new(), |meeting| meeting.members);
    let Some(member) = members.into_iter().find(|member| member.cards.contains(&card)) else {
        refuse!("Essa pessoa não está mais no grupo.");
    };
    let own = SerialSet::from_iter(member.cards);
    let others = round::absent_today(event)?.without(&own);
    let all = SerialSet::from_iter(others.iter().chain(own.iter().filter(|_| is_absent)));
    let absent = (!all.is_empty()).then(|| (all, Timestamp::now().as_second()));
    Ok(event.tables.save_hall(&Hall { absent, ..event.hall()? })?)
}

/// The game that has ended goes on, with the same marks and the same draw, for one more prize with
/// a place for each person who has yet to win. No card is favoured, and none is left out.
pub(crate) fn play_on(run: &Execution, event: &OpenEvent) -> Result<()> {
    let waiting = round::meeting(event)?.map_or(0, |meeting| meeting.places_to_play_on());
    let mut open = round::playing(event)?;
    let last = open.round.ledger().prizes().last().map(|state| state.prize().clone());
    let Some(last) = last.filter(|_| waiting > 0 && open.round.ledger().is_over()) else {
        refuse!("Não há por que seguir: o jogo não acabou, ou todos já ganharam hoje.");
    };
    let prize = Prize::new(last.name().clone(), last.pattern().clone(), waiting as u32)?;
    open.act(run, Action::AddPrize(prize))?;
    if open.round.allows(ActionKind::Draw) { open.make(run, Move::Draw) } else { Ok(()) }
}

/// An event holds only so many rounds, and is slower with each. So now and then, before a day's
/// first game, the old games stay behind under another name, and the group goes on under its own.
pub(super) fn make_room(run: &Execution, event: &OpenEvent) -> Result<()> {
    let is_a_new_day = round::awaits_its_meeting(event)?;
    let Some(last) = event.tables.current_round()?.filter(|_| is_a_new_day) else { return Ok(()) };
    if event.tables.rounds()?.len() < GAMES_KEPT_AT_HAND {
        return Ok(());
    }
    let (name, settings, hall) = (event.name(), event.settings(), event.hall()?);
    let title: Name = format!("{:.170} (jogos de antes)", settings.title).parse()?;
    event.tables.rename_event(&free_name(run.tables, &title)?)?;
    event.tables.save_settings(&Settings { title, ..settings.clone() })?;
    let new = &insert(run, name, settings, event.row.seed.as_ref(), event.row.card_key)?;
    new.tables.mark_as_a_copy(Some(event.row.family()))?;
    event.tables.copy_dress_to(new.tables)?;
    event.tables.copy_cards_to(new.tables, true)?;
    new.tables.save_hall(&hall)?;
    event.tables.save_hall(&Hall {
        is_a_group: false,
        quick_since: Some(Timestamp::now().as_second()),
        next_event: Some(name.clone()),
        ..hall
    })?;
    prizes::add_quietly(run, new, last.planned.prizes().to_vec())
}
