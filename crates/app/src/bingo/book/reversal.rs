//! Mending a mistake with an entry that mirrors it. Both stay in the book.

use std::collections::BTreeSet;

use model::{EntryKind, Money, Whereabouts, words::count};

use super::{blocks, draft::Draft, postings::posting};
use crate::{
    Error, Result,
    bingo::{
        Execution, OpenEvent,
        happening::Confirmation,
        stock::{self, Lot, holdings_of, require_whereabouts},
    },
    refuse,
    store::bingo::{Entry, Holding, Movement},
};

pub(super) fn reverse(run: &Execution, event: &OpenEvent, number: u32) -> Result<()> {
    let old = entry_numbered(event, number)?;
    require_reversible(run, event, &old)?;
    let mut draft = Draft::new(run, event, EntryKind::Reversal, old.seller)?;
    let mut nameless = 0;
    let mut movements = event.tables.movements(number)?;
    movements.retain(|moved| !moved.only_reprices());
    let ends = movements.iter().filter_map(|moved| Some((moved.series, moved.origin.seller()?)));
    let reopened = BTreeSet::from_iter(ends);
    for movement in movements {
        nameless += move_back(event, &mut draft, &old, movement)?;
    }
    draft.to_reprice.extend(event.tables.forget_bundle_counts(number)?);
    reopened.into_iter().try_for_each(|(series, seller)| draft.join_blocks(series, seller))?;
    let Entry { till, amount, method, kind, .. } = old;
    if kind == EntryKind::Return && draft.value_on_the_spot()? != -amount {
        refuse!("Houve depois outra devolução dessa venda, que contou com esta; estorne-a antes.");
    }
    draft.entry = Entry { till, amount: -amount, method, reverses: Some(number), ..draft.entry };
    let of_play = draft.warning_of_play()?;
    draft.enter()?;
    let dropped = (nameless > 0).then(|| {
        format!("{} o nome de quem comprou.", count(nameless, "cartela perde|cartelas perdem"))
    });
    let checked = event.tables.payment_note(number)?.is_checked;
    let checked = checked.then(|| "Esse Pix já tinha sido conferido no banco.".to_owned());
    let warnings =
        Vec::from_iter([dropped, payment_with(event, &old)?, checked].into_iter().flatten());
    warnings.iter().for_each(|warning| run.warn(warning));
    let warnings = Vec::from_iter(of_play.into_iter().chain(warnings));
    if old.kind.is_a_scan() && warnings.is_empty() {
        return Ok(());
    }
    let text = posting(event, old)?.text;
    let asked = Confirmation::of_a_loss(format!("Estornar o lançamento {number}?"), "Estornar");
    let effect = format!("Isto deixa de valer, e fica no livro como estornado. {text}");
    run.require_consent(asked.saying([effect]).saying(warnings))
}

pub(super) fn entry_numbered(event: &OpenEvent, number: u32) -> Result<Entry> {
    let unknown =
        || Error::NotFound(format!("O livro não tem o lançamento {number}; confira o número."));
    event.tables.entry(number)?.ok_or_else(unknown)
}

fn payment_with(event: &OpenEvent, settlement: &Entry) -> Result<Option<String>> {
    let next = event
        .tables
        .entry(settlement.number + 1)?
        .filter(|next| next.stands() && next.seller == settlement.seller);
    let payment = next
        .filter(|next| (settlement.kind, next.kind) == (EntryKind::Settlement, EntryKind::Payment));
    Ok(payment
        .map(|Entry { amount, number, .. }| format!("O pagamento de {amount}, no lançamento {number}, continua valendo; não o anote de novo.")))
}

fn require_reversible(run: &Execution, event: &OpenEvent, old: &Entry) -> Result<()> {
    let number = old.number;
    if run.actor.helper().is_some_and(|own| old.till != Some(own) || old.kind != EntryKind::Sale) {
        refuse!("Você só pode estornar as vendas do seu caixa.");
    } else if let Some(reversal) = old.reversed_by {
        refuse!("O lançamento {number} já foi estornado, pelo {reversal}.");
    } else if old.reverses.is_some() {
        refuse!("O lançamento {number} é um estorno; para voltar atrás, anote de novo o original.");
    }
    let closing = old.till.map_or(Ok(0), |till| event.tables.last_closing(till))?;
    if closing > number {
        refuse!(
            "Esse caixa já foi fechado; quem organiza pode estornar antes o lançamento {closing}."
        );
    }
    old.seller.map_or(Ok(()), |seller| require_listed(event, seller))
}

fn require_listed(event: &OpenEvent, seller: u32) -> Result<()> {
    match event.tables.seller(seller)? {
        Some(seller) if seller.is_removed => {
            refuse!(
                "{} saiu da lista de vendedores, e isso não pode mais ser estornado.",
                seller.name
            )
        }
        _ => Ok(()),
    }
}

/// Returns how many cards lose a name.
fn move_back(
    event: &OpenEvent,
    draft: &mut Draft,
    entry: &Entry,
    movement: Movement,
) -> Result<usize> {
    let Movement { series, serials, origin, target, earlier, deal, .. } = movement;
    let later = event.tables.entries_moving(series, &serials, entry.number)?;
    if let Some(later) = later.iter().rfind(|later| later.stands()) {
        refuse!("O lançamento {} mexeu nessas cartelas depois; estorne-o antes.", later.number);
    }
    let lot = Lot { series: stock::series_numbered(event, series)?, serials };
    stock::require_cards(event, &lot.series, &lot.serials)?;
    require_whereabouts(event, &lot, |place| place == target, "isso não pode mais ser estornado")?;
    origin.seller().map(|seller| require_listed(event, seller)).transpose()?;
    let mut before = Vec::new();
    for (cards, participant, price) in earlier {
        // Someone who has been removed since does not come back.
        let participant = stock::name_of(event, participant)?.and(participant);
        before.extend(std::iter::repeat_n(
            (participant, price.map(Money)),
            cards.min(lot.serials.len()),
        ));
    }
    // A settlement names nobody: its cards' names came from their stubs, which still hold.
    let undoes_a_sale =
        target.is_sold() && !origin.is_sold() && entry.kind != EntryKind::Settlement;
    let deal = match (deal, origin) {
        (None, Whereabouts::With(_) | Whereabouts::Sold(Some(_))) => {
            deal_before(event, &lot, origin)?
        }
        _ => deal,
    };
    let (mut before, mut nameless) = (before.into_iter(), 0);
    draft.change(&lot, |now| {
        let (named, price) = before.next().unwrap_or_default();
        let participant = match (undoes_a_sale, target.is_sold()) {
            (true, _) => named,
            (false, true) => now.participant,
            (false, false) => named.or(now.participant),
        };
        nameless += usize::from(now.participant.is_some() && participant.is_none());
        Holding { participant, whereabouts: origin, price, deal }
    })?;
    Ok(nameless)
}

/// The deal that some cards were in, for a movement of format 2, which names none.
fn deal_before(event: &OpenEvent, lot: &Lot, origin: Whereabouts) -> Result<Option<u32>> {
    let now = holdings_of(event, lot)?[0].1;
    let stayed = now.whereabouts == Whereabouts::Sold(origin.seller());
    match (now.deal.filter(|_| stayed), origin) {
        (None, Whereabouts::With(seller)) => {
            blocks(event, &lot.series).of(seller, lot.series.price).map(Some)
        }
        (same, _) => Ok(same),
    }
}
