//! The rules written again in the slowest, plainest way: everything is recomputed from the balls.

use std::{cmp::Reverse, collections::BTreeSet};

use quermesse_bingo::{Ball, Cell, Format, FormatKind, Serial, TieRule};

/// Any `need` of these cells, by row and column.
type Shape = (BTreeSet<(usize, usize)>, usize);

#[derive(Debug, Clone)]
pub(crate) struct Model {
    pub(crate) format: Format,
    pub(crate) tie_rule: TieRule,
    pub(crate) cards: Vec<(Serial, Vec<Ball>)>,
    /// A pattern and its places.
    pub(crate) prizes: Vec<(&'static str, usize)>,
    pub(crate) balls: Vec<Ball>,
    /// A card, and the prize that it was refused.
    pub(crate) passed_over: Vec<(Serial, usize)>,
    /// Under `no-grito`, the confirmations in order.
    pub(crate) shouts: Option<Vec<Shouts>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Shouts {
    pub(crate) cards: Vec<Serial>,
    pub(crate) prize: usize,
    pub(crate) balls: usize,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Outcome {
    /// For each prize up to the one in play: its winners, with the ball that completed each.
    pub(crate) winners: Vec<BTreeSet<(Serial, usize)>>,
    pub(crate) current: Option<usize>,
}

/// What the globe gives a card. There are few values, so equal stones are common.
pub(crate) fn stone(serial: Serial, attempt: usize) -> u16 {
    let mixed = (u64::from(serial.get()) << 8 | attempt as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as u16 % 3 + 1
}

impl Model {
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

    fn are_rivals(&self, a: usize, b: usize) -> bool {
        let other = self.shapes(self.prizes[b].0);
        self.shapes(self.prizes[a].0).iter().any(|shape| other.contains(shape))
    }

    /// For each card, the balls that it lacks for the prize after each number of balls.
    fn lacking(&self, prize: usize) -> Vec<(Serial, Vec<usize>)> {
        let shapes = self.shapes(self.prizes[prize].0);
        let of_card = |(serial, numbers): &(Serial, Vec<Ball>)| {
            let rows = self.rows(numbers);
            let after = |out: usize| {
                let is_marked =
                    |&&(r, c): &&(usize, usize)| self.balls[..out].contains(&rows[r][c].unwrap());
                let gap = |(cells, need): &Shape| {
                    need.saturating_sub(cells.iter().filter(is_marked).count())
                };
                shapes.iter().map(gap).min().unwrap()
            };
            (*serial, (0..=self.balls.len()).map(after).collect())
        };
        self.cards.iter().map(of_card).collect()
    }

    fn eligible(&self, so_far: &Outcome, prize: usize) -> Vec<(Serial, Vec<usize>)> {
        let won = so_far.winners.iter().enumerate();
        let won = won.flat_map(|(prize, winners)| winners.iter().map(move |w| (w.0, prize)));
        let out: Vec<_> =
            won.chain(self.passed_over.clone()).filter(|o| self.are_rivals(o.1, prize)).collect();
        let mut cards = self.lacking(prize);
        cards.retain(|(serial, _)| out.iter().all(|o| o.0 != *serial));
        cards
    }

    /// The eligible cards that lack exactly `gap` balls for the prize in play.
    pub(crate) fn lacking_now(&self, outcome: &Outcome, gap: usize) -> Vec<Serial> {
        let cards = outcome.current.map(|prize| self.eligible(outcome, prize)).unwrap_or_default();
        cards.into_iter().filter(|(_, gaps)| gaps.last() == Some(&gap)).map(|card| card.0).collect()
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let mut outcome = Outcome::default();
        for (prize, &(_, places)) in self.prizes.iter().enumerate() {
            let eligible = self.eligible(&outcome, prize);
            let queued = |(serial, gaps): &(Serial, Vec<usize>)| {
                let done = gaps.iter().position(|&gap| gap == 0)?;
                let holds = |s: &Shouts| {
                    s.cards.contains(serial) && done <= s.balls && self.are_rivals(s.prize, prize)
                };
                let turn =
                    self.shouts.as_ref().map_or(Some(done), |all| all.iter().position(holds))?;
                let stones: Vec<u16> = (0..40).map(|attempt| stone(*serial, attempt)).collect();
                Some((turn, Reverse(stones), *serial, done))
            };
            let mut queue: Vec<_> = eligible.iter().filter_map(queued).collect();
            queue.sort();
            let last_turn = queue.get(places - 1).map(|card| card.0);
            let wins = |&(rank, card): &(usize, &(usize, _, _, _))| {
                rank < places || self.tie_rule == TieRule::Share && Some(card.0) == last_turn
            };
            outcome
                .winners
                .push(queue.iter().enumerate().filter(wins).map(|(_, c)| (c.2, c.3)).collect());
            if queue.len() < places && queue.len() < eligible.len() {
                outcome.current = Some(prize);
                break;
            }
        }
        outcome
    }
}
