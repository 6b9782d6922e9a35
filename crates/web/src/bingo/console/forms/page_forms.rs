//! Drawing one page's forms, and the reply to the one that was sent.
//!
//! On a live tab a script keeps the page current. It redraws each `data-pane`, which holds
//! nothing that is typed into. Of a `data-mirror` it takes only `hidden`, `disabled` and `action`.

use std::{cell::Cell, fmt::Display, sync::Arc};

use app::{
    Token,
    bingo::{Stamp, happening::Stakes},
    random_token,
};
use maud::{Markup, html};
use model::words::or_blank;

use super::{
    field::Filling,
    form::Form,
    list_preview, preview,
    reply::{Question, Replies, Reply, Said},
};
use crate::{
    Result,
    bingo::console::{place::Place, widgets},
    form::hidden,
    layout::{announcement, problem},
};

pub(crate) struct PageForms {
    pub(crate) place: Place,
    ticket: Token,
    reply: Option<(Token, Arc<Reply>)>,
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
    pub(crate) fn new(place: Place, replies: &Replies, token: Option<Token>) -> Result<Self> {
        let reply = token.and_then(|token| Some((token, replies.get(token)?)));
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
        let envelope = [
            ("ficha", self.ticket.to_string()),
            ("form", id.clone()),
            ("visto", or_blank(about.seen)),
            ("de", or_blank(about.series)),
        ];
        let own = self.reply().filter(|reply| reply.sent.envelope.id == id && !about.is_hidden);
        let (mut filling, mut reason, mut news) = (Filling::default(), None, None);
        match own.map(|reply| (&reply.said, reply.sent.pairs.as_slice())) {
            Some((Said::Refused(failure), sent)) => {
                filling = Filling { sent: Some(sent), is_stale: failure.is_stale() };
                reason = Some(failure.reason());
            }
            Some((Said::Shown(said), sent)) => (filling.sent, news) = (Some(sent), Some(said)),
            Some((Said::Done(said), _)) if form.is_for_lists => news = Some(said),
            _ => {}
        }
        let news = news.filter(|_| !self.is_live());
        let is_resumed = reason.is_some() || news.is_some();
        self.is_reply_placed.set(self.is_reply_placed.get() || is_resumed);
        html! {
            form
                .stack
                id=(id)
                method="post"
                action=(self.place.below(&format!("fazer/{}", form.name), &envelope))
                enctype=[form.takes_a_file.then_some("multipart/form-data")]
                autocomplete="off"
                novalidate
                hidden[about.is_hidden]
                data-swap[self.is_live() && !form.gives_a_file]
                data-mirror[self.is_live()]
                data-download[form.gives_a_file]
                data-resumed[is_resumed]
            {
                (content(&filling))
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
        let was_placed = self.is_reply_placed.get();
        let content = content()?;
        Ok(widgets::drawer(title, is_open || self.is_reply_placed.get() != was_placed, content))
    }

    /// Away from the live tabs, a question is all that its page shows.
    pub(crate) fn question_alone(&self) -> Option<Markup> {
        let is_question = matches!(self.reply()?.said, Said::Asks(_));
        (is_question && !self.is_live()).then(|| self.notice(html! {}))
    }

    /// The reply, unless its form has shown it. So this is drawn after every form.
    pub(crate) fn notice(&self, otherwise: Markup) -> Markup {
        let content = match &self.reply {
            _ if self.is_reply_placed.get() && !self.is_live() => return html! {},
            _ if self.is_reply_placed.get() => html! {},
            None => otherwise,
            Some((token, reply)) => match &reply.said {
                Said::Done(said) if said.0.is_empty() => otherwise,
                Said::Done(said) | Said::Shown(said) => said.clone(),
                Said::Refused(failure) => {
                    html! {
                        p.said.problem role="alert" { (failure.reason()) }
                    }
                }
                Said::Asks(question) => self.question(*token, question),
            },
        };
        self.notice_with(&content)
    }

    fn notice_with(&self, content: &Markup) -> Markup {
        let outcome = self.reply().map(|reply| match reply.said {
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
                data-form=[self.reply().map(|reply| &reply.sent.envelope.id)]
            { (content) }
        }
    }

    fn question(&self, token: Token, question: &Question) -> Markup {
        let (title, details, options) = match question {
            Question::Consent(stakes, _) => {
                let has_effect = !matches!(&**stakes, Stakes::Import(file) if !file.outcome.as_ref().is_ok_and(|file| !file.is_empty()));
                let yes = has_effect.then(|| stakes.yes().to_owned());
                (stakes.question(), stakes.consequences(), Vec::from_iter(yes))
            }
            Question::List(list) => (list.title().into(), Vec::new(), Vec::from_iter(list.yes())),
            Question::Choice(choice) => {
                let options = choice.options.iter().map(|(words, _)| words.clone());
                (choice.question.clone(), choice.details.clone(), options.collect())
            }
        };
        let stakes =
            if let Question::Consent(stakes, _) = question { Some(&**stakes) } else { None };
        let is_a_loss = stakes.is_some_and(Stakes::is_a_loss);
        html! {
            form
                .card
                .stack
                .question
                id={ "pergunta-" (token) }
                tabindex="-1"
                method="post"
                action=(self.place.below("responder", &[]))
                data-swap[self.is_live()]
            {
                (hidden("pergunta", token))
                h2 { (title) }
                @if let Question::Consent(_, true) = question {
                    p.notice { "Nada foi feito ainda: o resultado mudou. Confira de novo." }
                }
                @for line in &details {
                    p { (line) }
                }
                @for card in stakes.iter().flat_map(|stakes| stakes.cards()) {
                    (widgets::checked(card))
                }
                @if let Some(Stakes::Import(file)) = stakes { (preview::show(file)) }
                @if let Question::List(list) = question { (list_preview::show(list)) }
                (announcement(format!("{title} {}", details.join(" "))))
                .links {
                    button { "Voltar, sem mudar nada" }
                    @for (index, words) in options.iter().enumerate() {
                        button
                            .danger[is_a_loss]
                            .primary[!is_a_loss]
                            name="resposta"
                            value=(index)
                            data-until-changed
                        { (words) }
                    }
                }
                (problem())
            }
        }
    }

    fn reply(&self) -> Option<&Reply> {
        self.reply.as_ref().map(|(_, reply)| &**reply)
    }

    fn is_live(&self) -> bool {
        self.place.tab.is_live()
    }
}
