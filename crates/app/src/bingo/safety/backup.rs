//! A backup is a data file that holds one event, with a checksum.

use model::{EventName, words::thousands};

use super::{
    latest::{latest, what_it_holds},
    links::settle_links,
    require_unaltered, soundness,
};
use crate::{
    App, Error, LARGEST_OWN_FILE, Progress, Result,
    bingo::{
        Execution, OpenEvent, event,
        happening::{Happening, Replacement, SetUp, Stakes},
        lesson::kept,
        stock::cards::grid_count,
    },
    refuse,
    store::{
        self, Image, Kinship, Tables,
        bingo::{Event, EventTables},
    },
};

const NO_CHECKSUM: &str = "Esse arquivo não tem soma de verificação, por ser de uma versão antiga. \
                           Passou em todas as outras conferências.";

/// A backup, or another data file, whose bytes have been found whole.
pub struct Backup {
    image: Image,
    /// Oldest first.
    events: Vec<Event>,
    has_checksum: bool,
}

impl Backup {
    pub fn open(bytes: &[u8]) -> Result<Self> {
        if bytes.starts_with(b"{") || bytes.starts_with(b"<!") {
            refuse!("Isto parece uma ata ou um relatório; o backup é o outro arquivo.");
        }
        let (image, has_checksum) = Image::from_bytes(bytes).map_err(unusable)?;
        let mut events = image.tables().events().map_err(unusable)?;
        if events.is_empty() {
            refuse!("O backup não tem nenhum evento.");
        }
        events.reverse();
        Ok(Self { image, events, has_checksum })
    }

    /// Its event, if it has that one alone.
    pub(super) fn only(&self, name: &EventName) -> Option<&Event> {
        self.events.first().filter(|event| self.events.len() == 1 && event.name == *name)
    }

    pub(super) fn tables(&self) -> Tables<'_> {
        self.image.tables()
    }

    /// Whether it has the same event as `other`, and all of that one's changes, and more.
    pub(super) fn is_ahead_of(&self, other: &Self) -> Result<bool> {
        let [own, theirs] = [self, other].map(|file| file.tables().of(&file.events[0]).history());
        Ok(own.last()? != theirs.last()? && own.kinship(theirs.last()?)? == Kinship::Ancestor)
    }

    /// Reads every row, and plays every round again.
    pub fn require_sound(&self, app: &App) -> Result<()> {
        let open = |row: &Event| OpenEvent::new(app, self.image.tables(), row.clone());
        let most = app.limits().grids;
        // One that cannot be counted is found damaged below.
        if self.events.iter().any(|row| grid_count(&open(row)).is_ok_and(|grids| grids > most)) {
            refuse!("Aqui cabem {} grades por evento, e o backup tem mais.", thousands(most));
        }
        let check = |row: &Event| soundness::require_sound(&open(row));
        self.events.iter().try_for_each(check).map_err(|error| match error {
            Error::Store(cause) => unusable(cause),
            other => unusable(store::Error::damaged(other)),
        })
    }
}

fn unusable(cause: store::Error) -> Error {
    match cause.or_damage() {
        cause if cause.is_damage() => {
            Error::refused(format!("O backup {cause}. Nada foi mudado; use outro."))
        }
        cause => Error::refused(format!("O backup {cause}.")),
    }
}

/// Everything about the event, secrets and phone numbers included, and the saved word lists.
pub fn backup(event: &OpenEvent) -> Result<Vec<u8>> {
    sealed(event, |copy| event.tables.copy_word_lists_to(copy))
}

/// `add` puts more into the file.
pub(super) fn sealed(
    event: &OpenEvent,
    add: impl FnOnce(EventTables) -> Result<(), store::Error>,
) -> Result<Vec<u8>> {
    let Event { name, settings, seed, card_key, .. } = &event.row;
    if event.tables.size_of_cards()? as u64 > LARGEST_OWN_FILE * 3 / 4 {
        refuse!(
            "O evento {name} não cabe em um backup; feche o programa e copie o quermesse.sqlite."
        );
    }
    require_unaltered(event)?;
    Ok(Image::new()?.sealed(|file| {
        let copy = file.of(&file.insert_event(name, settings, seed.as_ref(), *card_key)?);
        event.tables.copy_all_to(copy).and_then(|()| add(copy))
    })?)
}

