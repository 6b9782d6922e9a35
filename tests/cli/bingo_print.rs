//! Printed cards, the printed report, and the audit before printing.

mod letters;

use std::{fs, process::Command};

use crate::{
    deadline::InTime,
    home::{Home, assert_has},
};

/// The text of a PDF as Poppler reads it, in the order that it was drawn.
pub(crate) fn text_of(home: &Home, name: &str) -> String {
    let output = Command::new("pdftotext").arg("-raw").arg(home.path(name)).arg("-").finish();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn every_layout_prints_the_stored_numbers() {
    for (format, grids) in [("--formato 75", 1), ("--formato 90", 1), ("", 1), ("--formato 75", 2)]
    {
        let home = Home::with(&format!(
            "criar festa {format} --titulo 'São João'
             serie alterar festa Principal --grades {grids}
             gerar festa 14
             vender festa 3 --para 'Conceição Nguyễn'
             premio adicionar festa Fogão
             exportar festa --saida cartelas.csv"
        ));
        let stored = fs::read_to_string(home.path("cartelas.csv")).unwrap();
        let rows: Vec<Vec<&str>> =
            stored.lines().skip(1).map(|row| row.split(';').collect()).collect();
        for per_page in [1, 2, 4, 6] {
            let line =
                format!("imprimir festa --saida c.pdf --por-pagina {per_page} --cartelas 2-13");
            assert_has(&home.bingo(&line), &format!("em {} páginas", 12 / per_page));
            let text = text_of(&home, "c.pdf");
            let tickets: Vec<&str> = text.split(" código ").skip(1).collect();
            assert_eq!(tickets.len(), 12);
            for (ticket, sheet) in tickets.iter().zip(rows.chunks(grids).skip(1)) {
                let numbers: Vec<&str> =
                    sheet.iter().flat_map(|row| &row[6 + grids..]).copied().collect();
                assert_eq!(Vec::from_iter(ticket.split(' ').skip(1).take(numbers.len())), numbers);
                assert_has(&text, &format!("Nº {:0>4} código {}", sheet[0][2], &ticket[..6]));
                ["São João", "Fogão"].iter().for_each(|expected| assert_has(ticket, expected));
            }
            assert_has(tickets[1], "Conceição Nguyễn");
        }
    }
}

#[test]
fn a_reprint_is_identical_and_a_bad_logo_prints_nothing() {
    let home = Home::with("criar festa --formato 75\ngerar festa 9\npremio adicionar festa Bolo");
    image::RgbaImage::from_pixel(9, 9, [200, 0, 0, 128].into())
        .save(home.path("logo.png"))
        .unwrap();
    let print = |name: &str| {
        home.bingo(&format!("imprimir festa --logo logo.png --saida {name}"));
        fs::read(home.path(name)).unwrap()
    };
    let first = print("a.pdf");
    home.bingo("vender festa 1-9\niniciar festa\npremio adicionar festa Brinde");
    assert!(print("b.pdf") == first);

    fs::write(home.path("logo.png"), "texto").unwrap();
    home.refuses("imprimir festa --logo logo.png --saida a.pdf", "não é uma imagem");
    home.refuses("imprimir festa --cartelas 9-10 --saida a.pdf", "não tem a cartela 10");
    home.fails("bingo imprimir festa --por-pagina 3 --saida a.pdf", 2, "1, 2, 4 ou 6");
    assert!(fs::read(home.path("a.pdf")).unwrap() == first);
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn the_printed_report_has_the_whole_night() {
    let home = Home::with("criar festa --numeros 2 --semente s");
    fs::write(home.path("c.txt"), "Ana 1 2\nBia 1 2\nCida 1 9").unwrap();
    home.bingo(
        "importar festa c.txt --nao-vendidas
         vender festa 1-3 --vendedor Tião
         premio adicionar festa Bolo
         iniciar festa --globo --conferencia automatica
         sortear festa 1 20
         corrigir festa 20 2
         desempatar festa 10 50
         relatorio festa --saida r.pdf",
    );
    let text = text_of(&home, "r.pdf");
    for expected in [
        "ENSAIO",
        "Bolo (cheia) Bia (cartela 2), com a 2ª bola",
        "Ana (cartela 1) tirou 10",
        "2 bolas, na ordem 1 2",
        "a bola anotada como 20 era 2",
        "Tião Principal 3 1-3",
        "Testemunha",
        "3º Cida (cartela 3) 1",
    ] {
        assert_has(&text, expected);
    }
}

#[test]
fn the_audit_warns_of_one_number_on_every_card() {
    let home = Home::with(
        "criar festa --intervalo 3-60 --numeros 9 --semente a\ngerar festa 500\ncriar ruim",
    );
    assert_eq!(
        home.json("bingo auditar festa --simulacoes 1 --json")["avisos"][0],
        serde_json::Value::Null
    );
    home.bingo("exportar festa --saida c.csv");
    let cards = fs::read_to_string(home.path("c.csv")).unwrap();
    let mut rows: Vec<_> = cards
        .lines()
        .skip(1)
        .map(|row| format!("1;{}", row.splitn(8, ';').last().unwrap()))
        .collect();
    rows[499] = rows[0].clone();
    fs::write(home.path("c.csv"), rows.join("\n")).unwrap();
    home.bingo("importar ruim c.csv");
    let said = home.bingo("auditar ruim --simulacoes 50");
    for expected in
        ["O número 1 está em todas as 500 cartelas", "Nenhuma cartela tem 2;", "empatam: 1, 500"]
    {
        assert_has(&said, expected);
    }
}

#[test]
fn the_forecast_agrees_with_a_case_worked_by_hand() {
    // Cards {1, 2} and {1, 3} of three balls: the second ball wins unless 1 comes last, and
    // then both win. So a round takes 7/3 balls, and one in three ties.
    let home = Home::with("criar festa --intervalo 1-3 --numeros 2");
    fs::write(home.path("c.txt"), "1 2\n1 3").unwrap();
    home.bingo("importar festa c.txt");
    let prize = &home.json("bingo auditar festa --simulacoes 4000 --json")["premios"][0];
    assert!((prize["bolas_esperadas"].as_f64().unwrap() - 7.0 / 3.0).abs() < 0.03, "{prize}");
    assert!((prize["chance_de_empate"].as_f64().unwrap() - 1.0 / 3.0).abs() < 0.03, "{prize}");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_large_rounds_report_is_short_unless_asked_for_whole() {
    let home = Home::with("criar festa --formato 75 --semente a");
    let names: String = (1..=3000).map(|number| format!("Pessoa número {number}\n")).collect();
    std::fs::write(home.path("nomes.txt"), names).unwrap();
    home.bingo(
        "gerar festa --nomes nomes.txt
         premio adicionar festa Bolo --padrao quina --ganhadores 3
         premio adicionar festa Frango --padrao desenho:XXXXX/..X../..X../..X../..X..
         premio adicionar festa Moto
         iniciar festa\nsortear festa --ate-o-fim\nrelatorio festa --saida curto.pdf",
    );
    let text = |file| tool(&home, &format!("pdftotext {file} -"));
    assert!(text("curto.pdf").matches('\u{c}').count() <= 4);
    assert_has(&text("curto.pdf"), "Frango: desenho");
    home.bingo("relatorio festa --saida longo.pdf --completo");
    assert!(text("longo.pdf").matches("Pessoa número").count() >= 3000);
}

pub(crate) fn tool(home: &Home, line: &str) -> String {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    String::from_utf8(command.args(words).current_dir(home.path("")).finish().stdout).unwrap()
}

/// As [`bar_codes_of`], without the digits of the event, which are random.
pub(crate) fn series_and_serials_of(home: &Home, name: &str) -> Vec<String> {
    bar_codes_of(home, name).iter().map(|code| code[5..].to_owned()).collect()
}

/// Every bar code on a page, sorted. `zbarimg` tells of equal codes in a picture once, so it is
/// given thin strips of the page, across and then down.
pub(crate) fn bar_codes_of(home: &Home, name: &str) -> Vec<String> {
    tool(home, &format!("pdftoppm -r 200 -gray -singlefile {name} page"));
    let page = home.read("page.pgm");
    let [_, size, _, pixels] = Vec::from_iter(page.splitn(4, |&byte| byte == b'\n'))[..] else {
        panic!()
    };
    let width: usize = str::from_utf8(size).unwrap().split(' ').next().unwrap().parse().unwrap();
    let across = pixels.chunks(width).step_by(16).map(<[u8]>::to_vec);
    let down = (0..width).step_by(16).map(|x| pixels[x..].iter().step_by(width).copied().collect());
    let mut command = "zbarimg -q --xml -Sdisable -Scode128.enable".to_owned();
    for (index, line) in across.chain(down).enumerate() {
        let head = format!("P5\n{} 8\n255\n", line.len());
        fs::write(home.path(&format!("{index}.pgm")), [head.into_bytes(), line.repeat(8)].concat())
            .unwrap();
        command += &format!(" {index}.pgm");
    }
    let read = tool(home, &command);
    let strips = Vec::from_iter(read.split("<source"));
    let mut codes = Vec::new();
    for pair in strips.windows(2) {
        let found = pair[1].split("CDATA[").skip(1).filter_map(|rest| rest.split(']').next());
        codes.extend(found.filter(|code| !pair[0].contains(code)).map(str::to_owned));
    }
    codes.sort();
    codes
}

#[test]
#[ignore = "needs pdftoppm and zbarimg; scripts/test runs it"]
fn a_scanner_reads_each_sheet_and_its_stub_at_200_dpi() {
    for (format, grids, per_page) in
        [(75, 1, 1), (75, 1, 2), (75, 1, 4), (75, 1, 6), (75, 4, 2), (90, 1, 6)]
    {
        let home = Home::with(&format!(
            "criar festa --formato {format} --preco 10
             serie adicionar festa Azul --grades {grids} --cor azul
             gerar festa 12 --serie Azul
             imprimir festa --serie Azul --cartelas 7-{} --por-pagina {per_page} --saida c.pdf",
            6 + per_page
        ));
        let twice = (7..7 + per_page).flat_map(|serial| vec![format!("02{serial:07}"); 2]);
        assert_eq!(
            series_and_serials_of(&home, "c.pdf"),
            Vec::from_iter(twice),
            "{format}, {per_page}"
        );
    }
}
