//! What one cell holds: a number, a list of them, a serial.

use quermesse_bingo::{Ball, Format, Name, Serial};

use super::figure::is_figure;

/// What programs put around the numbers of a list.
const WRAPPING: [char; 8] = ['[', ']', '(', ')', '{', '}', '\'', '"'];

/// The digits of a whole number, also as `7.0` or `7,00`.
pub(super) fn number(cell: &str) -> Option<&str> {
    let (digits, rest) = cell.split_at(cell.bytes().take_while(u8::is_ascii_digit).count());
    let is_whole =
        rest.is_empty() || matches!(rest.trim_end_matches('0'), "." | ",") && rest.len() <= 3;
    (is_whole && !digits.is_empty()).then_some(digits)
}

pub(super) fn is_ball(word: &str) -> bool {
    number(word).is_some_and(|digits| digits.trim_start_matches('0').len() <= 3)
}

/// The ball that a word names, if the format has it.
pub(super) fn ball(word: &str, format: Format) -> Option<Ball> {
    word.parse().ok().filter(|&ball| format.range().contains(ball))
}

/// Adds a cell to a row's words: its number, the numbers of its list, or else the cell whole.
pub(super) fn push_words<'a>(cell: &'a str, words: &mut Vec<&'a str>) {
    if let Some(digits) = number(cell).or_else(|| decorated(cell)) {
        return words.push(digits);
    }
    let split = |separators: &str| -> Vec<&str> {
        let is_between =
            |c: char| c.is_whitespace() || WRAPPING.contains(&c) || separators.contains(c);
        cell.split(is_between).filter(|piece| !piece.is_empty()).collect()
    };
    let mut pieces = split(",;-–—/|");
    if pieces.len() == 1 && cell.matches('.').count() > 1 {
        pieces = split(".");
    }
    let balls = pieces.iter().filter(|piece| is_ball(piece)).count();
    let others = pieces.iter().filter(|piece| !is_ball(piece) && !is_gap(piece)).count();
    if balls >= 2 && balls >= others * 2 && !is_figure(cell) && !cell.contains(['$', '€']) {
        words.extend(pieces.into_iter().map(|piece| number(piece).unwrap_or(piece)));
    } else if !cell.is_empty() {
        words.push(cell);
    }
}

/// `[7`, `I-16`, or `7 - PADARIA AURORA` with its sponsor.
fn decorated(cell: &str) -> Option<&str> {
    let bare = cell.trim_matches(WRAPPING).trim_end_matches(':');
    let called = || {
        let digits = number(bare.get(1..)?.trim_start_matches(['-', ' ']))?;
        let letter = Format::SEVENTY_FIVE.letter_of(digits.parse().ok()?)?;
        bare.starts_with(letter).then_some(digits)
    };
    number(bare).or_else(called).or_else(|| sponsored(cell).map(|(digits, _)| digits))
}

/// A number, then words that are set apart from it.
pub(super) fn sponsored(cell: &str) -> Option<(&str, &str)> {
    let (digits, rest) = cell.split_at(cell.bytes().take_while(u8::is_ascii_digit).count());
    let text = rest.trim_start_matches(|c: char| c.is_whitespace() || "-–—:(".contains(c));
    let is_set_apart = !matches!(&rest[..rest.len() - text.len()], "" | " ");
    let is_words = || {
        // `24 HORAS` or `4X4 PNEUS`, but not the rest of `7 - 24 - LIVRE`.
        let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let opens_with_a_number =
            rest.starts_with(' ') && after.trim_start().starts_with(char::is_alphabetic);
        (text.starts_with(char::is_alphabetic) || opens_with_a_number) && !has_a_list(text)
    };
    (!digits.is_empty() && is_set_apart && is_words() && !is_half_a_date(cell))
        .then_some((digits, text))
}

