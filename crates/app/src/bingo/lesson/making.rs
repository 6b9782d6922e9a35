//! Making the event of a lesson.

use model::{CardSource, Pictured, Settings, WordList};
use quermesse_bingo::{Format, Secret, TieRule};
use sha2::{Digest, Sha256};

use super::{Proposal, Words, reading::opening};
use crate::{
    Result,
    bingo::{
        Execution, SeriesRef,
        event::{NewEvent, lifecycle, quick},
        round::prizes,
        show,
        stock::{Names, names},
    },
    random_bytes,
    store::bingo::Hall,
};

pub struct NewLesson {
    pub event: NewEvent,
    pub words: Words,
    pub proposal: Proposal,
    /// The pupils, who get a card each.
    pub class: Option<Names>,
}

pub(crate) fn create(run: &Execution, lesson: NewLesson) -> Result<()> {
    let NewLesson { event: mut new, words, proposal, class } = lesson;
    let secret = match &new.seed {
        Some(seed) => Secret::from_seed(seed.as_str(), "lista"),
        None => Secret::new(random_bytes()?),
    };
    let mut used = shuffled(words.list.items().len(), secret);
    used.truncate(proposal.format.range().size());
    used.sort_unstable();
    let list: WordList = used.into_iter().map(|index| words.list.items()[index].clone()).collect();
    new.settings = with_words(new.settings, list.clone(), proposal.format);
    new.settings.tie_rule = new.tie_rule.unwrap_or(TieRule::Share);
    let on_paper = proposal.wishes.pupils.filter(|_| new.card_source == Some(CardSource::Printed));
    let event = &lifecycle::create(run, new)?;
    for picture in words.pictures.into_iter().filter(|own| list.pictures().any(|id| id == own.id)) {
        show::keep_picture(event, Pictured::Item(picture.id), Some(Some(picture)))?;
    }
    event.tables.save_hall(&Hall {
        seconds_a_ball: Some(proposal.seconds_a_ball),
        expected_cards: proposal.wishes.pupils.map(|pupils| pupils as u32),
        ..event.hall()?
    })?;
    run.say(proposal.in_words());
    run.say(opening(&list));
    words.remarks.into_iter().for_each(|remark| run.warn(remark));
    if let Some(timed) = proposal.timed {
        prizes::add_quietly(run, event, vec![timed.prize])?;
    }
    class.map(|class| names::deal(run, event, &SeriesRef::Usual, class)).transpose()?;
    on_paper.map_or(Ok(()), |pupils| quick::put_on_paper(run, event, pupils))
}

pub(super) fn with_words(settings: Settings, list: WordList, format: Format) -> Settings {
    Settings {
        kind: format.kind(),
        range: WordList::range_of(list.items().len()),
        count: Some(format.count()),
        grid: format.grid(),
        words: Some(list),
        ..settings
    }
}

/// The numbers below `count`, in an order that follows from the secret.
pub(crate) fn shuffled(count: usize, secret: Secret) -> Vec<usize> {
    let mut all: Vec<usize> = (0..count).collect();
    all.sort_by_cached_key(|index| {
        Sha256::new().chain_update(secret.bytes()).chain_update(index.to_string()).finalize()
    });
    all
}
