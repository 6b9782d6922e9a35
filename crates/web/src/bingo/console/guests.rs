//! Guests with phones: the names that they typed, and the limits on what they do.

use app::bingo::{
    Change, Subject,
    stock::{self, GuestList},
};
use maud::{Markup, html};
use model::{
    GuestRules,
    words::{count, list, thousands},
};

use super::{
    forms::{Field, Filling, Form, Intent, Sent},
    place::Tab,
    visit::Visit,
};
use crate::{Failure, Result};

pub(super) const FORMS: &[Form] = &[JUDGE, SET_RULES, LIFT];

const JUDGE: Form = Form::new("convidados", judge).with(&[TICKED, WAITING, ALL, LETS_IN]);
const SET_RULES: Form = Form::new("limites", set_rules).with(&[EACH, MOST, TRUSTS]);
const LIFT: Form = Form::new("destravar", |_| Ok(Intent::LiftTries));

const ALL: Field = Field::new("todos", "Todos os que esperam, nesta lista");
const EACH: Field = Field::new("por-celular", "Cartelas por celular");
const MOST: Field = Field::new("maximo", "Participantes, no máximo");
const TRUSTS: Field =
    Field::new("confiar", "Mostrar no telão os nomes digitados, sem esperar liberação");
const TICKED: Field = Field::unlabelled("marcado");
/// Those that were listed, so that "all" takes in no name that came after.
const WAITING: Field = Field::unlabelled("esperando");
const LETS_IN: Field = Field::unlabelled("liberar");

const NAMES_LISTED: usize = 300;

fn judge(sent: &Sent) -> Result<Intent> {
    let mut numbers = TICKED.all_written(sent)?;
    if ALL.is_on(sent)? {
        numbers.extend(WAITING.all_written::<u32>(sent)?);
    }
    if numbers.is_empty() {
        return Err(Failure::refused("Marque ao menos um nome."));
    }
    let change = if LETS_IN.is_on(sent)? { Change::LetInGuests } else { Change::RemoveGuests };
    Ok(change(numbers).into())
}

fn set_rules(sent: &Sent) -> Result<Intent> {
    let rules = GuestRules {
        cards_a_browser: EACH.whole(sent)?,
        most_participants: MOST.whole(sent)?,
        trusts_names: TRUSTS.is_on(sent)?,
    };
    Ok(Change::GuestRules(rules).into())
}

fn limits_reached(visit: &Visit, guests: &GuestList) -> Vec<String> {
    let GuestList { rules, full_browsers, is_full, .. } = guests;
    let each = count(rules.cards_a_browser as usize, "cartela");
    let mut reached = Vec::new();
    if *is_full {
        let most = thousands(rules.most_participants);
        reached.push(format!("as cartelas pelo celular acabaram, com {most} participantes"));
    }
    if *full_browsers > 0 {
        let full = count(*full_browsers, "celular chegou|celulares chegaram");
        reached.push(format!("{full} ao limite de {each}"));
    }
    if visit.slowed > 0 {
        let slowed = count(visit.slowed as usize, "celular foi freado|celulares foram freados");
        reached.push(format!("{slowed} por errar códigos"));
    }
    reached
}

/// One line for the other tabs, if anything needs a look.
pub(super) fn reminder(visit: &Visit) -> Result {
    let guests = stock::guest_list(visit.event)?;
    let waiting = Some(guests.waiting().count()).filter(|&names| names > 0);
    let waiting = waiting.map(|names| {
        format!("{} liberação para o telão", count(names, "nome espera|nomes esperam"))
    });
    let all = list(waiting.into_iter().chain(limits_reached(visit, &guests)));
    Ok(html! {
        @if !all.is_empty() && visit.forms.place.tab != Tab::People {
            p #convidados-pendentes.quiet {
                "Celulares: " (all) ". "
                a href={ (visit.link(Tab::People)) "#celulares" } { "Ver" }
            }
        }
    })
}

pub(super) fn show(visit: &Visit) -> Result {
    let guests = stock::guest_list(visit.event)?;
    if guests.guests.is_empty() && visit.slowed == 0 && !visit.event.hall()?.free_cards {
        return Ok(html! {});
    }
    let reached = limits_reached(visit, &guests);
    let lift = |_: &Filling| {
        html! { button.small { "Tirar o freio dos códigos errados" } }
    };
    let limits =
        || visit.form_about(&SET_RULES, &Subject::GuestRules, |fields| rules(fields, guests.rules));
    let is_at_a_limit = guests.is_full || guests.full_browsers > 0;
    Ok(html! {
        section #celulares.card.stack {
            h2 { "Pelo celular" }
            @if !reached.is_empty() {
                p.notice { "Limites: " (list(&reached)) "." }
            }
            @if visit.slowed > 0 { (visit.form(&LIFT, lift)) }
            @if !guests.guests.is_empty() { (visit.form(&JUDGE, |fields| names(fields, &guests))) }
            (visit.forms.drawer("Limites e nomes", is_at_a_limit, limits)?)
        }
    })
}

fn names(fields: &Filling, guests: &GuestList) -> Markup {
    let is_waiting = |is_let_in: bool| !is_let_in && !guests.rules.trusts_names;
    let mut listed: Vec<_> = guests.guests.iter().rev().collect();
    listed.sort_by_key(|guest| !is_waiting(guest.is_let_in));
    listed.truncate(NAMES_LISTED);
    let has_waiting = guests.waiting().next().is_some();
    html! {
        @if has_waiting {
            p.quiet { "Até você liberar um nome, o telão mostra só o número da cartela." }
        }
        .guests tabindex="0" role="group" aria-label="Nomes digitados" {
            @for guest in listed {
                label.tick {
                    input
                        type="checkbox"
                        name=(TICKED)
                        value=(guest.number)
                        checked[fields.is_picked(TICKED, &guest.number.to_string(), false)];
                    span {
                        (guest.name)
                        @if !is_waiting(guest.is_let_in) { " " small.quiet { "no telão" } }
                    }
                }
                @if is_waiting(guest.is_let_in) { (WAITING.hidden(guest.number)) }
            }
        }
        @if has_waiting { (fields.tick(ALL, false)) }
        // Enter presses the first, which asks before it acts.
        .links {
            button { "Remover…" }
            @if has_waiting {
                button.primary name=(LETS_IN) value="true" { "Liberar para o telão" }
            }
        }
    }
}

fn rules(fields: &Filling, rules: GuestRules) -> Markup {
    html! {
        .pair {
            (fields.number(EACH, rules.cards_a_browser))
            (fields.number(MOST, rules.most_participants))
        }
        (fields.tick(TRUSTS, rules.trusts_names))
        button { "Salvar os limites" }
    }
}
