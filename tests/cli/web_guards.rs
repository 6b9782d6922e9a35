//! What the server refuses, and what it says then.

use std::io::Read;

use crate::{
    home::{Home, assert_has},
    server::Server,
};

const START: &str = "ficha=00000000000000000000000000000001&digitos=3";

#[test]
fn a_foreign_host_is_refused() {
    let home = Home::new();
    let server = Server::process(&home, "--url-publica https://festa.test/");
    let status = |host: &str| server.request("GET /", &[&format!("Host: {host}")], "").status;
    assert_eq!(["localhost:1", "FESTA.test", "[::1]:80"].map(status), [200; 3]);
    assert_eq!(["outro.test", "festa.test.outro.test", "localhost.test", ""].map(status), [403; 4]);
}

#[test]
fn a_write_from_another_origin_is_refused() {
    let home = Home::new();
    let server = Server::process(&home, "--url-publica https://festa.test:443");
    let send = |header: &str| server.request("POST /touros", &[header], START);
    for header in [
        "Origin: http://outro.test",
        "Origin: null",
        "Origin: http://127.0.0.1:1",
        "Origin: http://festa.test",
        "Sec-Fetch-Site: cross-site",
    ] {
        send(header).says(403, "veio de outro site");
    }
    assert!(!home.path("dados/quermesse.sqlite").exists());
    assert_eq!(send(&format!("Origin: http://{}", server.host)).status, 303);
    assert_eq!(send("Origin: https://festa.test").status, 303);
}

#[test]
fn every_reply_carries_a_strict_policy() {
    let home = Home::new();
    let server = Server::process(&home, "");
    for path in ["/", "/touros", "/bixo", "/nada"] {
        let reply = server.get(path);
        assert_has(reply.header("content-security-policy"), "default-src 'none'");
        assert!(!reply.header("content-security-policy").contains("unsafe"));
        assert_eq!(reply.header("cache-control"), "no-store");
    }
    assert_has(server.get("/touros").header("set-cookie"), "HttpOnly; SameSite");
}

#[test]
fn a_malformed_request_gets_a_4xx_and_a_reason() {
    let home = Home::new();
    let server = Server::process(&home, "");
    let unknown = "f".repeat(32);
    let game = format!("/bixo/jogo/{unknown}");
    server.get("/nada").says(404, "não existe");
    server.get("/estatico/1/nada.js").says(404, "não existe");
    server.get("/estatico/1/%ff").says(400, "malformado");
    server.get("/touros/rodada/abc").says(404, "confira o link");
    server.get(&format!("/touros/desafio/{unknown}")).says(404, "crie outro");
    server.get("/bixo?grafico=x").says(422, "milhar, trinca ou grupo");
    server.request("DELETE /touros", &[], "").says(405, "não aceita");
    server.request("POST /touros", &["Content-Type: text/json"], "{}").says(415, "formulário");
    server.post("/touros", "digitos=3").says(400, "malformado");
    server.post("/touros", &format!("{START}9")).says(422, "3 ou de 4");
    server.post("/touros", &format!("{START}&tempo=-1")).says(422, "segundos");
    server.post("/touros", &"a".repeat(20_000)).says(413, "grande demais");
    server.post(&format!("/touros/rodada/{unknown}"), "palpite=123").says(404, "comece outra");
    server.post(&game, "jogadas=0&jogo=grupo&grupo=1&aposta=51").says(422, "de 1 a 50");
    server.post(&game, "jogadas=0&jogo=trinca&d1=1&d2=%ff&aposta=5").says(422, "de 0 a 99");
    server.post("/bixo", &format!("{START}&semente=1.5")).says(422, "número inteiro");
    assert!(!home.path("dados/quermesse.sqlite").exists());
}

#[test]
fn clients_that_stall_hold_up_nobody() {
    let home = Home::new();
    let server = Server::process(&home, "");
    let stall = |_| server.open("POST /touros", &["Content-Length: 99"], "ficha=");
    let _stalled: Vec<_> = (0..300).map(stall).collect();
    assert_eq!(server.post("/touros", START).status, 303);
}

#[test]
fn a_port_in_use_and_a_bad_public_url_are_explained() {
    let home = Home::new();
    let server = Server::process(&home, "");
    let port = server.host.split(':').nth(1).unwrap();
    Home::new().fails(&format!("servir --sem-navegador --porta {port}"), 1, "já está em uso");
    home.fails("servir --url-publica festa.test/bingo", 2, "endereço sem caminho");
}

