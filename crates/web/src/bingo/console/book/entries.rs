//! Entries of the book as a list, and reversing one.

use app::bingo::book::{Booking, Posting};
use maud::{Markup, html};
use model::words::day_and_time;

use crate::bingo::console::forms::{Field, Form};

pub(super) const FORMS: &[Form] = &[REVERSE];

pub(crate) const REVERSE: Form =
    Form::new("estornar", |sent| Ok(Booking::Reverse { entry: ENTRY.written(sent)? }.into()))
        .with(&[ENTRY]);

pub(super) const ENTRY: Field = Field::unlabelled("lancamento");

/// With buttons, it goes inside a [`REVERSE`] form.
pub(crate) fn list(postings: &[Posting], has_buttons: bool) -> Markup {
    html! {
        ol.entries {
            @for posting in postings {
                li.reversed[posting.reversed_by.is_some()] {
                    div {
                        small.quiet {
                            "Nº " (posting.number) " · " (day_and_time(posting.at)) " · "
                            (posting.author_in_words())
                        }
                        p { (posting.whole_text()) }
                    }
                    @if has_buttons && posting.can_be_reversed() {
                        button.small
                            name=(ENTRY)
                            value=(posting.number)
                            aria-label={ "Estornar o lançamento " (posting.number) }
                        { "Estornar…" }
                    }
                }
            }
        }
    }
}
