//! What is exported opens in Excel, and imports back to the same event.

use std::fs;

use fastrand::Rng;

use crate::home::{Home, assert_has, times};

const NAMES: [&str; 14] = [
    "Ana",
    "Nome",
    "Total",
    "007",
    "1 2 3",
    "1/2",
    "=SOMA(A1:A9)",
    "+55",
    "@tia",
    "'Zé",
    "'=1",
    "Silva; \"Zeca\", o neto",
    "3º ano",
    "Ǎna Ζωή 🌽",
];
const FORMATS: [&str; 5] =
    ["--formato 75", "--formato 90", "", "--intervalo 0-999 --grade 2x3", "--numeros 1"];

/// An event with awkward names, namesakes, several series and grids, gaps, and sales.
fn random_event(random: &mut Rng, format: &str) -> Home {
    let home = Home::with(&format!("criar festa {format} --semente {}", random.u32(..)));
    let quoted = |name| shlex::try_quote(name).unwrap();
    let people = random.usize(1..6);
    for person in 0..people {
        let name = if person < 2 { NAMES[0] } else { NAMES[random.usize(1..NAMES.len())] };
        let phones = ["", "--telefone +5511900000000"];
        let phone = if person == 0 {
            phones[random.usize(..2)].into()
        } else {
            format!("--telefone 0{person}")
        };
        home.bingo(&format!("participante adicionar festa {} {phone}", quoted(name)));
    }
    home.bingo("serie alterar festa Principal --nome Dia --cor '#123456'");
    home.bingo(&format!("serie adicionar festa Extra --grades {}", random.usize(1..4)));
    for series in ["Dia", "Extra"] {
        home.bingo(&format!("gerar festa 9 --serie {series}"));
        for serial in (1..9).filter(|_| random.bool()).collect::<Vec<_>>() {
            let (buyer, seller) =
                (random.usize(1..=people), quoted(NAMES[random.usize(..NAMES.len())]));
            let command = match random.u8(..4) {
                0 => format!("cartela remover festa {serial}"),
                1 => format!("vender festa {serial}"),
                _ => format!("vender festa {serial} --para '#{buyer}' --vendedor {seller}"),
            };
            home.bingo(&format!("{command} --serie {series}"));
        }
    }
    home
}

/// Everything about the cards, through commands that share nothing with the export.
fn described(home: &Home) -> (String, Vec<String>) {
    let cards = "serie listar festa\ncartela listar festa\ncartela listar festa --serie Extra";
    let people = home.bingo("participante listar festa");
    let without_number = |line: &str| Vec::from_iter(line.split_whitespace().skip(1)).join(" ");
    let mut people: Vec<String> = people.lines().map(without_number).collect();
    people.sort();
    (home.bingo(cards), people)
}

#[test]
fn any_event_comes_back_the_same_and_only_once() {
    for seed in 0..times("EXPORTS", FORMATS.len()) {
        let format = FORMATS[seed % FORMATS.len()];
        let original = random_event(&mut Rng::with_seed(seed as u64), format);
        let expected = described(&original);
        for name in ["cartelas.csv", "cartelas.xlsx"] {
            original.bingo(&format!("exportar festa --saida {name}"));
            let copy = Home::with(&format!("criar festa {format}"));
            fs::copy(original.path(name), copy.path(name)).unwrap();
            for again in [false, true] {
                let said = copy.bingo(&format!("importar festa {name}"));
                assert_eq!(said.contains("nenhuma cartela nova"), again, "seed {seed}: {said}");
                assert_eq!(described(&copy), expected, "seed {seed}, {name}");
            }
        }
    }
}

#[test]
fn a_brazilian_excel_reads_names_as_text() {
    let home = Home::with(
        "criar festa --numeros 2
         participante adicionar festa '=SOMA(1;2)' --telefone 11912345678
         cartela adicionar festa '#1' 7 8
         premio adicionar festa Pão
         iniciar festa --globo --conferencia automatica
         sortear festa 9 7 8
         exportar festa --saida cartelas.csv
         relatorio festa --saida relatorio.csv",
    );
    let read = |name| fs::read_to_string(home.path(name)).unwrap();
    assert_eq!(
        read("cartelas.csv"),
        "\u{feff}Série;Cor;Cartela;Participante;Telefone;Vendida;Vendedor;n1;n2\r\n\
         Principal;vermelha;1;\"'=SOMA(1;2)\";'11912345678;sim;;7;8\r\n"
    );
    for row in
        ["Bola;1;1;9;", "Vencedor;1;3;;Pão;1;\"'=SOMA(1;2)\"", "Classificação;1;1;", "Vendas;"]
    {
        assert_has(&read("relatorio.csv"), row);
    }
    home.refuses("exportar festa --saida cartelas.pdf", ".csv ou .xlsx");
}
