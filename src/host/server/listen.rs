//! The socket, and the bounds on connections.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    pin::Pin,
    sync::Arc,
    time::Duration,
};

use app::{App, Error, Result};
use axum::{Extension, Router};
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use model::words::io_cause;
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    runtime::{Builder, Runtime},
    sync::{Semaphore, mpsc},
};
use tower_layer::Layer;

use super::{
    Address, PublicUrl, Site,
    address::local_url,
    bingo::console::entrance_link,
    chores,
    guard::{Peer, ReachedAt},
    network::{self, Network, Rebinding},
    router,
    seat::Seat,
    signals::end_requested,
};

const USUAL_PORTS: std::ops::Range<u16> = 8080..8100;
/// Enough for many guesses to share one commit.
const PLAYER_THREADS: usize = 256;
/// Few, since each keeps the memory of the largest round that it has loaded.
const BACKSTAGE_THREADS: usize = 4;
const MOST_CONNECTIONS: u64 = 16_384;
/// Connections that only this computer may take, so that a full hall never locks the organiser out.
const KEPT_FOR_THIS_COMPUTER: usize = 64;
/// Files that are not connections: the database, mostly.
const OTHER_FILES: u64 = 600;
const PATIENCE_FOR_HEADERS: Duration = Duration::from_secs(20);
const LARGEST_HEADERS: usize = 32 * 1024;

pub struct Options {
    /// `None` takes the first usual port that is free.
    pub port: Option<u16>,
    pub network: bool,
    pub public_url: Option<PublicUrl>,
    /// For this run, in place of the one that the console has set.
    pub second_copy: Option<PathBuf>,
    /// For the console to show.
    pub alarm: Option<String>,
}

pub struct Listening {
    runtime: Runtime,
    backstage: Runtime,
    listener: TcpListener,
    site: Arc<Site>,
    requests: mpsc::Receiver<Rebinding>,
    end: Pin<Box<dyn Future<Output = ()>>>,
}

pub fn listen(app: Arc<App>, options: Options) -> Result<Listening> {
    let Options { port, network, public_url, second_copy, alarm } = options;
    let (machine, is_same_night) = (app.machine(), network::is_remembered_open(&app));
    let second_copy = second_copy.map(|folder| app.folder_for_copies(&folder)).transpose()?;
    let is_open = network || is_same_night;
    // The phones in the hall have the last port in their address.
    let usual = machine.port.filter(|_| is_same_night).into_iter().chain(USUAL_PORTS);
    let open = || -> io::Result<_> {
        let runtime = Builder::new_multi_thread()
            .max_blocking_threads(PLAYER_THREADS)
            .enable_all()
            .build()?;
        let backstage =
            Builder::new_current_thread().max_blocking_threads(BACKSTAGE_THREADS).build()?;
        let _inside = runtime.enter();
        let take = |port| require_free(port).and_then(|()| bind(port, is_open));
        let listener = match port {
            Some(port) => take(port),
            None => usual.map(take).find(Result::is_ok).unwrap_or_else(|| take(0)),
        }?;
        let end = end_requested()?.map(drop).boxed_local();
        Ok((listener.local_addr()?.port(), runtime, backstage, listener, end))
    };
    let (port, runtime, backstage, listener, end) =
        open().map_err(|error| cannot_listen(port, error))?;
    let (sender, requests) = mpsc::channel(1);
    let address = Address { port, network: Network::new(&app, is_open, sender), public_url };
    let key = app.organiser_key()?;
    let site = Arc::new(Site { alarm, ..Site::new(app, address, key, backstage.handle().clone()) });
    site.second_copy.aim_at(second_copy.or(machine.second_copy).as_ref());
    Ok(Listening { runtime, backstage, listener, site, requests, end })
}

/// The home page of a server that is running on the same data, by way of the organiser's link.
pub fn link_to_running(app: &App, port: u16) -> Result<String> {
    Ok(entrance_link(&local_url(port), app.organiser_key()?, true))
}

