//! The accounts and the book, laid out once for the terminal, the console and the files.

use jiff::Timestamp;
use model::{
    Money,
    words::{count, day_and_time, thousands},
};
use paper::{
    document::{Block, Document, Section, Table, Value},
    export,
    pdf::Pdf,
};
use quermesse_bingo::Name;

use super::{
    Length,
    layout::{pdf_of, subtitle},
};
use crate::{
    Error, Result,
    bingo::{
        OpenEvent,
        book::{self, Accounts, PixLine, Posting, SellerAccount},
    },
    store::bingo::Part,
};

/// With more, short accounts list only those who have not settled.
const MOST_SELLERS: usize = 120;
const BALANCE: &str = "Saldo";

/// The accounts and the whole book.
pub fn accounts_as_workbook(event: &OpenEvent) -> Result<Vec<u8>> {
    let mut document = book::accounts(event)?.document(Length::Complete);
    let postings = book::postings(event, Part::All, 0, usize::MAX)?;
    let pix = book::pix_payments(event)?.lines(event, 0, usize::MAX)?;
    if !pix.is_empty() {
        document.blocks.push(Block::Section(Section::new("Pix", [pix_table(&pix)])));
    }
    let book = Section::new("Livro", [book_table(postings.iter().rev())]);
    document.blocks.push(Block::Section(book));
    export::workbook(document).map_err(Error::refused)
}

pub fn book_table<'a>(postings: impl IntoIterator<Item = &'a Posting>) -> Block {
    Table::of(postings)
        .column("Nº", |entry| Value::Number(entry.number))
        .column("Quando", |entry| Value::Moment(entry.at))
        .column("Quem anotou", Posting::author_in_words)
        .in_workbook("Valor", |entry| unless_zero(entry.amount))
        .in_workbook("Forma", |entry| unless_zero(entry.amount).map(|_| entry.method.label()))
        .column("Lançamento", Posting::whole_text)
        .finish()
}

pub fn pix_table(lines: &[PixLine]) -> Block {
    Table::of(lines)
        .column("Nº", |line| Value::Number(line.number))
        .column("Dia", |line| line.day.in_words())
        .column("Valor", |line| line.amount)
        .column("Conferido", |line| if line.is_checked { "sim" } else { "não" })
        .column("De quem", |line| line.about.as_str())
        .finish()
}

fn unless_zero(amount: Money) -> Option<Money> {
    Some(amount).filter(|&amount| amount != Money::ZERO)
}

impl Accounts {
    pub fn to_pdf(&self) -> Result<Pdf> {
        let mut document = self.document(Length::Short);
        // They change with every entry, and the event's own date may be blank.
        let when = format!("Contas como estavam em {}.", day_and_time(Timestamp::now()));
        document.blocks.insert(0, Block::Note(when));
        pdf_of(vec![document])
    }

    pub fn document(&self, length: Length) -> Document {
        let sections =
            [self.summary()].into_iter().chain(self.details(length)).chain([self.other_entries()]);
        let signatures = Block::Signatures(&["Tesouraria", "Organização", "Conferido por"]);
        Document {
            title: self.title.to_string(),
            subtitle: subtitle("Prestação de contas", self.date.as_ref()),
            blocks: sections.map(Block::Section).chain([signatures]).collect(),
        }
    }

    /// Each with its label.
    pub(super) fn sums(&self) -> Vec<(String, Money)> {
        let sums = [
            ("Recebido pelas cartelas".into(), self.received),
            ("Outras receitas".into(), self.income),
            ("Despesas".into(), -self.expenses),
            (BALANCE.into(), self.balance),
        ];
        let methods = self.by_method.each();
        let methods =
            methods.map(|(method, sum)| (format!("Do saldo, {}", method.in_words()), sum));
        let overpaid = self.sellers.iter().map(SellerAccount::overpaid).sum();
        let owed = [
            ("Ainda a receber dos vendedores".into(), self.receivable),
            ("Pago a mais por vendedores".into(), overpaid),
        ];
        let others = methods.into_iter().chain(owed).filter(|(_, sum)| *sum != Money::ZERO);
        sums.into_iter().chain(others).collect()
    }

