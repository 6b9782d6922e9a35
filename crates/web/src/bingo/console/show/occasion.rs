//! When and where, the logo, and the small print.

use app::bingo::{Change, Subject, event::SettingsChange, show};
use maud::html;
use model::{Pictured, presentation::OF_THE_OCCASION, words::or_blank};
use paper::picture::Purpose;

use crate::{
    Result,
    bingo::console::{
        forms::{
            Field, Filling, Form, Intent, Sent,
            settings::{edits, fields_of},
        },
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[SAVE];
const SAVE: Form =
    Form::new("ocasiao", save).with(&[DATE, Field::NO_PICTURE]).sharing(&FIELDS).taking_a_file();

const DATE: Field = Field::new("data", "Dia, como 24 de junho");

const FIELDS: [Field; OF_THE_OCCASION.len()] = fields_of(OF_THE_OCCASION);

fn save(sent: &Sent) -> Result<Intent> {
    let change = SettingsChange {
        date: Some(DATE.optional(sent)?),
        presentation: edits(sent, OF_THE_OCCASION)?,
        logo: sent.picture_change(Purpose::Logo)?,
        ..SettingsChange::default()
    };
    Ok(Change::Settings(change).into())
}

pub(crate) fn drawer(visit: &Visit, is_open: bool) -> Result {
    let (settings, logo) =
        (&visit.overview.settings, show::picture_id(visit.event, Pictured::Logo)?);
    let content = |fields: &Filling| {
        let field = |setting| fields.setting(setting, &settings.presentation);
        html! {
            .pair {
                (fields.text(DATE, or_blank(settings.date.as_ref())))
                (field(OF_THE_OCCASION[0]))
            }
            @for setting in &OF_THE_OCCASION[1..] { (field(setting)) }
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
