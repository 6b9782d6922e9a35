//! Which participant each row of a file means.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, RandomState},
};

use quermesse_bingo::Name;

use crate::app::{
    Result,
    bingo::{
        OpenEvent, Participant, PhoneNumber, documents::export::NO_PHONE, reference::numbered,
    },
};

pub(in crate::app::bingo) struct People {
    /// In the order of their numbers.
    all: Vec<Participant>,
    /// By the hash of a name's key, so that a million names are not kept twice: the last one with it.
    latest: HashMap<u64, u32>,
    /// For each, the one before with that hash.
    earlier: Vec<Option<u32>>,
    hasher: RandomState,
    /// Those whom the file calls phoneless, who must not be given a namesake's phone.
    phoneless: HashSet<usize>,
    changed: HashSet<usize>,
    known_before: usize,
    first_new_number: u32,
}

/// Rows that say most go first, so that the order of a file decides nothing.
pub(in crate::app::bingo) fn turn_of(phone: Option<&str>) -> u8 {
    phone.map_or(2, |text| u8::from(text != NO_PHONE))
}

impl People {
    pub(in crate::app::bingo) fn of(event: &OpenEvent) -> Result<Self> {
        let known = event.tables.participants()?;
        let mut people = Self {
            all: Vec::new(),
            latest: HashMap::new(),
            earlier: Vec::new(),
            hasher: RandomState::new(),
            phoneless: HashSet::new(),
            changed: HashSet::new(),
            known_before: known.len(),
            first_new_number: event.tables.next_participant_number()?,
        };
        for person in known {
            people.push(&person.name.key(), person);
        }
        Ok(people)
    }

    pub(super) fn newcomers(&self) -> usize {
        self.all.len() - self.known_before
    }

    pub(super) fn name_of(&self, number: u32) -> Option<&Name> {
        let index = self.all.binary_search_by_key(&number, |person| person.number).ok()?;
        Some(&self.all[index].name)
    }

    pub(in crate::app::bingo) fn save(
        self,
        event: &OpenEvent,
        go_on: &dyn Fn() -> Result<()>,
    ) -> Result<()> {
        let mut all = self
            .changed
            .iter()
            .map(|&index| &self.all[index])
            .chain(&self.all[self.known_before..]);
        all.try_for_each(|person| {
            go_on().and_then(|()| Ok(event.tables.save_participant(person)?))
        })
    }

    /// Registers someone who is new. Returns their number.
    pub(in crate::app::bingo) fn find(
        &mut self,
        name: Name,
        cell: Option<&str>,
    ) -> Result<u32, String> {
        if numbered(name.as_str()).is_some() {
            return Err(format!("{name} não serve como nome."));
        }
        let (key, phone): (_, Option<PhoneNumber>) =
            (name.key(), cell.and_then(|cell| cell.parse().ok()));
        let namesakes = self.namesakes(&key);
        let exact = namesakes.iter().copied().find(|&index| self.all[index].phone == phone);
        let known = match (exact, &namesakes[..], &phone) {
            (Some(index), ..) => Some(index),
            (_, [], _) => None,
            _ if cell == Some(NO_PHONE) => None,
            (_, &[only], None) => Some(only),
            (_, _, None) => {
                return Err(format!(
                    "Há mais de um participante com o nome {name}; informe o telefone."
                ));
            }
            (_, &[only], Some(_))
                if self.all[only].phone.is_none() && !self.phoneless.contains(&only) =>
            {
                self.all[only].phone.clone_from(&phone);
                self.changed.insert(only);
                Some(only)
            }
            _ => None,
        };
        let number = self.first_new_number + self.newcomers() as u32;
        let index = known.unwrap_or_else(|| self.push(&key, Participant { number, name, phone }));
        if cell == Some(NO_PHONE) {
            self.phoneless.insert(index);
        }
        Ok(self.all[index].number)
    }

    fn namesakes(&self, key: &str) -> Vec<usize> {
        let latest = self.latest.get(&self.hasher.hash_one(key)).copied();
        let chain = std::iter::successors(latest, |&index| self.earlier[index as usize]);
        chain
            .map(|index| index as usize)
            .filter(|&index| self.all[index].name.key() == key)
            .collect()
    }

    fn push(&mut self, key: &str, person: Participant) -> usize {
        self.earlier.push(self.latest.insert(self.hasher.hash_one(key), self.all.len() as u32));
        self.all.push(person);
        self.all.len() - 1
    }
}
