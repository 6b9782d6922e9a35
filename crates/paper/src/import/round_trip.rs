//! Random decks, written in random ways, come back exactly: at once, or after a question.
//! `DECKS=20000 cargo test round_trip` tries more of them.

use fastrand::Rng;
use quermesse_bingo::{Ball, Card, CardMaker, Cell, Format, FormatKind, Secret};

use super::{Choices, Table, Understood};

const NAMES: [&str; 8] = [
    "Odete Brandão",
    "Nilo",
    "José da Conceição",
    "Bia Luz",
    "Tião Araújo",
    "Inês",
    "Caio Sá",
    "Lúcia Melo",
];

#[derive(Debug, Clone, PartialEq)]
struct Held {
    numbers: Vec<Ball>,
    serial: Option<u32>,
    name: Option<String>,
}

type Rows = Vec<Vec<String>>;

fn pick<T: Copy>(dice: &mut Rng, options: &[T]) -> T {
    options[dice.usize(..options.len())]
}

fn deck(dice: &mut Rng) -> (Format, Vec<Held>) {
    let free = |range: &str, count, grid: &str| {
        Format::free(range.parse().unwrap(), count, grid.parse().ok()).unwrap()
    };
    let banded = free("1-75", 25, "5x5");
    let format = pick(
        dice,
        &[
            Format::SEVENTY_FIVE,
            Format::NINETY,
            free("1-60", 10, ""),
            free("1-99", 12, "3x4"),
            banded,
        ],
    );
    let mut cards =
        CardMaker::new(format, Secret::new([dice.u8(..); 32])).make(dice.usize(3..14)).unwrap();
    for card in cards.iter_mut().filter(|_| format == banded) {
        let mut bands: Vec<Vec<u16>> =
            (0..5).map(|band| (band * 15 + 1..=band * 15 + 15).collect()).collect();
        bands.iter_mut().for_each(|band| dice.shuffle(band));
        *card = Card::new(
            format,
            &Vec::from_iter((0..25).map(|slot| bands[slot % 5][slot / 5].try_into().unwrap())),
        )
        .unwrap();
    }
    let (has_serials, has_names, mut serial) =
        (dice.u8(..4) > 0, dice.bool(), pick(dice, &[0, 40, 500, 12_000]));
    let (step, first_name) = (pick(dice, &[1, 1, 9]), dice.usize(..8));
    let held = |(at, card): (usize, &Card)| {
        serial += dice.u32(1..=step);
        let name = NAMES[(first_name + at) % NAMES.len()].to_owned();
        Held {
            numbers: card.numbers().to_vec(),
            serial: has_serials.then_some(serial),
            name: has_names.then_some(name),
        }
    };
    (format, cards.iter().enumerate().map(held).collect())
}

fn grid_of(format: Format, card: &Held, [centre, gap]: [&str; 2]) -> Rows {
    let text = |cell| match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Free => centre.into(),
        Cell::Blank => gap.into(),
    };
    format
        .layout(&card.numbers)
        .into_iter()
        .map(|row| row.into_iter().map(text).collect())
        .collect()
}

