//! The site, in this process or in a real server, and a client that can say anything to it.

use std::{
    env,
    io::{BufRead, BufReader, Read},
    process::Command,
};

use crate::{
    deadline::{Connection, InTime, Running},
    home::{Home, assert_has},
    in_process::Site,
};

pub(crate) struct Server {
    runs_in: Runner,
    /// `127.0.0.1:PORT`
    pub(crate) host: String,
    pub(crate) key: String,
}

enum Runner {
    ThisProcess(Site),
    Program(Running),
}

#[derive(Default)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    head: String,
    pub(crate) body: String,
}

impl Server {
    /// In this process, unless it takes the options of `servir` or another program is being tested.
    pub(crate) fn start(home: &Home, options: &str) -> Self {
        if !options.is_empty() || env::var_os("PROGRAM_TO_TEST").is_some() {
            return Self::process(home, options);
        }
        let (site, key) = Site::start(home.path("dados"));
        Self { runs_in: Runner::ThisProcess(site), host: "127.0.0.1:0".into(), key }
    }

    /// On a free port, for a test of a socket, a chore or a kill. Dropping it kills it.
    pub(crate) fn process(home: &Home, options: &str) -> Self {
        Self::of(home.command(&format!("servir --porta 0 --sem-navegador {options}")))
    }

    pub(crate) fn of(mut command: Command) -> Self {
        let mut process = command.start();
        let said = process.screen_until("Ctrl+C");
        let after = |text| said.split_once(text).unwrap().1.lines().next().unwrap().to_owned();
        Self { runs_in: Runner::Program(process), host: after("http://"), key: after("chave=") }
    }

    /// Starts one that hears a hang-up, even where the tests run under `nohup`.
    #[cfg(unix)]
    #[expect(
        unsafe_code,
        reason = "a child inherits an ignored signal, and no shell can undo that"
    )]
    pub(crate) fn in_a_window(home: &Home) -> Self {
        use std::os::unix::process::CommandExt;
        let mut command = home.command("servir --porta 0 --sem-navegador");
        // SAFETY: `signal` is among the calls that are allowed between a fork and an exec.
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGHUP, libc::SIG_DFL);
                Ok(())
            });
        }
        Self::of(command)
    }

    /// Sends a signal such as `TERM`, and waits for the end.
    #[cfg(unix)]
    pub(crate) fn end_with(self, signal: &str) {
        let Runner::Program(mut process) = self.runs_in else { panic!("it has no process") };
        let kill = format!("kill -s {signal} {}", process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).finish().status.success());
        process.finish();
    }

    /// `line` is a method and a path; `headers` replace the usual ones of the same name.
    pub(crate) fn open(&self, line: &str, headers: &[&str], body: impl AsRef<[u8]>) -> Connection {
        let body = body.as_ref();
        let usual = [
            format!("Host: {}", self.host),
            format!("Content-Length: {}", body.len()),
            "Content-Type: application/x-www-form-urlencoded".into(),
            "Connection: close".into(),
        ];
        let name = |header: &str| header.split(':').next().unwrap().to_owned();
        let kept = usual.iter().filter(|usual| headers.iter().all(|own| name(own) != name(usual)));
        let all: Vec<&str> = kept.map(String::as_str).chain(headers.iter().copied()).collect();
        let mut stream = match &self.runs_in {
            Runner::ThisProcess(site) => site.connect(),
            Runner::Program(_) => Connection::to(&self.host).unwrap(),
        };
        let head = format!("{line} HTTP/1.1\r\n{}\r\n\r\n", all.join("\r\n"));
        stream.send(&[head.as_bytes(), body].concat());
        stream
    }

    pub(crate) fn request(&self, line: &str, headers: &[&str], body: impl AsRef<[u8]>) -> Reply {
        let mut bytes = Vec::new();
        // A refusal that leaves the body unread ends in a reset, after the reply.
        let _ = self.open(line, headers, body).read_to_end(&mut bytes);
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.request(&format!("GET {path}"), &[], "")
    }

    pub(crate) fn post(&self, path: &str, form: &str) -> Reply {
        self.request(&format!("POST {path}"), &[], form)
    }

    /// A request from the browser of the player with this id.
    pub(crate) fn play(&self, player: &str, line: &str, form: &str) -> Reply {
        self.request(line, &[&format!("Cookie: jogador={player}")], form)
    }

    /// A request with the organiser's cookie.
    pub(crate) fn organise(&self, line: &str, form: &str) -> Reply {
        self.request(line, &[&format!("Cookie: organizador={}", self.key)], form)
    }

    /// The messages of a stream of server-sent events, as they come.
    pub(crate) fn follow(&self, path: &str) -> impl Iterator<Item = String> + use<> {
        self.follow_with(path, &[])
    }

    pub(crate) fn follow_with(
        &self,
        path: &str,
        headers: &[&str],
    ) -> impl Iterator<Item = String> + use<> {
        let stream = self.open(&format!("GET {path}"), headers, "");
        let lines = BufReader::new(stream).lines().map(Result::unwrap);
        lines.filter_map(|line| Some(line.strip_prefix("data: ")?.to_owned()))
    }
}

impl Reply {
    pub(crate) fn headers(&self, name: &str) -> impl Iterator<Item = &str> {
        self.head.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    #[track_caller]
    pub(crate) fn header(&self, name: &str) -> &str {
        let found = self.headers(name).next();
        found.unwrap_or_else(|| panic!("no {name} in:\n{}\n{}", self.head, self.body))
    }

    #[track_caller]
    pub(crate) fn says(&self, status: u16, text: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        // As it reads: a page keeps an amount whole with a space that does not break.
        assert_has(&self.body.replace("R$\u{a0}", "R$ "), text);
    }
}

#[test]
fn no_option_starts_a_second_server_on_the_same_data() {
    let home = Home::new();
    let server = Server::process(&home, "");
    let port = server.host.split(':').nth(1).unwrap();
    for options in ["--porta 0", "--url-publica https://festa.test", "--copia pendrive"] {
        let line = format!("servir --sem-navegador {options}");
        home.fails(&line, 1, &format!("outra janela da quermesse, na porta {port};"));
    }
    let link = format!("{}/organizador?chave={}", server.host, server.key);
    assert_has(&home.typing("servir --sem-navegador", ""), &link);
    // Other data may have a server of its own, though not on that port.
    let line = format!("servir --sem-navegador --porta {port}");
    Home::new().fails(&line, 1, &format!("A porta {port} já está em uso"));
}