#[cfg(unix)]
#[test]
fn connections_stop_short_of_the_files_that_the_data_needs() {
    use std::process;

    use crate::deadline::Connection;
    let home = Home::new();
    let mut command = process::Command::new("sh");
    command.args(["-c", "ulimit -n 750 && exec \"$0\" servir --porta 0 --sem-navegador"]);
    command.arg(crate::home::program()).env("QUERMESSE_DADOS", home.path("dados"));
    command.stdout(process::Stdio::piped());
    let server = Server::of(command);
    let _seated: Vec<_> = (0..150).map(|_| Connection::to(&server.host).unwrap()).collect();
    let mut reply = Vec::new();
    let _ = server.open("GET /", &[], "").read_to_end(&mut reply);
    assert_eq!(reply, b"");
}

#[test]
fn the_oldest_rounds_make_room_for_new_ones() {
    let home = Home::new();
    let server = Server::process(&home, "");
    let start = |n: u8| {
        server.post("/touros", &format!("ficha={n:032}&digitos=3")).header("location").to_owned()
    };
    let (oldest, later) = (start(1), start(2));
    // As if 200,000 rounds had been played in between.
    let data = rusqlite::Connection::open(home.path("dados/quermesse.sqlite")).unwrap();
    data.execute("UPDATE touros_round SET round = 200000 WHERE round = 2", []).unwrap();
    start(3);
    assert_eq!([oldest, later].map(|round| server.get(&round).status), [404, 200]);
}

#[test]
fn another_site_cannot_open_a_live_pages_socket() {
    let server = Server::process(&Home::with("demo"), "");
    let headers = ["Upgrade: websocket", "Origin: http://outro.test"];
    server.request("GET /bingo/demo/ao-vivo", &headers, "").says(403, "veio de outro site");
}

#[test]
fn no_reply_may_be_indexed() {
    let server = Server::process(&Home::with("demo"), "--url-publica https://festa.test");
    for path in ["/", "/bingo/demo", "/bingo/demo/telao", "/api/bingo/demo", "/touros", "/nada"] {
        assert_has(server.get(path).header("x-robots-tag"), "noindex");
    }
}

#[test]
fn cookies_are_secure_through_https_and_not_at_the_laptops_own_address() {
    let home = Home::with("criar festa\ngerar festa 1");
    for (url, header, is_secure) in [
        ("https://festa.test", "Host: festa.test", true),
        ("https://festa.test", "X-Forwarded-For: 127.0.0.2", true),
        ("https://festa.test", "Host: localhost", false),
        ("http://festa.test", "Host: festa.test", false),
    ] {
        let server = Server::process(&home, &format!("--url-publica {url}"));
        let entrance = format!("GET /organizador?chave={}", server.key);
        let card = format!("acao=abrir&cartela=1&codigo={}", server.code_of(1));
        let replies = [(&*entrance, ""), ("GET /touros", ""), ("POST /bingo/festa", &card)]
            .map(|(line, form)| server.request(line, &[header], form));
        let cookies = replies.iter().flat_map(|reply| reply.headers("set-cookie"));
        let secure = Vec::from_iter(cookies.map(|cookie| cookie.contains("; Secure")));
        assert_eq!(secure, [is_secure; 4], "{url}, {header}");
    }
    let server = Server::process(&home, "--url-publica https://festa.test");
    let as_nginx = server.request("GET /touros HTTP/1.0\r\nUnused:", &[], "");
    assert_has(as_nginx.header("set-cookie"), "; Secure");
}

#[test]
fn wrong_codes_count_against_the_address_that_the_proxy_wrote() {
    let home = Home::with("criar festa\ngerar festa 1");
    // Whether 130 tries, each with its own `N` in these headers, count as one guesser's.
    let are_slowed = |headers: &[&str]| {
        let server = Server::process(&home, "--url-publica https://festa.test");
        let send = |n: u8| {
            let own = Vec::from_iter(
                headers
                    .iter()
                    .map(|told| format!("X-Forwarded-For: {}", told.replace('N', &n.to_string()))),
            );
            let own = Vec::from_iter(own.iter().map(String::as_str));
            server.open("POST /bingo/festa", &own, "acao=abrir&cartela=1&codigo=AAAAAA")
        };
        let tries = Vec::from_iter((1..=130).map(send));
        // A try that is slowed answers late, so the console is asked after each answer.
        tries.into_iter().any(|mut reply| {
            reply.read_exact(&mut [0]).unwrap();
            server.tab("").body.contains("freado")
        })
    };
    assert!(are_slowed(&["127.0.1.N", "127.0.0.2"]));
    assert!(are_slowed(&["127.0.1.N, 127.0.0.2:N"]));
    assert!(are_slowed(&["2001:db8::N"]));
    assert!(!are_slowed(&["127.0.0.2", "é, 127.0.1.N:80"]));
}
