//! The way back from a damaged data file, which is kept aside and never written to.

use std::collections::{BTreeMap, BTreeSet};

use model::{
    EventName,
    words::{day_and_time, or_blank},
};

use super::{
    Backup,
    backup::{restored, sealed},
    latest::what_it_holds,
    links::settle_links,
};
use crate::{
    App, Error, Result,
    bingo::{OpenEvent, happening::Happening, lesson::kept},
    refuse,
    storage::KnownCopy,
    store::{Belongings, Image, Salvage, bingo::Event},
};

#[derive(Default)]
struct Recovery {
    told: Vec<Happening>,
    /// By event's name, as is the next.
    fates: BTreeMap<String, Vec<Happening>>,
    salvaged: BTreeSet<String>,
    has_every_list: bool,
}

impl App {
    /// What follows the sentence that says what is wrong.
    pub(crate) fn way_back(&self) -> String {
        let last = match self.storage.copies().iter().find(|copy| self.good(copy).is_some()) {
            Some(KnownCopy { place, written, .. }) => {
                format!("A última cópia boa é {place}, de {}.", day_and_time(*written))
            }
            None => {
                "Não achei nenhuma cópia boa; se você tem um backup, vai poder restaurá-lo.".into()
            }
        };
        format!("Nada mais é gravado nele. {last}")
    }

    /// Beside a data file with no event, they mean that it was emptied or lost.
    pub fn has_local_copies(&self) -> bool {
        self.storage.has_local_copies()
    }

    /// Starts a new file with all that is still whole in the old one. Any other event comes from
    /// its last good copy.
    pub(crate) fn recover(&self) -> Result<Vec<Happening>> {
        let mut recovery = Recovery::default();
        match self.examine() {
            Err(Error::Damaged(..)) => {
                let (place, wreck) =
                    self.storage.put_damaged_aside().map_err(|error| self.explained(error))?;
                let kept = or_blank(place.map(|place| format!("; o danificado ficou em {place}")));
                let begun = format!("Comecei um arquivo de dados novo{kept}.");
                recovery.told.push(Happening::plain(begun));
                self.salvage(wreck.map(Image::of_wreck).as_ref(), &mut recovery)?;
            }
            Err(other) => return Err(other),
            Ok(()) if self.events()?.is_empty() && self.has_local_copies() => {}
            Ok(()) => refuse!("O arquivo de dados não está danificado; não há o que recuperar."),
        }
        let candidates = self.storage.copies();
        let events = candidates.iter().map(|copy| (copy.event.to_string(), &copy.event));
        for (key, event) in BTreeMap::from_iter(events) {
            if !recovery.salvaged.contains(&key) {
                let own = candidates.iter().filter(|copy| copy.event == *event);
                let fate = self.bring_back_the_best(own)?;
                recovery.fates.insert(key, fate.unwrap_or_else(|| not_recovered(event)));
            }
        }
        let Recovery { mut told, fates, has_every_list, .. } = recovery;
        told.extend(fates.into_values().flatten());
        if !has_every_list && let Some(newest) = candidates.iter().find_map(|copy| self.good(copy))
        {
            told.extend(self.write(|tables| kept::bring_back(newest.tables(), tables))?);
        }
        Ok(told)
    }

    fn salvage(&self, wreck: Option<&Image>, recovery: &mut Recovery) -> Result<()> {
        let (events, is_all) =
            wreck.map(|wreck| wreck.tables().readable_events()).unwrap_or_default();
        for (row, wreck) in events.into_iter().zip(wreck.into_iter().cycle()) {
            let (name, key) = (row.name.clone(), row.name.to_string());
            let whole = || -> Result<Backup> {
                let bytes = sealed(&OpenEvent::new(self, wreck.tables(), row), |_| Ok(()))?;
                Backup::open(&bytes).and_then(|backup| backup.require_sound(self).map(|()| backup))
            };
            if let Ok(backup) = whole()
                && let Some(event) = backup.only(&name)
            {
                self.write(|tables| restored(self, tables, &backup, event, &name).map(drop))?;
                recovery.salvaged.insert(key.clone());
                let whole = format!("O evento {name} estava inteiro, e voltou como estava.");
                recovery.fates.insert(key, vec![Happening::plain(whole)]);
            } else {
                recovery.fates.entry(key).or_insert_with(|| not_recovered(&name));
            }
        }
        let unread =
            "Não consegui ler todos os eventos do arquivo danificado; confira se falta algum.";
        recovery.told.extend((!is_all).then(|| Happening::warning(unread)));

        let rest = Salvage::of(wreck)?;
        self.write(|tables| Ok(rest.copy_to(tables)?))?;
        recovery.has_every_list = !rest.harmed.contains(&Belongings::WordLists);
        recovery.told.extend(rest.found.union(&rest.harmed).map(|what| fate_of(what, &rest)));
        Ok(())
    }

    /// The newest good copy, unless another has all of its changes and more: a file's time may be
    /// that of a wrong clock, or of when it was moved.
    fn bring_back_the_best<'a>(
        &self,
        copies: impl Iterator<Item = &'a KnownCopy>,
    ) -> Result<Option<Vec<Happening>>> {
        let good = copies.filter_map(|copy| Some((copy, self.good(copy)?)));
        let best =
            good.reduce(
                |best, other| {
                    if other.1.is_ahead_of(&best.1).unwrap_or(false) { other } else { best }
                },
            );
        let Some((KnownCopy { event: name, place, written, .. }, backup)) = best else {
            return Ok(None);
        };
        let origin = format!(
            "O evento {name} voltou ao que era em {}, pela cópia {place}. \
             Refaça o que veio depois.",
            day_and_time(*written)
        );
        let restore = |event: &Event| {
            self.write(|tables| {
                let event = restored(self, tables, &backup, event, name)?;
                let (from, holds) = (Happening::warning(&origin), what_it_holds(&event)?);
                Ok([from, holds].into_iter().chain(settle_links(&event, &[], &[])?).collect())
            })
        };
        backup.only(name).map(restore).transpose()
    }

    fn good(&self, copy: &KnownCopy) -> Option<Backup> {
        let backup = (copy.open)().ok()?;
        (backup.only(&copy.event).is_some() && backup.require_sound(self).is_ok()).then_some(backup)
    }
}

fn not_recovered(name: &EventName) -> Vec<Happening> {
    let advice = format!("Não achei cópia boa do evento {name}; restaure um backup dele.");
    vec![Happening::warning(advice)]
}

fn fate_of(what: &Belongings, rest: &Salvage) -> Happening {
    let name = match what {
        Belongings::WordLists => "Listas de palavras guardadas",
        Belongings::Touros => "Jogos e recordes de Touros e vacas",
        Belongings::Bixo => "Partidas do Jogo do Bixo",
        Belongings::Others => "Outros registros",
    };
    let harm = match (rest.harmed.contains(what), rest.found.contains(what)) {
        (false, _) => return Happening::plain(format!("{name}: voltou tudo.")),
        (true, true) => "uma parte estava danificada, e o resto voltou",
        (true, false) => "não consegui tirar nada do arquivo danificado",
    };
    Happening::warning(format!("{name}: {harm}."))
}
