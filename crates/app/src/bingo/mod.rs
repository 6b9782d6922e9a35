//! Everything that is done to a bingo, whether from the menu, a command or the browser.
//!
//! There are two ways in: [`App::look`](super::App::look) reads, and
//! [`App::execute`](super::App::execute) changes.

mod actor;
mod book;
mod command;
mod documents;
mod event;
mod execute;
mod execution;
mod happening;
mod lesson;
mod listed;
mod open_event;
#[cfg(test)]
mod permissions;
mod printable;
mod reference;
mod round;
mod safety;
mod seen;
mod show;
mod stamp;
mod stock;
mod views;
mod wording;

pub use model::{
    Bundle, CardList, CardNumber, CardSource, Colour, EventName, GuestRules, HouseRules, Label,
    Method, Money, PhoneNumber, Picture, PictureId, Pictured, Price, Role, SceneKind, SheetPlan,
    Spot, Style, TimeOfDay, WordList,
};
pub use paper::{
    export::Kind as SheetKind,
    import::{
        Choices, Columns, Direction, Doubt, Lines, ListChoices, ListKind, ListView, Meaning,
        Separator, View as SheetView, is_a_picture,
    },
    pdf::{Finished as Pdf, PerPage, Press, Preview as SheetPreview},
    picture::Purpose,
};

pub use self::{
    actor::Actor,
    book::{
        Booking,
        accounts::{Accounts, SellerAccount},
        blocks::{Returned, Settlement},
        cash::Payment,
        helpers::REVOKED,
        piles::Pile,
        posting::Posting,
        sales::{DoorSale, Quote, Sale},
    },
    command::{Change, Command},
    documents::{
        audit::{Audit, AuditOptions},
        print::PrintOptions,
        programme::Slot,
        record::{Verified, verify_record},
        report::{PrizeReport, Report, RoundReport},
        report_pdf::Length,
        statement::Statement,
    },
    event::{
        lifecycle::{CopyOptions, NewEvent},
        overview::Overview,
        settings::SettingsChange,
    },
    execute::{Answer, Order, Outcome},
    happening::{
        BallNews, BookStakes, Happening, InBook, InLesson, InRound, InShow, Safety, SetUp, Stakes,
        Tone, still_with_sellers,
    },
    lesson::{
        kept::ListOnOffer,
        labels::Labels,
        making::NewLesson,
        marks::Marks,
        proposal::{Proposal, Wishes},
        reading::Words,
        turns::{Question, Turn},
    },
    listed::{ListPreview, Listed},
    open_event::OpenEvent,
    reference::{CardRef, Claimant, PersonRef, PrizeRef, SeriesRef, parse_all},
    round::{
        calls::{Call, Fate},
        casual::NextCards,
        check::{CardQuery, Checked},
        dictated::Dictated,
        face::CardFace,
        holders::{Holder, Roll},
        jackpot::JackpotReport,
        moves::Move,
        plan::{RoundSummary, Stage, StartOptions, round_title},
        prize_list::PrizeList,
        prizes::{PrizeChange, PrizeRow},
        programme::{PaceChange, RoundChange},
        shouts::Wronged,
    },
    safety::{
        backup::Backup,
        copier::{Copier, CopyStatus},
    },
    seen::Subject,
    show::{cue::SceneOrder, pictures::picture_from, sheet::SheetChange, sponsors::SponsorChange},
    stamp::{Consent, Stamp},
    stock::{
        card_rows::CardRow,
        cards::{CardChange, HolderChange, Sheet},
        guests::GuestList,
        import::{Spreadsheet, names::Names, preview::Preview},
        pass::Pass,
        passes::{OwnCard, Standing},
        people::PersonChange,
        series::{SeriesChange, SeriesSummary},
    },
    views::{
        announcements::{Announcement, StoneDraw, Told},
        audience::{Audience, Gathering, PublicRound, Scene},
        interlude::{Interlude, Showpiece},
        situation::{Situation, Waiting},
    },
    wording::{jackpot_in_words, prize_in_words, tie_in_words},
};
pub(super) use self::{documents::forecast::ForecastCache, round::cache::RoundCache};
pub use crate::store::bingo::{Helper, Part as BookPart, Participant, Seller, Series, Sponsor};
