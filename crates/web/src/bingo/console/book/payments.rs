//! Ticking payments by Pix off against the bank, and correcting any payment's day or payer.

use app::bingo::{
    Subject,
    book::{self, Booking, PaymentChange, PaymentNote, PixLine},
};
use maud::{Markup, html};
use model::words::or_blank;

use super::fields::{DAY, PAYER, day, note_fields};
use crate::{
    Failure, Result,
    bingo::console::{
        forms::{Field, Filling, Form, Intent, Sent},
        place::View,
        visit::{PAGE_SIZE, Visit},
    },
};

pub(super) const FORMS: &[Form] = &[TICK, CORRECT];

const TICK: Form = Form::new("conferir-pix", tick).with(&[CHECKED, UNCHECKED]);
const CORRECT: Form =
    Form::new("corrigir-pagamento", correct).with(&[ENTRY, DAY, PAYER, OLD_DAY, OLD_PAYER]);

/// Each is the value of a button, which names the state to reach: a repeat cannot undo it.
const CHECKED: Field = Field::unlabelled("conferido");
const UNCHECKED: Field = Field::unlabelled("por-conferir");
const ENTRY: Field = Field::new("lancamento", "Nº do lançamento");
/// What the form showed. Only what differs is saved, so another's correction is not undone.
const OLD_DAY: Field = Field::unlabelled("dia-de-antes");
const OLD_PAYER: Field = Field::unlabelled("pagador-de-antes");

const ONLY_UNCHECKED: &str = "por-conferir";

fn tick(sent: &Sent) -> Result<Intent> {
    let is_checked = CHECKED.is_filled(sent)?;
    let entry = if is_checked { CHECKED } else { UNCHECKED }.written(sent)?;
    let change = PaymentChange { is_checked: Some(is_checked), ..PaymentChange::default() };
    Ok(Booking::NotePayments(vec![entry], change).into())
}

fn correct(sent: &Sent) -> Result<Intent> {
    let (entry, day, payer) = (ENTRY.whole(sent)?, day(sent)?, PAYER.optional(sent)?);
    let (old_day, old_payer) = (OLD_DAY.written_if_any(sent)?, OLD_PAYER.written_if_any(sent)?);
    let (day, payer) = (day.filter(|_| day != old_day), (payer != old_payer).then_some(payer));
    if day.is_none() && payer.is_none() {
        return Err(Failure::refused("Nada mudou: escreva outro dia, ou quem pagou."));
    }
    Ok(Booking::NotePayments(vec![entry], PaymentChange { day, payer, is_checked: None }).into())
}

pub(super) fn correction_drawer(visit: &Visit) -> Result {
    visit.form_in_drawer("Corrigir o dia ou o pagador de um pagamento", false, &CORRECT, |fields| {
        html! {
            (fields.number(ENTRY, ""))
            (note_fields(fields, &PaymentNote::default()))
            button { "Salvar a correção" }
        }
    })
}

pub(super) fn show(visit: &Visit) -> Result {
    let all = book::pix_payments(visit.event)?;
    let (sums, has_any) = (all.in_words(), all.count() > 0);
    let shown = if visit.view().only == ONLY_UNCHECKED { all.only_unchecked() } else { all };
    let lines = shown.lines(visit.event, visit.offset(shown.count()), PAGE_SIZE)?;
    let list = |_: &Filling| html! { ol.entries { @for each in &lines { (line(visit, each)) } } };
    Ok(html! {
        (correction(visit)?)
        section #lista.card.stack {
            h2 { "Conferir os Pix" }
            p { strong { (sums) } }
            @if has_any {
                p.quiet { "Abra o extrato do banco, e marque aqui cada Pix que estiver nele." }
                (visit.filters("Pix", [("", "Todos".into()), (ONLY_UNCHECKED, "Só por conferir".into())]))
                (visit.form(&TICK, list))
                (visit.pager(shown.count()))
            } @else {
                p.empty { "Ao anotar um pagamento, escolha a forma Pix, e ele aparece aqui." }
            }
        }
    })
}

/// Of the entry that the address names.
fn correction(visit: &Visit) -> Result {
    let Ok(number) = visit.view().search.parse() else { return Ok(html! {}) };
    let Some((text, note)) = book::payment_note(visit.event, number)? else { return Ok(html! {}) };
    let content = |fields: &Filling| {
        html! {
            (ENTRY.hidden(number))
            (OLD_DAY.hidden(or_blank(note.day)))
            (OLD_PAYER.hidden(or_blank(note.payer.as_ref())))
            (note_fields(fields, &note))
            button.primary { "Salvar a correção" }
        }
    };
    Ok(html! {
        section #correcao.card.stack {
            h2 { "Lançamento " (number) }
            p { (text) }
            (visit.form_about_one(&CORRECT, &Subject::Event, number, content)?)
            a href={ (visit.link_to(View { search: String::new(), ..visit.view().clone() })) "#pix-" (number) } {
                "Voltar à lista"
            }
        }
    })
}

fn line(visit: &Visit, PixLine { number, day, amount, about, is_checked }: &PixLine) -> Markup {
    let to_correct = visit.link_to(View { search: number.to_string(), ..visit.view().clone() });
    html! {
        li id={ "pix-" (number) } data-row {
            div {
                p { strong { (amount) } " · " (day.in_words()) @if *is_checked { " · ✓ conferido" } }
                small.quiet {
                    (about) " · "
                    a href={ (to_correct) "#correcao" } { "corrigir o nº " (number) }
                }
            }
            @if *is_checked {
                button.small name=(UNCHECKED) value=(number) aria-label={ "Desmarcar o nº " (number) } {
                    "Desmarcar"
                }
            } @else {
                button.small.primary name=(CHECKED) value=(number) aria-label={ "Está no banco: nº " (number) } {
                    "Está no banco"
                }
            }
        }
    }
}
