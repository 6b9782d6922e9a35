//! The XML inside a workbook, as a stream.

use std::{
    borrow::Cow,
    io::{BufReader, Read},
    str::FromStr,
};

use quick_xml::{
    XmlVersion,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
};

use super::{Result, Unreadable};

/// Elements go by their names without a prefix, which each program chooses.
pub(super) enum Node<'a> {
    Open(&'a str, Tag<'a>),
    Text(&'a str),
    Close(&'a str),
}

#[derive(Clone, Copy)]
pub(super) struct Tag<'a>(&'a BytesStart<'a>);

const DEEPEST: usize = 200;

pub(super) fn damaged<E>(_: E) -> Unreadable {
    Unreadable::Damaged
}

pub(super) fn walk(source: impl Read, mut visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::with_capacity(1 << 16, source));
    let (mut buffer, mut depth) = (Vec::new(), 0);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(_) if depth == DEEPEST => return Err(Unreadable::Damaged),
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().as_ref(), Tag(&tag)))?;
            }
            Event::Empty(tag) => {
                visit(Node::Open(tag.local_name().as_ref(), Tag(&tag)))?;
                visit(Node::Close(tag.local_name().as_ref()))?;
            }
            Event::End(tag) => {
                depth -= 1;
                visit(Node::Close(tag.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(Node::Text(&text.xml10_content()))?,
            Event::CData(text) => visit(Node::Text(&text.xml10_content()))?,
            Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                Some(character) => visit(Node::Text(&character.to_string()))?,
                None => {
                    visit(Node::Text(
                        resolve_predefined_entity(&name).ok_or(Unreadable::Damaged)?,
                    ))?;
                }
            },
            Event::Eof if depth > 0 => return Err(Unreadable::Damaged),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

impl<'a> Tag<'a> {
    /// The values of these attributes, in one pass.
    pub(super) fn get<const N: usize>(self, names: [&str; N]) -> Result<[Option<Cow<'a, str>>; N]> {
        let mut values = [const { None }; N];
        for attribute in self.0.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let own = attribute.key.local_name();
            if let Some(at) = names.iter().position(|name| *name == own.as_ref())
                && values[at].is_none()
            {
                let value = attribute.normalized_value(XmlVersion::Implicit1_0);
                values[at] = Some(value.map_err(damaged)?);
            }
        }
        Ok(values)
    }
}

pub(super) fn parsed<T: FromStr>(value: Option<Cow<str>>) -> Result<Option<T>> {
    value.map(|value| value.trim().parse().map_err(damaged)).transpose()
}
