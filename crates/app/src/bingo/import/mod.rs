//! Importing a spreadsheet: all of it, or nothing and every reason why.

mod loose;
mod plan;
mod sales;
mod sellers;
mod updates;

use std::collections::BTreeSet;

use model::{Money, OnConflict, PhoneNumber, words::count};
use paper::import::{Cards, Choices, Meaning, Mismatch, Table, Understood};
use quermesse_bingo::Format;

use self::{plan::Plan, updates::Updates};
pub use super::value::Preview;
use crate::{
    Error, Result,
    bingo::{
        Consent, Execution, OpenEvent, SeriesRef,
        book::{self, reported},
        happening::Stakes,
        listed::left_out_in_words,
        stock::holders,
        value::{Imported, Obstacle},
    },
};

/// Beside a cause for the whole file, its rows' own are only examples.
const EXAMPLES: usize = 3;
/// Each buyer who paid by Pix is an entry.
const ENTRIES_TOLD: usize = 8;

/// A file that has been read. That is done before any transaction, so that it holds up no ball.
pub struct Spreadsheet {
    format: Format,
    understood: Understood,
    /// Every card waits for a sale, whatever the file says.
    unsold: bool,
    pub on_conflict: Option<OnConflict>,
}

impl Spreadsheet {
    pub fn of_bytes(
        bytes: impl AsRef<[u8]>,
        format: Format,
        choices: &Choices,
        unsold: bool,
    ) -> Result<Self> {
        let table = Table::read(bytes.as_ref()).map_err(Error::refused)?;
        // A large file's bytes need not lie beside its cards.
        drop(bytes);
        let understood = table.understand(format, choices).map_err(Error::refused)?;
        Ok(Self { format, understood, unsold, on_conflict: None })
    }
}

pub(super) fn import(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    file: Spreadsheet,
) -> Result<()> {
    let Spreadsheet { format, mut understood, unsold, on_conflict } = file;
    if format != event.card_format()? {
        return Err(Error::refused("O formato do evento mudou enquanto isso; importe de novo."));
    } else if event.kind()?.has_words() && !understood.is_of_sales {
        return Err(Error::refused("Um bingo de palavras não importa cartelas; gere-as aqui."));
    }
    let phones = understood.cards.entries.iter().filter_map(|entry| entry.phone.as_deref());
    let columns = understood.view.iter().flat_map(|view| &view.reading.columns);
    let has_phones =
        phones.clone().next().is_some() || columns.clone().any(|column| *column == Meaning::Phone);
    let no_phones = phones
        .filter(|cell| cell.contains(char::is_alphabetic) && cell.parse::<PhoneNumber>().is_err());
    let no_phones = BTreeSet::from_iter(no_phones.map(|cell| format!("“{cell:.30}”")));
    let mut plan = Plan::new(event, has_phones, unsold, on_conflict.unwrap_or_default())?;
    let entries = std::mem::take(&mut understood.cards.entries);
    match understood.is_of_sales {
        true => plan.take_sales(event, series, entries)?,
        false => plan.take_cards(event, series, entries, run.progress)?,
    }
    understood.cards.problems.append(&mut plan.problems);
    plan.outcome.warnings.extend(left_out_in_words(
        "Por não ser telefone, ficou de fora",
        Vec::from_iter(no_phones),
    ));
    let nameless = plan
        .nameless_phones
        .iter()
        .map(|(place, phone)| format!("o telefone {phone} ({})", understood.describe(*place)));
    plan.outcome
        .warnings
        .extend(left_out_in_words("Por faltar o nome, ficou de fora", nameless.collect()));
    let (obstacle, mut postings) = (obstacle(&mut understood, format, &plan.outcome), Vec::new());
    // Entered now, so that the question shows the very sums. With no consent, they are rolled back.
    for Updates { series, moves, holders, .. } in plan.updates.iter().filter(|_| obstacle.is_none())
    {
        let (entries, warning) = reported::enter(run, event, series, moves)?;
        postings.extend(entries);
        plan.outcome.warnings.extend(warning);
        holders::hand_over(event, series, holders)?;
    }
    let untold = postings.split_off(postings.len().min(ENTRIES_TOLD));
    let untold = (!untold.is_empty()).then(|| {
        let amount: Money = untold.iter().map(|posting| posting.amount).sum();
        format!("E mais {}, em que entram {amount}.", count(untold.len(), "lançamento"))
    });
    let news = plan.outcome.changes.clone();
    if !postings.is_empty() {
        plan.outcome.changes.extend(book::would_be(postings.iter().map(|own| own.text.clone())));
        plan.outcome.changes.extend(untold.clone());
    }
    let has_open_conflicts = on_conflict.is_none() && !plan.outcome.conflicts.is_empty();
    let outcome = match obstacle {
        Some(obstacle) => Err(obstacle),
        None => Ok(with_remarks(plan.outcome.clone(), understood.cards)),
    };
    let is_settled =
        understood.doubts.is_empty() && !has_open_conflicts || run.consent != Consent::Blanket;
    let doubts = if understood.mismatch.is_some() { Vec::new() } else { understood.doubts };
    let stakes = Stakes::Import(Box::new(Preview {
        format,
        view: understood.view,
        outcome: outcome.clone(),
        doubts,
        has_open_conflicts,
    }));
    let imported = match outcome {
        Ok(imported) if is_settled => run.require_consent(stakes).map(|()| imported)?,
        _ => return Err(run.ask(stakes)),
    };
    let stirred = plan.stirred_series();
    plan.save(event, run.progress)?;
    run.say(format!("Importação feita: {}.", imported.in_words().join("; ")));
    let keeps_a_book = book::keeps_a_book(event)?;
    postings.into_iter().for_each(|posting| run.say(posting.as_news(keeps_a_book)));
    untold.into_iter().chain(news).for_each(|words| run.say(words));
    let warnings = imported.warnings.into_iter().chain(imported.conflicts.left_as_they_were());
    warnings.for_each(|warning| run.warn(warning));
    let mut series = event.tables.series()?.into_iter().filter(|own| stirred.contains(&own.number));
    series.try_for_each(|series| holders::warn_if_in_play(run, event, &series))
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
        _ if outcome.is_empty() && outcome.skipped == 0 && file.is_of_sales => {
            ("A planilha de vendas só tem os títulos; preencha-a, e tente de novo.".into(), 0)
        }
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
    // What is missing from a card may be there.
    let hidden = hidden_in_words(&file.cards.hidden).filter(|_| file.misfit.is_none());
    let lines = told.chain(hidden.map(|hidden| format!("\n{hidden}")));
    Some(Obstacle { reason: cause + &lines.collect::<String>(), fits })
}

fn with_remarks(mut imported: Imported, cards: Cards) -> Imported {
    let numbered = "O arquivo não traz o número das cartelas, e o programa deu um a cada uma; \
                    se elas já estão impressas com números, eles não vão bater.";
    imported.warnings.extend(imported.is_numbered_here.then(|| numbered.to_owned()));
    let opening = match imported.sales {
        Some(_) => "Ficou de fora",
        None => "Por não ser cartela, ficou de fora",
    };
    imported.warnings.extend(left_out_in_words(opening, cards.left_out));
    imported.warnings.extend(hidden_in_words(&cards.hidden));
    imported
}

fn hidden_in_words(hidden: &[String]) -> Option<String> {
    left_out_in_words("Por não aparecer na planilha, ficou de fora", hidden.to_vec())
}
