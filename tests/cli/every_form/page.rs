//! A page's form as a browser with no script holds it: controls with labels, and buttons.

use std::{fs, path::Path};

const BOUNDARY: &str = "--limite-do-teste";

pub(crate) struct Form {
    pub(crate) action: String,
    is_multipart: bool,
    controls: Vec<Control>,
}

struct Control {
    /// An input's type, or the element's name.
    kind: String,
    label: String,
    name: Option<String>,
    value: String,
    options: Vec<String>,
    is_sent: bool,
}

fn unescaped(text: &str) -> String {
    text.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

/// What a person reads of some markup.
pub(crate) fn text(html: &str) -> String {
    let pieces = html.split('<').map(|piece| piece.rsplit('>').next().unwrap());
    let text = unescaped(&pieces.collect::<String>()).replace(['\u{ad}', '\u{2060}'], "");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Of the tag that `html` starts with. One with no value is empty.
fn attribute(html: &str, name: &str) -> Option<String> {
    let mut parts = html.split('>').next().unwrap().split('"');
    while let Some(names) = parts.next() {
        let (names, value) = (Vec::from_iter(names.split(' ')), parts.next());
        if names.contains(&format!("{name}=").as_str()) {
            return value.map(unescaped);
        } else if names.contains(&name) {
            return Some(String::new());
        }
    }
    None
}

fn has(html: &str, name: &str) -> bool {
    attribute(html, name).is_some()
}

/// Of the element that `html` starts with.
fn content<'a>(html: &'a str, element: &str) -> &'a str {
    html.split_once('>').unwrap().1.split(&format!("</{element}>")).next().unwrap()
}

impl Form {
    /// The first one on view whose opening tag has that attribute, with a value that fits.
    pub(crate) fn find(page: &str, name: &str, fits: impl Fn(&str) -> bool) -> Option<Self> {
        let mut forms = page.split("<form").skip(1).filter(|form| !has(form, "hidden"));
        let form = forms.find(|form| attribute(form, name).is_some_and(|value| fits(&value)))?;
        let inside = content(form, "form");
        let (mut controls, mut label) = (Vec::new(), String::new());
        for html in inside.match_indices('<').map(|(at, _)| &inside[at..]) {
            match html[1..].split([' ', '>']).next().unwrap() {
                "label" => label = text(content(html, "label")),
                "/label" => label.clear(),
                element @ ("input" | "select" | "textarea" | "button")
                    if !has(html, "disabled") =>
                {
                    controls.push(Control::new(element, html, &label));
                }
                _ => {}
            }
        }
        Some(Self {
            action: attribute(form, "action")?,
            is_multipart: has(form, "enctype"),
            controls,
        })
    }

    fn place_of(&self, label: &str, is_a_button: bool) -> usize {
        let fitting = self.controls.iter().enumerate().filter(|(_, control)| {
            (control.kind == "submit") == is_a_button && control.label.starts_with(label)
        });
        let labels = Vec::from_iter(self.controls.iter().map(|control| &control.label));
        let best = fitting.min_by_key(|(_, control)| control.label != label);
        best.unwrap_or_else(|| panic!("no {label} among {labels:?}")).0
    }

    /// A file's value is its path.
    pub(crate) fn fill(&mut self, label: &str, value: &str) {
        let place = self.place_of(label, false);
        let control = &mut self.controls[place];
        let options = &control.options;
        assert!(options.is_empty() || options.contains(&value.into()), "not among {options:?}");
        (control.value, control.is_sent) = (value.into(), true);
    }

    pub(crate) fn tick(&mut self, label: &str) {
        let place = self.place_of(label, false);
        let name = self.controls[place].name.clone();
        for control in &mut self.controls {
            control.is_sent &= control.kind != "radio" || control.name != name;
        }
        self.controls[place].is_sent = true;
    }

    /// The type and the body of the request that this button makes.
    pub(crate) fn press(mut self, button: &str) -> (String, Vec<u8>) {
        let place = self.place_of(button, true);
        self.controls[place].is_sent = true;
        let sent = self.controls.iter().filter(|control| control.is_sent);
        let named = sent.filter_map(|control| Some((control.name.as_ref()?, control)));
        if !self.is_multipart {
            let pairs = named.map(|(name, control)| (name, &control.value));
            let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
            return ("application/x-www-form-urlencoded".into(), body.into());
        }
        let mut body = Vec::from_iter(named.flat_map(|(name, control)| control.as_a_part(name)));
        body.extend(format!("--{BOUNDARY}--\r\n").bytes());
        (format!("multipart/form-data; boundary={BOUNDARY}"), body)
    }
}

impl Control {
    fn new(element: &str, html: &str, label: &str) -> Self {
        let usual_kind = if element == "button" { "submit" } else { element };
        let kind = attribute(html, "type").unwrap_or(usual_kind.into());
        let is_a_tick = kind == "checkbox" || kind == "radio";
        let mut control = Self {
            label: label.into(),
            name: attribute(html, "name"),
            value: attribute(html, "value").unwrap_or(if is_a_tick { "on" } else { "" }.into()),
            options: Vec::new(),
            is_sent: if is_a_tick { has(html, "checked") } else { element != "button" },
            kind,
        };
        match element {
            "button" => control.label = text(content(html, element)),
            "textarea" => control.value = unescaped(content(html, element)),
            "select" => {
                for option in content(html, element).split("<option").skip(1) {
                    let value = attribute(option, "value").unwrap();
                    if control.options.is_empty() || has(option, "selected") {
                        control.value.clone_from(&value);
                    }
                    control.options.push(value);
                }
            }
            _ => {}
        }
        Self { label: attribute(html, "aria-label").unwrap_or(control.label), ..control }
    }

    fn as_a_part(&self, name: &str) -> Vec<u8> {
        let mut head = format!("--{BOUNDARY}\r\nContent-Disposition: form-data; name=\"{name}\"");
        let mut bytes = self.value.clone().into_bytes();
        if self.kind == "file" {
            let file = Path::new(&self.value).file_name();
            head += &format!("; filename=\"{}\"", file.unwrap_or_default().display());
            bytes = file.map(|_| fs::read(&self.value).unwrap()).unwrap_or_default();
        }
        [head.as_bytes(), b"\r\n\r\n", &bytes, b"\r\n"].concat()
    }
}
