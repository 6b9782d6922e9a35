//! A night's console follows its weeks and tells the truth, and the other kinds have only their own.

use std::collections::BTreeSet;

use crate::{
    bingo_print::{text_of, tool},
    console::between,
    every_form::page::text,
    helpers::Phone,
    home::{Home, assert_has},
    server::{Reply, Server},
};

const SEASON: &str = "criar festa --formato 75 --preco 10 --semente a
    premio adicionar festa Bolo
    gerar festa 60
    vendedor adicionar festa Zefa
    entregar festa 1-40 --vendedor Zefa
    vender festa 41-42 --para 'João Lima'";

const PLAIN: &str = "criar festa --intervalo 1-20 --numeros 3 --semente a
    participante adicionar festa Ana
    participante adicionar festa Bia
    cartela adicionar festa Ana 1 2 3
    premio adicionar festa Bolo";

fn served(script: &str) -> (Home, Server) {
    let home = Home::with(script);
    let server = Server::start(&home, "");
    (home, server)
}

/// The markup from one text up to the next of another.
fn part<'a>(page: &'a Reply, start: &str, end: &str) -> &'a str {
    assert_has(&page.body, start);
    page.body.split_once(start).unwrap().1.split(end).next().unwrap()
}

fn bar(page: &Reply) -> String {
    text(&part(page, "aria-label=\"Partes do bingo\">", "</nav>").replace("</a>", " "))
}

/// What a person reads before opening any drawer.
fn up_front(page: &Reply) -> String {
    let mut pieces = part(page, "<main", "</main>").split("<details class=\"drawer\">");
    let first = pieces.next().unwrap();
    let rest = pieces.map(|piece| piece.split_once("</details>").map_or("", |(_, after)| after));
    text(&[first].into_iter().chain(rest).collect::<String>())
}

fn next_step(server: &Server) -> String {
    let page = server.tab("");
    between(part(&page, "id=\"passos\"", "</section>").split_once("primary").unwrap().1, ">", '<')
        .into()
}

/// Every tab that the bar, and the links under it, lead to.
fn every_tab(server: &Server, event: &str) -> Vec<(String, Reply)> {
    let (mut waiting, mut seen) = (vec![format!("/organizador/{event}")], BTreeSet::new());
    let mut pages = Vec::new();
    while let Some(address) = waiting.pop().filter(|address| seen.insert(address.clone())) {
        let page = server.organise(&format!("GET {address}"), "");
        assert_eq!(page.status, 200, "{address}");
        for nav in page.body.split("aria-label=\"Partes d").skip(1) {
            let links = nav.split("</nav>").next().unwrap().split("<a ").skip(1);
            waiting.extend(links.map(|link| between(link, "href=\"", '"').to_owned()));
        }
        waiting.retain(|address| !seen.contains(address));
        pages.push((address, page));
    }
    pages
}

#[test]
fn the_bar_follows_the_weeks_and_each_form_has_one_place() {
    let (_home, server) = served(SEASON);
    assert_eq!(bar(&server.tab("")), "Início Preparar Imprimir Vender Jogar Encerrar");
    let tabs = every_tab(&server, "festa");
    let with = |markup: &str| {
        let own = tabs.iter().filter(|(_, page)| page.body.contains(markup));
        BTreeSet::from_iter(own.map(|(address, _)| address.rsplit('/').next().unwrap()))
    };
    for (form, tab) in [("vender", "vendas"), ("devolver", "vendas"), ("imprimir", "folha")] {
        assert_eq!(with(&format!("id=\"{form}\"")), [tab].into());
    }
    assert_eq!(with("qual=backup.sqlite"), ["festa", "relatorio"].into());
    assert_eq!(with("confere pela ata"), ["jogar", "vendas"].into());
}

#[test]
fn a_plain_bingo_has_no_tab_for_selling() {
    let (_home, server) = served(PLAIN);
    assert_eq!(bar(&server.tab("")), "Início Preparar Imprimir Jogar Encerrar");
}

