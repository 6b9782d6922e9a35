//! What the server itself enforces, whatever a page or its script does.

use crate::{home::Home, server::Server};

fn sold() -> (Home, Server) {
    let home = Home::with("criar festa\ngerar festa 500\nvender festa 101-431");
    let server = Server::start(&home, "");
    (home, server)
}

fn cards(home: &Home) -> usize {
    home.bingo("cartela listar festa").lines().count() - 2
}

#[test]
fn a_loss_needs_an_answer_and_is_asked_again_if_it_has_grown() {
    let (home, server) = sold();
    let question = server.fill("/cartelas", "remover-cartelas", "cartelas=101-500");
    question.says(200, "400 cartelas, 331 delas vendidas");
    home.bingo("vender festa 500");
    let again = server.answer(&question, 0);
    again.says(200, "400 cartelas, 332 delas vendidas");
    assert_eq!(cards(&home), 500);
    for _ in 0..2 {
        server.answer(&again, 0).says(200, "Remoção feita");
    }
    assert_eq!(cards(&home), 100);
}

#[test]
fn a_form_does_not_reach_another_event_of_the_same_name() {
    let (home, server) = sold();
    let sell = server.tab("/vendas").form("vender");
    home.bingo("remover festa --sim\ncriar festa\ngerar festa 5");
    server.send(&sell, "cartelas=1").says(200, "Este bingo foi trocado por outro");
    assert!(!home.bingo("cartela listar festa").contains("em jogo"));
}

#[test]
fn a_combined_pattern_and_a_colour_of_ones_own_survive_their_forms() {
    let home = Home::with("criar festa --formato 75");
    let server = Server::start(&home, "");
    let prize =
        "nome=Bolo&padrao=varios&um-de=cantos&um-de=acertos&acertos=9&ganhadores=1&rodada=1";
    let page = server.fill("/premios", "adicionar-premio", prize);
    page.says(200, "<option value=\"varios\" selected>");
    assert!(home.bingo("premio listar festa").contains("cantos,acertos:9"));
    let series =
        server.fill("/ajustes", "criar-serie", "nome=Extra&cor=outra&tom=%23123456&grades=1");
    series.says(200, "type=\"color\" name=\"tom\" value=\"#123456\"");
}

#[test]
fn a_sale_in_a_series_that_was_renamed_leads_back_to_it() {
    let home = Home::with("criar festa\nserie adicionar festa Azul\ngerar festa 9 --serie Azul");
    let server = Server::start(&home, "");
    let sell = server.tab("/vendas?serie=Azul").form("vender");
    home.bingo("serie alterar festa Azul --nome Verde");
    server.send(&sell, "cartelas=5-6").says(200, "(5-6) da série Verde");
}
