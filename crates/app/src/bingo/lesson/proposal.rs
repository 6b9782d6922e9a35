//! The game that fits a class and its minutes: a grid, a pattern, and how much of the list.

use model::WordList;
use quermesse_bingo::{Format, Grid, Pattern, Prize, TieRule};

use crate::{
    Error, Result,
    bingo::{
        forecast::{Trial, invented_deck},
        round::{line_and_full_card, programme::require_a_pace},
        stock::supply::{enough_items, require_long_enough},
    },
    refuse,
};

const GRIDS: [&str; 3] = ["3x3", "4x4", "5x5"];
const LONGEST_SIDE: usize = 5;
const MOST_PUPILS: usize = 500;
const SECONDS_A_WORD: u16 = 20;
const SECONDS_A_QUESTION: u16 = 30;
/// The time to hand out the cards, and to check the winner's.
const SPARE_SECONDS: usize = 120;
const SIMULATIONS: usize = 300;
/// Nine games in ten must fit, with other cards than the simulated ones.
const PERCENT_IN_TIME: usize = 96;

/// What the teacher has said. The program chooses the rest.
#[derive(Debug, Clone, Copy, Default)]
pub struct Wishes {
    pub grid: Option<Grid>,
    pub has_free_centre: bool,
    pub pupils: Option<usize>,
    pub minutes: Option<u16>,
    pub seconds_a_ball: Option<u16>,
}

#[derive(Debug, Clone)]
pub struct Proposal {
    /// The cards' format, whose range is how much of the list is used.
    pub(super) format: Format,
    pub(super) wishes: Wishes,
    pub(super) seconds_a_ball: u16,
    /// The prize and the length of the game, if there are minutes to fit.
    pub(super) timed: Option<Timed>,
    listed: usize,
}

#[derive(Debug, Clone)]
pub(super) struct Timed {
    pub(super) prize: Prize,
    mean_balls: f64,
    most_balls: usize,
}

fn format_of(items: usize, grid: Grid, has_free_centre: bool) -> Result<Format> {
    let range =
        WordList::range_of(items).ok_or_else(|| Error::refused("A lista é curta demais."))?;
    Ok(match has_free_centre {
        true => Format::with_free_centre(range, grid)?,
        false => Format::free(range, grid.cells(), Some(grid))?,
    })
}

impl Wishes {
    fn cells(self, grid: Grid) -> usize {
        grid.cells() - usize::from(self.has_free_centre)
    }

    fn cards(self) -> usize {
        self.pupils.unwrap_or(2)
    }

    fn require_sensible(self) -> Result<()> {
        if self.grid.is_some_and(|grid| {
            grid.rows().max(grid.columns()) > LONGEST_SIDE || self.cells(grid) < 2
        }) {
            refuse!("Uma cartela de palavras tem grade de até 5x5, com duas casas ou mais.");
        } else if self.pupils.is_some_and(|pupils| !(1..=MOST_PUPILS).contains(&pupils)) {
            refuse!("A turma tem de 1 a {MOST_PUPILS} alunos.");
        } else if self.minutes.is_some() && self.pupils.is_none() {
            refuse!("Para o jogo caber nos minutos, diga quantos alunos são.");
        }
        require_a_pace(self.seconds_a_ball, "item")
    }

    /// The grids that the list suits, from the smallest; or else the smallest alone.
    fn grids(self, listed: usize) -> Result<Vec<Grid>> {
        let mut all = self.grid.map_or_else(
            || GRIDS.iter().flat_map(|grid| grid.parse()).collect(),
            |grid| vec![grid],
        );
        let smallest = all[0];
        require_long_enough(listed, self.cells(smallest), self.cards())?;
        all.retain(|&grid| {
            grid == smallest
                || enough_items(self.cells(grid), self.cards()) <= listed
                    && format_of(listed, grid, self.has_free_centre).is_ok()
        });
        Ok(all)
    }
}

