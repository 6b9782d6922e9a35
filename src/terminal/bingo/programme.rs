//! The commands that arrange the evening, and its programme.

use std::path::{Path, PathBuf};

use app::{
    UNWATCHED,
    bingo::{
        Change,
        documents::{self, Slot},
        prize_in_words,
        round::{PaceChange, RoundChange, Stage},
    },
};
use clap::{Args, Subcommand};
use jiff::Timestamp;
use model::words::{joined, whole};
use quermesse_bingo::Name;

use super::{EventSession, InSeries, On, Session, output::require_pdf};
use crate::terminal::{Clearable, FAINT, Result, STRONG, clearable::clearable_whole, given};

#[derive(Subcommand)]
pub(super) enum ProgrammeCommand {
    /// Adiciona e remove rodadas, e muda o nome, a ordem, o intervalo e o acumulado delas
    #[command(name = "rodada", subcommand)]
    Round(RoundCommand),
    /// Mostra as rodadas em ordem, quanto a noite dura e a chance de cada acumulado
    #[command(name = "programa")]
    Programme {
        #[command(flatten)]
        on: On,
        /// Passa a contar com tantos segundos por bola (padrão: 12)
        #[arg(long = "ritmo", value_name = "N", value_parser = clearable_whole::<u16>, conflicts_with = "json")]
        seconds_a_ball: Option<Clearable<u16>>,
        /// Passa a contar com tantas cartelas em jogo (padrão: todas as da série)
        #[arg(long = "cartelas", value_name = "N", value_parser = clearable_whole::<u32>, conflicts_with = "json")]
        expected_cards: Option<Clearable<u32>>,
        /// Responde em JSON
        #[arg(long)]
        json: bool,
        /// Grava um .pdf de uma página, para quem canta
        #[arg(long = "saida", value_name = "ARQUIVO", conflicts_with = "json")]
        output: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub(super) enum RoundCommand {
    /// Cria uma rodada, no fim ou entre outras; ela leva o próximo número
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: InSeries,
        #[command(flatten)]
        details: RoundDetails,
    },
    /// Lista as rodadas, na ordem do programa
    #[command(name = "listar")]
    List(On),
    /// Muda uma rodada, que mantém o número e a grade
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        on: On,
        /// O número da rodada
        #[arg(value_name = "RODADA", value_parser = whole::<u32>, requires = "RoundDetails")]
        round: u32,
        #[command(flatten)]
        details: RoundDetails,
    },
    /// Apaga uma rodada sem prêmios; as outras mantêm o número e a grade
    #[command(name = "remover")]
    Remove {
        #[command(flatten)]
        on: On,
        /// O número da rodada
        #[arg(value_name = "RODADA", value_parser = whole::<u32>)]
        round: u32,
    },
}

#[derive(Args)]
pub(super) struct RoundDetails {
    /// Como ela é anunciada; vazio, apaga
    #[arg(long = "nome", value_name = "NOME")]
    name: Option<Clearable<Name>>,
    /// O lugar na ordem do programa
    #[arg(long = "posicao", value_name = "N", value_parser = whole::<u32>)]
    position: Option<u32>,
    /// Minutos de intervalo antes dela
    #[arg(long = "pausa", value_name = "MINUTOS", value_parser = whole::<u16>)]
    pause: Option<u16>,
    /// Um prêmio a mais para quem ganhar cedo o prêmio principal dela; se não sair, passa adiante
    #[arg(long = "acumulado", value_name = "PREMIO")]
    jackpot: Option<Clearable<Name>>,
    /// Até que bola vale o acumulado, o dela e o que ela herdar
    #[arg(long = "ate-bola", value_name = "N", value_parser = clearable_whole::<u16>)]
    jackpot_balls: Option<Clearable<u16>>,
}

impl From<RoundDetails> for RoundChange {
    fn from(RoundDetails { name, position, pause, jackpot, jackpot_balls }: RoundDetails) -> Self {
        Self {
            name: given(name),
            position,
            pause,
            jackpot: given(jackpot),
            jackpot_balls: given(jackpot_balls),
        }
    }
}

impl Session<'_> {
    pub(super) fn programme_command(self, command: ProgrammeCommand) -> Result {
        match command {
            ProgrammeCommand::Round(RoundCommand::List(on)) => self.on(on).show_programme(),
            ProgrammeCommand::Round(RoundCommand::Add { on, details }) => self
                .in_series(on)
                .change_in_series(|series| Change::AddRound(series, details.into())),
            ProgrammeCommand::Round(RoundCommand::Alter { on, round, details }) => {
                let change = RoundChange::from(details);
                self.on(on)
                    .change_asking_a_person(|| Change::EditRound { round, change: change.clone() })
            }
            ProgrammeCommand::Round(RoundCommand::Remove { on, round }) => {
                self.on(on).change(Change::RemoveRound { round })
            }
            ProgrammeCommand::Programme { on, seconds_a_ball, expected_cards, json, output } => {
                let session = self.on(on);
                if seconds_a_ball.is_some() || expected_cards.is_some() {
                    session.change(Change::Pace(PaceChange {
                        seconds_a_ball: given(seconds_a_ball),
                        expected_cards: given(expected_cards),
                    }))?;
                }
                match output {
                    Some(file) => session.save_programme(&file),
                    None if json => {
                        self.console.json(&session.look(|event| {
                            documents::programme(event, Timestamp::now(), UNWATCHED)
                        })?)
                    }
                    None => session.show_programme(),
                }
            }
        }
    }
}

impl EventSession<'_> {
    pub(super) fn show_programme(&self) -> Result {
        let programme =
            self.look(|event| documents::programme(event, Timestamp::now(), UNWATCHED))?;
        programme.rounds.iter().try_for_each(|round| self.show_slot(round))?;
        self.console.say_in(STRONG, programme.in_words())?;
        programme.basis().iter().try_for_each(|basis| self.console.say_in(FAINT, basis))
    }

    fn show_slot(&self, round: &Slot) -> Result {
        if round.pause > 0 {
            self.console.say(format!("Intervalo de {} min\n", round.pause))?;
        }
        let start = round.start.map_or(String::new(), |start| format!("{start} · "));
        self.console.say_in(
            STRONG,
            format!("{start}{} ({})", round.title(), joined(round.facts(), "; ")),
        )?;
        for prize in &round.prizes {
            self.console.say(format!("  {}", prize_in_words(prize)))?;
        }
        if let Some(jackpot) = round.jackpot() {
            self.console.say(format!("  {}", jackpot.with_its_chance()))?;
        }
        if let (Some(outlook), Stage::Planned) = (&round.outlook, round.stage) {
            self.console.say_in(
                FAINT,
                format!("  O prêmio principal sai: {}.", joined(&outlook.ladder, "; ")),
            )?;
        }
        self.console.say("")
    }

    pub(super) fn save_programme(&self, file: &Path) -> Result {
        require_pdf(file)?;
        let pdf =
            self.look(|event| documents::programme_as_pdf(event, Timestamp::now(), UNWATCHED))?;
        self.save_pdf(file, &pdf, "o programa")
    }
}
