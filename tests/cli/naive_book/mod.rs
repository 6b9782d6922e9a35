//! Random seasons of selling, held after each step against a book kept naively.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::home::{Home, times};

const CARDS: usize = 24;
const SELLERS: [&str; 3] = ["Ana", "Bia", "Caio"];
const METHODS: [&str; 3] = ["dinheiro", "pix", "cartao"];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Place {
    Stock,
    With(usize),
    /// With its price.
    Sold(Option<usize>, i64),
    Void(Option<usize>),
}

impl Place {
    fn seller(self) -> Option<usize> {
        match self {
            Self::Stock => None,
            Self::With(seller) => Some(seller),
            Self::Sold(seller, _) | Self::Void(seller) => seller,
        }
    }

    fn is_for_sale(self) -> bool {
        matches!(self, Self::Stock | Self::With(_))
    }

    fn paid_on_the_spot(self) -> i64 {
        if let Self::Sold(None, price) = self { price } else { 0 }
    }
}

/// A reversal only strikes a line out. Every figure is summed anew from the lines that stand.
#[derive(Default)]
struct Line {
    moves: Vec<(usize, Place)>,
    cash: i64,
    method: usize,
    payer: Option<usize>,
    stands: bool,
}

struct Book {
    lines: Vec<Line>,
    price: i64,
}

/// A command, and the lines that it adds unless it is refused.
type Step = (String, Option<Vec<Line>>);

fn reais(centavos: i64) -> String {
    format!("{},{:02}", centavos / 100, centavos % 100)
}

fn listed(cards: &[usize]) -> String {
    Vec::from_iter(cards.iter().map(|card| (card + 1).to_string())).join(",")
}

fn moving(moves: impl IntoIterator<Item = (usize, Place)>) -> Line {
    Line { moves: moves.into_iter().collect(), stands: true, ..Line::default() }
}

