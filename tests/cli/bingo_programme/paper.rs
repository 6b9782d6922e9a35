//! Paper binds: a round keeps its grid, whatever becomes of the other rounds.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use super::{column, programme};
use crate::{
    bingo_print::text_of,
    home::{Home, assert_has, fixture},
    server::Server,
};

/// Three rounds of sheets with three grids. On the third, Ana has 5 and 6; on the second, Bia does.
fn sheets_sold() -> Home {
    let home = Home::with(
        "criar festa --intervalo 1-9 --numeros 2
         premio adicionar festa Bolo
         premio adicionar festa Rádio --rodada 2
         premio adicionar festa Bicicleta --rodada 3",
    );
    let rows = "Cartela;Grade;Participante;n1;n2
        1;1;Ana;1;2\n1;2;Ana;3;4\n1;3;Ana;5;6\n2;1;Bia;7;8\n2;2;Bia;5;6\n2;3;Bia;1;9";
    fs::write(home.path("c.csv"), rows).unwrap();
    home.bingo("importar festa c.csv\nserie adicionar festa Azul\ngerar festa 2 --serie Azul");
    home.bingo("vender festa 1-2 --serie Azul");
    home
}

fn grids(home: &Home) -> Value {
    column(&programme(home), "grade")
}

#[test]
fn moving_one_round_to_another_series_moves_no_other_round() {
    let home = sheets_sold();
    let told = home.bingo("serie alterar festa Azul --rodada 2");
    home.bingo("iniciar festa\nencerrar festa\niniciar festa\nencerrar festa");
    home.bingo("iniciar festa --globo --conferencia automatica\nsortear festa 5 6");
    assert_eq!(home.winners(), "Bicicleta: Ana");
    assert_has(&told, "(série Principal, 2ª grade) deixam de valer Rádio");
}

#[test]
fn a_round_that_joins_a_series_takes_a_grid_that_is_free() {
    let home = sheets_sold();
    home.bingo("serie alterar festa Azul --rodada 1,2\nserie alterar festa Principal --rodada 2");
    assert_eq!(grids(&home), json!([1, 1, 3]));
    home.bingo("rodada adicionar festa");
    assert_eq!(grids(&home), json!([1, 1, 3, 2]));
}

#[test]
fn until_there_are_cards_the_grids_follow_the_rounds_numbers() {
    let home = Home::with(
        "criar festa\npremio adicionar festa Bolo --rodada 4\nserie adicionar festa Azul --grades 2
         serie alterar festa Azul --rodada 3,1\nserie alterar festa Principal --grades 2",
    );
    assert_eq!(grids(&home), json!([1, 1, 2, 2]));
    home.bingo("rodada remover festa 2");
    assert_eq!(grids(&home), json!([1, 2, 1]));
}

#[test]
fn a_prize_moves_with_its_photo_and_its_empty_round_goes() {
    let home = sheets_sold();
    let photo = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/app/src/bingo/event/demo/bolo.jpg");
    home.bingo(&format!("premio alterar festa Rádio --foto '{photo}'"));
    home.refuses("rodada remover festa 2", "tem prêmios");
    home.bingo("premio alterar festa Rádio --para-rodada 3 --posicao 1\nrodada remover festa 2");
    assert_eq!(column(&programme(&home), "numero"), json!([1, 3]));
    assert_eq!(grids(&home), json!([1, 3]));
    Server::start(&home, "").tab("/premios").says(200, "A imagem atual");
    assert_has(&home.bingo("rodada adicionar festa"), "Rodada 4 criada, como a 3ª");

    home.bingo("iniciar festa\nencerrar festa\niniciar festa --globo");
    assert_eq!(home.winners(), "Rádio: ; Bicicleta: ");
    home.refuses("rodada remover festa 3", "já começou");
    home.refuses("premio alterar festa Rádio --para-rodada 1", "lacrada");
    home.bingo("premio alterar festa Rádio --para-rodada 4\nencerrar festa\niniciar festa");
    assert_eq!(home.winners(), "Rádio: ");
    home.bingo("encerrar festa\nata festa --saida ata.json\nverificar ata.json");
}

