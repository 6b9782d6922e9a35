//! The winners, their receipts, and what became of their prizes.

use std::path::PathBuf;

use app::bingo::{
    Change, documents, past_day,
    round::{self, DeliveryChange, WinRef},
};
use clap::Args;
use model::{Day, DeliveryState};
use paper::import::Lines;
use quermesse_bingo::Name;

use super::{On, Session, numbers, output::require_pdf};
use crate::terminal::Result;

#[derive(Args)]
pub(super) struct WinnersOptions {
    #[command(flatten)]
    on: On,
    /// Só estes números da lista, como em 1,3
    #[arg(value_name = "QUAIS", value_parser = numbers::numbers)]
    which: Option<Lines>,
    /// Anota o que houve com eles: entregue, nao-retirado ou pendente
    #[arg(long = "situacao", value_name = "SITUAÇÃO", requires = "which")]
    state: Option<DeliveryState>,
    /// O dia, como 24/06, se não é hoje
    #[arg(long = "data", value_name = "DIA", value_parser = past_day, requires = "state")]
    day: Option<Day>,
    /// Quem retirou, se não foi quem ganhou
    #[arg(long = "para", value_name = "NOME", requires = "state")]
    receiver: Option<Name>,
    /// Grava em um .pdf os recibos para assinar: os desses, ou os dos pendentes
    #[arg(long = "saida", value_name = "ARQUIVO", conflicts_with = "state")]
    output: Option<PathBuf>,
}

impl Session<'_> {
    pub(super) fn winners_command(self, options: WinnersOptions) -> Result {
        let WinnersOptions { on, which, state, day, receiver, output } = options;
        let (session, which) =
            (self.on(on), Vec::from_iter(numbers::each(which).map(WinRef::Listed)));
        if let Some(state) = state {
            return session.change(Change::Deliver(which, DeliveryChange { state, day, receiver }));
        } else if let Some(file) = output {
            require_pdf(&file)?;
            let pdf = session.look(|event| documents::prize_receipts_as_pdf(event, &which))?;
            return session.save_pdf(&file, &pdf, "os recibos");
        }
        let (sums, lines) = session.look(|event| {
            let all = round::deliveries(event)?;
            let lines = if which.is_empty() {
                all.lines(event, 0, usize::MAX)
            } else {
                all.these(event, &which)
            };
            Ok((all.in_words(), lines?))
        })?;
        self.console.show_blocks(&[documents::winners_table(&lines)])?;
        self.console.say(sums)
    }
}