/// One of a backup's events, put into the data file under a name that is free.
pub(super) fn restored<'a>(
    app: &'a App,
    tables: Tables<'a>,
    backup: &Backup,
    event: &Event,
    name: &EventName,
) -> Result<OpenEvent<'a>> {
    let row = tables.insert_event(name, &event.settings, event.seed.as_ref(), event.card_key)?;
    backup.tables().of(event).copy_all_to(tables.of(&row))?;
    Ok(OpenEvent::new(app, tables, row))
}

impl App {
    pub fn backup_to_download(&self, name: &EventName, progress: Progress) -> Result<Vec<u8>> {
        let bytes = self.checked_backup(name)?;
        progress(1, 1)?;
        self.storage.note_download(name);
        Ok(bytes)
    }

    pub fn last_download(&self, name: &EventName) -> Option<jiff::Timestamp> {
        self.storage.last_download(name)
    }

    /// One that would not restore is worse than none.
    pub fn checked_backup(&self, name: &EventName) -> Result<Vec<u8>> {
        self.look(name, |event| soundness::require_sound(event).and_then(|()| backup(event)))
    }
}

pub(crate) fn restore(run: &Execution, backup: &Backup, name: Option<EventName>) -> Result<()> {
    if backup.events.len() > 1 && name.is_some() {
        refuse!("O backup tem vários eventos, e não podem todos ter o mesmo nome.");
    }
    let names: Vec<EventName> =
        backup.events.iter().map(|event| name.as_ref().unwrap_or(&event.name).clone()).collect();
    let mut stakes = Vec::new();
    for (event, name) in backup.events.iter().zip(&names) {
        if let Some(row) = run.tables.event(name)? {
            let old = OpenEvent::new(run.app, run.tables, row);
            let in_backup = latest(&OpenEvent::new(run.app, backup.tables(), event.clone()))?;
            let comparison = format!("No backup, {in_backup}. Aqui, {}.", latest(&old)?);
            let size = event::size_in_words(&old)?;
            stakes.push(Replacement { name: name.clone(), size, comparison });
        }
    }
    if !stakes.is_empty() {
        run.require_consent(Stakes::ReplaceEvents(stakes))?;
    }
    let mut told = vec![SetUp::Restored(names.clone()).into()];
    for (event, name) in backup.events.iter().zip(&names) {
        let (copy, new_links) = put_in_place(run, backup, event, name)?;
        told.push(what_it_holds(&copy)?);
        told.extend(new_links);
    }
    told.extend(kept::bring_back(backup.tables(), run.tables)?);
    told.extend((!backup.has_checksum).then(|| Happening::warning(NO_CHECKSUM)));
    told.into_iter().for_each(|told| run.tell(told));
    Ok(())
}

fn put_in_place<'a>(
    run: &Execution<'a>,
    backup: &Backup,
    event: &Event,
    name: &EventName,
) -> Result<(OpenEvent<'a>, Option<Happening>)> {
    // Last year's event of the same name has nothing to say about this one.
    let here = |name| -> Result<_> {
        let same = run.tables.event(name)?.filter(|row| row.card_key == event.card_key);
        Ok(same.map(|row| run.tables.of(&row)))
    };
    let helpers = |name| -> Result<_> {
        Ok(here(name)?.map(EventTables::helpers).transpose()?.unwrap_or_default())
    };
    let (replaced, original) = (helpers(name)?, helpers(&event.name)?);
    let steps = here(name)?.map(|old| old.history().steps()).transpose()?.unwrap_or_default();
    if let Some(row) = run.tables.event(name)? {
        let old = OpenEvent::new(run.app, run.tables, row);
        if let Some(file) = run.app.storage.set_aside(&old)? {
            run.say(format!("O evento substituído ficou guardado em {file}."));
            old.tables.delete_event()?;
        } else {
            let aside = event::lifecycle::free_name(run.tables, &"substituido".parse()?)?;
            old.tables.rename_event(&aside)?;
            run.say(format!("O evento substituído continua na lista, como {aside}."));
        }
    }
    let copy = restored(run.app, run.tables, backup, event, name)?;
    // So that the copies of what was replaced do not stop the second copy.
    copy.tables.history().abandon(&steps)?;
    let new_links = settle_links(&copy, &replaced, &original)?;
    Ok((copy, new_links))
}
