//! Importing a spreadsheet: all of it, or nothing and every reason why.

pub(in crate::app::bingo) mod names;
mod people;
mod plan;

use std::path::Path;

use quermesse_bingo::{Format, SerialSet};

use self::plan::Plan;
use super::holders;
use crate::{
    app::{
        Error, Result,
        bingo::{CardRow, Consent, OpenEvent, SeriesRef, SetUp, Stakes, execution::Execution},
        files::read_table,
    },
    paper::import::{Choices, Content, Doubt, Mismatch, Table, Understood, View},
    words::{count, list},
};

const LEFT_OUT_NAMED: usize = 6;
/// Beside a cause for the whole file, its rows' own are only examples.
const EXAMPLES: usize = 3;

#[derive(Debug, Clone, Default)]
pub(crate) struct Imported {
    /// For each series that got any, its name and the new serials.
    pub(crate) added: Vec<(String, SerialSet)>,
    /// The file had no serials.
    pub(crate) is_numbered_here: bool,
    pub(crate) unsold: usize,
    /// Rows that the event already had.
    pub(crate) skipped: usize,
    pub(crate) people: usize,
    /// The first few new cards, to show how the file was understood.
    pub(crate) sample: Vec<CardRow>,
    pub(crate) warnings: Vec<String>,
}

impl Imported {
    fn cards(&self) -> usize {
        self.added.iter().map(|(_, serials)| serials.len()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cards() + self.people == 0
    }

    /// `5 cartelas novas (1-5)`, and the rest that is worth saying.
    pub(crate) fn in_words(&self) -> Vec<String> {
        let serials = self.added.iter().map(|(series, serials)| match self.added.len() {
            1 => format!("{serials:.10}"),
            _ => format!("{series}: {serials:.10}"),
        });
        let mut lines = vec![match self.cards() {
            0 => "nenhuma cartela nova".into(),
            cards => format!("{} ({})", count(cards, "cartela nova|cartelas novas"), list(serials)),
        }];
        let others = [
            (self.unsold, "ainda não vendida|ainda não vendidas"),
            (self.people, "participante novo|participantes novos"),
            (self.skipped, "ignorada, que já estava no evento|ignoradas, que já estavam no evento"),
        ];
        lines.extend(others.into_iter().filter(|(n, _)| *n > 0).map(|(n, noun)| count(n, noun)));
        lines
    }
}

/// A file as it was understood, for a person to hold against the paper.
#[derive(Debug, Clone)]
pub(crate) struct Preview {
    pub(crate) format: Format,
    pub(crate) view: Option<View>,
    /// What importing it would do, or why it cannot be imported so.
    pub(crate) outcome: Result<Imported, Obstacle>,
    /// A script must settle these. Someone who agrees to the preview has.
    pub(crate) doubts: Vec<Doubt>,
}

#[derive(Debug, Clone)]
pub(crate) struct Obstacle {
    /// A sentence, then a line for each row that is wrong.
    pub(crate) reason: String,
    /// The format that the file is of, where that is the cause.
    pub(crate) fits: Option<Format>,
}

/// A file that has been read. That is done before any transaction, so that it holds up no ball.
pub(crate) struct Spreadsheet {
    format: Format,
    understood: Understood,
    /// Every card waits for a sale, whatever the file says.
    unsold: bool,
}

impl Spreadsheet {
    pub(crate) fn of_file(
        file: &Path,
        format: Format,
        choices: &Choices,
        unsold: bool,
    ) -> Result<Self> {
        let table = Table::read(&read_table(file)?, Content::Cards).map_err(Error::refused)?;
        Self::of_table(&table, format, choices, unsold)
    }

    pub(crate) fn of_bytes(
        bytes: &[u8],
        format: Format,
        choices: &Choices,
        unsold: bool,
    ) -> Result<Self> {
        Self::of_table(
            &Table::read(bytes, Content::Cards).map_err(Error::refused)?,
            format,
            choices,
            unsold,
        )
    }

