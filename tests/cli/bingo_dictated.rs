//! A print shop's cards, read out by their holders.

use crate::{
    home::{Home, assert_has},
    server::Server,
};

const BY_COLUMNS: &str = "1 2 3 4 5 16 17 18 19 20 31 32 34 35 46 47 48 49 50 61 62 63 64 65";
const BY_ROWS: &str = "1 16 31 46 61 2 17 32 47 62 3 18 48 63 4 19 34 49 64 5 20 35 50 65";
const NINETY: &str = "1 12 23 34 45 2 13 56 67 78 24 35 57 79 90";
const ASCENDING: &str = "1 2 12 13 23 24 34 35 45 56 57 67 78 79 90";

/// Each prize is `NAME OPTIONS`.
fn round(format: u8, prizes: &[&str], balls: &str) -> Home {
    let prizes: String =
        prizes.iter().map(|prize| format!("premio adicionar festa {prize}\n")).collect();
    Home::with(&format!(
        "criar festa --formato {format} --sem-cartelas\n{prizes}iniciar festa --globo\nsortear festa {balls}"
    ))
}

#[test]
fn a_card_by_columns_is_judged_by_its_rows() {
    let home = round(75, &["Bolo --padrao linha"], "1 16 31 46 61");
    assert_has(
        &home.bingo(&format!("gritar festa Ana {BY_COLUMNS}")),
        "  [1] [16] [31] [46] [61]\n",
    );
    home.bingo("confirmar festa\nata festa --saida ata.json\nverificar ata.json");
    assert_eq!(home.winners(), "Bolo: Ana");

    let home = round(75, &["Bolo --padrao linha"], "1 2 3 4 5");
    assert_has(&home.bingo(&format!("gritar festa Ana {BY_COLUMNS}")), "Não bateu");
}

#[test]
fn a_shout_may_name_the_free_centre() {
    let whole = |mark| BY_ROWS.replace("18 48", &format!("18 {mark} 48"));
    for card in [whole("0"), whole("X"), "3 18 Livre 48 63".into()] {
        let home = round(75, &["Bolo --padrao linha"], "3 18 48 63");
        let server = Server::start(&home, "");
        server.fill("/tela", "gritou", &format!("nome=Ana&cartela={}", card.replace(' ', "+")));
        home.bingo("confirmar festa");
        assert_eq!(home.winners(), "Bolo: Ana", "{card}");
    }
}

#[test]
fn the_commands_take_the_free_centre_too() {
    let home = round(75, &["Bolo --padrao linha"], "3 18 48 63");
    let card = BY_COLUMNS.replace("32 34", "32 X 34");
    assert_has(&home.bingo(&format!("conferir festa {card}")), "[3] [18]  [*] [48] [63]");
    home.bingo(&format!("gritar festa Pio X {card}\nconfirmar festa"));
    assert_eq!(home.winners(), "Bolo: Pio X");
}

#[test]
fn a_shape_that_no_card_has_is_refused() {
    round(75, &["Bolo --padrao quina"], "1 2 3 4")
        .refuses("gritar festa Ana 1 2 3 4", "Nenhuma cartela tem");
    round(90, &["Bolo --padrao linha"], "1 2 3 4 5")
        .refuses("gritar festa Ana 1 2 3 4 5", "Nenhuma cartela tem");
}

#[test]
fn one_card_takes_one_place_however_it_is_typed() {
    let home = round(75, &["Bolo --padrao linha --ganhadores 3"], "1 16 31 46 61 2 17 32 47 62");
    home.bingo("gritar festa Ana 1 16 31 46 61");
    home.refuses(
        &format!("gritar festa Ana {BY_ROWS}"),
        "O grito de Ana, com essa cartela, já está anotado",
    );
    home.bingo("confirmar festa");
    assert_has(&home.bingo(&format!("gritar festa Ana {BY_COLUMNS}")), "já tinha ganhado");
    home.refuses("gritar festa Ana 2 17 32 47 62", "digite-a inteira");
    assert_eq!(home.winners(), "Bolo: Ana");
}

#[test]
fn a_second_line_is_known_to_be_of_a_card_that_has_won_once_that_card_was_given_whole() {
    let prizes = ["Bolo --padrao linha", "Rádio --padrao cantos", "TV --padrao linha"];
    let home = round(75, &prizes, "1 16 31 46 61 2 17 32 47 62 5 65");
    home.bingo("gritar festa Ana 1 16 31 46 61\nconfirmar festa");
    home.bingo(&format!("gritar festa Ana {BY_ROWS}\nconfirmar festa"));
    assert_has(&home.bingo("gritar festa Ana 2 17 32 47 62"), "já tinha ganhado");
}

