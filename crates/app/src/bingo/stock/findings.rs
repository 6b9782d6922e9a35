//! What is wrong with a deck: twins, and numbers that are on too many cards or on none.

use model::words::{count, list, thousands};
use quermesse_bingo::{Ball, Deck, Serial, SerialSet};
use serde::Serialize;

use crate::bingo::value::Labels;

const EXAMPLES: usize = 5;

#[derive(Debug, Serialize)]
pub struct Frequency {
    #[serde(rename = "numero")]
    pub number: Ball,
    #[serde(rename = "cartelas")]
    pub cards: usize,
    #[serde(rename = "esperado")]
    pub expected: f64,
}

/// What the audit would warn of, once the `new` cards have joined these decks.
pub(crate) fn findings(decks: &[Deck], new: &SerialSet) -> Vec<String> {
    let mut twins: Vec<_> = decks.iter().flat_map(Deck::twins).collect();
    twins.retain(|group| group.iter().any(|&serial| new.contains(serial)));
    twins_warning(&twins)
        .into_iter()
        .chain(Tallies::of(decks, &Labels::default()).warnings)
        .collect()
}

/// The numbers that are on too many cards, or on none.
#[derive(Default)]
pub(crate) struct Tallies {
    pub too_frequent: Vec<Frequency>,
    pub absent: Vec<Ball>,
    pub warnings: Vec<String>,
}

impl Tallies {
    pub(crate) fn of(decks: &[Deck], labels: &Labels) -> Self {
        let mut all = Self::default();
        for (grid, deck) in (1..).zip(decks).filter(|(_, deck)| !deck.is_empty()) {
            let which = if decks.len() > 1 { format!(" da {grid}ª grade") } else { "".into() };
            all.count_numbers(deck, labels, &which);
        }
        all.absent.sort_unstable();
        all.absent.dedup();
        all
    }

    /// `which` names the grid, on a sheet that has several.
    fn count_numbers(&mut self, deck: &Deck, labels: &Labels, which: &str) {
        let mut suspects = Vec::new();
        for tally in deck.tallies() {
            let (number, cards, expected) = (tally.number(), tally.cards(), tally.expected());
            if cards == 0 {
                self.absent.push(number);
                suspects.extend(tally.is_suspect().then(|| labels.name(number)));
            } else if tally.is_suspect() && cards as f64 > expected {
                let all = if cards == deck.len() { "todas as " } else { "" };
                self.warnings.push(format!(
                    "O {} {} está em {all}{}{which}, e o normal seriam {}; \
                     quando ele sair, muitas podem bater juntas.",
                    if labels.are_words() { "item" } else { "número" },
                    labels.name(number),
                    count(cards, "cartela"),
                    thousands(expected.round()),
                ));
                self.too_frequent.push(Frequency { number, cards, expected });
            }
        }
        if !suspects.is_empty() {
            let numbers = list(suspects);
            self.warnings.push(format!(
                "Nenhuma cartela{which} tem {numbers}; confira o intervalo e a gráfica."
            ));
        }
    }
}

pub(crate) fn twins_warning(twins: &[Vec<Serial>]) -> Option<String> {
    let group =
        |serials: &Vec<Serial>| format!("{:.10}", SerialSet::from_iter(serials.iter().copied()));
    let rest = twins.len().checked_sub(EXAMPLES).filter(|&rest| rest > 0);
    let groups = twins
        .iter()
        .take(EXAMPLES)
        .map(group)
        .chain(rest.map(|n| format!("mais {}", count(n, "grupo"))));
    let groups = model::words::joined(groups, "; ");
    (!twins.is_empty())
        .then(|| format!("Há cartelas gêmeas, que enchem juntas e empatam: {groups}."))
}
