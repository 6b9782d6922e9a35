//! The book's commands and their help.

use std::path::PathBuf;

use app::bingo::{
    PersonRef,
    book::{Payment, PaymentNote, Returned},
    past_day,
};
use clap::{Args, Subcommand};
use model::{CardList, CardNumber, Day, Method, Money, PhoneNumber, Role, words::whole};
use paper::import::Lines;
use quermesse_bingo::Name;

use crate::terminal::{
    Clearable,
    bingo::{InSeries, On},
    bingo::{importing::yes_or_no, numbers::numbers},
    given,
};

#[derive(Subcommand)]
pub(in crate::terminal::bingo) enum BookCommand {
    /// Anota cartelas como vendidas
    #[command(name = "vender")]
    Sell {
        #[command(flatten)]
        on: InSeries,
        /// Como em 1-500,612
        #[arg(value_name = "CARTELAS")]
        cards: CardList,
        /// Quem comprou
        #[arg(long = "para", value_name = "NOME")]
        buyer: Option<String>,
        /// Quem vendeu, e fica devendo o valor
        #[arg(long = "vendedor", value_name = "NOME")]
        seller: Option<Name>,
        /// Entram já na rodada de globo em andamento
        #[arg(long = "agora")]
        at_once: bool,
        /// Entram em jogo de graça
        #[arg(long = "cortesia", conflicts_with_all = ["bundles", "method"])]
        is_free: bool,
        /// Quantos pacotes saíram (padrão: todos os que couberem)
        #[arg(long = "pacotes", value_name = "N", value_parser = whole::<usize>)]
        bundles: Option<usize>,
        /// Sem vendedor, a venda é paga na hora: dinheiro (o padrão), pix ou cartao
        #[arg(long = "forma", value_name = "FORMA")]
        method: Option<Method>,
    },
    /// Põe de volta no estoque cartelas vendidas, entregues ou anuladas
    #[command(name = "devolver")]
    TakeBack {
        #[command(flatten)]
        on: InSeries,
        /// Como em 480-500
        #[arg(value_name = "CARTELAS")]
        cards: CardList,
    },
    /// Adiciona, lista, altera ou remove vendedores
    #[command(name = "vendedor", subcommand)]
    Seller(SellerCommand),
    /// Entrega um bloco a um vendedor, ou reparte o estoque entre todos
    #[command(name = "entregar")]
    HandOver {
        #[command(flatten)]
        on: InSeries,
        /// Como em 1-100
        #[arg(value_name = "CARTELAS", required_unless_present = "share")]
        cards: Option<CardList>,
        /// Quem recebe
        #[arg(long = "vendedor", value_name = "NOME", required_unless_present = "share")]
        to: Option<PersonRef>,
        /// O vendedor que está com elas, se não vêm do estoque
        #[arg(long = "de", value_name = "NOME")]
        from: Option<PersonRef>,
        /// Divide por igual entre todos os vendedores: essas cartelas, ou o estoque inteiro
        #[arg(long = "repartir", conflicts_with_all = ["to", "from"])]
        share: bool,
    },
    /// Acerta com um vendedor: o que ele não devolve conta como vendido
    #[command(name = "acertar")]
    Settle {
        #[command(flatten)]
        on: InSeries,
        /// O vendedor; sem ele, informe --todos
        #[arg(value_name = "NOME", required_unless_present = "everyone")]
        seller: Option<PersonRef>,
        /// As que voltam para o estoque, como em 61-100; ou resto, para todas
        #[arg(long = "devolvidas", value_name = "CARTELAS")]
        returned: Option<Returned>,
        /// Quanto ele pagou agora, como em 700,00
        #[arg(long = "recebido", value_name = "VALOR", allow_hyphen_values = true)]
        received: Option<Money>,
        /// dinheiro (o padrão), pix ou cartao
        #[arg(long = "forma", value_name = "FORMA", requires = "received")]
        method: Option<Method>,
        #[command(flatten)]
        note: PaymentOptions,
        /// Quantos pacotes ele vendeu (padrão: todos os que couberem)
        #[arg(long = "pacotes", value_name = "N", value_parser = whole::<usize>)]
        bundles: Option<usize>,
        /// Conta como vendido tudo o que ainda está com vendedores
        #[arg(long = "todos", conflicts_with_all = ["seller", "returned", "received", "bundles", "day", "payer"])]
        everyone: bool,
    },
    /// Anota um pagamento de um vendedor, ou o troco dele, sem mexer nas cartelas
    #[command(name = "receber")]
    Receive {
        #[command(flatten)]
        on: On,
        /// O vendedor
        #[arg(value_name = "NOME")]
        seller: PersonRef,
        /// Como em 700,00
        #[arg(value_name = "VALOR", allow_negative_numbers = true)]
        amount: Money,
        /// É dinheiro devolvido a quem pagou a mais
        #[arg(long = "troco")]
        is_change: bool,
        /// dinheiro, pix ou cartao
        #[arg(long = "forma", value_name = "FORMA", default_value = "dinheiro")]
        method: Method,
        #[command(flatten)]
        note: PaymentOptions,
    },
    /// Lista os Pix, para conferir com o banco; ou confere ou corrige alguns pagamentos
    #[command(name = "pagamentos")]
    Payments {
        #[command(flatten)]
        on: On,
        /// Os números deles no livro, como em 3,5
        #[arg(value_name = "LANÇAMENTOS", value_parser = numbers)]
        entries: Option<Lines>,
        /// Se estão no extrato do banco: sim ou nao
        #[arg(long = "conferido", value_name = "SIM", value_parser = yes_or_no)]
        is_checked: Option<bool>,
        #[command(flatten)]
        note: PaymentOptions,
    },
    /// Anota o comprador que está em um canhoto
    #[command(name = "canhoto")]
    Name {
        #[command(flatten)]
        on: InSeries,
        /// O número, ou o código de barras
        #[arg(value_name = "CARTELA")]
        card: CardNumber,
        /// Quem comprou
        #[arg(value_name = "NOME")]
        name: Name,
        /// O telefone de quem comprou
        #[arg(long = "telefone", value_name = "TELEFONE")]
        phone: Option<PhoneNumber>,
    },
    /// Anula cartelas perdidas ou estragadas
    #[command(name = "anular")]
    Void {
        #[command(flatten)]
        on: InSeries,
        /// Como em 7,12-15
        #[arg(value_name = "CARTELAS")]
        cards: CardList,
        /// O que houve com elas
        #[arg(long = "motivo", value_name = "TEXTO")]
        reason: Option<Name>,
    },
    /// Dá o preço da série a cartelas que entraram em jogo sem preço
    #[command(name = "cobrar")]
    Charge {
        #[command(flatten)]
        on: InSeries,
        /// Só estas, como em 1-20
        #[arg(value_name = "CARTELAS")]
        cards: Option<CardList>,
    },
    /// Anota outra receita, ou uma despesa
    #[command(name = "lancar", alias = "lançar")]
    Note {
        #[command(flatten)]
        on: On,
        /// Como em "Barraca do pastel"
        #[arg(value_name = "DESCRIÇÃO")]
        what: Name,
        /// Como em 1.250,00
        #[arg(value_name = "VALOR", allow_negative_numbers = true)]
        amount: Money,
        /// É dinheiro que saiu
        #[arg(long = "despesa")]
        is_expense: bool,
        /// dinheiro, pix ou cartao
        #[arg(long = "forma", value_name = "FORMA", default_value = "dinheiro")]
        method: Method,
        #[command(flatten)]
        note: PaymentOptions,
    },
    /// Desfaz um lançamento, que continua no livro
    #[command(name = "estornar")]
    Reverse {
        #[command(flatten)]
        on: On,
        /// O número dele, no livro
        #[arg(value_name = "LANÇAMENTO", value_parser = whole::<u32>)]
        entry: u32,
    },
    /// Mostra todos os lançamentos, ou a história de uma cartela
    #[command(name = "livro")]
    Book {
        #[command(flatten)]
        on: InSeries,
        /// O número, ou o código de barras
        #[arg(value_name = "CARTELA")]
        card: Option<CardNumber>,
    },
    /// Mostra as contas: vendedores, caixas, receitas, despesas e saldo
    #[command(name = "contas")]
    Accounts {
        #[command(flatten)]
        on: On,
        /// Responde em JSON, com os valores em centavos
        #[arg(long)]
        json: bool,
        /// Grava em um arquivo .pdf ou .xlsx
        #[arg(long = "saida", value_name = "ARQUIVO", conflicts_with = "json")]
        output: Option<PathBuf>,
    },
    /// Mostra o extrato de um vendedor, ou grava o de todos
    #[command(name = "extrato")]
    Statement {
        #[command(flatten)]
        on: On,
        /// O vendedor; sem ele, informe --saida
        #[arg(value_name = "NOME", required_unless_present = "output")]
        seller: Option<PersonRef>,
        /// O arquivo .pdf a gravar
        #[arg(long = "saida", value_name = "ARQUIVO")]
        output: Option<PathBuf>,
    },
    /// Grava, para assinar, o recibo das cartelas que estão com cada vendedor
    #[command(name = "recibo")]
    Receipt {
        #[command(flatten)]
        on: On,
        /// Só deste vendedor
        #[arg(value_name = "NOME")]
        seller: Option<PersonRef>,
        /// O arquivo .pdf a gravar
        #[arg(long = "saida", value_name = "ARQUIVO")]
        output: PathBuf,
    },
    /// Dá, lista ou desativa os links de caixas e conferentes
    #[command(name = "ajudante", subcommand)]
    Helper(HelperCommand),
}

