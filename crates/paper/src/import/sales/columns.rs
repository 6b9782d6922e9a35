//! Whether a sheet is of sales, and what each of its columns holds.

use std::collections::HashSet;

use quermesse_bingo::Format;

use super::serials;
use crate::import::{
    Choices, Direction, Doubt, Meaning, Reading, Sold, cell, payment, person,
    propose::labels::{Hint, Label, hint, label},
    table::{Row, Sheet},
};

pub(super) const ROWS_SAMPLED: usize = 2000;
const MOST_TITLES: usize = 10;
/// With this many numbers beside its serial, a row is more likely a card.
const FEW_NUMBERS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Title {
    Is(Meaning),
    /// `Nº` or `Números`: the cards, unless another title says so more clearly.
    Count,
    /// `Pago`: the sale, unless another title is about that.
    Paid,
    /// An amount, a date, a remark.
    Other,
    Unknown,
}

impl Title {
    pub(super) fn meaning(self) -> Option<Meaning> {
        match self {
            Self::Is(meaning) => Some(meaning),
            Self::Count => Some(Meaning::Serial),
            Self::Paid => Some(Meaning::Sold),
            Self::Other | Self::Unknown => None,
        }
    }
}

pub(super) fn title(cell: &str) -> Title {
    use Meaning::{Method, Name, Phone, Seller, Serial, Series};
    let text = cell::folded(cell);
    let has = |stems: &str| stems.split('|').any(|stem| text.contains(stem));
    let opens = |words: &str| words.split('|').any(|word| text.split(' ').next() == Some(word));
    let (is_a_phone, hint) = (label(cell) == Label::Phone || has("whats|zap|fone"), hint(cell));
    match label(cell) {
        _ if opens("qtd|qtde|qt|quant|quantidade|quantas|total") => Title::Other,
        _ if has(" de cartelas|devolvid|pagador") => Title::Other,
        _ if has("vendedor|vendeu|vendido por|vendida por|com quem") => {
            if is_a_phone {
                Title::Other
            } else {
                Title::Is(Seller)
            }
        }
        _ if is_a_phone || hint == Hint::Phone => Title::Is(Phone),
        _ if opens("forma|meio|metodo") || text == "como pagou" => Title::Is(Method),
        _ if opens("pago|paga|pagou|pagamento|pg|pgto|quitado|quitada") => Title::Paid,
        _ if has("vendido para|vendida para") => Title::Is(Name),
        Label::Sold => Title::Is(Meaning::Sold),
        _ if opens("situacao|status|venda") => Title::Is(Meaning::Sold),
        Label::Series => Title::Is(Series),
        Label::Name => Title::Is(Name),
        Label::Serial => Title::Is(Serial),
        Label::Count => Title::Count,
        _ if ["numeros", "nos", "de", "inicio", "inicial"].contains(&&*text) => Title::Count,
        _ if ends_a_range(cell) => Title::Is(Serial),
        _ if matches!(hint, Hint::Person | Hint::Surname) => Title::Is(Name),
        _ if hint == Hint::Other => Title::Other,
        _ if hint == Hint::Serial || opens("folha|folhas|ficha|fichas") => Title::Is(Serial),
        _ if text.ends_with(" inicial") => Title::Count,
        _ => Title::Unknown,
    }
}

/// `Até`, beside a column with the first card.
pub(super) fn ends_a_range(title: &str) -> bool {
    let text = cell::folded(title);
    hint(title) != Hint::Other
        && text.split(' ').any(|word| ["ate", "final", "fim", "ultima"].contains(&word))
}

/// The first rows below the titles.
struct Sample<'a> {
    titles: Vec<&'a str>,
    rows: Vec<Vec<&'a str>>,
}

