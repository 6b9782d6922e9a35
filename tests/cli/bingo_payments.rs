//! Payments, with their days and payers, held against the bank.

use crate::{
    every_form::page::Form,
    home::{Home, assert_has},
    server::Server,
};

/// Entries 3 to 6 are by Pix, and 7 is in cash.
fn season() -> Home {
    Home::with(
        "criar festa --preco 10
        gerar festa 30
        vendedor adicionar festa Zefa
        entregar festa 1-10 --vendedor Zefa
        acertar festa Zefa --recebido 30 --forma pix --data 20/06/2026 --pagador 'José Lima'
        receber festa Zefa 45,50 --forma pix --data 22/06/26
        vender festa 11-12 --para Ana --forma pix
        lancar festa Som 80 --despesa --forma pix --data 21/06/2026
        receber festa Zefa 5",
    )
}

fn rows(home: &Home) -> Vec<String> {
    let list = home.bingo("pagamentos festa");
    let rows = list.lines().filter(|row| row.trim_start().starts_with(char::is_numeric));
    rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect()
}

#[test]
fn the_list_has_each_pix_by_its_day_and_sums_what_is_unchecked() {
    let home = season();
    assert!(rows(&home)[0].ends_with("R$ 20,00 não Ana · Venda de 2 cartelas (11-12)"));
    assert_eq!(
        rows(&home)[1..],
        [
            "4 22/06/2026 R$ 45,50 não Vendas de Zefa",
            "6 21/06/2026 −R$ 80,00 não Som",
            "3 20/06/2026 R$ 30,00 não José Lima · Vendas de Zefa",
        ]
    );
    assert!(!home.bingo("contas festa").contains("conferir"));
    let left = "R$ 45,50 (1 Pix que entrou) e R$ 80,00 (1 Pix que saiu)";
    assert_has(&home.bingo("pagamentos festa 3,5 --conferido sim"), left);
    assert_has(&home.bingo("contas festa"), left);
    home.bingo("backup festa --saida b.sqlite\nrestaurar b.sqlite --substituir");
    assert_has(&home.bingo("estornar festa 3"), "já tinha sido conferido");
    assert_has(
        &home.bingo("pagamentos festa 4,6 --conferido sim"),
        "Todos os Pix estão conferidos",
    );
    assert_has(&home.bingo("pagamentos festa 5 --conferido nao"), "R$ 20,00 (1 Pix que entrou).");
    assert_eq!(rows(&home).len(), 3);
}

#[test]
fn any_payment_gets_a_day_and_a_payer_afterwards_and_keeps_the_rest() {
    let home = season();
    home.bingo("pagamentos festa 7 --data 01/05/2026\npagamentos festa 7 --pagador 'o filho'");
    assert_has(&home.bingo("extrato festa Zefa"), "R$ 5,00 em dinheiro; em 01/05/2026; “o filho”.");
    home.bingo("pagamentos festa 3 --conferido sim\npagamentos festa 3 --pagador ''");
    assert_eq!(rows(&home)[3], "3 20/06/2026 R$ 30,00 sim Vendas de Zefa");
}

#[test]
fn a_bad_day_or_entry_changes_nothing() {
    let home = season();
    let before = home.bingo("livro festa\npagamentos festa");
    home.fails(
        "bingo receber festa Zefa 5 --data 31/06/2026",
        2,
        "Não entendi a data “31/06/2026”",
    );
    home.fails("bingo receber festa Zefa 5 --data 01/01/2999", 2, "ainda não chegou");
    home.refuses("pagamentos festa 3,7 --conferido sim", "O lançamento 7 foi em dinheiro");
    home.refuses("pagamentos festa 3,1 --pagador Gil", "O lançamento 1 não é um pagamento");
    home.refuses("acertar festa Zefa --pagador Gil", "informe --recebido");
    assert_eq!(home.bingo("livro festa\npagamentos festa"), before);
}

#[test]
fn two_treasurers_who_tick_the_same_payment_leave_it_checked() {
    let home = season();
    let server = Server::start(&home, "");
    for form in [(); 2].map(|()| server.tab("/pix").form("conferir-pix")) {
        server.send(&form, "conferido=4");
    }
    assert_has(&rows(&home)[1], "45,50 sim");
    assert!(!server.tab("/pix?so=por-conferir").body.contains("45,50"));
}

#[test]
fn a_sale_stays_its_own_buyers_after_the_card_is_sold_again() {
    let home = season();
    home.bingo("devolver festa 11\nvender festa 11 --para Bia");
    assert!(rows(&home)[0].ends_with("Ana · Devolução de 1 cartela (11)"), "{:?}", rows(&home));
    assert!(rows(&home)[1].ends_with("Ana · Venda de 2 cartelas (11-12)"), "{:?}", rows(&home));
    assert_has(&home.bingo("pagamentos festa 3-5 --conferido sim"), "nº 3, 4 e 5.");
}

#[test]
fn a_form_from_before_another_correction_saves_only_what_was_changed_in_it() {
    let home = season();
    let server = Server::start(&home, "");
    let page = server.tab("/pix?busca=4");
    let mut form = Form::find(&page.body, "id", |id| id == "corrigir-pagamento-4").unwrap();
    home.bingo("pagamentos festa 4 --data 23/06/2026");
    form.fill("Quem pagou", "Gil");
    let (action, cookie) = (form.action.clone(), format!("Cookie: organizador={}", server.key));
    let (kind, body) = form.press("Salvar");
    server.request(&format!("POST {action}"), &[&cookie, &format!("Content-Type: {kind}")], body);
    assert_eq!(rows(&home)[1], "4 23/06/2026 R$ 45,50 não Gil · Vendas de Zefa");
}

#[test]
fn too_many_entries_at_once_are_said_to_be_so() {
    Home::with("criar festa").fails(
        "bingo pagamentos festa 1-15000 --conferido sim",
        2,
        "até 10.000 de cada vez",
    );
}
