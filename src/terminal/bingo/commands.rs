//! From a parsed command to the change that it asks for.

use app::{
    Error,
    bingo::{
        Change,
        documents::{self, Length},
        event::{CopyOptions, NewEvent, SettingsChange},
    },
};
use quermesse_bingo::Refusal;

use super::{
    Session,
    args::{Command, EventCommand, ResultCommand},
};
use crate::terminal::{Result, Stop, refused};

impl Session<'_> {
    pub(super) fn run(self, command: Command) -> Result {
        let result = match command {
            Command::Event(command) => self.event_command(command),
            Command::Participant(command) => self.participant_command(command),
            Command::Card(command) => self.card_command(command),
            Command::Prize(command) => self.prize_command(command),
            Command::Series(command) => self.series_command(command),
            Command::Programme(command) => self.programme_command(command),
            Command::Dress(command) => self.dress_command(command),
            Command::Lesson(command) => self.lesson_command(command),
            Command::Generate { on, file: Some(file), columns, reading, .. } => {
                self.in_series(on).deal_from(&file, &reading.choices(columns))
            }
            Command::Generate { on, amount, .. } => {
                let amount = amount.unwrap_or_default();
                self.in_series(on).change_in_series(|series| Change::Generate {
                    series,
                    amount,
                    grids: None,
                })
            }
            Command::Book(command) => self.book_command(command),
            Command::Paper(command) => self.paper_command(command),
            Command::Play(command) => self.play_command(command),
            Command::Result(command) => self.result_command(command),
        };
        result.map_err(|stop| match stop {
            Stop::App(Error::Round(refusal)) => refused(with_way_out(&refusal)),
            other => other,
        })
    }

    fn event_command(self, command: EventCommand) -> Result {
        match command {
            EventCommand::Demo => self.demo(false).map(drop),
            EventCommand::Quick => self.play_now(),
            EventCommand::Create { on, settings, price, lesson, seed } => {
                let settings = SettingsChange::try_from(settings)?;
                let event = |settings| -> Result<NewEvent> {
                    let mut new = NewEvent::new(Some(on.event), settings)?;
                    (new.seed, new.first_series) = (seed, price.into());
                    Ok(new)
                };
                match lesson.words(self)? {
                    Some(words) => {
                        let wishes = lesson.wishes(settings.grid.flatten());
                        self.create_lesson(event(settings)?, words, wishes)?
                            .suggest("gerar", "--nomes ARQUIVO")
                    }
                    None => self
                        .make_event(app::bingo::Command::Create(event(settings.or_usual())?))
                        .map(drop),
                }
            }
            EventCommand::List { all } => self.list_events(all),
            EventCommand::Show(on) => self.on(on).show(),
            EventCommand::Alter { on, settings, with_cards } => {
                let mut change = SettingsChange::try_from(settings)?;
                change.cardless = change.cardless.or(with_cards.then_some(false));
                self.on(on).change(Change::Settings(change))
            }
            EventCommand::Copy { on, name, prizes_only, seed } => {
                let options =
                    CopyOptions { name: Some(name), title: None, seed, with_cards: !prizes_only };
                self.on(on).change(Change::Copy(options))
            }
            EventCommand::Remove { on, sure: true } => self.on(on).change(Change::Remove),
            EventCommand::Remove { on, .. } if self.console.is_interactive() => {
                self.on(on).change_if_agreed(|| Change::Remove)
            }
            EventCommand::Remove { on, .. } => {
                self.on(on).overview()?;
                Err(refused("Apagar um evento não tem volta; para confirmar, use --sim."))
            }
            EventCommand::Backup { on, output } => self.on(on).backup(&output),
            EventCommand::Restore { file, name, replace } => self.restore(&file, name, replace),
            EventCommand::Recover => self.carry_out(app::bingo::Command::Recover, None).map(drop),
        }
    }

    fn result_command(self, command: ResultCommand) -> Result {
        match command {
            ResultCommand::Report { on, round, output: Some(file), complete, .. } => self
                .on(on)
                .save_report(round, &file, if complete { Length::Complete } else { Length::Short }),
            ResultCommand::Report { on, round, json: true, .. } => {
                self.console.json(&self.on(on).look(|event| documents::report(event, round))?)
            }
            ResultCommand::Report { on, round, .. } => self.on(on).report(round, usize::MAX),
            ResultCommand::Winners(options) => self.winners_command(options),
            ResultCommand::Publish { on, output } => self.on(on).publish(&output),
            ResultCommand::Verify { file } => self.verify(&file),
        }
    }
}

/// A refusal, with the command that gets past it.
fn with_way_out(refusal: &Refusal) -> String {
    let way_out = match refusal {
        Refusal::Over => "veja o relatorio, ou use iniciar para a próxima",
        Refusal::GlobeDraws => "informe a bola depois do nome do evento",
        Refusal::ClaimsWaiting => "use confirmar, ou desfazer",
        Refusal::StonesWaiting => "use desempatar",
        Refusal::NoShouting => "para ver uma cartela, use conferir",
        Refusal::NoClaims => "anote-o com gritar",
        _ => return refusal.to_string(),
    };
    format!("{}; {way_out}.", refusal.to_string().trim_end_matches('.'))
}
