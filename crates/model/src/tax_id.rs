//! The check digits of a CPF and of a CNPJ.

/// Whether the two check digits are a CPF's, as those of one mobile number in a hundred also are.
pub fn is_cpf(text: &str) -> bool {
    text.len() == 11 && text.bytes().all(|byte| byte.is_ascii_digit()) && checks(text, 2..=11)
}

/// Its first twelve places may hold capital letters.
pub(crate) fn is_cnpj(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_digit() || byte.is_ascii_uppercase();
    text.len() == 14 && text.bytes().all(is_allowed) && checks(text, 2..=9)
}

/// Each of the last two places is a weighted sum of those before it, modulo 11.
fn checks(text: &str, weights: std::ops::RangeInclusive<usize>) -> bool {
    let values = Vec::from_iter(text.bytes().map(|byte| usize::from(byte - b'0')));
    (values.len() - 2..values.len()).all(|at| {
        let terms = values[..at].iter().rev().zip(weights.clone().cycle());
        terms.map(|(value, weight)| value * weight).sum::<usize>() * 10 % 11 % 10 == values[at]
    })
}
