//! Running a round from the menu, at the organiser's pace.

use app::bingo::{
    Change, PersonRef, parse_all,
    round::{self, Dictated, Move, StartOptions},
    stock,
    views::{self, Situation, Waiting},
};
use model::words::joined;
use quermesse_bingo::{Action, ActionKind, Checking};

use super::SHORT_LIST;
use crate::terminal::{FAINT, Result, bingo::EventSession, item, refused};

impl EventSession<'_> {
    pub(super) fn ask_to_start(&self) -> Result {
        let (_, missing) = self.look(round::checklist)?;
        if !missing.is_empty() {
            self.console.warn("Ainda não dá para começar. Falta:")?;
            return missing.iter().try_for_each(|what| self.console.say(format!("  • {what}")));
        }
        self.ask_who_draws(|options| {
            let draws = !options.globe;
            self.start(options)?;
            if draws {
                self.play(Move::Draw)?;
            }
            self.run_round()
        })
    }

    pub(in crate::terminal::bingo) fn ask_to_restart(&self) -> Result {
        self.ask_who_draws(|options| self.start(StartOptions { again: true, ..options }))
    }

    /// Whoever chose the options one by one is asked for a word, once the start hash is on view.
    fn start(&self, options: StartOptions) -> Result {
        let takes_a_word = !options.globe && options.checking.is_some();
        self.change_in_series(|series| Change::Start(series, options))?;
        if takes_a_word {
            self.session.event_session(self.name.clone()).ask_for_a_word()
        } else {
            Ok(())
        }
    }

    fn ask_who_draws(&self, start: impl Fn(StartOptions) -> Result) -> Result {
        let globe = StartOptions { globe: true, ..StartOptions::default() };
        let items = vec![
            item("O programa", || start(StartOptions::default())),
            item("Um globo de verdade; só ganha quem gritar", || start(globe)),
            item("Outras formas, e a palavra do público", || start(self.ask_start_options()?)),
        ];
        self.console.menu_once("Quem sorteia as bolas?", items, "Voltar").map(drop)
    }

    fn ask_start_options(&self) -> Result<StartOptions> {
        let globe = self.console.confirm("As bolas saem de um globo?", false)?;
        let by_shout = self.console.confirm("Só ganha quem gritar?", globe)?;
        let checking = Some(if by_shout { Checking::ByShout } else { Checking::Automatic });
        Ok(StartOptions { globe, checking, ..StartOptions::default() })
    }

    pub(super) fn run_round(&self) -> Result {
        let mut last_keys = String::new();
        let mut reported = None;
        loop {
            let now = self
                .look(views::situation)?
                .ok_or_else(|| refused("O bingo ainda não começou."))?;
            if last_keys.is_empty() && now.balls.len() > 1 && now.waiting != Waiting::Nothing {
                self.show_situation(&now)?;
            }
            if now.waiting == Waiting::Nothing && reported.replace(now.stamp) != Some(now.stamp) {
                self.console.say("")?;
                self.report(Some(now.number), SHORT_LIST)?;
            }
            let keys = keys(&now);
            if keys != last_keys {
                self.console.say_in(FAINT, format!("\n{keys}"))?;
                last_keys = keys;
            }
            let answer = self.console.line(&prompt(&now))?;
            if answer.eq_ignore_ascii_case("v")
                || answer.is_empty() && now.waiting == Waiting::Nothing
            {
                return Ok(());
            }
            self.console.survive(self.obey(&answer, &now))?;
        }
    }

    fn obey(&self, answer: &str, now: &Situation) -> Result {
        let (key, rest) =
            answer.split_at(answer.starts_with(|c: char| c.is_ascii_alphabetic()).into());
        let is_a_word = rest.starts_with(char::is_alphabetic);
        let play = |wanted| self.having_seen(now.stamp).play(wanted);
        let ask = |wanted| self.having_seen(now.stamp).play_if_agreed(wanted);
        let is_cardless = now.setup.rules().is_cardless();
        match (key.to_ascii_lowercase().as_str(), rest.trim(), &now.waiting) {
            ("", "", Waiting::Confirmation(_)) => ask(Move::Act(Action::Confirm)),
            ("", "", _) if now.awaits_reveal() => {
                self.having_seen(now.stamp).change(Change::Reveal { all: false })
            }
            ("p", "", _) => play(Move::Draw),
            ("", "", _) => play(Move::Draw),
            ("", stones, Waiting::Stones(_)) => play(Move::Stones(parse_all(stones)?)),
            ("", balls, _) => play(Move::Balls(parse_all(balls)?)),
            ("f", "", _) => play(Move::DrawToTheEnd),
            ("d", "", _) => play(Move::Act(Action::Undo)),
            ("m", "", _) => self.mishaps_menu(now),
            ("c", card, _) if !is_a_word => {
                self.given_or_asked(card, is_cardless, |card| self.check(card))
            }
            // On one line, nothing tells a name's last word from the first number.
            ("g", typed, _) if !is_a_word && is_cardless => {
                if !typed.is_empty() {
                    self.console.warn("Ainda não anotei: o nome e os números vão separados.")?;
                }
                let Some(who) = self.console.ask::<PersonRef>("Quem gritou (Enter volta)")? else {
                    return self.console.say("Nenhum grito foi anotado.");
                };
                self.given_or_asked("", true, |numbers| {
                    ask(Move::ShoutDictated(Dictated {
                        who: who.clone(),
                        numbers: self.look(|event| Dictated::numbers_in(event, numbers))?,
                        is_a_twin: false,
                    }))
                })
            }
            ("g", cards, _) if !is_a_word => self.given_or_asked(cards, false, |cards| {
                ask(Move::Shout(self.look(|event| stock::shouters(event, cards))?))
            }),
            _ => Err(refused(format!("Não entendi. {}", keys(now)))),
        }
    }

    fn given_or_asked(
        &self,
        given: &str,
        is_cardless: bool,
        take: impl Fn(&str) -> Result,
    ) -> Result {
        if !given.is_empty() {
            return take(given);
        }
        let what = if is_cardless { "Números" } else { "Número" };
        self.console.ask_with(&format!("{what} da cartela (Enter volta)"), take).map(drop)
    }
}

/// The keys that work at this moment.
fn keys(now: &Situation) -> String {
    let is_over = now.waiting == Waiting::Nothing;
    let keys = [
        ("Enter volta", is_over),
        ("Enter revela · p pula", now.awaits_reveal() && now.allows(ActionKind::Draw)),
        ("Enter sorteia", now.allows(ActionKind::Draw) && !now.awaits_reveal()),
        ("Enter confirma", now.allows(ActionKind::Confirm)),
        ("f até o fim", now.allows(ActionKind::DrawToTheEnd)),
        ("g grito", now.allows(ActionKind::Claim) || now.allows(ActionKind::TypedClaim)),
        ("c confere", true),
        ("d desfaz", now.allows(ActionKind::Undo)),
        ("m mais", true),
        ("v volta", !is_over),
    ];
    joined(keys.into_iter().filter(|(_, works)| *works).map(|(key, _)| key), " · ")
}

fn prompt(now: &Situation) -> String {
    match &now.waiting {
        Waiting::Ball if now.setup.is_globe() => {
            format!("{}ª bola do globo> ", now.balls.len() + 1)
        }
        Waiting::Ball => "Próxima> ".into(),
        Waiting::Confirmation(_) => "Mais alguém gritou> ".into(),
        Waiting::Stones(cards) => format!("Pedra de {}> ", cards[0]),
        Waiting::Shout => "Globo vazio> ".into(),
        Waiting::Nothing => "Fim> ".into(),
    }
}