#[test]
fn the_console_asks_before_a_printed_grid_loses_its_prize() {
    let home = sheets_sold();
    let (server, before) = (Server::start(&home, ""), programme(&home));
    let prize = "rodada=3&numero=1&ganhadores=1&posicao=1";
    for (form, fields) in [
        ("serie-da-rodada-3", "rodada=3&joga=2".to_owned()),
        ("alterar-premio-3-1", format!("{prize}&nome=Bicicleta&padrao=cheia&destino=1")),
        ("alterar-premio-3-1", format!("{prize}&nome=Bicicleta&padrao=acertos&acertos=1")),
        ("alterar-premio-3-1", format!("{prize}&nome=Patinete&padrao=cheia")),
    ] {
        server.fill("/premios", form, &fields).says(200, "3ª grade) deixam de valer Bicicleta");
        assert_eq!(programme(&home), before);
    }
    let donor = format!("{prize}&nome=Bicicleta&padrao=cheia&doador=Zeca");
    server.fill("/premios", "alterar-premio-3-1", &donor).says(200, "Prêmio alterado");
}

#[test]
fn the_grids_of_a_series_that_has_played_stay_as_many() {
    let home = sheets_sold();
    home.bingo("iniciar festa\nencerrar festa\ncartela remover festa 1-2");
    home.refuses("serie alterar festa Principal --grades 2", "já jogou essas grades");
}

#[test]
fn older_files_get_the_grids_that_were_derived_for_them() {
    for format in ["format-1", "format-2"] {
        let stored = fs::read(fixture(&format!("{format}/quermesse.sqlite"))).unwrap();
        let home = Home::with_data_file(&stored);
        let data = Connection::open(home.path(crate::home::DATA_FILE)).unwrap();
        // The fixtures have no series in which two rounds play different grids.
        data.execute_batch("DELETE FROM card_page; UPDATE series SET grids = 2").unwrap();
        let sql = "SELECT event.name, round.series, series.grids, round.number FROM round
                   JOIN event ON event.rowid = round.event
                   JOIN series ON series.event = round.event AND series.number = round.series
                   ORDER BY round.number";
        let read = |row: &rusqlite::Row| <(String, u32, u32, u32)>::try_from(row);
        let rounds: Vec<_> =
            data.prepare(sql).unwrap().query_map([], read).unwrap().map(Result::unwrap).collect();
        drop(data);
        assert!(!rounds.is_empty());
        for (at, (event, series, grids, number)) in rounds.iter().enumerate() {
            let earlier = rounds[..at].iter().filter(|r| (&r.0, r.1) == (event, *series)).count();
            let now = home.json(&format!("bingo programa {event} --json"));
            let own = now["rodadas"].as_array().unwrap().iter().find(|r| r["numero"] == *number);
            assert_eq!(own.unwrap()["grade"], earlier as u32 % grids + 1, "{format} {number}");
        }
    }
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_jackpot_that_is_removed_leaves_no_terms_on_a_later_round() {
    let home = sheets_sold();
    home.bingo("rodada alterar festa 1 --acumulado Pix --ate-bola 4");
    home.bingo("rodada alterar festa 2 --ate-bola 6");
    let printed = |style| {
        home.bingo(&format!("folha festa --modelo {style}\nimprimir festa --saida c.pdf"));
        text_of(&home, "c.pdf")
    };
    assert_has(&printed("cartaz"), "Até a 6ª bola, leva o que acumular");
    home.bingo("rodada alterar festa 1 --acumulado ''");
    for text in ["simples", "cartaz"].map(printed) {
        assert!(text.contains("Rádio") && !text.contains("acumula"), "{text}");
    }
}
