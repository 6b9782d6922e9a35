//! Whether a sheet is of sales, and what each of its columns holds.

use std::collections::HashSet;

use model::Money;
use quermesse_bingo::Format;

use super::{
    serials,
    titles::{Title, seller_in},
};
use crate::import::{
    Choices, Direction, Doubt, Meaning, Reading, Sold, cell,
    figure::groups,
    payment, person,
    propose::labels::{Hint, Label, hint, label},
    table::{Row, Sheet},
};

pub(super) const ROWS_SAMPLED: usize = 2000;
const MOST_TITLES: usize = 10;
/// With this many numbers beside its serial, a row is more likely a card.
const FEW_NUMBERS: usize = 3;

pub(super) struct Proposal {
    pub(super) reading: Reading,
    pub(super) doubts: Vec<Doubt>,
    /// Whether a title says which column has the cards, and its cells agree. A tab of sums has none.
    pub(super) names_its_cards: bool,
}

/// The first rows below the titles.
struct Sample<'a> {
    header: Vec<&'a str>,
    titles: Vec<Title>,
    rows: Vec<Vec<&'a str>>,
}

/// `None` for a sheet of anything else. With `given` columns, a list in a cell is not of balls.
pub(super) fn propose(
    sheet: &Sheet,
    format: Format,
    given: Option<&[Meaning]>,
) -> Option<Proposal> {
    let (start, header) = body(sheet)?;
    let cells = header.map_or(vec![""; sheet.width()], Row::padded);
    let sample = Sample {
        titles: cells.iter().map(|cell| Title::of(cell)).collect(),
        header: cells,
        rows: sheet.rows().skip(start).map(Row::padded).collect(),
    };
    let mut columns = sample.titled();
    let titled = columns.iter().position(|&own| own == Some(Meaning::Serial));
    let by_its_cells =
        || (0..columns.len()).find(|&at| columns[at].is_none() && sample.has_serials(at));
    let chosen = || given?.iter().position(|&own| own == Meaning::Serial);
    let first = titled.or_else(by_its_cells).or_else(chosen)?;
    *columns.get_mut(first)? = Some(Meaning::Serial);
    let rival = sample.rival(&columns);
    rival.inspect(|&at| columns[at] = Some(Meaning::Ignored));
    let hides_numbers = sheet.hidden_titles.iter().any(|own| label(own) == Label::Numbers);
    if hides_numbers || sample.holds_cards(&columns, format, given.is_some()) {
        return None;
    }
    let (mut columns, guess) = sample.settled(columns);
    let says_something =
        |own: &Meaning| matches!(own, Meaning::Name | Meaning::Seller | Meaning::Sold);
    if !columns.iter().chain(given.unwrap_or_default()).any(says_something) {
        return None;
    }
    let may_count = sample.may_count_cards(&columns, first);
    let doubt = match rival {
        Some(rival) => Some(sample.between(&mut columns, first, rival)),
        None if may_count => Some(Doubt {
            cause: format!(
                "A {} pode dizer quantas são as cartelas, e não quais.",
                sample.named(first)
            ),
            answers: vec![("São mesmo os números delas".into(), Choices::of_columns(&columns))],
        }),
        None => guess.map(|at| sample.about_a_guess(&columns, at)),
    };
    Some(Proposal {
        reading: Reading {
            start,
            has_header: header.is_some(),
            ..Reading::new(Direction::Rows, columns)
        },
        doubts: Vec::from_iter(doubt),
        names_its_cards: titled.is_some() && !may_count,
    })
}

