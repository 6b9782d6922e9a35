//! The server as the authority over Touros e vacas and Jogo do Bixo.

use crate::{
    home::{Home, assert_has},
    server::Server,
};

fn token(number: u8) -> String {
    format!("{number:032}")
}

fn start_round(server: &Server, number: u8) -> String {
    let reply = server.post("/touros", &format!("ficha={}&digitos=4", token(number)));
    reply.header("location").to_owned()
}

#[test]
fn an_open_round_looks_the_same_whatever_its_secret() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let page = |n| server.get(&start_round(&server, n)).body.replace(&token(n), "");
    assert!((2..6).all(|number| page(number) == page(1)));
}

#[test]
fn a_repeated_request_acts_once() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let round = start_round(&server, 1);
    assert_eq!(start_round(&server, 1), round);
    for _ in 0..2 {
        server.post(&round, "desistir=1").says(200, "Desistir mesmo?");
    }

    let game = format!("/bixo/jogo/{}", token(2));
    server.post("/bixo", &format!("ficha={}&semente=10", token(2)));
    for _ in 0..2 {
        assert_eq!(server.post(&game, "jogadas=0&jogo=milhar&milhar=533&aposta=2").status, 303);
    }
    server.get(&game).says(200, "de R$0 a R$400 em 1 aposta.");
    server.post(&game, "jogadas=0&jogo=milhar&milhar=1&aposta=2").says(422, "desatualizada");
}

#[test]
fn giving_up_takes_two_steps_with_nothing_between() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let round = start_round(&server, 1);
    server.post(&round, "desistir=2").says(200, "Desistir mesmo?");
    server.post(&round, "palpite=1123").says(422, "O dígito 1 está repetido");
    server.post(&round, "desistir=2").says(200, "Desistir mesmo?");
    let ended = server.post(&round, "desistir=2");
    ended.says(200, "Você desistiu");

    // Knowing the secret now wins nothing.
    let tiles = ended.body.split("data-digit=\"").skip(1).take(4);
    let secret: String = tiles.map(|tile| &tile[..1]).collect();
    server.post(&round, &format!("palpite={secret}")).says(200, "Você desistiu");
}

#[test]
fn a_name_in_a_challenge_stays_text_and_is_taken_once() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let created = server.post("/touros/desafio", &format!("ficha={}&digitos=3", token(1)));
    let challenge = created.header("location");
    let enter = |player, name| server.play(&token(player), &format!("POST {challenge}"), name);
    server.post(challenge, "nome=Ana").says(422, "Sem cookies");
    enter(1, "nome=").says(422, "Diga o seu nome");
    assert_eq!(enter(1, "nome=%3Cb%3EAna").status, 303);
    enter(2, "nome=%3Cb%3Eana").says(422, "use outro nome");
    server.get(challenge).says(200, "&lt;b&gt;Ana");
}

#[test]
fn only_its_player_sees_or_plays_a_round_or_a_bixo_game() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (ana, friend) = (token(1), token(2));
    let started = server.play(&ana, "POST /touros", &format!("ficha={}&digitos=3", token(3)));
    let (get, post) =
        ["GET", "POST"].map(|verb| format!("{verb} {}", started.header("location"))).into();
    server.play(&friend, &post, "palpite=012").says(422, "de outra pessoa");
    server.play(&ana, &post, "desistir=1");
    server.play(&ana, &post, "desistir=2").says(200, "O número era");
    for page in [get.clone(), format!("{get}/revisao")] {
        let reply = server.play(&friend, &page, "");
        reply.says(200, "Rodada de outra pessoa");
        assert!(!reply.body.contains("data-digit"));
    }

    let game = format!("/bixo/jogo/{}", token(4));
    let bet = |player, seen| {
        server.play(
            player,
            &format!("POST {game}"),
            &format!("jogadas={seen}&jogo=grupo&grupo=1&aposta=5"),
        )
    };
    assert_eq!(bet(&ana, 0).status, 303);
    bet(&friend, 1).says(422, "de outra pessoa");
    assert_eq!(server.play(&friend, &format!("GET {game}"), "").header("location"), "/bixo");
}

#[test]
fn a_guess_that_is_sent_again_is_no_error() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let round = start_round(&server, 1);
    for _ in 0..2 {
        let reply = server.post(&round, "vistos=0&palpite=0123");
        assert_eq!((reply.status, reply.body.matches("<li><span class=\"tiles").count()), (200, 1));
    }
}