#[test]
fn the_same_whole_card_under_another_name_counts_only_if_it_is_said_to_be_a_twin() {
    let home = round(75, &["Bolo --padrao linha --ganhadores 2"], "1 16 31 46 61");
    home.bingo(&format!("gritar festa Ana {BY_ROWS}\nconfirmar festa"));
    assert_has(
        &home.bingo(&format!("gritar festa Aninha {BY_COLUMNS}")),
        "a mesma cartela que Ana",
    );
    home.bingo(&format!("gritar festa Bia {BY_ROWS} --outra-cartela\nconfirmar festa"));
    assert_eq!(home.winners(), "Bolo: Ana, Bia");
}

#[test]
fn an_ascending_card_is_judged_where_order_cannot_matter_and_asked_for_where_it_can() {
    let full = round(90, &["Bolo"], NINETY);
    full.bingo(&format!(
        "gritar festa Ana {ASCENDING}\nconfirmar festa\nata festa --saida a.json\nverificar a.json"
    ));
    assert_eq!(full.winners(), "Bolo: Ana");

    let line = round(90, &["Bolo --padrao linha"], "1 12 23 34");
    assert_has(&line.bingo(&format!("conferir festa {ASCENDING}")), "Não bateu");
    line.bingo("sortear festa 45");
    line.refuses(&format!("gritar festa Ana {ASCENDING}"), "digite linha por linha");
}

#[test]
fn a_ninety_card_without_its_rows_is_drawn_with_five_numbers_in_each() {
    let home = round(90, &["Bolo"], "89");
    for card in [ASCENDING, "1 2 3 10 11 12 20 21 22 30 31 32 40 41 42"] {
        let screen = home.bingo(&format!("conferir festa {card}"));
        let rows = screen.lines().filter(|line| line.contains('·'));
        let numbers = rows.map(|row| row.split_whitespace().filter(|cell| *cell != "·").count());
        assert_eq!(Vec::from_iter(numbers), [5, 5, 5], "{screen}");
    }
}

#[test]
fn a_column_that_lost_a_quina_does_not_win_the_line_after_it() {
    let home = round(75, &["Bolo --padrao quina", "Rádio --padrao linha"], "1 2 3 4 5 16 31 46 61");
    home.bingo("gritar festa Ana 1 2 3 4 5\ngritar festa Bia 1 16 31 46 61\nconfirmar festa\ndesempatar festa 3 9");
    assert_eq!(home.winners(), "Bolo: Bia; Rádio: ");
}

#[test]
fn a_dictated_winner_is_passed_over_prize_by_prize() {
    let home = round(75, &["Bolo --padrao linha", "Rádio --padrao cantos"], "1 16 31 46 61 5 65");
    home.bingo("gritar festa Ana 1 16 31 46 61\nconfirmar festa\ngritar festa Ana 1 5 61 65\nconfirmar festa");
    home.bingo("recusar festa Ana");
    assert_eq!(home.winners(), "Bolo: Ana; Rádio: ");
    home.bingo("recusar festa Ana");
    assert_eq!(home.winners(), "Bolo: ; Rádio: ");
    home.refuses("recusar festa Ana", "Ana não ganhou nem disputa");
}

#[test]
fn a_dictated_shout_refused_over_a_mistyped_ball_can_be_upheld() {
    let home = round(75, &["Bolo --padrao linha"], "1 16 31 46 71");
    home.bingo("gritar festa Caio 1 16 31 46 70\nsortear festa 62\ngritar festa Ana 1 16 31 46 62\nconfirmar festa");
    assert_has(&home.bingo("corrigir festa 71 70"), "O grito de Caio, na 5ª bola, era verdadeiro");
    home.bingo("acatar festa Caio\nata festa --saida ata.json\nverificar ata.json");
    assert_eq!(home.winners(), "Bolo: Caio");
}

#[test]
fn a_card_typed_again_to_mend_a_slip_takes_no_second_place() {
    let home = round(75, &["Bolo --padrao linha --ganhadores 2"], "1 16 31 46 61");
    home.bingo(&format!("gritar festa Ana {}", BY_ROWS.replace("65", "66")));
    home.refuses(&format!("gritar festa Ana {BY_ROWS}"), "desfaça o grito");
    home.refuses("gritar festa Aninha 1 16 31 46 61", "Ana já gritou com esses mesmos");
}

