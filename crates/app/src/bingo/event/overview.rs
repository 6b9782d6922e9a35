//! Events at a glance.

use model::{
    CardSource, EventName, Settings,
    words::{count, joined, thousands},
};
use quermesse_bingo::{Format, FormatKind, Name};

use crate::{
    App, Result,
    bingo::{
        Kind, OpenEvent, book,
        happening::cards_and_sold,
        round::{self, RoundSummary},
        stock::{self, SeriesSummary},
    },
};

#[derive(Debug, Clone)]
pub struct Overview {
    pub name: EventName,
    pub settings: Settings,
    pub format: Option<Format>,
    pub is_rehearsal: bool,
    pub kind: Kind,
    /// What the organiser said on making it in the console.
    pub card_source: Option<CardSource>,
    pub participants: usize,
    pub keeps_a_book: bool,
    pub series: Vec<SeriesSummary>,
    pub rounds: Vec<RoundSummary>,
}

impl Overview {
    pub fn cards(&self) -> usize {
        self.series.iter().map(|series| series.cards).sum()
    }

    pub fn in_play(&self) -> usize {
        self.series.iter().map(|series| series.in_play).sum()
    }

    pub fn with_sellers(&self) -> usize {
        self.series.iter().map(|series| series.with_sellers).sum()
    }

    pub fn prizes(&self) -> usize {
        self.rounds.iter().map(|round| round.prizes.len()).sum()
    }

    /// The last round that has started.
    pub fn current_round(&self) -> Option<&RoundSummary> {
        self.rounds.iter().rfind(|round| round.has_started())
    }

    /// Takes out of a list the quick games before the newest, so that they do not pile up in it.
    pub fn set_aside_old_quick_ones(events: &mut Vec<Self>) -> Vec<Self> {
        let newest =
            events.iter().position(|event| event.kind == Kind::Family).map_or(0, |index| index + 1);
        events.extract_if(newest.., |event| event.kind == Kind::Family).collect()
    }

    /// A title that nobody mistakes for the original's.
    pub fn title_for_a_copy(&self) -> Name {
        let title = &self.settings.title;
        format!("{title:.190} (cópia)").parse().unwrap_or_else(|_| title.clone())
    }

    /// `não começou`, `rodada 2 em andamento`.
    pub fn progress(&self) -> String {
        self.current_round().map_or("não começou".into(), |round| {
            format!("rodada {} {}", round.number, round.stage)
        })
    }

    /// `10 números de 1-60`, `75 bolas`.
    pub fn format_in_words(&self) -> String {
        let Some(format) = self.format else { return "a definir".into() };
        let numbers = count(format.count(), "número");
        match (format.kind(), format.grid()) {
            (_, Some(grid)) if self.kind.has_words() => {
                format!("{} itens, em {grid}", format.range().size())
            }
            (FormatKind::Free, None) => format!("{numbers} de {}", format.range()),
            (FormatKind::Free, Some(grid)) => format!("{numbers} de {}, em {grid}", format.range()),
            (kind, _) => format!("{kind} bolas"),
        }
    }
}

impl App {
    /// Every event, newest first.
    pub fn events(&self) -> Result<Vec<Overview>> {
        self.read(|tables| OpenEvent::all(self, tables)?.iter().map(overview).collect())
    }
}

pub fn overview(event: &OpenEvent) -> Result<Overview> {
    Ok(Overview {
        name: event.row.name.clone(),
        settings: event.row.settings.clone(),
        format: event.row.format,
        is_rehearsal: event.row.seed.is_some(),
        kind: event.kind()?,
        card_source: event.hall()?.card_source,
        participants: event.tables.participant_count()?,
        keeps_a_book: book::keeps_a_book(event)?,
        series: stock::series_summaries(event)?,
        rounds: round::round_summaries(event)?,
    })
}

/// What the next round plays with: `série Azul, 2ª grade, 330 em jogo`.
pub fn next_cards_in_words(event: &OpenEvent) -> Result<Option<String>> {
    let Some(next) = event.tables.next_round()?.filter(|_| !event.settings().cardless) else {
        return Ok(None);
    };
    let in_play = format!("{} em jogo", thousands(event.tables.count_in_play(next.series)?));
    Ok(Some(joined(round::paper_of(event, &next)?.into_iter().chain([in_play]), ", ")))
}

/// `12 participantes; 400 cartelas, 331 delas vendidas; 1 rodada jogada`
pub(crate) fn size_in_words(event: &OpenEvent) -> Result<String> {
    let event = overview(event)?;
    let people = count(event.participants, "participante");
    let played = event.rounds.iter().filter(|round| round.has_started()).count();
    let rounds = count(played, "rodada jogada|rodadas jogadas");
    Ok(format!("{people}; {}; {rounds}", cards_and_sold(event.cards(), event.in_play())))
}
