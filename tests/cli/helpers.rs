//! Helpers' links: what each role can do, and that nobody else can.

use std::{fs, path::Path, thread};

use serde_json::json;

use crate::{
    console::{Form, between},
    home::{Home, assert_has},
    server::{Reply, Server},
};

const PHONE: &str = "91234-5678";

pub(crate) const EVENT: &str =
    "criar festa --intervalo 1-20 --numeros 2 --preco 10 --pacote '3 por 25' --semente a
    participante adicionar festa Ana --telefone 91234-5678
    cartela adicionar festa Ana 1 2
    gerar festa 20
    premio adicionar festa Bolo
    vendedor adicionar festa Zefa --telefone 91234-5678
    entregar festa 20-21 --vendedor Zefa";

/// Someone's phone, with the key that it keeps.
pub(crate) struct Phone<'a> {
    pub(crate) server: &'a Server,
    pub(crate) key: String,
}

impl<'a> Phone<'a> {
    pub(crate) fn of(home: &Home, server: &'a Server, name: &str, role: &str) -> Self {
        let told = home.bingo(&format!("ajudante adicionar festa {name} --funcao {role}"));
        let arrival =
            server.get(&format!("/ajudante/festa?chave={}", between(&told, "chave=", '\n')));
        assert_has(arrival.header("set-cookie"), "HttpOnly");
        Self { server, key: between(arrival.header("set-cookie"), "ajudante=", ';').into() }
    }

    /// Offers its key under both cookies' names, and follows a redirect.
    pub(crate) fn ask(&self, line: &str, fields: &str) -> Reply {
        let cookies = format!("Cookie: ajudante={0}; organizador={0}", self.key);
        let reply = self.server.request(line, &[&cookies], fields);
        assert!(!reply.body.contains(PHONE), "{line}");
        if reply.status == 303 {
            self.ask(&format!("GET {}", reply.header("location")), "")
        } else {
            reply
        }
    }

    fn page(&self) -> Reply {
        self.ask("GET /ajudante/festa", "")
    }

    pub(crate) fn send(&self, form: &Form, fields: &str) -> Reply {
        self.ask(&format!("POST {}", form.action), fields)
    }

    pub(crate) fn fill(&self, id: &str, fields: &str) -> Reply {
        self.send(&self.page().form(id), fields)
    }

    pub(crate) fn answer(&self, page: &Reply, button: usize) -> Reply {
        let (form, fields) = page.question(&format!("resposta={button}"));
        self.send(&form, &fields)
    }

    fn sell(&self, cards: &str, method: usize) -> Reply {
        self.answer(&self.fill("vender-na-entrada", &format!("cartelas={cards}")), method)
    }
}

/// What follows each `opening` in the console's source, up to a quote. So nothing new is left out.
fn declared(folder: &Path, opening: &str) -> Vec<String> {
    let mut all = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            all.extend(declared(&path, opening));
        } else {
            let source = fs::read_to_string(path).unwrap();
            all.extend(
                source.split(opening).skip(1).map(|rest| between(rest, "\"", '"').to_owned()),
            );
        }
    }
    all
}

