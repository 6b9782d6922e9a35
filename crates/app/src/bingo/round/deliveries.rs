//! Handing prizes over: one list of every prize, which stays open after its round is sealed.

use model::{
    Day, DeliveryState,
    words::{count, list},
};
use quermesse_bingo::Name;

use super::{
    Winner,
    winners::{Place, places, winner},
};
use crate::{
    Error, Result,
    bingo::{Execution, OpenEvent, today},
    refuse,
    store::bingo::{Delivery, RoundRow, Win},
};

/// Which line of the list is meant.
#[derive(Debug, Clone, Copy)]
pub enum WinRef {
    /// Its place in the list as it is now, from 1.
    Listed(u32),
    Key(Win),
}

/// A delivery that is recorded again keeps what is not given.
#[derive(Debug, Clone)]
pub struct DeliveryChange {
    pub state: DeliveryState,
    /// By default, today.
    pub day: Option<Day>,
    pub receiver: Option<Name>,
}

pub struct Deliveries {
    rounds: Vec<RoundRow>,
    rows: Vec<Row>,
    /// The prizes that nobody has played for to the end.
    to_play: usize,
}

struct Row {
    number: u32,
    round: usize,
    place: Place,
    delivery: Option<Delivery>,
    is_undone: bool,
}

pub struct DeliveryLine {
    pub number: u32,
    pub round: u32,
    pub prize: String,
    /// Absent for a place that nobody won.
    pub won: Option<(Win, Winner)>,
    /// Absent while it is pending.
    pub delivery: Option<Delivery>,
    /// It was handed over, and then the win was undone.
    pub is_undone: bool,
}

pub fn deliveries(event: &OpenEvent) -> Result<Deliveries> {
    let (rounds, mut known) = (event.tables.rounds()?, event.tables.deliveries()?);
    let (mut rows, mut undone) = (Vec::new(), Vec::new());
    let mut to_play = event.tables.rounds_to_play()?.map(|own| own.planned.prizes().len()).sum();
    for (index, round) in rounds.iter().enumerate() {
        let Some(ledger) = event.tables.ledger(round)? else { continue };
        to_play += ledger.prizes().iter().filter(|state| state.is_open()).count();
        let row = |place, delivery, is_undone| Row {
            number: 0,
            round: index,
            place,
            delivery,
            is_undone,
        };
        for place in places(&ledger) {
            let delivery = place.win(round).and_then(|win| known.remove(&win));
            rows.push(row(place, delivery, false));
        }
        let left = known.iter().filter(|(win, _)| win.round == round.number);
        for (win, delivery) in left.filter(|(_, own)| own.state == DeliveryState::Delivered) {
            let state = ledger.prizes().iter().find(|own| own.id().get() == win.prize as usize);
            let other = if win.prize == 0 { "Acumulado" } else { "Prêmio retirado" };
            let name = state.map_or(other.into(), |own| own.prize().name().to_string());
            let place = Place { number: win.prize, name, card: Some(win.serial), sharers: 0 };
            undone.push(row(place, Some(delivery.clone()), true));
        }
    }
    rows.append(&mut undone);
    (1..).zip(&mut rows).for_each(|(number, row)| row.number = number);
    Ok(Deliveries { rounds, rows, to_play })
}

pub(crate) fn record(
    run: &Execution,
    event: &OpenEvent,
    which: &[WinRef],
    change: DeliveryChange,
) -> Result<()> {
    let DeliveryChange { state, day, receiver } = change;
    if state != DeliveryState::Delivered && receiver.is_some() {
        refuse!("Só um prêmio entregue tem quem o retirou.");
    }
    let all = deliveries(event)?;
    for &own in which {
        let line = all.line(event, all.row(own)?)?;
        let Some((win, winner)) = &line.won else {
            refuse!("O prêmio {} ficou sem ganhador, e não há a quem entregá-lo.", line.prize);
        };
        let old = line.delivery.as_ref().filter(|old| old.state == state);
        let delivery = Delivery {
            state,
            day: day.or(old.map(|old| old.day)).unwrap_or(today()),
            receiver: receiver.clone().or(old.and_then(|old| old.receiver.clone())),
        };
        event.tables.save_delivery(*win, &delivery)?;
        let whose = winner.buyer.as_ref().map(|own| own.name.to_string()).or(winner.card());
        let whose = whose.map_or(String::new(), |whose| format!(" ({whose})"));
        let delivery = Some(delivery).filter(|_| state != DeliveryState::Pending);
        let line = DeliveryLine { delivery, ..line };
        run.say(format!("{}{whose}: {}.", line.prize, line.state_in_words()));
    }
    run.say(deliveries(event)?.in_words());
    Ok(())
}

