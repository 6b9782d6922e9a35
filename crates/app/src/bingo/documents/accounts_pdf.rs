//! The final accounts, as a short PDF to sign.

use model::{
    Money,
    words::{count, or_blank, thousands},
};
use paper::pdf::{self, Block, Column, Pdf};

use crate::{
    Result,
    bingo::book::{Accounts, SellerAccount},
    letters::computer_font,
};

const SUMMARY: [Column; 2] = [Column("", 76), Column(">Valor", 24)];
const SERIES: [Column; 6] = [
    Column("Série", 30),
    Column(">Vendidas", 12),
    Column(">Com vendedores", 17),
    Column(">Em estoque", 13),
    Column(">Anuladas", 11),
    Column(">Valor vendido", 17),
];
const SELLERS: [Column; 10] = [
    Column("Vendedor", 16),
    Column(">Levou", 7),
    Column(">Vendeu", 8),
    Column(">Devolveu", 9),
    Column(">Anulou", 8),
    Column(">Pendente", 9),
    Column(">Deve", 11),
    Column(">Pagou", 11),
    Column(">Falta", 11),
    Column(">A mais", 10),
];
const TILLS: [Column; 5] = [
    Column("Caixa", 36),
    Column(">Dinheiro", 16),
    Column(">Pix", 16),
    Column(">Cartão", 16),
    Column(">Diferença", 16),
];
const OTHERS: [Column; 3] = [Column("Nº", 8), Column("Descrição", 68), Column(">Valor", 24)];

/// With more, only those who have not settled are listed.
const MOST_SELLERS: usize = 120;

impl Accounts {
    pub fn to_pdf(&self) -> Result<Pdf> {
        let date = self.date.as_ref().map_or(String::new(), |date| format!(" • {date}"));
        let summary = self
            .summary()
            .into_iter()
            .map(|(label, amount, is_total)| (vec![label, amount.to_string()], is_total));
        let mut blocks = vec![
            Block::Title(self.title.to_string()),
            Block::Text(format!("Prestação de contas{date}")),
            Block::Table(&SUMMARY, summary.collect()),
        ];
        blocks.extend(
            self.loose_ends().into_iter().map(|end| Block::Text(format!("Em aberto: {end}"))),
        );
        let sections = [
            ("Cartelas", &SERIES[..], self.series_rows()),
            ("Vendedores", &SELLERS, self.seller_rows()),
            ("Vendas diretas", &TILLS, self.till_rows()),
            ("Outras receitas e despesas", &OTHERS, self.other_rows()),
        ];
        for (heading, columns, rows) in sections.into_iter().filter(|section| !section.2.is_empty())
        {
            blocks.extend([Block::Heading(heading.into()), Block::Table(columns, rows)]);
        }
        blocks.push(Block::Signatures(&["Tesouraria", "Organização", "Conferido por"]));
        Ok(pdf::report(self.title.as_str(), blocks, computer_font)?)
    }

    fn series_rows(&self) -> Vec<(Vec<String>, bool)> {
        let rows = self
            .series
            .iter()
            .filter(|series| series.stock + series.with_sellers + series.sold + series.void > 0);
        let rows = rows.map(|series| {
            let price = series.price.map_or(String::new(), |price| format!(" ({price})"));
            let free = if series.free > 0 {
                format!("; {}", count(series.free, "cortesia"))
            } else {
                String::new()
            };
            let counts =
                [series.sold, series.with_sellers, series.stock, series.void].map(thousands);
            let name = format!("{}{price}{free}", series.name);
            ([name].into_iter().chain(counts).chain([series.value.figure()]).collect(), false)
        });
        rows.collect()
    }

    fn seller_rows(&self) -> Vec<(Vec<String>, bool)> {
        let row = |name: String, sellers: &[&SellerAccount]| {
            let (counts, amounts) =
                (sellers.iter().map(|own| own.counts()), sellers.iter().map(|own| own.amounts()));
            let counts =
                (0..5).map(|at| thousands(counts.clone().map(|own| own[at]).sum::<usize>()));
            let amounts =
                (0..4).map(|at| amounts.clone().map(|own| own[at]).sum::<Money>().figure());
            [name].into_iter().chain(counts).chain(amounts).collect()
        };
        let all = Vec::from_iter(&self.sellers);
        let is_listed = |own: &&SellerAccount| {
            all.len() <= MOST_SELLERS || own.pending > 0 || own.owed() != Money::ZERO
        };
        let (listed, settled): (Vec<_>, Vec<_>) = all.iter().copied().partition(is_listed);
        let mut rows =
            Vec::from_iter(listed.iter().map(|&own| (row(own.name.to_string(), &[own]), false)));
        rows.extend(
            (!settled.is_empty())
                .then(|| (row(format!("{} em dia", thousands(settled.len())), &settled), false)),
        );
        rows.extend((all.len() > 1).then(|| (row("Total".into(), &all), true)));
        rows
    }

    fn till_rows(&self) -> Vec<(Vec<String>, bool)> {
        let rows = self.tills.iter().map(|till| {
            let amounts = till.amounts().map(Money::figure);
            ([till.name()].into_iter().chain(amounts).collect(), false)
        });
        rows.collect()
    }

    fn other_rows(&self) -> Vec<(Vec<String>, bool)> {
        let rows = self.others.iter();
        rows.map(|entry| {
            (
                vec![
                    entry.number.to_string(),
                    or_blank(entry.description.as_ref()),
                    entry.amount.to_string(),
                ],
                false,
            )
        })
        .collect()
    }
}
