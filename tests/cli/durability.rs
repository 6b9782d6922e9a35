//! Killed processes and rival processes never lose or double a ball.

use std::{io::Write, thread, time::Instant};

use crate::{
    deadline::InTime,
    home::{Home, times},
};

/// With 1,000 balls and 100 numbers a card, a round outlasts any of these tests.
fn long_round() -> Home {
    Home::with(
        "criar festa --intervalo 0-999 --numeros 100 --semente noite\ngerar festa 20\nvender festa 1-20
         premio adicionar festa Bolo\niniciar festa",
    )
}

/// The position and number of each ball whose line reached the screen whole.
fn shown(screen: &str) -> Vec<(usize, u64)> {
    let ball = |line: &str| {
        let (position, ball) = line.strip_suffix('\n')?.split_once("ª bola: ")?;
        Some((position.parse().ok()?, ball.parse().ok()?))
    };
    screen.split_inclusive('\n').filter_map(ball).collect()
}

#[test]
fn a_night_killed_again_and_again_keeps_every_ball_that_was_shown() {
    let (home, unharmed) = (long_round(), long_round());
    unharmed.bingo("sortear festa --ate-o-fim");
    let order = unharmed.balls();
    let run = |kill_after| {
        let mut child = home.command("bingo").start();
        // Opens the event, goes on with its round, and draws three balls.
        child.0.stdin.take().unwrap().write_all(b"5\n7\n\n\n\n").unwrap();
        if let Some(delay) = kill_after {
            thread::sleep(delay);
            child.0.kill().unwrap();
        }
        child.finish()
    };
    let started = Instant::now();
    run(None);
    let (mut lifetime, mut dice) = (started.elapsed(), fastrand::Rng::with_seed(2027));
    let (mut kills, mut kills_after_a_ball, mut drawn) = (0, 0, 3);
    while kills < times("KILLS", 30).min(200) || kills_after_a_ball == 0 {
        assert!(kills < 300 && drawn < 900, "no kill fell after a ball");
        let output = run(Some(lifetime.mul_f64(dice.f64())));
        let balls = home.balls();
        assert_eq!(balls, order[..balls.len()]);
        assert!((drawn..=drawn + 3).contains(&balls.len()), "{drawn} became {}", balls.len());
        for (position, ball) in shown(&String::from_utf8_lossy(&output.stdout)) {
            assert_eq!(balls.get(position - 1), Some(&ball));
        }
        // Follows the machine's speed, so that kills stay spread over the whole run.
        let was_killed = !output.status.success();
        lifetime = lifetime.mul_f64(if was_killed { 1.02 } else { 0.8 });
        kills += usize::from(was_killed);
        kills_after_a_ball += usize::from(was_killed && balls.len() > drawn);
        drawn = balls.len();
    }
}

#[test]
fn two_processes_drawing_at_once_never_lose_or_double_a_ball() {
    let home = long_round();
    let draw_forty =
        || (0..40).flat_map(|_| shown(&home.bingo("sortear festa"))).collect::<Vec<_>>();
    let mut seen = thread::scope(|scope| {
        let rival = scope.spawn(draw_forty);
        [draw_forty(), rival.join().unwrap()].concat()
    });
    seen.sort_unstable();
    assert_eq!(seen.len(), 80);
    assert_eq!(seen, (1..).zip(home.balls()).collect::<Vec<_>>());
}

#[test]
fn processes_racing_to_create_the_data_file_all_succeed() {
    let home = &Home::new();
    thread::scope(|scope| {
        for number in 0..6 {
            scope.spawn(move || home.bingo(&format!("criar festa-{number}")));
        }
    });
    assert_eq!(home.bingo("listar").matches("não começou").count(), 6);
}
