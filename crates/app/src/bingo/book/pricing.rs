//! What cards sell for. Each is in a *deal*, whose total follows from how many of it are sold.

use std::collections::{BTreeMap, BTreeSet};

use model::{Money, Price, Whereabouts};
use quermesse_bingo::Serial;

use super::draft::{Draft, Step};
use crate::{
    Error, Result,
    bingo::{
        OpenEvent,
        stock::{Lot, holdings_of},
    },
    store::bingo::{Deal, Holding, Series},
};

/// How cards are sold. By default, by whoever holds them, in as many bundles as fit.
#[derive(Clone, Copy, Default)]
pub(super) struct Terms {
    pub(super) seller: Option<u32>,
    pub(super) bundles: Option<usize>,
    pub(super) is_free: bool,
}

/// What a card of a sale is priced with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Block(u32),
    Sale { seller: Option<u32>, buyer: Option<u32>, price: Option<Price> },
}

/// The sellers' open blocks, by price.
pub(crate) struct Blocks<'a> {
    event: &'a OpenEvent<'a>,
    series: u32,
    known: BTreeMap<(u32, Option<Price>), u32>,
}

impl Blocks<'_> {
    /// Opens one if there is none.
    pub(crate) fn of(&mut self, seller: u32, price: Option<Price>) -> Result<u32> {
        if let Some(&known) = self.known.get(&(seller, price)) {
            return Ok(known);
        }
        let (tables, series) = (self.event.tables, self.series);
        let open = tables.open_blocks(series, seller)?.into_iter().find(|open| open.price == price);
        let block = open.map_or_else(|| tables.insert_block(series, price), Ok)?.number;
        self.known.insert((seller, price), block);
        Ok(block)
    }
}

/// Shares out the bundles that someone counted, filling the first deals first.
fn share_bundles(mut left: usize, deals: &[(Option<Price>, usize)]) -> Result<Vec<usize>> {
    let fit = |&(price, cards): &(Option<Price>, usize)| price.map_or(0, |price| price.fit(cards));
    let priced = deals.iter().filter_map(|deal| deal.0);
    if let Some(price) = priced.max_by_key(|price| price.bundle.is_some()) {
        let (cards, most) = (deals.iter().map(|deal| deal.1).sum(), deals.iter().map(fit).sum());
        if left > most {
            return Err(Error::Refused(price.too_many_bundles(cards, most)));
        }
    }
    let share = |deal| {
        let own = fit(deal).min(left);
        left -= own;
        own
    };
    Ok(deals.iter().map(share).collect())
}

