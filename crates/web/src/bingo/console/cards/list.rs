//! A series' cards, page by page, correcting one, and removing some.

use app::bingo::{
    CardRef, Change, PersonRef, SeriesRef, Subject, book,
    round::{CardFace, CardLinks},
    stock::{self, CardChange, CardRow, HolderChange},
};
use maud::{Markup, html};
use model::words::{count, or_blank};
use quermesse_bingo::{Format, Name, Serial};

use super::{boxes, selling::WHICH, sending};
use crate::{
    Failure, Result,
    bingo::{
        console::{
            book::entries,
            downloads,
            forms::{Choice, Field, Filling, Form, Intent, Sent},
            place::{Tab, View},
            visit::{PAGE_SIZE, Visit},
            widgets,
        },
        pictures,
    },
    form::optional,
    layout::table_head,
};

pub(super) const FORMS: &[Form] = &[CORRECT, REMOVE];

const CORRECT: Form =
    Form::new("alterar-cartela", correct).with(&[CARD, HOLDER, boxes::BOX, SAME_PERSON]);
const REMOVE: Form = Form::new("remover-cartelas", remove).with(&[WHICH]);

const HOLDER: Field = Field::new("nome", "Nome de quem a tem");
const CARD: Field = Field::unlabelled("cartela");
/// The answer to [`same_person`].
const SAME_PERSON: Field = Field::unlabelled("mesma");

/// Whose cards one search lists.
const MOST_PEOPLE: usize = 1000;
const NO_CARD: &str = "Nenhuma cartela com esse número.";

fn correct(sent: &Sent) -> Result<Intent> {
    let which = CardRef { series: sent.series(), serial: CARD.written(sent)? };
    let sheet = Some(boxes::read(sent)?);
    sent.require_unchanged(&Subject::Card(which.clone()))?;
    let old = sent.look(|event| stock::card(event, &which))?.holder;
    let holder = match (old, HOLDER.optional(sent)?, SAME_PERSON.written_if_any(sent)?) {
        (None, None, _) => None,
        (Some(old), Some(PersonRef::Named(new)), _) if old == new => None,
        (Some(old), Some(PersonRef::Named(new)), None) => {
            return Ok(Intent::Choose(same_person(which.serial, &old, &new)));
        }
        (_, Some(PersonRef::Named(new)), Some(true)) => Some(HolderChange::Rename(new)),
        (_, other, _) => Some(HolderChange::HandTo(other)),
    };
    Ok(Change::EditCard(which, CardChange { holder, sheet }).into())
}

fn same_person(card: Serial, old: &Name, new: &Name) -> Choice {
    Choice {
        question: format!("{old} e {new} são a mesma pessoa?"),
        details: vec![
            format!("Se são, o nome é corrigido na lista e em todas as cartelas de {old}."),
            format!("Se não são, só a cartela {card} passa para {new}, e {old} continua na lista."),
        ],
        pix: None,
        options: vec![
            ("A mesma: corrigir o nome".into(), format!("{SAME_PERSON}=true")),
            ("Outra: passar a cartela".into(), format!("{SAME_PERSON}=false")),
        ],
    }
}

fn remove(sent: &Sent) -> Result<Intent> {
    Ok(Change::RemoveCards(sent.series(), WHICH.required(sent)?).into())
}

pub(super) fn removal_drawer(visit: &Visit) -> Result {
    visit.form_in_drawer("Remover cartelas", false, &REMOVE, |fields| {
        html! {
            (fields.cards(WHICH, ""))
            button { "Remover…" }
        }
    })
}

pub(super) fn show(visit: &Visit, format: Format) -> Result {
    let (own, search) = (SeriesRef::Numbered(visit.series.number), visit.view().search.trim());
    let among = |cards| Ok(stock::in_one_series(visit.event, &own, &cards)?.1);
    let found = match optional(search).map(|cards| cards.map(among).transpose()) {
        Ok(Ok(among)) => match &stock::serials(visit.event, &visit.series, among.as_ref())?[..] {
            // Digits that are no card's may be a phone's.
            [] if among.is_some() => by_name(visit, format, search, &Failure::refused(NO_CARD))?,
            serials => found(visit, format, serials, among.is_some())?,
        },
        Ok(Err(failure)) => refusal(&failure),
        Err(not_cards) => by_name(visit, format, search, &not_cards)?,
    };
    Ok(html! {
        section #lista.card.stack {
            h2 { "Procurar ou corrigir" }
            (visit.search_cards())
            (found)
            .links { (exports(visit)) }
        }
    })
}

fn state(visit: &Visit, card: &CardRow) -> String {
    let is_set_aside = visit.overview.kind.is_casual() && !card.whereabouts.is_sold();
    if is_set_aside { "fora de jogo".into() } else { card.state() }
}

fn refusal(failure: &Failure) -> Markup {
    html! { p.empty { (failure.reason()) } }
}

