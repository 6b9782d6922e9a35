//! Changing an event's title, format and rules, and how its hall is set up.

use model::{Nicknames, Picture, Pictured, Settings, presentation, words::count};
use quermesse_bingo::{
    BallRange, Card, Checking, Format, FormatKind, Grid, Ledger, Name, SerialSet, TieRule,
};

use super::overview;
use crate::{
    Error, Result,
    bingo::{Execution, OpenEvent, REMOTE_RULE, book::pix, happening::Confirmation, show},
    refuse,
    store::bingo::Hall,
};

/// What to change; `None` keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct SettingsChange {
    pub title: Option<Name>,
    pub date: Option<Option<Name>>,
    pub presentation: Vec<presentation::Edit>,
    pub logo: Option<Option<Picture>>,
    pub kind: Option<FormatKind>,
    pub range: Option<BallRange>,
    pub count: Option<usize>,
    pub grid: Option<Option<Grid>>,
    pub tie_rule: Option<TieRule>,
    pub cardless: Option<bool>,
    pub is_remote: Option<bool>,
}

impl SettingsChange {
    /// Fills in the usual range and numbers a card, for a free format that gives none.
    pub fn or_usual(self) -> Self {
        if self.kind.is_some_and(|kind| kind != FormatKind::Free) {
            return self;
        }
        let count = self.count.or(self.grid.flatten().map(Grid::cells)).or(Some(10));
        Self { range: self.range.or("1-60".parse().ok()), count, ..self }
    }

    pub(super) fn applied_to(self, old: &Settings) -> Result<Settings> {
        let kind = self.kind.unwrap_or(old.kind);
        let mut new = Settings {
            title: self.title.unwrap_or_else(|| old.title.clone()),
            date: self.date.unwrap_or_else(|| old.date.clone()),
            presentation: old.presentation.changed(self.presentation).map_err(Error::Refused)?,
            kind,
            range: self.range.or(old.range),
            count: self.count.or(self.grid.flatten().map(Grid::cells)).or(old.count),
            grid: self.grid.unwrap_or(old.grid),
            tie_rule: self.tie_rule.unwrap_or(old.tie_rule),
            cardless: self.cardless.unwrap_or(old.cardless),
            is_remote: self.is_remote.unwrap_or(old.is_remote),
            words: old.words.clone(),
        };
        if new.is_remote && new.cardless {
            refuse!(
                "Com cartelas de gráfica, só ganha quem grita, e não dá para jogar a distância."
            );
        }
        let cards = |of: &Settings| (of.kind, of.range, of.count, of.grid, of.cardless);
        if old.words.is_some() && cards(&new) != cards(old) {
            refuse!(
                "Em um bingo de palavras, a lista e a grade não mudam; para outras, crie outro bingo."
            );
        }
        if let Some(fixed) = kind.fixed() {
            if self.range.is_some_and(|range| range != fixed.range())
                || self.count.is_some_and(|count| count != fixed.count())
                || self.grid.is_some_and(|grid| grid.is_some() && grid != fixed.grid())
            {
                refuse!(
                    "O formato {kind} tem intervalo, números e grade fixos; \
                     para escolhê-los, use o formato livre."
                );
            }
            (new.range, new.count, new.grid) = (Some(fixed.range()), Some(fixed.count()), None);
        }
        new.format()?;
        Ok(new)
    }
}

pub(crate) fn edit(run: &Execution, event: &OpenEvent, change: SettingsChange) -> Result<()> {
    show::keep_picture(event, Pictured::Logo, change.logo.clone())?;
    let old = &event.row.settings;
    let new = change.applied_to(old)?;
    let format = new.format()?;
    if format != event.row.format || new.cardless != old.cardless {
        permit_format(event, format, new.cardless)?;
    }
    run.say("Ajustes salvos.");
    if new.is_remote != old.is_remote {
        change_distance(run, event, new.is_remote)?;
    }
    pix::tell_of_a_change(run, old.presentation.pix(), new.presentation.pix());
    Ok(event.tables.save_settings(&new)?)
}

pub(crate) fn set_nicknames(run: &Execution, event: &OpenEvent, list: Nicknames) -> Result<()> {
    run.say("Apelidos salvos.");
    Ok(event.tables.save_hall(&Hall { nicknames: Some(list), ..event.hall()? })?)
}

pub(crate) fn offer_free_cards(run: &Execution, event: &OpenEvent, is_on: bool) -> Result<()> {
    if is_on {
        event.card_format()?;
    }
    run.say(match is_on {
        true => "Os celulares já podem pegar cartelas.",
        false => "Os celulares não pegam mais cartelas.",
    });
    Ok(event.tables.save_hall(&Hall { free_cards: is_on, ..event.hall()? })?)
}

/// The rule is printed, so whoever has a sheet counts on it.
fn change_distance(run: &Execution, event: &OpenEvent, is_remote: bool) -> Result<()> {
    let out = event.tables.tallies(None)?.into_iter().filter(|tally| tally.whereabouts.is_out());
    let out: usize = out.map(|tally| tally.cards).sum();
    if is_remote {
        run.say(format!("As folhas passam a dizer: “{REMOTE_RULE}”"));
    } else if out > 0 {
        let loss = format!(
            "{}, e quem não está no salão conta com a conferência do programa.",
            count(out, "cartela já saiu|cartelas já saíram")
        );
        run.warn(&loss);
        let asked = Confirmation::of_a_loss("Deixar de jogar a distância?", "Deixar mesmo");
        run.require_consent(asked.saying([loss]))?;
    }
    let by_shout = |ledger: &Ledger| ledger.setup().rules().checking() == Checking::ByShout;
    if is_remote
        && event.tables.current_ledger()?.is_some_and(|own| !own.is_over() && by_shout(&own))
    {
        run.warn("A rodada em andamento continua no grito: isto vale a partir da próxima.");
    }
    Ok(())
}

/// Refuses a format that the cards, the planned prizes or the round in play do not fit.
fn permit_format(event: &OpenEvent, new: Option<Format>, cardless: bool) -> Result<()> {
    if overview(event)?.current_round().is_some_and(|round| round.is_in_play()) {
        refuse!("Há uma rodada em andamento; termine-a antes de mudar as cartelas do evento.");
    }
    let Some(new) = new else { return Ok(()) };
    for round in event.tables.rounds()?.iter().filter(|round| round.setup.is_none()) {
        if let Some(prize) = round.planned.prizes().iter().find(|p| p.pattern().check(new).is_err())
        {
            let (name, pattern) = (prize.name(), prize.pattern().in_words());
            refuse!("O padrão “{pattern}”, do prêmio {name}, não caberia; troque-o antes.");
        }
    }
    let Some(old) = event.row.format else { return Ok(()) };
    for series in event.tables.series()? {
        let mut misfits = Vec::new();
        for grid in 0..series.grids {
            let deck = event.tables.deck(old, series.number, grid, None)?;
            let fits = |numbers| Card::new(new, numbers).is_ok_and(|c| c.numbers() == numbers);
            misfits.extend(deck.iter().filter(|(_, n)| cardless || !fits(n)).map(|(s, _)| s));
        }
        let misfits: SerialSet = misfits.into_iter().collect();
        if !misfits.is_empty() {
            refuse!(
                "Estas cartelas da série {} não caberiam: {misfits:.20}; \
                 corrija-as ou remova-as antes.",
                series.name
            );
        }
    }
    Ok(())
}
