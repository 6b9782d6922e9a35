//! Lists of words.

use std::fs;

use super::{answering, check_samples, encoded};
use crate::{
    bingo_print::text_of,
    home::{Home, assert_has, fixture},
    server::Server,
};

const KEEP: &str = "lista guardar minha l.txt";
const ANIMALS: &str = "cão\tdog\ngato\tcat\nave\tbird\npeixe\tfish\nvaca\tcow\n";

fn with(list: &str) -> Home {
    let home = Home::new();
    fs::write(home.path("l.txt"), list).unwrap();
    home
}

fn kept(home: &Home) -> Vec<String> {
    home.bingo("lista mostrar minha").lines().map(|line| line.replace('\t', " = ")).collect()
}

/// With no question.
#[track_caller]
fn read(list: &str) -> String {
    let home = with(list);
    home.bingo(KEEP);
    kept(&home).join("|")
}

#[track_caller]
fn asked(list: &str, cause: &str, answer: &str) -> String {
    let home = with(list);
    answering(&home, KEEP, cause, answer);
    kept(&home).join("|")
}

fn question_about(list: &str) -> String {
    with(list).run(&format!("bingo {KEEP}"), "").err
}

#[test]
fn every_sample_gives_its_result() {
    check_samples("words", "lista guardar minha", kept);
}

#[test]
fn every_ready_list_comes_back_with_no_question() {
    let home = Home::new();
    for line in home.bingo("lista listar").lines().skip(2) {
        let list =
            home.bingo(&format!("lista mostrar {}", line.split_whitespace().next().unwrap()));
        let mut lines = Vec::from_iter(list.lines());
        let again = read(&list);
        let mut again = Vec::from_iter(again.split('|'));
        lines.sort_unstable();
        again.sort_unstable();
        assert_eq!(again, lines);
    }
}

#[test]
fn a_first_line_to_translate_is_no_header() {
    assert_eq!(read("pergunta = question\ncão = dog"), "pergunta = question|cão = dog");
    assert_eq!(read("resposta\tanswer\ncão\tdog"), "resposta = answer|cão = dog");
}

#[test]
fn a_title_of_two_cells_above_the_header_is_no_item() {
    let list = format!("Profª Márcia\t5º ano B\n\nPergunta\tResposta\n{ANIMALS}");
    assert_eq!(read(&list), read(ANIMALS));
    assert_has(
        &question_about(&format!("Prof. Ana\t5º B\nPortuguês\tInglês\n{ANIMALS}")),
        "parece um título",
    );
}

#[test]
fn an_item_that_reads_like_a_header_takes_no_other_with_it() {
    let list = "alto;baixo\ndia;noite\npergunta;resposta\nquente;frio";
    assert_eq!(read(list), "alto = baixo|dia = noite|pergunta = resposta|quente = frio");
    assert_has(
        &question_about("alto;baixo\nfrente;verso\ndia;noite\nquente;frio"),
        "parece um título",
    );
}

#[test]
fn a_second_list_at_the_side_is_asked_about() {
    let list = "Pergunta;Resposta;;Pergunta;Resposta\ncão;dog;;ave;bird\ngato;cat;;vaca;cow";
    assert_eq!(asked(list, "outra lista, ao lado", "Usar só a primeira"), "cão = dog|gato = cat");
}

#[test]
fn a_dash_is_a_sign_unless_the_list_shows_it_to_be_a_bullet() {
    assert_eq!(read("- 1 + 1 = 0\n- 2 + 5 = 3"), "- 1 + 1 = 0|- 2 + 5 = 3");
    assert_eq!(
        read("- 7 x 8 = 56\n- 1 + 1 = 0\n- 3 ao cubo = 27"),
        "7 x 8 = 56|- 1 + 1 = 0|3 ao cubo = 27"
    );
    assert_eq!(read("- 5\n- 3"), "- 5|- 3");
    assert_eq!(read("- 50% de 10 = 5\n- 2² = 4"), "50% de 10 = 5|2² = 4");
    assert_eq!(read("- gato\n- 7 anões"), "gato|7 anões");
    assert_eq!(read("1 - 1 = 0\n2 - 1 = 1\n3 - 1 = 2"), "1 - 1 = 0|2 - 1 = 1|3 - 1 = 2");
}

#[test]
fn a_clean_list_gets_no_question_and_stays_as_it_is() {
    for list in [
        "3 x 1,5\n2 x 2,5\n10 ÷ 2,5",
        "12 - 3\n20 - 4\n18 - 2",
        "1.º = primeiro\n2.º = segundo\n3.º = terceiro",
        "|-3| = 3\n|5| = 5\n|-7| = 7",
        "Verso\nEstrofe\nRima\nPoema\nSoneto",
        "Gato\ncão\nvaca\npato\nsapo\nrato\nboi\nave\nonça\nanta",
        "Cachorro = Dog\ngato = cat\nvaca = cow\npato = duck\nsapo = frog",
        "nome = name\nidade = age\ncor = colour",
        "Português\nMatemática\nHistória",
    ] {
        assert_eq!(read(list), list.replace('\n', "|"));
    }
    assert_eq!(read("1,5, 2,5, 3,5"), "1,5|2,5|3,5");
    assert_eq!(read("vaca, galinha e porco."), "vaca|galinha|porco");
    assert_eq!(
        read("Questão;Enunciado;Gabarito\n1;Do Peru?;Lima\n3;Do Chile?;Santiago"),
        "Do Peru? = Lima|Do Chile? = Santiago"
    );
}

