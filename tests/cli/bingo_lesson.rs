//! A lesson: it fits its minutes, keeps its answers, and tells what the class missed.

mod misses;

use std::collections::HashSet;

use serde_json::Value;

use crate::{
    bingo_words::lesson,
    home::{Home, assert_has},
    server::Server,
};

/// Of a square grid, row by row.
fn lines(side: usize) -> Vec<Vec<usize>> {
    let line = |cell: &dyn Fn(usize) -> usize| (0..side).map(cell).collect();
    let straight = (0..side).flat_map(|a| [line(&|b| a * side + b), line(&|b| b * side + a)]);
    straight.chain([line(&|a| a * side + a), line(&|a| (a + 1) * (side - 1))]).collect()
}

#[test]
fn nine_games_in_ten_end_within_the_minutes() {
    let mut dice = fastrand::Rng::with_seed(17);
    for (list, pupils, minutes, pace) in [
        ("tabuada-2", 30, 15, 30),
        ("ingles", 8, 10, 25),
        ("festa-junina", 40, 12, 20),
        ("romanos-2", 2, 20, 30),
        ("silabas", 25, 7, 30),
        ("capitais", 20, 50, 30),
    ] {
        let home = Home::with(&format!(
            "criar festa --lista {list} --alunos {pupils} --minutos {minutes} --ritmo {pace} --semente a\ngerar festa {pupils}\nvender festa 1-{pupils}\niniciar festa\nencerrar festa\nata festa --saida ata.json"
        ));
        let record: Value = serde_json::from_slice(&home.read("ata.json")).unwrap();
        let cards: Vec<(u32, Vec<usize>)> =
            serde_json::from_value(record["rodadas"][0]["cartelas"].clone()).unwrap();
        let (cells, items) = (cards[0].1.len(), record["itens"].as_array().unwrap().len());
        let is_full = record["rodadas"][0]["inicio"]["premios"][0]["padrao"] == "cheia";
        let shapes = if is_full { vec![(0..cells).collect()] } else { lines(cells.isqrt()) };
        let mut turn_of: Vec<usize> = (1..=items).collect();
        let mut seconds = Vec::from_iter((0..1000).map(|_| {
            dice.shuffle(&mut turn_of);
            let done = |card: &[usize], shape: &[usize]| {
                shape.iter().map(|&cell| turn_of[card[cell] - 1]).max()
            };
            let ends = cards
                .iter()
                .flat_map(|(_, card)| shapes.iter().filter_map(|shape| done(card, shape)));
            120 + ends.min().unwrap() * pace
        }));
        seconds.sort_unstable();
        assert!(seconds[900] <= minutes * 60, "{list}: {} s", seconds[900]);
        assert!(seconds[500] * 2 > minutes * 60 || list == "capitais", "{list} wastes the lesson");
    }
    Home::new()
        .refuses("criar festa --lista ingles --alunos 2 --minutos 3", "o jogo mais curto pede");
}

const SECRETS: &str =
    "Q1? = alfa\nQ2? = bravo\nQ3? = charlie\nQ4? = delta\nQ5? = eco-eco\nQ6? = foxtrote";

/// Ana has alfa and bravo, and Bia has alfa and charlie.
fn class(start: &str) -> (Home, Server) {
    let home = lesson(SECRETS, "--grade 1x2");
    home.bingo(&format!(
        "participante adicionar festa Ana\nparticipante adicionar festa Bia
         cartela adicionar festa Ana 1 2\ncartela adicionar festa Bia 1 3\ncartela adicionar festa Bia 5 6
         premio adicionar festa Bolo\niniciar festa --globo {start}"
    ));
    let server = Server::start(&home, "");
    (home, server)
}

fn pass(server: &Server, card: u32) -> String {
    let between = |text: &str, start: &str, end: char| {
        text.split_once(start).unwrap().1.split(end).next().unwrap().to_owned()
    };
    let page = server.organise(&format!("GET /organizador/festa/cartelas?busca={card}"), "").body;
    let form =
        format!("acao=abrir&cartela={card}&codigo={}", between(&page, "id=\"codigo\">", '<'));
    between(&server.post("/bingo/festa", &form).body, "data-pass=\"", '"')
}

