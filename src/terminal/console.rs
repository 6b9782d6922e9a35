//! Lines in and text out, alike on a terminal and on pipes.

use std::{
    cell::RefCell,
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Instant,
};

use anstyle::{AnsiColor, Style};
use rustyline::DefaultEditor;

use super::{Result, Stop};

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const WARNING: Style = AnsiColor::Yellow.on_default();

const LONGEST_LINE: u64 = 1 << 20;
const WIDEST_TEXT: usize = 100;

pub(super) struct Console {
    editor: RefCell<Option<DefaultEditor>>,
    /// A read that outlived its deadline. Its line answers the next question.
    pending: RefCell<Option<Receiver<Option<String>>>>,
    echo: bool,
}

impl Console {
    pub(super) fn new() -> Self {
        Self {
            editor: RefCell::default(),
            pending: RefCell::default(),
            echo: !io::stdin().is_terminal(),
        }
    }

    pub(super) fn without_echo() -> Self {
        Self { echo: false, ..Self::new() }
    }

    /// Whether a person is there to answer.
    pub(super) fn is_interactive(&self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// The columns to fill, or `None` in a pipe, where lines stay whole.
    pub(super) fn width(&self) -> Option<usize> {
        io::stdout().is_terminal().then(|| textwrap::termwidth().clamp(20, WIDEST_TEXT))
    }

    /// Exactly this text; styles are dropped where they are not wanted.
    pub(super) fn write(&self, text: &str) -> Result {
        let mut out = anstream::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Stop::Output)
    }

    /// Lines, each wrapped under its own indent.
    pub(super) fn say(&self, text: impl Display) -> Result {
        let text = text.to_string();
        let Some(width) = self.width() else { return self.write(&(text + "\n")) };
        let wrap = |line: &str| {
            let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
            let options = textwrap::Options::new(width)
                .subsequent_indent(indent)
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            textwrap::fill(line, options) + "\n"
        };
        self.write(&text.split('\n').map(wrap).collect::<String>())
    }

    pub(super) fn say_in(&self, style: Style, text: impl Display) -> Result {
        self.say(styled(style, text))
    }

    pub(super) fn json(&self, document: &impl serde::Serialize) -> Result {
        let mut out = io::BufWriter::new(io::stdout().lock());
        let written = serde_json::to_writer(&mut out, document).map_err(io::Error::from);
        written.and_then(|()| writeln!(out)).and_then(|()| out.flush()).map_err(Stop::Output)
    }

    /// One answer, without the spaces around it.
    pub(super) fn line(&self, prompt: &str) -> Result<String> {
        let pending = self.pending.take();
        if pending.is_none() && self.is_interactive() {
            let mut editor = self.editor.borrow_mut();
            *editor = editor.take().or_else(|| DefaultEditor::new().ok());
            if let Some(editor) = editor.as_mut() {
                return edited_line(editor, prompt);
            }
        }
        self.write(prompt)?;
        self.accept(pending.map_or_else(read_line, |line| line.recv().ok().flatten()))
    }

    /// The same, or `None` when the deadline comes first.
    pub(super) fn line_before(&self, prompt: &str, deadline: Instant) -> Result<Option<String>> {
        self.write(prompt)?;
        let receiver = self.pending.take().unwrap_or_else(|| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || sender.send(read_line()));
            receiver
        });
        match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Err(RecvTimeoutError::Timeout) => {
                self.pending.replace(Some(receiver));
                self.write("\n").map(|()| None)
            }
            line => self.accept(line.ok().flatten()).map(Some),
        }
    }

    fn accept(&self, line: Option<String>) -> Result<String> {
        let Some(line) = line.as_deref().map(trimmed) else {
            return self.write("\n").and(Err(Stop::EndOfInput));
        };
        if self.echo {
            self.write(&(printable(&line) + "\n"))?;
        }
        Ok(line)
    }
}

fn edited_line(editor: &mut DefaultEditor, prompt: &str) -> Result<String> {
    use rustyline::error::ReadlineError;
    match editor.readline(prompt) {
        Ok(line) => Ok(trimmed(&line)),
        // Bytes that are not UTF-8 are a bad answer like any other.
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(char::REPLACEMENT_CHARACTER.into())
        }
        Err(_) => Err(Stop::EndOfInput),
    }
}

fn read_line() -> Option<String> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
        .ok()
        .filter(|&read| read > 0)?;
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn trimmed(line: &str) -> String {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned()
}

/// The style starts after any indent, which wrapping must still see.
pub(super) fn styled(style: Style, text: impl Display) -> String {
    let text = text.to_string();
    let (indent, rest) = text.split_at(text.len() - text.trim_start().len());
    format!("{indent}{style}{rest}{style:#}")
}

/// Text that came from outside, with nothing in it that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// A reason on standard error. If that fails too, there is nobody left to tell.
pub(super) fn complain(reason: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(reason));
}
