//! The lists to choose from: a teacher's own, and the ready ones.

use model::{EventName, READY_LISTS, WordList, words::count};
use quermesse_bingo::Name;

use super::{Words, reading::opening};
use crate::{
    App, Error, Result,
    bingo::{
        Execution,
        happening::{Confirmation, Happening},
    },
    refuse,
    store::{Tables, bingo::KeptList},
};

const LIST_IS_LOST: &str = "A lista guardada se perde. Os bingos feitos com ela não mudam.";

#[derive(Debug, Clone)]
pub struct ListOnOffer {
    pub name: String,
    pub title: String,
    origin: Origin,
}

#[derive(Debug, Clone)]
enum Origin {
    Own(WordList),
    Ready(fn() -> String),
}

impl ListOnOffer {
    pub fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Own(_))
    }

    /// The list as a teacher would type it.
    pub fn lines(&self) -> String {
        match &self.origin {
            Origin::Own(list) => list.as_lines(),
            Origin::Ready(lines) => lines(),
        }
    }

    /// A kept list is not read again, so what was settled about it stays settled.
    pub fn words(&self) -> Result<Words> {
        match &self.origin {
            Origin::Own(list) => Ok(list.clone().into()),
            Origin::Ready(lines) => {
                Ok(Words::of_bytes(lines().as_bytes(), &[], &Default::default())?.content)
            }
        }
    }
}

impl App {
    /// Every list on offer, the teacher's own first.
    pub fn word_lists(&self) -> Result<Vec<ListOnOffer>> {
        let own =
            self.read(|tables| Ok(tables.kept_lists()?))?.into_iter().map(|list| ListOnOffer {
                name: list.name.to_string(),
                title: list.title.to_string(),
                origin: Origin::Own(list.words),
            });
        let ready = READY_LISTS.iter().map(|list| ListOnOffer {
            name: list.name.into(),
            title: list.title.into(),
            origin: Origin::Ready(list.lines),
        });
        Ok(own.chain(ready).collect())
    }

    pub fn word_list(&self, name: &Name) -> Result<ListOnOffer> {
        let wanted = EventName::suggested_by(name);
        let found = self.word_lists()?.into_iter().find(|list| list.name == wanted.as_str());
        found
            .ok_or_else(|| Error::NotFound(format!("Não existe a lista {name}; confira quais há.")))
    }
}

pub(crate) fn keep(run: &Execution, title: Name, words: Words) -> Result<()> {
    let name = EventName::suggested_by(&title);
    if READY_LISTS.iter().any(|list| list.name == name.as_str()) {
        refuse!("Já há uma lista pronta chamada {name}; dê outro nome à sua.");
    } else if words.list.pictures().next().is_some() {
        refuse!(
            "Uma lista com figuras fica guardada no seu bingo; para usá-la de novo, copie o bingo."
        );
    }
    let old = run.tables.kept_lists()?.into_iter().find(|list| list.name == name);
    if let Some(old) = old.filter(|old| old.words != words.list) {
        let asked =
            Confirmation::of_a_loss(format!("Substituir a lista {}?", old.title), "Substituir");
        run.require_consent(asked.saying([LIST_IS_LOST]))?;
    }
    let items = count(words.list.items().len(), "item|itens");
    run.say(format!("Lista {name} guardada, com {items}."));
    run.say(opening(&words.list));
    words.remarks.into_iter().for_each(|remark| run.warn(remark));
    Ok(run.tables.keep_list(&KeptList { name, title, words: words.list })?)
}

/// Adds a backup's lists that are missing. One that is here stays as it is.
pub(crate) fn bring_back(backup: Tables, tables: Tables) -> Result<Vec<Happening>> {
    let (own, mut told) = (tables.kept_lists()?, Vec::new());
    for list in backup.kept_lists()? {
        let title = &list.title;
        match own.iter().find(|own| own.name == list.name) {
            Some(own) if own.words == list.words => {}
            Some(_) => told.push(Happening::warning(format!(
                "A lista de palavras {title} está diferente no backup; ficou a daqui."
            ))),
            None => {
                tables.keep_list(&list)?;
                let news = format!("A lista de palavras {title} voltou, pelo backup.");
                told.push(Happening::plain(news));
            }
        }
    }
    Ok(told)
}

pub(crate) fn forget(run: &Execution, name: &Name) -> Result<()> {
    let wanted = EventName::suggested_by(name);
    let Some(list) = run.tables.kept_lists()?.into_iter().find(|list| list.name == wanted) else {
        refuse!("Você não guardou nenhuma lista chamada {name}.");
    };
    run.require_consent(Confirmation::of_a_removal(&list.title).saying([LIST_IS_LOST]))?;
    run.say(format!("Lista apagada: {}.", list.title));
    Ok(run.tables.forget_list(&wanted)?)
}