/// Where the sales start, and the header above them.
fn body(sheet: &Sheet) -> Option<(usize, Option<Row<'_>>)> {
    let known = |row: &Row| row.cells().filter(|cell| Title::of(cell).meaning().is_some()).count();
    let is_wide = |row: &Row| row.filled().count() > 1;
    let is_a_title =
        |cell: &str| !cell.starts_with(char::is_numeric) || Title::of(cell) != Title::Unknown;
    let is_a_header = |row: &Row| {
        known(row) > 0 && is_wide(row) && row.filled().all(is_a_title) && seller_in(*row).is_none()
    };
    let is_a_sale = |row: &Row| row.filled().any(|cell| serials::read(cell).is_ok());
    // A figure or two, such as the price, may stand above the header.
    let is_above = |row: &Row| is_a_header(row) || !is_a_sale(row) || row.filled().count() < 3;
    let headers = sheet.rows().take(MOST_TITLES).take_while(is_above).filter(is_a_header);
    if let Some(header) = Vec::from_iter(headers).into_iter().rev().max_by_key(known) {
        return Some((header.index + 1, Some(header)));
    }
    let is_meant_as_one = |row: &Row| is_wide(row) && row.text().starts_with(char::is_numeric);
    let start = sheet.rows().position(|row| is_a_sale(&row) || is_meant_as_one(&row))?;
    // A row of titles that nobody knows is still above its columns.
    Some((start, start.checked_sub(1).and_then(|at| sheet.row(at)).filter(is_wide)))
}

