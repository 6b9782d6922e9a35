//! The console's long work: it is listed, it can be called off, and it holds up no ball.

use std::thread;

use crate::{
    console::between,
    home::{Home, assert_has, wait_until},
    server::{Reply, Server},
};

const JOBS: &str = "/organizador/-/trabalhos";

fn listed(server: &Server) -> String {
    server.organise(&format!("GET {JOBS}"), "").body
}

/// Sends a form of a printing tab, does `meanwhile` once it is under way, and calls it off.
fn call_off(server: &Server, form: &str, fields: &str, meanwhile: impl FnOnce()) -> Reply {
    let tab = if matches!(form, "auditar" | "imprimir") { "/folha" } else { "/cartelas" };
    thread::scope(|threads| {
        let reply = threads.spawn(|| server.fill(tab, form, fields));
        wait_until("it shows progress", || listed(server).contains("max=\"1000\" value="));
        meanwhile();
        let job = between(&listed(server), "type=\"button\" value=\"", '"').to_owned();
        assert_ne!(server.post(JOBS, &format!("trabalho={job}")).status, 204);
        assert_eq!(
            server.organise(&format!("POST {JOBS}"), &format!("trabalho={job}")).status,
            204
        );
        reply.join().unwrap()
    })
}

#[test]
fn an_audit_can_be_called_off() {
    let home =
        Home::with("criar festa --formato 75\ngerar festa 20000\npremio adicionar festa Bolo");
    let server = Server::start(&home, "");
    let reply = call_off(&server, "auditar", "simulacoes=1000000", || {
        assert_has(&listed(&server), "Auditando");
    });
    assert_has(&reply.body, "Cancelado; nada foi feito.");
    wait_until("it leaves the list", || !listed(&server).contains("Auditando"));
}

#[test]
fn an_audit_stops_when_nobody_waits_for_it() {
    let home =
        Home::with("criar festa --formato 75\ngerar festa 20000\npremio adicionar festa Bolo");
    let server = Server::process(&home, "");
    let line = format!("POST {}", server.tab("/folha").form("auditar").action);
    let cookie = format!("Cookie: organizador={}", server.key);
    let browser = server.open(&line, &[&cookie], "simulacoes=1000000");
    wait_until("it is listed", || listed(&server).contains("Auditando"));
    drop(browser);
    wait_until("it leaves the list", || !listed(&server).contains("Auditando"));
}

#[test]
fn making_cards_gives_way_to_a_ball_and_leaves_nothing_when_called_off() {
    let home = Home::with(
        "criar festa --formato 75\ngerar festa 9
         criar sala --formato 75\ngerar sala 9\nvender sala 1-9\npremio adicionar sala Bolo\niniciar sala",
    );
    let (server, before) = (Server::start(&home, ""), home.event());
    let draw = server.organise("GET /organizador/sala/jogar", "").form("sortear");
    let reply = call_off(&server, "gerar", "quantidade=999000", || {
        server.send(&draw, "");
        wait_until("it has started over", || listed(&server).contains("para não atrasar uma bola"));
    });
    assert_has(&reply.body, "Cancelado; nada foi feito.");
    assert_eq!(home.report("sala")["rodadas"][0]["bolas"].as_array().unwrap().len(), 1);
    assert_eq!(home.event(), before);
}
