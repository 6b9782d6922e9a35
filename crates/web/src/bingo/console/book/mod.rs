//! The sales tab and those under it: sellers, piles, accounts and helpers.

mod accounts;
mod blocks;
pub(super) mod entries;
pub(super) mod fields;
pub(super) mod helpers;
mod payments;
mod piles;
mod pix;
mod seller;
mod sellers;

use app::bingo::{PersonRef, book};

pub(super) use self::blocks::unsettled;
use super::{forms::Form, place::Tab, visit::Visit};
use crate::Result;

pub(super) const FORMS: [&[Form]; 9] = [
    accounts::FORMS,
    blocks::FORMS,
    entries::FORMS,
    helpers::FORMS,
    payments::FORMS,
    piles::FORMS,
    pix::FORMS,
    seller::FORMS,
    sellers::FORMS,
];

pub(super) fn show(visit: &Visit) -> Result {
    let tab = visit.forms.place.tab;
    // One who has just been removed leads back to the list.
    let picked = visit
        .view()
        .seller
        .and_then(|number| book::seller(visit.event, &PersonRef::Numbered(number)).ok());
    match (tab, &picked) {
        (Tab::Pix, _) => payments::show(visit),
        (Tab::Accounts, _) => accounts::show(visit),
        (Tab::Helpers, _) if visit.site.has_visitors() => helpers::show(visit),
        (Tab::Stubs | Tab::Leftovers, Some(seller)) => {
            piles::show(visit, seller, tab == Tab::Stubs)
        }
        (_, Some(seller)) => seller::show(visit, seller),
        (_, None) => sellers::show(visit),
    }
}
