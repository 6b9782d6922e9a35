//! Mending the book, and doing its work in another order, loses no name and no centavo.

use serde_json::json;

use crate::{
    home::{Home, assert_has},
    server::Server,
};

const BLOCK: &str = "criar festa --formato 75 --semente 1 --preco 10
    gerar festa 30
    premio adicionar festa Bolo
    vendedor adicionar festa Ana
    entregar festa 1-10 --vendedor Ana";

fn due_after(script: &str) -> i64 {
    let block = BLOCK.replace("--preco 10", "--preco 10 --pacote '3 por 25'");
    let home = Home::with(&format!("{block}\n{script}"));
    home.accounts()["vendedores"][0]["devido"].as_i64().unwrap()
}

#[test]
fn a_reversed_settlement_keeps_the_stubs_names_and_tells_of_its_payment() {
    let home = Home::with(&format!(
        "{BLOCK}\nacertar festa Ana --recebido 60\ncanhoto festa 1 Zeca\ncanhoto festa 9 Rita"
    ));
    assert_has(
        &home.bingo("estornar festa 2"),
        "O pagamento de R$ 60,00, no lançamento 3, continua valendo",
    );
    home.bingo("acertar festa Ana --devolvidas 9-10\nvender festa 9");
    assert_has(&home.bingo("livro festa 1"), "vendida por Ana, em nome de Zeca");
    assert_has(&home.bingo("livro festa 9"), "Cartela 9: em jogo.");
}

#[test]
fn a_reversal_that_drops_names_says_so() {
    let home = Home::with(&format!("{BLOCK}\nvender festa 1-5\ncanhoto festa 1 Zeca"));
    assert_has(&home.bingo("estornar festa 2"), "1 cartela perde o nome");
}

#[test]
fn a_winners_stub_still_names_them_after_a_mended_settlement_and_a_later_buyer_never_does() {
    let played = format!(
        "{BLOCK}\nacertar festa Ana\niniciar festa\nsortear festa --ate-o-fim\nestornar festa 2"
    );
    let (mended, resold) = (Home::with(&played), Home::with(&played));
    let card = &mended.round()["premios"][0]["vencedores"][0]["cartela"];
    mended.bingo(&format!("acertar festa Ana\ncanhoto festa {card} Rita"));
    assert_eq!(mended.winners(), "Bolo: Rita");
    resold.bingo(&format!("acertar festa Ana --devolvidas {card}\nvender festa {card} --para Rui"));
    assert_eq!(resold.winners(), format!("Bolo: {card}"));
}

#[test]
fn a_leftover_that_is_sold_into_the_round_has_its_buyers_name() {
    let home = Home::with(&format!(
        "{BLOCK}\nvender festa 20-21\niniciar festa --globo\nacertar festa Ana --devolvidas resto"
    ));
    home.bingo("vender festa 1 --para Rui --agora");
    assert!(
        home.round()["classificacao"]
            .as_array()
            .unwrap()
            .iter()
            .any(|row| row["participante"] == "Rui")
    );
}

#[test]
fn stubs_and_a_settlement_cost_the_same_in_any_order() {
    let stubs = |last: usize| {
        String::from_iter(
            (1..=last).map(|card| format!("canhoto festa {card} Lia\nreceber festa Ana 1\n")),
        )
    };
    for read in [0, 1, 2, 4, 6] {
        let settling = format!("{}acertar festa Ana --devolvidas 7-10", stubs(read));
        assert_eq!(due_after(&settling), 5000, "{read}");
        assert_eq!(due_after(&format!("{settling} --pacotes 1")), 5500, "{read}");
    }
    assert_eq!(
        due_after(&format!("{}devolver festa 5-10\nacertar festa Ana --pacotes 0", stubs(4))),
        4000
    );
    assert_eq!(due_after(&format!("{}acertar festa --todos", stubs(2))), 8500);
}

#[test]
fn removing_a_buyer_keeps_what_they_paid_for() {
    let home = Home::with(&format!(
        "{BLOCK}\nvender festa 21-23 --para Maria --forma pix\nvender festa 24 --para Maria --cortesia"
    ));
    assert_has(
        &home.bingo("participante remover festa Maria"),
        "3 cartelas pagas continuam vendidas",
    );
    home.assert_accounts(
        json!({"series": [{"vendidas": 3}], "saldo_por_forma": {"dinheiro": 0, "pix": 3000}}),
    );
}

#[test]
fn a_return_is_paid_back_as_it_was_paid() {
    let home = Home::with(&format!(
        "{BLOCK}\nvender festa 21-23 --forma pix\nvender festa 24\ndevolver festa 21"
    ));
    home.assert_accounts(json!({"saldo_por_forma": {"dinheiro": 1000, "pix": 2000}}));
}

#[test]
fn a_slip_makes_no_new_seller_and_no_buyer_of_a_bar_code() {
    let home = Home::with(&format!("{BLOCK}\nvender festa 11 --vendedor '#1'"));
    home.refuses("vender festa 5 --vendedor Anna", "Não há vendedor Anna");
    home.refuses("canhoto festa 1 901000000002", "é um código de barras");
    home.refuses("canhoto festa 1 Lia --telefone 901000000002", "é um código de barras");
    home.refuses("vender festa 12 --para Lia901000000013", "é um código de barras");
    home.assert_accounts(json!({"vendedores": [{"nome": "Ana", "vendidas": 1, "pendentes": 10}]}));
}

#[test]
fn the_accounts_say_what_sellers_paid_ahead() {
    let home = Home::with(&format!("{BLOCK}\nacertar festa Ana --recebido 130"));
    let accounts = home.bingo("contas festa").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(&accounts, "Pago a mais por vendedores R$ 30,00");
}

