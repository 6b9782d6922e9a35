//! Shouts and phones' calls: when they count, and what each side is told.

use crate::{
    home::{Home, assert_has},
    server::Server,
};

/// Ana has 1 2 3, Bia 1 2 4 and Caio 5 6 7; Ana's second card, 4, has 1 8 9.
pub(crate) fn hall(prizes: &[&str], balls: &str) -> (Home, Server) {
    let home = Home::with("criar festa --intervalo 1-20 --numeros 3");
    for (name, numbers) in [("Ana", "1 2 3"), ("Bia", "1 2 4"), ("Caio", "5 6 7")] {
        home.bingo(&format!(
            "participante adicionar festa {name}\ncartela adicionar festa {name} {numbers}"
        ));
    }
    home.bingo("cartela adicionar festa Ana 1 8 9");
    for prize in prizes {
        home.bingo(&format!("premio adicionar festa {prize}"));
    }
    home.bingo(&format!("iniciar festa --globo\nsortear festa {balls}"));
    let server = Server::start(&home, "");
    (home, server)
}

fn offers_a_call(server: &Server) -> bool {
    server.tab("/jogar").body.contains("Anotar o grito")
}

fn mishaps(home: &Home) -> Vec<String> {
    let all = home.round()["ocorrencias"].as_array().unwrap().clone();
    all.iter().map(|mishap| mishap["texto"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn an_early_call_does_not_come_true_and_a_call_is_for_one_prize() {
    let (home, server) = hall(&["Bolo --padrao acertos:2", "TV"], "1");
    let ana = server.pass_of(1);
    server.call(&ana);
    home.bingo("sortear festa 2");
    assert!(!offers_a_call(&server));
    server.call(&ana);
    assert!(offers_a_call(&server));
    home.bingo("gritar festa 1\nconfirmar festa\nsortear festa 3");
    assert!(!offers_a_call(&server));
    server.phone(&ana).says(200, "Ganhou Bolo, com a 2ª bola.");
}

#[test]
fn a_true_call_counts_from_its_own_ball() {
    let (home, server) = hall(&["Bolo"], "1 2 3");
    server.call(&server.pass_of(1));
    home.bingo("sortear festa 4\ngritar festa 2\nconfirmar festa\nata festa --saida a.json\nverificar a.json");
    assert_eq!(home.winners(), "Bolo: Ana");
}

#[test]
fn confirming_takes_in_a_true_call_unless_it_is_dismissed() {
    let (home, server) = hall(&["Bolo --padrao acertos:2"], "1 2");
    server.call(&server.pass_of(2));
    assert_has(&home.bingo("gritar festa 1\nconfirmar festa"), "Empate!");
    home.bingo("desfazer festa\ndesfazer festa");
    server.tab("/jogar").says(200, "Chamaram pelo celular e conferem: <strong>Bia");
    server.fill("/jogar", "confirmar", "").says(200, "Confirmar também quem chamou");
    home.bingo("dispensar festa 2\nconfirmar festa");
    assert_eq!(home.winners(), "Bolo: Ana");
}

#[test]
fn a_dismissed_caller_is_told_so_and_a_true_one_can_call_again() {
    let (_home, server) = hall(&["Bolo"], "1 2 3");
    let (ana, bia) = (server.pass_of(1), server.pass_of(2));
    server.call(&ana).says(200, "espera a mesa");
    server.call(&bia).says(200, "não valeu: ainda não tinha batido");
    [1, 2].into_iter().for_each(|card| server.dismiss(card));
    server.call(&bia).says(200, "não valeu: ainda não tinha batido");
    server.phone(&ana).says(200, "A organização dispensou a chamada");
    server.call(&ana).says(200, "espera a mesa");
    server.tab("/jogar").says(200, "1 celular chamou");
}

impl Server {
    fn dismiss(&self, card: u32) {
        self.fill("/jogar", &format!("chamada-{card}"), &format!("cartela={card}"));
    }
}

#[test]
fn a_correction_names_each_caller_that_it_wronged_and_lets_the_first_win() {
    let (home, server) = hall(&["Bolo"], "5 6 17");
    home.bingo("gritar festa 3\nsortear festa 1 2 3\ngritar festa 1\nconfirmar festa");
    assert_has(
        &home.bingo("corrigir festa 17 7"),
        "O grito de Caio (cartela 3), na 3ª bola, era verdadeiro para Bolo.",
    );
    assert_eq!(home.winners(), "Bolo: Ana");
    server.answer(&server.fill("/jogar", "acatar-3", "cartela=3"), 0);
    assert_eq!(home.winners(), "Bolo: Caio");
    assert_eq!(
        mishaps(&home)[0],
        "Grito de Caio (cartela 3) recusado por uma bola anotada errado."
    );
    home.refuses("acatar festa 3", "Nenhuma correção");

    let (home, server) = hall(&["Bolo"], "5 6 17");
    server.call(&server.pass_of(3));
    home.bingo("dispensar festa");
    assert_has(&home.bingo("corrigir festa 17 7"), "O grito de Caio");
    home.bingo("acatar festa 3");
    assert_eq!(home.winners(), "Bolo: Caio");
}

#[test]
fn each_kind_of_refused_shout_has_its_own_words_and_a_mistyped_serial_has_none() {
    let (home, server) = hall(&["Bolo --padrao acertos:2 --ganhadores 3"], "1 2");
    home.bingo(
        "gerar festa 2\ngritar festa 6\nvender festa 5 --agora\ncartela alterar festa 6 1 2 3",
    );
    home.bingo(
        "gritar festa 3\ngritar festa 1 2\nconfirmar festa\nrecusar festa 2\ngritar festa 1 2",
    );
    assert_has(&home.bingo("gritar festa 44"), "Nada foi anotado");
    assert!(!server.state()["avisos"].to_string().contains("44"));
    let told = mishaps(&home);
    let refusals: Vec<_> = told.iter().filter(|text| text.starts_with("Grito")).collect();
    assert_eq!(
        refusals,
        [
            "Grito não aceito: Cartela 6 não estava em jogo.",
            "Grito falso: Caio (cartela 3).",
            "Grito não aceito: Ana (cartela 1) já tinha ganhado.",
            "Grito não aceito: Bia (cartela 2) teve o prêmio passado adiante.",
        ]
    );
}

#[test]
fn a_late_cards_false_shout_is_a_false_shout() {
    let (home, _server) = hall(&["Bolo"], "1");
    home.bingo("gerar festa 1\nvender festa 5 --agora\ngritar festa 5");
    assert_eq!(mishaps(&home)[1], "Grito falso: Cartela 5.");
}

#[test]
fn the_false_shout_of_an_earlier_winner_is_not_shown_as_a_win() {
    let (home, server) = hall(&["Bolo --padrao acertos:2", "TV"], "1 8");
    home.bingo("gritar festa 4\nconfirmar festa");
    assert_has(
        &home.bingo("gritar festa 4"),
        "\nNão bateu para TV: falta 9. Ganhou Bolo, com a 2ª bola.",
    );
    let asked = server.fill("/jogar", "conferir", "cartela=4&gritou=true");
    asked.says(200, "Anunciar que não valeu?");
    assert!(!asked.body.contains("checked good") && mishaps(&home).len() == 1);
}

#[test]
fn an_absent_person_is_passed_over_with_all_their_cards() {
    for (option, winners) in [("", "Bolo: "), ("--so-esta", "Bolo: Ana")] {
        let (home, _server) = hall(&["Bolo"], "1 2 3 8 9");
        home.bingo(&format!(
            "gritar festa 1\nconfirmar festa\nrecusar festa 1 {option}\ngritar festa 4"
        ));
        home.run("bingo confirmar festa", "");
        assert_eq!(home.winners(), winners);
    }
}

#[test]
fn the_hall_hears_nothing_of_a_refusal_that_was_undone() {
    let (home, server) = hall(&["Bolo"], "1 2 3");
    home.bingo("gritar festa 1\nconfirmar festa\nrecusar festa 1\ndesfazer festa");
    let screen = server.get("/bingo/festa/telao").body;
    assert!(!screen.contains("fica sem") && !screen.contains("Deixa de valer"), "{screen}");
}

#[test]
fn among_equal_hits_winners_are_ranked_in_the_order_of_their_prizes() {
    let (home, _server) = hall(&["Bolo", "Rádio"], "1 2 4");
    assert_has(
        &home.bingo("gritar festa 2\nconfirmar festa\nsortear festa 3"),
        "Quem tem: Ana (cartela 1)",
    );
    home.bingo("gritar festa 1\nconfirmar festa");
    let ranking = home.round()["classificacao"].clone();
    assert_eq!([&ranking[0]["participante"], &ranking[1]["participante"]], ["Bia", "Ana"]);
}

#[test]
fn a_true_call_outlives_the_undoing_of_a_stray_ball() {
    let (home, server) = hall(&["Bolo"], "1 2 3 19");
    server.call(&server.pass_of(1));
    home.bingo("desfazer festa\nsortear festa 4\ngritar festa 2\nconfirmar festa");
    assert_eq!(home.winners(), "Bolo: Ana");
}

#[test]
fn a_true_call_waits_for_whichever_prize_of_its_shape_is_being_played() {
    let (home, server) = hall(&["Bolo --padrao acertos:2", "TV --padrao acertos:2"], "1 2");
    home.bingo("gritar festa 1\nconfirmar festa");
    server.call(&server.pass_of(2));
    home.bingo("recusar festa 1\nsortear festa 5 6\ngritar festa 3\nconfirmar festa");
    assert_eq!(home.winners(), "Bolo: Bia; TV: Caio");
}

#[test]
fn dismissing_the_false_calls_spares_a_true_one_made_during_a_tie() {
    let (home, server) = hall(&["Bolo --padrao acertos:2"], "1 2 8");
    home.bingo("gritar festa 1 2\nconfirmar festa");
    for card in [3, 4] {
        server.call(&server.pass_of(card));
    }
    assert_has(&home.bingo("dispensar festa"), "cartela 3.");
}

#[test]
fn a_call_made_true_goes_ahead_of_its_own_cards_later_shout() {
    let (home, server) = hall(&["Bolo"], "1 2 13");
    server.call(&server.pass_of(1));
    home.bingo("sortear festa 3 4\ngritar festa 1 2\ncorrigir festa 3 14\ncorrigir festa 13 3");
    home.bingo("confirmar festa");
    assert_eq!(home.winners(), "Bolo: Ana");
}

#[test]
fn shouts_that_one_mistyped_ball_wronged_count_together() {
    // Ana and Bia both lack only the 2, which was typed as 12.
    let (home, server) = hall(&["Bolo"], "1 3 4 12");
    home.bingo("gritar festa 1 2\ncorrigir festa 12 2");
    let question = server.fill("/jogar", "acatar-1", "cartela=1");
    question.says(200, "Passa a valer o grito de Bia");
    assert!(!home.bingo("acatar festa 1").contains("BINGO"));
    home.bingo("acatar festa 2\ndesempatar festa 3 9\nata festa --saida a.json\nverificar a.json");
    assert_eq!(home.winners(), "Bolo: Bia");
    assert!(mishaps(&home).iter().all(|text| !text.contains("Deixa de valer")));
}

#[test]
fn a_winner_who_now_ties_with_a_wronged_shout_is_said_to_stay_in() {
    const STAYS: &str = "Bia (cartela 2) segue na disputa, agora em empate.";
    let (home, _server) = hall(&["Bolo"], "1 2 13 4");
    home.bingo("gritar festa 1\ngritar festa 2\nconfirmar festa\ncorrigir festa 13 3");
    assert_has(&home.bingo("acatar festa 1"), STAYS);

    let (home, _server) = hall(&["Bolo"], "1 2 13");
    home.bingo(
        "gritar festa 1\nsortear festa 4\ngritar festa 2\nconfirmar festa\ncorrigir festa 13 3",
    );
    assert!(!home.bingo("acatar festa 1").contains(STAYS));
    assert_eq!(home.winners(), "Bolo: Ana");
}

#[test]
fn a_wronged_shout_ties_with_a_true_one_that_still_waits() {
    for is_by_phone in [false, true] {
        let (home, server) = hall(&["Bolo"], "1 2 13 4");
        home.bingo("gritar festa 1");
        match is_by_phone {
            true => drop(server.call(&server.pass_of(2))),
            false => drop(home.bingo("gritar festa 2")),
        }
        assert_has(&home.bingo("corrigir festa 13 3\nacatar festa 1"), "Empate!");
        home.bingo("desempatar festa 3 9");
        assert_eq!(home.winners(), "Bolo: Bia");
    }
}

#[test]
fn equal_stones_are_said_to_be_equal() {
    let (home, server) = hall(&["Bolo --padrao acertos:2"], "1 2");
    assert!(
        !home.bingo("gritar festa 1 2\nconfirmar festa\ndesempatar festa 7").contains("iguais")
    );
    assert_has(&home.bingo("desempatar festa 7"), "Pedras iguais");
    server.get("/bingo/festa").says(200, "Pedras iguais");
    assert!(!home.bingo("desempatar festa 8").contains("iguais"));
}
