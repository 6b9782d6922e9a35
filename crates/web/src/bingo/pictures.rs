//! Balls, cards, patterns, photos and the board, as every bingo page draws them.

use app::bingo::round::{CardFace, Turn, TurnQuestion};
use maud::{Markup, html};
use model::{EventName, Label, PictureId, pattern_beside};
use quermesse_bingo::{Ball, Cell, Format, FormatKind, Jackpot, Pattern, Prize};

use crate::typeset;

/// Which fifth of the range a ball is in: on a 75 card, its letter. It gives the ball its colour.
fn band(format: Format, ball: Ball) -> usize {
    usize::from(ball.get().saturating_sub(format.range().first().get())) * 5 / format.range().size()
}

pub(crate) fn ball(format: Format, ball: Ball) -> Markup {
    html! {
        span.ball data-band=(band(format, ball)) {
            @if let Some(letter) = format.letter_of(ball) { small { (letter) } " " }
            b { (ball) }
        }
    }
}

/// The last ball, large, and a few before it.
pub(crate) fn latest(format: Format, balls: &[Ball], before: usize) -> Markup {
    html! {
        .latest {
            .last {
                @match balls.last() {
                    Some(&last) => (ball(format, last)),
                    None => span.ball.unlit {
                        b { "?" }
                    },
                }
            }
            ol.earlier aria-label="Bolas anteriores" {
                @for &earlier in balls.iter().rev().skip(1).take(before) {
                    li { (ball(format, earlier)) }
                }
            }
        }
    }
}

/// `content` fills each cell that has a number, given its slot and whether it is marked.
pub(crate) fn grid(face: &CardFace, content: impl Fn(usize, Ball, bool) -> Markup) -> Markup {
    let is_worded = face.labels.are_words();
    let has_letters = !is_worded && face.rows.iter().flatten().any(|(cell, _)| *cell == Cell::Free);
    let mut slots = 0..;
    html! {
        table
            .face
            .worded[is_worded]
            .wide[face.rows.first().is_some_and(|row| row.len() > 5)]
            .tall[face.rows.len() > 5]
        {
            @if has_letters {
                thead {
                    tr {
                        @for letter in "BINGO".chars() { th { (letter) } }
                    }
                }
            }
            tbody {
                @for row in &face.rows {
                    tr {
                        @for &(cell, marked) in row {
                            @match cell {
                                Cell::Number(number) => td {
                                    (content(slots.next().unwrap_or(0), number, marked))
                                },
                                Cell::Free => td.free {
                                    span role="img" aria-label="livre" { "★" }
                                },
                                Cell::Blank => td.blank {},
                            }
                        }
                    }
                }
            }
        }
    }
}

/// A number, or its item.
pub(crate) fn cell(face: &CardFace, number: Ball) -> Markup {
    html! {
        @match face.labels.of(number) {
            None => (number),
            Some((event, picture @ Label { picture: Some(_), .. })) => (label(event, picture)),
            Some((_, Label { text, .. })) => (words(text.as_str(), face.rows[0].len())),
        }
    }
}

/// At the largest of the style sheet's sizes that keeps each word whole, or else with a hyphen.
fn words(text: &str, columns: usize) -> Markup {
    /// How much of `width` a row of cells holds, at each size but the last.
    const ROOM: [usize; 5] = [90, 120, 150, 185, 215];
    /// And at the last size, at each narrowing but the last: a number takes no hyphen.
    const NARROWED_ROOM: [usize; 3] = [250, 295, 335];
    /// The smallest size that a child reads with ease. Only what takes no hyphen goes below it.
    const READABLE: usize = 3;
    let is_long = |word: &str| width(word) * columns > ROOM[READABLE];
    let text = typeset::hyphenated(&typeset::amounts_joined(text), is_long);
    // A word with hyphens takes two lines, whose parts are seldom even.
    let line = |word: &str| width(word) * if word.contains('\u{ad}') { 60 } else { 100 } / 100;
    let widest = text.split([' ', '-']).map(line).max().unwrap_or(0).max(width(&text) / 3);
    let unbroken = text.split([' ', '-', '\u{ad}']).map(width).max().unwrap_or(0);
    let size_for = |width| ROOM.iter().take_while(|&&most| width * columns > most).count();
    let size = size_for(widest).min(READABLE).max(size_for(unbroken));
    let narrowing = NARROWED_ROOM.iter().take_while(|&&most| unbroken * columns > most).count();
    html! {
        span.word data-size=(size) data-narrow=[(narrowing > 0).then_some(narrowing)] { (text) }
    }
}

/// In tenths of an em of the display font, roughly.
fn width(text: &str) -> usize {
    let of = |letter: char| match letter {
        '\u{ad}' => 0,
        'i' | 'í' | 'j' | 'l' | '.' | ',' | ' ' | '\u{a0}' => 3,
        'f' | 'r' | 't' | 'I' | 'Í' | '1' => 4,
        'm' | 'w' | '%' => 8,
        'M' | 'W' | '\u{2190}'.. => 10,
        _ if letter.is_lowercase() => 5,
        _ => 6,
    };
    text.chars().map(of).sum()
}

