//! The commands for spreadsheets and printed cards, and the report as a file.

use std::path::{Path, PathBuf};

use app::bingo::{
    OpenEvent, PersonRef,
    documents::{self, AuditOptions, Length, PrintOptions},
};
use clap::Subcommand;
use model::{
    CardList, OnConflict,
    words::{count, whole},
};
use paper::{
    export::SpreadsheetKind,
    pdf::{PerPage, Press},
    picture::Purpose,
};

use super::{
    EventSession, InSeries, Session,
    importing::{Importing, ReadingOptions},
    output::{extension, require_pdf, sheet_kind},
    pictures::picture,
};
use crate::terminal::{Result, refused, with_bar};

#[derive(Subcommand)]
pub(super) enum PaperCommand {
    /// Traz cartelas, nomes e vendas de uma planilha: CSV, TSV, TXT, XLSX ou ODS
    #[command(name = "importar")]
    Import {
        #[command(flatten)]
        on: InSeries,
        /// A planilha
        #[arg(value_name = "ARQUIVO")]
        file: PathBuf,
        /// As cartelas só entram em jogo quando forem vendidas
        #[arg(long = "nao-vendidas")]
        unsold: bool,
        /// Onde a planilha contradiz o evento, o que vale: evento, planilha ou novas
        #[arg(long = "conflitos", value_name = "QUAL")]
        on_conflict: Option<OnConflict>,
        /// Só mostra como a planilha foi entendida
        #[arg(long = "simular")]
        preview: bool,
        #[command(flatten)]
        reading: ReadingOptions,
    },
    /// Grava as cartelas, os nomes e as vendas em uma planilha
    #[command(name = "exportar")]
    Export {
        #[command(flatten)]
        on: InSeries,
        /// O arquivo .csv ou .xlsx a gravar
        #[arg(long = "saida", value_name = "ARQUIVO")]
        output: PathBuf,
        /// Só as vendas, sem os números: para dividir com os vendedores, e importar de volta
        #[arg(long = "vendas")]
        only_sales: bool,
        /// Só as cartelas deste vendedor
        #[arg(long = "vendedor", value_name = "NOME", requires = "only_sales")]
        seller: Option<PersonRef>,
    },
    /// Procura defeitos nas cartelas, e prevê bolas e empates
    #[command(name = "auditar")]
    Audit {
        #[command(flatten)]
        on: InSeries,
        /// Considera só as cartelas em jogo
        #[arg(long = "vendidas")]
        only_sold: bool,
        /// Quantas rodadas simular (padrão: 1.000)
        #[arg(long = "simulacoes", value_name = "N", value_parser = whole::<usize>)]
        simulations: Option<usize>,
        /// Responde em JSON
        #[arg(long)]
        json: bool,
    },
    /// Grava as cartelas em um PDF, pronto para imprimir
    #[command(name = "imprimir")]
    Print {
        #[command(flatten)]
        on: InSeries,
        /// O arquivo .pdf a gravar
        #[arg(long = "saida", value_name = "ARQUIVO")]
        output: PathBuf,
        /// Só estas, como em 1-500,612
        #[arg(long = "cartelas", value_name = "CARTELAS")]
        cards: Option<CardList>,
        /// Só as que estão com este vendedor
        #[arg(long = "vendedor", value_name = "NOME")]
        seller: Option<PersonRef>,
        /// 1, 2, 4 ou 6 (padrão: o que fica legível)
        #[arg(long = "por-pagina", value_name = "N")]
        per_page: Option<PerPage>,
        /// Um logotipo só para esta impressão
        #[arg(long = "logo", value_name = "ARQUIVO")]
        logo: Option<PathBuf>,
        /// Para a gráfica: 3 mm de sangria e marcas de corte, em página maior
        #[arg(long = "sangria")]
        has_bleed: bool,
        /// Na ordem em que as pilhas, depois de cortadas, ficam em sequência
        #[arg(long = "pilhas")]
        in_stacks: bool,
    },
}

impl Session<'_> {
    pub(super) fn paper_command(self, command: PaperCommand) -> Result {
        match command {
            PaperCommand::Import { on, file, unsold, on_conflict, preview, reading } => {
                let session = self.in_series(on);
                let how = Importing { choices: reading.into(), unsold, on_conflict };
                if preview {
                    session.preview_import(&file, &how)
                } else {
                    session.import(&file, &how)
                }
            }
            PaperCommand::Export { on, output, only_sales: true, seller } => {
                self.in_series(on).export_sales(seller.as_ref(), &output)
            }
            PaperCommand::Export { on, output, .. } => self.in_series(on).export(&output),
            PaperCommand::Audit { on, only_sold, simulations, json } => {
                self.in_series(on).audit(AuditOptions { only_sold, simulations }, json)
            }
            PaperCommand::Print {
                on,
                output,
                cards,
                seller,
                per_page,
                logo,
                has_bleed,
                in_stacks,
            } => {
                let (logo, press) = (picture(logo, Purpose::Logo)?, Press { per_page, has_bleed });
                self.in_series(on).print(
                    PrintOptions { cards, seller, press, in_stacks, logo, site: None },
                    &output,
                )
            }
        }
    }
}

impl EventSession<'_> {
    pub(super) fn export(&self, output: &Path) -> Result {
        self.save_sheet(output, |event, kind| documents::export(event, &self.series, kind))
    }

    fn export_sales(&self, seller: Option<&PersonRef>, output: &Path) -> Result {
        self.save_sheet(output, |event, kind| {
            documents::sales_sheet(event, &self.series, seller, kind)
        })
    }

    fn save_sheet(
        &self,
        output: &Path,
        make: impl FnOnce(&OpenEvent, SpreadsheetKind) -> app::Result<(Vec<u8>, usize)>,
    ) -> Result {
        let kind = sheet_kind(output)
            .ok_or(refused("O nome do arquivo deve terminar em .csv ou .xlsx."))?;
        let (bytes, cards) = with_bar("Exportando", |_| self.look(|event| make(event, kind)))?;
        self.save(output, &bytes, &count(cards, "cartela"))
    }

    pub(super) fn print(&self, options: PrintOptions, output: &Path) -> Result {
        require_pdf(output)?;
        let (pdf, cards) = with_bar("Montando o PDF", |bar| {
            self.look(|event| documents::print(event, &self.series, options, bar))
        })?;
        self.save_pdf(output, &pdf, &count(cards, "cartela"))
    }

    pub(super) fn save_report(&self, round: Option<u32>, output: &Path, length: Length) -> Result {
        match sheet_kind(output) {
            Some(kind) => {
                let sheet = self.look(|event| documents::report_sheet(event, round, kind))?;
                self.save(output, &sheet, "o relatório")
            }
            None if extension(output) == "pdf" => {
                let report = self.look(|event| documents::report(event, round))?;
                self.save_pdf(output, &report.to_pdf(length)?, "o relatório")
            }
            None => Err(refused("O nome do arquivo deve terminar em .pdf, .csv ou .xlsx.")),
        }
    }
}
