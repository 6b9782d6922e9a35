//! When and where, the logo, and the small print.

use app::bingo::{Change, Subject, event::SettingsChange, show};
use maud::html;
use model::{Pictured, words::or_blank};
use paper::picture::Purpose;

use crate::{
    Result,
    bingo::console::{
        forms::{Field, Filling, Form, Intent, Sent},
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[SAVE];
const SAVE: Form = Form::new("ocasiao", save)
    .with(&[DATE, TIME, PLACE, RULES, AUTHORISATION, Field::NO_PICTURE])
    .taking_a_file();

const DATE: Field = Field::new("data", "Dia, como 24 de junho");
const TIME: Field = Field::new("hora", "Hora, como 19h30");
const PLACE: Field = Field::new("local", "Local");
const RULES: Field = Field::new("regras", "Regras da casa (as do empate já saem)");
const AUTHORISATION: Field =
    Field::new("autorizacao", "Número da autorização (em branco: sai a linha)");

fn save(sent: &Sent) -> Result<Intent> {
    let change = SettingsChange {
        date: Some(DATE.optional(sent)?),
        time: Some(TIME.optional(sent)?),
        place: Some(PLACE.optional(sent)?),
        house_rules: Some(RULES.optional(sent)?),
        authorisation: Some(AUTHORISATION.optional(sent)?),
        logo: sent.picture_change(Purpose::Logo)?,
        ..SettingsChange::default()
    };
    Ok(Change::Settings(change).into())
}

pub(crate) fn drawer(visit: &Visit, is_open: bool) -> Result {
    let (settings, logo) =
        (&visit.overview.settings, show::picture_id(visit.event, Pictured::Logo)?);
    let content = |fields: &Filling| {
        html! {
            .pair {
                (fields.text(DATE, or_blank(settings.date.as_ref())))
                (fields.text(TIME, or_blank(settings.time)))
            }
            (fields.text(PLACE, or_blank(settings.place.as_ref())))
            (fields.picture("Logotipo", visit.picture(logo)))
            (fields.lines(RULES, or_blank(settings.house_rules.as_ref()), 3))
            (fields.text(AUTHORISATION, or_blank(settings.authorisation.as_ref())))
            p.quiet {
                "Pela Lei 5.768/1971, art. 4º, o sorteio para arrecadar recursos depende de "
                "autorização prévia, baseia-se na Loteria Federal e não dá prêmios em dinheiro."
            }
            button.primary { "Salvar os dados da festa" }
        }
    };
    visit.forms.drawer("Dia, hora, local, logotipo e regras", is_open, || {
        visit.form_about(&SAVE, &Subject::Settings, None::<u32>, content)
    })
}
