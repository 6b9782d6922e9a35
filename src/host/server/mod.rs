//! The site on this computer: its socket, its threads, and what it has on offer.

mod address;
mod chores;
mod guard;
mod interfaces;
mod listen;
mod network;
mod seat;
mod second_copy;
mod signals;
mod socket;
mod threads;
mod tuning;

use std::{env, net::Ipv4Addr, path::PathBuf, sync::Arc};

use app::{Result, Token};
use axum::{Extension, Router, middleware};
use tokio::{runtime::Handle, sync::mpsc};

use self::{
    address::Address,
    guard::{Peer, ReachedAt},
    network::{Network, Rebinding},
    second_copy::Stick,
    threads::Threads,
};
pub(crate) use self::{
    address::PublicUrl,
    listen::{link_to_running, listen},
    tuning::return_freed_memory,
};
use super::{Computer, copies::Copier};

#[derive(Default)]
pub(crate) struct Options {
    /// `None` takes the first usual port that is free.
    pub(crate) port: Option<u16>,
    pub(crate) network: bool,
    pub(crate) public_url: Option<PublicUrl>,
    /// For this run, in place of the one that the console has set.
    pub(crate) second_copy: Option<PathBuf>,
    /// For the console to show.
    pub(crate) alarm: Option<String>,
}

#[derive(Clone)]
struct Server {
    site: Router,
    key: Token,
    address: Arc<Address>,
    stick: Arc<Stick>,
}

impl Server {
    /// With the requests to open or close the network, which the listener answers.
    fn new(
        computer: &Computer,
        runtime: &Handle,
        options: Options,
        published: Option<String>,
    ) -> Result<(Self, mpsc::Receiver<Rebinding>)> {
        let (Options { port, network, public_url, second_copy, alarm }, data) =
            (options, &computer.data);
        let second_copy = second_copy.map(|folder| data.folder_for_copies(&folder)).transpose()?;
        let stick = Arc::new(Stick { computer: computer.clone(), copier: Copier::default() });
        stick.copier.aim_at(second_copy.or(data.machine().second_copy).as_ref());
        let (sender, requests) = mpsc::channel(1);
        let network = Network::new(Arc::clone(data), network, sender);
        let address = Arc::new(Address { port: port.unwrap_or_default(), network, public_url });
        let threads =
            Threads::beside(runtime.clone()).map_err(|error| listen::cannot_listen(None, error))?;
        let key = data.organiser_key()?;
        let site = web::router(web::Setup {
            app: Arc::clone(&computer.app),
            host: Arc::new(threads),
            key,
            phones: Some(address.clone()),
            second_copy: Some(stick.clone()),
            published,
            alarm,
        });
        Ok((Self { site, key, address, stick }, requests))
    }

    fn computer(&self) -> &Computer {
        &self.stick.computer
    }

    fn guarded(&self, site: Router) -> Router {
        site.layer(middleware::from_fn_with_state(Arc::clone(&self.address), guard::check))
    }
}

/// The static site's address. The release build knows it, and whoever publishes another may say so.
fn published_site() -> Option<String> {
    let address = env::var("QUERMESSE_SITE").ok().or(option_env!("QUERMESSE_SITE").map(Into::into));
    address.filter(|url| !url.is_empty()).map(|url| format!("{}/", url.trim_end_matches('/')))
}

/// The site on a data folder, as this computer's own browser reaches it, and the organiser's key.
/// It has no socket and does no chores, and runs on the Tokio runtime of the caller.
pub fn site_in_process(data: PathBuf, published: Option<String>) -> Result<(Router, Token)> {
    let (computer, here) = (Computer::new(Some(data))?, Ipv4Addr::LOCALHOST.into());
    let (server, _) = Server::new(&computer, &Handle::current(), Options::default(), published)?;
    let site = server.guarded(server.site.clone());
    Ok((site.layer((Extension(ReachedAt(here)), Extension(Peer(here)))), server.key))
}
