//! What a class missed, from taps in any order and arriving at any time.

use std::{collections::HashSet, fs};

use super::{SECRETS, pass};
use crate::{
    bingo_words::lesson,
    console::between,
    home::{DATA_FILE, Home, fixture},
    server::Server,
};

const NOTHING: [&str; 0] = [];

/// Does what the page's script does.
pub(super) struct Phone<'a> {
    server: &'a Server,
    pub(super) pass: String,
    page: String,
    marked: HashSet<u32>,
    steps: usize,
}

impl<'a> Phone<'a> {
    pub(super) fn with(server: &'a Server, card: u32) -> Self {
        let pass = pass(server, card);
        Self { server, pass, page: String::new(), marked: HashSet::new(), steps: 0 }
    }

    pub(super) fn taps(&mut self, cells: &[u32]) {
        self.look();
        let taps = Vec::from_iter(cells.iter().map(|&cell| self.tap_unsent(cell)));
        self.send(&taps.join("+"));
    }

    fn look(&mut self) {
        self.page = self.server.get("/bingo/festa").body;
    }

    fn tap_unsent(&mut self, cell: u32) -> String {
        let shown = |name: &str| between(&self.page, &format!("data-{name}=\""), '"');
        let is_on = !self.marked.remove(&cell) && self.marked.insert(cell);
        let is_late = shown("balls").split(' ').any(|ball| ball == cell.to_string());
        let is_asking = self.page.contains("data-asking");
        self.steps += 1;
        let (round, step, drawn) = (shown("round"), self.steps, shown("drawn"));
        format!("{round},{step},{cell},{is_on},{drawn},{is_asking},{is_late}")
    }

    fn send(&self, taps: &str) {
        let form = format!("acao=marcar&passe={}&toques={taps}", self.pass);
        assert_eq!(self.server.post("/bingo/festa", &form).status, 204);
    }
}

pub(super) fn listed(home: &Home) -> Vec<String> {
    rows(&home.bingo("erros festa"))
}

fn rows(table: &str) -> Vec<String> {
    let rows = table.lines().filter(|row| row.contains('?'));
    rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect()
}

/// Ana has the answers to the first three questions.
fn one_pupil() -> (Home, Server) {
    let home = lesson(SECRETS, "--grade 1x3");
    home.bingo(
        "participante adicionar festa Ana\ncartela adicionar festa Ana 1 2 3
         premio adicionar festa Bolo\niniciar festa --globo",
    );
    let server = Server::start(&home, "");
    (home, server)
}

/// In the story, `Q1` asks, `!` reveals, `!!` reveals all, and a number is a tap on that cell.
fn missed_in(story: &str) -> Vec<String> {
    let (home, server) = one_pupil();
    let mut ana = Phone::with(&server, 1);
    for step in story.split(' ') {
        match (step, step.strip_prefix('Q')) {
            ("!", _) => drop(home.bingo("revelar festa")),
            ("!!", _) => drop(home.bingo("revelar festa --todas")),
            (_, Some(ball)) => drop(home.bingo(&format!("sortear festa {ball}"))),
            (cell, _) => ana.taps(&[cell.parse().unwrap()]),
        }
    }
    listed(&home)
}

#[test]
fn a_cell_counts_as_it_stood_at_its_reveal() {
    let (wrong, unmarked) =
        ("Q4? delta 1 marcou outra casa", "Q2? bravo 1 de 1 sem marcar a tempo");
    assert_eq!(missed_in("Q4 2 ! 2 Q2 !"), [wrong, unmarked]);
    assert_eq!(missed_in("Q4 2 ! Q2 !"), [wrong]);
    assert_eq!(missed_in("Q2 2 2 ! 2"), [unmarked]);
    assert_eq!(missed_in("2 Q2 ! 2"), NOTHING);
}

#[test]
fn a_brushed_cell_is_no_answer() {
    assert_eq!(missed_in("Q1 1 ! 2 2"), NOTHING);
    assert_eq!(missed_in("Q1 1 ! 2 Q4 2 !"), NOTHING);
    assert_eq!(missed_in("Q1 1 ! Q4 1 1 ! Q5 1 ! Q6 1 !"), NOTHING);
}

