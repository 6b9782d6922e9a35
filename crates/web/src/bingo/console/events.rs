//! The list of bingos: making one, the demo, restoring a backup and verifying a record.

use app::bingo::{
    Actor, Answer, Command, Kind, Order,
    documents::{Report, verify_record},
    event::{NewEvent, Overview, SettingsChange},
    safety::Backup,
    stock::Names,
};
use axum::{extract::State, response::Redirect};
use maud::{Markup, html};
use model::{CardSource, words::count};
use quermesse_bingo::FormatKind;

use super::{
    format_fields::{self, FORMAT, SEED, SHORT_NAME, TITLE},
    forms::{About, Field, Filling, Form, Intent, ListField, PageForms, Sent, destination},
    keeping, network,
    place::{Place, Tab},
    widgets::{done, drawer, warnings},
};
use crate::{Failure, Result, Shared, Site, layout::name_and_detail};

pub(super) const FORMS: &[Form] = &[CREATE, QUICK, GROUP, DEMO, RESTORE, RECOVER, VERIFY];

const CREATE: Form =
    Form::new("criar", create).with(&[TITLE, SOURCE, PRICE, SHORT_NAME, SEED]).sharing(FORMAT);
pub(super) const QUICK: Form = Form::new("agora", quick).with(&[ANOTHER_GROUP]);
const GROUP: Form = Form::new("grupo", group).with(&[GROUP_NAME, MEMBERS.field]).taking_a_file();
const DEMO: Form = Form::new("demo", |_| Ok(Intent::Command(Command::Demo { reuse: true })));
const RESTORE: Form =
    Form::new("restaurar", restore).with(&[OTHER_NAME]).taking_a_file().taking_long("Restaurando");
const RECOVER: Form = Form::new("recuperar", |_| Ok(Intent::Command(Command::Recover)));
const VERIFY: Form = Form::new("verificar", verify)
    .taking_a_file()
    .only_answering()
    .taking_long("Verificando a ata");

const SOURCE: Field = Field::new("origem", "De onde vêm as suas cartelas?");
const PRICE: Field =
    Field::new("preco", "Preço da cartela (opcional), para ter vendedores e contas");
const GROUP_NAME: Field = Field::new("grupo", "Nome do grupo");
const MEMBERS: ListField =
    ListField::new("nomes", "Quem joga, um nome por linha", "Está certo: guardar o grupo");
const OTHER_NAME: Field =
    Field::new("como", "Outro nome curto, para guardar ao lado do atual (opcional)");
pub(super) const ANOTHER_GROUP: Field = Field::unlabelled("outro");

fn quick(sent: &Sent) -> Result<Intent> {
    Ok(Intent::Command(Command::Quick { is_another_group: ANOTHER_GROUP.is_on(sent)? }))
}

fn group(sent: &Sent) -> Result<Intent> {
    let (title, bytes) = (GROUP_NAME.required(sent)?, MEMBERS.bytes(sent, sent.files())?);
    let members = MEMBERS.read(sent, false, |choices| Names::read(bytes, choices))?;
    let create = |members| Intent::Command(Command::CreateGroup { title, members });
    Ok(members.map_or_else(Intent::Review, create))
}

/// As a link. Following it again leads to the same game.
pub(super) async fn play_now(State(site): Shared) -> Result<Redirect> {
    let order = || Order::by(Actor::Organiser, Command::Quick { is_another_group: false });
    let Answer::Done(outcome) = site.run(move |app| app.execute(order())).await? else {
        return Err(Failure::internal());
    };
    Ok(Redirect::to(&destination(&outcome).ok_or_else(Failure::internal)?.url()))
}

