//! Registering sellers, and finding the one that a name means.

use model::{
    Money, PhoneNumber,
    words::{count, list, or_blank},
};
use quermesse_bingo::Name;

use super::{Seller, account_of};
use crate::{
    Error, Result,
    bingo::{
        Execution, OpenEvent, PersonRef,
        happening::Confirmation,
        reference::{numbered, require_no_number},
        stock::{self, Names, PersonChange},
    },
    refuse,
};

const SIMILAR_TOLD: usize = 5;

pub(super) fn add(
    run: &Execution,
    event: &OpenEvent,
    name: Name,
    phone: Option<PhoneNumber>,
) -> Result<u32> {
    let Seller { number, name, .. } = register(event, name, phone)?;
    announce(run, &name, number);
    Ok(number)
}

fn announce(run: &Execution, name: &Name, number: u32) {
    run.say(format!("{name} entrou na lista de vendedores, como #{number}."));
}

pub(super) fn add_all(run: &Execution, event: &OpenEvent, names: Names) -> Result<()> {
    let (mut added, mut known) = (0, Vec::new());
    for (name, phone) in names.people {
        if event.tables.seller_named(&name)?.is_some() {
            known.push(name);
        } else {
            register(event, name, phone.and_then(|phone| phone.parse().ok()))?;
            added += 1;
        }
    }
    run.say(format!("{} na lista.", count(added, "vendedor entrou|vendedores entraram")));
    names.left_out.into_iter().for_each(|words| run.warn(words));
    if !known.is_empty() {
        run.warn(format!(
            "Já na lista, e não entraram de novo: {}; se são outras pessoas, ponha o sobrenome.",
            list(known.iter().take(10))
        ));
    }
    Ok(())
}

/// Registers a name that `may_be_new`, and says so: it may be a known one, mistyped.
pub(super) fn of_a_sale(
    run: &Execution,
    event: &OpenEvent,
    name: Name,
    may_be_new: bool,
) -> Result<u32> {
    let known = seller(event, &PersonRef::Named(name.clone()))
        .or_else(|_| seller(event, &name.as_str().parse()?));
    match known {
        Err(Error::NotFound(_)) if may_be_new && numbered(name.as_str()).is_none() => {
            let number = known_or_new_seller(event, &name)?;
            announce(run, &name, number);
            Ok(number)
        }
        known => Ok(known?.number),
    }
}

pub(super) fn edit(
    run: &Execution,
    event: &OpenEvent,
    who: &PersonRef,
    change: PersonChange,
) -> Result<()> {
    let old = seller(event, who)?;
    if let Some(name) = &change.name {
        require_free_name(event, Some(old.number), name)?;
    }
    let new = Seller {
        name: change.name.unwrap_or(old.name),
        phone: change.phone.unwrap_or(old.phone),
        ..old
    };
    event.tables.save_seller(&new)?;
    run.say(format!("Vendedor #{} alterado: {}.", new.number, new.name));
    Ok(())
}

pub(super) fn remove(run: &Execution, event: &OpenEvent, who: &PersonRef) -> Result<()> {
    let seller = seller(event, who)?;
    let (account, name) = (account_of(event, &seller)?, seller.name.clone());
    if account.pending > 0 {
        refuse!(
            "{name} ainda está com {}; faça o acerto antes.",
            count(account.pending, "cartela")
        );
    } else if account.sold + account.void > 0 || account.received != Money::ZERO {
        refuse!("{name} tem cartelas ou pagamentos nas contas, e precisa ficar na lista.");
    }
    let loss = "Não tem cartelas nem pagamentos; só o telefone se perde.";
    run.require_consent(Confirmation::of_a_removal(&name).saying([loss]))?;
    run.say(format!("{name} saiu da lista de vendedores."));
    Ok(event.tables.save_seller(&Seller { phone: None, is_removed: true, ..seller })?)
}

/// The sellers who are still on the list, in the order that they were registered.
pub fn sellers(event: &OpenEvent) -> Result<Vec<Seller>> {
    Ok(event.tables.sellers()?.into_iter().filter(|seller| !seller.is_removed).collect())
}

/// Those with this in their name or phone.
pub fn find_sellers(event: &OpenEvent, search: &str) -> Result<Vec<Seller>> {
    let (matches, mut found) = (stock::matches(search), sellers(event)?);
    found.retain(|seller| matches(&seller.name.sort_key(), &or_blank(seller.phone.as_ref())));
    Ok(found)
}

pub fn seller(event: &OpenEvent, who: &PersonRef) -> Result<Seller> {
    let found = match who {
        PersonRef::Numbered(number) => event.tables.seller(*number)?,
        PersonRef::Named(name) => event.tables.seller_named(name)?,
    };
    if let Some(seller) = found.filter(|seller| !seller.is_removed) {
        return Ok(seller);
    }
    Err(Error::NotFound(match similar_to(event, &who.to_string().parse()?)? {
        None => format!("Não há vendedor {who}; confira o nome, ou cadastre-o antes."),
        Some(names) => format!("Não há vendedor {who}; com nome parecido, há {names}."),
    }))
}

/// The sellers whom a name that nobody has may mean, in words.
pub(super) fn similar_to(event: &OpenEvent, name: &Name) -> Result<Option<String>> {
    if event.tables.seller_named(name)?.is_some() {
        return Ok(None);
    }
    let (typed, all) = (name.sort_key(), sellers(event)?.into_iter().map(|seller| seller.name));
    let similar = all.filter(|own| own.sort_key().contains(&typed)).take(SIMILAR_TOLD);
    Ok(Some(list(similar)).filter(|names| !names.is_empty()))
}

pub(crate) fn known_or_new_seller(event: &OpenEvent, name: &Name) -> Result<u32> {
    let known = event.tables.seller_named(name)?;
    Ok(known.map_or_else(|| register(event, name.clone(), None), Ok)?.number)
}

fn register(event: &OpenEvent, name: Name, phone: Option<PhoneNumber>) -> Result<Seller> {
    require_free_name(event, None, &name)?;
    Ok(event.tables.insert_seller(name, phone)?)
}

fn require_free_name(event: &OpenEvent, own: Option<u32>, name: &Name) -> Result<()> {
    require_no_number(name, "um vendedor")?;
    match event.tables.seller_named(name)?.filter(|other| Some(other.number) != own) {
        Some(other) => refuse!(
            "{} já está entre os vendedores; se for outra pessoa, informe o sobrenome.",
            other.name
        ),
        None => Ok(()),
    }
}
