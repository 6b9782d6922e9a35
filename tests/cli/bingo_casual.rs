//! A lesson and a family's game have none of a night's business, and their cards play.

use std::fs;

use crate::{
    bingo_print::text_of,
    console::between,
    data_file::edit,
    every_form::page::text,
    home::{Home, assert_has},
    server::{Reply, Server},
};

fn lesson(server: &Server, more: &[(&str, &str)]) -> Reply {
    let list =
        Vec::from_iter((10..40).map(|number| format!("Dobro de {number}? = {}", 2 * number)));
    let list = list.join("\n");
    let form = server.organise("GET /organizador/-/palavras", "").form("aula");
    server.send_in_parts(&form, &[&[("lista", list.as_str()), ("titulo", "festa")], more].concat())
}

fn guest(server: &Server, event: &str, number: u32) -> Reply {
    let cookie = format!("Cookie: convidado={number:032}");
    server.request(
        &format!("POST /bingo/{event}"),
        &[&cookie],
        format!("acao=pegar&nome=Aluno{number}"),
    )
}

#[test]
fn a_class_of_32_gets_32_cards_on_paper_that_play_and_shares_its_ties() {
    let home = Home::new();
    let server = Server::start(&home, "");
    lesson(&server, &[("alunos", "32")]).says(200, "Baixar as cartelas");
    assert!(!server.get("/bingo/festa").body.contains("data-free"));
    server.fill("/tela", "papel", "quantidade=32");
    server.fill("/tela", "jogo", "").says(200, "Revelar a resposta");
    assert_eq!(home.round()["classificacao"].as_array().unwrap().len(), 32);
    home.bingo(&format!("{}gritar festa 1 2\nconfirmar festa", "sortear festa\n".repeat(29)));
    server.tab("/tela").says(200, " dividem ");
}

#[test]
fn cards_generated_for_a_lesson_play_whether_or_not_they_are_sold() {
    let home = Home::with("criar festa --lista tabuada-2\npremio adicionar festa Bolo");
    assert_has(&home.bingo("gerar festa 5"), "é só imprimir");
    home.bingo("vender festa 1-2\nvender festa 3 --para Ana\ndevolver festa 5");
    assert_has(&home.bingo("iniciar festa"), "com 4 cartelas em jogo");
}

#[test]
fn a_late_pupil_marks_along_and_is_not_blamed_for_earlier_questions() {
    let home = Home::new();
    let server = Server::start(&home, "");
    lesson(&server, &[("celulares", "true"), ("grade", "5x5")]);
    guest(&server, "festa", 1);
    server.fill("/tela", "jogo", "");
    home.bingo(&"revelar festa\nsortear festa\n".repeat(9));
    let late = guest(&server, "festa", 2);
    late.says(200, "marque junto com a turma");
    let (pass, cell) = (
        between(&late.body, "data-pass=\"", '"'),
        between(&late.body, "type=\"button\" value=\"", '"'),
    );
    let tap = format!("acao=marcar&passe={pass}&toques=1,1,{cell},false,10,true,false");
    assert_eq!(server.post("/bingo/festa", &tap).status, 204);
    assert!(!home.bingo("erros festa").contains("sem marcar"));
}

#[test]
fn playing_the_first_lesson_again_brings_the_phones_back_from_its_review() {
    let home = Home::new();
    let server = Server::start(&home, "");
    lesson(&server, &[("celulares", "true"), ("grade", "5x5")]);
    let phone = guest(&server, "festa", 1).body;
    let (pass, cell) =
        (between(&phone, "data-pass=\"", '"'), between(&phone, "type=\"button\" value=\"", '"'));
    server.fill("/tela", "jogo", "");
    server.post(
        "/bingo/festa",
        &format!("acao=marcar&passe={pass}&toques=1,1,{cell},false,1,true,false"),
    );
    home.bingo(&format!("{}encerrar festa\nrevisar festa", "sortear festa\n".repeat(9)));
    guest(&server, "festa-revisao", 2).says(200, "Cartela 2");
    server.fill("/tela", "jogo", "");
    assert_has(server.get("/bingo/festa-revisao").header("location"), "/bingo/festa?");
    guest(&server, "festa", 3).says(200, "Cartela 3");

    home.bingo("premio adicionar festa-revisao Bala\niniciar festa-revisao");
    assert_has(server.get("/bingo/festa").header("location"), "/bingo/festa-revisao?");
}

