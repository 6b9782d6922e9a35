//! Cards as a PDF.

use quermesse_bingo::{Prize, Serial};

use crate::{
    app::{
        Progress, Result,
        bingo::{OpenEvent, PersonRef, SeriesRef},
        error::refuse,
    },
    model::{CardList, Whereabouts, bar_code},
    paper::{
        pdf::{Design, Finished, PerPage, Printer, Ticket},
        picture::Purpose,
    },
    store::bingo::Series,
    words::joined,
};

/// Bounds the memory that printing takes.
const BATCH: usize = Printer::WHOLE_PAGES * 80;

#[derive(Default)]
pub(crate) struct PrintOptions {
    /// By default, the whole series.
    pub(crate) cards: Option<CardList>,
    /// Only what this seller holds.
    pub(crate) seller: Option<PersonRef>,
    pub(crate) per_page: Option<PerPage>,
    /// A PNG or a JPEG.
    pub(crate) logo: Option<Vec<u8>>,
}

impl OpenEvent<'_> {
    /// Returns the PDF and how many cards it has.
    pub(crate) fn print(
        &self,
        series: &SeriesRef,
        options: PrintOptions,
        progress: Progress,
    ) -> Result<(Finished, usize)> {
        let logo = options.logo.as_deref().map(|bytes| Purpose::Logo.read(bytes)).transpose()?;
        let (series, serials) = self.to_print(series, &options)?;
        let design = Design { logo, ..self.design(&series)? };
        let mut printer = Printer::new(design, options.per_page)?;
        for (index, batch) in serials.chunks(BATCH).enumerate() {
            progress((index * BATCH) as u64, serials.len() as u64);
            let rows = self.card_rows(&series, Some(&batch.iter().copied().collect()))?;
            let tickets = rows.iter().map(|row| Ticket {
                serial: row.serial,
                code: self.card_code(series.number, row.serial),
                bar_code: bar_code(series.number, row.serial),
                holder: row.holder.as_ref(),
                seller: row.seller.as_ref(),
                grids: &row.grids,
            });
            printer.print(&tickets.collect::<Vec<_>>());
        }
        Ok((printer.finish()?, serials.len()))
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
        Ok((series, serials))
    }

    fn design(&self, series: &Series) -> Result<Design> {
        let settings = &self.row.settings;
        let subtitle = [
            self.row.seed.as_ref().map(|_| "ENSAIO".to_owned()),
            settings.date.as_ref().map(ToString::to_string),
            (self.tables.series()?.len() > 1).then(|| format!("Série {}", series.name)),
            series.price.map(|price| price.to_string()),
        ];
        // A reprint must not change with prizes added on the spot, so this is the plan.
        let all = self.tables.rounds()?;
        let mut prizes = vec![Vec::new(); series.grids];
        for round in
            all.iter().filter(|r| r.series == series.number && !r.planned.prizes().is_empty())
        {
            let told = |prize: &Prize| format!("{} ({})", prize.name(), prize.pattern().in_words());
            let label = if all.len() > 1 {
                format!("{}ª rodada", round.number)
            } else {
                "Prêmios".into()
            };
            let line =
                format!("{label}: {}", joined(round.planned.prizes().iter().map(told), ", "));
            prizes[self.grid_of(round)?].push(line);
        }
        let caption = |(grid, rounds): (usize, Vec<String>)| match rounds.is_empty() {
            true if series.grids > 1 => format!("{}ª grade", grid + 1),
            _ => rounds.join(if rounds.len() <= 4 { "\n" } else { " • " }),
        };
        Ok(Design {
            title: settings.title.to_string(),
            subtitle: joined(subtitle.into_iter().flatten(), " • "),
            colour: series.colour.0,
            format: self.card_format()?,
            prizes: prizes.into_iter().enumerate().map(caption).collect(),
            logo: None,
            has_bar_codes: self.keeps_a_book()?,
        })
    }
}
