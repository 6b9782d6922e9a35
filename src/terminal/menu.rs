//! Numbered menus.

use super::{Console, Result, STRONG, refused};

pub(super) struct Item<'a> {
    label: String,
    is_usual: bool,
    is_offered: bool,
    action: Box<dyn FnOnce() -> Result + 'a>,
}

pub(super) fn item<'a>(label: impl ToString, action: impl FnOnce() -> Result + 'a) -> Item<'a> {
    Item { label: label.to_string(), is_usual: false, is_offered: true, action: Box::new(action) }
}

impl Item<'_> {
    /// Makes this what a blank answer chooses.
    pub(super) fn on_enter(self, is_usual: bool) -> Self {
        let label = if is_usual { self.label + " (é só teclar Enter)" } else { self.label };
        Self { label, is_usual, ..self }
    }

    /// An item that is not offered keeps its number, so that no other takes a familiar key.
    pub(super) fn only_if(self, is_offered: bool) -> Self {
        Self { is_offered: self.is_offered && is_offered, ..self }
    }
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
        for (number, item) in (1..).zip(&items).filter(|(_, item)| item.is_offered) {
            self.say(format!("{number:pad$}. {}", item.label))?;
        }
        self.say(format!("{:pad$}. {leave}", 0))?;
        let last = items.iter().rposition(|item| item.is_offered).map_or(0, |index| index + 1);
        let wrong = || refused(format!("Digite um número de 0 a {last}."));
        let choice = loop {
            let answer = match self.line("Opção: ")?.as_str() {
                "" => items.iter().position(|item| item.is_usual).map(|index| index + 1),
                typed => typed.parse().ok().filter(|&number| number <= items.len()),
            };
            let answer = answer.ok_or_else(wrong).and_then(|choice| match choice {
                1.. if !items[choice - 1].is_offered => Err(refused("Essa opção não vale agora.")),
                _ => Ok(choice),
            });
            if let Some(choice) = self.survive(answer)? {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_is_offered_only_if_all_its_conditions_hold() {
        assert!(!item("Sair", || Ok(())).only_if(false).only_if(true).is_offered);
    }
}
