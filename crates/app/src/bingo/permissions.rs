//! Every command, ordered by each of those who are not the organiser.

use std::{fmt::Debug, str::FromStr};

use ::paper::import::Choices;
use model::{CardList, Method, Money, Role, SceneKind};
use quermesse_bingo::{Action, Pattern, Prize};

use super::{
    book::*, documents::SheetChange, event::*, import::Spreadsheet, lesson::*, round::*,
    safety::Backup, show::*, stock::*, views::SceneOrder, *,
};
use crate::{App, Token, UNWATCHED};

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// Each with its own source, by which [`none_is_left_out`] knows it.
macro_rules! labelled {
    ($($each:expr),* $(,)?) => { vec![$((stringify!($each), $each)),*] };
}

fn names() -> Names {
    Names::read(b"Ana", &Default::default()).unwrap().content
}

fn bookings() -> Vec<(&'static str, Booking)> {
    use Booking::*;
    let (series, who, cards) = (|| SeriesRef::Usual, || read("#1"), || read::<CardList>("1"));
    let (method, total) = (Method::Cash, Money(1));
    let payment = || Payment { amount: total, method, note: PaymentNote::default() };
    labelled![
        AddSeller(read("Ana"), None),
        AddSellers(names()),
        EditSeller(who(), PersonChange::default()),
        RemoveSeller(who()),
        AddHelper(read("Ana"), Role::Cashier),
        Revoke(who()),
        HandOver { series: series(), cards: cards(), to: who(), from: None },
        ShareOut(series(), None),
        Settle(
            series(),
            Settlement { seller: who(), returned: None, bundles: None, payment: None }
        ),
        CountAsSold(None),
        Scan(Pile { seller: 1, is_of_stubs: true }, series(), read("1")),
        NameBuyer { series: series(), card: read("1"), name: read("Ana"), phone: None },
        Sell(series(), Sale::default()),
        SellAtTheDoor(series(), DoorSale { cards: cards(), buyer: None, method, total }),
        TakeBack(series(), cards()),
        Void { series: series(), cards: cards(), reason: None },
        Charge(series(), None),
        Receive(who(), payment()),
        Income(read("Pastel"), payment()),
        Expense(read("Som"), payment()),
        NotePayments(vec![1], PaymentChange::default()),
        CloseTill { cashier: read("#1"), counted: total },
        CloseTill { cashier: read("#3"), counted: total },
        Reverse { entry: 1 },
    ]
}

fn changes() -> Vec<(&'static str, Change)> {
    use Change::*;
    let (series, who) = (|| SeriesRef::Usual, || read("#1"));
    let format = quermesse_bingo::Format::free(read("1-20"), 10, None).unwrap();
    let file =
        Spreadsheet::of_bytes(b"Ana;1;2;3;4;5;6;7;8;9;10", format, &Choices::default(), false);
    let prize = || Prize::new(read("Bolo"), Pattern::full(), 1).unwrap();
    let known_prize = || PrizeRef::Listed(1, None);
    let mut all = labelled![
        Settings(SettingsChange::default()),
        Nicknames(Default::default()),
        OfferFreeCards(true),
        Copy(CopyOptions::default()),
        Remove,
        AddPerson(read("Ana"), None),
        EditPerson(who(), PersonChange::default()),
        RemovePerson(who()),
        AddSeries(read("Azul"), SeriesChange::default()),
        EditSeries(series(), SeriesChange::default()),
        RemoveSeries(series()),
        AddCard { series: series(), holder: who(), grids: TypedGrids::of(format, Vec::new()) },
        EditCard(CardRef { series: series(), serial: read("1") }, CardChange::default()),
        RemoveCards(series(), read("1")),
        Generate { series: series(), amount: 1, grids: None },
        Deal(series(), names()),
        Import(series(), Box::new(file.unwrap())),
        AddPrize { series: series(), prize: prize(), photo: None, round: None },
        AddRounds(vec![vec![prize()]].into()),
        EditPrize(known_prize(), PrizeChange::default()),
        RemovePrize(known_prize()),
        AddRound(series(), RoundChange::default()),
        EditRound { round: 1, change: RoundChange::default() },
        RemoveRound { round: 1 },
        Pace(PaceChange::default()),
        AddSponsor { name: read("Loja"), logo: None },
        EditSponsor(who(), SponsorChange::default()),
        RemoveSponsor(who()),
        DressSheet(series(), SheetChange::default()),
        PutOnScreen(SceneOrder { scene: SceneKind::Interval, message: None, minutes: None }),
        SetSeries { round: 1, series: series() },
        Prepare(series()),
        Start(series(), StartOptions::default()),
        Play(Move::Draw),
        Play(Move::Act(Action::End)),
        Publish,
        Deliver(vec![], DeliveryChange { state: Default::default(), day: None, receiver: None }),
        DismissCalls(None),
        LetInGuests(vec![1]),
        RemoveGuests(vec![1]),
        GuestRules(Default::default()),
        TakeFreeCard { name: read("Ana"), browser: Token([0; 16]) },
        CallBingo(PhoneCall { pass: read(&format!("1-1-{}", Token([0; 16]))), pressed_at: None }),
        PassCall(read("1")),
        NextGame(NextCards::Same),
        PlayOn,
        Absent { card: read("1"), is_absent: true },
        PutOnPaper { cards: 1 },
        PutInALink,
        Reveal { all: false },
        Review,
        Mark(read(&format!("1-1-{}", Token([0; 16]))), Marks::default()),
    ];
    all.extend(bookings().into_iter().map(|(label, booking)| (label, Book(booking))));
    all
}

