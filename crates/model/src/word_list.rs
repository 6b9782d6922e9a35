//! What a bingo of words has in place of numbers. The first item is ball 1, and so on.

use std::{fmt, str::FromStr, sync::Arc};

use quermesse_bingo::{Ball, BallRange, Name};
use serde::{Deserialize, Serialize};

use super::PictureId;

/// Some words, or a picture and its name.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Label {
    pub text: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<PictureId>,
}

/// What one cell holds, and the questions that lead to it. With none, it is called as it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub answer: Label,
    pub questions: Vec<Label>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordList(Arc<[Item]>);

impl Label {
    pub fn of(text: Name) -> Self {
        Self { text, picture: None }
    }

    /// Equal for labels that are one word with other capitals, as `Belém` and `BELÉM` are. In a
    /// symbol, such as `Co`, `CO` or `NaCl`, capitals matter. A name's key would take 2³ for 23.
    pub fn key(&self) -> String {
        let text = self.text.as_str();
        let is_a_word = |word: &str| {
            let later = || word.chars().skip(1);
            !later().any(char::is_uppercase) || !word.chars().any(char::is_lowercase)
        };
        let is_long = text.matches(char::is_alphabetic).count() > 2;
        let are_words = is_long && text.split(|c: char| !c.is_alphanumeric()).all(is_a_word);
        if are_words { text.to_lowercase() } else { text.into() }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.picture.is_some() { " (figura)" } else { "" };
        write!(f, "{}{kind}", self.text)
    }
}

impl WordList {
    pub const MOST_ITEMS: usize = 500;

    /// Lines with one answer become one item.
    pub fn of(lines: impl IntoIterator<Item = (Option<Label>, Label)>) -> Self {
        let mut items: Vec<(String, Item)> = Vec::new();
        for (question, answer) in lines {
            let key = answer.key();
            match items.iter_mut().find(|(own, _)| *own == key) {
                Some((_, item)) => {
                    item.answer.picture = item.answer.picture.or(answer.picture);
                    item.questions.extend(question);
                }
                None => items.push((key, Item { answer, questions: Vec::from_iter(question) })),
            }
        }
        items.into_iter().map(|(_, item)| item).collect()
    }

    pub fn items(&self) -> &[Item] {
        &self.0
    }

    pub fn item(&self, ball: Ball) -> Option<&Item> {
        self.0.get(usize::from(ball.get()).checked_sub(1)?)
    }

    /// The balls of a list that has this many items.
    pub fn range_of(items: usize) -> Option<BallRange> {
        format!("1-{items}").parse().ok()
    }

    pub fn has_questions(&self) -> bool {
        self.0.iter().any(|item| !item.questions.is_empty())
    }

    pub fn pictures(&self) -> impl Iterator<Item = PictureId> {
        let labels = self.0.iter().flat_map(|item| item.questions.iter().chain([&item.answer]));
        labels.filter_map(|label| label.picture)
    }

    /// The list as a teacher would type it.
    pub fn as_lines(&self) -> String {
        let lines_of = |Item { answer, questions }: &Item| {
            let sign = if answer.text.as_str().contains('=') { "\t" } else { " = " };
            let asked = questions.iter().map(|question| format!("{question}{sign}{answer}\n"));
            if questions.is_empty() { format!("{answer}\n") } else { asked.collect() }
        };
        self.0.iter().map(lines_of).collect()
    }
}

impl FromIterator<Item> for WordList {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

/// This JSON is stored.
impl fmt::Display for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self.items()).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for WordList {
    type Err = serde_json::Error;

    fn from_str(json: &str) -> Result<Self, Self::Err> {
        serde_json::from_str::<Vec<Item>>(json).map(Self::from_iter)
    }
}