fn create(sent: &Sent) -> Result<Intent> {
    let source = SOURCE.required(sent)?;
    let settings = SettingsChange {
        title: Some(TITLE.required(sent)?),
        cardless: Some(source == CardSource::PrintShop),
        ..format_fields::read(sent)?
    };
    let mut event = NewEvent::new(SHORT_NAME.optional(sent)?, settings)?;
    (event.seed, event.card_source) = (SEED.optional(sent)?, Some(source));
    let is_sold = matches!(source, CardSource::Printed | CardSource::Spreadsheet);
    event.first_series.price = Some(if is_sold { PRICE.optional(sent)? } else { None });
    Ok(Intent::Command(Command::Create(event)))
}

fn restore(sent: &Sent) -> Result<Intent> {
    let rename = OTHER_NAME.optional(sent)?;
    Ok(Intent::Command(Command::Restore { backup: Backup::open(sent.required_file()?)?, rename }))
}

fn verify(sent: &Sent) -> Result<Intent> {
    let record = verify_record(sent.required_file()?)?;
    sent.report(1, 1)?;
    let verdict =
        format!("A ata confere: {}. Compare os códigos com os que o público viu.", record.title);
    Ok(Intent::Show(html! {
        (done(verdict))
        (warnings(record.is_rehearsal.then_some(Report::REHEARSAL)))
        @for (number, round) in &record.rounds {
            @let (setup, balls) = (round.ledger().setup(), round.ledger().balls());
            p {
                strong { (record.title_of(*number)) ": " }
                (count(balls.len(), "bola")) ". "
                @match setup.commitment() {
                    Some(commitment) => { "Compromisso " (commitment.short()) ". " }
                    None => {
                        "Os vencedores decorrem das bolas, que saíram de um globo "
                        "e não são verificadas. "
                    }
                }
                "Hash inicial " (setup.start_hash().short()) "."
            }
            @for line in record.what_it_proves(round) { p.quiet { (line) } }
        }
    }))
}

pub(super) fn show(forms: &PageForms, events: &[Overview], is_lost: bool, site: &Site) -> Result {
    let form =
        |form, content: &dyn Fn(&Filling) -> Markup| forms.draw(form, About::default(), content);
    let demo = |_: &Filling| {
        html! { button.primary[events.is_empty()] { "Abrir a demonstração" } }
    };
    let quick = |_: &Filling| {
        html! {
            button.primary.large { "Jogar agora" }
            p.quiet.centred { "Em família, sem preencher nada." }
        }
    };
    let lost = |_: &Filling| {
        html! {
            p.notice { "O arquivo de dados está vazio, mas há cópias de bingos que estavam nele." }
            button.primary { "Recuperar" }
        }
    };
    Ok(html! {
        @if is_lost { (form(&RECOVER, &lost)) }
        @for group in events.iter().filter(|event| event.kind == Kind::Group) {
            a.button.primary.large href=(Place::new(group.name.clone(), Tab::Host).url()) {
                "Jogar: " (group.settings.title)
            }
        }
        .columns.shortcuts {
            (form(&QUICK, &quick))
            .stack {
                a.button.large href=(Place::new_lesson("").url()) { "Bingo de palavras" }
                p.quiet.centred { "Para a aula: palavras, contas ou figuras." }
            }
        }
        .card {
            (forms.drawer("Bingo de toda semana, para idosos", false, || Ok(form(&GROUP, &new_group)))?)
        }
        .columns {
            section.card.awning.stack {
                h2 { "Novo bingo" }
                (form(&CREATE, &new_bingo))
            }
            .stack {
                section.card.stack {
                    h2 { "Seus bingos" }
                    (list(events))
                    (form(&DEMO, &demo))
                }
                (network::show(forms, &site.reach()))
                (keeping::show(site))
                .card {
                    (forms.drawer("Restaurar um backup", false, || {
                        Ok(form(&RESTORE, &restoring))
                    })?)
                    (forms.drawer("Verificar uma ata", false, || Ok(form(&VERIFY, &verifying)))?)
                }
            }
        }
    })
}

