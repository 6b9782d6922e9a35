//! A reading of a sheet: a value that can be shown, changed and applied.

use std::{fmt, iter, ops::Range, str::FromStr};

use model::words::{joined, list};

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Numbers,
    Serial,
    /// Several are joined, as a first name and a surname.
    Name,
    Phone,
    Seller,
    Sold,
    Method,
    Series,
    Colour,
    Grid,
    Ignored,
    Question,
    Answer,
    Prize,
    Pattern,
    Donor,
    Round,
}

impl Meaning {
    /// Each with its word in `--colunas`, and its label in a page.
    pub const ALL: [(Self, &str, &str); 17] = [
        (Self::Numbers, "numeros", "Números"),
        (Self::Serial, "cartela", "Nº da cartela"),
        (Self::Name, "nome", "Nome"),
        (Self::Phone, "telefone", "Telefone"),
        (Self::Seller, "vendedor", "Vendedor"),
        (Self::Sold, "vendida", "Vendida?"),
        (Self::Method, "forma", "Forma de pagamento"),
        (Self::Series, "serie", "Série"),
        (Self::Colour, "cor", "Cor da série"),
        (Self::Grid, "grade", "Grade da folha"),
        (Self::Ignored, "-", "Ignorar"),
        (Self::Question, "pergunta", "Pergunta"),
        (Self::Answer, "resposta", "Resposta"),
        (Self::Prize, "premio", "Prêmio"),
        (Self::Pattern, "padrao", "Padrão"),
        (Self::Donor, "doador", "Doador"),
        (Self::Round, "rodada", "Rodada"),
    ];
    pub const OF_CARDS: [Self; 11] = [
        Self::Numbers,
        Self::Serial,
        Self::Name,
        Self::Phone,
        Self::Seller,
        Self::Sold,
        Self::Method,
        Self::Series,
        Self::Colour,
        Self::Grid,
        Self::Ignored,
    ];

    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    /// The columns that were left open are ignored.
    pub(super) fn or_ignored(settled: Vec<Option<Self>>) -> Vec<Self> {
        settled.into_iter().map(|meaning| meaning.unwrap_or(Self::Ignored)).collect()
    }

    /// The same columns with questions and answers swapped, where there are both.
    pub fn swapped(columns: &[Self]) -> Option<Vec<Self>> {
        let other = |&meaning: &Self| match meaning {
            Self::Question => Self::Answer,
            Self::Answer => Self::Question,
            neither => neither,
        };
        (columns.contains(&Self::Question) && columns.contains(&Self::Answer))
            .then(|| columns.iter().map(other).collect())
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::ALL[*self as usize].1)
    }
}

/// Which way a card's numbers run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// A card to a line, row after row.
    Rows,
    /// A card to a line, column after column.
    Columns,
    /// A card to a block of lines, as on paper.
    Blocks,
}

impl Direction {
    pub const ALL: [(Self, &str, &str); 3] = [
        (Self::Rows, "linhas", "Uma cartela por linha, lida da esquerda para a direita"),
        (Self::Columns, "colunas", "Uma cartela por linha, lida de cima para baixo"),
        (Self::Blocks, "blocos", "Em blocos, como no papel"),
    ];
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::ALL[*self as usize].1)
    }
}

impl FromStr for Direction {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = super::cell::folded(text);
        let found = Self::ALL
            .iter()
            .find(|(_, word, _)| [word, word.trim_end_matches('s')].contains(&text.as_str()));
        found.map(|&(direction, ..)| direction).ok_or("Use linhas, colunas ou blocos.")
    }
}

/// Which number of a block's caption is its serial.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Caption {
    /// The number after a word such as “Cartela”.
    Labelled,
    /// Counted from the caption's end, from 1. With 0, none is.
    FromTheEnd(usize),
}

impl Caption {
    pub fn is_at(self, place: usize) -> bool {
        self == Self::FromTheEnd(place)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// The rows before this one are titles.
    pub(super) start: usize,
    /// The row before `start` names the columns.
    pub(super) has_header: bool,
    /// The meaning of each column of the sheet.
    pub columns: Vec<Meaning>,
    pub direction: Direction,
    pub caption: Caption,
    /// Whether the words of a caption are a name, even with no label before them.
    pub has_caption_names: bool,
}

impl Reading {
    /// With no titles and no header.
    pub(super) fn new(direction: Direction, columns: Vec<Meaning>) -> Self {
        let caption = Caption::Labelled;
        Self { start: 0, has_header: false, columns, direction, caption, has_caption_names: false }
    }