fn in_rows(dice: &mut Rng, format: Format, cards: &[Held], is_spaced: bool) -> Rows {
    let marks = [pick(dice, &["X", "LIVRE", "0", ""]), pick(dice, &["", "0"])];
    let in_one_cell = !is_spaced && dice.u8(..3) == 0;
    // Where neither the numbers nor the gaps could tell, nobody could.
    let tells_its_way = format.range().size() == 75
        || format == Format::NINETY && (marks[1] == "0" || !in_one_cell && !is_spaced);
    let (is_down, between) = (tells_its_way && dice.bool(), pick(dice, &[" ", ", ", "-"]));
    let numbers = |card: &Held| {
        let grid = grid_of(format, card, marks);
        let cells: Vec<String> = match format.grid() {
            None => card.numbers.iter().map(Ball::to_string).collect(),
            Some(_) if is_down => (0..grid[0].len())
                .flat_map(|at| grid.iter().map(move |row| row[at].clone()))
                .collect(),
            Some(_) => grid.concat(),
        };
        let filled = || Vec::from_iter(cells.iter().filter(|cell| !cell.is_empty()).cloned());
        if in_one_cell { vec![filled().join(between)] } else { cells }
    };
    let stem = pick(dice, &["n", "Bola ", "p", "Zahl_"]);
    let titles = match numbers(&cards[0]).len() {
        1 => vec![pick(dice, &["Números", "Dezenas", "Zahlen"]).to_owned()],
        all => (1..=all).map(|at| format!("{stem}{at}")).collect(),
    };
    let mut groups: Vec<(Vec<String>, Rows)> = Vec::new();
    let mut add = |title: &str, cell: &dyn Fn(usize, &Held) -> Option<String>| {
        let cells =
            cards.iter().enumerate().map(|(at, card)| cell(at, card).map(|cell| vec![cell]));
        groups.extend(cells.collect::<Option<Rows>>().map(|cells| (vec![title.to_owned()], cells)));
    };
    add(pick(dice, &["Cartela", "Nº", "ID_Carton", "Ficha", "Los"]), &|_, card| {
        card.serial.map(|serial| serial.to_string())
    });
    add(pick(dice, &["Nome", "NombreComprador", "Inhaber", "Quem levou"]), &|_, card| {
        card.name.clone()
    });
    let extras = if is_spaced { 0 } else { dice.u8(..8) };
    add("CPF", &|at, _| (extras & 1 > 0).then(|| format!("000.000.{at:03}-91")));
    add("Correio", &|at, _| (extras & 2 > 0).then(|| format!("p{at}@example.org")));
    add("Preis", &|_, _| (extras & 4 > 0).then(|| "R$ 5,50".into()));
    groups.push((titles, cards.iter().map(numbers).collect()));
    if !is_spaced && dice.bool() {
        dice.shuffle(&mut groups);
    }
    let header = (!is_spaced && dice.u8(..3) > 0)
        .then(|| groups.iter().flat_map(|group| group.0.clone()).collect());
    let rows =
        (0..cards.len()).map(|at| groups.iter().flat_map(|group| group.1[at].clone()).collect());
    header.into_iter().chain(rows).collect()
}

fn in_blocks(dice: &mut Rng, format: Format, cards: &[Held], is_spaced: bool) -> Rows {
    let marks = [
        pick(dice, &["X", "FREE", "0"]),
        if is_spaced { "0" } else { pick(dice, &["", "0", "-"]) },
    ];
    let (bands, label) = (
        if is_spaced { 1 } else { dice.usize(1..=3) },
        pick(dice, &["Cartela ", "Cartón ", "Nº ", "Tabela ", "Karte #", ""]),
    );
    let (is_beside, has_letters) =
        (!is_spaced && dice.u8(..4) == 0, format == Format::SEVENTY_FIVE && dice.bool());
    let is_below = !is_beside
        && cards[0].serial.is_some()
        && label == "Cartela "
        && !has_letters
        && dice.bool();
    let block = |card: &Held| {
        let mut rows = grid_of(format, card, marks);
        let serial = card.serial.filter(|_| !is_beside).map(|serial| format!("{label}{serial}"));
        rows.iter_mut().for_each(|row| {
            row.extend(card.serial.filter(|_| is_beside).map(|serial| serial.to_string()));
        });
        let width = rows[0].len() + 1;
        if has_letters {
            rows.insert(0, "BINGO".chars().map(String::from).collect());
        }
        let caption = serial.into_iter().chain(card.name.clone()).collect::<Vec<_>>().join(" - ");
        rows.insert(if is_below { rows.len() } else { 0 }, vec![caption]);
        rows.push(Vec::new());
        rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        rows
    };
    let side_by_side = |cards: &[Held]| {
        let blocks: Vec<Rows> = cards.iter().map(block).collect();
        Vec::from_iter(
            (0..blocks[0].len())
                .map(|at| blocks.iter().flat_map(|block| block[at].clone()).collect()),
        )
    };
    cards.chunks(bands).flat_map(side_by_side).collect()
}

