//! What every command promises: Portuguese, exit statuses, and no panic.

use std::fs;

use crate::{
    data_file::edit,
    deadline::InTime,
    home::{Home, assert_has, wait_until},
    server::Server,
};

/// The commands that a help lists, under whatever headings.
fn listed_in(help: &str) -> impl Iterator<Item = &str> {
    let names = help.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| name.starts_with(char::is_lowercase))
}

/// The help of a command and of everything under it.
fn every_help(home: &Home, path: &str) -> Vec<String> {
    let help = home.typing(&format!("{path} --ajuda"), "");
    let children = listed_in(&help).map(|name| format!("{path} {name}"));
    let mut all: Vec<_> = children.flat_map(|child| every_help(home, &child)).collect();
    all.push(help);
    all
}

#[test]
fn every_help_is_in_portuguese() {
    let helps = every_help(&Home::new(), "");
    assert!(helps.len() > 40);
    let selling = Home::new().typing("bingo vender --ajuda", "");
    assert!(selling.find("<EVENTO>") < selling.find("<CARTELAS>"));
    for help in helps {
        assert_has(&help, "\nUso: quermesse ");
        for english in
            ["Usage", "Options", "OPTIONS", "Arguments", "COMMAND", "Print", "default", "[env"]
        {
            assert!(!help.contains(english), "{english} in:\n{help}");
        }
    }
}

#[test]
fn each_bingo_command_is_in_one_group_of_the_help() {
    let home = Home::new();
    let help = home.typing("bingo --ajuda", "");
    let headings = help.lines().filter_map(|line| line.strip_suffix(':'));
    assert_eq!(
        Vec::from_iter(headings),
        ["Em família e na aula", "Preparar", "Imprimir", "Vender", "Jogar", "Fechar", "Opções"]
    );
    // The completions owe nothing to the groups.
    let script = home.typing("completar fish", "");
    let all = crate::console::between(&script, "bingo; and not __fish_seen_subcommand_from ", '"');
    let mut lists = [Vec::from_iter(listed_in(&help)), Vec::from_iter(all.split(' '))];
    lists.iter_mut().for_each(|list| list.sort_unstable());
    assert_eq!(lists[0], lists[1], "see GROUPS in src/terminal/bingo/help.rs");
}

#[test]
fn wrong_arguments_exit_with_2_and_a_reason() {
    let home = Home::new();
    for (line, reason) in [
        ("bingu", "quis dizer bingo?"),
        ("bingo criar", "Falta informar EVENTO; o uso é: quermesse bingo criar EVENTO"),
        ("bingo criar 'São João'", "letras sem acento"),
        ("bingo criar a --intervalo 60-1", "do menor número ao maior"),
        ("bingo criar a --numeros dez", "número inteiro"),
        ("bingo criar a --numeros", "Falta o valor de --numeros"),
        ("bingo criar a --numeros 1 --numeros 2", "só vale uma vez"),
        ("bingo criar a --formato 80", "livre, 75 ou 90"),
        ("bingo criar a b", "Não esperava “b”"),
        ("bingo participante", "Falta o comando"),
        ("bingo participante adicionar a '\u{1b}[2J'", "caracteres de controle"),
        ("bingo sortear a 5 --ate-o-fim", "não os dois"),
        ("bingo relatorio a --json=sim", "não leva o valor"),
        ("bixo --semente 1.5", "número inteiro"),
        ("touros --digitos 5", "3 ou de 4"),
        ("touros --tempo 0", "de 1 a 86.400"),
    ] {
        home.fails(line, 2, reason);
    }
    assert!(!home.path("dados").exists());
}

#[test]
fn each_shell_gets_its_completions() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&Home::new().typing(&format!("completar {shell}"), ""), "ate-o-fim");
    }
    Home::new().fails("completar cmd", 2, "Use bash");
}

#[test]
fn nothing_is_created_until_something_needs_saving() {
    let home = Home::new();
    assert_has(&home.typing("", "7\n\n2\n0\n0\n"), "Digite um número de 0 a");
    home.bingo("listar");
    home.refuses("sortear festa", "Não existe o evento festa");
    home.refuses("criar festa --intervalo 1-5", "só tem 5 números");
    assert!(!home.path("dados").exists());
    home.typing("bingo demo --dados outra", "");
    assert!(home.path("outra/quermesse.sqlite").exists() && !home.path("dados").exists());
}

#[test]
fn a_newer_or_damaged_data_file_is_refused_and_left_untouched() {
    let home = Home::with("demo");
    let file = home.path("dados/quermesse.sqlite");
    let good = fs::read(&file).unwrap();
    // Bytes 60 to 63 of the header are `user_version`.
    let newer = [&good[..63], &[99], &good[64..]].concat();
    let torn = [&good[..4096], &vec![0xa5; good.len() - 4096]].concat();
    for (bytes, reason) in [
        (newer, "formato 99, mais novo"),
        (torn, "danificado"),
        (b"texto".repeat(99), "não é um arquivo"),
    ] {
        fs::write(&file, &bytes).unwrap();
        home.refuses("sortear demo", reason);
        home.refuses("listar", "quermesse.sqlite");
        assert!(fs::read(&file).unwrap() == bytes, "{reason}");
    }
}

#[test]
fn a_failure_is_logged_with_its_cause_and_nothing_private() {
    let home = Home::with("criar festa\nparticipante adicionar festa Ana --telefone 91234-5678");
    home.refuses("participante adicionar festa Ana --telefone 91234-5678", "já está na lista");
    assert!(!home.path("dados/erros.log").exists());
    let server = Server::process(&home, "");
    // Or the server's first backup could meet the damage, and log it too.
    let has_copied = || home.files("dados/copias").iter().any(|file| file.contains("-000002-"));
    wait_until("the server has made its backup", has_copied);
    edit(&home, "UPDATE participant SET phone = phone || char(7)");
    home.refuses("participante listar festa", "danificado");
    edit(&home, "DROP TABLE hall");
    home.refuses("copiar festa outra", "erro inesperado");
    assert_eq!(server.organise("GET /organizador/festa", "").status, 500);

    let log = fs::read_to_string(home.path("dados/erros.log")).unwrap();
    assert_has(&log, "an unreadable value in the column phone");
    assert_eq!(log.lines().filter(|line| line.contains("no such table: hall")).count(), 2);
    assert!(!log.contains("91234") && !log.contains(&server.key));
}

#[test]
fn an_unusable_data_folder_is_a_plain_failure() {
    let home = Home::new();
    fs::write(home.path("dados"), "").unwrap();
    home.refuses("demo", "há um arquivo onde deveria haver uma pasta");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::with("criar festa\ngerar festa 5000");
    let mut child = home.command("bingo cartela listar festa").start();
    drop(child.0.stdout.take());
    let output = child.finish();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_bytes_that_are_not_text_get_a_reason() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let home = Home::new();
    let full =
        home.command("--ajuda").stdout(fs::File::create("/dev/full").unwrap()).start().finish();
    assert_eq!(full.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&full.stderr), "o disco está cheio");
    let bytes = home.command("bingo criar").arg(OsStr::from_bytes(b"\xff")).finish();
    assert_eq!(bytes.status.code(), Some(2));
    assert_has(&String::from_utf8_lossy(&bytes.stderr), "não é texto em UTF-8");
}
