//! The page that makes a lesson from a list and a class, and keeps lists.

use app::bingo::{
    Command,
    event::{NewEvent, SettingsChange},
    lesson::{ListOnOffer, NewLesson, Proposal, Wishes, Words},
    stock::Names,
};
use maud::{Markup, html};
use model::{CardSource, words::or_blank};
use paper::import::is_a_picture;

use crate::{
    Failure, Result,
    bingo::console::{
        forms::{About, Choice, Field, Filling, Form, Intent, ListField, PageForms, Sent},
        place::Place,
        widgets::drawer,
    },
};

pub(super) const FORMS: &[Form] = &[MAKE, FORGET];
const MAKE: Form = Form::new("aula", make)
    .with(&[
        LIST.field,
        CLASS.field,
        PUPILS,
        MINUTES,
        TITLE,
        GRID,
        CENTRE,
        ON_PHONES,
        PACE,
        KEEP_AS,
        BUTTON,
        PICKED,
        JOINS,
    ])
    .taking_a_file();
const FORGET: Form = Form::new("apagar-lista", forget).with(&[KEEP_AS]);

const LIST: ListField = ListField::new(
    "lista",
    "A lista: uma palavra por linha, ou pergunta = resposta",
    "Está certo: criar o bingo",
);
const CLASS: ListField =
    ListField::new("nomes", "A turma, um nome por linha (opcional)", "Está certo: continuar");
const PUPILS: Field = Field::new("alunos", "Ou só quantos são");
const MINUTES: Field = Field::new("minutos", "Minutos de aula (opcional)");
const TITLE: Field = Field::new("titulo", "Nome do bingo");
const GRID: Field = Field::new("grade", "Grade");
const CENTRE: Field = Field::new("centro", "Centro livre");
const ON_PHONES: Field = Field::unlabelled("celulares");
const PACE: Field = Field::new("ritmo", "Segundos por item (opcional)");
const KEEP_AS: Field = Field::new("guardar", "Nome da lista");
const BUTTON: Field = Field::unlabelled("acao");
/// The list that is to go into the form.
const PICKED: Field = Field::unlabelled("usar");
/// The answer to the question of [`pick`].
const JOINS: Field = Field::unlabelled("juntar");

const USUAL_TITLE: &str = "Bingo de palavras";

fn make(sent: &Sent) -> Result<Intent> {
    if PICKED.is_filled(sent)? {
        return pick(sent, PICKED.text(sent)?);
    }
    let (pictures, tables): (Vec<_>, Vec<_>) =
        sent.files().partition(|(name, _)| is_a_picture(name));
    let (bytes, looks) = (LIST.bytes(sent, tables)?, BUTTON.text(sent)? == "conferir");
    let read = |choices: &_| Words::of_bytes(bytes, &pictures, choices);
    if BUTTON.text(sent)? == "guardar" {
        let name = KEEP_AS.required(sent)?;
        let keep = |words| Intent::Command(Command::KeepList { title: name, words });
        return Ok(LIST
            .agreed_by("Está certo: guardar")
            .read(sent, false, read)?
            .map_or_else(Intent::Review, keep));
    }
    let pasted =
        Some(CLASS.field.text(sent)?.as_bytes()).filter(|names| !names.trim_ascii().is_empty());
    let class = pasted.map(|names| CLASS.read(sent, looks, |choices| Names::read(names, choices)));
    let class = match class.transpose()?.transpose() {
        Ok(class) => class,
        Err(question) => return Ok(Intent::Review(question)),
    };
    let wishes = Wishes {
        grid: GRID.optional(sent)?,
        has_free_centre: CENTRE.is_on(sent)?,
        pupils: class.as_ref().map(Names::count).max(PUPILS.whole_or_blank(sent)?),
        minutes: MINUTES.whole_or_blank(sent)?,
        seconds_a_ball: PACE.whole_or_blank(sent)?,
    };
    let propose = |words: &Words| Proposal::new(&words.list, wishes);
    let plan = |words: &Words| Ok(Some(propose(words)?.in_words()));
    let words = match LIST.read_with_a_plan(sent, looks, read, plan)? {
        Ok(words) => words,
        Err(question) => return Ok(Intent::Review(question)),
    };
    let proposal = propose(&words)?;
    let settings = SettingsChange { title: Some(TITLE.required(sent)?), ..Default::default() };
    let mut event = NewEvent::new(None, settings)?;
    let is_on_phones = ON_PHONES.is_on(sent)?;
    event.card_source = Some(if is_on_phones { CardSource::Phones } else { CardSource::Printed });
    Ok(Intent::Command(Command::CreateLesson(NewLesson { event, words, proposal, class }.into())))
}

