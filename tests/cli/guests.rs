//! One mischievous guest, and what the others and the organiser see.

mod strangers;

use crate::{
    console::between,
    home::Home,
    server::{Reply, Server},
};

/// A browser that keeps its cookies.
struct Browser<'a>(&'a Server, String);

impl<'a> Browser<'a> {
    fn new(server: &'a Server, id: u32) -> Self {
        Self(server, format!("Cookie: convidado={id:032}"))
    }

    fn send(&self, form: &str) -> Reply {
        self.0.request("POST /bingo/festa", &[&self.1], format!("ficha={:032}&{form}", 1))
    }

    fn take(&self, name: &str) -> Reply {
        self.send(&format!("acao=pegar&nome={name}"))
    }
}

fn class() -> (Home, Server) {
    let home = Home::with("criar festa --intervalo 1-9 --numeros 3\npremio adicionar festa Bolo");
    crate::data_file::edit(&home, "REPLACE INTO hall (event, free_cards) VALUES (1, 1)");
    let server = Server::start(&home, "");
    (home, server)
}

#[test]
fn wrong_codes_slow_the_guest_and_lock_no_owner_out() {
    let home = Home::with("criar festa\ngerar festa 50");
    let server = Server::start(&home, "");
    let guest = Browser::new(&server, 1);
    let tries = (1..=50).flat_map(|card| [card; 6]);
    let judged = tries
        .filter(|card| {
            guest.send(&format!("acao=abrir&cartela={card}&codigo=AAAAAA")).status == 422
        })
        .count();
    for card in [1, 50] {
        server.open_card(card, &server.code_of(card)).says(200, "data-card");
    }
    assert!(judged < 12, "{judged}");
    server.tab("/jogar").says(200, "1 celular foi freado");
    server.fill("/participantes", "destravar", "");
    guest
        .send(&format!("acao=abrir&cartela=7&codigo={}", server.code_of(7)))
        .says(200, "Cartela 7");
}

#[test]
fn a_browser_gets_a_few_cards_and_the_console_can_allow_more() {
    let (_home, server) = class();
    let guest = Browser::new(&server, 1);
    assert_eq!((0..20).filter(|n| guest.take(&format!("Zé{n}")).status == 200).count(), 3);
    Browser::new(&server, 2).take("Luzia").says(200, "Cartela 4");
    server.tab("").says(200, "1 celular chegou ao limite de 3 cartelas");
    server.fill("/participantes", "limites", "por-celular=9&maximo=5");
    guest.take("Zeca").says(200, "Cartela 5");
    guest.take("Zezé").says(422, "acabaram");
    server.tab("/cartelas").says(200, "Parado: chegou ao limite");
}

#[test]
fn a_guest_cannot_take_a_registered_name() {
    let (home, server) = class();
    home.bingo("participante adicionar festa Luzia");
    Browser::new(&server, 1).take("luzia").says(422, "acrescente o sobrenome");
}

#[test]
fn a_closed_free_card_can_be_opened_again() {
    let (home, server) = class();
    let guest = Browser::new(&server, 1);
    let pass = between(&guest.take("Luzia").body, "name=\"passe\" value=\"", '"').to_owned();
    guest.send(&format!("acao=fechar&passe={pass}")).says(200, "Reabrir a cartela 1, de Luzia");
    guest.take("luzia").says(200, "data-card=\"1\"");
    assert_eq!(home.bingo("cartela listar festa").lines().count(), 2 + 1);
}

#[test]
fn a_typed_name_reaches_the_hall_only_once_it_is_let_in() {
    let (home, server) = class();
    for (id, name) in (1..).zip(["Palavrao", "Outrofeio", "Luzia"]) {
        Browser::new(&server, id).take(name);
    }
    home.bingo(
        "premio alterar festa Bolo --ganhadores 3\niniciar festa\nsortear festa --ate-o-fim",
    );
    let public = || {
        ["/bingo/festa/telao", "/bingo/festa", "/api/bingo/festa"]
            .map(|path| server.get(path).body)
            .concat()
    };
    assert!(["Palavrao", "Luzia"].iter().all(|name| !public().contains(name)));
    server.tab("/jogar").says(200, "3 nomes esperam");
    let asked = server.fill("/participantes", "convidados", "marcado=1&marcado=2");
    server.answer(&asked, 0).says(200, "2 nomes saíram");
    server.fill("/participantes", "convidados", "esperando=3&todos=true&liberar=true");
    assert!(public().contains("Luzia") && !public().contains("Palavrao"));
}

#[test]
fn a_guest_is_not_offered_the_cards_sold_to_their_name() {
    let (home, server) = class();
    let guest = Browser::new(&server, 1);
    guest.take("Maria");
    home.bingo("gerar festa 2\nvender festa 2-3 --para Maria");
    let page = server.request("GET /bingo/festa", &[&guest.1], "");
    assert_eq!(page.body.matches("Reabrir a cartela").count(), 1);
}

#[test]
fn a_stranger_is_not_refused_a_name_for_being_on_the_list() {
    let (home, _) = class();
    home.bingo("participante adicionar festa 'Luzia Prado' --telefone 91234-5678");
    let server = Server::start(&home, "--url-publica https://festa.test");
    let guest = Browser::new(&server, 1);
    for name in ["Luzia+Prado", "luzia+prado", "Luzia+Prado+(2)", "Luzia+Prado+(3)"] {
        guest.take(name).says(200, "data-card=\"1\"");
    }
    Browser::new(&server, 2).take("Luzia+Prado").says(200, "data-card=\"2\"");
    let cards = home.bingo("cartela listar festa");
    assert!(cards.contains("Luzia Prado (2)") && cards.contains("Luzia Prado (3)"), "{cards}");
}
