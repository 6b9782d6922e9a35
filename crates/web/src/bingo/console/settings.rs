//! An event's title, format and rules; the balls' nicknames; copying and removing it.

use app::bingo::{
    Change, Subject,
    event::{CopyOptions, Overview, SettingsChange},
};
use maud::{Markup, html};
use model::words::or_blank;

use super::{
    format_fields::{self, FORMAT, SEED, SHORT_NAME, TITLE},
    forms::{Field, Filling, Form, Intent, Sent},
    series,
    show::occasion,
    visit::Visit,
};
use crate::{Result, form::typed};

pub(super) const FORMS: &[Form] = &[SAVE, SAVE_NICKNAMES, COPY, REMOVE];

const SAVE: Form =
    Form::new("ajustar", save).with(&[TITLE, DATE, TIE, CARDLESS, REMOTE]).sharing(FORMAT);
const SAVE_NICKNAMES: Form = Form::new("apelidos", save_nicknames).with(&[NICKNAMES]);
const COPY: Form = Form::new("copiar", copy).with(&[COPY_TITLE, WITH_CARDS, SEED, SHORT_NAME]);
const REMOVE: Form = Form::new("apagar", |_| Ok(Change::Remove.into()));

const DATE: Field = Field::new("data", "Data, como deve sair impressa (opcional)");
const TIE: Field = Field::new("empate", "No empate");
const CARDLESS: Field =
    Field::new("grafica", "As cartelas vêm de gráfica, e o programa não as conhece");
const REMOTE: Field =
    Field::new("a-distancia", "Há quem jogue de longe: o programa confere tudo, sem grito");
const NICKNAMES: Field = Field::new("apelidos", "Um por linha, depois do número");
const COPY_TITLE: Field = Field::new("titulo", "Nome da cópia");
const WITH_CARDS: Field = Field::new("cartelas", "Levar também participantes e cartelas");

fn save(sent: &Sent) -> Result<Intent> {
    let format = match sent.look(|event| Ok(event.kind()?.has_words()))? {
        true => SettingsChange::default(),
        false => format_fields::read(sent)?,
    };
    let change = SettingsChange {
        title: Some(TITLE.required(sent)?),
        date: Some(DATE.optional(sent)?),
        tie_rule: Some(TIE.required(sent)?),
        cardless: Some(CARDLESS.is_on(sent)?),
        is_remote: Some(REMOTE.is_on(sent)?),
        ..format
    };
    Ok(Change::Settings(change).into())
}

fn save_nicknames(sent: &Sent) -> Result<Intent> {
    Ok(Change::Nicknames(typed(NICKNAMES.text(sent)?)?).into())
}

fn copy(sent: &Sent) -> Result<Intent> {
    let options = CopyOptions {
        title: Some(COPY_TITLE.required(sent)?),
        name: SHORT_NAME.optional(sent)?,
        seed: SEED.optional(sent)?,
        with_cards: WITH_CARDS.is_on(sent)?,
    };
    Ok(Change::Copy(options).into())
}

pub(super) fn show(visit: &Visit) -> Result {
    let (event, list) = (&visit.overview, visit.event.hall()?.nicknames.unwrap_or_default());
    let nicknames = |fields: &Filling| {
        html! {
            (fields.lines(NICKNAMES, list, 10))
            button { "Salvar os apelidos" }
        }
    };
    let nicknames = || visit.form_about(&SAVE_NICKNAMES, &Subject::Nicknames, nicknames);
    let remove = |_: &Filling| {
        html! {
            p { "Na dúvida, baixe antes um backup, no Início." }
            button { "Apagar…" }
        }
    };
    Ok(html! {
        .columns {
            section.card.stack {
                h2 { "O bingo" }
                (visit.form_about(&SAVE, &Subject::Settings, |fields| general(fields, event))?)
            }
            .stack {
                @if !event.kind.is_casual() { (series::show(visit)?) }
                .card {
                    @if !event.kind.is_casual() { (occasion::drawer(visit, false)?) }
                    @if !event.kind.has_words() {
                        (visit.forms.drawer("Apelidos das bolas", false, nicknames)?)
                    }
                    (visit.form_in_drawer(
                        "Copiar, ou fazer um ensaio",
                        false,
                        &COPY,
                        |fields| copying(fields, event),
                    )?)
                    (visit.form_in_drawer("Apagar o bingo", false, &REMOVE, remove)?)
                }
            }
        }
    })
}

fn general(fields: &Filling, Overview { settings, kind, .. }: &Overview) -> Markup {
    let ties = [
        ("pedra-maior", "Pedra maior: cada um tira uma, e a maior ganha"),
        ("dividir", "Dividir o prêmio"),
    ];
    let format = SettingsChange {
        kind: Some(settings.kind),
        range: settings.range,
        count: settings.count,
        grid: Some(settings.grid),
        ..SettingsChange::default()
    };
    html! {
        (fields.text(TITLE, &settings.title))
        (fields.text(DATE, or_blank(settings.date.as_ref())))
        @if !kind.has_words() { (format_fields::show(fields, &format)) }
        (fields.select(TIE, settings.tie_rule, ties))
        @if !kind.has_words() { (fields.tick(CARDLESS, settings.cardless)) }
        @if !kind.is_casual() || settings.is_remote { (fields.tick(REMOTE, settings.is_remote)) }
        button.primary { "Salvar os ajustes" }
    }
}

fn copying(fields: &Filling, event: &Overview) -> Markup {
    html! {
        @if !event.kind.is_casual() {
            p.quiet {
                "A cópia leva os ajustes e os prêmios, e começa sem contas, data e autorização. As "
                "cartelas vendidas voltam ao estoque; um ensaio as mantém em jogo, e também a data."
            }
        }
        (fields.text(COPY_TITLE, event.title_for_a_copy()))
        (fields.tick(WITH_CARDS, true))
        (fields.text(SEED, ""))
        (fields.text(SHORT_NAME, ""))
        button { "Copiar" }
    }
}
