//! Reading a list with its pictures, which is slow and so comes before any transaction.

use std::{collections::HashMap, path::Path};

use quermesse_bingo::Name;

use crate::{
    app::{Error, Result, bingo::picture_from, error::refuse, read_whole},
    model::{Label, Picture, WordList},
    paper::{
        import::{Content, Table, WordLine},
        picture::Purpose,
    },
    words::{count, joined, list, thousands},
};

const LONGEST_ANSWER: usize = 40;
const MOST_LINES: usize = 2000;
const MOST_NAMED: usize = 12;

/// A list that has been read.
#[derive(Debug, Clone)]
pub(crate) struct Words {
    pub(crate) list: WordList,
    pub(super) pictures: Vec<Picture>,
    /// What was left out.
    pub(crate) remarks: Vec<String>,
}

pub(crate) fn is_a_picture(file: &str) -> bool {
    let ending = Path::new(file).extension().unwrap_or_default();
    ["png", "jpg", "jpeg", "webp"].iter().any(|own| ending.eq_ignore_ascii_case(own))
}

impl Words {
    /// The pictures that it names are beside it.
    pub(crate) fn of_file(file: &Path) -> Result<Self> {
        let beside = |name: &str| picture_from(&file.with_file_name(name), Purpose::Item);
        Self::read(&read_whole(file)?, &[], beside)
    }

    /// A picture that no line names is an item by itself.
    pub(crate) fn of_bytes(bytes: &[u8], pictures: &[(&str, &[u8])]) -> Result<Self> {
        let sent = |name: &str| match pictures.iter().find(|(own, _)| is_same_file(own, name)) {
            Some((_, bytes)) => Ok(Purpose::Item.read(bytes)?),
            None => refuse!("Essa figura não veio; escolha-a junto, nos arquivos."),
        };
        Self::read(bytes, &Vec::from_iter(pictures.iter().map(|(name, _)| *name)), sent)
    }

    fn read(bytes: &[u8], loose: &[&str], open: impl Fn(&str) -> Result<Picture>) -> Result<Self> {
        let (mut lines, sheets) =
            Table::read(bytes, Content::Words).map_err(Error::refused)?.word_lines();
        let cells =
            lines.iter().flatten().flat_map(|line| line.question.iter().chain([&line.answer]));
        let named: Vec<String> = cells.filter(|cell| is_a_picture(cell)).cloned().collect();
        let loose = loose.iter().filter(|file| !named.iter().any(|cell| is_same_file(file, cell)));
        lines.extend(
            loose.map(|&file| Ok(WordLine { line: 0, question: None, answer: file.into() })),
        );
        if lines.is_empty() {
            refuse!("A lista está vazia; escreva uma palavra por linha, ou pergunta = resposta.");
        } else if lines.len() > MOST_LINES {
            refuse!("A lista passa de {} linhas; divida-a.", thousands(MOST_LINES));
        }
        let mut reading = Reading {
            open,
            pictures: HashMap::new(),
            lines: Vec::new(),
            asked: HashMap::new(),
            repeats: Vec::new(),
        };
        let problems: Vec<String> = lines
            .into_iter()
            .filter_map(|line| line.and_then(|line| reading.take(&line)).err())
            .collect();
        if !problems.is_empty() {
            refuse!(
                "Corrija {} da lista.\n{}",
                count(problems.len(), "linha"),
                joined(first_few(problems), "\n")
            );
        }
        let words = WordList::of(reading.lines);
        if words.items().len() > WordList::MOST_ITEMS {
            refuse!(
                "A lista tem {} respostas diferentes, e cabem {}.",
                words.items().len(),
                WordList::MOST_ITEMS
            );
        }
        let answers: String = words.items().iter().map(|item| item.answer.text.as_str()).collect();
        let unprintable = Vec::from_iter(crate::app::letters::unprintable(&answers));
        let remarks = [
            ("Repetido na lista, e conta uma vez só", reading.repeats),
            ("Só li a primeira aba; ficou de fora", sheets),
            ("No papel", unprintable),
        ];
        let remarks = remarks.into_iter().filter(|(_, all)| !all.is_empty());
        Ok(Self {
            list: words,
            pictures: reading.pictures.into_values().collect(),
            remarks: remarks
                .map(|(opening, all)| format!("{opening}: {}.", list(first_few(all))))
                .collect(),
        })
    }
}

impl From<WordList> for Words {
    fn from(list: WordList) -> Self {
        Self { list, pictures: Vec::new(), remarks: Vec::new() }
    }
}

/// A Mac spells the accents of a file's name in its own way.
fn is_same_file(one: &str, other: &str) -> bool {
    let key = |name: &str| name.parse::<Name>().map(|name| name.key());
    key(one) == key(other)
}

fn first_few(mut all: Vec<String>) -> Vec<String> {
    let rest = all.split_off(all.len().min(MOST_NAMED)).len();
    all.extend((rest > 0).then(|| format!("mais {rest}")));
    all
}

struct Reading<F> {
    open: F,
    pictures: HashMap<String, Picture>,
    lines: Vec<(Option<Label>, Label)>,
    /// The answer to each question; a word alone is its own question.
    asked: HashMap<(bool, String), Label>,
    repeats: Vec<String>,
}

impl<F: Fn(&str) -> Result<Picture>> Reading<F> {
    fn take(&mut self, WordLine { line, question, answer }: &WordLine) -> Result<(), String> {
        let about = |text: &str, cause: String| match line {
            0 => format!("“{text:.60}”: {cause}"),
            _ => format!("Linha {line}, “{text:.60}”: {cause}"),
        };
        let mut label =
            |text: &String| self.label(text).map_err(|cause| about(text, cause.to_string()));
        let (prompt, cell) = (question.as_ref().map(&mut label).transpose()?, label(answer)?);
        let letters = cell.text.as_str().chars().count();
        if letters > LONGEST_ANSWER {
            return Err(about(
                answer,
                format!("tem {letters} letras, e uma casa leva até {LONGEST_ANSWER}."),
            ));
        }
        let call = prompt.as_ref().unwrap_or(&cell);
        let key = (prompt.is_some(), format!("{} {:?}", call.key(), call.picture));
        match self.asked.insert(key, cell.clone()) {
            Some(other) if other.key() != cell.key() => {
                return Err(about(
                    call.text.as_str(),
                    format!("essa pergunta já tem a resposta “{}”.", other.text),
                ));
            }
            Some(_) => self.repeats.push(format!("“{}”", call.text)),
            None => self.lines.push((prompt, cell)),
        }
        Ok(())
    }

    /// `urso_polar.png` is a picture called `urso polar`.
    fn label(&mut self, text: &str) -> Result<Label> {
        if !is_a_picture(text) {
            return Ok(Label::of(text.parse()?));
        }
        if !self.pictures.contains_key(text) {
            self.pictures.insert(text.into(), (self.open)(text)?);
        }
        let name =
            Path::new(text).file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
        Ok(Label { text: name.parse()?, picture: Some(self.pictures[text].id) })
    }
}
