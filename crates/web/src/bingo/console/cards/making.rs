//! New cards: generated, dealt to names, typed, or given to phones.

use app::bingo::{
    Change,
    stock::{self, Names},
};
use maud::{Markup, html};
use model::words::count;
use quermesse_bingo::Format;

use super::boxes;
use crate::{
    Result,
    bingo::console::{
        forms::{Field, Filling, Form, Intent, ListField, Sent},
        place::Tab,
        series::GRIDS,
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[GENERATE, DEAL, REGISTER, OFFER];

const GENERATE: Form = Form::new("gerar", generate)
    .with(&[AMOUNT, GRIDS])
    .taking_long("Gerando as cartelas")
    .leading_to(Tab::Sheet);
const DEAL: Form = Form::new("nomes", deal)
    .with(&[NAMES.field, ListField::LOOK])
    .taking_a_file()
    .taking_long("Gerando as cartelas")
    .leading_to(Tab::Sheet);
const REGISTER: Form =
    Form::new("registrar", register).with(&[PICKED, TYPED, boxes::BOX]).for_lists();
const OFFER: Form = Form::new("celulares", offer).with(&[TURN_ON]);

const AMOUNT: Field = Field::new("quantidade", "Quantas cartelas");
const NAMES: ListField = ListField::new(
    "nomes",
    "Cole os nomes, um por linha, ou as células de uma planilha",
    "Está certo: gerar",
);
const PICKED: Field = Field::new("quem", "Participante");
const TYPED: Field = Field::new("quem", "Participante: o nome, ou #número");
const TURN_ON: Field = Field::unlabelled("ligar");

/// Past this, a participant is typed rather than picked.
const MOST_OPTIONS: usize = 2000;

fn generate(sent: &Sent) -> Result<Intent> {
    let (amount, grids) = (AMOUNT.whole(sent)?, GRIDS.whole_or_blank(sent)?);
    Ok(Change::Generate { series: sent.series(), amount, grids }.into())
}

fn deal(sent: &Sent) -> Result<Intent> {
    with_names(sent, NAMES, |names| Change::Deal(sent.series(), names).into())
}

/// Reads a form that has only a list of people.
pub(crate) fn with_names(
    sent: &Sent,
    field: ListField,
    take: impl FnOnce(Names) -> Intent,
) -> Result<Intent> {
    let bytes = field.bytes(sent, sent.files())?;
    let names =
        field.read(sent, ListField::LOOK.is_on(sent)?, |choices| Names::read(bytes, choices))?;
    Ok(names.map_or_else(Intent::Review, take))
}

fn register(sent: &Sent) -> Result<Intent> {
    let who = PICKED.required(sent)?;
    Ok(Change::AddCard { series: sent.series(), holder: who, grids: boxes::read(sent)? }.into())
}

fn offer(sent: &Sent) -> Result<Intent> {
    Ok(Change::OfferFreeCards(TURN_ON.is_on(sent)?).into())
}

pub(super) fn generate_drawer(visit: &Visit, has_cards: bool, is_open: bool) -> Result {
    let (series, is_casual) = (&visit.series, visit.overview.kind.is_casual());
    let title = if is_casual { "Gerar cartelas" } else { "Gerar para vender" };
    visit.form_in_drawer(title, is_open, &GENERATE, |fields| {
        html! {
            (fields.number(AMOUNT, ""))
            @if !has_cards && !is_casual {
                (fields.number(GRIDS, series.grids))
                p.quiet { (grids_explained(visit)) }
            } @else if !is_casual {
                p.quiet {
                    "Cada folha tem " (count(series.grids, "grade"))
                    "; para mudar isso, remova antes todas as cartelas."
                }
            }
            @if !has_cards && series.next_serial > 1 {
                p.notice { (stock::numbering_goes_on(series)) }
            }
            button.primary { "Gerar" }
        }
    })
}

fn grids_explained(visit: &Visit) -> Markup {
    let rounds = visit.overview.rounds.iter();
    let rounds = rounds.filter(|round| round.series.number == visit.series.number).count();
    html! {
        "Grade é o quadro de números. Com 1, a mesma vale em todas as rodadas. Para ter uma por "
        "rodada, ponha "
        @if rounds > 1 { (rounds) } @else { "quantas rodadas haverá" }
        ". Isso não muda depois de gerar."
    }
}

pub(super) fn deal_drawer(visit: &Visit) -> Result {
    visit.form_in_drawer("Gerar uma para cada nome", false, &DEAL, |fields| {
        html! {
            (NAMES.show(fields))
            (ListField::buttons("Gerar com os nomes"))
        }
    })
}

pub(super) fn register_drawer(visit: &Visit, format: Format, is_open: bool) -> Result {
    let people = match visit.overview.participants {
        0..=MOST_OPTIONS => Some(stock::participants(visit.event)?),
        _ => None,
    };
    let options = people.iter().flatten().map(|row| &row.participant).map(|person| {
        (format!("#{}", person.number), format!("{} (#{})", person.name, person.number))
    });
    let options = [(String::new(), "Escolha…".into())].into_iter().chain(options);
    let content = |fields: &Filling| {
        html! {
            @if people.is_some() {
                (fields.select(PICKED, "", options))
            } @else {
                (fields.text(TYPED, ""))
            }
            p.quiet {
                (count(format.count(), "número")) " de " (format.range())
                ". Um espaço passa para o próximo."
            }
            (boxes::show(fields, format, &vec![Vec::new(); visit.series.grids]))
            button.primary { "Registrar" }
        }
    };
    visit.forms.drawer("Registrar Cartela", is_open, || match visit.overview.participants {
        0 => Ok(html! {
            p.empty {
                "Antes, " a href=(visit.link(Tab::People)) { "cadastre os participantes" } "."
            }
        }),
        _ => Ok(visit.form(&REGISTER, content)),
    })
}

pub(super) fn phones_drawer(visit: &Visit, is_on: bool, is_open: bool) -> Result {
    let state = match is_on {
        true if stock::guest_list(visit.event)?.is_full => {
            "Parado: chegou ao limite de participantes, que você muda em Preparar › Participantes. "
        }
        true => "Ligado. ",
        false => "Desligado. ",
    };
    visit.form_in_drawer("Dar cartelas pelo celular", is_open || is_on, &OFFER, |_| {
        html! {
            p {
                strong { (state) }
                "Quem abrir o bingo no celular dá o nome e ganha uma cartela, já em jogo. "
                "Desligue quando todos tiverem a sua."
            }
            (TURN_ON.hidden(!is_on))
            button {
                @if is_on { "Parar de dar cartelas" } @else { "Dar cartelas pelo celular" }
            }
        }
    })
}
