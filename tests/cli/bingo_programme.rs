//! The programme: the order of rounds, the evening's length, and the *acumulado*.

mod paper;

use std::fs;

use serde_json::{Value, json};

use crate::{
    bingo_print::text_of,
    home::{Home, assert_has},
};

fn programme(home: &Home) -> Value {
    home.json("bingo programa festa --json")
}

fn column(document: &Value, field: &str) -> Value {
    document["rodadas"].as_array().unwrap().iter().map(|round| round[field].clone()).collect()
}

/// Ana has 1 and 2, Bia has 3 and 4, and each of three rounds has a prize.
fn three_rounds() -> Home {
    let home = Home::with("criar festa --intervalo 1-9 --numeros 2");
    fs::write(home.path("c.txt"), "Ana 1 2\nBia 3 4").unwrap();
    home.bingo(
        "importar festa c.txt
         premio adicionar festa Bolo
         premio adicionar festa Rádio --rodada 2
         premio adicionar festa Moto --rodada 3",
    );
    home
}

#[test]
fn a_round_keeps_its_grid_and_its_prize_wherever_it_goes() {
    let home = Home::with(
        "criar festa --intervalo 1-9 --numeros 2 --semente a
         serie alterar festa Principal --grades 3
         gerar festa 1
         vender festa 1
         premio adicionar festa Bolo
         premio adicionar festa Rádio --rodada 2
         premio adicionar festa Moto --rodada 3
         rodada alterar festa 3 --posicao 1 --nome Abertura",
    );
    assert_has(&home.bingo("rodada adicionar festa --posicao 2"), "1ª grade, a mesma da rodada 1");
    home.bingo("premio adicionar festa Brinde --rodada 4");
    let sheet = home.bingo("cartela listar festa");
    for _ in 0..4 {
        home.bingo("iniciar festa\nsortear festa --ate-o-fim");
    }
    assert_eq!(column(&home.report("festa"), "numero"), json!([3, 4, 1, 2]));
    assert_eq!(home.report("festa")["rodadas"][0]["nome"], "Abertura");

    home.bingo("ata festa --saida ata.json\nverificar ata.json");
    let record: Value = serde_json::from_slice(&home.read("ata.json")).unwrap();
    let grids: Vec<&str> = sheet.lines().rev().take(3).collect();
    let expected =
        [("Moto", grids[0]), ("Brinde", grids[2]), ("Bolo", grids[2]), ("Rádio", grids[1])];
    for (round, (prize, grid)) in record["rodadas"].as_array().unwrap().iter().zip(expected) {
        let numbers = &round["cartelas"][0][1];
        assert_eq!(round["premios"][0]["nome"], prize);
        assert!(
            grid.trim_end().ends_with(&format!(" {} {}", numbers[0], numbers[1])),
            "{prize}: {sheet}"
        );
    }
}

#[test]
fn only_rounds_still_to_come_move_and_prizes_follow_the_order() {
    let home = three_rounds();
    home.bingo(
        "rodada alterar festa 2 --posicao 1\npremio adicionar festa Brinde\niniciar festa --globo",
    );
    assert_eq!(home.winners(), "Rádio: ; Brinde: ");
    home.refuses("rodada alterar festa 3 --posicao 1", "posição de 2 a 3");
    home.refuses("rodada alterar festa 2 --posicao 3", "só o nome ainda muda");
    home.refuses("rodada alterar festa 9 --pausa 5", "Não existe a rodada 9");
    home.bingo("rodada alterar festa 2 --nome Primeira\nrodada adicionar festa --posicao 2\nencerrar festa");
    assert_has(
        &home.bingo("iniciar festa"),
        "A rodada 4 não tem prêmios, e foi pulada.\nRodada 1 iniciada",
    );
    home.bingo("copiar festa outra");
    assert_eq!(column(&home.json("bingo programa outra --json"), "numero"), json!([2, 4, 1, 3]));
}

#[test]
fn the_length_adds_balls_prizes_and_intervals() {
    // One card of two numbers among three balls is full at the second ball once in three times.
    let home = Home::with(
        "criar festa --intervalo 1-3 --numeros 2 --hora 23h40
         gerar festa 1
         premio adicionar festa Bolo
         premio adicionar festa Moto --rodada 2
         rodada alterar festa 2 --pausa 15 --acumulado Pix --ate-bola 2
         programa festa --ritmo 180",
    );
    let planned = programme(&home);
    // 8/3 balls of 3 minutes, 2 minutes for the round and 2 for its prize.
    assert_eq!(column(&planned, "inicio"), json!(["23:40", "00:07"]));
    assert_eq!((&planned["minutos"], &planned["fim"]), (&json!(39), &json!("00:19")));
    let chance = &planned["rodadas"][1]["previsao"]["acumulado"]["chance"];
    assert!((chance.as_f64().unwrap() - 1.0 / 3.0).abs() < 0.05, "{chance}");
    assert_eq!(
        &home.json("bingo auditar festa --json")["premios"][1]["acumulado"]["chance"],
        chance
    );

    home.bingo("vender festa 1\niniciar festa\nsortear festa");
    // 5/3 balls and a prize are left of the first round.
    assert_eq!(programme(&home)["minutos"], 7 + 15 + 12);
    assert_has(&home.bingo("programa festa"), "deve terminar às");
}

