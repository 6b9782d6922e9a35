//! A file of cards that the event already has brings their names, phones, sellers and sales.

use std::fs;

use serde_json::json;

use crate::{
    home::{Home, assert_has},
    server::Server,
};

const STOCK: &str = "criar festa --numeros 4 --preco 10 --pacote '3 por 25' --semente a
    gerar festa 6
    premio adicionar festa Bolo
    vendedor adicionar festa Zefa";
const IMPORT: &str = "importar festa folha.csv";

impl Home {
    /// Exports, and writes `name;phone;sold;seller` over the first rows. An empty text leaves one.
    fn fill_in(&self, rows: &[&str]) {
        self.bingo("exportar festa --saida folha.csv");
        let text = String::from_utf8(self.read("folha.csv")).unwrap();
        let name = text.split(';').position(|title| title == "Participante").unwrap();
        let filled = text.lines().zip([""].iter().chain(rows).chain([""].iter().cycle()));
        let lines = filled.map(|(line, new)| {
            let mut cells = Vec::from_iter(line.split(';'));
            if !new.is_empty() {
                cells.splice(name..name + 4, new.split(';'));
            }
            cells.join(";") + "\n"
        });
        fs::write(self.path("folha.csv"), String::from_iter(lines)).unwrap();
    }

    fn everything(&self) -> String {
        self.buyers().join("\n") + &self.bingo("livro festa\nparticipante listar festa")
    }

    /// Imports twice, to see that the second time changes nothing.
    #[track_caller]
    fn import_twice(&self, options: &str) -> String {
        let said = self.bingo(&format!("{IMPORT} {options}"));
        let once = self.everything();
        self.bingo(&format!("{IMPORT} {options}"));
        assert_eq!(self.everything(), once);
        said
    }

    /// What it says, having changed nothing.
    #[track_caller]
    fn conflicts(&self) -> String {
        let (before, output) = (self.everything(), self.run(&format!("bingo {IMPORT}"), ""));
        assert_eq!((output.status, self.everything()), (Some(1), before), "{}", output.out);
        assert_has(&output.err, "--conflitos planilha");
        output.err
    }
}

#[test]
fn buyers_filled_into_an_export_play_and_are_paid_for() {
    let home = Home::with(STOCK);
    let ana = "Ana;91234-5678;sim;";
    home.fill_in(&[ana, ana, ana, "Bia;;sim;Zefa", ";;não;Tião"]);
    let before = home.everything();
    assert_has(&home.bingo(&format!("{IMPORT} --simular")), "entram R$ 25,00 em dinheiro");
    assert_eq!(home.everything(), before);
    assert_has(&home.import_twice(""), "5 atualizadas");
    assert_eq!(home.buyers(), [ana, ana, ana, "Bia;;sim;Zefa", ";;não;Tião", ";;não;"]);
    home.assert_accounts(json!({"saldo": 2_500, "a_receber": 1_000}));
    assert_has(&home.bingo("iniciar festa"), "4 cartelas");
}

#[test]
fn a_sellers_rows_are_one_count_over_several_imports() {
    let home = Home::with(&format!("{STOCK}\nentregar festa 1-6 --vendedor Zefa"));
    for rows in [&["Ana;;sim;Zefa"; 2][..], &["", "", "Rui;;x;"]] {
        home.fill_in(rows);
        home.import_twice("");
    }
    home.assert_accounts(json!({"saldo": 0, "a_receber": 2_500}));
}

#[test]
fn an_empty_cell_erases_nothing() {
    let home = Home::with(&format!(
        "{STOCK}\nentregar festa 1-2 --vendedor Zefa\ncanhoto festa 1 Ana --telefone 111"
    ));
    let before = home.everything();
    for first in [";;;", "Ana;;;", ";111;sim;"] {
        home.fill_in(&[first, ";;;"]);
        assert_has(&home.bingo(IMPORT), "6 ignoradas");
    }
    assert_eq!(home.everything(), before);
}

