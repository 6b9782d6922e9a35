//! A Pix key, as a person types it and as a bank wants it.

use std::{fmt, str::FromStr};

use crate::{
    phone_number::national_digits,
    tax_id::{is_cnpj, is_cpf},
};

const LONGEST_EMAIL: usize = 77;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PixKey {
    kind: Kind,
    /// With no punctuation but an e-mail's or a random key's own. A phone has no country code.
    plain: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Cpf,
    Cnpj,
    Phone,
    Email,
    Random,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum InvalidPixKey {
    /// Eleven bare digits that are both a CPF and a mobile number: one and the other.
    Ambiguous([PixKey; 2]),
    Wrong(&'static str),
}

impl PixKey {
    /// `CPF 123.456.789-09`
    pub fn in_words(&self) -> String {
        let kind = match self.kind {
            Kind::Cpf => "CPF",
            Kind::Cnpj => "CNPJ",
            Kind::Phone => "celular",
            Kind::Email => "e-mail",
            Kind::Random => "chave aleatória",
        };
        format!("{kind} {self}")
    }

    pub(crate) fn for_the_bank(&self) -> String {
        let country = if self.kind == Kind::Phone { "+55" } else { "" };
        format!("{country}{}", self.plain)
    }

    fn new(kind: Kind, plain: &str) -> Self {
        Self { kind, plain: plain.into() }
    }

    fn email(text: &str) -> Result<Self, &'static str> {
        let text = text.to_lowercase();
        let (user, domain) = text.split_once('@').unwrap_or_default();
        let is_made_of = |part: &str, signs: &str| {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || signs.contains(c);
            part.split('.').all(|piece| !piece.is_empty() && piece.chars().all(is_allowed))
        };
        if text.len() > LONGEST_EMAIL {
            Err("Um e-mail só serve de chave Pix se tiver até 77 caracteres.")
        } else if is_made_of(user, "!#$%&'*+/=?^_`{|}~-")
            && is_made_of(domain, "-")
            && domain.contains('.')
        {
            Ok(Self::new(Kind::Email, &text))
        } else {
            Err("Esse e-mail não serve: confira o @ e os pontos, e tire espaços e acentos.")
        }
    }
}

impl FromStr for PixKey {
    type Err = InvalidPixKey;

    fn from_str(typed: &str) -> Result<Self, InvalidPixKey> {
        use InvalidPixKey::{Ambiguous, Wrong};
        // A phone's address book puts invisible marks around a number.
        let typed =
            typed.parse::<quermesse_bingo::Name>().map_or(String::new(), |own| own.to_string());
        let words = Vec::from_iter(typed.split(' ').skip_while(|word| is_a_label(word)));
        let typed = words.join(" ");
        if typed.starts_with("000201") && typed.len() > 50 {
            return Err(Wrong("Isso é um código “copia e cola”; informe só a chave Pix."));
        } else if typed.contains('@') {
            return Self::email(&typed).map_err(Wrong);
        }
        let plain = String::from_iter(typed.chars().filter(|c| c.is_alphanumeric())).to_uppercase();
        let are_digits = plain.bytes().all(|byte| byte.is_ascii_digit());
        let is_varied = plain.chars().any(|c| !plain.starts_with(c));
        let mobile = national_digits(&typed).filter(|digits| are_digits && digits.len() == 11);
        let phone = mobile.map(|digits| Self::new(Kind::Phone, &digits));
        let cpf = (is_cpf(&plain) && is_varied).then(|| Self::new(Kind::Cpf, &plain));
        let groups = Vec::from_iter(typed.split(|c: char| !c.is_alphanumeric()).map(str::len));
        let is_written_as_a_cpf = plain.len() == 11 && groups.len() > 1 && groups.ends_with(&[2]);
        let is_written_as_a_phone = are_digits && typed.contains(['+', '('])
            || plain.len() == 11 && groups.len() > 1 && matches!(groups[..], [.., 4 | 8 | 9]);
        let wrong = match (cpf, phone) {
            (_, Some(phone)) if is_written_as_a_phone => return Ok(phone),
            _ if is_written_as_a_phone => {
                "Como chave Pix, use um celular com DDD, como (11) 91234-5678."
            }
            (Some(cpf), _) if is_written_as_a_cpf => return Ok(cpf),
            _ if is_written_as_a_cpf => {
                "Os dois últimos dígitos desse CPF não conferem; digite-o de novo."
            }
            (Some(cpf), Some(phone)) => return Err(Ambiguous([cpf, phone])),
            (Some(key), None) | (None, Some(key)) => return Ok(key),
            _ if is_cnpj(&plain) && is_varied => return Ok(Self::new(Kind::Cnpj, &plain)),
            _ if plain.len() == 32 && plain.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
                let random = masked(&plain.to_lowercase(), "########-####-####-####-############");
                return Ok(Self::new(Kind::Random, &random));
            }
            _ if plain.len() == 11 && are_digits => {
                "Esses 11 dígitos não são de um CPF, nem de um celular com DDD; confira-os."
            }
            _ if plain.len() == 14 && plain.contains(|c: char| c.is_ascii_digit()) => {
                "Os dois últimos dígitos desse CNPJ não conferem; digite-o de novo."
            }
            _ if groups.len() == 5 || plain.len() > 24 => {
                "Uma chave aleatória tem 32 dígitos e letras de a a f; copie-a do aplicativo do banco."
            }
            _ => {
                "A chave Pix é um CPF, um CNPJ, um celular com DDD, um e-mail ou uma chave aleatória."
            }
        };
        Err(Wrong(wrong))
    }
}

