//! What dresses an event: the sheet, the programme, the sponsors and the big screen's scenes.

mod artwork;
pub(super) mod occasion;
pub(super) mod programme;
pub(super) mod scenes;
pub(super) mod sheet;
pub(super) mod sponsors;

use super::forms::Form;

pub(super) const FORMS: [&[Form]; 6] = [
    artwork::FORMS,
    occasion::FORMS,
    programme::FORMS,
    scenes::FORMS,
    sheet::FORMS,
    sponsors::FORMS,
];
