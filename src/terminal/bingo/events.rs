//! Whole events: creating, showing, backing up and restoring.

use std::path::Path;

use app::bingo::{
    Answer, Command, Consent, Outcome, REMOTE_RULE,
    documents::Report,
    event::Overview,
    happening::{Happening, SetUp, Stakes},
    round, views,
};
use model::{
    EventName,
    presentation::PLACE,
    words::{count, in_a_sentence, joined, list, thousands},
};

use super::{EventSession, Session};
use crate::{
    host::files::read_backup,
    terminal::{Result, STRONG, printable, refused},
};

impl<'a> Session<'a> {
    pub(super) fn demo(self, reuse: bool) -> Result<EventSession<'a>> {
        let session = self.make_event(Command::Demo { reuse })?;
        session.suggest("sortear", "[--ate-o-fim]").map(|()| session)
    }

    pub(super) fn make_event(self, command: Command) -> Result<EventSession<'a>> {
        let outcome = self.carry_out(command, None)?;
        let name = outcome.new_event().ok_or_else(|| refused("O evento não foi criado."))?;
        Ok(self.event_session(name.clone()))
    }

    pub(super) fn list_events(self, all: bool) -> Result {
        let mut events = self.computer.app.events()?;
        let older = if all { 0 } else { Overview::set_aside_old_quick_ones(&mut events).len() };
        if events.is_empty() && self.computer.app.has_local_copies() {
            return self.console.warn(
                "O arquivo de dados está vazio, mas há cópias de eventos; \
                 “quermesse bingo recuperar” os traz de volta.",
            );
        } else if events.is_empty() {
            return self.console.say("Ainda não há eventos; comece por criar, ou por demo.");
        }
        let rows = events.iter().map(|event| {
            let (name, title) = (event.name.to_string(), event.settings.title.to_string());
            [name, title, thousands(event.cards()), event.progress()]
        });
        self.console.table(["Evento", "Título", ">Cartelas", "Situação"], rows)?;
        if older > 0 {
            self.console.say(format!(
                "E mais {}, que --todos mostra.",
                count(older, "jogo rápido|jogos rápidos")
            ))?;
        }
        Ok(())
    }

    /// The file that events were restored from is one more copy of them.
    pub(super) fn note_source(self, file: &Path, outcome: &Outcome) {
        for happening in &outcome.happenings {
            if let Happening::SetUp(SetUp::Restored(events)) = happening {
                events.iter().for_each(|event| self.computer.data.note_backup(event, file));
            }
        }
    }

    pub(super) fn restore(self, file: &Path, name: Option<EventName>, replace: bool) -> Result {
        let command = Command::Restore { backup: read_backup(file)?, rename: name };
        let consent = if replace { Consent::Blanket } else { Consent::Withheld };
        match self.execute(command, None, consent)? {
            Answer::Done(outcome) => {
                self.note_source(file, &outcome);
                self.console.tell(&outcome.happenings)
            }
            Answer::Asks(Stakes::ReplaceEvents(events)) => Err(refused(format!(
                "Já existe o evento {}; dê outro nome com --como, ou use --substituir. {}",
                events[0].name, events[0].comparison
            ))),
            Answer::Asks(other) => Err(refused(other.question())),
        }
    }
}

impl EventSession<'_> {
    pub(super) fn show(&self) -> Result {
        let event = self.overview()?;
        let settings = &event.settings;
        self.console.say_in(STRONG, format!("{} ({})", settings.title, event.name))?;
        if event.is_rehearsal {
            self.console.warn(Report::REHEARSAL)?;
        }
        settings.when().iter().try_for_each(|when| self.console.say(format!("Data: {when}")))?;
        settings
            .presentation
            .get(PLACE)
            .iter()
            .try_for_each(|place| self.console.say(format!("Local: {place}")))?;
        if settings.is_remote {
            self.console.say(format!("A distância: {}", in_a_sentence(&REMOTE_RULE)))?;
        }
        if let Some(pix) = settings.presentation.pix() {
            self.console.say(format!("Pix: {}", pix.code(None).payee))?;
        }
        let cards = if settings.cardless {
            "cartelas de gráfica".into()
        } else {
            format!("{} ({} em jogo)", count(event.cards(), "cartela"), thousands(event.in_play()))
        };
        self.console.say(format!(
            "Formato: {}; empate: {}\n{}, {cards}",
            event.format_in_words(),
            settings.tie_rule,
            count(event.participants, "participante"),
        ))?;
        for round in &event.rounds {
            let prizes = list(round.prizes.iter().map(|prize| prize.name()));
            let prizes = if prizes.is_empty() { "sem prêmios" } else { &prizes };
            self.console.say(format!("{}, {}: {prizes}", round.title(), round.stage))?;
        }
        if let Some(situation) = self.look(views::situation)? {
            self.console.say("")?;
            return self.show_situation(&situation);
        }
        match self.look(round::checklist)?.1.as_slice() {
            [] => {
                self.console.say("Tudo pronto para começar.")?;
                self.suggest("iniciar", "")
            }
            missing => self.console.say(format!("Para começar, falta: {}.", joined(missing, "; "))),
        }
    }

    pub(super) fn backup(&self, output: &Path) -> Result {
        self.session.computer.write_backup(&self.name, output)?;
        self.console
            .say(printable(&format!("Gravei o backup no arquivo {}.", output.display())))?;
        self.console.say("Ele traz telefones e o segredo dos sorteios: não o divulgue.")
    }
}
