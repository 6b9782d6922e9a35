//! Which participant each row of a file means.

use std::{
    collections::{BTreeSet, HashMap},
    hash::{BuildHasher, RandomState},
};

use model::{PhoneNumber, words::list};
use quermesse_bingo::Name;

use super::Participant;
use crate::{
    Result,
    bingo::{OpenEvent, reference::numbered},
};

const NAMESAKES_TOLD: usize = 10;

pub(crate) struct People {
    /// Everyone, in the order of their numbers.
    all: Vec<Participant>,
    /// The last person with each hash of a name's key, so that a million names are not kept twice.
    latest: HashMap<u64, u32>,
    /// For each person, the one before with the same hash.
    earlier: Vec<Option<u32>>,
    hasher: RandomState,
    /// In a list with phones, a person is a name and a phone, or the lack of one. In a list with
    /// none, a name means whoever has it, as in a command.
    has_phones: bool,
    changed: BTreeSet<usize>,
    /// Names of newcomers that someone else has.
    shared_names: BTreeSet<String>,
    known_before: usize,
    first_new_number: u32,
}

impl People {
    pub(crate) fn of(event: &OpenEvent, has_phones: bool) -> Result<Self> {
        let known = event.tables.participants()?;
        let mut people = Self {
            all: Vec::new(),
            latest: HashMap::new(),
            earlier: Vec::new(),
            hasher: RandomState::new(),
            has_phones,
            changed: BTreeSet::new(),
            shared_names: BTreeSet::new(),
            known_before: known.len(),
            first_new_number: event.tables.next_participant_number()?,
        };
        for person in known {
            people.push(&person.name.key(), person);
        }
        Ok(people)
    }

    pub(crate) fn newcomers(&self) -> usize {
        self.all.len() - self.known_before
    }

    pub(crate) fn numbered(&self, number: u32) -> Option<&Participant> {
        self.index_of(number).map(|index| &self.all[index])
    }

    pub(crate) fn warning(&self) -> Option<String> {
        let names = list(&self.shared_names);
        (!names.is_empty()).then(|| {
            format!(
                "Com o mesmo nome e sem o mesmo telefone, ficam como pessoas diferentes: {names}."
            )
        })
    }

    pub(crate) fn save(self, event: &OpenEvent, go_on: &dyn Fn() -> Result<()>) -> Result<()> {
        let changed = self.changed.iter().map(|&index| &self.all[index]);
        for person in changed.chain(&self.all[self.known_before..]) {
            go_on()?;
            event.tables.save_participant(person)?;
        }
        Ok(())
    }

    /// Gives someone a phone, unless a namesake has it.
    pub(crate) fn give_phone(&mut self, number: u32, phone: PhoneNumber) {
        let (Some(index), phone) = (self.index_of(number), Some(phone)) else { return };
        let namesakes = self.namesakes(&self.all[index].name.key());
        if namesakes.into_iter().all(|other| self.all[other].phone != phone) {
            self.all[index].phone = phone;
            self.changed.insert(index);
        }
    }

    /// Registers someone who is new. Returns their number.
    pub(crate) fn find(&mut self, name: Name, cell: Option<&str>) -> Result<u32, String> {
        if numbered(name.as_str()).is_some() {
            return Err(format!("{name} não serve como nome."));
        }
        let (key, phone): (_, Option<PhoneNumber>) =
            (name.key(), cell.and_then(|cell| cell.parse().ok()));
        let namesakes = self.namesakes(&key);
        let exact = namesakes.iter().copied().find(|&index| self.all[index].phone == phone);
        let index = match (exact, &namesakes[..]) {
            (Some(index), _) => index,
            (None, &[only]) if !self.has_phones => only,
            (None, [_, ..]) if !self.has_phones => {
                return Err(format!(
                    "Há mais de um participante com o nome {name}; informe o telefone."
                ));
            }
            (None, others) => {
                if !others.is_empty() && self.shared_names.len() < NAMESAKES_TOLD {
                    self.shared_names.insert(name.to_string());
                }
                let number = self.first_new_number + self.newcomers() as u32;
                self.push(&key, Participant { number, name, phone })
            }
        };
        Ok(self.all[index].number)
    }

    fn index_of(&self, number: u32) -> Option<usize> {
        self.all.binary_search_by_key(&number, |person| person.number).ok()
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
