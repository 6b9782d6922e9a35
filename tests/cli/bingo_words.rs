//! Lists of words: reading them, keeping them, and their labels wherever a number was.

use std::fs;

use serde_json::Value;

use crate::{
    bingo_pictures::picture,
    bingo_print::text_of,
    home::{Home, assert_has},
    server::Server,
};

/// The list as the program understood it.
fn read(list: impl AsRef<[u8]>) -> String {
    let home = Home::new();
    fs::write(home.path("lista.txt"), list).unwrap();
    home.bingo("lista guardar minha lista.txt");
    home.bingo("lista mostrar minha")
}

pub(crate) fn lesson(list: &str, options: &str) -> Home {
    let home = Home::new();
    fs::write(home.path("lista.txt"), list).unwrap();
    home.bingo(&format!("criar festa --palavras lista.txt --semente a {options}"));
    home
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let expected = "Capital do Pará, no Norte = Belém\n2 + 2 = 4\nMetade de 3 = 1,5\n";
    for saved in [
        expected,
        "\u{feff}Capital do Pará, no Norte=Belém\r\n\r\n2 + 2 = 4\r\nMetade de 3  =  1,5",
        "Pergunta;Resposta\nCapital do Pará, no Norte;Belém\n2 + 2;4\nMetade de 3;1,5\n",
        "\"Capital do Pará, no Norte\",Belém\n2 + 2,4\nMetade de 3,\"1,5\"\n",
        "\t1\tCapital do Pará, no Norte\tBelém\n\t2\t2 + 2\t4\n\t3\tMetade de 3\t1,5\n",
        "1. Capital do Pará, no Norte = Belém\n2. 2 + 2 = 4\n3. Metade de 3 = 1,5\n",
    ] {
        assert_eq!(read(saved), expected, "{saved}");
    }
    assert_eq!(read(encoding_rs::WINDOWS_1252.encode(expected).0), expected);
    assert_eq!(read("1,5\n2,5\n"), "1,5\n2,5\n");
    assert_eq!(read("• gato\n• urso, polar\n"), "gato\nurso, polar\n");
    assert_eq!(
        read("Se x + 1 = 3, quanto é x? = 2\nDobro de x = 4\tx = 2"),
        "Se x + 1 = 3, quanto é x? = 2\nDobro de x = 4\tx = 2\n"
    );
}

#[test]
fn decimals_powers_and_punctuation_stay_as_they_were_typed() {
    assert_eq!(read("1/2=0,5\n3/2=1,5\n"), "1/2 = 0,5\n3/2 = 1,5\n");
    assert_eq!(read("Pergunta = Resposta\n7x8 = 56\n"), read("7x8,56\n"));
    assert_eq!(read("palavra\tword\n"), "palavra = word\n");
    for list in [
        "R$ 1,15\nR$ 2,20\n",
        "Complete: 2;4;6 = 8\n",
        "dois ao cubo = 2³\nvinte e três = 23\n",
        "10² + 1 = 101\n102 + 1 = 103\n",
    ] {
        assert_eq!(read(list), list);
    }
}

#[test]
fn questions_share_a_cell_and_what_is_wrong_is_named() {
    let home = Home::new();
    let create = |list: &str, options: &str| {
        fs::write(home.path("l.txt"), list).unwrap();
        let output = home.run(&format!("bingo criar festa --palavras l.txt {options}"), "");
        output.out + &output.err
    };
    assert_has(
        &create("2 x 3 = 6\n1 x 6 = 6\na\nb", "--grade 3x3"),
        "tem 3 respostas diferentes, e cartelas diferentes de 9 casas pedem mais 7",
    );
    // Five words make five cards of four, six make 15, and seven make 35.
    assert_has(&create("a\nb\nc\nd\ne", "--grade 2x2 --alunos 16"), "pedem mais 2");
    let wrong = create(&format!("{}\n2 + 2 = 4\n2 + 2 = 5\n3 + 3 =", "x".repeat(41)), "");
    for cause in [
        "Linha 1, “xxxx",
        "tem 41 letras",
        "Linha 3, “2 + 2 | 5”: essa pergunta já tem a resposta “4”",
        "Linha 4, “3 + 3 =”: falta a resposta",
    ] {
        assert_has(&wrong, cause);
    }
    assert_has(&create("a\nb", "--grade 6x6"), "até 5x5");
    assert_has(
        &create("a\nb\nc\nd\ne", "--grade 2x2 --centro-livre"),
        "não tem uma casa no centro",
    );
    assert_has(&create("gato.png", ""), "Linha 1, “gato.png”: não consegui ler");
    assert_has(&create("a\nb\nc\nd\nelo\nELO", "--grade 2x2"), "conta uma vez só: “ELO”");
    home.refuses("gerar festa 6", "pedem mais 1");
    home.refuses("alterar festa --intervalo 1-60", "a lista e a grade não mudam");
    home.refuses("importar festa l.txt", "não importa cartelas");
}

