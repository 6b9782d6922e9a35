//! The three bets and what each pays.

use crate::{Dezena, Draw, Grupo, Milhar, Stake};

/// What the player expects to come out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    /// One milhar, at any of the three prizes.
    Milhar(Milhar),
    /// Three dezenas, which may repeat.
    Trinca([Dezena; 3]),
    /// One group.
    Grupo(Grupo),
}

/// A guess with its stake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bet {
    guess: Guess,
    stake: Stake,
}

impl Bet {
    /// Any guess goes with any stake.
    pub fn new(guess: Guess, stake: Stake) -> Self {
        Self { guess, stake }
    }

    /// What was guessed.
    pub fn guess(self) -> Guess {
        self.guess
    }

    /// What was risked.
    pub fn stake(self) -> Stake {
        self.stake
    }

    pub(crate) fn settle(self, Draw([p1, p2, p3]): Draw) -> Outcome {
        match self.guess {
            Guess::Milhar(mi) => confere_milhar(mi, p1, p2, p3, self.stake),
            Guess::Trinca([d1, d2, d3]) => confere_trinca(d1, d2, d3, p1, p2, p3, self.stake),
            Guess::Grupo(gr) => confere_grupo(gr, p1, p2, p3, self.stake),
        }
    }
}

/// A line of the pay table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Win {
    /// The milhar is the first prize.
    FirstPrize,
    /// The milhar is the second prize.
    SecondPrize,
    /// The milhar is the third prize.
    ThirdPrize,
    /// All three dezenas came out.
    ThreeDezenas,
    /// Two of the three dezenas came out.
    TwoDezenas,
    /// One of the three dezenas came out.
    OneDezena,
    /// At least one prize fell in the group.
    Grupo,
}

impl Win {
    /// How many times the stake it pays.
    pub fn multiple(self) -> i64 {
        match self {
            Self::FirstPrize => 300,
            Self::SecondPrize => 200,
            Self::ThirdPrize => 100,
            Self::ThreeDezenas => 60,
            Self::TwoDezenas => 20,
            Self::OneDezena => 10,
            Self::Grupo => 2,
        }
    }

    /// What was hit, in Portuguese: "o 1o. Prêmio", "duas dezenas".
    pub fn description(self) -> &'static str {
        match self {
            Self::FirstPrize => "o 1o. Prêmio",
            Self::SecondPrize => "o 2o. Prêmio",
            Self::ThirdPrize => "o 3o. Prêmio",
            Self::ThreeDezenas => "uma trinca",
            Self::TwoDezenas => "duas dezenas",
            Self::OneDezena => "uma dezena",
            Self::Grupo => "o grupo",
        }
    }
}

/// How a bet ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    win: Option<Win>,
    stake: Stake,
}

impl Outcome {
    /// The line of the pay table that was hit, if any.
    pub fn win(self) -> Option<Win> {
        self.win
    }

    /// The change in balance: the prize, or minus the stake.
    pub fn change(self) -> i64 {
        self.win.map_or(-1, Win::multiple) * i64::from(self.stake.get())
    }
}

/// Settles a bet of `ap` on the milhar `mi`. Only the best prize that it equals is paid.
///
/// ```
/// # use quermesse_bixo::*;
/// let [mi, other] = [Milhar::new(6170)?, Milhar::new(401)?];
/// assert_eq!(confere_milhar(mi, mi, mi, other, Stake::new(1)?).change(), 300);
/// # Ok::<(), OutOfRange>(())
/// ```
pub fn confere_milhar(mi: Milhar, p1: Milhar, p2: Milhar, p3: Milhar, ap: Stake) -> Outcome {
    let prizes = [(p1, Win::FirstPrize), (p2, Win::SecondPrize), (p3, Win::ThirdPrize)];
    let win = prizes.into_iter().find_map(|(prize, win)| (prize == mi).then_some(win));
    Outcome { win, stake: ap }
}

/// Settles a bet of `ap` on three dezenas. Each drawn dezena serves one chosen dezena.
pub fn confere_trinca(
    d1: Dezena,
    d2: Dezena,
    d3: Dezena,
    p1: Milhar,
    p2: Milhar,
    p3: Milhar,
    ap: Stake,
) -> Outcome {
    let mut unused = [p1, p2, p3].map(|prize| Some(prize.dezena()));
    let mut hits = 0;
    for chosen in [d1, d2, d3] {
        if let Some(drawn) = unused.iter_mut().find(|drawn| **drawn == Some(chosen)) {
            *drawn = None;
            hits += 1;
        }
    }
    let wins = [None, Some(Win::OneDezena), Some(Win::TwoDezenas), Some(Win::ThreeDezenas)];
    Outcome { win: wins[hits], stake: ap }
}

/// Settles a bet of `ap` on the group `gr`. It pays once, however many prizes fall in it.
pub fn confere_grupo(gr: Grupo, p1: Milhar, p2: Milhar, p3: Milhar, ap: Stake) -> Outcome {
    let hit = [p1, p2, p3].iter().any(|prize| prize.dezena().grupo() == gr);
    Outcome { win: hit.then_some(Win::Grupo), stake: ap }
}
