//! Kills at random moments of each kind of work. `KILLS=10000 cargo test kills` makes more of them.

use std::{fs, thread, time::Instant};

use crate::{
    data_file::{GLOBE, draw},
    deadline::InTime,
    home::{DATA_FILE, Home, fixture, times},
    second_copy::{copies, second_laptop},
    server::Server,
};

/// For each of the six tests.
fn kills() -> usize {
    times("KILLS", 30).div_ceil(6)
}

/// The command happens whole or not at all, and whole if it said anything.
fn survives(data: &[u8], line: &str) {
    let state = |home: &Home| home.bingo("cartela listar festa\nrelatorio festa --json");
    let (before, unharmed) = (state(&Home::with_data_file(data)), Home::with_data_file(data));
    let started = Instant::now();
    unharmed.bingo(line);
    let (mut lifetime, after) = (started.elapsed(), state(&unharmed));
    let (mut dice, mut left) = (fastrand::Rng::with_seed(13), kills());
    while left > 0 {
        let home = Home::with_data_file(data);
        let mut child = home.command(&format!("bingo {line}")).start();
        thread::sleep(lifetime.mul_f64(dice.f64()));
        let (output, now) = (child.kill(), state(&home));
        assert!(now == after || now == before && output.stdout.is_empty(), "{line}");
        // Follows the machine's speed, so that kills stay spread over the whole run.
        let was_killed = !output.status.success();
        lifetime = lifetime.mul_f64(if was_killed { 1.02 } else { 0.8 });
        left -= usize::from(was_killed);
    }
}

#[test]
fn during_play() {
    survives(&Home::with(GLOBE).read(DATA_FILE), "sortear festa 7 8 9");
}

#[test]
fn during_set_up() {
    survives(&Home::with(GLOBE).read(DATA_FILE), "gerar festa 500");
}

#[test]
fn during_an_import() {
    let source = Home::with(&format!("{GLOBE}\nexportar festa --saida a.csv"));
    let line = format!("importar festa '{}'", source.path("a.csv").display());
    survives(&Home::with("criar festa --formato 75").read(DATA_FILE), &line);
}

#[test]
fn during_a_restore() {
    let home = Home::with(&format!("{GLOBE}\nbackup festa --saida cedo\nsortear festa 7"));
    survives(
        &home.read(DATA_FILE),
        &format!("restaurar '{}' --substituir", home.path("cedo").display()),
    );
}

#[test]
fn during_a_migration() {
    survives(&fs::read(fixture("format-1/quermesse.sqlite")).unwrap(), "sortear festa");
}

/// A server's first copy starts with it, so each kill falls around one.
#[test]
fn during_the_second_copy() {
    let (data, mut dice) = (Home::with(GLOBE).read(DATA_FILE), fastrand::Rng::with_seed(13));
    for _ in 0..kills() {
        let home = Home::with_data_file(&data);
        let started = Instant::now();
        let server = Server::process(&home, "--copia pendrive");
        let shown = if dice.bool() { vec![7] } else { Vec::new() };
        shown.iter().for_each(|_| draw(&server, 7));
        thread::sleep(started.elapsed().mul_f64(dice.f64() * dice.f64()));
        drop(server);
        assert_eq!(home.balls(), shown);
        if !copies(&home).is_empty() {
            assert!(shown.starts_with(&second_laptop(&home).balls()));
        }
    }
}
