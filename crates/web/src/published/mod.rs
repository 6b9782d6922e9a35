//! The same pages as a static site, which a browser serves to itself.
//!
//! All its pages have one address, `SITE/?ir=PATH`, which is a file that exists. So any of them
//! opens on a first visit and after a hard reload, under any prefix, on any host.

#[cfg(all(feature = "bingo", not(target_arch = "wasm32")))]
mod files;

use maud::html;

#[cfg(all(feature = "bingo", not(target_arch = "wasm32")))]
pub use self::files::{bundled, files};
use crate::{form::hidden, layout::GUIDE};

const PATH: &str = "ir";
/// Those of our attributes that may hold a path.
const ATTRIBUTES: [&str; 5] = ["href", "src", "action", "data-stream", "data-address"];

/// Where a path of the router is on the site, whose address ends in a slash.
pub fn address(site: &str, path: &str) -> String {
    match path.strip_prefix("/estatico/").and_then(|rest| rest.split_once('/')) {
        Some((_version, name)) => format!("{site}estatico/{name}"),
        None if path == GUIDE => format!("{site}guia.html"),
        None if path == "/" || path.starts_with("/guia/images/") => format!("{site}{}", &path[1..]),
        None => format!("{site}?{PATH}={}", path.replacen('?', "&", 1)),
    }
}

/// The router's path, with its own query, that the query of such an address names.
pub fn path(query: &str) -> String {
    let (named, others): (Vec<_>, Vec<_>) =
        form_urlencoded::parse(query.as_bytes()).partition(|(name, _)| name == PATH);
    let path = named.first().map_or("", |(_, path)| path).trim_matches('/');
    let path = form_urlencoded::byte_serialize(path.as_bytes()).collect::<String>();
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(others).finish();
    format!("/{}?{query}", path.replace("%2F", "/"))
}

/// A pane, with its paths made addresses of the site.
pub fn markup(markup: &str) -> String {
    // Markup has this sign only at the end of a tag, and quotes only around an attribute's value.
    let mut moved = String::with_capacity(markup.len() + markup.len() / 16);
    for piece in markup.split_inclusive('>') {
        let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
        moved += text;
        if tag.contains("=\"/") { move_tag(tag, &mut moved) } else { moved += tag }
    }
    moved
}

fn move_tag(tag: &str, moved: &mut String) {
    let is_a_search = tag.starts_with("<form") && !tag.contains(" method=\"post\"");
    let (mut searched, mut before) = (None, "");
    for (index, part) in tag.split('"').enumerate() {
        let name = before.strip_suffix('=').and_then(|start| start.rsplit(' ').next());
        let is_a_path = index % 2 == 1
            && part.starts_with('/')
            && name.is_some_and(|name| ATTRIBUTES.contains(&name));
        moved.extend((index > 0).then_some('"'));
        if is_a_path && is_a_search {
            // A browser puts a search's fields in place of its address's query.
            let (path, anchor) = part.split_at(part.find('#').unwrap_or(part.len()));
            searched = path.split('?').next();
            *moved += &format!("./{anchor}");
        } else if is_a_path {
            *moved += &address("./", &part.replace("&amp;", "&")).replace('&', "&amp;");
        } else {
            *moved += part;
        }
        before = part;
    }
    moved.extend(searched.map(|path| hidden(PATH, path).into_string()));
}

/// The same for a whole page, which also gets what makes the site an app.
pub fn page(page: &str) -> String {
    let head = html! {
        link rel="manifest" href="./manifest.webmanifest";
        link rel="apple-touch-icon" href="./icon-192.png";
        script type="module" src="./estatico/published.js" {}
    };
    markup(page).replacen("</head>", &format!("{}</head>", head.0), 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_leads_back_to_its_path() {
        let own = "/organizador/festa/cartelas?serie=Azul+%26+ouro&busca=%3F";
        let address = address("https://x.example/q/", own);
        assert_eq!(path(address.strip_prefix("https://x.example/q/?").unwrap()), own);
        assert_eq!(path("fbclid=1&ir=%2Ftouros%2F"), "/touros?fbclid=1");
        assert_eq!(path("ir=/a%20b%3Fc%23"), "/a+b%3Fc%23?");
    }

    #[test]
    fn only_paths_move_and_a_search_keeps_its_own() {
        let typed = " href=\"/a\" >";
        let page = html! {
            a href="/bixo?a=1&b=2#c" title="/d" { (typed) }
            input value=(typed);
            img src="/estatico/1234/icon.svg";
            form action="/touros/dia#e" {}
        };
        let typed = html! { (typed) }.0;
        let expected = format!(
            "<a href=\"./?ir=/bixo&amp;a=1&amp;b=2#c\" title=\"/d\">{typed}</a>\
             <input value=\"{typed}\"><img src=\"./estatico/icon.svg\">\
             <form action=\"./#e\"><input type=\"hidden\" name=\"ir\" value=\"/touros/dia\"></form>"
        );
        assert_eq!(markup(&page.0), expected);
    }
}
