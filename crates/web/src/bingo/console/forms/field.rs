//! A field: declared once, and drawn and read by that, so a refusal uses the words of the page.

use std::{
    fmt::{self, Display},
    str::FromStr,
};

use maud::{Markup, html};
use model::{Money, words};

use super::sent::Sent;
use crate::{Failure, Result, form::hidden};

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
    /// The name of the field that was refused.
    pub(super) wrong: Option<&'static str>,
}

/// Its name.
impl Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Field {
    /// The tick beside a picture that is there already.
    pub(crate) const NO_PICTURE: Self = Self::new("tirar", "Tirar esta imagem");

    pub(crate) const fn new(name: &'static str, label: &'static str) -> Self {
        Self { name, label }
    }

    /// One that the page fills in by itself: hidden, or the value of a button.
    pub(crate) const fn unlabelled(name: &'static str) -> Self {
        Self::new(name, "")
    }

    pub(crate) fn hidden(self, value: impl Display) -> Markup {
        hidden(self.name, value)
    }

    /// Of a field that a form may have several of.
    pub(crate) fn texts(self, sent: &Sent) -> Vec<&str> {
        debug_assert!(sent.form.has(self.name), "{} reads {self}, and lacks it", sent.form.name);
        let own = sent.pairs.iter().filter(|(name, _)| name == self.name);
        own.map(|(_, text)| text.as_str()).collect()
    }

    pub(crate) fn text(self, sent: &Sent) -> Result<&str> {
        match self.texts(sent)[..] {
            [] => Ok(""),
            [text] => Ok(text),
            _ => Err(Failure::malformed()),
        }
    }

    pub(crate) fn is_filled(self, sent: &Sent) -> Result<bool> {
        Ok(!self.text(sent)?.trim().is_empty())
    }

    /// Of a tick, or a button.
    pub(crate) fn is_on(self, sent: &Sent) -> Result<bool> {
        Ok(self.written_if_any(sent)? == Some(true))
    }

    /// A value that the page itself wrote. No person can correct it, so a bad one is malformed.
    pub(crate) fn written<T: FromStr>(self, sent: &Sent) -> Result<T> {
        self.text(sent)?.parse().map_err(Failure::unreadable)
    }

    pub(crate) fn written_if_any<T: FromStr>(self, sent: &Sent) -> Result<Option<T>> {
        self.is_filled(sent)?.then(|| self.written(sent)).transpose()
    }

    pub(crate) fn all_written<T: FromStr>(self, sent: &Sent) -> Result<Vec<T>> {
        self.texts(sent).into_iter().map(|text| text.parse().map_err(Failure::unreadable)).collect()
    }

    pub(crate) fn optional<T: FromStr<Err: Display>>(self, sent: &Sent) -> Result<Option<T>> {
        self.parse(self.text(sent)?, str::parse)
    }

    /// The same, of several.
    pub(crate) fn each<T: FromStr<Err: Display>>(self, sent: &Sent) -> Result<Vec<Option<T>>> {
        self.texts(sent).into_iter().map(|text| self.parse(text, str::parse)).collect()
    }

    pub(crate) fn required<T: FromStr<Err: Display>>(self, sent: &Sent) -> Result<T> {
        self.with(sent, str::parse)
    }

    pub(crate) fn whole<N: FromStr>(self, sent: &Sent) -> Result<N> {
        self.with(sent, words::whole)
    }

    pub(crate) fn whole_or_blank<N: FromStr>(self, sent: &Sent) -> Result<Option<N>> {
        self.parse(self.text(sent)?, words::whole)
    }

    pub(crate) fn with<T, E: Display>(
        self,
        sent: &Sent,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T> {
        self.parse(self.text(sent)?, parse)?.ok_or_else(|| self.blank())
    }

    /// A blank is no value.
    pub(crate) fn parse<T, E: Display>(
        self,
        text: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let value = Some(text.trim()).filter(|text| !text.is_empty()).map(parse).transpose();
        value.map_err(|reason| self.refusal(format!("Em “{}”: {reason}", self.short_label())))
    }

    pub(crate) fn blank(self) -> Failure {
        self.refusal(format!("Falta preencher “{}”.", self.short_label()))
    }

    fn refusal(self, reason: String) -> Failure {
        let mut failure = Failure::refused(reason);
        failure.field = Some(self.name);
        failure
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

    /// The same on a phone's pad of digits. The decimal one has a comma to part them with.
    pub(crate) fn serials(&self, field: Field) -> Markup {
        html! {
            div data-gathers { (self.line(field, "", Some("decimal"))) }
        }
    }

    pub(crate) fn lines(&self, field: Field, usual: impl Display, rows: usize) -> Markup {
        let usual = usual.to_string();
        html! {
            label.field {
                (field.label)
                textarea name=(field.name) rows=(rows) aria-invalid=[self.is_wrong(field)] {
                    (self.value(field, &usual))
                }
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

    /// A file to choose and, if there is a picture already, [`Field::NO_PICTURE`].
    pub(crate) fn picture(&self, label: &str, current: Option<String>) -> Markup {
        html! {
            (self.file(label, "image/png,image/jpeg,image/webp"))
            @if let Some(address) = current {
                .kept-picture {
                    img.photo src=(address) alt="A imagem atual";
                    (self.tick(Field::NO_PICTURE, false))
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
                    checked[self.is_picked(field, "true", is_usual)];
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
                select name=(field.name) aria-invalid=[self.is_wrong(field)] {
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

    pub(crate) fn is_picked(&self, field: Field, value: &str, is_usual: bool) -> bool {
        self.kept(field).map_or(is_usual, |values| values.contains(&value))
    }

    /// Whether something that was sent in one of these is shown again.
    pub(crate) fn has_any(&self, fields: &[Field]) -> bool {
        let mut texts = fields.iter().filter_map(|&field| self.kept(field)).flatten();
        texts.any(|text| !text.trim().is_empty())
    }

    /// What was sent in a field, if it is to be shown again.
    pub(crate) fn kept(&self, field: Field) -> Option<Vec<&str>> {
        self.sent_as(field.name).filter(|_| !self.is_stale)
    }

    fn line(&self, field: Field, usual: &str, keyboard: Option<&str>) -> Markup {
        html! {
            label.field {
                (field.label)
                input
                    name=(field.name)
                    value=(self.value(field, usual))
                    inputmode=[keyboard]
                    aria-invalid=[self.is_wrong(field)];
                (self.outdated(field, usual))
            }
        }
    }

    fn is_wrong(&self, field: Field) -> Option<&str> {
        (self.wrong == Some(field.name)).then_some("true")
    }

    fn value<'a>(&'a self, field: Field, usual: &'a str) -> &'a str {
        self.kept(field).and_then(|mut values| values.pop()).unwrap_or(usual)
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
        assert_eq!(AMOUNT.blank().reason(), "Falta preencher “Quantas cartelas”.");
        let refusal = AMOUNT.parse("dez", words::whole::<u32>).unwrap_err();
        assert!(refusal.reason().starts_with("Em “Quantas cartelas”: "));
    }

    #[test]
    fn a_stale_form_shows_what_is_stored_beside_what_was_sent() {
        let sent = [("quantidade".to_owned(), "7".to_owned())];
        let drawn = |is_stale| {
            Filling { sent: Some(&sent), is_stale, wrong: None }.text(AMOUNT, 5).into_string()
        };
        assert!(drawn(false).contains("value=\"7\""));
        assert!(drawn(true).contains("value=\"5\"") && drawn(true).contains("estava: 7"));
    }
}
