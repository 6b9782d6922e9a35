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

pub(crate) use self::forecast::ForecastCache;
pub(super) use self::print::require_printable;
pub use self::{
    accounts_sheet::accounts_as_workbook,
    audit::{Audit, AuditOptions, audit},
    callers_sheet::callers_sheet,
    export::{export, template},
    print::{PrintOptions, first_page, print},
    programme::{Slot, programme},
    programme_pdf::programme_as_pdf,
    record::{Verified, record, record_as_page, verify_record},
    report::{PrizeReport, Report, RoundReport, report, short_report},
    report_pdf::Length,
    statement::{Statement, receipts_as_pdf, statement, statements_as_pdf},
};
