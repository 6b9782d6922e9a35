//! Every action: what it is, when a round takes it, and what it changes.
//!
//! Actions are stored and published. They may gain variants, but what has been written with them
//! must always read back.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    Checking, Fact, Phase, Refusal, Round, Shout,
    fact::Turn,
    permit::ensure,
    state::{LateCard, PrizeState, State},
};
use crate::{Ball, PatternError, Prize, PrizeId, Serial, SerialSet};

/// Something that the organiser does to a round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Action {
    /// A ball comes out.
    #[serde(rename = "bola")]
    Ball(Ball),
    /// A player shouts.
    #[serde(rename = "grito")]
    Claim(Serial),
    /// A player with a print shop's card shouts: the whole card, or just the winning numbers.
    #[serde(rename = "grito_digitado")]
    TypedClaim(Serial, Vec<Ball>),
    /// A true shout that was made earlier, as from a phone. It waits like any claim, and counts
    /// from its own ball.
    #[serde(rename = "chamada")]
    Call(Shout),
    /// A shout that was refused over a mistyped ball counts after all, as if confirmed then.
    #[serde(rename = "acatamento")]
    Uphold(Shout),
    /// Several count at once, and the waiting claims are confirmed with them, so that no winner is
    /// declared before the others are heard.
    #[serde(rename = "acatamento_conjunto")]
    UpholdTogether(Vec<Shout>),
    /// The waiting claims are settled as one tie.
    #[serde(rename = "confirmacao")]
    Confirm,
    /// The next tied card, in serial order, draws this stone from the globe.
    #[serde(rename = "pedra")]
    Stone(Ball),
    /// A winner who is absent or has not paid is passed over.
    #[serde(rename = "recusa")]
    PassOver(Serial),
    /// The same, and their other cards are out of that prize too.
    #[serde(rename = "recusa_da_pessoa")]
    PassOverPerson(Serial, Vec<Serial>),
    /// The first ball was typed by mistake for the second.
    #[serde(rename = "correcao")]
    Correct(Ball, Ball),
    /// Cards sold late enter at once, with these numbers.
    #[serde(rename = "admissao")]
    Admit(Vec<(Serial, Vec<Ball>)>),
    /// Refunded cards leave the round, with their waiting shouts and their places in a
    /// tie. What they have won stays theirs. No undo takes this back.
    #[serde(rename = "retirada")]
    Withdraw(Vec<Serial>),
    /// Withdrawn cards play again, as if they had never left. No undo takes this back.
    #[serde(rename = "reposicao")]
    Reinstate(Vec<Serial>),
    /// A prize is added after the others.
    #[serde(rename = "premio_novo")]
    AddPrize(Prize),
    /// A prize not yet awarded is replaced.
    #[serde(rename = "premio_alterado")]
    EditPrize(PrizeId, Prize),
    /// A prize not yet awarded goes to this position, from 1.
    #[serde(rename = "premio_movido")]
    MovePrize(PrizeId, usize),
    /// A prize not yet awarded is withdrawn.
    #[serde(rename = "premio_removido")]
    RemovePrize(PrizeId),
    /// Every open prize closes as it stands.
    #[serde(rename = "encerramento")]
    End,
    /// The last step is taken back.
    #[serde(rename = "desfazer")]
    Undo,
    /// The round becomes final, and its secret public.
    #[serde(rename = "lacre")]
    Seal,
}

/// What a front end may offer. Most stand for the [`Action`] of the same name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, VariantArray)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
#[expect(missing_docs, reason = "the actions say it")]
pub enum ActionKind {
    /// [`Round::draw`].
    Draw,
    /// [`Round::draw`] again and again, with no pause for a shout.
    DrawToTheEnd,
    Ball,
    Claim,
    TypedClaim,
    Uphold,
    Confirm,
    Stone,
    Undo,
    Correct,
    PassOver,
    AddPrize,
    EditPrize,
    MovePrize,
    RemovePrize,
    Admit,
    /// Throwing the round away to start it again, which leaves no entry.
    Restart,
    End,
    Seal,
    /// [`Round::take_word`].
    Word,
    /// Also [`Action::Reinstate`].
    Withdraw,
}

impl ActionKind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl Action {
    /// Its kind.
    pub fn kind(&self) -> ActionKind {
        match self {
            Self::Ball(_) => ActionKind::Ball,
            Self::Claim(_) | Self::Call(_) => ActionKind::Claim,
            Self::Uphold(_) | Self::UpholdTogether(_) => ActionKind::Uphold,
            Self::TypedClaim(..) => ActionKind::TypedClaim,
            Self::Confirm => ActionKind::Confirm,
            Self::Stone(_) => ActionKind::Stone,
            Self::PassOver(_) | Self::PassOverPerson(..) => ActionKind::PassOver,
            Self::Correct(..) => ActionKind::Correct,
            Self::Admit(_) => ActionKind::Admit,
            Self::Withdraw(_) | Self::Reinstate(_) => ActionKind::Withdraw,
            Self::AddPrize(_) => ActionKind::AddPrize,
            Self::EditPrize(..) => ActionKind::EditPrize,
            Self::MovePrize(..) => ActionKind::MovePrize,
            Self::RemovePrize(_) => ActionKind::RemovePrize,
            Self::End => ActionKind::End,
            Self::Undo => ActionKind::Undo,
            Self::Seal => ActionKind::Seal,
        }
    }

