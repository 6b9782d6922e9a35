//! The book, naively. No card has a price: every sum is worked out anew from counts.

use std::collections::BTreeMap;

use serde_json::{Value, json};

pub(super) const SERIES: [&str; 2] = ["Principal", "Azul"];
/// Of each series. Cards are counted from 0, through both.
pub(super) const CARDS: usize = 40;
pub(super) const SELLERS: [&str; 3] = ["Ana", "Bia", "Caio"];
pub(super) const METHODS: [&str; 3] = ["dinheiro", "pix", "cartao"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Price {
    pub(super) each: i64,
    /// So many cards for so much.
    pub(super) bundle: Option<(usize, i64)>,
}

/// The last number is a tab: what the card is counted with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Place {
    Stock,
    With(usize, usize),
    Sold(Option<usize>, usize),
    Void(Option<usize>),
}

/// A reversal only strikes a line out.
#[derive(Default)]
pub(super) struct Line {
    pub(super) moves: Vec<(usize, Place)>,
    /// Tabs, each with its number of bundles.
    pub(super) bundles: Vec<(usize, usize)>,
    pub(super) cash: i64,
    pub(super) method: usize,
    pub(super) payer: Option<usize>,
    pub(super) is_on_the_spot: bool,
    pub(super) is_struck: bool,
}

pub(super) struct Book {
    pub(super) lines: Vec<Line>,
    pub(super) prices: [Price; 2],
    pub(super) tabs: Vec<Price>,
    /// The file that the last import reads.
    pub(super) sheet: String,
}

impl Price {
    pub(super) fn fit(self, cards: usize) -> usize {
        self.bundle.map_or(0, |(size, _)| cards / size)
    }
}

impl Place {
    pub(super) fn seller(self) -> Option<usize> {
        match self {
            Self::Stock => None,
            Self::With(seller, _) => Some(seller),
            Self::Sold(seller, _) | Self::Void(seller) => seller,
        }
    }

    pub(super) fn tab(self) -> Option<usize> {
        if let Self::With(_, tab) | Self::Sold(_, tab) = self { Some(tab) } else { None }
    }

    pub(super) fn is_with(self, seller: usize) -> bool {
        matches!(self, Self::With(own, _) if own == seller)
    }

    pub(super) fn is_for_sale(self) -> bool {
        matches!(self, Self::Stock | Self::With(..))
    }

    fn is_sold(self) -> bool {
        matches!(self, Self::Sold(..))
    }
}

