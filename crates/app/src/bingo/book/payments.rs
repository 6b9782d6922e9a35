//! Holding payments against the bank: each one's day and payer, and those by Pix ticked off.

use model::{
    Day, EntryKind, Method, Money,
    words::{count, list},
};
use quermesse_bingo::Name;

use super::{PaymentNote, postings::posting, reversal::entry_numbered};
use crate::{
    Result,
    bingo::{Execution, OpenEvent, stock},
    refuse,
    store::bingo::{Entry, Filter, Movement, Part},
};

/// What to change; `None` keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct PaymentChange {
    pub day: Option<Day>,
    pub payer: Option<Option<Name>>,
    pub is_checked: Option<bool>,
}

/// The payments by Pix that stand, in the order of a bank's statement: the latest day first.
pub struct PixPayments(Vec<(Entry, PaymentNote)>);

/// One of them, as it is held against the bank.
pub struct PixLine {
    pub number: u32,
    pub day: Day,
    pub amount: Money,
    /// Its payer, and then the seller, the buyer or the expense that it is of.
    pub about: String,
    pub is_checked: bool,
}

pub(super) fn edit(
    run: &Execution,
    event: &OpenEvent,
    numbers: &[u32],
    change: &PaymentChange,
) -> Result<()> {
    for &number in numbers {
        let (entry, old) = (entry_numbered(event, number)?, event.tables.payment_note(number)?);
        if entry.amount == Money::ZERO || entry.kind == EntryKind::Closing {
            refuse!("O lançamento {number} não é um pagamento; confira o número.");
        } else if !entry.stands() {
            refuse!("O lançamento {number} foi estornado, ou é um estorno, e não conta mais.");
        } else if change.is_checked.is_some() && entry.method != Method::Pix {
            refuse!("O lançamento {number} foi {}; só se confere o Pix.", entry.method.in_words());
        }
        let new = PaymentNote {
            day: change.day.or(old.day),
            payer: change.payer.clone().unwrap_or(old.payer),
            is_checked: change.is_checked.unwrap_or(old.is_checked),
        };
        event.tables.save_payment_note(number, &new)?;
        if change.day.is_some() || change.payer.is_some() {
            run.say(format!("Lançamento {number} corrigido. {}", posting(event, entry)?.text));
        }
    }
    if let Some(is_checked) = change.is_checked {
        let state = if is_checked { "Conferido" } else { "Por conferir" };
        run.say(format!("{state}: nº {}. {}", list(numbers), pix_payments(event)?.in_words()));
    }
    Ok(())
}

pub fn pix_payments(event: &OpenEvent) -> Result<PixPayments> {
    let entries = event.tables.filtered_entries(Part::All, Filter::Pix, 0, usize::MAX)?;
    let mut notes = event.tables.payment_notes()?;
    let noted = |entry: Entry| {
        let note = notes.remove(&entry.number).unwrap_or_default();
        (entry, note)
    };
    let mut all = Vec::from_iter(entries.into_iter().filter(Entry::stands).map(noted));
    all.sort_by_key(|(entry, note)| std::cmp::Reverse(day_of(entry, note)));
    Ok(PixPayments(all))
}

pub fn has_pix_payments(event: &OpenEvent) -> Result<bool> {
    Ok(!event.tables.filtered_entries(Part::All, Filter::Pix, 0, 1)?.is_empty())
}

/// The entry in words, and its note with the day filled in. `None` unless it is a payment that stands.
pub fn payment_note(event: &OpenEvent, number: u32) -> Result<Option<(String, PaymentNote)>> {
    let entry = event.tables.entry(number)?.filter(|own| own.amount != Money::ZERO && own.stands());
    let note = event.tables.payment_note(number)?;
    let Some(entry) = entry else { return Ok(None) };
    let day = Some(day_of(&entry, &note));
    Ok(Some((posting(event, entry)?.text, PaymentNote { day, ..note })))
}

