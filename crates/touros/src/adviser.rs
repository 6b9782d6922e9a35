//! The value of a position in a real game: from the book, from a bounded search, or estimated.

use std::{collections::HashMap, sync::LazyLock};

use crate::{
    Clue, Code, Level, Size, Turn, book,
    solver::{Effort, Id, Path, Position, Renaming, Search, Space, UNLIMITED},
};

/// Secrets scanned for one review of 4 digits: about a second of one core.
const WORK: i64 = 1_500_000;

pub(crate) fn space_of(level: Level) -> &'static Space {
    static THREE: LazyLock<Space> = LazyLock::new(|| Space::new(Size { digits: 3, symbols: 10 }));
    static FOUR: LazyLock<Space> = LazyLock::new(|| Space::new(Size { digits: 4, symbols: 10 }));
    if level == Level::Three { &THREE } else { &FOUR }
}

pub(crate) fn id_of(code: Code) -> Id {
    space_of(code.level()).id(code.digits)
}

pub(crate) fn code_of(level: Level, id: Id) -> Code {
    Code { level, digits: space_of(level).codes[usize::from(id)] }
}

/// The secrets that would have given all these clues, ascending.
pub(crate) fn possible(level: Level, turns: &[Turn]) -> Vec<Id> {
    let fits = |&id: &Id| {
        turns.iter().all(|turn| Clue::between(turn.guess, code_of(level, id)) == turn.clue)
    };
    space_of(level).everything().into_iter().filter(fits).collect()
}

/// The renaming that makes the first guess 0123, and the second as small as it can then be.
/// The book holds only such openings.
pub(crate) fn opening_renaming(guesses: &[Code], level: Level) -> Renaming {
    let opening = &guesses[..guesses.len().min(2)];
    let in_order_of_appearance = |&places: &[usize; 4]| {
        let seen = opening
            .iter()
            .flat_map(|guess| places[..level.digits()].iter().map(|&p| guess.digits[p]));
        let (mut digits, mut next) = ([u8::MAX; 10], 0);
        for digit in seen.chain(0..10) {
            if digits[usize::from(digit)] == u8::MAX {
                (digits[usize::from(digit)], next) = (next, next + 1);
            }
        }
        Renaming { places, digits }
    };
    let renamings = space_of(level).orders.iter().map(in_order_of_appearance);
    renamings
        .min_by_key(|renaming| opening.last().map(|guess| guess.renamed(renaming)))
        .unwrap_or(Renaming::NONE)
}

impl Code {
    pub(crate) fn renamed(self, renaming: &Renaming) -> Self {
        Self { digits: renaming.apply(self.digits, self.level.digits()), ..self }
    }
}

/// The guesses that it takes to find each secret of a set once.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) total: u32,
    pub(crate) guess: Id,
    /// Otherwise it is the total of a good strategy that may not be the best.
    pub(crate) is_exact: bool,
}

/// Works on one game, renamed into the book's opening.
pub(crate) struct Adviser {
    level: Level,
    renaming: Renaming,
    search: Search<'static>,
    costs: HashMap<Vec<Id>, Cost>,
}

impl Adviser {
    pub(crate) fn new(level: Level, turns: &[Turn]) -> Self {
        Self::with_work(level, turns, if level == Level::Three { i64::MAX } else { WORK })
    }

    pub(crate) fn with_work(level: Level, turns: &[Turn], work: i64) -> Self {
        let guesses: Vec<Code> = turns.iter().take(2).map(|turn| turn.guess).collect();
        let renaming = opening_renaming(&guesses, level);
        let search = Search::new(space_of(level), Effort::AtMost(work), Path::Fastest);
        let adviser = Self { level, renaming, search, costs: HashMap::new() };
        if level == Level::Four {
            let first_clue = turns.first().map(|turn| turn.clue);
            let values = book::values(guesses.get(1).map(|second| second.renamed(&renaming)));
            for value in
                values.filter(|v| v.history.len() == 1 || Some(v.history[0].clue) == first_clue)
            {
                adviser.search.assume(
                    &possible(level, &value.history),
                    value.total,
                    id_of(value.guess),
                );
            }
        }
        adviser
    }

    /// What is left after these turns, in the adviser's own names.
    pub(crate) fn secrets_after(&self, turns: &[Turn]) -> Vec<Id> {
        let renamed = |turn: &Turn| Turn { guess: turn.guess.renamed(&self.renaming), ..*turn };
        possible(self.level, &turns.iter().map(renamed).collect::<Vec<_>>())
    }

    pub(crate) fn id(&self, code: Code) -> Id {
        id_of(code.renamed(&self.renaming))
    }

    pub(crate) fn code(&self, id: Id) -> Code {
        code_of(self.level, id).renamed(&self.renaming.inverse())
    }

    /// With the best guess.
    pub(crate) fn best(&mut self, secrets: &[Id]) -> Cost {
        if let Some(&cost) = self.costs.get(secrets) {
            return cost;
        }
        let space = space_of(self.level);
        let cost = if secrets.len() == space.codes.len() {
            self.with_guess(secrets, 0)
        } else {
            match self
                .search
                .solve(Position::new(secrets, UNLIMITED))
                .ok()
                .and_then(|k| Some((k.total, k.guess?)))
            {
                Some((total, guess)) => Cost { total, guess, is_exact: true },
                None => Cost {
                    is_exact: false,
                    ..self.with_guess(secrets, space.promising_guess(secrets))
                },
            }
        };
        self.costs.insert(secrets.to_vec(), cost);
        cost
    }

    /// With this guess, and the best ones after it.
    pub(crate) fn with_guess(&mut self, secrets: &[Id], guess: Id) -> Cost {
        let (mut cost, mut buffer) =
            (Cost { total: secrets.len() as u32, guess, is_exact: true }, Vec::new());
        for group in space_of(self.level).split(secrets, guess, &mut buffer) {
            let best = self.best(group);
            (cost.total, cost.is_exact) = (cost.total + best.total, cost.is_exact && best.is_exact);
        }
        cost
    }
}
