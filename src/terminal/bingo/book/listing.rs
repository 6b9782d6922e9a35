//! The book on the screen, and in files.

use std::path::Path;

use app::bingo::{
    CardRef, PersonRef,
    book::{self, BookPart, Helper, Posting},
    documents::{self, Statement},
    stock,
};
use model::{
    Money,
    words::{day_and_time, or_blank, thousands},
};

use crate::terminal::{
    Console, Result,
    bingo::{
        EventSession,
        paper::{extension, require_pdf},
    },
    console::STRONG,
    prompt::refused,
};

impl EventSession<'_> {
    pub(super) fn list_sellers(&self) -> Result {
        let (sellers, accounts) =
            self.look(|event| Ok((book::sellers(event)?, book::accounts(event)?.sellers)))?;
        if sellers.is_empty() {
            return self.console.say("Ainda não há vendedores.");
        }
        let rows = sellers.into_iter().zip(accounts).map(|(seller, account)| {
            let [pending, sold] = [account.pending, account.sold].map(thousands);
            [
                format!("#{}", seller.number),
                seller.name.to_string(),
                or_blank(seller.phone),
                pending,
                sold,
            ]
        });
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
                [
                    format!("#{}", helper.number),
                    helper.name.to_string(),
                    helper.role.to_string(),
                    link,
                ]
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
        self.console.say("No navegador, Vendas › Ajudantes o mostra como código QR.")
    }

    pub(super) fn show_book(&self) -> Result {
        let mut postings =
            self.look(|event| book::postings(event, BookPart::All, 0, usize::MAX))?;
        postings.reverse();
        if postings.is_empty() {
            self.console.say("O livro ainda não tem lançamentos.")
        } else {
            self.console.postings(&postings)
        }
    }

    pub(super) fn show_history(&self, which: &CardRef) -> Result {
        let (card, history) =
            self.look(|event| Ok((stock::card(event, which)?, book::history(event, which)?)))?;
        let holder =
            card.holder.as_ref().map_or(String::new(), |name| format!(", em nome de {name}"));
        self.console
            .say_in(STRONG, format!("Cartela {}: {}{holder}.", card.serial, card.state()))?;
        self.console.postings(&history)
    }

    pub(super) fn show_statement(&self, who: &PersonRef) -> Result {
        let Statement { account, cards, entries, .. } =
            self.look(|event| documents::statement(event, who))?;
        self.console.say_in(STRONG, account.in_words())?;
        cards
            .iter()
            .try_for_each(|(state, serials, _)| self.console.say(format!("{state}: {serials}")))?;
        self.console.postings(&entries)
    }

    pub(super) fn show_accounts(&self) -> Result {
        let (accounts, console) = (self.look(book::accounts)?, self.console);
        console.say_in(STRONG, format!("Contas de {}\n", accounts.title))?;
        let series = accounts.series.iter().map(|own| {
            let [sold, out, stock, void] =
                [own.sold, own.with_sellers, own.stock, own.void].map(thousands);
            [own.name.to_string(), or_blank(own.price), sold, out, stock, void]
        });
        console.section(
            ["Série", "Preço", ">Vendidas", ">Por acertar", ">Estoque", ">Anuladas"],
            series.collect(),
        )?;
        let sellers = accounts.sellers.iter().map(|own| {
            let [_, sold, returned, _, pending] = own.counts().map(thousands);
            let [due, received, unpaid, overpaid] = own.amounts().map(Money::figure);
            [own.name.to_string(), sold, returned, pending, due, received, unpaid, overpaid]
        });
        console.section(
            [
                "Vendedor",
                ">Vendeu",
                ">Devolveu",
                ">Por acertar",
                ">Deve",
                ">Pagou",
                ">Falta",
                ">A mais",
            ],
            sellers.collect(),
        )?;
        let tills = accounts.tills.iter().map(|own| {
            let [cash, pix, card, difference] = own.amounts().map(Money::figure);
            [own.name(), cash, pix, card, difference]
        });
        console
            .section(["Caixa", ">Dinheiro", ">Pix", ">Cartão", ">Diferença"], tills.collect())?;
        let others = accounts.others.iter().map(|own| {
            [own.number.to_string(), or_blank(own.description.as_ref()), own.amount.figure()]
        });
        console.section([">Nº", "Receita ou despesa", ">Valor"], others.collect())?;
        let summary =
            accounts.summary().into_iter().map(|(label, amount, _)| [label, amount.to_string()]);
        console.table(["Resumo", ">Valor"], summary)?;
        accounts.loose_ends().iter().try_for_each(|end| console.warn(format!("Em aberto: {end}")))
    }

    pub(super) fn save_accounts(&self, output: &Path) -> Result {
        match extension(output).as_str() {
            "pdf" => self.save_pdf(
                output,
                &self.look(|event| book::accounts(event)?.to_pdf())?,
                "as contas",
            ),
            "xlsx" => self.save(output, &self.look(documents::accounts_as_workbook)?, "as contas"),
            _ => Err(refused("O nome do arquivo deve terminar em .pdf ou .xlsx.")),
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

impl Console {
    fn postings(&self, postings: &[Posting]) -> Result {
        let row = |own: &Posting| {
            [own.number.to_string(), day_and_time(own.at), own.author_in_words(), own.whole_text()]
        };
        self.section(
            [">Nº", "Quando", "Quem anotou", "Lançamento"],
            postings.iter().map(row).collect(),
        )
    }

    /// A table and a blank line, or nothing.
    fn section<const N: usize>(&self, headings: [&str; N], rows: Vec<[String; N]>) -> Result {
        if rows.is_empty() {
            Ok(())
        } else {
            self.table(headings, rows).and_then(|()| self.say(""))
        }
    }
}