impl Row {
    fn is(&self, state: DeliveryState) -> bool {
        let own = self.delivery.as_ref().map(|own| own.state).unwrap_or_default();
        self.place.card.is_some() && !self.is_undone && own == state
    }
}

impl Deliveries {
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn count_of(&self, state: DeliveryState) -> usize {
        self.rows.iter().filter(|row| row.is(state)).count()
    }

    pub fn only(mut self, state: DeliveryState) -> Self {
        self.rows.retain(|row| row.is(state));
        self
    }

    /// `Prêmios: 2 entregues, 1 pendente e 3 por sortear.`
    pub fn in_words(&self) -> String {
        let counts = [
            (self.count_of(DeliveryState::Delivered), "entregue"),
            (self.count_of(DeliveryState::Pending), "pendente"),
            (self.count_of(DeliveryState::Unclaimed), "não retirado|não retirados"),
            (
                self.rows.iter().filter(|row| row.place.card.is_none()).count(),
                "sem ganhador|sem ganhador",
            ),
            (self.to_play, "por sortear|por sortear"),
        ];
        let counts = counts.into_iter().filter(|(amount, _)| *amount > 0);
        match list(counts.map(|(amount, noun)| count(amount, noun))) {
            none if none.is_empty() => "Ainda não há prêmios.".into(),
            all => format!("Prêmios: {all}."),
        }
    }

    pub fn lines(&self, event: &OpenEvent, skip: usize, most: usize) -> Result<Vec<DeliveryLine>> {
        self.rows.iter().skip(skip).take(most).map(|row| self.line(event, row)).collect()
    }

    pub fn these(&self, event: &OpenEvent, which: &[WinRef]) -> Result<Vec<DeliveryLine>> {
        which.iter().map(|&own| self.line(event, self.row(own)?)).collect()
    }

    fn row(&self, which: WinRef) -> Result<&Row> {
        let found = self.rows.iter().find(|row| match which {
            WinRef::Listed(number) => row.number == number,
            WinRef::Key(win) => row.place.win(&self.rounds[row.round]) == Some(win),
        });
        found.ok_or_else(|| {
            Error::NotFound(match which {
                WinRef::Listed(number) => format!("A lista de ganhadores não tem o nº {number}."),
                WinRef::Key(_) => {
                    "Esse prêmio mudou de ganhador, e nada foi feito; confira.".into()
                }
            })
        })
    }

    fn line(&self, event: &OpenEvent, row: &Row) -> Result<DeliveryLine> {
        let (round, Place { name, sharers, .. }) = (&self.rounds[row.round], &row.place);
        let won = row
            .place
            .win(round)
            .map(|win| Ok::<_, Error>((win, winner(event, round, win.serial)?)));
        Ok(DeliveryLine {
            number: row.number,
            round: round.number,
            prize: match sharers {
                0 => name.clone(),
                others => format!("{name} (dividido entre {})", others + 1),
            },
            won: won.transpose()?,
            delivery: row.delivery.clone(),
            is_undone: row.is_undone,
        })
    }
}

impl DeliveryLine {
    pub fn state(&self) -> DeliveryState {
        self.delivery.as_ref().map(|own| own.state).unwrap_or_default()
    }

    /// `entregue em 24/06/2026, a João`
    pub fn state_in_words(&self) -> String {
        let Some(Delivery { state, day, receiver }) = &self.delivery else {
            return if self.won.is_some() { "pendente" } else { "sem ganhador" }.into();
        };
        let to_whom = receiver.as_ref().map_or(String::new(), |name| format!(", a {name}"));
        let undone = if self.is_undone { ", mas essa vitória foi desfeita" } else { "" };
        match state {
            DeliveryState::Delivered => format!("entregue em {}{to_whom}{undone}", day.in_words()),
            _ => format!("não retirado até {}", day.in_words()),
        }
    }
}
