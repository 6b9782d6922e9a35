//! One flipped bit in the data file. `FLIPS=1000 cargo test flips -- --nocapture` tries more.

use std::{collections::BTreeMap, fs};

use fastrand::Rng;
use rusqlite::Connection;

use crate::{
    home::{DATA_FILE, Home, assert_has, times, wait_until},
    server::Server,
};

const NIGHT: &str = "criar festa --formato 75 --semente a --preco 10\ngerar festa 300
    vendedor adicionar festa Zefa\nentregar festa 1-100 --vendedor Zefa
    acertar festa Zefa --devolvidas 61-100 --recebido 600\nvender festa 101-150 --para Ana
    vender festa 151-170 --para Bento\nlancar festa Rifa 1434,56\nlancar festa Som 250 --despesa
    premio adicionar festa Bolo\npremio adicionar festa TV --rodada 2
    iniciar festa\nsortear festa --ate-o-fim\niniciar festa\nsortear festa\ndemo";

/// Between them they show every card, winner and sum. The last one plays.
const READERS: [&str; 7] = [
    "contas festa --json",
    "cartela listar festa",
    "livro festa",
    "extrato festa Zefa",
    "relatorio festa --json",
    "cartela listar demo",
    "sortear festa --ate-o-fim",
];

/// Finds the bytes `around` in the data file, and flips a bit of one of them.
fn flip(home: &Home, around: &[u8], at: usize, mask: u8) {
    let mut bytes = home.read(DATA_FILE);
    let found = bytes.windows(around.len()).position(|bytes| bytes == around).unwrap();
    bytes[found + at] ^= mask;
    fs::write(home.path(DATA_FILE), bytes).unwrap();
}

fn flip_the_amount(home: &Home) {
    flip(home, &[&143_456_u32.to_be_bytes()[1..], b"dinheiro"].concat(), 0, 4);
}

#[test]
fn an_amount_is_not_summed_served_or_backed_up() {
    let home = super::without_copies(Home::with("criar festa\nlancar festa Rifa 1434,56"));
    flip_the_amount(&home);
    let damaged = home.read(DATA_FILE);
    for line in ["contas festa", "backup festa --saida b", "lancar festa Doce 1"] {
        home.refuses(line, "um dado mudou depois de gravado");
    }
    home.fails("servir --porta 0 --sem-navegador", 1, "danificado");
    Home::new().refuses(&format!("restaurar '{}'", home.path(DATA_FILE).display()), "danificado");
    assert!(home.read(DATA_FILE) == damaged);
}

#[test]
fn a_card_is_not_printed_or_played() {
    let home = Home::with(
        "criar festa --intervalo 1-60 --numeros 3\nparticipante adicionar festa Ana
         cartela adicionar festa Ana 10 44 50\npremio adicionar festa Bolo",
    );
    let data = Connection::open(home.path(DATA_FILE)).unwrap();
    let card: Vec<u8> =
        data.query_row("SELECT cards FROM card_page", [], |row| row.get(0)).unwrap();
    drop(data);
    flip(&home, &card, card.iter().position(|&byte| byte == 44).unwrap(), 1);
    for line in ["iniciar festa", "imprimir festa --saida a.pdf", "exportar festa --saida a.csv"] {
        home.refuses(line, "danificado");
    }
}

#[test]
fn a_running_server_neither_copies_nor_hands_out_what_changed_under_it() {
    for (is_copying, page) in [(true, ""), (false, "/baixar?qual=contas.pdf"), (false, "/contas")] {
        let home = Home::with("criar festa\nlancar festa Rifa 1434,56");
        let server = Server::process(&home, if is_copying { "--copia pendrive" } else { "" });
        let has_a_copy = |folder| home.files(folder).concat().ends_with(".sqlite");
        wait_until("it is copied", || {
            has_a_copy("dados/copias") && has_a_copy("pendrive") == is_copying
        });
        let change = "UPDATE entry SET amount = 1; UPDATE event SET revision = revision + 1";
        Connection::open(home.path(DATA_FILE)).unwrap().execute_batch(change).unwrap();
        if is_copying {
            wait_until("it stops", || server.tab("/contas").status == 503);
            assert_eq!(home.files("pendrive").len(), 1);
        } else {
            server.tab(page).says(503, "danificado");
        }
        server.organise("GET /organizador", "").says(200, "Os dados estão danificados");
    }
}

#[test]
fn nor_does_it_start_a_round_with_it() {
    let home = super::without_copies(Home::with(
        "criar festa\ngerar festa 9\nvender festa 1-5\npremio adicionar festa Bolo",
    ));
    let server = Server::process(&home, "");
    wait_until("it is copied", || home.files("dados/copias").concat().ends_with(".sqlite"));
    let change = "UPDATE holding SET serial = 7 WHERE serial = 5";
    Connection::open(home.path(DATA_FILE)).unwrap().execute(change, []).unwrap();
    assert_has(&server.fill("/jogar", "iniciar", "").body, "danificado");
}

