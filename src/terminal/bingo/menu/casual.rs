//! "Jogar agora" and a lesson: one game after another, with next to nothing to answer.

use std::path::Path;

use app::bingo::{
    Change, Command,
    documents::PrintOptions,
    event::{self, NewEvent, NextCards, SettingsChange},
    lesson::Wishes,
    round, views,
};
use model::{
    CardSource,
    words::{count, joined},
};
use quermesse_bingo::FormatKind;

use super::path_in;
use crate::{
    host::files::read_words,
    terminal::{
        Item, Result,
        bingo::{EventSession, Session},
        item, parse, whole,
    },
};

impl Session<'_> {
    pub(in crate::terminal::bingo) fn play_now(self) -> Result {
        Self { names_commands: false, ..self }
            .make_event(Command::Quick { is_another_group: false })?
            .casual_menu()
    }

    pub(super) fn ask_for_a_lesson(self) -> Result {
        self.list_word_lists()?;
        let read = |answer: &str| match path_in(answer) {
            file if file.extension().is_some() => {
                let words = self.console.settle_list(|choices| read_words(&file, choices))?;
                Ok(words.zip(Some(parse("Bingo de palavras")?)))
            }
            _ => {
                let list = self.computer.app.word_list(&parse(answer)?)?;
                Ok(Some((list.words()?, parse(&list.title)?)))
            }
        };
        let Some(Some((words, title))) =
            self.console.ask_with("Uma dessas listas, ou um arquivo (Enter volta)", read)?
        else {
            return Ok(());
        };
        let Some(pupils) = self.console.ask_with("Quantos alunos (Enter volta)", whole)? else {
            return Ok(());
        };
        let minutes = self.console.ask_with("Minutos de aula (Enter: sem limite)", whole)?;
        let mut event =
            NewEvent::new(None, SettingsChange { title: Some(title), ..Default::default() })?;
        event.card_source = Some(CardSource::Printed);
        let wishes = Wishes { pupils: Some(pupils), minutes, ..Wishes::default() };
        self.create_lesson(event, words, wishes)?.casual_menu()
    }
}

impl EventSession<'_> {
    pub(super) fn casual_menu(&self) -> Result {
        self.console.menu("Voltar", || {
            let tally = self.look(|event| views::scoreboard(&event.for_the_hall()))?;
            let tally = joined(
                tally.iter().map(|(who, wins)| format!("{who}: {}", count(*wins, "prêmio"))),
                " · ",
            );
            let title = self.overview()?.settings.title;
            let score = if tally.is_empty() { tally } else { format!(". Placar: {tally}") };
            Ok((format!("{title}{score}"), self.casual_items()?))
        })
    }

    fn casual_items(&self) -> Result<Vec<Item<'_>>> {
        let event = self.overview()?;
        let (has_words, is_cardless) = (event.kind.has_words(), event.settings.cardless);
        let play =
            |cards| move || self.change(Change::NextGame(cards)).and_then(|()| self.run_round());
        let first = match event.current_round() {
            Some(round) if round.is_in_play() => item("Continuar o jogo", || self.run_round()),
            Some(_) => item("Jogar de novo", play(NextCards::Same)),
            None => item(
                format!("Começar, com {}", count(event.in_play(), "cartela")),
                play(NextCards::Same),
            ),
        };
        let is_between_games = event.current_round().is_some_and(|round| !round.is_in_play());
        let (can_start, has_phones) =
            (is_cardless || event.in_play() > 0, !self.look(round::cards_on_phones)?.is_empty());
        let may_bring_their_own = !has_words && !is_cardless && event.cards() == 0;
        Ok(vec![
            first.on_enter(can_start).only_if(can_start),
            item("Jogar de novo, com cartelas novas nos celulares", play(NextCards::New))
                .only_if(is_between_games && has_phones),
            item("Temos cartelas de 75 bolas", play(NextCards::Own(FormatKind::SeventyFive)))
                .only_if(may_bring_their_own),
            item("Temos cartelas de 90 bolas", play(NextCards::Own(FormatKind::Ninety)))
                .only_if(may_bring_their_own),
            item("Gravar cartelas em PDF, para imprimir", || self.print_some())
                .only_if(!is_cardless),
            item("Gravar a folha de chamada", || {
                self.save_callers_sheet(Path::new(&format!("{}-chamada.pdf", self.name)))
            })
            .only_if(has_words),
            item("O que a turma errou", || self.show_misses()).only_if(has_words),
            item("Jogar pelo celular", || {
                self.console.say(format!(
                    "Em outra janela, rode “quermesse servir”, e abra {} pelo link do organizador.",
                    self.overview()?.settings.title
                ))
            })
            .only_if(!is_cardless),
            item("Todas as opções", || self.menu()),
        ])
    }

    fn print_some(&self) -> Result {
        self.change(Change::PutOnPaper { cards: self.look(event::usual_on_paper)? })?;
        let cards = Some(self.look(event::cards_on_paper)?.into());
        let options = PrintOptions { cards, ..PrintOptions::default() };
        self.print(options, Path::new(&format!("{}-cartelas.pdf", self.name)))
    }
}
