//! What is fixed when a round starts, and what must be ready by then.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Restart, WordOrigin};
use crate::{Ball, Deck, Fingerprint, Format, Jackpot, Name, PatternError, Prize, Secret};

/// What happens when more cards tie than a prize has open places.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum TieRule {
    /// `pedra-maior`: each draws a stone, and the highest win.
    #[default]
    HighestStone,
    /// `dividir`: they share the places.
    Share,
}

/// Who declares a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Checking {
    /// `automatica`: the program, on the ball that completes the card.
    Automatic,
    /// `no-grito`: the player, by shouting.
    ByShout,
}

macro_rules! two_words {
    ($name:ident: $first:ident = $first_word:literal, $second:ident = $second_word:literal) => {
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    Self::$first => $first_word,
                    Self::$second => $second_word,
                })
            }
        }

        impl FromStr for $name {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text.trim().to_lowercase().replace(' ', "-").replace('á', "a").as_str() {
                    $first_word => Ok(Self::$first),
                    $second_word => Ok(Self::$second),
                    _ => Err(concat!("Use ", $first_word, " ou ", $second_word, ".")),
                }
            }
        }

        serde_as_text!($name);
    };
}

two_words!(TieRule: HighestStone = "pedra-maior", Share = "dividir");
two_words!(Checking: Automatic = "automatica", ByShout = "no-grito");

/// The rules that a round is played under.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    #[serde(rename = "formato")]
    format: Format,
    #[serde(rename = "empate")]
    tie_rule: TieRule,
    #[serde(rename = "conferencia")]
    checking: Checking,
    #[serde(rename = "sem_cartelas")]
    cardless: bool,
}

impl Rules {
    /// For cards whose numbers the program knows.
    pub fn new(format: Format, tie_rule: TieRule, checking: Checking) -> Self {
        Self { format, tie_rule, checking, cardless: false }
    }

    /// For a print shop's cards: players shout, and a claim is checked by typing its numbers.
    pub fn cardless(format: Format, tie_rule: TieRule) -> Self {
        Self { format, tie_rule, checking: Checking::ByShout, cardless: true }
    }

    /// The cards' format.
    pub fn format(self) -> Format {
        self.format
    }

    /// How ties are settled.
    pub fn tie_rule(self) -> TieRule {
        self.tie_rule
    }

    /// Who declares a win.
    pub fn checking(self) -> Checking {
        self.checking
    }

    /// Whether the cards are unknown to the program.
    pub fn is_cardless(self) -> bool {
        self.cardless
    }
}

/// Where the balls come from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A real globe: balls and stones are typed.
    Globe,
    /// The program, from a secret and from a word that someone in the room may give.
    Program(Secret, Option<Name>),
    /// The same, with some balls before all others. The round goes on until those are out, even
    /// when no prize is left.
    ProgramWithFirst {
        /// As for any draw of the program's.
        secret: Secret,
        /// Likewise.
        word: Option<Name>,
        /// Those outside the range are left out.
        first: Vec<Ball>,
    },
}

/// Grows when the same actions come to be judged otherwise. A round, and the check of its record,
/// keep the version that the round started under.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RulesVersion(pub(crate) u32);

impl RulesVersion {
    pub(crate) const CURRENT: Self = Self(2);

    fn first() -> Self {
        Self(1)
    }

    /// Version 1 judged a typed card in the order typed, and kept no reason for a false claim.
    pub(crate) fn is_first(self) -> bool {
        self == Self::first()
    }

    pub(crate) fn is_known(self) -> bool {
        (Self::first()..=Self::CURRENT).contains(&self)
    }
}

/// The public facts of a round's start.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The rules that judge this round, for good. Release 1 wrote none.
    #[serde(rename = "versao_das_regras", default = "RulesVersion::first")]
    pub(crate) version: RulesVersion,
    #[serde(rename = "regras")]
    pub(crate) rules: Rules,
    #[serde(rename = "premios")]
    pub(crate) prizes: Vec<Prize>,
    #[serde(rename = "acumulado", default, skip_serializing_if = "Option::is_none")]
    pub(crate) jackpot: Option<Jackpot>,
    #[serde(rename = "primeiras_bolas", default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) first_balls: Vec<Ball>,
    #[serde(rename = "compromisso")]
    pub(crate) commitment: Option<Fingerprint>,
    #[serde(rename = "hash_inicial")]
    pub(crate) start_hash: Fingerprint,
    #[serde(rename = "palavra")]
    pub(crate) word: Option<Name>,
    #[serde(rename = "origem_da_palavra", default, skip_serializing_if = "Option::is_none")]
    pub(crate) word_origin: Option<WordOrigin>,
    #[serde(rename = "recomecos", default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) restarts: Vec<Restart>,
}

