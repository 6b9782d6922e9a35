//! What a file changes in the cards that the event already has. An empty cell changes nothing.

use std::collections::{BTreeMap, HashMap};

use model::{
    PhoneNumber, Whereabouts,
    words::{count, first_few, or_blank},
};
use paper::import::{Entry, Place, Sold, is_with_a_remark};
use quermesse_bingo::{Name, Serial, SerialSet};

use super::sellers::Sellers;
use crate::{
    Result,
    bingo::{
        OpenEvent,
        book::{reported::Reported, ways_paid::ways_paid},
        stock::{self, Lot, name_if_needed, roster::People},
        value::{Cards, Conflicts},
    },
    store::bingo::{Holding, Series},
};

const NAMES_TOLD: usize = 10;

/// What a file changes in one series.
pub(super) struct Updates {
    pub(super) series: Series,
    pub(super) moves: Vec<Reported>,
    pub(super) holders: Vec<(Serial, Option<u32>)>,
    /// The cards that change in any way.
    pub(super) cards: SerialSet,
    /// How many names they get.
    pub(super) names: usize,
    /// The names and phones, in words.
    pub(super) news: Vec<String>,
    pub(super) warnings: Vec<String>,
}

pub(super) struct Comparison<'a> {
    pub(super) event: &'a OpenEvent<'a>,
    pub(super) people: &'a mut People,
    pub(super) conflicts: &'a mut Conflicts,
    pub(super) problems: &'a mut Vec<(Place, String)>,
    pub(super) sellers: Sellers,
    /// The file's sales are ignored.
    pub(super) unsold: bool,
}

/// What one row comes to.
struct Wish<'a> {
    serial: Serial,
    entry: &'a Entry,
    old: Holding,
    whereabouts: Whereabouts,
    buyer: Buyer<'a>,
    /// It stays sold, and was paid in another way.
    is_paid_again: bool,
}

enum Buyer<'a> {
    Stays,
    Other(&'a Name),
    /// The one who has the card, with a new phone.
    Reached(u32, PhoneNumber),
}

fn state(whereabouts: Whereabouts) -> &'static str {
    match whereabouts {
        Whereabouts::Sold(_) => "vendida",
        Whereabouts::Void(_) => "anulada",
        Whereabouts::Stock | Whereabouts::With(_) => "não vendida",
    }
}

/// A tab or a heading names a seller only if there is one by that name.
fn seller_of<'e>(entry: &'e Entry, sellers: &Sellers) -> Option<&'e Name> {
    let heading = || entry.details.heading.as_ref().filter(|name| sellers.find(name).is_some());
    entry.details.seller.as_ref().or_else(heading)
}

