//! Creating, copying and removing events.

use model::{
    CardSource, EventName, Picture, Pictured, Settings,
    presentation::Presentation,
    words::{count, list, thousands},
};
use quermesse_bingo::{FormatKind, Name, TieRule};

use super::{SeriesChange, SettingsChange, overview, series, size_in_words};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent,
        book::pix,
        happening::{Confirmation, SetUp},
        round, show,
    },
    random_bytes, refuse,
    store::{
        Tables,
        bingo::{Event, Hall, RoundRow, Series},
    },
};

/// An event to create, whose settings hold together.
#[derive(Debug, Clone)]
pub struct NewEvent {
    /// `None` makes one from the title.
    name: Option<EventName>,
    pub(crate) settings: Settings,
    pub seed: Option<Name>,
    pub card_source: Option<CardSource>,
    /// The one that was asked for, if any.
    pub(crate) tie_rule: Option<TieRule>,
    logo: Option<Picture>,
    /// The price and other details of the series that it starts with.
    pub first_series: SeriesChange,
}

#[derive(Debug, Clone, Default)]
pub struct CopyOptions {
    pub name: Option<EventName>,
    pub title: Option<Name>,
    pub seed: Option<Name>,
    /// Whether the people and the cards are copied too.
    pub with_cards: bool,
}

impl NewEvent {
    pub fn new(name: Option<EventName>, change: SettingsChange) -> Result<Self> {
        let (logo, tie_rule) = (change.logo.clone().flatten(), change.tie_rule);
        let settings = change.applied_to(&Settings {
            title: name.as_ref().map_or("Bingo", EventName::as_str).parse()?,
            date: None,
            presentation: Presentation::default(),
            kind: FormatKind::default(),
            range: None,
            count: None,
            grid: None,
            tie_rule: TieRule::default(),
            cardless: false,
            is_remote: false,
            words: None,
        })?;
        Ok(Self {
            name,
            settings,
            seed: None,
            card_source: None,
            tie_rule,
            logo,
            first_series: SeriesChange::default(),
        })
    }
}

pub(crate) fn create<'a>(run: &Execution<'a>, new: NewEvent) -> Result<OpenEvent<'a>> {
    let NewEvent { name, settings, seed, card_source, logo, first_series, .. } = new;
    let name = name.map_or_else(|| free_name(run.tables, &settings.title), Ok)?;
    let event = insert(run, &name, &settings, seed.as_ref(), random_bytes()?)?;
    show::keep_picture(&event, Pictured::Logo, Some(logo))?;
    let price = series::insert(&event, "Principal".parse()?, first_series)?.price;
    let free_cards = card_source == Some(CardSource::Phones);
    event.tables.save_hall(&Hall { card_source, free_cards, ..Hall::default() })?;
    let sentence = match event.format() {
        Some(_) => format!("Evento {name} criado: {}.", overview(&event)?.format_in_words()),
        None => format!("Evento {name} criado."),
    };
    run.tell(SetUp::Made { name, sentence });
    price.inspect(|&price| run.say(series::price_in_words(price)));
    pix::tell_of_a_change(run, None, settings.presentation.pix());
    Ok(event)
}

/// A new event with these settings and prizes, and no past: no round, book, date or printed code.
pub(crate) fn copy(run: &Execution, event: &OpenEvent, options: CopyOptions) -> Result<()> {
    let CopyOptions { name, title, seed, with_cards } = options;
    let Event { settings, name: original, .. } = event.row.clone();
    let title = title.unwrap_or(settings.title);
    // A rehearsal is of the same night.
    let date = settings.date.filter(|_| seed.is_some());
    let presentation = settings.presentation.for_a_copy();
    let settings = Settings { title, date, presentation, ..settings };
    let name = name.map_or_else(|| free_name(run.tables, &settings.title), Ok)?;
    let copy = insert(run, &name, &settings, seed.as_ref(), random_bytes()?)?;
    copy.tables.mark_as_a_copy(with_cards.then(|| event.row.family()))?;
    event.tables.copy_dress_to(copy.tables)?;
    copy.tables.save_hall(&Hall { quick_since: None, next_event: None, ..event.hall()? })?;
    if with_cards {
        event.tables.copy_cards_to(copy.tables, seed.is_some())?;
    } else {
        for series in event.tables.series()? {
            copy.tables.save_series(&Series { next_serial: 1, ..series })?;
        }
    }
    for round in event.tables.rounds()? {
        let secret = round::secret_of_round(&copy, round.number)?;
        let planned = round::plan_as_it_stands(event, &round)?;
        copy.tables.save_round(&RoundRow { secret, planned, setup: None, ..round })?;
    }
    let cards = with_cards.then(|| overview(&copy)).transpose()?;
    let cards = cards.map_or("sem participantes nem cartelas".into(), |copy| {
        let (all, in_play) = (count(copy.cards(), "cartela"), thousands(copy.in_play()));
        format!("com os participantes e {all} ({in_play} em jogo), que têm códigos novos")
    });
    let sentence = format!(
        "Evento {name} criado, como cópia de {original}, {cards}. As contas começam vazias."
    );
    run.tell(SetUp::Made { name, sentence });
    Ok(())
}

pub(crate) fn remove(run: &Execution, event: &OpenEvent) -> Result<()> {
    let question = format!("Apagar {}?", event.settings().title);
    let loss = format!("Somem, sem volta: {}.", size_in_words(event)?);
    run.require_consent(Confirmation::of_a_loss(question, "Apagar este bingo").saying([loss]))?;
    event.tables.delete_event()?;
    run.tell(SetUp::Removed(event.row.name.clone()));
    let copies =
        run.tables.events()?.into_iter().filter(|other| other.family() == event.row.family());
    let copies: Vec<EventName> = copies.map(|copy| copy.name).collect();
    if !copies.is_empty() {
        run.warn(format!("Os nomes e telefones continuam nas cópias dele: {}.", list(copies)));
    }
    Ok(())
}

pub(crate) fn free_name(tables: Tables, title: &Name) -> Result<EventName> {
    let wanted = EventName::suggested_by(title);
    let mut number = 1;
    while tables.event(&wanted.numbered(number))?.is_some() {
        number += 1;
    }
    Ok(wanted.numbered(number))
}

pub(crate) fn insert<'a>(
    run: &Execution<'a>,
    name: &EventName,
    settings: &Settings,
    seed: Option<&Name>,
    card_key: [u8; 32],
) -> Result<OpenEvent<'a>> {
    if run.tables.event(name)?.is_some() {
        refuse!("Já existe o evento {name}; escolha outro nome.");
    }
    let row = run.tables.insert_event(name, settings, seed, card_key)?;
    Ok(OpenEvent::new(run.app, run.tables, row))
}
