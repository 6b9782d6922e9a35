//! A list as it was read, which a front end shows, asks about or takes.

use model::words::first_few;
use paper::import::{Doubt, Line, List, ListChoices, ListView};

use crate::{Error, Result, letters::unprintable};

const LEFT_OUT_NAMED: usize = 6;
const RESULTS_SHOWN: usize = 500;

pub struct Listed<T> {
    /// What the proposed reading gives. It is not to be saved while a doubt is open.
    pub content: T,
    pub preview: ListPreview,
}

#[derive(Debug, Clone)]
pub struct ListPreview {
    pub view: ListView,
    /// What must be asked first. A doubt with no answers is a reason to refuse the list.
    pub doubt: Option<Doubt<ListChoices>>,
    /// Whether it leaves out what a person should see before it is saved.
    pub drops_much: bool,
    /// All that is left out, as a sentence.
    pub left_out: Option<String>,
    /// The first results, as they will play.
    pub results: Vec<Vec<String>>,
    /// How many there are in all.
    pub count: usize,
}

impl ListPreview {
    /// `swapped` is the list read the other way round, where that has fewer faults.
    pub(super) fn of(
        list: &List,
        swapped: Option<&List>,
        results: impl ExactSizeIterator<Item = Vec<String>>,
        when_empty: &str,
    ) -> Result<Self> {
        let (view, mut doubt, count) = (list.view(), list.doubt(swapped), results.len());
        if count == 0 && view.rows.is_empty() {
            return Err(Error::refused(when_empty));
        } else if count == 0 && doubt.is_none() {
            doubt = Some(Doubt { cause: when_empty.into(), answers: Vec::new() });
        }
        let results = results.take(RESULTS_SHOWN).collect();
        let left_out = left_out_in_words("Ficou de fora", list.left_out());
        Ok(Self { view, doubt, left_out, drops_much: list.drops_much(), results, count })
    }
}

/// Takes a list's lines as [`List::take`] does, less those that could not be printed.
pub(super) fn take_lines(list: &mut List, mut take: impl FnMut(Line) -> Result<(), String>) {
    list.take(|line| {
        let cause = line.cells().find_map(unprintable);
        cause.map_or_else(|| take(line), |cause| Err(cause + "."))
    });
}

/// `Ficou de fora: a, b e mais 7.`
pub(super) fn left_out_in_words(opening: &str, all: Vec<String>) -> Option<String> {
    (!all.is_empty()).then(|| format!("{opening}: {}.", first_few(all.into_iter(), LEFT_OUT_NAMED)))
}
