//! What an event gives to take away: sheets, reports and the public record.

mod accounts_pdf;
mod accounts_sheet;
mod accounts_summary;
pub(super) mod audit;
mod callers_sheet;
mod design;
pub(super) mod export;
pub(super) mod forecast;
pub(super) mod print;
pub(super) mod programme;
mod programme_pdf;
pub(super) mod record;
pub(super) mod report;
pub(super) mod report_pdf;
pub(super) mod report_sheet;
pub(super) mod statement;
