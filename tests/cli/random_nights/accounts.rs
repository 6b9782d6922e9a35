//! Each card's account, as the model has it and as each screen words it.

use std::collections::BTreeSet;

use quermesse_bingo::Serial;

use super::{
    Night,
    model::Outcome,
    screens::{cards_in, each},
};
use crate::helpers::Phone;

#[derive(Debug, Default, PartialEq)]
struct Account {
    won: BTreeSet<String>,
    tied_and_lost: BTreeSet<String>,
    was_passed_over: bool,
    is_barred: bool,
    waits_for: Option<&'static str>,
}

const WAITS: [&str; 3] = ["vai à pedra maior", "espera a confirmação", "espera a mesa"];

impl Night {
    /// A screen may also speak of prizes past the one in play, which the model does not have.
    fn read(&self, words: &str, outcome: &Outcome) -> Account {
        let known = &self.model.now.prizes[..outcome.winners.len()];
        let prizes = |before: &str, after: &str| {
            let names = known.iter().map(|prize| prize.name.clone());
            names.filter(|name| words.contains(&format!("{before}{name}{after}"))).collect()
        };
        Account {
            won: prizes("Ganhou ", ", com a"),
            tied_and_lost: prizes("Empatou em ", ", e perdeu"),
            was_passed_over: words.contains("foi passado adiante"),
            is_barred: words.contains("Por isso, não concorre"),
            waits_for: WAITS.into_iter().find(|wait| words.contains(wait)),
        }
    }

    fn expected(&self, card: Serial, outcome: &Outcome) -> Account {
        let model = &self.model;
        let prizes = |is_its: &dyn Fn(usize) -> bool| {
            let own = (0..outcome.winners.len()).filter(|&at| is_its(at));
            own.map(|at| model.now.prizes[at].name.clone()).collect()
        };
        let has_won = |at: usize| outcome.winners[at].iter().any(|winner| winner.0 == card);
        let is_drawing = |at| outcome.current == Some(at) && !outcome.drawing.is_empty();
        let has_tied = |at| model.tied_for(outcome, at).contains(&card);
        let waits = [
            outcome.current.is_some_and(|at| is_drawing(at) && has_tied(at)),
            outcome.drawing.is_empty() && model.waiting().contains(&card),
            model.table.by_shout
                && self
                    .calls
                    .iter()
                    .any(|own| own.card == card && !own.is_dismissed && self.holds(own)),
        ];
        let is_barred = outcome.current.is_some()
            && model.is_in_play(card)
            && !model.can_win(outcome).contains(&card);
        Account {
            won: prizes(&has_won),
            tied_and_lost: prizes(&|at| has_tied(at) && !has_won(at) && !is_drawing(at)),
            was_passed_over: model.was_passed_over(card),
            is_barred,
            waits_for: WAITS
                .into_iter()
                .zip(waits)
                .find(|wait| wait.1 && !is_barred)
                .map(|wait| wait.0),
        }
    }

    /// Its last call was for the prize in play, and neither then nor now was it complete.
    fn has_called_early(&self, card: Serial, outcome: &Outcome) -> bool {
        let last = self.calls.iter().rfind(|call| call.card == card);
        let Some((call, at)) = last.zip(outcome.current) else { return false };
        let (model, prize) = (&self.model, &self.model.now.prizes[at]);
        call.prize.name == prize.name
            && model.can_win(outcome).contains(&card)
            && model.table.lacking(card, &prize.pattern, &model.now.balls) > 0
    }

    pub(super) fn lost_ties(&self) -> usize {
        let (outcome, cards) = (self.model.outcome(), self.model.table.cards.iter());
        cards.map(|card| self.expected(card.0, &outcome).tied_and_lost.len()).sum()
    }

    /// `phone` is the card's own page.
    pub(super) fn assert_account(&self, card: Serial, phone: &str, outcome: &Outcome) {
        let expected = self.expected(card, outcome);
        let own = String::from_iter(each(phone, "notice account", "</p>"));
        self.agree((card, &self.read(&own, outcome)), (card, &expected));
        // An early call is told only to a card that still lacks a ball.
        let is_complete = self.model.lacking(outcome, 0).contains(&card);
        self.agree(own.contains("não valeu") && is_complete, false);
        if self.has_called_early(card, outcome)
            && !["Completou", "Ganhou", "Empatou"].iter().any(|result| own.contains(result))
            && expected == Account::default()
        {
            self.agree((card, own.contains("não valeu")), (card, true));
        }
        let checker = Phone { server: &self.server, key: self.checker.clone() };
        if self.calls.iter().any(|call| call.card == card && call.was_passed_on) {
            let (page, name) =
                (checker.ask("GET /ajudante/festa", "").body, format!("Cartela {card}. </strong>"));
            for line in each(&page, &name, "</p>") {
                self.agree((card, &self.read(line, outcome)), (card, &expected));
            }
            self.agree(page.matches(&name).count() <= 1, true);
        }
        // Of those with no news, one at each step.
        let is_its_turn =
            self.story.len() % self.model.table.cards.len() + 1 == card.get() as usize;
        if expected != Account::default() || is_its_turn {
            let asked = format!("cartela={card}");
            let pages = [
                self.server.fill("/jogar", "conferir", &asked),
                checker.fill("conferir-no-salao", &asked),
            ];
            for page in pages {
                let reply = String::from_iter(each(&page.body, "id=\"recado\"", "aria-live"));
                let words = each(&reply, "</strong><p>", "</p>").next().unwrap_or_default();
                self.agree((card, &self.read(words, outcome)), (card, &expected));
            }
        }
    }

    /// The big screen names who waits for the confirmation, and every card that drew a stone.
    pub(super) fn assert_accounts_in_the_hall(&self, screen: &str, outcome: &Outcome) {
        let shown =
            |before, after| BTreeSet::from_iter(each(screen, before, after).flat_map(cards_in));
        let (checking, with_stones) =
            (shown("Conferindo: ", "</p>"), shown("<ul class=\"stones", "</ul>"));
        for &(card, _) in &self.model.table.cards {
            let expected = self.expected(card, outcome);
            self.agree(checking.contains(&card.get()), expected.waits_for == Some(WAITS[1]));
            if !expected.tied_and_lost.is_empty() || expected.waits_for == Some(WAITS[0]) {
                self.agree((card, with_stones.contains(&card.get())), (card, true));
            }
        }
    }
}