/// `None` for a sheet of anything else. With `given` columns, a list in a cell is not of balls.
pub(super) fn propose(
    sheet: &Sheet,
    format: Format,
    given: Option<&[Meaning]>,
) -> Option<(Reading, Vec<Doubt>)> {
    let known = |row: &Row| row.cells().filter(|cell| title(cell).meaning().is_some()).count();
    let is_a_header = |row: &Row| {
        known(row) > 0
            && row.filled().count() > 1
            && row
                .filled()
                .all(|cell| !cell.starts_with(char::is_numeric) || title(cell) != Title::Unknown)
    };
    let is_a_sale = |row: &Row| row.filled().any(|cell| serials::read(cell).is_ok());
    let above = sheet.rows().take(MOST_TITLES);
    let above =
        above.take_while(|row| is_a_header(row) || !is_a_sale(row) || row.filled().count() < 3);
    let header = Vec::from_iter(above.filter(is_a_header)).into_iter().rev().max_by_key(known);
    let start = match header {
        Some(header) => header.index + 1,
        None => sheet.rows().position(|row| is_a_sale(&row))?,
    };
    // A row of titles that nobody knows is still above its columns.
    let is_wide = |row: &Row| row.filled().count() > 1;
    let header = header.or(start.checked_sub(1).and_then(|at| sheet.row(at)).filter(is_wide));
    let sample = Sample {
        titles: header.map_or(vec![""; sheet.width()], Row::padded),
        rows: sheet.rows().skip(start).map(Row::padded).collect(),
    };
    let mut columns = sample.titled();
    let is_left_open = |columns: &[Option<Meaning>]| !columns.contains(&Some(Meaning::Serial));
    if is_left_open(&columns) {
        let chosen = given.and_then(|given| given.iter().position(|&own| own == Meaning::Serial));
        let found = (0..columns.len()).find(|&at| columns[at].is_none() && sample.has_serials(at));
        *columns.get_mut(found.or(chosen)?)? = Some(Meaning::Serial);
    }
    let hides_numbers = sheet.hidden_titles.iter().any(|own| label(own) == Label::Numbers);
    if hides_numbers || sample.holds_cards(&columns, format, given.is_some()) {
        return None;
    }
    let (columns, doubts) = sample.settled(columns);
    let says_something =
        |own: &Meaning| matches!(own, Meaning::Name | Meaning::Seller | Meaning::Sold);
    let is_of_sales =
        given.unwrap_or(&columns).iter().any(says_something) || columns.iter().any(says_something);
    let reading =
        Reading { start, has_header: header.is_some(), ..Reading::new(Direction::Rows, columns) };
    is_of_sales.then_some((reading, doubts))
}

