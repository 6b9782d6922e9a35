//! The site inside the tests' own process, reached through a pipe in memory.
//!
//! It does no chores, such as copies. And closing a file drops all of a process's locks on it, so
//! a test that reads the data file's bytes while the site runs needs `Server::process`.

use std::{
    io::{self, Read, Write},
    path::PathBuf,
};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream},
    runtime::{Builder, Handle, Runtime},
    time::timeout,
};

use crate::deadline::{Connection, PATIENCE};

/// In bytes; about what a socket holds for a client that is not reading.
const PIPE_SIZE: usize = 1 << 18;

pub(crate) struct Site {
    router: Router,
    runtime: Option<Runtime>,
}

struct Pipe {
    end: DuplexStream,
    runtime: Handle,
}

impl Site {
    /// With the organiser's key.
    pub(crate) fn start(data: PathBuf) -> (Self, String) {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let (router, key) = runtime
            .block_on(async {
                quermesse::site_in_process(data, Some("https://quermesse.example/".into()))
            })
            .unwrap();
        (Self { router, runtime: Some(runtime) }, key.to_string())
    }

    pub(crate) fn connect(&self) -> Connection {
        let runtime = self.runtime.as_ref().unwrap().handle().clone();
        let (end, far_end) = tokio::io::duplex(PIPE_SIZE);
        let service = TowerToHyperService::new(self.router.clone());
        runtime.spawn(http1::Builder::new().serve_connection(TokioIo::new(far_end), service));
        Connection::over(Pipe { end, runtime })
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.runtime.take().unwrap().shutdown_timeout(PATIENCE);
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.runtime.block_on(async { timeout(PATIENCE, self.end.read(buffer)).await? })
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.runtime.block_on(async { timeout(PATIENCE, self.end.write(bytes)).await? })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
