//! The sheet of sales: ours, given out and taken back, and a committee's own.

use std::fs;

use crate::{
    home::{Home, assert_has},
    server::Server,
};

/// Zefa has 1-10, Tião has 11-20, and 21-30 are in stock.
fn season() -> Home {
    Home::with(
        "criar festa --formato 75 --preco 10 --pacote '3 por 25'
        gerar festa 30
        vendedor adicionar festa Zefa
        vendedor adicionar festa Tião
        entregar festa 1-20 --repartir",
    )
}

impl Home {
    fn sales(&self, options: &str) -> String {
        self.bingo(&format!("exportar festa --vendas --saida v.csv {options}"));
        String::from_utf8(self.read("v.csv")).unwrap().replace(['\u{feff}', '\r'], "")
    }

    /// The rows that have a buyer or a sale.
    fn sold(&self) -> Vec<String> {
        self.sales("").lines().skip(1).filter(|row| !row.ends_with(";;;")).map(Into::into).collect()
    }

    fn import_sales(&self, sheet: &str, options: &str) -> String {
        fs::write(self.path("in.csv"), sheet).unwrap();
        self.bingo(&format!("importar festa in.csv {options}"))
    }

    #[track_caller]
    fn refuses_sales(&self, sheet: &str, reason: &str) {
        let before = self.bingo("livro festa\nvendedor listar festa") + &self.sales("");
        fs::write(self.path("in.csv"), sheet).unwrap();
        let output = self.run("bingo importar festa in.csv", "");
        assert_eq!(output.status, Some(1), "{sheet}\n{}", output.out);
        assert_has(&output.err, reason);
        assert_eq!(self.bingo("livro festa\nvendedor listar festa") + &self.sales(""), before);
    }
}

#[test]
fn our_sheet_comes_back_as_often_as_it_changes() {
    let home = season();
    let blank = home.sales("");
    assert!(blank.starts_with("Cartela;Vendedor;Comprador;Telefone;Vendida\n1;Zefa;;;\n"));
    assert_eq!(blank.lines().count(), 31);
    let first = blank.replace("\n1;Zefa;;;", "\n1;Zefa;Ana;(11) 91234-5678;");
    assert_has(&home.import_sales(&first, "--simular"), "1 nome novo; 1 venda; 0 conflitos");
    assert!(home.sold().is_empty());
    home.import_sales(&first, "");
    assert_has(&home.import_sales(&first, ""), "0 vendas; 0 conflitos; 30 cartelas sem mudança");
    // A settlement since then contradicts no blank row.
    home.bingo("acertar festa Zefa");
    let second =
        first.replace("\n2;Zefa;;;", "\n2;Zefa;Bia;;").replace("\n11;Tião;;;", "\n11;Tião;;;x");
    assert_has(&home.import_sales(&second, ""), "1 nome novo; 1 venda; 0 conflitos");
    let sold = home.sold();
    assert_eq!(sold[..2], ["1;Zefa;Ana;(11) 91234-5678;sim", "2;Zefa;Bia;;sim"]);
    assert_eq!((sold.len(), &*sold[10]), (11, "11;Tião;;;sim"));
    assert_eq!(home.accounts()["a_receber"], 8500 + 1000);
    home.bingo("anular festa 30\nexportar festa --vendas --saida v.xlsx");
    assert_has(&home.bingo("importar festa v.xlsx"), "30 cartelas sem mudança");
}

#[test]
fn a_sellers_sheet_has_nobody_elses_buyers() {
    let home = season();
    home.bingo("canhoto festa 1 Ana\ncanhoto festa 11 Bia");
    let own = home.sales("--vendedor Tião");
    assert!(own.contains("11;Tião;Bia") && !own.contains("Ana") && !own.contains("Zefa"));
    assert_eq!(own.lines().count(), 11);
    home.bingo("vendedor adicionar festa Lia");
    home.refuses("exportar festa --vendas --vendedor Lia --saida v.csv", "Lia não tem cartelas");
}

