//! A card that was checked, and how a screen colours its verdict.

use super::{CardFace, Holder};

#[derive(Debug, Clone)]
pub struct Checked {
    pub holder: Holder,
    pub face: CardFace,
    pub tone: Tone,
    pub verdict: String,
    /// How dictated numbers were read, where that may surprise.
    pub reading: Option<&'static str>,
    /// Whether its marks may tell an answer that is still hidden.
    pub is_a_spoiler: bool,
}

/// How the organiser's screens colour a sentence. It decides nothing else.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Win,
    Warning,
}