/// As in `Chave Pix: …`.
fn is_a_label(word: &str) -> bool {
    let labels = ["chave", "pix", "cpf", "cnpj", "celular", "telefone", "e-mail", "email"];
    labels.contains(&word.to_lowercase().trim_end_matches(':'))
}

/// Each `#` of the mask takes the next character.
fn masked(plain: &str, mask: &str) -> String {
    let mut rest = plain.chars();
    mask.chars().filter_map(|c| if c == '#' { rest.next() } else { Some(c) }).collect()
}

/// In a form that can be only this key.
impl fmt::Display for PixKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.kind {
            Kind::Cpf => masked(&self.plain, "###.###.###-##"),
            Kind::Cnpj => masked(&self.plain, "##.###.###/####-##"),
            Kind::Phone => masked(&self.plain, "(##) #####-####"),
            Kind::Email | Kind::Random => self.plain.clone(),
        })
    }
}

impl fmt::Display for InvalidPixKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ambiguous([cpf, phone]) => write!(
                f,
                "Isso é um CPF ou um celular? Se é CPF, escreva {cpf}; se é celular, {}.",
                phone.for_the_bank()
            ),
            Self::Wrong(reason) => f.write_str(reason),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_read_as_people_type_it_and_as_it_is_stored() {
        for (typed, for_the_bank) in [
            ("123.456.789-09", "12345678909"),
            (" 12345678909 ", "12345678909"),
            ("119.000.000-83", "11900000083"),
            ("11 90000-0083", "+5511900000083"),
            ("\u{202a}+55 11 91234‑5678\u{202c}", "+5511912345678"),
            ("5511912345678", "+5511912345678"),
            ("(55) 9 9123-4567", "+5555991234567"),
            ("pix: 11912345678", "+5511912345678"),
            ("CNPJ 11.222.333/0001-81", "11222333000181"),
            ("11.222.333/0001-81", "11222333000181"),
            ("12.abc.345/01de-35", "12ABC34501DE35"),
            ("Tesouraria@Example.org", "tesouraria@example.org"),
            ("123E4567E12B12D1A456426655440000", "123e4567-e12b-12d1-a456-426655440000"),
        ] {
            let key: PixKey = typed.parse().unwrap_or_else(|cause| panic!("{typed}: {cause}"));
            assert_eq!(key.for_the_bank(), for_the_bank);
            assert_eq!(key.to_string().parse(), Ok(key));
        }
    }

    #[test]
    fn a_bad_key_says_which_part_is_wrong() {
        for (typed, part) in [
            ("11900000083", "CPF ou um celular?"),
            ("119.123.456-78", "desse CPF"),
            ("111.111.111-11", "desse CPF"),
            ("12345678900", "11 dígitos"),
            ("52998224726", "11 dígitos"),
            ("12.ABC.345/01DE-3E", "desse CNPJ"),
            ("12.ABC.345/01DE-36", "desse CNPJ"),
            ("(11) 3456-7890", "celular com DDD, como"),
            ("+351 912 345 678", "celular com DDD, como"),
            ("91234-5678", "A chave Pix é"),
            ("paróquia@example.org", "acentos"),
            ("ana@example", "pontos"),
            ("123e4567-e12b-12d1-a456-42665544000", "aleatória tem"),
        ] {
            let reason = typed.parse::<PixKey>().unwrap_err().to_string();
            assert!(reason.contains(part), "{typed}: {reason}");
        }
    }
}
