//! The checkable draw: the commitment, the record, and what an edit does to it.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::{
    bingo_brief::small_event,
    deadline::{InTime, Pending},
    home::{DATA_FILE, Home, assert_has, fixture, wait_until},
    server::Server,
};

/// A sealed round with a tie on its first prize, since Caio has a twin of each other card.
fn published() -> (Home, Value) {
    let home = small_event(
        "--semente ata",
        "cartela adicionar festa Caio 1 2 3\ncartela adicionar festa Caio 2 3 4\ncartela remover festa 3
         participante alterar festa Ana --telefone 5555-0001\npremio adicionar festa Bolo --doador Zeca
         iniciar festa --palavra 'pé de moleque'\nsortear festa\ndesfazer festa\nsortear festa --ate-o-fim
         premio adicionar festa Rádio --doador Zeca\nata festa --saida ata.json",
    );
    let record = serde_json::from_slice(&fs::read(home.path("ata.json")).unwrap()).unwrap();
    (home, record)
}

/// The JSON pointer of every number under a value.
fn numbers_under(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Number(_) => return vec![path.into()],
        Value::Array(items) => {
            items.iter().enumerate().map(|(i, item)| (i.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(key, item)| (key.clone(), item)).collect(),
        _ => Vec::new(),
    };
    children
        .iter()
        .flat_map(|(key, child)| numbers_under(child, &format!("{path}/{key}")))
        .collect()
}

#[test]
fn the_commitment_never_changes_and_the_record_confirms_it() {
    let home = small_event("", "");
    let shown = home.bingo("preparar festa");
    home.bingo("premio adicionar festa Bolo\ncartela adicionar festa Ana 10 11 12");
    assert_eq!(home.bingo("preparar festa"), shown);
    home.bingo("iniciar festa\nsortear festa");
    home.refuses("ata festa --saida ata.json", "ainda não há nenhuma");
    home.bingo("sortear festa --ate-o-fim");
    home.refuses("ata festa --saida sem/pasta.json", "Não consegui gravar");
    assert_eq!(home.round()["lacrada"], false);
    home.bingo("ata festa --saida ata.json");
    home.refuses("desfazer festa", "lacrada");

    let stranger = Home::new();
    fs::copy(home.path("ata.json"), stranger.path("ata.json")).unwrap();
    assert_has(&stranger.bingo("verificar ata.json"), shown.lines().nth(2).unwrap());
    assert!(!stranger.path("dados").exists());
}

#[test]
fn the_record_names_nobody() {
    let text = published().1.to_string();
    for private in ["Ana", "Bia", "Caio", "Zeca", "5555-0001"] {
        assert!(!text.contains(private), "{private}");
    }
}

#[test]
fn any_single_edit_is_caught() {
    let (home, record) = published();
    let is_caught = |pointer: &str, edit: &dyn Fn(&mut Value)| {
        let mut edited = record.clone();
        edit(edited.pointer_mut(pointer).unwrap());
        fs::write(home.path("editada.json"), edited.to_string()).unwrap();
        home.run("bingo verificar editada.json", "").status == Some(1)
    };
    assert!(!is_caught("", &|_| {}));
    let numbers = numbers_under(&record["rodadas"], "/rodadas");
    assert!(numbers.len() > 70);
    for pointer in numbers {
        assert!(
            is_caught(&pointer, &|number| *number = json!(number.as_u64().unwrap() + 1)),
            "{pointer}"
        );
    }
    for list in
        ["bolas", "cartelas", "registro", "premios", "premios/0/vencedores", "inicio/premios"]
    {
        let pointer = format!("/rodadas/0/{list}");
        assert!(is_caught(&pointer, &|list| drop(list.as_array_mut().unwrap().pop())), "{list}");
    }
    assert!(is_caught("/rodadas/0/bolas", &|balls| balls.as_array_mut().unwrap().swap(0, 1)));
    assert!(is_caught("/rodadas/0/inicio/palavra", &|word| *word = json!("paçoca")));
    assert!(is_caught("/rodadas/0/segredo", &|secret| *secret = json!("0".repeat(64))));
}

/// The record as a page, and what it shows before any script: its text, with no tags.
fn page_and_its_text(home: &Home) -> (String, String) {
    home.bingo("ata festa --saida ata.html");
    let page = String::from_utf8(home.read("ata.html")).unwrap();
    let body = page.split_once("<main>").unwrap().1.split_once("<script").unwrap().0;
    let text = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
    (page, text)
}

#[test]
fn the_page_tells_the_whole_outcome_in_plain_html() {
    let (home, record) = published();
    let (round, (page, text)) = (&record["rodadas"][0], page_and_its_text(&home));
    let balls = Vec::from_iter(home.balls().iter().map(u64::to_string)).join("</li><li>");
    assert_has(&page, &format!("<ol class=\"balls\"><li>{balls}</li></ol>"));
    let winner = &round["premios"][0]["vencedores"][0];
    for part in [
        "Ata do bingofesta",
        "Nada foi conferido aqui",
        "ENSAIO",
        &format!("Bolo: cartela {}, na {}ª bola", winner["cartela"], winner["apos_bolas"]),
        round["inicio"]["compromisso"].as_str().unwrap(),
        round["inicio"]["hash_inicial"].as_str().unwrap(),
        round["segredo"].as_str().unwrap(),
        "Palavra: pé de moleque",
    ] {
        assert_has(&text, part);
    }
}

#[test]
fn plain_html_that_differs_from_the_record_is_caught() {
    let home = published().0;
    let (page, _) = page_and_its_text(&home);
    home.bingo("verificar ata.html");
    let plain = page.find("<div id=\"leitura\"").unwrap()..page.find("  <div id=\"conf").unwrap();
    for edited in [
        page.replacen("<h1>festa", "<h1>outra", 1),
        page.replacen("</b>: cartela ", "</b>: cartela 1", 1),
        page.replacen("</li></ol>", "</li><li>9</li></ol>", 1),
        page.replacen("<dd>", "<dd>0", 1),
        page.replacen(" Atenção: foi um ENSAIO, com sorteio previsível.", "", 1),
        page.replacen(&page[plain], "", 1),
    ] {
        assert_ne!(edited, page);
        fs::write(home.path("editada.html"), edited).unwrap();
        home.refuses("verificar editada.html", "a página foi alterada");
    }
}

#[test]
fn a_globe_rounds_balls_are_said_not_to_be_verified() {
    let script = "premio adicionar festa Bolo\niniciar festa --globo\nsortear festa 7 8 5\ncorrigir festa 5 9
                  gritar festa 3\nconfirmar festa\nata festa --saida ata.json";
    let screen = small_event("", script).bingo("verificar ata.json");
    assert_has(
        &screen,
        "Os vencedores decorrem destas bolas. As bolas saíram de um globo, e não são verificadas.",
    );
}

#[test]
#[ignore = "needs Python; scripts/test runs it"]
fn a_script_written_from_the_manual_recomputes_the_draw() {
    let recompute = |home: &Home| {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/recompute_draw.py");
        let output = Command::new("python3").arg(script).arg(home.path("ata.json")).finish();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let recomputed: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(recomputed[0]["bolas"], home.round()["bolas"]);
        recomputed
    };
    recompute(&with_first_balls());
    let tied_twice = small_event(
        "--semente ata",
        "cartela adicionar festa Caio 1 2 3\ncartela adicionar festa Caio 2 3 4\ncartela remover festa 3
         premio adicionar festa Bolo\niniciar festa\nsortear festa --ate-o-fim\ndesfazer festa
         sortear festa\nata festa --saida ata.json",
    );
    for home in [published().0, tied_twice] {
        let recomputed = recompute(&home);
        for card in home.round()["premios"][0]["empates"][0]["cartelas"].as_array().unwrap() {
            assert_eq!(recomputed[0]["pedras"][card["cartela"].to_string()], card["pedras"]);
        }
    }
}

/// A real night whose draw takes at least 20 balls of 90, so that no two are alike by chance.
fn real_night(then: &str) -> Home {
    Home::with(&format!(
        "criar festa --intervalo 1-90 --numeros 20\ngerar festa 3\nvender festa 1-3
         premio adicionar festa Bolo\n{then}"
    ))
}

/// The balls that someone would get from a copy of the data file.
fn foreseen(home: &Home, script: &str) -> Vec<u64> {
    let copy = Home::with_data_file(&home.read(DATA_FILE));
    copy.bingo(&format!("{script}\nsortear festa --ate-o-fim"));
    copy.balls()
}

#[test]
fn the_data_file_does_not_foretell_a_draw_until_its_first_ball_fixes_it() {
    let home = real_night("preparar festa");
    assert_ne!(foreseen(&home, "iniciar festa"), foreseen(&home, "iniciar festa"));
    home.bingo("iniciar festa");
    assert_ne!(foreseen(&home, ""), foreseen(&home, ""));

    home.bingo("sortear festa");
    let balls = foreseen(&home, "");
    let server = Server::start(&home, "");
    home.bingo("desfazer festa");
    home.refuses("iniciar festa --recomecar", "já teve lances");
    server.fill("/jogar", "palavra", "palavra=milho").says(200, "já está fixado");
    let screen =
        home.bingo("sortear festa --ate-o-fim\nata festa --saida a.html\nverificar a.html");
    assert_eq!(home.balls(), balls);
    assert_has(&screen, "Palavra do programa: ");
}

#[test]
fn the_console_takes_one_word_after_showing_the_start_hash() {
    let home = real_night("preparar festa");
    let balls = foreseen(&home, "iniciar festa --palavra milho");
    let server = Server::start(&home, "");
    let page = server.fill("/jogar", "iniciar", "");
    page.says(200, &home.round()["hash_inicial"].as_str().unwrap()[..4]);
    server.send(&page.form("palavra"), "palavra=milho").says(200, "entrou no sorteio");
    server.get("/bingo/festa/telao").says(200, "Palavra: milho");
    server.fill("/jogar", "palavra", "palavra=outra").says(200, "já está fixado");
    let screen =
        home.bingo("sortear festa --ate-o-fim\nata festa --saida a.json\nverificar a.json");
    assert_eq!(home.balls(), balls);
    assert_has(&screen, "Palavra: milho, digitada depois do hash inicial");
}

#[test]
fn a_restart_shows_in_the_record_and_cannot_be_edited_out() {
    let home = real_night("iniciar festa --palavra milho\niniciar festa --recomecar --globo");
    let screen = home.bingo(
        "iniciar festa --recomecar\nsortear festa --ate-o-fim\nata festa --saida a.json\nverificar a.json",
    );
    assert_has(&screen, "A rodada recomeçou 2 vezes");
    assert_has(&screen, ", com a palavra milho; hash inicial ");
    for (field, forged) in [("recomecos", json!([])), ("origem_da_palavra", json!("publico"))] {
        let mut record: Value = serde_json::from_slice(&home.read("a.json")).unwrap();
        record["rodadas"][0]["inicio"][field] = forged;
        fs::write(home.path("b.json"), record.to_string()).unwrap();
        home.refuses("verificar b.json", "NÃO confere");
    }
    let copy = "copiar festa outra --semente a\ngerar outra 1\nvender outra 4\niniciar outra\nencerrar outra";
    assert!(
        !home
            .bingo(&format!("{copy}\nata outra --saida c.json\nverificar c.json"))
            .contains("recomeçou")
    );
}

#[test]
fn one_serial_in_two_series_is_two_cards() {
    let home = Home::new();
    home.run("bingo agora", "");
    home.bingo("serie adicionar agora Azul");
    for (round, series) in [(1, "Principal"), (2, "Azul")] {
        home.bingo(&format!(
            "gerar agora 1 --serie {series}\nvender agora 1 --serie {series}
             premio adicionar agora Bolo --rodada {round} --serie {series}
             iniciar agora --conferencia automatica\nsortear agora --ate-o-fim"
        ));
    }
    let tally = home.run("bingo agora", "").out;
    assert_has(&tally, "Cartela 1 da série Azul: 1 prêmio");
    assert_has(&tally, "Cartela 1 da série Principal: 1 prêmio");
    assert_has(
        &home.bingo("relatorio agora --rodada 2\ntelao agora ganhadores"),
        "Cartelas: série Azul",
    );
    Server::start(&home, "").get("/bingo/agora/telao").says(200, "Bolo (série Azul)");
    let screen =
        home.bingo("ata agora --saida a.json\nverificar a.json\nrelatorio agora --saida r.csv");
    assert_has(&screen, "Rodada 2 (série Azul): 1 cartela");
    let sheet = String::from_utf8(home.read("r.csv")).unwrap();
    let winners = sheet.lines().filter(|line| line.starts_with("Vencedor"));
    assert_eq!(
        Vec::from_iter(winners.filter_map(|line| line.rsplit(';').next())),
        ["Principal", "Azul"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn no_secret_is_written_before_its_seal_is_on_disk() {
    let home = real_night("iniciar festa\nsortear festa --ate-o-fim");
    assert!(Command::new("mkfifo").arg(home.path("cano")).finish().status.success());
    let mut writer = home.command("bingo ata festa --saida cano").start();
    // It cannot write until the pipe is read.
    wait_until("it is sealed", || home.round()["lacrada"] == true);
    let pipe = home.path("cano");
    let record = Pending::start(|| std::fs::read(pipe).unwrap()).wait("the record is written");
    assert!(writer.finish().status.success());

    home.refuses("ata festa --saida /dev/full", "peça a ata de novo");
    home.bingo("ata festa --saida a.json");
    assert_eq!(home.read("a.json"), record);
}

/// A sealed round in which balls 1 to 12 come first, and whose prize the first few of them win.
fn with_first_balls() -> Home {
    let home = small_event("", "premio adicionar festa Bolo --padrao acertos:1");
    crate::data_file::edit(&home, "UPDATE hall SET first_balls = 12");
    let screen = home.bingo("iniciar festa\nsortear festa --ate-o-fim\nata festa --saida ata.json");
    assert_has(&screen, "Os prêmios já saíram, e o jogo segue");
    home
}

#[test]
fn balls_that_come_first_all_come_out_and_the_record_holds_them() {
    let home = with_first_balls();
    let mut balls = home.balls();
    balls.sort_unstable();
    assert_eq!(balls, Vec::from_iter(1..=12));
    assert_has(&home.bingo("verificar ata.json"), "Saíam antes das outras as bolas 1, 2, 3");
    let record = String::from_utf8(home.read("ata.json")).unwrap();
    fs::write(home.path("editada.json"), record.replacen("[1,2,3,4,", "[2,3,4,", 1)).unwrap();
    home.refuses("verificar editada.json", "hash inicial");
}

#[test]
fn a_round_that_release_2_left_half_played_goes_on_with_its_balls() {
    let home = Home::with_data_file(&fs::read(fixture("format-2/quermesse.sqlite")).unwrap());
    // A rehearsal would get no word in any case.
    let data = rusqlite::Connection::open(home.path(DATA_FILE)).unwrap();
    data.execute("UPDATE event SET seed = NULL", []).unwrap();
    drop(data);
    home.bingo("desfazer festa\ndesfazer festa");
    home.bingo(&"sortear festa\n".repeat(5));
    assert_eq!(home.balls(), [7, 10, 30, 28, 6]);
    let screen = home.bingo("encerrar festa\nata festa --saida a.json\nverificar a.json");
    assert_has(&screen, "Sem palavra: quem lesse");
}

#[test]
fn a_record_warns_of_a_card_that_left_once_the_balls_were_fixed() {
    let play = "sortear festa --ate-o-fim\nata festa --saida ata.json\nverificar ata.json";
    let warns = |mishap: &str| {
        let home = small_event("", "premio adicionar festa Bolo\niniciar festa --palavra milho");
        home.bingo(&format!("{mishap}\n{play}")).contains("podia mudar o ganhador")
    };
    assert_eq!([warns(""), warns("devolver festa 1")], [false, true]);
}
