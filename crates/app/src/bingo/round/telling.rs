//! Each entry of a round's log as happenings.

use std::collections::HashSet;

use quermesse_bingo::{Action, Award, Fact, Fault, Phase, Serial, Shout};

use super::{OpenRound, keeps_cards_quiet};
use crate::{
    Result,
    bingo::{
        happening::{BallNews, InRound, Won},
        value::Cards,
    },
};

/// Stones told one by one; a larger tie is summed up.
const MOST_STONES: usize = 40;

impl OpenRound<'_> {
    /// What an entry of the log did and decided. A ball itself is told by [`Self::last_ball`].
    pub(crate) fn happenings_of(
        &self,
        index: usize,
        undone: Option<&Action>,
    ) -> Result<Vec<InRound>> {
        let mut all = self.of_action(index, undone)?;
        let go_together = |a: &Fact, b: &Fact| {
            matches!(
                (a, b),
                (Fact::Stone(..), Fact::Stone(..)) | (Fact::PassedOver(..), Fact::PassedOver(..))
            )
        };
        for facts in self.round.ledger().log()[index].facts.chunk_by(go_together) {
            let name = |&id| self.prize_name(id);
            all.push(match &facts[0] {
                Fact::Stone(..) => {
                    all.extend(self.stones(facts)?);
                    continue;
                }
                Fact::Claimed(card, id) => {
                    InRound::Claimed { who: self.holder(*card)?, prize: name(id) }
                }
                Fact::PassedOver(card, id) => InRound::PassedOver {
                    who: self.holder(*card)?,
                    prize: name(id),
                    other_cards: facts.len() - 1,
                },
                Fact::Refused(..) => continue,
                Fact::Awarded(award) => InRound::Awarded(self.won(award)?),
                Fact::Revoked(award) if self.is_tied_by(index, award) => {
                    let won = self.won(award)?;
                    all.extend([InRound::Revoked(won.clone()), InRound::BackInATie(won)]);
                    continue;
                }
                Fact::Revoked(award) => InRound::Revoked(self.won(award)?),
                Fact::Exhausted(id) => InRound::Exhausted { prize: name(id) },
                Fact::Reopened(id) => InRound::Reopened { prize: name(id) },
            });
        }
        Ok(all)
    }

    pub(crate) fn last_ball(&self) -> Result<Option<BallNews>> {
        let ledger = self.round.ledger();
        let Some(&ball) = ledger.balls().last() else { return Ok(None) };
        let rules = ledger.setup().rules();
        let letter = rules.format().letter_of(ball).map_or(String::new(), |l| format!("{l} "));
        let is_quiet = keeps_cards_quiet(self.event, rules.checking())?;
        Ok(Some(BallNews {
            call: format!("{letter}{}", self.call_of(ball)),
            position: ledger.balls().len(),
            holders: Some(self.roll(self.round.holders(ball))?)
                .filter(|_| !rules.is_cardless() && !is_quiet),
            one_away: if is_quiet { Default::default() } else { self.roll(self.round.one_away())? },
        }))
    }

    /// What undoing this would take back, as a noun phrase.
    pub(crate) fn describe(&self, action: &Action) -> Result<String> {
        Ok(match action {
            Action::Ball(ball) if self.event.kind()?.has_words() => {
                format!("“{}”", self.call_of(*ball))
            }
            Action::Ball(ball) => format!("a bola {ball}"),
            Action::Claim(card) | Action::TypedClaim(card, _) => {
                format!("o grito de {}", self.holder(*card)?)
            }
            Action::Call(shout) => format!("o grito de {}", self.holder(shout.serial())?),
            Action::Uphold(shout) => {
                format!("fazer valer o grito de {}", self.holder(shout.serial())?)
            }
            Action::UpholdTogether(_) => "fazer valer os gritos".into(),
            Action::Confirm => "a confirmação dos gritos".into(),
            Action::Stone(stone) => format!("a pedra {stone}"),
            Action::PassOver(card) | Action::PassOverPerson(card, _) => {
                format!("a recusa de {}", self.holder(*card)?)
            }
            &Action::Correct(wrong, right) => {
                format!("a correção de {} para {}", self.call_of(wrong), self.call_of(right))
            }
            Action::Admit(_) => "a entrada de cartelas na hora".into(),
            Action::AddPrize(prize) => format!("o prêmio novo {}", prize.name()),
            Action::EditPrize(..) | Action::MovePrize(..) | Action::RemovePrize(_) => {
                "a mudança nos prêmios".into()
            }
            Action::End => "o encerramento".into(),
            Action::Undo | Action::Seal | Action::Withdraw(_) | Action::Reinstate(_) => {
                "o último lance".into()
            }
        })
    }

    fn of_action(&self, index: usize, undone: Option<&Action>) -> Result<Vec<InRound>> {
        let entry = &self.round.ledger().log()[index];
        let upheld = |shout: &Shout| {
            let (who, prize) = (self.holder(shout.serial())?, self.prize_name(shout.prize()));
            Ok(InRound::Upheld { who, prize, balls: shout.balls() })
        };
        let these = |serials| Cards { serials, series: None };
        Ok(vec![match &entry.action {
            Action::Claim(card) | Action::TypedClaim(card, _) if entry.is_false_claim() => {
                return Ok(Vec::from_iter(self.refusal(index, *card)?));
            }
            Action::Call(shout) => InRound::Called {
                who: self.holder(shout.serial())?,
                prize: self.prize_name(shout.prize()),
                balls: shout.balls(),
            },
            Action::Uphold(_) | Action::UpholdTogether(_) => {
                return entry.upheld().iter().map(upheld).collect();
            }
            &Action::Correct(wrong, right) => {
                let (wrong, right) = (self.call_of(wrong), self.call_of(right));
                let mut told = vec![InRound::Corrected { wrong, right }];
                told.extend(entry.facts.is_empty().then_some(InRound::NoPrizeChangesHands));
                return Ok(told);
            }
            Action::Admit(cards) => {
                InRound::Admitted(these(cards.iter().map(|card| card.0).collect()))
            }
            Action::Reinstate(cards) => InRound::Reinstated(these(cards.iter().copied().collect())),
            Action::Withdraw(cards) => InRound::Withdrawn {
                cards: these(cards.iter().copied().collect()),
                is_a_refund: !self.event.kind()?.is_casual(),
            },
            Action::AddPrize(prize) => InRound::PrizeAdded(prize.clone()),
            Action::EditPrize(_, prize) => InRound::PrizeEdited(prize.clone()),
            &Action::MovePrize(id, place) => {
                InRound::PrizeMoved { prize: self.prize_name(id), place }
            }
            Action::RemovePrize(_) => InRound::PrizeRemoved,
            Action::End => InRound::Ended,
            Action::Seal => InRound::Sealed(self.row.number),
            Action::Undo => InRound::Undone(self.describe(undone.unwrap_or(&Action::Undo))?),
            // Their facts tell them.
            Action::Ball(_) | Action::Claim(_) | Action::TypedClaim(..) => return Ok(Vec::new()),
            Action::Confirm | Action::Stone(_) => return Ok(Vec::new()),
            Action::PassOver(_) | Action::PassOverPerson(..) => return Ok(Vec::new()),
        }])
    }

    /// `None` for a serial that no card has, which release 1 logged like any other.
    fn refusal(&self, index: usize, card: Serial) -> Result<Option<InRound>> {
        let (ledger, who) = (self.round.ledger(), self.holder(card)?);
        let is_absent = !self.is_cardless() && self.round.numbers(card).is_none();
        let fault = match ledger.log()[index].fault() {
            Some(fault) => fault,
            None if is_absent && !self.series_has(card)? => return Ok(None),
            None if is_absent => Fault::NotInPlay,
            None => Fault::Incomplete,
        };
        let is_corrected = || {
            ledger.log()[index..].iter().any(|entry| matches!(entry.action, Action::Correct(..)))
        };
        let is_now_true =
            || ledger.shout_in(index).is_some_and(|shout| self.round.was_complete(&shout));
        Ok(Some(match fault {
            Fault::Incomplete if is_corrected() && is_now_true() => InRound::RefusedByMistake(who),
            _ => InRound::Refused(who, fault),
        }))
    }

    /// Whether that entry upheld a shout of the same prize and ball as an award.
    fn is_tied_by(&self, index: usize, award: &Award) -> bool {
        let upheld = self.round.ledger().log()[index].upheld();
        upheld.iter().any(|shout| (shout.prize(), shout.balls()) == (award.prize, award.balls()))
    }

    fn won(&self, award: &Award) -> Result<Won> {
        let serials: Vec<Serial> = award.winners.iter().map(|winner| winner.serial).collect();
        Ok(Won {
            prize: self.prize_name(award.prize),
            places: award.places as usize,
            by_stones: award.tied.len() > serials.len(),
            winners: self.roll_in_order(&serials)?,
        })
    }

    /// The program draws again at once, so a card's second stone starts another draw.
    fn stones(&self, facts: &[Fact]) -> Result<Vec<InRound>> {
        let (mut told, mut named, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for fact in facts.iter().filter(|_| facts.len() <= MOST_STONES) {
            let &Fact::Stone(_, card, stone) = fact else { continue };
            if !seen.insert(card) {
                let named = std::mem::take(&mut named);
                told.extend([InRound::Stones { drawn: named.len(), named }, InRound::EqualStones]);
                seen = [card].into();
            }
            named.push((self.holder(card)?, stone));
        }
        told.push(InRound::Stones { drawn: facts.len(), named });
        Ok(told)
    }

    /// Whether the open tie has just had a draw that settled nothing.
    pub(super) fn are_stones_equal(&self) -> bool {
        let (tie, Phase::Stones(waiting)) = (self.round.open_tie(), self.round.phase()) else {
            return false;
        };
        let most = tie.iter().map(|(_, stones)| stones.len()).max().unwrap_or(0);
        most > 0 && tie.iter().any(|(card, stones)| *card == waiting[0] && stones.len() == most)
    }
}