#[test]
fn a_committees_own_sheet_gives_the_same_sales_however_it_is_laid_out() {
    for sheet in [
        "Cartelas;Quem comprou;Zap\n7-9;Ana Lima;11 91234-5678\n12;Bia;\n13;livre;\n14;-;",
        "Bingo de São João\n\nNº,Nome,Qtd,Cartela(s),Valor,Celular\n\
         1,Ana Lima,3,\"7, 8 e 9\",25,11 91234-5678\n2,Bia,1,12,10,\nTotal,,4,,35,",
        "De\tAté\tComprador\tContato\n7\t9\tAna Lima\t11 91234-5678\n12\t\tBia\t",
        "Nome;Sobrenome;Números;Fone;Situação\nAna;Lima;7 a 9;11 91234-5678;pago\nBia;;nº 12;;",
        "7-9;Ana Lima;11 91234-5678\n12;Bia",
        "Vendas de hoje\n7 a 9 - Ana Lima 11 91234-5678\n12. Bia",
    ] {
        let home = season();
        assert_has(&home.import_sales(sheet, ""), "2 nomes novos; 4 vendas");
        let ana = |card| format!("{card};Zefa;Ana Lima;'11 91234-5678;sim");
        assert_eq!(home.sold(), [ana(7), ana(8), ana(9), "12;Tião;Bia;;sim".into()], "{sheet}");
        assert_eq!(home.accounts()["a_receber"], 3500);
    }
}

#[test]
fn a_buyer_makes_a_sale_unless_a_column_says_otherwise() {
    let home = season();
    let told =
        home.import_sales("Cartela;Nome;Pago?\n1;Ana;✓\n2;Bia;não\n3;Caio;\n4;Davi;10,00", "");
    assert_has(&told, "Com nome, mas sem venda, e por isso fora do jogo: 2 cartelas (2-3)");
    home.import_sales(
        "Título da festa\nCartela;Nome;Vendida\n5;Eva;\n6;Gil;reservada\n7;Reservada (Ivo);",
        "",
    );
    let states = Vec::from_iter(home.sold().into_iter().map(|row| row.ends_with("sim")));
    assert_eq!(states, [true, false, false, true, true, false, false]);
}

#[test]
fn each_buyer_who_paid_by_pix_with_no_seller_is_an_entry() {
    let home = season();
    home.import_sales(
        "Cartela;Nome;Pagamento\n21-23;Ana;Pix\n24;Bia;pago no pix\n25;Caio;sim\n1;Davi;pix",
        "",
    );
    let accounts = home.accounts();
    assert_eq!(
        accounts["saldo_por_forma"],
        serde_json::json!({"dinheiro": 1000, "pix": 3500, "cartao": 0})
    );
    assert_eq!(accounts["a_receber"], 1000);
    assert_eq!(home.bingo("livro festa").matches("por Pix").count(), 2);
}

#[test]
fn no_conflict_is_settled_unasked() {
    let home = season();
    home.bingo("canhoto festa 1 Ana");
    let sheet = "Cartela;Comprador;Vendedor\n1;Bia;Zefa\n2;Caio;Tião\n3;Davi;Zefa";
    home.refuses_sales(sheet, "Conflito em 1 cartela (1): Ana no programa, e Bia na planilha.");
    assert_has(
        &home.import_sales(sheet, "--conflitos evento"),
        "1 nome novo; 1 venda; 2 conflitos",
    );
    assert_eq!(home.sold(), ["1;Zefa;Ana;;sim", "3;Zefa;Davi;;sim"]);
    home.import_sales(sheet, "--conflitos planilha");
    assert_eq!(home.sold()[..2], ["1;Zefa;Bia;;sim", "2;Tião;Caio;;sim"]);
}

#[test]
fn a_bad_row_changes_nothing_and_says_which_part_is_wrong() {
    let home = season();
    for (row, reason) in [
        ("29-32;Bia;;Novo", "Linha 3: A série Principal não tem as cartelas 31-32."),
        ("07/set;Bia", "Linha 3: “07/set” parece uma data"),
        ("9-7;Bia", "Linha 3: Não entendi as cartelas “9-7”"),
        (";Bia", "Linha 3: Falta o número da cartela."),
        ("1-2;Bia", "Linha 3: A cartela 1 já apareceu no arquivo, com outro nome."),
        ("2;idem", "Linha 3: Escreva o nome de novo"),
        ("2;Bia;1,19E+10", "Linha 3: O telefone “1,19E+10” perdeu dígitos"),
        ("2;Bia;;;talvez", "Linha 3: Na coluna da venda, escreva sim ou não"),
        ("2-999999999;Bia", "Linha 3: “2-999999999” são cartelas demais."),
    ] {
        home.refuses_sales(
            &format!("Cartela;Nome;Telefone;Vendedor;Vendida\n1;Ana;;;\n{row}"),
            reason,
        );
    }
    home.refuses_sales("Nº;Nome;Nº;Nome\n1;Ana;11;Bia", "lado a lado");
    home.refuses_sales("Cartela;Comprador;Vendedor", "só tem os títulos");
}