impl Proposal {
    /// Proposes, of the games that end in time, the one that asks the most.
    pub fn new(list: &WordList, wishes: Wishes) -> Result<Self> {
        wishes.require_sensible()?;
        let usual = if list.has_questions() { SECONDS_A_QUESTION } else { SECONDS_A_WORD };
        let (listed, seconds_a_ball) = (list.items().len(), wishes.seconds_a_ball.unwrap_or(usual));
        let grids = wishes.grids(listed)?;
        let format = format_of(listed, grids[grids.len() - 1], wishes.has_free_centre)?;
        let whole = Self { format, wishes, seconds_a_ball, timed: None, listed };
        let Some(minutes) = wishes.minutes else { return Ok(whole) };
        let balls =
            (usize::from(minutes) * 60).saturating_sub(SPARE_SECONDS) / usize::from(seconds_a_ball);
        let mut games = Vec::new();
        for grid in grids {
            for prize in line_and_full_card()? {
                games.push(whole.longest_within(balls, grid, &prize)?);
            }
        }
        let (fitting, others): (Vec<_>, Vec<_>) =
            games.into_iter().partition(|(_, timed)| timed.most_balls <= balls);
        match fitting.into_iter().max_by(|(_, a), (_, b)| a.mean_balls.total_cmp(&b.mean_balls)) {
            Some((format, timed)) => Ok(Self { format, timed: Some(timed), ..whole }),
            None => {
                let fewest = others.iter().map(|(_, timed)| timed.most_balls).min().unwrap_or(0);
                refuse!(
                    "A {seconds_a_ball} s por item, o jogo mais curto pede {} minutos.",
                    whole.minutes_for(fewest)
                )
            }
        }
    }

    pub fn in_words(&self) -> String {
        let (used, grid) = (self.format.range().size(), model::words::or_blank(self.format.grid()));
        let part = if used < self.listed {
            format!("{used} dos {} itens", self.listed)
        } else {
            format!("os {used} itens")
        };
        let cards = format!("Cartelas {grid}, com {part} da lista");
        let Some(Timed { prize, mean_balls, most_balls }) = &self.timed else { return cards + "." };
        format!(
            "{cards}; ganha quem fizer {}. A {} s por item, são cerca de {mean_balls:.0} itens, e nove jogos em dez acabam em até {} minutos.",
            if *prize.pattern() == Pattern::full() {
                "a cartela cheia"
            } else {
                "uma linha, coluna ou diagonal"
            },
            self.seconds_a_ball,
            self.minutes_for(*most_balls),
        )
    }

    fn minutes_for(&self, balls: usize) -> usize {
        (balls * usize::from(self.seconds_a_ball) + SPARE_SECONDS).div_ceil(60)
    }

    /// The game with the most of the list that fits in so many balls, or else the least that works.
    fn longest_within(&self, balls: usize, grid: Grid, prize: &Prize) -> Result<(Format, Timed)> {
        let fewest = enough_items(self.wishes.cells(grid), self.wishes.cards()).min(self.listed);
        let (mut best, mut too_many) = (self.forecast(fewest, grid, prize)?, self.listed + 1);
        while best.1.most_balls <= balls && best.0.range().size() + 1 < too_many {
            let items = best.0.range().size().midpoint(too_many);
            match self.forecast(items, grid, prize)? {
                longer if longer.1.most_balls <= balls => best = longer,
                _ => too_many = items,
            }
        }
        Ok(best)
    }

    fn forecast(&self, items: usize, grid: Grid, prize: &Prize) -> Result<(Format, Timed)> {
        let format = format_of(items, grid, self.wishes.has_free_centre)?;
        let trial = Trial {
            round: 1,
            grid: 0,
            tie_rule: TieRule::Share,
            prizes: vec![prize.clone()],
            jackpot: None,
        };
        let plays =
            trial.simulate(&invented_deck(format, self.wishes.cards())?, SIMULATIONS, || true)?;
        let (mean_balls, most_balls) =
            (plays.balls_to_go(0), plays.balls_within(0, PERCENT_IN_TIME));
        Ok((format, Timed { prize: prize.clone(), mean_balls, most_balls }))
    }
}
