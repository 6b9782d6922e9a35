//! The commands of an event's book.

mod args;
mod listing;

use app::bingo::{
    CardRef, Change, PersonRef, SeriesRef,
    book::{self, Booking, Payment, Sale, Settlement},
    stock::PersonChange,
};

pub(super) use self::args::BookCommand;
use self::args::{HelperCommand, SellerCommand};
use super::{EventSession, Session};
use crate::terminal::Result;

impl Session<'_> {
    pub(super) fn book_command(self, command: BookCommand) -> Result {
        match command {
            BookCommand::Seller(command) => self.seller_command(command),
            BookCommand::Helper(command) => self.helper_command(command),
            BookCommand::Sell { on, cards, buyer, seller, at_once, is_free, bundles, method } => {
                let buyer = buyer.map(|who| who.parse()).transpose()?;
                let sale = Sale { cards, buyer, seller, at_once, is_free, bundles, method };
                self.in_series(on).book_in_series(|series| Booking::Sell(series, sale))
            }
            BookCommand::TakeBack { on, cards } => {
                self.in_series(on).book_in_series(|series| Booking::TakeBack(series, cards))
            }
            BookCommand::HandOver { on, cards: Some(cards), to: Some(to), from, .. } => self
                .in_series(on)
                .book_in_series(|series| Booking::HandOver { series, cards, to, from }),
            BookCommand::HandOver { on, cards, .. } => {
                self.in_series(on).book_in_series(|series| Booking::ShareOut(series, cards))
            }
            BookCommand::Settle {
                on,
                seller: Some(seller),
                returned,
                bundles,
                received,
                method,
                ..
            } => {
                let payment =
                    received.map(|amount| Payment { amount, method: method.unwrap_or_default() });
                let settlement = Settlement { seller, returned, bundles, payment };
                self.in_series(on).book_in_series(|series| Booking::Settle(series, settlement))
            }
            BookCommand::Settle { on, .. } => self.in_series(on).book_in_series(|series| {
                Booking::CountAsSold(Some(series).filter(|series| *series != SeriesRef::Usual))
            }),
            BookCommand::Void { on, cards, reason } => {
                self.in_series(on).book_in_series(|series| Booking::Void { series, cards, reason })
            }
            BookCommand::Charge { on, cards } => {
                self.in_series(on).book_in_series(|series| Booking::Charge(series, cards))
            }
            BookCommand::Name { on, card, name, phone } => self
                .in_series(on)
                .book_in_series(|series| Booking::NameBuyer { series, card, name, phone }),
            BookCommand::Receive { on, seller, amount, is_change, method } => {
                let payment = Payment { amount, method };
                self.on(on).book(Booking::Receive(
                    seller,
                    if is_change { payment.paid_out() } else { payment },
                ))
            }
            BookCommand::Note { on, what, amount, is_expense, method } => {
                let kind = if is_expense { Booking::Expense } else { Booking::Income };
                self.on(on).book(kind(what, Payment { amount, method }))
            }
            BookCommand::Reverse { on, entry } => self.on(on).book(Booking::Reverse { entry }),
            BookCommand::Book { on, card: None } => self.in_series(on).show_book(),
            BookCommand::Book { on, card: Some(card) } => {
                let session = self.in_series(on);
                session.show_history(&CardRef::new(&session.series, card))
            }
            BookCommand::Accounts { on, output: Some(file), .. } => {
                self.on(on).save_accounts(&file)
            }
            BookCommand::Accounts { on, json: true, .. } => {
                self.console.json(&self.on(on).look(book::accounts)?)
            }
            BookCommand::Accounts { on, .. } => self.on(on).show_accounts(),
            BookCommand::Statement { on, seller: Some(seller), output: None } => {
                self.on(on).show_statement(&seller)
            }
            BookCommand::Statement { on, seller, output } => {
                self.on(on).save_statements(seller.as_ref(), &output.unwrap_or_default())
            }
            BookCommand::Receipt { on, seller, output } => {
                self.on(on).save_receipts(seller.as_ref(), &output)
            }
        }
    }

    fn seller_command(self, command: SellerCommand) -> Result {
        match command {
            SellerCommand::Add { on, name, phone } => {
                self.on(on).book(Booking::AddSeller(name, phone))
            }
            SellerCommand::List(on) => self.on(on).list_sellers(),
            SellerCommand::Alter { on, who, name, phone } => self.on(on).book(Booking::EditSeller(
                who,
                PersonChange { name, phone: phone.map(|phone| phone.0) },
            )),
            SellerCommand::Remove { on, who } => self.on(on).book(Booking::RemoveSeller(who)),
        }
    }

    fn helper_command(self, command: HelperCommand) -> Result {
        match command {
            HelperCommand::Add { on, name, role } => {
                let session = self.on(on);
                session.book(Booking::AddHelper(name.clone(), role))?;
                session.show_link(&PersonRef::Named(name))
            }
            HelperCommand::List(on) => self.on(on).list_helpers(),
            HelperCommand::Revoke { on, who } => self.on(on).book(Booking::Revoke(who)),
            HelperCommand::Close { on, who, counted } => {
                self.on(on).book(Booking::CloseTill { cashier: who, counted })
            }
        }
    }
}

impl EventSession<'_> {
    fn book(&self, booking: Booking) -> Result {
        self.change(Change::Book(booking))
    }

    fn book_in_series(&self, booking: impl FnOnce(SeriesRef) -> Booking) -> Result {
        self.change_in_series(|series| Change::Book(booking(series)))
    }

    pub(super) fn book_if_agreed(&self, booking: impl Fn(SeriesRef) -> Booking) -> Result {
        self.change_if_agreed(|| Change::Book(booking(self.series.clone())))
    }
}
