//! Happenings, questions and the state of a round, as terminal text.

use anstyle::Style;
use app::bingo::{
    Outcome, book,
    happening::{BallNews, Happening, InRound, SetUp, Stakes, Tone},
    round::{Call, CardFace, Checked, Labels, Wronged},
    views::{Situation, Waiting},
};
use model::{
    pattern_beside,
    words::{count, joined, list, or_blank},
};
use quermesse_bingo::{Cell, Checking};

use super::EventSession;
use crate::terminal::{Console, FAINT, GOOD, Result, STRONG, console::WARNING, printable, styled};

impl Console {
    pub(super) fn tell(&self, happenings: &[Happening]) -> Result {
        happenings.iter().try_for_each(|happening| match happening {
            Happening::Round(InRound::Ball(ball)) => self.show_ball(ball),
            Happening::Round(InRound::Card(card)) => self.show_checked(card),
            Happening::SetUp(SetUp::Pix(code)) => self.show_pix(code),
            _ => self.say_in(style_of(happening.tone()), printable(&happening.to_string())),
        })
    }

    pub(super) fn show_stakes(&self, stakes: &Stakes) -> Result {
        stakes.consequences().iter().try_for_each(|line| self.say(printable(line)))?;
        stakes.cards().into_iter().try_for_each(|card| self.show_checked(card))?;
        let Stakes::Import(preview) = stakes else { return Ok(()) };
        let sample = preview.outcome.as_ref().map_or(&[][..], |file| &file.sample);
        let Some(first) = sample.first() else { return Ok(()) };
        self.card_table(sample, &Labels::default())?;
        if preview.format.grid().is_some() {
            self.say(format!("A cartela {}, para comparar com o papel:", first.serial))?;
            self.show_face(&CardFace::new(preview.format, &first.grids[0], &[]))?;
        }
        Ok(())
    }

    pub(super) fn show_balls_of(&self, now: &Situation) -> Result {
        if now.balls.is_empty() {
            return self.say("Nenhuma bola saiu.");
        }
        let all =
            if now.turns.is_empty() { joined(&now.balls, " ") } else { joined(&now.turns, " | ") };
        self.say(format!("Bolas, na ordem ({}):\n  {all}", now.balls.len()))
    }

    fn show_ball(&self, ball: &BallNews) -> Result {
        let call = styled(STRONG.invert(), format!("\u{a0}{}\u{a0}", ball.call));
        let call = if self.width().is_some() { call } else { ball.call.clone() };
        let mut text = format!("{}ª bola: {call}", ball.position);
        match &ball.holders {
            Some(holders) if holders.cards == 0 => text += "\n  Ninguém tem.",
            Some(holders) => text += &format!("\n  Quem tem: {holders}"),
            None => {}
        }
        if ball.one_away.cards > 0 {
            text += &format!("\n  {} {}", styled(STRONG, "Na boa:"), ball.one_away);
        }
        self.say(text)
    }

    pub(super) fn show_checked(&self, checked: &Checked) -> Result {
        self.say_in(STRONG, &checked.holder)?;
        self.show_face(&checked.face)?;
        checked.reading.iter().try_for_each(|reading| self.warn(reading))?;
        self.say_in(style_of(checked.tone), &checked.verdict)
    }

    /// Brackets mark what is out, so that it reads without colour.
    fn show_face(&self, face: &CardFace) -> Result {
        let cells = face.rows.iter().flatten();
        let name = |&(cell, _): &(Cell, bool)| {
            if let Cell::Number(number) = cell { face.labels.name(number) } else { String::new() }
        };
        let width = cells.map(|cell| name(cell).chars().count()).max().unwrap_or(0).max(3) + 1;
        let cell = |cell: &(Cell, bool)| match cell {
            (Cell::Number(_), true) => {
                styled(GOOD, format!("{:>width$}]", format!("[{}", name(cell))))
            }
            (Cell::Number(_), false) => format!("{:>width$} ", name(cell)),
            (Cell::Free, _) => styled(GOOD, format!("{:>width$}]", "[*")),
            (Cell::Blank, _) => format!("{:>width$} ", "·"),
        };
        let row =
            |row: &Vec<_>| row.iter().map(cell).collect::<String>().trim_end().to_owned() + "\n";
        self.write(&face.rows.iter().map(row).collect::<String>())
    }
}