impl Book {
    fn standing(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.stands)
    }

    fn path_of(&self, card: usize) -> Vec<Place> {
        let moves = self.standing().flat_map(|line| &line.moves).filter(|moved| moved.0 == card);
        [Place::Stock].into_iter().chain(moves.map(|moved| moved.1)).collect()
    }

    fn place(&self, card: usize) -> Place {
        *self.path_of(card).last().unwrap()
    }

    fn cards(&self, is_wanted: impl Fn(Place) -> bool) -> Vec<usize> {
        (0..CARDS).filter(|&card| is_wanted(self.place(card))).collect()
    }

    /// Cards that fit, now and then with any other among them. Says whether all of them fit.
    fn pick(&self, rng: &mut Rng, fits: impl Fn(Place) -> bool) -> (Vec<usize>, bool) {
        let most = rng.usize(1..8);
        let mut cards = rng.choose_multiple(self.cards(&fits), most);
        if cards.is_empty() || rng.u8(..6) == 0 {
            cards.push(rng.usize(..CARDS));
        }
        cards.sort();
        cards.dedup();
        let all_fit = cards.iter().all(|&card| fits(self.place(card)));
        (cards, all_fit)
    }

    /// Three for 25,00, whose odd centavo is the first card's.
    fn price_of(&self, index: usize, cards: usize) -> i64 {
        if index < cards / 3 * 3 { [834, 833, 833][index % 3] } else { self.price }
    }

    fn selling(&self, cards: &[usize], seller: Option<usize>, is_free: bool) -> Line {
        moving(cards.iter().enumerate().map(|(index, &card)| {
            let price = if is_free { 0 } else { self.price_of(index, cards.len()) };
            (card, Place::Sold(seller.or(self.place(card).seller()), price))
        }))
    }

    fn hand_over(&self, rng: &mut Rng) -> Step {
        let (to, passes_on) = (rng.usize(..3), rng.u8(..3) == 0);
        let from = (to + rng.usize(1..3)) % 3;
        let origin = if passes_on { Place::With(from) } else { Place::Stock };
        let (cards, fit) = self.pick(rng, |place| place == origin);
        let giver = if passes_on { format!("--de {}", SELLERS[from]) } else { String::new() };
        let command =
            format!("entregar festa {} --vendedor {} {giver}", listed(&cards), SELLERS[to]);
        (command, fit.then(|| vec![moving(cards.iter().map(|&card| (card, Place::With(to))))]))
    }

    fn sell(&self, rng: &mut Rng) -> Step {
        let (cards, fit) = self.pick(rng, Place::is_for_sale);
        let (seller, is_free) = (rng.bool().then(|| rng.usize(..3)), rng.u8(..6) == 0);
        let mut line = self.selling(&cards, seller, is_free);
        line.cash = line.moves.iter().map(|moved| moved.1.paid_on_the_spot()).sum();
        let by = seller.map_or(String::new(), |seller| format!("--vendedor {}", SELLERS[seller]));
        let free = if is_free { "--cortesia" } else { "" };
        (format!("vender festa {} {by} {free}", listed(&cards)), fit.then(|| vec![line]))
    }

    fn take_back(&self, rng: &mut Rng) -> Step {
        let (cards, fit) = self.pick(rng, |place| place != Place::Stock);
        let mut line = moving(cards.iter().map(|&card| (card, Place::Stock)));
        line.cash = cards.iter().map(|&card| -self.place(card).paid_on_the_spot()).sum();
        (format!("devolver festa {}", listed(&cards)), fit.then(|| vec![line]))
    }

    fn void(&self, rng: &mut Rng) -> Step {
        let (cards, fit) = self.pick(rng, Place::is_for_sale);
        let line = moving(cards.iter().map(|&card| (card, Place::Void(self.place(card).seller()))));
        (format!("anular festa {}", listed(&cards)), fit.then(|| vec![line]))
    }

    fn settle(&self, rng: &mut Rng) -> Step {
        let seller = rng.usize(..3);
        let is_held = |place| place == Place::With(seller);
        let (mut returned, mut fit) = (Vec::new(), true);
        let mut command = format!("acertar festa {}", SELLERS[seller]);
        if rng.bool() {
            (returned, fit) = self.pick(rng, is_held);
            command += &format!(" --devolvidas {}", listed(&returned));
        }
        let sold =
            Vec::from_iter(self.cards(is_held).into_iter().filter(|card| !returned.contains(card)));
        let mut line = self.selling(&sold, None, false);
        line.moves.extend(returned.iter().map(|&card| (card, Place::Stock)));
        let mut lines = Vec::from_iter((!line.moves.is_empty()).then_some(line));
        if rng.bool() {
            let (amount, payment) = payment(rng, Some(seller), 1);
            command += &format!(" --recebido {amount}");
            lines.push(payment);
        }
        (command, (fit && !lines.is_empty()).then_some(lines))
    }

    /// Mostly one of the latest lines, since an old one is seldom free.
    fn reverse(&mut self, rng: &mut Rng) -> Step {
        let index = self.lines.len().saturating_sub(rng.usize(..6));
        let command = format!("estornar festa {}", index + 1);
        let Some((line, later)) = self.lines[index..].split_first_mut() else {
            return (command, None);
        };
        let mut moved_since = later.iter().filter(|line| line.stands).flat_map(|line| &line.moves);
        if !line.stands || moved_since.any(|since| line.moves.iter().any(|own| own.0 == since.0)) {
            return (command, None);
        }
        line.stands = false;
        (command, Some(vec![Line::default()]))
    }

    fn step(&mut self, rng: &mut Rng) -> Step {
        let seller = rng.usize(..3);
        let money = |what: &str, (amount, line)| (format!("{what} {amount}"), Some(vec![line]));
        match rng.u8(..20) {
            0..5 => self.hand_over(rng),
            5..8 => self.sell(rng),
            8..10 => self.take_back(rng),
            10 => self.void(rng),
            11..13 => self.settle(rng),
            13 => {
                money(&format!("receber festa {}", SELLERS[seller]), payment(rng, Some(seller), 1))
            }
            14 if rng.bool() => money("lancar festa Pastel", payment(rng, None, 1)),
            14 => money("lancar festa Som --despesa", payment(rng, None, -1)),
            15 => {
                self.price = rng.i64(900..2000);
                (
                    format!("serie alterar festa Principal --preco {}", reais(self.price)),
                    Some(vec![]),
                )
            }
            _ => self.reverse(rng),
        }
    }

    fn value_of(&self, is_wanted: impl Fn(Option<usize>) -> bool) -> i64 {
        let value = |card| match self.place(card) {
            Place::Sold(seller, price) if is_wanted(seller) => price,
            _ => 0,
        };
        (0..CARDS).map(value).sum()
    }

    fn cash(&self, is_wanted: impl Fn(&Line) -> bool) -> i64 {
        self.standing().filter(|line| is_wanted(line)).map(|line| line.cash).sum()
    }

    fn account_of(&self, seller: usize) -> Value {
        let own = Some(seller);
        let paths = Vec::from_iter((0..CARDS).map(|card| self.path_of(card)));
        let steps = || paths.iter().flat_map(|path| path.windows(2));
        let crossings = |is_in: bool| {
            steps()
                .filter(|step| {
                    [step[0].seller() == own, step[1].seller() == own] == [!is_in, is_in]
                })
                .count()
        };
        json!({
            "nome": SELLERS[seller],
            "entregues": crossings(true),
            "devolvidas": crossings(false),
            "vendidas": self.cards(|place| matches!(place, Place::Sold(by, _) if by == own)).len(),
            "pendentes": self.cards(|place| place == Place::With(seller)).len(),
            "anuladas": self.cards(|place| place == Place::Void(own)).len(),
            "devido": self.value_of(|by| by == own),
            "recebido": self.cash(|line| line.payer == own),
        })
    }

    fn accounts(&self) -> Value {
        let by_method =
            (0..3).map(|method| (METHODS[method], self.cash(|line| line.method == method)));
        json!({
            "series": [{
                "estoque": self.cards(|place| place == Place::Stock).len(),
                "com_vendedores": self.cards(|place| matches!(place, Place::With(_))).len(),
                "vendidas": self.cards(|place| matches!(place, Place::Sold(..))).len(),
                "anuladas": self.cards(|place| matches!(place, Place::Void(_))).len(),
                "valor": self.value_of(|_| true),
            }],
            "vendedores": Vec::from_iter((0..3).map(|seller| self.account_of(seller))),
            "recebido": self.cash(|line| line.payer.is_some()) + self.value_of(|by| by.is_none()),
            "saldo": self.cash(|_| true),
            "saldo_por_forma": BTreeMap::from_iter(by_method),
        })
    }

    fn state_of(&self, card: usize) -> String {
        match self.place(card) {
            Place::Stock => "não vendida".into(),
            Place::With(seller) => format!("com {}, não vendida", SELLERS[seller]),
            Place::Sold(Some(seller), _) => format!("vendida por {}", SELLERS[seller]),
            Place::Sold(None, _) => "em jogo".into(),
            Place::Void(_) => "anulada".into(),
        }
    }
}

