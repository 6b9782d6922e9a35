//! Challenges: friends play the same few secrets, once each, and see a scoreboard.

use std::cmp::Reverse;

use quermesse_bingo::Name;
use quermesse_touros::{Code, Level, Status};

use super::{
    nickname::{nickname, of_a_rival},
    online::{new_round, replay},
    random_secret, roll,
    stage::secrets_of,
};
use crate::{
    App, Player, Result, Token, random_token, refuse,
    store::{Tables, touros::RoundRow},
};

pub(super) const SECRETS: usize = 3;
const MOST_ENTRANTS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    NotStarted,
    Playing,
    Won(usize),
    GaveUp,
}

#[derive(Debug, Clone)]
pub struct Score {
    pub place: usize,
    pub name: String,
    pub attempts: Vec<Attempt>,
    pub is_own: bool,
}

#[derive(Debug, Clone)]
pub struct Scoreboard {
    pub level: Level,
    pub secrets: usize,
    /// Most secrets found first, then fewest guesses.
    pub scores: Vec<Score>,
}

impl Score {
    fn wins(&self) -> impl Iterator<Item = usize> {
        self.attempts.iter().filter_map(|attempt| match attempt {
            Attempt::Won(guesses) => Some(*guesses),
            _ => None,
        })
    }

    pub fn found(&self) -> usize {
        self.wins().count()
    }

    pub fn guesses(&self) -> usize {
        self.wins().sum()
    }

    /// The number of the secret to play now.
    pub fn next(&self) -> Option<usize> {
        let is_ahead = |a: &Attempt| matches!(a, Attempt::NotStarted | Attempt::Playing);
        self.attempts.iter().position(is_ahead).map(|index| index + 1)
    }

    fn rank(&self) -> (Reverse<usize>, usize) {
        (Reverse(self.found()), self.guesses())
    }
}

/// A challenge whose name is all of it, for friends with no server between them. The last byte is
/// the number of digits, and the secrets follow from the whole, the same in every release.
pub fn carried_challenge(Token(mut bytes): Token, level: Level) -> Token {
    bytes[15] = level.digits() as u8;
    Token(bytes)
}

fn three_secrets(mut draw: impl FnMut() -> Result<Code>) -> Result<Vec<Code>> {
    let mut secrets = Vec::new();
    while secrets.len() < SECRETS {
        secrets.extend(Some(draw()?).filter(|new| !secrets.contains(new)));
    }
    Ok(secrets)
}

impl App {
    /// Makes it known here, if it is not yet. Any other name is left for [`Self::scoreboard`] to refuse.
    pub fn take_carried_challenge(&self, challenge: Token) -> Result<()> {
        let Ok(level) = challenge.0[15].to_string().parse::<Level>() else { return Ok(()) };
        if self.read(|tables| Ok(tables.challenge_secrets(challenge)?))?.is_some() {
            return Ok(());
        }
        let (seed, mut rolls) = (Some(i128::from_be_bytes(challenge.0)), 0..);
        let secrets = three_secrets(|| Ok(level.secret(roll(seed, rolls.next().unwrap_or(0))?)))?;
        self.write(|tables| Ok(tables.add_challenge(challenge, &secrets)?))
    }

    /// `ticket` comes from the form and names the challenge, so the same form makes one.
    pub fn create_challenge(&self, ticket: Token, level: Level) -> Result<Token> {
        self.write(|tables| {
            let token = match tables.challenge_secrets(ticket)? {
                None => ticket,
                Some(secrets) if secrets.iter().all(|s| s.level() == level) => return Ok(ticket),
                Some(_) => random_token()?,
            };
            tables.add_challenge(token, &three_secrets(|| random_secret(level))?)?;
            Ok(token)
        })
    }

    pub fn scoreboard(&self, challenge: Token, player: Player) -> Result<Scoreboard> {
        self.read(|tables| {
            let (secrets, own) = (secrets_of(tables, challenge)?, player.id);
            let rounds = tables.challenge_rounds(challenge)?;
            let score = |(player, name): (Token, Name)| {
                let played = rounds.iter().filter(|round| round.player == player);
                let mut attempts: Vec<_> = played.map(attempt).collect();
                attempts.resize(secrets.len(), Attempt::NotStarted);
                let is_own = player == own;
                let name = if is_own { name.to_string() } else { of_a_rival(&name, None) };
                Score { place: 0, name, attempts, is_own }
            };
            let mut entrants = tables.entrants(challenge)?;
            entrants.sort_by_cached_key(|(_, name)| name.sort_key());
            let mut scores: Vec<_> = entrants.into_iter().map(score).collect();
            scores.sort_by_cached_key(Score::rank);
            let ranks: Vec<_> = scores.iter().map(Score::rank).collect();
            for score in &mut scores {
                score.place = 1 + ranks.partition_point(|&rank| rank < score.rank());
            }
            Ok(Scoreboard { level: secrets[0].level(), secrets: secrets.len(), scores })
        })
    }

    /// The round to play now, entering under `name` if new; `None` once all have been played.
    pub fn play_challenge(
        &self,
        challenge: Token,
        player: Player,
        name: &str,
    ) -> Result<Option<Token>> {
        self.read(|tables| secrets_of(tables, challenge))?;
        self.write(|tables| {
            let (secrets, player) = (secrets_of(tables, challenge)?, player.known()?);
            let mut played = tables.challenge_rounds(challenge)?;
            played.retain(|round| round.player == player);
            match played.last() {
                None => enter(tables, challenge, player, name)?,
                Some(last) if replay(last).is_open() => return Ok(Some(last.token)),
                Some(_) => {}
            }
            let Some(&secret) = secrets.get(played.len()) else { return Ok(None) };
            let round = new_round(random_token()?, player, secret);
            tables.add_touros_round(&RoundRow { challenge: Some(challenge), ..round })?;
            Ok(Some(round.token))
        })
    }
}

fn enter(tables: Tables, challenge: Token, player: Token, name: &str) -> Result<()> {
    let (name, entrants) = (nickname(name)?, tables.entrants(challenge)?);
    if entrants.iter().any(|(_, other)| other.key() == name.key()) {
        refuse!("Já há alguém chamado {name} neste desafio; use outro nome.");
    } else if entrants.len() >= MOST_ENTRANTS {
        refuse!("Este desafio já tem {MOST_ENTRANTS} pessoas; crie outro.");
    }
    Ok(tables.add_entrant(challenge, player, &name)?)
}

fn attempt(row: &RoundRow) -> Attempt {
    match replay(row) {
        round if round.is_open() => Attempt::Playing,
        round if round.status() == Status::Won => Attempt::Won(round.turns().len()),
        _ => Attempt::GaveUp,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_was_sent_keeps_its_secrets() {
        let (app, name) =
            (App::in_memory().unwrap(), carried_challenge(Token([7; 16]), Level::Three));
        app.take_carried_challenge(name).unwrap();
        let secrets = app.read(|tables| secrets_of(tables, name)).unwrap();
        assert_eq!(Vec::from_iter(secrets.iter().map(Code::to_string)), ["305", "312", "603"]);
    }
}
