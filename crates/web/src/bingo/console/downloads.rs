//! The files that a link gives: cards, reports, the public record and the backup.

use std::sync::Arc;

use app::{
    Progress,
    bingo::{Length, OpenEvent, PersonRef, PrintOptions, SeriesRef, SheetKind},
};
use axum::{
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use serde::Deserialize;

use super::{forms::Download, jobs::Awaited, place::HOME, visit::Visit};
use crate::{
    Failure, Result, Shared,
    bingo::public::Event,
    form::{Filled, optional},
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
    let Awaited(job) = &site.jobs.begin("Preparando o arquivo").await?;
    let own = Arc::clone(job);
    let file = site
        .run(move |app| {
            let progress = &|done, total| own.report(done, total);
            let bytes = match wanted.qual.as_str() {
                "backup.sqlite" => Some(app.backup_to_download(&name, progress)?),
                _ => app.look(&name, |event| make(event, &wanted, &series, progress))?,
            };
            let round = wanted.rodada.map_or(String::new(), |round| format!("rodada-{round}-"));
            let seller =
                wanted.vendedor.map_or(String::new(), |seller| format!("vendedor-{seller}-"));
            let file = format!("{round}{seller}{}", wanted.qual);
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
    event.require_unaltered()?;
    let report = || event.report(wanted.rodada);
    let seller = wanted.vendedor.map(PersonRef::Numbered);
    Ok(Some(match wanted.qual.as_str() {
        "cartelas.csv" => event.export(series, SheetKind::Csv)?.0,
        "cartelas.xlsx" => event.export(series, SheetKind::Xlsx)?.0,
        "modelo.xlsx" => event.template()?,
        "relatorio.csv" => report()?.to_spreadsheet(SheetKind::Csv)?,
        "relatorio.xlsx" => report()?.to_spreadsheet(SheetKind::Xlsx)?,
        "relatorio.json" => serde_json::to_vec(&report()?)
            .map_err(|cause| app::Error::failed("Não consegui montar o relatório.", cause))?,
        "relatorio.pdf" => report()?.to_pdf(Length::Short)?.bytes,
        "relatorio-completo.pdf" => report()?.to_pdf(Length::Complete)?.bytes,
        "contas.pdf" => event.accounts()?.to_pdf()?.bytes,
        "contas.xlsx" => event.accounts_as_workbook()?,
        "extrato.pdf" => event.statements_as_pdf(seller.as_ref())?.bytes,
        "recibo.pdf" => event.receipts_as_pdf(seller.as_ref())?.bytes,
        "cartelas.pdf" => {
            event
                .print(series, PrintOptions { seller, ..PrintOptions::default() }, progress)?
                .0
                .bytes
        }
        "chamada.pdf" => event.callers_sheet()?.bytes,
        "programa.pdf" => event.programme_as_pdf(jiff::Timestamp::now())?.bytes,
        "ata.json" => event.record()?.0.into(),
        "ata.html" => event.record_as_page()?.into(),
        _ => return Ok(None),
    }))
}
