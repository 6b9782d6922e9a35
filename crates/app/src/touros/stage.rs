//! A challenge's secrets, and a round's place among them.

use quermesse_touros::Code;

use crate::{
    Error, Result, Token,
    store::{Tables, touros::RoundRow},
};

/// Which of a challenge's secrets a round is.
#[derive(Debug, Clone, Copy)]
pub struct Stage {
    pub challenge: Token,
    pub number: usize,
    pub of: usize,
}

pub(super) fn secrets_of(tables: Tables, challenge: Token) -> Result<Vec<Code>> {
    tables.challenge_secrets(challenge)?.filter(|secrets| !secrets.is_empty()).ok_or_else(|| {
        Error::NotFound("Este desafio não existe, ou já foi apagado; crie outro.".into())
    })
}

pub(super) fn stage_of(tables: Tables, row: &RoundRow) -> Result<Option<Stage>> {
    let Some(challenge) = row.challenge else { return Ok(None) };
    let secrets = secrets_of(tables, challenge)?;
    let index = secrets.iter().position(|&secret| secret == row.secret);
    Ok(index.map(|index| Stage { challenge, number: index + 1, of: secrets.len() }))
}
