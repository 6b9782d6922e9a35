//! The road of every form: drawn on a page, sent, read by its fields, carried out once, answered.

mod field;
mod form;
mod list_preview;
mod lists;
mod page_forms;
pub(super) mod preview;
mod question;
mod reply;
mod sent;
pub(super) mod settings;
mod submit;

pub(super) use self::{
    field::{Field, Filling},
    form::{Choice, Download, Form, Intent},
    lists::ListField,
    page_forms::{About, PageForms},
    reply::Reply,
    sent::{Sent, receipt_id},
    submit::{destination, route},
};