#[test]
fn an_earlier_missed_cell_given_as_this_answer_is_wrong() {
    let first = "Q1? alfa 1 de 1 sem marcar a tempo";
    assert_eq!(missed_in("Q1 ! Q4 1 !"), [first, "Q4? delta 1 marcou outra casa"]);
    assert_eq!(missed_in("Q1 ! Q2 1 2 !"), [first]);
    assert_eq!(missed_in("Q1 Q4 1 !!"), NOTHING);
}

#[test]
fn taps_count_the_same_when_they_arrive_late_twice_and_out_of_order() {
    let (home, server) = one_pupil();
    let mut ana = Phone::with(&server, 1);
    home.bingo("sortear festa 1");
    ana.look();
    let mut taps = Vec::from([3, 3, 1].map(|cell| ana.tap_unsent(cell)));
    home.bingo("revelar festa\nsortear festa 2");
    // Her phone still shows the first question.
    taps.push(ana.tap_unsent(2));
    home.bingo(
        "revelar festa\nsortear festa 3\nrevelar festa\nencerrar festa
         premio adicionar festa Doce --rodada 2\niniciar festa --globo",
    );
    taps.iter().rev().chain(&taps[..1]).for_each(|tap| ana.send(tap));
    assert_eq!(listed(&home), ["Q3? charlie 1 de 1 sem marcar a tempo"]);

    let bad = format!("acao=marcar&passe={}&toques=1,2,3", ana.pass);
    server.post("/bingo/festa", &bad).says(400, "malformado");
}

#[test]
fn a_lesson_of_format_2_keeps_its_misses() {
    let stored = fs::read(fixture("format-2/quermesse.sqlite")).unwrap();
    let wrong = "Um mais um? dois 1 marcou outra casa";
    let both = "Um mais um? dois 1 de 1 sem marcar a tempo; 1 marcou outra casa";
    for (change, expected) in [
        ("", &[both][..]),
        ("INSERT INTO mark VALUES (2, 1, 1, 1, 1, 0)", &[wrong]),
        ("INSERT INTO mark VALUES (2, 1, 1, 1, 1, 1)", &[both]),
        ("UPDATE mark SET is_late = 1", &[both]),
        ("UPDATE mark SET cell = 1", &[]),
    ] {
        let home = Home::with_data_file(&stored);
        rusqlite::Connection::open(home.path(DATA_FILE)).unwrap().execute_batch(change).unwrap();
        assert_eq!(rows(&home.bingo("erros aula")), expected, "{change}");
    }
}

#[test]
fn a_review_game_asks_every_missed_question_before_it_ends() {
    let list = String::from_iter((1..=24).map(|item| format!("Q{item}? = r{item}\n")));
    let home = lesson(&list, "--grade 2x2");
    home.bingo(
        "participante adicionar festa Ana\ncartela adicionar festa Ana 1 2 3 4
         premio adicionar festa Bolo --padrao acertos:1\niniciar festa --globo",
    );
    let server = Server::start(&home, "");
    let mut ana = Phone::with(&server, 1);
    for ball in 1..=4 {
        home.bingo(&format!("sortear festa {ball}"));
        if ball == 1 {
            ana.taps(&[1]);
        }
        home.bingo("revelar festa");
    }
    assert_eq!(listed(&home).len(), 3);
    home.bingo("revisar festa");
    let game = "iniciar festa-revisao --conferencia automatica\nsortear festa-revisao --ate-o-fim";
    let asked = home.bingo(game);
    assert!(["Q2?", "Q3?", "Q4?"].iter().all(|question| asked.contains(question)), "{asked}");
}

#[test]
fn the_console_makes_a_new_game_of_what_was_missed() {
    let (home, server) = one_pupil();
    home.bingo("sortear festa 4");
    Phone::with(&server, 1).taps(&[2]);
    home.bingo("revelar festa");
    server.fill("", "revisar", "").says(200, "/organizador/festa-revisao/tela");
}
