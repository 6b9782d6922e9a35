//! Registering sellers, and finding the one that a name means.

use model::{
    Money, PhoneNumber,
    words::{count, list},
};
use quermesse_bingo::Name;

use crate::{
    Error, Result,
    bingo::{
        BookStakes, InBook, Names, OpenEvent, PersonChange, PersonRef, SetUp, execution::Execution,
        reference::numbered,
    },
    error::refuse,
    store::bingo::Seller,
};

const SIMILAR_TOLD: usize = 5;

pub(super) fn add(
    run: &Execution,
    event: &OpenEvent,
    name: Name,
    phone: Option<PhoneNumber>,
) -> Result<u32> {
    event.require_free_name(None, &name)?;
    let Seller { number, name, .. } = event.tables.insert_seller(name, phone)?;
    run.tell(InBook::SellerAdded(name, number));
    Ok(number)
}

pub(super) fn add_all(run: &Execution, event: &OpenEvent, names: Names) -> Result<()> {
    let (mut added, mut known) = (0, Vec::new());
    for (name, phone) in names.people {
        if event.tables.seller_named(&name)?.is_some() {
            known.push(name);
        } else {
            event.require_free_name(None, &name)?;
            event.tables.insert_seller(name, phone.and_then(|phone| phone.parse().ok()))?;
            added += 1;
        }
    }
    run.tell(InBook::SellersAdded(added));
    names.left_out.into_iter().for_each(|words| run.tell(SetUp::ImportWarning(words)));
    if !known.is_empty() {
        run.tell(InBook::SellersKnown(known));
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
    let known = event
        .seller(&PersonRef::Named(name.clone()))
        .or_else(|_| event.seller(&name.as_str().parse()?));
    match known {
        Err(Error::NotFound(_)) if may_be_new => {
            let number = event.known_or_new_seller(&name)?;
            run.tell(InBook::SellerAdded(name, number));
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
    let old = event.seller(who)?;
    change.name.as_ref().map(|name| event.require_free_name(Some(old.number), name)).transpose()?;
    let new = Seller {
        name: change.name.unwrap_or(old.name),
        phone: change.phone.unwrap_or(old.phone),
        ..old
    };
    event.tables.save_seller(&new)?;
    run.tell(InBook::SellerEdited(new.name, new.number));
    Ok(())
}

pub(super) fn remove(run: &Execution, event: &OpenEvent, who: &PersonRef) -> Result<()> {
    let seller = event.seller(who)?;
    let (account, name) = (event.account_of(&seller)?, seller.name.clone());
    if account.pending > 0 {
        refuse!(
            "{name} ainda está com {}; faça o acerto antes.",
            count(account.pending, "cartela")
        );
    } else if account.sold + account.void > 0 || account.received != Money::ZERO {
        refuse!("{name} tem cartelas ou pagamentos nas contas, e precisa ficar na lista.");
    }
    run.require_consent(BookStakes::RemoveSeller(name.clone()))?;
    run.tell(InBook::SellerRemoved(name));
    Ok(event.tables.save_seller(&Seller { phone: None, is_removed: true, ..seller })?)
}

impl OpenEvent<'_> {
    /// In the order that they were registered.
    pub fn sellers(&self) -> Result<Vec<Seller>> {
        Ok(self.tables.sellers()?.into_iter().filter(|seller| !seller.is_removed).collect())
    }

    pub fn seller(&self, who: &PersonRef) -> Result<Seller> {
        let found = match who {
            PersonRef::Numbered(number) => self.tables.seller(*number)?,
            PersonRef::Named(name) => self.tables.seller_named(name)?,
        };
        if let Some(seller) = found.filter(|seller| !seller.is_removed) {
            return Ok(seller);
        }
        let typed = who.to_string().parse::<Name>()?.sort_key();
        let similar =
            self.sellers()?.into_iter().filter(|seller| seller.name.sort_key().contains(&typed));
        Err(Error::NotFound(match list(similar.take(SIMILAR_TOLD).map(|seller| seller.name)) {
            names if names.is_empty() => {
                format!("Não há vendedor {who}; confira o nome, ou cadastre-o antes.")
            }
            names => format!("Não há vendedor {who}; com nome parecido, há {names}."),
        }))
    }

    pub(in crate::bingo) fn known_or_new_seller(&self, name: &Name) -> Result<u32> {
        let known = self.tables.seller_named(name)?;
        Ok(known.map_or_else(|| self.tables.insert_seller(name.clone(), None), Ok)?.number)
    }

    pub(in crate::bingo) fn seller_name(&self, seller: Option<u32>) -> Result<Option<Name>> {
        let Some(number) = seller else { return Ok(None) };
        Ok(self.tables.seller(number)?.map(|seller| seller.name))
    }

    fn require_free_name(&self, own: Option<u32>, name: &Name) -> Result<()> {
        if numbered(name.as_str()).is_some() {
            refuse!("{name} é a forma de indicar um vendedor pelo número; use um nome.");
        }
        match self.tables.seller_named(name)?.filter(|other| Some(other.number) != own) {
            Some(other) => refuse!(
                "{} já está entre os vendedores; se for outra pessoa, informe o sobrenome.",
                other.name
            ),
            None => Ok(()),
        }
    }
}
