//! The console's forms, sent as a browser sends them.

use crate::server::{Reply, Server};

/// A form as a page drew it.
#[derive(Clone)]
pub(crate) struct Form {
    pub(crate) action: String,
}

pub(crate) fn between<'a>(text: &'a str, before: &str, after: char) -> &'a str {
    let (_, rest) = text.split_once(before).unwrap_or_else(|| panic!("no {before} in:\n{text}"));
    rest.split(after).next().unwrap()
}

impl Reply {
    pub(crate) fn form(&self, id: &str) -> Form {
        let tag = between(&self.body, &format!("id=\"{id}\""), '>');
        Form { action: between(tag, "action=\"", '"').replace("&amp;", "&") }
    }

    /// The question on a page, and an answer to it with these fields.
    pub(crate) fn question(&self, fields: &str) -> (Form, String) {
        let form = self.form(&format!("pergunta-{}", between(&self.body, "id=\"pergunta-", '"')));
        let carried = between(&self.body, "name=\"pergunta\" value=\"", '"');
        (form, format!("pergunta={carried}&{fields}"))
    }
}

impl Server {
    /// A tab of the event `festa`.
    pub(crate) fn tab(&self, path: &str) -> Reply {
        self.organise(&format!("GET /organizador/festa{path}"), "")
    }

    /// The page that the form leads to.
    pub(crate) fn send(&self, form: &Form, fields: &str) -> Reply {
        let reply = self.organise(&format!("POST {}", form.action), fields);
        match reply.status {
            303 => self.organise(&format!("GET {}", reply.header("location")), ""),
            _ => reply,
        }
    }

    /// The same, for a form that may take a file.
    pub(crate) fn send_in_parts(&self, form: &Form, fields: &[(&str, &str)]) -> Reply {
        let part = |(name, text): &(&str, &str)| {
            format!("--x\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{text}\r\n")
        };
        let body = String::from_iter(fields.iter().map(part)) + "--x--\r\n";
        let cookie = format!("Cookie: organizador={}", self.key);
        let headers = [cookie.as_str(), "Content-Type: multipart/form-data; boundary=x"];
        let reply = self.request(&format!("POST {}", form.action), &headers, body);
        match reply.status {
            303 => self.organise(&format!("GET {}", reply.header("location")), ""),
            _ => reply,
        }
    }

    pub(crate) fn fill(&self, tab: &str, id: &str, fields: &str) -> Reply {
        self.send(&self.tab(tab).form(id), fields)
    }

    /// Presses a button of the question on a page, from 0.
    pub(crate) fn answer(&self, page: &Reply, button: usize) -> Reply {
        let (form, fields) = page.question(&format!("resposta={button}"));
        self.send(&form, &fields)
    }
}

impl Server {
    pub(crate) fn code_of(&self, card: u32) -> String {
        between(&self.tab(&format!("/cartelas?busca={card}")).body, "id=\"codigo\">", '<').into()
    }

    pub(crate) fn open_card(&self, card: u32, code: &str) -> Reply {
        self.post("/bingo/festa", &format!("acao=abrir&cartela={card}&codigo={code}"))
    }

    /// What a phone keeps once it has opened the card.
    pub(crate) fn pass_of(&self, card: u32) -> String {
        between(&self.open_card(card, &self.code_of(card)).body, "name=\"passe\" value=\"", '"')
            .into()
    }

    pub(crate) fn call(&self, pass: &str) -> Reply {
        self.post("/bingo/festa", &format!("acao=gritar&passe={pass}&abertas={pass}"))
    }

    pub(crate) fn phone(&self, pass: &str) -> Reply {
        self.request("GET /bingo/festa", &[&format!("Cookie: cartelas={pass}")], "")
    }
}
