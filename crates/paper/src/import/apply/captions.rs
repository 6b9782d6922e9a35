//! What is written above or below each block: its serial, its holder, or only a title.

use std::{collections::HashSet, ops::Range};

use crate::import::{
    cell, person,
    reading::{Caption, Meaning, Reading},
    table::Sheet,
};

/// The rows of one card's caption and of its grid, by their indexes.
pub(crate) struct Block {
    pub caption: Range<usize>,
    /// With other than a grid's number of rows, it is a mistake; with none, the sheet's footer.
    pub grid: Range<usize>,
}

const TITLES_TOLD: usize = 20;

/// What a block's caption gives its card.
#[derive(Default)]
pub(crate) struct Told {
    pub(super) serial: Option<String>,
    /// The name that follows a label such as “Nome:”.
    pub name: Option<String>,
    pub(super) phone: Option<String>,
    pub(super) seller: Option<String>,
    /// Whatever else might be a name, each with whether it follows the serial on its line.
    pub texts: Vec<(String, bool)>,
}

/// The lines of one caption, without phones and documents.
#[derive(Default)]
pub(crate) struct Text {
    lines: Vec<Vec<String>>,
    phone: Option<String>,
    pub numbers: Vec<Number>,
}

pub(crate) struct Number {
    pub value: u32,
    /// How surely the words before it call it a serial: 2, 1 or 0.
    pub rank: u8,
    /// The word before it, folded.
    pub label: String,
    line: usize,
    word: usize,
}

fn rank_of(label: &str) -> u8 {
    const STRONG: &str =
        "cartela cartella carton cartao card carte serial bilhete boleto boleta ticket";
    const WEAK: [&str; 8] = ["", "n", "no", "nr", "num", "numero", "serie", "id"];
    let label = cell::folded(label);
    if STRONG.split(' ').any(|word| word == label) {
        2
    } else {
        WEAK.contains(&label.as_str()).into()
    }
}

/// A word that says that a serial follows, or mere punctuation.
pub(crate) fn is_label(word: &str) -> bool {
    rank_of(word) > 0
}

impl Text {
    fn of(sheet: &Sheet, rows: impl Iterator<Item = usize>) -> Self {
        let mut text = Self::default();
        for row in rows.filter_map(|index| sheet.row(index)) {
            // Zeros pad the captions of some programs.
            let raw: Vec<&str> =
                row.cells().filter(|&cell| cell != "0").flat_map(str::split_whitespace).collect();
            // A long serial is no phone.
            let is_labelled =
                |two: &[&str]| rank_of(two[0]) > 0 && two[0] != "-" && cell::serial(two[1]).is_ok();
            let (kept, rest) =
                raw.split_at(raw.windows(2).position(is_labelled).map_or(0, |at| at + 2));
            let (rest, phone) = person::split(&rest.join(" "));
            let words: Vec<String> =
                kept.iter().copied().chain(rest.split_whitespace()).map(String::from).collect();
            let line = text.lines.len();
            text.numbers.extend((0..words.len()).filter_map(|word| Number::at(&words, line, word)));
            text.lines.push(words);
            text.phone = text.phone.take().or(phone);
        }
        text
    }

