//! Whether phones are let in, by which address, and whether any has come.

use std::{
    collections::HashSet,
    net::{IpAddr, Ipv4Addr},
    sync::{Mutex, MutexGuard, PoisonError},
};

use app::App;
use tokio::sync::{mpsc, oneshot};

use super::{
    Failure, Result, Site,
    interfaces::{self, Interface},
};

/// In seconds. A restart this soon is still the same night.
const ONE_NIGHT: i64 = 12 * 60 * 60;

/// Asks the listener to bind to every interface, or to loopback; it answers if it could.
pub(super) type Rebinding = (bool, oneshot::Sender<()>);

#[derive(Debug, Clone, Copy)]
pub(super) enum Request {
    Open,
    Close,
    Use(Ipv4Addr),
}

pub(super) struct Network {
    state: Mutex<State>,
    listener: mpsc::Sender<Rebinding>,
}

#[derive(Default)]
struct State {
    is_open: bool,
    found: Vec<Interface>,
    picked: Option<Interface>,
    /// Our addresses that another device has used.
    reached: HashSet<IpAddr>,
    version: u64,
}

/// What the console shows while phones are let in.
pub(super) struct Opening {
    /// The one in the QR code first.
    pub(super) interfaces: Vec<Interface>,
    pub(super) has_had_a_visit: bool,
}

pub(super) fn is_remembered_open(app: &App) -> bool {
    app.machine().open_until.is_some_and(|until| now() < until)
}

/// Counts the night from this moment.
pub(super) fn remember(app: &App, is_open: bool) -> app::Result<()> {
    app.change_machine(|machine| machine.open_until = is_open.then(|| now() + ONE_NIGHT))
}

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

impl Network {
    pub(super) fn new(app: &App, is_open: bool, listener: mpsc::Sender<Rebinding>) -> Self {
        let picked = app.machine().interface.map(|(name, ip)| Interface { name, ip });
        let network =
            Self { state: State { is_open, picked, ..State::default() }.into(), listener };
        network.look_again();
        network
    }

    /// A router that restarts may give another address.
    pub(super) fn look_again(&self) {
        if self.is_open() {
            let found = interfaces::ranked();
            self.change(|state| std::mem::replace(&mut state.found, found) != state.found);
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.state().is_open
    }

    pub(super) fn opening(&self) -> Option<Opening> {
        let state = self.state();
        let mut interfaces = state.found.clone();
        // The pick follows its interface to a new address.
        if let Some(picked) = &state.picked {
            interfaces.sort_by_key(|each| (each.name != picked.name, each.ip != picked.ip));
        }
        let has_had_a_visit =
            interfaces.first().is_some_and(|first| state.reached.contains(&first.ip.into()));
        state.is_open.then_some(Opening { interfaces, has_had_a_visit })
    }

    pub(super) fn note_visit(&self, at: IpAddr) {
        self.change(|state| state.reached.insert(at));
    }

    /// Grows whenever [`Self::opening`] changes.
    pub(super) fn version(&self) -> u64 {
        self.state().version
    }

    async fn rebind(&self, is_open: bool) -> Result<()> {
        let (done, answer) = oneshot::channel();
        self.listener.send((is_open, done)).await.map_err(|_| Failure::internal())?;
        answer.await.map_err(|_| {
            Failure::refused(
                "O sistema não deixou abrir a porta; feche o programa, abra-o de novo e repita.",
            )
        })?;
        self.change(|state| std::mem::replace(&mut state.is_open, is_open) != is_open);
        self.look_again();
        Ok(())
    }

    /// `change` says whether it made a difference.
    fn change(&self, change: impl FnOnce(&mut State) -> bool) {
        let mut state = self.state();
        state.version += u64::from(change(&mut state));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) async fn ask(site: &Site, request: Request) -> Result<()> {
    let network = &site.address.network;
    let is_open = match request {
        Request::Open if interfaces::ranked().is_empty() => {
            let reason = "Este computador não está em nenhuma rede; ligue o Wi-Fi ou o cabo.";
            return Err(Failure::refused(reason));
        }
        Request::Open => true,
        Request::Close => false,
        Request::Use(ip) => {
            let found = network.state().found.iter().find(|each| each.ip == ip).cloned();
            let found = found.ok_or_else(|| Failure::refused("Esse endereço não existe mais."))?;
            network.change(|state| state.picked.replace(found.clone()).as_ref() != Some(&found));
            let pick = Some((found.name, found.ip));
            return site.run(|app| app.change_machine(|machine| machine.interface = pick)).await;
        }
    };
    network.rebind(is_open).await?;
    site.run(move |app| remember(app, is_open)).await
}
