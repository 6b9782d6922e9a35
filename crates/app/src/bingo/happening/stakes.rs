//! What a command would cost, which the person must agree to first.

use model::{EventName, words::count};

use crate::bingo::{
    Consent, Stamp,
    value::{Checked, Preview},
};

#[derive(Debug, Clone)]
pub enum Stakes {
    /// A question that a front end only shows. The use case words it.
    Worded(Confirmation),
    /// Events that a backup would overwrite.
    ReplaceEvents(Vec<Replacement>),
    Import(Box<Preview>),
}

/// An event that a backup would overwrite.
#[derive(Debug, Clone)]
pub struct Replacement {
    pub name: EventName,
    /// What the event has, in words.
    pub(crate) size: String,
    /// How far the backup and the event had each got.
    pub comparison: String,
}

impl Replacement {
    fn in_words(&self) -> [String; 2] {
        let Self { name, size, comparison } = self;
        let kept = format!("Já existe o evento {name}. Ele fica guardado à parte, com: {size}.");
        [kept, comparison.clone()]
    }
}

/// A question in words. Consent to it is consent to these very words and cards.
#[derive(Debug, Clone)]
pub struct Confirmation {
    question: String,
    yes: &'static str,
    is_a_loss: bool,
    consequences: Vec<String>,
    cards: Vec<Checked>,
}

impl Confirmation {
    /// Agreeing loses something. `yes` is the button that agrees.
    pub(crate) fn of_a_loss(question: impl Into<String>, yes: &'static str) -> Self {
        let (consequences, cards) = (Vec::new(), Vec::new());
        Self { question: question.into(), yes, is_a_loss: true, consequences, cards }
    }

    /// Agreeing only confirms what was typed.
    pub(crate) fn of_a_step(question: impl Into<String>, yes: &'static str) -> Self {
        Self { is_a_loss: false, ..Self::of_a_loss(question, yes) }
    }

    pub(crate) fn of_a_removal(what: impl std::fmt::Display) -> Self {
        Self::of_a_loss(format!("Remover {what}?"), "Remover mesmo")
    }

    /// Adds sentences on what will be lost, or will change.
    pub(crate) fn saying(mut self, lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.consequences.extend(lines.into_iter().map(Into::into));
        self
    }

    /// Adds the cards to look at before answering.
    pub(crate) fn showing(self, cards: Vec<Checked>) -> Self {
        Self { cards, ..self }
    }
}

impl From<Confirmation> for Stakes {
    fn from(confirmation: Confirmation) -> Self {
        Self::Worded(confirmation)
    }
}

impl Stakes {
    pub fn consent(&self) -> Consent {
        Consent::To(match self {
            // The same whether its reading was proposed or picked.
            Self::Import(file) => Stamp::of((&file.view, &file.outcome)),
            _ => Stamp::of(self),
        })
    }

    pub fn question(&self) -> String {
        self.worded().question
    }

    /// What will be lost, or will change.
    pub fn consequences(&self) -> Vec<String> {
        self.worded().consequences
    }

    /// Cards to look at before answering.
    pub fn cards(&self) -> Vec<&Checked> {
        if let Self::Worded(own) = self { own.cards.iter().collect() } else { Vec::new() }
    }

    /// Whether agreeing loses something, or only confirms.
    pub fn is_a_loss(&self) -> bool {
        self.worded().is_a_loss
    }

    /// The words of the button that agrees.
    pub fn yes(&self) -> &'static str {
        self.worded().yes
    }

    fn worded(&self) -> Confirmation {
        match self {
            Self::Worded(own) => own.clone(),
            Self::ReplaceEvents(events) => {
                Confirmation::of_a_loss("Substituir pelo backup?", "Substituir")
                    .saying(events.iter().flat_map(Replacement::in_words))
            }
            Self::Import(preview) => {
                let asked = Confirmation::of_a_step("Importar?", "Está certo: importar");
                let Ok(file) = &preview.outcome else { return asked };
                let summary = format!("A planilha traz: {}.", file.in_words().join("; "));
                asked.saying([summary]).saying(&file.changes).saying(&file.warnings)
            }
        }
    }
}

pub fn still_with_sellers(cards: usize) -> String {
    match cards {
        1 => "1 cartela ainda está com um vendedor, sem acerto, e não concorre.".into(),
        _ => format!(
            "{} ainda estão com vendedores, sem acerto, e não concorrem.",
            count(cards, "cartela")
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn consent_does_not_cover_other_consequences() {
        let [asked, now] = ["331 vendidas", "332 vendidas"]
            .map(|sold| Stakes::from(Confirmation::of_a_removal("400 cartelas").saying([sold])));
        assert_ne!(asked.consent(), now.consent());
    }
}
