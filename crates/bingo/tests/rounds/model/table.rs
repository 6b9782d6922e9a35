//! What is fixed for a night, and when one card has a pattern.

use std::collections::BTreeSet;

use quermesse_bingo::{Ball, Cell, Format, FormatKind, Serial, TieRule};

/// Any `need` of these cells, by row and column.
type Shape = (BTreeSet<(usize, usize)>, usize);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Goal {
    pub(crate) name: String,
    pub(crate) pattern: String,
    pub(crate) places: usize,
}

/// What is fixed for a night.
#[derive(Debug, Clone)]
pub(crate) struct Table {
    pub(crate) format: Format,
    pub(crate) tie_rule: TieRule,
    pub(crate) by_shout: bool,
    /// The program does not know the cards, so it never finds that none is left.
    pub(crate) is_dictated: bool,
    pub(crate) cards: Vec<(Serial, Vec<Ball>)>,
    /// The last few of them are not sold at the start.
    pub(crate) unsold: usize,
    pub(crate) prizes: Vec<Goal>,
    /// Its pattern, and its last ball.
    pub(crate) jackpot: Option<(String, usize)>,
}

impl Table {
    /// The printed rows, with the gaps of a 90 card closed up. The free centre is `None`.
    fn rows(&self, numbers: &[Ball]) -> Vec<Vec<Option<Ball>>> {
        let cell = |cell| match cell {
            Cell::Number(ball) => Some(Some(ball)),
            Cell::Free => Some(None),
            Cell::Blank => None,
        };
        let rows = self.format.layout(numbers).into_iter();
        rows.map(|row| row.into_iter().filter_map(cell).collect()).collect()
    }

    fn shapes(&self, pattern: &str) -> Vec<Shape> {
        let rows = self.rows(&self.cards[0].1);
        let (height, width) = (rows.len(), rows[0].len());
        let all = |wanted: &dyn Fn(usize, usize) -> bool| {
            let cells = (0..height).flat_map(|r| (0..rows[r].len()).map(move |c| (r, c)));
            let cells: BTreeSet<_> =
                cells.filter(|&(r, c)| wanted(r, c) && rows[r][c].is_some()).collect();
            let need = cells.len();
            (cells, need)
        };
        let part = |part: &str| match part {
            "cheia" => vec![all(&|_, _| true)],
            "linha" => (0..height).map(|row| all(&|r, _| r == row)).collect(),
            "coluna" => (0..width).map(|column| all(&|_, c| c == column)).collect(),
            "diagonal" => vec![all(&|r, c| r == c), all(&|r, c| r + c == width - 1)],
            "x" => vec![all(&|r, c| r == c || r + c == width - 1)],
            "cantos" => vec![all(&|r, c| r % (height - 1) == 0 && c % (width - 1) == 0)],
            "quina" if self.format.kind() == FormatKind::Ninety => self.shapes("linha"),
            "quina" => self.shapes("linha,coluna,diagonal"),
            "duas-linhas" => (0..height)
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .map(|(a, b)| all(&|r, _| r == a || r == b))
                .collect(),
            _ => match part.split_once(':').unwrap() {
                ("acertos", need) => vec![(all(&|_, _| true).0, need.parse().unwrap())],
                (_, art) => vec![all(&|r, c| art.split('/').nth(r).unwrap().as_bytes()[c] == b'X')],
            },
        };
        pattern.split(',').flat_map(part).collect()
    }

    pub(crate) fn are_rivals(&self, a: &str, b: &str) -> bool {
        let other = self.shapes(b);
        self.shapes(a).iter().any(|shape| other.contains(shape))
    }

    pub(crate) fn are_the_same(&self, a: &str, b: &str) -> bool {
        BTreeSet::from_iter(self.shapes(a)) == BTreeSet::from_iter(self.shapes(b))
    }

    pub(crate) fn numbers(&self, card: Serial) -> &[Ball] {
        &self.cards.iter().find(|(serial, _)| *serial == card).unwrap().1
    }

    /// Each way for a card to win: its numbers, and how many of them it needs.
    pub(crate) fn ways(&self, card: Serial, pattern: &str) -> Vec<(Vec<Ball>, usize)> {
        let rows = self.rows(self.numbers(card));
        let way = |(cells, need): Shape| {
            (cells.iter().map(|&(r, c)| rows[r][c].unwrap()).collect(), need)
        };
        self.shapes(pattern).into_iter().map(way).collect()
    }

    pub(crate) fn lacking(&self, card: Serial, pattern: &str, balls: &[Ball]) -> usize {
        self.ways(card, pattern).iter().map(|way| gap(way, balls)).min().unwrap()
    }

    /// How many of the balls it took to complete the card, or just the numbers in `only`.
    pub(super) fn done(
        &self,
        card: Serial,
        pattern: &str,
        only: Option<&Vec<Ball>>,
        balls: &[Ball],
    ) -> Option<usize> {
        let ways =
            only.map_or_else(|| self.ways(card, pattern), |only| vec![(only.clone(), only.len())]);
        let is_done = |out: &usize| ways.iter().any(|way| gap(way, &balls[..*out]) == 0);
        is_done(&balls.len()).then(|| (0..=balls.len()).find(is_done)).flatten()
    }
}

fn gap((numbers, need): &(Vec<Ball>, usize), balls: &[Ball]) -> usize {
    need.saturating_sub(numbers.iter().filter(|number| balls.contains(number)).count())
}
