//! Random commands, and what each adds to the naive book.

use fastrand::Rng;

use super::book::{Book, CARDS, Line, METHODS, Place, Price, SELLERS, SERIES};

/// A command, and the lines that it adds unless it is refused.
type Step = (String, Option<Vec<Line>>);

const BUNDLES: [Option<(usize, i64)>; 4] =
    [None, Some((3, 2500)), Some((2, 1701)), Some((4, 2200))];

fn reais(centavos: i64) -> String {
    format!("{},{:02}", centavos / 100, centavos % 100)
}

/// Of one series.
fn listed(cards: &[usize]) -> String {
    let serials = Vec::from_iter(cards.iter().map(|card| (card % CARDS + 1).to_string()));
    format!("{} --serie {}", serials.join(","), SERIES[cards[0] / CARDS])
}

fn moving(moves: impl IntoIterator<Item = (usize, Place)>) -> Line {
    Line { moves: moves.into_iter().collect(), ..Line::default() }
}

fn payment(rng: &mut Rng, payer: Option<usize>, sign: i64) -> (String, Line) {
    let (amount, method) = (rng.i64(1..9_000), rng.usize(..3));
    let line = Line { cash: sign * amount, method, payer, ..Line::default() };
    (format!("{} --forma {}", reais(amount), METHODS[method]), line)
}

impl Book {
    /// Cards that fit, now and then with any other among them. Says whether all of them fit.
    fn pick(
        &self,
        rng: &mut Rng,
        series: usize,
        most: usize,
        fits: impl Fn(Place) -> bool,
    ) -> (Vec<usize>, bool) {
        let most = rng.usize(1..=most);
        let mut cards = rng.choose_multiple(self.cards(Some(series), &fits), most);
        if cards.is_empty() || rng.u8(..10) == 0 {
            cards.push(series * CARDS + rng.usize(..CARDS));
        }
        cards.sort();
        cards.dedup();
        let all_fit = cards.iter().all(|&card| fits(self.place(card)));
        (cards, all_fit)
    }

    fn price_of(&self, card: usize) -> Price {
        self.place(card).tab().map_or(self.prices[card / CARDS], |tab| self.tabs[tab])
    }

    /// The line, with what it adds to the sales that have no seller.
    fn paid_on_the_spot(&mut self, line: Line) -> Line {
        let before = self.sold_by(None);
        self.lines.push(line);
        let cash = self.sold_by(None) - before;
        Line { cash, is_on_the_spot: true, ..self.lines.pop().unwrap() }
    }

    /// Each by its own seller, in its own tab.
    fn selling(&self, held: Vec<usize>) -> Line {
        let sold = |place: Place| Place::Sold(place.seller(), place.tab().unwrap());
        moving(held.into_iter().map(|card| (card, sold(self.place(card)))))
    }

    fn hand_over(&mut self, rng: &mut Rng, series: usize, to: usize) -> Step {
        let from = (rng.u8(..3) == 0).then(|| (to + rng.usize(1..3)) % 3);
        let is_there =
            |place: Place| from.map_or(place == Place::Stock, |from| place.is_with(from));
        let (mut cards, fit) = self.pick(rng, series, 8, is_there);
        let giver = from.map_or(String::new(), |from| format!("--de {}", SELLERS[from]));
        let command =
            format!("entregar festa {} --vendedor {} {giver}", listed(&cards), SELLERS[to]);
        cards.sort_by_key(|&card| self.place(card).tab());
        // Each gets a tab of its own, which is then joined with the others of its price.
        let moves = cards
            .into_iter()
            .map(|card| (card, Place::With(to, self.new_tab(self.price_of(card)))));
        (command, Some(vec![moving(moves)]).filter(|_| fit))
    }

