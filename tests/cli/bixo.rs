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
