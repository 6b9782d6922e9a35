//! A second laptop takes over from the copy on a stick.

mod two_laptops;

use std::fs;

use crate::{
    data_file::{GLOBE, draw},
    deadline::InTime,
    home::{DATA_FILE, Home, assert_has, wait_until},
    server::Server,
};

fn wait_for(server: &Server, words: &str) {
    wait_until(words, || server.tab("/jogar").body.contains(words));
}

pub(crate) fn copies(home: &Home) -> Vec<String> {
    home.files("pendrive").into_iter().filter(|file| file.starts_with("pendrive/festa-")).collect()
}

pub(crate) fn second_laptop(first: &Home) -> Home {
    Home::with(&format!("restaurar '{}'", first.path(copies(first).last().unwrap()).display()))
}

#[test]
fn the_round_goes_on_from_the_same_ball_with_the_same_codes_and_draw() {
    let home = Home::with(
        "criar festa --formato 75\ngerar festa 30\nvender festa 1-30
         premio adicionar festa Bolo\niniciar festa",
    );
    let server = Server::process(&home, "--copia pendrive");
    for _ in 0..3 {
        server.fill("/jogar", "sortear", "");
    }
    wait_for(&server, "Segunda cópia em dia");
    let code = server.code_of(7);
    drop(server);

    let other = second_laptop(&home);
    assert_eq!(other.balls().len(), 3);
    Server::process(&other, "").open_card(7, &code).says(200, "Cartela 7");
    for laptop in [&home, &other] {
        laptop.bingo("sortear festa --ate-o-fim\nata festa --saida ata.json\nverificar ata.json");
    }
    assert!(home.read("ata.json") == other.read("ata.json"));
}

#[test]
fn the_console_remembers_the_folder_and_follows_a_stick_that_is_pulled() {
    let home = Home::with(GLOBE);
    let server = Server::process(&home, "");
    server.fill("", "segunda-copia", "pasta=pendrive").says(200, "Dê o caminho inteiro");
    server.fill("", "segunda-copia", &format!("pasta={}", home.path("pendrive").display()));
    drop(server);

    let server = Server::process(&home, "");
    wait_for(&server, "Segunda cópia em dia");
    fs::rename(home.path("pendrive"), home.path("no bolso")).unwrap();
    wait_for(&server, "ponha o pendrive de volta");
    draw(&server, 7);
    fs::rename(home.path("no bolso"), home.path("pendrive")).unwrap();
    wait_for(&server, "Segunda cópia em dia");
    assert_eq!(second_laptop(&home).balls(), [7]);
    assert!(!server.fill("", "parar-copia", "").body.contains("cópia em dia"));
}

#[test]
fn after_a_restart_the_place_where_the_stick_was_is_not_written_to() {
    for (is_remembered, leaves_a_folder) in [(false, true), (false, false), (true, true)] {
        let home = Home::with(GLOBE);
        let options = if is_remembered { "" } else { "--copia pendrive" };
        let choose = format!("pasta={}", home.path("pendrive").display());
        let server = Server::process(&home, options);
        is_remembered.then(|| server.fill("", "segunda-copia", &choose));
        wait_for(&server, "Segunda cópia em dia");
        drop(server);
        fs::rename(home.path("pendrive"), home.path("no bolso")).unwrap();
        leaves_a_folder.then(|| fs::create_dir(home.path("pendrive")).unwrap());

        let mut window = home.command(&format!("servir --porta 0 --sem-navegador {options}"));
        let said = window.start().screen_until("Ctrl+C");
        assert_has(&said, "ponha o pendrive de volta");

        let server = Server::process(&home, options);
        draw(&server, 7);
        is_remembered.then(|| server.fill("", "segunda-copia", &choose));
        wait_for(&server, "ponha o pendrive de volta");
        assert_eq!(fs::remove_dir(home.path("pendrive")).is_ok(), leaves_a_folder);
        fs::rename(home.path("no bolso"), home.path("pendrive")).unwrap();
        wait_for(&server, "Segunda cópia em dia");
        assert_eq!(second_laptop(&home).balls(), [7]);
    }
}

/// A server whose mounts are its own, after a script has made them.
#[cfg(target_os = "linux")]
fn with_mounts(home: &Home, script: &str, options: &str) -> Server {
    let script = format!("{script} && exec $0 servir --porta 0 --sem-navegador {options}");
    let mut command = std::process::Command::new("unshare");
    command.args(["-rm", "sh", "-c", &script]).arg(crate::home::program());
    command.env("QUERMESSE_DADOS", home.path("dados"));
    command.current_dir(home.path("")).stdout(std::process::Stdio::piped());
    Server::of(command)
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs unshare, to mount a small disk"]
fn a_mount_point_is_used_only_while_a_stick_is_in_it() {
    let home = Home::with(GLOBE);
    fs::create_dir(home.path("pendrive")).unwrap();
    let (new_stick, options) = ("mount -t tmpfs p pendrive", "--copia pendrive/bingo");
    wait_for(&with_mounts(&home, new_stick, options), "Segunda cópia em dia");
    wait_for(&Server::process(&home, options), "ponha o pendrive de volta");
    assert!(!home.path("pendrive/bingo").exists());
    wait_for(&with_mounts(&home, new_stick, options), "Segunda cópia em dia");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs unshare, to mount a small disk"]
fn a_full_stick_and_a_full_data_disk_are_called_full() {
    let home = Home::with(GLOBE);
    let script = "mkdir pendrive disco; mount -t tmpfs -o size=1m p pendrive; mount -t tmpfs -o size=2m d disco
        cp -r dados/* disco; echo $$ > id";
    let server = with_mounts(&home, script, "--dados disco --copia pendrive");
    let id = String::from_utf8(home.read("id")).unwrap();
    let filler = |disk| format!("/proc/{}/cwd/{disk}/cheio", id.trim());
    let fill = |disk| fs::write(filler(disk), vec![1; 3 << 20]).unwrap_err();

    wait_for(&server, "Segunda cópia em dia");
    fill("pendrive");
    draw(&server, 7);
    wait_for(&server, "o disco está cheio");
    fs::remove_file(filler("pendrive")).unwrap();
    wait_for(&server, "Segunda cópia em dia");

    fill("disco");
    server.fill("/jogar", "bolas", "bolas=8").says(200, "o disco está cheio");
    assert_eq!(server.tab("/baixar?qual=backup.sqlite").status, 200);
    fs::remove_file(filler("disco")).unwrap();
    draw(&server, 8);
}

#[test]
fn a_laptop_that_was_left_behind_does_not_bury_the_newer_copies() {
    let home = Home::with(GLOBE);
    let other = Home::with_data_file(&home.read(DATA_FILE));
    other.bingo("sortear festa 7");
    wait_for(
        &Server::process(&other, &format!("--copia '{}'", home.path("pendrive").display())),
        "em dia",
    );

    let server = Server::process(&home, "--copia pendrive");
    wait_for(&server, "tem mudanças que este computador não tem");
    home.bingo("criar outra");
    let page = || server.organise("GET /organizador/outra", "").body;
    wait_until("another event is copied with no alarm", || page().contains("Segunda cópia em dia"));
    assert_eq!(second_laptop(&home).balls(), [7]);
    home.bingo(&format!("restaurar {} --substituir", copies(&home)[0]));
    wait_for(&server, "Segunda cópia em dia");
}
