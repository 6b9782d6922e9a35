//! Free cards, and the names that guests type to get them.

use std::collections::HashMap;

use model::{GuestRules, Money, words::count};
use quermesse_bingo::Name;

use super::{Pass, cards, name_of, passes};
use crate::{
    Result, Token,
    bingo::{
        Execution, OpenEvent, PublicEvent, SeriesRef, happening::SetUp, reference::numbered, stock,
    },
    refuse,
    store::bingo::{Guest, Hall},
};

const LONGEST_NAME: usize = 40;

/// What the organiser needs to know of the guests.
#[derive(Debug, Clone)]
pub struct GuestList {
    pub guests: Vec<Guest>,
    pub rules: GuestRules,
    /// How many browsers have taken all the cards that they may.
    pub full_browsers: usize,
    /// Free cards are on offer, and yet no more can be given.
    pub is_full: bool,
}

impl GuestList {
    /// Names that the hall does not see yet.
    pub fn waiting(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| !guest.is_let_in && !self.rules.trusts_names)
    }
}

/// Nothing that it answers depends on who else is on the list.
pub(crate) fn take_free_card(
    run: &Execution,
    event: &OpenEvent,
    name: Name,
    browser: Token,
) -> Result<()> {
    if name.as_str().chars().count() > LONGEST_NAME || numbered(name.as_str()).is_some() {
        refuse!("Use um nome de até {LONGEST_NAME} letras.");
    }
    let name = unnumbered(&name);
    let (Hall { free_cards, guests: rules, .. }, own) =
        (event.hall()?, event.tables.guests(Some(browser))?);
    if let Some(again) = own.iter().rfind(|guest| unnumbered(&guest.name).key() == name.key())
        && let Some(pass) = pass_of(event, again)?
    {
        run.tell(SetUp::CardTaken(pass));
        return Ok(());
    }
    if !free_cards {
        refuse!("Este bingo não está dando cartelas pelo celular; fale com a organização.");
    } else if event.tables.participant_count()? >= rules.most_participants as usize {
        refuse!("As cartelas pelo celular acabaram; fale com a organização.");
    } else if own.len() >= rules.cards_a_browser as usize {
        refuse!(
            "Este celular já pegou {}; para ter mais, fale com a organização.",
            count(own.len(), "cartela")
        );
    }
    let name = told_apart(event, name)?;
    let mut series = stock::series(event, &SeriesRef::Usual)?;
    let number = event.tables.insert_participant(name, None)?.number;
    let serial =
        cards::make_for(event, &mut series, &[number], Some(Money::ZERO), run.progress)?[0];
    run.tell(SetUp::CardTaken(passes::pass_for(event, series.number, serial)));
    Ok(event.tables.add_guest(number, browser, (series.number, serial))?)
}

/// A name without the number that [`told_apart`] adds.
pub(crate) fn unnumbered(name: &Name) -> Name {
    let mut text = name.as_str();
    while let Some((rest, number)) = text.strip_suffix(')').and_then(|text| text.rsplit_once(" ("))
        && number.parse::<u32>().is_ok()
    {
        text = rest;
    }
    text.parse().unwrap_or_else(|_| name.clone())
}

pub(crate) fn let_in(run: &Execution, event: &OpenEvent, numbers: &[u32]) -> Result<()> {
    let mut let_in = 0;
    for &number in numbers {
        let_in += usize::from(event.tables.let_in(number)?);
    }
    run.say(format!("{} no telão.", count(let_in, "nome liberado|nomes liberados")));
    Ok(())
}

pub(crate) fn set_rules(run: &Execution, event: &OpenEvent, guests: GuestRules) -> Result<()> {
    if guests.cards_a_browser == 0 {
        refuse!("Cada celular deve poder pegar ao menos uma cartela.");
    }
    run.say("Limites salvos.");
    Ok(event.tables.save_hall(&Hall { guests, ..event.hall()? })?)
}

pub fn guest_list(event: &OpenEvent) -> Result<GuestList> {
    let (hall, guests) = (event.hall()?, event.tables.guests(None)?);
    let mut taken = HashMap::new();
    guests.iter().for_each(|guest| *taken.entry(guest.browser.0).or_insert(0) += 1);
    Ok(GuestList {
        full_browsers: taken
            .values()
            .filter(|&&cards| cards >= hall.guests.cards_a_browser)
            .count(),
        is_full: hall.free_cards
            && event.tables.participant_count()? >= hall.guests.most_participants as usize,
        rules: hall.guests,
        guests,
    })
}

/// Tells whether a name is on the list, so it is only for guests who are in the hall.
pub fn require_unlisted(event: &OpenEvent, name: &Name, browser: Token) -> Result<()> {
    let is_own = |guest: &Guest| unnumbered(&guest.name).key() == name.key();
    if event.hall()?.free_cards
        && !event.tables.namesakes(name)?.is_empty()
        && !event.tables.guests(Some(browser))?.iter().any(is_own)
    {
        refuse!("Já há alguém na lista com o nome {name}; acrescente o sobrenome.");
    }
    Ok(())
}

/// `Maria`; or `Maria (2)`, if there is a Maria.
pub(crate) fn told_apart(event: &OpenEvent, name: Name) -> Result<Name> {
    let (mut free, mut number) = (name.clone(), 1);
    while !event.tables.namesakes(&free)?.is_empty() {
        number += 1;
        free = format!("{name} ({number})").parse()?;
    }
    Ok(free)
}

/// The free cards that a browser took, which it may always open again.
pub fn taken_by(public: &PublicEvent, browser: Token) -> Result<Vec<(Name, Pass)>> {
    let (event, mut taken) = (public.event(), Vec::new());
    for guest in event.tables.guests(Some(browser))? {
        taken.extend(name_of(event, Some(guest.number))?.zip(pass_of(event, &guest)?));
    }
    Ok(taken)
}

fn pass_of(event: &OpenEvent, guest: &Guest) -> Result<Option<Pass>> {
    let card = event.tables.free_card_of(guest.number)?;
    Ok(card.map(|(series, serial)| passes::pass_for(event, series, serial)))
}
