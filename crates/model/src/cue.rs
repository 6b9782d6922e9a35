//! What the organiser puts on the big screen in place of the game.

use quermesse_bingo::Name;

use crate::keywords;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SceneKind {
    Opening,
    NextPrize,
    Interval,
    Message,
    Winners,
    /// The board, even where a scene would come by itself.
    Game,
}

#[derive(Debug, Clone)]
pub struct Cue {
    pub scene: SceneKind,
    pub message: Option<Name>,
    /// The end of its countdown, in seconds since 1970.
    pub until: Option<i64>,
}

impl SceneKind {
    /// Each scene, with its stored word and its name.
    pub const ALL: [(Self, &str, &str); 6] = [
        (Self::Opening, "abertura", "Abertura"),
        (Self::NextPrize, "premio", "Próximo prêmio"),
        (Self::Interval, "intervalo", "Intervalo"),
        (Self::Message, "recado", "Recado"),
        (Self::Winners, "ganhadores", "Ganhadores da noite"),
        (Self::Game, "jogo", "Painel do jogo"),
    ];

    /// Whether it may have a message and a countdown.
    pub fn takes_words(self) -> bool {
        matches!(self, Self::Opening | Self::Interval | Self::Message)
    }

    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].2
    }
}

keywords!(SceneKind, "As cenas são");
