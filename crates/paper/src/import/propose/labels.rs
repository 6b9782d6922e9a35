//! What a column's title says. A known label decides; any other is at most a hint.

use quermesse_bingo::Format;

use crate::import::{apply::rows::position_in, cell, reading::Meaning, table::Row};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Label {
    Name,
    Phone,
    Serial,
    /// `Nº`, `ID`: the serial, unless a column says so more clearly.
    Count,
    Series,
    Colour,
    Grid,
    Sold,
    Seller,
    Numbers,
    /// A bare `1` or `B`, which does not make a header by itself.
    Slot,
    Blank,
    Unknown,
}

impl Label {
    pub(super) fn meaning(self) -> Option<Meaning> {
        Some(match self {
            Self::Numbers | Self::Slot => Meaning::Numbers,
            Self::Name => Meaning::Name,
            Self::Phone => Meaning::Phone,
            Self::Serial => Meaning::Serial,
            Self::Series => Meaning::Series,
            Self::Colour => Meaning::Colour,
            Self::Grid => Meaning::Grid,
            Self::Sold => Meaning::Sold,
            Self::Seller => Meaning::Seller,
            Self::Count | Self::Blank | Self::Unknown => return None,
        })
    }
}

pub(crate) fn label(cell: &str) -> Label {
    let text = cell::folded(cell);
    let words: Vec<&str> = text.split(' ').collect();
    let has = |known: &[&str]| words.iter().any(|word| known.contains(word));
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    // `1º número` is as good as `número 1`.
    let ordinal = text.split_once(' ').filter(|(first, _)| first.starts_with(char::is_numeric));
    let numbered = (stem != text).then_some(stem.trim_end()).or(ordinal.map(|(_, rest)| rest));
    match (text.as_str(), numbered) {
        _ if cell == "#" => Label::Count,
        ("", _) => Label::Blank,
        (letter, None) if letter.len() == 1 && letter != "n" => Label::Slot,
        ("livre" | "centro" | "free", _) | (_, Some("")) => Label::Slot,
        (_, Some("b" | "i" | "n" | "g" | "o" | "no" | "num" | "numero" | "number")) => {
            Label::Numbers
        }
        (_, Some("bola" | "d" | "dezena" | "c" | "col" | "coluna" | "casa")) => Label::Numbers,
        (_, Some(_)) if position_in(&text).is_some() => Label::Numbers,
        (_, Some(_)) => Label::Unknown,
        ("n" | "no" | "num" | "numero" | "id" | "codigo" | "cod", _) => Label::Count,
        ("cartela" | "card" | "serial" | "bilhete", _) => Label::Serial,
        ("serie", _) => Label::Series,
        ("cor", _) => Label::Colour,
        ("grade", _) => Label::Grid,
        ("vendida" | "vendido" | "em jogo", _) => Label::Sold,
        _ if words.len() > 4 => Label::Unknown,
        _ if has(&["numeros", "dezenas", "bolas", "numbers"]) => Label::Numbers,
        _ if has(&["vendedor", "vendedora"]) && has(&PHONES) => Label::Unknown,
        _ if has(&["vendedor", "vendedora"]) => Label::Seller,
        _ if matches!(words[0], "nome" | "nomes" | "name") && hint(cell) != Hint::Other => {
            Label::Name
        }
        _ if has(&PHONES) => Label::Phone,
        _ if has(&["cartela", "serie"]) && has(&["n", "no", "num", "numero", "id", "codigo"]) => {
            Label::Serial
        }
        _ => match words[..] {
            [one] | [one, "a"] if is_a_person(one) => Label::Name,
            _ => Label::Unknown,
        },
    }
}

const PHONES: [&str; 7] = ["telefone", "celular", "fone", "tel", "whatsapp", "contato", "phone"];

const PEOPLE: &str = "participante jogador jogadora comprador compradora aluno aluna titular pessoa \
    cliente player participant funcionario colaborador convidado estudante";

fn is_a_person(word: &str) -> bool {
    PEOPLE.split_whitespace().any(|known| known == word.trim_end_matches('s'))
}

pub(super) fn has_a_known_label(row: Row) -> bool {
    let is_known = |label| !matches!(label, Label::Slot | Label::Blank | Label::Unknown);
    // Split at spaces, a title would have many cells that might pass for labels.
    let candidates = if row.is_spaced() { 1 } else { usize::MAX };
    row.cells().take(candidates).map(label).any(is_known)
}

