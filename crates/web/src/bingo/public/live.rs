//! Each event that somebody follows has one feed, which renders every view once for all.
//!
//! A feed keeps only the latest views, and each is whole. So a client that is slow, or that comes
//! back, needs no history and holds nobody up.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use app::bingo::{
    OpenEvent, PublicEvent, round,
    views::{self, Audience},
};
use axum::body::Bytes;
use futures_util::{Stream, stream};
use maud::Markup;
use model::EventName;
use tokio::sync::{Notify, OnceCell, watch};
use web_time::Instant;

use super::{api, phone_page, screen_page, strip_page, without_a_key};
use crate::{Result, Site, host::Lane, typeset};

/// How soon a change made by another process shows.
const LOOK_EVERY: Duration = Duration::from_millis(150);
/// A page says that it is cut off after two missed beats, so no slow work may hold one up.
const HEARTBEAT: Duration = Duration::from_secs(3);
/// How long a request waits for its feed to show the latest change.
const CATCHING_UP: Duration = Duration::from_secs(15);
const KEPT_UNFOLLOWED: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Channel {
    Json,
    Phone,
    Screen,
    /// The big screen as the console opens it, with whole names.
    Hall,
    Strip,
    /// Says only that something changed; the console then asks for its page.
    Console,
}

/// All that an event's public views depend on.
#[derive(PartialEq, Eq)]
struct Version {
    revision: (i64, i64),
    /// The address in the QR code.
    url: Option<String>,
    is_a_new_day: bool,
}

/// For those with no key.
pub(super) struct Views {
    version: Version,
    pub(super) audience: Audience,
    pub(super) json: String,
}

pub(super) struct Feed {
    event: EventName,
    views: watch::Sender<Arc<Views>>,
    channels: Arc<Channels>,
    changed: Notify,
}

/// Each channel's latest view as a server-sent event, and when its followers were last woken. They wake only for
/// their own channel, so that a sale does not stir five thousand phones.
struct Channels([watch::Sender<(Bytes, Instant)>; 6]);

impl Channels {
    fn new() -> Self {
        Self([(); 6].map(|()| watch::Sender::new((Bytes::new(), Instant::now()))))
    }

    fn publish(&self, channel: Channel, text: String) {
        // Neither JSON nor markup made of names has a line break.
        self.publish_event(channel, format!("data: {text}\n\n").into());
    }

    fn publish_event(&self, channel: Channel, event: Bytes) {
        self.0[channel as usize].send_if_modified(|latest| {
            let is_news = latest.0 != event;
            if is_news {
                *latest = (event, Instant::now());
            }
            is_news
        });
    }

    fn latest(&self, channel: Channel) -> Bytes {
        self.0[channel as usize].borrow().0.clone()
    }

    /// Wakes the followers of those that have been silent for a heartbeat.
    fn beat(&self) {
        for channel in self.0.iter().filter(|channel| channel.borrow().1.elapsed() >= HEARTBEAT) {
            channel.send_modify(|(_, woken)| *woken = Instant::now());
        }
    }

    fn are_followed(&self) -> bool {
        self.0.iter().any(|channel| channel.receiver_count() > 0)
    }
}

type Slot = Arc<OnceCell<Arc<Feed>>>;

#[derive(Default)]
pub(crate) struct Feeds(Mutex<HashMap<EventName, Slot>>);

/// What the console's channel says, and its pages carry.
pub(crate) fn console_version((event, revision): (i64, i64), unstored: u64) -> String {
    format!("{event}.{revision}.{unstored}")
}

/// Grows with what the console shows of an event and the server only remembers.
pub(crate) fn unstored_version(site: &Site, name: &EventName) -> u64 {
    site.bingo.pacers.of(name).version
        + site.bingo.tries.version(name)
        + site.second_copy.as_ref().map_or(0, |copy| copy.version())
        + site.phones.as_ref().map_or(0, |phones| phones.version())
}

fn as_sent(pane: Markup) -> String {
    typeset::page(pane).into_string()
}

impl Version {
    fn now(site: &Site, event: &OpenEvent) -> app::Result<Self> {
        let is_a_new_day = round::awaits_its_meeting(event)?;
        Ok(Self { revision: event.hall_revision(), url: site.reach().url, is_a_new_day })
    }
}

impl Views {
    /// Each view goes out as soon as it is made.
    fn render(
        site: &Site,
        event: &OpenEvent,
        version: Version,
        channels: &Channels,
    ) -> app::Result<Self> {
        let views = Self::render_public(site, &without_a_key(site, event), version, channels)?;
        if site.reach().is_public() {
            let audience = views::audience_with_ranking(&event.for_the_hall())?;
            let screen = screen_page::live_pane(&audience, views.version.url.as_deref());
            channels.publish(Channel::Hall, as_sent(screen));
        } else {
            channels.publish_event(Channel::Hall, channels.latest(Channel::Screen));
        }
        Ok(views)
    }