/// The host is player 1 and hides 072. The guest is player 2 and hides 915.
fn duel_between(server: &Server, host: &str, guest: &str) -> String {
    let form = format!("ficha={}&digitos=3&contra=&nome={host}&segredo=072", token(9));
    let duel = server.play(&token(1), "POST /touros/duelo", &form).header("location").to_owned();
    let form = format!("acao=entrar&nome={guest}&segredo=915");
    assert_eq!(server.play(&token(2), &format!("POST {duel}"), &form).status, 303);
    duel
}

fn let_hours_pass(home: &Home, hours: i64) {
    crate::data_file::edit(
        home,
        &format!("UPDATE touros_duel SET moved = moved - {hours} * 3600000"),
    );
}

#[test]
fn a_duel_waits_a_day_for_each_guess() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let duel = duel_between(&server, "Ana", "Bento");
    let page = |player| server.play(&token(player), &format!("GET {duel}"), "");
    for (player, guess) in [(1, 123), (2, 123), (1, 456)] {
        let_hours_pass(&home, 23);
        page(player).says(200, "Sua vez");
        server.play(&token(player), &format!("POST {duel}"), &format!("palpite={guess}"));
    }
    let_hours_pass(&home, 24);
    page(1).says(200, "Bento deixou o tempo passar");
}

#[test]
fn nobody_loses_a_duel_that_they_never_played() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let duel = duel_between(&server, "Ana", "Bento");
    let_hours_pass(&home, 24);
    for form in ["palpite=915", "acao=desistir"] {
        server.play(&token(1), &format!("POST {duel}"), form);
    }
    for player in [1, 2] {
        server.play(&token(player), &format!("GET {duel}"), "").says(200, "Ninguém perdeu");
    }
}

#[test]
fn no_rivals_name_makes_the_loser_read_that_they_won() {
    let home = Home::new();
    let server = Server::start(&home, "");
    for name in ["Você", "VOCE", "Ana", "Ninguém"] {
        let duel = duel_between(&server, "Ana", name);
        for (player, guess) in [(1, "123"), (2, "072")] {
            server.play(&token(player), &format!("POST {duel}"), &format!("palpite={guess}"));
        }
        let page = server.play(&token(1), &format!("GET {duel}"), "");
        assert!(!page.body.contains(&format!("{name} venceu")), "{name}");
        page.says(200, "<h1>Você perdeu</h1>");
        page.says(200, &format!("Rival “{name}” acertou em 1 tentativa"));
    }

    let created = server.post("/touros/desafio", &format!("ficha={}&digitos=3", token(1)));
    let challenge = created.header("location");
    server.play(&token(2), &format!("POST {challenge}"), "nome=Ana+(você)");
    server.get(challenge).says(200, "Rival “Ana (você)”");
}

fn invitation(server: &Server, number: u8, against: &str) -> String {
    let form = format!("ficha={}&digitos=3&contra={against}&nome=Ana&segredo=072", token(number));
    server.play(&token(1), "POST /touros/duelo", &form).header("location").to_owned()
}

fn challenge(server: &Server, number: u8) -> String {
    let created = server.post("/touros/desafio", &format!("ficha={}&digitos=4", token(number)));
    created.header("location").to_owned()
}

#[test]
fn the_rules_are_wherever_a_link_lands() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let started = server.play(&token(1), "POST /touros", &format!("ficha={}&digitos=3", token(2)));
    let round = started.header("location");
    let (duel, challenge) = (invitation(&server, 3, ""), challenge(&server, 4));
    for link in ["/touros", "/touros/dia", "/touros/dia?data=2026-06-24", round, &duel, &challenge]
    {
        server.get(link).says(200, "dígito certo, em outro lugar");
    }
    server.play(&token(1), &format!("GET {round}"), "").says(200, "dígito certo, em outro lugar");
}

