//! Finding the winners, and handing their prizes over.

use crate::{
    bingo_print::tool,
    home::{Home, assert_has},
    server::Server,
};

const ZEFA: &str = "vendida por Zefa, 11 98765-4321";

/// Ana's card wins with 1 and 2, Bia's with 3 and 4, and a nameless one with 5 and 6.
fn night() -> Home {
    let home = Home::with("criar festa --intervalo 1-20 --numeros 2 --preco 10");
    let cards = "Cartela;Vendida;n1;n2\n1;não;1;2\n2;não;3;4\n3;não;5;6\n4;sim;7;8";
    std::fs::write(home.path("c.csv"), cards).unwrap();
    home.bingo(
        "importar festa c.csv
        vendedor adicionar festa Zefa --telefone '11 98765-4321'
        entregar festa 1-3 --vendedor Zefa
        canhoto festa 1 Ana --telefone '11 91234-5678'
        canhoto festa 2 Bia
        acertar festa Zefa
        premio adicionar festa Moto
        premio adicionar festa Bolo
        premio adicionar festa Rádio
        premio adicionar festa Panela
        iniciar festa --globo --conferencia automatica",
    );
    home
}

fn rows(home: &Home) -> Vec<String> {
    let list = home.bingo("ganhadores festa");
    list.lines().skip(2).map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect()
}

#[test]
fn at_a_win_only_the_console_shows_the_buyers_phone_and_the_seller() {
    let home = night();
    let link = home.bingo("ajudante adicionar festa Lia --funcao conferente");
    let server = Server::start(&home, "");
    assert!(!server.tab("/jogar").body.contains("91234"));
    home.bingo("sortear festa 1 2");
    let found = "Ana, 11 91234-5678; cartela 1, vendida por Zefa, 11 98765-4321.";
    assert_has(&server.tab("/jogar").body, found);
    let helper = format!("Cookie: ajudante={}", crate::console::between(&link, "chave=", '\n'));
    let public = ["/bingo/festa", "/bingo/festa/telao", "/bingo/festa/faixa", "/api/bingo/festa"]
        .map(|path| server.request(&format!("GET {path}"), &[], ""));
    let shared = [
        server.tab("/telao"),
        server.tab("/tela"),
        server.request("GET /ajudante/festa", &[&helper], ""),
    ];
    for page in public.iter().chain(&shared) {
        assert_eq!(page.status, 200);
        assert!(
            ["91234", "98765", "Zefa"].iter().all(|private| !page.body.contains(private)),
            "{}",
            page.body
        );
    }
    assert_ne!(server.request("GET /organizador/festa/ganhadores", &[], "").status, 200);
}

#[test]
fn the_list_has_every_prize_and_is_completed_after_the_seal() {
    let home = night();
    home.bingo("sortear festa 1 2 3 4 5 6\nencerrar festa\nata festa --saida antes.json");
    home.bingo("premio adicionar festa Leitão\ncanhoto festa 3 Caio");
    home.bingo("ganhadores festa 1 --situacao entregue --data 26/06/2026 --para 'Gil, o filho'");
    home.bingo("ganhadores festa 2 --situacao não-retirado --data 30/06/2026");
    home.bingo("backup festa --saida b.sqlite\nrestaurar b.sqlite --substituir");
    assert_eq!(
        rows(&home),
        [
            format!(
                "1 1 Moto Ana, 11 91234-5678; cartela 1, {ZEFA} entregue em 26/06/2026, a Gil, o filho"
            ),
            format!("2 1 Bolo Bia; cartela 2, {ZEFA} não retirado até 30/06/2026"),
            format!("3 1 Rádio Caio; cartela 3, {ZEFA} pendente"),
            "4 1 Panela sem ganhador".into(),
            "Prêmios: 1 entregue, 1 pendente, 1 não retirado, 1 sem ganhador e 1 por sortear."
                .into(),
        ]
    );
    let before = rows(&home);
    home.refuses("ganhadores festa 3,4 --situacao entregue", "Panela ficou sem ganhador");
    home.refuses("ganhadores festa 3,9 --situacao entregue", "não tem o nº 9");
    assert_eq!(rows(&home), before);
    home.bingo("ata festa --saida depois.json");
    let record = String::from_utf8(home.read("depois.json")).unwrap();
    assert!(!record.contains("Gil") && !record.contains("Zefa"));
    assert!(!home.bingo("copiar festa outra\nganhadores outra").contains("entregue"));
}

