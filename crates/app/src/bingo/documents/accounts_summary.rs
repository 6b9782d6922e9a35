//! The accounts in a few lines, the same in the terminal, the console and the files.

use model::{Money, words::count};

use crate::bingo::book::{Accounts, SellerAccount};

impl Accounts {
    /// Its lines, and whether each is the one that the others add up to.
    pub fn summary(&self) -> Vec<(String, Money, bool)> {
        let lines = [
            ("Recebido pelas cartelas", self.received, false),
            ("Outras receitas", self.income, false),
            ("Despesas", -self.expenses, false),
            ("Saldo", self.balance, true),
        ];
        let methods =
            self.by_method.each().into_iter().filter(|(_, amount)| *amount != Money::ZERO);
        let methods = methods
            .map(|(method, amount)| (format!("Do saldo, {}", method.in_words()), amount, false));
        let ahead = self.sellers.iter().map(SellerAccount::overpaid).sum();
        let owed = [
            ("Ainda a receber dos vendedores", self.receivable),
            ("Pago a mais por vendedores", ahead),
        ];
        let owed = owed.into_iter().filter(|(_, amount)| *amount != Money::ZERO);
        let owed = owed.map(|(label, amount)| (label.into(), amount, false));
        lines
            .map(|(label, amount, is_total)| (label.into(), amount, is_total))
            .into_iter()
            .chain(methods)
            .chain(owed)
            .collect()
    }

    /// What keeps these accounts from being final.
    pub fn loose_ends(&self) -> Vec<String> {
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
        ends.into_iter()
            .filter(|(amount, _)| *amount > 0)
            .map(|(amount, words)| count(amount, words) + ".")
            .collect()
    }
}
