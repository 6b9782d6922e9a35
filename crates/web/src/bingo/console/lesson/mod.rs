//! A bingo of words in the console.

pub(super) mod desk;
pub(super) mod making;

use super::forms::Form;

pub(super) const FORMS: [&[Form]; 2] = [desk::FORMS, making::FORMS];
