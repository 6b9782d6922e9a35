//! Duels: two seats, their secrets, and what each may do and see.

mod ending;
mod rival;
mod table;
mod view;

use jiff::Timestamp;
use model::Strength;
use quermesse_touros::{Code, Level};

use self::table::Table;
pub use self::{
    ending::Ending,
    rival::computer_game,
    view::{Board, DuelView, Phase, Rematch},
};
use super::random_secret;
use crate::{App, Error, Player, Result, Token, random_token, store::Tables};

const COMPUTER: &str = "O computador";

/// What a player brings to a seat.
#[derive(Debug, Clone)]
pub struct Entry {
    name: String,
    secret: Code,
    is_typed: bool,
    /// The computer's guesses at that secret.
    computer: Vec<Code>,
}

#[derive(Debug, Clone)]
pub enum DuelMove {
    Sit(Entry),
    /// `seen` is how many of the player's guesses the page showed.
    Guess {
        text: String,
        seen: Option<usize>,
    },
    Resign,
    Rematch,
    /// Withdraws an invitation, or declines a rematch: this duel, or the one that follows it.
    CallOff,
}

impl Entry {
    /// A blank secret is drawn. Against the computer this searches, so it comes before any write.
    pub fn new(
        name: String,
        secret: &str,
        level: Level,
        computer: Option<Strength>,
    ) -> Result<Self> {
        let is_typed = !secret.trim().is_empty();
        let secret = match secret.trim() {
            "" => random_secret(level)?,
            typed => Code::parse(typed, level).map_err(Error::refused)?,
        };
        let computer =
            computer.map(|strength| computer_game(strength, secret, None)).transpose()?;
        Ok(Self { name, secret, is_typed, computer: computer.unwrap_or_default() })
    }
}

impl App {
    /// `ticket` comes from the form and names the duel, so the same form makes one.
    pub fn create_duel(
        &self,
        player: Player,
        ticket: Token,
        computer: Option<Strength>,
        entry: &Entry,
        now: Timestamp,
    ) -> Result<Token> {
        let mut table = Table::new(ticket, player.known()?, computer, entry, now)?;
        self.write(|tables| {
            match tables.duel(ticket)?.map(|row| Table::at(row, now)) {
                None => {}
                Some(old) if old.is_just_like(&table, entry) => return Ok(ticket),
                // An old form, reached with the back button.
                Some(_) => table.row.token = random_token()?,
            }
            tables.save_duel(&table.row)?;
            Ok(table.row.token)
        })
    }

    pub fn duel(&self, token: Token, player: Player, now: Timestamp) -> Result<DuelView> {
        let mut table = self.read(|tables| stored(tables, token, now))?;
        if table.has_just_lapsed {
            // Stored, so that a clock set back cannot reopen a duel whose secrets were shown.
            table = self.write(|tables| {
                let table = stored(tables, token, now)?;
                tables.save_duel(&table.row)?;
                Ok(table)
            })?;
        }
        let rematch = table.row.rematch.map(|next| self.read(|tables| stored(tables, next, now)));
        Ok(DuelView::of(&table, rematch.transpose()?.as_ref(), player.id, now))
    }

    /// The player's duels that go on, from the one with the least time left.
    pub(super) fn open_duels(&self, player: Player, now: Timestamp) -> Result<Vec<DuelView>> {
        self.read(|tables| {
            let last = tables.last_duels(player.id)?.into_iter().rev();
            let last = last.map(|token| stored(tables, token, now)).collect::<Result<Vec<_>>>()?;
            let open = last.iter().filter(|table| !table.is_over());
            Ok(open.map(|table| DuelView::of(table, None, player.id, now)).collect())
        })
    }

    /// Returns the duel that the player is in afterwards.
    pub fn play_duel(
        &self,
        token: Token,
        player: Player,
        action: &DuelMove,
        now: Timestamp,
    ) -> Result<Token> {
        self.read(|tables| stored(tables, token, now))?;
        let player = player.known()?;
        self.write(|tables| {
            let mut table = stored(tables, token, now)?;
            match action {
                DuelMove::Sit(entry) => table.sit(player, entry, now)?,
                DuelMove::Guess { text, seen } => table.guess(player, text, *seen, now)?,
                DuelMove::Resign => table.resign(player)?,
                DuelMove::CallOff => {
                    table =
                        table.row.rematch.map_or(Ok(table), |next| stored(tables, next, now))?;
                    table.call_off(player)?;
                }
                DuelMove::Rematch => {
                    if let Some(rematch) = table.rematch(player, now)? {
                        tables.save_duel(&rematch)?;
                    }
                }
            }
            tables.save_duel(&table.row)?;
            Ok(table.row.rematch.filter(|_| matches!(action, DuelMove::Rematch)).unwrap_or(token))
        })
    }
}

fn stored(tables: Tables, token: Token, now: Timestamp) -> Result<Table> {
    let row = tables.duel(token)?.ok_or_else(|| {
        Error::NotFound("Este duelo não existe, ou já foi apagado; crie outro.".into())
    })?;
    Ok(Table::at(row, now))
}

#[cfg(test)]
mod tests {
    use jiff::SignedDuration;

    use super::*;
    use crate::touros::Review;

    #[test]
    fn an_abandoned_duel_ends_by_itself_and_stays_ended() {
        let app = App::in_memory().unwrap();
        let [ana, bento] = [1, 2].map(|byte| Player::returning(Token([byte; 16])).unwrap());
        let at = |minutes| Timestamp::UNIX_EPOCH + SignedDuration::from_mins(minutes);
        let entry =
            |name: &str, secret| Entry::new(name.into(), secret, Level::Three, None).unwrap();
        let create = |byte| {
            app.create_duel(ana, Token([byte; 16]), None, &entry("Ana", "072"), at(0)).unwrap()
        };
        let sit = DuelMove::Sit(entry("Bento", "915"));

        let duel = create(3);
        app.play_duel(duel, bento, &sit, at(600)).unwrap();
        app.create_duel(ana, Token([5; 16]), None, &entry("Ana", "072"), at(700)).unwrap();
        assert_eq!(app.open_duels(ana, at(700)).unwrap()[0].token, duel);
        for (player, text, minutes) in
            [(ana, "123", 1400), (bento, "123", 2800), (ana, "456", 3000)]
        {
            let guess = DuelMove::Guess { text: text.into(), seen: None };
            app.play_duel(duel, player, &guess, at(minutes)).unwrap();
        }
        assert!(matches!(app.duel(duel, ana, at(4439)).unwrap().phase, Phase::Playing(_)));
        for minutes in [4440, 3001] {
            let Phase::Ended(board) = app.duel(duel, ana, at(minutes)).unwrap().phase else {
                panic!("open at {minutes}")
            };
            let ending = Ending::of(&board, board.rounds().map(|round| Review::of(round).unwrap()));
            assert_eq!(ending.headline, "Você venceu!");
            assert_eq!(ending.reason, "Bento deixou o tempo passar.");
        }
        assert!(app.open_duels(bento, at(3001)).unwrap().is_empty());

        let unanswered = create(4);
        assert_eq!(create(4), unanswered);
        assert_ne!(
            app.create_duel(ana, unanswered, None, &entry("Ana", "345"), at(0)).unwrap(),
            unanswered
        );
        assert!(app.play_duel(unanswered, bento, &sit, at(24 * 60)).is_err());
        assert!(matches!(app.duel(unanswered, ana, at(24 * 60)).unwrap().phase, Phase::Lapsed));
    }
}