#[test]
fn a_late_sale_asks_for_the_payment_of_the_series_in_play() {
    let home = Home::with(
        "criar festa --formato 75
        serie adicionar festa Azul --preco 10 --pacote '3 por 25'
        gerar festa 9 --serie Azul
        vender festa 1 --serie Azul
        premio adicionar festa Bolo --serie Azul
        iniciar festa --globo --serie Azul",
    );
    let page = Server::start(&home, "").tab("/jogar").body;
    assert_has(&page, "name=\"forma\"");
    assert_has(&page, "name=\"pacotes\"");
}

const TWO_IN_A_ROUND: &str = "criar festa --intervalo 1-20 --numeros 2
    participante adicionar festa Ana
    participante adicionar festa Bia
    cartela adicionar festa Ana 1 2
    cartela adicionar festa Bia 1 3
    premio adicionar festa Bolo
    iniciar festa --globo --conferencia automatica";

#[test]
fn a_card_that_leaves_the_book_by_any_road_wins_nothing() {
    for leaving in ["devolver festa 1", "cartela remover festa 1", "participante remover festa Ana"]
    {
        let home = Home::with(&format!("{TWO_IN_A_ROUND}\nsortear festa 1\n{leaving}"));
        home.bingo("sortear festa 2 3\nata festa --saida ata.json\nverificar ata.json");
        assert_eq!(home.winners(), "Bolo: Bia", "{leaving}");
    }
}

#[test]
fn a_return_before_the_first_ball_still_lets_the_round_start_again() {
    let home = Home::with(&format!("{TWO_IN_A_ROUND}\ndevolver festa 1\nvender festa 1"));
    home.bingo("iniciar festa --recomecar --globo --conferencia automatica\nsortear festa 1 2");
    assert_eq!(home.winners(), "Bolo: 1");
}

#[test]
fn a_settlement_that_is_mended_in_a_round_takes_no_buyer_out_of_it() {
    let home = Home::with(&format!("{BLOCK}\nacertar festa Ana\niniciar festa\nestornar festa 2"));
    assert!(!home.bingo("conferir festa 1").contains("Não está em jogo"));
    home.bingo("acertar festa Ana --devolvidas 1");
    assert_has(&home.bingo("conferir festa 1"), "Não está em jogo");
}

#[test]
fn between_rounds_a_late_sale_is_of_the_series_that_plays_next() {
    let home = Home::with(
        "criar festa --formato 75 --preco 10
        serie adicionar festa Azul --preco 5
        gerar festa 9
        gerar festa 9 --serie Azul
        vender festa 1
        premio adicionar festa Bolo
        premio adicionar festa Moto --rodada 2 --serie Azul
        iniciar festa
        sortear festa --ate-o-fim",
    );
    let server = Server::start(&home, "");
    server.fill("/jogar", "vender", "cartelas=5&forma=dinheiro");
    home.assert_accounts(json!({"series": [{"vendidas": 1}, {"vendidas": 1}]}));
    server.tab("/jogar").says(200, "<strong>série Azul</strong>");
    assert_has(&home.bingo("vender festa 6"), "a vez é da série Azul");
}

#[test]
fn a_refund_that_is_taken_back_puts_the_card_back_for_its_own_buyer() {
    for (mending, winner) in [
        ("estornar festa 1", "Ana"),
        ("vender festa 1 --para Ana", "Ana"),
        ("vender festa 1 --para Caio", "Bia"),
        // A prize that went to another meanwhile is not taken from her.
        ("sortear festa 2 3\nestornar festa 1", "Bia"),
    ] {
        let home =
            Home::with(&format!("{TWO_IN_A_ROUND}\nsortear festa 1\ndevolver festa 1\n{mending}"));
        home.run("bingo sortear festa 2 3", "");
        assert_eq!(home.winners(), format!("Bolo: {winner}"), "{mending}");
        home.bingo("ata festa --saida ata.html\nverificar ata.html");
    }
}

#[test]
fn a_way_of_paying_is_mended_in_a_round_with_no_card_lost() {
    let home = Home::with(&format!("{BLOCK}\nvender festa 21-23\niniciar festa\nsortear festa"));
    let said = home.bingo("estornar festa 2\nvender festa 21-23 --forma pix");
    assert!(said.contains("De volta ao jogo: 3 cartelas") && !said.contains("próxima"), "{said}");
    home.bingo("sortear festa --ate-o-fim");
    assert_eq!(home.round()["premios"][0]["vencedores"].as_array().unwrap().len(), 1);
}

#[test]
fn a_sale_by_a_number_that_no_seller_has_registers_nobody() {
    let home = Home::with("criar festa --preco 10\ngerar festa 3");
    home.refuses("vender festa 1 --vendedor '#9'", "Não há vendedor #9");
}

#[test]
fn an_import_registers_no_seller_whose_name_would_mean_another() {
    let home = Home::with("criar festa --intervalo 1-20 --numeros 2\nvendedor adicionar festa Ana");
    let import = |seller: &str| {
        let rows = format!("Cartela;Nome;Vendedor;Números\n1;Zé;{seller};3 4\n2;Rita;Ana;5 6\n");
        std::fs::write(home.path("folha.csv"), rows).unwrap();
        "importar festa folha.csv"
    };
    home.refuses(import("#1"), "#1 é a forma de indicar um vendedor pelo número");
    home.bingo(import("Bia"));
    assert_eq!(home.accounts()["vendedores"].as_array().unwrap().len(), 2);
}
