//! Spreadsheets as people save them.

mod cells;

use std::fs;

use crate::{
    home::{Home, assert_has, fixture},
    workbooks::{self, Rows},
};

const FREE_FILES: [&str; 6] = [
    "livre-clean.csv",
    "livre-excel-1252.csv",
    "livre-utf16.txt",
    "livre-one-cell.csv",
    "livre-short-header.csv",
    "livre-no-header.csv",
];

pub(crate) fn file(name: &str) -> Vec<u8> {
    fs::read(fixture(&format!("cards/{name}"))).unwrap()
}

impl Home {
    pub(crate) fn import(&self, bytes: impl AsRef<[u8]>) -> String {
        fs::write(self.path("planilha"), bytes).unwrap();
        self.bingo("importar festa planilha")
    }

    #[track_caller]
    pub(crate) fn refuses_file(&self, bytes: impl AsRef<[u8]>, causes: &[&str]) {
        let before = self.cards();
        fs::write(self.path("planilha"), bytes).unwrap();
        let output = self.run("bingo importar festa planilha", "");
        assert_eq!(output.status, Some(1), "{}{}", output.out, output.err);
        causes.iter().for_each(|cause| assert_has(&output.err, cause));
        assert_eq!(self.cards(), before);
    }

    /// One card a line, as `1 Ana em jogo 7 8 9`.
    pub(crate) fn cards(&self) -> Vec<String> {
        let table = self.bingo("cartela listar festa");
        table
            .lines()
            .skip(2)
            .map(|line| Vec::from_iter(line.split_whitespace()).join(" "))
            .collect()
    }
}

pub(crate) fn cards_of(options: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let home = Home::with(&format!("criar festa {options}"));
    home.import(bytes);
    home.cards()
}

fn rows_of(name: &str) -> Rows {
    let bytes = file(name);
    let (utf8, legacy) = (encoding_rs::UTF_8, encoding_rs::WINDOWS_1252);
    let text = if name.contains("1252") { legacy } else { utf8 }.decode(&bytes).0;
    let first = text.lines().next().unwrap();
    let Some(separator) = ['\t', ';', ','].into_iter().find(|&c| first.contains(c)) else {
        return text
            .lines()
            .map(|line| line.split_whitespace().map(Into::into).collect())
            .collect();
    };
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator as u8);
    let cells = |record: csv::StringRecord| record.iter().map(|cell| cell.trim().into()).collect();
    reader.from_reader(text.as_bytes()).records().map(|record| cells(record.unwrap())).collect()
}

/// The cards of each file, and of the same rows as XLSX and ODS, which must all be the same.
fn same_cards(options: &str, names: &[&str]) -> Vec<String> {
    let expected = cards_of(options, file(names[0]));
    for name in names {
        assert_eq!(cards_of(options, file(name)), expected, "{name}");
        for as_numbers in [true, false] {
            let rows = rows_of(name);
            assert_eq!(cards_of(options, workbooks::ods(&rows, as_numbers)), expected, "{name}");
            assert_eq!(cards_of(options, workbooks::xlsx(&[rows], as_numbers)), expected, "{name}");
        }
    }
    expected
}

#[test]
fn the_free_files_give_the_same_five_cards() {
    let cards = same_cards("", &FREE_FILES);
    assert_eq!(cards.len(), 5);
    assert_eq!(cards[1], "2 João D'Ávila em jogo 27 32 36 37 47 49 50 51 54 56");
    assert_eq!(cards[4], "5 Ana Conceição em jogo 5 22 23 25 33 41 47 48 52 60");
    assert_eq!(
        same_cards("", &["livre-no-names.txt"])[4],
        "5 em jogo 5 22 23 25 33 41 47 48 52 60"
    );
    for first in (0..FREE_FILES.len()).step_by(3) {
        let home = Home::with("criar festa");
        for name in FREE_FILES.iter().cycle().skip(first).take(6) {
            home.import(file(name));
        }
        assert_eq!(home.cards(), cards);
        assert_eq!(home.bingo("participante listar festa").lines().count(), 2 + 4);
    }
}

