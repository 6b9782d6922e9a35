//! The commands of an event's book.

mod args;
mod listing;

use app::bingo::{
    Change, PersonRef, SeriesRef,
    book::{Booking, PaymentChange, Sale, Settlement},
    stock::PersonChange,
};

pub(super) use self::args::BookCommand;
use self::args::{HelperCommand, SellerCommand};
use super::{EventSession, Session, numbers};
use crate::terminal::{Result, given, refused};

impl Session<'_> {
    pub(super) fn book_command(self, command: BookCommand) -> Result {
        let (event, booking) = match command {
            BookCommand::Sell { on, cards, buyer, seller, at_once, is_free, bundles, method } => {
                let buyer = buyer.map(|who| who.parse()).transpose()?;
                let sale = Sale { cards, buyer, seller, at_once, is_free, bundles, method };
                (on.event, Booking::Sell(on.series.into(), sale))
            }
            BookCommand::TakeBack { on, cards } => {
                (on.event, Booking::TakeBack(on.series.into(), cards))
            }
            BookCommand::HandOver { on, cards: Some(cards), to: Some(to), from, .. } => {
                (on.event, Booking::HandOver { series: on.series.into(), cards, to, from })
            }
            BookCommand::HandOver { on, cards, .. } => {
                (on.event, Booking::ShareOut(on.series.into(), cards))
            }
            BookCommand::Settle { on, seller: None, .. } => {
                (on.event, Booking::CountAsSold(on.series.map(SeriesRef::Named)))
            }
            BookCommand::Settle {
                on,
                seller: Some(seller),
                returned,
                bundles,
                received,
                method,
                note,
                ..
            } => {
                if received.is_none() && (note.day.is_some() || note.payer.is_some()) {
                    return Err(refused(
                        "A data e o pagador são de um pagamento; informe --recebido.",
                    ));
                }
                let payment = received.map(|amount| note.of(amount, method.unwrap_or_default()));
                let settlement = Settlement { seller, returned, bundles, payment };
                (on.event, Booking::Settle(on.series.into(), settlement))
            }
            BookCommand::Void { on, cards, reason } => {
                (on.event, Booking::Void { series: on.series.into(), cards, reason })
            }
            BookCommand::Charge { on, cards } => {
                (on.event, Booking::Charge(on.series.into(), cards))
            }
            BookCommand::Name { on, card, name, phone } => {
                (on.event, Booking::NameBuyer { series: on.series.into(), card, name, phone })
            }
            BookCommand::Receive { on, seller, amount, is_change, method, note } => {
                let amount = if is_change { -amount } else { amount };
                (on.event, Booking::Receive(seller, note.of(amount, method)))
            }
            BookCommand::Note { on, what, amount, is_expense, method, note } => {
                let kind = if is_expense { Booking::Expense } else { Booking::Income };
                (on.event, kind(what, note.of(amount, method)))
            }
            BookCommand::Payments { on, entries, is_checked, note } => {
                let entries = Vec::from_iter(numbers::each(entries));
                let change = PaymentChange { day: note.day, payer: given(note.payer), is_checked };
                let is_a_change =
                    is_checked.is_some() || change.day.is_some() || change.payer.is_some();
                match (entries.is_empty(), is_a_change) {
                    (true, false) => return self.on(on).list_pix(),
                    (true, true) => return Err(refused("Diga quais lançamentos, como em 3,5.")),
                    (false, false) => {
                        return Err(refused("Diga o que muda: --conferido, --data ou --pagador."));
                    }
                    (false, true) => (on.event, Booking::NotePayments(entries, change)),
                }
            }
            BookCommand::Reverse { on, entry } => (on.event, Booking::Reverse { entry }),
            BookCommand::Seller(command) => return self.seller_command(command),
            BookCommand::Helper(command) => return self.helper_command(command),
            BookCommand::Book { on, card } => return self.in_series(on).show_book(card),
            BookCommand::Accounts { on, json, output } => {
                return self.on(on).accounts(output.as_deref(), json);
            }
            BookCommand::Statement { on, seller: Some(seller), output: None } => {
                return self.on(on).show_statement(&seller);
            }
            BookCommand::Statement { on, seller, output } => {
                return self.on(on).save_statements(seller.as_ref(), &output.unwrap_or_default());
            }
            BookCommand::Receipt { on, seller, output } => {
                return self.on(on).save_receipts(seller.as_ref(), &output);
            }
        };
        self.event_session(event).book(booking)
    }

    fn seller_command(self, command: SellerCommand) -> Result {
        match command {
            SellerCommand::Add { on, name, phone } => {
                self.on(on).book(Booking::AddSeller(name, phone))
            }
            SellerCommand::List(on) => self.on(on).list_sellers(),
            SellerCommand::Alter { on, who, name, phone } => self
                .on(on)
                .book(Booking::EditSeller(who, PersonChange { name, phone: given(phone) })),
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

    pub(super) fn book_if_agreed(&self, booking: impl Fn(SeriesRef) -> Booking) -> Result {
        self.change_if_agreed(|| Change::Book(booking(self.series.clone())))
    }
}