fn day_of(entry: &Entry, note: &PaymentNote) -> Day {
    note.day.unwrap_or(Day::at(entry.at))
}

impl PixPayments {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_begun(&self) -> bool {
        self.0.iter().any(|(_, note)| note.is_checked)
    }

    pub fn only_unchecked(mut self) -> Self {
        self.0.retain(|(_, note)| !note.is_checked);
        self
    }

    /// `2 Pix que entraram, de R$ 70,00`. What went out is summed apart, so neither hides the other.
    pub(super) fn unchecked(&self) -> Option<String> {
        let ways = [(1, "Pix que entrou|Pix que entraram"), (-1, "Pix que saiu|Pix que saíram")];
        let parts = ways.into_iter().filter_map(|(sign, noun)| {
            let open = self.0.iter().filter(|(_, note)| !note.is_checked).map(|own| own.0.amount);
            let amounts = Vec::from_iter(open.filter(|amount| amount.0.signum() == sign));
            let sum: Money = amounts.iter().copied().sum();
            (!amounts.is_empty()).then(|| format!("{} ({})", sum.abs(), count(amounts.len(), noun)))
        });
        Some(list(parts)).filter(|words| !words.is_empty())
    }

    pub fn in_words(&self) -> String {
        match self.unchecked() {
            Some(sums) => format!("Falta conferir no banco: {sums}."),
            None if self.0.is_empty() => "Ainda não há pagamentos por Pix.".into(),
            None => "Todos os Pix estão conferidos.".into(),
        }
    }

    pub fn lines(&self, event: &OpenEvent, skip: usize, most: usize) -> Result<Vec<PixLine>> {
        let mut refunds = Vec::new();
        for entry in event.tables.undone_sales()? {
            let own =
                event.tables.movements(entry)?.into_iter().filter(|moved| !moved.target.is_sold());
            refunds.extend(own.map(|moved| (entry, moved)));
        }
        let line = |(entry, note): &(Entry, PaymentNote)| {
            let about = about(event, entry, &refunds)?;
            Ok(PixLine {
                number: entry.number,
                day: day_of(entry, note),
                amount: entry.amount,
                about: note
                    .payer
                    .as_ref()
                    .map_or(about.clone(), |payer| format!("{payer} · {about}")),
                is_checked: note.is_checked,
            })
        };
        self.0.iter().skip(skip).take(most).map(line).collect()
    }
}

/// `refunds` know who had a card that has come back since.
fn about(event: &OpenEvent, entry: &Entry, refunds: &[(u32, Movement)]) -> Result<String> {
    let mut moves = event.tables.movements(entry.number)?.into_iter();
    let Some(moved) = moves.find(|moved| !moved.only_reprices()) else {
        return Ok(match (stock::seller_name(event, entry.seller)?, &entry.note) {
            (Some(seller), _) if entry.amount < Money::ZERO => format!("Troco de {seller}"),
            (Some(seller), _) => format!("Vendas de {seller}"),
            (None, what) => model::words::or_blank(what.as_ref()),
        });
    };
    let (what, buyer) = match moved.serials.iter().next().filter(|_| moved.target.is_sold()) {
        Some(first) => {
            let later = refunds
                .iter()
                .filter(|(number, back)| *number > entry.number && back.series == moved.series);
            let now = event.tables.holding(moved.series, first)?.participant;
            (
                "Venda",
                later.map(|(_, back)| back).find_map(|back| back.holder_of(first)).unwrap_or(now),
            )
        }
        None => ("Devolução", moved.earlier.first().and_then(|run| run.1)),
    };
    let buyer = stock::name_of(event, buyer)?.map_or(String::new(), |name| format!("{name} · "));
    let cards =
        stock::named_cards(event, &stock::series_numbered(event, moved.series)?, moved.serials)?;
    Ok(format!("{buyer}{what} de {cards}"))
}
