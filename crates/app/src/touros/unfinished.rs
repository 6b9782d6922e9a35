//! The games that a player has begun and can still go back to.

use jiff::Timestamp;

use super::{
    DuelView, RoundView,
    challenge::SECRETS,
    online::{replay, view},
    stage::Stage,
};
use crate::{App, Player, Result};

pub enum Unfinished {
    Duel(DuelView),
    /// At the secret that is being played, or comes next.
    Challenge(Stage),
    Round(Box<RoundView>),
}

impl App {
    /// Duels come first, since someone is waiting and their time runs.
    pub fn unfinished_touros(&self, player: Player, now: Timestamp) -> Result<Vec<Unfinished>> {
        let mut games =
            Vec::from_iter(self.open_duels(player, now)?.into_iter().map(Unfinished::Duel));
        self.read(|tables| {
            for (challenge, done) in tables.unfinished_challenges(player.id, SECRETS)? {
                games.push(Unfinished::Challenge(Stage {
                    challenge,
                    number: done + 1,
                    of: SECRETS,
                }));
            }
            for row in tables.undecided_touros_rounds(player.id)? {
                let round = replay(&row);
                if round.is_open() {
                    games.push(Unfinished::Round(view(tables, &row, round)?.into()));
                }
            }
            Ok(games)
        })
    }
}
