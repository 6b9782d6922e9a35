//! The organiser's menu. It asks, and then makes the change that a command would.

mod cards;
mod casual;
mod more;
mod paper;
mod people;
mod prizes;
mod round;

use std::path::PathBuf;

use app::{
    Error,
    bingo::{
        Change, Command, SeriesRef,
        event::{NewEvent, Overview, SettingsChange},
        round::checklist,
        stock,
    },
};
use model::{EventName, words::thousands};
use quermesse_bingo::FormatKind;

use super::{EventSession, Session};
use crate::{
    host::files::read_backup,
    terminal::{Console, Item, Result, Stop, item, parse, whole},
};

/// Lists longer than this are not shown unasked.
const SHORT_LIST: usize = 40;

impl Session<'_> {
    pub(super) fn menu(self) -> Result {
        if let Err(damage) = self.computer.app.examine() {
            if !matches!(damage, Error::Damaged(..)) || !self.console.is_interactive() {
                return Err(damage.into());
            }
            self.console.warn(&damage)?;
            if !self.console.confirm("Recuperar agora?", false)? {
                return Ok(());
            }
            self.carry_out(Command::Recover, None)?;
        }
        self.console.menu("Sair", || {
            let open = |event: Overview| {
                let label = format!(
                    "Abrir {} ({}; {})",
                    event.settings.title,
                    event.name,
                    event.progress()
                );
                let is_casual = event.kind.is_casual();
                let session = self.event_session(event.name);
                item(label, move || if is_casual { session.casual_menu() } else { session.menu() })
            };
            let mut items = vec![
                item("Novo bingo", move || self.new_event()),
                item("Demonstração, com jogadores inventados", move || self.demo(true)?.menu()),
                item("Restaurar um backup", move || self.ask_to_restore()),
                item("Verificar uma ata", move || {
                    self.console.ask_path("Arquivo da ata", |file| self.verify(&file))
                }),
            ];
            let mut events = self.computer.app.events()?;
            Overview::set_aside_old_quick_ones(&mut events);
            items.extend(events.into_iter().map(open));
            // Last, so that the events keep the numbers that a script may type.
            items.push(item("Jogar agora, em família", move || self.play_now()));
            items.push(item("Bingo de palavras, para a aula", move || self.ask_for_a_lesson()));
            Ok(("Bingo".into(), items))
        })
    }

    fn new_event(self) -> Result {
        let Some(title) = self.console.ask("Nome do bingo (Enter volta)")? else { return Ok(()) };
        let settings = SettingsChange { title: Some(title), ..Default::default() };
        self.make_event(Command::Create(NewEvent::new(None, settings)?))?.menu()
    }

    fn ask_to_restore(self) -> Result {
        self.console.ask_path("Arquivo do backup", |file| {
            let name = self
                .console
                .ask::<EventName>("Nome curto para o evento (Enter mantém o do backup)")?;
            let restore =
                || Ok(Command::Restore { backup: read_backup(&file)?, rename: name.clone() });
            let outcome = self.carry_out_if_agreed(restore, None)?;
            outcome.iter().for_each(|outcome| self.note_source(&file, outcome));
            Ok(())
        })
    }
}

impl EventSession<'_> {
    fn menu(&self) -> Result {
        let shown = self.console.menu("Voltar", || {
            let event = self.overview()?;
            let (next_round, _) = self.look(checklist)?;
            Ok((format!("Bingo: {}", event.settings.title), self.first_screen(&event, next_round)))
        });
        match shown {
            // The event was removed from under its own menu.
            Err(Stop::App(Error::NotFound(_))) => Ok(()),
            other => other,
        }
    }

    fn first_screen(&self, event: &Overview, next_round: u32) -> Vec<Item<'_>> {
        let set = |value: Option<String>| value.unwrap_or("a definir".into());
        let range = set(event.settings.range.map(|range| range.to_string()));
        let count = set(event.settings.count.map(|count| count.to_string()));
        let play = match event.current_round() {
            None => item("Iniciar Bingo", || self.ask_to_start()),
            Some(round) if round.is_in_play() => {
                item(format!("Continuar o bingo (rodada {})", round.number), || self.run_round())
            }
            Some(_) => item(format!("Iniciar Bingo (rodada {next_round})"), || self.ask_to_start()),
        };
        vec![
            item(format!("Participantes ({})", thousands(event.participants)), || {
                self.people_menu()
            }),
            item(format!("Prêmios ({})", event.prizes()), || self.prizes_menu()),
            item(format!("Intervalo dos números ({range})"), || {
                self.ask_setting("Intervalo, como 1-60", |text| {
                    Ok(SettingsChange { range: Some(parse(text)?), ..Default::default() })
                })
            }),
            item(format!("Números por cartela ({count})"), || {
                self.ask_setting("Números por cartela", |text| {
                    Ok(SettingsChange { count: Some(whole(text)?), ..Default::default() })
                })
            }),
            item("Registrar Cartela", || self.pick_series()?.register_cards()),
            item(format!("Cartelas ({})", thousands(event.cards())), || {
                self.pick_series()?.cards_menu()
            }),
            play,
            item("Relatório", || self.report(None, usize::MAX)),
            item("Mais opções", || self.more_menu()),
        ]
    }

    fn ask_setting(&self, question: &str, read: impl Fn(&str) -> Result<SettingsChange>) -> Result {
        let question = format!("{question} (Enter mantém)");
        self.console
            .ask_with(&question, |text| self.change(Change::Settings(read(text)?)))
            .map(drop)
    }

    /// Asks only when the event has more than one.
    pub(super) fn pick_series(&self) -> Result<Self> {
        let all = self.overview()?.series;
        if all.len() == 1 {
            return Ok(self.clone());
        }
        self.list_series()?;
        let question = format!("Série (Enter: {})", all[0].series.name);
        let picked = self.console.ask_with(&question, |name| {
            let session = self.in_series(SeriesRef::Named(parse(name)?));
            session.look(|event| stock::series(event, &session.series))?;
            Ok(session)
        })?;
        Ok(picked.unwrap_or_else(|| self.in_series(SeriesRef::Numbered(all[0].series.number))))
    }

    /// Whether prizes can ask for more than a full card or a number of hits.
    fn has_patterns(event: &Overview) -> bool {
        event.settings.kind != FormatKind::Free || event.settings.grid.is_some()
    }
}

impl Console {
    pub(super) fn ask_path(&self, question: &str, take: impl Fn(PathBuf) -> Result) -> Result {
        let question = format!("{question} (Enter volta)");
        self.ask_with(&question, |text| take(path_in(text))).map(drop)
    }
}

/// Dragging a file into a terminal puts quotes around its name; on macOS, backslashes in it.
fn path_in(answer: &str) -> PathBuf {
    let plain = PathBuf::from(answer.trim_matches(['"', '\'']));
    match shlex::split(answer).as_deref() {
        Some([unescaped]) if cfg!(unix) && !plain.exists() && answer.contains('\\') => {
            unescaped.into()
        }
        _ => plain,
    }
}

/// In the menu a bare number is enough for `#N`.
fn reference(answer: &str) -> String {
    if answer.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("#{answer}")
    } else {
        answer.into()
    }
}
