//! Where a file and the event disagree about a card.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use model::{OnConflict, words::thousands};
use quermesse_bingo::{Name, Serial};

use super::Cards;

/// How many different conflicts are told; the rest are counted.
const MOST_TOLD: usize = 20;

#[derive(Debug, Clone, Default)]
pub struct Conflicts {
    pub choice: OnConflict,
    /// The cards of each series, by what the event and the file say of them.
    found: BTreeMap<(Option<Name>, String), Vec<Serial>>,
    /// Some row has no serial, and was matched by its name or its numbers alone.
    pub(crate) has_lookalikes: bool,
    pub(crate) has_void_cards: bool,
}

impl Conflicts {
    pub(crate) fn new(choice: OnConflict) -> Self {
        Self { choice, ..Self::default() }
    }

    /// Returns whether the file wins.
    pub(crate) fn add(
        &mut self,
        series: &Option<Name>,
        serial: Serial,
        ours: impl fmt::Display,
        theirs: impl fmt::Display,
    ) -> bool {
        let words = format!("{ours} no programa, e {theirs} na planilha");
        self.found.entry((series.clone(), words)).or_default().push(serial);
        self.choice == OnConflict::TakeFile
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// How many cards have one.
    pub(crate) fn cards(&self) -> usize {
        let all = self
            .found
            .iter()
            .flat_map(|((series, _), serials)| serials.iter().map(move |serial| (series, serial)));
        BTreeSet::from_iter(all).len()
    }

    /// The choices that make sense here, each in words.
    pub fn choices(&self) -> impl Iterator<Item = (OnConflict, &'static str)> {
        let all = OnConflict::ALL.into_iter().map(|(choice, _, words)| (choice, words));
        all.filter(|&(choice, _)| choice != OnConflict::AddAsNew || self.has_lookalikes)
    }

    /// What the file said and was not taken, for after the import.
    pub(crate) fn left_as_they_were(&self) -> Vec<String> {
        if self.is_empty() || self.choice == OnConflict::TakeFile && !self.has_void_cards {
            return Vec::new();
        }
        let choice = self.choices().find(|(choice, _)| *choice == self.choice);
        let choice = choice.map(|(_, words)| format!("Nos conflitos: {}.", words.to_lowercase()));
        choice.into_iter().chain(self.in_words()).collect()
    }

    /// A sentence for each conflict, those of most cards first.
    pub fn in_words(&self) -> Vec<String> {
        let mut all = Vec::from_iter(&self.found);
        all.sort_by_key(|(_, serials)| (std::cmp::Reverse(serials.len()), serials[0]));
        let rest = all.split_off(all.len().min(MOST_TOLD)).len();
        let told = all.into_iter().map(|((series, words), serials)| {
            let cards =
                Cards { serials: serials.iter().copied().collect(), series: series.clone() };
            format!("Conflito em {cards}: {words}.")
        });
        let rest = (rest > 0).then(|| format!("E mais {}.", thousands(rest)));
        let void =
            "Uma planilha nunca reativa uma cartela anulada; para isso, anote a devolução dela.";
        told.chain(rest).chain(self.has_void_cards.then(|| void.into())).collect()
    }
}