#[test]
fn every_private_route_is_tried_as_each_role_a_revoked_helper_and_a_guest() {
    let home = Home::with(&format!("{EVENT}\ncopiar festa outra\niniciar festa --globo"));
    let server = Server::start(&home, "");
    let phone = |name, role| Phone::of(&home, &server, name, role);
    let (cashier, checker, revoked) =
        (phone("Caio", "caixa"), phone("Lia", "conferente"), phone("Rui", "caixa"));
    let guest = Phone { server: &server, key: "0".repeat(32) };
    cashier.sell("2", 0);
    home.bingo("ajudante remover festa Rui");
    let before = home.event() + &home.bingo("livro festa\nlistar");

    let console = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/web/src/bingo/console");
    let forms = declared(&console, "Form::new(");
    let tabs = declared(&console, "=> (\"/").len();
    let pages = Vec::from_iter(
        server
            .tab("")
            .body
            .split("href=\"/organizador/festa")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().to_owned()),
    );
    let unlinked = [
        "/canhotos?vendedor=1",
        "/sobras?vendedor=1",
        "/contas",
        "/pix",
        "/ganhadores",
        "/ajudantes",
        "/ao-vivo",
        "/baixar?qual=backup.sqlite",
    ];
    assert!(forms.len() > 60 && pages.len() + unlinked.len() > tabs + 2);
    let query =
        cashier.page().form("vender-na-entrada").action.split_once('?').unwrap().1.to_owned();
    let posts = forms.iter().map(|form| format!("/fazer/{form}?{query}"));
    let gets = pages.iter().map(String::as_str).chain(unlinked).filter(|path| !path.is_empty());
    let routes = Vec::from_iter(
        gets.map(|path| ("GET", path.to_owned())).chain(posts.map(|path| ("POST", path))),
    );

    let shared = [
        "/fazer/vender-na-entrada?",
        "/fazer/conferir-no-salao?",
        "/ao-vivo",
        "/fazer/estornar?",
        "/fazer/fechar-caixa?",
    ];
    for (who, phone) in
        [("caixa", &cashier), ("conferente", &checker), ("revoked", &revoked), ("guest", &guest)]
    {
        let has_a_link = ["caixa", "conferente"].contains(&who);
        assert_eq!(phone.page().status, if has_a_link { 200 } else { 403 }, "{who}");
        for path in [
            "/organizador",
            "/organizador/festa",
            "/ajudante/outra",
            &format!("/organizador?chave={}", phone.key),
        ] {
            assert_eq!(phone.ask(&format!("GET {path}"), "").status, 403, "{who} {path}");
        }
        for (method, path) in &routes {
            let status = |home: &str| phone.ask(&format!("{method} {home}{path}"), "").status;
            let is_the_helpers_own = shared[..2].iter().any(|own| path.starts_with(own));
            assert_eq!(
                status("/organizador/festa"),
                if is_the_helpers_own { 404 } else { 403 },
                "{who} {path}"
            );
            match shared.iter().any(|own| path.starts_with(own)) {
                true if has_a_link => assert_eq!(status("/ajudante/outra"), 403, "{who} {path}"),
                true => assert_eq!(status("/ajudante/festa"), 403, "{who} {path}"),
                false => assert_eq!(status("/ajudante/festa"), 404, "{who} {path}"),
            }
        }
    }
    let borrow = |phone: &Phone, form: &str, fields| {
        phone.ask(&format!("POST /ajudante/festa/fazer/{form}?{query}"), fields)
    };
    borrow(&checker, "vender-na-entrada", "cartelas=3&forma=pix&total=1000")
        .says(200, "não é da sua função");
    borrow(&checker, "estornar", "lancamento=2").says(200, "só quem organiza");
    borrow(&checker, "fechar-caixa", "quem=1&contado=10").says(200, "só quem organiza");
    borrow(&cashier, "conferir-no-salao", "cartela=1&gritou=true").says(200, "não é da sua função");
    borrow(&cashier, "estornar", "lancamento=1")
        .says(200, "só pode estornar as vendas do seu caixa");
    borrow(&cashier, "fechar-caixa", "quem=3&contado=10").says(200, "só quem organiza");
    assert_eq!(home.event() + &home.bingo("livro festa\nlistar"), before);
}

#[test]
fn a_cashier_sells_mends_and_closes_and_each_entry_says_who_made_it() {
    let home = Home::with(EVENT);
    let server = Server::start(&home, "");
    let caio = Phone::of(&home, &server, "Caio", "caixa");
    caio.fill("vender-na-entrada", "cartelas=2-5").says(200, "Cobre R$ 35,00");
    caio.fill("vender-na-entrada", "cartelas=19-20").says(200, "Estão com Zefa: nº 20");
    for (cards, method) in [("2-5", 0), ("6", 1), ("7", 0)] {
        caio.sell(cards, method).says(200, "Venda anotada");
    }
    caio.answer(&caio.fill("estornar", "lancamento=4"), 0);
    caio.answer(&caio.fill("fechar-caixa", "quem=1&contado=33"), 0).says(200, "faltam R$ 2,00");
    home.assert_accounts(json!({
        "caixas": [{"nome": "Caio", "vendas": {"dinheiro": 3500, "pix": 1000}, "diferenca": -200, "aberto": false}],
        "saldo": 4300,
    }));
    let book = home.bingo("livro festa");
    let authors = ["organização", "  Caio "].map(|who| book.matches(who).count());
    assert_eq!(authors, [1, 5], "{book}");
    home.refuses("estornar festa 2", "já foi fechado");
}

