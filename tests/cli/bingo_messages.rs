//! The messages that are ready to send: what each says, and whom it never names.

use crate::{
    console::between,
    home::{Home, assert_has},
    server::{Reply, Server},
};

const PRIVATE: [&str; 9] =
    ["Zefa", "98765", "Tião", "97777", "Ana Lima", "91234", "Bia Reis", "95555", "José"];

fn season() -> Home {
    Home::with(
        "criar festa --titulo 'Bingo & Cia' --formato 75 --preco 10 --pix 11.222.333/0001-81 --pix-nome Paróquia --pix-cidade Itu
        gerar festa 30
        premio adicionar festa Moto
        vendedor adicionar festa Zefa --telefone '(11) 98765-4321'
        vendedor adicionar festa Tião --telefone 97777-0000
        entregar festa 1-20 --repartir
        canhoto festa 1 'Ana Lima' --telefone '11 91234-5678'
        canhoto festa 2 'Bia Reis' --telefone '11 95555-0000'
        receber festa Zefa 5 --forma pix --pagador José",
    )
}

/// The phone and the text of a page's link to WhatsApp.
fn in_whatsapp(page: &Reply) -> (String, String) {
    let (phone, query) = between(&page.body, "https://wa.me/", '"').split_once('?').unwrap();
    let (_, text) = form_urlencoded::parse(query.as_bytes()).next().unwrap();
    (phone.into(), text.into())
}

#[track_caller]
fn assert_names_only(text: &str, own: &[&str]) {
    assert_eq!(
        Vec::from_iter(PRIVATE.into_iter().filter(|each| text.contains(each))),
        own,
        "{text}"
    );
}

#[test]
fn a_seller_is_told_their_block_and_their_debt() {
    let home = season();
    let server = Server::start(&home, "");
    let (phone, text) = in_whatsapp(&server.tab("/vendas?vendedor=1"));
    assert_eq!(phone, "5511987654321");
    assert!(
        text.starts_with("Olá, Zefa!\nBingo & Cia\n\nCom você: nº 3-10 (8 cartelas, a R$ 10,00)"),
        "{text}"
    );
    assert_has(&text, "Você vendeu 2 cartelas, por R$ 20,00, e pagou R$ 5,00: faltam R$ 15,00.");
    assert_has(text.lines().last().unwrap(), "540515.00");
    assert_names_only(&text, &["Zefa"]);
    let page = server.tab("/vendas?vendedor=2");
    assert_eq!(in_whatsapp(&page).0, "");
    assert_has(&page.body, "não tem DDD");
}

#[test]
fn a_buyer_gets_their_card_with_no_stub_and_no_code() {
    let home = season();
    let server = Server::start(&home, "");
    let page = server.tab("/cartelas?busca=1");
    let ((phone, text), picture) = (in_whatsapp(&page), between(&page.body, "data-card=\"", '"'));
    assert_eq!(phone, "5511912345678");
    assert_has(&text, "A sua cartela é a nº 1.");
    assert_has(picture, "cartela-1-ana-lima.png");
    for sent in [&text, picture] {
        assert_names_only(sent, &["Ana Lima"]);
        assert!(!sent.contains(&server.code_of(1)));
    }
    assert!(!server.tab("/cartelas?busca=3").body.contains("wa.me"), "it is not sold");
}

#[test]
fn the_summary_names_nobody_and_a_win_only_whoever_is_told() {
    let home = season();
    let server = Server::start(&home, "");
    let (phone, text) = in_whatsapp(&server.tab("/contas"));
    assert_eq!(phone, "");
    for line in ["Cartelas vendidas: 2\n", "Saldo: R$ 5,00\n", "a receber dos vendedores: R$ 15,00"]
    {
        assert_has(&text, line);
    }
    assert_names_only(&text, &[]);
    home.bingo("devolver festa 2\nparticipante alterar festa 'Ana Lima' --telefone ''");
    home.bingo("iniciar festa\nsortear festa --ate-o-fim");
    let (phone, text) = in_whatsapp(&server.tab("/ganhadores"));
    assert_eq!(phone, "5511987654321");
    assert_has(&text, "A cartela 1, que você vendeu, ganhou: Moto!");
    assert_names_only(&text, &["Zefa"]);
}

#[test]
fn an_event_that_uses_none_of_it_shows_none_of_it() {
    let home = Home::with(
        "criar festa\ngerar festa 9\nvender festa 1-5 --para Ana\npremio adicionar festa Bolo",
    );
    home.bingo("iniciar festa\nsortear festa --ate-o-fim");
    let server = Server::start(&home, "");
    for tab in ["", "/vendas", "/cartelas?busca=1", "/folha", "/ajustes", "/jogar", "/relatorio"] {
        let page = server.tab(tab).body;
        for word in ["Pix", "WhatsApp", "Planilha de vendas", "/ganhadores", "gritar: o programa"] {
            assert!(!page.contains(word), "{word} in {tab}");
        }
    }
}

#[test]
fn one_message_has_all_of_a_buyers_cards_unless_namesakes_could_share_them() {
    let home = season();
    home.bingo(
        "canhoto festa 5 'Ana Lima' --telefone '11 91234-5678'\nvender festa 21-22 --para Maria",
    );
    let server = Server::start(&home, "");
    let page = server.tab("/cartelas?busca=5");
    assert_has(&in_whatsapp(&page).1, "As suas cartelas são a nº 1 e a nº 5.");
    assert_eq!(page.body.matches("data-card=").count(), 2);
    assert_has(&in_whatsapp(&server.tab("/cartelas?busca=21")).1, "A sua cartela é a nº 21.");
}
