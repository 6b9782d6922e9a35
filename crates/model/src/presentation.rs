//! The settings that only change how an event is presented, such as its place.
//!
//! Each is declared once, below. It is then stored, copied, checked for fonts, and offered as a
//! command's option and as a field of the console. Only whatever prints it needs to name it.

use std::{collections::BTreeMap, fmt, marker::PhantomData, str::FromStr};

use quermesse_bingo::Name;

use crate::{HouseRules, Pix, PixKey, PixText, TimeOfDay, words::list};

/// Declares a [`Key`] for each setting, and lists them in their groups and all together.
macro_rules! keys {
    ($($group:ident { $($key:ident: $value:ty { $($field:ident: $given:expr,)+ })+ })+) => {
        $($(pub const $key: Key<$value> = Key {
            setting: &Setting { $($field: $given,)+ check: checked::<$value> },
            value: PhantomData,
        };)+
        /// The settings of one form of the console.
        pub const $group: &[&Setting] = &[$($key.setting),+];)+

        /// Every setting, in the order in which they are offered.
        pub const ALL: &[&Setting] = &[$($($key.setting),+),+];
    };
}

keys! {
    OF_THE_OCCASION {
        TIME: TimeOfDay {
            name: "hora",
            label: "Hora, como 19h30",
            help: "A hora de começar, como 19h30",
            is_paragraph: false,
            is_copied: true,
        }
        PLACE: Name {
            name: "local",
            label: "Local",
            help: "O lugar, como deve sair impresso",
            is_paragraph: false,
            is_copied: true,
        }
        HOUSE_RULES: HouseRules {
            name: "regras",
            label: "Regras da casa (as do empate já saem)",
            help: "Regras da casa, para o pé da folha; as do empate já saem",
            is_paragraph: true,
            is_copied: true,
        }
        AUTHORISATION: Name {
            name: "autorizacao",
            label: "Número da autorização (em branco: sai a linha)",
            help: "O número da autorização, se houver",
            is_paragraph: false,
            is_copied: false,
        }
    }
    OF_PIX {
        PIX_KEY: PixKey {
            name: "pix",
            label: "Chave Pix (em branco: sem Pix)",
            help: "A chave Pix: CPF, CNPJ, celular, e-mail ou aleatória; vazia, tira o Pix",
            is_paragraph: false,
            is_copied: false,
        }
        PIX_NAME: PixText {
            name: "pix-nome",
            label: "Nome de quem recebe",
            help: "O nome de quem recebe o Pix",
            is_paragraph: false,
            is_copied: false,
        }
        PIX_CITY: PixText {
            name: "pix-cidade",
            label: "Cidade",
            help: "A cidade de quem recebe o Pix",
            is_paragraph: false,
            is_copied: false,
        }
    }
}

/// A setting, with the type of its value.
pub struct Key<T> {
    setting: &'static Setting,
    value: PhantomData<T>,
}

pub struct Setting {
    /// Its name in the data file, and that of its option and its field. It never changes.
    pub name: &'static str,
    /// The label of its field.
    pub label: &'static str,
    /// The help of its option.
    pub help: &'static str,
    /// Whether its field has several lines.
    pub is_paragraph: bool,
    /// Whether a copy of the event keeps it.
    is_copied: bool,
    check: fn(&str) -> Result<String, String>,
}

/// A setting's new value, already checked, or its erasure.
#[derive(Debug, Clone)]
pub struct Edit {
    name: &'static str,
    text: Option<String>,
}

/// The settings that an event has, by name. One that only a later release knows is kept as it is.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Presentation(BTreeMap<String, String>);

/// The text as its type writes it, or why it is none of that type.
fn checked<T: FromStr<Err: fmt::Display> + fmt::Display>(text: &str) -> Result<String, String> {
    text.parse().map(|value: T| value.to_string()).map_err(|cause| cause.to_string())
}

impl Setting {
    pub fn edit(&self, text: &str) -> Result<Edit, String> {
        Ok(Edit { name: self.name, text: Some((self.check)(text)?) })
    }

    pub fn erasure(&self) -> Edit {
        Edit { name: self.name, text: None }
    }
}

impl Edit {
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }
}

impl Presentation {
    pub fn get<T: FromStr>(&self, key: Key<T>) -> Option<T> {
        self.text_of(key.setting)?.parse().ok()
    }

    pub fn pix(&self) -> Option<Pix> {
        Some(Pix { key: self.get(PIX_KEY)?, name: self.get(PIX_NAME)?, city: self.get(PIX_CITY)? })
    }

    pub fn text_of(&self, setting: &Setting) -> Option<&str> {
        self.0.get(setting.name).map(String::as_str)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn edited(mut self, edits: impl IntoIterator<Item = Edit>) -> Self {
        for Edit { name, text } in edits {
            match text {
                Some(text) => self.0.insert(name.into(), text),
                None => self.0.remove(name),
            };
        }
        self
    }

    /// The same, where Pix must stay whole. To erase its key erases the rest of it.
    pub fn changed(&self, edits: Vec<Edit>) -> Result<Self, String> {
        let new = self.clone().edited(edits);
        let missing = OF_PIX.iter().zip(["a chave", "o nome de quem recebe", "a cidade"]);
        let missing = Vec::from_iter(missing.filter(|(own, _)| new.text_of(own).is_none()));
        if self.pix().is_some() && new.text_of(PIX_KEY.setting).is_none() {
            Ok(new.edited(OF_PIX.iter().map(|setting| setting.erasure())))
        } else if (1..OF_PIX.len()).contains(&missing.len()) {
            Err(format!("Para o Pix, informe também {}.", list(missing.iter().map(|own| own.1))))
        } else {
            Ok(new)
        }
    }

    pub fn for_a_copy(self) -> Self {
        let left_behind = ALL.iter().filter(|setting| !setting.is_copied);
        self.edited(left_behind.map(|setting| setting.erasure()))
    }
}

/// Reads the stored form, a JSON object of texts, and checks each setting that it knows.
impl FromStr for Presentation {
    type Err = String;

    fn from_str(json: &str) -> Result<Self, String> {
        let stored = Self(serde_json::from_str(json).map_err(|cause| cause.to_string())?);
        for setting in ALL {
            stored.text_of(setting).map(setting.check).transpose()?;
        }
        Ok(stored)
    }
}

impl fmt::Display for Presentation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(&self.0).map_err(|_| fmt::Error)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_keeps_the_settings_of_a_later_release_and_a_bad_value_is_refused() {
        let stored: Presentation = r#"{"futuro":"x","local":"Salão"}"#.parse().unwrap();
        let edits = [TIME.setting.edit("19:30").unwrap(), PLACE.setting.erasure()];
        assert_eq!(stored.edited(edits).to_string(), r#"{"futuro":"x","hora":"19h30"}"#);
        assert!(TIME.setting.edit("25h").is_err());
        assert!(r#"{"hora":"25h"}"#.parse::<Presentation>().is_err());
    }
}
