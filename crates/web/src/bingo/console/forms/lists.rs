//! A list in a form: pasted or in a file, taken at once if it is clean, and else shown first.

use std::collections::BTreeSet;

use app::bingo::{ListPreview, Listed};
use maud::{Markup, html};
use paper::import::{Columns, Lines, ListChoices, ListKind, Meaning, Separator};
use serde::{Deserialize, Serialize};

use super::{
    field::{Field, Filling},
    sent::Sent,
};
use crate::{Failure, Result, form::Written};

/// The buttons of a list's question, by their values.
const AGREE: usize = 0;
pub(super) const LOOK_AGAIN: usize = 1;
pub(super) const SWAP: usize = 2;

#[derive(Debug, Clone, Copy)]
pub(crate) struct ListField {
    pub(crate) field: Field,
    /// The words of the button that agrees to how it was read.
    yes: &'static str,
}

/// A list as it was read, for a person to agree to or change.
pub(crate) struct ListQuestion {
    list: ListField,
    pub(super) preview: ListPreview,
    /// What would be made of it, or why nothing can be.
    pub(super) plan: Result<Option<String>, String>,
}

/// What a person has said of how a list is read.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Reading {
    pub(super) field: String,
    separator: Option<Written<Separator>>,
    columns: Option<Vec<String>>,
    without: BTreeSet<u32>,
    with: BTreeSet<u32>,
    is_agreed: bool,
}

/// What a list's question showed, against which its answer is read.
#[derive(Serialize, Deserialize)]
pub(super) struct ListOnView {
    reading: Reading,
    /// Each line, and whether it was left out.
    lines: Vec<(u32, bool)>,
}

/// The fields that a list's preview adds to its answer.
#[derive(Deserialize)]
pub(super) struct Changes {
    #[serde(default)]
    coluna: Vec<String>,
    separador: Option<Written<Separator>>,
    /// The lines to leave out.
    #[serde(default)]
    fora: Vec<u32>,
}

impl ListField {
    /// The button that asks to see how it is read.
    pub(crate) const LOOK: Field = Field::unlabelled("conferir");

    pub(crate) const fn new(name: &'static str, label: &'static str, yes: &'static str) -> Self {
        Self { field: Field::new(name, label), yes }
    }

    pub(crate) const fn agreed_by(self, yes: &'static str) -> Self {
        Self { yes, ..self }
    }

    pub(crate) fn show(self, fields: &Filling) -> Markup {
        html! {
            (fields.lines(self.field, "", 6))
            (fields.file("Ou um arquivo com a lista", ".csv,.tsv,.txt,.xlsx,.ods"))
        }
    }

    pub(crate) fn buttons(send: &str) -> Markup {
        html! {
            .links {
                button.primary { (send) }
                button name=(Self::LOOK) value="true" { "Conferir antes" }
            }
        }
    }

    /// What was pasted, or else the one file.
    pub(crate) fn bytes<'a>(
        self,
        sent: &'a Sent,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Result<&'a [u8]> {
        let pasted = self.field.text(sent)?;
        match Vec::from_iter(files)[..] {
            [] => Ok(pasted.as_bytes()),
            [(_, file)] if pasted.trim().is_empty() => Ok(file),
            [(name, _)] => Err(Failure::refused(format!(
                "Use uma lista só: a que está escrita, ou a de {name}."
            ))),
            [(one, _), (other, _), ..] => Err(Failure::refused(format!(
                "Use uma lista só: a de {one}, ou a de {other}. Figuras são PNG, JPEG ou WebP."
            ))),
        }
    }

    /// The inner error is the question to ask first.
    pub(crate) fn read<T>(
        self,
        sent: &Sent,
        wants_a_look: bool,
        read: impl FnOnce(&ListChoices) -> app::Result<Listed<T>>,
    ) -> Result<Result<T, Box<ListQuestion>>> {
        self.read_with_a_plan(sent, wants_a_look, read, |_| Ok(None))
    }