#[test]
fn a_conflict_saves_nothing_until_a_side_is_picked() {
    let sold = "vender festa 1 --para Ana\nentregar festa 2-3 --vendedor Zefa
        canhoto festa 2 Bia --telefone 111\nvender festa 4 --para Lia --forma pix";
    let rows = ["Rui;;sim;", "Bia;222;sim;Zefa", ";;sim;Tião", "Lia;;não;", "Eva;;sim;"];
    let [ours, theirs] = ["evento", "planilha"].map(|side| {
        let home = Home::with(&format!("{STOCK}\n{sold}"));
        home.fill_in(&rows);
        let said = home.conflicts();
        for part in ["Ana no programa, e Rui na planilha", "111", "Tião na planilha", "cartela (4)"]
        {
            assert_has(&said, part);
        }
        home.import_twice(&format!("--conflitos {side}"));
        home
    });
    assert_eq!(
        ours.buyers()[..5],
        ["Ana;;sim;", "Bia;111;sim;Zefa", ";;não;Zefa", "Lia;;sim;", rows[4]]
    );
    assert_eq!(theirs.buyers()[..5], [rows[0], rows[1], rows[2], ";;não;", rows[4]]);
    theirs.assert_accounts(
        json!({"saldo_por_forma": {"dinheiro": 2_000, "pix": 0}, "a_receber": 2_000}),
    );
}

#[test]
fn an_old_sheet_undoes_no_settlement_and_still_brings_its_names() {
    let home = Home::with(&format!("{STOCK}\nentregar festa 1-4 --vendedor Zefa"));
    home.fill_in(&["Ana;;não;Zefa"]);
    home.bingo("acertar festa Zefa --devolvidas 3-4");
    assert_has(&home.conflicts(), "cartelas (3-4)");
    home.import_twice("--conflitos evento");
    assert_eq!(home.buyers()[..3], ["Ana;;sim;Zefa", ";;sim;Zefa", ";;não;"]);
}

#[test]
fn a_bad_row_keeps_the_good_ones_out() {
    let home = Home::with(STOCK);
    home.fill_in(&["Ana;;sim;Tião", "Bia;;talvez;"]);
    let before = home.everything() + &home.bingo("vendedor listar festa");
    assert_eq!(home.run(&format!("bingo {IMPORT}"), "").status, Some(1));
    assert_eq!(home.everything() + &home.bingo("vendedor listar festa"), before);
}

#[test]
fn a_void_card_stays_void_here_and_in_another_event() {
    let home = Home::with(&format!("{STOCK}\nentregar festa 1 --vendedor Zefa\nanular festa 1-2"));
    home.fill_in(&[]);
    home.bingo("criar outra --numeros 4\nimportar outra folha.csv");
    home.refuses("vender outra 1-3", "Anuladas");
    home.fill_in(&[";;não;", "Ana;;sim;"]);
    assert_has(&home.conflicts(), "cartela (2)");
    home.import_twice("--conflitos planilha");
    assert_eq!(home.buyers()[..2], [";;anulada;Zefa", ";;anulada;"]);
}

#[test]
fn any_row_of_a_sheet_of_several_grids_may_name_its_buyer() {
    let home = Home::with(
        "criar festa --numeros 4\nserie alterar festa Principal --grades 2\ngerar festa 2",
    );
    home.fill_in(&["", "Ana;;sim;", "Bia;;sim;", "Eva;;sim;"]);
    assert_has(
        &home.run(&format!("bingo {IMPORT}"), "").err,
        "A cartela 2 já apareceu no arquivo, com outro nome",
    );
    home.fill_in(&["", "Ana;;sim;"]);
    home.import_twice("");
    assert_has(&home.bingo("livro festa 1"), "em jogo, em nome de Ana");
}

#[test]
fn without_serials_a_corrected_row_is_the_same_card() {
    let first = "Nome;Telefone;n1;n2;n3;n4\nAna;;1;2;3;4\nBai;;5;6;7;8\nCaio;;9;10;11;12";
    let mended = first.replace("Ana;;", "Ana;111;").replace("Bai", "Bia").replace(";12", ";13");
    let [replaced, added] = ["planilha", "novas"].map(|side| {
        let home = Home::with("criar festa --numeros 4");
        fs::write(home.path("folha.csv"), first).unwrap();
        home.bingo(IMPORT);
        fs::write(home.path("folha.csv"), &mended).unwrap();
        assert_has(&home.conflicts(), "--conflitos novas");
        home.import_twice(&format!("--conflitos {side}"));
        home
    });
    assert_eq!(replaced.buyers(), ["Ana;111;sim;", "Bia;;sim;", "Caio;;sim;"]);
    assert_has(&replaced.bingo("cartela listar festa"), "11 13");
    assert_eq!(added.buyers().len(), 5);
}

