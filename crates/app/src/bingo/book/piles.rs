//! A seller's stubs or leftovers, one card at a time, as a scanner reads them.

use model::{CardNumber, EntryKind, PhoneNumber, Whereabouts};
use quermesse_bingo::Name;

use super::{Posting, draft::Draft, postings::postings_of, pricing::Terms, sellers};
use crate::{
    Result,
    bingo::{
        CardRef, Execution, OpenEvent, PersonRef, SeriesRef,
        stock::{
            self, Lot, holders, holdings_of, lots_in, people, require_no_bar_code,
            require_whereabouts,
        },
    },
    refuse,
    store::bingo::{Entry, Part, Participant, Series},
};

#[derive(Debug, Clone, Copy)]
pub struct Pile {
    pub seller: u32,
    /// Whether its cards are stubs, and not leftovers.
    pub is_of_stubs: bool,
}

/// What has been read since anything else was entered for that seller.
pub struct PileSoFar {
    pub cards: usize,
    /// The last few scans, newest first.
    pub latest: Vec<Posting>,
    /// The series of the last card read.
    pub series: Option<Series>,
}

const LATEST_SHOWN: usize = 5;

impl Pile {
    fn kind(self) -> EntryKind {
        if self.is_of_stubs { EntryKind::Stub } else { EntryKind::Leftover }
    }
}

pub(super) fn scan(
    run: &Execution,
    event: &OpenEvent,
    pile: Pile,
    series: &SeriesRef,
    card: CardNumber,
) -> Result<()> {
    let seller = sellers::seller(event, &PersonRef::Numbered(pile.seller))?;
    let lot = lots_in(event, series, &card.into())?.swap_remove(0);
    let (place, own, serial) =
        (holdings_of(event, &lot)?[0].1.whereabouts, Some(pile.seller), card.serial);
    let is_a_repeat = || -> Result<bool> {
        let moves = event.tables.entries_moving(lot.series.number, &lot.serials, 0)?;
        Ok(moves
            .iter()
            .rfind(|entry| entry.stands())
            .is_some_and(|last| (last.kind, last.seller) == (pile.kind(), own)))
    };
    if place == Whereabouts::With(pile.seller) {
        return enter(run, event, pile, &lot);
    } else if is_a_repeat()? {
        refuse!("Repetida: a cartela {serial} já foi lida.");
    }
    let state =
        stock::card(event, &CardRef { series: SeriesRef::Numbered(lot.series.number), serial })?
            .state();
    match place.seller() {
        Some(other) if other != pile.seller => {
            refuse!("Não é de {}: a cartela {serial} está {state}.", seller.name)
        }
        None if place == Whereabouts::Stock => {
            refuse!("Não é de {}: a cartela {serial} está no estoque.", seller.name)
        }
        _ => refuse!("A cartela {serial} já está {state}."),
    }
}

fn enter(run: &Execution, event: &OpenEvent, pile: Pile, lot: &Lot) -> Result<()> {
    let mut draft = Draft::new(run, event, pile.kind(), Some(pile.seller))?;
    if pile.is_of_stubs {
        draft.sell(lot, Terms::default(), |_| None)?;
    } else {
        draft.restock(lot)?;
    }
    draft.enter().map(drop)
}

pub(super) fn name_buyer(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    card: CardNumber,
    name: Name,
    phone: Option<PhoneNumber>,
) -> Result<()> {
    require_no_bar_code(&name)?;
    phone.iter().try_for_each(require_no_bar_code)?;
    let lot = lots_in(event, series, &card.into())?.swap_remove(0);
    require_whereabouts(event, &lot, Whereabouts::is_out, "confira o número no canhoto")?;
    let (serial, holding) = holdings_of(event, &lot)?[0];
    let holder =
        holding.participant.map(|number| stock::participant(event, &PersonRef::Numbered(number)));
    let holder = holder.transpose()?;
    if let Some(Participant { name: old, .. }) =
        holder.as_ref().filter(|old| old.name.key() != name.key())
    {
        refuse!(
            "A cartela {serial} já está em nome de {old}; confira o número, ou corrija-a na lista de cartelas."
        );
    }
    if let Whereabouts::With(seller) = holding.whereabouts {
        enter(run, event, Pile { seller, is_of_stubs: true }, &lot)?;
    }
    let namesakes = event.tables.namesakes(&name)?;
    let is_known = namesakes.iter().any(|other| other.phone == phone);
    let old_phone = holder.as_ref().and_then(|holder| holder.phone.clone());
    let buyer = match holder {
        Some(holder) if phone.is_none() => holder,
        // With other cards, the name may stand for several buyers, and the phone is only this one's.
        Some(holder) if !is_known && event.tables.cards_held_by(holder.number)? == 1 => {
            let buyer = Participant { phone, ..holder };
            event.tables.save_participant(&buyer).map(|()| buyer)?
        }
        _ => people::with_contact(event, name, phone)?,
    };
    holders::hand_over(event, &lot.series, &[(serial, Some(buyer.number))])?;
    run.say(format!("A cartela {serial} é de {}.", buyer.name));
    if let Some(old) = old_phone.filter(|old| buyer.phone.as_ref() != Some(old)) {
        run.warn(format!("O telefone dessa cartela era {old}, e foi trocado."));
    }
    if !namesakes.is_empty() && namesakes.iter().all(|other| other.number != buyer.number) {
        run.say(format!(
            "Há outra pessoa com o nome {}; sem o mesmo telefone, elas ficam separadas.",
            buyer.name
        ));
    }
    Ok(())
}

pub fn pile(event: &OpenEvent, pile: Pile) -> Result<PileSoFar> {
    let entries = event.tables.entries(Part::OfSeller(pile.seller), 0, usize::MAX)?.into_iter();
    let scans = entries.filter(Entry::stands).take_while(|entry| entry.kind.is_a_scan());
    let all = Vec::from_iter(scans.filter(|entry| entry.kind == pile.kind()));
    let cards = all.len();
    let moved = all.first().map(|last| event.tables.movements(last.number)).transpose()?;
    let series =
        moved.iter().flatten().next().map(|moved| stock::series_numbered(event, moved.series));
    Ok(PileSoFar {
        cards,
        series: series.transpose()?,
        latest: postings_of(event, all.into_iter().take(LATEST_SHOWN))?,
    })
}