impl Setup {
    pub(crate) fn new(
        version: RulesVersion,
        rules: Rules,
        prizes: Vec<Prize>,
        jackpot: Option<Jackpot>,
        deck: &Deck,
        source: Source,
    ) -> Self {
        let (commitment, word, first) = match source {
            Source::Globe => (None, None, Vec::new()),
            Source::Program(secret, word) => (Some(secret.commitment()), word, Vec::new()),
            Source::ProgramWithFirst { secret, word, first } => {
                (Some(secret.commitment()), word, first)
            }
        };
        let first_balls =
            Vec::from_iter(rules.format.range().balls().filter(|b| first.contains(b)));
        let start_hash = start_hash(rules, &prizes, jackpot.as_ref(), &first_balls, deck);
        Self {
            version,
            start_hash,
            rules,
            prizes,
            jackpot,
            first_balls,
            commitment,
            word,
            word_origin: None,
            restarts: Vec::new(),
        }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The extra prize for a quick win.
    pub fn jackpot(&self) -> Option<&Jackpot> {
        self.jackpot.as_ref()
    }

    /// The balls that come out before all others, ascending.
    pub fn first_balls(&self) -> &[Ball] {
        &self.first_balls
    }

    /// The version of the rules that judge the round, from 1.
    pub fn rules_version(&self) -> u32 {
        self.version.0
    }

    /// Whether the balls are typed from a real globe.
    pub fn is_globe(&self) -> bool {
        self.commitment.is_none()
    }

    /// The SHA-256 of the secret, when the program draws.
    pub fn commitment(&self) -> Option<Fingerprint> {
        self.commitment
    }

    /// The SHA-256 of the rules, the prizes and the cards in play.
    pub fn start_hash(&self) -> Fingerprint {
        self.start_hash
    }

    /// The word that is part of the draw.
    pub fn word(&self) -> Option<&Name> {
        self.word.as_ref()
    }

    /// Who gave the word, if it came after the start.
    pub fn word_origin(&self) -> Option<WordOrigin> {
        self.word_origin
    }

    /// The starts of this round that were thrown away, earliest first.
    pub fn restarts(&self) -> &[Restart] {
        &self.restarts
    }
}

/// `docs/verification.md` gives these bytes for other programs to recompute. They never change.
fn start_hash(
    rules: Rules,
    prizes: &[Prize],
    jackpot: Option<&Jackpot>,
    first_balls: &[Ball],
    deck: &Deck,
) -> Fingerprint {
    let Rules { format, tie_rule, checking, cardless } = rules;
    let grid = format.grid().map_or("-".into(), |grid| grid.to_string());
    let mut text = format!(
        "quermesse-inicio 1\nformato {} {} {} {grid}\nregras {tie_rule} {checking} {}\n",
        format.kind(),
        format.range(),
        format.count(),
        if cardless { "sem-cartelas" } else { "com-cartelas" },
    );
    for prize in prizes {
        text += &format!("premio {} {} {}\n", prize.places(), prize.pattern(), prize.name());
    }
    if let Some(jackpot) = jackpot {
        text +=
            &format!("acumulado {} {} {}\n", jackpot.balls(), jackpot.pattern(), jackpot.name());
    }
    if !first_balls.is_empty() {
        let balls = Vec::from_iter(first_balls.iter().map(Ball::to_string));
        text += &format!("primeiras {}\n", balls.join(" "));
    }
    Fingerprint::of([text.as_bytes(), b"cartelas\n", &deck.to_bytes()])
}

/// Something that a round cannot start without.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Missing {
    /// The range of balls.
    #[error("definir o intervalo dos números")]
    Range,
    /// How many numbers a card has.
    #[error("definir quantos números tem cada cartela")]
    Count,
    /// At least one prize.
    #[error("cadastrar um prêmio")]
    Prize,
    /// A pattern that fits the cards, for the prize with this name.
    #[error("trocar o padrão do prêmio {0}, que não cabe nas cartelas")]
    Pattern(Name, PatternError),
    /// Cards in play for every place: how many are needed, and how many there are.
    #[error("ter ao menos {0} {cards} em jogo (há {1})", cards = if *.0 == 1 { "cartela" } else { "cartelas" })]
    Cards(usize, usize),
}

impl Missing {
    /// What the prizes still need. `cards` is `None` when they are unknown to the program.
    pub fn for_prizes(format: Option<Format>, prizes: &[Prize], cards: Option<usize>) -> Vec<Self> {
        let mut missing = Vec::from_iter(prizes.is_empty().then_some(Self::Prize));
        let mut shapes = Vec::new();
        for prize in prizes {
            let fitted = format.map(|format| prize.pattern().shapes(format)).transpose();
            shapes.push(fitted.unwrap_or_else(|misfit| {
                missing.push(Self::Pattern(prize.name().clone(), misfit));
                None
            }));
        }
        // A card cannot win two prizes that share a shape, so their places add up.
        let rivals = |a: usize, b: usize| match (&shapes[a], &shapes[b]) {
            (Some(first), Some(second)) => first.shares_with(second),
            _ => prizes[a].pattern() == prizes[b].pattern(),
        };
        let needed_by = |last| -> usize {
            (0..=last).filter(|&i| rivals(i, last)).map(|i| prizes[i].places() as usize).sum()
        };
        let needed = (0..prizes.len()).map(needed_by).max().unwrap_or(1);
        missing
            .extend(cards.filter(|&cards| cards < needed).map(|cards| Self::Cards(needed, cards)));
        missing
    }
}

/// Everything that keeps a round from starting.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "O bingo ainda não pode começar; falta: {}.",
    .0.iter().map(Missing::to_string).collect::<Vec<_>>().join("; ")
)]
pub struct NotReady(pub Vec<Missing>);
