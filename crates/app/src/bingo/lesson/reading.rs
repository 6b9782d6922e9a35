//! Reading a list with its pictures, which is slow and so comes before any transaction.

use std::collections::{HashMap, HashSet};

use model::{
    Item, Label, Picture, WordList,
    words::{in_a_sentence, joined, thousands},
};
use paper::{
    import::{List, ListChoices, ListKind, is_a_picture},
    picture::Purpose,
};
use quermesse_bingo::Name;
use rayon::prelude::*;

use crate::{
    Error, Result,
    bingo::{
        ListPreview, Listed,
        listed::{left_out_in_words, take_lines},
        show::MOST_PICTURES,
    },
    refuse,
};

const LONGEST_ANSWER: usize = 40;
const MOST_LINES: usize = 2000;
const ITEMS_TOLD: usize = 3;

/// A list that has been read.
#[derive(Debug, Clone)]
pub struct Words {
    pub list: WordList,
    pub(super) pictures: Vec<Picture>,
    /// What was left out.
    pub remarks: Vec<String>,
}

impl Words {
    /// A picture that no line names is an item by itself.
    pub fn of_bytes(
        bytes: &[u8],
        pictures: &[(&str, &[u8])],
        choices: &ListChoices,
    ) -> Result<Listed<Self>> {
        // Backwards, so that the first of two with one name stays.
        let by_name = HashMap::<_, _>::from_iter(
            pictures.iter().rev().map(|(name, bytes)| (file_key(name), bytes)),
        );
        let sent = |name: &str| match by_name.get(&file_key(name)) {
            Some(bytes) => Ok(Purpose::Item.read(bytes)?),
            None => refuse!("Essa figura não veio; escolha-a junto, nos arquivos."),
        };
        Self::read(bytes, choices, &Vec::from_iter(pictures.iter().map(|(name, _)| *name)), sent)
    }

    /// `open` gives a picture that a line names. Each of the `loose` ones is an item by itself.
    pub fn read(
        bytes: &[u8],
        choices: &ListChoices,
        loose: &[&str],
        open: impl Fn(&str) -> Result<Picture> + Sync,
    ) -> Result<Listed<Self>> {
        let mut list = List::read(bytes, ListKind::Words, choices).map_err(Error::Refused)?;
        if list.lines() > MOST_LINES {
            refuse!("A lista passa de {} linhas; divida-a.", thousands(MOST_LINES));
        }
        let named = list.all_cells().filter(|cell| is_a_picture(cell));
        let named = HashSet::<_>::from_iter(named.map(file_key));
        let loose = Vec::from_iter(loose.iter().filter(|file| !named.contains(&file_key(file))));
        let mut files = pictures_in_use(&list);
        files.extend(loose.iter().map(ToString::to_string));
        let mut album = Album::of(files, open)?;
        let mut lines = Lines::of(&mut list, &mut album);
        for file in loose {
            let added = lines.add(None, file, &mut album);
            added.map_err(|cause| Error::Refused(format!("“{file:.60}”: {cause}")))?;
        }
        let swapped =
            (list.faults() > 0).then(|| list.swapped()).flatten().and_then(|mut other| {
                let Lines { all, spellings, .. } = Lines::of(&mut other, &mut album);
                (other.faults() * 2 <= list.faults() && spellings.len() * 2 > all.len())
                    .then_some(other)
            });
        let words = WordList::of(lines.all);
        if words.items().len() > WordList::MOST_ITEMS && list.doubt(None).is_none() {
            refuse!(
                "A lista tem {} respostas diferentes, e cabem {}.",
                thousands(words.items().len()),
                WordList::MOST_ITEMS
            );
        }
        let result = |Item { answer, questions }: &Item| {
            let call =
                if questions.is_empty() { answer.to_string() } else { joined(questions, " · ") };
            vec![call, answer.to_string()]
        };
        let when_empty =
            "A lista está vazia; escreva uma palavra por linha, ou pergunta = resposta.";
        let preview =
            ListPreview::of(&list, swapped.as_ref(), words.items().iter().map(result), when_empty)?;
        let remarks = [
            preview.left_out.clone(),
            left_out_in_words("Repetido na lista, e conta uma vez só", lines.repeats),
            left_out_in_words("Só mudam nas maiúsculas, e ficam na mesma casa", lines.merged),
        ];
        let pictures = album.pictures.into_values().flatten().collect();
        let content =
            Self { list: words, pictures, remarks: remarks.into_iter().flatten().collect() };
        Ok(Listed { content, preview })
    }
}

impl From<WordList> for Words {
    fn from(list: WordList) -> Self {
        Self { list, pictures: Vec::new(), remarks: Vec::new() }
    }
}

