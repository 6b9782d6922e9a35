//! The big screen's interludes, the stream's strip, and the record as a page.

use std::fs;

use serde_json::Value;

use crate::{
    bingo_brief::small_event,
    home::{Home, assert_has},
    server::Server,
};

fn scene(server: &Server) -> String {
    let state: Value = serde_json::from_str(&server.get("/api/bingo/festa").body).unwrap();
    state["cena"].as_str().unwrap_or("jogo").into()
}

#[test]
fn a_ball_always_takes_the_screen_back() {
    let home =
        small_event("", "premio adicionar festa Bolo --doador Zeca\npremio adicionar festa Moto");
    let server = Server::start(&home, "");
    assert_eq!(scene(&server), "abertura");
    home.refuses("telao festa ganhadores", "Ainda ninguém ganhou");
    home.refuses("telao festa recado", "Falta o texto");
    home.bingo("iniciar festa --globo --conferencia automatica");
    assert_eq!(scene(&server), "premio");
    home.bingo("sortear festa 1 2 3");
    for (ball, cue) in
        (10..).zip(["abertura", "premio", "intervalo --minutos 5", "recado Oi", "ganhadores"])
    {
        home.bingo(&format!("telao festa {cue}\npremio adicionar festa Brinde"));
        assert_eq!(scene(&server), cue.split(' ').next().unwrap());
        home.bingo(&format!("sortear festa {ball}"));
        assert_eq!(scene(&server), "jogo");
        assert_has(&server.get("/bingo/festa/telao").body, "Painel:");
    }
}

#[test]
fn the_strip_follows_the_ball_the_prize_and_the_winner() {
    let home = small_event(
        "",
        "premio adicionar festa Bolo\niniciar festa --globo --conferencia automatica\nsortear festa 1 2",
    );
    let server = Server::start(&home, "");
    let mut views = server.follow("/bingo/festa/faixa/ao-vivo");
    assert_has(&views.next().unwrap(), "Bolo <small>cheia");
    home.bingo("sortear festa 3");
    assert_has(&views.next().unwrap(), "Bingo! Bolo: Ana.");
    assert_eq!(server.get("/bingo/festa/imagem/00000000000000000000000000000000").status, 404);
}

#[test]
fn the_page_verifies_as_the_json_does_and_no_edit_of_it_does() {
    let home = small_event(
        "--titulo '</script><b>Festa'",
        "premio adicionar festa Bolo --doador Zeca\niniciar festa\nsortear festa --ate-o-fim\nata festa --saida ata.json\nata festa --saida ata.html",
    );
    assert_eq!(home.bingo("verificar ata.html"), home.bingo("verificar ata.json"));
    let page = String::from_utf8(home.read("ata.html")).unwrap();
    for private in ["Ana", "Bia", "Zeca", "<b>Festa", "http"] {
        assert!(!page.replace("http-equiv", "").contains(private), "{private}");
    }
    let stranger = Home::new();
    let verify = |page: String| {
        fs::write(stranger.path("a.html"), page).unwrap();
        stranger.run("bingo verificar a.html", "")
    };
    assert_eq!(verify(page.replace('\n', "\r\n")).status, Some(0));
    for edited in [
        page.replace("Bolo", "Moto"),
        page.replace("holds: haveWon", "holds: true"),
        page.replace("<main>", "<main><p>Ganhou a cartela 9"),
        page.clone() + "<script>alert(1)</script>",
    ] {
        assert_ne!(edited, page);
        assert_has(&verify(edited).err, "NÃO confere");
    }
    assert_has(&verify(page[..page.len() - 20].into()).err, "incompleto");
}

#[test]
fn the_end_of_a_round_names_who_took_the_jackpot() {
    let home = small_event(
        "",
        "premio adicionar festa Bolo\nrodada alterar festa 1 --acumulado Pix --ate-bola 3",
    );
    home.bingo("iniciar festa --globo --conferencia automatica\nsortear festa 1 2 3");
    assert_has(
        &Server::start(&home, "").get("/bingo/festa/telao").body,
        "ACUMULADO! Ana (cartela 1) leva também Pix.",
    );
}