    /// The caption of each block that has a grid.
    pub(crate) fn all<'a>(
        sheet: &'a Sheet,
        blocks: &'a [Block],
    ) -> impl Iterator<Item = Self> + 'a {
        let under = lines_under(sheet, blocks);
        let above = move |at: usize, under: &[Range<usize>]| {
            at.checked_sub(1).map_or(0, |before| under[before].end)..blocks[at].caption.end
        };
        // Where only the first block has something above it, that is the page's title.
        let is_titled = under.len() > 1
            && !under[0].is_empty()
            && (1..under.len()).all(|at| above(at, &under).is_empty());
        (0..under.len()).map(move |at| {
            let above = above(at, &under).filter(|_| at > 0 || !is_titled);
            Self::of(sheet, above.chain(under[at].clone()))
        })
    }

    pub(crate) fn serial(&self, caption: Caption) -> Option<&Number> {
        match caption {
            Caption::Labelled => {
                let labelled = self.numbers.iter().filter(|number| number.rank > 0);
                labelled.max_by_key(|number| (number.rank, number.line, usize::MAX - number.word))
            }
            Caption::FromTheEnd(place) => self.numbers.iter().rev().nth(place.checked_sub(1)?),
        }
    }

    pub(crate) fn told(&self, caption: Caption) -> Told {
        let serial = self.serial(caption);
        let number = serial.map(|number| number.value.to_string());
        let mut told = Told { serial: number, phone: self.phone.clone(), ..Told::default() };
        for (line, words) in self.lines.iter().enumerate() {
            let (before, after) = match serial.filter(|number| number.line == line) {
                Some(number) => (&words[..number.word], &words[number.word + 1..]),
                None => (&words[..], &[][..]),
            };
            let before = &before
                [..before.iter().rposition(|word| !is_label(word)).map_or(0, |last| last + 1)];
            // In `Lote 70 Tabela 301`, the word belongs to the next number.
            let labels_another = matches!(after, [word, number] if !is_label(word) && cell::number(number).is_some());
            for (words, follows_the_serial) in [(before, false), (after, !labels_another)] {
                match labelled(words) {
                    (_, text) if is_lettering(&text) => {}
                    (Meaning::Seller, text) => told.seller = Some(text),
                    (Meaning::Name, text) => told.name = Some(text),
                    (_, text) => told.texts.push((text, follows_the_serial)),
                }
            }
        }
        told
    }
}

/// For each grid, the lines right under it that are its own and not the next one's.
fn lines_under(sheet: &Sheet, blocks: &[Block]) -> Vec<Range<usize>> {
    let grids = &blocks[..blocks.iter().filter(|block| !block.grid.is_empty()).count()];
    let follows_a_gap = |index: usize| sheet.row(index).is_none_or(|row| row.follows_a_gap());
    let between = |at: usize| {
        grids[at].grid.end..blocks.get(at + 1).map_or(grids[at].grid.end, |next| next.caption.end)
    };
    let up_to_a_gap =
        |at: usize| (between(at).start..=between(at).end).find(|&index| follows_a_gap(index));
    let Some(last) = grids.len().checked_sub(1) else { return Vec::new() };
    let rank =
        |rows: Range<usize>| Text::of(sheet, rows).numbers.iter().map(|number| number.rank).max();
    let has_a_foot = up_to_a_gap(last) > Some(between(last).start);
    let do_gaps_part_cards = has_a_foot || !follows_a_gap(grids[0].grid.start);
    // With no blank line to go by, serials are below if the last has one after it and the first none before.
    let is_like_the_others =
        rank(between(last)) == Some(2) || last > 0 && rank(between(0)) == rank(between(last));
    let are_below = rank(between(last)) > rank(grids[0].caption.clone()) && is_like_the_others;
    let end = |at: usize| match up_to_a_gap(at) {
        _ if are_below => between(at).end,
        Some(gap)
            if do_gaps_part_cards
                && (at < last || last > 0 && up_to_a_gap(0) > Some(between(0).start)) =>
        {
            gap
        }
        _ => between(at).start,
    };
    (0..grids.len()).map(|at| between(at).start..end(at)).collect()
}

impl Number {
    fn at(words: &[String], line: usize, word: usize) -> Option<Self> {
        let text = words[word].trim_end_matches([':', ',', '.', ')', '-']);
        let value = cell::serial(text).ok()?.get();
        let glued = text.split(char::is_numeric).next().unwrap_or_default();
        let before = words[..word].iter().map(String::as_str).chain([glued]).rev();
        let mut labels = before.filter(|word| !cell::folded(word).is_empty()).peekable();
        let label = labels.peek().map(|label| cell::folded(label));
        // A number that opens its line needs no label, unless it is a day.
        let opens = label.is_none() && words.get(word + 1).is_none_or(|next| next != "de");
        let rank = labels.take(3).map(rank_of).take_while(|&rank| rank > 0).max();
        let rank = rank.unwrap_or(opens.into());
        Some(Self { value, rank, label: label.unwrap_or_default(), line, word })
    }
}