impl EventSession<'_> {
    /// What the organiser should know or do next, after the happenings themselves.
    pub(super) fn follow_up(&self, outcome: Outcome) -> Result {
        let Outcome { happenings, situation, stopped_by, .. } = outcome;
        if let Some(now) = &situation
            && happenings.iter().any(|each| matches!(each, Happening::SetUp(SetUp::Started { .. })))
        {
            if now.balls.is_empty() {
                return self.show_start(now);
            }
            self.show_prize(now)?;
        }
        match (happenings.last(), &situation) {
            (Some(Happening::SetUp(SetUp::Generated(cards))), _) => {
                let (command, to) = match self.look(book::keeps_a_book)? {
                    true => ("entregar", " --vendedor NOME"),
                    false => ("vender", ""),
                };
                self.suggest(command, &format!("{}{to}", cards.serials))?;
            }

            // A confirmation that opens a tie has nothing else to tell.
            (
                None | Some(Happening::Round(InRound::Card(_) | InRound::NoSuchCard { .. })),
                Some(now),
            ) => {
                self.show_waiting(now)?;
            }
            (Some(Happening::Round(_)), Some(now)) => {
                if happenings.iter().any(|happening| happening.tone() != Tone::Plain) {
                    self.show_prize(now)?;
                }
                self.show_waiting(now)?;
            }
            _ => {}
        }
        stopped_by.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    fn show_start(&self, situation: &Situation) -> Result {
        let (setup, rules) = (&situation.setup, situation.setup.rules());
        let source = if setup.is_globe() { "As bolas saem do globo" } else { "O programa sorteia" };
        let checking = match rules.checking() {
            Checking::ByShout => "só ganha quem gritar",
            _ => "a conferência é automática",
        };
        self.console.say(format!("{source}, e {checking}."))?;
        if let Some(paper) = &situation.paper {
            self.console.say(format!("Cartelas: {paper}."))?;
        }
        if !self.look(|event| event.kind())?.is_casual() {
            let commitment = setup.commitment().map(|c| format!("Compromisso {} · ", c.short()));
            let (commitment, start) = (or_blank(commitment), setup.start_hash().short());
            self.console.say_in(FAINT, format!("{commitment}Hash inicial {start}"))?;
        }
        self.show_prize(situation)?;
        self.suggest("sortear", if setup.is_globe() { "BOLA" } else { "[--ate-o-fim]" })
    }

    /// For someone who comes back to a round.
    pub(super) fn show_situation(&self, situation: &Situation) -> Result {
        self.console.show_balls_of(situation)?;
        situation.last_ball.iter().try_for_each(|ball| self.console.show_ball(ball))?;
        if let Some(last) = &situation.undoable {
            self.console.say_in(FAINT, format!("Desfazer tiraria {last}."))?;
        }
        self.show_prize(situation)?;
        self.show_waiting(situation)
    }

    fn show_prize(&self, situation: &Situation) -> Result {
        let Some(prize) = &situation.prize else { return Ok(()) };
        let pattern = pattern_beside(prize.name(), prize.pattern());
        let pattern = or_blank(pattern.map(|pattern| format!(" ({pattern})")));
        self.console.say(format!("Valendo: {}{pattern}.", styled(STRONG, prize.name())))
    }

    /// What holds the round up, if anything does.
    fn show_waiting(&self, situation: &Situation) -> Result {
        for call in situation.calls.iter().filter(|call| call.is_due) {
            self.console.warn(format!(
                "{} chamou pelo celular na {}ª bola, e bateu.",
                call.checked.holder, call.balls
            ))?;
        }
        for lateness in situation.calls.iter().filter_map(Call::lateness) {
            self.console.warn(lateness)?;
        }
        for Wronged { holder, balls, .. } in &situation.wronged {
            self.console.warn(format!(
                "O grito de {holder}, na {balls}ª bola, só conta se você o fizer valer."
            ))?;
            let who = holder.serial.map_or("NOME".into(), |serial| serial.to_string());
            self.suggest("acatar", &who)?;
        }
        if situation.awaits_reveal() {
            self.suggest("revelar", "")?;
        }
        match &situation.waiting {
            Waiting::Ball | Waiting::Shout if situation.finished.cards > 0 => {
                self.console.warn(format!(
                    "  Só para você: já bateu e não gritou: {}",
                    situation.finished
                ))?;
                self.suggest("gritar", "CARTELA…")
            }
            Waiting::Ball => Ok(()),
            Waiting::Shout => {
                self.console.warn("Todas as bolas saíram; falta um grito, ou encerrar.")
            }
            Waiting::Confirmation(cards) => {
                self.console.say(format!("À espera de confirmação: {}.", list(cards)))?;
                self.suggest("confirmar", "")
            }
            Waiting::Stones(cards) => {
                self.console
                    .warn(format!("Empate! Tiram uma pedra, nesta ordem: {}.", list(cards)))?;
                self.suggest("desempatar", "PEDRA…")
            }
            Waiting::Nothing => {
                let balls = count(situation.balls.len(), "bola");
                self.console.say_in(
                    STRONG,
                    format!("A rodada {} terminou, com {balls}.", situation.number),
                )?;
                self.suggest("relatorio", "")
            }
        }
    }
}

fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Win => GOOD,
        Tone::Warning => WARNING,
    }
}
