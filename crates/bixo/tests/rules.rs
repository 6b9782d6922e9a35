//! The draws against CPython's, the pay table, and the dialogue's handling of bad answers.

use quermesse_bixo::*;

fn draws(seed: &str) -> impl Iterator<Item = [u16; 3]> {
    let mut game = Game::new(&seed.parse().unwrap());
    let bet = Bet::new(Guess::Grupo(Grupo::new(1).unwrap()), stake(1));
    std::iter::repeat_with(move || game.play(bet).draw().milhares().map(Milhar::get))
}

fn stake(value: i64) -> Stake {
    Stake::new(value).unwrap()
}

fn milhares(values: [i64; 3]) -> [Milhar; 3] {
    values.map(|value| Milhar::new(value).unwrap())
}

fn screen(lines: &[&str]) -> String {
    let mut dialogue = Dialogue::new(None);
    let answers: String = lines.iter().map(|line| dialogue.answer(line)).collect();
    answers + &dialogue.end_of_input()
}

#[test]
fn seeds_draw_what_cpython_draws() {
    let (longest, long) = ("9".repeat(4300), "123456789".repeat(100));
    for (seed, first) in [
        ("0", [6311, 6890, 663]),
        ("-000", [6311, 6890, 663]),
        ("+10", [9361, 533, 7026]),
        ("-10", [9361, 533, 7026]),
        ("4099", [6170, 6170, 401]),
        ("4294967295", [3329, 3528, 9951]),
        ("4294967296", [1851, 5755, 6845]),
        ("18446744073709551616", [6080, 1507, 8186]),
        ("1000000000000000000000000000000", [8014, 8606, 2030]),
        (&longest, [3830, 4106, 1376]),
        (&long, [2334, 825, 4254]),
    ] {
        assert_eq!(draws(seed).next(), Some(first), "seed {seed}");
    }
    assert_eq!(draws("7").nth(999), Some([3380, 1875, 4740]));
}

#[test]
fn a_seed_is_an_integer_of_up_to_4300_digits() {
    for text in ["", "-", "1.5", "--1", "dez", "1 0", &"1".repeat(4301)] {
        assert!(text.parse::<Seed>().is_err(), "{text}");
    }
}

#[test]
fn trinca_pays_the_six_examples_of_the_exercise() {
    for (chosen, drawn, change) in [
        ([10, 10, 20], [1010, 2010, 2020], 60),
        ([1, 10, 34], [1034, 910, 101], 60),
        ([10, 10, 20], [1010, 910, 4510], 20),
        ([10, 10, 20], [1020, 920, 4510], 20),
        ([10, 20, 30], [1010, 910, 4510], 10),
        ([10, 10, 10], [1020, 920, 4510], 10),
        ([11, 12, 13], [1020, 920, 4510], -1),
    ] {
        let [d1, d2, d3] = chosen.map(|value| Dezena::new(value).unwrap());
        let [p1, p2, p3] = milhares(drawn);
        assert_eq!(confere_trinca(d1, d2, d3, p1, p2, p3, stake(7)).change(), change * 7);
    }
}

#[test]
fn grupo_pays_once_and_ends_at_its_ninth_dezena() {
    let change = |drawn| {
        let [p1, p2, p3] = milhares(drawn);
        confere_grupo(Grupo::new(2).unwrap(), p1, p2, p3, stake(5)).change()
    };
    assert_eq!([change([10, 119, 9915]), change([9, 20, 1500])], [10, -5]);
}

#[test]
fn a_rejected_answer_draws_nothing_and_costs_nothing() {
    let clumsy =
        screen(&["x", "10", "6", "", "2", "51", "0", "5", "61", "100", "33", "-1", "\u{feff}26\r"]);
    let without_reasons: String =
        clumsy.split_inclusive('\n').filter(|line| !line.contains("deve ser")).collect();
    assert_eq!(clumsy.matches("deve ser").count(), 7);
    assert_eq!(without_reasons, screen(&["10", "2", "5", "61", "33", "26"]));
    assert!(clumsy.contains("uma trinca: R$300."));
}

#[test]
fn a_half_typed_bet_is_not_placed() {
    assert_eq!(screen(&["10", "2", "50", "1"]), screen(&["10", "4"]));
}

#[test]
fn the_odds_are_the_known_fractions() {
    let trinca = |dezenas: [i64; 3]| Guess::Trinca(dezenas.map(|d| Dezena::new(d).unwrap()));
    for (guess, of_winning, expected_change) in [
        (
            Guess::Milhar(Milhar::new(0).unwrap()),
            "299970001/1000000000000",
            "-939704029899/1000000000000",
        ),
        (trinca([0, 50, 99]), "87327/1000000", "-21463/1000000"),
        (trinca([7, 8, 7]), "7351/125000", "-172051/500000"),
        (trinca([7, 7, 7]), "29701/1000000", "-670269/1000000"),
        (Guess::Grupo(Grupo::new(10).unwrap()), "271/1000", "-187/1000"),
    ] {
        let odds = Odds::of(guess);
        assert_eq!(odds.of_winning().to_string(), of_winning);
        assert_eq!(odds.expected_change().to_string(), expected_change);
    }
}
