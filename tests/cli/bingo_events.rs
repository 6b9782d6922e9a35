//! Whole events: listing, altering, copying, removing, backing up and restoring.

use std::fs;

use crate::{
    bingo_brief::small_event,
    home::{Home, assert_has},
};

const HALF_PLAYED: &str = "premio adicionar festa Bolo\npremio adicionar festa Moto --rodada 2
                           iniciar festa\nsortear festa\nsortear festa";

#[test]
fn events_are_listed_altered_and_removed() {
    let home = small_event("", HALF_PLAYED);
    home.refuses("criar FESTA", "Já existe o evento festa");
    home.refuses("alterar festa --intervalo 1-30", "rodada em andamento");
    assert_has(&home.bingo("alterar festa --titulo 'São João'\nlistar"), "São João");
    assert_has(&home.bingo("demo\ndemo"), "Evento demo-2 pronto");
    home.refuses("remover festa", "use --sim");
    assert!(!home.bingo("remover festa --sim\nlistar").contains("São João"));
    assert_has(&home.bingo("criar festa\nmostrar festa"), "0 participantes, 0 cartelas");
}

#[test]
fn a_copy_starts_afresh_with_a_secret_of_its_own() {
    let home = small_event("", HALF_PLAYED);
    home.bingo("copiar festa outra\ncopiar festa vazia --so-premios\niniciar outra");
    assert_eq!(home.bingo("cartela listar outra"), home.bingo("cartela listar festa"));
    let (copy, original) = (&home.report("outra")["rodadas"][0], home.round());
    assert_eq!(copy["hash_inicial"], original["hash_inicial"]);
    assert_ne!(copy["compromisso"], original["compromisso"]);
    assert_has(
        &home.bingo("mostrar vazia"),
        "0 cartelas (0 em jogo)\nRodada 1, por jogar: Bolo\nRodada 2",
    );
}

#[test]
fn a_backup_goes_on_in_another_folder_with_the_same_draw() {
    let (home, other) = (small_event("", HALF_PLAYED), Home::with("demo"));
    home.bingo("backup festa --saida festa.quermesse");
    fs::copy(home.path("festa.quermesse"), other.path("festa.quermesse")).unwrap();
    other.bingo("restaurar festa.quermesse");
    for home in [&home, &other] {
        home.bingo(
            "sortear festa --ate-o-fim\niniciar festa --palavra milho\nsortear festa --ate-o-fim",
        );
    }
    assert_eq!(other.report("festa"), home.report("festa"));

    home.refuses("restaurar festa.quermesse", "Já existe o evento festa");
    home.bingo("restaurar festa.quermesse --como antes\nrestaurar festa.quermesse --substituir");
    assert_eq!(home.report("antes")["rodadas"], home.report("festa")["rodadas"]);
    assert_eq!(home.balls().len(), 2);
}

#[test]
fn a_bad_backup_changes_nothing() {
    let home = small_event("", "backup festa --saida bom");
    let good = fs::read(home.path("bom")).unwrap();
    for (bytes, reason) in
        [(&good[..good.len() / 2], "danificado"), (b"", "nenhum evento"), (&[7; 999], "não é")]
    {
        fs::write(home.path("ruim"), bytes).unwrap();
        home.refuses("restaurar ruim --substituir", reason);
    }
    home.refuses("restaurar nenhum", "não existe");
    home.refuses("backup festa --saida sem/pasta", "Não consegui gravar");
    assert_has(&home.bingo("mostrar festa"), "3 participantes, 3 cartelas");
}
