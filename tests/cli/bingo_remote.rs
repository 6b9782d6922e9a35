//! Players at a distance, who cannot shout in time.

use crate::{
    bingo_print::tool,
    home::{Home, assert_has},
    server::Server,
};

fn night() -> Home {
    Home::with(
        "criar festa --intervalo 1-20 --numeros 2 --a-distancia sim
        participante adicionar festa Ana
        participante adicionar festa Bia
        cartela adicionar festa Ana 1 2
        cartela adicionar festa Bia 3 4
        premio adicionar festa Moto",
    )
}

#[test]
fn a_card_wins_with_no_shout_even_with_a_globe() {
    let home = night();
    home.refuses("iniciar festa --globo --conferencia no-grito", "ninguém precisa gritar");
    home.refuses("alterar festa --sem-cartelas", "não dá para jogar a distância");
    home.bingo("iniciar festa --globo\nsortear festa 3 4");
    assert_eq!(home.winners(), "Moto: Bia");
}

#[test]
fn the_round_after_one_by_shout_is_checked_by_the_program() {
    let home = night();
    home.bingo("alterar festa --a-distancia nao\niniciar festa --globo");
    assert_has(&home.bingo("alterar festa --a-distancia sim"), "vale a partir da próxima");
    home.bingo("sortear festa 1 2\ngritar festa 1\nconfirmar festa");
    let server = Server::start(&home, "");
    server.answer(&server.fill("/jogar", "jogo", ""), 0);
    assert_eq!(
        (&home.round()["numero"], &home.round()["conferencia"]),
        (&2.into(), &"automatica".into())
    );
}

#[test]
fn the_console_asks_before_taking_the_rule_from_cards_that_are_out() {
    let home = night();
    let server = Server::start(&home, "");
    let asked = server.fill(
        "/ajustes",
        "ajustar",
        "titulo=festa&empate=dividir&formato=livre&intervalo=1-20&numeros=2",
    );
    assert_has(&asked.body, "2 cartelas já saíram");
    assert_has(&home.bingo("mostrar festa"), "A distância");
    server.answer(&asked, 0);
    assert!(!home.bingo("mostrar festa").contains("A distância"));
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn every_style_of_sheet_prints_the_rule() {
    let home = night();
    for (style, per_page) in [("simples", 6), ("simples", 1), ("cartaz", 2), ("economico", 4)] {
        home.bingo(&format!(
            "folha festa --modelo {style}\nimprimir festa --por-pagina {per_page} --saida f.pdf"
        ));
        let text = tool(&home, "pdftotext -raw f.pdf -").replace('\n', " ");
        assert_has(
            &text,
            "Não é preciso gritar nem estar no salão: o programa confere todas as cartelas.",
        );
    }
}
