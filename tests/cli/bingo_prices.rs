//! A price follows from a count: at R$ 10, or 3 for R$ 25, however the cards were entered.

use serde_json::json;

use crate::{
    console::between,
    home::{Home, assert_has, fixture},
    server::Server,
};

const BLOCKS: &str = "criar festa --formato 75 --preco 10 --pacote '3 por 25'
    gerar festa 300
    premio adicionar festa Bolo
    vendedor adicionar festa Ana
    vendedor adicionar festa Bia
    entregar festa 1-100 --vendedor Ana
    entregar festa 101-104 --vendedor Bia";

fn after(script: &str) -> Home {
    Home::with(&format!("{BLOCKS}\n{script}"))
}

impl Home {
    /// Ana's debt and Bia's.
    fn debts(&self) -> [i64; 2] {
        let accounts = self.accounts();
        [0, 1].map(|seller| accounts["vendedores"][seller]["devido"].as_i64().unwrap())
    }
}

#[test]
fn stubs_and_a_shared_settlement_are_one_count() {
    let home = after("canhoto festa 1 Lia\ncanhoto festa 2 Rui\nacertar festa --todos");
    home.bingo("acertar festa Ana --recebido 835");
    assert_eq!(home.debts(), [83_500, 3_500]);
}

#[test]
fn it_does_not_matter_which_cards_come_back() {
    for cards in ["1-10", "91-100", "1,4,7,10,13,16,19,22,25,28"] {
        assert_eq!(after(&format!("acertar festa Ana\ndevolver festa {cards}")).debts()[0], 75_000);
    }
    assert_eq!(after("acertar festa Ana\ncartela remover festa 1-10").debts()[0], 75_000);
}

#[test]
fn a_sellers_own_sales_count_with_their_block() {
    let home = after("vender festa 101 --para Lia\nvender festa 102\ncanhoto festa 103 Rui");
    assert_eq!(home.debts()[1], 2_500);
}

#[test]
fn a_seller_who_holds_no_card_is_closed_by_any_road() {
    let stubs = "canhoto festa 101 Lia\ncanhoto festa 102 Rui";
    for closing in [
        "devolver festa 103-104",
        "anular festa 103-104",
        "entregar festa 103-104 --de Bia --vendedor Ana",
    ] {
        let next = "entregar festa 201-202 --vendedor Bia\nacertar festa Bia";
        assert_eq!(after(&format!("{stubs}\n{closing}\n{next}")).debts()[1], 4_000, "{closing}");
    }
}

#[test]
fn one_card_of_a_bundle_is_refunded_by_what_the_others_cost() {
    let home = after("vender festa 201-203 --forma pix");
    assert_has(&home.bingo("devolver festa 201"), "1 cartela (201); saem R$ 5,00 por Pix");
    home.assert_accounts(json!({"saldo": 2_000, "series": [{"valor": 2_000}]}));
    home.bingo("devolver festa 203");
    home.refuses("estornar festa 4", "outra devolução dessa venda");
    home.bingo("estornar festa 5\nestornar festa 4");
    home.assert_accounts(json!({"saldo": 2_500, "series": [{"valor": 2_500}]}));
}

#[test]
fn a_return_never_charges_the_buyer() {
    let home = after("serie alterar festa Principal --pacote '5 por 30'\nvender festa 201-205");
    home.refuses("devolver festa 201", "custariam R$ 10,00 a mais");
    home.bingo("devolver festa 201-203");
    home.assert_accounts(json!({"saldo": 2_000}));
}

#[test]
fn a_block_keeps_its_price_wherever_it_goes() {
    let home = after("canhoto festa 101 Lia");
    assert_has(
        &home.bingo("serie alterar festa Principal --preco 15 --pacote '2 por 28'"),
        "103 cartelas que já estão com vendedores ficam com o preço da entrega",
    );
    home.bingo(
        "entregar festa 1-2 --de Ana --vendedor Bia
         entregar festa 201-202 --vendedor Bia
         acertar festa --todos
         vender festa 203",
    );
    assert_eq!(home.debts(), [82_000, 5_000 + 2_800]);
    home.assert_accounts(json!({"saldo": 1_500}));
}

#[test]
fn a_block_that_left_with_no_price_takes_the_first() {
    let home = Home::with(
        "criar festa\ngerar festa 9\nvendedor adicionar festa Ana\nentregar festa 1-2 --vendedor Ana
         serie alterar festa Principal --preco 10\nserie alterar festa Principal --preco 15
         acertar festa Ana",
    );
    home.assert_accounts(json!({"a_receber": 2_000}));
}

#[test]
fn a_count_of_bundles_outlives_a_return_and_goes_with_its_entry() {
    let home = after("acertar festa Ana --pacotes 2\ndevolver festa 1-3");
    assert_eq!(home.debts()[0], 5_000 + 91_000);
    home.bingo("acertar festa Ana --pacotes 1");
    assert_eq!(home.debts()[0], 2_500 + 94_000);
    home.bingo("estornar festa 5");
    assert_eq!(home.debts()[0], 5_000 + 91_000);
}

#[test]
fn a_reversed_settlement_is_counted_with_the_next_block() {
    let home = after("acertar festa Bia\nentregar festa 201-202 --vendedor Bia\nestornar festa 3");
    home.bingo("acertar festa Bia");
    assert_eq!(home.debts()[1], 5_000);
}

