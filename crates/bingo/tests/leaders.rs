//! The short way to the top of the ranking agrees with the long one.

use std::convert::Infallible;

use quermesse_bingo::*;

#[test]
fn the_leaders_are_the_first_lines_of_the_ranking() {
    let format = Format::SEVENTY_FIVE;
    let secret = Secret::from_seed("leaders", "");
    let mut deck = Deck::new(format);
    for (serial, card) in (1..).zip(CardMaker::new(format, secret).make(300).unwrap()) {
        deck.insert(Serial::try_from(serial).unwrap(), &card);
    }
    let prize =
        |pattern: &str| Prize::new("Bolo".parse().unwrap(), pattern.parse().unwrap(), 3).unwrap();
    let rules = Rules::new(format, TieRule::Share, Checking::Automatic);
    let prizes = vec![prize("quina"), prize("cheia")];
    let mut round = Round::start(rules, prizes, deck, Source::Program(secret, None)).unwrap();
    let holder = |card: Serial| Some(card.get() % 40).filter(|_| !card.get().is_multiple_of(7));
    let mut answered = 0;
    while round.draw().is_ok() {
        for lines in [1, 8, 60, 500] {
            let Ok(short) = leaders(&round, lines, |card| Ok::<_, Infallible>(holder(card)));
            let Some(short) = short else { continue };
            assert_eq!(short, ranking(&round, 0..45, holder)[..lines]);
            answered += 1;
        }
    }
    assert!(answered > 100, "{answered}");
}