/// Three balls in a row. A sponsor's address or phone has other numbers, or words between them.
fn has_a_list(text: &str) -> bool {
    let pieces = text.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty());
    let pieces: Vec<&str> = pieces.collect();
    pieces.windows(3).any(|three| three.iter().all(|piece| is_ball(piece)))
}

pub(super) fn words<'a>(cells: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words = Vec::with_capacity(32);
    cells.into_iter().for_each(|cell| push_words(cell, &mut words));
    words
}

/// How many of a cell's words may be balls. A 0 that the format lacks is an empty cell.
pub(super) fn balls_in(cell: &str, format: Format) -> usize {
    let counts =
        |word: &&str| is_ball(word) && (!is_gap(word) || format.range().first().get() == 0);
    match number(cell) {
        Some(digits) => usize::from(counts(&digits)),
        None if !cell.contains(|c: char| c.is_ascii_digit()) => 0,
        None => words([cell]).into_iter().filter(counts).count(),
    }
}

/// Whatever stands in the centre of a 75 card, such as `X`, `0` or `LIVRE`.
pub(super) fn is_free_mark(word: &str) -> bool {
    !word.chars().any(|c| matches!(c, '1'..='9'))
}

/// An empty cell of a 90 card, which may be written as `-`, `X` or `0`.
pub(super) fn is_gap(word: &str) -> bool {
    let is_nothing =
        || ["none", "null", "nan"].iter().any(|nothing| word.eq_ignore_ascii_case(nothing));
    is_free_mark(word) && (word.chars().count() <= 2 || is_nothing())
}

/// Why a cell cannot be what a person meant: it holds an error, or a date made of a fraction.
pub(super) fn flaw(cell: &str) -> Option<String> {
    const DATE: &str = "a planilha fez disso uma data; formate a coluna como texto e digite de \
                        novo, ou escreva a data por extenso.";
    error(cell).or_else(|| is_half_a_date(cell).then(|| DATE.into()))
}

/// What a formula that failed shows, in Portuguese, English or Spanish.
pub(super) fn error(cell: &str) -> Option<String> {
    const ERRORS: &str = "N/D N/A N/DISP REF! DIV/0! VALOR! VALUE! NOME? NAME? NOMBRE? NÚM! NUM! \
                          NULO! NULL! DESPEJAR! SPILL! CALC! CAMPO! FIELD! ERRO! ERROR!";
    let is_an_error = match cell.strip_prefix('#') {
        Some(rest) if rest.len() > 3 && rest.bytes().all(|byte| byte == b'#') => true,
        Some(name) => ERRORS.split(' ').any(|own| own == name.trim_start_matches(['¡', '¿'])),
        None => (cell.strip_prefix("Err:").or(cell.strip_prefix("Erro:")))
            .is_some_and(|code| code.len() == 3 && number(code).is_some()),
    };
    is_an_error.then(|| format!("a planilha mostra o erro {}; corrija a célula.", excerpt(cell)))
}

/// The cause is a sentence of its own.
pub(super) fn require_no_error<'a>(cells: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
    cells.into_iter().find_map(error).map_or(Ok(()), |cause| Err(format!("A{}", &cause[1..])))
}

/// `01/mar` or `jan/16`, which is what Excel makes of 1/3 and 1/16.
fn is_half_a_date(cell: &str) -> bool {
    const MONTHS: &str =
        "jan fev feb mar abr apr mai may jun jul ago aug set sep out oct nov dez dec";
    let is_a_month = |text: &str| {
        MONTHS.split(' ').any(|month| month.eq_ignore_ascii_case(text.trim_end_matches('.')))
    };
    let is_short = |text: &str| text.len() <= 2 && number(text).is_some();
    cell.len() <= 7
        && cell.split_once(['/', '-']).is_some_and(|(first, second)| {
            is_short(first) && is_a_month(second) || is_short(second) && is_a_month(first)
        })
}

pub(super) fn name(cell: &str) -> Result<Option<Name>, String> {
    require_no_error([cell])?;
    let parse =
        |cell: &str| cell.parse().map_err(|cause| format!("Em “{}”: {cause}", excerpt(cell)));
    Some(cell).filter(|cell| !cell.is_empty()).map(parse).transpose()
}

