//! Cards as a PDF, and its first page to look at.

use model::{CardList, Picture, PictureId, Style, Whereabouts, bar_code};
use paper::pdf::{Pdf, PerPage, Press, Printer, SheetPreview, Ticket};
use quermesse_bingo::{CardMaker, Secret, Serial};

use super::{design, style_of};
use crate::{
    Progress, Result,
    bingo::{
        Kind, OpenEvent, PersonRef, REMOTE_RULE, SeriesRef, book,
        round::CardLinks,
        stock::{self, CardRow, Lot},
    },
    letters::computer_font,
    refuse,
    store::bingo::Series,
};

/// Bounds the memory that printing takes.
const BATCH: usize = Printer::WHOLE_PAGES * 80;

#[derive(Clone, Default)]
pub struct PrintOptions {
    /// By default, the whole series.
    pub cards: Option<CardList>,
    /// Only what this seller holds.
    pub seller: Option<PersonRef>,
    pub press: Press,
    /// In the order that leaves each stack in serial order, once the pages are cut.
    pub in_stacks: bool,
    /// For this once, in place of the event's.
    pub logo: Option<Picture>,
    /// The static site's address, for each sheet to carry its link as a QR code.
    pub site: Option<String>,
}

/// Returns the PDF and how many cards it has.
pub fn print(
    event: &OpenEvent,
    series: &SeriesRef,
    options: PrintOptions,
    progress: Progress,
) -> Result<(Pdf, usize)> {
    let (series, serials) = to_print(event, series, &options)?;
    let mut printer = printer(event, &series, &options)?;
    let stacks = stacks(&serials, &options, &printer);
    for first in (0..stacks[0].len()).step_by(BATCH) {
        progress(first as u64, stacks[0].len() as u64)?;
        let rows = rows_of_stacks(event, &series, &stacks, first, BATCH)?;
        printer.print(&tickets(event, &series, &rows, &options)?)?;
    }
    let mut pdf = printer.finish()?;
    pdf.warning = with_what_is_left_out(event, &series, pdf.warning)?;
    Ok((pdf, serials.len()))
}

/// The PDF's first page. A series with no cards yet gets made-up ones.
pub fn first_page(
    event: &OpenEvent,
    series: &SeriesRef,
    options: &PrintOptions,
    address: &dyn Fn(PictureId) -> String,
) -> Result<SheetPreview> {
    let named = stock::series(event, series)?;
    if stock::card_count(event, &named)? == 0 {
        let printer = printer(event, &named, options)?;
        let rows = [sample(event, &named, printer.per_page())?];
        let mut tickets = tickets(event, &named, &rows, options)?;
        tickets[0].iter_mut().for_each(|ticket| ticket.code = "AMOSTRA".into());
        return Ok(printer.preview(&tickets, address)?);
    }
    let (series, serials) = to_print(event, series, options)?;
    let printer = printer(event, &series, options)?;
    let stacks = stacks(&serials, options, &printer);
    let rows = rows_of_stacks(event, &series, &stacks, 0, printer.per_page())?;
    let page = printer.preview(&tickets(event, &series, &rows, options)?, address)?;
    Ok(SheetPreview { warning: with_what_is_left_out(event, &series, page.warning)?, ..page })
}

/// Adds what the event has and the series' style has no place for.
fn with_what_is_left_out(
    event: &OpenEvent,
    series: &Series,
    warning: Option<String>,
) -> Result<Option<String>> {
    let (settings, style) = (event.settings(), style_of(event, series)?);
    let lacks_pix =
        settings.presentation.pix().is_some() && matches!(style, Style::Plain | Style::Artwork);
    let pix = lacks_pix.then(|| format!("O Pix não sai no modelo {style}, só nos de cartaz."));
    let lacks_rule = settings.is_remote && style == Style::Artwork;
    let rule = lacks_rule.then(|| format!("Escreva na sua arte esta regra: “{REMOTE_RULE}”"));
    Ok([warning, pix, rule].into_iter().flatten().reduce(|all, next| all + " " + &next))
}

pub(crate) fn require_printable(
    event: &OpenEvent,
    series: &Series,
    moves_a_serial: bool,
) -> Result<()> {
    let printer = printer(event, series, &PrintOptions::default())?;
    if moves_a_serial {
        printer.require_room_by_the_serial()?;
    }
    Ok(())
}

