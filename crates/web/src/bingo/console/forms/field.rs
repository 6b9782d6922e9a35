//! A field, drawn and read under one label, so that a refusal uses the words of the page.

use std::{fmt::Display, str::FromStr};

use maud::{Markup, html};
use model::{Money, words};

use crate::{Failure, Result};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Field {
    pub(super) name: &'static str,
    label: &'static str,
}

/// Draws a form's fields: as they usually are, or as they were sent.
#[derive(Default)]
pub(crate) struct Filling<'a> {
    pub(super) sent: Option<&'a [(String, String)]>,
    /// What was sent was made for something that has changed, so the fields show it as it is now.
    pub(super) is_stale: bool,
}

impl Field {
    pub(crate) const fn new(name: &'static str, label: &'static str) -> Self {
        Self { name, label }
    }

    pub(crate) fn optional<T: FromStr<Err: Display>>(self, text: &str) -> Result<Option<T>> {
        self.read(text, str::parse)
    }

    pub(crate) fn required<T: FromStr<Err: Display>>(self, text: &str) -> Result<T> {
        self.with(text, str::parse)
    }

    pub(crate) fn whole<N: FromStr>(self, text: &str) -> Result<N> {
        self.with(text, words::whole)
    }

    pub(crate) fn whole_or_blank<N: FromStr>(self, text: &str) -> Result<Option<N>> {
        self.read(text, words::whole)
    }

    pub(crate) fn with<T, E: Display>(
        self,
        text: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T> {
        let blank = || Failure::refused(format!("Falta preencher “{}”.", self.short_label()));
        self.read(text, parse)?.ok_or_else(blank)
    }

    fn read<T, E: Display>(
        self,
        text: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let value = Some(text.trim()).filter(|text| !text.is_empty()).map(parse).transpose();
        value.map_err(|reason| Failure::refused(format!("Em “{}”: {reason}", self.short_label())))
    }

    /// Without its hint.
    fn short_label(self) -> &'static str {
        self.label.split([',', '(', ':']).next().unwrap_or_default().trim_end()
    }
}