/// `101`, `#101`, `Cartón 101`, `A-0101`, `101/2027`, `101-7` with a check digit, or `1.101` with a mark of thousands.
pub(super) fn serial(cell: &str) -> Result<Serial, String> {
    let (before, rest) = cell.split_at(cell.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let is_grouped = !rest.contains(['/', '-'])
        && rest.split(['.', ',', ' ', '\u{a0}']).skip(1).all(|group| group.len() == 3);
    let parsed = match number(rest) {
        _ if before.trim() == "-" => cell.parse::<Serial>(),
        _ if is_half_a_date(cell) => return Err(format!("“{cell}” é uma data, e não um número.")),
        Some(digits) => digits.parse(),
        None if is_grouped => rest.replace(['.', ',', ' ', '\u{a0}'], "").parse(),
        None => match rest.split_once(['/', '-']) {
            Some((digits, year)) if digits.len() <= 6 && rest.contains('/') && year.len() == 4 => {
                digits.parse()
            }
            Some((digits, check)) if (3..=6).contains(&digits.len()) && check.len() == 1 => {
                digits.parse()
            }
            _ => cell.parse(),
        },
    };
    parsed.map_err(|cause| cause.to_string())
}

pub(super) fn yes_or_no(cell: &str) -> Option<bool> {
    match cell {
        "sim" => return Some(true),
        "não" | "" => return Some(false),
        _ => {}
    }
    match folded(number(cell).unwrap_or(cell)).as_str() {
        "sim" | "s" | "x" | "1" | "ok" | "vendida" | "verdadeiro" | "true" | "yes" => Some(true),
        "" | "nao" | "n" | "0" | "falso" | "false" | "no" => Some(false),
        _ => None,
    }
}

/// Small letters and digits without accents, with single spaces for everything else.
pub(super) fn folded(text: &str) -> String {
    let plain = text.parse::<Name>().map(|name| name.sort_key()).unwrap_or_default();
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut folded = String::with_capacity(plain.len());
    words.for_each(|word| folded.extend([word, " "]));
    folded.pop();
    folded
}

pub(super) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(30).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_and_half_dates_are_flaws_and_their_lookalikes_are_not() {
        for cell in ["#N/A", "#N/D", "#¡VALOR!", "#DIV/0!", "Err:502", "#####", "01/mar", "jan/16"]
        {
            assert!(flaw(cell).is_some(), "{cell}");
        }
        for cell in ["#VIVA!", "#7", "C#", "Erro: 5", "1/3", "24/06/2027", "14:30", "mar", "1/mês"]
        {
            assert_eq!(flaw(cell), None, "{cell}");
        }
    }

    #[test]
    fn a_cell_gives_its_numbers_and_nothing_that_only_looks_like_some() {
        for (cell, expected) in [
            ("7,00", &["7"][..]),
            ("[[1", &["1"]),
            ("I-16", &["16"]),
            ("7 - BAR 2 IRMÃOS", &["7"]),
            ("5 - LOJA LUA (34) 3400-0001, RUA 7, 120", &["5"]),
            ("9 - 24 HORAS", &["9"]),
            ("6 - 4X4 PNEUS", &["6"]),
            ("7 - 24 - LIVRE", &["7", "24", "LIVRE"]),
            ("101 - Ana 4 8 15", &["101", "Ana", "4", "8", "15"]),
            ("01-mar", &["01-mar"]),
            ("(2, 17, 'FREE', 60)", &["2", "17", "FREE", "60"]),
            ("I1", &["I1"]),
            ("-5", &["-5"]),
            ("5 de junho", &["5 de junho"]),
            ("24/06/2027", &["24/06/2027"]),
            ("000.000.001-91", &["000.000.001-91"]),
        ] {
            assert_eq!(words([cell]), expected);
        }
    }
}
