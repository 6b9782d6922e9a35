//! The fields of the settings that [`model::presentation`] declares.

use maud::Markup;
use model::{
    presentation::{Edit, Presentation, Setting},
    words::or_blank,
};

use super::{Field, Filling, Sent};
use crate::Result;

pub(crate) const fn field_of(setting: &Setting) -> Field {
    Field::new(setting.name, setting.label)
}

pub(crate) const fn fields_of<const N: usize>(settings: &[&Setting]) -> [Field; N] {
    let (mut fields, mut index) = ([field_of(settings[0]); N], 0);
    while index < N {
        fields[index] = field_of(settings[index]);
        index += 1;
    }
    fields
}

/// A blank field erases its setting.
pub(crate) fn edits(sent: &Sent, settings: &[&Setting]) -> Result<Vec<Edit>> {
    let edit = |setting: &&Setting| {
        let field = field_of(setting);
        Ok(field.parse(field.text(sent)?, |text| setting.edit(text))?.unwrap_or(setting.erasure()))
    };
    settings.iter().map(edit).collect()
}

impl Filling<'_> {
    pub(crate) fn setting(&self, setting: &Setting, now: &Presentation) -> Markup {
        let (field, text) = (field_of(setting), or_blank(now.text_of(setting)));
        if setting.is_paragraph { self.lines(field, text, 3) } else { self.text(field, text) }
    }
}