fn commands(app: &App) -> Vec<(&'static str, Command)> {
    use Command::*;
    let backup = Backup::open(&app.backup_to_download(&read("festa"), UNWATCHED).unwrap()).unwrap();
    let words =
        Words::of_bytes(b"a\nb\nc\nd\ne\nf\ng\nh\ni\nj", &[], &Default::default()).unwrap().content;
    let lesson = NewLesson {
        event: NewEvent::new(None, SettingsChange::default()).unwrap(),
        proposal: Proposal::new(&words.list, Wishes::default()).unwrap(),
        words: words.clone(),
        class: None,
    };
    let mut all = labelled![
        CreateLesson(lesson.into()),
        Quick { is_another_group: false },
        CreateGroup {
            title: read("Lar"),
            members: Names::read(b"Ana", &Default::default()).unwrap().content
        },
        KeepList { title: read("Minha"), words },
        ForgetList(read("Minha")),
        Create(NewEvent::new(None, SettingsChange::default()).unwrap()),
        Demo { reuse: false },
        Restore { backup, rename: None },
        Recover,
    ];
    all.extend(changes().into_iter().map(|(label, change)| (label, On(read("festa"), change))));
    all
}

/// With a cashier, a checker, and one more of each whose links were revoked.
fn staffed() -> App {
    let app = App::in_memory().unwrap();
    let create =
        Command::Create(NewEvent::new(Some(read("festa")), SettingsChange::default()).unwrap());
    let roles = ["A", "B", "C", "D"].into_iter().zip([Role::Cashier, Role::Checker].repeat(2));
    let helpers = roles.map(|(name, role)| Booking::AddHelper(read(name), role));
    let bookings = helpers.chain(["C", "D"].map(|name| Booking::Revoke(read(name))));
    for command in [create]
        .into_iter()
        .chain(bookings.map(|own| Command::On(read("festa"), Change::Book(own))))
    {
        app.execute(Order { consent: Consent::Blanket, ..Order::by(Actor::Organiser, command) })
            .unwrap();
    }
    app
}

#[test]
fn each_gets_past_the_guard_only_with_what_is_theirs() {
    let app = staffed();
    for (actor, expected) in [
        (Actor::Guest, &["TakeFreeCard", "CallBingo", "Mark"][..]),
        (Actor::Timer, &["Play(Move::Draw"]),
        (
            Actor::Helper(Role::Cashier, 1),
            &["SellAtTheDoor", "CloseTill { cashier: read(\"#1", "Reverse"],
        ),
        (Actor::Helper(Role::Checker, 2), &["PassCall"]),
        (Actor::Helper(Role::Cashier, 3), &[]),
        (Actor::Helper(Role::Checker, 4), &[]),
    ] {
        let gets_past = |(label, command)| {
            let refusal =
                app.execute(Order::by(actor, command)).err().map(|error| error.to_string());
            (!refusal.is_some_and(|said| said == REVOKED || said.contains("só quem organiza")))
                .then_some(label)
        };
        let past: Vec<&str> = commands(&app).into_iter().filter_map(gets_past).collect();
        assert_eq!(past.len(), expected.len(), "{actor:?}: {past:?}");
        assert!(
            past.iter().zip(expected).all(|(label, start)| label.starts_with(start)),
            "{past:?}"
        );
    }
}

#[test]
fn a_change_that_spares_the_hall_leaves_its_views_as_they_were() {
    let app = App::in_memory().unwrap();
    let order = |command| {
        app.execute(Order { consent: Consent::Blanket, ..Order::by(Actor::Organiser, command) })
    };
    let change = |change| order(Command::On(read("demo"), change)).unwrap();
    let seen = |event: &OpenEvent| {
        let view = format!("{:?}", views::audience_with_ranking(&event.for_the_hall())?);
        Ok((event.revision(), (event.hall_revision(), view)))
    };
    order(Command::Demo { reuse: false }).unwrap();
    change(Change::Generate { series: SeriesRef::Usual, amount: 2, grids: None });
    let cards = app.look(&read("demo"), event::overview).unwrap().cards();
    change(Change::Play(Move::Draw));
    let before = app.look(&read("demo"), seen).unwrap();

    let sale =
        Sale { cards: read(&cards.to_string()), buyer: Some(read("Zé")), ..Sale::default() };
    change(Change::Book(Booking::Sell(SeriesRef::Usual, sale)));
    let after = app.look(&read("demo"), seen).unwrap();
    assert!(after.0 > before.0 && after.1 == before.1);
}

#[test]
fn none_is_left_out() {
    let name = |line: &'static str| line.split(|c: char| !c.is_alphabetic()).next().unwrap();
    let tried = commands(&staffed());
    let tried = Vec::from_iter(tried.iter().map(|(label, _)| name(label)).chain(["On", "Book"]));
    let (command, book) = (include_str!("command.rs"), include_str!("book/mod.rs"));
    for (source, kind) in
        [(command, "enum Command"), (command, "enum Change"), (book, "enum Booking")]
    {
        let body = source.split_once(kind).unwrap().1.split_once("\n}").unwrap().0;
        let variants = body.lines().filter_map(|line| line.strip_prefix("    ")).map(name);
        assert_eq!(variants.filter(|own| !own.is_empty()).find(|own| !tried.contains(own)), None);
    }
}
