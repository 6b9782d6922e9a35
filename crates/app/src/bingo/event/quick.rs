//! "Jogar agora": an evening's event with nothing to fill in.

use jiff::Timestamp;
use model::{CardSource, GuestRules};
use quermesse_bingo::{FormatKind, SerialSet, TieRule};

use super::{
    NewEvent, SettingsChange, free_cards,
    lifecycle::{create, free_name},
    overview, settings,
};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent, SeriesRef,
        happening::{Confirmation, SetUp},
        round::{self, CardLinks},
        stock::{self, cards},
    },
    refuse,
    store::bingo::Hall,
};

/// The seconds of rest after which it is another evening.
const ONE_EVENING: i64 = 5 * 60 * 60;
const TITLE: &str = "Nosso bingo";
const MOST_ON_PAPER: usize = 500;
const USUAL_ON_PAPER: usize = 12;

/// Goes on with this evening's, unless it is for other people.
pub(crate) fn open(run: &Execution, is_another_group: bool) -> Result<()> {
    let now = Timestamp::now().as_second();
    for event in OpenEvent::all(run.app, run.tables)? {
        // One that leads to another event is a group's past.
        let Hall { quick_since: Some(since), next_event: None, .. } = event.hall()? else {
            continue;
        };
        let current = event.tables.current_round()?;
        let times = current.map(|round| event.tables.log_times(round.number)).transpose()?;
        let is_unused = times.is_none() && overview(&event)?.cards() == 0;
        // Cards given out in the afternoon must be the ones that are checked at night.
        let awaits_its_sheets = times.is_none() && has_cards_given_ahead(&event)?;
        let last_step = times.and_then(|mut times| times.pop()).unwrap_or(since);
        if is_unused || !is_another_group && (awaits_its_sheets || now - last_step < ONE_EVENING) {
            if is_unused && event.settings().title.as_str() == TITLE {
                settings::edit(&run.quietly(&Default::default()), &event, dated_today()?)?;
                event.tables.save_hall(&Hall { quick_since: Some(now), ..event.hall()? })?;
            }
            run.tell(SetUp::QuickOpened(event.row.name));
            return Ok(());
        }
        if is_another_group && event.tables.current_ledger()?.is_some_and(|game| !game.is_over()) {
            let asked = Confirmation::of_a_loss("Largar este jogo?", "Começar do zero");
            run.require_consent(
                asked.saying(["Ele fica pela metade, e o novo começa sem cartelas."]),
            )?;
        }
        break;
    }
    let settings = SettingsChange {
        title: Some(TITLE.parse()?),
        kind: Some(FormatKind::SeventyFive),
        tie_rule: Some(TieRule::Share),
        ..dated_today()?
    };
    let mut new = NewEvent::new(Some(free_name(run.tables, &"agora".parse()?)?), settings)?;
    new.card_source = Some(CardSource::Phones);
    let notes = Default::default();
    let event = create(&run.quietly(&notes), new)?;
    let guests = GuestRules { trusts_names: true, most_participants: 200, ..GuestRules::default() };
    event.tables.save_hall(&Hall { quick_since: Some(now), guests, ..event.hall()? })?;
    run.tell(SetUp::QuickOpened(event.row.name));
    Ok(())
}

/// On paper or in links.
fn has_cards_given_ahead(event: &OpenEvent) -> Result<bool> {
    let in_play = event.tables.serials_in_play(stock::series(event, &SeriesRef::Usual)?.number)?;
    Ok(!in_play.without(&round::cards_on_phones(event)?).is_empty())
}

fn dated_today() -> Result<SettingsChange> {
    let today = model::local_time(Timestamp::now()).strftime("%d/%m/%Y").to_string().parse()?;
    Ok(SettingsChange { date: Some(Some(today)), ..SettingsChange::default() })
}

/// Sees to it that this many nameless cards are in play. Asking again adds none.
pub(crate) fn put_on_paper(run: &Execution, event: &OpenEvent, wanted: usize) -> Result<()> {
    if !(1..=MOST_ON_PAPER).contains(&wanted) {
        refuse!("Peça de 1 a {MOST_ON_PAPER} cartelas.");
    }
    let lacking = wanted.saturating_sub(cards_on_paper(event)?.len());
    let series = &mut stock::series(event, &SeriesRef::Usual)?;
    let lacking = lacking - free_cards::take_from_stock(event, series, lacking)?;
    if lacking > 0 {
        cards::make_nameless(run, event, series, lacking)?;
    }
    Ok(())
}

/// Puts one more nameless card in play, for whoever is given its link.
pub(crate) fn put_in_a_link(run: &Execution, event: &OpenEvent) -> Result<()> {
    let series = &mut stock::series(event, &SeriesRef::Usual)?;
    let links = CardLinks::of(event, series)?;
    let made = cards::make_nameless(run, event, series, 1)?.into_iter().collect();
    for card in stock::card_rows(event, series, Some(&made))? {
        event.tables.add_linked_card(series.number, card.serial)?;
        run.tell(SetUp::Linked(links.link(card.serial, &card.grids)));
    }
    Ok(())
}

/// How many cards to offer to print: those already made, or else one for each pupil.
pub fn usual_on_paper(event: &OpenEvent) -> Result<usize> {
    let made = Some(cards_on_paper(event)?.len()).filter(|&cards| cards > 0);
    let pupils = event.hall()?.expected_cards.map(|pupils| (pupils as usize).min(MOST_ON_PAPER));
    Ok(made.or(pupils).unwrap_or(USUAL_ON_PAPER))
}

/// The cards of the usual series that went to no phone, by a name or in a link.
pub fn cards_for_paper(event: &OpenEvent) -> Result<SerialSet> {
    let all = stock::serials(event, &stock::series(event, &SeriesRef::Usual)?, None)?;
    off_phones(event, &all.into_iter().collect())
}

/// Those of them that are in play.
pub fn cards_on_paper(event: &OpenEvent) -> Result<SerialSet> {
    let series = stock::series(event, &SeriesRef::Usual)?;
    off_phones(event, &event.tables.serials_in_play(series.number)?)
}

fn off_phones(event: &OpenEvent, cards: &SerialSet) -> Result<SerialSet> {
    let linked = event.tables.linked_cards(stock::series(event, &SeriesRef::Usual)?.number)?;
    Ok(cards.without(&round::cards_on_phones(event)?).without(&linked))
}
