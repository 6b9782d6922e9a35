//! Whether phones are let in, by which address, and whether any has come.

use std::{
    collections::HashSet,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
};

use app::{Error, Result, refuse};
use tokio::{
    sync::{mpsc, oneshot},
    task::block_in_place,
};
use web::host::{Access, Interface, NO_NETWORK, NetworkRequest};

use super::interfaces;
use crate::host::{DataFolder, lock};

/// In seconds. A restart this soon is still the same night.
const ONE_NIGHT: i64 = 12 * 60 * 60;

/// Asks the listener to bind to every interface, or to loopback; it answers if it could.
pub(super) type Rebinding = (bool, oneshot::Sender<()>);

pub(super) struct Network {
    data: Arc<DataFolder>,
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

pub(super) fn is_remembered_open(data: &DataFolder) -> bool {
    data.machine().open_until.is_some_and(|until| now() < until)
}

/// Counts the night from this moment.
pub(super) fn remember(data: &DataFolder, is_open: bool) -> Result<()> {
    data.change_machine(|machine| machine.open_until = is_open.then(|| now() + ONE_NIGHT))
}

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

impl Network {
    pub(super) fn new(
        data: Arc<DataFolder>,
        is_open: bool,
        listener: mpsc::Sender<Rebinding>,
    ) -> Self {
        let picked = data.machine().interface.map(|(name, ip)| Interface { name, ip });
        let network =
            Self { data, state: State { is_open, picked, ..State::default() }.into(), listener };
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

    pub(super) fn access(&self) -> Access {
        let state = self.state();
        let mut interfaces = state.found.clone();
        // The pick follows its interface to a new address.
        if let Some(picked) = &state.picked {
            interfaces.sort_by_key(|each| (each.name != picked.name, each.ip != picked.ip));
        }
        let has_had_a_visit =
            interfaces.first().is_some_and(|first| state.reached.contains(&first.ip.into()));
        if state.is_open { Access::Open { interfaces, has_had_a_visit } } else { Access::Closed }
    }

    pub(super) fn note_visit(&self, at: IpAddr) {
        self.change(|state| state.reached.insert(at));
    }

    /// Grows whenever [`Self::access`] changes.
    pub(super) fn version(&self) -> u64 {
        self.state().version
    }

    pub(super) async fn ask(&self, request: NetworkRequest) -> Result<()> {
        let is_open = match request {
            NetworkRequest::Open if interfaces::ranked().is_empty() => {
                refuse!("{NO_NETWORK}")
            }
            NetworkRequest::Open => true,
            NetworkRequest::Close => false,
            NetworkRequest::Use(ip) => {
                let found = self.state().found.iter().find(|each| each.ip == ip).cloned();
                let Some(found) = found else { refuse!("Esse endereço não existe mais.") };
                self.change(|state| state.picked.replace(found.clone()).as_ref() != Some(&found));
                let pick = Some((found.name, found.ip));
                return block_in_place(|| {
                    self.data.change_machine(|machine| machine.interface = pick)
                });
            }
        };
        self.rebind(is_open).await?;
        block_in_place(|| remember(&self.data, is_open))
    }

    async fn rebind(&self, is_open: bool) -> Result<()> {
        let (done, answer) = oneshot::channel();
        self.listener.send((is_open, done)).await.ok();
        answer.await.map_err(|_| {
            Error::refused(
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
        lock(&self.state)
    }
}
