//! The prizes of a round that has not started.

use quermesse_bingo::{Prize, PrizeId};

/// Prizes in order, each with a number that no other prize of the round ever gets.
#[derive(Debug, Clone, Default)]
pub struct PrizePlan {
    prizes: Vec<Prize>,
    numbers: Vec<u32>,
    last_number: u32,
}

impl PrizePlan {
    /// `None` unless each prize has a number.
    pub fn stored(prizes: Vec<Prize>, numbers: Vec<u32>, last_number: u32) -> Option<Self> {
        (prizes.len() == numbers.len()).then_some(Self { prizes, numbers, last_number })
    }

    pub fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    pub fn last_number(&self) -> u32 {
        self.last_number
    }

    /// The number of a prize of the round that started with this plan, even of one added since.
    pub fn number_of(&self, id: PrizeId) -> u32 {
        self.numbers.get(id.get() - 1).copied().unwrap_or(self.last_number + id.get() as u32)
    }

    /// The prizes that a round had after so many entries. No number that it may have given out, even
    /// to a prize since withdrawn, is given again.
    pub fn replaced_by(
        &self,
        numbered: impl Iterator<Item = (u32, Prize)>,
        entries: usize,
    ) -> Self {
        let (numbers, prizes) = numbered.unzip();
        Self {
            prizes,
            numbers,
            last_number: self.last_number + (self.prizes.len() + entries) as u32,
        }
    }

    pub fn push(&mut self, prize: Prize) {
        self.last_number += 1;
        self.numbers.push(self.last_number);
        self.prizes.push(prize);
    }

    pub fn remove(&mut self, index: usize) {
        self.numbers.remove(index);
        self.prizes.remove(index);
    }

    /// Replaces the prize at `from`, and moves it to `to`.
    pub fn replace(&mut self, from: usize, to: usize, prize: Prize) {
        let number = self.numbers[from];
        self.remove(from);
        self.numbers.insert(to, number);
        self.prizes.insert(to, prize);
    }
}

#[cfg(test)]
mod tests {
    use quermesse_bingo::Pattern;

    use super::*;

    #[test]
    fn a_number_follows_its_prize_and_is_never_given_again() {
        let prize = |name: &str| Prize::new(name.parse().unwrap(), Pattern::full(), 1).unwrap();
        let mut plan = PrizePlan::default();
        ["Bolo", "TV", "Moto"].into_iter().for_each(|name| plan.push(prize(name)));
        plan.remove(2);
        plan.push(prize("Frango"));
        plan.replace(0, 2, prize("Torta"));
        assert_eq!(plan.numbers(), [2, 4, 1]);
        assert_eq!(plan.prizes(), ["TV", "Frango", "Torta"].map(prize));
    }
}
