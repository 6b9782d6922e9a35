//! The bullets and numbers that people put before a list's lines.

use super::{ListKind, sums};
use crate::import::table::{Row, Sheet, Unreadable};

/// The last three are Word's, from a font of its own.
const BULLETS: [char; 12] =
    ['•', '◦', '▪', '●', '·', '➢', '➤', '►', '✓', '\u{f0a7}', '\u{f0b7}', '\u{f0d8}'];
const DASHES: [char; 3] = ['-', '–', '—'];
/// So many names in a row that count up are numbered, whatever else the list has.
const SHORTEST_COUNT: usize = 3;

/// What a word processor puts before a tab: a bullet, a number or a letter.
pub(super) fn is_a_mark(text: &str) -> bool {
    let count = text.strip_suffix(['.', ')']).unwrap_or_default();
    count.parse::<u16>().is_ok()
        || matches!(count.as_bytes(), [b'a'..=b'z'])
        || text.strip_prefix(BULLETS).or(text.strip_prefix(['-', 'o'])) == Some("")
}

pub(super) fn removed(sheet: Sheet, kind: ListKind) -> Result<Sheet, Unreadable> {
    let firsts = || sheet.rows().map(|row| first(row).1).filter(|text| !super::is_a_rule(text));
    let are_most = |lines: usize| lines * 2 > firsts().count();
    // Neither a name nor a prize begins with a sign, so there one bullet is enough.
    let has_bullets =
        kind != ListKind::Words || are_most(firsts().filter_map(after_bullet).count());
    let dashes_are_signs = kind == ListKind::Words && dashes_are_signs(&sheet);
    let (mut last, mut counted) = (0, 0);
    for (number, _) in firsts().filter_map(|text| after_number(text, kind)) {
        counted += usize::from(number == last + 1 || number == 1);
        last = number;
    }
    let is_counted = are_most(counted) || kind == ListKind::People && counted >= SHORTEST_COUNT;
    sheet.rebuilt(|row| {
        let (column, text) = first(row);
        let is_a_sign =
            text.starts_with(DASHES) && (dashes_are_signs || needs_its_dash(row) == Some(true));
        let bulleted = after_bullet(text).filter(|_| has_bullets && !is_a_sign);
        let numbered = after_number(text, kind).map(|(_, rest)| rest).filter(|rest| match kind {
            ListKind::Words => is_counted,
            ListKind::People => {
                is_counted
                    || text[..text.len() - rest.len()]
                        .contains(|c: char| !c.is_numeric() && c != ' ')
            }
            // A prize's place may name its round.
            ListKind::Prizes => false,
        });
        let bare = bulleted.or(numbered).unwrap_or(text);
        row.cells().enumerate().map(move |(at, cell)| if at == column { bare } else { cell })
    })
}

fn first(row: Row<'_>) -> (usize, &str) {
    row.cells().enumerate().find(|(_, cell)| !cell.is_empty()).unwrap_or_default()
}

fn after_bullet(text: &str) -> Option<&str> {
    let plain =
        text.strip_prefix(DASHES).or(text.strip_prefix('*')).filter(|rest| rest.starts_with(' '));
    text.strip_prefix(BULLETS).or(plain).map(str::trim_start)
}

/// `3. gato`, `c) gato` and `3- 2 + 2`, but none of `3.5`, `3.º`, `3 - x` and `3º ano`.
fn after_number(text: &str, kind: ListKind) -> Option<(u32, &str)> {
    if let [letter @ b'a'..=b'z', b')', b' ', ..] = text.as_bytes() {
        return Some((u32::from(letter - b'a') + 1, text[2..].trim_start()));
    }
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let number = digits.parse().ok().filter(|_| digits.len() <= 7)?;
    let goes_on_the_number = |c: char| c.is_numeric() || "º°ª".contains(c);
    let is_a_word = |text: &&str| text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    let after = match rest.strip_prefix(['.', ')']).or(rest.strip_prefix("- ").map(|_| &rest[1..]))
    {
        Some(after) => after,
        None if kind == ListKind::People => {
            let dashed = rest.trim_start_matches(['º', '°', 'ª']).trim_start().strip_prefix(DASHES);
            dashed.or(rest.strip_prefix(' '))?.trim_start()
        }
        None => rest.trim_start().strip_prefix(DASHES).map(str::trim_start).filter(is_a_word)?,
    };
    (!after.starts_with(goes_on_the_number)).then(|| (number, after.trim_start()))
}

/// Where a sum needs its dash, or a dash has only a number after it; and nothing shows a bullet.
fn dashes_are_signs(sheet: &Sheet) -> bool {
    let dashed = || sheet.rows().filter_map(|row| Some((row, after_bullet(first(row).1)?)));
    let shows_a_sign = |(row, rest): (Row, &str)| {
        needs_its_dash(row) == Some(true) || rest.replace(',', ".").parse::<f64>().is_ok()
    };
    let shows_a_bullet = |(row, rest): (Row, &str)| {
        needs_its_dash(row) == Some(false)
            || rest.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2
    };
    dashed().any(shows_a_sign) && !dashed().any(shows_a_bullet)
}

/// Whether a sum comes out right only with the dash before it, or only without.
fn needs_its_dash(row: Row) -> Option<bool> {
    let mut cells = row.filled();
    let (bare, answer) = (cells.next()?.strip_prefix(DASHES)?, cells.next()?);
    let signed = sums::are_equal(&format!("-{bare}"), answer);
    (signed != sums::are_equal(bare, answer)).then_some(signed)
}
