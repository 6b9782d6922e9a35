//! The commands of a bingo of words.

use std::path::{Path, PathBuf};

use app::bingo::{
    Change, Command, documents,
    event::NewEvent,
    lesson::{self, NewLesson, Proposal, Wishes, Words},
};
use clap::{Args, Subcommand};
use model::words::whole;
use quermesse_bingo::{Grid, Name};

use super::{
    EventSession, On, Session,
    doubts::{WordOptions, beyond_doubt},
    output::require_pdf,
};
use crate::{
    host::files::read_words,
    terminal::{Result, with_bar},
};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("list").conflicts_with_all(["kind", "range", "count", "cardless"]))]
pub(super) struct LessonOptions {
    /// Um bingo de palavras: uma por linha, pergunta = resposta, ou duas colunas de uma planilha
    #[arg(long = "palavras", value_name = "ARQUIVO", group = "list")]
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: WordOptions,
    /// O mesmo, com uma lista pronta ou guardada
    #[arg(long = "lista", value_name = "NOME", group = "list")]
    named: Option<Name>,
    /// Com palavras, a casa do meio já vem marcada
    #[arg(long = "centro-livre", requires = "list")]
    has_free_centre: bool,
    /// Com palavras, o tamanho da turma
    #[arg(long = "alunos", value_name = "N", value_parser = whole::<usize>, requires = "list")]
    pupils: Option<usize>,
    /// Com palavras, escolhe a grade, o prêmio e quanto da lista usar, para caber nesse tempo
    #[arg(long = "minutos", value_name = "N", value_parser = whole::<u16>, requires = "list")]
    minutes: Option<u16>,
    /// Com palavras, segundos por item (padrão: 20; com perguntas, 30)
    #[arg(long = "ritmo", value_name = "N", value_parser = whole::<u16>, requires = "list")]
    seconds_a_ball: Option<u16>,
}

#[derive(Subcommand)]
pub(super) enum LessonCommand {
    /// Lista, mostra, guarda ou apaga listas de palavras
    #[command(name = "lista", subcommand)]
    List(ListCommand),
    /// Grava a folha de chamada de um bingo de palavras, com perguntas e respostas
    #[command(name = "chamada")]
    CallersSheet {
        #[command(flatten)]
        on: On,
        /// O arquivo .pdf a gravar
        #[arg(long = "saida", value_name = "ARQUIVO")]
        output: PathBuf,
    },
    /// Mostra à turma a resposta da última pergunta
    #[command(name = "revelar")]
    Reveal {
        #[command(flatten)]
        on: On,
        /// Também as das perguntas de antes
        #[arg(long = "todas")]
        all: bool,
    },
    /// Mostra as perguntas que a turma mais errou no celular
    #[command(name = "erros")]
    Misses(On),
    /// Cria outro evento, para a mesma turma, com as perguntas que ela errou
    #[command(name = "revisar")]
    Review(On),
}

#[derive(Subcommand)]
pub(super) enum ListCommand {
    /// Lista as prontas e as suas
    #[command(name = "listar")]
    List,
    /// Escreve uma lista, linha por linha, para você mudar
    #[command(name = "mostrar")]
    Show {
        /// O nome da lista
        #[arg(value_name = "NOME")]
        name: Name,
    },
    /// Guarda uma lista, no lugar da que tiver o mesmo nome
    #[command(name = "guardar")]
    Keep {
        /// O nome da lista
        #[arg(value_name = "NOME")]
        name: Name,
        /// Uma palavra por linha, pergunta = resposta, ou uma planilha
        #[arg(value_name = "ARQUIVO")]
        file: PathBuf,
        #[command(flatten)]
        reading: WordOptions,
    },
    /// Apaga uma lista guardada
    #[command(name = "remover")]
    Forget {
        /// O nome da lista
        #[arg(value_name = "NOME")]
        name: Name,
    },
}

impl LessonOptions {
    pub(super) fn words(&self, session: Session) -> Result<Option<Words>> {
        match (&self.file, &self.named) {
            (Some(file), _) => words_in(file, &self.reading, "Nada foi criado.").map(Some),
            (_, name) => name
                .as_ref()
                .map(|name| Ok(session.computer.app.word_list(name)?.words()?))
                .transpose(),
        }
    }

    pub(super) fn wishes(&self, grid: Option<Grid>) -> Wishes {
        let &Self { has_free_centre, pupils, minutes, seconds_a_ball, .. } = self;
        Wishes { grid, has_free_centre, pupils, minutes, seconds_a_ball }
    }
}

fn words_in(file: &Path, reading: &WordOptions, not_done: &str) -> Result<Words> {
    beyond_doubt(with_bar("Lendo a lista", |_| read_words(file, &reading.choices()))?, not_done)
}

impl<'a> Session<'a> {
    pub(super) fn lesson_command(self, command: LessonCommand) -> Result {
        let command = match command {
            LessonCommand::CallersSheet { on, output } => {
                return self.on(on).save_callers_sheet(&output);
            }
            LessonCommand::Reveal { on, all } => return self.on(on).change(Change::Reveal { all }),
            LessonCommand::Misses(on) => return self.on(on).show_misses(),
            LessonCommand::Review(on) => return self.on(on).change(Change::Review),
            LessonCommand::List(ListCommand::List) => return self.list_word_lists(),
            LessonCommand::List(ListCommand::Show { name }) => {
                return self.console.write(&self.computer.app.word_list(&name)?.lines());
            }
            LessonCommand::List(ListCommand::Keep { name, file, reading }) => Command::KeepList {
                title: name,
                words: words_in(&file, &reading, "Nada foi guardado.")?,
            },
            LessonCommand::List(ListCommand::Forget { name }) => Command::ForgetList(name),
        };
        self.carry_out(command, None).map(drop)
    }

    pub(super) fn list_word_lists(self) -> Result {
        let rows = self.computer.app.word_lists()?.into_iter().map(|list| {
            let origin = if list.is_own() { "sua" } else { "pronta" };
            [list.name, list.title, origin.into()]
        });
        self.console.table(["Lista", "Título", "Origem"], rows)
    }

    pub(super) fn create_lesson(
        self,
        event: NewEvent,
        words: Words,
        wishes: Wishes,
    ) -> Result<EventSession<'a>> {
        let proposal = Proposal::new(&words.list, wishes)?;
        self.make_event(Command::CreateLesson(
            NewLesson { event, words, proposal, class: None }.into(),
        ))
    }
}

impl EventSession<'_> {
    pub(super) fn save_callers_sheet(&self, output: &Path) -> Result {
        require_pdf(output)?;
        self.save_pdf(output, &self.look(documents::callers_sheet)?, "a folha de chamada")
    }

    pub(super) fn show_misses(&self) -> Result {
        let misses = self.look(lesson::misses)?;
        if misses.is_empty() {
            return self.console.say(lesson::NO_MISSES);
        }
        let rows = misses
            .iter()
            .map(|miss| [miss.question.to_string(), miss.answer.clone(), miss.in_words()]);
        self.console.table(["Pergunta", "Resposta", "Alunos"], rows)?;
        self.suggest("revisar", "")
    }
}
