//! The strategy with the fewest total guesses, and the proof that none has fewer.
//!
//! `search` is the branch and bound. It cuts with `bounds` and `scan`, skips by `symmetry`, and
//! remembers in `cache`; `space` holds the codes and their replies.

mod bounds;
mod cache;
mod scan;
mod search;
mod space;
mod symmetry;
#[cfg(test)]
mod tests;

use std::fmt;

pub(crate) use self::{
    scan::Path,
    search::{Effort, Position, Search, UNLIMITED},
    space::{Digits, Id, Space},
    symmetry::Renaming,
};

/// How many digits a code has, and how many symbols they are taken from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub(crate) digits: usize,
    pub(crate) symbols: u8,
}

/// Why there is no strategy to give.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// More digits or symbols than the solver takes.
    #[error(
        "A busca vai até 4 dígitos e 10 símbolos; acima disso ela não termina \
         em tempo nem em memória razoáveis."
    )]
    TooBig,
    /// No code has this size.
    #[error("O número precisa de ao menos um dígito, e de tantos símbolos quantos são os dígitos.")]
    NoCodes,
    /// The search has proved that some secret always takes more guesses than this.
    #[error(
        "É impossível garantir o acerto com o limite de {0}: a busca provou que nenhuma estratégia consegue."
    )]
    TooFewGuesses(usize),
}

/// A way to find every secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Strategy {
    digits: usize,
    /// For each secret, ascending, the guesses that end in it.
    pub(crate) games: Vec<Vec<Digits>>,
}

impl Size {
    /// From 1 to 4 digits, of up to 10 symbols.
    pub fn new(digits: usize, symbols: usize) -> Result<Self, SolveError> {
        match (digits, symbols) {
            (5.., _) | (_, 11..) => Err(SolveError::TooBig),
            _ if digits == 0 || symbols < digits => Err(SolveError::NoCodes),
            _ => Ok(Self { digits, symbols: symbols as u8 }),
        }
    }

    /// Searches from nothing, on every core. `progress` is told how much is done, of how much.
    ///
    /// ```
    /// let size = quermesse_touros::Size::new(3, 10)?;
    /// assert_eq!(size.solve(None, |_, _| ())?.total(), 3575);
    /// assert!(size.solve(Some(5), |_, _| ()).is_err());
    /// # Ok::<(), quermesse_touros::SolveError>(())
    /// ```
    pub fn solve(
        self,
        max_guesses: Option<usize>,
        progress: impl Fn(u64, u64),
    ) -> Result<Strategy, SolveError> {
        let depth = max_guesses.and_then(|most| u8::try_from(most).ok()).unwrap_or(UNLIMITED);
        let strategy = find(&Space::new(self), depth, Path::Fastest, progress);
        strategy.ok_or(SolveError::TooFewGuesses(depth.into()))
    }
}

fn find(space: &Space, depth: u8, path: Path, progress: impl Fn(u64, u64)) -> Option<Strategy> {
    let (search, everything) = (Search::new(space, Effort::Whole, path), space.everything());
    let (start, mut buffer) = (Position::new(&everything, depth), Vec::new());
    // By symmetry every first guess is as good as the first code, which is its own whole game.
    let mut games = vec![vec![space.codes[0]]; everything.len()];
    let groups = space.split(&everything, 0, &mut buffer);
    let work = |group: &&[Id]| (group.len() as u64).pow(2);
    let (mut done, total) = (0, groups.iter().map(work).sum());
    for group in groups.iter().rev() {
        progress(done, total);
        play_out(space, &search, start.after(group), &mut games)?;
        done += work(group);
    }
    (depth > 0).then_some(Strategy { digits: space.size.digits, games })
}

/// Adds the best guesses to the game of each of a position's secrets.
fn play_out(
    space: &Space,
    search: &Search,
    position: Position,
    games: &mut [Vec<Digits>],
) -> Option<()> {
    let guess = search.solve(position).ok()?.guess?;
    for &secret in position.secrets {
        games[usize::from(secret)].push(space.codes[usize::from(guess)]);
    }
    let mut buffer = Vec::new();
    let groups = space.split(position.secrets, guess, &mut buffer);
    groups.into_iter().try_for_each(|group| play_out(space, search, position.after(group), games))
}

impl Strategy {
    /// The guesses that it takes to find every secret once.
    pub fn total(&self) -> usize {
        self.games.iter().map(Vec::len).sum()
    }

    /// How many secrets take one guess, two, and so on to the worst case.
    pub fn distribution(&self) -> Vec<usize> {
        let mut counts = vec![0; self.games.iter().map(Vec::len).max().unwrap_or(0)];
        self.games.iter().for_each(|game| counts[game.len() - 1] += 1);
        counts
    }
}

/// One line a secret: its guesses separated by spaces, ending in the secret.
impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text =
            |code: &Digits| code[..self.digits].iter().map(u8::to_string).collect::<String>();
        self.games
            .iter()
            .try_for_each(|game| writeln!(f, "{}", Vec::from_iter(game.iter().map(text)).join(" ")))
    }
}