    /// Whether it only arranges prizes or cards, so that undo may reach past it.
    pub(super) fn only_arranges(&self) -> bool {
        use ActionKind::{AddPrize, Admit, EditPrize, MovePrize, RemovePrize};
        matches!(self.kind(), Admit | AddPrize | EditPrize | MovePrize | RemovePrize)
    }

    /// Whether it changes the past, so that the awards made so far must be judged again.
    pub(super) fn changes_the_past(&self) -> bool {
        matches!(self.kind(), ActionKind::Correct | ActionKind::PassOver | ActionKind::Uphold)
            || matches!(self, Self::Reinstate(_))
    }
}

impl Round {
    /// Whether the round would take some action of this kind now.
    pub fn allows(&self, kind: ActionKind) -> bool {
        use ActionKind as Kind;
        let (ledger, rules) = (&self.ledger, self.ledger.setup().rules());
        let ids = || ledger.prizes().iter().map(PrizeState::id);
        let takes = |action| self.permit(&action).is_ok();
        let has_a_target = || match kind {
            Kind::DrawToTheEnd => rules.checking() == Checking::Automatic,
            Kind::Claim => !rules.is_cardless(),
            Kind::TypedClaim => rules.is_cardless(),
            Kind::Correct => (1..rules.format().range().size()).contains(&ledger.balls().len()),
            Kind::PassOver => {
                self.tie.is_some()
                    || self.waiting_claims().any(|claim| takes(Action::PassOver(claim.serial)))
                    || ledger.prizes().iter().any(|prize| !prize.awards().is_empty())
            }
            Kind::EditPrize => ledger.prizes().iter().any(PrizeState::is_untouched),
            Kind::MovePrize => ids().any(|id| takes(Action::MovePrize(id, ids().len()))),
            Kind::RemovePrize => ids().any(|id| takes(Action::RemovePrize(id))),
            Kind::Restart => ledger.log().iter().all(|entry| entry.action.kind() == Kind::Withdraw),
            Kind::Withdraw => self.cards().any(|(card, _)| !ledger.has_withdrawn(card)),
            Kind::Uphold => !ledger.balls().is_empty(),
            Kind::Draw | Kind::Ball | Kind::Confirm | Kind::Stone | Kind::Undo => true,
            Kind::AddPrize | Kind::Admit | Kind::End | Kind::Seal | Kind::Word => true,
        };
        self.permit_kind(kind).is_ok() && has_a_target()
    }

    /// What refuses every action of a kind, whatever its ball, card or prize.
    pub(super) fn permit_kind(&self, kind: ActionKind) -> Result<(), Refusal> {
        use ActionKind as Kind;
        let (ledger, setup) = (&self.ledger, self.ledger.setup());
        ensure(!ledger.is_sealed(), Refusal::Sealed)?;
        match kind {
            Kind::Draw | Kind::DrawToTheEnd => {
                self.permit_a_ball().and(ensure(!setup.is_globe(), Refusal::GlobeDraws))
            }
            Kind::Ball => self.permit_a_ball().and(ensure(setup.is_globe(), Refusal::ProgramDraws)),
            Kind::Correct => ensure(setup.is_globe(), Refusal::ProgramDraws),
            Kind::Claim | Kind::TypedClaim => {
                ensure(setup.rules().checking() == Checking::ByShout, Refusal::NoShouting)?;
                ensure(!ledger.is_over(), Refusal::Over)?;
                ensure(ledger.current_prize().is_some(), Refusal::NoPrizeLeft)?;
                ensure(self.tie.is_none(), Refusal::StonesWaiting)
            }
            Kind::Uphold => {
                ensure(setup.rules().checking() == Checking::ByShout, Refusal::NoShouting)
            }
            Kind::Confirm => match self.phase() {
                Phase::Claims(_) => Ok(()),
                Phase::Stones(_) => Err(Refusal::StonesWaiting),
                _ => Err(Refusal::NoClaims),
            },
            Kind::Stone => ensure(self.tie.is_some(), Refusal::NoTie),
            Kind::Admit => {
                ensure(!setup.rules().is_cardless(), Refusal::CardsUnknown)?;
                ensure(setup.is_globe(), Refusal::NoLateCards)?;
                ensure(!ledger.is_over(), Refusal::Over)
            }
            Kind::Withdraw => ensure(!setup.rules().is_cardless(), Refusal::CardsUnknown),
            Kind::End => ensure(!ledger.is_over(), Refusal::Over),
            Kind::Undo => ensure(ledger.undoable().is_some(), Refusal::NothingToUndo),
            Kind::Seal => ensure(ledger.is_over(), Refusal::NotOver),
            Kind::Word => self.permit_a_word(),
            Kind::PassOver | Kind::Restart => Ok(()),
            Kind::AddPrize | Kind::EditPrize | Kind::MovePrize | Kind::RemovePrize => Ok(()),
        }
    }

