//! The accounts: sums over where the cards are, and over the entries that stand.

use std::collections::{BTreeMap, HashMap};

use model::{EntryKind, Method, Money, Price, Role, Whereabouts, words::count};
use quermesse_bingo::Name;
use serde::Serialize;

use super::{Posting, Seller, helpers, pix_payments, postings::postings_of, sellers};
use crate::{
    Result,
    bingo::{OpenEvent, stock},
    store::bingo::{Entry, Part, Returns, Series, Takings, Tally},
};

#[derive(Debug, Serialize)]
pub struct Accounts {
    #[serde(rename = "evento")]
    pub event: String,
    #[serde(rename = "titulo")]
    pub title: Name,
    #[serde(skip)]
    pub date: Option<Name>,
    pub series: Vec<SeriesAccount>,
    #[serde(rename = "vendedores")]
    pub sellers: Vec<SellerAccount>,
    /// The organiser's own sales, if there are any, and then each cashier's.
    #[serde(rename = "caixas")]
    pub tills: Vec<TillAccount>,
    #[serde(rename = "lancamentos")]
    pub others: Vec<OtherEntry>,
    /// The money received for cards, from sellers and at the tills.
    #[serde(rename = "recebido")]
    pub received: Money,
    #[serde(rename = "receitas")]
    pub income: Money,
    #[serde(rename = "despesas")]
    pub expenses: Money,
    #[serde(rename = "saldo")]
    pub balance: Money,
    #[serde(rename = "saldo_por_forma")]
    pub by_method: ByMethod,
    /// What sellers still owe. One who has paid ahead takes nothing off.
    #[serde(rename = "a_receber")]
    pub receivable: Money,
    /// In words, for an event that takes Pix or has begun to tick it off.
    #[serde(skip)]
    pub unchecked_pix: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct SeriesAccount {
    #[serde(rename = "nome")]
    pub name: Name,
    #[serde(skip)]
    pub number: u32,
    #[serde(rename = "preco", serialize_with = "price_of_one")]
    pub price: Option<Price>,
    #[serde(rename = "estoque")]
    pub stock: usize,
    #[serde(rename = "com_vendedores")]
    pub with_sellers: usize,
    /// The cards sold, the free and the unpriced among them.
    #[serde(rename = "vendidas")]
    pub sold: usize,
    #[serde(rename = "cortesias")]
    pub free: usize,
    #[serde(rename = "sem_preco")]
    pub unpriced: usize,
    #[serde(rename = "anuladas")]
    pub void: usize,
    #[serde(rename = "valor")]
    pub value: Money,
}

#[derive(Debug, Clone, Serialize)]
pub struct SellerAccount {
    #[serde(rename = "numero")]
    pub number: u32,
    #[serde(rename = "nome")]
    pub name: Name,
    /// The cards ever handed over: sold, returned, pending or void.
    #[serde(rename = "entregues")]
    pub handed: usize,
    #[serde(rename = "vendidas")]
    pub sold: usize,
    /// The cards that went back to the stock, or on to another seller.
    #[serde(rename = "devolvidas")]
    pub returned: usize,
    /// The returned cards that went to another seller.
    #[serde(rename = "repassadas")]
    pub passed_on: usize,
    #[serde(rename = "pendentes")]
    pub pending: usize,
    #[serde(rename = "anuladas")]
    pub void: usize,
    /// The price of the cards sold, whether paid or not.
    #[serde(rename = "devido")]
    pub due: Money,
    #[serde(rename = "recebido")]
    pub received: Money,
}

#[derive(Debug, Serialize)]
pub struct TillAccount {
    /// `None` for the organiser's own sales.
    #[serde(rename = "nome")]
    pub cashier: Option<Name>,
    #[serde(rename = "vendas")]
    pub sales: ByMethod,
    /// What its closings found over or short.
    #[serde(rename = "diferenca")]
    pub difference: Money,
    #[serde(rename = "aberto")]
    pub is_open: bool,
}

#[derive(Debug, Serialize)]
pub struct OtherEntry {
    #[serde(rename = "numero")]
    pub number: u32,
    #[serde(rename = "descricao")]
    pub description: Option<Name>,
    /// Negative for an expense.
    #[serde(rename = "valor")]
    pub amount: Money,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct ByMethod {
    #[serde(rename = "dinheiro")]
    pub cash: Money,
    pub pix: Money,
    #[serde(rename = "cartao")]
    pub card: Money,
}

/// A cashier's work since the last closing.
pub struct OpenTill {
    /// The sales that stand, newest first.
    pub sales: Vec<Entry>,
    pub takings: ByMethod,
}

fn price_of_one<S: serde::Serializer>(price: &Option<Price>, to: S) -> Result<S::Ok, S::Error> {
    price.map(|price| price.each).serialize(to)
}

impl ByMethod {
    fn of<'a>(takings: impl IntoIterator<Item = &'a Takings>) -> Self {
        let mut sums = Self::default();
        for Takings { method, amount, .. } in takings {
            *match method {
                Method::Cash => &mut sums.cash,
                Method::Pix => &mut sums.pix,
                Method::Card => &mut sums.card,
            } += *amount;
        }
        sums
    }