fn payment(rng: &mut Rng, payer: Option<usize>, sign: i64) -> (String, Line) {
    let (amount, method) = (rng.i64(1..20_000), rng.usize(..3));
    let line = Line { cash: sign * amount, method, payer, stands: true, ..Line::default() };
    (format!("{} --forma {}", reais(amount), METHODS[method]), line)
}

fn assert_agree(home: &Home, book: &Book, story: &str) {
    crate::home::assert_holds(&home.json("bingo contas festa --json"), &book.accounts(), story);
    let listing = home.bingo("cartela listar festa");
    let rows = listing.lines().map(str::trim).filter(|row| row.starts_with(char::is_numeric));
    let states = rows.map(|row| {
        row.split("  ").map(str::trim).find(|cell| cell.starts_with(char::is_lowercase)).unwrap()
    });
    let expected = (0..CARDS).map(|card| book.state_of(card));
    assert_eq!(Vec::from_iter(states), Vec::from_iter(expected), "{story}");
}

#[test]
fn every_card_is_in_one_place_and_every_centavo_is_accounted_for() {
    let mut tried = BTreeMap::<_, [usize; 2]>::new();
    for seed in 0..times("SEASONS", 4) {
        let home =
            Home::with(&format!("criar festa --preco 10 --pacote '3 por 25'\ngerar festa {CARDS}"));
        SELLERS
            .iter()
            .for_each(|name| drop(home.bingo(&format!("vendedor adicionar festa {name}"))));
        let (mut rng, mut book) =
            (Rng::with_seed(seed as u64), Book { lines: Vec::new(), price: 1000 });
        let mut story = format!("seed {seed}\n");
        for _ in 0..60 {
            let (command, lines) = book.step(&mut rng);
            let output = home.run(&format!("bingo {command}"), "");
            story += &format!("{command}\n{}{}", output.out, output.err);
            assert_eq!(output.status, Some(lines.is_none().into()), "{story}");
            tried.entry(command.split(' ').next().unwrap().to_owned()).or_default()
                [usize::from(lines.is_none())] += 1;
            book.lines.extend(lines.into_iter().flatten());
            assert_agree(&home, &book, &story);
        }
        home.bingo("backup festa --saida copia.sqlite\nrestaurar copia.sqlite --substituir");
        assert_agree(&home, &book, &story);
    }
    for command in ["entregar", "vender", "devolver", "acertar", "estornar"] {
        assert!(!tried[command].contains(&0), "never both done and refused: {tried:?}");
    }
}
