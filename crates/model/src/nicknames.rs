//! What the caller says for some balls.

use std::{fmt, str::FromStr};

use quermesse_bingo::{Ball, InvalidBall, InvalidName, Name};

const TRADITIONAL: &str = "\
8 Violão sem braço
9 Pingo no pé, nove é
10 Craque de bola
11 Um atrás do outro
12 Uma dúzia
13 Deu azar
15 A debutante
18 Ficou maior de idade
22 Dois patinhos na lagoa
25 Bodas de prata
33 A idade de Cristo
44 Quá-quá-quá
45 Fim do primeiro tempo
50 Bodas de ouro
51 Uma boa ideia
55 Os dois cachorros do padre
66 Um tapa atrás da orelha
77 As duas machadinhas
90 A mais velha do globo
";

/// The nicknames as they were typed: one a line, after its number.
#[derive(Debug, Clone)]
pub struct Nicknames(String);

impl Nicknames {
    pub fn of(&self, ball: Ball) -> Option<Name> {
        let mut all = self.0.lines().filter_map(|line| nickname(line).ok());
        all.find(|(number, _)| *number == ball).map(|(_, name)| name)
    }
}

fn nickname(line: &str) -> Result<(Ball, Name), String> {
    let (number, name) = line
        .trim()
        .split_once([' ', '\t', '=', ':'])
        .ok_or("Escreva o número e depois o apelido, como em: 22 Dois patinhos na lagoa.")?;
    let name = name.trim_start_matches([' ', '=', ':', '-']);
    Ok((
        number.parse().map_err(|cause: InvalidBall| cause.to_string())?,
        name.parse().map_err(|cause: InvalidName| cause.to_string())?,
    ))
}

impl Default for Nicknames {
    fn default() -> Self {
        Self(TRADITIONAL.into())
    }
}

impl FromStr for Nicknames {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            nickname(line).map_err(|cause| format!("Linha {number}: {cause}"))?;
        }
        Ok(Self(text.into()))
    }
}

impl fmt::Display for Nicknames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_however_it_separates_and_a_bad_line_is_named() {
        let list: Nicknames = "7: Pinta o sete\n\n8 - Oito".parse().unwrap();
        assert_eq!(list.of("8".parse().unwrap()).unwrap().as_str(), "Oito");
        assert!("7 Sete\n\noito".parse::<Nicknames>().unwrap_err().starts_with("Linha 3"));
    }
}
