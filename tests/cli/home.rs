//! A user's machine: an empty folder, and the program run in it.

use std::{
    env,
    ffi::OsString,
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::deadline::InTime;
pub(crate) use crate::deadline::wait_until;

pub(crate) const DATA_FILE: &str = "dados/quermesse.sqlite";

pub(crate) struct Home(TempDir);

pub(crate) struct Output {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

pub(crate) fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures", name].iter().collect()
}

#[track_caller]
pub(crate) fn assert_has(text: &str, expected: &str) {
    assert!(text.contains(expected), "missing: {expected}\nin:\n{text}");
}

/// How many times a seeded test repeats: `usual`, unless that variable asks for more.
pub(crate) fn times(variable: &str, usual: usize) -> usize {
    env::var(variable).map_or(usual, |times| times.parse().unwrap())
}

/// Later versions may add fields, and reword sentences.
#[track_caller]
pub(crate) fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, old) in then.iter().filter(|(key, _)| !["texto", "avisos"].contains(&&***key))
            {
                let new = now.get(key).unwrap_or_else(|| panic!("{place}: no {key}"));
                assert_holds(new, old, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(new, old)| assert_holds(new, old, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

/// This build, unless `PROGRAM_TO_TEST` names another: that shows a fault's test failing.
pub(crate) fn program() -> OsString {
    env::var_os("PROGRAM_TO_TEST").unwrap_or(env!("CARGO_BIN_EXE_quermesse").into())
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A home in which these bingo commands, one a line, have been run.
    pub(crate) fn with(script: &str) -> Self {
        let home = Self::new();
        home.bingo(script);
        home
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Another laptop, which was given only this data file.
    pub(crate) fn with_data_file(bytes: &[u8]) -> Self {
        let home = Self::new();
        fs::create_dir(home.path("dados")).unwrap();
        fs::write(home.path(DATA_FILE), bytes).unwrap();
        home
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The files of a folder and of those in it, in order.
    pub(crate) fn files(&self, folder: &str) -> Vec<String> {
        let mut all = Vec::new();
        for entry in fs::read_dir(self.path(folder)).into_iter().flatten().flatten() {
            let name = format!("{folder}/{}", entry.file_name().display());
            all.extend(if entry.path().is_dir() { self.files(&name) } else { vec![name] });
        }
        all.sort();
        all
    }

    /// All that can be seen of the event `festa`.
    pub(crate) fn event(&self) -> String {
        self.bingo("relatorio festa --json\ncartela listar festa\nparticipante listar festa")
    }

    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(program());
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command.env("QUERMESSE_DADOS", self.path("dados"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Output {
        let mut child = self.command(line).start();
        let (mut stdin, input) = (child.0.stdin.take().unwrap(), input.as_ref().to_vec());
        // The program may be done before it has read everything.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.finish();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The screen of a command that succeeds.
    #[track_caller]
    pub(crate) fn typing(&self, line: &str, input: impl AsRef<[u8]>) -> String {
        let output = self.run(line, input);
        assert_eq!((output.status, output.err.as_str()), (Some(0), ""), "{line}\n{}", output.out);
        output.out
    }

    /// Runs bingo commands, one a line, and returns all that they print.
    #[track_caller]
    pub(crate) fn bingo(&self, script: &str) -> String {
        let mut screen = String::new();
        for line in script.lines().filter(|line| !line.trim().is_empty()) {
            screen += &self.typing(&format!("bingo {line}"), "");
        }
        screen
    }

    /// Checks that a command exits with `status` and one line that holds `reason`.
    #[track_caller]
    pub(crate) fn fails(&self, line: &str, status: i32, reason: &str) {
        let output = self.run(line, "");
        assert_eq!(output.status, Some(status), "{line}\n{}{}", output.out, output.err);
        assert_eq!(output.err.lines().count(), 1, "{line}\n{}", output.err);
        assert_has(&output.err, reason);
    }

    #[track_caller]
    pub(crate) fn refuses(&self, bingo_command: &str, reason: &str) {
        self.fails(&format!("bingo {bingo_command}"), 1, reason);
    }

    #[track_caller]
    pub(crate) fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.typing(line, "")).unwrap()
    }

    pub(crate) fn report(&self, event: &str) -> Value {
        self.json(&format!("bingo relatorio {event} --json"))
    }

    /// The last round of the event `festa`.
    pub(crate) fn round(&self) -> Value {
        self.report("festa")["rodadas"].as_array().unwrap().last().unwrap().clone()
    }

    /// That round's prizes, as `Bolo: Ana, Bia; Rádio: `.
    pub(crate) fn winners(&self) -> String {
        let name = |winner: &Value| match winner["participante"].as_str() {
            Some(name) => name.to_owned(),
            None => winner["cartela"].to_string(),
        };
        let prize = |prize: &Value| {
            let winners: Vec<_> =
                prize["vencedores"].as_array().unwrap().iter().map(name).collect();
            format!("{}: {}", prize["nome"].as_str().unwrap(), winners.join(", "))
        };
        self.round()["premios"].as_array().unwrap().iter().map(prize).collect::<Vec<_>>().join("; ")
    }

    pub(crate) fn balls(&self) -> Vec<u64> {
        serde_json::from_value(self.round()["bolas"].clone()).unwrap()
    }
}
