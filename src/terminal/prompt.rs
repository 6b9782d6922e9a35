//! Questions. A bad answer gets its reason and the same question again.

use std::{fmt::Display, str::FromStr};

use super::{Console, Result, Stop, console::WARNING, printable};

impl Console {
    /// Asks until `take` accepts an answer. A blank one gives `None`: to skip, keep or go back.
    pub(super) fn ask_with<T>(
        &self,
        question: &str,
        mut take: impl FnMut(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        loop {
            let answer = self.line(&format!("{question}: "))?;
            if answer.is_empty() {
                return Ok(None);
            } else if let Some(value) = self.survive(take(&answer))? {
                return Ok(Some(value));
            }
        }
    }

    pub(super) fn ask<T: FromStr<Err: Display>>(&self, question: &str) -> Result<Option<T>> {
        self.ask_with(question, parse)
    }

    /// A blank answer gives `usual`.
    pub(super) fn confirm(&self, question: &str, usual: bool) -> Result<bool> {
        let question = format!("{question} ({})", if usual { "S/n" } else { "s/N" });
        let answer = self.ask_with(&question, |answer| match answer.to_lowercase().as_str() {
            "s" | "sim" => Ok(true),
            "n" | "não" | "nao" => Ok(false),
            _ => Err(refused("Responda s ou n.")),
        })?;
        Ok(answer.unwrap_or(usual))
    }

    /// Shows why the program said no, and goes on.
    pub(super) fn survive<T>(&self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(Stop::App(reason)) => {
                reason.log();
                self.warn(reason).map(|()| None)
            }
            other => other.map(Some),
        }
    }

    pub(super) fn warn(&self, text: impl Display) -> Result {
        self.say_in(WARNING, printable(&text.to_string()))
    }
}

pub(super) fn refused(reason: impl ToString) -> Stop {
    Stop::App(app::Error::refused(reason))
}

pub(super) fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    text.parse().map_err(refused)
}

pub(super) fn whole<N: FromStr>(text: &str) -> Result<N> {
    model::words::whole(text).map_err(refused)
}
