//! Every wait of the tests, on a process, a socket or a condition. Each fails when its time is up.

use std::{
    io::{self, Read, Write},
    net::TcpStream,
    process::{Child, Command, Output, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

/// Enough for the longest command or conversation on a busy machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(90);

/// Work on a thread of its own, which is left behind if it never ends.
pub(crate) struct Pending<T>(Receiver<T>);

impl<T: Send + 'static> Pending<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(work()));
        Self(receiver)
    }

    #[track_caller]
    pub(crate) fn wait(self, what: &str) -> T {
        self.0.recv_timeout(PATIENCE).unwrap_or_else(|cause| panic!("never so: {what}: {cause}"))
    }
}

/// For what a server does in its own time.
#[track_caller]
pub(crate) fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "never so: {what}");
        thread::sleep(started.elapsed().min(Duration::from_millis(50)));
    }
}

/// A process that does not outlive its test.
pub(crate) struct Running(pub(crate) Child);

/// In place of `Command`'s `spawn` and `output`.
pub(crate) trait InTime {
    fn start(&mut self) -> Running;
    fn finish(&mut self) -> Output;
}

impl InTime for Command {
    fn start(&mut self) -> Running {
        Running(self.spawn().unwrap_or_else(|cause| panic!("{self:?}: {cause}")))
    }

    #[track_caller]
    fn finish(&mut self) -> Output {
        self.stdout(Stdio::piped()).stderr(Stdio::piped()).start().finish()
    }
}

impl Running {
    /// What it prints, up to the end of the first line that holds `text`.
    #[track_caller]
    pub(crate) fn screen_until(&mut self, text: &'static str) -> String {
        let mut pipe = self.0.stdout.take().unwrap();
        let reading = Pending::start(move || {
            let (mut screen, mut byte) = (Vec::new(), [0]);
            while pipe.read_exact(&mut byte).is_ok() {
                screen.push(byte[0]);
                if byte == *b"\n" && String::from_utf8_lossy(&screen).contains(text) {
                    break;
                }
            }
            (String::from_utf8(screen).unwrap(), pipe)
        });
        let (screen, pipe) = reading.wait(text);
        assert!(screen.contains(text), "it ended without {text}:\n{screen}{:?}", self.finish());
        self.0.stdout = Some(pipe);
        screen
    }

    #[track_caller]
    pub(crate) fn finish(&mut self) -> Output {
        drop(self.0.stdin.take());
        let (stdout, stderr) = (drain(self.0.stdout.take()), drain(self.0.stderr.take()));
        let (stdout, stderr) = (stdout.wait("its output ends"), stderr.wait("its errors end"));
        wait_until("the process ends", || self.0.try_wait().unwrap().is_some());
        Output { status: self.0.wait().unwrap(), stdout, stderr }
    }

    pub(crate) fn kill(&mut self) -> Output {
        self.0.kill().unwrap();
        self.finish()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn drain(pipe: Option<impl Read + Send + 'static>) -> Pending<Vec<u8>> {
    Pending::start(|| {
        let mut bytes = Vec::new();
        pipe.map(|mut pipe| pipe.read_to_end(&mut bytes).unwrap());
        bytes
    })
}

/// A connection with one deadline for all that is read, which a stream's pulse cannot put off.
pub(crate) struct Connection {
    wire: Box<dyn Wire>,
    opened: Instant,
}

/// A socket or a pipe, on which no read or write waits longer than [`PATIENCE`].
pub(crate) trait Wire: Read + Write + Send {}

impl<T: Read + Write + Send> Wire for T {}

impl Connection {
    /// `host` is `ADDRESS:PORT`.
    pub(crate) fn to(host: &str) -> io::Result<Self> {
        let socket = TcpStream::connect_timeout(&host.parse().unwrap(), PATIENCE)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        Ok(Self::over(socket))
    }

    pub(crate) fn over(wire: impl Wire + 'static) -> Self {
        Self { wire: Box::new(wire), opened: Instant::now() }
    }

    pub(crate) fn send(&mut self, bytes: &[u8]) {
        self.wire.write_all(bytes).unwrap();
    }
}

impl Read for Connection {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.wire.read(buffer);
        assert!(self.opened.elapsed() < PATIENCE, "what was awaited from the server never came");
        read
    }
}