    fn sell(&mut self, rng: &mut Rng, series: usize) -> Step {
        let (cards, mut fit) = self.pick(rng, series, 7, Place::is_for_sale);
        let (seller, is_free) = (rng.bool().then(|| rng.usize(..3)), rng.u8(..8) == 0);
        let mut command = format!("vender festa {}", listed(&cards));
        command.extend(seller.map(|seller| format!(" --vendedor {}", SELLERS[seller])));
        command.extend(is_free.then_some(" --cortesia"));
        let (first_new, mut line) = (self.tabs.len(), Line::default());
        let mut own_tabs = Vec::new();
        for &card in &cards {
            let (place, free) = (self.place(card), Price { each: 0, bundle: None });
            let key = (seller.or(place.seller()), if is_free { free } else { self.price_of(card) });
            let tab = match place.tab().filter(|_| key.0 == place.seller() && !is_free) {
                Some(block) => block,
                None => own_tabs.iter().position(|own| *own == key).map_or_else(
                    || {
                        own_tabs.push(key);
                        self.new_tab(key.1)
                    },
                    |index| first_new + index,
                ),
            };
            line.moves.push((card, Place::Sold(key.0, tab)));
        }
        if !is_free
            && cards.iter().all(|&card| self.place(card) == Place::Stock)
            && rng.u8(..3) == 0
        {
            let bundles = rng.usize(..2);
            command += &format!(" --pacotes {bundles}");
            fit &= bundles <= self.prices[series].fit(cards.len());
            line.bundles.push((first_new, bundles));
        }
        (command, fit.then(|| vec![self.paid_on_the_spot(line)]))
    }

    fn stub(&self, rng: &mut Rng, series: usize) -> Step {
        let card = self.pick(rng, series, 1, |place| matches!(place, Place::With(..))).0[0];
        let lines = match self.place(card) {
            Place::With(..) => Some(vec![self.selling(vec![card])]),
            Place::Sold(..) => Some(vec![]),
            Place::Stock | Place::Void(_) => None,
        };
        (format!("canhoto festa {} Lia", listed(&[card])), lines)
    }

    /// A committee's sheet, whose word holds. Its rows may repeat a sale, or name another seller.
    fn import(&mut self, rng: &mut Rng, series: usize, seller: usize) -> Step {
        let (cards, _) = self.pick(rng, series, 8, Place::is_for_sale);
        let (method, is_wrong) = (rng.usize(..3), rng.u8(..4) == 0);
        let mut again =
            cards.iter().filter(|&&card| matches!(self.place(card), Place::Sold(None, _)));
        let method = again.find_map(|&card| self.way_paid(card)).unwrap_or(method);
        let command =
            format!("importar festa vendas.csv --serie {} --conflitos planilha", SERIES[series]);
        let (mut handed, mut sold) = (Vec::new(), Vec::new());
        self.sheet = "Cartelas;Quem comprou;Vendido por;Forma;Vendida\n".into();
        for run in cards.chunk_by(|a, b| a + 1 == *b) {
            let are_for_sale = run.iter().all(|&card| self.place(card).is_for_sale());
            let named = (are_for_sale && rng.bool()).then_some(seller);
            let is_sold = !are_for_sale || rng.u8(..4) > 0;
            let [first, last] = [run[0], run[run.len() - 1]].map(|card| card % CARDS + 1);
            let (name, buyer) =
                (named.map_or("", |own| SELLERS[own]), if is_sold { "Lia" } else { "" });
            self.sheet += &format!("{first} a {last};{buyer};{name};{};\n", METHODS[method]);
            handed.extend(
                run.iter().filter(|&&card| named.is_some() && !self.place(card).is_with(seller)),
            );
            sold.extend(run.iter().filter(|&&card| is_sold && self.place(card).is_for_sale()));
        }
        if is_wrong {
            self.sheet += &format!("{};Lia;;;\n", CARDS + 1);
            return (command, None);
        }
        handed.sort_by_key(|&card| self.place(card).tab());
        let moves = handed
            .into_iter()
            .map(|card| (card, Place::With(seller, self.new_tab(self.price_of(card)))));
        let line = moving(moves);
        self.lines.extend((!line.moves.is_empty()).then_some(line));
        self.join_open_tabs();
        let (direct, held): (Vec<_>, _) =
            sold.into_iter().partition(|&card| self.place(card) == Place::Stock);
        let (tab, mut lines) = (self.new_tab(self.prices[series]), vec![self.selling(held)]);
        let direct = moving(direct.into_iter().map(|card| (card, Place::Sold(None, tab))));
        let mut direct = Line { method, ..self.paid_on_the_spot(direct) };
        if METHODS[method] == "dinheiro" {
            direct.moves.extend(lines.remove(0).moves);
        }
        lines.push(direct);
        lines.retain(|line| !line.moves.is_empty());
        (command, Some(lines))
    }

