//! Formats, generated cards, series and sales.

use serde_json::json;

use crate::{
    bingo_brief::{answers, small_event},
    home::{Home, assert_has},
};

/// The numbers of each grid of a card.
fn grids(home: &Home, card: &str) -> Vec<Vec<u64>> {
    let listing = home.bingo(&format!("cartela listar festa {card}"));
    let numbers = |line: &str| {
        let last_column = line.rsplit("  ").next().unwrap();
        last_column.split(' ').map(|number| number.parse().unwrap()).collect()
    };
    listing.lines().skip(2).map(numbers).collect()
}

fn typed(numbers: &[u64]) -> String {
    numbers.iter().map(|number| format!("{number} ")).collect()
}

#[test]
fn a_generated_card_plays_only_once_it_is_sold() {
    let home = Home::with("criar festa --formato 75\ngerar festa 600\npremio adicionar festa Bolo");
    home.refuses("iniciar festa", "(há 0)");
    home.bingo("vender festa 1-500 --vendedor Zé\nvender festa 512 --para Ana --vendedor Lu");
    home.refuses("vender festa 499-502", "Já vendidas, por Zé: nº 499-500");
    home.refuses("vender festa 590-999999999", "não tem as cartelas 601-999999999");
    home.refuses("devolver festa 500-501", "Estão no estoque: nº 501");
    assert_has(&home.bingo("devolver festa 480-500\niniciar festa"), "com 480 cartelas em jogo");
    assert_has(&home.bingo("conferir festa 490"), "Não consta como vendida, e não concorre.");
    assert_eq!(
        home.report("festa")["vendas"],
        json!([
            {"serie": "Principal", "vendedor": "Lu", "quantidade": 1, "cartelas": "512"},
            {"serie": "Principal", "vendedor": "Zé", "quantidade": 479, "cartelas": "1-479"},
        ])
    );
    assert_eq!(home.round()["classificacao"].as_array().unwrap().len(), 480);
}

#[test]
fn a_nameless_winner_can_be_named_later_and_a_sealed_round_keeps_its_names() {
    let home = Home::with(
        "criar festa\ngerar festa 1\nvender festa 1\npremio adicionar festa Bolo\niniciar festa",
    );
    assert_has(&home.bingo("sortear festa --ate-o-fim"), "BINGO! Cartela 1 ganha Bolo.");
    assert_eq!(home.round()["premios"][0]["vencedores"][0]["participante"], json!(null));
    home.bingo("ata festa --saida ata.json\ncartela alterar festa 1 --para Ana");
    assert_eq!(home.winners(), "Bolo: Ana");
    home.bingo("cartela alterar festa 1 --para Bia\ndevolver festa 1\nvender festa 1 --para Caio");
    assert_eq!(home.winners(), "Bolo: Ana");
}

#[test]
fn each_pattern_is_won_by_its_own_cells() {
    let card = "1 16 31 46 61 2 17 32 47 62 3 18 48 63 4 19 34 49 64 5 20 35 50 65";
    for (pattern, balls) in [
        ("cheia", card),
        ("linha", "3 18 48 63"),
        ("coluna", "16 17 18 19 20"),
        ("diagonal", "61 47 19 5"),
        ("quina", "31 32 34 35"),
        ("duas-linhas", "1 16 31 46 61 3 18 48 63"),
        ("cantos", "1 61 5 65"),
        ("x", "1 17 49 65 61 47 19 5"),
        ("acertos:3", "2 34 63"),
        ("linha,cantos", "65 61 5 1"),
        ("desenho:XXX../.X.../.X.../...../.....", "1 16 31 17 18"),
    ] {
        let home = Home::with(&format!(
            "criar festa --formato 75\nparticipante adicionar festa Ana\ncartela adicionar festa Ana {card}
             premio adicionar festa Bolo --padrao {pattern}\niniciar festa --globo --conferencia automatica
             sortear festa 75 {balls}"
        ));
        let won_at = &home.round()["premios"][0]["vencedores"][0]["apos_bolas"];
        assert_eq!(*won_at, balls.split(' ').count() + 1, "{pattern}");
    }
}

