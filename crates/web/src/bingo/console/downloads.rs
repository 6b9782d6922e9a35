//! The files that a link gives: cards, reports, the public record and the backup.

use std::sync::Arc;

use app::{
    Progress,
    bingo::{
        OpenEvent, PersonRef, SeriesRef, book,
        documents::{self, Length, PrintOptions},
        event::cards_for_paper,
        round::{Win, WinRef},
        safety,
    },
};
use axum::{
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use paper::export::SpreadsheetKind;
use serde::Deserialize;

use super::{forms::Download, jobs::Awaited, place::HOME, visit::Visit};
use crate::{
    Failure, Result, Shared,
    bingo::public::Event,
    form::{Filled, Written, optional},
    host::Lane,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wanted {
    qual: String,
    /// Of cards. By default, every series.
    serie: String,
    /// Of a report. By default, every round.
    rodada: Option<u32>,
    /// Of receipts and statements. By default, every seller.
    vendedor: Option<u32>,
    /// Of a prize's receipt. By default, every pending one.
    ganho: Option<Written<Win>>,
}

/// `only` narrows the file to a series, a round or a seller.
pub(super) fn link<'a>(
    visit: &Visit,
    name: &str,
    only: impl IntoIterator<Item = (&'a str, &'a str)>,
    label: &str,
) -> Markup {
    let mut query = form_urlencoded::Serializer::new(String::new());
    let query = query.append_pair("qual", name).extend_pairs(only).finish();
    html! {
        a.button.small href={ (HOME) "/" (visit.overview.name) "/baixar?" (query) } { (label) }
    }
}

pub(super) async fn get(
    State(site): Shared,
    Event(name): Event,
    Filled(wanted): Filled<Wanted>,
) -> Result<Response> {
    let series = SeriesRef::from(optional(&wanted.serie)?);
    let Awaited(job) =
        &site.bingo.jobs.begin("Preparando o arquivo", site.app.limits().time).await?;
    let own = Arc::clone(job);
    let file = site
        .run_in(Lane::Apart, move |app| {
            let progress = &|done, total| own.report(done, total);
            let bytes = match wanted.qual.as_str() {
                "backup.sqlite" => Some(app.backup_to_download(&name, progress)?),
                _ => app.look(&name, |event| make(event, &wanted, &series, progress))?,
            };
            let round = wanted.rodada.map_or(String::new(), |round| format!("rodada-{round}-"));
            let seller =
                wanted.vendedor.map_or(String::new(), |seller| format!("vendedor-{seller}-"));
            let win = wanted.ganho.map_or(String::new(), |Written(win)| format!("{win}-"));
            let file = format!("{round}{seller}{win}{}", wanted.qual);
            bytes.map(|bytes| Download::new(&name, &file, bytes)).ok_or_else(Failure::not_found)
        })
        .await;
    // With no content, the browser stays on its page.
    Ok(if job.is_cancelled() {
        StatusCode::NO_CONTENT.into_response()
    } else {
        file?.into_response()
    })
}

fn make(
    event: &OpenEvent,
    wanted: &Wanted,
    series: &SeriesRef,
    progress: Progress,
) -> app::Result<Option<Vec<u8>>> {
    safety::require_unaltered(event)?;
    let report = || documents::report(event, wanted.rodada);
    let seller = wanted.vendedor.map(PersonRef::Numbered);
    Ok(Some(match wanted.qual.as_str() {
        "cartelas.csv" => documents::export(event, series, SpreadsheetKind::Csv)?.0,
        "cartelas.xlsx" => documents::export(event, series, SpreadsheetKind::Xlsx)?.0,
        "vendas.xlsx" => {
            documents::sales_sheet(event, series, seller.as_ref(), SpreadsheetKind::Xlsx)?.0
        }
        "modelo.xlsx" => documents::template(event)?,
        "relatorio.csv" => documents::report_sheet(event, wanted.rodada, SpreadsheetKind::Csv)?,
        "relatorio.xlsx" => documents::report_sheet(event, wanted.rodada, SpreadsheetKind::Xlsx)?,
        "relatorio.json" => serde_json::to_vec(&report()?)
            .map_err(|cause| app::Error::failed("Não consegui montar o relatório.", cause))?,
        "relatorio.pdf" => report()?.to_pdf(Length::Short)?.bytes,
        "relatorio-completo.pdf" => report()?.to_pdf(Length::Complete)?.bytes,
        "contas.pdf" => book::accounts(event)?.to_pdf()?.bytes,
        "contas.xlsx" => documents::accounts_as_workbook(event)?,
        "extrato.pdf" => documents::statements_as_pdf(event, seller.as_ref())?.bytes,
        "recibo.pdf" => documents::receipts_as_pdf(event, seller.as_ref())?.bytes,
        "recibos-de-premio.pdf" => {
            let only = wanted.ganho.map(|Written(win)| WinRef::Key(win));
            documents::prize_receipts_as_pdf(event, only.as_slice())?.bytes
        }
        "cartelas.pdf" => {
            // With no seller, it is a class's.
            let cards =
                seller.is_none().then(|| cards_for_paper(event)).transpose()?.map(Into::into);
            let options = PrintOptions { seller, cards, ..PrintOptions::default() };
            documents::print(event, series, options, progress)?.0.bytes
        }
        "chamada.pdf" => documents::callers_sheet(event)?.bytes,
        "programa.pdf" => {
            documents::programme_as_pdf(event, jiff::Timestamp::now(), progress)?.bytes
        }
        "ata.json" => documents::record(event)?.0.into(),
        "ata.html" => documents::record_as_page(event)?.into(),
        _ => return Ok(None),
    }))
}
