//! The socket, and the bounds on connections.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    pin::Pin,
    sync::Arc,
    time::Duration,
};

use app::{Error, Result};
use axum::{Extension, Router, middleware};
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use model::words::io_cause;
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    runtime::Runtime,
    sync::{Semaphore, mpsc},
};
use tower_layer::Layer;
use web::entrance_link;

use super::{
    Options, Server,
    address::local_url,
    chores,
    guard::{Peer, ReachedAt},
    network::{self, Rebinding},
    seat::Seat,
    signals::end_requested,
    socket, threads,
};
use crate::host::Computer;

const USUAL_PORTS: std::ops::Range<u16> = 8080..8100;
const MOST_CONNECTIONS: u64 = 16_384;
/// Connections that only this computer may take, so that a full hall never locks the organiser out.
const KEPT_FOR_THIS_COMPUTER: usize = 64;
/// Files that are not connections: the database, mostly.
const OTHER_FILES: u64 = 600;
const PATIENCE_FOR_HEADERS: Duration = Duration::from_secs(20);
const LARGEST_HEADERS: usize = 32 * 1024;

pub(crate) struct Listening {
    runtime: Runtime,
    listener: TcpListener,
    server: Server,
    requests: mpsc::Receiver<Rebinding>,
    end: Pin<Box<dyn Future<Output = ()>>>,
}

pub(crate) fn listen(computer: &Computer, options: Options) -> Result<Listening> {
    let (port, is_same_night) = (options.port, network::is_remembered_open(&computer.data));
    let is_open = options.network || is_same_night;
    // The phones in the hall have the last port in their address.
    let last = computer.data.machine().port.filter(|_| is_same_night);
    let open = || -> io::Result<_> {
        let runtime = threads::main_runtime()?;
        let _inside = runtime.enter();
        let take = |port| require_free(port).and_then(|()| bind(port, is_open));
        let mut usual = last.into_iter().chain(USUAL_PORTS).map(take);
        let listener = match port {
            Some(port) => take(port),
            None => usual.find(Result::is_ok).unwrap_or_else(|| take(0)),
        }?;
        let end = end_requested()?.map(drop).boxed_local();
        Ok((listener.local_addr()?.port(), runtime, listener, end))
    };
    let (port, runtime, listener, end) = open().map_err(|error| cannot_listen(port, error))?;
    let options = Options { port: Some(port), network: is_open, ..options };
    let (server, requests) =
        Server::new(computer, runtime.handle(), options, super::published_site())?;
    Ok(Listening { runtime, listener, server, requests, end })
}

/// The home page of a server that is running on the same data, by way of the organiser's link.
pub(crate) fn link_to_running(computer: &Computer, port: u16) -> Result<String> {
    Ok(entrance_link(&local_url(port), computer.data.organiser_key()?, true))
}

pub(super) fn cannot_listen(port: Option<u16>, error: io::Error) -> Error {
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
    pub(crate) fn port(&self) -> u16 {
        self.server.address.port
    }

    pub(crate) fn local_url(&self) -> String {
        self.server.address.local_url()
    }

    pub(crate) fn url_for_others(&self) -> Option<String> {
        self.server.address.url_for_others()
    }

    /// The organiser's private link.
    pub(crate) fn organiser_url(&self) -> String {
        entrance_link(&self.local_url(), self.server.key, false)
    }

    /// The home page, by way of the organiser's link.
    pub(crate) fn url_to_open(&self) -> String {
        entrance_link(&self.local_url(), self.server.key, true)
    }

    /// Serves until it is asked to end.
    pub(crate) fn serve(self) -> Result<()> {
        let Self { runtime, listener, server, requests, end } = self;
        chores::start(&server);
        let served = runtime.block_on(async {
            let served = tokio::select! {
                failed = accept(listener, &server, requests) => failed,
                () = end => Ok(()),
            };
            chores::finish(&server).await;
            served
        });
        // Its threads may be waiting for the data file, which stays closed.
        runtime.shutdown_background();
        served.map_err(|error| cannot_listen(Some(server.address.port), error))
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
    server: &Server,
    mut requests: mpsc::Receiver<Rebinding>,
) -> io::Result<()> {
    let router = server.guarded(server.site.clone().layer(middleware::from_fn(socket::offer)));
    let wanted = MOST_CONNECTIONS + OTHER_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    let room = Arc::new(Semaphore::new(files.saturating_sub(OTHER_FILES).max(128) as usize));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(request) = requests.recv() => {
                listener = rebind(listener, server.address.port, request)?;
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
            server.address.network.note_visit(here);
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
