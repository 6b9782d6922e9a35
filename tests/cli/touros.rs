//! Touros e vacas in the terminal.

use std::io::{BufRead, BufReader};

use crate::home::{Home, assert_has};

/// Learns a seed's first secret by giving up.
pub(crate) fn secret_of(options: &str) -> String {
    let screen = Home::new().typing(&format!("touros {options}"), "d\nd\n");
    screen.split("O número era ").nth(1).unwrap().split('.').next().unwrap().into()
}

#[test]
fn a_round_counts_only_good_guesses_and_keeps_the_record() {
    let (home, secret) = (Home::new(), secret_of("--semente 7"));
    let rotated = format!("{}{}", &secret[1..], &secret[..1]);
    let typed = format!("12\n112\nabc\n{rotated}\n{rotated}\n{secret}\nn\n");
    let screen = home.typing("touros --semente 7", typed);
    for line in ["deve ter 3 dígitos", "repetido", "só dígitos", "  3 quase\n", "já tentou"] {
        assert_has(&screen, line);
    }
    assert_has(&screen, &format!("Você acertou {secret} em 2 tentativas!\nNovo recorde!"));

    assert_has(&home.typing("touros", ""), "Seu recorde neste nível: 2 tentativas.");
    assert!(!home.typing("touros --digitos 4", "").contains("recorde"));
    home.typing("touros --semente 7", format!("{secret}\n"));
    let worse = home.typing("touros --semente 7", format!("{rotated}\n{secret}\n"));
    assert_has(&worse, "Seu recorde: 1 tentativa.");
}

#[test]
fn giving_up_takes_two_steps_in_a_row_and_counts_for_nothing() {
    let home = Home::new();
    assert!(!home.typing("touros", "d\nxyz\nd\n").contains("O número era"));
    assert_has(&home.typing("touros", "d\ndesistir\n"), "Você desistiu. O número era");
    assert!(!home.path("dados").exists());
    assert_eq!(secret_of("--digitos 4 --semente 7").len(), 4);
}

#[test]
fn the_timer_ends_a_round_while_nobody_types() {
    let home = Home::new();
    let mut child = home.command("touros --tempo 1").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("O tempo acabou. O número era")));
    assert!(child.wait().unwrap().success());
    assert_has(&home.typing("touros --digitos 4 --tempo", ""), "] Palpite 1: ");
}