#[test]
fn a_column_that_may_be_the_sellers_is_asked_about() {
    let (home, sheet) = (season(), "Cartela;Nome;Responsável\n21;Ana;Zefa");
    home.refuses_sales(sheet, "É isso: --colunas cartela,nome,vendedor");
    home.import_sales(sheet, "--colunas cartela,nome,vendedor");
    assert_eq!(home.sold(), ["21;Zefa;Ana;;sim"]);
}

#[test]
fn with_several_series_the_sheet_or_the_person_says_which() {
    let home = season();
    home.bingo("serie adicionar festa Azul\ngerar festa 5 --serie Azul");
    home.refuses_sales("Cartela;Nome\n1;Ana", "mais de uma série");
    home.import_sales("Cartela;Nome\n1;Ana", "--serie Azul");
    assert_eq!(home.sold(), ["Azul;1;;Ana;;sim"]);
    let ours = home.sales("--serie Azul");
    assert_has(&home.import_sales(&ours, ""), "5 cartelas sem mudança");
    let output = home.run("bingo importar festa in.csv --serie Principal", "");
    assert_has(&output.err, "É da série Azul, e foi escolhida a série Principal.");
}

#[test]
fn cards_of_another_format_are_not_taken_for_sales() {
    let home = season();
    for sheet in [
        "Cartela;Nome;n1;n2\n1;Ana;4;8",
        "1;Ana;4;8;15;16;23",
        "Nome;Cartela\nAna;4 8 15 16 23 29\nBia;1 3 5 9 11 20",
    ] {
        home.refuses_sales(sheet, "24 números");
    }
}

impl Home {
    /// The serials that are sold, by a fresh copy of the season that takes this sheet.
    fn selling(sheet: &str) -> String {
        let home = season();
        home.import_sales(sheet, "");
        let sold = home.sold().into_iter().filter(|row| row.ends_with("sim"));
        Vec::from_iter(sold.map(|row| row.split(';').next().unwrap().to_owned())).join(" ")
    }
}

#[test]
fn any_column_or_remark_that_denies_the_sale_holds() {
    for sheet in [
        "Cartela;Nome;Pagou?\n1;Ana;24/06\n2;Bia;não (24/06)",
        "Cartela;Nome;Situação;Pago\n1;Ana;;sim\n2;Bia;;não",
        "Cartela;Nome;Vendida;Pago\n1;Ana;sim;\n2;Bia;sim;não",
        "Cartela;Nome;Já pagou?\n1;Ana;sim\n2;Bia;",
        "Cartela;Nome;Devolvida\n1;Ana;\n2;Bia;x",
        "Cartela;Nome;Valor pago\n1;Ana;10,00\n2;Bia;0",
        "Cartela;Nome\n1;Não informado\n2;Disponível para venda\n3;a vender\n4;N/A\n5;Devolvidas",
        "1- Ana (pago)\n2-Edu ❌\n3 - Maria (não pagou)",
        "Nome;Cartela;Pagar até\nAna;1;20",
        "Cartela;Nome;Pago no Pix\n1;Ana;sim\n2;Bia;não",
        "Cartela;Nome;Pix;Dinheiro\n1;Ana;não;10\n2;Bia;;",
        "Cartela;Nome;Pagamento pendente\n1;Ana;não\n2;Bia;sim",
        "1 - Ana (vizinha)\n2 - Bia (vai pagar sexta)\n3 - Gil (fiado)\n4 - Ivo (aguardando pix)",
        "Cartela;Nome\nDEVOLVIDAS;\n3;Caio\nRESERVADAS (não pagas);\n4;Davi\nPAGAS;\n1;Ana",
        "Cartela;Nome\n1;Ana\n2;em branco\n3;encalhada\n4;xxx",
        "Vendedor;Cartelas vendidas\nZefa;1-1",
    ] {
        assert_eq!(Home::selling(sheet), "1", "{sheet}");
    }
    let home = season();
    home.refuses_sales("Cartela;Nome;Pago\n1;Ana;metade 25/06", "escreva sim ou não");
    home.refuses_sales(
        "1 - Ana\n2 - Ivo (amanhã faz o pix)",
        "Não entendi se “Ivo (amanhã faz o pix)” pagou",
    );
    home.refuses_sales("Cartela;Nome\n1;Cortesia", "não anota cortesias");
    home.refuses_sales("Vendedor;Cartelas;Vendidas;Pago\nZefa;1-5;2;sim", "e não “2”");
    home.refuses_sales("Vendedor;Cartelas;Pago\nZefa;1-5;20,00", "não diz quais cartelas");
    home.refuses_sales("Cartela;Nome;Confere\n1;Ana;x\n2;Bia;", "se a cartela foi vendida");
    home.refuses_sales("Vendedor;De;Até;Devolvidas;Pago\nZefa;1;10;2;sim", "escreva sim ou não");
    home.bingo("canhoto festa 1 Ana");
    home.refuses_sales("Cartela;Nome\n1;cancelada", "vendida no programa, e não vendida");
}