/// In place of the list, when the data file cannot be read.
pub(super) fn damaged(forms: &PageForms, reason: &str, site: &Site) -> Markup {
    let offer = html! {
        h2 { "Os dados estão danificados" }
        p.said.warning { (reason) }
        p {
            @if site.second_copy.is_some() {
                "Recuperar guarda esse arquivo à parte e começa outro. Cada bingo volta como "
                "estava, se estiver inteiro, ou pela última cópia boa. Se há cópias em um "
                "pendrive, ponha-o antes."
            } @else {
                "Recuperar fica com os bingos que estão inteiros. Os outros, só por um backup."
            }
        }
        button.primary { "Recuperar" }
    };
    html! { section.card { (forms.draw(&RECOVER, About::default(), |_| offer)) } }
}

fn new_group(fields: &Filling) -> Markup {
    html! {
        p { "Cada pessoa ganha uma cartela grande, que você imprime uma vez e usa sempre." }
        (fields.text(GROUP_NAME, ""))
        (fields.lines(MEMBERS.field, "", 6))
        button.primary { "Guardar o grupo" }
    }
}

fn new_bingo(fields: &Filling) -> Markup {
    let free = SettingsChange::default().or_usual();
    let usual = SettingsChange { kind: Some(FormatKind::SeventyFive), ..free };
    let more = html! {
        (fields.text(SHORT_NAME, ""))
        (fields.text(SEED, ""))
    };
    html! {
        (fields.text(TITLE, ""))
        .listed { (fields.choices(SOURCE, CardSource::Printed, CardSource::ALL.map(labelled))) }
        (format_fields::show(fields, &usual))
        div data-when="origem=impressas origem=planilha" { (fields.money(PRICE, None)) }
        (drawer("Mais opções", fields.has_any(&[SHORT_NAME, SEED]), more))
        button.primary.large { "Criar o bingo" }
    }
}

fn labelled(source: CardSource) -> (CardSource, Markup) {
    let (name, detail) = match source {
        CardSource::Printed => ("Vou imprimir aqui", "O programa gera as cartelas e monta o PDF."),
        CardSource::Spreadsheet => ("Estão em uma planilha", "Excel, LibreOffice ou CSV."),
        CardSource::Typed => ("Vou digitar", "Cada participante escolhe os seus números."),
        CardSource::PrintShop => {
            ("Comprei prontas, de gráfica", "Quem gritar dita os números para conferir.")
        }
        CardSource::Phones => {
            ("No celular de cada um", "Para a turma ou a família, sem imprimir nada.")
        }
    };
    (source, name_and_detail(name, detail))
}

fn restoring(fields: &Filling) -> Markup {
    html! {
        (fields.file("Arquivo do backup", ""))
        (fields.text(OTHER_NAME, ""))
        button { "Restaurar" }
    }
}

fn verifying(fields: &Filling) -> Markup {
    html! {
        (fields.file("Arquivo da ata", ".json,.html"))
        button { "Verificar" }
    }
}

fn list(events: &[Overview]) -> Markup {
    let mut events = events.to_vec();
    let older = Overview::set_aside_old_quick_ones(&mut events);
    html! {
        @if events.is_empty() {
            p.empty {
                "Nenhum ainda. Crie o seu, ou treine com jogadores inventados na demonstração."
            }
        }
        (links(&events))
        @if !older.is_empty() {
            (drawer(format!("Jogos rápidos de antes ({})", older.len()), false, links(&older)))
        }
    }
}

fn links(events: &[Overview]) -> Markup {
    html! {
        @for event in events {
            a.event href=(Place::new(event.name.clone(), first_tab(event.kind)).url()) {
                strong { (event.settings.title) } " "
                small {
                    @let date = event.settings.date.as_ref().filter(|_| event.kind == Kind::Family);
                    @if let Some(date) = date { (date) " · " }
                    (count(event.cards(), "cartela")) " · " (event.progress()) " · " (event.name)
                    @if event.is_rehearsal { " · ensaio" }
                }
            }
        }
    }
}

fn first_tab(kind: Kind) -> Tab {
    match kind {
        Kind::Family | Kind::Group => Tab::Host,
        Kind::Night | Kind::Lesson { .. } => Tab::Overview,
    }
}
