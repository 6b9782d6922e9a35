//! With a public address, no surname reaches someone who has no key.

use super::Browser;
use crate::{
    home::{Home, assert_has},
    server::Server,
};

const PUBLIC: &str = "--url-publica https://festa.test";

/// Every page and stream that needs no key.
fn public(server: &Server) -> String {
    let pages =
        ["/", "/bingo/festa", "/bingo/festa/telao", "/bingo/festa/faixa", "/api/bingo/festa"];
    let streams = [
        "/bingo/festa/ao-vivo",
        "/bingo/festa/telao/ao-vivo",
        "/bingo/festa/faixa/ao-vivo",
        "/api/bingo/festa/eventos",
    ];
    pages.map(|path| server.get(path).body).concat()
        + &streams.map(|path| server.follow(path).next().unwrap()).concat()
}

/// After each command, strangers must read its text and no surname.
fn assert_told(home: &Home, server: &Server, steps: &[(&str, &str)]) {
    for (command, told) in steps {
        home.bingo(command);
        let all = public(server);
        assert!(!all.contains("Prado") && !all.contains("Peixoto"), "{command}");
        assert!(!all.contains("P.."), "{command}");
        assert_has(&all, told);
    }
}

fn night() -> Home {
    Home::with(
        "criar festa --intervalo 1-9 --numeros 2
         participante adicionar festa 'Ana Prado'\nparticipante adicionar festa 'Bia Peixoto'
         cartela adicionar festa 'Ana Prado' 1 2\ncartela adicionar festa 'Bia Peixoto' 1 3
         premio adicionar festa Bolo",
    )
}

#[test]
fn a_night_shows_strangers_a_first_name_and_an_initial() {
    let home = night();
    let server = Server::start(&home, PUBLIC);
    let steps = [
        ("iniciar festa --globo --conferencia automatica\nsortear festa 1", "Ana P. e Bia P."),
        ("sortear festa 2", "\"participante\":\"Ana P.\""),
        ("corrigir festa 2 4", "Deixa de valer: Bolo para Ana P. (cartela 1)."),
        ("sortear festa 3\nrecusar festa 2", "Recusa: Bia P. (cartela 2)"),
        ("desfazer festa", "Desfeito: a recusa de Bia P."),
        ("telao festa ganhadores", "Bingo! Bolo: Bia P."),
        (
            "premio adicionar festa Doce --rodada 2\niniciar festa --globo --conferencia no-grito",
            "Doce",
        ),
        ("sortear festa 2 3\ngritar festa 1", "Grito falso: Ana P. (cartela 1)."),
        ("sortear festa 1\ngritar festa 1 2", "Conferindo: Ana P. (cartela 1) e Bia P."),
        ("confirmar festa", "Empate"),
    ];
    assert_told(&home, &server, &steps);
    let card = server.open_card(1, &server.code_of(1));
    card.says(200, "Cartela 1 <small>Ana P.</small>");
}

#[test]
fn the_screen_that_the_console_opens_keeps_whole_names() {
    let home = night();
    home.bingo("iniciar festa --globo --conferencia automatica\nsortear festa 1 2");
    for options in [PUBLIC, ""] {
        let server = Server::start(&home, options);
        server.tab("/jogar").says(200, "href=\"/organizador/festa/telao\"");
        let (stream, key) =
            ("/organizador/festa/telao/ao-vivo", format!("Cookie: organizador={}", server.key));
        for page in [server.tab("/telao"), server.tab("/tela")] {
            page.says(200, "Ana Prado");
            page.says(200, stream);
        }
        assert_has(&server.follow_with(stream, &[&key]).next().unwrap(), "Bia Peixoto");
        assert_eq!(
            ["/organizador/festa/telao", stream].map(|path| server.get(path).status),
            [403; 2]
        );
        assert_eq!(public(&server).contains("Prado"), options.is_empty());
    }
}

#[test]
fn a_class_is_shortened_too_and_two_pupils_keep_their_own_scores() {
    let home = Home::with(
        "criar festa --lista festa-junina --grade 1x2\nparticipante adicionar festa 'Ana Prado'
         premio adicionar festa Bolo --ganhadores 2",
    );
    crate::data_file::edit(&home, "UPDATE hall SET free_cards = 1");
    let server = Server::start(&home, PUBLIC);
    // One of these names is on the list, and their pages must not say which.
    for (id, name) in [(1, "Ana+Prado"), (2, "Ana+Peixoto")] {
        let guest = Browser::new(&server, id);
        guest.take(name).says(200, "<small>Ana P.</small>");
        guest
            .send("acao=reabrir&passe=1-9-00000000000000000000000000000000")
            .says(200, "de Ana P.</button>");
    }
    server.fill("/participantes", "convidados", "esperando=2&esperando=3&todos=true&liberar=true");
    let game = "iniciar festa --conferencia automatica\nsortear festa --ate-o-fim";
    let steps = [
        ("telao festa abertura", "<li>Ana P.</li>"),
        (game, "Ana P.: 1 prêmio · Ana P.: 1 prêmio"),
    ];
    assert_told(&home, &server, &steps);
}

#[test]
fn a_name_that_is_dictated_with_a_shout_is_shortened() {
    let home = Home::with(
        "criar festa --intervalo 1-9 --numeros 2 --sem-cartelas\npremio adicionar festa Bolo
         iniciar festa --globo\nsortear festa 1 2",
    );
    let steps = [
        ("gritar festa 'Ana Prado' 1 3", "Grito falso: Ana P."),
        ("gritar festa 'Bia Peixoto' 1 2", "Conferindo: Bia P."),
    ];
    assert_told(&home, &Server::start(&home, PUBLIC), &steps);
}

#[test]
fn a_class_that_gathers_shows_no_typed_name_before_it_is_let_in() {
    let home = Home::with("criar festa --lista tabuada-2 --alunos 8");
    crate::data_file::edit(&home, "REPLACE INTO hall (event, free_cards) VALUES (1, 1)");
    let server = Server::start(&home, "");
    Browser::new(&server, 1).take("Zebedeu");
    assert!(!public(&server).contains("Zebedeu"));
    server.fill("/participantes", "convidados", "marcado=1&liberar=true");
    assert_has(&public(&server), "Zebedeu");
}