impl Draft<'_> {
    /// A card that was in a block keeps its price, and any other takes the series'.
    pub(super) fn hand_over(&mut self, lot: &Lot, seller: u32) -> Result<()> {
        let (event, mut deals) = (self.event, BTreeMap::new());
        let mut blocks = blocks(event, &lot.series);
        let ways = holdings_of(event, lot)?.into_iter().map(|(_, old)| (old.deal, old.whereabouts));
        for (old, place) in BTreeSet::from_iter(ways) {
            let new = match old {
                Some(own) if place.seller() == Some(seller) => own,
                _ => blocks.of(seller, price_in(event, &lot.series, old)?)?,
            };
            deals.insert(old, new);
        }
        self.change(lot, |old| Holding {
            participant: old.participant,
            whereabouts: Whereabouts::With(seller),
            price: None,
            deal: Some(deals[&old.deal]),
        })?;
        self.join_blocks(lot.series.number, seller)
    }

    /// A block that opens again is one with the seller's other at that price.
    pub(super) fn join_blocks(&mut self, series: u32, seller: u32) -> Result<()> {
        let mut first = BTreeMap::new();
        for Deal { number, price, .. } in self.event.tables.open_blocks(series, seller)? {
            let into = *first.entry(price).or_insert(number);
            if into != number {
                self.event.tables.merge_deal(number, into)?;
                self.to_reprice.insert(into);
            }
        }
        Ok(())
    }

    /// A card that its own seller sells counts with their block, unless the sale counts its own
    /// bundles. With no `buyer`, it keeps its name.
    pub(super) fn sell(
        &mut self,
        lot: &Lot,
        terms: Terms,
        buyer: impl Fn(Serial) -> Option<u32>,
    ) -> Result<()> {
        let (event, series) = (self.event, &lot.series);
        let (mut groups, mut prices) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for (serial, old) in holdings_of(event, lot)? {
            let (seller, buyer) = (terms.seller.or(old.whereabouts.seller()), buyer(serial));
            let price = match prices.get(&old.deal) {
                _ if terms.is_free => Some(Price::FREE),
                Some(&known) => known,
                None => *prices.entry(old.deal).or_insert(price_in(event, series, old.deal)?),
            };
            let is_of_the_block =
                seller == old.whereabouts.seller() && terms.bundles.is_none() && !terms.is_free;
            let group = match old.deal {
                Some(block) if is_of_the_block => Group::Block(block),
                _ => Group::Sale { seller, buyer, price },
            };
            let (participant, whereabouts) = (buyer.or(old.participant), Whereabouts::Sold(seller));
            let new =
                Holding { participant, whereabouts, price: price.map(|own| own.each), deal: None };
            groups.entry(group).or_default().push(Step { serial, old, new });
        }
        let sizes = Vec::from_iter(groups.iter().map(|(group, steps)| match *group {
            Group::Sale { price, .. } => (price, steps.len()),
            Group::Block(_) => (None, 0),
        }));
        let counted = terms.bundles.map(|bundles| share_bundles(bundles, &sizes)).transpose()?;
        for (index, (group, steps)) in groups.into_iter().enumerate() {
            let mut deal = match group {
                Group::Block(number) => event.tables.deal(number)?,
                Group::Sale { price: Some(price), .. } if price.fit(steps.len()) > 0 => {
                    event.tables.insert_sale(series.number, price)?
                }
                // No return can change what the others cost.
                Group::Sale { .. } => {
                    steps.into_iter().try_for_each(|step| self.take(series.number, step))?;
                    continue;
                }
            };
            if let Some(counted) = &counted {
                event.tables.count_bundles(deal.number, self.entry.number, counted[index])?;
                deal.bundles = Some(counted[index]);
            }
            self.price(deal, steps)?;
        }
        Ok(())
    }

    /// Says how many bundles some blocks have, once the cards that are still in them are sold.
    pub(super) fn count_bundles(&mut self, blocks: &[Deal], bundles: usize) -> Result<()> {
        let tables = self.event.tables;
        let size = |block: &Deal| Ok((block.price, tables.holdings_of_deal(block.number)?.len()));
        let sizes: Vec<_> = blocks.iter().map(size).collect::<Result<_>>()?;
        for (block, own) in blocks.iter().zip(share_bundles(bundles, &sizes)?) {
            tables.count_bundles(block.number, self.entry.number, own)?;
            self.to_reprice.insert(block.number);
        }
        Ok(())
    }

    pub(super) fn reprice(&mut self) -> Result<()> {
        while let Some(deal) = self.to_reprice.pop_first() {
            self.price(self.event.tables.deal(deal)?, Vec::new())?;
        }
        Ok(())
    }

    /// Gives each card its share of the deal's total. As few as possible change the one they had.
    fn price(&mut self, deal: Deal, joining: Vec<Step>) -> Result<()> {
        let Some(price) = deal.price else {
            let unpriced =
                |step: Step| Step { new: Holding { deal: Some(deal.number), ..step.new }, ..step };
            return joining.into_iter().try_for_each(|step| self.take(deal.series, unpriced(step)));
        };
        let mut sold = Vec::new();
        if price.bundle.is_some() {
            sold = self.event.tables.holdings_of_deal(deal.number)?;
            // One that was sold with no price counts only once it is charged.
            sold.retain(|(_, held)| held.price.is_some());
        }
        let mut shares = price.shares(sold.len() + joining.len(), deal.bundles);
        let mut spare = BTreeMap::<Option<Money>, usize>::new();
        sold.iter().for_each(|(_, held)| *spare.entry(held.price).or_default() += 1);
        let mut takes_one = |share| {
            spare.get_mut(&share).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
        };
        shares.retain(|&share| !takes_one(Some(share)));
        sold.retain(|(_, held)| takes_one(held.price));
        let staying = sold.into_iter().map(|(serial, old)| Step { serial, old, new: old });
        for (step, share) in staying.chain(joining).zip(shares) {
            let new = Holding { price: Some(share), deal: Some(deal.number), ..step.new };
            self.take(deal.series, Step { new, ..step })?;
        }
        Ok(())
    }
}

pub(crate) fn blocks<'a>(event: &'a OpenEvent, series: &Series) -> Blocks<'a> {
    Blocks { event, series: series.number, known: BTreeMap::new() }
}

/// The price of a card that is in this deal, or in none.
fn price_in(event: &OpenEvent, series: &Series, deal: Option<u32>) -> Result<Option<Price>> {
    Ok(deal.map_or(Ok(series.price), |deal| event.tables.deal(deal).map(|deal| deal.price))?)
}

/// The cards by the price that they are, or were, offered at.
pub(crate) fn by_price(event: &OpenEvent, lot: &Lot) -> Result<Vec<(Option<Price>, Lot)>> {
    let (mut deals, mut prices) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for (serial, held) in holdings_of(event, lot)? {
        deals.entry(held.deal).or_default().push(serial);
    }
    for (deal, serials) in deals {
        prices.entry(price_in(event, &lot.series, deal)?).or_default().extend(serials);
    }
    let each = prices.into_iter();
    Ok(each.map(|(price, serials)| (price, lot.with(serials.into_iter().collect()))).collect())
}

/// A seller's open blocks, or else their last, whose bundles can still be counted.
pub fn blocks_to_settle(event: &OpenEvent, series: &Series, seller: u32) -> Result<Vec<Deal>> {
    Ok(match event.tables.open_blocks(series.number, seller)? {
        none if none.is_empty() => Vec::from_iter(event.tables.last_block(series.number, seller)?),
        open => open,
    })
}