    /// The same, where the question also tells what `plan` says would be made of the list.
    pub(crate) fn read_with_a_plan<T>(
        self,
        sent: &Sent,
        wants_a_look: bool,
        read: impl FnOnce(&ListChoices) -> app::Result<Listed<T>>,
        plan: impl FnOnce(&T) -> app::Result<Option<String>>,
    ) -> Result<Result<T, Box<ListQuestion>>> {
        let said = sent.readings.iter().find(|reading| reading.field == self.field.name);
        let Listed { content, preview } =
            read(&said.map(Reading::choices).transpose()?.unwrap_or_default())?;
        let is_agreed = said.map_or(!wants_a_look && !preview.drops_much, |said| said.is_agreed);
        if is_agreed && preview.doubt.is_none() {
            return Ok(Ok(content));
        }
        let plan = if preview.count == 0 {
            Ok(None)
        } else {
            plan(&content).map_err(|cause| cause.to_string())
        };
        Ok(Err(Box::new(ListQuestion { list: self, preview, plan })))
    }
}

impl ListQuestion {
    pub(super) fn title(&self) -> &'static str {
        match self.preview.view.kind {
            ListKind::Words => "A lista foi lida assim",
            ListKind::People => "Os nomes foram lidos assim",
            ListKind::Prizes => "Os prêmios foram lidos assim",
        }
    }

    pub(super) fn yes(&self) -> Option<String> {
        (self.preview.count > 0 && self.plan.is_ok()).then(|| self.list.yes.into())
    }

    pub(super) fn on_view(&self) -> ListOnView {
        let view = &self.preview.view;
        ListOnView {
            reading: Reading {
                field: self.list.field.name.into(),
                separator: view.separator.map(Written),
                columns: Some(view.columns.iter().map(Meaning::to_string).collect()),
                without: view.given.without.0.clone(),
                with: view.given.with.0.clone(),
                is_agreed: false,
            },
            lines: view.rows.iter().map(|row| (row.line, row.out.is_some())).collect(),
        }
    }
}

impl ListOnView {
    pub(super) fn answered(self, button: usize, answer: &Changes) -> Result<Reading> {
        let (shown, mut columns) = (self.reading, answer.coluna.clone());
        if button == SWAP
            && let Some(swapped) = Meaning::swapped(&meanings(&columns)?.0)
        {
            columns = swapped.iter().map(Meaning::to_string).collect();
        }
        // The columns on view were those of the old separator.
        let columns = (answer.separador == shown.separator).then_some(columns);
        let is_agreed = button == AGREE && columns == shown.columns;
        let (mut without, mut with) = (BTreeSet::new(), BTreeSet::new());
        for (line, was_out) in self.lines {
            let is_proposed = was_out && !shown.without.contains(&line);
            match answer.fora.contains(&line) {
                true if is_agreed || !is_proposed => _ = without.insert(line),
                // The program's own ticks are judged again under another reading.
                true if shown.with.contains(&line) => _ = with.insert(line),
                false if was_out || shown.with.contains(&line) => _ = with.insert(line),
                _ => {}
            }
        }
        Ok(Reading { separator: answer.separador, columns, without, with, is_agreed, ..shown })
    }
}

impl Reading {
    fn choices(&self) -> Result<ListChoices> {
        Ok(ListChoices {
            separator: self.separator.map(|Written(separator)| separator),
            columns: self.columns.as_deref().map(meanings).transpose()?,
            without: Lines(self.without.clone()),
            with: Lines(self.with.clone()),
        })
    }
}

fn meanings(columns: &[String]) -> Result<Columns> {
    let all = [ListKind::Words, ListKind::People, ListKind::Prizes].map(ListKind::meanings);
    let of_a_kind = all.iter().find_map(|offered| Columns::among(&columns.join(","), offered).ok());
    of_a_kind.ok_or_else(Failure::malformed)
}