    fn render_public(
        site: &Site,
        event: &PublicEvent,
        version: Version,
        channels: &Channels,
    ) -> app::Result<Self> {
        let mut audience = views::audience(event)?;
        let mut json = String::new();
        if site.has_visitors() {
            channels.publish(Channel::Phone, as_sent(phone_page::live_pane(&audience)));
            json = api::state(&audience).to_string();
            channels.publish(Channel::Json, json.clone());
            channels.publish(Channel::Strip, as_sent(strip_page::live_pane(&audience)));
        }
        views::add_ranking(event, &mut audience)?;
        let screen = screen_page::live_pane(&audience, version.url.as_deref());
        channels.publish(Channel::Screen, as_sent(screen));
        Ok(Self { version, audience, json })
    }

    /// `known` itself, if nothing has changed.
    async fn current(
        site: &Arc<Site>,
        name: &EventName,
        channels: &Arc<Channels>,
        known: Option<Arc<Self>>,
    ) -> Result<Arc<Self>> {
        let (shared, name, channels) = (Arc::clone(site), name.clone(), Arc::clone(channels));
        site.run_in(Lane::Round, move |app| {
            app.look(&name, |event| {
                let unstored = unstored_version(&shared, &name);
                channels.publish(Channel::Console, console_version(event.revision(), unstored));
                let version = Version::now(&shared, event)?;
                match known.filter(|known| known.version == version) {
                    Some(known) => Ok(known),
                    None => Self::render(&shared, event, version, &channels).map(Arc::new),
                }
            })
        })
        .await
    }
}

impl Feeds {
    fn slots(&self) -> std::sync::MutexGuard<'_, HashMap<EventName, Slot>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The event's feed, started if need be, and no older than this request.
    pub(super) async fn of(site: &Arc<Site>, event: EventName) -> Result<Arc<Feed>> {
        let name = event.clone();
        let revision = site
            .run_for_player(move |app| app.look(&name, |event| Ok(event.hall_revision())))
            .await?;
        let slot = Arc::clone(site.bingo.feeds.slots().entry(event.clone()).or_default());
        let start = || async {
            let channels = Arc::new(Channels::new());
            let views = watch::Sender::new(Views::current(site, &event, &channels, None).await?);
            let feed =
                Arc::new(Feed { event: event.clone(), views, channels, changed: Notify::new() });
            site.spawn(Arc::clone(&feed).keep_fresh(Arc::clone(site)));
            Result::<_>::Ok(feed)
        };
        let feed = Arc::clone(slot.get_or_try_init(start).await?);
        if feed.views().version.revision < revision {
            feed.changed.notify_one();
            let mut views = feed.views.subscribe();
            let caught_up = views.wait_for(|views| views.version.revision >= revision);
            site.wait_at_most(CATCHING_UP, caught_up).await;
        }
        Ok(feed)
    }

    /// Spares the feed its wait, after a write by this process.
    pub(crate) fn wake(&self, event: &EventName) {
        self.slots()
            .get(event)
            .and_then(|slot| slot.get())
            .inspect(|feed| feed.changed.notify_one());
    }
}

impl Feed {
    pub(super) fn views(&self) -> Arc<Views> {
        Arc::clone(&self.views.borrow())
    }

    /// Runs until the event is removed or nobody follows it. Its end closes every stream.
    async fn keep_fresh(self: Arc<Self>, site: Arc<Site>) {
        let mut last_followed = Instant::now();
        while last_followed.elapsed() < KEPT_UNFOLLOWED {
            site.wait_at_most(LOOK_EVERY, self.changed.notified()).await;
            let Ok(views) =
                Views::current(&site, &self.event, &self.channels, Some(self.views())).await
            else {
                break;
            };
            if !Arc::ptr_eq(&views, &self.views()) {
                self.views.send_replace(views);
            }
            self.channels.beat();
            if self.channels.are_followed() {
                last_followed = Instant::now();
            }
        }
        site.bingo.feeds.slots().remove(&self.event);
    }

    /// Each view of a channel that differs from the one before, and beats in between.
    pub(super) fn updates(&self, channel: Channel) -> impl Stream<Item = Bytes> + use<> {
        // A program's client skips a comment, which a page's script cannot see.
        let beat = if channel == Channel::Json {
            ":

"
        } else {
            "event: pulso
data:

"
        };
        let next = move |(mut latest, sent): (watch::Receiver<(Bytes, Instant)>, Bytes)| async move {
            latest.changed().await.ok()?;
            let view = latest.borrow_and_update().0.clone();
            Some((if view == sent { beat.into() } else { view.clone() }, (latest, view)))
        };
        let mut latest = self.channels.0[channel as usize].subscribe();
        latest.mark_changed();
        stream::unfold((latest, Bytes::new()), next)
    }
}