#[test]
fn a_chats_and_a_word_processors_marks_are_no_items() {
    for list in [
        "```text\ncão = dog\ngato = cat\n```",
        "## Bichos\n\n1. **cão** = dog\n2. **gato** = cat\n---",
        "| Bicho | Em inglês |\n|---|:--:|\n| cão | dog |\n| gato | cat |",
        "o\tcão = dog\no\tgato = cat",
        "a) cão = dog\nb) gato = cat",
        "cão = dog; gato = cat",
        "cão\t=\tdog\ngato\t=\tcat",
        "#separator:\u{a0}\ncão\tdog\ngato\t= cat",
        "1.\tcão = dog\n2.\tgato = cat",
        "\"cão,dog\"\n\"gato,cat\"",
        "Pergunta, Resposta\ncão, dog\ngato, cat",
        "cão = dog;\ngato = cat;",
    ] {
        assert_eq!(read(list), "cão = dog|gato = cat", "{list}");
    }
    assert_eq!(
        read("\"Ser ou não ser\" é de quem?\tHamlet\n2**3\t8"),
        "\"Ser ou não ser\" é de quem? = Hamlet|2**3 = 8"
    );
}

#[test]
fn ankis_and_quizlets_exports_come_in() {
    let anki = "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\n\
        a1;Básico;\"10<sup>2</sup>\";\"<div>cem</div>[sound:cem.mp3]\";conta\n\
        b2;Omissão;{{c1::Belém::cidade}} fica no Pará;;\n";
    assert_eq!(read(anki), "10² = cem|___ fica no Pará = Belém");
    assert_eq!(read("cão\t<b>dog</b>\ngato\tcat&nbsp;"), "cão = dog|gato = cat");
    assert_eq!(read("#html:false\nnegrito\t<b>oi</b>"), "negrito = <b>oi</b>");
    assert_eq!(
        read("cão,dog;gato,cat;ave,bird;boi,ox;"),
        "cão = dog|gato = cat|ave = bird|boi = ox"
    );
    assert_eq!(
        read("cão,dog, hound\ngato,cat\nave,bird"),
        "cão = dog, hound|gato = cat|ave = bird"
    );
}

#[test]
fn where_two_readings_fit_each_answer_gives_its_own() {
    let states = "Estado;Capital\nAcre;Rio Branco\nPará;Belém";
    let unknown = ANIMALS.replace("cão\tdog", "Bicho\tComo se fala\ncão\tdog");
    let formulas = "Área;A = l²\nForça;F = ma\nDensidade;d = m/V";
    let long = "Sol\tA estrela que fica no centro do nosso sistema";
    for (list, cause, answer, expected) in [
        (states, "parece um cabeçalho", "Fica de fora", "Acre = Rio Branco|"),
        (states, "parece um cabeçalho", "Faz parte", "Estado = Capital|"),
        (&unknown, "parece um cabeçalho", "Fica de fora", "cão = dog|"),
        ("Frutas\n\nCaju\nJaca\nManga", "parece um título", "Fica de fora", "Caju|"),
        (formulas, "ponto e vírgula", "É isso", "Área = A = l²|"),
        ("Natal - RN\nBelém - PA\nIta - SC", "traço", "Cada linha", "Natal - RN|"),
        ("1 - cão - dog\n2 - boi - ox\n3 - ave - bird", "traço", "É isso", "cão = dog|"),
        ("cão => dog\nboi => ox\nave => bird", "seta", "É isso", "cão = dog|"),
        ("cão---dog\nboi---ox\nave---bird", "outro sinal", "É isso", "cão = dog|"),
        ("4\nCaju\nJaca\nManga\nUmbu", "parece um cabeçalho", "Fica de fora", "Caju|"),
        (
            "Pergunta;A;B;Resposta\nQuem mia?;cão;gato;2",
            "qual das opções",
            "As cartelas",
            "Quem mia? = 2",
        ),
        ("João 3,16\nMateus 5,9\nLucas 1,28", "vírgula", "Cada linha", "João 3,16|"),
        ("go=went,gone\nsee=saw,seen\ndo=did,done", "vírgula", "O que separa", "go = went,gone|"),
        (
            "Quem mia? gato\nQuem late? cão\nQuem pia? pinto",
            "outro sinal",
            "É isso",
            "Quem mia? = gato|",
        ),
        (
            "Pergunta,Resposta\nMetade de 5,2,5\nMetade de 3,1,5\nMetade de 8,4",
            "vírgula a mais",
            "Ficam de fora",
            "Metade de 8 = 4",
        ),
        (
            "Nº;Por extenso\n10;dez\n25;vinte e cinco\n31;trinta e um\n40;quarenta\n7;sete",
            "numeração",
            "A pergunta",
            "10 = dez|",
        ),
        ("1;caju\n2;jaca", "numeração", "Só a coluna 2", "caju|"),
        ("1;one\n2;two", "numeração", "A pergunta é a coluna 1", "1 = one|"),
        (
            "Pará;Qual é o PA?\nAcre;E o AC?",
            "segunda coluna",
            "A pergunta é a coluna 2",
            "Qual é o PA? = Pará|",
        ),
        ("a,b\nc,d\nMetade de 3,1,5", "vírgula a mais", "Fica de fora", "a = b|c = d"),
        (
            long,
            "45 letras",
            "Trocar os lados",
            "A estrela que fica no centro do nosso sistema = Sol",
        ),
    ] {
        let result = asked(list, cause, answer);
        assert!(result.starts_with(expected), "{result}");
    }
}

