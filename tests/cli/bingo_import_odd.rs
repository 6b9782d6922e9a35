//! Files that release 1 misread or refused, and others of their kinds.

use std::fs;

use crate::{
    bingo_import::{cards_of, file},
    home::{Home, assert_has},
    server::Server,
    workbooks,
};

const FIVE_BY_FIVE: &str = "--intervalo 1-75 --grade 5x5";

fn odd(name: &str) -> Vec<u8> {
    file(&format!("odd/{name}"))
}

/// The cards after the options of that answer, from 0, have been pasted.
#[track_caller]
fn answered(options: &str, bytes: impl AsRef<[u8]>, cause: &str, answer: usize) -> Vec<String> {
    let home = Home::with(&format!("criar festa {options}"));
    home.refuses_file(bytes, &[cause]);
    let told = home.run("bingo importar festa planilha --simular", "");
    assert_eq!(told.status, Some(1));
    let pasted = told.err.lines().filter_map(|line| line.split_once(": --")).nth(answer).unwrap().1;
    home.bingo(&format!("importar festa planilha --{pasted}"));
    home.cards()
}

#[track_caller]
fn assert_start(cards: &[String], starts: &[&str]) {
    let cut: Vec<&str> = cards
        .iter()
        .zip(starts)
        .map(|(card, start)| card.get(..start.len()).unwrap_or(card))
        .collect();
    assert_eq!((cards.len(), &cut[..]), (starts.len(), starts), "{cards:#?}");
}

#[test]
fn the_odd_files_that_can_be_read_are() {
    let cases: [(&str, &str, &[&str]); 13] = [
        (
            "caption-carton.csv",
            "--formato 75",
            &["211 em jogo 8 19 39 51 64 3", "212 em jogo 9", "240 em jogo"],
        ),
        (
            "caption-cartella.txt",
            "--formato 90",
            &["31 em jogo 11 54 67 78 83 4", "32 em jogo 3 24"],
        ),
        (
            "serial-column-unknown.csv",
            "",
            &["501 em jogo 1 8 12", "502 em jogo 1 3", "517 em jogo 1 4"],
        ),
        (
            "buyer-column-unknown.xlsx",
            "--formato 75",
            &["81 Odete Brandão em jogo 6 19 45 50 74 9", "82 Nilo Quaresma"],
        ),
        (
            "label-glued-to-first-number.txt",
            "",
            &["1 em jogo 16 23", "2 em jogo 10 17", "3 em jogo 21 25"],
        ),
        (
            "25-numbers-by-column.csv",
            FIVE_BY_FIVE,
            &["1 em jogo 6 22 39 52 65 8", "2 em jogo 11 29"],
        ),
        (
            "side-by-side.xlsx",
            "--formato 75",
            &["1 em jogo 13 29", "2 em jogo 2 18", "3 em jogo 5 18", "4 em jogo 11 24"],
        ),
        (
            "serial-at-right.csv",
            "--formato 75",
            &["407 em jogo 15 30 38 57 68 5", "408 em jogo 3 20"],
        ),
        (
            "ninety-zeros-in-one-cell.csv",
            "--formato 90",
            &["1 em jogo 10 25 31 59 70 3", "2 em jogo 8", "3 em jogo 2"],
        ),
        (
            "header-code-1-to-27.csv",
            "--formato 90",
            &["1 em jogo 7 21 44 68 71 8", "2 em jogo 5", "3 em jogo 35"],
        ),
        (
            "sponsors-in-cells.csv",
            "--intervalo 1-100 --grade 5x5",
            &["1 em jogo 15 21 51 75 82 12", "2 em jogo 13", "3 em jogo", "4 em jogo"],
        ),
        (
            "one-quoted-column.csv",
            "--formato 75",
            &["1 em jogo 2 17 37 60 67 1", "2 em jogo 13", "3 em jogo 14"],
        ),
        (
            "serial-colon-brackets.txt",
            FIVE_BY_FIVE,
            &["918 em jogo 3 17 31 47 66 8", "4410 em jogo 1 16 33 50 61 2"],
        ),
    ];
    for (name, options, starts) in cases {
        assert_start(&cards_of(options, odd(name)), starts);
    }
    let cartao = String::from_utf8(odd("caption-carton.csv")).unwrap().replace("Cartón", "Cartão");
    assert_start(&cards_of("--formato 75", cartao), &["211 em", "212 em", "240 em"]);
}

