//! Where in the console a person is. The address holds all of it, so a reload loses nothing.

use std::str::FromStr;

use model::{EventName, words::or_blank};
use serde::Deserialize;

use crate::host::Lane;

pub(super) const HOME: &str = "/organizador";
pub(super) const HELPERS_HOME: &str = "/ajudante";

/// Declares each tab once, with the end of its address and its label.
macro_rules! tabs {
    ($($(#[$note:meta])* $tab:ident => $path_and_label:expr,)+) => {
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
        pub(super) enum Tab {
            $($(#[$note])* $tab,)+
        }

        impl Tab {
            const ALL: &[Self] = &[$(Self::$tab),+];

            fn path_and_label(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$tab => $path_and_label,)+
                }
            }
        }
    };
}

tabs! {
    #[default]
    Overview => ("", "Início"),
    Prizes => ("/premios", "Prêmios"),
    Programme => ("/programa", "Programa"),
    Sponsors => ("/patrocinadores", "Patrocinadores"),
    People => ("/participantes", "Participantes"),
    Settings => ("/ajustes", "Ajustes"),
    Cards => ("/cartelas", "As cartelas"),
    Sheet => ("/folha", "Folha impressa"),
    Sales => ("/vendas", "Vendas"),
    Stubs => ("/canhotos", "Canhotos"),
    Leftovers => ("/sobras", "Sobras"),
    Helpers => ("/ajudantes", "Ajudantes"),
    Play => ("/jogar", "Jogar"),
    Report => ("/relatorio", "Relatório"),
    Winners => ("/ganhadores", "Ganhadores"),
    Accounts => ("/contas", "Contas"),
    Pix => ("/pix", "Conferir os Pix"),
    /// The big screen with the caller's buttons, for a quick game or a lesson.
    Host => ("/tela", "Tela"),
    /// Where a lesson is made, outside any event.
    NewLesson => ("/palavras", "Bingo de palavras"),
    /// A helper's own page, which is outside the console.
    Post => ("", "Ajudante"),
}

/// Which part of a tab is on view.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct View {
    #[serde(rename = "serie")]
    pub(super) series: String,
    #[serde(rename = "busca")]
    pub(super) search: String,
    /// From 0.
    #[serde(rename = "pagina")]
    pub(super) page: usize,
    #[serde(rename = "vendedor")]
    pub(super) seller: Option<u32>,
    /// A tab's own filter.
    #[serde(rename = "so")]
    pub(super) only: String,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Place {
    /// With none, the list of events.
    pub(super) event: Option<EventName>,
    pub(super) tab: Tab,
    pub(super) view: View,
}

impl Tab {
    /// Where its pages are drawn, and its forms are read.
    pub(super) fn lane(self) -> Lane {
        match self {
            Self::Post => Lane::Crowd,
            _ if self.section() == Self::Play => Lane::Round,
            _ => Lane::Console,
        }
    }

    /// Those that the console has for each event.
    pub(super) fn of_an_event() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|tab| !matches!(tab, Self::NewLesson | Self::Post))
    }

    /// The one in the bar that it is under.
    pub(super) fn section(self) -> Self {
        match self {
            Self::Programme | Self::Sponsors | Self::People | Self::Settings => Self::Prizes,
            Self::Sheet => Self::Cards,
            Self::Stubs | Self::Leftovers | Self::Helpers => Self::Sales,
            Self::Host => Self::Play,
            Self::Winners | Self::Accounts | Self::Pix => Self::Report,
            other => other,
        }
    }

    /// Its forms are sent without leaving the page.
    pub(super) fn is_live(self) -> bool {
        matches!(self, Self::Play | Self::Host | Self::Stubs | Self::Leftovers)
    }

    pub(super) fn path(self) -> &'static str {
        self.path_and_label().0
    }

    pub(super) fn label(self) -> &'static str {
        self.path_and_label().1
    }
}

impl FromStr for Tab {
    type Err = ();

    fn from_str(path: &str) -> Result<Self, ()> {
        Self::of_an_event().chain([Self::NewLesson]).find(|tab| tab.path() == path).ok_or(())
    }
}

impl Place {
    pub(super) fn new(event: EventName, tab: Tab) -> Self {
        Self { event: Some(event), tab, view: View::default() }
    }

    /// With the list that is on view, if any.
    pub(super) fn new_lesson(list: &str) -> Self {
        Self {
            event: None,
            tab: Tab::NewLesson,
            view: View { search: list.into(), ..View::default() },
        }
    }

    pub(super) fn viewing(&self, view: View) -> Self {
        Self { view, ..self.clone() }
    }

    /// Another tab, on the same series.
    pub(super) fn beside(&self, tab: Tab) -> Self {
        Self { tab, ..self.viewing(View { series: self.view.series.clone(), ..View::default() }) }
    }

    pub(super) fn url(&self) -> String {
        self.url_with(&[])
    }

    pub(super) fn url_with(&self, more: &[(&str, String)]) -> String {
        let path = match &self.event {
            Some(event) => format!("/{event}{}", self.tab.path()),
            None if self.tab == Tab::NewLesson => format!("/-{}", self.tab.path()),
            None => String::new(),
        };
        format!("{}{path}{}", self.home(), self.query(more))
    }

    /// The address of something that is asked from here, and leads back here.
    pub(super) fn below(&self, path: &str, more: &[(&str, String)]) -> String {
        let event = self.event.as_ref().map_or("-", EventName::as_str);
        let more = [&[("aba", self.tab.path().to_owned())], more].concat();
        format!("{}/{event}/{path}{}", self.home(), self.query(&more))
    }

    fn home(&self) -> &'static str {
        if self.tab == Tab::Post { HELPERS_HOME } else { HOME }
    }

    fn query(&self, more: &[(&str, String)]) -> String {
        let View { series, search, page, seller, only } = self.view.clone();
        let page = if page == 0 { String::new() } else { page.to_string() };
        let own = [
            ("serie", series),
            ("busca", search),
            ("pagina", page),
            ("vendedor", or_blank(seller)),
            ("so", only),
        ];
        let pairs = own.iter().chain(more).filter(|(_, value)| !value.is_empty());
        match form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish() {
            query if query.is_empty() => query,
            query => format!("?{query}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_holds_only_what_differs_from_the_usual() {
        let cards = Place::new("festa".parse().unwrap(), Tab::Cards);
        assert_eq!(cards.url(), "/organizador/festa/cartelas");
        let blue = cards.viewing(View { series: "Azul & ouro".into(), page: 2, ..View::default() });
        assert_eq!(blue.url(), "/organizador/festa/cartelas?serie=Azul+%26+ouro&pagina=2");
    }
}