    pub fn each(self) -> [(Method, Money); 3] {
        [(Method::Cash, self.cash), (Method::Pix, self.pix), (Method::Card, self.card)]
    }

    pub fn total(self) -> Money {
        self.cash + self.pix + self.card
    }
}

impl SellerAccount {
    fn new(seller: &Seller, tallies: &[Tally], returns: Returns, takings: &[Takings]) -> Self {
        let Returns { cards: returned, passed_on } = returns;
        let (sold, pending, void) = places(tallies);
        let payments = takings.iter().filter(|takings| takings.kind == EntryKind::Payment);
        Self {
            number: seller.number,
            name: seller.name.clone(),
            handed: sold + returned + pending + void,
            sold,
            returned,
            passed_on,
            pending,
            void,
            due: tallies.iter().map(|tally| tally.value).sum(),
            received: ByMethod::of(payments).total(),
        }
    }

    pub fn in_words(&self) -> String {
        let pending = match self.pending {
            0 => String::new(),
            cards => format!(" Ainda está com {}.", count(cards, "cartela")),
        };
        self.balance_of(self.name.as_str()) + &pending
    }

    /// `name` is how the seller is called.
    pub(crate) fn balance_of(&self, name: &str) -> String {
        let Self { due, received, .. } = self;
        let sold = format!("{name} vendeu {}", count(self.sold, "cartela"));
        match self.owed() {
            _ if [*due, *received] == [Money::ZERO; 2] => format!("{sold}."),
            Money::ZERO => format!("{sold}, por {due}, e pagou tudo."),
            owed if owed > Money::ZERO => {
                format!("{sold}, por {due}, e pagou {received}: faltam {owed}.")
            }
            owed => {
                format!("{sold}, por {due}, e pagou {received}: {} a mais.", owed.abs())
            }
        }
    }

    /// What is due less what was paid; negative when they have paid ahead.
    pub fn owed(&self) -> Money {
        self.due - self.received
    }

    pub fn unpaid(&self) -> Money {
        self.owed().max(Money::ZERO)
    }

    pub fn overpaid(&self) -> Money {
        (-self.owed()).max(Money::ZERO)
    }
}

/// How many are sold, with sellers, and void.
fn places(tallies: &[Tally]) -> (usize, usize, usize) {
    let mut sums = (0, 0, 0);
    for tally in tallies {
        match tally.whereabouts {
            Whereabouts::Stock => {}
            Whereabouts::Sold(_) => sums.0 += tally.cards,
            Whereabouts::With(_) => sums.1 += tally.cards,
            Whereabouts::Void(_) => sums.2 += tally.cards,
        }
    }
    sums
}

fn grouped<T: Copy>(all: &[T], key: impl Fn(&T) -> Option<u32>) -> BTreeMap<u32, Vec<T>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    all.iter()
        .filter_map(|each| Some((key(each)?, *each)))
        .for_each(|(key, each)| groups.entry(key).or_default().push(each));
    groups
}

fn group<T>(groups: &BTreeMap<u32, Vec<T>>, key: u32) -> &[T] {
    groups.get(&key).map_or(&[], Vec::as_slice)
}

