//! Who is playing a game, and what is theirs.

use super::{Result, Token, refuse};

#[derive(Debug, Clone, Copy)]
pub struct Player {
    pub id: Token,
    /// It brought no id: a first visit, or a browser that refuses cookies.
    pub is_new: bool,
}

impl Player {
    pub const TERMINAL: Self = Self { id: Token::TERMINAL, is_new: false };

    /// `None` for an id that no browser may claim.
    pub fn returning(id: Token) -> Option<Self> {
        (id != Token::NOBODY && id != Token::TERMINAL).then_some(Self { id, is_new: false })
    }

    /// The owner of what this player starts.
    pub(super) fn owner(self) -> Token {
        if self.is_new { Token::NOBODY } else { self.id }
    }

    pub(super) fn may_play(self, owner: Token) -> bool {
        owner == self.id || owner == Token::NOBODY
    }

    /// For a game in which it matters who is who.
    pub(super) fn known(self) -> Result<Token> {
        if self.is_new {
            refuse!("Sem cookies, não sei quem é você; libere-os no navegador e tente de novo.");
        }
        Ok(self.id)
    }
}
