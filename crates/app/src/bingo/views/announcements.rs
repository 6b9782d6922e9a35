//! What the hall is to be shown in turn: each draw of stones, and each prize won.

use std::collections::HashSet;

use quermesse_bingo::{Action, Award, Ball, Fact, JackpotState, Phase, Prize, Serial};

use crate::{
    Result,
    bingo::{
        Stamp,
        round::{CardFace, Holder, OpenRound, Roll},
    },
};

/// These keep the view small whatever happens.
const MOST_AWARDS: usize = 60;
const MOST_CARDS: usize = 24;

#[derive(Debug, Clone)]
pub struct Announcement {
    /// A key that is the same for as long as it holds, so that it is shown once.
    pub key: Stamp,
    /// No ball has come out since.
    pub is_fresh: bool,
    pub told: Told,
}

#[derive(Debug, Clone)]
pub enum Told {
    Stones(StoneDraw),
    Won {
        prize: Prize,
        winners: Roll,
        are_sharing: bool,
        jackpot: Option<String>,
        card: Option<CardFace>,
    },
}

/// One stone for each card that is still level.
#[derive(Debug, Clone)]
pub struct StoneDraw {
    /// Which draw of the tie it is, from 1.
    pub attempt: usize,
    /// The first few cards with their stones; highest first, once all have drawn.
    pub first: Vec<(Holder, Option<Ball>)>,
    pub cards: usize,
}

type Tie<'a> = [(Serial, &'a [Ball])];

impl OpenRound<'_> {
    /// All that stands in the round, in order; and the draw that waits for stones, if one does.
    pub(super) fn announcements(&self) -> Result<(Vec<Announcement>, Option<StoneDraw>)> {
        let ledger = self.round.ledger();
        let awards: Vec<_> = ledger
            .prizes()
            .iter()
            .flat_map(|state| state.awards().iter().map(move |award| (state.prize(), award)))
            .collect();
        let (mut all, mut shown) = (Vec::new(), HashSet::new());
        for &(prize, award) in &awards[awards.len().saturating_sub(MOST_AWARDS)..] {
            let tie: Vec<_> =
                award.tied.iter().map(|&card| (card, ledger.stones(award, card))).collect();
            let is_fresh = self.is_fresh(award);
            all.extend(self.draws(&tie, usize::MAX, is_fresh, &mut shown)?);
            all.push(Announcement {
                key: Stamp::of(award),
                is_fresh,
                told: self.told_of(prize, award)?,
            });
        }
        let (tie, Phase::Stones(waiting)) = (self.round.open_tie(), self.round.phase()) else {
            return Ok((all, None));
        };
        let drawn =
            tie.iter().find(|(card, _)| *card == waiting[0]).map_or(0, |(_, stones)| stones.len());
        all.extend(self.draws(&tie, drawn, true, &mut shown)?);
        let level =
            tie.iter().filter(|(card, stones)| stones.len() > drawn || waiting.contains(card));
        let stones = level.map(|(card, stones)| (*card, stones.get(drawn).copied())).collect();
        Ok((all, Some(self.stone_draw(drawn, stones)?)))
    }

    /// The first `attempts` draws of a tie. The next prize reuses its stones, and shows none again.
    fn draws(
        &self,
        tie: &Tie,
        attempts: usize,
        is_fresh: bool,
        shown: &mut HashSet<(usize, Serial, Ball)>,
    ) -> Result<Vec<Announcement>> {
        let mut draws = Vec::new();
        for attempt in 0..attempts {
            let mut stones: Vec<_> = tie
                .iter()
                .filter_map(|(card, stones)| Some((*card, *stones.get(attempt)?)))
                .collect();
            if stones.is_empty() {
                break;
            }
            stones.sort_by_key(|&(card, stone)| (std::cmp::Reverse(stone), card));
            let unseen =
                stones.iter().filter(|&&(card, stone)| shown.insert((attempt, card, stone)));
            if unseen.count() > 0 {
                let key = Stamp::of((attempt, &stones));
                let stones = stones.into_iter().map(|(card, stone)| (card, Some(stone))).collect();
                draws.push(Announcement {
                    key,
                    is_fresh,
                    told: Told::Stones(self.stone_draw(attempt, stones)?),
                });
            }
        }
        Ok(draws)
    }

    fn stone_draw(&self, drawn: usize, stones: Vec<(Serial, Option<Ball>)>) -> Result<StoneDraw> {
        let named =
            stones.iter().take(MOST_CARDS).map(|&(card, stone)| Ok((self.holder(card)?, stone)));
        Ok(StoneDraw {
            attempt: drawn + 1,
            first: named.collect::<Result<_>>()?,
            cards: stones.len(),
        })
    }

    fn told_of(&self, prize: &Prize, award: &Award) -> Result<Told> {
        let named = award.winners.iter().take(MOST_CARDS).map(|winner| self.holder(winner.serial));
        let card = match &award.winners[..] {
            [only] if self.hidden_balls()?.is_empty() => self
                .round
                .numbers(only.serial)
                .map(|numbers| self.face(numbers, only.after_balls.into())),
            _ => None,
        };
        let jackpot =
            self.round.ledger().jackpot().filter(|(_, state)| *state == JackpotState::Won(award));
        Ok(Told::Won {
            prize: prize.clone(),
            jackpot: jackpot.map(|(jackpot, _)| jackpot.name()),
            winners: Roll { cards: award.winners.len(), named: named.collect::<Result<_>>()? },
            are_sharing: award.winners.len() > award.places as usize,
            card,
        })
    }

    fn is_fresh(&self, award: &Award) -> bool {
        let mut since =
            self.round.ledger().standing().filter(|(index, _)| *index >= self.last_ball_at());
        since.any(|(_, entry)| {
            entry.facts.iter().any(|fact| matches!(fact, Fact::Awarded(made) if made == award))
        })
    }

    /// Where the last ball that stands is in the log.
    pub(super) fn last_ball_at(&self) -> usize {
        let mut standing = self.round.ledger().standing();
        standing
            .rfind(|(_, entry)| matches!(entry.action, Action::Ball(_)))
            .map_or(0, |(index, _)| index)
    }
}
