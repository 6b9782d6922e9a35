//! What the console answers to a form. It waits here for the page that the redirect leads to.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use app::{Token, bingo::happening::Stakes, random_token};
use maud::Markup;

use super::{
    form::{Choice, Download, Form},
    lists::ListQuestion,
    sent::Sent,
};
use crate::{Failure, Result, once::Once};

const KEPT: usize = 256;
/// Of those, how many may hold a file.
const KEPT_WITH_FILES: usize = 2;

pub(crate) struct Reply {
    pub(super) form: Form,
    pub(super) sent: Sent,
    pub(super) said: Said,
}

pub(super) enum Said {
    Done(Markup),
    /// Nothing has changed, and the form stays as it was filled.
    Shown(Markup),
    Refused(Failure),
    Asks(Question),
}

pub(super) enum Question {
    /// With whether it comes again, since its effect is no longer the one that was agreed to.
    Consent(Box<Stakes>, bool),
    Choice(Choice),
    List(Box<ListQuestion>),
}

/// Where a request ends.
#[derive(Clone)]
pub(super) enum Landing {
    Page(String),
    File(Download),
}

type Kept = VecDeque<(Token, Arc<Reply>)>;

pub(crate) struct Replies {
    pub(super) landings: Once<Landing>,
    newest_first: Mutex<Kept>,
}

impl Replies {
    pub(crate) fn new() -> Self {
        Self { landings: Once::new(), newest_first: Mutex::default() }
    }

    pub(crate) fn get(&self, token: Token) -> Option<Arc<Reply>> {
        self.kept().iter().find(|(own, _)| *own == token).map(|(_, reply)| Arc::clone(reply))
    }

    pub(super) fn keep(&self, mut reply: Reply) -> Result<Token> {
        if !matches!(reply.said, Said::Asks(_)) {
            reply.sent.files.clear();
        }
        let (token, mut kept, mut files) = (random_token()?, self.kept(), 0);
        kept.push_front((token, Arc::new(reply)));
        kept.truncate(KEPT);
        kept.retain(|(_, reply)| {
            files += usize::from(reply.sent.file().is_some());
            reply.sent.file().is_none() || files <= KEPT_WITH_FILES
        });
        Ok(token)
    }

    /// A question is answered once; after that, Back does not show it again.
    pub(super) fn take(&self, token: Token) -> Option<Arc<Reply>> {
        let mut kept = self.kept();
        let index = kept.iter().position(|(own, _)| *own == token)?;
        kept.remove(index).map(|(_, reply)| reply)
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.newest_first.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
