//! Everything that can be asked, as checked values; who may ask it; and what it depends on.

use model::{CardList, EventName, GuestRules, Nicknames, PhoneNumber, Picture, Role};
use quermesse_bingo::{Name, Prize, Serial};

use super::{
    Actor, CardRef, PersonRef, PrizeRef, SeriesRef, Subject,
    book::Booking,
    documents::SheetChange,
    event::{CopyOptions, NewEvent, NextCards, SeriesChange, SettingsChange},
    import::Spreadsheet,
    lesson::{Marks, NewLesson, Words},
    round::{
        DeliveryChange, Move, PaceChange, PhoneCall, PrizeChange, PrizeList, RoundChange,
        StartOptions, WinRef,
    },
    safety::Backup,
    show::SponsorChange,
    stock::{CardChange, Names, Pass, PersonChange, TypedGrids},
    views::SceneOrder,
};
use crate::Token;

pub enum Command {
    Create(NewEvent),
    /// With `reuse`, a demo that still has something to play serves again.
    Demo {
        reuse: bool,
    },
    CreateLesson(Box<NewLesson>),
    /// "Jogar agora". It goes on with this evening's event, unless it is for another group.
    Quick {
        is_another_group: bool,
    },
    CreateGroup {
        title: Name,
        members: Names,
    },
    KeepList {
        title: Name,
        words: Words,
    },
    ForgetList(Name),
    /// Brings a backup in. Only a backup of one event can be renamed.
    Restore {
        backup: Backup,
        rename: Option<EventName>,
    },
    /// Puts a damaged data file aside, and starts a new one with all that can be saved.
    Recover,
    On(EventName, Change),
}

pub enum Change {
    Settings(SettingsChange),
    Nicknames(Nicknames),
    OfferFreeCards(bool),
    Copy(CopyOptions),
    Remove,

    AddPerson(Name, Option<PhoneNumber>),
    EditPerson(PersonRef, PersonChange),
    RemovePerson(PersonRef),

    AddSeries(Name, SeriesChange),
    EditSeries(SeriesRef, SeriesChange),
    RemoveSeries(SeriesRef),

    AddCard {
        series: SeriesRef,
        holder: PersonRef,
        grids: TypedGrids,
    },
    EditCard(CardRef, CardChange),
    RemoveCards(SeriesRef, CardList),
    Generate {
        series: SeriesRef,
        amount: usize,
        /// On each sheet, which only a series with no cards can change.
        grids: Option<usize>,
    },
    /// One new card for each name, already in play.
    Deal(SeriesRef, Names),
    Import(SeriesRef, Box<Spreadsheet>),
    Book(Booking),

    /// Adds a prize to a round; by default, to the first that is not sealed.
    AddPrize {
        series: SeriesRef,
        prize: Prize,
        photo: Option<Picture>,
        round: Option<u32>,
    },
    AddRounds(PrizeList),
    EditPrize(PrizeRef, PrizeChange),
    RemovePrize(PrizeRef),

    AddRound(SeriesRef, RoundChange),
    EditRound {
        round: u32,
        change: RoundChange,
    },
    /// Removes a round that has no prizes.
    RemoveRound {
        round: u32,
    },
    Pace(PaceChange),
    AddSponsor {
        name: Name,
        logo: Option<Picture>,
    },
    EditSponsor(PersonRef, SponsorChange),
    RemoveSponsor(PersonRef),
    DressSheet(SeriesRef, SheetChange),
    PutOnScreen(SceneOrder),
    SetSeries {
        round: u32,
        series: SeriesRef,
    },
    /// Fixes the next round's secret.
    Prepare(SeriesRef),
    Start(SeriesRef, StartOptions),
    Play(Move),
    /// Starts another round with nothing to choose. A casual game also draws its first ball.
    NextGame(NextCards),
    /// A group's game goes on until everyone has won today.
    PlayOn,
    /// Whether the member of a group who has this card is missing today.
    Absent {
        card: Serial,
        is_absent: bool,
    },
    /// Sees to it that this many nameless cards are in play.
    PutOnPaper {
        cards: usize,
    },
    /// One more nameless card in play, for a link to carry.
    PutInALink,
    /// The answer to the last question, or to all.
    Reveal {
        all: bool,
    },
    /// A new event from the questions that the class missed.
    Review,
    /// Seals the round that has ended, so that the record has it.
    Publish,
    /// Says what has become of prizes that were won.
    Deliver(Vec<WinRef>, DeliveryChange),
    /// Dismisses one card's calls, or every call that cannot win.
    DismissCalls(Option<Serial>),

    LetInGuests(Vec<u32>),
    RemoveGuests(Vec<u32>),
    GuestRules(GuestRules),
    TakeFreeCard {
        name: Name,
        browser: Token,
    },
    CallBingo(PhoneCall),
    /// What a pupil has marked on a phone.
    Mark(Pass, Marks),
    /// A shout that a helper heard in the hall.
    PassCall(Serial),
}

impl Command {
    /// Whether it is a call of "Bingo!", which the next ball must not overtake.
    pub fn is_a_call(&self) -> bool {
        matches!(self, Self::On(_, Change::CallBingo(_) | Change::PassCall(_)))
    }