fn saved(dice: &mut Rng, rows: &Rows, separator: u8) -> (String, Vec<u8>) {
    let line = |row: &Vec<String>| {
        let quoted = |cell: &String| {
            if separator != b' ' && cell.contains(char::from(separator)) {
                format!("\"{cell}\"")
            } else {
                cell.clone()
            }
        };
        row.iter().map(quoted).collect::<Vec<_>>().join(&char::from(separator).to_string())
    };
    let title = pick(dice, &["", "", "Bingo da Paróquia 2027\n\n"]);
    let text = (title.to_owned() + &rows.iter().map(line).collect::<Vec<_>>().join("\n"))
        .replace('\n', pick(dice, &["\n", "\r\n"]));
    let bytes = match dice.u8(..4) {
        0 => encoding_rs::WINDOWS_1252.encode(&text).0.into(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => format!("\u{feff}{text}").into(),
        _ => text.clone().into(),
    };
    (text, bytes)
}

fn held(understood: &Understood) -> Option<Vec<Held>> {
    let all = understood.cards.entries.iter().map(|entry| Held {
        numbers: entry.card.as_ref().unwrap().numbers().to_vec(),
        serial: entry.serial.map(|serial| serial.get()),
        name: entry.holder.as_ref().map(ToString::to_string),
    });
    let is_clean = understood.cards.problems.is_empty() && understood.mismatch.is_none();
    (is_clean && understood.cards.entries.iter().all(|entry| entry.phone.is_none()))
        .then(|| all.collect())
}

/// Whether some answers to its doubts, if it has any, give exactly these cards.
fn comes_back(table: &Table, format: Format, choices: &Choices, cards: &[Held]) -> bool {
    let understood = table.understand(format, choices).unwrap();
    let answers = understood.doubts.iter().flat_map(|doubt| &doubt.answers);
    understood.doubts.is_empty() && held(&understood).as_deref() == Some(cards)
        || answers
            .into_iter()
            .any(|(_, answer)| comes_back(table, format, &answer.clone().or(choices), cards))
}

#[test]
fn every_deck_comes_back_exactly_or_is_asked_about_and_then_does() {
    let decks = std::env::var("DECKS").map_or(100, |decks| decks.parse().unwrap());
    let (mut asked, mut wrong) = (0, Vec::new());
    for seed in 0..decks {
        let dice = &mut Rng::with_seed(seed);
        let ((format, cards), separator) = (deck(dice), pick(dice, b";,\t| "));
        let has_blocks = format.kind() != FormatKind::Free || format.grid().is_some();
        let layout = if has_blocks && dice.bool() { in_blocks } else { in_rows };
        let rows = layout(dice, format, &cards, separator == b' ');
        let (text, bytes) = saved(dice, &rows, separator);
        let table = Table::read(&bytes).unwrap();
        let first = table.understand(format, &Choices::default()).unwrap();
        asked += u64::from(!first.doubts.is_empty());
        if !comes_back(&table, format, &Choices::default(), &cards) {
            let told = (
                first.view.as_ref().map(|view| &view.reading),
                first.cards.problems.first(),
                &first.mismatch,
                held(&first).map(|all| all[0].clone()),
            );
            wrong.push(format!(
                "seed {seed}, {} of {}:\n{text:.500}\n{told:?}\n",
                format.count(),
                format.range()
            ));
        }
    }
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong[..wrong.len().min(8)].join("\n"));
    assert!((1..decks / 3).contains(&asked), "{asked} of {decks} were asked about");
}