#[test]
fn the_console_shows_changes_and_conflicts_and_keeps_what_it_has_unless_told() {
    let home = Home::with(&format!("{STOCK}\nvender festa 1 --para Ana"));
    home.fill_in(&["Rui;;sim;", "Bia;;sim;"]);
    let server = Server::start(&home, "");
    let cells = String::from_iter(form_urlencoded::byte_serialize(&home.read("folha.csv")));
    let answer = |page: &crate::server::Reply, fields: &str| {
        let (form, fields) = page.question(fields);
        server.send(&form, &fields)
    };
    let preview = || server.fill("/cartelas", "importar", &format!("colado={cells}"));
    let first = preview();
    for part in ["Ana no programa, e Rui na planilha", "entram R$ 10,00", "Bia (cartela 2)"] {
        first.says(200, part);
    }
    answer(&first, "resposta=0&conflitos=evento");
    assert_eq!(home.buyers()[..2], ["Ana;;sim;", "Bia;;sim;"]);
    answer(&answer(&preview(), "resposta=1&conflitos=planilha"), "resposta=0&conflitos=planilha");
    assert_eq!(home.buyers()[0], "Rui;;sim;");
}

#[test]
fn a_leftover_takes_a_buyer_and_a_refunded_card_asks_first() {
    let home = Home::with(&format!(
        "{STOCK}\nentregar festa 1-2 --vendedor Zefa\nacertar festa Zefa --devolvidas resto"
    ));
    home.fill_in(&["Ana;111;não;", "Bia;;sim;"]);
    assert_has(&home.import_twice(""), "Com nome, mas sem venda");
    assert_eq!(home.buyers()[..2], ["Ana;111;não;", "Bia;;sim;"]);
    home.bingo("estornar festa 3");
    assert_has(&home.conflicts(), "devolvida no programa");
    assert_has(&home.bingo(&format!("{IMPORT} --conflitos evento")), "devolvida no programa");
    home.assert_accounts(json!({"saldo": 0}));
    home.fill_in(&["", "Eva;;não;"]);
    assert_has(&home.bingo(IMPORT), "fora do jogo: 1 cartela (2)");
}

#[test]
fn a_sheet_with_a_column_of_phones_keeps_namesakes_apart_and_says_what_is_odd() {
    let home = Home::with(STOCK);
    home.fill_in(&["Maria;;sim;Zefaa", "Rui;não tem;sim;"]);
    home.bingo("participante adicionar festa Maria --telefone 111");
    let preview = home.bingo(&format!("{IMPORT} --simular"));
    for part in
        ["Vai ficar assim no livro", "Vendedor novo: Zefaa", "“não tem”", "diferentes: Maria"]
    {
        assert_has(&preview, part);
    }
    home.bingo(IMPORT);
    assert_eq!(home.buyers()[0], "Maria;-;sim;Zefaa");
}

#[test]
fn corrected_numbers_are_said_to_miss_the_round_in_play() {
    let home = Home::with("criar festa --numeros 4\npremio adicionar festa Bolo");
    fs::write(home.path("folha.csv"), "Bia;5;6;7;8").unwrap();
    home.bingo(&format!("{IMPORT}\niniciar festa --globo"));
    fs::write(home.path("folha.csv"), "Bia;5;6;7;9").unwrap();
    assert_has(&home.bingo(&format!("{IMPORT} --conflitos planilha")), "a partir da próxima");
}

#[test]
fn a_series_that_was_renamed_since_the_export_is_not_made_again() {
    let home = Home::with(STOCK);
    home.fill_in(&["Ana;;sim;"]);
    home.bingo("serie alterar festa Principal --nome Azul");
    let output = home.run(&format!("bingo {IMPORT}"), "");
    assert_eq!(output.status, Some(1), "{}", output.out);
    assert_has(&output.err, "Não existe a série Principal, e esta cartela é da série Azul");
    home.import_twice("--serie Azul");
    assert_eq!(home.buyers()[0], "Ana;;sim;");
}
