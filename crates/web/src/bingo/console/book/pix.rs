//! Setting Pix up.

use app::bingo::{Change, Subject, event::SettingsChange};
use maud::html;
use model::{InvalidPixKey, PixKey, presentation::OF_PIX};

use crate::{
    Failure, Result,
    bingo::console::{
        forms::{
            Choice, Field, Filling, Form, Intent, Sent,
            settings::{edits, fields_of},
        },
        visit::Visit,
        widgets,
    },
};

pub(super) const FORMS: &[Form] = &[SAVE];

const SAVE: Form = Form::new("pix", save).with(&[MEANT]).sharing(&FIELDS);

/// The key's is the first.
const FIELDS: [Field; OF_PIX.len()] = fields_of(OF_PIX);
/// The answer about an ambiguous key: the same, written so that it can be only one.
const MEANT: Field = Field::unlabelled("chave");

fn save(sent: &Sent) -> Result<Intent> {
    let presentation = match (FIELDS[0].text(sent)?.parse::<PixKey>(), MEANT.text(sent)?) {
        (Err(InvalidPixKey::Ambiguous(keys)), "") => return Ok(Intent::Choose(which_of(&keys))),
        (_, "") => edits(sent, OF_PIX)?,
        (_, meant) => {
            let key = OF_PIX[0].edit(meant).map_err(Failure::unreadable)?;
            [vec![key], edits(sent, &OF_PIX[1..])?].concat()
        }
    };
    Ok(Change::Settings(SettingsChange { presentation, ..SettingsChange::default() }).into())
}

fn which_of(keys: &[PixKey]) -> Choice {
    let option = |key: &PixKey| (format!("É o {}", key.in_words()), format!("{MEANT}={key}"));
    Choice {
        question: "A chave é um CPF, ou um celular?".into(),
        details: vec!["Esses 11 dígitos servem para os dois.".into()],
        pix: None,
        options: keys.iter().map(option).collect(),
    }
}

pub(super) fn drawer(visit: &Visit) -> Result {
    let now = &visit.overview.settings.presentation;
    let content = |fields: &Filling| {
        html! {
            p.quiet {
                "O código sai no cartaz, nas vendas por Pix e no extrato de quem deve. O programa "
                "não fala com o banco: cada pagamento é anotado por você."
            }
            @for setting in OF_PIX { (fields.setting(setting, now)) }
            button { "Salvar o Pix" }
        }
    };
    let title = now.pix().map_or("Receber por Pix".into(), |pix| format!("Pix: {}", pix.name));
    visit.forms.drawer(title, false, || {
        Ok(html! {
            (visit.form_about(&SAVE, &Subject::Settings, content)?)
            @if let Some(pix) = now.pix() {
                p.notice { "Antes de imprimir, teste este código no aplicativo do seu banco." }
                (widgets::pix::show("pix-de-teste", &pix.code(None)))
            }
        })
    })
}