    /// A sheet that says of any cards that they were not sold.
    fn import_returns(&mut self, rng: &mut Rng, series: usize) -> Step {
        let (cards, _) = self.pick(rng, series, 5, |place| matches!(place, Place::Sold(..)));
        let command =
            format!("importar festa vendas.csv --serie {} --conflitos planilha", SERIES[series]);
        let rows = cards.iter().map(|card| format!("{};não\n", card % CARDS + 1));
        self.sheet = format!("Cartela;Vendida\n{}", String::from_iter(rows));
        let mut lines = Vec::new();
        for method in 0..METHODS.len() {
            let back = |&card: &usize| match self.place(card) {
                Place::Sold(Some(seller), tab) if method == 0 => {
                    let is_loose = self.is_of_loose_cards(tab);
                    let tab = if is_loose { self.new_tab(self.prices[series]) } else { tab };
                    Some((card, Place::With(seller, tab)))
                }
                Place::Sold(None, _) if self.way_paid(card).unwrap_or(0) == method => {
                    Some((card, Place::Stock))
                }
                _ => None,
            };
            let line = Line { method, ..moving(cards.iter().filter_map(back)) };
            lines.extend((!line.moves.is_empty()).then(|| self.paid_on_the_spot(line)));
        }
        (command, Some(lines).filter(|lines| lines.iter().all(|line| line.cash <= 0)))
    }

    /// Neither a seller's block nor a sale with a bundle, so no price is kept for its cards.
    fn is_of_loose_cards(&self, tab: usize) -> bool {
        let places = self.lines.iter().flat_map(|line| &line.moves).map(|moved| moved.1);
        let places = Vec::from_iter(places.filter(|place| place.tab() == Some(tab)));
        !places.iter().any(|place| place.is_for_sale()) && self.tabs[tab].fit(places.len()) == 0
    }

    /// Of a card that was sold with no seller, unless its sale took no money.
    fn way_paid(&self, card: usize) -> Option<usize> {
        let sale = self.standing().filter(|line| line.moves.iter().any(|own| own.0 == card)).last();
        sale.filter(|line| line.cash != 0).map(|line| line.method)
    }

    fn take_back(&mut self, rng: &mut Rng, series: usize) -> Step {
        let (cards, fit) = self.pick(rng, series, 4, |place| place != Place::Stock);
        let direct = cards.iter().filter(|&&card| matches!(self.place(card), Place::Sold(None, _)));
        let ways = Vec::from_iter(direct.filter_map(|&card| self.way_paid(card)));
        let method = ways.first().copied().filter(|first| ways.iter().all(|way| way == first));
        let line = moving(cards.iter().map(|&card| (card, Place::Stock)));
        let line = self.paid_on_the_spot(Line { method: method.unwrap_or(0), ..line });
        (format!("devolver festa {}", listed(&cards)), (fit && line.cash <= 0).then(|| vec![line]))
    }

    fn void(&self, rng: &mut Rng, series: usize) -> Step {
        let (cards, fit) = self.pick(rng, series, 2, Place::is_for_sale);
        let line = moving(cards.iter().map(|&card| (card, Place::Void(self.place(card).seller()))));
        (format!("anular festa {}", listed(&cards)), fit.then(|| vec![line]))
    }

