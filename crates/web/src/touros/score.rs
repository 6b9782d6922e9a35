//! A round's score, beside its luck.

use app::touros::Review;
use maud::{Markup, html};

/// Skill and luck, side by side and apart.
pub(super) fn card(review: &Review) -> Markup {
    html! {
        section #nota.card.score aria-label="Nota e sorte" {
            @if let Some(score) = review.score {
                p.points {
                    "Nota "
                    strong {
                        @if !score.is_exact() { "≈" }
                        (score.points())
                    }
                }
            }
            div {
                p { (review.skill_in_words().unwrap_or_else(|| review.score_in_words())) }
                @if review.score.is_some_and(|score| !score.is_exact()) {
                    p.quiet { "Esta nota é uma estimativa." }
                }
                p.quiet {
                    (review.luck_in_words())
                    @if review.score.is_some() { " Sorte e azar não entram na nota." }
                }
            }
        }
    }
}
