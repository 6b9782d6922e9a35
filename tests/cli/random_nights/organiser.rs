//! What the organiser and the phones do, sent as forms and told to the model.

use quermesse_bingo::{Ball, Serial};

use super::{
    Call, Night, goal,
    model::{Goal, Outcome, Step, stone},
    owner,
};
use crate::helpers::Phone;

impl Night {
    /// One thing that the round allows now.
    pub(super) fn do_something(&mut self) {
        let outcome = self.model.outcome();
        while self.try_something(&outcome).is_none() {}
        let out = self.model.now.balls.len();
        self.calls.iter_mut().for_each(|call| call.balls = call.balls.min(out));
    }

    fn try_something(&mut self, outcome: &Outcome) -> Option<()> {
        let (waiting, finished) = (self.model.waiting(), self.model.lacking(outcome, 0));
        let is_open = outcome.current.is_some() && outcome.drawing.is_empty();
        let (takes_shouts, any_card) = (is_open && self.model.table.by_shout, self.any_card());
        let caller = self.rng.choice(finished).filter(|_| self.rng.u8(..4) > 0).unwrap_or(any_card);
        match self.rng.u8(..24) {
            0..=5 if !outcome.drawing.is_empty() => {
                let stone = stone(outcome.drawing[0], self.model.stones_drawn(outcome.drawing[0]));
                self.act("pedras", &format!("bolas={stone}"), Step::Stone);
            }
            0..=2 if is_open && !waiting.is_empty() => self.confirm(),
            0..=8 if is_open && waiting.is_empty() => {
                let ball = self.undrawn()?;
                self.act("bolas", &format!("bolas={ball}"), Step::Ball(ball));
            }
            9..=12 if takes_shouts && !waiting.contains(&caller) => {
                let step = self
                    .due()
                    .into_iter()
                    .find(|call| call.0 == caller)
                    .map_or(Step::Claim(caller, None), |call| Step::Call(caller, call.1));
                self.act("conferir", &format!("cartela={caller}&gritou=true"), step);
            }
            13..=16 => self.call(caller, outcome.current?),
            17 => {
                let (card, _) = self.rng.choice(self.due())?;
                self.send(&format!("chamada-{card}"), &format!("cartela={card}"));
                let prize = &self.model.now.prizes[outcome.current?].name;
                for at in 0..self.calls.len() {
                    let call = &self.calls[at];
                    if call.card == card && (call.prize.name == *prize || self.holds(call)) {
                        self.calls[at].is_dismissed = true;
                    }
                }
            }
            18 => {
                let (wrong, right) =
                    (self.rng.choice(self.model.now.balls.clone())?, self.undrawn()?);
                self.act(
                    "corrigir",
                    &format!("errada={wrong}&certa={right}"),
                    Step::Correct(wrong, right),
                );
            }
            19 if self.model.clone().play(Step::Undo) => self.act("desfazer", "", Step::Undo),
            20 if self.is_in_order(outcome) => self.pass_over(any_card)?,
            21 if self.takes_a_late_card(outcome) => {
                // An undo takes the card out of the round, and leaves it sold.
                let series = self.round().series;
                let (form, more) = if std::mem::replace(&mut self.series[series].is_sold_out, true)
                {
                    ("admitir", "")
                } else {
                    ("vender", "&agora=true")
                };
                self.act(
                    form,
                    &format!("cartelas={}{more}", self.last_card()),
                    Step::Admit(self.last_card()),
                );
            }
            22 if self.is_in_order(outcome) => {
                let prize = goal(&mut self.rng, format!("N{}", self.story.len()));
                let Goal { name, pattern, places } = &prize;
                let round = self.round().number;
                let form =
                    format!("nome={name}&padrao={pattern}&ganhadores={places}&rodada={round}");
                self.act("adicionar-premio", &form, Step::AddPrize(prize));
            }
            _ => return None,
        }
        Some(())
    }

    /// No prize has been won after the one in play, as may happen when that one is reopened.
    fn is_in_order(&self, outcome: &Outcome) -> bool {
        let won = self.reported_winners();
        won[outcome.winners.len()..].iter().all(|winners| winners.is_empty())
    }

    fn takes_a_late_card(&self, outcome: &Outcome) -> bool {
        outcome.current.is_some()
            && !self.model.is_in_play(self.last_card())
            && !self.model.has_run_out(outcome)
    }

    fn any_card(&mut self) -> Serial {
        self.model.table.cards[self.rng.usize(..self.model.table.cards.len())].0
    }

