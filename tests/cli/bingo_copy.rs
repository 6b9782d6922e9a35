//! Next year's event, made from this one: it shares no centavo and no paper with it.

use serde_json::{Value, json};

use crate::{
    console::between,
    home::{Home, assert_has, assert_holds, fixture},
    server::Server,
};

const LAST_YEAR: &str = "criar festa --numeros 2 --preco 10 --data '24 de junho de 2026'
    alterar festa --autorizacao 123/2026 --local Salão
    participante adicionar festa Ana
    cartela adicionar festa Ana 1 2
    gerar festa 9
    premio adicionar festa Bolo
    vendedor adicionar festa Zefa
    ajudante adicionar festa Caio --funcao caixa
    entregar festa 2-5 --vendedor Zefa
    canhoto festa 2 Lia
    vender festa 6 --para Rui
    vender festa 7 --cortesia
    anular festa 8
    lancar festa Som 50 --despesa";

fn assert_clean(home: &Home, event: &str, in_play: usize) -> Value {
    let accounts = home.json(&format!("bingo contas {event} --json"));
    let series = json!([{"vendidas": in_play, "estoque": 10 - in_play, "valor": 0, "preco": 1000}]);
    let empty =
        json!({"series": series, "saldo": 0, "a_receber": 0, "lancamentos": [], "caixas": []});
    assert_holds(&accounts, &empty, event);
    assert_has(&home.bingo(&format!("livro {event}")), "ainda não tem lançamentos");
    accounts["vendedores"].clone()
}

#[test]
fn a_copy_has_an_empty_book_by_command_and_in_the_console() {
    let home = Home::with(&format!("{LAST_YEAR}\ncopiar festa outra"));
    let server = Server::start(&home, "");
    let settings = server.tab("/ajustes");
    assert_has(between(&settings.body, "name=\"cartelas\"", '>'), "checked");
    server.send(&settings.form("copiar"), "titulo=Nova&nome=nova&cartelas=true");
    for event in ["outra", "nova"] {
        assert_holds(
            &assert_clean(&home, event, 1),
            &json!([{"nome": "Zefa", "entregues": 0}]),
            event,
        );
        let cards = home.bingo(&format!("cartela listar {event}"));
        assert!(
            cards.contains("Ana") && !cards.contains("Lia") && !cards.contains("Rui"),
            "{cards}"
        );
        let page = server.organise(&format!("GET /organizador/{event}/ajustes"), "").body;
        assert!(page.contains("Salão") && !page.contains("2026"));
        let card = server.organise(&format!("GET /organizador/{event}/cartelas?busca=1"), "").body;
        assert_ne!(between(&card, "id=\"codigo\">", '<'), server.code_of(1));
        assert_has(&home.bingo(&format!("ajudante listar {event}")), "Ainda não há");
    }
}

#[test]
fn a_rehearsal_keeps_its_cards_in_play() {
    let home = Home::with(&format!("{LAST_YEAR}\ncopiar festa ensaio --semente a"));
    assert_clean(&home, "ensaio", 4);
    assert_has(&home.bingo("cartela listar ensaio"), "Lia");
}

#[test]
fn removing_an_event_names_the_copies_that_have_its_people() {
    let home = Home::with(&format!(
        "{LAST_YEAR}\ncopiar festa filha\ncopiar filha neta\ncopiar festa vazia --so-premios"
    ));
    let said = home.bingo("remover festa --sim");
    assert!(said.contains("filha") && said.contains("neta") && !said.contains("vazia"), "{said}");
}

#[test]
fn a_stub_of_release_2_sells_only_in_its_own_event() {
    let home = Home::with(&format!("restaurar '{}'", fixture("release-2/book.sqlite").display()));
    home.bingo("copiar festa outra\ncriar nova\ngerar nova 330\nvender festa 901000000330");
    for event in ["outra", "nova"] {
        home.refuses(&format!("vender {event} 901000000330"), "não é de uma cartela deste bingo");
    }
}

#[test]
#[ignore = "needs Poppler and ZBar; scripts/test runs it"]
fn last_years_stub_is_refused_wherever_it_is_scanned() {
    let home = Home::with(&format!("{LAST_YEAR}\ncopiar festa outra"));
    home.bingo("imprimir festa --cartelas 9 --saida folha.pdf\niniciar outra --globo");
    let code = &crate::bingo_print::bar_codes_of(&home, "folha.pdf")[0];
    for command in ["vender outra", "livro outra", "conferir outra", "cartela remover outra"] {
        home.refuses(&format!("{command} {code}"), "não é de uma cartela deste bingo");
    }
    assert_has(&home.bingo(&format!("vender festa {code}")), "1 cartela (9)");
}

#[test]
#[ignore = "needs Poppler and ZBar; scripts/test runs it"]
fn events_that_release_2_gave_one_key_print_different_bar_codes() {
    let code_as = |name: &str| {
        let home =
            Home::with_data_file(&std::fs::read(fixture("format-2/quermesse.sqlite")).unwrap());
        crate::data_file::edit(
            &home,
            &format!("UPDATE event SET name = '{name}' WHERE name = 'festa'"),
        );
        home.bingo(&format!("imprimir {name} --cartelas 1 --saida folha.pdf"));
        crate::bingo_print::bar_codes_of(&home, "folha.pdf").remove(0)
    };
    assert_ne!(code_as("festa"), code_as("copia"));
}