impl Book {
    pub(super) fn standing(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| !line.is_struck)
    }

    fn path_of(&self, card: usize) -> Vec<Place> {
        let moves = self.standing().flat_map(|line| &line.moves).filter(|moved| moved.0 == card);
        [Place::Stock].into_iter().chain(moves.map(|moved| moved.1)).collect()
    }

    pub(super) fn place(&self, card: usize) -> Place {
        *self.path_of(card).last().unwrap()
    }

    /// Of one series, or of both.
    pub(super) fn cards(
        &self,
        series: Option<usize>,
        is_wanted: impl Fn(Place) -> bool,
    ) -> Vec<usize> {
        let all = (0..2 * CARDS).filter(|card| series.is_none_or(|series| card / CARDS == series));
        all.filter(|&card| is_wanted(self.place(card))).collect()
    }

    pub(super) fn new_tab(&mut self, price: Price) -> usize {
        self.tabs.push(price);
        self.tabs.len() - 1
    }

    /// Those of which the seller still holds a card, oldest first.
    pub(super) fn open_tabs(&self, series: usize, seller: usize) -> Vec<usize> {
        let held = self.cards(Some(series), |place| place.is_with(seller));
        let mut tabs = Vec::from_iter(held.into_iter().filter_map(|card| self.place(card).tab()));
        tabs.sort();
        tabs.dedup();
        tabs
    }

    /// A seller has one open tab for each series and price.
    pub(super) fn join_open_tabs(&mut self) {
        for (series, seller) in (0..2).flat_map(|series| (0..3).map(move |seller| (series, seller)))
        {
            let open = self.open_tabs(series, seller);
            for (_, place) in self.lines.iter_mut().flat_map(|line| &mut line.moves) {
                if let Place::With(_, tab) | Place::Sold(_, tab) = place
                    && open.contains(tab)
                {
                    *tab =
                        *open.iter().find(|&&first| self.tabs[first] == self.tabs[*tab]).unwrap();
                }
            }
        }
    }

    /// Of the sold cards among these, which are whole tabs.
    fn value_of(&self, cards: Vec<usize>) -> i64 {
        let mut counts = BTreeMap::<usize, usize>::new();
        for place in cards.into_iter().map(|card| self.place(card)).filter(|place| place.is_sold())
        {
            *counts.entry(place.tab().unwrap()).or_default() += 1;
        }
        let total = |(tab, cards): (usize, usize)| {
            let said = self.standing().flat_map(|line| &line.bundles).filter(|said| said.0 == tab);
            let price = self.tabs[tab];
            let bundles = price.fit(cards).min(said.last().map_or(cards, |said| said.1));
            let (size, bundle) = price.bundle.unwrap_or_default();
            bundles as i64 * bundle + (cards - bundles * size) as i64 * price.each
        };
        counts.into_iter().map(total).sum()
    }

    pub(super) fn sold_by(&self, seller: Option<usize>) -> i64 {
        self.value_of(self.cards(None, |place| place.seller() == seller))
    }

    pub(super) fn cash(&self, is_wanted: impl Fn(&Line) -> bool) -> i64 {
        self.standing().filter(|line| is_wanted(line)).map(|line| line.cash).sum()
    }

    pub(super) fn owed_by(&self, seller: usize) -> i64 {
        self.sold_by(Some(seller)) - self.cash(|line| line.payer == Some(seller))
    }

    fn account_of(&self, seller: usize) -> Value {
        let own = Some(seller);
        let paths = Vec::from_iter((0..2 * CARDS).map(|card| self.path_of(card)));
        let steps = || paths.iter().flat_map(|path| path.windows(2));
        let crossings = |is_in: bool| {
            steps().filter(move |step| {
                [step[0].seller() == own, step[1].seller() == own] == [!is_in, is_in]
            })
        };
        json!({
            "nome": SELLERS[seller],
            "entregues": crossings(true).count(),
            "devolvidas": crossings(false).count(),
            "repassadas": crossings(false).filter(|step| step[1] != Place::Stock).count(),
            "vendidas": self.cards(None, |place| place.is_sold() && place.seller() == own).len(),
            "pendentes": self.cards(None, |place| place.is_with(seller)).len(),
            "anuladas": self.cards(None, |place| place == Place::Void(own)).len(),
            "devido": self.sold_by(own),
            "recebido": self.cash(|line| line.payer == own),
        })
    }

    pub(super) fn accounts(&self) -> Value {
        let by_method =
            (0..3).map(|method| (METHODS[method], self.cash(|line| line.method == method)));
        let series = |series| {
            let count = |is_wanted: fn(Place) -> bool| self.cards(Some(series), is_wanted).len();
            json!({
                "estoque": count(|place| place == Place::Stock),
                "com_vendedores": count(|place| matches!(place, Place::With(..))),
                "vendidas": count(Place::is_sold),
                "anuladas": count(|place| matches!(place, Place::Void(_))),
                "valor": self.value_of(self.cards(Some(series), |_| true)),
            })
        };
        json!({
            "series": [series(0), series(1)],
            "vendedores": Vec::from_iter((0..3).map(|seller| self.account_of(seller))),
            "recebido": self.cash(|line| line.payer.is_some()) + self.sold_by(None),
            "saldo": self.cash(|_| true),
            "saldo_por_forma": BTreeMap::from_iter(by_method),
            "a_receber": (0..3).map(|seller| self.owed_by(seller).max(0)).sum::<i64>(),
        })
    }

    pub(super) fn state_of(&self, card: usize) -> String {
        match self.place(card) {
            Place::Stock => "não vendida".into(),
            Place::With(seller, _) => format!("com {}, não vendida", SELLERS[seller]),
            Place::Sold(Some(seller), _) => format!("vendida por {}", SELLERS[seller]),
            Place::Sold(None, _) => "em jogo".into(),
            Place::Void(_) => "anulada".into(),
        }
    }
}