    fn of_table(table: &Table, format: Format, choices: &Choices, unsold: bool) -> Result<Self> {
        Ok(Self {
            format,
            unsold,
            understood: table.understand(format, choices).map_err(Error::refused)?,
        })
    }
}

pub(in crate::app::bingo) fn import(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    file: Spreadsheet,
) -> Result<()> {
    let Spreadsheet { format, mut understood, unsold } = file;
    if format != event.format_to_import()? {
        return Err(Error::refused("O formato do evento mudou enquanto isso; importe de novo."));
    }
    let mut plan = Plan::new(
        event,
        series,
        std::mem::take(&mut understood.cards.entries),
        unsold,
        run.progress,
    )?;
    understood.cards.problems.append(&mut plan.problems);
    let outcome = match obstacle(&mut understood, format, &plan.outcome) {
        Some(obstacle) => Err(obstacle),
        None => Ok(with_remarks(plan.outcome.clone(), understood.cards.left_out)),
    };
    let is_settled = understood.doubts.is_empty() || run.consent != Consent::Blanket;
    let doubts = if understood.mismatch.is_some() { Vec::new() } else { understood.doubts };
    let stakes = Stakes::Import(Box::new(Preview {
        format,
        view: understood.view,
        outcome: outcome.clone(),
        doubts,
    }));
    let imported = match outcome {
        Ok(imported) if is_settled => run.require_consent(stakes).map(|()| imported)?,
        _ => return Err(run.ask(stakes)),
    };
    plan.save(event, run.progress)?;
    run.tell(SetUp::Imported(imported.clone()));
    imported.warnings.into_iter().for_each(|warning| run.tell(SetUp::ImportWarning(warning)));
    let has_news = |name: &str| imported.added.iter().any(|(series, _)| series == name);
    let mut grown =
        event.tables.series()?.into_iter().filter(|series| has_news(series.name.as_str()));
    grown.try_for_each(|series| holders::warn_if_in_play(run, event, &series))
}

impl OpenEvent<'_> {
    pub(crate) fn format_to_import(&self) -> Result<Format> {
        if self.labels().are_words() {
            return Err(Error::refused("Um bingo de palavras não importa cartelas; gere-as aqui."));
        }
        self.card_format()
    }
}

fn obstacle(file: &mut Understood, format: Format, outcome: &Imported) -> Option<Obstacle> {
    let mut problems = std::mem::take(&mut file.cards.problems);
    problems.sort();
    problems.dedup_by_key(|(place, _)| *place);
    let (cause, lines) = match (&file.misfit, &file.mismatch) {
        (Some(misfit), _) => (format!("Nada foi importado. {misfit}"), 0),
        (_, Some(mismatch)) => {
            (format!("Nada foi importado. {}", mismatch.in_words(format)), EXAMPLES)
        }
        _ if !problems.is_empty() => (
            format!(
                "Nada foi importado; corrija {} e tente de novo.",
                count(problems.len(), "linha")
            ),
            usize::MAX,
        ),
        _ if outcome.is_empty() && outcome.skipped == 0 => {
            let numbers = count(format.count(), "número");
            (
                format!(
                    "Não achei cartelas no arquivo; este evento espera {numbers} de {} em cada uma.",
                    format.range()
                ),
                0,
            )
        }
        _ => return None,
    };
    let fits =
        if let Some(Mismatch::OtherFormat(other)) = file.mismatch { Some(other) } else { None };
    let is_telling = !matches!(file.mismatch, Some(Mismatch::SeveralInARow(_)));
    let told = problems
        .iter()
        .take(lines)
        .filter(|_| is_telling)
        .map(|(place, cause)| format!("\n{}: {cause}", file.describe(*place)));
    Some(Obstacle { reason: cause + &told.collect::<String>(), fits })
}

fn with_remarks(mut imported: Imported, left_out: Vec<String>) -> Imported {
    let numbered = "O arquivo não traz o número das cartelas, e o programa deu um a cada uma; \
                    se elas já estão impressas com números, eles não vão bater.";
    imported.warnings.extend(imported.is_numbered_here.then(|| numbered.to_owned()));
    imported.warnings.extend(left_out_in_words("Por não ser cartela, ficou de fora", left_out));
    imported
}

fn left_out_in_words(opening: &str, mut all: Vec<String>) -> Option<String> {
    let rest = all.split_off(all.len().min(LEFT_OUT_NAMED)).len();
    all.extend((rest > 0).then(|| format!("mais {rest}")));
    (!all.is_empty()).then(|| format!("{opening}: {}.", list(all)))
}