#[test]
fn a_90_card_wins_a_quina_with_a_row_and_a_grid_keeps_its_order() {
    let home = Home::with("criar festa --formato 90\ngerar festa 6\nvender festa 1-6");
    home.refuses("premio adicionar festa Bolo --padrao coluna", "não cabe");
    home.bingo("premio adicionar festa Bolo --padrao quina\niniciar festa --globo --conferencia automatica");
    home.bingo(&format!("sortear festa {}", typed(&grids(&home, "4")[0][5..10])));
    assert_eq!(home.winners(), "Bolo: 4");

    let home = Home::with(
        "criar festa --grade 2x2\nparticipante adicionar festa Ana\ncartela adicionar festa Ana 9 1 5 7
         premio adicionar festa Bolo --padrao coluna\niniciar festa --globo --conferencia automatica",
    );
    assert_has(
        &home.bingo("sortear festa 1 5 9"),
        "Na boa: Ana (cartela 1)\n3ª bola: 9\n  Quem tem: Ana (cartela 1)\nBINGO!",
    );
}

#[test]
fn a_sheet_has_a_grid_a_round_and_an_extra_round_its_own_series() {
    let home = Home::with(
        "criar festa --numeros 4\nserie alterar festa Principal --grades 2\nserie adicionar festa Extra --cor verde
         gerar festa 3\nvender festa 1-3\ngerar festa 2 --serie extra\nvender festa 2 --serie Extra --para Ana
         premio adicionar festa Bolo\npremio adicionar festa Moto --rodada 2 --serie Extra
         premio adicionar festa Rádio --rodada 3",
    );
    let sheet = grids(&home, "3");
    assert!(sheet.len() == 2 && sheet[0] != sheet[1]);
    let extra = grids(&home, "2 --serie Extra").remove(0);
    for (balls, winners) in [(&sheet[0], "Bolo: 3"), (&extra, "Moto: Ana"), (&sheet[1], "Rádio: 3")]
    {
        home.bingo(&format!(
            "iniciar festa --globo --conferencia automatica\nsortear festa {}",
            typed(balls)
        ));
        assert_eq!(home.winners(), winners);
    }
    home.refuses("iniciar festa", "A rodada 4 ainda não pode começar; falta: cadastrar um prêmio");
    home.refuses("serie remover festa Extra", "tem cartelas");
    home.refuses("serie alterar festa Extra --grades 3", "tem cartelas");
    home.refuses("gerar festa 1 --serie Azul", "este evento tem: Principal e Extra");
}

#[test]
fn cards_are_dealt_one_each_to_a_list_of_names() {
    let home = small_event("", "");
    assert_has(
        &home.typing("bingo gerar festa --nomes -", "Dora\r\n\r\nbia\n"),
        "1 cartela (4), uma para cada nome, já em jogo: Dora.\nQuem já tinha cartela não ganhou outra: bia.",
    );
    home.typing("bingo", answers("5|6|6|Eva|Fábio| "));
    let people = home.bingo("participante listar festa");
    assert_has(
        &people.split_whitespace().collect::<Vec<_>>().join(" "),
        "Bia 2 #3 Caio 3 #4 Dora 4 #5 Eva 5",
    );
}

#[test]
fn limits_get_a_refusal_that_changes_nothing() {
    let home = small_event("", "");
    home.refuses("gerar festa 1138", "só permite mais 1137 cartelas diferentes");
    home.refuses("gerar festa 1000000", "até 1.000.000 de grades");
    home.refuses("premio adicionar festa Bolo --rodada 101", "de 1 a 100");
    home.refuses("criar outra --intervalo 0-999 --numeros 101", "de 1 a 100 números");
    home.refuses("alterar festa --intervalo 1-8", "não caberiam: 3;");
    home.refuses("alterar festa --numeros 4", "não caberiam: 1-3;");
    home.fails(&format!("bingo participante adicionar festa {}", "a".repeat(201)), 2, "até 200");
    assert_has(&home.bingo("gerar festa 1137"), "(4-1140)");
}

#[test]
fn a_name_listed_twice_gets_two_cards_and_a_warning() {
    let said = Home::with("criar festa").typing("bingo gerar festa --nomes -", "Ana\nBia\nANA\n");
    assert_has(&said, "Nome repetido fica com mais de uma cartela: ANA;");
}