impl Filling<'_> {
    pub(crate) fn text(&self, field: Field, usual: impl Display) -> Markup {
        self.line(field, &usual.to_string(), None)
    }

    pub(crate) fn number(&self, field: Field, usual: impl Display) -> Markup {
        self.line(field, &usual.to_string(), Some("numeric"))
    }

    pub(crate) fn money(&self, field: Field, usual: Option<Money>) -> Markup {
        self.line(field, &words::or_blank(usual.map(Money::figure)), Some("decimal"))
    }

    /// For a list of cards, to which a scanner adds one at a time.
    pub(crate) fn cards(&self, field: Field, usual: &str) -> Markup {
        html! {
            div data-gathers { (self.text(field, usual)) }
        }
    }

    pub(crate) fn lines(&self, field: Field, usual: impl Display, rows: usize) -> Markup {
        let usual = usual.to_string();
        html! {
            label.field {
                (field.label)
                textarea name=(field.name) rows=(rows) { (self.value(field, &usual)) }
            }
            (self.outdated(field, &usual))
        }
    }

    pub(crate) fn colour(&self, field: Field, usual: &str) -> Markup {
        html! {
            label.field {
                (field.label)
                input type="color" name=(field.name) value=(self.value(field, usual));
            }
        }
    }

    pub(crate) fn file(&self, label: &str, accept: &str) -> Markup {
        html! {
            label.field {
                (label)
                input type="file" name="arquivo" accept=(accept);
            }
        }
    }

    pub(crate) fn files(&self, label: &str) -> Markup {
        html! {
            label.field {
                (label)
                input type="file" name="arquivo" multiple;
            }
        }
    }

    /// A file to choose and, if there is a picture already, the tick `tirar`.
    pub(crate) fn picture(&self, label: &str, current: Option<String>) -> Markup {
        html! {
            (self.file(label, "image/png,image/jpeg,image/webp"))
            @if let Some(address) = current {
                .kept-picture {
                    img.photo src=(address) alt="A imagem atual";
                    (self.tick(Field::new("tirar", "Tirar esta imagem"), false))
                }
            }
        }
    }

    pub(crate) fn tick(&self, field: Field, is_usual: bool) -> Markup {
        html! {
            label.tick {
                input
                    type="checkbox"
                    name=(field.name)
                    value="true"
                    checked[self.is_picked(field.name, "true", is_usual)];
                (field.label)
            }
        }
    }

    /// `options` are values with their labels.
    pub(crate) fn select(
        &self,
        field: Field,
        usual: impl Display,
        options: impl IntoIterator<Item = (impl Display, impl Display)>,
    ) -> Markup {
        let usual = usual.to_string();
        let chosen = self.value(field, &usual);
        html! {
            label.field {
                (field.label)
                select name=(field.name) {
                    @for (value, label) in options {
                        option value=(value) selected[value.to_string() == chosen] { (label) }
                    }
                }
            }
        }
    }

    /// Large radio buttons.
    pub(crate) fn choices(
        &self,
        field: Field,
        usual: impl Display,
        options: impl IntoIterator<Item = (impl Display, Markup)>,
    ) -> Markup {
        let usual = usual.to_string();
        let chosen = self.value(field, &usual);
        html! {
            fieldset.choices {
                legend { (field.label) }
                @for (value, label) in options {
                    label.choice {
                        input
                            type="radio"
                            name=(field.name)
                            value=(value)
                            checked[value.to_string() == chosen];
                        span { (label) }
                    }
                }
            }
        }
    }

    pub(crate) fn is_picked(&self, name: &str, value: &str, is_usual: bool) -> bool {
        self.kept(name).map_or(is_usual, |values| values.contains(&value))
    }

    /// What was sent under a name, if it is to be shown again.
    pub(crate) fn kept(&self, name: &str) -> Option<Vec<&str>> {
        self.sent_as(name).filter(|_| !self.is_stale)
    }

    fn line(&self, field: Field, usual: &str, keyboard: Option<&str>) -> Markup {
        html! {
            label.field {
                (field.label)
                input name=(field.name) value=(self.value(field, usual)) inputmode=[keyboard];
                (self.outdated(field, usual))
            }
        }
    }

    fn value<'a>(&'a self, field: Field, usual: &'a str) -> &'a str {
        self.kept(field.name).and_then(|mut values| values.pop()).unwrap_or(usual)
    }

    /// So that nothing typed is lost to a refusal.
    fn outdated(&self, field: Field, now: &str) -> Markup {
        let sent = self.sent_as(field.name).and_then(|mut values| values.pop());
        html! {
            @if let Some(sent) = sent.filter(|&sent| self.is_stale && !sent.is_empty() && sent != now) {
                small.outdated { "Na sua página estava: " (sent) }
            }
        }
    }

    fn sent_as(&self, name: &str) -> Option<Vec<&str>> {
        let pairs = self.sent?.iter().filter(|(key, _)| key == name);
        Some(pairs.map(|(_, value)| value.as_str()).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AMOUNT: Field = Field::new("quantidade", "Quantas cartelas, de 1 em diante");

    #[test]
    fn a_refusal_names_the_field_as_the_page_does() {
        let reason = |text| AMOUNT.whole::<u32>(text).unwrap_err().reason();
        assert_eq!(reason(" "), "Falta preencher “Quantas cartelas”.");
        assert!(reason("dez").starts_with("Em “Quantas cartelas”: "));
    }

    #[test]
    fn a_stale_form_shows_what_is_stored_beside_what_was_sent() {
        let sent = [("quantidade".to_owned(), "7".to_owned())];
        let drawn =
            |is_stale| Filling { sent: Some(&sent), is_stale }.text(AMOUNT, 5).into_string();
        assert!(drawn(false).contains("value=\"7\""));
        assert!(drawn(true).contains("value=\"5\"") && drawn(true).contains("estava: 7"));
    }
}
