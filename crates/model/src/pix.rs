//! The static Pix code, by the Banco Central's "Manual de Padrões para Iniciação do Pix".

use std::{fmt, str::FromStr};

use quermesse_bingo::Name;

use crate::{Money, PixKey, words::joined};

const LONGEST_NAME: usize = 25;
const LONGEST_CITY: usize = 15;

/// The account that an event is paid into.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pix {
    pub key: PixKey,
    pub name: PixText,
    pub city: PixText,
}

/// A name or a city, with some letter that a code can hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PixText(Name);

/// What someone pays with, as a QR code or as "copia e cola".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PixCode {
    pub text: String,
    /// `Pix de R$ 25,00`, or `Pague por Pix`.
    pub heading: String,
    /// Whose it is, and its key.
    pub payee: String,
}

impl PixCode {
    /// To stand above the code.
    pub fn caption(&self) -> String {
        format!("{}, para {}. Copia e cola:", self.heading, self.payee)
    }
}

impl Pix {
    /// With no amount, the payer types one.
    pub fn code(&self, amount: Option<Money>) -> PixCode {
        let field = |id: u8, value: &str| format!("{id:02}{:02}{value}", value.len());
        let reais = |Money(centavos)| format!("{}.{:02}", centavos / 100, centavos % 100);
        let fields = [
            field(0, "01"),
            field(26, &(field(0, "br.gov.bcb.pix") + &field(1, &self.key.for_the_bank()))),
            // No kind of business; and the real.
            field(52, "0000"),
            field(53, "986"),
            amount.map_or(String::new(), |amount| field(54, &reais(amount))),
            field(58, "BR"),
            field(59, &self.name.plain(LONGEST_NAME)),
            field(60, &self.city.plain(LONGEST_CITY)),
            // No identifier of a transaction.
            field(62, &field(5, "***")),
        ];
        let text = fields.concat() + "6304";
        PixCode {
            text: format!("{text}{:04X}", crc(&text)),
            heading: amount.map_or("Pague por Pix".into(), |amount| format!("Pix de {amount}")),
            payee: format!("{}, {}", self.name, self.key.in_words()),
        }
    }

    /// What the code has in place of a name or a city that it cannot hold whole.
    pub fn shortened(&self) -> Vec<String> {
        let all = [(&self.name, LONGEST_NAME), (&self.city, LONGEST_CITY)].into_iter();
        let letters = |text: &str| text.matches(char::is_alphanumeric).count();
        let long =
            all.filter(|(text, most)| letters(&text.plain(*most)) < letters(text.0.as_str()));
        long.map(|(text, most)| text.plain(most)).collect()
    }
}

/// CRC-16 with the polynomial 0x1021, from 0xFFFF.
fn crc(text: &str) -> u16 {
    let shift = |crc: u16, _| if crc & 0x8000 == 0 { crc << 1 } else { crc << 1 ^ 0x1021 };
    text.bytes().fold(0xffff, |crc, byte| (0..8).fold(crc ^ u16::from(byte) << 8, shift))
}

impl PixText {
    /// Unaccented capitals and digits, which any bank reads.
    fn plain(&self, most: usize) -> String {
        let text = self.0.sort_key().to_uppercase().replace(['\'', '’'], "");
        let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|own| !own.is_empty());
        let mut text = joined(words, " ");
        text.truncate(most.min(text.len()));
        text.trim_end().into()
    }
}

impl FromStr for PixText {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = Self(text.parse::<Name>().map_err(|cause| cause.to_string())?);
        match text.plain(1).is_empty() {
            true => Err("No Pix, o nome e a cidade precisam ter letras de A a Z.".into()),
            false => Ok(text),
        }
    }
}

impl fmt::Display for PixText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_is_that_of_the_standard() {
        assert_eq!(crc("123456789"), 0x29b1);
    }

    #[test]
    fn a_code_has_its_amount_and_names_that_fit() {
        let pix = Pix {
            key: "123.456.789-09".parse().unwrap(),
            name: "Paróquia Sant’Ana & São João Batista".parse().unwrap(),
            city: "São José dos Campos".parse().unwrap(),
        };
        let fields = "00020126330014br.gov.bcb.pix011112345678909520400005303986\
            54071234.055802BR5925PAROQUIA SANTANA SAO JOAO6015SAO JOSE DOS CA62070503***6304";
        assert_eq!(pix.code(Some(Money(123_405))).text, format!("{fields}{:04X}", crc(fields)));
        assert_eq!(pix.shortened(), ["PAROQUIA SANTANA SAO JOAO", "SAO JOSE DOS CA"]);
    }
}
