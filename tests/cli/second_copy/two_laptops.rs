//! Two laptops and one stick: neither buries the other's copies.

use std::fs;

use super::{copies, second_laptop, wait_for};
use crate::{
    home::{DATA_FILE, Home, assert_has, fixture, wait_until},
    server::Server,
};

const STOCK: &str = "criar festa --preco 10\ngerar festa 100\nvender festa 1-5 --para Ana";
const CURRENT: &str = "Segunda cópia em dia";
const STOPPED: &str = "A segunda cópia parou";

/// The stick is in the first one's home.
fn serve(laptop: &Home, first: &Home) -> Server {
    Server::process(laptop, &format!("--copia '{}'", first.path("pendrive").display()))
}

fn is_current(server: &Server) -> bool {
    let mut page = String::new();
    wait_until("the copy is made or refused", || {
        page = server.tab("").body;
        page.contains(CURRENT) || page.contains(STOPPED)
    });
    page.contains(CURRENT)
}

/// The first wrote to the stick and died; the second went on with `change`.
fn after_a_takeover(change: &str) -> (Home, Home) {
    let first = Home::with(STOCK);
    assert!(is_current(&serve(&first, &first)));
    let second = second_laptop(&first);
    second.bingo(change);
    assert!(is_current(&serve(&second, &first)));
    (first, second)
}

#[test]
fn any_change_on_the_second_stops_the_first() {
    for change in [
        "vender festa 6-45",
        "participante alterar festa Ana --telefone 91234-5678",
        "alterar festa --titulo Arraial",
    ] {
        let (first, second) = after_a_takeover(change);
        let before = copies(&first);
        let server = serve(&first, &first);
        assert!(!is_current(&server), "{change}");
        // However far it goes on its own.
        first.bingo("vender festa 50\nvender festa 51");
        drop(server);
        assert!(!is_current(&serve(&first, &first)), "{change}");
        assert_eq!(copies(&first), before);
        assert_eq!(second_laptop(&first).event(), second.event());
    }
}

#[test]
fn a_second_that_changed_nothing_stops_nobody_and_is_then_behind() {
    let (first, second) = after_a_takeover("");
    first.bingo("vender festa 50");
    assert!(is_current(&serve(&first, &first)));
    assert!(!is_current(&serve(&second, &first)));
}

#[test]
fn a_laptop_that_was_up_to_date_notices_the_others_copy() {
    let first = Home::with(STOCK);
    let server = serve(&first, &first);
    wait_for(&server, CURRENT);
    let second = second_laptop(&first);
    second.bingo("vender festa 6-45");
    assert!(is_current(&serve(&second, &first)));
    wait_for(&server, "tem mudanças que este computador não tem");
}

#[test]
fn an_unreadable_copy_hides_no_other_and_is_never_deleted() {
    let (first, _) = after_a_takeover("vender festa 6-45");
    let theirs = copies(&first).pop().unwrap();
    let unreadable = theirs.replace("000002", "000003");
    fs::write(first.path(&unreadable), &first.read(&theirs)[..5000]).unwrap();
    assert!(!is_current(&serve(&first, &first)));

    first.bingo(&format!("restaurar {theirs} --substituir"));
    (0..6).for_each(|_| assert!(is_current(&serve(&first, &first))));
    assert_eq!(copies(&first).len(), 6);
    assert_eq!(copies(&first)[0], unreadable);
}

#[test]
fn going_back_to_a_backup_keeps_the_copies_of_what_was_left() {
    let home =
        Home::with(&format!("{STOCK}\nbackup festa --saida cedo\nvender festa 6-45 --para Bia"));
    assert!(is_current(&serve(&home, &home)));
    home.bingo("restaurar cedo --substituir");
    (0..6).for_each(|_| assert!(is_current(&serve(&home, &home))));
    assert_has(
        &Home::with(&format!("restaurar '{}'", home.path(&copies(&home)[0]).display())).event(),
        "Bia",
    );
    assert!(!second_laptop(&home).event().contains("Bia"));
}

#[test]
fn release_2s_copy_is_known_by_what_it_holds() {
    for is_ahead in [false, true] {
        let home = Home::with_data_file(&fs::read(fixture("format-2/quermesse.sqlite")).unwrap());
        if is_ahead {
            let data = rusqlite::Connection::open(home.path(DATA_FILE)).unwrap();
            data.execute("UPDATE seller SET phone = '90000-0000'", []).unwrap();
        }
        // Only to learn the name that its copies have.
        assert!(is_current(&serve(&home, &home)));
        fs::copy(fixture("format-2/backup.sqlite"), home.path(&copies(&home)[0])).unwrap();
        home.bingo("lancar festa Rifa 50");
        assert_eq!(is_current(&serve(&home, &home)), !is_ahead);
    }
}
