//! Jogo do Bixo against the examples of its exercise.

use std::fs;

use crate::home::{Home, assert_has, fixture};

fn example(name: &str) -> (String, String) {
    let read =
        |extension| fs::read_to_string(fixture(&format!("bixo/{name}.{extension}"))).unwrap();
    (read("in"), read("out"))
}

#[test]
fn the_three_examples_come_out_byte_for_byte() {
    for name in ["milhar", "trinca", "grupo"] {
        let (typed, screen) = example(name);
        assert_eq!(Home::new().typing("bixo", &typed), screen, "{name}");
        let from_windows = format!("\u{feff}{}", typed.replace('\n', " \r\n"));
        assert_eq!(Home::new().typing("bixo", from_windows), screen, "{name}");
    }
}

#[test]
fn a_bad_answer_is_asked_again_and_draws_nothing() {
    let typed = b"dez\n10\n9\n\n1\n0\n51\n2\n\xff\n10000\n533\n4\n";
    let screen = Home::new().typing("bixo", typed);
    assert_eq!(screen.matches("deve ser um número inteiro").count(), 7);
    assert_has(&screen, "1o. 9361 2o. 533 3o. 7026");
    assert_has(&screen, "Saldo final = R$400.");
}

#[test]
fn end_of_input_leaves_without_placing_the_bet() {
    let home = Home::new();
    let screen = home.typing("bixo --semente -10 --sem-eco", "2\n50\n33\n");
    assert!(screen.starts_with("====="));
    assert_has(&screen, "Digite a 1a dezena: Digite a 2a dezena: \nSaldo final = R$0.");
    assert!(!home.path("dados").exists());
}

#[test]
fn chances_gives_exact_fractions() {
    let home = Home::new();
    assert_has(&home.typing("bixo chances", ""), "Ganha em 27,1% das rodadas (271/1000)");
    let trinca = &home.json("bixo chances --json")["chances"][1];
    assert_eq!(trinca["esperado_por_real"]["fracao"], "-21463/1000000");
    assert_eq!(trinca["premios"][0]["paga"], 60);
}

#[test]
fn simular_ends_with_the_balance_of_typing_those_rounds() {
    let home = Home::new();
    for (bet, typed) in [
        ("milhar --chute 533", "1\n7\n533\n"),
        ("trinca --chute 10,20,10", "2\n7\n10\n20\n10\n"),
        ("grupo --chute 4", "3\n7\n4\n"),
    ] {
        let line = format!("bixo simular --jogo {bet} --aposta 7 --rodadas 300 --semente -10");
        let balance = &home.json(&format!("{line} --json"))["saldo"];
        let screen = home.typing("bixo --semente 10", typed.repeat(300));
        assert_has(&screen, &format!("Saldo final = R${balance}."));
        assert_has(&home.typing(&line, ""), "300 rodadas de R$7");
    }
    let rest = "--aposta 1 --rodadas 1 --semente 1";
    home.fails(&format!("bixo simular --jogo trinca --chute 1,2 {rest}"), 2, "três dezenas");
    home.fails(&format!("bixo simular --jogo grupo --chute 11 {rest}"), 2, "de 1 a 10");
}