#[test]
fn a_lesson_and_a_familys_game_have_none_of_a_parishs_business() {
    let (home, server) = served("criar aula --lista tabuada-2 --alunos 4 --minutos 20");
    server.send(&server.organise("GET /organizador", "").form("agora"), "");
    for event in ["agora", "aula"] {
        let screen = server.organise(&format!("GET /organizador/{event}/tela"), "");
        server.send(&screen.form("papel"), "quantidade=4");
        for step in [
            "mostrar E",
            "premio adicionar E Bala\niniciar E --conferencia automatica\nsortear E --ate-o-fim",
        ] {
            home.bingo(&step.replace('E', event));
            let mut tabs = every_tab(&server, event);
            assert_eq!(bar(&tabs[0].1), "Início Preparar Cartelas Jogar Relatório");
            assert_has(part(&tabs[0].1, "id=\"passos\"", "</section>"), "/tela\"");
            // An address that was kept from before.
            for path in ["vendas", "contas", "patrocinadores", "ajudantes", "cartelas?busca=1"] {
                let page = server.organise(&format!("GET /organizador/{event}/{path}"), "");
                tabs.push((path.into(), page));
            }
            for (address, page) in tabs.iter().filter(|(address, _)| !address.ends_with("/tela")) {
                // The printed card has its own tests.
                let main = part(page, "<main", "</main>").split("id=\"previa\"").next().unwrap();
                let words = text(&main.replace('<', " <")).to_lowercase();
                let unwanted = "vend|devol|preço|canhoto|série|hash|compromisso| ata |conferência\
                    |patrocin|faixa|segunda cópia|pendrive|estoque|doador|doou";
                for word in unwanted.split('|') {
                    assert!(!words.contains(word), "{address} of {event} has {word}: {words}");
                }
            }
        }
    }
}

#[test]
fn the_grids_are_asked_with_the_first_cards_and_serials_say_why_they_go_on() {
    let (home, server) = served("criar festa --formato 75\npremio adicionar festa Bolo --rodada 3");
    server.tab("/cartelas").says(200, "Para ter uma por rodada, ponha 3.");
    let sheet = server.fill("/cartelas", "gerar", "quantidade=6&grades=3");
    sheet.says(200, "Baixar o PDF");
    sheet.says(200, "3ª rodada");
    assert!(!server.tab("/cartelas").body.contains("name=\"grades\""));
    server.fill("/cartelas", "gerar", "quantidade=1&grades=2").says(200, "remova-as antes");

    let why = "começam no nº 7: um número nunca volta";
    let question = server.fill("/cartelas", "remover-cartelas", "cartelas=1-6");
    question.says(200, why);
    server.answer(&question, 0).says(200, why);
    server.fill("/cartelas", "gerar", "quantidade=0&grades=2").says(200, "ao menos uma");
    server.tab("/cartelas").says(200, "name=\"grades\" value=\"3\"");
    assert_has(&home.bingo("gerar festa 2"), "7-8");
}

#[test]
fn one_search_finds_a_serial_a_buyer_or_a_seller() {
    let (home, server) = served(SEASON);
    home.bingo("serie adicionar festa Azul\ngerar festa 3 --serie Azul");
    home.bingo(
        "vender festa 1-3 --serie Azul --para 'João Lima'\nparticipante adicionar festa Rui",
    );
    let found = |search: &str| {
        let page = server.tab(&format!("/cartelas?busca={search}"));
        text(&part(&page, "id=\"lista\"", "</section>").replace('<', " <"))
    };
    assert_has(&found("41"), "Cartela 41");
    assert_has(
        &found("joao"),
        "Situação 41 João Lima em jogo 42 João Lima em jogo 3 cartelas na série Azul",
    );
    assert_has(&found("zef"), "Zefa vendeu 0 cartelas. Ainda está com 40 cartelas.");
    assert_has(&found("rui"), "1 participante com esse nome, sem cartela");
    assert_has(&found("xis"), "Ninguém tem “xis” no nome.");
}

