//! Moves that other use cases make, and that no command orders by itself.

use std::{fmt::Debug, str::FromStr};

use quermesse_bingo::{Action, Checking, Pattern, Prize};

use super::{CardQuery, Move, StartOptions, check::check};
use crate::{
    App, Result,
    bingo::{
        documents::{self, verify_record},
        event::{NewEvent, SettingsChange},
        stock::{self, TypedGrids},
        views::{self, Waiting},
        *,
    },
};

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

struct Evening {
    app: App,
}

impl Evening {
    /// Ana has 1 2, Bia 1 3 and Caio 4 5, and there are two prizes for a full card.
    fn new() -> Self {
        let evening = Self { app: App::in_memory().unwrap() };
        let settings =
            SettingsChange { range: Some(read("1-30")), count: Some(2), ..Default::default() };
        evening.order(Command::Create(NewEvent::new(Some(read("festa")), settings).unwrap()));
        let format = evening.look(|event| event.card_format());
        for (name, numbers) in [("Ana", ["1", "2"]), ("Bia", ["1", "3"]), ("Caio", ["4", "5"])] {
            let card = quermesse_bingo::Card::parse(format, numbers).unwrap();
            evening.change(Change::AddPerson(read(name), None));
            evening.change(Change::AddCard {
                series: SeriesRef::Usual,
                holder: read(name),
                grids: TypedGrids::of(format, vec![card]),
            });
        }
        let prizes =
            ["Bolo", "Rádio"].map(|name| Prize::new(read(name), Pattern::full(), 1).unwrap());
        evening.change(Change::AddRounds(vec![Vec::from(prizes)].into()));
        evening
    }

    fn with_a_globe(checking: Checking, balls: &str) -> Self {
        let evening = Self::new();
        let options = StartOptions { globe: true, checking: Some(checking), ..Default::default() };
        evening.change(Change::Start(SeriesRef::Usual, options));
        evening.play(Move::Balls(parse_all(balls).unwrap()));
        evening
    }

    /// All that it tells.
    fn order(&self, command: Command) -> String {
        let order = Order { consent: Consent::Blanket, ..Order::by(Actor::Organiser, command) };
        let Answer::Done(outcome) = self.app.execute(order).unwrap() else { panic!("it asks") };
        model::words::joined(outcome.happenings, " ")
    }

    fn change(&self, change: Change) -> String {
        self.order(Command::On(read("festa"), change))
    }

    fn play(&self, wanted: Move) -> String {
        self.change(Change::Play(wanted))
    }

    fn look<T>(&self, look: impl FnOnce(&OpenEvent) -> Result<T>) -> T {
        self.app.look(&read("festa"), look).unwrap()
    }

    fn verdict(&self, card: &str) -> String {
        self.look(|event| check(event, &CardQuery::Serial(read(card)))).verdict
    }

    /// Seals the round, and checks its record.
    fn record(&self) -> String {
        self.play(Move::Act(Action::Seal));
        let (record, _) = self.look(documents::record);
        verify_record(record.as_bytes()).unwrap();
        record
    }
}

#[test]
fn a_withdrawn_card_is_out_of_play_for_everyone_and_no_undo_brings_it_back() {
    let evening = Evening::with_a_globe(Checking::Automatic, "1 9");
    let told = evening.play(Move::Withdraw(read("1,7")));
    assert_eq!(told, "Fora de jogo, por devolução: 1 cartela (1).");
    assert_eq!(evening.play(Move::Withdraw(read("1,7"))), "");
    assert_eq!(evening.play(Move::Act(Action::Undo)), "Desfeito: a bola 9.");
    assert!(!evening.play(Move::Balls(vec![read("2")])).contains("BINGO"));
    assert_eq!(evening.verdict("1"), "Não está em jogo nesta rodada. Ela foi devolvida.");
    let own = evening.look(|event| {
        let pass = stock::open_card(event, read("1"), &stock::card_code(event, 1, read("1")))?;
        views::own_cards(&event.for_the_hall(), pass.as_slice())
    });
    assert_eq!(own[0].account.standing, super::Standing::Absent(super::Absence::NotThisRound));
    assert_eq!(
        evening.look(|event| documents::report(event, None)).rounds[0].mishaps[0].text,
        told
    );

    evening.play(Move::Act(Action::End));
    assert!(evening.record().contains(r#"{"retirada":[1]}"#));
    assert_eq!(evening.play(Move::Withdraw(read("2"))), "");
}

#[test]
fn a_prize_that_a_withdrawn_card_had_won_outlives_a_correction() {
    let evening = Evening::with_a_globe(Checking::Automatic, "9 1 2");
    evening.play(Move::Withdraw(read("1")));
    let told = evening.play(Move::Act(Action::Correct(read("9"), read("8"))));
    assert!(told.ends_with("Nenhum prêmio muda de mãos."), "{told}");
    assert!(evening.verdict("1").starts_with("Ganhou Bolo,"));
}

#[test]
fn a_withdrawn_card_leaves_its_tie_and_its_shout_goes_with_it() {
    let tied = Evening::with_a_globe(Checking::Automatic, "2 3 1");
    assert!(tied.play(Move::Withdraw(read("1"))).ends_with("BINGO! Bia (cartela 2) ganha Bolo."));

    let shouted = Evening::with_a_globe(Checking::ByShout, "1 2");
    shouted.play(Move::Shout(vec![read("1")]));
    shouted.play(Move::Withdraw(read("1")));
    assert_eq!(shouted.look(views::situation).unwrap().waiting, Waiting::Ball);
    assert!(shouted.play(Move::Shout(vec![read("1")])).contains("não estava em jogo"));
}

#[test]
fn a_withdrawn_card_keeps_its_prize_when_an_earlier_one_reopens() {
    let evening = Evening::with_a_globe(Checking::Automatic, "1 2 3");
    evening.play(Move::Withdraw(read("2")));
    evening.play(Move::Act(Action::PassOver(read("1"))));
    assert!(
        evening
            .play(Move::Balls(parse_all("4 5").unwrap()))
            .ends_with("Caio (cartela 3) ganha Bolo.")
    );
    assert!(evening.verdict("2").starts_with("Ganhou Rádio,"));
    evening.record();
}