impl Sample<'_> {
    fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row[column]).filter(|cell| !cell.is_empty())
    }

    fn mostly(&self, column: usize, is_so: impl Fn(&str) -> bool) -> bool {
        self.values(column).filter(|cell| is_so(cell)).count() * 2 > self.values(column).count()
    }

    fn repeats(&self, column: usize) -> bool {
        HashSet::<_>::from_iter(self.values(column)).len() < self.values(column).count()
    }

    fn has_serials(&self, column: usize) -> bool {
        self.mostly(column, serials::are_no_phone)
    }

    fn has_lists(&self, column: usize) -> bool {
        self.values(column).any(|cell| serials::read(cell).is_ok_and(|all| all.len() > 1))
    }

    /// For the column of the cards.
    fn has_a_clear_title(&self) -> bool {
        self.titles.iter().any(|title| matches!(title, Title::Is(Meaning::Serial) | Title::Last))
    }

    /// Whether an earlier title is the same but for a number, as `Cartela 1` and `Cartela 2`.
    fn follows_its_like(&self, column: usize) -> bool {
        let bare = |title: &str| cell::folded(&title.replace(char::is_numeric, ""));
        self.header[..column].iter().any(|title| bare(title) == bare(self.header[column]))
    }

    /// `coluna 2 (“Ficha”)`
    fn named(&self, column: usize) -> String {
        let title = Some(self.header[column]).filter(|title| !title.is_empty());
        let example = title.or(self.values(column).next()).unwrap_or_default();
        format!("coluna {} (“{}”)", column + 1, cell::excerpt(example))
    }

    /// What the titles settle. Of two with a meaning that cannot be shared, the first has it.
    fn titled(&self) -> Vec<Option<Meaning>> {
        let mut all = Vec::new();
        for (at, &title) in self.titles.iter().enumerate() {
            let opens_a_range = self.titles.get(at + 1) == Some(&Title::Last);
            let is_taken = all.contains(&title.meaning());
            let is_left_out = match title {
                Title::Count | Title::Is(Meaning::Serial)
                    if opens_a_range || self.follows_its_like(at) =>
                {
                    false
                }
                Title::Is(Meaning::Serial) => is_taken,
                Title::Count => is_taken || self.has_a_clear_title(),
                // Under `Pix` may be a key, or a payer's name.
                Title::Way(_) => self.mostly(at, |cell| payment::paid(cell).is_err()),
                Title::Is(Meaning::Name) => is_taken && hint(self.header[at]) != Hint::Surname,
                Title::Is(Meaning::Phone | Meaning::Seller | Meaning::Series) => is_taken,
                title => title == Title::Other,
            };
            all.push(if is_left_out { Some(Meaning::Ignored) } else { title.meaning() });
        }
        all
    }

    /// Another column that may be the cards'.
    fn rival(&self, columns: &[Option<Meaning>]) -> Option<usize> {
        let is_open = |at: usize| !self.has_a_clear_title() && !self.repeats(at);
        (0..columns.len()).filter(|&at| self.has_serials(at)).find(|&at| {
            match (columns[at], self.titles[at]) {
                (Some(Meaning::Ignored), Title::Is(Meaning::Serial)) => true,
                (Some(Meaning::Ignored), Title::Count) => is_open(at) || self.has_lists(at),
                (meaning, _) => meaning.is_none() && is_open(at),
            }
        })
    }

    /// `Cartelas` over single numbers that the amounts follow, or over one for each seller.
    fn may_count_cards(&self, columns: &[Meaning], at: usize) -> bool {
        let counts = self.rows.iter().filter(|row| !row[at].is_empty());
        let counts = counts.map(|row| Some((cell::number(row[at])?.parse::<u32>().ok()?, row)));
        let is_plural = cell::folded(self.header[at]).split(' ').any(|word| word.ends_with('s'));
        let Some(mut counts) = counts.collect::<Option<Vec<_>>>().filter(|_| is_plural) else {
            return false;
        };
        counts.sort();
        let grows_with_it = |other: usize| {
            let amounts =
                counts.iter().map(|(count, row)| Some((*count, row[other].parse::<Money>().ok()?)));
            let amounts = amounts.collect::<Option<Vec<_>>>().unwrap_or_default();
            let is_an_amount = ["valor", "total", "r"]
                .iter()
                .any(|own| cell::folded(self.header[other]).starts_with(own));
            (is_an_amount || matches!(self.titles[other], Title::Paid | Title::Way(_)))
                && amounts.len() > 1
                && amounts.windows(2).all(|two| (two[0].0 < two[1].0) == (two[0].1 < two[1].1))
        };
        let sellers = columns.iter().position(|&own| own == Meaning::Seller);
        (0..columns.len()).any(grows_with_it)
            || !columns.contains(&Meaning::Name) && sellers.is_some_and(|own| !self.repeats(own))
    }

    /// Whether its rows have a card's numbers, of this format or of any other.
    fn holds_cards(&self, columns: &[Option<Meaning>], format: Format, is_vouched: bool) -> bool {
        let is_of_numbers = |at: usize| {
            self.titles[at] == Title::Unknown
                && matches!(label(self.header[at]), Label::Numbers | Label::Slot)
        };
        let is_open = |&at: &usize| match columns[at] {
            None | Some(Meaning::Name) => true,
            Some(Meaning::Ignored) => self.titles[at] == Title::Count,
            _ => false,
        };
        let is_a_card = |row: &&Vec<&str>| {
            let beside = (0..row.len()).filter(is_open).map(|at| loose_balls(row[at], format));
            let listed = (0..row.len()).filter(|&at| columns[at] == Some(Meaning::Serial));
            let listed = Vec::from_iter(listed.map(|at| row[at])).join(" ");
            let balls = loose_balls(&listed, format);
            let is_a_run = || serials::read(&listed).is_ok_and(|all| all.runs().count() == 1);
            let are_many =
                || is_a_run() || self.header.iter().any(|own| cell::folded(own) == "cartelas");
            beside.sum::<usize>() >= format.count().min(FEW_NUMBERS)
                || !is_vouched
                    && (balls == format.count() || balls > FEW_NUMBERS + 1 && !are_many())
        };
        let has_titles = self.header.iter().any(|title| !title.is_empty());
        let tolerated = if has_titles { self.rows.len() / 2 } else { self.rows.len() / 10 };
        (0..columns.len()).any(is_of_numbers)
            || self.rows.iter().filter(is_a_card).count() > tolerated
    }

    /// The columns that no title settles go by what they hold. Returns the first that is a guess.
    fn settled(&self, mut columns: Vec<Option<Meaning>>) -> (Vec<Meaning>, Option<usize>) {
        use Meaning::{Ignored, Method, Name, Phone, Seller};
        let is_words = |cell: &str| person::split(cell).0.matches(char::is_alphabetic).count() > 1;
        let is_of_people =
            |at: usize| self.mostly(at, |cell| is_words(cell) && payment::sold(cell).is_err());
        let is_of_marks = |at: usize| {
            self.mostly(at, |cell| payment::sold(cell).is_ok_and(|said| said != Sold::Blank))
                && self
                    .rows
                    .iter()
                    .any(|row| payment::sold(row[at]).is_ok_and(|said| said != Sold::Yes))
        };
        let may_be_sellers = |at: usize| {
            let titles = ["", "responsavel", "quem", "por", "com", "equipe"];
            self.repeats(at) || titles.contains(&&*cell::folded(self.header[at]))
        };
        let open = Vec::from_iter((0..columns.len()).filter(|&at| columns[at].is_none()));
        let (people, mut guess) = (open.iter().filter(|&&at| is_of_people(at)).count(), None);
        for at in open {
            let lacks = |meaning| !columns.contains(&Some(meaning));
            let (meaning, is_a_guess) = match () {
                () if cell::folded(self.header[at]).starts_with("vendid") && !is_of_people(at) => {
                    (Meaning::Sold, false)
                }
                () if lacks(Phone) && self.mostly(at, person::is_phone) => (Phone, false),
                () if self.mostly(at, |cell| payment::method(cell).is_some()) => (Method, false),
                () if is_of_marks(at) => (Meaning::Sold, true),
                () if lacks(Name) && is_of_people(at) => {
                    (Name, people > 1 || !self.header[at].is_empty())
                }
                () if lacks(Seller) && is_of_people(at) && may_be_sellers(at) => (Seller, true),
                () => (Ignored, false),
            };
            columns[at] = Some(meaning);
            guess = guess.or(is_a_guess.then_some(at));
        }
        (Meaning::or_ignored(columns), guess)
    }

    /// The rival is proposed where the first only counts the rows, or the rival's cards.
    fn between(&self, columns: &mut [Meaning], first: usize, rival: usize) -> Doubt {
        let counts_rows =
            (1..).zip(self.values(first)).all(|(row, cell): (u32, _)| cell == row.to_string());
        let [likely, other] = if counts_rows || self.has_lists(rival) && !self.has_lists(first) {
            [rival, first]
        } else {
            [first, rival]
        };
        (columns[likely], columns[other]) = (Meaning::Serial, Meaning::Ignored);
        let mut swapped = columns.to_vec();
        swapped.swap(likely, other);
        let answer =
            |at: usize, columns| (format!("É a coluna {}", at + 1), Choices::of_columns(columns));
        Doubt {
            cause: format!(
                "As cartelas podem estar na {} ou na {}.",
                self.named(first),
                self.named(rival)
            ),
            answers: vec![answer(likely, columns), answer(other, &swapped)],
        }
    }

    fn about_a_guess(&self, columns: &[Meaning], at: usize) -> Doubt {
        use Meaning::{Ignored, Name, Seller};
        let (what, others): (_, &[_]) = match columns[at] {
            Name => ("quem comprou", &[("Ela diz quem vendeu", Seller)]),
            Seller => ("quem vendeu", &[]),
            _ => ("se a cartela foi vendida", &[]),
        };
        let answer = |&(words, meaning): &(&str, Meaning)| {
            let mut changed = columns.to_vec();
            // The column that was taken for the sellers' is then the buyers'.
            let other = columns.iter().position(|&own| own == meaning && own == Seller);
            changed.swap(at, other.unwrap_or(at));
            changed[at] = meaning;
            (words.to_owned(), Choices::of_columns(&changed))
        };
        let all = [&[("É isso", columns[at])], others, &[("Fica de fora", Ignored)]].concat();
        Doubt {
            cause: format!("A {} pode dizer {what}.", self.named(at)),
            answers: all.iter().map(answer).collect(),
        }
    }
}

/// The ends of a range are no balls.
fn loose_balls(cell: &str, format: Format) -> usize {
    let has_a_range = serials::read(cell)
        .is_ok_and(|all| cell.contains(['-', '–', 'a']) || all.len() > groups(cell).len());
    if has_a_range { 0 } else { cell::balls_in(cell, format) }
}