#[test]
fn no_answer_reaches_a_guest_before_it_is_revealed() {
    let (home, server) = class("--conferencia automatica");
    let own = format!("/bingo/festa?abertas={}", pass(&server, 1));
    let everything = || {
        let pages =
            ["/bingo/festa", "/bingo/festa/telao", "/bingo/festa/faixa", "/api/bingo/festa"]
                .map(|path| server.get(path).body);
        let streams = [
            "/bingo/festa/ao-vivo",
            "/bingo/festa/telao/ao-vivo",
            "/bingo/festa/faixa/ao-vivo",
            "/api/bingo/festa/eventos",
        ];
        let shared_screen = server.organise("GET /organizador/festa/tela", "").body;
        pages.concat()
            + &streams.map(|path| server.follow(path).next().unwrap()).concat()
            + &shared_screen
    };
    let known = |all: &str| {
        HashSet::<&str>::from_iter(
            SECRETS.lines().map(|line| &line[6..]).filter(|answer| all.contains(answer)),
        )
    };
    // The last of these wins, and a winning card shows what is out.
    for step in [
        "sortear festa 5",
        "corrigir festa 5 4",
        "desfazer festa\ndesfazer festa",
        "sortear festa 1",
        "sortear festa 2",
    ] {
        home.bingo(step);
        let all = everything();
        assert_eq!(known(&all), HashSet::new(), "{step}");
        assert!(
            all.contains("\"bolas\":[]")
                && all.contains("data-balls=\"\"")
                && all.contains("\"quem_tem\":null"),
            "{step}"
        );
        assert!(!all.contains("como 5") && !all.contains("bola 5"), "{step}");
        assert!(!server.get(&own).body.contains("aria-pressed=\"true\""), "{step}");
    }
    assert_has(&everything(), "Q2?");
    assert_has(&home.bingo("revelar festa"), "Resposta: Q2? = bravo");
    assert_eq!(known(&everything()), HashSet::from(["bravo"]));
    assert_eq!(server.get(&own).body.matches("aria-pressed=\"true\"").count(), 1);
    home.bingo("revelar festa --todas");
    assert_eq!(known(&everything()), HashSet::from(["alfa", "bravo"]));
}

#[test]
fn the_teacher_learns_what_was_missed_and_plays_it_again() {
    let (home, server) = class("");
    let [mut ana, mut bia] = [1, 2].map(|card| misses::Phone::with(&server, card));
    home.refuses("revisar festa", "Ainda não há pergunta");
    home.bingo("sortear festa 1");
    ana.taps(&[2, 2, 1]);
    home.bingo("revelar festa");
    bia.taps(&[1]);
    home.bingo("sortear festa 4");
    ana.taps(&[2]);
    bia.taps(&[3]);
    home.bingo("revelar festa");
    bia.taps(&[3]);
    home.bingo("sortear festa 5");
    assert_eq!(
        misses::listed(&home),
        ["Q4? delta 2 marcaram outra casa", "Q1? alfa 1 de 2 sem marcar a tempo"]
    );
    assert_has(&home.bingo("erros festa"), "revisar");
    assert!(!server.organise("GET /organizador/festa/tela", "").body.contains("outra casa"));

    assert_has(&home.bingo("revisar festa"), "2 itens que a turma errou e mais 1");
    home.refuses("revisar festa", "já estão em outro jogo");
    home.bingo("iniciar festa-revisao --conferencia automatica\nsortear festa-revisao --ate-o-fim\nata festa-revisao --saida ata.json");
    let record: Value = serde_json::from_slice(&home.read("ata.json")).unwrap();
    assert!(
        ["alfa", "delta"]
            .iter()
            .all(|&answer| record["itens"].as_array().unwrap().contains(&answer.into()))
    );
    let onward = server.get(&format!("/bingo/festa?abertas={}", ana.pass));
    server.get(onward.header("location")).says(200, "Cartela 1 <small>Ana");
}

#[test]
fn a_name_that_waits_for_approval_stays_off_the_callers_screen() {
    let home = lesson(SECRETS, "--grade 1x2");
    let server = Server::start(&home, "");
    crate::data_file::edit(&home, "UPDATE hall SET free_cards = 1");
    server.request(
        "POST /bingo/festa",
        &[&format!("Cookie: convidado={:032}", 1)],
        "acao=pegar&nome=Nome+Feio",
    );
    assert_has(&home.bingo("participante listar festa"), "Nome Feio");
    home.bingo("premio adicionar festa Bolo\niniciar festa --globo\nsortear festa 1 2 3 4 5 6\ngritar festa 1");
    let screen = server.organise("GET /organizador/festa/tela", "");
    screen.says(200, "Confirmar o bingo: Cartela 1");
    assert!(!screen.body.contains("Feio"));
}

#[test]
fn a_pupil_must_shout_however_the_round_was_started() {
    let home = lesson(SECRETS, "--grade 1x2");
    let started =
        home.bingo("gerar festa 2\nvender festa 1-2\npremio adicionar festa Bolo\niniciar festa");
    assert_has(&started, "só ganha quem gritar");
}
