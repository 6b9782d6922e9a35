//! This computer's fonts, which are looked for only when a text needs one.

use std::sync::{LazyLock, OnceLock};

use fontdb::{Database, ID, Stretch, Style, Weight};
use paper::pdf::{Repertoire, Typeface};

struct Installed {
    id: ID,
    repertoire: OnceLock<Repertoire>,
    typeface: OnceLock<Option<Typeface>>,
}

/// The plainest first.
static COMPUTER: LazyLock<(Database, Vec<Installed>)> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces = Vec::from_iter(database.faces());
    faces.sort_by_key(|face| {
        let weight = face.weight.0.abs_diff(Weight::NORMAL.0);
        let is_odd = (face.style != Style::Normal, face.stretch != Stretch::Normal);
        (is_odd, weight, face.monospaced, &face.post_script_name)
    });
    let installed = |id| Installed { id, repertoire: OnceLock::new(), typeface: OnceLock::new() };
    let fonts = faces.into_iter().map(|face| installed(face.id)).collect();
    (database, fonts)
});

/// The [`paper::pdf::OtherFonts`] of this computer.
pub(super) fn with_letters(letters: &[char]) -> Option<&'static Typeface> {
    let (database, fonts) = &*COMPUTER;
    let has_all = |font: &&Installed| {
        let read = || database.with_face_data(font.id, Repertoire::of).unwrap_or_default();
        letters.iter().all(|&letter| font.repertoire.get_or_init(read).has(letter))
    };
    fonts.iter().filter(has_all).find_map(|font| {
        // Read once, and kept for as long as the program runs.
        let keep = |bytes: &[u8], index| Typeface::checked(bytes.to_vec().leak(), index);
        font.typeface.get_or_init(|| database.with_face_data(font.id, keep)?).as_ref()
    })
}
