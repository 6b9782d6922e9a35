//! When and where, the logo, and the small print.

use app::bingo::{Change, Subject, event::SettingsChange, show};
use maud::html;
use model::{
    Pictured,
    presentation::{self, Setting},
    words::or_blank,
};
use paper::picture::Purpose;

use crate::{
    Result,
    bingo::console::{
        forms::{Field, Filling, Form, Intent, Sent},
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[SAVE];
const SAVE: Form = Form::new("ocasiao", save).with(&FIELDS).taking_a_file();

const DATE: Field = Field::new("data", "Dia, como 24 de junho");

/// One for each setting, and then the date and the logo's tick.
const FIELDS: [Field; presentation::ALL.len() + 2] = {
    let (mut fields, mut index) = ([DATE; _], 0);
    while index < presentation::ALL.len() {
        fields[index] = field_of(presentation::ALL[index]);
        index += 1;
    }
    fields[index + 1] = Field::NO_PICTURE;
    fields
};

const fn field_of(setting: &Setting) -> Field {
    Field::new(setting.name, setting.label)
}

fn save(sent: &Sent) -> Result<Intent> {
    let edit = |setting: &&Setting| {
        let field = field_of(setting);
        Ok(field.parse(field.text(sent)?, |text| setting.edit(text))?.unwrap_or(setting.erasure()))
    };
    let change = SettingsChange {
        date: Some(DATE.optional(sent)?),
        presentation: presentation::ALL.iter().map(edit).collect::<Result<_>>()?,
        logo: sent.picture_change(Purpose::Logo)?,
        ..SettingsChange::default()
    };
    Ok(Change::Settings(change).into())
}

pub(crate) fn drawer(visit: &Visit, is_open: bool) -> Result {
    let (settings, logo) =
        (&visit.overview.settings, show::picture_id(visit.event, Pictured::Logo)?);
    let content = |fields: &Filling| {
        let field = |setting: &Setting| {
            let (field, text) =
                (field_of(setting), or_blank(settings.presentation.text_of(setting)));
            if setting.is_paragraph {
                fields.lines(field, text, 3)
            } else {
                fields.text(field, text)
            }
        };
        html! {
            .pair {
                (fields.text(DATE, or_blank(settings.date.as_ref())))
                (field(presentation::ALL[0]))
            }
            @for setting in &presentation::ALL[1..] { (field(setting)) }
            p.quiet {
                "Pela Lei 5.768/1971, art. 4º, o sorteio para arrecadar recursos depende de "
                "autorização prévia, baseia-se na Loteria Federal e não dá prêmios em dinheiro."
            }
            (fields.picture("Logotipo", visit.picture(logo)))
            button.primary { "Salvar os dados da festa" }
        }
    };
    visit.forms.drawer("Dia, hora, local, logotipo e regras", is_open, || {
        visit.form_about(&SAVE, &Subject::Settings, content)
    })
}
