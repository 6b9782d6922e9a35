//! The one data file: whole by itself, and never trusted or written over when it is not.

mod flips;
mod recovery;
#[path = "../../crates/app/src/store/sums.rs"]
#[expect(dead_code, reason = "the tests only renew them")]
mod sums;

use std::fs;

use crate::{
    deadline::InTime,
    home::{DATA_FILE, Home, assert_has, wait_until},
    server::Server,
};

const LOG: &str = "dados/quermesse.sqlite-wal";

pub(crate) const GLOBE: &str = "criar festa --formato 75 --semente a
    gerar festa 600\nvender festa 1-600 --para Ana\npremio adicionar festa Bolo\niniciar festa --globo";

pub(crate) fn draw(server: &Server, ball: u32) {
    server.fill("/jogar", "bolas", &format!("bolas={ball}")).says(200, "data-outcome=\"accepted\"");
}

/// Changes the data file as if the program had, checksums and all.
pub(crate) fn edit(home: &Home, sql: &str) {
    let data = rusqlite::Connection::open(home.path(DATA_FILE)).unwrap();
    data.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(data.execute(sql, []).unwrap() > 0 || sql.starts_with("DROP"), "{sql}");
    if data.table_exists(None::<&str>, "checksum").unwrap() {
        sums::renew(&data).unwrap();
    }
    data.execute_batch("COMMIT").unwrap();
}

/// A home whose server was killed with the ball 7 in the log alone, which a reader kept there.
fn killed_before_a_fold() -> Home {
    let home = Home::with(GLOBE);
    let server = Server::process(&home, "");
    let reader = rusqlite::Connection::open(home.path(DATA_FILE)).unwrap();
    reader
        .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM event").unwrap();
    draw(&server, 7);
    drop(server);
    home
}

#[cfg(unix)]
#[test]
fn after_an_orderly_end_the_file_alone_has_everything() {
    for signal in ["INT", "TERM", "HUP"] {
        let home = Home::with(GLOBE);
        let server = Server::in_a_window(&home);
        draw(&server, 7);
        server.end_with(signal);
        assert_eq!(Home::with_data_file(&home.read(DATA_FILE)).balls(), [7], "{signal}");
        assert!(!home.path(LOG).exists(), "{signal}");
    }
}

#[test]
fn an_idle_server_has_everything_in_the_file_alone() {
    let home = Home::with(GLOBE);
    let server = Server::process(&home, "");
    let _phone = server.follow("/api/bingo/festa/eventos");
    draw(&server, 7);
    home.bingo("sortear festa 8");
    wait_until("the log is empty", || home.read(LOG).is_empty());
    drop(server);
    assert_eq!(Home::with_data_file(&home.read(DATA_FILE)).balls(), [7, 8]);
}

#[test]
fn a_log_is_applied_to_its_own_file_and_to_no_other() {
    let home = killed_before_a_fold();
    let own = home.read(DATA_FILE);
    let release_1s = fs::read(crate::home::fixture("format-1/quermesse.sqlite")).unwrap();
    for other in [Home::with(GLOBE).read(DATA_FILE), release_1s, Vec::new()] {
        fs::write(home.path(DATA_FILE), &other).unwrap();
        home.refuses("criar outra", "-wal que é de outro arquivo");
        assert!(home.read(DATA_FILE) == other);
    }
    fs::write(home.path(DATA_FILE), own).unwrap();
    assert_eq!(home.balls(), [7]);
}

#[test]
fn a_log_that_went_missing_is_told_of_once() {
    let home = killed_before_a_fold();
    fs::remove_file(home.path(LOG)).unwrap();
    home.refuses("sortear festa 8", "está sem as últimas mudanças");
    home.bingo("sortear festa 8");
}

#[test]
fn so_is_a_log_with_a_flipped_bit() {
    let home = killed_before_a_fold();
    let mut log = home.read(LOG);
    log[100] ^= 1;
    fs::write(home.path(LOG), log).unwrap();
    home.refuses("sortear festa 8", "está sem as últimas mudanças");
    home.bingo("sortear festa 8");
}