fn in_the_hall(server: &Server) -> [String; 2] {
    ["/bingo/festa/telao", "/bingo/festa"].map(|path| server.get(path).body.replace('\u{a0}', " "))
}

#[test]
fn a_jackpot_that_closes_is_told_on_every_screen_and_passes_on_only_to_a_round() {
    for (more, balls, fate) in [
        ("", "1 2 3", "leva também Pix"),
        ("", "9 10 11 12", "não sai nesta rodada."),
        ("\npremio adicionar festa Moto --rodada 2", "9 10 11 12", "e passa adiante"),
    ] {
        let plan =
            "premio adicionar festa Bolo\nrodada alterar festa 1 --acumulado Pix --ate-bola 3";
        let home = small_event("", &format!("{plan}{more}"));
        Server::start(&home, "").tab("/jogar").says(200, "Acumulado: <strong>Pix");
        let told = home.bingo(&format!(
            "iniciar festa --globo --conferencia automatica\nsortear festa {balls}"
        ));
        let server = Server::start(&home, "");
        for text in in_the_hall(&server).into_iter().chain([told]) {
            assert_has(&text, fate);
        }
        if balls.starts_with('9') {
            assert_has(&server.get("/bingo/festa/faixa").body, fate);
            assert_has(&server.tab("/jogar").body, "Não saiu nesta rodada");
        }
    }
}

#[test]
fn the_end_of_a_round_names_every_winner() {
    let home = Home::with(
        "criar festa --formato 75 --semente a\ngerar festa 20\nvender festa 1-20
        premio adicionar festa Bolo --ganhadores 20\niniciar festa\nsortear festa --ate-o-fim",
    );
    let server = Server::start(&home, "");
    let [screen, phone] = in_the_hall(&server);
    for card in 1..=20 {
        assert_has(&screen, &format!("Bolo: </span>Cartela {card}<"));
    }
    assert_eq!(crate::console::between(&phone, "<p>Bolo: ", '<').matches("Cartela").count(), 20);
    assert_eq!(server.state()["vencedores"].as_array().unwrap().len(), 8);
}

#[test]
fn the_big_screen_has_hashes_only_at_the_start_and_no_sample_of_a_crowd() {
    let home = Home::with(
        "criar festa --formato 75\ngerar festa 200\nvender festa 1-200
        premio adicionar festa Bolo\niniciar festa\nsortear festa",
    );
    let server = Server::start(&home, "");
    assert_has(&in_the_hall(&server)[0], "Hash inicial");
    home.bingo("sortear festa");
    let [screen, _] = in_the_hall(&server);
    assert!(["Hash", "Compromisso", "Quem tem"].iter().all(|noise| !screen.contains(noise)));
}

#[test]
fn a_message_leaves_the_intervals_countdown_as_it_is() {
    let home = small_event("", "premio adicionar festa Bolo\nrodada alterar festa 1 --pausa 15");
    let server = Server::start(&home, "");
    let until =
        || crate::console::between(&in_the_hall(&server)[0], "data-until=\"", '"').to_owned();
    home.bingo("telao festa intervalo --minutos 5");
    let first = until();
    home.bingo("telao festa recado Oi\ntelao festa intervalo");
    assert_eq!(until(), first);
    home.bingo("telao festa intervalo --minutos 9");
    assert_ne!(until(), first);
}

#[test]
fn an_interval_pauses_the_automatic_draw_wherever_it_is_chosen() {
    let home = small_event("", "premio adicionar festa Bolo\niniciar festa");
    let server = Server::start(&home, "");
    server.fill("/jogar", "sozinho", "intervalo=5&ritmo=ligar");
    home.bingo("telao festa intervalo");
    let mut changes = server.follow_with(
        "/organizador/festa/ao-vivo",
        &[&format!("Cookie: organizador={}", server.key)],
    );
    while home.balls().len() == 1 && !server.tab("/jogar").body.contains("Em pausa") {
        changes.next();
    }
    assert_eq!((home.balls().len(), scene(&server).as_str()), (1, "intervalo"));
}