#[test]
fn lists_of_ranges_are_cards_wherever_they_stand() {
    for sheet in [
        "Cartelas;Comprador\n1-2, 4-5, 7;Ana",
        "Nome;Da cartela;À cartela\nAna;1;2\nBia;4;5\nCaio;7;",
        "Ana Lima 1-2\nBia 4 e 5\nCaio 7",
        "Nome;Cartelas\nAna;1, 2, 4, 5, 7",
        "Nome;Cartela 1;Cartela 2\nAna;1;2\nBia;4;5\nCaio;7;",
    ] {
        assert_eq!(Home::selling(sheet), "1 2 4 5 7", "{sheet}");
    }
}

#[test]
fn numbers_that_may_only_count_rows_or_cards_are_asked_about() {
    let home = season();
    for sheet in [
        "Nº;Nome;Números\n1;Ana;10-12\n2;Bia;20-22",
        "1;Ana;10-12\n2;Bia;20-22",
        "1. Ana 10-12\n2. Bia 20-22",
        "Ficha;Nome;Cartela\n1;Ana;11\n2;Bia;25",
        "Cartelas;Nome;Números\n3;Ana;10-12\n2;Bia;20-21",
        "Cartelas pagas;Nome;Cartelas\n2;Ana;10-12\n2;Bia;20-21",
    ] {
        home.refuses_sales(sheet, "É a coluna 3: --colunas -,nome,cartela");
    }
    home.refuses_sales("Nome;Cartelas;Pago\nAna;2;20,00\nBia;1;10,00", "quantas são");
    home.refuses_sales("Nome;Cartelas;Valor\nAna;2;20\nBia;5;45\nCaio;1;10", "quantas são");
    home.refuses_sales("Vendedor;Cartelas;Valor\nZefa;25;250,00", "quantas são");
}

#[test]
fn a_seller_is_known_without_accents_and_by_a_tab_or_a_heading() {
    let home = season();
    home.import_sales("Cartela;Comprador;Vendedor\n11;Ana;TIAO\n21;Bia;tiao\n22;;livre", "");
    home.import_sales("Cartela;Comprador\nVendedora: Zefa;\n23;Caio\nTião;\n24;Davi", "");
    let mut book = rust_xlsxwriter::Workbook::new();
    for (tab, rows) in [
        ("Resumo", [["Vendedor", "Vendidas"], ["Zefa", "26"]]),
        ("Zefa", [["Cartela", "Comprador"], ["25", "Eva"]]),
        ("Portaria", [["Cartela", "Comprador"], ["26", "Gil"]]),
    ] {
        book.add_worksheet().set_name(tab).unwrap().write_row_matrix(0, 0, rows).unwrap();
    }
    book.save(home.path("abas.xlsx")).unwrap();
    let told = home.bingo("importar festa abas.xlsx");
    assert_has(&told, "Ficou de fora: a aba Resumo.");
    assert_has(&told, "Sem vendedor, e por isso como já pagas: 1 cartela (26)");
    let sellers = home.sold().into_iter().map(|row| row.split(';').nth(1).unwrap().to_owned());
    assert_eq!(Vec::from_iter(sellers), ["Tião", "Tião", "Zefa", "Tião", "Zefa", ""]);
}

#[test]
fn the_way_of_paying_is_kept_corrected_and_refunded() {
    let home = season();
    let sums = || ["dinheiro", "pix"].map(|way| home.accounts()["saldo_por_forma"][way].clone());
    home.import_sales("Cartela;Nome;Pix;Dinheiro\n21;Ana;;x\n22;Bia;x;\n23;Caio;;10", "");
    assert_eq!(sums(), [2000, 1000]);
    let later = "Cartela;Nome;Pago\n21;Ana;dinheiro\n22;Bia;sim\n23;Caio;pix 24/06";
    home.refuses_sales(later, "paga em dinheiro no programa, e por Pix na planilha");
    home.import_sales(later, "--conflitos planilha");
    assert_eq!((sums(), &*home.sold()[2]), ([1000, 2000].map(Into::into), "23;;Caio;;sim"));
    home.import_sales("Cartela;Vendida\n21-22;não", "--conflitos planilha");
    assert_eq!(sums(), [0, 1000]);
    let told = home.import_sales("Cartela;Vendida\n25;pix\n26;pix", "");
    assert_eq!(told.matches("entram R$ 10,00 por Pix").count(), 2);
}