pub fn accounts(event: &OpenEvent) -> Result<Accounts> {
    let (tallies, takings) = (event.tables.tallies(None)?, event.tables.takings(Part::All, 0)?);
    let by_series = grouped(&tallies, |tally| Some(tally.series));
    let series = event.tables.series()?.into_iter().map(|series| {
        let own = group(&by_series, series.number);
        series_account(event, series, own)
    });
    let sellers = seller_accounts(event, &tallies, &takings)?;
    let sum = |kind| ByMethod::of(takings.iter().filter(|each| each.kind == kind)).total();
    let (income, spent, by_method) =
        (sum(EntryKind::Income), sum(EntryKind::Expense), ByMethod::of(&takings));
    let others = event.tables.entries(Part::Others, 0, usize::MAX)?.into_iter().rev();
    let others = others.filter(|entry| entry.reversed_by.is_none());
    let other =
        |Entry { number, note, amount, .. }| OtherEntry { number, description: note, amount };
    let pix = pix_payments(event)?;
    let is_ticked_off = pix.is_begun() || event.settings().presentation.pix().is_some();
    Ok(Accounts {
        unchecked_pix: pix.unchecked().filter(|_| is_ticked_off),
        event: event.row.name.to_string(),
        title: event.row.settings.title.clone(),
        date: event.row.settings.date.clone(),
        series: series.collect::<Result<_>>()?,
        tills: till_accounts(event, &takings)?,
        others: others.map(other).collect(),
        received: by_method.total() - income - spent,
        income,
        expenses: -spent,
        balance: by_method.total(),
        by_method,
        receivable: sellers.iter().map(SellerAccount::unpaid).sum(),
        sellers,
    })
}

pub fn account_of(event: &OpenEvent, seller: &Seller) -> Result<SellerAccount> {
    let (number, tables) = (seller.number, event.tables);
    let returned = tables.returns(Some(number))?.pop().unwrap_or_default().1;
    let (tallies, takings) =
        (tables.tallies(Some(number))?, tables.takings(Part::OfSeller(number), 0)?);
    Ok(SellerAccount::new(seller, &tallies, returned, &takings))
}

pub fn open_till(event: &OpenEvent, cashier: u32) -> Result<OpenTill> {
    let (own, closing) = (Part::OfTill(cashier), event.tables.last_closing(cashier)?);
    let mut sales = event.tables.entries(own, 0, usize::MAX)?;
    sales.retain(|entry| {
        entry.number > closing && entry.kind == EntryKind::Sale && entry.reversed_by.is_none()
    });
    Ok(OpenTill { sales, takings: ByMethod::of(&event.tables.takings(own, closing)?) })
}

pub fn latest_sales(event: &OpenEvent, till: &OpenTill, most: usize) -> Result<Vec<Posting>> {
    postings_of(event, till.sales.iter().take(most).cloned())
}

fn series_account(event: &OpenEvent, series: Series, tallies: &[Tally]) -> Result<SeriesAccount> {
    let (sold, with_sellers, void) = places(tallies);
    Ok(SeriesAccount {
        stock: stock::card_count(event, &series)?.saturating_sub(sold + with_sellers + void),
        with_sellers,
        sold,
        free: tallies.iter().map(|tally| tally.free).sum(),
        unpriced: sold.saturating_sub(tallies.iter().map(|tally| tally.priced).sum()),
        void,
        value: tallies.iter().map(|tally| tally.value).sum(),
        name: series.name,
        number: series.number,
        price: series.price,
    })
}

fn seller_accounts(
    event: &OpenEvent,
    tallies: &[Tally],
    takings: &[Takings],
) -> Result<Vec<SellerAccount>> {
    let tallies = grouped(tallies, |tally| tally.whereabouts.seller());
    let takings = grouped(takings, |takings| takings.seller);
    let returns: HashMap<u32, Returns> = event.tables.returns(None)?.into_iter().collect();
    let account = |seller: &Seller| {
        let (number, returned) =
            (seller.number, returns.get(&seller.number).copied().unwrap_or_default());
        SellerAccount::new(seller, group(&tallies, number), returned, group(&takings, number))
    };
    Ok(sellers::sellers(event)?.iter().map(account).collect())
}

fn till_accounts(event: &OpenEvent, takings: &[Takings]) -> Result<Vec<TillAccount>> {
    use EntryKind::{Charge, Closing, Return, Sale};
    let account = |till: Option<u32>, cashier, is_open| {
        let sum = |kinds: &[EntryKind]| {
            ByMethod::of(
                takings.iter().filter(|each| each.till == till && kinds.contains(&each.kind)),
            )
        };
        TillAccount {
            cashier,
            sales: sum(&[Sale, Return, Charge]),
            difference: sum(&[Closing]).total(),
            is_open,
        }
    };
    let mut tills = vec![account(None, None, false)];
    for helper in helpers(event)?.into_iter().filter(|helper| helper.role == Role::Cashier) {
        let since = event.tables.last_closing(helper.number)?;
        let is_open = !event.tables.takings(Part::OfTill(helper.number), since)?.is_empty();
        tills.push(account(Some(helper.number), Some(helper.name), is_open));
    }
    tills.retain(|till| till.sales != ByMethod::default() || till.difference != Money::ZERO);
    Ok(tills)
}