#[test]
fn grids_come_by_row_by_column_or_in_blocks() {
    let cards = same_cards("--formato 75", &["75-by-row.csv", "75-by-column.csv", "75-blocks.txt"]);
    assert_eq!(cards.len(), 3);
    assert!(cards[1].starts_with("102 em jogo 13 30 45 55 72 15 24 38 49 69 10 20 58 71 "));
    let cards = same_cards("--formato 90", &["90-by-row.csv", "90-blocks.csv"]);
    assert_eq!(cards[1..], ["2 em jogo 12 41 56 61 81 6 19 20 34 66 8 24 36 67 74"]);
}

#[test]
fn a_bad_file_imports_nothing_and_names_every_cause() {
    let causes = [
        "corrija 4 linhas",
        "Linha 3: O número 36 está repetido",
        "Linha 4: O número 61 está fora",
        "Linha 5: A cartela deve ter 10 números, e tem 9",
        "Linha 6: “l2”",
    ];
    let home = Home::with("criar festa");
    let text = String::from_utf8(file("livre-bad.csv")).unwrap();
    home.refuses_file(text.replace('\n', "\r\n"), &causes);
    home.refuses_file(format!("\n{}", text.split_once('\n').unwrap().1), &causes);
    home.refuses_file(workbooks::xlsx(&[rows_of("livre-bad.csv")], true), &causes);
    assert_has(&home.bingo("participante listar festa"), "não há participantes");
}

#[test]
fn ordinary_variations_are_read_right() {
    for text in [
        "sep=;\r\nNome;1;2;3;4\r\nAna Lu;7;8;9;10\r\n",
        "Lista, 2027\n\nTurma;Aluno(a);Nº 4;Nº 3;Nº 2;Nº 1;Valor\n5;Ana Lu;10;9;8;7;5\nTotal;;;;;;5",
        "Nome;Cartela\nAna Lu;7, 8, 9, 10\n\nGerado pela secretaria",
        "Nº;Nome;Número;Número;Número;Número\n1;Ana Lu;7,0;8,0;9,0;10,0",
        ",nome,n1,n2,n3,n4\n0,Ana Lu,7,8,9,10",
        "Nome n1 n2 n3 n4\rAna Lu: 07 - 08 - 09 - 10\r",
        "1|Ana Lu|(11) 91234-5678|7|8|9|10",
        "Nome;a;b;c;d\nAna Lu;7E+00;8;9;1,0E+01\nTotal;70;80;90;100",
        "Nome do contato;Telefone do vendedor;Números\nAna Lu;1;7 8 9 10",
        "7\t8\t9\t10\tAna Lu",
        "\"Ana Lu\";=\"07\";'08;09;10",
    ] {
        assert_eq!(cards_of("--numeros 4", text), ["1 Ana Lu em jogo 7 8 9 10"], "{text}");
    }
    let labelled = "Cartela 7 - 1 2\nCartela 8 - 3 4";
    assert_eq!(cards_of("--numeros 2", labelled), ["7 em jogo 1 2", "8 em jogo 3 4"]);
    let blocks = "Nº 12 - Ana (11) 91234-5678\n1 2\n3 4\n\nCartela: 13\nNome: Bia\n5 6\n\n7 8\n";
    assert_eq!(
        cards_of("--grade 2x2", blocks),
        ["12 Ana em jogo 1 2 3 4", "13 Bia em jogo 5 6 7 8"]
    );
    let rows = |text: &str| vec![text.split(' ').map(String::from).collect()];
    let classes = workbooks::xlsx(&["Ana 1 2", "Notas", "Bia 3 4"].map(rows), true);
    assert_eq!(cards_of("--numeros 2", classes), ["1 Ana em jogo 1 2", "2 Bia em jogo 3 4"]);
}