#[test]
fn a_phone_is_the_same_however_it_is_written() {
    let home = season();
    home.import_sales("Cartela;Nome;Fone\n1;Ana;11 91234-5678", "");
    let told = home.import_sales("Cartela;Nome;Fone\n1-2;Ana;+55 (11) 912345678", "");
    assert_has(&told, "1 venda; 0 conflitos");
    assert_eq!(home.bingo("participante listar festa").matches("Ana").count(), 1);
}

#[test]
fn a_sellers_heading_may_share_its_row_or_be_bold() {
    for sheet in [
        "Vendedor:;Zefa\nCartela;Nome\n21;Ana",
        "Vendedor: Zefa;Tel: 11 98888-7777\nCartela;Nome\n21;Ana",
        "Cartela;Nome\nBloco 1;Vendedora: Zefa\n21;Ana",
        "Cartela;Nome\nVendedor: Zefa;\nBloco 1;\n21;Ana",
        "Cartela;Nome\nZefa;\nDEVOLVIDAS;\nPAGAS;\n21;Ana",
        "*Vendedor: Zefa*\n21 - *Ana*",
        "Vendedor:;Cartela:;Nome:\nZefa;21;Ana",
    ] {
        let home = season();
        home.import_sales(sheet, "");
        assert_eq!(home.sold(), ["21;Zefa;Ana;;sim"], "{sheet}");
    }
}

#[test]
fn a_title_may_say_both_paid_and_how() {
    let home = season();
    home.import_sales("Cartela;Nome;Pagou o Pix?\n21;Ana;sim", "");
    assert_eq!(home.accounts()["saldo_por_forma"]["pix"], 1000);
    home.bingo("devolver festa 21");
    home.refuses_sales("Cartela;Nome\n21;Caio", "devolvida no programa, e vendida a Caio na");
}

#[test]
fn a_part_of_a_sellers_name_is_that_seller_if_it_stands_on_their_own_card() {
    let home = season();
    home.bingo("vendedor alterar festa Zefa --nome 'Dona Zefa'");
    let sheet = "Cartela;Comprador;Vendedor\n30;Duda;Zefa\n1;Rosa;zefa";
    assert_has(&home.import_sales(sheet, ""), "foi lido como Dona Zefa.");
    assert_has(&home.import_sales(sheet, ""), "2 cartelas sem mudança");
    assert_eq!(home.sold(), ["1;Dona Zefa;Rosa;;sim", "30;Dona Zefa;Duda;;sim"]);
    home.refuses_sales(
        "Cartela;Comprador;Vendedor\n11;Lia;Zefa",
        "do vendedor Zefa, vendida a Lia,",
    );

    let server = Server::start(&home, "");
    server.fill("/vendas", "vender", "cartelas=21&vendedor=Zefa").says(200, "Já há Dona Zefa;");
    assert_eq!(home.sold().len(), 2);
}

#[test]
fn a_note_in_the_buyers_place_does_not_stand_in_the_way_of_the_sale() {
    let home = season();
    let notes = [
        "reservado p/ a Cris",
        "ainda não",
        "n vendeu",
        "reservada até sábado",
        "Bia (falta pagar)",
    ];
    let rows = (1..).zip(notes).map(|(card, note)| format!("\n{card};{note}"));
    home.import_sales(&format!("Cartela;Comprador{}", String::from_iter(rows)), "");
    assert_eq!(home.sold(), ["1;Zefa;Cris;;não", "5;Zefa;Bia;;não"]);
    home.import_sales("Cartela;Comprador;Vendida\n1;Cris;\n2;Dora;\n5;Bia (falta pagar);sim", "");
    assert_eq!(home.sold(), ["1;Zefa;Cris;;sim", "2;Zefa;Dora;;sim", "5;Zefa;Bia;;sim"]);
}

#[test]
fn a_sellers_statement_has_none_of_the_cash_that_came_with_the_same_sheet() {
    let home = season();
    home.import_sales("Cartela;Comprador\n1;Ana\n21;Bia", "");
    assert!(!home.bingo("extrato festa Zefa\nlivro festa 1").contains("entram"));
    assert_has(&home.bingo("livro festa 21"), "entram R$ 10,00");
}
