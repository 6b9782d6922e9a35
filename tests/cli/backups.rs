//! Backups and records that are damaged, edited, large or made with no temporary folder.

mod restoring;

use std::fs;

use crate::{
    data_file::GLOBE,
    deadline::InTime,
    home::{DATA_FILE, Home, assert_has, fixture, times},
};

fn spoiled(good: &[u8], dice: &mut fastrand::Rng) -> Vec<u8> {
    let (mut bytes, at) = (good.to_vec(), dice.usize(..good.len()));
    match dice.u8(..3) {
        0 => bytes[at] ^= 1 << dice.u8(..8),
        1 => bytes.iter_mut().skip(at / 512 * 512).take(512).for_each(|byte| *byte = 0),
        _ => bytes.truncate(at),
    }
    bytes
}

#[test]
fn no_damaged_backup_changes_an_event() {
    let home = Home::with(&format!("{GLOBE}\nsortear festa 7 8\nbackup festa --saida bom"));
    let (good, event, mut dice) = (home.read("bom"), home.event(), fastrand::Rng::with_seed(13));
    for _ in 0..times("BACKUPS", 40) {
        let bytes = spoiled(&good, &mut dice);
        fs::write(home.path("ruim"), &bytes).unwrap();
        // A zeroed sector may have held only zeros.
        if bytes != good {
            home.refuses("restaurar ruim --substituir", "O backup ");
        }
    }
    assert_eq!(home.event(), event);
}

#[test]
fn release_1s_backup_gets_every_check_that_it_allows() {
    let home = Home::new();
    for damage in [
        "UPDATE round_deck SET cards = substr(cards, 1, length(cards) / 2)",
        "UPDATE round SET secret = zeroblob(32)",
        "DELETE FROM round_log WHERE number = 1",
        "UPDATE participant SET name = name || 'x'",
        "UPDATE holding SET participant = 9999",
        "UPDATE card_page SET cards = zeroblob(length(cards))",
        "INSERT INTO series VALUES (1, 7, 'Vazia', 'verde', 1 << 40, 1)",
        "DROP INDEX participant_by_name",
    ] {
        fs::copy(fixture("release-1/meio.sqlite"), home.path("ruim")).unwrap();
        rusqlite::Connection::open(home.path("ruim")).unwrap().execute(damage, []).unwrap();
        home.refuses("restaurar ruim", "danificado");
    }
    let good = fixture("release-1/meio.sqlite");
    assert_has(
        &home.bingo(&format!("restaurar '{}'", good.display())),
        "não tem soma de verificação",
    );
}

#[test]
fn the_event_that_a_restore_replaces_is_kept_aside() {
    let home = Home::with(&format!("{GLOBE}\nbackup festa --saida cedo\nsortear festa 7"));
    assert_has(&home.bingo("restaurar cedo --substituir"), "ficou guardado em");
    assert!(home.balls().is_empty());
    home.bingo(&format!("restaurar {} --substituir", home.files("dados/substituidos")[0]));
    assert_eq!(home.balls(), [7]);
}

#[test]
fn a_backup_serves_as_a_data_file_and_a_data_file_as_a_backup() {
    let home = Home::with(&format!("{GLOBE}\nbackup festa --saida bom"));
    let other = Home::with_data_file(&home.read("bom"));
    other.bingo("sortear festa 7");
    home.bingo(&format!("restaurar '{}' --substituir", other.path(DATA_FILE).display()));
    assert_eq!(home.balls(), [7]);
}

#[test]
fn a_backup_or_a_record_is_not_refused_for_passing_200_mb() {
    let home = Home::new();
    fs::File::create(home.path("grande")).unwrap().set_len(200_000_512).unwrap();
    home.refuses("restaurar grande", "não é um arquivo do Quermesse");
    home.refuses("verificar grande", "não é uma ata");
}

#[cfg(unix)]
#[test]
fn backups_are_private_and_need_no_temporary_folder() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::with(GLOBE);
    let run = |line| home.command(line).env("TMPDIR", home.path("nenhuma")).finish();
    assert!(run("bingo backup festa --saida bom").status.success());
    assert!(run("bingo restaurar bom --substituir").status.success());
    assert_eq!(home.path("bom").metadata().unwrap().permissions().mode() & 0o077, 0);
    let export = run("bingo exportar festa --saida a.xlsx");
    assert_has(&String::from_utf8_lossy(&export.stderr), "pasta temporária");
}

#[cfg(unix)]
#[test]
fn the_menu_takes_a_path_as_the_macos_terminal_drags_it() {
    let home = Home::with("criar festa\nbackup festa --saida 'São João (1).sqlite'");
    assert_has(
        &home.typing("bingo", "3\nSão\\ João\\ \\(1\\).sqlite \nnova\n0\n"),
        "Restaurado: nova",
    );
}

#[test]
fn a_rehearsals_record_cannot_be_edited_into_a_real_one() {
    let home = Home::with(&format!("{GLOBE}\nencerrar festa\nata festa --saida ata.json"));
    let real = String::from_utf8(home.read("ata.json"))
        .unwrap()
        .replace("\"ensaio\":true", "\"ensaio\":false");
    let unsealed: Vec<&str> = real.lines().filter(|line| !line.contains("\"selo\"")).collect();
    for edited in [real.clone(), unsealed.concat()] {
        fs::write(home.path("ata.json"), edited).unwrap();
        home.refuses("verificar ata.json", "NÃO confere");
    }
}
