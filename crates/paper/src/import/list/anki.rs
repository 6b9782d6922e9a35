//! Anki's text export: the `#key:value` lines at its top, and the HTML in its fields.

use super::Separator;

const KEYS: [&str; 7] = ["separator", "html", "columns", "tags", "deck", "notetype", "if matches"];
const BREAKS: [&str; 8] = ["br", "div", "p", "li", "ul", "ol", "hr", "td"];
const RAISED: (&str, &str) = ("0123456789+-−=()nix", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱˣ");
const LOWERED: (&str, &str) = ("0123456789+-−=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ");

/// What a file says of itself.
#[derive(Debug, Clone, Default)]
pub(super) struct Declared {
    pub(super) separator: Option<Separator>,
    pub(super) is_html: Option<bool>,
    /// The columns that hold a note's id, type, deck or tags, from 0.
    pub(super) other_columns: Vec<usize>,
    /// How many lines it takes.
    pub(super) lines: usize,
}

impl Declared {
    /// Excel's `sep=;` is read here too.
    pub(super) fn atop(text: &str) -> Self {
        let mut declared = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let entry = line.strip_prefix("sep=").filter(|sign| sign.len() == 1);
            let entry = entry.map(|sign| ("separator", sign));
            match entry.or_else(|| line.strip_prefix('#')?.split_once(':')) {
                Some((key, value)) if declared.take(&key.trim().to_lowercase(), value) => {
                    declared.lines = number;
                }
                _ if line.starts_with('#') && declared.lines > 0 => declared.lines = number,
                _ if line.trim().is_empty() => {}
                _ => break,
            }
        }
        declared
    }

    /// Whether the key is one of Anki's.
    fn take(&mut self, key: &str, value: &str) -> bool {
        // A spreadsheet pads these lines as it does the others.
        let word = value.trim_end_matches([',', ';']).trim().to_lowercase();
        match key {
            "separator" => {
                let sign = if word.is_empty() { value.get(..1).unwrap_or_default() } else { &word };
                self.separator = match sign {
                    "tab" | "\t" => Some(Separator::Tab),
                    "semicolon" | ";" => Some(Separator::Semicolon),
                    "comma" | "," => Some(Separator::Comma),
                    "pipe" | "|" => Some(Separator::Bar),
                    "colon" | ":" => Some(Separator::Colon),
                    _ => None,
                };
            }
            "html" => self.is_html = Some(word == "true"),
            _ if key.ends_with(" column") => {
                self.other_columns
                    .extend(word.parse::<usize>().ok().and_then(|n| n.checked_sub(1)));
            }
            _ => return KEYS.contains(&key),
        }
        true
    }
}

/// A guess for older exports, which do not declare their HTML.
pub(super) fn looks_like_html(cell: &str) -> bool {
    let signs =
        ["&nbsp;", "[sound:", "<img ", "</div>", "</span>", "</b>", "</i>", "</sup>", "</sub>"];
    signs.iter().any(|sign| cell.contains(sign))
        || cell.split_once("<br").is_some_and(|(before, _)| before.contains(char::is_alphanumeric))
}

/// What a field shows. One that shows only a picture gives that file's name.
pub(super) fn as_text(html: &str) -> String {
    let (mut text, mut picture, mut rest) = (String::new(), None, html);
    let mut script_from = None;
    while let Some((before, tag, after)) = next_tag(rest) {
        text += &html_escape::decode_html_entities(before);
        rest = after;
        let tag_name = tag.split([' ', '\t', '\n']).next().unwrap_or_default().to_lowercase();
        match tag_name.trim_end_matches('/') {
            "img" => picture = picture.or(tag.split("src=").nth(1).and_then(quoted)),
            "style" | "script" => {
                let closed = rest.split_once("</s").and_then(|(_, end)| end.split_once('>'));
                rest = closed.map_or("", |(_, rest)| rest);
            }
            "sup" | "sub" => script_from = Some(text.len()),
            end @ ("/sup" | "/sub") => {
                let inside = text.split_off(script_from.take().unwrap_or(text.len()));
                let (letters, sign) = if end == "/sup" { (RAISED, '^') } else { (LOWERED, '_') };
                text += &small(&inside, letters, sign);
            }
            name if BREAKS.contains(&name.trim_start_matches('/')) => text.push(' '),
            _ => {}
        }
    }
    text += &html_escape::decode_html_entities(rest);
    let text = without_sounds(&text);
    picture.filter(|_| text.trim().is_empty()).map_or(text, String::from)
}

/// The text before it, its inside, and the text after it. The `<` of `2 < 3` opens none.
fn next_tag(html: &str) -> Option<(&str, &str, &str)> {
    let opens = |&at: &usize| {
        html[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c))
    };
    let start = html.match_indices('<').map(|(at, _)| at).find(opens)?;
    let (tag, after) = html[start + 1..].split_once('>')?;
    Some((&html[..start], tag, after))
}

fn quoted(attribute: &str) -> Option<&str> {
    attribute.split(['"', '\'']).nth(1).or(attribute.split(' ').next())
}

/// 10² must not become 102.
fn small(text: &str, (plain, small): (&str, &str), sign: char) -> String {
    let lookup = |c| small.chars().nth(plain.chars().position(|own| own == c)?);
    text.chars().map(lookup).collect::<Option<_>>().unwrap_or_else(|| match text {
        "o" if sign == '^' => "º".into(),
        "a" if sign == '^' => "ª".into(),
        _ => format!("{sign}({text})"),
    })
}

fn without_sounds(text: &str) -> String {
    let mut parts = text.split("[sound:");
    let first = parts.next().unwrap_or_default();
    parts.fold(first.into(), |all, part| all + part.split_once(']').map_or(part, |(_, rest)| rest))
}

/// `{{c1::Belém}} fica no Pará` asks for what is between the braces.
pub(super) fn cloze(text: &str) -> Option<(String, String)> {
    let mut parts = text.split("{{c");
    let (mut question, mut answers) = (parts.next()?.to_owned(), Vec::new());
    let mut asked = None;
    for part in parts {
        let (inside, after) = part.split_once("}}")?;
        let mut fields = inside.split("::");
        let (number, answer) = (fields.next()?, fields.next()?);
        if *asked.get_or_insert(number) == number {
            answers.push(answer);
            question += "___";
        } else {
            question += answer;
        }
        question += after;
    }
    asked.map(|_| (question, answers.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_gives_what_it_shows() {
        for (html, shown) in [
            ("<div>ser</div><div>estar</div>", "ser estar"),
            ("10<sup>2</sup> &lt; H<sub>2</sub>O &amp; 2 < 3", "10² < H₂O & 2 < 3"),
            ("e<sup>kt</sup>", "e^(kt)"),
            ("cat[sound:cat.mp3]<img src=\"a.png\">", "cat"),
            ("<img alt='' src=\"urso polar.jpg\" />", "urso polar.jpg"),
            ("<style>b { color: red }</style>caf&eacute;", "café"),
        ] {
            assert_eq!(Vec::from_iter(as_text(html).split_whitespace()).join(" "), shown);
        }
    }
}