#[test]
fn digits_in_a_name_or_a_sponsor_raise_no_question() {
    let names = [
        "1 ODETE1 em jogo 4 8 15 16 23",
        "2 NILO2 em jogo 1 9 20 33 42",
        "3 ODETE2 em jogo 2 7 19 28 50",
    ];
    let sponsors = ["1 em jogo 1 5 9 2 6 10 3 7 11", "2 em jogo 2 8 12 4 5 9 1 7 10"];
    for (name, options, cards) in [
        ("name-with-digit.csv", "--numeros 5", &names[..]),
        ("sponsors-with-digits.csv", "--intervalo 1-12 --grade 3x3", &sponsors),
    ] {
        assert_eq!(cards_of(options, odd(name)), cards);
        let home = Home::with(&format!("criar festa {options}"));
        let server = Server::start(&home, "");
        let cells = String::from_iter(form_urlencoded::byte_serialize(&odd(name)));
        server.answer(&server.fill("/cartelas", "importar", &format!("colado={cells}")), 0);
        assert_eq!(home.cards(), cards);
    }
    for (text, starts) in [
        ("odete_27;1;2\nnilo1980;3;4", ["1 odete_27 em", "2 nilo1980 em"]),
        ("Jô;1;2\nNilo2;3;4", ["1 Jô em", "2 Nilo2 em"]),
        ("Jogador 1;Números\nAna1;1 2\nAna2;3 4", ["1 Ana1 em", "2 Ana2 em"]),
    ] {
        assert_start(&cards_of("--numeros 2", text), &starts);
    }
    let read = |answer| answered("--numeros 2", "AZUL7;1;2\nAZUL9;3;4", "sem as letras", answer);
    assert_start(&read(0), &["7 em", "9 em"]);
    assert_start(&read(2), &["1 AZUL7 em", "2 AZUL9 em"]);
}

#[test]
fn ids_that_are_no_numbers_are_asked_about() {
    let read = |answer| answered("--formato 75", odd("text-ids.csv"), "parece identificar", answer);
    assert_start(
        &read(0),
        &["1 em jogo 3 20", "2 em jogo 6 30", "3 em jogo 7 20", "4 em jogo 2 29"],
    );
    assert_start(&read(1), &["1 em jogo 3 20", "6 30", "2 em jogo 7 20", "2 29"]);
}

#[test]
fn a_column_that_may_be_a_serial_or_a_buyer_is_never_dropped_unasked() {
    let (options, serials) = ("--numeros 4", "Ficha;n1;n2;n3;n4\n501;1;2;3;4\n517;5;6;7;8");
    assert_start(&answered(options, serials, "“Ficha”: 501, 517", 0), &["501 em", "517 em"]);
    assert_start(&answered(options, serials, "pode ser o número da cartela", 1), &["1 em", "2 em"]);
    let buyers = "Cartela;Inhaber;Números\n1;Ana Lu;1 2 3 4\n2;Bia;5 6 7 8";
    assert_start(&answered(options, buyers, "pode ser o nome", 0), &["1 Ana Lu em", "2 Bia em"]);
    let home = Home::with("criar festa --numeros 4");
    assert_has(
        &home.import("Nome;Idade;Números\nAna;31;1 2 3 4\nBia;45;5 6 7 8"),
        "o programa deu um a cada uma",
    );
    home.refuses_file(
        "Cartela;Números\n9;1 2 3 5\n;1 2 3 6",
        &["Linha 3: Falta o número da cartela"],
    );
}

#[test]
fn a_direction_or_a_caption_that_is_open_is_asked_about() {
    let lettered = "A1;A2;B1;B2\n7;50;9;3";
    assert_start(&answered("--grade 2x2", lettered, "pelas colunas", 0), &["1 em jogo 7 9 50 3"]);
    assert_start(&answered("--grade 2x2", lettered, "pelas colunas", 1), &["1 em jogo 7 50 9 3"]);
    let blocks = "Lote 70 Tabela 301\n1 2\n3 4\n\nLote 71 Tabela 305\n5 6\n7 8\n";
    assert_start(&answered("--grade 2x2", blocks, "Junto das grades", 1), &["70 em", "71 em"]);
}

