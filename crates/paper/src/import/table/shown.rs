//! A number as a spreadsheet shows it in Brazil.

use jiff::{SignedDuration, civil::DateTime};
use model::words::joined;
use ssfmt::{
    FormatOptions, Locale,
    ast::{Condition, DatePart, FormatPart, FormatType, FractionDenom, Section},
};

/// What a spreadsheet shows for a date that cannot be.
const NO_DATE: &str = "########";
/// Dates are days since this one.
const EPOCH: DateTime = DateTime::constant(1899, 12, 30, 0, 0, 0, 0);
const SECONDS_A_DAY: f64 = 86_400.0;
/// A spreadsheet keeps fifteen digits.
const LEAST_INEXACT: f64 = 1e15;
/// Excel's own limit.
const LONGEST_CODE: usize = 255;
/// Stands for `General` in a code, since the library writes that with a point and eleven digits.
const GENERAL: char = '\u{1}';
/// Likewise, since it drops the words around a fraction, and misses the nearest.
const FRACTION: char = '\u{2}';

const BRAZIL: Locale = Locale {
    decimal_separator: ',',
    thousands_separator: '.',
    currency_symbol: "R$",
    am_string: "AM",
    pm_string: "PM",
    month_names_short: [
        "jan", "fev", "mar", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "dez",
    ],
    month_names_full: [
        "janeiro",
        "fevereiro",
        "março",
        "abril",
        "maio",
        "junho",
        "julho",
        "agosto",
        "setembro",
        "outubro",
        "novembro",
        "dezembro",
    ],
    day_names_short: ["dom", "seg", "ter", "qua", "qui", "sex", "sáb"],
    day_names_full: [
        "domingo",
        "segunda-feira",
        "terça-feira",
        "quarta-feira",
        "quinta-feira",
        "sexta-feira",
        "sábado",
    ],
};

/// A cell's number format, other than General.
pub(super) struct Format {
    code: ssfmt::NumberFormat,
    options: FormatOptions,
    fraction: Option<Fraction>,
    around_text: Option<(String, String)>,
}

struct Fraction {
    is_mixed: bool,
    denominator: FractionDenom,
}

impl Format {
    /// A file gives only the number of these, and each country has its own.
    pub(super) fn built_in(id: u32) -> Option<Self> {
        Self::new(match id {
            5 | 6 | 42 => r#""R$" #,##0"#,
            7 | 8 | 44 => r#""R$" #,##0.00"#,
            14 | 27..=31 | 34..=36 | 50..=58 => "dd/mm/yyyy",
            15 => "dd/mmm/yy",
            16 => "dd/mmm",
            17 => "mmm/yy",
            20 | 32 => "hh:mm",
            21 | 33 => "hh:mm:ss",
            22 => "dd/mm/yyyy hh:mm",
            37 | 38 | 41 => "#,##0",
            39 | 40 | 43 => "#,##0.00",
            47 => "mm:ss.0",
            _ => ssfmt::format_code_from_id(id)?,
        })
    }

    pub(super) fn new(code: &str) -> Option<Self> {
        let capitals = code.to_ascii_uppercase();
        let has = |marks: [&str; 2]| marks.iter().any(|mark| capitals.contains(mark));
        let code = match code {
            _ if code.len() > LONGEST_CODE || ["", "GENERAL", "@"].contains(&&*capitals) => {
                return None;
            }
            // These two follow the computer's settings.
            _ if has(["[$-F800]", "[$-X-SYSDATE]"]) => r#"dddd, d" de "mmmm" de "yyyy"#,
            _ if has(["[$-F400]", "[$-X-SYSTIME]"]) => "hh:mm:ss",
            code => code,
        };
        let mut sections = ssfmt::NumberFormat::parse(&spelled_out(code)).ok()?.sections().to_vec();
        let around_text = sections.last().filter(|_| code.contains('@')).and_then(around_text);
        let mut fraction = None;
        for section in &mut sections {
            if section.has_date_parts() {
                in_a_date(&mut section.parts);
            }
            for part in &mut section.parts {
                if let FormatPart::Fraction { integer_digits, denominator, .. } = part {
                    let (is_mixed, denominator) = (!integer_digits.is_empty(), *denominator);
                    fraction = Some(Fraction { is_mixed, denominator });
                    *part = FormatPart::Literal(FRACTION.into());
                    section.metadata.format_type = FormatType::General;
                }
            }
        }
        let locale = if has(["[$-409]", "[$-EN-US]"]) {
            Locale { decimal_separator: ',', thousands_separator: '.', ..Locale::en_us() }
        } else {
            BRAZIL
        };
        let options = FormatOptions { locale, ..FormatOptions::default() };
        let code = ssfmt::NumberFormat::from_sections(sections);
        Some(Self { code, options, fraction, around_text })
    }

