//! Sellers, prices and the accounts, by command.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::{
    bingo_print::text_of,
    home::{Home, assert_has, assert_holds, fixture},
};

const HANDED_OUT: &str = "criar festa --formato 75 --preco 12,50
    gerar festa 300
    premio adicionar festa Moto
    vendedor adicionar festa 'Dona Zefa' --telefone 91234-5678
    vendedor adicionar festa Tião
    entregar festa 1-100 --vendedor 'dona zefa'
    entregar festa 101-200 --vendedor Tião";

const SETTLED: &str = "acertar festa 'Dona Zefa' --devolvidas 61-100 --recebido 'R$ 700,00'
    lancar festa 'Barraca do pastel' 'R$ 1.000,00'
    lancar festa Som 250,5 --despesa";

impl Home {
    pub(crate) fn accounts(&self) -> Value {
        self.json("bingo contas festa --json")
    }

    #[track_caller]
    pub(crate) fn assert_accounts(&self, expected: Value) {
        assert_holds(&self.accounts(), &expected, "contas");
    }
}

#[test]
fn a_settlement_sells_what_does_not_come_back() {
    let home = Home::with(HANDED_OUT);
    assert_has(&home.bingo(SETTLED), "por R$ 750,00, e pagou R$ 700,00: faltam R$ 50,00");
    home.assert_accounts(json!({
        "vendedores": [
            {"nome": "Dona Zefa", "entregues": 100, "vendidas": 60, "devolvidas": 40, "pendentes": 0, "devido": 75_000, "recebido": 70_000},
            {"nome": "Tião", "entregues": 100, "vendidas": 0, "devolvidas": 0, "pendentes": 100, "devido": 0, "recebido": 0},
        ],
        "saldo": 70_000 + 100_000 - 25_050,
        "a_receber": 5_000,
    }));
}

#[test]
fn only_sold_cards_play_and_the_start_says_how_many_are_still_out() {
    let home = Home::with(&format!("{HANDED_OUT}\n{SETTLED}"));
    assert_has(&home.bingo("iniciar festa"), "100 cartelas ainda estão com vendedores");
    assert_eq!(home.round()["classificacao"].as_array().unwrap().len(), 60);
    home.bingo("acertar festa --todos\niniciar festa --recomecar");
    assert_eq!(home.round()["classificacao"].as_array().unwrap().len(), 160);
}

#[test]
fn a_bad_list_or_amount_changes_nothing_and_names_its_part() {
    let home = Home::with(HANDED_OUT);
    let before = home.bingo("contas festa --json\nlivro festa");
    for (line, status, reason) in [
        ("entregar festa 195-210 --vendedor Tião", 1, "Estão com Tião: nº 195-200"),
        ("entregar festa 290-305 --vendedor Tião", 1, "301"),
        ("entregar festa 201-210,230-220 --vendedor Tião", 2, "230-220"),
        ("entregar festa 201 --vendedor Zefa", 1, "com nome parecido, há Dona Zefa"),
        (
            "acertar festa Tião --devolvidas 95-110 --recebido 10",
            1,
            "Estão com Dona Zefa: nº 95-100",
        ),
        ("acertar festa Tião --recebido 1,000", 2, "“1,000”"),
        ("acertar festa Tião --recebido -5", 2, "não pode ser negativo"),
        ("lancar festa Som 0", 1, "maior que zero"),
        ("vendedor remover festa Tião", 1, "ainda está com 100 cartelas"),
        ("vendedor adicionar festa TIÃO", 1, "já está entre os vendedores"),
        ("serie alterar festa Principal --pacote '2 por 30'", 1, "mais caro"),
    ] {
        home.fails(&format!("bingo {line}"), status, reason);
    }
    assert_eq!(home.bingo("contas festa --json\nlivro festa"), before);
}

#[test]
fn the_stock_is_dealt_evenly_and_a_card_keeps_its_history() {
    let home = Home::with("criar festa\ngerar festa 11");
    home.refuses("entregar festa --repartir", "cadastre os vendedores");
    home.bingo(
        "vendedor adicionar festa Ana\nvendedor adicionar festa Bia\nvendedor adicionar festa Caio",
    );
    home.bingo("entregar festa --repartir");
    home.assert_accounts(
        json!({"vendedores": [{"pendentes": 4}, {"pendentes": 4}, {"pendentes": 3}]}),
    );
    home.bingo("entregar festa 3-4 --de Ana --vendedor Caio\ncanhoto festa 901000000004 Lia\ndevolver festa 4\nestornar festa 4");
    let history = home.bingo("livro festa 4").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(&history, "Cartela 4: vendida por Caio, em nome de Lia.");
    let steps = ["do estoque para Ana", "de Ana para Caio", "Canhoto lido", "Estornado pelo 5"];
    let found = steps.map(|step| history.find(step).unwrap());
    assert!(found.is_sorted() && !history.contains("Bia"), "{history}");
}