impl Sample<'_> {
    fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row[column]).filter(|cell| !cell.is_empty())
    }

    fn mostly(&self, column: usize, is_so: impl Fn(&str) -> bool) -> bool {
        self.values(column).filter(|cell| is_so(cell)).count() * 2 > self.values(column).count()
    }

    fn has_serials(&self, column: usize) -> bool {
        self.mostly(column, |cell| !person::is_phone(cell) && serials::read(cell).is_ok())
    }

    /// What the titles settle. Of two with one meaning, the first has it.
    fn titled(&self) -> Vec<Option<Meaning>> {
        let titles = Vec::from_iter(self.titles.iter().map(|cell| title(cell)));
        let names_the_cards =
            |at: usize| titles[at] == Title::Is(Meaning::Serial) && !ends_a_range(self.titles[at]);
        let opens_a_range =
            |at: usize| self.titles.get(at + 1).is_some_and(|next| ends_a_range(next));
        let is_a_way = |cell: &str| payment::method(cell).is_some();
        let mut all = Vec::new();
        for (at, &title) in titles.iter().enumerate() {
            let has_ranges = (0..titles.len()).any(opens_a_range);
            let meaning = match title {
                Title::Count if opens_a_range(at) => Meaning::Serial,
                Title::Count if has_ranges || (0..titles.len()).any(names_the_cards) => {
                    Meaning::Ignored
                }
                Title::Paid if titles.contains(&Title::Is(Meaning::Sold)) => {
                    if self.mostly(at, is_a_way) { Meaning::Method } else { Meaning::Ignored }
                }
                Title::Unknown => {
                    all.push(None);
                    continue;
                }
                title => title.meaning().unwrap_or(Meaning::Ignored),
            };
            let may_repeat = match meaning {
                Meaning::Serial => {
                    title != Title::Count || self.titles[..at].contains(&self.titles[at])
                }
                Meaning::Name => hint(self.titles[at]) == Hint::Surname,
                _ => false,
            };
            all.push(Some(if all.contains(&Some(meaning)) && !may_repeat {
                Meaning::Ignored
            } else {
                meaning
            }));
        }
        all
    }

    /// Whether its rows have a card's numbers, of this format or of any other.
    fn holds_cards(&self, columns: &[Option<Meaning>], format: Format, is_vouched: bool) -> bool {
        let is_of_numbers = |at: usize| {
            columns[at].is_none() && matches!(label(self.titles[at]), Label::Numbers | Label::Slot)
        };
        let is_a_card = |row: &&Vec<&str>| {
            let cells = |is_wanted: &dyn Fn(usize) -> bool| {
                Vec::from_iter((0..row.len()).filter(|&at| is_wanted(at)).map(|at| row[at]))
            };
            let is_open = |at: usize| match columns[at] {
                None | Some(Meaning::Name) => true,
                Some(Meaning::Ignored) => title(self.titles[at]) != Title::Other,
                _ => false,
            };
            let beside: usize =
                cells(&is_open).iter().map(|cell| cell::balls_in(cell, format)).sum();
            let listed = cells(&|at| columns[at] == Some(Meaning::Serial)).join(" ");
            let balls = cell::balls_in(&listed, format);
            let is_a_run = || serials::read(&listed).is_ok_and(|all| all.runs().count() == 1);
            let is_a_range = balls == 2 && listed.contains(['-', 'a']);
            beside >= format.count().min(FEW_NUMBERS)
                || !is_vouched
                    && (balls == format.count() && !is_a_range
                        || balls > FEW_NUMBERS + 1 && !is_a_run())
        };
        let has_titles = self.titles.iter().any(|title| !title.is_empty());
        let tolerated = if has_titles { self.rows.len() / 2 } else { self.rows.len() / 10 };
        (0..columns.len()).any(is_of_numbers)
            || self.rows.iter().filter(is_a_card).count() > tolerated
    }

    /// The columns that no title settles go by what they hold, with a doubt where that is a guess.
    fn settled(&self, mut columns: Vec<Option<Meaning>>) -> (Vec<Meaning>, Vec<Doubt>) {
        use Meaning::{Ignored, Method, Name, Phone, Seller};
        let is_words = |cell: &str| person::split(cell).0.matches(char::is_alphabetic).count() > 1;
        let mut guesses = Vec::new();
        let open = Vec::from_iter((0..columns.len()).filter(|&at| columns[at].is_none()));
        let is_of_people =
            |at: usize| self.mostly(at, |cell| is_words(cell) && payment::sold(cell).is_err());
        let people = open.iter().filter(|&&at| is_of_people(at)).count();
        for &at in &open {
            let lacks = |meaning| !columns.contains(&Some(meaning));
            let repeats = HashSet::<_>::from_iter(self.values(at)).len() < self.values(at).count();
            let says_no = self.values(at).any(|cell| payment::sold(cell) == Ok(Sold::No));
            let (meaning, is_a_guess) = match () {
                () if lacks(Phone) && self.mostly(at, person::is_phone) => (Phone, false),
                () if lacks(Method) && self.mostly(at, |cell| payment::method(cell).is_some()) => {
                    (Method, false)
                }
                () if lacks(Meaning::Sold)
                    && says_no
                    && self.mostly(at, |cell| payment::sold(cell).is_ok()) =>
                {
                    (Meaning::Sold, true)
                }
                () if lacks(Name) && is_of_people(at) => {
                    (Name, people > 1 || !self.titles[at].is_empty())
                }
                () if lacks(Seller)
                    && is_of_people(at)
                    && (repeats || self.may_be_a_seller(at)) =>
                {
                    (Seller, true)
                }
                () => (Ignored, false),
            };
            columns[at] = Some(meaning);
            guesses.extend(is_a_guess.then_some(at));
        }
        let columns = Meaning::or_ignored(columns);
        let doubt = guesses.first().map(|&at| self.doubt(&columns, at));
        (columns, Vec::from_iter(doubt))
    }

    fn may_be_a_seller(&self, column: usize) -> bool {
        ["", "responsavel", "quem", "por", "com", "equipe"]
            .contains(&&*cell::folded(self.titles[column]))
    }

    fn doubt(&self, columns: &[Meaning], at: usize) -> Doubt {
        use Meaning::{Ignored, Name, Seller};
        let (what, others): (_, &[_]) = match columns[at] {
            Name => ("quem comprou", &[Seller, Ignored]),
            Seller => ("quem vendeu", &[Ignored]),
            _ => ("se a cartela foi vendida", &[Ignored]),
        };
        let answer = |&meaning: &Meaning| {
            let mut changed = columns.to_vec();
            // Another column of people then has this one's meaning.
            if let Some(other) = columns.iter().position(|&own| own == meaning && own != Ignored) {
                changed.swap(at, other);
            }
            changed[at] = meaning;
            let words = match meaning {
                Ignored => "Fica de fora",
                Seller if columns[at] == Name => "Ela diz quem vendeu",
                _ => "É isso",
            };
            (words.to_owned(), Choices::of_columns(&changed))
        };
        let example =
            Some(self.titles[at]).filter(|title| !title.is_empty()).or(self.values(at).next());
        Doubt {
            cause: format!(
                "A coluna {} (“{}”) pode dizer {what}.",
                at + 1,
                cell::excerpt(example.unwrap_or_default())
            ),
            answers: [columns[at]].iter().chain(others).map(answer).collect(),
        }
    }
}
