//! A list in a form: pasted or in a file, taken at once if it is clean, and else shown first.

use app::bingo::{ListPreview, Listed};
use maud::{Markup, html};
use paper::import::{Columns, Lines, ListChoices, ListKind, Meaning, Separator};

use super::{
    field::{Field, Filling},
    sent::Sent,
};
use crate::{Failure, Result};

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

/// The answer to such a question.
#[derive(Debug, Clone)]
pub(super) struct Reading {
    pub(super) field: &'static str,
    choices: ListChoices,
    is_agreed: bool,
}

impl ListField {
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

    /// The second sends the field `conferir`.
    pub(crate) fn buttons(send: &str) -> Markup {
        html! {
            .links {
                button.primary { (send) }
                button name="conferir" value="true" { "Conferir antes" }
            }
        }
    }

    /// What was pasted, or else the one file.
    pub(crate) fn bytes<'a>(
        pasted: &'a str,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Result<&'a [u8]> {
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
            read(said.map_or(&ListChoices::default(), |said| &said.choices))?;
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

    /// From the page's fields; `ticked` are the lines to leave out.
    pub(super) fn answered(
        &self,
        button: usize,
        separator: Option<Separator>,
        columns: &[String],
        ticked: &[u32],
    ) -> Result<Reading> {
        let (view, field) = (&self.preview.view, self.list.field.name);
        let Ok(Columns(mut columns)) = Columns::among(&columns.join(","), view.kind.meanings())
        else {
            return Err(Failure::malformed());
        };
        if button == SWAP {
            columns = Meaning::swapped(&columns).unwrap_or(columns);
        }
        let is_agreed = button == AGREE && columns == view.columns && separator == view.separator;
        let (mut without, mut with) = (Lines::default(), Lines::default());
        for row in &view.rows {
            let is_proposed = row.out.is_some() && !view.given.without.0.contains(&row.line);
            match ticked.contains(&row.line) {
                true if is_agreed || !is_proposed => _ = without.0.insert(row.line),
                // The program's own ticks are judged again under another reading.
                true if view.given.with.0.contains(&row.line) => _ = with.0.insert(row.line),
                false if row.out.is_some() || view.given.with.0.contains(&row.line) => {
                    with.0.insert(row.line);
                }
                _ => {}
            }
        }
        // The columns on view were those of the old separator.
        let columns = (separator == view.separator).then_some(Columns(columns));
        Ok(Reading { field, choices: ListChoices { separator, columns, without, with }, is_agreed })
    }
}