#[test]
fn every_ready_list_is_right_and_fills_a_class() {
    let home = Home::new();
    let listing = home.bingo("lista listar");
    let names: Vec<&str> =
        listing.lines().skip(2).filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(names.len(), 19);
    let roman = |numeral: &str| {
        let values =
            Vec::from_iter(numeral.chars().map(|c| [1, 5, 10, 50, 100]["IVXLC".find(c).unwrap()]));
        (0..values.len())
            .map(|at| if values.get(at + 1) > Some(&values[at]) { -values[at] } else { values[at] })
            .sum::<i64>()
    };
    let mut sums = 0;
    for name in names {
        assert!(
            !home.bingo(&format!("criar {name} --lista {name} --alunos 35")).contains("Repetido"),
            "{name}"
        );
        for line in home.bingo(&format!("lista mostrar {name}")).lines() {
            let words: Vec<&str> = line.split(' ').collect();
            let n = |at: usize| words[at].parse::<i64>().unwrap();
            let is_right = match words[..] {
                [_, "+", _, "=", _] => n(0) + n(2) == n(4),
                [_, "−", _, "=", _] => n(0) - n(2) == n(4),
                [_, "×", _, "=", _] => n(0) * n(2) == n(4),
                [_, "÷", _, "=", _] => n(0) == n(2) * n(4),
                [_, "=", numeral] if name.starts_with("romanos") => roman(numeral) == n(0),
                [.., word, "=", syllable] if name == "silabas" => {
                    word.to_uppercase().starts_with(syllable)
                }
                _ => continue,
            };
            assert!(is_right, "{line}");
            sums += 1;
        }
    }
    assert!(sums > 1000, "{sums}");
}