#[test]
fn change_is_handed_back_up_to_what_was_overpaid() {
    let home = after("acertar festa Bia --recebido 50");
    home.refuses("receber festa Bia 20 --troco", "R$ 15,00 a mais");
    assert_has(&home.bingo("receber festa Bia 10 --troco"), "Troco devolvido a Bia: R$ 10,00");
    let server = Server::start(&home, "");
    server.fill("/vendas?vendedor=2", "troco", "quem=2&valor=5&forma=pix").says(200, "pagou tudo");
    home.assert_accounts(json!({
        "vendedores": [{}, {"recebido": 3_500}],
        "saldo_por_forma": {"dinheiro": 4_000, "pix": -500},
    }));
}

#[test]
fn settling_after_a_stub_returns_nothing_unless_it_is_typed() {
    let home = after("canhoto festa 1 Lia");
    let page = Server::start(&home, "").tab("/vendas?vendedor=1").body;
    assert!(!between(&page, "name=\"devolvidas\"", '>').contains("resto"));
}

#[test]
fn a_pile_leads_to_the_settlement_of_the_series_that_was_read() {
    let home = after(
        "serie adicionar festa Azul --preco 5\ngerar festa 9 --serie Azul
         entregar festa 1-5 --vendedor Ana --serie Azul",
    );
    let server = Server::start(&home, "");
    let pile =
        server.fill("/canhotos?vendedor=1", "pilha", "quem=1&canhoto=true&cartela=902000000001");
    let link = pile.body.split("Terminei").next().unwrap().rsplit("href=\"").next().unwrap();
    let link = link.split('"').next().unwrap().replace("&amp;", "&");
    let settling = server.organise(&format!("GET {link}"), "").form("acertar");
    server.answer(&server.send(&settling, "quem=1"), 0);
    home.assert_accounts(json!({"series": [{"vendidas": 0}, {"vendidas": 5}]}));
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_blocks_papers_keep_its_price() {
    let home = after("serie alterar festa Principal --preco 15 --pacote ''");
    for command in ["recibo festa Bia", "imprimir festa --vendedor Bia"] {
        home.bingo(&format!("{command} --saida papel.pdf"));
        let text = crate::bingo_print::text_of(&home, "papel.pdf");
        assert!(text.contains("R$ 10,00") && !text.contains("15,00"), "{text}");
    }
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn the_sellers_total_adds_up() {
    let home = after(
        "entregar festa 1-30 --de Ana --vendedor Bia
         anular festa 31-35
         acertar festa Ana --devolvidas 96-100 --recebido 290
         acertar festa Bia --devolvidas 101-104 --recebido 300
         contas festa --saida contas.pdf",
    );
    let text = crate::bingo_print::text_of(&home, "contas.pdf");
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    assert_has(&text, "Total 104 90 9 5 0 750,00 590,00 210,00 50,00");
    assert_has(&text, "Ainda a receber dos vendedores R$ 210,00");
}

/// Release 2 made the backup with `book.txt`, and answered `book.json`.
#[test]
fn a_book_of_release_2_keeps_its_sums_and_goes_on_by_the_count() {
    let home = Home::with(&format!("restaurar '{}'", fixture("release-2/book.sqlite").display()));
    let then = std::fs::read(fixture("release-2/book.json")).unwrap();
    home.assert_accounts(serde_json::from_slice(&then).unwrap());
    home.bingo(
        "serie alterar festa Principal --preco 15
         acertar festa Ana --recebido 835
         entregar festa 311 --vendedor Bia
         acertar festa --todos
         devolver festa 221,301,321",
    );
    let debts = |all: [i64; 5]| json!({"vendedores": all.map(|due| json!({"devido": due}))});
    home.assert_accounts(debts([83_500, 75_166 + 1_500, 2_000 + 3_500, 5_000, 7_500]));
    home.assert_accounts(json!({"saldo": 83_500 + 800 + 2_000}));
    home.bingo("estornar festa 22\nestornar festa 17\nacertar festa Edu\ndevolver festa 111");
    home.assert_accounts(
        json!({"vendedores": [{}, {"devido": 74_500 + 1_500}, {}, {}, {"devido": 7_500}]}),
    );
}

#[test]
fn cards_that_are_charged_later_are_counted_like_any_others() {
    let home = Home::with(
        "criar festa\ngerar festa 200\nvendedor adicionar festa Ana\nvendedor adicionar festa Bia
         entregar festa 1-90 --vendedor Ana\nacertar festa Ana
         entregar festa 101-109 --vendedor Bia\ncanhoto festa 101 Lia\ncanhoto festa 102 Rui
         vender festa 151-153 --para Eva\nvender festa 154 --para Ivo
         serie alterar festa Principal --preco 10 --pacote '3 por 25'\nacertar festa Bia",
    );
    assert_eq!(home.debts(), [0, 6_000]);
    home.bingo("cobrar festa");
    assert_eq!(home.debts(), [75_000, 7_500]);
    home.assert_accounts(json!({"saldo": 3_500}));
    home.bingo("estornar festa 9");
    assert_eq!(home.debts(), [0, 6_000]);
    home.assert_accounts(json!({"saldo": 0, "series": [{"sem_preco": 96}]}));
}

#[test]
fn bundles_are_corrected_in_the_last_block_and_not_in_a_later_sale() {
    let home = after("acertar festa Bia\nvender festa 201-203 --vendedor Bia");
    home.bingo("acertar festa Bia --pacotes 0");
    assert_eq!(home.debts()[1], 4_000 + 2_500);
}
