//! Putting a scene on the big screen.

use app::bingo::{Change, views::SceneOrder};
use maud::html;
use model::SceneKind;

use crate::{
    Result,
    bingo::console::{
        forms::{Field, Form, Intent, Sent},
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[PUT_ON];
const PUT_ON: Form = Form::new("cena", put_on).with(&[SCENE, MESSAGE, MINUTES]);

const SCENE: Field = Field::new("cena", "Cena");
const MESSAGE: Field = Field::new("texto", "Texto para o salão");
const MINUTES: Field = Field::new("minutos", "Contagem, em minutos (opcional)");

fn put_on(sent: &Sent) -> Result<Intent> {
    let scene: SceneKind = SCENE.required(sent)?;
    // The other scenes hide these two, with whatever was left in them.
    let (message, minutes) = match scene.takes_words() {
        true => (MESSAGE.optional(sent)?, MINUTES.whole_or_blank(sent)?),
        false => (None, None),
    };
    Ok(Change::PutOnScreen(SceneOrder { scene, message, minutes }).into())
}

pub(crate) fn drawer(visit: &Visit) -> Result {
    let scenes = SceneKind::ALL.map(|(_, word, label)| (word, label));
    visit.form_in_drawer("Intervalo, recado e outras cenas", false, &PUT_ON, |fields| {
        html! {
            (fields.select(SCENE, SceneKind::Interval, scenes))
            .stack data-when="cena=abertura cena=intervalo cena=recado" {
                (fields.text(MESSAGE, ""))
                (fields.number(MINUTES, ""))
            }
            button { "Pôr no telão" }
        }
    })
}
