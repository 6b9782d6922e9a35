//! The book on the screen, and in files.

use std::path::Path;

use app::bingo::{
    CardRef, PersonRef,
    book::{self, BookPart, Helper, Seller},
    documents::{self, Length, book_table},
    stock,
};
use model::{
    CardNumber,
    words::{or_blank, thousands},
};

use crate::terminal::{
    Result, STRONG,
    bingo::{
        EventSession,
        output::{extension, require_pdf},
    },
    refused,
};

impl EventSession<'_> {
    pub(super) fn list_sellers(&self) -> Result {
        let (sellers, accounts) =
            self.look(|event| Ok((book::sellers(event)?, book::accounts(event)?.sellers)))?;
        if sellers.is_empty() {
            return self.console.say("Ainda não há vendedores.");
        }
        let rows = sellers.into_iter().zip(accounts).map(
            |(Seller { number, name, phone, .. }, account)| {
                let [pending, sold] = [account.pending, account.sold].map(thousands);
                [format!("#{number}"), name.to_string(), or_blank(phone), pending, sold]
            },
        );
        self.console.table([">Nº", "Vendedor", "Telefone", ">Por acertar", ">Vendidas"], rows)
    }

    pub(super) fn list_helpers(&self) -> Result {
        let rows = self.look(|event| {
            let row = |helper: Helper| {
                let link = if helper.is_revoked {
                    "desativado".into()
                } else {
                    book::link_of(event, &helper)
                };
                let Helper { number, name, role, .. } = helper;
                [format!("#{number}"), name.to_string(), role.to_string(), link]
            };
            Ok(Vec::from_iter(book::helpers(event)?.into_iter().map(row)))
        })?;
        if rows.is_empty() {
            return self.console.say("Ainda não há ajudantes.");
        }
        self.console
            .table([">Nº", "Ajudante", "Função", "Link, depois do endereço da quermesse"], rows)
    }

    pub(super) fn show_link(&self, who: &PersonRef) -> Result {
        let link = self.look(|event| Ok(book::link_of(event, &book::helper(event, who)?)))?;
        self.console.say(format!("É o endereço da quermesse, seguido de {link}"))?;
        self.console.say("No navegador, Vender › Ajudantes o mostra como código QR.")
    }

    pub(super) fn show_book(&self, only: Option<CardNumber>) -> Result {
        if let Some(card) = only {
            return self.show_history(&CardRef::new(&self.series, card));
        }
        let postings = self.look(|event| book::postings(event, BookPart::All, 0, usize::MAX))?;
        if postings.is_empty() {
            self.console.say("O livro ainda não tem lançamentos.")
        } else {
            self.console.show_blocks(&[book_table(postings.iter().rev())])
        }
    }

    pub(super) fn list_pix(&self) -> Result {
        let (sums, lines) = self.look(|event| {
            let all = book::pix_payments(event)?;
            Ok((all.in_words(), all.lines(event, 0, usize::MAX)?))
        })?;
        self.console.show_blocks(&[documents::pix_table(&lines)])?;
        self.console.say(sums)
    }

    fn show_history(&self, which: &CardRef) -> Result {
        let (card, history) =
            self.look(|event| Ok((stock::card(event, which)?, book::history(event, which)?)))?;
        let holder =
            card.holder.as_ref().map_or(String::new(), |name| format!(", em nome de {name}"));
        self.console
            .say_in(STRONG, format!("Cartela {}: {}{holder}.", card.serial, card.state()))?;
        self.console.show_blocks(&[book_table(&history)])
    }

    pub(super) fn show_statement(&self, who: &PersonRef) -> Result {
        let document = self.look(|event| Ok(documents::statement(event, who)?.document(event)))?;
        self.console.show_document(&document)
    }

    pub(super) fn accounts(&self, output: Option<&Path>, json: bool) -> Result {
        let accounts = || self.look(book::accounts);
        match output {
            None if json => self.console.json(&accounts()?),
            None => self.console.show_document(&accounts()?.document(Length::Complete)),
            Some(file) => match extension(file).as_str() {
                "pdf" => self.save_pdf(file, &accounts()?.to_pdf()?, "as contas"),
                "xlsx" => {
                    self.save(file, &self.look(documents::accounts_as_workbook)?, "as contas")
                }
                _ => Err(refused("O nome do arquivo deve terminar em .pdf ou .xlsx.")),
            },
        }
    }

    pub(super) fn save_statements(&self, only: Option<&PersonRef>, output: &Path) -> Result {
        require_pdf(output)?;
        let what = if only.is_some() { "o extrato" } else { "os extratos" };
        self.save_pdf(output, &self.look(|event| documents::statements_as_pdf(event, only))?, what)
    }

    pub(super) fn save_receipts(&self, only: Option<&PersonRef>, output: &Path) -> Result {
        require_pdf(output)?;
        let what = if only.is_some() { "o recibo" } else { "os recibos" };
        self.save_pdf(output, &self.look(|event| documents::receipts_as_pdf(event, only))?, what)
    }
}