#[test]
fn a_print_shops_cards_get_a_forecast_too() {
    let home = Home::with("criar festa --formato 75 --sem-cartelas\npremio adicionar festa Moto");
    let balls = |cards| {
        home.bingo(&format!("programa festa --cartelas {cards}"));
        programme(&home)["rodadas"][0]["previsao"]["bolas_esperadas"].as_u64().unwrap()
    };
    // One card of 24 numbers is full at ball 24 × 76 / 25, on average.
    assert_eq!(balls(1), 73);
    assert!(balls(500) < 62);
}

#[test]
fn the_jackpot_passes_on_and_grows_until_someone_is_in_time() {
    let home = three_rounds();
    home.refuses("rodada alterar festa 1 --acumulado 'R$ 500'", "até que bola");
    home.refuses("rodada alterar festa 1 --acumulado 'R$ 500' --ate-bola 10", "de 1 a 9");
    home.bingo("rodada alterar festa 1 --acumulado 'R$ 500' --ate-bola 2\nrodada alterar festa 3 --acumulado Leitão --ate-bola 3");
    let start = "iniciar festa --globo --conferencia automatica";
    assert_has(&home.bingo(start), "Vale o acumulado: R$ 500, com cheia até a 2ª bola.");
    assert_has(&home.bingo("sortear festa 1 9 2"), "não sai nesta rodada e passa adiante");
    assert_has(&home.bingo(start), "Vale o acumulado: R$ 500, com cheia até a 2ª bola.");
    home.bingo("encerrar festa");
    assert_has(&home.bingo(start), "R$ 500 + Leitão, com cheia até a 3ª bola.");
    assert_has(
        &home.bingo("sortear festa 3 9 4"),
        "ACUMULADO! Bia (cartela 2) leva também R$ 500 + Leitão.",
    );

    home.bingo(&format!(
        "premio adicionar festa Brinde --rodada 4\n{start}\nata festa --saida ata.json"
    ));
    assert_eq!(home.round()["acumulado"], Value::Null);
    assert_has(&home.bingo("verificar ata.json"), "até a 3ª bola): cartela 2");
    let record = String::from_utf8(home.read("ata.json")).unwrap();
    for (right, forged) in [
        ("Leitão", "Frango"),
        ("\"vencedores_do_acumulado\":[]", "\"vencedores_do_acumulado\":[1]"),
    ] {
        fs::write(home.path("editada.json"), record.replacen(right, forged, 1)).unwrap();
        home.refuses("verificar editada.json", "NÃO confere");
    }
}

#[test]
fn undo_corrections_and_late_shouts_move_the_jackpot_with_the_prize() {
    let home = three_rounds();
    let winners = || home.round()["acumulado"]["vencedores"].to_string();
    home.bingo("rodada alterar festa 1 --acumulado Pix --ate-bola 2\niniciar festa --globo --conferencia automatica\nsortear festa 1 2");
    assert_has(&winners(), "Ana");
    assert_has(&home.bingo("desfazer festa"), "Vale o acumulado");
    home.bingo("sortear festa 7 3 4");
    assert_eq!((home.winners().as_str(), winners().as_str()), ("Bolo: Bia", "[]"));
    assert_has(&home.bingo("corrigir festa 7 2"), "ACUMULADO! Ana");
    assert_has(&home.bingo("recusar festa 1"), "passa adiante");

    // She was full in time, and shouted a ball later.
    home.bingo("iniciar festa --globo\nsortear festa 1 2 9\ngritar festa 1\nconfirmar festa");
    assert_eq!((home.winners().as_str(), winners().as_str()), ("Rádio: Ana", "[]"));
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn the_announcers_page_is_one_however_long_the_night() {
    let home = three_rounds();
    for round in 4..=40 {
        home.bingo(&format!(
            "premio adicionar festa 'Cesta número {round}' --rodada {round} --doador Zé"
        ));
    }
    assert_has(&home.bingo("programa festa --saida p.pdf"), "em 1 página");
    let text = text_of(&home, "p.pdf");
    (4..=40).for_each(|round| {
        assert_has(&text, &format!("Cesta número {round} (cheia), doação de Zé"));
    });
}

#[test]
fn an_extra_prize_never_takes_the_jackpot_unannounced() {
    let home = three_rounds();
    home.bingo("rodada alterar festa 1 --acumulado Pix --ate-bola 2\npremio adicionar festa Brinde --padrao acertos:1");
    assert_eq!(programme(&home)["rodadas"][0]["previsao"]["acumulado"]["padrao"], "cheia");
    assert_has(&home.bingo("premio remover festa Bolo"), "valia para cheia, e passa a valer para");
}

#[test]
fn a_skipped_round_hands_on_its_part_of_the_jackpot_and_the_sheet_says_so() {
    let home = three_rounds();
    home.bingo(
        "premio remover festa Rádio
         rodada alterar festa 2 --acumulado Pix --ate-bola 2
         rodada alterar festa 3 --acumulado Leitão --ate-bola 3
         imprimir festa --por-pagina 1 --saida c.pdf
         iniciar festa\nencerrar festa",
    );
    assert_has(&text_of(&home, "c.pdf"), "Leitão, mais o que acumular");
    assert_has(&home.bingo("iniciar festa"), "Pix + Leitão, com cheia até a 3ª bola.");
}