    /// Whether it is the format of a day, a time or a duration.
    pub(super) fn is_of_time(&self) -> bool {
        self.code.is_date_format()
    }

    fn has(&self, is_so: impl Fn(&FormatPart) -> bool) -> bool {
        self.code.sections().iter().flat_map(|section| &section.parts).any(is_so)
    }

    pub(super) fn is_of_a_duration(&self) -> bool {
        self.has(|part| matches!(part, FormatPart::Elapsed(_)))
    }

    pub(super) fn show(&self, value: f64) -> String {
        if self.is_of_time() {
            return tidy(&self.show_time(value));
        } else if value.abs() >= LEAST_INEXACT && !self.has(is_an_exponent) {
            return general(value);
        }
        // 1,005 is stored as a little less, and must still round up.
        let size = value.abs() * if value.fract() == 0.0 { 1.0 } else { 1.0 + 2.0 * f64::EPSILON };
        let mut text = self.code.format(size.copysign(value), &self.options);
        if self.has(is_an_exponent) {
            text = text.replace('.', ",");
        }
        if text.contains(GENERAL) {
            text = text.replace(GENERAL, &general(value.abs()));
        }
        if let Some(fraction) = &self.fraction {
            text = text.replace(FRACTION, &fraction.show(size));
        }
        // A section that is only for negative numbers writes its own sign.
        let (sections, text) = (self.code.sections(), tidy(text.trim_end_matches(',')));
        let is_shared = |rule: Condition| rule.evaluate(value) && rule.evaluate(1.0);
        if value >= 0.0 || sections.len() > 1 && !sections[0].condition.is_some_and(is_shared) {
            return text;
        }
        let sign = if text.contains(|c| matches!(c, '1'..='9')) { "-" } else { "" };
        format!("{sign}{}", text.strip_prefix('-').unwrap_or(&text))
    }

    /// What the format puts around a text, if anything.
    pub(super) fn show_text(&self, text: &str) -> Option<String> {
        self.around_text.as_ref().map(|(before, after)| format!("{before}{text}{after}"))
    }

    fn show_time(&self, days: f64) -> String {
        const DAYS_IN_400_YEARS: f64 = 146_097.0;
        let show = |days| self.code.format(days, &self.options);
        match moment(days) {
            None => NO_DATE.into(),
            Some(_) if days >= 0.0 => show(days),
            Some(_) if self.is_of_a_duration() => format!("-{}", show(-days)),
            // LibreOffice has dates before 1900, and the calendar repeats.
            Some(day) => show(days + 5.0 * DAYS_IN_400_YEARS)
                .replace(&(day.year() + 2000).to_string(), &day.year().to_string()),
        }
    }
}

impl Fraction {
    /// The nearest one, with the least denominator.
    fn show(&self, value: f64) -> String {
        let denominators = match self.denominator {
            FractionDenom::Fixed(only) => only.max(1)..=only.max(1),
            FractionDenom::UpToDigits(digits) => 1..=10u32.pow(digits.clamp(1, 3).into()) - 1,
        };
        let miss = |under: f64| ((value * under).round() / under - value).abs();
        let nearer = |best, next| if miss(next) < miss(best) { next } else { best };
        let under = denominators.map(f64::from).reduce(nearer).unwrap_or(1.0);
        let over = (value * under).round();
        match ((over / under).floor(), over % under) {
            _ if !self.is_mixed => format!("{over}/{under}"),
            (whole, 0.0) => whole.to_string(),
            (0.0, rest) => format!("{rest}/{under}"),
            (whole, rest) => format!("{whole} {rest}/{under}"),
        }
    }
}

/// The text without the spaces that only line a column up.
fn tidy(text: &str) -> String {
    joined(text.split(' ').filter(|word| !word.is_empty()), " ")
}

/// What stands before and after the `@` of a section for text.
fn around_text(section: &Section) -> Option<(String, String)> {
    let literals = section.parts.iter().filter_map(|part| match part {
        FormatPart::Literal(text) | FormatPart::EscapedLiteral(text) => Some(text.as_str()),
        _ => None,
    });
    let all = String::from_iter(literals);
    let (before, after) = all.split_once(GENERAL).filter(|_| all.trim().len() > 1)?;
    Some((before.into(), after.replace(GENERAL, "")))
}