fn label(event: &EventName, Label { text, picture }: &Label) -> Markup {
    html! {
        @match picture {
            Some(id) => img src=(address(event, *id)) alt=(text);,
            None => (text),
        }
    }
}

/// A question and, once it is revealed, its answer; or an item that is called as it is.
pub(crate) fn turn(event: &EventName, turn: Option<&Turn>) -> Markup {
    html! {
        .turn data-fit {
            @match turn.and_then(|turn| turn.question.as_ref()) {
                Some(TurnQuestion::Words(text)) => p.asked { (text) },
                Some(picture @ TurnQuestion::Picture(id)) => p.asked {
                    img src=(address(event, *id)) alt=(picture);
                },
                None => {}
            }
            @match turn.map(|turn| &turn.answer) {
                Some(Some(answer)) => p.answer { (label(event, answer)) },
                Some(None) => p.answer.unknown { "?" },
                None => p.asked { "Olho na cartela!" },
            }
        }
    }
}

pub(crate) fn card(face: &CardFace) -> Markup {
    grid(face, |_, number, marked| {
        html! {
            @if marked {
                mark { (cell(face, number)) }
            } @else {
                span { (cell(face, number)) }
            }
        }
    })
}

/// A few of the shapes that win.
pub(crate) fn pattern(format: Format, pattern: &Pattern) -> Markup {
    let examples = CardFace::examples(format, pattern);
    let rows = CardFace::outline(format, &[]).rows;
    let (count, width) = (examples.len(), rows[0].len() + 1);
    let (mut on, mut off) = (String::new(), String::new());
    for (example, CardFace { rows, .. }) in examples.iter().enumerate() {
        for (y, row) in rows.iter().enumerate() {
            for (x, (_, is_on)) in
                row.iter().enumerate().filter(|(_, (cell, _))| *cell != Cell::Blank)
            {
                *(if *is_on { &mut on } else { &mut off }) +=
                    &format!("M{} {y}h0", example * width + x);
            }
        }
    }
    html! {
        svg.pattern
            viewBox={ "-.5 -.5 " ((count * width).max(2) - 1) " " (rows.len()) }
            aria-hidden="true"
        {
            path.off d=(off) {}
            path.on d=(on) {}
        }
    }
}

pub(crate) fn prize(format: Format, prize: &Prize, label: &str) -> Markup {
    // A casual game's "Linha" is any quina, as its picture shows.
    let words = pattern_beside(prize.name(), prize.pattern())
        .filter(|words| (prize.name().as_str(), words.as_str()) != ("Linha", "quina"));
    html! {
        .prize {
            p {
                small { (label) @if let Some(words) = words { " · " (words) } }
                " "
                strong { (prize.name()) }
            }
            (pattern(format, prize.pattern()))
        }
    }
}

pub(crate) fn jackpot(jackpot: Option<&Jackpot>) -> Markup {
    html! {
        @if let Some(jackpot) = jackpot {
            p.jackpot {
                "Acumulado: "
                strong { (jackpot.name()) }
                ", até a " (jackpot.balls()) "ª bola (" (jackpot.pattern().in_words()) ")"
            }
        }
    }
}

/// Every number of the range, for a screen of any size. Those that are out are discs.
pub(super) fn board(format: Format, balls: &[Ball]) -> Markup {
    let size = format.range().size();
    let columns =
        if format.kind() == FormatKind::Free { (size * 3).isqrt().next_multiple_of(5) } else { 15 };
    let letters = usize::from(format.kind() == FormatKind::SeventyFive);
    let centre = |cell: usize| cell * 10 + 5;
    let frame = format!("0 0 {} {}", (columns + letters) * 10, size.div_ceil(columns) * 10);
    html! {
        svg.board.long[format.range().last().get() > 99]
            viewBox=(frame)
            role="img"
            aria-label={ "Painel: " (balls.len()) " de " (size) " bolas" }
        {
            @for (index, number) in format.range().balls().enumerate() {
                @let (x, y) = (centre(index % columns + letters), centre(index / columns));
                @if let (0, Some(letter)) = (index % columns, format.letter_of(number)) {
                    text.letter x="5" y=(y) data-band=(band(format, number)) { (letter) }
                }
                @if balls.contains(&number) {
                    circle.newest[balls.last() == Some(&number)] cx=(x) cy=(y) r="4.5" {}
                }
                text.out[balls.contains(&number)] x=(x) y=(y) { (number) }
            }
        }
    }
}

pub(crate) fn address(event: &EventName, id: PictureId) -> String {
    format!("/bingo/{event}/imagem/{id}")
}

/// Whatever it shows is named beside it.
pub(crate) fn photo(event: &EventName, id: Option<PictureId>) -> Markup {
    html! {
        @if let Some(id) = id {
            img.photo src=(address(event, id)) alt="";
        }
    }
}
