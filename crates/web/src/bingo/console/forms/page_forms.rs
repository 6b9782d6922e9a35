//! Drawing one page's forms, and the reply to the one that was sent.
//!
//! On a live tab a script keeps the page current. It redraws each `data-pane`, which holds
//! nothing that is typed into. Of a `data-mirror` it takes only `hidden`, `disabled` and `action`.

use std::{cell::Cell, fmt::Display};

use app::{Token, bingo::Stamp, random_token};
use maud::{Markup, html};
use model::words::or_blank;

use super::{
    field::Filling,
    form::Form,
    reply::{Reply, Said},
    sent::Envelope,
};
use crate::{
    Result,
    bingo::console::{place::Place, widgets},
    form::Written,
};

pub(crate) struct PageForms {
    pub(crate) place: Place,
    ticket: Token,
    reply: Option<Reply>,
    /// Whether a form has shown the reply as its own.
    is_reply_placed: Cell<bool>,
    /// On the round's tab. A reply stays on view until it changes.
    pub(crate) round: Option<Stamp>,
}

/// What one drawing of a form is for.
#[derive(Default)]
pub(crate) struct About {
    /// Tells it from the others of its kind on the page.
    pub(crate) key: Option<String>,
    pub(crate) seen: Option<Stamp>,
    pub(crate) series: Option<u32>,
    pub(crate) is_hidden: bool,
}

impl PageForms {
    pub(crate) fn new(place: Place, reply: Option<Reply>) -> Result<Self> {
        Ok(Self {
            place,
            ticket: random_token()?,
            reply,
            is_reply_placed: Cell::new(false),
            round: None,
        })
    }

    pub(crate) fn draw(
        &self,
        form: &Form,
        about: About,
        content: impl FnOnce(&Filling) -> Markup,
    ) -> Markup {
        let id = about.key.map_or(form.name.into(), |key| format!("{}-{key}", form.name));
        let envelope = Envelope {
            ticket: Written(self.ticket),
            id: id.clone(),
            seen: about.seen.map(Written),
            series: about.series,
            has_a_script: false,
        };
        let own = self.reply.as_ref().filter(|reply| reply.form == id && !about.is_hidden);
        let sent = own.and_then(|reply| reply.typed.as_deref());
        let (mut reason, mut news, mut filling) =
            (None, None, Filling { sent, ..Filling::default() });
        match own.map(|reply| &reply.said) {
            Some(Said::Refused(failure)) => {
                reason = Some(failure.reason());
                (filling.is_stale, filling.wrong) = (failure.is_stale(), failure.field);
            }
            Some(Said::Shown(said)) => news = Some(said),
            Some(Said::Done(said)) if form.is_for_lists => news = Some(said),
            _ => {}
        }
        let content = content(&filling);
        form.check_drawing(&content);
        let news = news.filter(|_| !self.is_live());
        let is_resumed = reason.is_some() || news.is_some();
        self.is_reply_placed.set(self.is_reply_placed.get() || is_resumed);
        html! {
            form
                .stack
                id=(id)
                method="post"
                action=(envelope.address(&self.place, *form))
                enctype=[form.takes_a_file.then_some("multipart/form-data")]
                autocomplete="off"
                novalidate
                hidden[about.is_hidden]
                data-swap[self.is_live() && !form.gives_a_file]
                data-mirror[self.is_live()]
                data-for-lists[form.is_for_lists && !self.is_live()]
                data-filled[filling.sent.is_some()]
            {
                (content)
                p   .problem
                    id={ (id) "-motivo" }
                    role="alert"
                    data-pane=[self.is_live().then_some("reply")]
                    data-stamp=[self.round]
                { (or_blank(reason)) }
                @if let Some(news) = news { (self.notice_with(news)) }
            }
        }
    }

    /// A part that opens when asked for, or when a form in it has a reply to show.
    pub(crate) fn drawer(
        &self,
        title: impl Display,
        is_open: bool,
        content: impl FnOnce() -> Result,
    ) -> Result {
        let (content, has_the_reply) = self.watching(content);
        Ok(widgets::drawer(title, is_open || has_the_reply, content?))
    }

    /// What is drawn, and whether a form in it has the reply to show.
    pub(crate) fn watching<T>(&self, draw: impl FnOnce() -> T) -> (T, bool) {
        let was_placed = self.is_reply_placed.get();
        (draw(), self.is_reply_placed.get() != was_placed)
    }

    /// Away from the live tabs, a question is all that its page shows.
    pub(crate) fn question_alone(&self) -> Option<Markup> {
        let is_question = matches!(self.reply.as_ref()?.said, Said::Asks(_));
        (is_question && !self.is_live()).then(|| self.notice(html! {}))
    }

    /// The reply, unless its form has shown it. So this is drawn after every form.
    pub(crate) fn notice(&self, otherwise: Markup) -> Markup {
        let content = match self.reply.as_ref().map(|reply| &reply.said) {
            Some(Said::Refused(_)) if self.is_reply_placed.get() => html! {},
            _ if self.is_reply_placed.get() => return html! {},
            None => otherwise,
            Some(Said::Done(said)) if said.0.is_empty() => otherwise,
            Some(Said::Done(said) | Said::Shown(said) | Said::Asks(said)) => said.clone(),
            Some(Said::Refused(failure)) => html! {
                p.said.problem role="alert" { (failure.reason()) }
            },
        };
        self.notice_with(&content)
    }

    fn notice_with(&self, content: &Markup) -> Markup {
        let reply = self.reply.as_ref();
        let outcome = reply.map(|reply| match reply.said {
            Said::Done(_) => "accepted",
            Said::Refused(_) => "refused",
            Said::Shown(_) => "shown",
            Said::Asks(_) => "asked",
        });
        html! {
            #recado
                data-pane=[self.is_live().then_some("reply")]
                data-stamp=[self.round]
                data-outcome=[outcome]
                data-form=[reply.map(|reply| &reply.form)]
                data-address=[reply.filter(|reply| !reply.is_stored).map(|_| self.place.url())]
            { (content) }
        }
    }

    fn is_live(&self) -> bool {
        self.place.tab.is_live()
    }
}
