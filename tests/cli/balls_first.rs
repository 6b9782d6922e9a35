//! A ball waits for no other work. Each test sees it drawn while that work is still in hand.

use std::{io::Read, sync::mpsc, thread, time::Duration};

use crate::{
    console::between,
    home::{Home, wait_until},
    server::Server,
};

const JOBS: &str = "/organizador/-/trabalhos";

fn in_play(more: &str) -> (Home, Server) {
    let home = Home::with(&format!(
        "criar sala --formato 75\ngerar sala 9\nvender sala 1-9\npremio adicionar sala Bolo
         iniciar sala\ncriar festa --formato 75\n{more}"
    ));
    let server = Server::start(&home, "");
    (home, server)
}

fn draw(home: &Home, server: &Server) {
    let form = server.organise("GET /organizador/sala/jogar", "").form("sortear");
    assert_eq!(server.send(&form, "").status, 200);
    assert_eq!(home.report("sala")["rodadas"][0]["bolas"].as_array().unwrap().len(), 1);
}

/// The server gives no sign that a request has begun to wait.
fn let_them_arrive() {
    thread::sleep(Duration::from_millis(200));
}

#[test]
fn a_ball_passes_the_writes_that_wait_for_long_work() {
    let (home, server) = &in_play("gerar festa 9");
    let jobs = || server.organise(&format!("GET {JOBS}"), "").body;
    let sales = Vec::from_iter((1..=8).map(|card| (server.tab("/vendas").form("vender"), card)));
    thread::scope(|threads| {
        threads.spawn(|| server.fill("/cartelas", "gerar", "quantidade=999000"));
        wait_until("it shows progress", || jobs().contains("max=\"1000\" value="));
        for (form, card) in &sales {
            threads.spawn(move || {
                server.send(form, &format!("cartelas={card}")).says(200, "accepted");
            });
        }
        let_them_arrive();
        draw(home, server);
        let job = between(&jobs(), "type=\"button\" value=\"", '"').to_owned();
        server.organise(&format!("POST {JOBS}"), &format!("trabalho={job}"));
    });
    assert_eq!(home.bingo("cartela listar festa").matches("em jogo").count(), 8);
}

#[test]
fn a_call_of_bingo_does_not_wait_for_long_work() {
    let (_home, server) = &in_play(
        "gerar festa 1\nvender festa 1\npremio adicionar festa Bolo\niniciar festa\ncriar outra --formato 75",
    );
    let (pass, jobs) = (server.pass_of(1), || server.organise(&format!("GET {JOBS}"), "").body);
    let form = server.organise("GET /organizador/outra/cartelas", "").form("gerar");
    thread::scope(|threads| {
        threads.spawn(|| server.send(&form, "quantidade=999000"));
        wait_until("it shows progress", || jobs().contains("max=\"1000\" value="));
        assert_eq!(server.call(&pass).status, 200);
        let job = between(&jobs(), "type=\"button\" value=\"", '"').to_owned();
        server.organise(&format!("POST {JOBS}"), &format!("trabalho={job}"));
    });
}

#[test]
fn a_ball_passes_forecasts() {
    let rounds = (1..=20).map(|round| {
        format!("premio adicionar festa P{round} --ganhadores {round}0 --rodada {round}\n")
    });
    let (home, server) = in_play(&format!("gerar festa 5000\n{}", String::from_iter(rounds)));
    let cookie = format!("Cookie: organizador={}", server.key);
    let (sender, answered) = mpsc::channel();
    for _ in 0..6 {
        let mut page = server.open("GET /organizador/festa/programa", &[&cookie], "");
        let sender = sender.clone();
        thread::spawn(move || page.read_exact(&mut [0]).map(|()| sender.send(())));
    }
    let_them_arrive();
    draw(&home, &server);
    assert!(answered.try_recv().is_err(), "the ball came after a forecast");
}