    /// Refuses the action, or returns what checking it established.
    pub(super) fn permit(&self, action: &Action) -> Result<Vec<Fact>, Refusal> {
        self.permit_kind(action.kind())?;
        match action {
            Action::Claim(serial) => return self.permit_claim(*serial, None),
            Action::TypedClaim(serial, numbers) => {
                return self.permit_claim(*serial, Some(numbers));
            }
            Action::Stone(stone) => return Ok(vec![self.permit_stone(*stone)?]),
            Action::PassOver(serial) => return self.permit_passing_over(*serial, &[]),
            Action::PassOverPerson(serial, others) => {
                return self.permit_passing_over(*serial, others);
            }
            Action::Call(shout) => self.permit_call(shout)?,
            Action::Uphold(shout) => self.permit_upholding(shout)?,
            Action::UpholdTogether(shouts) => {
                let cards: SerialSet = shouts.iter().map(Shout::serial).collect();
                ensure(
                    !shouts.is_empty() && cards.len() == shouts.len(),
                    Refusal::ShoutDoesNotHold,
                )?;
                shouts.iter().try_for_each(|shout| self.permit_upholding(shout))?;
            }
            Action::Ball(ball) => self.permit_typed_ball(*ball)?,
            Action::Correct(wrong, right) => {
                ensure(self.ledger.balls().contains(wrong), Refusal::NotDrawn(*wrong))?;
                self.permit_typed_ball(*right)?;
            }
            Action::Admit(cards) => self.permit_late_cards(cards)?,
            Action::Withdraw(cards) => {
                for &card in cards {
                    ensure(self.is_in_play(card), Refusal::NotInPlay(card))?;
                }
            }
            Action::Reinstate(cards) => {
                for &card in cards {
                    ensure(self.ledger.has_withdrawn(card), Refusal::AlreadyInPlay(card))?;
                }
            }
            Action::AddPrize(prize) => prize.pattern().check(self.deck().format())?,
            Action::EditPrize(id, prize) => self.permit_editing(*id, prize)?,
            Action::MovePrize(id, to) => self.permit_moving(*id, *to)?,
            Action::RemovePrize(id) => {
                self.permit_disturbing(self.untouched_prize(*id)?)?;
                ensure(self.ledger.prizes().len() > 1, Refusal::LastPrize)?;
            }
            Action::Confirm | Action::End | Action::Undo | Action::Seal => {}
        }
        Ok(Vec::new())
    }
}

impl State {
    /// Applies the action of the log's entry number `entry`, from 1.
    pub(super) fn apply(&mut self, entry: usize, action: &Action) -> Result<(), PatternError> {
        let now = Turn { balls: self.balls.len() as u16, entry };
        let late = |numbers: &[Ball]| LateCard { numbers: numbers.to_vec(), entered: now };
        match action {
            Action::Ball(ball) => self.balls.push(*ball),
            Action::TypedClaim(serial, numbers) => {
                self.late_cards.insert(*serial, late(numbers));
            }
            Action::Call(shout) => self.add_earlier_claim(shout, None),
            Action::Uphold(shout) => self.uphold(shout, now),
            Action::UpholdTogether(shouts) => {
                self.confirm_claims(now);
                shouts.iter().for_each(|shout| self.uphold(shout, now));
            }
            Action::Confirm => self.confirm_claims(now),
            Action::Correct(wrong, right) => {
                self.balls.iter_mut().filter(|ball| *ball == wrong).for_each(|ball| *ball = *right);
            }
            Action::Admit(cards) => {
                self.late_cards.extend(cards.iter().map(|(serial, card)| (*serial, late(card))));
            }
            Action::Withdraw(cards) => {
                self.withdrawn.extend(cards);
                self.claims.retain(|claim| claim.turn.is_some() || !cards.contains(&claim.serial));
            }
            Action::Reinstate(cards) => {
                cards.iter().for_each(|card| _ = self.withdrawn.remove(card));
            }
            Action::AddPrize(prize) => {
                let id = PrizeId(self.first_prizes + entry);
                self.prizes.push(PrizeState::new(id, prize, self.format)?);
            }
            Action::EditPrize(id, prize) => {
                if let Some(position) = self.position_of(*id) {
                    self.prizes[position] = PrizeState::new(*id, prize, self.format)?;
                }
            }
            Action::MovePrize(id, to) => {
                if let Some(from) = self.position_of(*id) {
                    let prize = self.prizes.remove(from);
                    self.prizes.insert(to.saturating_sub(1).min(self.prizes.len()), prize);
                }
            }
            Action::RemovePrize(id) => self.prizes.retain(|prize| prize.id() != *id),
            Action::End => {
                self.ended = true;
                self.claims.retain(|claim| claim.turn.is_some());
                self.prizes.iter_mut().for_each(|prize| prize.abandoned |= prize.is_open());
            }
            Action::Seal => self.sealed = true,
            Action::Claim(_) | Action::Stone(_) | Action::Undo => {}
            Action::PassOver(_) | Action::PassOverPerson(..) => {}
        }
        Ok(())
    }
}
