//! `recuperar` and what belongs to no event: word lists, Touros e vacas, and Jogo do Bixo.

use std::fs;

use rusqlite::Connection;

use crate::{
    home::{DATA_FILE, Home, assert_has, fixture},
    server::Server,
};

fn spoil(home: &Home, sql: &str) {
    assert!(Connection::open(home.path(DATA_FILE)).unwrap().execute(sql, []).unwrap() > 0);
}

fn keep_lists(home: &Home, names: &[&str]) {
    for name in names {
        fs::write(home.path("lista.txt"), format!("{name}\nmilho\ncanjica\npamonha")).unwrap();
        home.bingo(&format!("lista guardar {name} lista.txt"));
    }
}

/// With a record, a game of Bixo and two events.
fn with_every_game() -> Home {
    let home = Home::with_data_file(&fs::read(fixture("format-1/quermesse.sqlite")).unwrap());
    keep_lists(&home, &["bichos", "comidas"]);
    home
}

#[test]
fn all_that_is_sound_comes_back() {
    let home = with_every_game();
    spoil(&home, "UPDATE round_log SET entry = 'x' WHERE event = 1");
    let told = home.bingo("recuperar");

    assert_has(&home.bingo("lista mostrar comidas"), "canjica");
    assert_has(&home.typing("touros", ""), "Seu recorde neste nível: 1 tentativa.");
    let data = Connection::open(home.path(DATA_FILE)).unwrap();
    let game = |row: &rusqlite::Row| <(String, String)>::try_from(row);
    let (token, player) = data.query_row("SELECT token, player FROM bixo_game", [], game).unwrap();
    Server::process(&home, "")
        .play(&player, &format!("GET /bixo/jogo/{token}"), "")
        .says(200, "R$400");
    for said in ["guardadas: voltou tudo", "vacas: voltou tudo", "Bixo: voltou tudo"] {
        assert_has(&told, said);
    }
    assert_has(&told, "Não achei cópia boa do evento festa");
}

#[test]
fn what_is_lost_is_named_and_takes_nothing_else_with_it() {
    let home = with_every_game();
    let event = home.event();
    spoil(
        &home,
        "UPDATE kept_list SET words = replace(words, 'milho', 'milha') WHERE name = 'bichos'",
    );
    spoil(&home, "UPDATE bixo_game SET seed = '11'");
    spoil(&home, "UPDATE touros_challenge SET secrets = '123'");
    spoil(&home, "UPDATE event SET kind = 'x' WHERE name = 'grafica'");
    let told = home.bingo("recuperar");

    assert_has(&told, "guardadas: uma parte estava danificada, e o resto voltou");
    assert_has(&told, "vacas: uma parte estava danificada");
    assert_has(&told, "Bixo: não consegui tirar nada");
    assert_has(&told, "Não consegui ler todos os eventos");
    assert_has(&home.bingo("lista mostrar comidas"), "canjica");
    home.refuses("lista mostrar bichos", "Não existe a lista");
    assert_has(&home.typing("touros", ""), "Seu recorde neste nível: 1 tentativa.");
    assert_eq!(home.event(), event);
}

#[test]
fn a_damaged_list_comes_from_a_backup_and_a_deleted_one_does_not() {
    for (damage, is_back) in
        [("kept_list SET title = 'Outra'", true), ("series SET colour = 'x'", false)]
    {
        let home = Home::with("criar festa");
        keep_lists(&home, &["bichos", "comidas"]);
        home.bingo("backup festa --saida b");
        if !is_back {
            home.bingo("lista remover bichos");
        }
        spoil(&home, &format!("UPDATE {damage}"));
        home.bingo("recuperar");
        assert_eq!(home.bingo("lista listar").contains("bichos"), is_back);
        assert_has(&home.bingo("lista mostrar comidas"), "canjica");
    }
}

#[test]
fn a_backup_carries_the_saved_lists_and_overwrites_none() {
    let (home, other) = (Home::with("criar festa"), Home::new());
    keep_lists(&home, &["bichos", "comidas"]);
    home.bingo("backup festa --saida b");
    fs::write(other.path("lista.txt"), "onça\ntatu\nanta").unwrap();
    other.bingo("lista guardar bichos lista.txt");

    let told = other.bingo(&format!("restaurar '{}'", home.path("b").display()));
    assert_has(&other.bingo("lista mostrar comidas"), "canjica");
    assert_has(&other.bingo("lista mostrar bichos"), "tatu");
    assert_has(&told, "comidas voltou");
    assert_has(&told, "bichos está diferente no backup");
}

#[test]
fn the_copy_that_went_furthest_is_taken_whatever_its_time() {
    let home = Home::with(
        "criar festa\nbackup festa --saida cedo\nlancar festa Rifa 50\nbackup festa --saida tarde",
    );
    let late = fs::File::options().write(true).open(home.path("tarde")).unwrap();
    late.set_modified(std::time::UNIX_EPOCH).unwrap();
    spoil(&home, "UPDATE entry SET method = 'x'");
    assert_has(&home.bingo("recuperar"), "o último lançamento é o 1");
    assert_has(&home.bingo("livro festa"), "Rifa");
}

#[test]
fn a_torn_page_of_release_2s_file_costs_only_what_was_on_it() {
    let mut bytes = fs::read(fixture("format-2/quermesse.sqlite")).unwrap();
    let home = Home::with_data_file(&bytes);
    let sql = "SELECT pgoffset FROM dbstat WHERE name = 'touros_tally'";
    let data = Connection::open(home.path(DATA_FILE)).unwrap();
    let page: u32 = data.query_row(sql, [], |row| row.get(0)).unwrap();
    drop(data);
    bytes[page as usize..][..512].fill(0);
    fs::write(home.path(DATA_FILE), bytes).unwrap();
    assert_has(&home.bingo("recuperar"), "O evento festa estava inteiro");
    assert_has(&home.bingo("lista listar"), "Arraial");
}

#[test]
fn an_event_that_only_a_terminal_has_touched_has_a_copy_too() {
    let home = Home::with("criar festa\nparticipante adicionar festa Ana");
    let first = fs::File::options().write(true).open(home.path(&home.files("dados/copias")[0]));
    first.unwrap().set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    home.bingo("participante adicionar festa Bia\nparticipante adicionar festa Caio");
    assert_eq!(home.files("dados/copias").len(), 2);
    spoil(&home, "UPDATE event SET kind = 'x'");
    assert_has(&home.bingo("recuperar\nmostrar festa"), "2 participantes");
}

#[test]
fn the_console_brings_back_what_an_emptied_data_file_had() {
    let home = Home::with("criar festa\nparticipante adicionar festa Ana");
    fs::write(home.path(DATA_FILE), "").unwrap();
    let server = Server::process(&home, "");
    let form = server.organise("GET /organizador", "").form("recuperar");
    server.send(&form, "").says(200, "href=\"/organizador/festa\"");
}
