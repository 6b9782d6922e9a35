//! One server for a data folder, however many times the program is started.

use std::{
    fs::{File, TryLockError},
    net::{Ipv4Addr, TcpStream},
    thread,
    time::Duration,
};

use super::{DataFolder, files::create_private_folder};

const FILE_NAME: &str = "servidor.trava";

pub(crate) enum Instance {
    /// The lock lasts as long as this value, and the system frees it after a kill.
    First(#[expect(dead_code, reason = "it is only held")] File),
    /// With the first one's port, if it answers there.
    Second(Option<u16>),
    /// The folder takes no lock, as when it is read-only.
    Unknown,
}

impl DataFolder {
    pub(crate) fn claim_instance(&self) -> Instance {
        let _ = create_private_folder(self.path());
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.file_named(FILE_NAME));
        let Ok(file) = file else { return Instance::Unknown };
        // The first may still be starting, or be about to end.
        for _ in 0..50 {
            match file.try_lock() {
                Ok(()) => {
                    self.note_port(None);
                    return Instance::First(file);
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(100)),
                Err(TryLockError::Error(_)) => return Instance::Unknown,
            }
            if let Some(port) = self.port_of_first() {
                return Instance::Second(Some(port));
            }
        }
        Instance::Second(None)
    }

    /// Without the note, a second start cannot say where the first is.
    pub(crate) fn note_port(&self, port: Option<u16>) {
        let _ = self.change_machine(|machine| {
            (machine.is_listening, machine.port) = (port.is_some(), port.or(machine.port));
        });
    }

    fn port_of_first(&self) -> Option<u16> {
        let port = Some(self.machine()).filter(|machine| machine.is_listening)?.port?;
        // The note is an old one if the first could not write its own.
        TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok().then_some(port)
    }
}
