//! A name alone makes nobody the same person as someone with a phone.

use std::fs;

use crate::{
    home::{Home, assert_has},
    server::Server,
};

const BLOCK: &str = "criar festa --numeros 2 --preco 10
    gerar festa 9
    vendedor adicionar festa Ana
    entregar festa 1-5 --vendedor Ana";

impl Home {
    /// `name;phone;sold;seller` for each card, as the export has them.
    pub(crate) fn buyers(&self) -> Vec<String> {
        self.bingo("exportar festa --saida agora.csv");
        let text = String::from_utf8(self.read("agora.csv")).unwrap().replace('\'', "");
        let rows = text.lines().skip(1).map(|line| Vec::from_iter(line.split(';')));
        rows.filter(|cells| !cells[2].is_empty()).map(|cells| cells[3..7].join(";")).collect()
    }
}

#[test]
fn a_stub_without_a_phone_is_not_its_namesakes() {
    let home = Home::with(&format!("{BLOCK}\ncanhoto festa 1 Maria"));
    assert_has(
        &home.bingo("canhoto festa 2 Maria --telefone 111"),
        "outra pessoa com o nome Maria",
    );
    home.bingo("canhoto festa 3 Rui --telefone 222\ncanhoto festa 4 Rui");
    let expected = ["Maria;-;sim;Ana", "Maria;111;sim;Ana", "Rui;222;sim;Ana", "Rui;-;sim;Ana"];
    assert_eq!(home.buyers()[..4], expected);
}

#[test]
fn a_stub_typed_again_gives_its_own_buyer_the_phone() {
    let home = Home::with(&format!(
        "{BLOCK}\ncanhoto festa 1 Lia\ncanhoto festa 1 Lia --telefone 111\ncanhoto festa 1 Lia
         canhoto festa 2 Rui\ncanhoto festa 3 Rui\ncanhoto festa 3 Rui --telefone 222"
    ));
    assert_eq!(home.buyers()[..3], ["Lia;111;sim;Ana", "Rui;-;sim;Ana", "Rui;222;sim;Ana"]);
    assert_has(&home.bingo("mostrar festa"), "3 participantes");
    assert_has(&home.bingo("canhoto festa 1 Lia --telefone 333"), "era 111");
}

#[test]
fn the_console_asks_before_it_takes_a_buyer_for_someone_with_a_phone() {
    let home = Home::with(&format!("{BLOCK}\ncanhoto festa 1 Maria --telefone 111"));
    let server = Server::start(&home, "");
    let question = server.fill("/vendas", "vender", "cartelas=6&para=maria");
    question.says(200, "É a mesma pessoa?");
    assert_eq!(home.buyers()[5], ";;não;");
    server.answer(&question, 0);
    assert_eq!(home.buyers()[5], "Maria;111;sim;");
}

#[test]
fn a_list_with_phones_tells_namesakes_apart_and_one_without_means_who_is_known() {
    let home = Home::with("criar festa --numeros 2\nparticipante adicionar festa Rui --telefone 9");
    fs::write(home.path("a.csv"), "Nome;n1;n2\nRui;1;2").unwrap();
    fs::write(home.path("b.csv"), "Nome;Telefone;n1;n2\nMaria;;3;4\nMaria;111;5;6").unwrap();
    assert_has(
        &home.bingo("importar festa a.csv\nimportar festa b.csv"),
        "pessoas diferentes: Maria",
    );
    assert_eq!(home.buyers(), ["Rui;9;sim;", "Maria;-;sim;", "Maria;111;sim;"]);
}
