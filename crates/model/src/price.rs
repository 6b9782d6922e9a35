//! What a series' cards cost.

use std::{fmt, str::FromStr};

use super::Money;
use crate::words::count;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Price {
    pub each: Money,
    pub bundle: Option<Bundle>,
}

/// `3 por R$ 25,00`
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bundle {
    pub cards: usize,
    price: Money,
}

impl Price {
    pub const FREE: Self = Self { each: Money::ZERO, bundle: None };

    pub fn new(each: Option<Money>, bundle: Option<Bundle>) -> Result<Option<Self>, String> {
        match (each, bundle) {
            (None, Some(_)) => Err("Um pacote precisa também do preço de uma cartela.".into()),
            (Some(each), Some(bundle)) if bundle.price > each * bundle.cards => Err(format!(
                "O pacote de {bundle} sai mais caro que as cartelas avulsas, a {each}."
            )),
            _ => Ok(each.map(|each| Self { each, bundle })),
        }
    }

    /// How many bundles so many cards make.
    pub fn fit(self, cards: usize) -> usize {
        self.bundle.map_or(0, |bundle| cards / bundle.cards)
    }

    /// What each of some cards sells for, in as many bundles as fit, and no more than `most`.
    pub fn shares(self, cards: usize, most: Option<usize>) -> Vec<Money> {
        let bundles = self.fit(cards).min(most.unwrap_or(usize::MAX));
        let bundled = self.bundle.iter().cycle().take(bundles);
        let bundled = bundled.flat_map(|bundle| bundle.price.shares(bundle.cards));
        bundled.chain(std::iter::repeat(self.each)).take(cards).collect()
    }

    pub fn too_many_bundles(self, cards: usize, most: usize) -> String {
        match self.bundle {
            Some(bundle) => {
                let (cards, most) = (count(cards, "cartela"), count(most, "pacote"));
                format!("Com {cards}, dá no máximo {most} de {bundle}.")
            }
            None => format!("Essas cartelas saem a {self}, sem pacote."),
        }
    }
}

impl FromStr for Bundle {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unclear = || "Escreva o pacote como em 3 por 25,00.".to_owned();
        let text = text.to_lowercase().replace("cartelas", "");
        let (cards, price) = text.split_once("por").ok_or_else(unclear)?;
        let cards = cards.trim().parse().ok().filter(|cards| (2..=1000).contains(cards));
        Ok(Self { cards: cards.ok_or_else(unclear)?, price: price.parse()? })
    }
}

/// These words are stored.
impl fmt::Display for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} por {}", self.cards, self.price)
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.each.fmt(f)?;
        self.bundle.map_or(Ok(()), |bundle| write!(f, ", ou {bundle}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bundles_come_first_and_the_rest_is_sold_singly() {
        let price = Price::new(Some(Money(1000)), "3 por R$ 25".parse().ok()).unwrap().unwrap();
        let total = |cards, most| price.shares(cards, most).into_iter().sum::<Money>();
        assert_eq!(total(7, None), Money(6000));
        assert_eq!(total(7, Some(1)), Money(6500));
        assert_eq!(total(5, Some(2)), Money(4500));
        assert!(Price::new(Some(Money(800)), price.bundle).is_err());
    }
}