fn is_an_exponent(part: &FormatPart) -> bool {
    matches!(part, FormatPart::Scientific { .. })
}

/// With `General` and empty sections as literals: the library takes one for the other.
fn spelled_out(code: &str) -> String {
    let (mut all, mut rest) = (String::from("\"\""), code);
    while let Some(first) = rest.chars().next() {
        let up_to = |end| rest[1..].find(end).map_or(rest.len(), |at| at + 2);
        let length = match first {
            '"' => up_to('"'),
            '[' => up_to(']'),
            '\\' | '_' | '*' => rest.chars().take(2).map(char::len_utf8).sum(),
            _ if rest.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("general")) => 7,
            _ => first.len_utf8(),
        };
        match (first, length) {
            (';', _) => all.push_str(";\"\""),
            ('g' | 'G', 7) | ('@', _) => all.extend(['"', GENERAL, '"']),
            ('_', _) => all.push_str("\" \""),
            ('*', _) => {}
            _ => all.push_str(&rest[..length]),
        }
        rest = &rest[length..];
    }
    all
}

/// A date's points and commas are its own, but for the one before a fraction of a second.
fn in_a_date(parts: &mut [FormatPart]) {
    for at in 0..parts.len() {
        match &mut parts[at] {
            FormatPart::DecimalPoint => parts[at] = FormatPart::Literal(".".into()),
            FormatPart::ThousandsSeparator => parts[at] = FormatPart::Literal(",".into()),
            FormatPart::DatePart(DatePart::SubSecond(places)) => {
                *places = (*places).min(3);
                parts[at.saturating_sub(1)] = FormatPart::Literal(",".into());
            }
            _ => {}
        }
    }
}

/// A number with no format. A whole one keeps every digit, since it may be a phone.
pub(super) fn general(value: f64) -> String {
    let rounded: f64 = format!("{value:.14e}").parse().unwrap_or(value);
    let text = match format!("{rounded:e}").split_once('e') {
        _ if rounded == 0.0 => "0".into(),
        Some((digits, power)) if !(1e-9..LEAST_INEXACT).contains(&rounded.abs()) => {
            format!("{digits}E{:+03}", power.parse::<i32>().unwrap_or_default())
        }
        _ => rounded.to_string(),
    };
    text.replace('.', ",")
}

fn moment(days: f64) -> Option<DateTime> {
    let since = SignedDuration::try_from_secs_f64((days * SECONDS_A_DAY).round()).ok()?;
    EPOCH.checked_add(since).ok().filter(|moment| moment.year() > 0)
}

/// The days in a date, a time or a duration in ISO 8601.
pub(super) fn days(text: &str) -> Option<f64> {
    let text = text.trim_end_matches('Z');
    let since = text.parse().map(|moment| EPOCH.duration_until(moment)).or_else(|_| text.parse());
    let since = since.or_else(|_| text.parse().map(|time| EPOCH.time().duration_until(time)));
    Some(since.ok()?.as_secs_f64() / SECONDS_A_DAY)
}

/// Among cards, where `24/06` would pass for two balls, and `06/2027` for a serial.
pub(super) fn date_in_full(days: f64) -> String {
    let code = match days {
        0.0..1.0 => "%H:%M:%S",
        _ if days.fract() == 0.0 => "%d/%m/%Y",
        _ => "%d/%m/%Y %H:%M:%S",
    };
    moment(days).map_or(NO_DATE.into(), |moment| moment.strftime(code).to_string())
}

/// Among cards, a whole number that is shown as `1.234,00` or `1,19E+10` is just its digits.
pub(super) fn without_marks(value: f64, shown: String) -> String {
    let is_a_bare_number = shown.chars().all(|c| c.is_ascii_digit() || ".,E+".contains(c));
    let has_marks = is_a_bare_number && !shown.bytes().all(|byte| byte.is_ascii_digit());
    if has_marks && value.fract() == 0.0 { general(value) } else { shown }
}

pub(super) fn truth(is_true: bool) -> &'static str {
    if is_true { "VERDADEIRO" } else { "FALSO" }
}

/// A file has the English name.
pub(super) fn error(name: &str) -> &str {
    match name {
        "#N/A" => "#N/D",
        "#VALUE!" => "#VALOR!",
        "#NAME?" => "#NOME?",
        "#NUM!" => "#NÚM!",
        "#NULL!" => "#NULO!",
        other => other,
    }
}