/// The list's first items as a sentence, so that a wrong reading shows at once.
pub(super) fn opening(list: &WordList) -> String {
    let first = list.items().iter().take(ITEMS_TOLD).map(|item| match item.questions.first() {
        Some(question) => format!("“{}”, para “{question}”", item.answer),
        None => format!("“{}”", item.answer),
    });
    let more = if list.items().len() > ITEMS_TOLD { "…" } else { "." };
    format!("Nas cartelas: {}{more}", joined(first, "; "))
}

/// A Mac spells the accents of a file's name in its own way.
fn file_key(name: &str) -> Option<String> {
    name.parse::<Name>().ok().map(|name| name.key())
}

fn pictures_in_use(list: &List) -> HashSet<String> {
    let mut files = HashSet::new();
    list.clone().take(|line| {
        let words = line.words()?.into_iter();
        let texts = words.flat_map(|(question, answer)| question.into_iter().chain([answer]));
        files.extend(texts.filter(|text| is_a_picture(text)));
        Ok(())
    });
    files
}

/// The pictures that a list names, each opened once.
struct Album<F> {
    open: F,
    pictures: HashMap<String, Result<Picture>>,
}

impl<F: Fn(&str) -> Result<Picture>> Album<F> {
    fn of(files: HashSet<String>, open: F) -> Result<Self>
    where
        F: Sync,
    {
        if files.len() > MOST_PICTURES {
            let pictures = thousands(files.len());
            refuse!("A lista tem {pictures} figuras, e cabem {MOST_PICTURES}; divida-a.");
        }
        let pictures = files.par_iter().map(|file| (file.clone(), open(file))).collect();
        Ok(Self { open, pictures })
    }

    /// `urso_polar.png` is a picture called `urso polar`.
    fn label(&mut self, text: &str) -> Result<Label> {
        if !is_a_picture(text) {
            return Ok(Label::of(text.parse()?));
        }
        let picture = self.pictures.entry(text.into()).or_insert_with(|| (self.open)(text));
        let picture = picture.as_ref().map_err(Error::clone)?.id;
        let file = text.rsplit(['/', '\\']).next().unwrap_or(text);
        let name = file.rsplit_once('.').map_or(file, |(stem, _)| stem).replace('_', " ");
        Ok(Label { text: name.parse()?, picture: Some(picture) })
    }
}

/// The questions and answers that are in order.
#[derive(Default)]
struct Lines {
    all: Vec<(Option<Label>, Label)>,
    /// The answer to each question; a word alone is its own question.
    asked: HashMap<(bool, String), Label>,
    /// Each answer as it was first written.
    spellings: HashMap<String, Name>,
    repeats: Vec<String>,
    merged: Vec<String>,
}

impl Lines {
    fn of(list: &mut List, album: &mut Album<impl Fn(&str) -> Result<Picture>>) -> Self {
        let mut lines = Self::default();
        take_lines(list, |line| {
            let mut words = line.words()?.into_iter();
            words.try_for_each(|(question, answer)| lines.add(question.as_deref(), &answer, album))
        });
        lines
    }

    fn add(
        &mut self,
        question: Option<&str>,
        answer: &str,
        album: &mut Album<impl Fn(&str) -> Result<Picture>>,
    ) -> Result<(), String> {
        if self.all.len() + self.repeats.len() > MOST_LINES {
            return Err(format!("a lista passa de {} palavras; divida-a.", thousands(MOST_LINES)));
        }
        let mut label = |text| album.label(text).map_err(|cause| in_a_sentence(&cause));
        let (prompt, cell) = (question.map(&mut label).transpose()?, label(answer)?);
        let letters = cell.text.as_str().chars().count();
        if letters > LONGEST_ANSWER {
            return Err(format!(
                "a resposta tem {letters} letras, e uma casa leva até {LONGEST_ANSWER}."
            ));
        }
        let call = prompt.as_ref().unwrap_or(&cell);
        let key = (prompt.is_some(), format!("{} {:?}", call.key(), call.picture));
        match self.asked.get(&key) {
            Some(other) if other.key() != cell.key() => {
                return Err(format!("essa pergunta já tem a resposta “{}”.", other.text));
            }
            Some(_) => self.repeats.push(format!("“{}”", call.text)),
            None => {
                let first = self.spellings.entry(cell.key()).or_insert_with(|| cell.text.clone());
                self.merged.extend(
                    (*first != cell.text).then(|| format!("“{}” com “{first}”", cell.text)),
                );
                self.asked.insert(key, cell.clone());
                self.all.push((prompt, cell));
            }
        }
        Ok(())
    }
}
