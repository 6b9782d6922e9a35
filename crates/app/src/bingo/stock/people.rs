//! Registering people, and finding the one that a name means.

use model::{PhoneNumber, words::list};
use quermesse_bingo::Name;

use super::Participant;
use crate::{
    Error, Result,
    bingo::{Execution, OpenEvent, PersonRef, reference::require_no_number},
    refuse,
};

/// What to change; `None` keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct PersonChange {
    pub name: Option<Name>,
    pub phone: Option<Option<PhoneNumber>>,
}

pub(crate) fn add(
    run: &Execution,
    event: &OpenEvent,
    name: Name,
    phone: Option<PhoneNumber>,
) -> Result<Participant> {
    permit_identity(event, None, &name, phone.as_ref())?;
    let added = event.tables.insert_participant(name, phone)?;
    run.say(format!("{} entrou na lista de participantes, como #{}.", added.name, added.number));
    Ok(added)
}

pub(crate) fn edit(
    run: &Execution,
    event: &OpenEvent,
    who: &PersonRef,
    change: PersonChange,
) -> Result<()> {
    let old = participant(event, who)?;
    let new = Participant {
        number: old.number,
        name: change.name.unwrap_or_else(|| old.name.clone()),
        phone: change.phone.unwrap_or_else(|| old.phone.clone()),
    };
    if new.name.key() != old.name.key() || new.phone != old.phone {
        permit_identity(event, Some(new.number), &new.name, new.phone.as_ref())?;
    }
    event.tables.save_participant(&new)?;
    if new.name != old.name {
        // The name is now the organiser's own.
        event.tables.let_in(new.number)?;
    }
    run.say(format!("Participante #{} alterado: {}.", new.number, new.name));
    Ok(())
}

/// Registers a name that is new.
pub(crate) fn known_or_new(event: &OpenEvent, who: &PersonRef) -> Result<Participant> {
    match (find_participant(event, who)?, who) {
        (Some(known), _) => Ok(known),
        (None, PersonRef::Named(name)) => {
            Ok(event.tables.insert_participant(name.clone(), None)?)
        }
        (None, PersonRef::Numbered(_)) => Err(unknown(who)),
    }
}

/// A buyer as a stub or the door gives them: a name and a phone, or the lack of one.
pub(crate) fn with_contact(
    event: &OpenEvent,
    name: Name,
    phone: Option<PhoneNumber>,
) -> Result<Participant> {
    require_a_name(&name)?;
    let known = event.tables.namesakes(&name)?.into_iter().find(|known| known.phone == phone);
    Ok(known.map_or_else(|| event.tables.insert_participant(name, phone), Ok)?)
}

pub(crate) fn require_a_name(name: &Name) -> Result<()> {
    require_no_number(name, "um participante")
}

/// Registers a name that is new, and says so: it may be a known one, mistyped.
pub(crate) fn known_or_announced(
    run: &Execution,
    event: &OpenEvent,
    who: &PersonRef,
) -> Result<Participant> {
    match (find_participant(event, who)?, who) {
        (None, PersonRef::Named(name)) => add(run, event, name.clone(), None),
        (known, _) => known.ok_or_else(|| unknown(who)),
    }
}

pub fn participant(event: &OpenEvent, who: &PersonRef) -> Result<Participant> {
    find_participant(event, who)?.ok_or_else(|| unknown(who))
}

pub(crate) fn name_of(event: &OpenEvent, participant: Option<u32>) -> Result<Option<Name>> {
    let Some(number) = participant else { return Ok(None) };
    Ok(event.tables.participant(number)?.map(|person| event.shown(person.name)))
}

fn find_participant(event: &OpenEvent, who: &PersonRef) -> Result<Option<Participant>> {
    let name = match who {
        PersonRef::Numbered(number) => return Ok(event.tables.participant(*number)?),
        PersonRef::Named(name) => name,
    };
    let mut namesakes = event.tables.namesakes(name)?;
    if namesakes.len() > 1 {
        let choice = |Participant { number, phone, .. }: &Participant| match phone {
            Some(phone) => format!("#{number} (telefone {phone})"),
            None => format!("#{number} (sem telefone)"),
        };
        let choices = list(namesakes.iter().map(choice));
        refuse!("Há mais de um participante com o nome {name}; escolha entre {choices}.");
    }
    Ok(namesakes.pop())
}

/// Two people may share a name only when a phone tells the newcomer apart.
fn permit_identity(
    event: &OpenEvent,
    own: Option<u32>,
    name: &Name,
    phone: Option<&PhoneNumber>,
) -> Result<()> {
    require_a_name(name)?;
    let same = |other: &Participant| {
        Some(other.number) != own && (phone.is_none() || other.phone.as_ref() == phone)
    };
    if let Some(other) = event.tables.namesakes(name)?.into_iter().find(same) {
        refuse!(
            "{} já está na lista (#{}); se for outra pessoa, informe o sobrenome ou outro telefone.",
            other.name,
            other.number
        );
    }
    Ok(())
}

fn unknown(who: &PersonRef) -> Error {
    Error::NotFound(format!("Não há participante {who}; confira o nome, ou cadastre-o antes."))
}

pub(crate) fn seller_name(event: &OpenEvent, seller: Option<u32>) -> Result<Option<Name>> {
    let Some(number) = seller else { return Ok(None) };
    Ok(event.tables.seller(number)?.map(|seller| seller.name))
}

pub(crate) fn helper_name(event: &OpenEvent, helper: Option<u32>) -> Result<Option<Name>> {
    let Some(number) = helper else { return Ok(None) };
    Ok(event.tables.helpers()?.into_iter().find(|own| own.number == number).map(|own| own.name))
}