    /// Whether it is a move of a round, which waits for nothing else.
    pub fn is_a_move(&self) -> bool {
        matches!(self, Self::On(_, change) if matches!(change.subject(), Subject::Round))
    }
}

impl Actor {
    pub(super) fn may(self, command: &Command) -> bool {
        use Change::{Book, CallBingo, Mark, PassCall, Play, TakeFreeCard};
        let Command::On(_, change) = command else { return self == Self::Organiser };
        match self {
            Self::Organiser => true,
            Self::Guest => matches!(change, TakeFreeCard { .. } | CallBingo(_) | Mark(..)),
            Self::Timer => matches!(change, Play(Move::Draw)),
            Self::Helper(Role::Checker, _) => matches!(change, PassCall(_)),
            Self::Helper(Role::Cashier, own) => match change {
                // The book knows whose an entry is.
                Book(Booking::SellAtTheDoor(..) | Booking::Reverse { .. }) => true,
                Book(Booking::CloseTill { cashier: PersonRef::Numbered(till), .. }) => *till == own,
                _ => false,
            },
        }
    }
}

impl Change {
    /// Whether it may take someone's name or phone out of the event, which no receipt may then keep.
    pub(super) fn may_forget_someone(&self) -> bool {
        use Booking::{EditSeller, RemoveSeller};
        matches!(self, Self::EditPerson(..) | Self::RemovePerson(_) | Self::RemoveGuests(_))
            || matches!(self, Self::EditCard(..) | Self::Book(EditSeller(..) | RemoveSeller(_)))
    }

    /// Whether a public view may show it, though the round stays as it is. One not listed here may.
    pub(super) fn touches_the_hall(&self) -> bool {
        use Booking::{CloseTill, Expense, HandOver, Income, Receive, Sell, SellAtTheDoor};
        match self {
            Self::Book(Sell(_, sale)) => sale.at_once,
            Self::Book(SellAtTheDoor(..) | HandOver { .. } | CloseTill { .. }) => false,
            Self::Book(Booking::NotePayments(..)) | Self::Deliver(..) => false,
            Self::Book(Receive(..) | Income(..) | Expense(..)) | Self::Mark(..) => false,
            _ => true,
        }
    }

    /// Whether it may take a prize from a printed grid, and has no question of its own for that.
    pub(super) fn may_outdate_paper(&self) -> bool {
        match self {
            Self::EditPrize(..) | Self::EditRound { .. } | Self::SetSeries { .. } => true,
            Self::AddSeries(_, change) | Self::EditSeries(_, change) => !change.rounds.is_empty(),
            Self::AddPrize { series, .. } | Self::Prepare(series) | Self::Start(series, _) => {
                *series != SeriesRef::Usual
            }
            _ => false,
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::Settings(_) => Subject::Settings,
            Self::Nicknames(_) => Subject::Nicknames,
            Self::EditPerson(who, _) | Self::RemovePerson(who) => Subject::Person(who.clone()),
            Self::EditSeries(which, _) | Self::RemoveSeries(which) => {
                Subject::Series(which.clone())
            }
            Self::EditCard(which, _) => Subject::Card(which.clone()),
            Self::EditPrize(which, _) | Self::RemovePrize(which) => Subject::Prize(which.clone()),
            Self::Start(..) | Self::Play(_) | Self::PlayOn | Self::Publish => Subject::Round,
            Self::DismissCalls(_) | Self::NextGame(_) | Self::Reveal { .. } => Subject::Round,
            Self::Book(Booking::EditSeller(who, _)) => Subject::Seller(who.clone()),
            Self::GuestRules(_) => Subject::GuestRules,
            Self::EditRound { .. } | Self::RemoveRound { .. } => Subject::Programme,
            Self::EditSponsor(who, _) | Self::RemoveSponsor(who) => Subject::Sponsor(who.clone()),
            Self::DressSheet(series, _) => Subject::Sheet(series.clone()),
            Self::OfferFreeCards(_)
            | Self::Copy(_)
            | Self::Remove
            | Self::AddPerson(..)
            | Self::AddSeries(..)
            | Self::AddCard { .. }
            | Self::RemoveCards(..)
            | Self::Generate { .. }
            | Self::Deal(..)
            | Self::Import(..)
            | Self::Book(_)
            | Self::AddRounds(_)
            | Self::AddRound(..)
            | Self::Pace(_)
            | Self::AddSponsor { .. }
            | Self::PutOnScreen(_)
            | Self::PassCall(_)
            | Self::PutOnPaper { .. }
            | Self::PutInALink
            | Self::Absent { .. }
            | Self::Review
            | Self::Deliver(..)
            | Self::Mark(..)
            | Self::AddPrize { .. }
            | Self::SetSeries { .. }
            | Self::Prepare(_)
            | Self::LetInGuests(_)
            | Self::RemoveGuests(_)
            | Self::TakeFreeCard { .. }
            | Self::CallBingo(_) => Subject::Event,
        }
    }
}
