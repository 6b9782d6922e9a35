//! The guards around a bingo in the browser, and its public state.

use std::{
    fs,
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

use serde_json::{Value, json};

use crate::{
    console::between,
    deadline::Connection,
    home::{Home, assert_has},
    server::Server,
};

const TABS: [&str; 7] =
    ["", "/participantes", "/cartelas", "/premios", "/jogar", "/relatorio", "/ajustes"];

fn browser() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(1);
    format!("convidado={:032}", NEXT.fetch_add(1, Ordering::Relaxed))
}

fn event(start: &str) -> (Home, Server) {
    let home = Home::with(&format!(
        "criar festa --numeros 2
         participante adicionar festa Anastácia --telefone 91234-5678
         participante adicionar festa Bernardete
         cartela adicionar festa Anastácia 1 2
         cartela adicionar festa Bernardete 2 3
         premio adicionar festa Bolo
         premio adicionar festa Moto --rodada 2
         iniciar festa {start}"
    ));
    let server = Server::start(&home, "");
    (home, server)
}

impl Server {
    pub(crate) fn state(&self) -> Value {
        serde_json::from_str(&self.get("/api/bingo/festa").body).unwrap()
    }

    /// All that someone with no key and no card can see.
    fn everything_public(&self) -> String {
        let pages = ["/", "/bingo/festa", "/bingo/festa/telao", "/api/bingo/festa"];
        let streams =
            ["/bingo/festa/ao-vivo", "/bingo/festa/telao/ao-vivo", "/api/bingo/festa/eventos"];
        let streams = streams.map(|path| self.follow(path).next().unwrap());
        pages.map(|path| self.get(path).body).concat() + &streams.concat()
    }
}

#[test]
fn nothing_of_the_organisers_opens_without_the_key() {
    let (home, server) = event("");
    let paths = TABS.into_iter().chain(["/baixar?qual=backup.sqlite", "/ao-vivo"]);
    let paths: Vec<_> = paths.map(|path| format!("/organizador/festa{path}")).collect();
    let wrong = format!("Cookie: organizador={}", "0".repeat(32));
    for path in paths.iter().map(String::as_str).chain(["/organizador", "/organizador?chave=1"]) {
        server.get(path).says(403, "só de quem organiza");
        assert_eq!(server.request(&format!("GET {path}"), &[&wrong], "").status, 403);
    }
    let demo = server.organise("GET /organizador", "").form("demo");
    let forms = [server.tab("/jogar").form("sortear"), server.tab("/ajustes").form("apagar"), demo];
    for path in forms.iter().map(|form| &*form.action) {
        assert_eq!(server.post(path, "").status, 403);
        let from_elsewhere =
            [&*format!("Cookie: organizador={}", server.key), "Origin: http://a.test"];
        assert_eq!(server.request(&format!("POST {path}"), &from_elsewhere, "").status, 403);
    }
    assert_eq!((home.balls(), home.bingo("listar").contains("demo")), (vec![], false));

    let entered = server.get(&format!("/organizador?chave={}", server.key));
    assert_eq!(entered.header("location"), "/organizador");
    assert_has(entered.header("set-cookie"), "HttpOnly; SameSite");
    server.organise("GET /organizador/festa/participantes", "").says(200, "91234-5678");
    assert_eq!(Server::start(&home, "").key, server.key);
    assert_ne!(event("").1.key, server.key);
}

#[test]
fn no_public_route_or_stream_carries_a_phone_a_code_or_a_secret() {
    let (home, server) = event("");
    let mut public = server.everything_public();
    assert_eq!(server.state()["bolas"], json!([]));
    for step in
        ["sortear festa", "sortear festa --ate-o-fim", "iniciar festa", "sortear festa --ate-o-fim"]
    {
        home.bingo(step);
        public += &server.everything_public();
        assert_eq!(server.state()["bolas"], json!(home.balls()));
    }
    public += &server.open_card(1, &server.code_of(1)).body;
    assert_has(&public, "Anastácia");
    home.bingo("ata festa --saida ata.json");
    let record = fs::read_to_string(home.path("ata.json")).unwrap();
    let secrets = record.split("\"segredo\":\"").skip(1).map(|rest| rest[..64].to_owned());
    let hidden: Vec<String> =
        secrets.chain([server.code_of(1), server.code_of(2), server.key.clone()]).collect();
    assert_eq!(hidden.len(), 5);
    for secret in hidden.iter().map(String::as_str).chain(["91234-5678"]) {
        assert!(!public.contains(secret), "{secret}");
    }
    assert!(!record.contains(&server.code_of(1)));
}

#[test]
fn by_shout_the_public_learns_nothing_about_the_cards() {
    for (checking, tells) in [("automatica", true), ("no-grito", false)] {
        let (home, server) = event(&format!("--globo --conferencia {checking}"));
        for step in ["sortear festa 2", "sortear festa 1", "encerrar festa"] {
            home.run(&format!("bingo {step}"), "");
            let public = server.everything_public();
            assert_eq!(public.contains("Anastácia") || public.contains("na boa"), tells, "{step}");
            assert_eq!(server.state()["na_boa"].is_number(), tells);
        }
    }
}

#[test]
fn a_cookie_opens_only_the_card_that_it_was_given_for() {
    let (_home, server) = event("");
    let opened = server.open_card(1, &server.code_of(1).to_lowercase());
    opened.says(200, "Cartela 1");
    let cookie =
        format!("Cookie: cartelas={}", between(&opened.body, "name=\"passe\" value=\"", '"'));
    server.request("GET /bingo/festa", &[&cookie], "").says(200, "data-card=\"1\"");
    let forged = server.request("GET /bingo/festa", &[&cookie.replace("1-1-", "1-2-")], "");
    assert!(!forged.body.contains("data-card="));
}

