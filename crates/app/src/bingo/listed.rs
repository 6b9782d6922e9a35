//! A list as it was read, which a front end shows, asks about or takes.

use crate::{
    app::{Error, Result, letters::unprintable},
    paper::import::{Doubt, Line, List, ListChoices, ListView},
    words::first_few,
};

const LEFT_OUT_NAMED: usize = 6;
const RESULTS_SHOWN: usize = 500;

pub(crate) struct Listed<T> {
    /// Under the proposed reading. It is not to be saved while a doubt is open.
    pub(crate) content: T,
    pub(crate) preview: ListPreview,
}

#[derive(Debug, Clone)]
pub(crate) struct ListPreview {
    pub(crate) view: ListView,
    /// One with no answers is a reason to refuse the list.
    pub(crate) doubt: Option<Doubt<ListChoices>>,
    /// Whether it leaves out what a person should see before it is saved.
    pub(crate) drops_much: bool,
    /// All that is left out, as a sentence.
    pub(crate) left_out: Option<String>,
    /// The first results, as they will play.
    pub(crate) results: Vec<Vec<String>>,
    /// How many there are in all.
    pub(crate) count: usize,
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

/// As [`List::take`] does, less the lines that could not be printed.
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
