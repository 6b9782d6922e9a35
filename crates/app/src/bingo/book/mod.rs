//! The book of an event: where each card is, who sells it, and every centavo.
//!
//! Holdings say where cards are now. Entries say how they got there, and hold the money.

mod accounts;
mod blocks;
mod cash;
mod draft;
mod helpers;
mod payments;
mod piles;
pub(super) mod pix;
mod postings;
mod pricing;
pub(super) mod removal;
pub(super) mod reported;
mod reversal;
mod sales;
mod sellers;
pub(super) mod ways_paid;
mod wording;

use model::{CardList, CardNumber, Money, PhoneNumber, Role};
use quermesse_bingo::Name;

pub use self::{
    accounts::{
        Accounts, SellerAccount, SeriesAccount, account_of, accounts, latest_sales, open_till,
    },
    blocks::{Returned, Settlement},
    cash::Payment,
    helpers::{REVOKED, helper, helper_with, helpers, link_of},
    payments::{PaymentChange, PixLine, PixPayments, has_pix_payments, payment_note, pix_payments},
    piles::{Pile, pile},
    pix::pix_for,
    postings::{find_postings, history, keeps_a_book, postings},
    pricing::blocks_to_settle,
    sales::{DoorSale, Quote, Sale, quote},
    sellers::{find_sellers, seller, sellers},
};
pub(super) use self::{
    helpers::require_unrevoked,
    postings::part_of,
    pricing::{blocks, by_price},
    sellers::known_or_new_seller,
    wording::would_be,
};
pub use super::value::Posting;
use super::{
    Execution, OpenEvent, PersonRef, SeriesRef,
    stock::{Names, PersonChange},
};
use crate::Result;
pub use crate::store::bingo::{
    Filter as BookFilter, Helper, Part as BookPart, PaymentNote, Seller,
};

/// A change to the book.
pub enum Booking {
    AddSeller(Name, Option<PhoneNumber>),
    /// Adds those of a list who are not sellers yet.
    AddSellers(Names),
    EditSeller(PersonRef, PersonChange),
    RemoveSeller(PersonRef),
    AddHelper(Name, Role),
    Revoke(PersonRef),

    /// Gives a seller cards from the stock, or from another seller.
    HandOver {
        series: SeriesRef,
        cards: CardList,
        to: PersonRef,
        from: Option<PersonRef>,
    },
    /// Shares these cards, or the whole stock, evenly among all the sellers.
    ShareOut(SeriesRef, Option<CardList>),
    Settle(SeriesRef, Settlement),
    /// Sells all that sellers still hold, of one series or of every one.
    CountAsSold(Option<SeriesRef>),
    Scan(Pile, SeriesRef, CardNumber),
    /// Copies a buyer from a stub. A card that is still with its seller is sold.
    NameBuyer {
        series: SeriesRef,
        card: CardNumber,
        name: Name,
        phone: Option<PhoneNumber>,
    },

    Sell(SeriesRef, Sale),
    SellAtTheDoor(SeriesRef, DoorSale),
    TakeBack(SeriesRef, CardList),
    Void {
        series: SeriesRef,
        cards: CardList,
        reason: Option<Name>,
    },
    /// Gives the series' price to these cards, or to all, that are in play without one.
    Charge(SeriesRef, Option<CardList>),

    Receive(PersonRef, Payment),
    Income(Name, Payment),
    Expense(Name, Payment),
    /// Corrects what is said of these entries, or ticks them off against the bank.
    NotePayments(Vec<u32>, PaymentChange),
    CloseTill {
        cashier: PersonRef,
        counted: Money,
    },
    Reverse {
        entry: u32,
    },
}

pub(super) fn apply(run: &Execution, event: &OpenEvent, booking: Booking) -> Result<()> {
    match booking {
        Booking::AddSeller(name, phone) => sellers::add(run, event, name, phone).map(drop),
        Booking::AddSellers(list) => sellers::add_all(run, event, list),
        Booking::EditSeller(who, change) => sellers::edit(run, event, &who, change),
        Booking::RemoveSeller(who) => sellers::remove(run, event, &who),
        Booking::AddHelper(name, role) => helpers::add(run, event, name, role),
        Booking::Revoke(who) => helpers::revoke(run, event, &who),

        Booking::HandOver { series, cards, to, from } => {
            blocks::hand_over(run, event, &series, &cards, &to, from.as_ref())
        }
        Booking::ShareOut(series, cards) => blocks::share_out(run, event, &series, cards.as_ref()),
        Booking::Settle(series, settlement) => blocks::settle(run, event, &series, settlement),
        Booking::CountAsSold(series) => blocks::count_as_sold(run, event, series.as_ref()),
        Booking::Scan(pile, series, card) => piles::scan(run, event, pile, &series, card),
        Booking::NameBuyer { series, card, name, phone } => {
            piles::name_buyer(run, event, &series, card, name, phone)
        }

        Booking::Sell(series, sale) => sales::sell(run, event, &series, sale),
        Booking::SellAtTheDoor(series, sale) => sales::sell_at_the_door(run, event, &series, sale),
        Booking::TakeBack(series, cards) => sales::take_back(run, event, &series, &cards),
        Booking::Void { series, cards, reason } => {
            blocks::void(run, event, &series, &cards, reason)
        }
        Booking::Charge(series, cards) => sales::charge(run, event, &series, cards.as_ref()),

        Booking::Receive(who, payment) => cash::receive(run, event, &who, payment),
        Booking::Income(what, payment) => cash::note(run, event, what, payment),
        Booking::Expense(what, payment) => cash::note(run, event, what, payment.paid_out()),
        Booking::NotePayments(entries, change) => payments::edit(run, event, &entries, &change),
        Booking::CloseTill { cashier, counted } => cash::close_till(run, event, &cashier, counted),
        Booking::Reverse { entry } => reversal::reverse(run, event, entry),
    }
}