fn cannot_listen(port: Option<u16>, error: io::Error) -> Error {
    let sentence = match (port, error.kind()) {
        (Some(port), io::ErrorKind::AddrInUse) => {
            format!("A porta {port} já está em uso; escolha outra com --porta.")
        }
        (Some(port), io::ErrorKind::PermissionDenied) => {
            format!("O sistema não deixa usar a porta {port}; escolha outra com --porta.")
        }
        _ => format!("Não consegui abrir o servidor: {}.", io_cause(&error)),
    };
    Error::failed(sentence, error)
}

/// Windows and macOS let one program bind loopback while another has every interface, and would
/// hand it that one's visitors. A socket that never listens wakes no firewall.
fn require_free(port: u16) -> io::Result<()> {
    [true, false].into_iter().try_for_each(|is_open| socket(port, is_open).map(drop))
}

fn socket(port: u16, is_open: bool) -> io::Result<TcpSocket> {
    let socket = TcpSocket::new_v4()?;
    // A restart must get its port back at once. On Windows the same flag would share a port in use.
    socket.set_reuseaddr(cfg!(unix))?;
    let ip = if is_open { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    socket.bind(SocketAddr::from((ip, port))).map(|()| socket)
}

fn bind(port: u16, is_open: bool) -> io::Result<TcpListener> {
    // After a restart every phone in the hall knocks at once.
    socket(port, is_open)?.listen(4096)
}

impl Listening {
    pub fn port(&self) -> u16 {
        self.site.address.port
    }

    pub fn local_url(&self) -> String {
        self.site.address.local_url()
    }

    pub fn url_for_others(&self) -> Option<String> {
        self.site.address.url_for_others()
    }

    /// The organiser's private link.
    pub fn organiser_url(&self) -> String {
        entrance_link(&self.local_url(), self.site.key, false)
    }

    /// The home page, by way of the organiser's link.
    pub fn url_to_open(&self) -> String {
        entrance_link(&self.local_url(), self.site.key, true)
    }

    /// Serves until it is asked to end.
    pub fn serve(self) -> Result<()> {
        let Self { runtime, backstage, listener, site, requests, end } = self;
        chores::start(&site);
        let served = runtime.block_on(async {
            let served = tokio::select! {
                failed = accept(listener, &site, requests) => failed,
                () = end => Ok(()),
            };
            chores::finish(&site).await;
            served
        });
        // Their threads may be waiting for the data file, which stays closed.
        [runtime, backstage].into_iter().for_each(Runtime::shutdown_background);
        served.map_err(|error| cannot_listen(Some(site.address.port), error))
    }
}

/// A port cannot be bound twice, so the old listener goes first. Its connections live on.
fn rebind(listener: TcpListener, port: u16, (is_open, done): Rebinding) -> io::Result<TcpListener> {
    drop(listener);
    let Ok(new) = bind(port, is_open) else { return bind(port, !is_open) };
    let _ = done.send(());
    Ok(new)
}

async fn accept(
    mut listener: TcpListener,
    site: &Arc<Site>,
    mut requests: mpsc::Receiver<Rebinding>,
) -> io::Result<()> {
    let router = router(site);
    let wanted = MOST_CONNECTIONS + OTHER_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    let room = Arc::new(Semaphore::new(files.saturating_sub(OTHER_FILES).max(128) as usize));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(request) = requests.recv() => {
                listener = rebind(listener, site.address.port, request)?;
                continue;
            }
        };
        let Ok((stream, peer)) = accepted else {
            // Out of files, most likely: let some connections end.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        if let Some(here) =
            stream.local_addr().ok().map(|here| here.ip()).filter(|&here| here != peer.ip())
        {
            site.address.network.note_visit(here);
        }
        let is_welcome =
            peer.ip().is_loopback() || room.available_permits() > KEPT_FOR_THIS_COMPUTER;
        if is_welcome && let Ok(seat) = Arc::clone(&room).try_acquire_owned() {
            let seat = Seat::new(seat);
            tokio::spawn(seat.clone().hold_during(converse(stream, router.clone(), seat)));
        }
    }
}

async fn converse(stream: TcpStream, router: Router, seat: Seat) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let (here, there) = (ReachedAt(stream.local_addr()?.ip()), Peer(stream.peer_addr()?.ip()));
    let service = (Extension(here), Extension(there), Extension(seat)).layer(router);
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE_FOR_HEADERS)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades()
        .await
        .map_err(io::Error::other)
}