/// Puts a list into the form, and asks first about one that was typed there.
fn pick(sent: &Sent, name: &str) -> Result<Intent> {
    let lists = sent.site.app.word_lists()?;
    let Some(picked) = lists.iter().find(|list| list.name == name) else {
        return Err(Failure::refused("Essa lista foi apagada enquanto isso; escolha outra."));
    };
    let typed = LIST.field.text(sent)?.trim();
    let is_known = |list: &ListOnOffer| list.lines().trim().lines().eq(typed.lines());
    let lines = match JOINS.written_if_any(sent)? {
        Some(true) => format!("{typed}\n{}", picked.lines()),
        None if !typed.is_empty() && !lists.iter().any(is_known) => {
            return Ok(Intent::Choose(Choice {
                pix: None,
                question: format!("Pôr a lista {} no lugar da sua?", picked.title),
                details: vec!["A lista que você escreveu não está guardada.".into()],
                options: vec![
                    ("Juntar as duas".into(), format!("{JOINS}=true")),
                    ("Trocar, e perder a minha".into(), format!("{JOINS}=false")),
                ],
            }));
        }
        _ => picked.lines(),
    };
    let is_offered = |text: &str| {
        ["", USUAL_TITLE].contains(&text) || lists.iter().any(|list| list.title == text)
    };
    let own_name = if picked.is_own() { &picked.title } else { "" };
    let changes = [
        Some((LIST.field, lines)),
        is_offered(TITLE.text(sent)?).then(|| (TITLE, picked.title.clone())),
        is_offered(KEEP_AS.text(sent)?).then(|| (KEEP_AS, own_name.into())),
    ];
    Ok(Intent::Refill(Place::new_lesson(name), changes.into_iter().flatten().collect()))
}

fn forget(sent: &Sent) -> Result<Intent> {
    Ok(Intent::Command(Command::ForgetList(KEEP_AS.required(sent)?)))
}

pub(crate) fn show(forms: &PageForms, lists: &[ListOnOffer], has_phones: bool) -> Result {
    let chosen = lists.iter().find(|list| list.name == forms.place.view.search);
    let (own, ready): (Vec<_>, Vec<_>) = lists.iter().partition(|list| list.is_own());
    let links = |lists: &[&ListOnOffer]| {
        html! {
            .links {
                @for list in lists {
                    @let is_chosen = chosen.is_some_and(|chosen| chosen.name == list.name);
                    button.small.primary[is_chosen]
                        form=(MAKE.name)
                        name=(PICKED)
                        value=(list.name)
                        aria-current=[is_chosen.then_some("true")]
                    { (list.title) }
                }
            }
        }
    };
    let forget = |list: &ListOnOffer| {
        forms.draw(&FORGET, About::default(), |_| {
            html! {
                (KEEP_AS.hidden(&list.name))
                button.small { "Apagar a lista " (list.title) "…" }
            }
        })
    };
    Ok(html! {
        .columns {
            section.card.awning.stack {
                (forms.draw(&MAKE, About::default(), |fields| lesson(fields, chosen, has_phones)))
            }
            section.card.stack {
                @if !own.is_empty() {
                    h2 { "Suas listas" }
                    (links(&own))
                    @if let Some(list) = chosen.filter(|list| list.is_own()) { (forget(list)) }
                }
                h2 { "Listas prontas" }
                p.quiet { "Escolha uma para começar; você pode mudá-la antes de criar o bingo." }
                (links(&ready))
                @if chosen.is_some() { a.button href={ "#" (MAKE.name) } { "Continuar com esta lista" } }
            }
        }
    })
}

fn lesson(fields: &Filling, chosen: Option<&ListOnOffer>, has_phones: bool) -> Markup {
    let grids = [("", "A que couber"), ("3x3", "3 por 3"), ("4x4", "4 por 4"), ("5x5", "5 por 5")];
    let more = html! {
        (fields.text(TITLE, chosen.map_or(USUAL_TITLE, |list| &list.title)))
        .pair { (fields.select(GRID, "", grids)) (fields.number(PACE, "")) }
        (fields.tick(CENTRE, false))
    };
    let keep = html! {
        (fields.text(KEEP_AS, chosen.filter(|list| list.is_own()).map_or("", |list| &list.title)))
        // The form stays as it is filled, for the bingo that is still to be made.
        button name=(BUTTON) value="guardar" data-lasting { "Guardar a lista" }
    };
    html! {
        (fields.lines(LIST.field, or_blank(chosen.map(ListOnOffer::lines)), 8))
        (fields.files("Ou uma planilha; e figuras, se quiser"))
        p.quiet {
            "Cada figura vira um item. Para usá-la em uma pergunta, escreva o nome do arquivo: "
            "gato.png = cat."
        }
        (fields.lines(CLASS.field, "", 4))
        .pair { (fields.number(PUPILS, "")) (fields.number(MINUTES, "")) }
        p.quiet { "Cada aluno ganha uma cartela de papel. Com os minutos, o jogo cabe neles." }
        .links {
            button.primary.large { "Criar o bingo" }
            @if has_phones { button name=(ON_PHONES) value="true" { "Criar para celulares" } }
            button name=(BUTTON) value="conferir" { "Conferir antes" }
        }
        div {
            (drawer("Nome, grade e ritmo", fields.has_any(&[GRID, PACE, CENTRE]), more))
            (drawer("Guardar a lista para outro dia", fields.has_any(&[KEEP_AS]), keep))
        }
    }
}