#[test]
fn a_bar_code_serves_wherever_a_serial_does_and_says_its_series() {
    let home = Home::with(
        "criar festa --intervalo 1-20 --numeros 2 --preco 5
         serie adicionar festa Azul --preco 7
         gerar festa 5 --serie Principal
         gerar festa 5 --serie Azul
         vender festa 901000000003,902000000003
         premio adicionar festa Bolo --serie Principal
         iniciar festa --globo",
    );
    home.assert_accounts(json!({"saldo": 1200}));
    assert_has(&home.bingo("conferir festa 901000000003"), "artela 3");
    home.refuses("gritar festa 902000000003", "é da série Azul");
    home.refuses("vender festa 903000000001", "não é de uma cartela deste bingo");
}

#[test]
fn removing_sold_cards_takes_their_money_out_of_the_accounts() {
    let home = Home::with(&format!(
        "{HANDED_OUT}\nvender festa 1-2,201-202\ncartela remover festa 2-3,202"
    ));
    home.assert_accounts(
        json!({"saldo": 1250, "vendedores": [{"devido": 1250, "pendentes": 97}, {}]}),
    );
}

#[test]
fn release_1s_sellers_carry_over_with_their_sales() {
    let home = Home::new();
    home.bingo(&format!("restaurar '{}' --como festa", fixture("release-1/meio.sqlite").display()));
    let sales = home.report("festa")["vendas"].clone();
    let sale = sales.as_array().unwrap().iter().find(|sale| sale["vendedor"].is_string()).unwrap();
    let (name, cards) = (&sale["vendedor"], sale["quantidade"].as_i64().unwrap());
    let account = || {
        home.accounts()["vendedores"]
            .as_array()
            .unwrap()
            .iter()
            .find(|own| own["nome"] == *name)
            .unwrap()
            .clone()
    };
    assert_holds(
        &account(),
        &json!({"entregues": cards, "vendidas": cards, "devido": 0}),
        "before",
    );
    let series = &sale["serie"];
    home.bingo(&format!("serie alterar festa {series} --preco 2\ncobrar festa --serie {series}"));
    assert_eq!(account()["devido"], cards * 200);
}

#[test]
fn an_event_with_no_price_and_no_seller_shows_no_book() {
    let home = Home::with("criar festa\ngerar festa 5");
    let screen =
        home.bingo("vender festa 1-3\ndevolver festa 2\nmostrar festa\nserie listar festa");
    assert!(
        !["R$", "lançamento", "Preço", "estoque"].iter().any(|word| screen.contains(word)),
        "{screen}"
    );
    let server = crate::server::Server::start(&home, "");
    assert!(!server.tab("/relatorio").body.contains(">Contas<"));
    home.bingo("vendedor adicionar festa Ana");
    server.tab("/relatorio").says(200, ">Contas<");
}

#[test]
fn the_workbook_has_real_numbers() {
    let home = Home::with(&format!("{HANDED_OUT}\n{SETTLED}\ncontas festa --saida contas.xlsx"));
    let mut workbook = Xlsx::new(Cursor::new(home.read("contas.xlsx"))).unwrap();
    let mut row_of =
        |sheet: &str, label: &str| {
            let cells = workbook.worksheet_range(sheet).unwrap();
            let row = cells.rows().find(|row| row.contains(&Data::String(label.into()))).unwrap();
            Vec::from_iter(row.iter().filter_map(|cell| {
                if let Data::Float(number) = cell { Some(*number) } else { None }
            }))
        };
    assert_eq!(row_of("Resumo", "Saldo"), [1449.5]);
    assert!(row_of("Vendedores", "Dona Zefa").ends_with(&[750.0, 700.0, 50.0]));
    let book = workbook.worksheet_range("Livro").unwrap();
    assert!(matches!(book[(1, 1)], Data::DateTime(_)), "{:?}", book[(1, 1)]);
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn each_paper_has_its_figures() {
    let home = Home::with(&format!("{HANDED_OUT}\n{SETTLED}"));
    for (command, expected) in [
        ("recibo festa Tião", &["Tião", "101-200", "R$ 1.250,00"][..]),
        ("extrato festa 'Dona Zefa'", &["1-60", "faltam R$ 50,00"]),
        ("contas festa", &["Barraca do pastel", "1.449,50"]),
        ("imprimir festa --vendedor Tião", &["Nº 0101", "Nº 0200", "Tião"]),
    ] {
        home.bingo(&format!("{command} --saida papel.pdf"));
        let text = text_of(&home, "papel.pdf");
        expected.iter().for_each(|part| assert_has(&text, part));
        assert!(!text.contains("Nº 0100") && !text.contains("Nº 0201"));
    }
}
