//! What a form is: a name, its fields, and a reading of what was sent as an intent.

use app::bingo::{Change, Command, OpenEvent, book::Booking};
use axum::{
    body::Bytes,
    http::header,
    response::{IntoResponse, Response},
};
use maud::Markup;
use model::{EventName, PixCode};

use super::{field::Field, lists::ListQuestion, sent::Sent};
use crate::{
    Result,
    bingo::{
        console::place::{Place, Tab},
        pace,
    },
    host::NetworkRequest,
};

#[derive(Clone, Copy)]
pub(crate) struct Form {
    /// The end of its address.
    pub(crate) name: &'static str,
    pub(super) read: fn(&Sent) -> Result<Intent>,
    /// Its own, and those that it shares with other forms. To send any other is malformed.
    fields: [&'static [Field]; 2],
    pub(super) takes_a_file: bool,
    pub(super) gives_a_file: bool,
    /// Its answer is all that comes of it, so it stops when nobody waits for that.
    pub(super) only_answers: bool,
    pub(super) is_for_lists: bool,
    /// The tab that shows its receipt, if that is not its own.
    pub(super) next: Option<Tab>,
    /// What to call it while it works, if that may take long.
    pub(super) job: Option<&'static str>,
}

pub(crate) enum Intent {
    /// To the event in the address, as the person saw it.
    Change(Change),
    Command(Command),
    /// An answer that changes nothing.
    Show(Markup),
    /// The same form at this place, as it was sent but for these fields.
    Refill(Place, Vec<(Field, String)>),
    Choose(Choice),
    Review(Box<ListQuestion>),
    Download(Download),
    /// A change that does no harm when it is repeated, and then a file of that name.
    ChangeAndDownload(Change, &'static str, fn(&OpenEvent) -> app::Result<Vec<u8>>),
    Pace(pace::Request),
    Network(NetworkRequest),
    /// Where the second copy goes, if anywhere.
    CopyTo(Option<String>),
    /// Forgets who has been slowed for wrong codes.
    LiftTries,
}

/// What was sent can mean several things.
pub(crate) struct Choice {
    pub(crate) question: String,
    pub(crate) details: Vec<String>,
    /// To show to a payer before answering.
    pub(crate) pix: Option<PixCode>,
    /// Each button's words, and the `field=value` that it adds to the form.
    pub(crate) options: Vec<(String, String)>,
}

#[derive(Clone)]
pub(crate) struct Download {
    name: String,
    bytes: Bytes,
}

impl Form {
    pub(crate) const fn new(name: &'static str, read: fn(&Sent) -> Result<Intent>) -> Self {
        Self {
            name,
            read,
            fields: [&[], &[]],
            takes_a_file: false,
            gives_a_file: false,
            only_answers: false,
            is_for_lists: false,
            next: None,
            job: None,
        }
    }

    pub(crate) const fn with(self, own: &'static [Field]) -> Self {
        Self { fields: [own, self.fields[1]], ..self }
    }

    pub(crate) const fn sharing(self, shared: &'static [Field]) -> Self {
        Self { fields: [self.fields[0], shared], ..self }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.fields.into_iter().flatten().any(|field| field.name == name)
    }

    /// Checks, in a build for tests, that a drawing of it has no field that it would refuse.
    pub(super) fn check_drawing(&self, drawing: &Markup) {
        let mut names =
            drawing.0.split(" name=\"").skip(1).filter_map(|rest| rest.split('"').next());
        debug_assert_eq!(names.find(|&name| name != "arquivo" && !self.has(name)), None);
    }

    pub(crate) const fn taking_a_file(self) -> Self {
        Self { takes_a_file: true, ..self }
    }

    pub(crate) const fn giving_a_file(self) -> Self {
        Self { gives_a_file: true, ..self.only_answering() }
    }

    pub(crate) const fn only_answering(self) -> Self {
        Self { only_answers: true, ..self }
    }

    pub(crate) const fn taking_long(self, job: &'static str) -> Self {
        Self { job: Some(job), ..self }
    }

    pub(crate) const fn leading_to(self, tab: Tab) -> Self {
        Self { next: Some(tab), ..self }
    }

    /// For one entry after another: it shows its own result, and gets the focus back.
    pub(crate) const fn for_lists(self) -> Self {
        Self { is_for_lists: true, ..self }
    }
}

impl From<Change> for Intent {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}

impl From<Booking> for Intent {
    fn from(booking: Booking) -> Self {
        Self::Change(Change::Book(booking))
    }
}

impl Download {
    /// `name` is one of the program's own, and so safe in a header, as an event's name is.
    pub(crate) fn new(event: &EventName, name: &str, bytes: Vec<u8>) -> Self {
        Self { name: format!("{event}-{name}"), bytes: bytes.into() }
    }
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        let kind = match self.name.rsplit('.').next() {
            Some("pdf") => "application/pdf",
            Some("csv") => "text/csv; charset=utf-8",
            Some("json") => "application/json",
            _ => "application/octet-stream",
        };
        let disposition = format!("attachment; filename=\"{}\"", self.name);
        let headers =
            [(header::CONTENT_TYPE, kind.to_owned()), (header::CONTENT_DISPOSITION, disposition)];
        (headers, self.bytes).into_response()
    }
}
