//! A form as it arrived. Its address says where it came from, and its body what was typed.

use std::sync::Arc;

use app::{
    Token,
    bingo::{Actor, Consent, OpenEvent, SeriesRef, Stamp, Subject, seen, stock},
};
use axum::{
    body::Bytes,
    extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Multipart, Request},
    http::{StatusCode, header, request::Parts},
};
use model::{
    EventName, Picture,
    words::{or_blank, thousands},
};
use paper::picture::Purpose;
use serde::{Deserialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use super::{
    field::Field,
    form::{Form, Intent},
    lists::Reading,
};
use crate::{
    Failure, Result, Site,
    bingo::{
        console::{
            jobs::Job,
            place::{Place, Tab},
        },
        public::Event,
    },
    form::{Filled, Written},
};

/// The organiser may paste a long list of names.
const LARGEST_TEXT: usize = 4 * 1024 * 1024;
/// Room for an answer that carries some thousand bar codes.
const LARGEST_OF_A_HELPER: usize = 64 * 1024;

pub(super) type Pairs = Vec<(String, String)>;

#[derive(Clone)]
pub(crate) struct Sent {
    pub(crate) site: Arc<Site>,
    pub(crate) actor: Actor,
    pub(super) form: Form,
    pub(super) place: Place,
    pub(super) envelope: Envelope,
    /// The same for every repeat of it, and for the answers to its questions.
    pub(super) ticket: Token,
    pub(super) consent: Consent,
    pub(super) pairs: Pairs,
    /// Each with its name.
    pub(super) files: Vec<(String, Bytes)>,
    /// What the person has said of its lists.
    pub(super) readings: Vec<Reading>,
    /// While a form that takes long is being carried out.
    pub(super) job: Option<Arc<Job>>,
}

/// What the page wrote into the form's address.
#[derive(Debug, Clone, Deserialize)]
pub(super) struct Envelope {
    /// New with each drawing of the page, so that only a repeat of a request equals it.
    #[serde(rename = "ficha")]
    pub(super) ticket: Written<Token>,
    /// Which form of the page.
    #[serde(rename = "form")]
    pub(super) id: String,
    #[serde(rename = "visto")]
    pub(super) seen: Option<Written<Stamp>>,
    /// By number, since a name may pass to another series.
    #[serde(rename = "de")]
    pub(super) series: Option<u32>,
    /// Added by the page's script, which keeps what was typed and chosen.
    #[serde(rename = "guardado", default)]
    pub(super) has_a_script: bool,
}

impl Envelope {
    pub(super) fn address(&self, place: &Place, form: Form) -> String {
        let query = [
            ("ficha", self.ticket.0.to_string()),
            ("form", self.id.clone()),
            ("visto", or_blank(self.seen.map(|Written(seen)| seen))),
            ("de", or_blank(self.series)),
        ];
        place.below(&format!("fazer/{}", form.name), &query)
    }
}

fn encoded(pairs: &Pairs) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

pub(super) fn decoded<T: DeserializeOwned>(pairs: &Pairs) -> Result<T> {
    serde_html_form::from_str(&encoded(pairs)).map_err(Failure::unreadable)
}

fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Token {
    let add = |all: Sha256, part: &[u8]| {
        all.chain_update((part.len() as u64).to_be_bytes()).chain_update(part)
    };
    let digest = parts.into_iter().fold(Sha256::new(), add).finalize();
    Token(std::array::from_fn(|index| digest[index]))
}

/// Where a ticket's receipt is stored, so that nobody reads or spends another's.
pub(crate) fn receipt_id(actor: Actor, place: &Place, ticket: Token) -> Token {
    let helper = actor.helper().zip(place.event.as_ref());
    let owner = or_blank(helper.map(|(number, event)| format!("{event} {number}")));
    digest([owner.as_bytes(), &ticket.0])
}

impl Sent {
    pub(super) fn intent(&self) -> Result<Intent> {
        let is_known = self.pairs.iter().all(|(name, _)| self.form.has(name));
        if is_known { (self.form.read)(self) } else { Err(Failure::malformed()) }
    }

    /// As an [`app::Progress`].
    pub(crate) fn report(&self, done: u64, total: u64) -> app::Result<()> {
        self.job.as_ref().map_or(Ok(()), |job| job.report(done, total))
    }

    pub(crate) fn event(&self) -> Result<&EventName> {
        self.place.event.as_ref().ok_or_else(Failure::malformed)
    }

    pub(crate) fn look<T>(&self, read: impl FnOnce(&OpenEvent) -> app::Result<T>) -> Result<T> {
        Ok(self.site.app.look(self.event()?, read)?)
    }

    /// The same, to read a field with. The error is its reason.
    pub(crate) fn read<T>(
        &self,
        read: impl FnOnce(&OpenEvent) -> app::Result<T>,
    ) -> Result<T, String> {
        self.look(read).map_err(|failure| failure.reason())
    }

    /// The one that was on view.
    pub(crate) fn series(&self) -> SeriesRef {
        self.envelope.series.map_or(SeriesRef::Usual, SeriesRef::Numbered)
    }

    pub(crate) fn file(&self) -> Option<&[u8]> {
        self.files().next().map(|(_, bytes)| bytes)
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), &**bytes))
    }

    pub(crate) fn required_file(&self) -> Result<&[u8]> {
        self.file().ok_or_else(|| Failure::refused("Escolha o arquivo."))
    }

    pub(crate) fn picture(&self, purpose: Purpose) -> Result<Option<Picture>> {
        self.file().map(|bytes| purpose.read(bytes)).transpose().map_err(Failure::refused)
    }

    /// A new picture wins over the tick that takes the old one away.
    pub(crate) fn picture_change(&self, purpose: Purpose) -> Result<Option<Option<Picture>>> {
        let removes = Field::NO_PICTURE.is_on(self)?;
        Ok(Some(self.picture(purpose)?).filter(|new| new.is_some() || removes))
    }

    /// For a form that asks a question first, which would make no sense about something else.
    pub(crate) fn require_unchanged(&self, subject: &Subject) -> Result<()> {
        let seen = self.seen()?;
        self.look(|event| seen::require_unchanged(event, subject, seen))
    }

    /// The way back names the series, which may have been renamed or removed.
    pub(super) fn rename_series(&mut self) {
        if !self.place.view.series.is_empty() {
            let series = self.look(|event| stock::series(event, &self.series()));
            self.place.view.series =
                series.map(|series| series.name.to_string()).unwrap_or_default();
        }
    }

    pub(super) fn seen(&self) -> Result<Stamp> {
        self.envelope.seen.map(|Written(seen)| seen).ok_or_else(Failure::malformed)
    }

    /// A page's ticket serves for all its forms, and for whatever is typed into them.
    pub(super) fn take_ticket(&mut self) {
        let (address, body) = (self.envelope.address(&self.place, self.form), encoded(&self.pairs));
        let files = self.files().map(|(_, bytes)| bytes);
        self.ticket = digest([address.as_bytes(), body.as_bytes()].into_iter().chain(files));
    }

    pub(super) fn receipt_id(&self) -> Token {
        receipt_id(self.actor, &self.place, self.ticket)
    }
}

