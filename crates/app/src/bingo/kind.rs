//! The kinds of bingo, and what each one implies.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A programme of rounds, run from the console.
    Night,
    /// Made by "Jogar agora".
    Family,
    /// People who play every week with the same cards, on the family's screen.
    Group,
    /// A bingo of words. With questions, the pupils must find each answer. One that is sold has a
    /// night's business, and is played as a night is.
    Lesson { has_questions: bool, is_sold: bool },
}

impl Kind {
    /// Whether a list sets its balls and its grid, so that no card is typed or imported.
    pub fn has_words(self) -> bool {
        match self {
            Self::Lesson { .. } => true,
            Self::Night | Self::Family | Self::Group => false,
        }
    }

    pub fn has_questions(self) -> bool {
        match self {
            Self::Lesson { has_questions, .. } => has_questions,
            Self::Night | Self::Family | Self::Group => false,
        }
    }

    /// Whether it is played game after game, from one screen that the players watch.
    pub fn is_casual(self) -> bool {
        match self {
            Self::Family | Self::Group => true,
            Self::Lesson { is_sold, .. } => !is_sold,
            Self::Night => false,
        }
    }

    /// Whether the caller is one of the players, with nobody at a desk.
    pub fn caller_plays(self) -> bool {
        match self {
            Self::Family | Self::Group => true,
            Self::Night | Self::Lesson { .. } => false,
        }
    }
}