#[test]
fn nothing_is_saved_until_the_doubt_is_settled() {
    let home = with(&(ANIMALS.replace('\t', " - ") + "boi\n"));
    let create = "criar festa --palavras l.txt --grade 1x2";
    assert_has(&home.run(&format!("bingo {create}"), "").err, "Nada foi criado.");
    assert!(!home.bingo("listar").contains("festa"));
    let said = home
        .bingo(&format!("{create} --separador traco --colunas resposta,pergunta --sem-linhas 1,6"));
    assert_has(&said, "Nas cartelas: “gato”, para “cat”;");
    home.refuses(&format!("{KEEP} --sem-linhas 9"), "não tem a linha 9");
    home.fails(&format!("bingo {KEEP} --colunas nome"), 2, "pergunta, resposta e -");
}

#[test]
fn what_no_font_draws_is_named_when_the_list_is_given() {
    let list = format!("\u{10fffd}\tnada\n🐟\tpeixe\n{ANIMALS}");
    let result = asked(&list, "(U+10FFFD)", "Deixar de fora");
    assert!(result.starts_with("🐟 = peixe|"), "{result}");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn questions_in_another_script_are_printed_or_refused_by_name() {
    let home = with(&fs::read_to_string(fixture("lists/unprintable-questions.txt")).unwrap());
    let made = home.run("bingo criar festa --palavras l.txt", "");
    // It depends on this computer's fonts.
    if made.status != Some(0) {
        return assert_has(&made.err, "não há como imprimir “犬” (U+72AC)");
    }
    home.bingo("chamada festa --saida c.pdf");
    ["犬", "猫", "🐟"].iter().for_each(|sign| assert_has(&text_of(&home, "c.pdf"), sign));
}

#[test]
fn a_spreadsheets_slip_is_no_item() {
    let result = asked("Metade;1/2\nTerço;01/mar\nErro;#N/D", "fez disso uma data", "Deixar");
    assert_eq!(result, "Metade = 1/2");
    assert_eq!(read("Independência = 7/set"), "Independência = 7/set");
}

#[test]
fn hidden_answers_do_not_put_the_questions_on_the_cards() {
    let (home, mut book) = (Home::new(), rust_xlsxwriter::Workbook::new());
    let sheet = book.add_worksheet().set_column_hidden(1).unwrap();
    sheet.write_row_matrix(0, 0, [["Pergunta", "Resposta"], ["1 x 7", "7"]]).unwrap();
    book.save(home.path("l.xlsx")).unwrap();
    home.refuses("lista guardar minha l.xlsx", "A coluna “Resposta” está oculta");
}

#[test]
fn capitals_part_two_symbols_and_not_two_spellings() {
    let home = with("Cobalto = Co\nMonóxido = CO\nPará = Belém\nCírio = BELÉM");
    let said = home.bingo(KEEP);
    assert_has(&said, "com 3 itens");
    assert_has(&said, "na mesma casa: “BELÉM” com “Belém”");
}

#[test]
fn the_console_takes_a_clean_list_at_once_and_shows_any_other() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let keep = |list: &str| {
        let form = server.organise("GET /organizador/-/palavras", "").form("aula");
        server.send(&form, &format!("acao=guardar&guardar=minha&{}", encoded("lista", list)))
    };
    let shown = keep(&format!("{ANIMALS}Sol\tA estrela que fica no centro do nosso sistema"));
    shown.says(200, "Como fica: 5 itens");
    assert!(!home.bingo("lista listar").contains("minha"));
    let swapped = server.press(&shown, 2);
    swapped.says(200, "Como fica: 6 itens");
    server.press(&swapped, 0).says(200, "guardada, com 6 itens");
    assert_eq!(kept(&home)[0], "dog = cão");
    home.bingo("lista remover minha");
    keep(&format!("Pergunta\tResposta\n{ANIMALS}")).says(200, "guardada, com 5 itens");
}