#[test]
fn a_card_that_was_sold_again_leads_to_the_sale_that_won() {
    let home = night();
    home.bingo(
        "sortear festa 1 2 5 6\nencerrar festa\nata festa --saida a.json\ndevolver festa 1,3",
    );
    home.bingo("vender festa 1 --para Davi --vendedor Tião\nvender festa 3 --vendedor Tião");
    assert_eq!(
        rows(&home)[..2],
        [
            format!("1 1 Moto Ana, 11 91234-5678; cartela 1, {ZEFA} pendente"),
            format!("2 1 Bolo Sem nome; cartela 3, {ZEFA} pendente")
        ]
    );
}

#[test]
fn a_prize_that_was_handed_over_stays_on_the_list_when_its_win_is_undone() {
    let home = night();
    home.bingo("sortear festa 1 2\nganhadores festa 1 --situacao entregue");
    let server = Server::start(&home, "");
    home.bingo("desfazer festa\nsortear festa 3 4");
    let list = rows(&home);
    assert!(list[0].contains("Moto Bia") && list[0].ends_with("pendente"), "{list:?}");
    assert!(list[1].contains("Moto Ana") && list[1].ends_with("mas essa vitória foi desfeita"));
    let form = server.tab("/ganhadores").form("entregar-premio-1-1-2");
    home.bingo("ganhadores festa 2 --situacao pendente\ndesfazer festa");
    assert_has(&server.send(&form, "ganho=1-1-2&situacao=entregue").body, "mudou de ganhador");
    assert!(!home.bingo("ganhadores festa").contains("Moto"));
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn each_pending_prize_has_a_receipt_with_only_its_own_winner() {
    let home = night();
    home.bingo("sortear festa 1 2 3 4 5 6\nganhadores festa 3 --situacao entregue");
    assert_has(&home.bingo("ganhadores festa --saida r.pdf"), "2 páginas");
    let text = tool(&home, "pdftotext r.pdf -");
    let pages = Vec::from_iter(text.split('\u{c}'));
    for fact in
        ["Quem ganhou: Ana", "91234-5678", "Zefa", "Moto, ganho na rodada 1 com a cartela 1"]
    {
        assert_has(pages[0], fact);
    }
    assert!(pages[1].contains("Bia") && !pages[1].contains("Ana") && !pages[1].contains("91234"));
}

#[test]
fn a_winner_is_still_found_after_the_sale_is_corrected() {
    let home = night();
    home.bingo("sortear festa 5 6 1 2\nencerrar festa\nata festa --saida a.json");
    std::fs::write(home.path("v.csv"), "Cartela;Vendedor;Nome\n3;Rui;\n1;Zefa;Anna").unwrap();
    home.bingo("importar festa v.csv --conflitos planilha\ncanhoto festa 3 Caio --telefone 9333");
    assert_eq!(rows(&home)[0], "1 1 Moto Caio, 9333; cartela 3, vendida por Rui pendente");
    assert_has(&rows(&home)[1], ZEFA);
}

#[test]
fn correcting_a_delivery_keeps_what_is_not_given() {
    let home = night();
    home.bingo(
        "sortear festa 1 2\nganhadores festa 1 --situacao entregue --data 24/06/2026 --para Gil",
    );
    home.bingo("ganhadores festa 1 --situacao entregue --data 25/06/2026");
    assert!(rows(&home)[0].ends_with("entregue em 25/06/2026, a Gil"));
    home.bingo("ganhadores festa 1 --situacao entregue --para Rui");
    assert!(rows(&home)[0].ends_with("entregue em 25/06/2026, a Rui"));
}