#[test]
fn someone_passed_over_does_not_come_back_under_another_name_or_card() {
    let home = round(75, &["Bolo --padrao linha"], "1 16 31 46 61 6 21 36 51 66");
    home.bingo(&format!("gritar festa Ana {BY_ROWS}\nconfirmar festa\nrecusar festa Ana"));
    assert_has(&home.bingo(&format!("gritar festa Aninha {BY_ROWS}")), "Nada foi anotado");
    let other = "6 21 36 51 66 7 22 37 52 67 8 23 53 68 9 24 39 54 69 10 25 40 55 70";
    home.refuses(&format!("gritar festa Ana {other}"), "passado adiante");
}

#[test]
fn a_known_card_wins_its_next_prize_under_its_first_name() {
    let home = round(75, &["Bolo --padrao linha", "TV --padrao cantos"], "1 16 31 46 61 5 65");
    for name in ["Ana", "'Ana Souza'"] {
        home.bingo(&format!("gritar festa {name} {BY_ROWS}\nconfirmar festa"));
    }
    assert_eq!(home.winners(), "Bolo: Ana; TV: Ana");
}

#[test]
fn on_the_familys_screen_the_same_line_under_a_second_name_is_asked_about_and_can_be_withdrawn() {
    let home = round(75, &["Bolo --padrao linha"], "1 16 31 46 61");
    let server = Server::start(&home, "");
    let shout =
        |name| server.fill("/tela", "gritou", &format!("nome={name}&cartela=1+16+31+46+61"));
    shout("Ana");
    let question = shout("Aninha");
    question.says(200, "É outro papel?");
    server.answer(&question, 0).says(200, "Desfazer o grito de Aninha");
    server.fill("/tela", "desfazer-tela", "");
    server.fill("/tela", "bateu-tela", "");
    assert_eq!(home.winners(), "Bolo: Ana");
}

#[test]
fn only_a_shout_that_holds_makes_a_participant() {
    let home = round(75, &["Bolo --padrao linha --ganhadores 2"], "1 16 31 46 61");
    home.bingo(&format!("gritar festa Ana {BY_ROWS}\ngritar festa Aninha {BY_ROWS}"));
    assert_has(&home.bingo("gritar festa Zeca 6 21 36 51 66"), "Grito falso: Zeca");
    let people = home.bingo("participante listar festa");
    assert!(!people.contains("Aninha") && !people.contains("Zeca"), "{people}");
    assert_eq!(home.round()["ocorrencias"][0]["texto"], "Grito falso: Zeca.");

    home.bingo("confirmar festa\nsortear festa 6 21 36 51 66\ngritar festa zeca 6 21 36 51 66");
    home.bingo("confirmar festa\nparticipante alterar festa Zeca --nome José");
    assert_eq!(home.winners(), "Bolo: Ana, José");
    assert_eq!(home.round()["ocorrencias"][0]["texto"], "Grito falso: José.");
}

#[test]
fn a_wronged_shout_that_was_tried_twice_takes_one_place() {
    let home = round(75, &["Bolo --padrao linha --ganhadores 3"], "1 16 31 46 71 2 17 32 47");
    home.bingo("gritar festa Caio 1 16 31 46 70\ngritar festa Caio 1 16 31 46 70");
    home.bingo("gritar festa Bia 2 17 32 47 70\ncorrigir festa 71 70\nacatar festa Caio");
    assert_eq!(home.winners(), "Bolo: Caio, Bia");
}

#[test]
fn upholding_takes_each_paper_once_under_whatever_names() {
    let wronged = |shouts: &str| {
        let home =
            round(75, &["Bolo --padrao linha --ganhadores 2", "Moto"], "1 16 31 46 2 17 32 47 62");
        home.bingo(&format!("{shouts}\ncorrigir festa 62 61"));
        home
    };
    let one_paper = wronged("gritar festa Ana 1 16 31 46 61\ngritar festa Aninha 1 16 31 46 61");
    one_paper.bingo("acatar festa Aninha");
    one_paper.refuses("acatar festa Ana", "mesmos números");
    assert_eq!(one_paper.winners(), "Bolo: Aninha; Moto: ");
    let two_papers = wronged("gritar festa Ana 1 16 31 46 61\ngritar festa Ana 2 17 32 47 61");
    two_papers.bingo("acatar festa Ana");
    assert_eq!(two_papers.winners(), "Bolo: Ana, Ana; Moto: ");
}
