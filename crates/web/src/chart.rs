//! Small charts as SVG. Their colours are in the style sheet.

use maud::{Markup, html};
use model::words::joined;

const WIDTH: f64 = 340.0;
const HALF_A_LETTER: f64 = 4.2;

pub(super) struct Bar {
    pub(super) label: String,
    pub(super) value: f64,
    /// Written above the bar.
    pub(super) note: String,
    pub(super) is_marked: bool,
}

/// `summary` is the chart for those who cannot see it.
pub(super) fn bars(bars: &[Bar], axis: &str, summary: &str) -> Markup {
    let (floor, tallest) = (104.0, 84.0);
    let step = WIDTH / bars.len() as f64;
    let highest = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    html! {
        svg.chart viewBox="0 0 340 138" role="img" aria-label=(summary) {
            @for (index, bar) in bars.iter().enumerate() {
                @let middle = step * (index as f64 + 0.5);
                @let height = (bar.value / highest * tallest).max(1.5);
                @let width = (step * 0.76).min(44.0);
                g.marked[bar.is_marked] {
                    rect
                        x=(at(middle - width / 2.0))
                        y=(at(floor - height))
                        width=(at(width))
                        height=(at(height))
                        rx="2" {}
                    @let room = bar.note.chars().count() as f64 * HALF_A_LETTER;
                    @let x = middle.clamp(room, WIDTH - room);
                    text.middle x=(at(x)) y=(at(floor - height - 5.0)) { (bar.note) }
                    text.middle x=(at(middle)) y="118" { (bar.label) }
                }
            }
            text.middle x="170" y="134" { (axis) }
        }
    }
}

pub(super) struct Line {
    pub(super) class: &'static str,
    /// Spread evenly from the left edge to the right one.
    pub(super) values: Vec<i64>,
}

/// Lines on a scale that takes in `span`, with `label` naming its values.
pub(super) fn lines(
    lines: &[Line],
    span: [i64; 2],
    label: fn(i64) -> String,
    end: &str,
    summary: &str,
) -> Markup {
    let (left, top, height) = (64.0, 10.0, 150.0);
    let values = || lines.iter().flat_map(|line| &line.values).copied().chain(span);
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let step = round_step(high - low);
    let (first, last) = (low.div_euclid(step), -(-high.max(low + 1)).div_euclid(step));
    let y =
        |value: i64| top + (last * step - value) as f64 / ((last - first) * step) as f64 * height;
    let points = |values: &[i64]| {
        let gap = (WIDTH - left - 2.0) / (values.len().max(2) - 1) as f64;
        let point = |(i, &value)| format!("{},{}", at(left + gap * i as f64), at(y(value)));
        joined(values.iter().enumerate().map(point), " ")
    };
    html! {
        svg.chart viewBox="0 0 340 182" role="img" aria-label=(summary) {
            @for value in (first..=last).map(|mark| mark * step) {
                path.rule.zero[value == 0] d={ "M" (left) " " (at(y(value))) "H340" } {}
                text.end x=(left - 6.0) y=(at(y(value) + 4.0)) { (label(value)) }
            }
            @for line in lines {
                polyline class=(line.class) points=(points(&line.values)) {}
            }
            text x=(left) y="177" { "início" }
            text.end x="340" y="177" { (end) }
        }
    }
}

/// The least of 1, 2, 5, 10, 20… that covers `span` in four steps.
fn round_step(span: i64) -> i64 {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps.find(|&step| step >= (span + 3) / 4).unwrap_or(span)
}

fn at(coordinate: f64) -> f64 {
    (coordinate * 10.0).round() / 10.0
}
