//! Games played in the browser, kept as a seed and the moves made on it.

use model::words::thousands;
use quermesse_bixo::{Bet, Draw, Game, Play, Seed};
use sha2::{Digest, Sha256};

use super::{Kind, kind::guess_as_typed};
use crate::{
    App, Player, Result, Token, random_bytes, random_token, refuse,
    store::{self, bixo::GameRow},
};

const MOST_MOVES: usize = 2000;
const DEBUG: &str = "depurar";

#[derive(Debug, Clone, Copy)]
pub enum GameMove {
    Bet(Bet),
    ToggleDebugging,
}

/// What a player may see: never a seed that they did not choose, since it gives the next draw.
#[derive(Debug, Clone, Default)]
pub struct GameView {
    pub chosen_seed: Option<String>,
    pub moves: usize,
    /// Each bet, with the balance after it.
    pub history: Vec<(Play, i64)>,
    pub preview: Option<Draw>,
}

impl GameView {
    pub fn balance(&self) -> i64 {
        self.history.last().map_or(0, |&(_, balance)| balance)
    }
}

impl GameMove {
    /// After a tab comes a digest of its form's ticket, which only a repeat has again.
    fn to_line(self, ticket: &str) -> String {
        let ticket = hex::encode(&Sha256::digest(ticket)[..4]);
        match self {
            Self::Bet(bet) => format!("{} {}\t{ticket}", guess_as_typed(bet.guess()), bet.stake()),
            Self::ToggleDebugging => format!("{DEBUG}\t{ticket}"),
        }
    }

    fn from_line(line: &str) -> Option<Self> {
        match line.split('\t').next()?.split(' ').collect::<Vec<_>>()[..] {
            [DEBUG] => Some(Self::ToggleDebugging),
            [kind, numbers, stake] => {
                let guess = kind.parse::<Kind>().ok()?.guess(numbers).ok()?;
                Some(Self::Bet(Bet::new(guess, stake.parse().ok()?)))
            }
            _ => None,
        }
    }
}

impl App {
    pub fn last_bixo_game(&self, player: Token) -> Result<Option<Token>> {
        self.read(|tables| Ok(tables.last_bixo_game(player)?))
    }

    /// A game that was never saved is one that has not begun. `None` is somebody else's.
    pub fn bixo_game(&self, token: Token, player: Player) -> Result<Option<GameView>> {
        self.read(|tables| match tables.bixo_game(token)? {
            None => Ok(Some(GameView::default())),
            Some(row) => player.may_play(row.player).then(|| view(&row)).transpose(),
        })
    }

    /// `ticket` comes from the form and names the game, so the same form starts one game.
    pub fn start_bixo(&self, ticket: Token, player: Player, seed: &str) -> Result<Token> {
        let game = new_game(ticket, player.owner(), seed.trim())?;
        let is_the_same = |old: &GameRow| {
            (old.player, chosen_seed(old), &old.moves)
                == (game.player, chosen_seed(&game), &game.moves)
        };
        self.write(|tables| {
            let token = match tables.bixo_game(ticket)? {
                None => ticket,
                Some(old) if is_the_same(&old) => return Ok(ticket),
                // An old form, reached with the back button.
                Some(_) => random_token()?,
            };
            tables.save_bixo_game(&GameRow { token, ..game.clone() })?;
            Ok(token)
        })
    }

    /// `seen` is how many moves the player's page showed.
    pub fn play_bixo(
        &self,
        token: Token,
        player: Player,
        seen: usize,
        ticket: &str,
        action: GameMove,
    ) -> Result<()> {
        self.write(|tables| {
            let stored = tables.bixo_game(token)?;
            let mut game = stored.map_or_else(|| new_game(token, player.owner(), ""), Ok)?;
            let (moves, line) = (game.moves.lines().count(), action.to_line(ticket));
            if !player.may_play(game.player) {
                refuse!("Este jogo é de outra pessoa; comece o seu.");
            } else if game.moves.lines().nth(seen) == Some(&line) {
                return Ok(());
            } else if seen != moves {
                refuse!("A página estava desatualizada, e esta jogada não foi feita. Confira o saldo e repita-a.");
            } else if moves >= MOST_MOVES {
                refuse!("Um jogo vai até {} jogadas; comece outro.", thousands(MOST_MOVES));
            }
            game.moves += &(line + "\n");
            Ok(tables.save_bixo_game(&game)?)
        })
    }
}

fn chosen_seed(row: &GameRow) -> Option<String> {
    row.seed_chosen.then(|| row.seed.clone())
}

fn new_game(token: Token, player: Token, seed: &str) -> Result<GameRow> {
    let seed_chosen = !seed.is_empty();
    let seed = match seed_chosen {
        true => seed.parse::<Seed>().map(|_| seed.to_owned())?,
        false => u128::from_be_bytes(random_bytes()?).to_string(),
    };
    Ok(GameRow { token, player, seed, seed_chosen, moves: String::new() })
}

fn view(row: &GameRow) -> Result<GameView> {
    let mut game = Game::new(
        &row.seed.parse().map_err(|_| store::Error::damaged("a stored seed is unreadable"))?,
    );
    let mut history = Vec::new();
    for line in row.moves.lines() {
        match GameMove::from_line(line)
            .ok_or_else(|| store::Error::damaged("a stored move is unreadable"))?
        {
            GameMove::Bet(bet) => history.push((game.play(bet), game.balance())),
            GameMove::ToggleDebugging => game.toggle_debugging(),
        }
    }
    Ok(GameView {
        chosen_seed: chosen_seed(row),
        moves: row.moves.lines().count(),
        history,
        preview: game.preview(),
    })
}