#[test]
fn a_list_is_kept_replaced_used_and_forgotten() {
    let home = Home::new();
    fs::write(home.path("l.txt"), home.bingo("lista mostrar alfabeto") + "Ç\n").unwrap();
    home.refuses("lista guardar Alfabeto l.txt", "lista pronta");
    home.bingo("lista guardar '2º ano' l.txt\nlista guardar '2º ano' l.txt");
    assert_has(&home.bingo("criar festa --lista '2º ano'"), "27 itens, em 4x4");
    home.bingo("lista remover '2º ano'");
    home.refuses("criar outra --lista '2º ano'", "Não existe a lista");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn labels_stay_text_everywhere() {
    const LABELS: [&str; 5] = ["<b>oi</b>", "\"a\";'b'", "=SOMA(A1)", "</script>", "a&amp;b"];
    let home = lesson(&LABELS.join("\n"), "--grade 2x2");
    home.bingo(
        "gerar festa 5\nvender festa 1-5\npremio adicionar festa Bolo --ganhadores 5
         iniciar festa\nsortear festa --ate-o-fim
         exportar festa --saida c.csv\nrelatorio festa --saida r.csv\nrelatorio festa --saida r.pdf
         imprimir festa --saida c.pdf\nchamada festa --saida f.pdf\nata festa --saida ata.html
         backup festa --saida b.sqlite\nrestaurar b.sqlite --como copia",
    );
    let server = Server::start(&home, "");
    let cells = |file| -> Vec<String> {
        let rows = csv::ReaderBuilder::new()
            .delimiter(b';')
            .from_path(home.path(file))
            .unwrap()
            .into_records();
        rows.flat_map(|row| Vec::from_iter(row.unwrap().iter().map(String::from))).collect()
    };
    let state: Value = serde_json::from_str(&server.get("/api/bingo/festa").body).unwrap();
    let pages = [
        "/organizador/festa",
        "/organizador/festa/folha",
        "/organizador/festa/jogar",
        "/organizador/festa/relatorio",
        "/organizador/festa/tela",
        "/bingo/festa/telao",
    ];
    for label in LABELS {
        let guarded = if label.starts_with('=') { format!("'{label}") } else { label.into() };
        assert!(cells("c.csv").contains(&guarded) && cells("r.csv").contains(&guarded), "{label}");
        for command in ["cartela listar copia", "relatorio copia", "verificar ata.html"] {
            assert_has(&home.bingo(command), label);
        }
        for pdf in ["c.pdf", "f.pdf", "r.pdf"] {
            assert_has(&text_of(&home, pdf), label);
        }
        assert!(state["itens"].as_array().unwrap().iter().any(|item| item["resposta"] == label));
        let escaped = label
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace('"', "&quot;");
        for page in pages {
            let body = server.organise(&format!("GET {page}"), "").body;
            assert!(body.contains(&escaped) && !body.contains("<b>oi"), "{label} in {page}");
        }
    }
    home.bingo("ata festa --saida ata.json");
    fs::write(
        home.path("ata.json"),
        String::from_utf8(home.read("ata.json")).unwrap().replace("SOMA", "SOME"),
    )
    .unwrap();
    home.refuses("verificar ata.json", "NÃO confere");
}

#[test]
fn a_free_centre_counts_for_a_line_and_the_record_agrees() {
    let home = lesson("a\nb\nc\nd\ne\nf\ng\nh\ni", "--grade 3x3 --centro-livre");
    home.bingo(
        "participante adicionar festa Ana\ncartela adicionar festa Ana 1 2 3 4 5 6 7 8
         premio adicionar festa Bolo --padrao quina\niniciar festa --globo --conferencia automatica\nsortear festa 4",
    );
    assert_has(
        &home.bingo("conferir festa 1"),
        "   a    b    c\n  [d]  [*]   e\n   f    g    h\nNão bateu para Bolo: falta e.",
    );
    assert_has(&home.bingo("sortear festa 5"), "BINGO! Ana");
    assert_has(&home.bingo("ata festa --saida ata.json\nverificar ata.json"), "Itens: d | e");
    home.refuses("criar outra --numeros 8 --grade 3x3", "tem 9 casas");
}

#[test]
fn too_many_pictures_are_refused_before_any_is_opened() {
    let home = Home::new();
    let lines = (0..301).map(|n| format!("foto{n}.png;palavra {n}\n"));
    fs::write(home.path("l.csv"), String::from_iter(lines)).unwrap();
    home.refuses("criar festa --palavras l.csv", "301 figuras, e cabem 300");
    home.bingo("criar festa --palavras l.csv --colunas -,resposta");
}

#[test]
fn pictures_are_items_that_travel_with_the_event() {
    let home = Home::new();
    for (shade, name) in (0..).zip(["gato", "urso_polar", "sapo"]) {
        picture(&home, &format!("{name}.png"), (8, 8), shade * 80);
    }
    fs::write(home.path("l.txt"), "gato.png\nQuem vive no gelo? = urso_polar.png\nsapo.png = frog")
        .unwrap();
    home.bingo(
        "criar festa --palavras l.txt --grade 1x2\ngerar festa 3\nbackup festa --saida b.sqlite",
    );
    home.bingo("remover festa --sim\nrestaurar b.sqlite\nimprimir festa --saida c.pdf");
    assert_has(&home.bingo("cartela listar festa"), "urso polar");
    assert_eq!(home.read("c.pdf").windows(9).filter(|bytes| bytes == b"DCTDecode").count(), 2);
    home.refuses("lista guardar bichos l.txt", "copie o bingo");
}
