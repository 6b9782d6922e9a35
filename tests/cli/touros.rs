//! Touros e vacas in the terminal.

use crate::{
    deadline::InTime,
    home::{Home, assert_has},
};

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
    let mut child = home.command("touros --tempo 1").start();
    child.screen_until("O tempo acabou. O número era");
    assert!(child.finish().status.success());
    assert_has(&home.typing("touros --digitos 4 --tempo", ""), "] Palpite 1: ");
}

#[test]
fn resolver_proves_the_total_and_writes_its_strategy() {
    let home = Home::new();
    let proof = home.json("touros resolver --max-palpites 6 --json --saida jogos.txt");
    assert_eq!([&proof["total"], &proof["segredos"], &proof["pior_caso"]], [3576, 720, 6]);
    let games = std::fs::read_to_string(home.path("jogos.txt")).unwrap();
    assert_eq!((games.lines().count(), games.split_whitespace().count()), (720, 3576));
    assert!(games.starts_with("012\n012 ") && games.ends_with(" 987\n"));
    assert_has(&home.typing("touros resolver", ""), "3.575 palpites para 720 segredos");
    home.fails("touros resolver --max-palpites 5", 1, "É impossível");
    home.fails("touros resolver --digitos 5", 1, "até 4 dígitos e 10 símbolos");
    home.fails("touros resolver --digitos 4 --simbolos 3", 1, "tantos símbolos");
}

#[test]
fn analisar_judges_each_guess() {
    let home = Home::new();
    let idle = &home.json("touros analisar 201 012 345 201 --json")["palpites"][1];
    assert_eq!([&idle["antes"], &idle["depois"], &idle["contradiz"]], [2, 2, 1]);
    assert_eq!([&idle["esperado"], &idle["melhor_esperado"]], [2.5, 1.5]);
    assert_eq!([&idle["consistente"], &idle["exato"]], [false, true]);
    let words = home.typing("touros analisar 201 012 345 201", "");
    for expected in
        ["de 720 para 2 possíveis", "Pela 1ª pista", "Não havia palpite melhor", "Deu sorte!"]
    {
        assert_has(&words, expected);
    }
    home.fails("touros analisar 201 012 012", 2, "Você já tentou 012");
    home.fails("touros analisar 201 0123", 2, "deve ter 3 dígitos");
    assert_has(&home.typing("touros --semente 1", "012\nd\nd\n"), "Toda abertura vale o mesmo");
}

#[test]
fn a_won_game_has_a_score_and_opens_with_its_costliest_guess() {
    let home = Home::new();
    let score = |game: &str| home.json(&format!("touros analisar {game} --json"))["nota"].as_u64();
    assert_eq!(
        ["201 012 120 201", "201 012 345 201", "201 012 120"].map(score),
        [Some(100), Some(83), None]
    );
    for (game, why) in [
        ("201 012 345 201", "2º, 345. Dava para saber a resposta antes de perguntar"),
        ("201 012 120 345 201", "3º, 345. As pistas já mostravam que o número era 201."),
        ("472 012 013 472", "2º, 013. Sobravam 126 números. Depois dele, ainda podiam sobrar"),
        ("201 012 134 201", "2º, 134. Pela 1ª pista, ele não podia ser o número."),
    ] {
        let review = home.typing(&format!("touros analisar {game}"), "");
        assert!(review.starts_with(&format!("O palpite que mais custou foi o {why}")), "{review}");
    }
    let unfinished = home.typing("touros analisar 201 012", "");
    assert!(unfinished.contains("Sem nota") && !unfinished.contains("perfeito"), "{unfinished}");
}

#[test]
fn adivinhar_notices_a_contradiction_and_offers_both_ways_out() {
    let home = Home::new();
    // 012 gives three quase, so the number is 120 or 201; "nenhum" fits neither.
    let lie = "x\n2 1\n3 quase\nnenhum\n";
    let corrected = home.typing("touros adivinhar", format!("{lie}9\n2\n0 3\nacertou\n"));
    for expected in
        ["Diga quantos certos", "não pode ser quase", "alguma saiu errada", "vão de 1 a 2"]
    {
        assert_has(&corrected, expected);
    }
    assert_has(&corrected, "O seu número é 201! Descobri em 3 tentativas.");
    let told = home.typing("touros adivinhar", format!("{lie}201\n"));
    assert_has(&told, "Na 2ª pista, para 120, você disse “nenhum”; com 201, seria “3 quase”.");
}

#[test]
fn the_days_number_is_the_same_everywhere_and_has_one_try() {
    let (home, day) = (Home::new(), "touros dia --data 2026-06-24");
    assert_has(&Home::new().typing(day, "d\nd\n"), "O número era 241.");
    assert_has(&Home::new().typing(&format!("{day} --digitos 4"), "d\nd\n"), "O número era 9854.");

    home.typing(day, "012\nd\n");
    let resumed = home.typing(day, "d\n012\n241\n");
    for expected in
        ["Palpite 1: 012", "já tentou", "em 2 tentativas!", "não conta para a sequência", "Nota "]
    {
        assert_has(&resumed, expected);
    }
    assert!(!resumed.split("Touros e vacas de 24/06/2026").nth(1).unwrap().contains("241"));
    assert_has(&home.typing(day, ""), "Você já jogou este número");
    assert!(!home.typing("touros", "").contains("recorde"));
    home.fails("touros dia --data 2999-01-01", 1, "ainda não saiu");
    home.fails("touros dia --data 2026-02-30", 2, "uma data que exista");
}

#[test]
fn a_duel_gives_both_the_same_turns_and_the_computer_only_clues() {
    let (home, theirs) = (Home::new(), secret_of("--semente 7"));
    let duel = |typed: &str| home.typing("touros duelo --nivel perfeito --semente 7", typed);
    let won = duel(&format!("112\n072\n12\n{theirs}\nn\n"));
    for expected in ["repetido", "deve ter 3 dígitos", "Você venceu!", "igualmente bem", "Nota 100"]
    {
        assert_has(&won, expected);
    }
    let opening =
        |screen: &str| screen.split("O computador tenta ").nth(1).unwrap()[..3].to_owned();
    assert_has(
        &duel(&format!("{}\n{theirs}\nn\n", opening(&won))),
        "Os dois acertaram em 1 tentativa.",
    );

    let lost = duel("915\n912\n913\n914\n915\n916\n917\n918\n");
    assert_eq!(opening(&lost), opening(&won));
    for expected in ["915: 3 certos", "Você perdeu", "O computador jogou melhor"] {
        assert_has(&lost, expected);
    }
    assert_has(&duel("\nd\nd\n"), &format!("Você desistiu. O número do computador era {theirs}."));
    assert!(!home.path("dados").exists());
}
