//! A group that plays every week, on the family's screen.

use crate::{
    bingo_print::{text_of, tool},
    data_file::edit,
    home::{Home, assert_has},
    server::Server,
};

fn group() -> (Home, Server) {
    let home = Home::new();
    let server = Server::start(&home, "");
    let form = server.organise("GET /organizador", "").form("grupo");
    let screen =
        server.send_in_parts(&form, &[("grupo", "festa"), ("nomes", "Ana\nBia\nCaio\nDora")]);
    screen.says(200, "Quem joga hoje");
    (home, server)
}

fn yet_to_win(server: &Server) -> String {
    let screen = server.tab("/tela").body;
    let (_, list) = screen.split_once("class=\"words players\"").unwrap();
    let names = list.split("</div>").next().unwrap().split("<li").skip(1);
    Vec::from_iter(names.map(|name| name.split(['>', '<', ':']).nth(1).unwrap())).join(" ")
}

fn draw_all(home: &Home) {
    home.bingo(&"sortear festa\n".repeat(75 - home.balls().len()));
}

fn let_a_week_pass(home: &Home) {
    edit(home, "UPDATE round_log SET at = at - 7 * 86400");
    edit(home, "UPDATE hall SET absent_at = absent_at - 7 * 86400");
}

#[test]
fn it_plays_on_with_the_same_balls_until_all_who_came_have_won() {
    let (home, server) = group();
    server.fill("/tela", "faltou-4", "cartela=4&faltou=true");
    server.fill("/tela", "jogo", "").says(200, "Jogo 1");
    assert_eq!(yet_to_win(&server), "Ana Bia Caio");
    draw_all(&home);
    assert_eq!(server.tab("/tela").body.matches("confira a cartela").count(), 3);
    home.bingo("gritar festa 1\nconfirmar festa");
    assert_eq!(yet_to_win(&server), "Bia Caio");

    let balls = home.balls();
    server.fill("/tela", "seguir", "");
    home.bingo("gritar festa 3\nconfirmar festa");
    assert_eq!(yet_to_win(&server), "Bia");
    home.bingo("gritar festa 2\nconfirmar festa\nata festa --saida ata.json\nverificar ata.json");
    assert_eq!(home.balls(), balls);
    let screen = server.tab("/tela").body;
    assert_has(&screen, "Todos ganharam hoje!");
    assert!(!screen.contains("Seguir até"));
}

#[test]
fn playing_on_gives_way_to_another_game_when_the_last_to_wait_has_left() {
    let (home, server) = group();
    server.fill("/tela", "jogo", "");
    draw_all(&home);
    home.bingo("gritar festa 1 2\nconfirmar festa");
    server.fill("/tela", "seguir", "");
    server.fill("/tela", "faltou-4", "cartela=4&faltou=true");
    assert!(!server.tab("/tela").body.contains("Jogar de novo"));
    home.bingo("gritar festa 3\nconfirmar festa");
    let screen = server.tab("/tela");
    screen.says(200, "Jogar de novo");
    assert!(!screen.body.contains("Falta alguém gritar"));

    home.bingo("encerrar festa");
    server.fill("/tela", "jogo", "");
    home.bingo("premio adicionar festa Bolo");
    server.tab("/tela").says(200, ">Sortear<");
}

#[test]
fn the_next_week_starts_afresh_with_the_same_cards_and_pace() {
    let (home, server) = group();
    let cards = home.bingo("cartela listar festa");
    server.fill("/tela", "faltou-4", "cartela=4&faltou=true");
    server.fill("/tela", "jogo", "");
    draw_all(&home);
    home.bingo("gritar festa 1\nconfirmar festa");
    server.fill("/tela", "jogo", "").says(200, "Jogo 2");
    server.fill("/tela", "sozinho-ligar", "intervalo=20");
    drop(server);

    // The second game was left unfinished.
    let_a_week_pass(&home);
    let server = Server::start(&home, "");
    server.organise("GET /organizador", "").says(200, "Jogar: festa");
    server.tab("/tela").says(200, ">Começar<");
    let screen = server.fill("/tela", "jogo", "");
    screen.says(200, "Jogo 1");
    screen.says(200, "name=\"intervalo\" value=\"20\"");
    assert_eq!(yet_to_win(&server), "Ana Bia Caio Dora");
    assert_eq!(home.bingo("cartela listar festa"), cards);
    assert!(!home.run("bingo agora", "").out.contains("festa"));
}

#[test]
fn it_never_runs_out_of_rounds_and_loses_none() {
    let (home, server) = group();
    let (cards, code) = (home.bingo("cartela listar festa"), server.code_of(1));
    server.fill("/tela", "jogo", "");
    // Rounds with no prizes count towards the limit as well, and are quicker to make.
    home.bingo("premio adicionar festa Linha --padrao quina --rodada 99");
    let_a_week_pass(&home);
    server.fill("/tela", "jogo", "").says(200, "Jogo 1");
    assert_eq!(home.round()["numero"], 1);
    assert_eq!((home.bingo("cartela listar festa"), server.code_of(1)), (cards, code));
    assert_eq!(
        home.report("festa-jogos-de-antes")["rodadas"][0]["bolas"].as_array().unwrap().len(),
        1
    );
    assert_eq!(server.organise("GET /organizador", "").body.matches("Jogar: ").count(), 1);
    home.bingo("backup festa --saida festa.sqlite");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn each_card_takes_a_page_and_has_a_name_and_no_date() {
    let (home, _server) = group();
    home.bingo("imprimir festa --saida grupo.pdf");
    let text = text_of(&home, "grupo.pdf");
    assert_has(&tool(&home, "pdftotext -f 3 -l 3 grupo.pdf -"), "Caio");
    assert!(!text.contains('/'), "{text}");
}

#[test]
fn a_namesake_is_another_member_and_a_newcomer_has_no_place_in_a_game_that_began() {
    let (home, server) = group();
    server.fill("/tela", "jogo", "");
    let join = |name: &str| server.fill("/tela", "incluir", &format!("pessoa={name}"));
    assert_has(&join("Dora").body, "Dora já está no grupo");
    assert_eq!(join("Ana").header("content-type"), "application/pdf");
    assert_has(&join("Ana").body, "Ana já está no grupo");
    assert_eq!(yet_to_win(&server), "Ana Bia Caio Dora Ana (2)");
    let screen = server.tab("/tela");
    screen.says(200, "Ana (2): no próximo jogo");
    assert_eq!(screen.body.matches(": no próximo jogo").count(), 1);
    draw_all(&home);
    home.bingo("gritar festa 1 2 3 4\nconfirmar festa");
    assert_eq!(yet_to_win(&server), "Ana (2)");
    assert!(!server.tab("/tela").body.contains("Seguir até"));
}

#[test]
fn a_card_that_is_overlooked_is_pointed_out_even_if_its_holder_has_won_today() {
    let (home, server) = group();
    server.fill("/tela", "faltou-4", "cartela=4&faltou=true");
    server.fill("/tela", "jogo", "");
    draw_all(&home);
    home.bingo("gritar festa 1 2 3\nconfirmar festa");
    server.fill("/tela", "jogo", "");
    draw_all(&home);
    let screen = server.tab("/tela");
    screen.says(200, "Ana: confira a cartela 1");
    assert_eq!(screen.body.matches("confira a cartela").count(), 3);
    let checking = server.fill("/tela", "gritou", "cartela=1");
    assert_eq!(checking.body.matches("confira a cartela").count(), 2);
}