#[test]
fn two_people_never_sell_one_card() {
    let home = Home::with(EVENT);
    let server = Server::start(&home, "");
    let cashiers = ["Caio", "Lia", "Rui"].map(|name| Phone::of(&home, &server, name, "caixa"));
    for card in 2..8 {
        let asked = cashiers
            .each_ref()
            .map(|phone| (phone, phone.fill("vender-na-entrada", &format!("cartelas={card}"))));
        let sales = thread::scope(|scope| {
            let pages = asked
                .each_ref()
                .map(|(phone, question)| scope.spawn(|| phone.answer(question, 0).body));
            let by_command = home.run(&format!("bingo vender festa {card}"), "").status == Some(0);
            let refusals = pages
                .into_iter()
                .map(|page| page.join().unwrap())
                .filter(|page| page.contains("Já vendidas"));
            3 - refusals.count() + usize::from(by_command)
        });
        assert_eq!(sales, 1);
    }
    home.assert_accounts(json!({"saldo": 6000}));
}

#[test]
fn a_sale_is_refused_once_its_price_has_changed_or_its_link_is_revoked() {
    let home = Home::with(EVENT);
    let server = Server::start(&home, "");
    let caio = Phone::of(&home, &server, "Caio", "caixa");
    let question = caio.fill("vender-na-entrada", "cartelas=2");
    home.bingo("serie alterar festa Principal --preco 12");
    caio.answer(&question, 0).says(200, "o total agora é R$ 12,00");
    let question = caio.fill("vender-na-entrada", "cartelas=2");
    home.bingo("ajudante remover festa Caio");
    caio.answer(&question, 0).says(403, "não vale mais");
    home.assert_accounts(json!({"saldo": 0}));
}

#[test]
fn a_checker_passes_a_call_and_only_the_console_gives_the_prize() {
    let home = Home::with(&format!("{EVENT}\niniciar festa --globo\nsortear festa 1 2"));
    let server = Server::start(&home, "");
    let lia = Phone::of(&home, &server, "Lia", "conferente");
    lia.fill("conferir-no-salao", "cartela=901000000001&gritou=true")
        .says(200, "Chamou para Bolo, e espera a mesa");
    assert_eq!(home.winners(), "Bolo: ");
    server.tab("/jogar").says(200, "Lia");
    home.bingo("confirmar festa");
    assert_eq!(home.winners(), "Bolo: Ana");
    lia.page().says(200, "Ganhou Bolo");
}

#[test]
fn a_buyer_at_the_door_takes_no_namesakes_phone() {
    let home = Home::with(EVENT);
    let server = Server::start(&home, "");
    let caio = Phone::of(&home, &server, "Caio", "caixa");
    for card in [2, 3] {
        caio.answer(&caio.fill("vender-na-entrada", &format!("cartelas={card}&nome=Ana")), 0);
    }
    assert_eq!(home.buyers()[..3], ["Ana;91234-5678;sim;", "Ana;-;sim;", "Ana;-;sim;"]);
}

#[test]
fn a_card_that_is_refunded_in_a_round_leaves_it_and_the_cashier_hears_so_first() {
    let home = Home::with(EVENT);
    let server = Server::start(&home, "");
    let caio = Phone::of(&home, &server, "Caio", "caixa");
    let lia = Phone::of(&home, &server, "Lia", "conferente");
    caio.sell("2", 0);
    home.bingo("iniciar festa --globo\nsortear festa 20");
    let question = caio.fill("estornar", "lancamento=2");
    question.says(200, "A rodada 1 está em andamento: 1 cartela sai dela agora");
    caio.answer(&question, 0);
    lia.fill("conferir-no-salao", "cartela=2")
        .says(200, "Não está em jogo nesta rodada. Ela foi devolvida.");
}