/// `Comprador: Ana Lu - Mesa 3` as its kind of label, and its words up to a dash, a figure or another label.
fn labelled(words: &[String]) -> (Meaning, String) {
    const PEOPLE: [&str; 7] =
        ["nome", "participante", "jogador", "comprador", "aluno", "nombre", "name"];
    let text = words.join(" ");
    let text = text.trim_matches([' ', '-', '–', '—', ':']);
    let (label, rest) = text.split_once([':', ' ']).unwrap_or((text, ""));
    let rest = rest.trim_start_matches([' ', ':', '-']);
    let (meaning, text) = match cell::folded(label).as_str() {
        label if PEOPLE.contains(&label) => (Meaning::Name, rest),
        "vendedor" | "vendedora" => (Meaning::Seller, rest),
        _ => (Meaning::Ignored, text),
    };
    let is_a_word = |word: &&str| {
        word.contains(char::is_alphabetic)
            && !word.ends_with(':')
            && word.matches(char::is_numeric).count() < 4
    };
    (meaning, text.split_whitespace().take_while(is_a_word).collect::<Vec<_>>().join(" "))
}

/// The letters over the columns, or the `de` of `1 de 50`.
fn is_lettering(text: &str) -> bool {
    let text = cell::folded(text);
    text.split(' ').all(|word| word.len() <= 1)
        || ["de", "of", "di", "bingo"].contains(&text.as_str())
}

/// For each block, the text that tells it from the others; or else its last one.
pub(crate) fn likeliest_names(all: &[Told]) -> Vec<Option<&(String, bool)>> {
    let mut everywhere: HashSet<&String> =
        all.iter().take(1).flat_map(|told| &told.texts).map(|(text, _)| text).collect();
    for told in all {
        everywhere.retain(|text| told.texts.iter().any(|(own, _)| own == *text));
    }
    const OF_THE_PARTY: [&str; 4] = ["bingo", "quermesse", "junina", "cartelas"];
    let is_of_the_party =
        |text: &str| cell::folded(text).split(' ').any(|word| OF_THE_PARTY.contains(&word));
    let has_own = all.iter().any(|told| {
        told.texts.iter().any(|(text, _)| !everywhere.contains(text) && !is_of_the_party(text))
    });
    let may_be = |(text, _): &&(String, bool)| {
        !(is_of_the_party(text) || has_own && everywhere.contains(text))
    };
    all.iter()
        .map(|told| told.texts.iter().filter(may_be).max_by_key(|(_, follows)| *follows))
        .collect()
}

pub(super) fn read(
    texts: impl Iterator<Item = Text>,
    reading: &Reading,
    left_out: &mut Vec<String>,
) -> Vec<Told> {
    let mut all: Vec<Told> = texts.map(|text| text.told(reading.caption)).collect();
    let name = |text: Option<&(String, bool)>| {
        text.filter(|_| reading.has_caption_names).map(|(text, _)| text.clone())
    };
    let names: Vec<Option<String>> = likeliest_names(&all).into_iter().map(name).collect();
    let mut titles = Vec::new();
    for (told, name) in all.iter_mut().zip(names) {
        told.name = told.name.take().or(name);
        for (text, _) in told.texts.drain(..).filter(|(text, _)| Some(text) != told.name.as_ref()) {
            let title = format!("o título “{}”", cell::excerpt(&text));
            if titles.len() < TITLES_TOLD && !titles.contains(&title) {
                titles.push(title);
            }
        }
    }
    left_out.extend(titles);
    all
}
