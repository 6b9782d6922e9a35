//! What a restore brings, what it does not, and what it says.

use std::fs;

use rusqlite::{Connection, types::Value};

use crate::{
    console::between,
    data_file::GLOBE,
    home::{DATA_FILE, Home, assert_has, fixture},
    server::Server,
};

/// Every row of an event, by table, but for what a restore must change.
fn rows(home: &Home, event: &str) -> Vec<(String, Vec<Vec<Value>>)> {
    let data = Connection::open(home.path(DATA_FILE)).unwrap();
    let sql = "SELECT t.name, group_concat('\"' || c.name || '\"')
               FILTER (WHERE c.name NOT IN ('event', 'revision', 'hall_revision', 'salt'))
               FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
               GROUP BY 1 HAVING sum(c.name = 'event')";
    let mut tables = data.prepare(sql).unwrap();
    let tables = tables.query_and_then([], |row| <(String, String)>::try_from(row)).unwrap();
    let read = |(table, columns): (String, String)| {
        let sql = format!(
            "SELECT {columns} FROM {table}
             WHERE event = (SELECT event FROM event WHERE name = ?) ORDER BY {columns}"
        );
        let mut rows = data.prepare(&sql).unwrap();
        let count = rows.column_count();
        let rows = rows.query_map([event], |row| (0..count).map(|at| row.get(at)).collect());
        (table, rows.unwrap().map(Result::unwrap).collect())
    };
    tables.map(Result::unwrap).map(read).collect()
}

#[test]
fn a_backup_has_every_row_of_every_table() {
    let home = Home::with_data_file(&fs::read(fixture("format-2/quermesse.sqlite")).unwrap());
    let other = Home::with("criar primeiro");
    for event in ["festa", "aula", "agora"] {
        home.bingo(&format!("backup {event} --saida b"));
        other.bingo(&format!("restaurar '{}'", home.path("b").display()));
        let (before, after) = (rows(&home, event), rows(&other, event));
        assert!(before.len() > 20 && before.len() == after.len());
        for (before, after) in before.iter().zip(&after) {
            assert!(before == after, "{event}: {}", before.0);
        }
    }
}

#[test]
fn it_tells_the_last_ball_and_the_last_entry() {
    let home = Home::with(&format!(
        "{GLOBE}\nsortear festa 7 8\nlancar festa Rifa 50\nbackup festa --saida b\nsortear festa 9"
    ));
    home.refuses("restaurar b", "No backup, a última bola é 8, a 2ª da rodada 1; o último lanç");
    home.refuses("restaurar b", "Aqui, a última bola é 9, a 3ª da rodada 1");
    let asked = home.typing("bingo", "3\nb\n\nn\n0\n");
    assert_has(&asked, "No backup, a última bola é 8");
    let told = home.bingo("restaurar b --substituir");
    assert_has(&told, "a última bola é 8, a 2ª da rodada 1; o último lançamento é o 2, de ");
    assert_has(&told, "Rifa");
}

fn add_helper(home: &Home, name: &str) -> String {
    let told = home.bingo(&format!("ajudante adicionar festa {name} --funcao caixa"));
    between(&told, "chave=", '\n').into()
}

/// Which of these keys let a helper in.
fn open<const N: usize>(home: &Home, keys: [&str; N]) -> [bool; N] {
    let server = Server::start(home, "");
    keys.map(|key| server.get(&format!("/ajudante/festa?chave={key}")).status == 303)
}

#[test]
fn no_restore_revives_a_revoked_link() {
    let home = Home::with("criar festa");
    let [rui, caio] = ["Rui", "Caio"].map(|name| add_helper(&home, name));
    home.bingo("backup festa --saida b\najudante remover festa Rui");

    home.bingo("restaurar b --substituir");
    assert_eq!(open(&home, [&rui, &caio]), [false, true]);

    assert_has(&home.bingo("restaurar b --como outra"), "Mostre a Caio o novo link");
    home.refuses("ajudante remover outra Rui", "já estava desativado");

    home.bingo("remover festa --sim\nrestaurar b");
    assert_eq!(open(&home, [&rui]), [false]);
}

#[test]
fn on_another_laptop_helpers_go_on_with_new_links() {
    let (home, other) = (Home::with("criar festa"), Home::new());
    let rui = add_helper(&home, "Rui");
    home.bingo("backup festa --saida b\najudante remover festa Rui");
    let told = other.bingo(&format!("restaurar '{}'", home.path("b").display()));

    let listing = other.bingo("ajudante listar festa");
    let new = &between(&listing, "chave=", '\n')[..rui.len()];
    assert_eq!(open(&other, [&rui, new]), [false, true]);
    assert_has(&told, "Mostre a Rui o novo link");
}

#[test]
fn nor_does_a_recovery_from_a_copy() {
    let home = Home::with("criar festa\ncriar outra");
    let rui = add_helper(&home, "Rui");
    home.bingo("backup festa --saida b");
    let spoil = |event| {
        let sql =
            "UPDATE series SET colour = 'x' WHERE event = (SELECT event FROM event WHERE name = ?)";
        Connection::open(home.path(DATA_FILE)).unwrap().execute(sql, [event]).unwrap();
        home.bingo("recuperar");
    };
    spoil("outra");
    assert_eq!(open(&home, [&rui]), [true]);
    home.bingo("ajudante remover festa Rui");
    spoil("festa");
    assert_eq!(open(&home, [&rui]), [false]);
}
