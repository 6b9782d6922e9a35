//! The value of a school sum, which tells a minus sign from a bullet, and a decimal comma from a separator.

pub(super) fn are_equal(one: &str, other: &str) -> bool {
    value(one).zip(value(other)).is_some_and(|(one, other)| (one - other).abs() < 1e-9)
}

/// The value of a sum of numbers and the four operations, with no brackets.
pub(super) fn value(sum: &str) -> Option<f64> {
    let text = sum.replace([' ', '='], "").replace(['−', '–', '—'], "-").replace(',', ".");
    let (mut total, mut term, mut operation, mut rest) = (0.0, 0.0, '+', text.as_str());
    loop {
        let sign = usize::from(rest.starts_with('-'));
        let digits = rest[sign..].bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b'.');
        let (number, after) = rest.split_at(sign + digits.count());
        let number: f64 = number.parse().ok()?;
        (total, term) = match operation {
            '+' => (total + term, number),
            '-' => (total + term, -number),
            'x' | 'X' | '×' | '*' | '·' => (total, term * number),
            '/' | '÷' | ':' => (total, term / number),
            _ => return None,
        };
        let mut after = after.chars();
        let Some(next) = after.next() else { return Some(total + term) };
        (operation, rest) = (next, after.as_str());
    }
}
