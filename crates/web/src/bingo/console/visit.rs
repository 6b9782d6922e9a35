//! What a tab of an event is drawn from.

use std::fmt::Display;

use app::{
    Progress,
    bingo::{
        OpenEvent, Stamp, Subject, event::Overview, round, seen, stock::Series, views::Situation,
    },
};
use maud::{Markup, html};
use model::{PictureId, words::thousands};

use super::{
    forms::{About, Filling, Form, PageForms},
    place::{Place, Tab, View},
};
use crate::{
    Result, Site,
    bingo::{pace::Pace, pictures},
    form::hidden,
    host::{CopyStatus, Reach},
};

pub(super) const PAGE_SIZE: usize = 50;

pub(super) struct Visit<'a> {
    pub(super) event: &'a OpenEvent<'a>,
    pub(super) overview: Overview,
    /// The one that the address names, or else the first.
    pub(super) series: Series,
    /// The round in play, on its own tab.
    pub(super) now: Option<Situation>,
    pub(super) pace: Pace,
    /// How many guests have been slowed for wrong codes.
    pub(super) slowed: u64,
    /// Of what the server only remembers, such as those two.
    pub(super) unstored_version: u64,
    pub(super) forms: PageForms,
    /// The stamp of the event as a whole.
    pub(super) stamp: Stamp,
    pub(super) reach: Reach,
    pub(super) second_copy: Option<CopyStatus>,
    pub(super) site: &'a Site,
    /// Fails once nobody waits for the page.
    pub(super) progress: Progress<'a>,
}

impl Visit<'_> {
    pub(super) fn link(&self, tab: Tab) -> String {
        Place::new(self.overview.name.clone(), tab).url()
    }

    /// The same, with the series that is on view.
    pub(super) fn link_in_series(&self, tab: Tab) -> String {
        self.forms.place.beside(tab).url()
    }

    pub(super) fn picture(&self, id: Option<PictureId>) -> Option<String> {
        id.map(|id| pictures::address(&self.overview.name, id))
    }

    /// The static site's address, if this event's cards can be opened there.
    pub(super) fn site_for_links(&self) -> Option<&str> {
        self.site.published.as_deref().filter(|_| round::fit_in_links(self.event))
    }

    pub(super) fn view(&self) -> &View {
        &self.forms.place.view
    }

    pub(super) fn link_to(&self, view: View) -> String {
        self.forms.place.viewing(view).url()
    }

    /// A form that depends on nothing but the event.
    pub(super) fn form(&self, form: &Form, content: impl FnOnce(&Filling) -> Markup) -> Markup {
        self.forms.draw(form, self.about(self.stamp), content)
    }

    /// A form that is refused if its subject has changed since it was drawn.
    pub(super) fn form_about(
        &self,
        form: &Form,
        subject: &Subject,
        content: impl FnOnce(&Filling) -> Markup,
    ) -> Result {
        Ok(self.forms.draw(form, self.about(seen::stamp(self.event, subject)?), content))
    }

    /// The same, where `key` tells it from the others of its kind on the page.
    pub(super) fn form_about_one(
        &self,
        form: &Form,
        subject: &Subject,
        key: impl Display,
        content: impl FnOnce(&Filling) -> Markup,
    ) -> Result {
        let about = self.about(seen::stamp(self.event, subject)?);
        Ok(self.forms.draw(form, About { key: Some(key.to_string()), ..about }, content))
    }

    pub(super) fn form_in_drawer(
        &self,
        title: &str,
        is_open: bool,
        form: &Form,
        content: impl FnOnce(&Filling) -> Markup,
    ) -> Result {
        self.forms.drawer(title, is_open, || Ok(self.form(form, content)))
    }

    pub(super) fn about(&self, seen: Stamp) -> About {
        About { seen: Some(seen), series: Some(self.series.number), ..About::default() }
    }

    /// How many rows come before this page of a list.
    pub(super) fn offset(&self, total: usize) -> usize {
        self.view().page.min(total.saturating_sub(1) / PAGE_SIZE) * PAGE_SIZE
    }

    /// The one search, for a card or for whoever has it.
    pub(super) fn search_cards(&self) -> Markup {
        let label = match self.overview.kind.is_casual() {
            true => "Número da cartela, ou nome",
            false => "Número da cartela, comprador ou vendedor",
        };
        self.search(label)
    }

    pub(super) fn search(&self, label: &str) -> Markup {
        let View { series, search, .. } = self.view();
        html! {
            form #busca.inline action={ (self.link(self.forms.place.tab)) "#lista" } role="search" {
                @if !series.is_empty() { (hidden("serie", series)) }
                label.field {
                    (label)
                    input name="busca" value=(search) autocomplete="off";
                }
                button { "Procurar" }
                @if !search.is_empty() {
                    @let all = View { series: series.clone(), ..View::default() };
                    a.button href={ (self.link_to(all)) "#lista" } { "Limpar" }
                }
            }
        }
    }

    /// Links that narrow a list, each with its value in the address. The first is the usual one.
    pub(super) fn filters<'a>(
        &self,
        name: &str,
        all: impl IntoIterator<Item = (&'a str, String)>,
    ) -> Markup {
        let all = Vec::from_iter(all);
        let picked = all.iter().position(|(only, _)| *only == self.view().only).unwrap_or(0);
        html! {
            nav.subtabs aria-label=(name) {
                @for (index, (only, label)) in all.into_iter().enumerate() {
                    @let view = View { only: only.into(), page: 0, ..self.view().clone() };
                    @let mark = (index == picked).then_some("true");
                    a href={ (self.link_to(view)) "#lista" } aria-current=[mark] { (label) }
                }
            }
        }
    }

    pub(super) fn pager(&self, total: usize) -> Markup {
        let (offset, page) = (self.offset(total), self.offset(total) / PAGE_SIZE);
        let link = |page, words| {
            let url = self.link_to(View { page, ..self.view().clone() });
            html! { a.button.small href={ (url) "#lista" } { (words) } }
        };
        html! {
            @if total > PAGE_SIZE {
                nav.row aria-label="Páginas" {
                    span {
                        @if page > 0 { (link(page - 1, "Anteriores")) }
                    }
                    span {
                        (thousands(offset + 1)) " a " (thousands(total.min(offset + PAGE_SIZE)))
                        " de " (thousands(total))
                    }
                    span {
                        @if offset + PAGE_SIZE < total { (link(page + 1, "Seguintes")) }
                    }
                }
            }
        }
    }
}
