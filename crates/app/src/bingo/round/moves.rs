//! Changing a round: the rules decide, the log grows, and the happenings are told.

use std::sync::Arc;

use model::words::count;
use quermesse_bingo::{
    Action, ActionKind, Ball, Entry, Fact, Name, Phase, Refusal, Round, Secret, Serial, SerialSet,
    WordOrigin,
};

use super::{Dictated, OpenRound, grid_of, playing};
use crate::{
    Error, Result,
    bingo::{
        Claimant, Consent, Execution, OpenEvent, PersonRef,
        happening::{Confirmation, InRound, confirmation_before},
        stock,
    },
    random_bytes, refuse,
};

/// What the organiser asks of the round in play.
#[derive(Debug, Clone)]
pub enum Move {
    /// An action that the rules take as it is.
    Act(Action),
    /// A word from the room, before the first ball.
    Word(Name),
    Draw,
    DrawToTheEnd,
    /// Balls from the globe, as if typed one by one.
    Balls(Vec<Ball>),
    Shout(Vec<Serial>),
    ShoutDictated(Dictated),
    /// A move on a screen that the players watch. It asks only whether a card is a second paper.
    Unasked(Box<Self>),
    Uphold(Claimant),
    Stones(Vec<Ball>),
    /// Whether the person's other cards stay in the running.
    PassOver {
        who: Claimant,
        only_this_card: bool,
    },
    Admit(SerialSet),
    /// Refunded cards of the round's series. Those that are not in it are left alone.
    Withdraw(SerialSet),
    /// Withdrawn cards that are their buyers' again. They stay out if they would take an award back.
    Reinstate(SerialSet),
}

pub(crate) fn play(run: &Execution, event: &OpenEvent, wanted: Move) -> Result<()> {
    let mut open = playing(event)?;
    let before = open.moment();
    match open.make(run, wanted) {
        Err(Error::Round(refusal)) if open.moment() != before => {
            run.notes.borrow_mut().stopped_by = Some(refusal);
            Ok(())
        }
        result => result,
    }
}

