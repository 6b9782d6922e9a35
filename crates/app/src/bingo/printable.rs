//! Whatever a command would put on paper must have a font.

use quermesse_bingo::{Name, Prize};

use super::{
    Change, Command, OpenEvent, PersonRef,
    book::{self, Booking, Settlement},
    event::NewEvent,
    stock::HolderChange,
};
use crate::{App, Result, letters::unprintable, refuse};

/// What a command brings.
#[derive(Default)]
struct Typed<'a> {
    texts: Vec<&'a str>,
    /// Names of people, who are registered if they are new.
    people: Vec<&'a Name>,
}

impl App {
    pub(super) fn require_fonts_for(&self, command: &Command) -> Result<()> {
        let Typed { texts, people } = Typed::of(command);
        let mut cause = texts.into_iter().find_map(unprintable);
        for name in people {
            // Someone who is already here under that name can still be served.
            if let (Some(own), Command::On(event, _)) = (unprintable(name.as_str()), command)
                && !self.look(event, |event| knows(event, name))?
            {
                cause.get_or_insert(own);
            }
        }
        match cause {
            Some(cause) => refuse!("Neste aparelho {cause}; tire-o do texto, ou troque-o."),
            None => Ok(()),
        }
    }
}

fn knows(event: &OpenEvent, name: &Name) -> Result<bool> {
    Ok(!event.tables.namesakes(name)?.is_empty()
        || book::sellers(event)?.iter().any(|seller| seller.name.key() == name.key()))
}

impl<'a> Typed<'a> {
    fn of(command: &'a Command) -> Self {
        let mut typed = Self::default();
        match command {
            Command::Create(new) => typed.event(new),
            Command::CreateLesson(lesson) => typed.event(&lesson.event),
            Command::CreateGroup { title, .. } => typed.names([title]),
            Command::On(_, change) => typed.change(change),
            // It becomes the title of a lesson.
            Command::KeepList { title, .. } => typed.names([title]),
            Command::Demo { .. } | Command::Quick { .. } | Command::ForgetList(_) => {}
            Command::Restore { .. } | Command::Recover => {}
        }
        typed
    }

    fn names(&mut self, names: impl IntoIterator<Item = &'a Name>) {
        self.texts.extend(names.into_iter().map(Name::as_str));
    }

    fn person(&mut self, who: Option<&'a PersonRef>) {
        if let Some(PersonRef::Named(name)) = who {
            self.people.push(name);
        }
    }

    fn prize(&mut self, prize: &'a Prize) {
        self.names([prize.name()].into_iter().chain(prize.donor()));
    }

    fn event(&mut self, NewEvent { settings: new, .. }: &'a NewEvent) {
        self.names([&new.title]);
        self.names(&new.date);
        self.texts.extend(new.presentation.texts());
    }

    /// A list is checked line by line where it is read, and a guest's name is never refused.
    fn change(&mut self, change: &'a Change) {
        match change {
            Change::Settings(new) => {
                self.names(&new.title);
                self.names(new.date.iter().flatten());
                self.texts.extend(new.presentation.iter().filter_map(|edit| edit.text()));
            }
            Change::Copy(options) => self.names(&options.title),
            Change::AddPerson(name, _)
            | Change::AddSeries(name, _)
            | Change::AddSponsor { name, .. } => {
                self.names([name]);
            }
            Change::EditPerson(_, new) => self.people.extend(&new.name),
            Change::EditSeries(_, new) => self.names(&new.name),
            Change::EditSponsor(_, new) => self.names(&new.name),
            Change::AddCard { holder, .. } => self.person(Some(holder)),
            Change::EditCard(_, new) => match &new.holder {
                Some(HolderChange::Rename(name)) => self.people.push(name),
                Some(HolderChange::HandTo(who)) => self.person(who.as_ref()),
                None => {}
            },
            Change::AddPrize { prize, .. } => self.prize(prize),
            Change::EditPrize(_, new) => {
                self.names(new.name.iter().chain(new.donor.iter().flatten()));
            }
            Change::AddRound(_, new) | Change::EditRound { change: new, .. } => {
                self.names([&new.name, &new.jackpot].into_iter().flatten().flatten());
            }
            Change::Deliver(_, change) => self.names(&change.receiver),
            Change::Book(booking) => self.booking(booking),
            _ => {}
        }
    }

    fn booking(&mut self, booking: &'a Booking) {
        match booking {
            Booking::AddSeller(name, _) | Booking::AddHelper(name, _) => self.names([name]),
            Booking::Income(what, paid) | Booking::Expense(what, paid) => {
                self.names([what].into_iter().chain(&paid.note.payer));
            }
            Booking::Receive(_, paid)
            | Booking::Settle(_, Settlement { payment: Some(paid), .. }) => {
                self.names(&paid.note.payer);
            }
            Booking::NotePayments(_, change) => self.names(change.payer.iter().flatten()),
            Booking::Void { reason, .. } => self.names(reason),
            Booking::EditSeller(_, new) => self.people.extend(&new.name),
            Booking::HandOver { to, .. } => self.person(Some(to)),
            Booking::NameBuyer { name, .. } => self.people.push(name),
            Booking::SellAtTheDoor(_, sale) => self.people.extend(&sale.buyer),
            Booking::Sell(_, sale) => {
                self.person(sale.buyer.as_ref());
                self.people.extend(&sale.seller);
            }
            _ => {}
        }
    }
}
