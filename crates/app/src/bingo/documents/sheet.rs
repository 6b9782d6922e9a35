//! Choosing how a series is printed.

use model::{Picture, Pictured, SheetPlan, Spot, Style, words::count};

use super::print::require_printable;
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent, SeriesRef, round,
        show::{keep_picture, picture_id, sponsors},
        stock,
    },
    refuse,
    store::bingo::Series,
};

/// What to change; `None`, or an empty list, keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct SheetChange {
    pub style: Option<Option<Style>>,
    pub artwork: Option<Option<Picture>>,
    pub grids: Vec<Spot>,
    pub serials: Vec<Spot>,
}

pub(crate) fn edit(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    change: SheetChange,
) -> Result<()> {
    let series = stock::series(event, series)?;
    let old = sheet_plan(event, &series)?;
    let style = change.style.unwrap_or(match &change.artwork {
        Some(Some(_)) => Some(Style::Artwork),
        Some(None) => old.style.filter(|&style| style != Style::Artwork),
        None => old.style,
    });
    let moves_something = !(change.grids.is_empty() && change.serials.is_empty());
    let moves_a_serial = !change.serials.is_empty() && change.serials != old.serials;
    keep_picture(event, Pictured::Artwork(series.number), change.artwork)?;
    if (moves_something || style == Some(Style::Artwork))
        && picture_id(event, Pictured::Artwork(series.number))?.is_none()
    {
        refuse!("Ainda não há arte para esta folha; escolha a imagem antes.");
    }
    let kept = |new: Vec<Spot>, old| if new.is_empty() { old } else { new };
    let plan = SheetPlan {
        style,
        grids: kept(change.grids, old.grids),
        serials: kept(change.serials, old.serials),
    };
    require_room(&plan, series.grids)?;
    event.tables.save_sheet_plan(series.number, &plan)?;
    if moves_something && event.format().is_some() {
        require_printable(event, &series, moves_a_serial)?;
    }
    run.say(format!("Folha salva, no modelo {}.", style_of(event, &series)?));
    Ok(())
}

fn require_room(plan: &SheetPlan, grids: usize) -> Result<()> {
    if plan.grids.len() != grids {
        refuse!("A folha tem {}; dê um lugar para cada, na ordem.", count(grids, "grade"));
    } else if plan.serials.len() > 2 {
        refuse!("O número vai em até dois lugares: na folha e no canhoto.");
    }
    let names = (1..=grids)
        .map(|grid| format!("a {grid}ª grade"))
        .chain(["o número".into(), "o número do canhoto".into()]);
    let all: Vec<_> = plan.grids.iter().chain(&plan.serials).zip(names).collect();
    for (index, (spot, name)) in all.iter().enumerate() {
        if let Some((_, other)) = all[..index].iter().find(|(other, _)| other.overlaps(**spot)) {
            refuse!("Assim {name} cobre {other}; afaste um do outro.");
        }
    }
    Ok(())
}

pub fn sheet_plan(event: &OpenEvent, series: &Series) -> Result<SheetPlan> {
    Ok(event.tables.sheet_plan(series.number)?.for_grids(series.grids))
}

/// Unless one was chosen: a poster, once a night has something that only a poster shows.
pub fn style_of(event: &OpenEvent, series: &Series) -> Result<Style> {
    let is_dressed = !event.settings().presentation.is_empty()
        || picture_id(event, Pictured::Logo)?.is_some()
        || !sponsors(event)?.is_empty()
        || round::prizes(event)?.iter().any(|prize| prize.photo.is_some());
    let usual = if is_dressed && !event.kind()?.is_casual() { Style::Poster } else { Style::Plain };
    Ok(sheet_plan(event, series)?.style.unwrap_or(usual))
}
