//! What a host gives the site: threads and timers, and whatever else it has on offer.

use std::{net::Ipv4Addr, time::Duration};

use futures_util::future::BoxFuture;
use jiff::Timestamp;
use model::EventName;

/// Runs what the site cannot run itself.
pub trait Host: Send + Sync {
    /// Work that blocks. Work in one lane must never keep another lane's waiting.
    fn run(&self, lane: Lane, work: Box<dyn FnOnce() + Send>);

    /// A task that goes on after the request that started it.
    fn spawn(&self, task: BoxFuture<'static, ()>);

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()>;
}

/// Whose work it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// A round's moves, and the views that show them.
    Round,
    /// The rest of the organiser's.
    Console,
    /// What anyone may ask for.
    Crowd,
    /// Reading that takes long, and should give the processor up to any other work.
    Apart,
}

/// Who a request came from, by which wrong codes are paced. The host adds it to the request.
#[derive(Debug, Clone, Copy)]
pub struct Client(pub std::net::IpAddr);

/// The offer to let other devices in.
pub trait Phones: Send + Sync {
    fn reach(&self) -> Reach;

    /// Grows whenever [`Self::reach`] changes.
    fn version(&self) -> u64;

    fn ask(&self, request: NetworkRequest) -> BoxFuture<'_, app::Result<()>>;
}

#[derive(Debug, Clone, Copy)]
pub enum NetworkRequest {
    Open,
    Close,
    /// For the QR code.
    Use(Ipv4Addr),
}

pub const NO_NETWORK: &str = "Este computador não está em nenhuma rede; ligue o Wi-Fi ou o cabo.";

/// How other devices get to the site, at one moment. By default, they cannot.
#[derive(Default)]
pub struct Reach {
    pub url: Option<String>,
    /// For this computer, while no other can get in.
    pub own_url: String,
    pub access: Access,
}

#[derive(Default)]
pub enum Access {
    #[default]
    NotOnOffer,
    Closed,
    /// To the hall's network.
    Open {
        /// The one in the QR code first.
        interfaces: Vec<Interface>,
        has_had_a_visit: bool,
    },
    /// To anyone on the internet.
    Public,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub ip: Ipv4Addr,
}

/// The offer to keep a backup of each event up to date on another disk.
pub trait SecondCopy: Send + Sync {
    /// `None` while no folder is chosen.
    fn status(&self, event: &EventName) -> Option<CopyStatus>;

    /// Grows whenever a status changes.
    fn version(&self) -> u64;

    /// Those that are plugged in, each with a folder to suggest on it.
    fn disks(&self) -> Vec<Disk>;

    /// Why what was typed cannot be a folder for it.
    fn objection(&self, folder: &str) -> Option<String>;

    /// `None` stops it.
    fn copy_to(&self, folder: Option<&str>) -> app::Result<()>;
}

pub struct Disk {
    pub name: String,
    pub folder: String,
}

/// How the second copy of one event stands.
#[derive(Debug, Clone)]
pub struct CopyStatus {
    pub folder: String,
    pub is_on_another_disk: bool,
    pub trouble: Option<String>,
    pub last: Option<Copied>,
}

#[derive(Debug, Clone, Copy)]
pub struct Copied {
    pub revision: (i64, i64),
    pub at: Timestamp,
}

impl Reach {
    pub(crate) fn is_public(&self) -> bool {
        matches!(self.access, Access::Public)
    }

    /// Whether phones cannot get in yet, and the organiser may ask for that.
    pub(crate) fn may_open(&self) -> bool {
        self.url.is_none() && !matches!(self.access, Access::NotOnOffer)
    }

    /// The start of a link that is meant to be passed on.
    pub(crate) fn url_to_share(&self) -> String {
        self.url.as_ref().unwrap_or(&self.own_url).clone()
    }
}
