//! A card has one account, on its phone, on a checker's and at the console.

use crate::{
    bingo_calls::hall,
    helpers::Phone,
    home::{Home, assert_has},
    server::Server,
};

#[test]
fn a_card_that_tied_and_lost_is_told_so_and_its_call_is_not_called_early() {
    let (home, server) = hall(&["Bolo --padrao acertos:2", "TV"], "1 2");
    let bia = server.pass_of(2);
    home.bingo("gritar festa 1 2\nconfirmar festa");
    server.phone(&bia).says(200, "Empatou em Bolo, e vai à pedra maior.");
    home.bingo("desempatar festa 9 3");
    let (lost, phone) = ("Empatou em Bolo, e perdeu na pedra maior.", server.call(&bia).body);
    assert_has(&phone, lost);
    assert!(!phone.contains("não tinha batido"), "{phone}");
    server.tab("/jogar").says(200, &format!("{lost} Não bateu para TV"));
    assert_has(&home.bingo("conferir festa 2"), lost);
}

#[test]
fn an_early_call_never_passes_for_one_that_waits_and_a_win_outdates_it() {
    let (home, server) = hall(&["Bolo"], "1 2");
    let ana = server.pass_of(1);
    server.call(&ana).says(200, "A chamada na 2ª bola não valeu");
    home.bingo("sortear festa 3");
    assert!(!server.phone(&ana).body.contains("notice account"));
    home.bingo("gritar festa 1\nconfirmar festa");
    let phone = server.phone(&ana).body;
    assert_has(&phone, "Ganhou Bolo, com a 3ª bola.");
    assert!(!phone.to_lowercase().contains("não valeu"), "{phone}");
}

#[test]
fn a_checker_sees_one_outcome_for_each_card_with_its_real_reason() {
    let (home, server) = hall(&["Bolo"], "1 2");
    home.bingo("gerar festa 1");
    let checker = Phone::of(&home, &server, "Rui", "conferente");
    let pass_on = |card| checker.fill("conferir-no-salao", &format!("cartela={card}&gritou=true"));
    [1, 3, 5].into_iter().for_each(|card| drop(pass_on(card)));
    home.bingo("sortear festa 3");
    pass_on(1);
    home.bingo("confirmar festa");
    let page = checker.ask("GET /ajudante/festa", "").body.replace('\u{a0}', " ");
    assert_eq!(page.to_lowercase().matches("cartela 1").count(), 1);
    for line in ["1. </strong>Ganhou Bolo", "3. </strong>A chamada na 2ª", "5. </strong>Não consta"]
    {
        assert_has(&page, line);
    }
}

#[test]
fn a_phone_names_the_series_of_its_card() {
    let home = Home::with("criar festa --formato 75\ngerar festa 1\nserie adicionar festa Azul");
    let server = Server::start(&home, "");
    server.phone(&server.pass_of(1)).says(200, "Cartela 1, série Principal");
}

#[test]
fn a_pupils_call_tells_nothing_while_its_question_waits_for_the_answer() {
    let home = crate::bingo_words::lesson("Q1? = alfa\nQ2? = bravo\nQ3? = charlie", "--grade 1x2");
    home.bingo("participante adicionar festa Ana\ncartela adicionar festa Ana 1 2");
    home.bingo("premio adicionar festa Bolo\niniciar festa --globo\nsortear festa 3");
    let server = Server::start(&home, "");
    let ana = server.pass_of(1);
    server.call(&ana).says(200, "espera a mesa");
    home.bingo("revelar festa");
    server.phone(&ana).says(200, "não valeu");
}

#[test]
fn a_card_that_has_called_is_not_listed_as_silent() {
    let (_home, server) = hall(&["Bolo"], "1 2 3");
    server.tab("/jogar").says(200, "não gritou");
    server.call(&server.pass_of(1));
    assert!(!server.tab("/jogar").body.contains("não gritou"));
}