fn query<T: DeserializeOwned>(parts: &Parts) -> Result<T> {
    serde_html_form::from_str(parts.uri.query().unwrap_or_default()).map_err(Failure::unreadable)
}

/// Whoever the gate has let in.
fn actor(parts: &Parts) -> Result<Actor> {
    parts.extensions.get().copied().ok_or_else(Failure::internal)
}

/// The place that a request leads back to: see [`Place::below`].
impl<S: Send + Sync> FromRequestParts<S> for Place {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        #[derive(Deserialize)]
        struct Origin {
            aba: Option<Written<Tab>>,
        }
        let event = Event::from_request_parts(parts, state).await.ok().map(|Event(name)| name);
        let tab = match actor(parts)? {
            Actor::Organiser => {
                query::<Origin>(parts)?.aba.map(|Written(tab)| tab).unwrap_or_default()
            }
            _ => Tab::Post,
        };
        Ok(Self { event, tab, view: query(parts)? })
    }
}

impl Sent {
    pub(super) async fn receive(form: Form, site: &Arc<Site>, request: Request) -> Result<Self> {
        let (mut parts, body) = request.into_parts();
        let (place, envelope): (_, Envelope) =
            (Place::from_request_parts(&mut parts, site).await?, query(&parts)?);
        let actor = actor(&parts)?;
        let kind = parts.headers.get(header::CONTENT_TYPE);
        let has_a_file = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"));
        let request = Request::from_parts(parts, body);
        let (pairs, files) = match has_a_file {
            _ if actor != Actor::Organiser => {
                (Filled::within(LARGEST_OF_A_HELPER, request).await?.0, Vec::new())
            }
            true if place.tab == Tab::NewLesson => {
                with_a_file(request, site.app.limits().lesson).await?
            }
            // The other files that are sent outside any event are backups and records.
            true if place.event.is_none() => {
                with_a_file(request, site.app.limits().own_file).await?
            }
            true => with_a_file(request, site.app.limits().file).await?,
            false => (Filled::within(LARGEST_TEXT, request).await?.0, Vec::new()),
        };
        Ok(Self {
            site: Arc::clone(site),
            actor,
            form,
            place,
            ticket: envelope.ticket.0,
            envelope,
            consent: Consent::Withheld,
            pairs,
            files,
            readings: Vec::new(),
            job: None,
        })
    }
}

async fn with_a_file(mut request: Request, limit: u64) -> Result<(Pairs, Vec<(String, Bytes)>)> {
    let unreadable = |status| match status {
        StatusCode::PAYLOAD_TOO_LARGE => Failure::new(
            status,
            format!(
                "O arquivo passa do limite de {} MB; se são vários, vale a soma.",
                thousands(limit / 1_000_000)
            ),
        ),
        _ => Failure::malformed(),
    };
    DefaultBodyLimit::max(limit as usize + LARGEST_TEXT).apply(&mut request);
    let mut parts =
        Multipart::from_request(request, &()).await.map_err(|e| unreadable(e.status()))?;
    let (mut pairs, mut files) = (Pairs::new(), Vec::new());
    while let Some(part) = parts.next_field().await.map_err(|e| unreadable(e.status()))? {
        let name = part.name().unwrap_or_default().to_owned();
        let file = part.file_name().map(String::from);
        let bytes = part.bytes().await.map_err(|e| unreadable(e.status()))?;
        match file {
            Some(file) => files.extend((!file.is_empty()).then_some((file, bytes))),
            None => pairs.push((name, String::from_utf8_lossy(&bytes).into_owned())),
        }
    }
    let size: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
    if size as u64 > limit {
        Err(unreadable(StatusCode::PAYLOAD_TOO_LARGE))
    } else {
        Ok((pairs, files))
    }
}
