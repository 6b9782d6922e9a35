//! The cards that one cell names, such as `7`, `7-9` or `7, 8 e 12`.

use quermesse_bingo::{Serial, SerialSet};

use crate::import::{cell, figure::groups, person};

const AS_TEXT: &str = "formate a coluna como texto, e escreva como em 7 a 9, ou 7 e 12";

pub(super) fn read(cell: &str) -> Result<SerialSet, String> {
    if let Some(serial) = cell::number(cell).and_then(|digits| digits.parse::<Serial>().ok()) {
        return Ok(SerialSet::from_iter([serial]));
    }
    cell::require_no_error([cell])?;
    let shown = cell::excerpt(cell);
    let text = without_its_label(cell).to_lowercase().replace(" ao ", " a ");
    let text = text.replace(['à', '—'], "-").replace('+', ",");
    let numbers = Vec::from_iter(groups(&text).iter().filter_map(|own| own.parse::<u64>().ok()));
    let is_a_run = numbers.windows(2).all(|two| two[0].checked_add(1) == Some(two[1]));
    // A spreadsheet takes `7,10` for a number, and shows it as `7,1`. And `1,101` may be one card.
    let may_be_one_number = match groups(&text)[..] {
        [whole, rest] if text == format!("{whole},{rest}") => {
            numbers.first() > numbers.last() || whole.len() < 3 && rest.len() == 3 && !is_a_run
        }
        _ => false,
    };
    if cell.is_empty() {
        Err("Falta o número da cartela.".into())
    } else if cell::flaw(cell).is_some() || text.contains('/') && !is_a_run {
        Err(format!("“{shown}” parece uma data, e não cartelas; {AS_TEXT}."))
    } else if may_be_one_number {
        Err(format!("“{shown}” pode ser um número só, ou duas cartelas; {AS_TEXT}."))
    } else {
        let wrong = |_| format!("Não entendi as cartelas “{shown}”; escreva como em 7-9, 12.");
        text.replace('/', ",").parse().map_err(wrong)
    }
}

/// `1001-1003` has a phone's digits too, but no phone's halves are so near.
pub(super) fn are_no_phone(cell: &str) -> bool {
    read(cell).is_ok_and(|all| {
        !person::is_phone(cell) || (2..=500).contains(&all.len()) && all.runs().count() == 1
    })
}

/// `Nº 7`, `#7`, `cartelas 7 e 8` or `de 7 a 9`.
fn without_its_label(cell: &str) -> &str {
    const LABELS: [&str; 9] = ["n", "no", "nos", "num", "cartela", "cartelas", "de", "da", "do"];
    let (before, rest) = cell.split_at(cell.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let is_a_label = before.trim() == "#"
        || !before.is_empty() && cell::folded(before).split(' ').all(|own| LABELS.contains(&own));
    if is_a_label { rest } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_gives_its_cards() {
        for (cell, cards) in [
            ("007", "7"),
            ("7,0", "7"),
            ("Nº 1.101", "1101"),
            ("de 7 ao 9", "7-9"),
            ("7 – 9; 12", "7-9, 12"),
            ("7,8 e 12", "7-8, 12"),
            ("99,100", "99-100"),
            ("101/102", "101-102"),
        ] {
            assert_eq!(read(cell).unwrap().to_string(), cards, "{cell}");
        }
    }

    #[test]
    fn what_a_spreadsheet_made_of_a_range_is_refused() {
        for cell in ["07/set", "07/09", "07/09/2027", "7,1", "1,101", "9-7", "-7", "7.5", "Ana 7"] {
            assert!(read(cell).is_err(), "{cell}");
        }
    }
}
