//! Prizes, and the rounds that they make up.

use app::bingo::{
    Change, PrizeRef, SeriesRef, Subject,
    round::{self, PrizeChange, PrizeRow, RoundSummary, Stage},
};
use maud::{Markup, html};
use model::{
    CardSource, pattern_beside,
    words::{count, joined},
};
use paper::picture::Purpose;

use super::{
    forms::{Field, Filling, Form, Intent, Sent},
    place::Tab,
    prize_fields::{self, PRIZE},
    prize_list,
    visit::Visit,
    widgets::removal,
};
use crate::{Failure, Result, bingo::pictures};

pub(super) const FORMS: &[Form] = &[ADD, EDIT, REMOVE, SET_SERIES, REMOVE_ROUND];

pub(super) const ADD: Form = Form::new("adicionar-premio", add)
    .with(&[ROUND, NEW_ROUND])
    .sharing(PRIZE)
    .taking_a_file()
    .for_lists();
const EDIT: Form = Form::new("alterar-premio", edit)
    .with(&[ROUND, NUMBER, DESTINATION, NEW_ROUND, POSITION, Field::NO_PICTURE])
    .sharing(PRIZE)
    .taking_a_file();
const REMOVE: Form = Form::new("remover-premio", remove).with(&[ROUND, NUMBER]);
const SET_SERIES: Form = Form::new("serie-da-rodada", set_series).with(&[ROUND, SERIES]);
const REMOVE_ROUND: Form = Form::new("remover-rodada", |sent| {
    Ok(Change::RemoveRound { round: ROUND.written(sent)? }.into())
})
.with(&[ROUND]);

pub(super) const ROUND: Field = Field::new("rodada", "Em que rodada");
const DESTINATION: Field = Field::new("destino", "Rodada");
const POSITION: Field = Field::new("posicao", "Posição na rodada");
const SERIES: Field = Field::new("joga", "Série que joga");
/// Of a prize, within its round.
const NUMBER: Field = Field::unlabelled("numero");
/// The round that the page offered as new.
const NEW_ROUND: Field = Field::unlabelled("nova");

fn key(sent: &Sent) -> Result<PrizeRef> {
    Ok(PrizeRef::Key { round: ROUND.written(sent)?, number: NUMBER.written(sent)? })
}

/// For a round that was picked as the new one.
fn require_still_new(sent: &Sent, picked: Option<u32>) -> Result<()> {
    let new = NEW_ROUND.written_if_any(sent)?;
    match picked.filter(|_| picked == new) {
        Some(number) if sent.look(round::new_round_number)? != number => {
            Err(Failure::refused(format!(
                "A rodada {number} foi criada enquanto isso, e nada foi feito; confira a rodada."
            )))
        }
        _ => Ok(()),
    }
}

/// `open` ends with the round that does not exist yet.
fn round_select(fields: &Filling, field: Field, usual: &str, open: &[(String, String)]) -> Markup {
    html! {
        (fields.select(field, usual, open.to_vec()))
        @if let Some((new, _)) = open.last() { (NEW_ROUND.hidden(new)) }
    }
}

fn add(sent: &Sent) -> Result<Intent> {
    let picked = ROUND.written_if_any(sent)?;
    require_still_new(sent, picked)?;
    // Worked out now, since this prize may have been typed before the last one was answered.
    let round = Some(picked.map_or_else(|| sent.look(round::round_being_filled), Ok)?);
    let (prize, photo) = (prize_fields::read(sent)?, sent.picture(Purpose::Photo)?);
    Ok(Change::AddPrize { series: SeriesRef::Usual, prize, photo, round }.into())
}

fn edit(sent: &Sent) -> Result<Intent> {
    let prize = prize_fields::read(sent)?;
    let from: u32 = ROUND.written(sent)?;
    let round = DESTINATION.written_if_any(sent)?.filter(|&to| to != from);
    require_still_new(sent, round)?;
    let change = PrizeChange {
        name: Some(prize.name().clone()),
        places: Some(prize.places()),
        pattern: Some(prize.pattern().clone()),
        donor: Some(prize.donor().cloned()),
        photo: sent.picture_change(Purpose::Photo)?,
        // The position on the page is the one that it had in the round that it leaves.
        position: Some(POSITION.whole(sent)?).filter(|_| round.is_none()),
        round,
    };
    Ok(Change::EditPrize(key(sent)?, change).into())
}

fn remove(sent: &Sent) -> Result<Intent> {
    Ok(Change::RemovePrize(key(sent)?).into())
}

fn set_series(sent: &Sent) -> Result<Intent> {
    let series = SeriesRef::Numbered(SERIES.written(sent)?);
    Ok(Change::SetSeries { round: ROUND.written(sent)?, series }.into())
}