#[test]
fn the_menu_asks_what_a_command_refuses() {
    let home = Home::with("criar festa --numeros 4");
    fs::write(home.path("a.csv"), "Ficha;n1;n2;n3;n4\n501;1;2;3;4\n517;5;6;7;8").unwrap();
    assert_has(&home.typing("bingo", "5\n6\n9\na.csv\n3\n1\ns\ns\n"), "Digite um número de 1 a 2");
    assert_start(&home.cards(), &["501 em", "517 em"]);
}

#[test]
fn a_refusal_names_the_true_cause() {
    let home = Home::with("criar festa");
    home.refuses_file(odd("cards.json"), &["é JSON"]);
    home.refuses_file("%PDF-1.7\n1 0 obj", &["é um PDF"]);
    home.refuses_file(b"\xff\xd8\xff\xe0\0\x10JFIF\0", &["é uma imagem"]);
    home.refuses_file(
        odd("two-sheets-of-three-a-row.csv"),
        &["várias cartelas em cada linha (60 números"],
    );
    for name in ["75-by-row.csv", "75-blocks.txt"] {
        home.refuses_file(file(name), &["cartelas de 75 bolas", "--formato 75"]);
    }
    home.refuses_file(file("90-blocks.csv"), &["--formato 90"]);
    let other = Home::with("criar festa --formato 75");
    other.refuses_file(file("livre-clean.csv"), &["--formato livre --numeros 10"]);
    Home::with("criar festa --numeros 8")
        .refuses_file(file("livre-no-names.txt"), &["--numeros 10"]);
    Home::with("criar festa --numeros 9")
        .refuses_file(file("livre-no-names.txt"), &["Sobra um número"]);
    fs::write(home.path("a.csv"), file("livre-clean.csv")).unwrap();
    home.refuses("importar festa a.csv --colunas nome", "em que colunas estão os números");
    home.fails("bingo importar festa a.csv --colunas nome,cpf", 2, "Não entendi “cpf”");
}

#[test]
fn a_preview_warns_of_twins_and_of_what_the_audit_would_flag() {
    let home = Home::with("criar festa --numeros 3");
    home.import("1 2 7");
    let rows: String = (0..40).map(|at| format!("7 {} {}\n", 8 + at, 60 - at % 9)).collect();
    fs::write(home.path("a.txt"), rows + "7 2 1\n1 7 2").unwrap();
    let preview = home.bingo("importar festa a.txt --simular");
    assert_has(&preview, "gêmeas, que enchem juntas e empatam: 1, 42");
    assert_has(&preview, "O número 7 está em todas as");
}

#[test]
fn a_list_of_names_keeps_names_and_phones_and_nothing_else() {
    let people = |list: &[u8], options: &str| {
        let home = Home::with("criar festa");
        home.typing(&format!("bingo gerar festa --nomes - {options}"), list);
        assert!(
            !String::from_utf8_lossy(&home.read(crate::home::DATA_FILE)).contains("000.000.00")
        );
        let table = home.bingo("participante listar festa");
        table
            .lines()
            .skip(2)
            .map(|line| Vec::from_iter(line.split_whitespace().skip(1)).join(" "))
            .collect::<Vec<_>>()
    };
    let expected = ["Odete Brandão 11900000001 1", "Nilo Quaresma 11900000002 2"];
    let rows =
        [["Aluno", "Whats"], ["Odete Brandão", "11900000001"], ["Nilo Quaresma", "11900000002"]];
    for list in [
        odd("names-with-columns.csv"),
        workbooks::xlsx(&[rows.map(|row| row.map(String::from).into()).into()], true),
        "000.000.001-91\tOdete Brandão\t11900000001\n000.000.002-72\tNilo Quaresma\t11900000002"
            .into(),
        "Nome\n1. Odete Brandão - 11900000001\n2. Nilo Quaresma CPF 000.000.002-72 11900000002"
            .into(),
    ] {
        assert_eq!(people(&list, ""), expected);
    }
    assert_eq!(
        people(b"Silva, Ana\nLuz, Bia\nJogador 3", ""),
        ["Silva, Ana 1", "Luz, Bia 2", "Jogador 3 3"]
    );
    let two = b"Ana;Silva\nBia;Luz";
    assert_has(
        &Home::with("criar festa").run("bingo gerar festa --nomes -", two).err,
        "--colunas nome,nome",
    );
    assert_eq!(people(two, "--colunas nome,nome"), ["Ana Silva 1", "Bia Luz 2"]);
}