impl OpenRound<'_> {
    pub(crate) fn make(&mut self, run: &Execution, wanted: Move) -> Result<()> {
        match wanted {
            Move::Act(Action::Confirm) => self.confirm(run),
            Move::Act(action) => self.act(run, action),
            Move::Word(word) => {
                run.say(format!("A palavra “{word}” entrou no sorteio."));
                self.take_word(word, WordOrigin::Room)
            }
            Move::Draw => self.draw(run),
            Move::DrawToTheEnd => self.draw_to_the_end(run),
            Move::Balls(balls) => self.enter_balls(run, &balls),
            Move::Shout(cards) => self.shout(run, &cards),
            Move::ShoutDictated(card) => {
                let told = self.shout_dictated(run, &card)?;
                self.announce(run, told)
            }
            Move::Unasked(wanted) => {
                let unasked = &Execution { consent: Consent::Blanket, ..*run };
                let Move::ShoutDictated(card) = *wanted else { return self.make(unasked, *wanted) };
                let told = self.shout_dictated(run, &card)?;
                self.announce(unasked, told)
            }
            Move::Uphold(who) => self.uphold(run, &who),
            Move::Stones(stones) => self.enter_stones(run, stones),
            Move::PassOver { who, only_this_card } => self.pass_over(run, &who, only_this_card),
            Move::Admit(serials) => self.admit(run, &serials),
            Move::Reinstate(serials) => self.reinstate(run, &serials),
            Move::Withdraw(serials) => self.withdraw(run, &serials),
        }
    }

    pub(crate) fn act(&mut self, run: &Execution, action: Action) -> Result<()> {
        self.act_despite(run, action, None)
    }

    /// The doubt opens the action's own question.
    pub(super) fn act_despite(
        &mut self,
        run: &Execution,
        action: Action,
        doubt: Option<InRound>,
    ) -> Result<()> {
        let question = confirmation_before(&action);
        let verdicts =
            if action.kind() == ActionKind::Correct { self.verdicts()? } else { Vec::new() };
        let left_waiting = if action == Action::End { self.due_calls()? } else { Vec::new() };
        let mut happenings = Vec::from_iter(doubt);
        happenings.extend(self.enter_action(action)?);
        happenings.extend(self.changed_verdicts(verdicts)?);
        for call in left_waiting {
            happenings.push(InRound::CallLeftOut(self.holder(call.serial())?));
        }
        if let Some(question) = question {
            // These would only say, as if done, what the question asks.
            let effect =
                happenings.iter().filter(|own| !matches!(own, InRound::Ended | InRound::Sealed(_)));
            run.require_consent(question.saying(effect.map(InRound::in_words)))?;
        }
        happenings.into_iter().for_each(|happening| run.tell(happening));
        Ok(())
    }

    pub(super) fn enter_action(&mut self, action: Action) -> Result<Vec<InRound>> {
        self.enter(|round| round.play(action))
    }

    /// Seals it unasked, for a command that has asked its own question.
    pub(crate) fn seal(&mut self) -> Result<()> {
        self.enter_action(Action::Seal).map(drop)
    }

    fn take_word(&mut self, word: Name, origin: WordOrigin) -> Result<()> {
        Arc::make_mut(&mut self.round).take_word(word, origin)?;
        self.row.setup = Some(self.round.ledger().setup().clone());
        self.event.last_round.keep(&self.round);
        Ok(self.event.tables.save_round(&self.row)?)
    }

    /// The program's own word is made only with the first ball, so that until then the data file
    /// tells nothing, and from then on the round neither restarts nor takes another word.
    fn draw(&mut self, run: &Execution) -> Result<()> {
        let is_open = self.round.allows(ActionKind::Word) && self.round.allows(ActionKind::Draw);
        if is_open && self.event.row.seed.is_none() {
            let fresh = Secret::new(random_bytes()?).commitment().short();
            self.take_word(fresh.parse()?, WordOrigin::Program)?;
        }
        self.enter(Round::draw)?.into_iter().for_each(|happening| run.tell(happening));
        Ok(())
    }

    fn enter(
        &mut self,
        step: impl FnOnce(&mut Round) -> Result<Entry, Refusal>,
    ) -> Result<Vec<InRound>> {
        let undoable = self.round.ledger().undoable().cloned();
        let jackpot = self.jackpot_standing();
        let had_a_prize = self.round.ledger().current_prize().is_some();
        let entry = step(Arc::make_mut(&mut self.round))?;
        let (number, now) = (self.round.ledger().log().len(), jiff::Timestamp::now().as_second());
        self.event.tables.append_entry(self.row.number, number, now, &entry)?;
        self.event.last_round.keep(&self.round);
        if takes_the_screen(&entry) {
            self.event.tables.drop_cue()?;
        }
        let ball = if entry.action.kind() == ActionKind::Ball { self.last_ball()? } else { None };
        let rest = self.happenings_of(number - 1, undoable.as_ref())?;
        let are_equal = entry.action.kind() == ActionKind::Stone && self.are_stones_equal();
        let ledger = self.round.ledger();
        let goes_on = had_a_prize && ledger.current_prize().is_none() && !ledger.is_over();
        Ok(ball
            .map(InRound::Ball)
            .into_iter()
            .chain(rest)
            .chain(are_equal.then_some(InRound::EqualStones))
            .chain(self.jackpot_news(&jackpot)?)
            .chain(goes_on.then(|| InRound::FirstBallsLeft(ledger.first_balls_left())))
            .collect())
    }

    fn draw_to_the_end(&mut self, run: &Execution) -> Result<()> {
        if self.round.allows(ActionKind::DrawToTheEnd) {
            let asked = Confirmation::of_a_loss("Sortear até o fim?", "Sortear até o fim");
            run.require_consent(asked.saying(["Saem todas as bolas que faltam, sem pausa."]))?;
        } else if self.round.allows(ActionKind::Draw) {
            refuse!("No grito, as bolas saem uma a uma, para dar tempo de gritar.");
        }
        self.draw(run)?;
        while self.round.phase() == Phase::Drawing {
            self.draw(run)?;
        }
        Ok(())
    }

    fn enter_balls(&mut self, run: &Execution, balls: &[Ball]) -> Result<()> {
        for (index, &ball) in balls.iter().enumerate() {
            if index > 0 && self.round.phase() != Phase::Drawing {
                let is_over = self.round.ledger().is_over();
                run.tell(InRound::BallsLeftOut { balls: balls[index..].to_vec(), is_over });
                break;
            }
            self.act(run, Action::Ball(ball))?;
        }
        Ok(())
    }

    fn enter_stones(&mut self, run: &Execution, stones: Vec<Ball>) -> Result<()> {
        let Phase::Stones(waiting) = self.round.phase() else { return Err(Refusal::NoTie.into()) };
        if stones.len() > waiting.len() {
            refuse!("O empate espera {}; informe uma por cartela.", count(waiting.len(), "pedra"));
        }
        stones.into_iter().try_for_each(|stone| self.act(run, Action::Stone(stone)))
    }

    fn pass_over(&mut self, run: &Execution, who: &Claimant, only_this_card: bool) -> Result<()> {
        let place = |card| {
            let stake = self.round.stake_of(card)?;
            self.round.ledger().prizes().iter().position(|prize| prize.id() == stake)
        };
        let card = match who {
            Claimant::Card(card) => *card,
            Claimant::Person(_) => {
                let winners =
                    self.cards_of(who)?.into_iter().filter_map(|card| Some((place(card)?, card)));
                let nothing = || {
                    Error::refused(format!(
                        "{who} não ganhou nem disputa nenhum prêmio desta rodada."
                    ))
                };
                winners.max().ok_or_else(nothing)?.1
            }
        };
        let holder = self.event.tables.holder(&self.row, card)?.filter(|_| !only_this_card);
        let mut others = holder.map_or(Ok(Vec::new()), |number| {
            self.cards_of(&Claimant::Person(PersonRef::Numbered(number)))
        })?;
        others.retain(|&other| other != card && self.round.numbers(other).is_some());
        match others[..] {
            [] => self.act(run, Action::PassOver(card)),
            _ => self.act(run, Action::PassOverPerson(card, others)),
        }
    }

    /// A claimant's cards, in serial order.
    pub(super) fn cards_of(&self, who: &Claimant) -> Result<Vec<Serial>> {
        if let Claimant::Person(PersonRef::Named(name)) = who {
            let cards = self.shouted_as(name)?;
            if !cards.is_empty() {
                return Ok(cards);
            }
        }
        let person = match who {
            Claimant::Card(serial) => return Ok(vec![*serial]),
            Claimant::Person(who) => stock::participant(self.event, who)?.number,
        };
        let held = self.event.tables.holders(&self.row)?.into_iter();
        let own: SerialSet =
            held.filter(|(_, holder)| *holder == Some(person)).map(|(serial, _)| serial).collect();
        Ok(own.iter().collect())
    }

    /// Takes cards out, also of a round that has ended, which may go on until it is sealed.
    fn withdraw(&mut self, run: &Execution, serials: &SerialSet) -> Result<()> {
        let cards = Vec::from_iter(serials.iter().filter(|&card| self.round.is_in_play(card)));
        if cards.is_empty() || !self.round.allows(ActionKind::Withdraw) {
            return Ok(());
        }
        self.act(run, Action::Withdraw(cards))
    }

    fn reinstate(&mut self, run: &Execution, serials: &SerialSet) -> Result<()> {
        let action = Action::Reinstate(serials.iter().collect());
        match Round::clone(&self.round).play(action.clone()) {
            Ok(entry) if !entry.facts.iter().any(|fact| matches!(fact, Fact::Revoked(_))) => {
                self.act(run, action)
            }
            _ => Ok(()),
        }
    }

    fn admit(&mut self, run: &Execution, serials: &SerialSet) -> Result<()> {
        let (event, format) = (self.event, self.event.card_format()?);
        let series = self.series()?;
        stock::require_cards(event, &series, serials)?;
        let unsold = serials.without(&stock::in_play_among(event, &series, serials)?);
        if !unsold.is_empty() {
            refuse!("Não constam como vendidas: {unsold:.10}; venda-as antes.");
        }
        let deck =
            event.tables.deck(format, series.number, grid_of(event, &self.row)?, Some(serials))?;
        let cards = deck.iter().map(|(serial, card)| (serial, card.to_vec())).collect();
        serials.iter().try_for_each(|card| event.tables.unpin_holder(self.row.number, card))?;
        self.act(run, Action::Admit(cards))
    }
}

/// Whatever the hall must see ends a scene: a ball above all. Arranging things does not.
fn takes_the_screen(entry: &Entry) -> bool {
    use ActionKind::{AddPrize, Admit, EditPrize, MovePrize, RemovePrize, Seal, Withdraw};
    let only_arranges = matches!(
        entry.action.kind(),
        AddPrize | EditPrize | MovePrize | RemovePrize | Admit | Withdraw | Seal
    );
    !only_arranges || !entry.facts.is_empty()
}