    fn last_card(&self) -> Serial {
        self.model.table.cards[self.model.table.cards.len() - 1].0
    }

    fn undrawn(&mut self) -> Option<Ball> {
        let left = self
            .model
            .table
            .format
            .range()
            .balls()
            .filter(|ball| !self.model.now.balls.contains(ball));
        self.rng.choice(left.collect::<Vec<_>>())
    }

    fn send(&mut self, id: &str, fields: &str) {
        self.send_from("/jogar", id, fields);
    }

    /// Sends a form, and says yes if it asks.
    pub(super) fn send_from(&mut self, tab: &str, id: &str, fields: &str) {
        self.story += &format!("\n{id} {fields}");
        let mut page = self.server.fill(tab, id, fields);
        if page.body.contains("data-outcome=\"asked\"") {
            page = self.server.answer(&page, 0);
        }
        assert!(page.body.contains("data-outcome=\"accepted\""), "{}\n{}", self.story, page.body);
    }

    fn act(&mut self, id: &str, fields: &str, step: Step) {
        self.send(id, fields);
        self.model.play(step);
        self.steps += 1;
    }

    fn confirm(&mut self) {
        for (card, balls) in self.due() {
            self.model.play(Step::Call(card, balls));
        }
        self.act("confirmar", "", Step::Confirm);
    }

    fn pass_over(&mut self, card: Serial) -> Option<()> {
        self.model.stake(card)?;
        let (only_this, all) = (self.rng.bool(), self.model.table.cards.iter().map(|card| card.0));
        let others = all
            .filter(|&other| other != card && owner(other) == owner(card) && !only_this)
            .collect();
        self.act(
            "recusar",
            &format!("quem={card}&so-esta={only_this}"),
            Step::PassOver(card, others),
        );
        Some(())
    }

    fn call(&mut self, card: Serial, prize: usize) {
        self.story += &format!("\ncard {card} calls");
        let was_passed_on = self.story.len().is_multiple_of(2);
        let reply = match was_passed_on {
            true => Phone { server: &self.server, key: self.checker.clone() }
                .fill("conferir-no-salao", &format!("cartela={card}&gritou=true")),
            false => self.server.call(&self.passes()[card.get() as usize - 1]),
        };
        assert_eq!(reply.status, 200);
        let (prize, balls) = (self.model.now.prizes[prize].clone(), self.model.now.balls.len());
        let was_incomplete = self.model.table.lacking(card, &prize.pattern, &self.model.now.balls)
            > 0
            && self.model.can_win(&self.model.outcome()).contains(&card);
        let new = Call {
            card,
            prize,
            balls,
            moment: self.steps,
            is_dismissed: false,
            was_incomplete,
            was_passed_on,
        };
        let is_same =
            |old: &Call| (old.card, &old.prize.name, old.balls) == (card, &new.prize.name, balls);
        let repeats =
            self.calls.iter().any(|old| is_same(old) && !(old.is_dismissed && self.holds(old)));
        if !repeats && self.due().iter().all(|due| due.0 != card) {
            self.calls.push(new);
            self.calls.sort_by_key(|call| (call.moment, call.card));
        }
    }

    /// True as of its own ball, for the prize in play or a rival, and not yet among the claims.
    pub(super) fn holds(&self, call: &Call) -> bool {
        let (model, outcome) = (&self.model, self.model.outcome());
        let Some(prize) = outcome.current.map(|at| &model.now.prizes[at]) else { return false };
        let is_carried = !call.is_dismissed
            && !call.was_incomplete
            && model.table.are_rivals(&call.prize.pattern, &prize.pattern);
        (call.prize.name == prize.name || is_carried)
            && model.can_win(&outcome).contains(&call.card)
            && model.table.lacking(call.card, &prize.pattern, &model.now.balls[..call.balls]) == 0
            && !model.has_heard(call.card, &prize.pattern, call.balls)
    }

    /// Each card's earliest call that a confirmation must take in, with its ball.
    pub(super) fn due(&self) -> Vec<(Serial, usize)> {
        let takes_calls = self.model.table.by_shout && self.model.outcome().drawing.is_empty();
        let mut due: Vec<(Serial, usize)> = Vec::new();
        for call in
            self.calls.iter().filter(|call| takes_calls && !call.is_dismissed && self.holds(call))
        {
            if due.iter().all(|earlier| earlier.0 != call.card) {
                due.push((call.card, call.balls));
            }
        }
        due
    }
}