impl Comparison<'_> {
    pub(super) fn of<'e>(
        &mut self,
        series: &Series,
        rows: impl Iterator<Item = (Serial, &'e Entry)>,
    ) -> Result<Updates> {
        let (tables, named) = (self.event.tables, name_if_needed(self.event, series)?);
        let held: HashMap<_, _> = tables.holdings(series.number, None)?.into_iter().collect();
        let returned = tables.returned_to_stock(series.number, false)?;
        let refunded = tables.returned_to_stock(series.number, true)?;
        let rows = Vec::from_iter(rows);
        for (serial, entry) in &rows {
            let holder = held.get(serial).and_then(|own| own.whereabouts.seller());
            if let Some((name, holder)) = entry.details.seller.as_ref().zip(holder) {
                self.sellers.learn(name, holder);
            }
        }
        let with_a_way = rows.iter().filter(|(_, entry)| entry.details.method.is_some());
        let serials = with_a_way.map(|&(serial, _)| serial).collect();
        let paid = ways_paid(self.event, &Lot { series: series.clone(), serials })?;
        let (mut wishes, mut waiting) = (Vec::new(), Vec::new());
        for (serial, entry) in rows {
            let old = held.get(&serial).copied().unwrap_or_default();
            // An old sheet still has the seller or the sale that the card came back from.
            let came_back =
                if seller_of(entry, &self.sellers).is_some() { &returned } else { &refunded };
            let is_back = old.whereabouts == Whereabouts::Stock && came_back.contains(serial);
            let mut wish = self.wish(&named, serial, entry, old, is_back)?;
            if let Some(wish) = wish.as_mut().filter(|wish| wish.whereabouts == old.whereabouts)
                && let Some((&ours, theirs)) = paid.get(&serial).zip(entry.details.method)
                && ours != theirs
            {
                let ours = format!("paga {}", ours.in_words());
                wish.is_paid_again = self.conflicts.add(&named, serial, ours, theirs.in_words());
            }
            let is_new_name = |wish: &Wish| {
                matches!(wish.buyer, Buyer::Other(_)) || is_back && entry.holder.is_some()
            };
            let waits = |wish: &&Wish| wish.whereabouts.is_for_sale() && is_new_name(wish);
            waiting.extend(wish.iter().filter(waits).map(|_| serial));
            wishes.extend(wish.filter(|wish| {
                wish.whereabouts != old.whereabouts
                    || wish.is_paid_again
                    || !matches!(wish.buyer, Buyer::Stays)
            }));
        }
        let mut updates = self.conclude(series, &named, wishes)?;
        updates.news.extend(self.sellers.news());
        let is_direct =
            |card: &&Reported| card.target == Whereabouts::Sold(None) && !card.origin.is_sold();
        let direct = updates.moves.iter().filter(is_direct).map(|card| card.serial).collect();
        let direct = Cards { serials: direct, series: named.clone() };
        updates.warnings.extend((!direct.serials.is_empty() && !self.sellers.is_empty()).then(|| {
            format!("Sem vendedor, e por isso como já pagas: {direct}; se são de alguém, ponha o nome dele em cada linha.")
        }));
        let waiting = Cards { serials: SerialSet::from_iter(waiting), series: named };
        updates.warnings.extend((!waiting.serials.is_empty()).then(|| {
            format!("Com nome, mas sem venda, e por isso fora do jogo: {waiting}; escreva sim na coluna da venda.")
        }));
        Ok(updates)
    }

    /// `None` where the row is about another sale of the card, and the event wins.
    fn wish<'e>(
        &mut self,
        series: &Option<Name>,
        serial: Serial,
        entry: &'e Entry,
        old: Holding,
        is_back: bool,
    ) -> Result<Option<Wish<'e>>> {
        let (event, place) = (self.event, old.whereabouts);
        let mut file_wins =
            |ours: &str, theirs: &str| self.conflicts.add(series, serial, ours, theirs);
        let holder = old.participant.and_then(|number| self.people.numbered(number));
        let name = entry.holder.as_ref();
        let name = name.filter(|name| {
            holder.is_none_or(|own| {
                own.name.key() != name.key() && !is_with_a_remark(name, &own.name)
            })
        });
        let said = match entry.details.sold {
            Some(Sold::Void) => Sold::Void,
            _ if self.unsold => Sold::Blank,
            None if name.is_some() && holder.is_none() => Sold::Yes,
            said => said.unwrap_or(Sold::Blank),
        };
        if let Whereabouts::Void(_) = place {
            if said == Sold::Yes || name.is_some() && said != Sold::Void {
                self.conflicts.add(series, serial, "anulada", "com comprador");
                self.conflicts.has_void_cards = true;
            }
            return Ok(None);
        }
        if let Some((holder, name)) = holder.zip(name)
            && !file_wins(holder.name.as_str(), name.as_str())
        {
            return Ok(None);
        }

        let (mut seller, named_seller) = (place.seller(), seller_of(entry, &self.sellers));
        if let Some(named) = named_seller {
            let is_another = seller.is_none() || self.sellers.find(named) != seller;
            let buyer =
                name.filter(|_| said == Sold::Yes).map(|name| format!(", vendida a {name},"));
            let theirs = || format!("do vendedor {named}{}", or_blank(buyer.as_ref()));
            if is_another && place != Whereabouts::Stock {
                let ours = stock::seller_name(event, seller)?;
                if !file_wins(ours.as_ref().map_or("sem vendedor", Name::as_str), &theirs()) {
                    return Ok(None);
                }
            } else if is_back && !file_wins("devolvida", &theirs()) {
                return Ok(None);
            }
            seller = Some(self.sellers.known_or_new(event, named)?);
        } else if is_back && said == Sold::Yes {
            let theirs = name.map_or("vendida".into(), |name| format!("vendida a {name}"));
            if !file_wins("devolvida", &theirs) {
                return Ok(None);
            }
        }
        let unsold = seller.map_or(Whereabouts::Stock, Whereabouts::With);
        let wanted = match said {
            Sold::Void => Whereabouts::Void(seller),
            Sold::No => unsold,
            Sold::Blank if !place.is_sold() => unsold,
            Sold::Yes | Sold::Blank => Whereabouts::Sold(seller),
        };
        let stays_sold =
            place.is_sold() && !wanted.is_sold() && !file_wins("vendida", state(wanted));
        let whereabouts = if stays_sold { Whereabouts::Sold(seller) } else { wanted };

        let phone = entry.phone.as_deref().and_then(|cell| cell.parse::<PhoneNumber>().ok());
        let buyer = match (name, holder, phone) {
            // The name is that of whoever gave the card back.
            _ if whereabouts == Whereabouts::Stock && (is_back || place.is_sold()) => Buyer::Stays,
            (Some(name), ..) => Buyer::Other(name),
            (None, Some(holder), Some(phone)) => match &holder.phone {
                Some(ours) if *ours == phone => Buyer::Stays,
                Some(ours) if !file_wins(&format!("telefone {ours}"), &phone.to_string()) => {
                    Buyer::Stays
                }
                _ => Buyer::Reached(holder.number, phone),
            },
            (None, None, Some(_)) => {
                let cause = format!("A cartela {serial} tem telefone, mas falta o nome.");
                self.problems.push((entry.place, cause));
                Buyer::Stays
            }
            (None, _, None) => Buyer::Stays,
        };
        Ok(Some(Wish { serial, entry, old, whereabouts, buyer, is_paid_again: false }))
    }

    /// A phone that all of someone's cards get is theirs. On only some, it tells a namesake apart.
    fn give_phones(&mut self, wishes: &[Wish]) -> Result<()> {
        let mut given = BTreeMap::<u32, Vec<&PhoneNumber>>::new();
        for wish in wishes {
            if let Buyer::Reached(person, phone) = &wish.buyer {
                given.entry(*person).or_default().push(phone);
            }
        }
        for (person, phones) in given {
            let agree = phones.iter().all(|phone| *phone == phones[0]);
            if agree && phones.len() == self.event.tables.cards_held_by(person)? {
                self.people.give_phone(person, phones[0].clone());
            }
        }
        Ok(())
    }

    fn conclude(
        &mut self,
        series: &Series,
        named: &Option<Name>,
        wishes: Vec<Wish>,
    ) -> Result<Updates> {
        self.give_phones(&wishes)?;
        let (mut moves, mut holders) = (Vec::new(), Vec::new());
        let (mut names, mut phones) = (Vec::new(), Vec::new());
        for &Wish { serial, entry, old, whereabouts, ref buyer, is_paid_again } in &wishes {
            let name = match buyer {
                Buyer::Stays => None,
                Buyer::Other(name) => {
                    names.push((name.to_string(), serial));
                    Some((*name).clone())
                }
                Buyer::Reached(person, phone) => {
                    phones.push((phone.to_string(), serial));
                    self.people.numbered(*person).map(|person| person.name.clone())
                }
            };
            let found = name.map(|name| self.people.find(name, entry.phone.as_deref())).transpose();
            let buyer =
                found.map_err(|cause| self.problems.push((entry.place, cause))).ok().flatten();
            holders.extend(buyer.map(|buyer| (serial, Some(buyer))));
            if whereabouts != old.whereabouts || is_paid_again {
                let buyer = buyer.or(old.participant);
                moves.push(Reported {
                    serial,
                    origin: old.whereabouts,
                    target: whereabouts,
                    buyer,
                    row: entry.place,
                    method: entry.details.method.unwrap_or_default(),
                });
            }
        }
        let [names, phones] = [names, phones].map(with_their_cards);
        let renamed = names.len();
        let of_series = named.as_ref().map_or(String::new(), |name| format!(", na série {name}"));
        let news = [(names, "nome novo|nomes novos"), (phones, "telefone novo|telefones novos")];
        let news = news.into_iter().filter(|(all, _)| !all.is_empty()).map(|(all, noun)| {
            let amount = count(all.len(), noun);
            format!("{amount}{of_series}: {}.", first_few(all.into_iter(), NAMES_TOLD))
        });
        Ok(Updates {
            series: series.clone(),
            moves,
            holders,
            cards: wishes.iter().map(|wish| wish.serial).collect(),
            names: renamed,
            news: news.collect(),
            warnings: Vec::new(),
        })
    }
}

/// Each text once, as `Ana (cartelas 7-9)`, in the order of the cards.
fn with_their_cards(all: Vec<(String, Serial)>) -> Vec<String> {
    let mut cards = HashMap::<_, Vec<_>>::new();
    all.into_iter().for_each(|(text, serial)| cards.entry(text).or_default().push(serial));
    let mut cards = Vec::from_iter(cards);
    cards.sort_unstable_by_key(|(_, serials)| serials[0]);
    let told = |(text, serials): (String, Vec<Serial>)| {
        let noun = if serials.len() == 1 { "cartela" } else { "cartelas" };
        format!("{text} ({noun} {:.5})", SerialSet::from_iter(serials))
    };
    cards.into_iter().map(told).collect()
}
