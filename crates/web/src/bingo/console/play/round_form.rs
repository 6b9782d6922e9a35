//! A form that is refused if the round has moved on since it was drawn.

use app::bingo::{Change, round::Move, views::Situation};
use maud::Markup;
use quermesse_bingo::{Action, ActionKind};

use crate::{
    Result,
    bingo::console::{
        forms::{About, Filling, Form, Intent},
        visit::Visit,
    },
};

/// It is hidden unless the rules allow `kind`.
pub(super) fn round_form(
    visit: &Visit,
    now: &Situation,
    (form, kind): (&Form, ActionKind),
    content: impl FnOnce(&Filling) -> Markup,
) -> Markup {
    let about = About { is_hidden: !now.allows(kind), ..visit.about(now.stamp) };
    visit.forms.draw(form, about, content)
}

pub(super) fn play(wanted: Move) -> Result<Intent> {
    Ok(Change::Play(wanted).into())
}

pub(super) fn act(action: Action) -> Result<Intent> {
    play(Move::Act(action))
}
