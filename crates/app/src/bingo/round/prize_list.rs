//! A list of prizes, pasted or in a file, and the rounds that it makes.

use model::words::or_blank;
use paper::import::{List, ListChoices, ListKind, PrizeLine};
use quermesse_bingo::Prize;

use crate::{
    Error, Result,
    bingo::{ListPreview, Listed, listed::take_lines},
};

const MOST_PRIZES: usize = 2000;

pub struct PrizeList {
    pub(crate) rounds: Vec<Vec<Prize>>,
    /// The lines that were left out, as a sentence.
    pub(crate) left_out: Option<String>,
}

impl PrizeList {
    /// Where the list does not name its rounds, each prize has its own; or, if they
    /// `are_together`, a blank line starts the next.
    pub fn read(bytes: &[u8], choices: &ListChoices, are_together: bool) -> Result<Listed<Self>> {
        let mut list = List::read(bytes, ListKind::Prizes, choices).map_err(Error::Refused)?;
        if list.lines() > MOST_PRIZES {
            return Err(Error::refused(
                "A lista tem linhas demais para ser de prêmios; confira o arquivo.",
            ));
        }
        let (mut rounds, mut is_under_a_heading, mut last) = (vec![Vec::new()], false, None);
        take_lines(&mut list, |line| {
            let PrizeLine::Prize(prize) = line.prize()? else {
                is_under_a_heading = true;
                rounds.push(Vec::new());
                return Ok(());
            };
            let round = line.round();
            let goes_on = match &round {
                Some(_) => round == last,
                // A sheet names a round beside its first prize only.
                None => {
                    is_under_a_heading
                        || line.has_rounds() && last.is_some()
                        || are_together && !line.follows_a_gap()
                }
            };
            last = round.or(last.take());
            match rounds.last_mut().filter(|_| goes_on) {
                Some(open) => open.push(prize),
                None => rounds.push(vec![prize]),
            }
            Ok(())
        });
        rounds.retain(|round| !round.is_empty());
        let placed = (1..)
            .zip(&rounds)
            .flat_map(|(place, round)| round.iter().map(move |prize| (place, prize)));
        let results = Vec::from_iter(placed.map(|(place, prize): (u32, &Prize)| {
            vec![
                format!("{place}ª"),
                prize.name().to_string(),
                prize.pattern().in_words(),
                or_blank(prize.donor()),
            ]
        }));
        let when_empty = "A lista está vazia; escreva um prêmio por linha.";
        let preview = ListPreview::of(&list, None, results.into_iter(), when_empty)?;
        let left_out = preview.left_out.clone();
        Ok(Listed { content: Self { rounds, left_out }, preview })
    }
}

impl From<Vec<Vec<Prize>>> for PrizeList {
    fn from(rounds: Vec<Vec<Prize>>) -> Self {
        Self { rounds, left_out: None }
    }
}
