//! "Jogar agora" in the terminal.

use crate::home::{Home, assert_has};

#[test]
fn two_answers_lead_to_the_first_ball_with_the_familys_own_cards() {
    let screen = Home::new().run("bingo", "5\n4\n").out;
    assert_has(&screen, "5. Jogar agora");
    assert_has(&screen, "1ª bola:");
    assert_has(&screen, "Valendo: Linha");
}

#[test]
fn three_do_with_printed_cards_and_one_to_the_next_game() {
    let home = Home::new();
    assert_has(&home.run("bingo", "5\n5\n1\n").out, "1ª bola:");
    assert!(home.read("agora-cartelas.pdf").starts_with(b"%PDF"));
    home.bingo(&format!(
        "{}gritar agora 3\nconfirmar agora\ngritar agora 3\nconfirmar agora",
        "sortear agora\n".repeat(74)
    ));
    let screen = home.run("bingo agora", "\n").out;
    assert_has(&screen, "Placar: Cartela 3: 2 prêmios");
    assert_has(&screen, "Rodada 2 iniciada, com 12 cartelas em jogo.\n1ª bola:");
}

#[test]
fn another_evening_starts_afresh_and_the_old_ones_leave_the_list() {
    let home = Home::new();
    for _ in 0..3 {
        home.run("bingo agora", "3\n");
        crate::data_file::edit(&home, "UPDATE round_log SET at = at - 86400");
    }
    let listing = home.bingo("listar");
    assert_eq!(listing.matches("Nosso bingo").count(), 1);
    assert_has(&listing, "agora-3");
    assert_has(&listing, "E mais 2 jogos rápidos");
    assert_eq!(home.bingo("listar --todos").matches("Nosso bingo").count(), 3);
}

#[test]
fn a_game_that_was_prepared_or_printed_is_the_one_that_opens() {
    let home = Home::new();
    home.run("bingo agora", "");
    home.bingo("alterar agora --titulo Natal\nparticipante adicionar agora Ana");
    home.run("bingo agora", "5\n");
    crate::data_file::edit(&home, "UPDATE hall SET quick_since = quick_since - 86400");
    let screen = home.run("bingo agora", "\n".repeat(75)).out;
    assert_has(&screen, "Natal");
    assert_has(&screen, "com 12 cartelas em jogo");
    assert!(["Quem tem", "Na boa", "já bateu"].iter().all(|secret| !screen.contains(secret)));
}
