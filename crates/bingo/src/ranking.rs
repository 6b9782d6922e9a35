//! Everyone by hits, for the report.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{PrizeId, Round, Serial, ball::Drawn};

/// Who a line of the ranking is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Competitor<P> {
    /// A participant, as the caller identifies them.
    Person(P),
    /// A card with no name, which stands for itself.
    Card(Serial),
}

/// One line of the ranking.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing<P> {
    /// Who.
    pub competitor: Competitor<P>,
    /// From 1; equal hits share a position.
    pub position: usize,
    /// The card with the most hits.
    pub best_card: Option<Serial>,
    /// The marked numbers of that card.
    pub hits: usize,
    /// What any of their cards won, in the round's order.
    pub prizes: Vec<PrizeId>,
}

/// Every participant and every nameless card in play, by hits, descending.
///
/// Among equal hits, winners come first, in the order of their prizes, and then the order of `P` decides.
pub fn ranking<P: Ord + Copy>(
    round: &Round,
    participants: impl IntoIterator<Item = P>,
    holder_of: impl Fn(Serial) -> Option<P>,
) -> Vec<Standing<P>> {
    rank(round, hits_of_each(round), participants, holder_of)
}

/// The first `lines` of [`ranking`], asking only for the holders of the best cards and of winners.
///
/// `None` when those cards are too many, or their holders too few, for that to save any work.
pub fn leaders<P: Ord + Copy, E>(
    round: &Round,
    lines: usize,
    holder_of: impl Fn(Serial) -> Result<Option<P>, E>,
) -> Result<Option<Vec<Standing<P>>>, E> {
    const MOST_ASKED: usize = 50_000;
    let mut by_hits = vec![Vec::new(); round.ledger().balls().len() + 1];
    hits_of_each(round).for_each(|(serial, hits)| by_hits[hits].push(serial));
    let winners = round.ledger().prizes().iter().flat_map(|prize| prize.winners());
    let asked = winners.map(|winner| Ok((winner.serial, holder_of(winner.serial)?)));
    let (mut holders, mut best) = (asked.collect::<Result<BTreeMap<_, _>, E>>()?, Vec::new());
    // Participants with no card stand among those with no hit.
    for (hits, cards) in by_hits.iter().enumerate().skip(1).rev() {
        if best.len() + cards.len() > MOST_ASKED {
            break;
        }
        for &serial in cards {
            holders.insert(serial, holder_of(serial)?);
            best.push((serial, hits));
        }
        let mut found = rank(round, best.iter().copied(), [], |serial| holders[&serial]);
        if found.len() >= lines {
            found.truncate(lines);
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn hits_of_each(round: &Round) -> impl Iterator<Item = (Serial, usize)> {
    let drawn = Drawn::new(round.ledger().balls());
    round.cards().map(move |(serial, numbers)| {
        (serial, numbers.iter().filter(|&&number| drawn.contains(number)).count())
    })
}

fn rank<P: Ord + Copy>(
    round: &Round,
    cards: impl Iterator<Item = (Serial, usize)>,
    participants: impl IntoIterator<Item = P>,
    holder_of: impl Fn(Serial) -> Option<P>,
) -> Vec<Standing<P>> {
    let blank = |competitor| Standing {
        competitor,
        position: 0,
        best_card: None,
        hits: 0,
        prizes: Vec::new(),
    };
    let competitor_of =
        |serial| holder_of(serial).map_or(Competitor::Card(serial), Competitor::Person);
    let mut lines: BTreeMap<_, _> =
        participants.into_iter().map(Competitor::Person).map(|who| (who, blank(who))).collect();

    for (serial, hits) in cards {
        let who = competitor_of(serial);
        let line = lines.entry(who).or_insert_with(|| blank(who));
        if line.best_card.is_none() || hits > line.hits {
            (line.best_card, line.hits) = (Some(serial), hits);
        }
    }
    for prize in round.ledger().prizes() {
        for winner in prize.winners() {
            lines
                .entry(competitor_of(winner.serial))
                .and_modify(|line| line.prizes.push(prize.id()));
        }
    }

    let mut lines: Vec<_> = lines.into_values().collect();
    let place_of =
        |id: &PrizeId| round.ledger().prizes().iter().position(|prize| prize.id() == *id);
    lines.sort_by_cached_key(|line| {
        (Reverse(line.hits), line.prizes.first().and_then(place_of).unwrap_or(usize::MAX))
    });
    let mut position = 1;
    for equals in lines.chunk_by_mut(|a, b| a.hits == b.hits) {
        equals.iter_mut().for_each(|line| line.position = position);
        position += equals.len();
    }
    lines
}