    pub(super) fn columns_of(&self, wanted: Meaning) -> impl Iterator<Item = usize> + Clone {
        (0..self.columns.len()).filter(move |&column| self.columns[column] == wanted)
    }
}

/// Meanings as a person gives them: `cartela,nome,-,numeros`, or `numeros:5` for five columns.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Columns(pub Vec<Meaning>);

impl Columns {
    /// A lone `numeros` takes the columns that are left over; or fewer, if only those `hold_a_card`.
    pub(super) fn spread(
        &self,
        width: usize,
        hold_a_card: impl Fn(Range<usize>) -> bool,
    ) -> Result<Vec<Meaning>, String> {
        let mut all = self.0.clone();
        let is_used = |meaning: &Meaning| !matches!(meaning, Meaning::Ignored | Meaning::Numbers);
        if all.iter().skip(width).any(is_used) {
            let given = all.len();
            return Err(format!("Foram indicadas {given} colunas, e a planilha só tem {width}."));
        }
        let numbers: Vec<usize> =
            (0..all.len()).filter(|&at| all[at] == Meaning::Numbers).collect();
        if let [at] = numbers[..] {
            let spare = width.saturating_sub(all.len());
            let more =
                (0..=spare).rev().find(|more| hold_a_card(at..at + 1 + more)).unwrap_or(spare);
            all.splice(at..at, iter::repeat_n(Meaning::Numbers, more));
        }
        all.resize(width, Meaning::Ignored);
        Ok(all)
    }

    /// A list's columns, without the ignored ones at the end, which need not be said.
    pub(super) fn of_a_list(columns: &[Meaning]) -> Self {
        let used = columns.iter().rposition(|&own| own != Meaning::Ignored).unwrap_or(0);
        Self(columns.iter().copied().take(used + 1).collect())
    }

    pub fn among(text: &str, offered: &[Meaning]) -> Result<Self, String> {
        let mut all = Vec::new();
        for part in text.split([',', ';']) {
            let (word, times) = part.split_once(':').unwrap_or((part, "1"));
            let word = super::cell::folded(word);
            let found = offered.iter().find(|own| own.to_string().trim_matches('-') == word);
            let (Some(&meaning), Ok(times @ 1..=1000)) = (found, times.trim().parse()) else {
                let (part, words) = (super::cell::excerpt(part), list(offered));
                return Err(format!("Não entendi “{part}”; separe por vírgulas: {words}."));
            };
            all.extend(iter::repeat_n(meaning, times));
        }
        Ok(Self(all))
    }
}

impl FromStr for Columns {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::among(text, &Meaning::OF_CARDS)
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs: Vec<&[Meaning]> =
            self.0.chunk_by(|a, b| a == b && *a == Meaning::Numbers).collect();
        let is_lone = runs.iter().filter(|run| run[0] == Meaning::Numbers).count() == 1;
        let written = |run: &&[Meaning]| match run.len() {
            columns if columns == 1 || is_lone => run[0].to_string(),
            columns => format!("{}:{columns}", run[0]),
        };
        f.write_str(&joined(runs.iter().map(written), ","))
    }
}

/// What a person has settled. The rest is proposed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Choices {
    pub columns: Option<Columns>,
    pub direction: Option<Direction>,
    pub caption: Option<usize>,
    pub has_caption_names: Option<bool>,
}

impl Choices {
    pub(super) fn of_columns(columns: &[Meaning]) -> Self {
        Self { columns: Some(Columns(columns.to_vec())), ..Self::default() }
    }

    pub fn or(self, other: &Self) -> Self {
        Self {
            columns: self.columns.or(other.columns.clone()),
            direction: self.direction.or(other.direction),
            caption: self.caption.or(other.caption),
            has_caption_names: self.has_caption_names.or(other.has_caption_names),
        }
    }
}

/// Something that the contents leave open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt<C = Choices> {
    pub cause: String,
    /// Each answer in words, with the choice that settles it. The first is the one proposed.
    pub answers: Vec<(String, C)>,
}

impl<C> Doubt<C> {
    pub(super) fn map<D>(&self, other: impl Fn(&C) -> D) -> Doubt<D> {
        let answers = self.answers.iter().map(|(words, own)| (words.clone(), other(own)));
        Doubt { cause: self.cause.clone(), answers: answers.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::{Meaning::*, *};

    #[test]
    fn a_lone_numeros_spreads_as_far_as_a_card_does() {
        let spread = |text: &str, card| {
            text.parse::<Columns>().unwrap().spread(5, |span| span.len() == card)
        };
        assert_eq!(
            spread("cartela,Números,nome", 3).unwrap(),
            [Serial, Numbers, Numbers, Numbers, Name]
        );
        assert_eq!(spread("-,numeros", 2).unwrap(), [Ignored, Numbers, Numbers, Ignored, Ignored]);
        assert!(spread("numeros:5,nome", 5).is_err());
        assert_eq!(
            Columns(vec![Numbers, Numbers, Ignored, Numbers, Numbers]).to_string(),
            "numeros:2,-,numeros:2"
        );
    }
}
