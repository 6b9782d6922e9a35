//! Checking a card: marked, with a verdict. It changes nothing.

use model::{
    Whereabouts,
    words::{joined, list},
};
use quermesse_bingo::{Ball, Fault, FormatKind, PrizeState, Serial, Shout, Verdict};

use super::{
    CardFace, Checked, Dictated, Holder, OpenRound, Standing, account::PrizeResult, grid_of,
    next_grid_of, open_round, paper, playing,
};
use crate::{
    Result,
    bingo::{
        CardRef, Claimant, OpenEvent, SeriesRef,
        happening::Tone,
        stock::{self, CardRow},
    },
};

/// The card to check.
#[derive(Debug, Clone)]
pub enum CardQuery {
    Serial(Serial),
    /// A print shop's card: all of its numbers, or the winning ones alone.
    Numbers(Vec<Ball>),
}

pub fn card_query(event: &OpenEvent, typed: &str) -> Result<CardQuery> {
    if event.row.settings.cardless {
        return Ok(CardQuery::Numbers(Dictated::numbers_in(event, typed)?));
    }
    stock::in_round(event, typed.parse()?).map(CardQuery::Serial)
}

pub fn claimant(event: &OpenEvent, typed: &str) -> Result<Claimant> {
    if event.row.settings.cardless {
        return Ok(Claimant::Person(typed.parse()?));
    }
    stock::in_round(event, typed.parse()?).map(Claimant::Card)
}

pub fn check(event: &OpenEvent, query: &CardQuery) -> Result<Checked> {
    let serial = match query {
        CardQuery::Serial(serial) => *serial,
        CardQuery::Numbers(said) => return playing(event)?.check_dictated(said),
    };
    if let Some(open) = open_round(event)? {
        return open.check(serial);
    }
    let card = stock::card(event, &CardRef { series: SeriesRef::Usual, serial })?;
    let series = stock::series(event, &SeriesRef::Usual)?;
    let grid = next_grid_of(event, series.number)?;
    let paper = paper::grid_in_words(event, &series, grid)?
        .map_or(String::new(), |paper| format!(" ({paper})"));
    let state = if card.whereabouts.is_sold() { "está em jogo" } else { "não está em jogo" };
    Ok(Checked {
        holder: Holder { serial: Some(serial), name: card.holder },
        face: stock::face(event, &card.grids[grid], &[])?,
        tone: Tone::Plain,
        verdict: format!("A cartela{paper} {state}, e o bingo ainda não começou."),
        reading: None,
        is_a_spoiler: false,
    })
}