#[cfg(unix)]
#[test]
fn a_log_deleted_under_the_server_costs_nothing() {
    let home = Home::with(GLOBE);
    let server = Server::process(&home, "");
    draw(&server, 7);
    fs::remove_file(home.path(LOG)).unwrap();
    draw(&server, 8);
    draw(&server, 9);
    wait_until("there is a log again", || home.path(LOG).exists());
    drop(server);
    assert_eq!(home.balls(), [7, 8, 9]);
}

#[test]
fn damage_is_named_with_the_last_good_copy_and_nothing_is_written() {
    let home = Home::with(&format!("{GLOBE}\nbackup festa --saida bom.sqlite"));
    let good = home.read(DATA_FILE);
    let mut zeroed = good.clone();
    zeroed[good.len() - 32_768..][..16_384].fill(0);
    for (bytes, what) in
        [(&good[..good.len() / 2], "falta o fim dele"), (&zeroed, "trechos ilegíveis")]
    {
        fs::write(home.path(DATA_FILE), bytes).unwrap();
        for line in ["bingo sortear festa 7", "bingo", "servir --porta 0 --sem-navegador"] {
            home.fails(line, 1, what);
        }
        home.refuses("listar", "bom.sqlite");
        assert!(home.read(DATA_FILE) == bytes);
    }
}

#[test]
fn a_changed_card_in_any_round_is_found_when_the_night_starts() {
    let home = Home::with(&format!(
        "{GLOBE}\nencerrar festa\npremio adicionar festa TV --rodada 2\niniciar festa"
    ));
    edit(&home, "UPDATE round_deck SET cards = substr(cards, 53) WHERE round = 1");
    home.fails("bingo", 1, "danificado");
    home.refuses("backup festa --saida ruim", "danificado");
}

#[test]
fn release_1s_log_is_not_applied_to_another_file_of_release_1() {
    let release_1s = |name| fs::read(crate::home::fixture(name)).unwrap();
    let home = Home::with_data_file(&release_1s("format-1/quermesse.sqlite"));
    let data = rusqlite::Connection::open(home.path(DATA_FILE)).unwrap();
    data.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    data.execute("UPDATE event SET title = 'Só no log'", []).unwrap();
    drop(data);
    fs::write(home.path(DATA_FILE), release_1s("release-1/meio.sqlite")).unwrap();
    home.refuses("listar", "-wal que é de outro arquivo");
    fs::write(home.path(DATA_FILE), release_1s("format-1/quermesse.sqlite")).unwrap();
    assert_has(&home.bingo("listar"), "Só no log");
}

#[test]
fn an_emptied_data_file_points_to_its_copies_and_no_backup_replaces_it() {
    let home = without_copies(Home::with(&format!("{GLOBE}\nsortear festa 7")));
    home.refuses(&format!("backup festa --saida {DATA_FILE}"), "próprio arquivo de dados");
    let server = Server::process(&home, "");
    wait_until("it has a copy", || home.files("dados/copias").concat().ends_with(".sqlite"));
    drop(server);
    fs::write(home.path(DATA_FILE), "").unwrap();
    assert_has(&home.bingo("listar\nrecuperar"), "há cópias de eventos");
    assert_eq!(home.balls(), [7]);
}

#[test]
fn recovery_takes_each_event_from_the_damaged_file_or_else_from_its_last_copy() {
    let home = without_copies(Home::with(&format!("{GLOBE}\nsortear festa 7\ncriar outra")));
    home.refuses("recuperar", "não está danificado");
    let server = Server::process(&home, "");
    wait_until("each has a copy", || {
        home.files("dados/copias").iter().filter(|f| f.ends_with(".sqlite")).count() == 2
    });
    drop(server);
    home.bingo("sortear festa 8\nparticipante adicionar outra Bia");
    let data = rusqlite::Connection::open(home.path(DATA_FILE)).unwrap();
    data.execute("UPDATE round_log SET entry = 'x' WHERE number = 2", []).unwrap();
    drop(data);
    let damaged = home.read(DATA_FILE);

    let told = home.bingo("recuperar");
    assert_has(&told, "O evento festa voltou ao que era");
    assert_has(&told, "O evento outra estava inteiro");
    assert_eq!(home.balls(), [7]);
    assert_has(&home.bingo("participante listar outra"), "Bia");
    assert!(home.read("dados/quermesse-danificado-1.sqlite") == damaged);
}