#[test]
fn a_caption_gives_its_own_block_a_serial_and_a_name_and_no_boilerplate() {
    for (first, second, starts) in [
        ("Cartela 20260501\n#", "Cartela 20260502\n#", ["20260501 em", "20260502 em"]),
        (
            "Cartela 7/2026 - Ana Lu 3A\n#",
            "Cartela 9/2026 - Bia - Mesa 3\n#",
            ["7 Ana Lu 3A em", "9 Bia em"],
        ),
        ("Cartela 7\n#\nNome: Ana", "Cartela 9\n#\nNome: Bia", ["7 Ana em", "9 Bia em"]),
        ("Cartela 7\n#\nBoa sorte!", "Cartela 9\n#\nBoa sorte!", ["7 em", "9 em"]),
        (
            "Cartela 7\nNome: ___ Telefone: ___\n#",
            "Cartela 9\nNome: ___ Telefone: ___\n#",
            ["7 em", "9 em"],
        ),
        ("Cartelas 2026\n\n#\nNº 7", "#\nNº 9", ["7 em", "9 em"]),
        ("Ana Lu - Mesa 4\n#", "Bia - Mesa 9\n#", ["1 Ana Lu em", "2 Bia em"]),
    ] {
        let text = [(first, "1 2 3\n4 5 6"), (second, "11 12 13\n14 15 16")]
            .map(|(text, grid)| text.replace('#', grid));
        assert_start(&cards_of("--grade 2x3", text.join("\n\n")), &starts);
    }
    let blue = "Cartela 7 - Azul\n1 2\n3 4\n\nCartela 9 - Azul\n5 6\n7 8";
    assert_start(&answered("--grade 2x2", blue, "“Azul”", 0), &["7 em", "9 em"]);
    assert_start(&answered("--grade 2x2", blue, "“Azul”", 1), &["7 Azul em", "9 Azul em"]);
}

#[test]
fn a_misleading_title_or_a_slip_does_not_renumber_a_deck_or_store_a_document() {
    for (header, rows, starts) in [
        ("ID;Nombre;Cartón", ["1;Ana;501", "2;Bia;517"], ["501 Ana em", "517 Bia em"]),
        (
            "Cartela da rodada;Nome da escola;Aluno",
            ["501;Santa Rita;Ana", "517;São José;Bia"],
            ["501 Ana em", "517 Bia em"],
        ),
        (
            "Nome;Carteirinha;Contato",
            ["Ana;4410;000.000.001-91", "Bia;918;"],
            ["1 Ana em", "2 Bia em"],
        ),
    ] {
        let home = Home::with("criar festa --numeros 4");
        home.import(format!("{header};Números\n{};1 2 3 4\n{};5 6 7 8", rows[0], rows[1]));
        assert_start(&home.cards(), &starts);
        assert!(!home.bingo("participante listar festa").contains("000.000"));
    }
    let repeated = "501;Ana;1;2;3;4\n517;Bia;5;6;7;8\n517;Caio;2;4;6;8";
    Home::with("criar festa --numeros 4")
        .refuses_file(repeated, &["Linha 3: A cartela 517 já apareceu"]);
}

#[test]
fn a_small_workbook_cannot_repeat_a_long_text_without_end() {
    let file = crate::workbooks::xlsx(&[vec![vec!["a".repeat(30_000)]; 500]], false);
    Home::with("criar festa").refuses_file(file, &["linhas ou colunas demais"]);
}