pub(super) fn show(visit: &Visit) -> Result {
    let (rounds, prizes) = (&visit.overview.rounds, round::prizes(visit.event)?);
    let next = round::new_round_number(visit.event)?;
    let is_to_print = visit.overview.card_source == Some(CardSource::Printed);
    let open = rounds.iter().filter(|round| round.takes_prizes());
    let open = open.map(|round| (round.number.to_string(), round.title()));
    let open = Vec::from_iter(open.chain([(next.to_string(), format!("Rodada {next} (nova)"))]));
    let usual = format!("Na sequência: rodada {}", round::round_being_filled(visit.event)?);
    let offered = [&[(String::new(), usual)], &open[..]].concat();
    let new = |fields: &Filling| {
        html! {
            (prize_fields::show(fields, visit.overview.kind, visit.overview.format, None))
            (fields.picture("Foto (opcional)", None))
            (round_select(fields, ROUND, "", &offered))
            p.quiet { "Uma rodada é um sorteio, da primeira bola até o último prêmio dela." }
            button.primary { "Cadastrar o prêmio" }
        }
    };
    Ok(html! {
        .sided {
            section.card.stack {
                h2 { "Novo prêmio" }
                (visit.form(&ADD, new))
                (prize_list::drawer(visit)?)
            }
            .stack {
                @if prizes.is_empty() {
                    p.empty { "Cadastre os prêmios na ordem em que saem." }
                }
                @for summary in rounds { (round(visit, summary, &prizes, &open)?) }
                @if !prizes.is_empty() && is_to_print && visit.overview.cards() == 0 {
                    a.button href=(visit.link(Tab::Cards)) { "São todos: gerar as cartelas" }
                }
            }
        }
    })
}

fn round(
    visit: &Visit,
    round: &RoundSummary,
    prizes: &[PrizeRow],
    open: &[(String, String)],
) -> Result {
    let all = visit.overview.series.iter().map(|each| (each.series.number, &each.series.name));
    let series = |fields: &Filling| {
        html! {
            (ROUND.hidden(round.number))
            .inline {
                (fields.select(SERIES, round.series.number, all))
                button { "Trocar" }
            }
        }
    };
    let remove = |_: &Filling| {
        html! {
            (ROUND.hidden(round.number))
            button.small { "Remover a rodada" }
        }
    };
    let is_planned = round.stage == Stage::Planned;
    Ok(html! {
        section.card.stack[round.prizes.is_empty()] {
            h2 { (round.title()) " " small { (round.stage) } }
            @if round.prizes.is_empty() && is_planned {
                p.quiet { "Sem prêmios. Se continuar assim, ela é pulada." }
            }
            @if round.prizes.is_empty() && !round.has_started() {
                (visit.form_about_one(&REMOVE_ROUND, &Subject::Programme, round.number, remove)?)
            }
            @for row in prizes.iter().filter(|row| row.round == round.number) {
                (prize(visit, row, row.is_open && round.takes_prizes(), open)?)
            }
            @if visit.overview.series.len() > 1 && is_planned {
                (visit.form_about_one(&SET_SERIES, &Subject::Event, round.number, series)?)
            }
        }
    })
}

fn prize(visit: &Visit, row: &PrizeRow, can_change: bool, open: &[(String, String)]) -> Result {
    let (PrizeRow { round, number, position, prize, .. }, format) = (row, visit.overview.format);
    let places = count(prize.places() as usize, "ganhador|ganhadores");
    let terms = pattern_beside(prize.name(), prize.pattern()).into_iter().chain([places]);
    let title = format!("{position}º {} · {}", prize.name(), joined(terms, " · "));
    if !can_change {
        return Ok(html! { p.drawer { (title) " · já saiu" } });
    }
    let (subject, key) = (Subject::Prize(row.key()), format!("{round}-{number}"));
    let which = html! {
        (ROUND.hidden(round))
        (NUMBER.hidden(number))
    };
    let edit = |fields: &Filling| {
        html! {
            (which)
            (prize_fields::show(fields, visit.overview.kind, format, Some(prize)))
            (fields.picture("Foto", visit.picture(row.photo)))
            .pair {
                (round_select(fields, DESTINATION, &round.to_string(), open))
                (fields.number(POSITION, position))
            }
            button { "Salvar" }
        }
    };
    let remove = |_: &Filling| removal(&which);
    visit.forms.drawer(title, false, || {
        Ok(html! {
            @if let Some(format) = format { (pictures::pattern(format, prize.pattern())) }
            (visit.form_about_one(&EDIT, &subject, &key, edit)?)
            (visit.form_about_one(&REMOVE, &subject, &key, remove)?)
        })
    })
}