/// Where a flip may fall: anywhere; on a byte in use; and on one of each table or index alike.
fn aims(home: &Home) -> [(&'static str, Vec<Vec<usize>>); 3] {
    let (bytes, mut trees) = (home.read(DATA_FILE), BTreeMap::<String, Vec<usize>>::new());
    let data = Connection::open(home.path(DATA_FILE)).unwrap();
    let mut pages = data.prepare("SELECT name, pgoffset, pgsize FROM dbstat WHERE ncell").unwrap();
    for page in pages.query_and_then([], |row| <(String, u32, u32)>::try_from(row)).unwrap() {
        let (tree, start, size) = page.unwrap();
        let in_use = (start as usize..).take(size as usize).filter(|&at| bytes[at] != 0);
        trees.entry(tree).or_default().extend(in_use);
    }
    let anywhere = Vec::from_iter(0..bytes.len());
    let in_use = anywhere.iter().copied().filter(|&at| bytes[at] != 0).collect();
    let by_tree = trees.into_values().collect();
    [("anywhere", vec![anywhere]), ("in use", vec![in_use]), ("by table", by_tree)]
}

/// What each reader prints, or `None` if it refuses. A panic is no refusal.
fn answers(home: &Home) -> Vec<Option<String>> {
    let answer = |line| {
        let output = home.run(&format!("bingo {line}"), "");
        (output.status != Some(1)).then_some(output.out + &output.err)
    };
    READERS.map(answer).into()
}

#[test]
fn none_gives_another_card_winner_or_sum_and_each_is_recovered() {
    let source = super::without_copies(Home::with(NIGHT));
    fs::create_dir(source.path("dados/copias")).unwrap();
    for event in ["festa", "demo"] {
        source.bingo(&format!("backup {event} --saida dados/copias/{event}-copia-000001-0.sqlite"));
    }
    let (good, aims) = (source.read(DATA_FILE), aims(&source));
    let laptop = |bytes: &[u8]| {
        let home = Home::with_data_file(bytes);
        fs::create_dir(home.path("dados/copias")).unwrap();
        let others = |file: &&String| *file != DATA_FILE && !file.ends_with(".json");
        for file in source.files("dados").iter().filter(others) {
            fs::write(home.path(file), source.read(file)).unwrap();
        }
        home
    };
    let (right, mut dice) = (answers(&laptop(&good)), Rng::with_seed(23));
    assert!(right.iter().all(Option::is_some));

    let (mut outcomes, mut wrong) = (BTreeMap::<_, usize>::new(), Vec::new());
    for (aim, groups) in aims.iter().cycle().take(times("FLIPS", 12)) {
        let group = &groups[dice.usize(..groups.len())];
        let (mut bytes, at, bit) = (good.clone(), group[dice.usize(..group.len())], dice.u8(..8));
        bytes[at] ^= 1 << bit;
        let home = laptop(&bytes);
        let given = answers(&home);
        let outcome = if given == right {
            "harmless"
        } else if given.iter().zip(&right).any(|(given, right)| given.is_some() && given != right) {
            "wrong"
        } else if home.run("bingo recuperar", "").status == Some(0) && answers(&home) == right {
            "refused, then recovered"
        } else {
            "not recovered"
        };
        *outcomes.entry((aim, outcome)).or_default() += 1;
        wrong.extend(["wrong", "not recovered"].contains(&outcome).then_some((at, bit, outcome)));
    }
    #[expect(clippy::print_stdout, reason = "the figures of a long run")]
    {
        println!("{outcomes:#?}");
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_name_in_the_schema_may_stop_being_text() {
    let home = Home::with("criar festa");
    flip(&home, b"seed_chosen INTEGER", 1, 0x80);
    home.refuses("listar", "danificado");
    assert_has(&home.bingo("recuperar"), "O evento festa estava inteiro");
}

#[test]
fn an_index_is_held_against_its_table() {
    let home = Home::with("criar festa\ngerar festa 9\nvender festa 1-9 --para Zebedeu");
    let data = Connection::open(home.path(DATA_FILE)).unwrap();
    let sql = "SELECT pgoffset + pgsize - 1 FROM dbstat WHERE name = 'holding_by_participant'";
    let last_byte: u32 = data.query_row(sql, [], |row| row.get(0)).unwrap();
    drop(data);
    let (cards, mut bytes) = (home.bingo("cartela listar festa"), home.read(DATA_FILE));
    // The first entry is made of ones alone, which its header holds: one becomes a zero.
    bytes[last_byte as usize] ^= 1;
    fs::write(home.path(DATA_FILE), bytes).unwrap();
    home.refuses("participante listar festa", "danificado");
    assert_has(&home.bingo("recuperar"), "O evento festa estava inteiro");
    assert_eq!(home.bingo("cartela listar festa"), cards);
}