/// `None` where the contents must tell. `values` are those of the first card.
pub(super) fn meanings(titles: &[&str], values: &[&str], format: Format) -> Vec<Option<Meaning>> {
    let mut labels: Vec<Label> = titles.iter().copied().map(label).collect();
    settle_serial(&mut labels, values, format);
    let mut all: Vec<Option<Meaning>> = Vec::new();
    for label in labels {
        let meaning = match label {
            Label::Blank => all.last().copied().flatten().filter(|&last| last == Meaning::Numbers),
            label => label.meaning(),
        };
        let is_repeated =
            meaning.is_some_and(|own| own != Meaning::Numbers) && all.contains(&meaning);
        all.push(if is_repeated { Some(Meaning::Ignored) } else { meaning });
    }
    all
}

/// `Nº`, `Série` and even `Cartela` mean different things in different files.
fn settle_serial(labels: &mut [Label], values: &[&str], format: Format) {
    let value = |column: usize| values.get(column).copied().unwrap_or_default();
    let is_slot = |label: Option<&Label>| matches!(label, Some(Label::Slot | Label::Count));
    let as_written = labels.to_vec();
    let has_numbers = labels.iter().any(|label| matches!(label, Label::Numbers | Label::Slot));
    for (column, label) in labels.iter_mut().enumerate() {
        let around = [column.checked_sub(1), Some(column + 1)].map(|c| as_written.get(c?));
        let balls =
            |cells: &[&str]| cells.iter().map(|cell| cell::balls_in(cell, format)).sum::<usize>();
        let holds_the_card = || {
            let is_last =
                as_written[column + 1..].iter().all(|&l| matches!(l, Label::Count | Label::Blank));
            let rest = if is_last {
                values.get(column..).unwrap_or_default()
            } else {
                &[value(column)][..]
            };
            !has_numbers && balls(rest) == format.count()
        };
        match *label {
            // The N of B, I, N, G, O, or one of a run of `Nº`.
            Label::Count if is_slot(around[0]) => *label = Label::Numbers,
            Label::Count | Label::Serial if holds_the_card() => *label = Label::Numbers,
            _ => {}
        }
    }
    for weaker in [Label::Count, Label::Series] {
        let is_numeric = |column| match weaker {
            Label::Count => cell::serial(value(column)).is_ok() || value(column).is_empty(),
            _ => cell::number(value(column)).is_some(),
        };
        let found = labels.iter().position(|&label| label == weaker).filter(|&c| is_numeric(c));
        match found {
            Some(column) if !labels.contains(&Label::Serial) => labels[column] = Label::Serial,
            Some(column) if weaker == Label::Count => labels[column] = Label::Unknown,
            _ => {}
        }
    }
}

/// What the parts of an unknown title suggest. It counts only where the contents agree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hint {
    Serial,
    Person,
    Surname,
    Phone,
    /// Something that is neither a card's number nor its holder.
    Other,
    None,
}

const OTHERS: &str = "cpf rg dni documento email mail cep endereco rua bairro cidade uf estado idade \
    nascimento data date hora ano turma sala turno escola setor mesa valor preco total qtd quantidade \
    pago pagamento forma pix status situacao obs observacao observacoes nota evento premio rodada tipo \
    cor sexo carteira carteirinha vendedor vendedora pagina";

/// Whether the word names something that is neither a card's number nor its holder.
pub(super) fn is_other(word: &str) -> bool {
    OTHERS.split_whitespace().any(|other| other == word)
}

/// Its first word counts most: `Cartela da rodada` is a card's, and `Valor da cartela` is not.
pub(crate) fn hint(title: &str) -> Hint {
    let text = cell::folded(title);
    let words: Vec<&str> = text.split(' ').collect();
    let has = |stems: &str| stems.split(' ').any(|stem| text.contains(stem));
    let is_of_a_thing = words[0] == "nome" && words.get(2).is_some_and(|word| is_other(word));
    match () {
        () if words.last() == Some(&"por") => Hint::None,
        () if is_other(words[0]) || is_of_a_thing => Hint::Other,
        () if has("sobrenome apellido surname cognome") || text == "last name" => Hint::Surname,
        () if has("fon phon celul whats movil mobile")
            || ["tel", "cel", "zap"].contains(&words[0]) =>
        {
            Hint::Phone
        }
        () if has("nom name compr buyer client jugador dono aluno") => Hint::Person,
        () if text.ends_with(char::is_numeric)
            && is_a_person(words[0].trim_end_matches(char::is_numeric)) =>
        {
            Hint::Person
        }
        () if has("cart card serial bilhet bolet ticket") && !has("carteir") => Hint::Serial,
        () if words.iter().any(|word| is_other(word)) => Hint::Other,
        () => Hint::None,
    }
}