#[test]
fn the_search_answers_on_the_tab_where_it_was_asked() {
    let (_home, server) = served(&format!("{SEASON}\nserie adicionar festa Azul"));
    for (tab, name) in [("", "Início"), ("/vendas", "Vender")] {
        server.tab(tab).says(200, &format!("action=\"/organizador/festa{tab}#lista\""));
        let found = server.tab(&format!("{tab}?busca=joao"));
        found.says(200, &format!("aria-current=\"page\">{name}<"));
        found.says(200, &format!("href=\"/organizador/festa{tab}?busca=41#lista\""));
        found.says(200, &format!("href=\"/organizador/festa{tab}#lista\">Limpar"));
        found.says(200, &format!("href=\"/organizador/festa{tab}?serie=Azul&amp;busca=joao\""));
        assert!(!found.body.contains("Novas cartelas"));
    }
}

#[test]
fn after_a_full_card_a_sheets_next_prize_is_offered_a_new_round() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let create = server.organise("GET /organizador", "").form("criar");
    server.send(&create, "titulo=festa&origem=impressas&formato=75");
    let (_plain_home, plain) = served(PLAIN);
    // The brief's bingo gives all its prizes in one draw.
    for (server, rounds) in [(server, [1, 1, 2, 3]), (plain, [1; 4])] {
        for (pattern, round) in ["acertos", "cheia", "cheia", "cheia"].into_iter().zip(rounds) {
            let page = server.tab("/premios");
            page.says(200, &format!("\"\" selected>Na sequência: rodada {round}<"));
            let prize =
                [("nome", "Bolo"), ("padrao", pattern), ("acertos", "2"), ("ganhadores", "1")];
            let added = server.send_in_parts(&page.form("adicionar-premio"), &prize);
            added.says(200, &format!("cadastrado na rodada {round}"));
        }
    }
}

#[test]
fn the_next_step_is_true_from_the_first_sale_to_the_report() {
    let (home, server) = served(SEASON);
    server.tab("").says(200, "Por fazer · 2 cartelas em jogo; 40 com vendedores, sem acerto");
    assert_eq!(next_step(&server), "Vender, e acertar com os vendedores");
    for (command, step) in [
        ("acertar festa Zefa", "Vender, e acertar com os vendedores"),
        ("receber festa Zefa 400", "Jogar a rodada 1"),
        ("iniciar festa", "Continuar a rodada 1"),
        ("sortear festa --ate-o-fim", "Encerrar: ver o relatório"),
    ] {
        home.bingo(command);
        assert_eq!(next_step(&server), step);
    }
}

#[test]
fn a_participant_with_no_card_is_named_before_the_round() {
    let (home, server) = served(PLAIN);
    for tab in ["", "/jogar"] {
        assert_has(&up_front(&server.tab(tab)), "1 participante está sem cartela: Bia");
    }
    assert_eq!(next_step(&server), "Registrar as cartelas");
    home.bingo("cartela adicionar festa Bia 4 5 6");
    assert!(!server.tab("/jogar").body.contains("sem cartela"));
}

#[test]
fn the_start_shows_the_series_and_the_big_screen_and_no_hash() {
    let (home, server) = served(SEASON);
    home.bingo("serie adicionar festa Azul");
    let page = server.tab("/jogar");
    let words = up_front(&page);
    assert_has(&words, "Cartelas: série Principal, 2 em jogo.");
    assert_has(&words, "Abrir o telão");
    assert!(!words.to_lowercase().contains("compromisso") && !words.contains("Automática"));
    page.says(200, "href=\"/organizador/festa/tela\"");
    server.send(&page.form("cena"), "cena=recado&texto=Boa+noite").says(200, "No telão");
    home.bingo("iniciar festa");
    assert!(!up_front(&server.tab("/jogar")).contains("hash"));
}

#[test]
fn after_the_last_prize_a_night_plays_again_and_closes_with_few_files() {
    let (home, server) = served(&format!("{PLAIN}\niniciar festa\nsortear festa --ate-o-fim"));
    server.answer(&server.fill("/jogar", "jogo", ""), 0).says(200, "Rodada 2 iniciada");
    assert_eq!(home.report("festa")["rodadas"][1]["premios"][0]["nome"], "Bolo");

    let page = server.tab("/relatorio");
    assert_eq!(part(&page, "Para levar", "Outros formatos").matches("/baixar?").count(), 3);
    assert!(!page.body.contains("rodada=1"));
    server.tab("/relatorio?so=1").says(200, "qual=relatorio.csv&amp;rodada=1");
}