#[test]
fn an_ambiguous_file_gets_its_cause() {
    let home = Home::with("criar festa --numeros 4");
    home.refuses_file("1;5;6;7;8\n1;9;10;11;12", &["Sobra um número em cada linha"]);
    home.refuses_file("1;5;6;7;8\n9;10;11;12", &["Linha 1: A cartela deve ter 4 números, e tem 5"]);
    home.refuses_file("Ana;5;6\nBia;1;2;3;4\nCida\nDu;1;2;3;4.5", &["Linha 1", "Linha 3", "“4.5”"]);
    home.refuses_file("Nome;Números\n\"Ana;1;2;3;4\nBia;5;6;7;8", &["Na linha 2 há aspas"]);
    home.refuses_file("Nome;Série;Números\nAna;5º ano;1;2;3;4", &["Não existe a série 5º ano"]);
    let namesakes = Home::with("criar festa --numeros 4");
    namesakes.import("Nome;Fone;Números\nAna;1;1 2 3 4\nAna;2;2 3 4 5");
    namesakes.refuses_file("Nome;Números\nAna;13 14 15 16", &["Linha 2", "informe o telefone"]);
    home.refuses_file("", &["Não achei cartelas"]);
    let ascending = "2,3,17,24,32,35,36,42,45,55,56,62,64,78,80";
    Home::with("criar festa --formato 90")
        .refuses_file(ascending, &["o formato livre, com 15 números"]);
}

#[test]
fn rows_are_matched_and_not_files() {
    let home = Home::with("criar festa --numeros 2");
    assert_has(&home.import("Ana;1;2\nAna;2;1"), "gêmeas");
    let again = home.import("ana;1;2\nBia;3;4\nANA;1;2\nAna;1;2");
    assert_has(&again, "2 cartelas novas (3-4); 1 participante novo; 2 ignoradas");
    assert_has(&home.import("Nome;Fone;Números\nBia;99;3 4"), "nenhuma cartela nova; 1 atualizada");
    home.refuses_file("Cartela;Números\n3;5;6\n9;5;6", &["Linha 2: A cartela 3 já existe"]);
    fs::write(home.path("mais.txt"), "9 5 6").unwrap();
    assert_has(&home.bingo("importar festa mais.txt --simular"), "1 cartela nova (9)");
    home.bingo("importar festa mais.txt --nao-vendidas\ncartela adicionar festa Bia 7 8");
    assert_eq!(home.cards()[4..], ["9 não vendida 5 6", "10 Bia em jogo 7 8"]);
}

#[test]
fn a_file_that_is_damaged_or_past_the_limits_changes_nothing() {
    let home = Home::with("criar festa");
    let good = workbooks::xlsx(&[rows_of("livre-clean.csv")], true);
    home.refuses_file(&good[..good.len() / 2], &["danificada"]);
    let mut flipped = good.clone();
    flipped[200] ^= 0xff;
    home.refuses_file(flipped, &["danificada"]);
    // Byte 27 of a directory entry is the top of the unpacked size.
    let mut inflated = good.clone();
    inflated[good.windows(4).position(|four| four == b"PK\x01\x02").unwrap() + 27] = 0x20;
    home.refuses_file(inflated, &["200 MB"]);
    for (rows, columns, text) in [
        (999_999, 30, "3".into()),
        (1, 999_999, "3".into()),
        (1000, 30, "a".repeat(9999)),
        (1, 1, r#"<text:s text:c="999999999"/>"#.into()),
    ] {
        let repeated = format!(
            r#"<table:table-row table:number-rows-repeated="{rows}">
            <table:table-cell table:number-columns-repeated="{columns}"><text:p>a{text}</text:p>
            </table:table-cell></table:table-row>"#
        );
        home.refuses_file(workbooks::ods_of(&repeated), &["linhas ou colunas demais"]);
    }
    home.refuses_file(workbooks::zipped(&[("word/document.xml", "")]), &["não é uma planilha"]);
    home.refuses_file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &["não é uma planilha"]);
    home.refuses_file(b"\xd0\xcf\x11\xe0\xa1", &["salve-a como .xlsx"]);
    fs::File::create(home.path("grande.csv")).unwrap().set_len(200_000_001).unwrap();
    home.refuses("importar festa grande.csv", "200 MB");
}

#[test]
fn the_menu_shows_a_file_as_understood_before_it_saves() {
    let home = Home::with("criar festa");
    fs::write(home.path("a.csv"), file("livre-excel-1252.csv")).unwrap();
    let screen = home.typing("bingo", "5\n6\n9\nnada.csv\na.csv\nn\n");
    assert_has(&screen, "ficou de fora: a linha 1 (“Bingo da Paróquia”)");
    assert_eq!(home.cards(), [""; 0]);
    home.typing("bingo", "5\n6\n9\n'a.csv'\ns\ns\n12\n\n\n\nc.pdf\n");
    assert_eq!((home.cards().len(), home.path("c.pdf").exists()), (5, true));
}