/// Sellers, and buyers' cards. A phone's digits find them too.
fn by_name(visit: &Visit, format: Format, search: &str, not_cards: &Failure) -> Result {
    let sellers = book::find_sellers(visit.event, search)?;
    let (people, lots) = stock::find_buyers(visit.event, search, MOST_PEOPLE)?;
    if people + sellers.len() == 0 && !search.contains(char::is_alphabetic) {
        return Ok(refusal(not_cards));
    }
    let at = |tab, view| visit.forms.place.beside(tab).viewing(view).url();
    let same = View { page: 0, ..visit.view().clone() };
    Ok(html! {
        @if people + sellers.len() == 0 {
            p.empty { "Ninguém tem “" (search) "” no nome." }
        }
        @for seller in sellers.iter().take(PAGE_SIZE) {
            @let own = View { seller: Some(seller.number), search: String::new(), ..same.clone() };
            a.event href=(at(Tab::Sales, own)) {
                strong { (seller.name) } " "
                small { (book::account_of(visit.event, seller)?.in_words()) }
            }
        }
        @if people > MOST_PEOPLE || sellers.len() > PAGE_SIZE {
            p.notice { "Há mais gente do que cabe aqui; digite mais do nome." }
        }
        @for lot in &lots {
            @if lot.series.number == visit.series.number {
                (found(visit, format, &Vec::from_iter(lot.serials.iter()), true)?)
            } @else {
                @let there = View { series: lot.series.name.to_string(), ..same.clone() };
                a href={ (visit.link_to(there)) "#lista" } {
                    (count(lot.serials.len(), "cartela")) " na série " (lot.series.name)
                }
            }
        }
        @if people > 0 && lots.is_empty() {
            a href={ (at(Tab::People, same)) "#lista" } {
                (count(people, "participante")) " com esse nome, sem cartela"
            }
        }
    })
}

fn exports(visit: &Visit) -> Markup {
    let only = [("serie", visit.series.name.as_str())];
    html! {
        (downloads::link(visit, "cartelas.xlsx", None, "Exportar para Excel"))
        (downloads::link(visit, "cartelas.csv", None, "Exportar CSV"))
        @if visit.overview.series.len() > 1 {
            (downloads::link(visit, "cartelas.xlsx", only, "Só esta série, em Excel"))
            (downloads::link(visit, "cartelas.csv", only, "Só esta série, em CSV"))
        }
    }
}

fn found(visit: &Visit, format: Format, serials: &[Serial], is_a_search: bool) -> Result {
    let page = serials.iter().copied().skip(visit.offset(serials.len())).take(PAGE_SIZE).collect();
    let open = |serial: Serial| {
        let view = View { search: serial.to_string(), page: 0, ..visit.view().clone() };
        html! { a.button.small href={ (visit.link_to(view)) "#lista" } { (serial) } }
    };
    Ok(html! {
        @match &stock::card_rows(visit.event, &visit.series, Some(&page))?[..] {
            [] => p.empty { (NO_CARD) },
            [card] if is_a_search => (correction(visit, format, card)?),
            cards => table {
                (table_head(&["Nº", "De quem", "Situação"], &[]))
                tbody {
                    @for card in cards {
                        tr {
                            td { (open(card.serial)) }
                            td { (or_blank(card.holder.as_ref())) }
                            td { (state(visit, card)) }
                        }
                    }
                }
            },
        }
        (visit.pager(serials.len()))
    })
}

fn correction(visit: &Visit, format: Format, card: &CardRow) -> Result {
    let (series, serial) = (visit.series.number, card.serial);
    let content = |fields: &Filling| {
        html! {
            (CARD.hidden(serial))
            p {
                strong { "Cartela " (serial) }
                ", " (state(visit, card)) "."
                @if visit.site.has_visitors() {
                    " Código para o celular: "
                    strong #codigo { (stock::card_code(visit.event, series, serial)) }
                }
            }
            (fields.text(HOLDER, or_blank(card.holder.as_ref())))
            @if visit.overview.kind.has_words() {
                @for grid in &card.grids {
                    @let face = CardFace::new(format, grid, &[]);
                    (pictures::card(&CardFace { labels: visit.event.labels(), ..face }))
                    @for number in grid { (boxes::BOX.hidden(number)) }
                }
            } @else {
                (boxes::show(fields, format, &card.grids))
            }
            button { "Salvar a correção" }
        }
    };
    let which = CardRef { series: SeriesRef::Numbered(series), serial };
    let history =
        if visit.overview.keeps_a_book { book::history(visit.event, &which)? } else { Vec::new() };
    Ok(html! {
        @if visit.overview.keeps_a_book && card.whereabouts.is_sold() { (sending::to_its_buyer(visit, card)?) }
        (visit.form_about_one(&CORRECT, &Subject::Card(which), serial, content)?)
        @if let Some(site) = visit.site_for_links() {
            @let link = CardLinks::of(visit.event, &visit.series)?.link(serial, &card.grids);
            (widgets::card_link(&link, site))
        }
        @if !history.is_empty() {
            h3 { "Por onde ela passou" }
            (entries::list(&history, false))
        }
    })
}
