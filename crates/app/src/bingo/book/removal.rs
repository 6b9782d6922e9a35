//! Removing cards and people, whose sales must leave the book with them.

use model::{
    CardList, EntryKind, Money,
    words::{count, first_few},
};

use super::{draft::Draft, ways_paid::method_of, wording::leaves_the_accounts};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent, PersonRef, SeriesRef,
        happening::{Confirmation, cards_and_sold},
        stock::{self, Lot, gathered},
    },
    refuse,
    store::bingo::{Holding, Participant},
};

const NAMES_TOLD: usize = 10;

pub(crate) fn remove_cards(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    which: &CardList,
) -> Result<()> {
    let (series, serials) = stock::in_one_series(event, series, which)?;
    let (format, series) = (event.card_format()?, stock::series(event, &series)?);
    stock::require_cards(event, &series, &serials)?;
    let sold = stock::in_play_among(event, &series, &serials)?.len();
    let cards = stock::named_cards(event, &series, serials.clone())?;
    let value =
        write_off(run, event, &[Lot { series: series.clone(), serials }], "cartelas removidas")?;
    let loss = match event.kind()?.is_casual() {
        true => count(cards.serials.len(), "cartela"),
        false => cards_and_sold(cards.serials.len(), sold),
    };
    let loss = format!("Apaga, sem volta: {loss}.");
    let takes_all = cards.serials.len() == stock::card_count(event, &series)?;
    let numbering = takes_all.then(|| stock::numbering_goes_on(&series));
    let asked = Confirmation::of_a_removal(&cards).saying([loss]).saying(numbering);
    run.require_consent(asked.saying(leaves_the_accounts(value)))?;
    for grid in 0..series.grids {
        event.tables.delete_cards(format, series.number, grid, &cards.serials)?;
    }
    run.say(format!("Remoção feita: {cards}."));
    Ok(())
}

pub(crate) fn remove_person(run: &Execution, event: &OpenEvent, who: &PersonRef) -> Result<()> {
    let Participant { number, name, .. } = stock::participant(event, who)?;
    let (held, paid) =
        (event.tables.cards_held_by(number)?, write_off_cards_of(run, event, number)?);
    let loss = match held - paid {
        0 => format!("{name} sai da lista e dos relatórios."),
        cards => format!("{name} sai da lista e dos relatórios, e {}", leave_play(cards)),
    };
    run.require_consent(Confirmation::of_a_removal(&name).saying([loss]).saying(stay_sold(paid)))?;
    run.say(match held - paid {
        0 => format!("{name} saiu da lista."),
        cards => format!(
            "{name} saiu da lista. Sem nome e fora das próximas rodadas: {}.",
            count(cards, "cartela")
        ),
    });
    stay_sold(paid).inspect(|sentence| run.say(sentence));
    Ok(event.tables.delete_participant(number)?)
}

pub(crate) fn remove_guests(run: &Execution, event: &OpenEvent, numbers: &[u32]) -> Result<()> {
    let mut guests = event.tables.guests(None)?;
    guests.retain(|guest| numbers.contains(&guest.number));
    if guests.is_empty() {
        refuse!("Esses nomes já saíram da lista.");
    }
    let (mut cards, mut paid) = (0, 0);
    for guest in &guests {
        cards += event.tables.cards_held_by(guest.number)?;
        paid += write_off_cards_of(run, event, guest.number)?;
    }
    let names = first_few(guests.iter().map(|guest| guest.name.to_string()), NAMES_TOLD);
    let loss = format!("Saem da lista: {names}; e {}", leave_play(cards - paid));
    let asked = Confirmation::of_a_removal(count(guests.len(), "nome"));
    run.require_consent(asked.saying([loss]).saying(stay_sold(paid)))?;
    run.say(format!("{} da lista.", count(guests.len(), "nome saiu|nomes saíram")));
    Ok(guests.iter().try_for_each(|guest| event.tables.delete_participant(guest.number))?)
}

fn leave_play(cards: usize) -> String {
    let cards = count(cards, "cartela sai|cartelas saem");
    format!("{cards} de jogo, também de uma rodada em andamento.")
}

/// What becomes of the paid cards of someone who is removed, if they have any.
fn stay_sold(paid: usize) -> Option<String> {
    let cards = count(paid, "cartela paga continua vendida|cartelas pagas continuam vendidas");
    (paid > 0).then(|| format!("{cards}, sem nome; só uma devolução desfaz a venda."))
}

/// Takes cards that are about to be removed out of the accounts. Returns what they had sold for.
fn write_off(run: &Execution, event: &OpenEvent, lots: &[Lot], why: &str) -> Result<Money> {
    let mut draft = Draft::new(run, event, EntryKind::Return, None)?;
    let method = method_of(event, lots)?.unwrap_or_default();
    for lot in lots {
        draft.change(lot, |_| Holding::default())?;
    }
    draft.pay_on_the_spot(method)?;
    draft.entry.note = Some(why.parse()?);
    let value = draft.value()?;
    if !draft.is_empty() {
        let posting = draft.write()?;
        if value != Money::ZERO {
            run.say(posting.as_news(true));
        }
    }
    Ok(-value)
}

/// Writes off the cards of someone who is about to be removed. Those that were paid for stay sold,
/// since no money goes back; returns how many they are.
fn write_off_cards_of(run: &Execution, event: &OpenEvent, participant: u32) -> Result<usize> {
    let all = event.tables.holdings_of_participant(participant)?.into_iter();
    let sold = all.filter(|(.., holding)| holding.whereabouts.is_sold());
    let (paid, free): (Vec<_>, Vec<_>) =
        sold.partition(|(.., holding)| holding.price > Some(Money::ZERO));
    write_off(run, event, &gathered(event, &free)?, "participante removido")?;
    Ok(paid.len())
}