#[test]
fn a_removed_participant_leaves_no_phone_in_the_data_file() {
    let home = Home::with(
        "criar festa\nparticipante adicionar festa Ana
         participante adicionar festa 'Zebedeu da Conceição' --telefone 99999-0001
         participante adicionar festa Bia",
    );
    let holds_it = || String::from_utf8_lossy(&home.read(DATA_FILE)).contains("99999-0001");
    assert!(holds_it());
    home.bingo("participante remover festa '#2'");
    assert!(!holds_it());
}

#[test]
fn a_removed_event_leaves_no_name_or_phone_in_the_data_folder() {
    let home = Home::with("demo\ncriar festa --intervalo 1-20 --numeros 3");
    let row = |n| format!("Zebedeu {n};99999-{n:04};1;2;3\n");
    let rows: String = (0..300).map(row).collect();
    fs::write(home.path("lista.csv"), format!("Nome;Telefone;n1;n2;n3\n{rows}")).unwrap();
    home.bingo(
        "importar festa lista.csv\nbackup festa --saida b.sqlite\nrestaurar b.sqlite --substituir",
    );
    let server = Server::process(&home, "--copia pendrive");
    wait_until("it is copied", || server.tab("").body.contains("cópia em dia"));

    let told = home.bingo("remover festa --sim");
    drop(server);
    for file in home.files("dados") {
        let text = String::from_utf8_lossy(&home.read(&file)).to_lowercase();
        assert!(!text.contains("zebedeu") && !text.contains("99999-0"), "{file}");
    }
    assert_has(&told, "b.sqlite; as cópias em ");
    assert_has(&told, "pendrive");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs unshare, to mount a small disk"]
fn a_full_or_read_only_folder_still_reads_and_backs_up() {
    let home = Home::with(&format!("{GLOBE}\nsortear festa 7"));
    let killed = killed_before_a_fold();
    let old =
        Home::with_data_file(&fs::read(crate::home::fixture("format-1/quermesse.sqlite")).unwrap());
    for (spoil, reason) in [
        ("cat /dev/zero > disco/cheio", "o disco está cheio"),
        ("mount -o remount,ro disco", "permissões"),
    ] {
        for home in [&home, &killed, &old] {
            let script = format!(
                "mkdir -p disco; mount -t tmpfs -o size=2m disco disco; cp dados/*.sqlite dados/*-wal disco; {spoil}
                 export QUERMESSE_DADOS=disco
                 $0 bingo relatorio festa --json > fora.json && $0 bingo backup festa --saida fora.sqlite
                 $0 bingo criar outra"
            );
            let mut command = std::process::Command::new("unshare");
            command.args(["-rm", "sh", "-c", &script]).arg(crate::home::program());
            let output = command.current_dir(home.path("")).finish();
            assert_has(&String::from_utf8_lossy(&output.stderr), reason);
            let other = Home::new();
            other.bingo(&format!("restaurar '{}'", home.path("fora.sqlite").display()));
            assert_eq!(other.bingo("relatorio festa --json").as_bytes(), home.read("fora.json"));
            assert!(!other.report("festa")["rodadas"][0]["bolas"].as_array().unwrap().is_empty());
            fs::remove_file(home.path("fora.sqlite")).unwrap();
        }
    }
}

/// As if no terminal had made any.
fn without_copies(home: Home) -> Home {
    fs::remove_dir_all(home.path("dados/copias")).unwrap();
    home
}
