//! The shops that paid for the sheet.

use model::{Picture, Pictured};
use quermesse_bingo::Name;

use super::{Sponsor, keep_picture};
use crate::{
    Error, Result,
    bingo::{Execution, OpenEvent, PersonRef, happening::Confirmation},
    refuse,
};

/// More would not be legible on a sheet.
const MOST_SPONSORS: usize = 40;

/// What to change; `None` keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct SponsorChange {
    pub name: Option<Name>,
    pub logo: Option<Option<Picture>>,
}

pub(crate) fn add(
    run: &Execution,
    event: &OpenEvent,
    name: Name,
    logo: Option<Picture>,
) -> Result<()> {
    if sponsors(event)?.len() >= MOST_SPONSORS {
        refuse!(
            "Cabem até {MOST_SPONSORS} patrocinadores; para mais, junte vários em um logotipo."
        );
    }
    save(event, event.tables.next_sponsor_number()?, &name, Some(logo))?;
    run.say(format!("{name} entrou nos patrocinadores."));
    Ok(())
}

pub(crate) fn edit(
    run: &Execution,
    event: &OpenEvent,
    who: &PersonRef,
    change: SponsorChange,
) -> Result<()> {
    let old = sponsor(event, who)?;
    let name = change.name.unwrap_or(old.name);
    save(event, old.number, &name, change.logo)?;
    run.say(format!("Patrocinador alterado: {name}."));
    Ok(())
}

pub(crate) fn remove(run: &Execution, event: &OpenEvent, who: &PersonRef) -> Result<()> {
    let Sponsor { number, name, .. } = sponsor(event, who)?;
    let loss = "O nome e o logotipo saem da folha e do telão.";
    run.require_consent(Confirmation::of_a_removal(&name).saying([loss]))?;
    run.say(format!("{name} saiu dos patrocinadores."));
    Ok(event.tables.delete_sponsor(number)?)
}

fn save(event: &OpenEvent, number: u32, name: &Name, logo: Option<Option<Picture>>) -> Result<()> {
    if sponsors(event)?.iter().any(|other| other.number != number && other.name.key() == name.key())
    {
        refuse!("{name} já está entre os patrocinadores; para trocar o logotipo, altere-o.");
    }
    event.tables.save_sponsor(number, name)?;
    keep_picture(event, Pictured::Sponsor(number), logo)
}

pub fn sponsors(event: &OpenEvent) -> Result<Vec<Sponsor>> {
    Ok(event.tables.sponsors()?)
}

pub fn sponsor(event: &OpenEvent, who: &PersonRef) -> Result<Sponsor> {
    let is_meant = |sponsor: &Sponsor| match who {
        PersonRef::Numbered(number) => sponsor.number == *number,
        PersonRef::Named(name) => sponsor.name.key() == name.key(),
    };
    let unknown = || Error::NotFound(format!("Não há patrocinador {who}; confira a lista."));
    sponsors(event)?.into_iter().find(is_meant).ok_or_else(unknown)
}
