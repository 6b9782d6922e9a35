//! Reading each screen, and holding it against the model.

use std::collections::BTreeSet;

use quermesse_bingo::{Ball, Serial, SerialSet};
use serde_json::{Value, json};

use super::{Night, model::Outcome};
use crate::console::between;

type Cards = BTreeSet<u32>;

/// The text that follows each `before`, up to `after`.
pub(super) fn each<'a>(
    text: &'a str,
    before: &'a str,
    after: &'a str,
) -> impl Iterator<Item = &'a str> {
    text.split(before).skip(1).map(move |rest| rest.split(after).next().unwrap())
}

/// Those in words like `Pessoa 1 (cartelas 1 e 2) e Pessoa 3 (cartela 5)`.
pub(super) fn cards_in(words: &str) -> Cards {
    each(words, "(cartela", ")")
        .flat_map(|list| list.split([' ', ',']).filter_map(|word| word.parse().ok()))
        .collect()
}

fn cards_of(serials: impl IntoIterator<Item = Serial>) -> Cards {
    serials.into_iter().map(Serial::get).collect()
}

/// What the model expects every screen to show.
struct Expected {
    outcome: Outcome,
    balls: Vec<u16>,
    prize: Option<String>,
    /// Of each prize up to the one in play.
    winners: Vec<(String, Cards)>,
}

impl Night {
    fn report(&self) -> Value {
        serde_json::from_str::<Value>(&self.server.tab("/baixar?qual=relatorio.json").body).unwrap()
            ["rodadas"][self.behind.len() - 1]
            .take()
    }

    pub(super) fn reported_winners(&self) -> Vec<Cards> {
        let cards = |prize: &Value| {
            prize["vencedores"]
                .as_array()
                .unwrap()
                .iter()
                .map(|w| w["cartela"].as_u64().unwrap() as u32)
                .collect()
        };
        self.report()["premios"].as_array().unwrap().iter().map(cards).collect()
    }

    pub(super) fn assert_screens_agree(&self) {
        let (outcome, now) = (self.model.outcome(), &self.model.now);
        let winners = now.prizes.iter().zip(&outcome.winners);
        let expected = Expected {
            balls: now.balls.iter().map(|ball| ball.get()).collect(),
            prize: outcome.current.map(|at| now.prizes[at].name.clone()),
            winners: winners
                .map(|(prize, won)| (prize.name.clone(), cards_of(won.iter().map(|w| w.0))))
                .collect(),
            outcome,
        };
        self.assert_report(&expected);
        self.assert_json(&expected);
        self.assert_console(&expected);
        self.assert_big_screen(&expected);
        self.assert_phones(&expected);
        self.assert_other_series(&expected);
    }

    #[track_caller]
    pub(super) fn agree<T: PartialEq + std::fmt::Debug>(&self, shown: T, expected: T) {
        assert_eq!(shown, expected, "{}", self.story);
    }

    fn assert_report(&self, expected: &Expected) {
        let report = self.report();
        self.agree(&report["bolas"], &json!(expected.balls));
        self.agree(&report["serie"], &json!(self.series[self.round().series].name));
        self.agree(&report["grade"], &json!(self.round().grid + 1));
        let open =
            report["premios"].as_array().unwrap().iter().find(|prize| prize["em_disputa"] == true);
        self.agree(open.map(|prize| prize["nome"].as_str().unwrap()), expected.prize.as_deref());
        let won =
            self.reported_winners().into_iter().take(expected.winners.len()).collect::<Vec<_>>();
        self.agree(won, expected.winners.iter().map(|(_, cards)| cards.clone()).collect());
    }

    fn assert_json(&self, expected: &Expected) {
        let state = self.server.state();
        self.agree(&state["bolas"], &json!(expected.balls));
        self.agree(state["premio"]["nome"].as_str(), expected.prize.as_deref());
        let one_away =
            (!self.model.table.by_shout).then(|| self.model.lacking(&expected.outcome, 1).len());
        self.agree(&state["na_boa"], &json!(one_away));
        // It lists only the latest eight.
        let listed = state["vencedores"].as_array().unwrap();
        for (prize, cards) in expected.winners.iter().filter(|_| listed.len() < 8) {
            let own = listed.iter().filter(|winner| winner["premio"] == **prize);
            self.agree(
                &own.map(|winner| winner["cartela"].as_u64().unwrap() as u32).collect(),
                cards,
            );
        }
    }

