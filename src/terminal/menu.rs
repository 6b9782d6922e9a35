//! Numbered menus.

use super::{Console, Result, console::STRONG, prompt::refused};

pub(super) struct Item<'a> {
    label: String,
    action: Box<dyn FnOnce() -> Result + 'a>,
}

pub(super) fn item<'a>(label: impl ToString, action: impl FnOnce() -> Result + 'a) -> Item<'a> {
    Item { label: label.to_string(), action: Box::new(action) }
}

impl Console {
    /// Shows a menu, built afresh each time, until option 0 is chosen.
    pub(super) fn menu<'a>(
        &self,
        leave: &str,
        build: impl Fn() -> Result<(String, Vec<Item<'a>>)>,
    ) -> Result {
        loop {
            let (title, items) = build()?;
            if !self.menu_once(&title, items, leave)? {
                return Ok(());
            }
        }
    }

    /// Runs one item; `false` when option 0 is chosen instead.
    pub(super) fn menu_once(&self, title: &str, mut items: Vec<Item>, leave: &str) -> Result<bool> {
        self.say_in(STRONG, format!("\n{title}"))?;
        let pad = items.len().to_string().len() + 2;
        for (number, item) in (1..).zip(&items) {
            self.say(format!("{number:pad$}. {}", item.label))?;
        }
        self.say(format!("{:pad$}. {leave}", 0))?;
        let wrong = || refused(format!("Digite um número de 0 a {}.", items.len()));
        let choice = loop {
            let answer = self.line("Opção: ")?.parse().ok().filter(|&n: &usize| n <= items.len());
            if let Some(choice) = self.survive(answer.ok_or_else(wrong))? {
                break choice;
            }
        };
        if choice > 0 {
            self.say("")?;
            self.survive((items.swap_remove(choice - 1).action)())?;
        }
        Ok(choice > 0)
    }
}