    pub fn summary(&self) -> Section {
        let lines = self.sums();
        let table = Table::of(&lines)
            .column("Conta", |(label, _)| label.as_str())
            .column("Valor", |&(_, sum)| sum)
            .highlighting(|(label, _)| label == BALANCE);
        let warnings = self.loose_ends().map(|end| Block::Warning(format!("Em aberto: {end}.")));
        Section::new("Resumo", [table.finish()].into_iter().chain(warnings))
    }

    pub fn details(&self, length: Length) -> [Section; 3] {
        [
            Section::new("Vendedores", [self.sellers_table(length)]),
            Section::new("Séries", [self.series_table()]),
            Section::new("Caixas", [self.tills_table()]),
        ]
    }

    pub fn other_entries(&self) -> Section {
        let table = Table::of(&self.others)
            .column("Nº", |entry| Value::Number(entry.number))
            .column("Descrição", |entry| entry.description.as_ref())
            .column("Valor", |entry| entry.amount);
        Section::new("Outras receitas e despesas", [table.finish()])
    }

    /// A card that was passed on counts only for whoever got it, so that the total has it once.
    fn sellers_table(&self, length: Length) -> Block {
        let lists_all = length != Length::Short || self.sellers.len() <= MOST_SELLERS;
        let (listed, settled): (Vec<_>, Vec<_>) = self
            .sellers
            .iter()
            .partition(|seller| lists_all || seller.pending > 0 || seller.owed() != Money::ZERO);
        Table::of(listed.iter().copied().chain(settled))
            .column("Vendedor", |seller| &seller.name)
            .column("Entregues", |seller| seller.handed - seller.passed_on)
            .column("Vendidas", |seller| seller.sold)
            .column("Devolvidas", |seller| seller.returned - seller.passed_on)
            .optional("Anuladas", |seller| seller.void)
            .column("Pendentes", |seller| seller.pending)
            .column("Devido", |seller| seller.due)
            .column("Recebido", |seller| seller.received)
            .column("Falta", SellerAccount::unpaid)
            .optional("Pago a mais", |seller| unless_zero(seller.overpaid()))
            .with_total("Total")
            .summed_from(listed.len(), |settled| format!("{} em dia", thousands(settled)))
    }

    fn series_table(&self) -> Block {
        Table::of(&self.series)
            .column("Série", |series| &series.name)
            .column("Vendidas", |series| series.sold)
            .optional("Cortesias", |series| series.free)
            .optional("Sem preço", |series| series.unpriced)
            .column("Com vendedores", |series| series.with_sellers)
            .column("Em estoque", |series| series.stock)
            .optional("Anuladas", |series| series.void)
            .optional("Preço", |series| series.price.map(|price| price.each))
            .column("Valor vendido", |series| series.value)
            .optional("Pacote", |series| Value::text(series.price.and_then(|price| price.bundle)))
            .finish()
    }

    fn tills_table(&self) -> Block {
        Table::of(&self.tills)
            .column("Caixa", |till| till.cashier.as_ref().map_or("Organização", Name::as_str))
            .column("Dinheiro", |till| till.sales.cash)
            .column("Pix", |till| till.sales.pix)
            .column("Cartão", |till| till.sales.card)
            .column("Diferença", |till| till.difference)
            .optional("Situação", |till| till.is_open.then_some("aberto"))
            .finish()
    }

    /// What keeps these accounts from being final.
    pub(super) fn loose_ends(&self) -> impl Iterator<Item = String> {
        let pending = self.series.iter().map(|series| series.with_sellers).sum();
        let priced = self.series.iter().filter(|series| series.price.is_some());
        let unpriced = priced.map(|series| series.unpriced).sum();
        let open = self.tills.iter().filter(|till| till.is_open).count();
        let ends = [
            (
                pending,
                "cartela está com um vendedor, sem acerto|cartelas estão com vendedores, sem acerto",
            ),
            (
                unpriced,
                "cartela está em jogo sem ter sido cobrada|cartelas estão em jogo sem terem sido cobradas",
            ),
            (open, "caixa ainda não foi fechado|caixas ainda não foram fechados"),
        ];
        let pix = self.unchecked_pix.as_ref().map(|sums| format!("falta conferir no banco {sums}"));
        ends.into_iter()
            .filter(|&(amount, _)| amount > 0)
            .map(|(amount, words)| count(amount, words))
            .chain(pix)
    }
}