#[test]
fn a_list_too_short_for_the_smallest_grid_is_not_told_to_use_a_smaller_one() {
    let home = Home::new();
    fs::write(home.path("lista.txt"), "sol\nlua\nmar\nrio").unwrap();
    home.refuses("criar festa --palavras lista.txt", "Acrescente à lista.");
    home.refuses("criar festa --palavras lista.txt --grade 4x4", "grade menor");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn their_cards_have_no_stub_and_no_prizes() {
    let home = Home::with(
        "criar festa --lista tabuada-2 --alunos 9 --minutos 20 --local Escola\ngerar festa 2",
    );
    home.run("bingo agora", "5\n1\n");
    home.bingo("imprimir festa --saida aula.pdf\nimprimir agora --saida casa.pdf");
    for text in ["aula.pdf", "casa.pdf"].map(|name| text_of(&home, name)) {
        assert_has(&text, "Nome");
        assert!(["Telefone", "Prêmios", "venda"].iter().all(|word| !text.contains(word)), "{text}");
    }
}

#[test]
fn a_familys_screen_waits_for_cards_has_no_hash_and_asks_before_leaving_a_game() {
    let home = Home::new();
    home.run("bingo agora", "");
    edit(&home, "UPDATE event SET name = 'festa'");
    let server = Server::start(&home, "");
    assert!(!server.tab("/tela").body.contains(">Começar<"));
    server.fill("/tela", "papel", "quantidade=2");
    let screen = server.fill("/tela", "jogo", "").body;
    assert!(["Hash", "Compromisso"].iter().all(|word| !screen.contains(word)));
    server.fill("/tela", "agora", "outro=true").says(200, "Largar este jogo?");
    assert_eq!(home.bingo("listar --todos").matches("Nosso bingo").count(), 1);
}

#[test]
fn a_nights_next_game_asks_before_it_seals_and_keeps_the_globe_and_the_series() {
    let home = Home::with(
        "criar festa --formato 75\nserie adicionar festa Azul\ngerar festa 2 --serie Azul
        vender festa 1-2 --serie Azul\npremio adicionar festa Bolo --serie Azul
        iniciar festa --globo\nencerrar festa",
    );
    let server = Server::start(&home, "");
    let question = server.fill("/tela", "jogo", "");
    question.says(200, "Isso lacra a rodada 1");
    server.answer(&question, 0);
    let round = home.round();
    assert_eq!(
        (&round["numero"], &round["globo"], &round["serie"]),
        (&2.into(), &true.into(), &"Azul".into())
    );
}

#[test]
fn a_bingo_of_words_with_a_price_keeps_its_sales() {
    let home = Home::with("criar festa --lista tabuada-2 --preco 10");
    assert_has(&home.bingo("gerar festa 5"), "quando for vendida");
    Server::start(&home, "").tab("/vendas").says(200, "Anotar a venda");
}

#[test]
fn a_night_on_the_one_screen_gets_no_invented_prize_and_no_ball_before_its_codes() {
    let home = Home::with("criar festa --formato 75\ngerar festa 2\nvender festa 1-2");
    let server = Server::start(&home, "");
    server.fill("/tela", "jogo", "").says(200, "ainda não pode começar");
    home.bingo("premio adicionar festa Bolo");
    let screen = server.fill("/tela", "jogo", "").body;
    assert!(screen.contains("Hash inicial") && !screen.contains("Parar este jogo"));
    assert_eq!((home.balls().len(), &home.round()["conferencia"]), (0, &"automatica".into()));
}

#[test]
fn a_restored_copy_of_a_lesson_leaves_the_original_its_phones() {
    let home =
        Home::with("criar outra --lista tabuada-2\ngerar outra 2\nbackup outra --saida a.sqlite");
    home.bingo("restaurar a.sqlite --como festa");
    let server = Server::start(&home, "");
    server.fill("/tela", "jogo", "");
    assert_eq!(server.get("/bingo/outra").status, 200);
}

#[test]
fn a_lesson_that_is_sold_has_a_nights_second_copy_search_and_big_screen() {
    let home = Home::with("criar festa --lista tabuada-2 --preco 10\ngerar festa 5");
    let first_tab = Server::start(&home, "").tab("");
    for offer in ["Pasta no pendrive", "comprador ou vendedor", "<h2>Telão</h2>"] {
        first_tab.says(200, offer);
    }
}

#[test]
fn the_terminal_starts_a_lesson_with_no_hash() {
    let home = Home::with("criar festa --lista tabuada-2 --alunos 4 --minutos 20\ngerar festa 4");
    let start = home.bingo("iniciar festa");
    assert!(["Hash", "Compromisso"].iter().all(|word| !start.contains(word)), "{start}");
}

#[test]
fn a_prize_that_is_named_after_its_pattern_says_it_once() {
    let home = Home::with("criar festa --formato 75\ngerar festa 2\nvender festa 1-2");
    let server = Server::start(&home, "");
    let told = [
        home.bingo("premio adicionar festa Quina --padrao quina"),
        home.bingo("premio adicionar festa 'Cartela cheia'"),
        home.bingo("auditar festa"),
        server.tab("/premios").body,
        home.bingo("iniciar festa\nsortear festa --ate-o-fim\nrelatorio festa"),
        server.tab("/relatorio").body,
    ];
    for words in told.map(|markup| text(&markup.replace('<', " <")).replace(['(', '·', ':'], "")) {
        let words = Vec::from_iter(words.split_whitespace()).join(" ");
        assert!(!words.contains("Quina quina") && !words.contains("cheia cheia"), "{words}");
    }
}

#[test]
fn a_pupils_false_shout_is_explained_once_no_answer_is_hidden() {
    let home = Home::with("criar festa --lista tabuada-2 --alunos 4\ngerar festa 4");
    let server = Server::start(&home, "");
    server.fill("/tela", "jogo", "");
    assert!(!server.fill("/tela", "gritou", "cartela=1").body.contains("Não bateu para"));
    home.bingo("revelar festa");
    server.fill("/tela", "gritou", "cartela=2").says(200, "Não bateu para Linha: faltam ");
}

#[test]
fn a_lessons_first_tab_leads_to_noting_what_is_read_from_the_callers_sheet() {
    let home = Home::with("criar festa --lista tabuada-2\ngerar festa 4");
    let server = Server::start(&home, "");
    server.tab("").says(200, "href=\"/organizador/festa/jogar\">anote aqui");
    // That tab shows hidden answers, and the class watches this one.
    assert!(!server.tab("/tela").body.contains("/festa/jogar"));
    server.tab("/jogar").says(200, "href=\"/organizador/festa/premios\">Ver o que falta");
}
