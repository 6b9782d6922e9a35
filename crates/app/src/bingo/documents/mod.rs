//! What an event gives to take away: sheets, reports and the public record.

mod accounts;
pub(super) mod audit;
mod callers_sheet;
mod card_picture;
mod design;
pub(super) mod export;
mod layout;
pub mod messages;
pub(super) mod print;
mod prize_receipts;
pub(super) mod programme;
mod programme_pdf;
pub(super) mod record;
pub(super) mod report;
mod report_layout;
mod report_sheet;
mod sales_sheet;
pub(super) mod sheet;
pub(super) mod statement;

pub use self::{
    accounts::{accounts_as_workbook, book_table, pix_table},
    audit::{Audit, AuditOptions, audit},
    callers_sheet::callers_sheet,
    card_picture::card_picture,
    export::{export, template},
    layout::Length,
    print::{PrintOptions, first_page, print},
    prize_receipts::{prize_receipts_as_pdf, winners_table},
    programme::{Slot, programme},
    programme_pdf::programme_as_pdf,
    record::{Verified, record, record_as_page, verify_record},
    report::{Report, RoundReport, report, short_report},
    report_layout::prize_result,
    report_sheet::report_sheet,
    sales_sheet::sales_sheet,
    sheet::{SheetChange, sheet_plan, style_of},
    statement::{Statement, receipts_as_pdf, statement, statements_as_pdf},
};