#[test]
fn a_call_of_bingo_needs_the_card_and_only_notifies() {
    let (home, server) = event("--globo");
    home.bingo("sortear festa 1 2");
    let page = server.open_card(1, &server.code_of(1));
    let pass = between(&page.body, "name=\"passe\" value=\"", '"');
    let call = |pass: &str| {
        server.post("/bingo/festa", &format!("acao=gritar&passe={pass}&abertas={pass}"))
    };
    call(&pass.replace("1-1-", "1-2-")).says(422, "Não reconheci");
    let before = (home.round(), server.state());
    call(pass).says(200, "e espera a mesa");
    call(pass);
    assert_eq!((home.round(), server.state()), before);
    server.tab("/jogar").says(200, "1 celular chamou");
}

#[test]
fn a_free_card_is_given_only_where_allowed_and_only_once() {
    let (home, server) = event("");
    let take = format!("{}&acao=pegar&nome=Cida", browser());
    server.post("/bingo/festa", &take).says(422, "não está dando cartelas");
    server.fill("/cartelas", "celulares", "ligar=true");
    for _ in 0..2 {
        server.post("/bingo/festa", &take).says(200, "data-card=\"3\"");
    }
    home.bingo("participante adicionar festa Anastácia --telefone 777");
    let refused = server.post("/bingo/festa", &format!("{}&acao=pegar&nome=anastácia", browser()));
    refused.says(422, "acrescente o sobrenome");
    assert!(!refused.body.contains("91234"));
    assert_eq!(home.bingo("cartela listar festa").lines().count(), 2 + 3);
}

#[test]
fn a_repeated_or_stale_request_acts_once() {
    let (home, server) = event("");
    let (draw, generate) =
        (server.tab("/jogar").form("sortear"), server.tab("/cartelas").form("gerar"));
    let stale = server.tab("/jogar").form("sortear");
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| server.send(&draw, "").says(200, "data-outcome=\"accepted\""));
            scope.spawn(|| server.send(&generate, "quantidade=5").says(200, "(3-7)"));
        }
    });
    server.send(&stale, "").says(200, "A rodada mudou");
    assert_eq!(home.balls().len(), 1);
}

#[test]
fn the_terminal_and_the_browser_share_a_round_with_a_client_that_never_reads() {
    let home =
        Home::with("criar festa --intervalo 1-999 --numeros 100\ngerar festa 1\nvender festa 1");
    home.bingo("premio adicionar festa Bolo\niniciar festa");
    let server = Server::start(&home, "");
    let _never_reads = server.open("GET /bingo/festa/telao/ao-vivo", &[], "");
    let mut states = server.follow("/api/bingo/festa/eventos");
    let mut next = || serde_json::from_str::<Value>(&states.next().unwrap()).unwrap();
    assert_eq!(next()["situacao"], "sorteando");
    for ball in 0..120 {
        match ball % 10 {
            0 => drop(home.bingo("sortear festa")),
            _ => server.fill("/jogar", "sortear", "").says(200, "accepted"),
        }
        assert_eq!(next()["bolas"].as_array().unwrap().len() as u64, ball + 1);
    }
    assert_eq!(server.state()["bolas"], json!(home.balls()));
    home.bingo("remover festa --sim");
    assert_eq!(states.next(), None);
    server.get("/api/bingo/festa").says(404, "{\"erro\":\"Não existe o evento festa");
}

#[test]
fn names_stay_text_and_malformed_forms_get_a_reason() {
    let (home, server) = event("--globo --conferencia automatica");
    home.bingo("participante alterar festa Anastácia --nome '<img src=x>'\nsortear festa 1 2");
    let tabs = TABS.map(|tab| server.organise(&format!("GET /organizador/festa{tab}"), "").body);
    let pages =
        tabs.concat() + &server.get("/bingo/festa/telao").body + &server.get("/bingo/festa").body;
    assert!(pages.contains("&lt;img src=x&gt;") && !pages.contains("<img"));

    let forms = tabs.iter().flat_map(|tab| tab.split(" method=\"post\" action=\"").skip(1));
    let actions: Vec<_> = forms.map(|rest| between(rest, "", '"').replace("&amp;", "&")).collect();
    assert!(actions.len() > 25);
    for action in actions {
        let path = action.split('?').next().unwrap();
        server.organise(&format!("POST {path}"), "").says(400, "malformado");
    }
    server.fill("/cartelas", "gerar", "quantas=5").says(400, "malformado");
    server.organise("GET /organizador/festa/baixar?qual=%22%0d%0a", "").says(404, "não existe");
}

#[test]
fn the_server_listens_on_loopback_alone_until_asked() {
    let home = Home::with("criar festa");
    let server = Server::process(&home, "");
    // Linux answers on all of 127.0.0.0/8, but only to a listener on every interface.
    let elsewhere = || Connection::to(&server.host.replace("127.0.0.1", "127.0.0.2"));
    assert!(elsewhere().is_err());
    server.organise("GET /organizador/festa", "").says(200, "Liberar para os celulares");
}

#[test]
fn a_card_that_is_sold_back_into_the_round_shows_in_the_hall_at_once() {
    let home = Home::with(
        "criar festa\ngerar festa 3\nvender festa 1-3\npremio adicionar festa Bolo\niniciar festa
         devolver festa 3",
    );
    let server = Server::start(&home, "");
    assert_has(&server.get("/bingo/festa/telao").body, "data-news=\"Fora de jogo");
    home.bingo("vender festa 3");
    assert_has(&server.get("/bingo/festa/telao").body, "data-news=\"De volta");
}