#[derive(Args)]
pub(in crate::terminal::bingo) struct PaymentOptions {
    /// O dia do pagamento, como 24/06, se não é hoje
    #[arg(long = "data", value_name = "DIA", value_parser = past_day)]
    pub(super) day: Option<Day>,
    /// Quem pagou, como sai no extrato do banco, ou uma observação
    #[arg(long = "pagador", value_name = "TEXTO")]
    pub(super) payer: Option<Clearable<Name>>,
}

impl PaymentOptions {
    pub(super) fn of(self, amount: Money, method: Method) -> Payment {
        let note =
            PaymentNote { day: self.day, payer: given(self.payer).flatten(), is_checked: false };
        Payment { amount, method, note }
    }
}

#[derive(Subcommand)]
pub(in crate::terminal::bingo) enum SellerCommand {
    /// Cadastra um vendedor
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: On,
        /// O nome
        #[arg(value_name = "NOME")]
        name: Name,
        /// Para a organização falar com ele
        #[arg(long = "telefone", value_name = "TELEFONE")]
        phone: Option<PhoneNumber>,
    },
    /// Lista os vendedores
    #[command(name = "listar")]
    List(On),
    /// Muda o nome ou o telefone
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "VENDEDOR")]
        who: PersonRef,
        /// O nome novo
        #[arg(long = "nome", value_name = "NOME", required_unless_present = "phone")]
        name: Option<Name>,
        /// O telefone novo; vazio, apaga
        #[arg(long = "telefone", value_name = "TELEFONE")]
        phone: Option<Clearable<PhoneNumber>>,
    },
    /// Tira da lista quem não tem cartelas nem pagamentos
    #[command(name = "remover")]
    Remove {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "VENDEDOR")]
        who: PersonRef,
    },
}

#[derive(Subcommand)]
pub(in crate::terminal::bingo) enum HelperCommand {
    /// Cria o link de um ajudante
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: On,
        /// O nome
        #[arg(value_name = "NOME")]
        name: Name,
        /// caixa, que vende na entrada, ou conferente, que confere cartelas no salão
        #[arg(long = "funcao", value_name = "FUNÇÃO")]
        role: Role,
    },
    /// Lista os ajudantes e os seus links
    #[command(name = "listar")]
    List(On),
    /// Desativa o link de um ajudante
    #[command(name = "remover")]
    Revoke {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "AJUDANTE")]
        who: PersonRef,
    },
    /// Fecha o caixa de um ajudante
    #[command(name = "fechar")]
    Close {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "AJUDANTE")]
        who: PersonRef,
        /// O dinheiro contado, sem o troco do começo
        #[arg(value_name = "VALOR", allow_negative_numbers = true)]
        counted: Money,
    },
}