impl OpenRound<'_> {
    /// Checks a card for someone who only asks.
    fn check(&self, serial: Serial) -> Result<Checked> {
        let Some(numbers) = self.numbers_in_play(serial) else {
            return self.check_absent(serial);
        };
        let (verdict, balls) = (self.round.check(serial), self.round.ledger().balls());
        let mut checked = self.checked(serial, numbers, &verdict, None)?;
        let is_out = matches!(verdict, Verdict::Out(_));
        if self.winning_balls(serial).any(|ball| ball == balls.len() || is_out) {
            checked.tone = Tone::Win;
        }
        Ok(checked)
    }

    /// Checks a shout for its own prize, as of its own ball.
    pub(super) fn check_shout(&self, shout: &Shout) -> Result<Checked> {
        let serial = shout.serial();
        let Some(numbers) = shout.numbers().or(self.numbers_in_play(serial)) else {
            return self.check_absent(serial);
        };
        let verdict = match self.round.fault_of(shout) {
            None | Some(Fault::Incomplete) => self.round.check_shout(shout),
            Some(_) => Verdict::Out(shout.prize()),
        };
        self.checked(serial, numbers, &verdict, Some(shout))
    }

    fn numbers_in_play(&self, serial: Serial) -> Option<&[Ball]> {
        self.round.numbers(serial).filter(|_| self.round.is_in_play(serial))
    }

    fn check_dictated(&self, said: &[Ball]) -> Result<Checked> {
        let card = self.round.understand(said)?;
        let checked = match self.round.recognise(&card, |_| false)? {
            Some(known) => self.check(known)?,
            None => {
                // Typed cards are numbered from 1, so 0 is one that has won nothing.
                let serial = Serial::try_from(0)?;
                let verdict = self.round.check_typed(serial, card.numbers())?;
                self.checked(serial, card.numbers(), &verdict, None)?
            }
        };
        Ok(Checked { reading: self.reading_of(said), ..checked })
    }

    pub(super) fn reading_of(&self, said: &[Ball]) -> Option<&'static str> {
        let format = self.round.ledger().setup().rules().format();
        if said.len() != format.count() || format.grid().is_none() {
            return None;
        }
        match format.kind() {
            FormatKind::Ninety if said.is_sorted_by_key(|&number| format.column_of(number)) => {
                Some("Essa ordem não diz a linha de cada número; no papel, elas podem ser outras.")
            }
            FormatKind::SeventyFive if said.is_sorted() => Some(
                "Li coluna por coluna. Como vieram em ordem crescente, confira as linhas no papel.",
            ),
            _ if said.is_sorted() => {
                Some("Li linha por linha. Como vieram em ordem crescente, confira-as no papel.")
            }
            _ => None,
        }
    }

    /// Says why a card is not in the round.
    fn check_absent(&self, serial: Serial) -> Result<Checked> {
        let series = self.series()?;
        let card = stock::find_card(self.event, &series, serial)?;
        let account = self.account(serial)?.in_words();
        // What only the organisers may know comes after what the card's own phone says.
        let verdict = match &card {
            None => format!("Não está em jogo: ela não existe{}.", self.in_its_series()?),
            _ if self.event.kind()?.is_casual() => account,
            _ if self.round.ledger().has_withdrawn(serial) => {
                format!("{account} Ela foi devolvida.")
            }
            Some(CardRow { whereabouts: Whereabouts::Sold(_), .. }) => {
                format!("{account} Ela entrou depois do início, e vale na próxima.")
            }
            Some(CardRow { whereabouts: Whereabouts::Void(_), .. }) => {
                format!("{account} Ela foi anulada.")
            }
            Some(CardRow { seller: Some(seller), .. }) => {
                format!("{account} Ela está com {seller}.")
            }
            Some(_) => account,
        };
        let (grid, balls) = (grid_of(self.event, &self.row)?, self.round.ledger().balls().len());
        Ok(Checked {
            holder: self.holder(serial)?,
            face: card.map(|card| self.face(&card.grids[grid], balls)).unwrap_or_default(),
            tone: Tone::Warning,
            verdict,
            reading: None,
            is_a_spoiler: !self.hidden_balls()?.is_empty(),
        })
    }

    /// ` na série Azul`; nothing in a casual game, which knows of no series.
    pub(super) fn in_its_series(&self) -> Result<String> {
        let name = self.series()?.name;
        Ok(if self.event.kind()?.is_casual() {
            String::new()
        } else {
            format!(" na série {name}")
        })
    }

    /// A card marked with the first `balls` balls.
    pub(crate) fn face(&self, numbers: &[Ball], balls: usize) -> CardFace {
        let ledger = self.round.ledger();
        let face =
            CardFace::new(ledger.setup().rules().format(), numbers, &ledger.balls()[..balls]);
        CardFace { labels: self.event.labels(), ..face }
    }

    /// How many balls were out at each of a card's wins.
    pub(super) fn winning_balls(&self, card: Serial) -> impl Iterator<Item = usize> {
        let winners = self.round.ledger().prizes().iter().flat_map(PrizeState::winners);
        winners.filter(move |winner| winner.serial == card).map(|winner| winner.after_balls.into())
    }

    fn checked(
        &self,
        serial: Serial,
        numbers: &[Ball],
        verdict: &Verdict,
        shout: Option<&Shout>,
    ) -> Result<Checked> {
        let balls = shout.map_or(self.round.ledger().balls().len(), Shout::balls);
        let account = self.account(serial)?;
        // What came of this very ball goes first, unless a false shout would then read as a win.
        let leads = |result: &PrizeResult| {
            result.balls == Some(balls) && (shout.is_none() || !result.is_a_win())
        };
        let mut sentences = Vec::from_iter(account.past_in_words());
        // A tie that it lost says more than that it is complete.
        let is_explained = account.standing == Standing::Done
            && matches!(verdict, Verdict::Complete(prize, _) if account.tells_of(*prize));
        let progress = self.progress_in_words(verdict).filter(|_| !is_explained);
        let place = if account.results.iter().any(leads) { sentences.len() } else { 0 };
        sentences.splice(place..place, progress);
        if !matches!(account.standing, Standing::Absent(_)) {
            sentences.extend(account.standing_in_words());
        }
        Ok(Checked {
            holder: self.holder(serial)?,
            face: self.face(numbers, balls),
            tone: match verdict {
                Verdict::Complete(..) if self.round.ledger().current_prize().is_none() => {
                    Tone::Plain
                }
                Verdict::Complete(..) => Tone::Win,
                _ => Tone::Warning,
            },
            verdict: joined(sentences, " "),
            reading: None,
            is_a_spoiler: !self.hidden_balls()?.is_empty(),
        })
    }

    fn progress_in_words(&self, verdict: &Verdict) -> Option<String> {
        Some(match verdict {
            Verdict::Complete(prize, balls) if self.round.ledger().current_prize().is_none() => {
                format!(
                    "Completou o padrão de {} com a {balls}ª bola, mas a rodada terminou sem premiá-la.",
                    self.prize_name(*prize)
                )
            }
            Verdict::Complete(prize, balls) => {
                format!("Bateu para {}, com a {balls}ª bola.", self.prize_name(*prize))
            }
            Verdict::Lacks(prize, lacking, among) => {
                let mut among = among.clone();
                among.sort_unstable();
                let verb = if *lacking == 1 { "falta" } else { "faltam" };
                let some = if *lacking < among.len() {
                    format!("{lacking} entre ")
                } else {
                    String::new()
                };
                let among = list(among.into_iter().map(|ball| self.event.labels().name(ball)));
                format!("Não bateu para {}: {verb} {some}{among}.", self.prize_name(*prize))
            }
            Verdict::Out(_) | Verdict::NotInPlay => return None,
        })
    }
}
