//! Entries of money alone: sellers' payments, other income, expenses, and a till's closing.

use model::{EntryKind, Method, Money};
use quermesse_bingo::Name;

use super::{
    PaymentNote, Posting, Seller, account_of, draft::Draft, helper, open_till, sellers, would_be,
};
use crate::{
    Result,
    bingo::{Execution, OpenEvent, PersonRef, happening::Confirmation},
    refuse,
};

#[derive(Debug, Clone)]
pub struct Payment {
    pub amount: Money,
    pub method: Method,
    pub note: PaymentNote,
}

impl Payment {
    /// The same money, going out.
    pub fn paid_out(self) -> Self {
        Self { amount: -self.amount, ..self }
    }
}

fn draft<'a>(
    run: &'a Execution,
    event: &'a OpenEvent,
    kind: EntryKind,
    payment: Payment,
) -> Result<Draft<'a>> {
    if payment.amount == Money::ZERO {
        refuse!("O valor precisa ser maior que zero.");
    }
    let mut draft = Draft::new(run, event, kind, None)?;
    (draft.entry.amount, draft.entry.method) = (payment.amount, payment.method);
    if payment.note != PaymentNote::default() {
        event.tables.save_payment_note(draft.entry.number, &payment.note)?;
    }
    Ok(draft)
}

pub(super) fn enter_payment(
    run: &Execution,
    event: &OpenEvent,
    seller: u32,
    payment: Payment,
) -> Result<Posting> {
    let mut draft = draft(run, event, EntryKind::Payment, payment)?;
    draft.entry.seller = Some(seller);
    draft.enter()
}

/// A negative amount is change that the seller gets back.
pub(super) fn receive(
    run: &Execution,
    event: &OpenEvent,
    who: &PersonRef,
    payment: Payment,
) -> Result<()> {
    let seller = sellers::seller(event, who)?;
    let (overpaid, name) = (account_of(event, &seller)?.overpaid(), &seller.name);
    if payment.amount < Money::ZERO && overpaid == Money::ZERO {
        refuse!("{name} não pagou nada a mais, e não tem troco a receber.");
    } else if -payment.amount > overpaid {
        refuse!("{name} pagou {overpaid} a mais, e o troco não pode passar disso.");
    }
    enter_payment(run, event, seller.number, payment)?;
    tell_balance(run, event, &seller).map(drop)
}

/// Other income; or, with money that is paid out, an expense.
pub(super) fn note(run: &Execution, event: &OpenEvent, what: Name, payment: Payment) -> Result<()> {
    let kind = if payment.amount < Money::ZERO { EntryKind::Expense } else { EntryKind::Income };
    let mut draft = draft(run, event, kind, payment)?;
    draft.entry.note = Some(what);
    draft.enter().map(drop)
}

/// What the count finds over or short enters the book, so that its balance is the cash there is.
pub(super) fn close_till(
    run: &Execution,
    event: &OpenEvent,
    who: &PersonRef,
    counted: Money,
) -> Result<()> {
    let cashier = helper(event, who)?;
    let till = open_till(event, cashier.number)?;
    if till.sales.is_empty() {
        refuse!("O caixa de {} não tem vendas por fechar.", cashier.name);
    }
    let mut draft = Draft::new(run, event, EntryKind::Closing, None)?;
    draft.entry.till = Some(cashier.number);
    draft.entry.amount = counted - till.takings.cash;
    draft.entry.note = Some(format!("{counted} contados").parse()?);
    let asked = Confirmation::of_a_step("Fechar o caixa?", "Fechar o caixa");
    run.require_consent(asked.saying(would_be([draft.enter()?.text])))
}

/// Tells a seller's balance, and returns the sentence.
pub(super) fn tell_balance(run: &Execution, event: &OpenEvent, seller: &Seller) -> Result<String> {
    let account = account_of(event, seller)?;
    if account.owed() < Money::ZERO {
        run.warn(account.in_words());
    } else {
        run.say(account.in_words());
    }
    Ok(account.in_words())
}