    fn settle(&self, rng: &mut Rng, series: usize, seller: usize) -> Step {
        let is_held = |place: Place| place.is_with(seller);
        let (mut returned, mut fit, only) = (Vec::new(), true, (rng.u8(..4) > 0).then_some(series));
        let mut command = format!("acertar festa {}", SELLERS[seller]);
        if only.is_some() && rng.bool() {
            (returned, fit) = self.pick(rng, series, 3, is_held);
            command += &format!(" --devolvidas {}", listed(&returned));
        } else {
            command.extend(only.map(|series| format!(" --serie {}", SERIES[series])));
        }
        let mut sold = self.cards(only, is_held);
        sold.retain(|card| !returned.contains(card));
        let mut line = self.selling(sold);
        line.moves.extend(returned.iter().map(|&card| (card, Place::Stock)));
        if only.is_some() && !line.moves.is_empty() && rng.bool() {
            let mut left = rng.usize(..2);
            command += &format!(" --pacotes {left}");
            for tab in self.open_tabs(series, seller) {
                let mut cards = self.cards(None, |place| place.tab() == Some(tab));
                cards.retain(|card| !returned.contains(card));
                let own = left.min(self.tabs[tab].fit(cards.len()));
                line.bundles.push((tab, own));
                left -= own;
            }
            fit &= left == 0;
        }
        let mut lines = Vec::from_iter((!line.moves.is_empty()).then_some(line));
        if rng.bool() {
            let (amount, payment) = payment(rng, Some(seller), 1);
            command += &format!(" --recebido {amount}");
            lines.push(payment);
        }
        (command, (fit && !lines.is_empty()).then_some(lines))
    }

    fn settle_with_all(&self, only: Option<usize>) -> Step {
        let held = self.cards(only, |place| matches!(place, Place::With(..)));
        let series = only.map_or(String::new(), |series| format!("--serie {}", SERIES[series]));
        (
            format!("acertar festa --todos {series}"),
            (!held.is_empty()).then(|| vec![self.selling(held)]),
        )
    }

    fn change_price(&mut self, rng: &mut Rng, series: usize) -> Step {
        let price = Price { each: rng.i64(9..12) * 100, bundle: rng.choice(BUNDLES).unwrap() };
        self.prices[series] = price;
        let bundle =
            price.bundle.map_or(String::new(), |(size, all)| format!("{size} por {}", reais(all)));
        let (name, each) = (SERIES[series], reais(price.each));
        (format!("serie alterar festa {name} --preco {each} --pacote '{bundle}'"), Some(vec![]))
    }

    /// Mostly one of the latest lines, since an old one is seldom free.
    fn reverse(&mut self, rng: &mut Rng) -> Step {
        let index = self.lines.len().saturating_sub(rng.usize(..7));
        let command = format!("estornar festa {}", index + 1);
        let Some((line, later)) = self.lines[index..].split_first_mut() else {
            return (command, None);
        };
        let mut moved_since =
            later.iter().filter(|line| !line.is_struck).flat_map(|line| &line.moves);
        if line.is_struck || moved_since.any(|since| line.moves.iter().any(|own| own.0 == since.0))
        {
            return (command, None);
        }
        line.is_struck = true;
        // What was paid on the spot must still be what those cards cost.
        let adds_up = self.cash(|line| line.is_on_the_spot) == self.sold_by(None);
        self.lines[index].is_struck = adds_up;
        (command, adds_up.then(|| vec![Line { is_struck: true, ..Line::default() }]))
    }

    pub(super) fn step(&mut self, rng: &mut Rng) -> Step {
        // Mostly one seller and one series, so that blocks meet.
        let (series, seller) = (usize::from(rng.u8(..4) == 0), rng.usize(..6).saturating_sub(3));
        let money = |what: &str, (amount, line)| (format!("{what} {amount}"), Some(vec![line]));
        let receive = format!("receber festa {}", SELLERS[seller]);
        match rng.u8(..39) {
            0..6 => self.hand_over(rng, series, seller),
            6..9 => self.sell(rng, series),
            9..13 => self.stub(rng, series),
            13..17 => self.take_back(rng, series),
            17 => self.void(rng, series),
            18..22 => self.settle(rng, series, seller),
            22 => self.settle_with_all(rng.bool().then_some(series)),
            23 => money(&receive, payment(rng, Some(seller), 1)),
            24 => {
                let (amount, line) = payment(rng, Some(seller), -1);
                let was_overpaid = self.owed_by(seller) <= line.cash;
                (format!("{receive} {amount} --troco"), was_overpaid.then(|| vec![line]))
            }
            25 if rng.bool() => money("lancar festa Pastel", payment(rng, None, 1)),
            25 => money("lancar festa Som --despesa", payment(rng, None, -1)),
            26 => self.change_price(rng, series),
            27..32 => self.import(rng, series, seller),
            32..34 => self.import_returns(rng, series),
            _ => self.reverse(rng),
        }
    }
}
