//! Cards as a PDF, and its first page to look at.

use model::{CardList, Picture, PictureId, Whereabouts, bar_code};
use paper::pdf::{Finished, Press, Preview, Printer, Ticket};
use quermesse_bingo::{CardMaker, Secret, Serial};

use crate::{
    Progress, Result,
    bingo::{CardRow, OpenEvent, PersonRef, SeriesRef, book::lots::Lot},
    error::refuse,
    letters::computer_font,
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
}

impl OpenEvent<'_> {
    /// Returns the PDF and how many cards it has.
    pub fn print(
        &self,
        series: &SeriesRef,
        options: PrintOptions,
        progress: Progress,
    ) -> Result<(Finished, usize)> {
        let (series, serials) = self.to_print(series, &options)?;
        let mut printer = self.printer(&series, &options)?;
        let stacks = stacks(&serials, &options, &printer);
        for first in (0..stacks[0].len()).step_by(BATCH) {
            progress(first as u64, stacks[0].len() as u64)?;
            let rows = self.rows_of_stacks(&series, &stacks, first, BATCH)?;
            printer.print(&self.tickets(&series, &rows))?;
        }
        Ok((printer.finish()?, serials.len()))
    }

    /// The PDF's first page. A series with no cards yet gets made-up ones.
    pub fn first_page(
        &self,
        series: &SeriesRef,
        options: &PrintOptions,
        address: &dyn Fn(PictureId) -> String,
    ) -> Result<Preview> {
        let named = self.series(series)?;
        if self.card_count(&named)? == 0 {
            let printer = self.printer(&named, options)?;
            let rows = [self.sample(&named, printer.per_page())?];
            let mut tickets = self.tickets(&named, &rows);
            tickets[0].iter_mut().for_each(|ticket| ticket.code = "AMOSTRA".into());
            return Ok(printer.preview(&tickets, address)?);
        }
        let (series, serials) = self.to_print(series, options)?;
        let printer = self.printer(&series, options)?;
        let rows = self.rows_of_stacks(
            &series,
            &stacks(&serials, options, &printer),
            0,
            printer.per_page(),
        )?;
        Ok(printer.preview(&self.tickets(&series, &rows), address)?)
    }

    pub(in crate::bingo) fn require_printable(
        &self,
        series: &Series,
        moves_a_serial: bool,
    ) -> Result<()> {
        let printer = self.printer(series, &PrintOptions::default())?;
        if moves_a_serial {
            printer.require_room_by_the_serial()?;
        }
        Ok(())
    }

    fn printer(&self, series: &Series, options: &PrintOptions) -> Result<Printer> {
        let mut design = self.design(series)?;
        design.logo = options.logo.clone().or(design.logo);
        Ok(Printer::new(design, options.press, computer_font)?)
    }

    fn rows_of_stacks(
        &self,
        series: &Series,
        stacks: &[&[Serial]],
        first: usize,
        most: usize,
    ) -> Result<Vec<Vec<CardRow>>> {
        let rows = |stack: &&[Serial]| {
            self.card_rows(series, Some(&stack.iter().skip(first).take(most).copied().collect()))
        };
        stacks.iter().map(rows).collect()
    }

    fn tickets<'a>(&self, series: &Series, stacks: &'a [Vec<CardRow>]) -> Vec<Vec<Ticket<'a>>> {
        let mark = self.bar_code_mark();
        let ticket = |row: &'a CardRow| Ticket {
            serial: row.serial,
            code: self.card_code(series.number, row.serial),
            bar_code: bar_code(mark, series.number, row.serial),
            holder: row.holder.as_ref(),
            seller: row.seller.as_ref(),
            grids: &row.grids,
        };
        stacks.iter().map(|rows| rows.iter().map(ticket).collect()).collect()
    }

    fn sample(&self, series: &Series, count: usize) -> Result<Vec<CardRow>> {
        let card = CardMaker::new(self.card_format()?, Secret::from_seed("amostra", "")).make(1)?;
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
        &self,
        series: &SeriesRef,
        options: &PrintOptions,
    ) -> Result<(Series, Vec<Serial>)> {
        let picked =
            options.cards.as_ref().map(|cards| self.in_one_series(series, cards)).transpose()?;
        let series = self.series(picked.as_ref().map_or(series, |(series, _)| series))?;
        let only = picked.as_ref().map(|(_, serials)| serials);
        only.map(|serials| self.require_cards(&series, serials)).transpose()?;
        let mut serials = self.serials(&series, only)?;
        if serials.is_empty() {
            refuse!("A série {} não tem cartelas; gere-as ou importe-as antes.", series.name);
        }
        if let Some(seller) = options.seller.as_ref().map(|who| self.seller(who)).transpose()? {
            let mut held = self.lots_of_seller(seller.number, Whereabouts::is_for_sale)?;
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
        if !self.tables.has_deal_at_another_price(series.number, series.price)? {
            return Ok((series, serials));
        }
        // A block is printed again at its own price. One run has one price, so a mix shows none.
        let lot = Lot { series, serials: serials.iter().copied().collect() };
        let price = if let [(price, _)] = self.by_price(&lot)?[..] { price } else { None };
        Ok((Series { price, ..lot.series }, serials))
    }
}

fn stacks<'a>(
    serials: &'a [Serial],
    options: &PrintOptions,
    printer: &Printer,
) -> Vec<&'a [Serial]> {
    let count = if options.in_stacks { printer.per_page() } else { 1 };
    serials.chunks(serials.len().div_ceil(count)).collect()
}
