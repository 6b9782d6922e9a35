//! The rows of Jogo do Bixo.

use rusqlite::params;

use super::{Result, Tables, Token, parsed};

const GAMES_KEPT: i64 = 10_000;

#[derive(Clone)]
pub(crate) struct GameRow {
    pub token: Token,
    pub player: Token,
    pub seed: String,
    pub seed_chosen: bool,
    pub moves: String,
}

impl Tables<'_> {
    pub(crate) fn bixo_game(self, token: Token) -> Result<Option<GameRow>> {
        let sql = "SELECT player, seed, seed_chosen, moves FROM bixo_game WHERE token = ?";
        self.first(sql, [token], |row| {
            Ok(GameRow {
                token,
                player: parsed(row, 0)?,
                seed: row.get(1)?,
                seed_chosen: row.get(2)?,
                moves: row.get(3)?,
            })
        })
    }

    pub(crate) fn last_bixo_game(self, player: Token) -> Result<Option<Token>> {
        let sql = "SELECT token FROM bixo_game WHERE player = ? ORDER BY game DESC";
        self.first(sql, [player], |row| parsed(row, 0))
    }

    /// Saving makes a game the newest, and the longest untouched one goes.
    pub(crate) fn save_bixo_game(self, game: &GameRow) -> Result<()> {
        let GameRow { token, player, seed, seed_chosen, moves } = game;
        let sql = "REPLACE INTO bixo_game VALUES (NULL, ?, ?, ?, ?, ?)";
        self.execute(sql, params![token, player, seed, seed_chosen, moves])?;
        let sql = "DELETE FROM bixo_game WHERE game IN (SELECT game FROM bixo_game ORDER BY game \
                   LIMIT max(0, (SELECT count(*) FROM bixo_game) - ?))";
        self.execute(sql, [GAMES_KEPT])
    }
}
