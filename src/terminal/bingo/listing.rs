//! Participants, cards, prizes and series as tables.

use app::bingo::{
    round::{self, Labels},
    stock::{self, CardRow, Participant},
};
use model::{
    CardList,
    words::{joined, or_blank, thousands},
};

use super::EventSession;
use crate::terminal::{Console, Result};

impl EventSession<'_> {
    pub(super) fn list_participants(&self) -> Result {
        let rows = self.look(stock::participants)?;
        if rows.is_empty() {
            return self.console.say("Ainda não há participantes.");
        }
        let rows = rows.into_iter().map(|row| {
            let Participant { number, name, phone } = row.participant;
            [format!("#{number}"), name.to_string(), or_blank(phone), row.cards]
        });
        self.console.table([">Nº", "Nome", "Telefone", "Cartelas"], rows)
    }

    pub(super) fn list_cards(&self, only: Option<&CardList>) -> Result {
        let cards = self.look(|event| {
            let picked = only.map(|cards| stock::in_one_series(event, &self.series, cards));
            let (series, serials) = picked.transpose()?.unzip();
            let series = stock::series(event, series.as_ref().unwrap_or(&self.series))?;
            stock::card_rows(event, &series, serials.as_ref())
        })?;
        if cards.is_empty() {
            return self.console.say("Nenhuma cartela.");
        }
        self.card_table(&cards)
    }

    pub(super) fn card_table(&self, cards: &[CardRow]) -> Result {
        self.console.card_table(cards, &self.look(|event| Ok(event.labels()))?)
    }

    pub(super) fn list_prizes(&self) -> Result {
        let rows = self.look(round::prizes)?;
        if rows.is_empty() {
            return self.console.say("Ainda não há prêmios.");
        }
        let rows = (1..).zip(rows).map(|(place, row)| {
            let photo = if row.photo.is_some() { " (com foto)" } else { "" };
            let state = if row.is_open { "" } else { " (já saiu)" };
            [
                format!("#{place}"),
                row.round.to_string(),
                format!("{}{photo}{state}", row.prize.name()),
                row.prize.pattern().to_string(),
                row.prize.places().to_string(),
                or_blank(row.prize.donor()),
            ]
        });
        self.console.table([">Nº", ">Rodada", "Prêmio", "Padrão", ">Ganhadores", "Doador"], rows)
    }

    pub(super) fn list_series(&self) -> Result {
        let event = self.overview()?;
        let rows = event.series.iter().map(|summary| {
            let series = &summary.series;
            let rounds = event.rounds.iter().filter(|round| round.series.number == series.number);
            [
                series.name.to_string(),
                series.colour.to_string(),
                series.grids.to_string(),
                thousands(summary.cards),
                thousands(summary.in_play),
                joined(rounds.map(|round| round.number), ", "),
            ]
        });
        self.console.table(["Série", "Cor", ">Grades", ">Cartelas", ">Em jogo", "Rodadas"], rows)
    }
}

impl Console {
    pub(super) fn card_table(&self, cards: &[CardRow], labels: &Labels) -> Result {
        let rows = cards.iter().map(|card| {
            let state = card.state();
            let grids = joined(card.grids.iter().map(|grid| labels.names(grid)), "\n");
            [card.serial.to_string(), or_blank(card.holder.as_ref()), state, grids]
        });
        self.table([">Cartela", "Participante", "Situação", "Números"], rows)
    }
}
