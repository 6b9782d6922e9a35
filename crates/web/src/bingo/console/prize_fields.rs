//! The fields of a prize, with a pattern that can be drawn on a grid.

use app::bingo::{Kind, round::CardFace};
use maud::{Markup, html};
use model::{
    NAMED_PATTERNS,
    words::{joined, or_blank},
};
use quermesse_bingo::{Cell, Format, FormatKind, Pattern, Prize};

use super::forms::{Field, Filling, Sent};
use crate::{Failure, Result};

const NAME: Field = Field::new("nome", "Prêmio");
const PATTERN: Field = Field::new("padrao", "Ganha quem fizer");
const HITS: Field = Field::new("acertos", "Quantos acertos");
const PLACES: Field = Field::new("ganhadores", "Ganhadores");
const DONOR: Field = Field::new("doador", "Doador (opcional)");
/// Ticked, as are the cells of a drawing.
const ANY_OF: Field = Field::unlabelled("um-de");
const CELL: Field = Field::unlabelled("casa");

const BY_HITS: &str = "acertos";
const DRAWN: &str = "desenho";
const SEVERAL: &str = "varios";

pub(super) const PRIZE: &[Field] = &[NAME, PATTERN, ANY_OF, HITS, CELL, PLACES, DONOR];

pub(super) fn read(sent: &Sent) -> Result<Prize> {
    let prize = Prize::new(NAME.required(sent)?, read_pattern(sent)?, PLACES.whole(sent)?);
    Ok(prize.map_err(app::Error::from)?.with_donor(DONOR.optional(sent)?))
}

fn read_pattern(sent: &Sent) -> Result<Pattern> {
    let chosen = match PATTERN.text(sent)? {
        SEVERAL => ANY_OF.texts(sent),
        one => vec![one],
    };
    if chosen.is_empty() {
        return Err(Failure::refused("Marque ao menos um dos padrões."));
    }
    let part = |part: &str| match part {
        BY_HITS => Ok(format!("{BY_HITS}:{}", HITS.whole::<u8>(sent)?)),
        DRAWN => read_drawing(sent),
        named => Ok(named.to_owned()),
    };
    let text = chosen.into_iter().map(part).collect::<Result<Vec<_>>>()?.join(",");
    PATTERN.parse(&text, str::parse)?.ok_or_else(|| PATTERN.blank())
}

fn read_drawing(sent: &Sent) -> Result<String> {
    let cells: Vec<usize> = CELL.all_written(sent)?;
    let grid = sent.look(|event| Ok(event.format()))?.and_then(Format::grid);
    let Some(grid) = grid.filter(|_| !cells.is_empty()) else {
        return Err(Failure::refused("Marque as casas do desenho."));
    };
    let mark = |cell| if cells.contains(&cell) { 'X' } else { '.' };
    let row = |row| (0..grid.columns()).map(|x| mark(row * grid.columns() + x)).collect::<String>();
    Ok(format!("{DRAWN}:{}", joined((0..grid.rows()).map(row), "/")))
}

/// Empty, or filled in with a prize.
pub(super) fn show(
    fields: &Filling,
    kind: Kind,
    format: Option<Format>,
    prize: Option<&Prize>,
) -> Markup {
    let current = prize.map_or("cheia".into(), |prize| prize.pattern().to_string());
    let parts: Vec<_> =
        current.split(',').map(|part| part.split_once(':').unwrap_or((part, ""))).collect();
    let detail = |kind| parts.iter().find(|part| part.0 == kind).map(|part| part.1);
    let drawable =
        format.filter(|format| format.grid().is_some() && format.kind() != FormatKind::Ninety);
    let simple = simple_options(format, drawable.is_some());

    let is_simple = |kind: &str| simple.iter().any(|(value, _)| *value == kind);
    let is_only = |kind| parts.iter().filter(|part| part.0 == kind).count() == 1;
    let chosen = match &parts[..] {
        _ if is_simple(&current) => &current,
        &[(kind, _)] if is_simple(kind) => kind,
        _ if parts.iter().all(|&(kind, _)| is_simple(kind) && is_only(kind)) => SEVERAL,
        // Such as two drawings, which only a command makes. It stays as it is.
        _ => &current,
    };
    let own = (!is_simple(chosen) && chosen != SEVERAL).then_some((chosen, "O padrão que já tem"));
    let options =
        simple.iter().copied().chain([(SEVERAL, "Qualquer um de vários padrões")]).chain(own);
    let donor = prize.and_then(Prize::donor);
    html! {
        (fields.text(NAME, or_blank(prize.map(Prize::name))))
        (fields.select(PATTERN, chosen, options))
        fieldset data-when={ "padrao=" (SEVERAL) } {
            legend { "Vale o primeiro destes que sair" }
            @for &(value, label) in simple.iter().filter(|(value, _)| !value.contains(',')) {
                @let is_usual = chosen == SEVERAL && detail(value).is_some();
                label.tick {
                    input
                        type="checkbox"
                        name=(ANY_OF)
                        value=(value)
                        checked[fields.is_picked(ANY_OF, value, is_usual)];
                    (label)
                }
            }
        }
        div data-when="padrao=acertos um-de=acertos" {
            (fields.number(HITS, detail(BY_HITS).unwrap_or("5")))
        }
        @if let Some(format) = drawable { (drawing(fields, format, detail(DRAWN).unwrap_or(""))) }
        .pair {
            (fields.number(PLACES, prize.map_or(1, Prize::places)))
            @if !kind.is_casual() || donor.is_some() { (fields.text(DONOR, or_blank(donor))) }
        }
    }
}

fn simple_options(format: Option<Format>, is_drawable: bool) -> Vec<(&'static str, &'static str)> {
    let fits = |text: &str| {
        text.parse::<Pattern>().is_ok_and(|p| format.is_none_or(|f| p.check(f).is_ok()))
    };
    let named = NAMED_PATTERNS.into_iter().filter(|(text, _)| fits(text));
    let drawn = is_drawable.then_some((DRAWN, "Desenhar na grade"));
    named.chain([(BY_HITS, "Um número de acertos")]).chain(drawn).collect()
}

fn drawing(fields: &Filling, format: Format, marks: &str) -> Markup {
    let (rows, marks) = (CardFace::outline(format, &[]).rows, marks.replace('/', ""));
    let is_marked = |index: usize| {
        fields.is_picked(CELL, &index.to_string(), marks.as_bytes().get(index) == Some(&b'X'))
    };
    html! {
        fieldset.drawing data-when="padrao=desenho um-de=desenho" {
            legend { "Marque as casas que precisam sair" }
            @for (y, row) in rows.iter().enumerate() {
                div {
                    @for (x, (cell, _)) in row.iter().enumerate() {
                        @let index = y * row.len() + x;
                        input
                            type="checkbox"
                            name=(CELL)
                            value=(index)
                            disabled[*cell == Cell::Free]
                            checked[*cell == Cell::Free || is_marked(index)]
                            aria-label={ "linha " (y + 1) ", coluna " (x + 1) };
                    }
                }
            }
        }
    }
}