    fn assert_console(&self, expected: &Expected) {
        let page = self.server.tab("/jogar").body;
        let out = each(between(&page, "id=\"quadro\"", '\0'), "<li class=\"out", "<span")
            .map(|ball| ball.split('>').nth(1).unwrap().parse().unwrap());
        self.agree(out.collect::<BTreeSet<u16>>(), expected.balls.iter().copied().collect());
        self.agree(prize_at_stake(&page, "Valendo"), expected.prize.as_deref());
        for (prize, cards) in &expected.winners {
            let lines = each(&page, &format!("<dt>{prize} "), "<dt>")
                .map(str::to_owned)
                .collect::<String>();
            self.agree(
                &each(&lines, "<dd class=\"won\">", "</dd>").flat_map(cards_in).collect(),
                cards,
            );
        }
        let due =
            each(&page, "id=\"chamada-", "</form>").filter(|call| call.contains("Anotar o grito"));
        self.agree(
            due.flat_map(cards_in).collect(),
            cards_of(self.due().into_iter().map(|call| call.0)),
        );
        if !expected.balls.is_empty() {
            self.agree(
                each(&page, "Na boa: ", "</p>").flat_map(cards_in).collect(),
                cards_of(self.model.lacking(&expected.outcome, 1)),
            );
        }
    }

    fn assert_big_screen(&self, expected: &Expected) {
        let page = self.server.get("/bingo/festa/telao").body;
        self.assert_accounts_in_the_hall(&page, &expected.outcome);
        let order =
            each(&page, "<ol class=\"order\"", "</ol>").flat_map(|list| each(list, "<b>", "</b>"));
        self.agree(&order.map(|ball| ball.parse().unwrap()).collect::<Vec<u16>>(), &expected.balls);
        let (series, grid) = (&self.series[self.round().series], self.round().grid + 1);
        let grid = if series.grids.len() > 1 { format!(", {grid}ª grade") } else { String::new() };
        let label = format!("Valendo na série {}{grid}", series.name);
        self.agree(prize_at_stake(&page, &label), expected.prize.as_deref());
        for (prize, cards) in &expected.winners {
            let scenes = each(&page, "names winners", "</p>")
                .filter(|scene| scene.contains(&format!(">{prize}</span>")));
            self.agree(&scenes.flat_map(cards_in).collect(), cards);
        }
    }

    /// The card with the latest winner's serial waits, showing the grid that it plays next.
    fn assert_other_series(&self, expected: &Expected) {
        let winners = expected.winners.iter().flat_map(|(_, cards)| cards);
        let (index, other) = (*winners.last().unwrap_or(&1) as usize - 1, 1 - self.round().series);
        let grid = self.ahead.iter().find(|round| round.series == other).map_or(0, |own| own.grid);
        let page = self.server.phone(&self.series[other].passes[index]).body;
        self.agree(between(&page, "data-standing=\"", '"'), "espera");
        self.agree(page.contains("Ganhou "), false);
        self.agree(&numbers_on(&page), &self.series[other].grids[grid][index].1);
    }

    fn assert_phones(&self, expected: &Expected) {
        let can_win = cards_of(self.model.can_win(&expected.outcome));
        for ((serial, numbers), pass) in self.model.table.cards.iter().zip(self.passes()) {
            let page = self.server.phone(pass).body;
            let balls = between(&page, "data-balls=\"", '"').split_whitespace();
            self.agree(
                &balls.map(|ball| ball.parse().unwrap()).collect::<Vec<u16>>(),
                &expected.balls,
            );
            self.agree(
                prize_at_stake(&page, &format!("Rodada {}", self.round().number)),
                expected.prize.as_deref(),
            );
            self.agree(&numbers_on(&page), numbers);
            if expected.prize.is_some() {
                let barred = between(&page, "data-barred=\"", '"')
                    .parse::<SerialSet>()
                    .is_ok_and(|set| set.contains(*serial));
                let standing = between(&page, "data-standing=\"", '"');
                self.agree(
                    (standing == "joga" || standing == "bateu", standing == "fora"),
                    (can_win.contains(&serial.get()), barred),
                );
            }
            self.assert_account(*serial, &page, &expected.outcome);
        }
    }
}

fn numbers_on(phone: &str) -> Vec<Ball> {
    let cells = each(phone, "aria-pressed=\"", "<");
    cells.map(|cell| cell.split('>').nth(1).unwrap().parse().unwrap()).collect()
}

fn prize_at_stake<'a>(page: &'a str, label: &str) -> Option<&'a str> {
    let (_, rest) = page.split_once(&format!("<small>{label} · "))?;
    Some(between(rest, "<strong>", '<'))
}
