//! What the targets in `fuzz/` call. Each may refuse its bytes, and must not panic.

use app::{
    App,
    bingo::{
        ListPreview, documents::verify_record, lesson::Words, round::PrizeList, safety::Backup,
        stock::Names,
    },
};
use paper::import::{Choices, ListChoices, Table};
use quermesse_bingo::Format;

/// Reads cards of one of several formats, and again with each answer to a doubt.
pub fn table(bytes: &[u8], choice: usize) {
    let range = "1-60".parse().expect("a range");
    let free = |count, grid| Format::free(range, count, grid).expect("a format");
    let formats = [
        Format::SEVENTY_FIVE,
        Format::NINETY,
        free(10, None),
        free(3, None),
        free(4, "2x2".parse().ok()),
    ];
    let Ok(table) = Table::read(bytes) else { return };
    let format = formats[choice % formats.len()];
    let Ok(understood) = table.understand(format, &Choices::default()) else { return };
    for (_, choices) in understood.doubts.iter().flat_map(|doubt| &doubt.answers).take(4) {
        _ = table.understand(format, choices);
    }
}

/// Reads a list of one of the kinds, and again with each answer to its doubt.
pub fn list(bytes: &[u8], choice: usize) {
    let read = |choices: &ListChoices| -> Option<ListPreview> {
        match choice % 4 {
            0 => Names::read(bytes, choices).map(|list| list.preview).ok(),
            1 => PrizeList::read(bytes, choices, choice % 8 > 4).map(|list| list.preview).ok(),
            _ => Words::of_bytes(bytes, &[], choices).map(|list| list.preview).ok(),
        }
    };
    let Some(doubt) = read(&ListChoices::default()).and_then(|preview| preview.doubt) else {
        return;
    };
    for (_, choices) in doubt.answers.iter().take(3) {
        let again = read(choices).and_then(|preview| preview.doubt);
        assert!(again.is_none_or(|again| again != doubt), "an answer settles its doubt");
    }
}

/// Does all that comes before a restore's first write: every row is read, and every round played.
pub fn backup(bytes: &[u8]) {
    let app = App::in_memory().expect("empty tables");
    _ = Backup::open(bytes).and_then(|backup| backup.require_sound(&app));
}

/// Checks a public record, as JSON or as a page.
pub fn record(bytes: &[u8]) {
    _ = verify_record(bytes);
}
