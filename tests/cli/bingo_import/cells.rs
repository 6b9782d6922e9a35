//! Cards in workbooks with formats, errors, and hidden or merged cells.

use std::fs;

use rust_xlsxwriter::{Format, Workbook, Worksheet};

use super::cards_of;
use crate::{
    home::{Home, assert_has, fixture},
    workbooks,
};

fn saved_by_libreoffice(name: &str) -> [Vec<u8>; 2] {
    ["xlsx", "ods"].map(|kind| fs::read(fixture(&format!("workbooks/{name}.{kind}"))).unwrap())
}

fn workbook(rows: &str, change: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_matrix(0, 0, rows.lines().map(|row| row.split(';'))).unwrap();
    change(sheet);
    workbook.save_to_buffer().unwrap()
}

#[test]
fn cards_are_those_that_the_sheet_shows_and_what_it_hides_is_named() {
    for file in saved_by_libreoffice("sales") {
        let home = Home::with("criar festa --numeros 3");
        let said = Vec::from_iter(home.import(file).split_whitespace()).join(" ");
        assert_has(&said, "as linhas ocultas 4 e 8, a coluna oculta F e a aba oculta Rascunho");
        assert_eq!(
            home.cards(),
            [
                "7 Odete Brandão em jogo 4 5 6",
                "1000 Odete Brandão em jogo 7 8 9",
                "1234 Nilo Quaresma em jogo 10 11 12",
                "1236 Bia Luz em jogo 16 17 18",
            ]
        );
        let people = home.bingo("participante listar festa");
        ["5511900000001", "11900000002"].iter().for_each(|phone| assert_has(&people, phone));
    }
}

#[test]
fn an_error_or_a_date_is_no_name_ball_or_serial() {
    let home = Home::with("criar festa --numeros 2");
    for file in saved_by_libreoffice("errors") {
        let causes = [
            "corrija 4 linhas",
            "Linha 2: A planilha mostra o erro #N/D",
            "Linha 3: A planilha mostra o erro #DIV/0!",
            "Linha 5: “12/06/2027”",
            "Linha 6",
        ];
        home.refuses_file(file, &causes);
    }
    for (row, cause) in [
        ("2;#N/A;;3;4", "o erro #N/A"),
        ("2;Bia;#VALOR!;3;4", "o erro #VALOR!"),
        ("2;Bia;;Err:502;4", "o erro Err:502"),
        ("#REF!;#REF!;#REF!;#REF!;#REF!", "o erro #REF!"),
        ("mar/27;Bia;;3;4", "é uma data"),
        ("2;Bia;;03-mar;4", "“03-mar”"),
    ] {
        let text = format!("Cartela;Nome;Telefone;n1;n2\n1;Ana;;1;2\n{row}");
        home.refuses_file(text, &["Linha 3", cause]);
    }
    home.refuses_file("14:30:05;7\n14:31:09;8", &["Nada foi importado"]);
}

#[test]
fn a_phone_with_no_name_is_named() {
    let home = Home::with("criar festa --numeros 2");
    let said = home.import("Nome;Telefone;n1;n2\nAna;;1;2\n;11900000001;3;4");
    assert_has(&said, "Por faltar o nome, ficou de fora: o telefone 11900000001 (Linha 3).");
    assert_eq!(home.cards(), ["1 Ana em jogo 1 2", "2 em jogo 3 4"]);
}

#[test]
fn a_hidden_column_that_the_cards_need_stops_the_import() {
    let home = Home::with("criar festa --numeros 2");
    for (column, cause) in
        [(0, "“Cartela” está oculta"), (1, "“Vendida” está oculta"), (2, "a coluna oculta C")]
    {
        let rows = "Cartela;Vendida;Números\n7;sim;1 2\n9;não;3 4";
        let file = workbook(rows, |sheet| _ = sheet.set_column_hidden(column).unwrap());
        home.refuses_file(file, &[cause]);
    }
}

#[test]
fn a_grid_drawn_with_merged_cells_has_each_number_once() {
    let file = workbook("Cartela 7", |sheet| {
        for (at, number) in (0..).zip(["1", "2", "3", "4"]) {
            let (top, left) = (1 + u32::from(at / 2) * 2, at % 2 * 2);
            sheet.merge_range(top, left, top + 1, left + 1, number, &Format::new()).unwrap();
        }
    });
    assert_eq!(cards_of("--grade 2x2", file), ["7 em jogo 1 2 3 4"]);
}

#[test]
fn a_workbook_is_read_however_its_program_spells_it() {
    let file = workbooks::zipped(&[
        ("xl/workbook.xml", r#"<x:workbook><x:sheet name="A" rel:id="a"/></x:workbook>"#),
        (
            "xl/_rels/workbook.xml.rels",
            r#"<Relationship Id="a" Type="r/worksheet" Target="/xl/Worksheets/a.xml"/>"#,
        ),
        (
            "xl/SharedStrings.xml",
            "<sst><si/><si><r><t>Ana </t></r><r><t>&amp; L_x00FA_</t></r><rPh><t>a</t></rPh></si></sst>",
        ),
        (
            "xl/worksheets/a.xml",
            r#"<x:sheetData><x:row><x:c t="s"><x:v>1</x:v></x:c><x:c><x:f>2+5</x:f><x:v>7.0</x:v></x:c>
            <x:c><x:v>8.000000000000002</x:v></x:c></x:row><x:row><x:c t="inlineStr"><x:is><x:t>Bia</x:t>
            </x:is></x:c><x:c t="str"><x:v>9</x:v></x:c><x:c r="C2"><x:v>1E1</x:v></x:c></x:row></x:sheetData>"#,
        ),
    ]);
    assert_eq!(cards_of("--numeros 2", file), ["1 Ana & Lú em jogo 7 8", "2 Bia em jogo 9 10"]);
}