fn printer(event: &OpenEvent, series: &Series, options: &PrintOptions) -> Result<Printer> {
    let mut design = design::design(event, series)?;
    design.logo = options.logo.clone().or(design.logo);
    if let Some(site) = &options.site {
        design.longest_link =
            Some(CardLinks::of(event, series)?.longest(Serial::try_from(999_999)?).on(site));
    }
    // Older eyes get the largest numbers that a page holds.
    let largest = (event.kind()? == Kind::Group).then_some(PerPage::ONE);
    let press = Press { per_page: options.press.per_page.or(largest), ..options.press };
    Ok(Printer::new(design, press, computer_font)?)
}

fn rows_of_stacks(
    event: &OpenEvent,
    series: &Series,
    stacks: &[&[Serial]],
    first: usize,
    most: usize,
) -> Result<Vec<Vec<CardRow>>> {
    let rows = |stack: &&[Serial]| {
        let serials = stack.iter().skip(first).take(most).copied().collect();
        stock::card_rows(event, series, Some(&serials))
    };
    stacks.iter().map(rows).collect()
}

fn tickets<'a>(
    event: &OpenEvent,
    series: &Series,
    stacks: &'a [Vec<CardRow>],
    options: &PrintOptions,
) -> Result<Vec<Vec<Ticket<'a>>>> {
    let site = options.site.as_deref();
    let links = site.map(|_| CardLinks::of(event, series)).transpose()?;
    let mark = stock::bar_code_mark(event);
    let ticket = |row: &'a CardRow| Ticket {
        serial: row.serial,
        code: stock::card_code(event, series.number, row.serial),
        bar_code: bar_code(mark, series.number, row.serial),
        link: links.as_ref().zip(site).map(|(all, site)| all.link(row.serial, &row.grids).on(site)),
        holder: row.holder.as_ref(),
        seller: row.seller.as_ref(),
        grids: &row.grids,
    };
    Ok(stacks.iter().map(|rows| rows.iter().map(ticket).collect()).collect())
}

fn sample(event: &OpenEvent, series: &Series, count: usize) -> Result<Vec<CardRow>> {
    let card = CardMaker::new(event.card_format()?, Secret::from_seed("amostra", "")).make(1)?;
    let row = CardRow {
        serial: 0.try_into()?,
        grids: vec![card[0].numbers().to_vec(); series.grids],
        holder: None,
        holder_number: None,
        seller: None,
        whereabouts: Whereabouts::default(),
    };
    Ok(vec![row; count])
}

fn to_print(
    event: &OpenEvent,
    series: &SeriesRef,
    options: &PrintOptions,
) -> Result<(Series, Vec<Serial>)> {
    let picked = options.cards.as_ref().map(|cards| stock::in_one_series(event, series, cards));
    let (own, only) = picked.transpose()?.unzip();
    let (series, only) = (stock::series(event, own.as_ref().unwrap_or(series))?, only.as_ref());
    only.map(|serials| stock::require_cards(event, &series, serials)).transpose()?;
    let mut serials = stock::serials(event, &series, only)?;
    if serials.is_empty() {
        refuse!("A série {} não tem cartelas; gere-as ou importe-as antes.", series.name);
    }
    if let Some(seller) = options.seller.as_ref().map(|who| book::seller(event, who)).transpose()? {
        let mut held = stock::lots_of_seller(event, seller.number, Whereabouts::is_for_sale)?;
        held.retain(|lot| lot.series == series);
        serials.retain(|&serial| held.iter().any(|lot| lot.serials.contains(serial)));
        if serials.is_empty() {
            refuse!(
                "{} não está com cartelas da série {}; entregue-as antes.",
                seller.name,
                series.name
            );
        }
    }
    if !event.tables.has_deal_at_another_price(series.number, series.price)? {
        return Ok((series, serials));
    }
    // A block is printed again at its own price. One run has one price, so a mix shows none.
    let lot = Lot { series, serials: serials.iter().copied().collect() };
    let price = if let [(price, _)] = book::by_price(event, &lot)?[..] { price } else { None };
    Ok((Series { price, ..lot.series }, serials))
}

fn stacks<'a>(
    serials: &'a [Serial],
    options: &PrintOptions,
    printer: &Printer,
) -> Vec<&'a [Serial]> {
    let count = if options.in_stacks { printer.per_page() } else { 1 };
    serials.chunks(serials.len().div_ceil(count)).collect()
}
