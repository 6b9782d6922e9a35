//! Two series of sheets, and rounds that are rearranged after those are sold.

use fastrand::Rng;
use quermesse_bingo::{Ball, CardMaker, Format, Secret, Serial};

use super::{Night, goal, model::Goal, owner};
use crate::{console::between, home::Home};

pub(super) const SERIALS: u32 = 7;
const ROUNDS: u32 = 4;

pub(super) struct Series {
    pub(super) name: &'static str,
    /// Each grid of every sheet.
    pub(super) grids: Vec<Vec<(Serial, Vec<Ball>)>>,
    /// The last card is sold late, if at all.
    pub(super) is_sold_out: bool,
    /// Of each card, in order.
    pub(super) passes: Vec<String>,
}

/// What the sheets say of a round.
#[derive(Clone, Default)]
pub(super) struct Planned {
    pub(super) number: u32,
    pub(super) series: usize,
    pub(super) grid: usize,
    pub(super) prizes: Vec<Goal>,
}

/// Both have the same serials, and no grid has another's numbers.
pub(super) fn sheets(format: Format, rng: &mut Rng) -> [Series; 2] {
    let mut maker = CardMaker::new(format, Secret::from_seed(&rng.u64(..).to_string(), "noite"));
    [("Principal", 3), ("Azul", rng.usize(1..=2))].map(|(name, grids)| {
        let grid = |_| {
            let serials = (1..).map(|serial| Serial::try_from(serial).unwrap());
            let cards = maker.make(SERIALS as usize).unwrap();
            serials.zip(cards.iter().map(|card| card.numbers().to_vec())).collect()
        };
        Series {
            name,
            grids: (0..grids).map(grid).collect(),
            is_sold_out: false,
            passes: Vec::new(),
        }
    })
}

/// Every round starts in the first series, whose grids they take in turn.
pub(super) fn set_up(home: &Home, all: &[Series], rng: &mut Rng) -> Vec<Planned> {
    let mut rows = "Série;Cartela;Grade;Participante;Vendida;n1;n2;n3;n4\n".to_owned();
    for Series { name, grids, .. } in all {
        for (grid, cards) in (1..).zip(grids) {
            for (card, numbers) in cards {
                let sold = if card.get() == SERIALS { "não" } else { "sim" };
                let numbers = Vec::from_iter(numbers.iter().map(Ball::to_string)).join(";");
                rows += &format!("{name};{card};{grid};Pessoa {};{sold};{numbers}\n", owner(*card));
            }
        }
    }
    std::fs::write(home.path("cartelas.csv"), rows).unwrap();
    home.bingo("serie adicionar festa Azul\nimportar festa cartelas.csv");
    let round = |number| {
        let amount = rng.usize(1..=2);
        let prizes = Vec::from_iter((0..amount).map(|at| goal(rng, format!("P{number}{at}"))));
        for Goal { name, pattern, places } in &prizes {
            home.bingo(&format!(
                "premio adicionar festa {name} --padrao {pattern} --ganhadores {places} --rodada {number}"
            ));
        }
        Planned { number, series: 0, grid: (number as usize - 1) % all[0].grids.len(), prizes }
    };
    (1..=ROUNDS).map(round).collect()
}

impl Night {
    pub(super) fn open_every_card(&mut self) {
        for series in &mut self.series {
            let pass = |card| {
                let page =
                    self.server.tab(&format!("/cartelas?serie={}&busca={card}", series.name));
                let phone = self.server.open_card(card, between(&page.body, "id=\"codigo\">", '<'));
                between(&phone.body, "name=\"passe\" value=\"", '"').to_owned()
            };
            series.passes = (1..=SERIALS).map(pass).collect();
        }
    }

    /// One change to the rounds still to come, after which no other round's grid has moved.
    pub(super) fn rearrange(&mut self) {
        let (at, other) = (self.rng.usize(..self.ahead.len()), self.rng.usize(..self.ahead.len()));
        let (number, to) = (self.ahead[at].number, self.ahead[other].number);
        match self.rng.u8(..4) {
            0 | 1 => self.change_series(at),
            // More prizes might have more places than there are cards.
            2 if at != other
                && self.ahead.len() > 2
                && self.ahead[other].prizes.len() == 1
                && self.ahead[at].prizes.len() <= 2 =>
            {
                for prize in self.ahead[at].prizes.clone() {
                    self.command(&format!(
                        "premio alterar festa {} --para-rodada {to}",
                        prize.name
                    ));
                    self.ahead[other].prizes.push(prize);
                }
                self.send_from(
                    "/premios",
                    &format!("remover-rodada-{number}"),
                    &format!("rodada={number}"),
                );
                self.ahead.remove(at);
            }
            _ => {
                let position = self.behind.len() + other + 1;
                self.command(&format!("rodada alterar festa {number} --posicao {position}"));
                let moved = self.ahead.remove(at);
                self.ahead.insert(other, moved);
            }
        }
        let all = self.behind.iter().chain(&self.ahead);
        let expected = all.map(|own| (own.number, self.series[own.series].name.into(), own.grid));
        assert_eq!(self.programme(), Vec::from_iter(expected), "{}", self.story);
    }

    /// It may take any grid of the other series that the fewest rounds play.
    fn change_series(&mut self, at: usize) {
        let (number, series) = (self.ahead[at].number, 1 - self.ahead[at].series);
        let all = || self.behind.iter().chain(&self.ahead).filter(|own| own.series == series);
        let players = |grid| all().filter(|own| own.grid == grid).count();
        let players = Vec::from_iter((0..self.series[series].grids.len()).map(players));
        let fields = format!("rodada={number}&joga={}", series + 1);
        self.send_from("/premios", &format!("serie-da-rodada-{number}"), &fields);
        let grid = self.programme()[self.behind.len() + at].2;
        assert_eq!(players.get(grid), players.iter().min(), "{}", self.story);
        (self.ahead[at].series, self.ahead[at].grid) = (series, grid);
    }

    /// Each round's number, series and grid.
    fn programme(&self) -> Vec<(u32, String, usize)> {
        let programme = self.home.json("bingo programa festa --json");
        let line = |round: &serde_json::Value| {
            let whole = |field: &str| round[field].as_u64().unwrap();
            let series = round["serie"].as_str().unwrap().into();
            (whole("numero") as u32, series, whole("grade") as usize - 1)
        };
        programme["rodadas"].as_array().unwrap().iter().map(line).collect()
    }

    pub(super) fn command(&mut self, line: &str) {
        self.story += &format!("\n{line}");
        self.home.bingo(line);
    }
}
