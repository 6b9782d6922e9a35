//! A form acts once and a question stays its asker's, though the server forgets everything.

use std::fs;

use serde_json::json;

use crate::{
    console::{Form, between},
    helpers::{EVENT, Phone},
    home::Home,
    server::Server,
};

fn restarted(home: &Home, server: Server) -> Server {
    drop(server);
    Server::start(home, "")
}

#[test]
fn a_form_sent_again_after_a_restart_gets_its_first_answer() {
    let home = Home::with(&format!("{EVENT}\niniciar festa"));
    let mut server = Server::start(&home, "");
    for (tab, id, fields, said) in [
        ("/vendas?vendedor=1", "receber", "quem=1&valor=400&forma=pix", "R$ 400,00"),
        ("/contas", "lancar", "descricao=Som&valor=50&forma=pix&despesa=true", "R$ 50,00"),
        ("/participantes", "adicionar-participante", "nome=Bia", "Bia"),
        ("/jogar", "sortear", "", "data-announce"),
    ] {
        let form = server.tab(tab).form(id);
        let first = server.send(&form, fields);
        first.says(200, said);
        server = restarted(&home, server);
        let again = server.send(&form, fields);
        again.says(200, "data-outcome=\"accepted\"");
        let [first, again] =
            [&first, &again].map(|page| between(&page.body, "data-announce>", '<'));
        assert_eq!(first, again);
    }
    home.assert_accounts(json!({"saldo": 35_000}));
    assert_eq!(home.balls().len(), 1);
}

#[test]
fn a_cashiers_question_outlives_restarts_and_is_answered_once() {
    let home = Home::with(EVENT);
    let mut server = Server::start(&home, "");
    let caio = Phone::of(&home, &server, "Caio", "caixa");
    let (question, key) = (caio.fill("vender-na-entrada", "cartelas=2"), caio.key);
    for method in [1, 1, 0] {
        server = restarted(&home, server);
        let caio = Phone { server: &server, key: key.clone() };
        caio.answer(&question, method).says(200, "Venda anotada");
    }
    home.assert_accounts(json!({"caixas": [{"vendas": {"dinheiro": 0, "pix": 1000}}]}));
}

#[test]
fn what_was_agreed_to_is_the_same_after_a_restart() {
    let home = Home::with(&format!("{EVENT}\niniciar festa --globo\nsortear festa 1 9"));
    let mut server = Server::start(&home, "");
    for (tab, id, fields, said) in [
        ("/jogar", "corrigir", "errada=9&certa=8", "accepted"),
        ("/cartelas", "importar", "colado=Nome;n1;n2%0AGil;5;9%0AIvo;6;7", "2 cartelas novas"),
        ("/ajustes", "apagar", "", "accepted"),
    ] {
        let question = server.fill(tab, id, fields);
        server = restarted(&home, server);
        server.answer(&question, 0).says(200, said);
    }
    assert!(!home.bingo("listar").contains("festa"));
}

#[test]
fn a_question_and_a_receipt_belong_to_whoever_asked() {
    let home = Home::with(&format!("{EVENT}\ncopiar festa outra"));
    let server = Server::start(&home, "");
    let [lia, caio, rui] = [("Lia", "conferente"), ("Caio", "caixa"), ("Rui", "caixa")]
        .map(|(name, role)| Phone::of(&home, &server, name, role));

    let removal = server.organise("GET /organizador/outra/ajustes", "").form("apagar");
    let (form, yes) = server.send(&removal, "").question("resposta=0");
    let action = form.action.replace("/organizador/outra", "/ajudante/festa");
    lia.send(&Form { action }, &yes);
    assert!(home.bingo("listar").contains("outra"));

    let sale = caio.fill("vender-na-entrada", "cartelas=2");
    let refusal = rui.answer(&sale, 0);
    refusal.says(400, "feita a outra pessoa");
    refusal.says(400, "href=\"/ajudante/festa\">Voltar");
    home.assert_accounts(json!({"saldo": 0}));

    let adding = server.tab("/participantes").form("adicionar-participante");
    let done = server.organise(&format!("POST {}", adding.action), "nome=Odete");
    let receipt = done.header("location").split_once('?').unwrap().1;
    assert!(!lia.ask(&format!("GET /ajudante/festa?{receipt}"), "").body.contains("Odete"));
}

#[test]
fn a_receipt_is_in_no_backup_and_leaves_the_file_with_its_event() {
    let home = Home::with("criar festa");
    let server = Server::start(&home, "");
    let adding = server.tab("/participantes").form("adicionar-participante");
    server.send(&adding, "nome=Odete").says(200, "Odete");
    let holds = |file: &str, text: &str| {
        String::from_utf8_lossy(&fs::read(home.path(file)).unwrap()).contains(text)
    };
    home.bingo("backup festa --saida copia.sqlite");
    assert!(holds("copia.sqlite", "Odete") && !holds("copia.sqlite", "recado="));

    drop(server);
    home.bingo("listar");
    assert!(holds("dados/quermesse.sqlite", "recado="));
    home.bingo("remover festa --sim");
    assert!(!holds("dados/quermesse.sqlite", "Odete"));
}

#[test]
fn a_participant_who_is_removed_leaves_the_receipts_too() {
    let home = Home::with("criar festa");
    let server = Server::start(&home, "");
    let adding = server.tab("/participantes").form("adicionar-participante");
    server.send(&adding, "nome=Odete").says(200, "Odete");
    home.bingo("participante remover festa Odete");
    let repeat = server.send(&adding, "nome=Odete");
    repeat.says(200, "já tinha sido feito");
    assert!(!repeat.body.contains("Odete"));
}

#[test]
fn a_bet_sent_again_after_a_restart_is_no_other_bet() {
    let home = Home::new();
    let (server, game) = (Server::start(&home, ""), format!("/bixo/jogo/{:032}", 1));
    let bet = |server: &Server, ticket| {
        server.post(&game, &format!("ficha={ticket}&jogadas=0&jogo=grupo&grupo=3&aposta=2"))
    };
    assert_eq!(bet(&server, "a").status, 303);
    let server = restarted(&home, server);
    assert_eq!(bet(&server, "a").status, 303);
    bet(&server, "b").says(422, "desatualizada");
    server.get(&game).says(200, "em 1 aposta.");
}