#[test]
fn a_link_has_a_preview_on_both_hosts() {
    let home = Home::new();
    let day = Server::start(&home, "").get("/touros/dia");
    day.says(200, r#"property="og:title" content="Número do dia · Quermesse""#);
    day.says(200, r#"property="og:description" content="Touros e vacas: descubra"#);
    let (_, index) =
        web::published::files().into_iter().find(|file| file.0 == "index.html").unwrap();
    assert_has(str::from_utf8(&index).unwrap(), r#"property="og:description" content="Descubra"#);
}

#[test]
fn a_duel_says_the_computers_level() {
    let home = Home::new();
    let server = Server::start(&home, "");
    for (number, level) in [(2, "leve"), (3, "perfeito")] {
        let duel = invitation(&server, number, level);
        server
            .play(&token(1), &format!("GET {duel}"), "")
            .says(200, &format!("computador ({level})"));
    }
}

#[test]
fn an_invitation_can_be_cancelled_until_it_is_accepted() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let page = |player, duel| server.play(&token(player), &format!("GET {duel}"), "");
    let send = |player, duel, form| server.play(&token(player), &format!("POST {duel}"), form);
    let duel = &invitation(&server, 3, "");
    page(1, duel).says(200, "Cancelar o convite");
    send(2, duel, "acao=cancelar").says(422, "de outras pessoas");
    for _ in 0..2 {
        assert_eq!(send(1, duel, "acao=cancelar").status, 303);
    }
    page(1, duel).says(200, "Você cancelou o convite.");
    page(2, duel).says(200, "Ana cancelou o convite.");
    send(2, duel, "acao=entrar&nome=Bento").says(422, "foi cancelado");

    let accepted = &duel_between(&server, "Ana", "Bento");
    assert_eq!(send(1, accepted, "acao=cancelar").status, 303);
    page(1, accepted).says(200, "Sua vez");
}

#[test]
fn a_rematch_can_be_declined_from_either_of_its_pages() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let page = |player, duel: &str| server.play(&token(player), &format!("GET {duel}"), "");
    let send =
        |player, duel: &str, form| server.play(&token(player), &format!("POST {duel}"), form);
    for which in 0..2 {
        let duel = duel_between(&server, "Ana", "Bento");
        send(1, &duel, "acao=desistir");
        let rematch = send(1, &duel, "acao=revanche").header("location").to_owned();
        send(1, &rematch, "acao=entrar");
        let seen = [&duel, &rematch][which];
        page(2, seen).says(200, "Não quero revanche");
        assert_eq!(send(2, seen, "acao=cancelar").header("location"), seen);
        page(1, &rematch).says(200, "Bento não quis a revanche.");
        page(2, &duel).says(200, "Desta vez não há revanche.");
        page(2, &duel).says(200, "Você venceu!");
    }
}

#[test]
fn there_is_a_way_back_to_every_unfinished_game_and_to_no_other() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let send = |url: &str, form: &str| server.play(&token(1), &format!("POST {url}"), form);
    let go = |url: &str, form: &str| send(url, form).header("location").to_owned();
    let give_up = |round: &str| ["desistir=1", "desistir=2"].map(|step| send(round, step));
    let [older, newer, won, late, dropped] = [2, 3, 4, 5, 6]
        .map(|number| go("/touros", &format!("ficha={}&digitos=4&tempo=600", token(number))));
    crate::data_file::edit(&home, "UPDATE touros_round SET secret = '9876'");
    for round in [&older, &newer, &won, &late, &dropped] {
        send(round, "palpite=0123");
    }
    send(&won, "palpite=9876");
    give_up(&dropped);
    let ago = format!("UPDATE touros_round SET started = 0 WHERE token = '{}'", token(5));
    crate::data_file::edit(&home, &ago);

    let day = go("/touros/dia", "digitos=3&data=2026-06-24");
    let [between_secrets, played] = [7, 8].map(|number| challenge(&server, number));
    for challenge in [&between_secrets, &played, &played, &played] {
        give_up(&go(challenge, "nome=Ana"));
    }
    let mut open = Vec::from_iter((10..22).map(|number| invitation(&server, number, "")));
    send(&open.pop().unwrap(), "acao=cancelar");
    open.extend([older, newer, day.clone(), between_secrets]);
    open.sort();

    let ways_back = |player, page| {
        let page = server.play(&token(player), &format!("GET {page}"), "").body;
        let links = page.split("<a class=\"notice\" href=\"").skip(1);
        let mut links =
            Vec::from_iter(links.map(|link| link[..link.find('"').unwrap()].to_owned()));
        links.sort();
        links
    };
    assert_eq!(ways_back(1, "/touros"), open);
    assert_eq!(ways_back(1, "/touros/dia"), [day]);
    assert!(ways_back(2, "/touros").is_empty());
    server.play(&token(1), "GET /touros", "").says(200, "Segredo 2 de 3");
}