#[test]
fn the_book_is_filtered_and_scans_do_not_bury_a_payment() {
    let (home, server) = served(SEASON);
    home.bingo("receber festa Zefa 70\ncanhoto festa 1 Lia\ncanhoto festa 2 Rui");
    let numbers = |query: &str| {
        let page = server.tab(&format!("/contas{query}"));
        let entries = part(&page, "class=\"entries\"", "</ol>").replace('\u{a0}', " ");
        Vec::from_iter(entries.split("Nº ").skip(1).map(|entry| &entry[..1])).join(" ")
    };
    for (query, entries) in [
        ("", "3 2 1"),
        ("?so=dinheiro", "3 2"),
        ("?so=canhotos", "5 4"),
        ("?so=tudo", "5 4 3 2 1"),
        ("?busca=zef", "3 1"),
        ("?busca=2", "1 5"),
    ] {
        assert_eq!(numbers(query), entries, "{query}");
    }
}

#[test]
fn a_cashier_has_digits_the_buyers_name_and_every_sale() {
    let (home, server) = served(SEASON);
    let door = Phone::of(&home, &server, "Caio", "caixa");
    door.fill("vender-na-entrada", "cartelas=50,51&nome=Dora").says(200, "Em nome de Dora.");
    for card in 50..56 {
        door.fill("vender-na-entrada", &format!("cartelas={card}&forma=pix&total=1000"));
    }
    let page = door.ask("GET /ajudante/festa", "");
    page.says(200, "name=\"cartelas\" value=\"\" inputmode=\"decimal\"");
    page.says(200, "href=\"/ajudante/festa?pagina=1#caixa\"");
    door.ask("GET /ajudante/festa?pagina=1", "").says(200, "Estornar o lançamento 3\"");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn the_report_to_sign_opens_with_every_winner() {
    let home = Home::with(&format!(
        "{PLAIN}\npremio adicionar festa Moto --rodada 2\n{}relatorio festa --saida r.pdf",
        "iniciar festa\nsortear festa --ate-o-fim\n".repeat(2)
    ));
    let words = text_of(&home, "r.pdf");
    let table = words.split("Rodada 1 (").next().unwrap();
    assert!(table.contains("Ganhadores") && table.contains("Moto"), "{words}");
    assert_eq!(table.matches("Ana").count(), 2);
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn the_accounts_are_dated_and_their_signatures_are_never_alone() {
    let home = Home::with(SEASON);
    // Each round of this moves the signatures down by less than their height.
    for _ in 0..8 {
        home.bingo(&format!("{}contas festa --saida c.pdf", "lancar festa Pastel 5\n".repeat(3)));
        let all = tool(&home, "pdftotext -raw c.pdf -");
        assert_has(&all, "Contas como estavam em ");
        assert_has(all.split('\u{c}').find(|page| page.contains("Tesouraria")).unwrap(), "Pastel");
        std::fs::remove_file(home.path("c.pdf")).unwrap();
    }
}

#[test]
fn the_search_finds_a_phone_by_digits_that_are_no_cards() {
    let (_home, server) = served(
        "criar festa --formato 75\ngerar festa 1\nparticipante adicionar festa Rita --telefone 99999-8888
        vender festa 1 --para '#1'",
    );
    server.tab("/cartelas?busca=8888").says(200, "Rita");
}

#[test]
fn closing_early_names_the_round_to_seal_and_those_still_to_play() {
    let (_home, server) = served(&format!(
        "{PLAIN}\npremio adicionar festa Moto --rodada 2\npremio adicionar festa Boi --rodada 3
        iniciar festa\nsortear festa --ate-o-fim"
    ));
    let words = up_front(&server.tab("/relatorio"));
    assert_has(&words, "Lacrar a rodada 1, para a ata");
    assert_has(&words, "Ainda há 2 rodadas por jogar");
}

#[test]
fn a_new_bingo_is_not_announced_by_a_name_that_nobody_typed() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let create = server.organise("GET /organizador", "").form("criar");
    let page = server.send(&create, "titulo=Festa+Junina&origem=impressas&formato=75");
    assert_has(&up_front(&page), "Passo a passo");
    assert!(!up_front(&page).contains("festa-junina"));
}
