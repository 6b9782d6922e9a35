//! Lists of players and of sellers.

use std::fs;

use super::{answering, check_samples, encoded};
use crate::{
    bingo_brief::answers,
    home::{Home, assert_has, fixture},
    server::Server,
};

/// Each card's holder, with their phone if they have one.
fn holders(home: &Home) -> Vec<String> {
    let holder = |row: &String| Vec::from_iter(row.split(';').take(2)).join(" ").trim().to_owned();
    home.buyers().iter().map(holder).collect()
}

#[test]
fn every_sample_gives_its_result() {
    check_samples("names", "gerar festa --nomes", holders);
}

#[test]
fn a_list_given_again_deals_only_to_its_new_names() {
    let home = Home::with("criar festa\nserie adicionar festa Extra");
    let list = fs::read_to_string(fixture("lists/names-again.txt")).unwrap();
    let deal = |more: &str| home.typing("bingo gerar festa --nomes -", list.clone() + more);
    assert_has(&deal(""), "já em jogo: Odete Brandão e Nilo Quaresma.");
    assert_has(&deal(""), "não ganhou outra: Odete Brandão e Nilo Quaresma.");
    deal("Iara\n");
    assert_eq!(holders(&home), ["Odete Brandão", "Nilo Quaresma", "Iara"]);
    assert_has(&deal("Iara\nIara\n"), "Gerei 1 cartela (4)");
    assert_has(&home.typing("bingo gerar festa --serie Extra --nomes -", &list), "Gerei 2");
}

#[test]
fn marks_around_names_get_no_card() {
    for list in [
        "Aluno,Nota 1\nAna Lu,7\nBia,9",
        "Nº;Nome\n1;Ana Lu\n2;\n3;Bia",
        "```\nAna Lu\nBia\n```",
        "• Ana Lu\n• Bia",
        "Nome\n3. Ana Lu\n7) Bia",
        "1 Ana Lu\n2 Bia",
        "Aluno(a)\nAna Lu\nBia\nTotal: 2",
    ] {
        let home = Home::with("criar festa");
        home.typing("bingo gerar festa --nomes -", list);
        assert_eq!(holders(&home), ["Ana Lu", "Bia"], "{list}");
    }
}

#[test]
fn nobody_is_taken_for_a_header_and_no_heading_plays() {
    for (list, cause, answer, expected) in [
        ("Ana Lu;aluna\nBia;aluna\nCaio;aluno", "pode ser o nome", "É ela", "Ana Lu|Bia|Caio"),
        (
            "Ana Lu;não tem\nBia;91234-5678\nCaio;93456-7890",
            "parece um cabeçalho",
            "Faz parte",
            "Ana Lu|Bia 91234-5678|Caio 93456-7890",
        ),
        (
            "Nº;Nome da mãe;Nome do aluno\n1;Rosa;Ana\n2;Lia;Bia",
            "pode ser o nome",
            "É a coluna 3",
            "Ana|Bia",
        ),
        (
            "Escola Sol\nProfessora: Marta\n01 Ana\n02 Bia\nTurma B\n03 Caio",
            "parecem um título",
            "Ficam de fora",
            "Ana|Bia|Caio",
        ),
    ] {
        let home = Home::with("criar festa");
        fs::write(home.path("l.txt"), list).unwrap();
        answering(&home, "gerar festa --nomes l.txt", cause, answer);
        assert_eq!(holders(&home).join("|"), expected);
    }
    for (list, expected) in [
        ("1º ano\n2º ano\n3º ano", "1º ano|2º ano|3º ano"),
        ("Ana, Bia, Caio e Eva", "Ana|Bia|Caio|Eva"),
        ("1. SOUZA, ANA\n2. LIMA, BIA", "SOUZA, ANA|LIMA, BIA"),
        ("Ana\nBia Luz\nCaio Dias\nEva Reis", "Ana|Bia Luz|Caio Dias|Eva Reis"),
    ] {
        let home = Home::with("criar festa");
        home.typing("bingo gerar festa --nomes -", list);
        assert_eq!(holders(&home).join("|"), expected);
    }
}

#[test]
fn a_phone_with_no_name_is_asked_about() {
    let home = Home::with("criar festa");
    fs::write(home.path("l.csv"), "Nome;Telefone\nAna;91234-5678\n;93456-7890").unwrap();
    answering(&home, "gerar festa --nomes l.csv", "Linha 3, “93456-7890”: falta o nome", "Deixar");
    assert_eq!(holders(&home), ["Ana 91234-5678"]);
}

#[test]
fn the_menu_asks_each_doubt_in_turn() {
    let home = Home::with("criar festa");
    let typed = "5|6|6|Ana;Silva;812000101|Bia;Luz;812000102|Os que faltam:| |2|1";
    home.typing("bingo", answers(typed));
    assert_eq!(holders(&home), ["Ana Silva", "Bia Luz"]);
}

#[test]
fn sellers_lose_their_numbers_and_keep_both_phones() {
    const PHONES: &str = "(11) 91234-5678 / (11) 3456-7890";
    for list in [
        format!("1. Ana\t{PHONES}\n2. Bia\t\n4. Caio\t"),
        format!("Vendedores\n1. Ana - {PHONES}\n2. Bia\n3. Caio"),
        format!("Nº;Vendedor;Contato\n1;Ana;{PHONES}\n2;Bia;\n3;Caio;"),
    ] {
        let home = Home::with("criar festa\ngerar festa 3");
        let server = Server::start(&home, "");
        server.fill("/vendas", "vendedores", &encoded("nomes", &list)).says(200, "3 vendedores");
        let sellers = home.accounts()["vendedores"].as_array().unwrap().clone();
        assert_eq!(Vec::from_iter(sellers.iter().map(|own| &own["nome"])), ["Ana", "Bia", "Caio"]);
        assert_has(&home.bingo("vendedor listar festa"), PHONES);
    }
}
