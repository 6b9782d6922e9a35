//! A night with a real globe, and what goes wrong in it.

use serde_json::json;

use crate::{
    bingo_brief::{answers, small_event},
    home::{Home, assert_has},
};

/// Ana holds 1 2 3, Bia 2 3 4 and Caio 7 8 9; the prizes are a cake and then a radio.
fn globe_round(checking: &str) -> Home {
    let prizes = "premio adicionar festa Bolo\npremio adicionar festa Rádio";
    small_event("", &format!("{prizes}\niniciar festa --globo --conferencia {checking}"))
}

#[test]
fn typed_balls_are_checked_and_stop_at_a_decision() {
    let home = globe_round("automatica");
    home.refuses("sortear festa", "precisam ser digitadas");
    home.refuses("sortear festa 1 21 5", "21 está fora do intervalo");
    home.refuses("sortear festa 1", "A bola 1 já saiu");
    assert_has(&home.bingo("sortear festa 2 4 3 7 8"), "espera uma decisão; não entraram: 7, 8.");
    assert_eq!(home.balls(), [1, 2, 4, 3]);
    home.refuses("sortear festa 7", "use desempatar");
}

#[test]
fn equal_stones_draw_again_and_the_loser_takes_the_next_prize() {
    let home = globe_round("automatica");
    assert_has(
        &home.bingo("sortear festa 1 4 2 3"),
        "nesta ordem: Ana (cartela 1) e Bia (cartela 2)",
    );
    home.refuses("desempatar festa 5 6 7", "espera 2 pedras");
    assert_has(&home.bingo("desempatar festa 5 5"), "Empate!");
    home.bingo("desempatar festa 9 2\ndesfazer festa\ndesempatar festa 12");
    assert_eq!(home.winners(), "Bolo: Bia; Rádio: Ana");
    let tie = &home.round()["premios"][0]["empates"][0]["cartelas"];
    assert_eq!((&tie[0]["pedras"], &tie[1]["pedras"]), (&json!([5, 9]), &json!([5, 12])));
}

#[test]
fn only_those_who_shout_win_and_late_shouts_tie() {
    let home = globe_round("no-grito");
    assert_has(&home.bingo("sortear festa 1 2 3"), "já bateu e não gritou: Ana (cartela 1)");
    home.bingo("sortear festa 7 8 9\ngritar festa 3");
    home.refuses("sortear festa 10", "use confirmar");
    home.bingo("gritar festa 1\nconfirmar festa\ndesempatar festa 4 11");
    assert_eq!(home.winners(), "Bolo: Caio; Rádio: Ana");
    assert_eq!(home.round()["premios"][1]["vencedores"][0]["apos_bolas"], 3);

    let drawn =
        small_event("", "premio adicionar festa Bolo\niniciar festa --conferencia no-grito");
    drawn.refuses("sortear festa --ate-o-fim", "uma a uma");
}

#[test]
fn a_false_call_gets_the_checks_answer_and_holds_nothing_up() {
    let home = globe_round("no-grito");
    home.bingo("sortear festa 2 3");
    assert_has(&home.bingo("gritar festa 2"), &home.bingo("conferir festa 2"));
    assert_has(&home.bingo("gritar festa 44"), "não está em jogo");
    home.refuses("confirmar festa", "Não há grito");
    home.bingo("sortear festa 5");
    assert_eq!(
        home.round()["ocorrencias"][0],
        json!({"apos_bolas": 2, "texto": "Grito falso: Bia (cartela 2)."})
    );
}

#[test]
fn an_absent_winners_prize_goes_to_the_next_card() {
    let home = globe_round("automatica");
    home.bingo("sortear festa 1 2 3");
    home.refuses("recusar festa 3", "não ganhou");
    assert_has(&home.bingo("recusar festa 1"), "Deixa de valer: Bolo para Ana");
    home.bingo("sortear festa 4 7 8 9");
    assert_eq!(home.winners(), "Bolo: Bia; Rádio: Caio");
    assert_has(&home.bingo("recusar festa 3"), "Não restam cartelas");
    assert_eq!(home.round()["premios"][1]["sem_ganhador"], 1);
}

#[test]
fn a_wrong_ball_noticed_three_balls_later_is_corrected_in_place() {
    let home = globe_round("automatica");
    home.bingo("sortear festa 7 8 9 1 10 2 3");
    assert_eq!(home.winners(), "Bolo: Caio; Rádio: Ana");
    home.refuses("corrigir festa 5 6", "A bola 5 não saiu");
    home.refuses("corrigir festa 1 2", "A bola 2 já saiu");
    let effect = home.bingo("corrigir festa 1 4 --simular");
    assert_has(
        &effect,
        "Deixa de valer: Rádio para Ana (cartela 1).\nBINGO! Bia (cartela 2) ganha Rádio.",
    );
    assert!(!effect.contains("Bolo") && home.balls()[3] == 1);
    home.bingo("corrigir festa 1 4");
    assert_eq!(
        (home.balls(), home.winners()),
        (vec![7, 8, 9, 4, 10, 2, 3], "Bolo: Caio; Rádio: Bia".into())
    );
    assert_has(
        &home.bingo("relatorio festa"),
        "Com 7 bolas: Correção: a bola anotada como 1 era 4.",
    );
    home.bingo("desfazer festa");
    assert_eq!(home.winners(), "Bolo: Caio; Rádio: Ana");
}

#[test]
fn prizes_change_on_the_spot_and_an_ended_round_goes_on_for_a_new_one() {
    let home = globe_round("automatica");
    home.bingo("sortear festa 7 8 9\npremio adicionar festa Pipoca --padrao acertos:2");
    home.refuses("premio alterar festa Bolo --nome Torta", "já foi disputado");
    assert_has(
        &home.bingo("premio alterar festa pipoca --nome Paçoca --posicao 2"),
        "Caio (cartela 3) ganha Paçoca",
    );
    assert_has(&home.bingo("sortear festa 1 2 3"), "terminou");
    home.bingo("premio adicionar festa Leitoa --doador Zé\nsortear festa 4");
    assert_eq!(home.winners(), "Bolo: Caio; Paçoca: Caio; Rádio: Ana; Leitoa: Bia");
}

#[test]
fn a_late_sale_counts_from_the_next_round_unless_admitted() {
    let home = globe_round("automatica");
    assert_has(&home.bingo("cartela adicionar festa Caio 11 12 13"), "vale a partir da próxima");
    assert_has(&home.bingo("sortear festa 11 12\nconferir festa 4"), "entrou depois do início");
    home.bingo("admitir festa 4\nsortear festa 13\ngerar festa 1\nvender festa 5 --agora");
    assert_eq!(home.winners(), "Bolo: Caio; Rádio: ");
    assert_has(&home.bingo("relatorio festa"), "Com 3 bolas: Entrada na hora: 1 cartela (5).");

    let drawn = small_event("", "premio adicionar festa Bolo\niniciar festa\ngerar festa 1");
    drawn.refuses("vender festa 4 --agora", "Só em rodada de globo");
    assert_has(&drawn.bingo("cartela listar festa 4"), "não vendida");
}

#[test]
fn a_round_can_end_with_no_winner_and_the_next_one_seals_it() {
    let home = globe_round("no-grito");
    home.bingo("sortear festa 1 2\npremio adicionar festa Moto --rodada 2");
    home.refuses("iniciar festa", "A rodada 1 está em andamento");
    home.refuses("iniciar festa --recomecar", "já teve lances");
    assert_has(&home.bingo("encerrar festa\nrelatorio festa"), "Bolo (cheia)\n    sem ganhador");
    home.bingo("iniciar festa\niniciar festa --globo --recomecar");
    assert_eq!((&home.round()["numero"], &home.round()["globo"]), (&json!(2), &json!(true)));
    home.refuses("premio adicionar festa Pipoca --rodada 1", "lacrada");
    home.refuses("desfazer festa", "Não há nada para desfazer");
}

#[test]
fn a_print_shops_cards_are_checked_by_their_numbers_and_win_by_name() {
    let home = Home::with(
        "criar festa --formato 75 --sem-cartelas\npremio adicionar festa Bolo --padrao quina
         premio adicionar festa Rádio --padrao quina\niniciar festa --globo\nsortear festa 1 16 31 46",
    );
    home.refuses("gerar festa 5", "cartelas de gráfica");
    home.refuses("gritar festa 1 16 31 46 61", "Informe o nome");
    assert_has(&home.bingo("conferir festa 1 16 31 46 61"), "Não bateu para Bolo: falta 61.");
    home.bingo("sortear festa 61\ngritar festa Dona Cida 1 16 31 46 61\nconfirmar festa");
    assert_has(&home.bingo("gritar festa 'dona cida' 61,46,31,16,1"), "Ganhou Bolo");
    home.bingo("gritar festa Tião 1 16 31 46 61 --outra-cartela\nconfirmar festa");
    assert_eq!(home.winners(), "Bolo: Dona Cida; Rádio: Tião");
    home.bingo(
        "recusar festa Tião\nencerrar festa\nata festa --saida ata.json\nverificar ata.json",
    );
    assert_eq!(home.winners(), "Bolo: Dona Cida; Rádio: ");
}

#[test]
fn the_menu_runs_the_same_mishaps() {
    let by_commands = globe_round("no-grito");
    by_commands.bingo(
        "sortear festa 1 2 15 7\ngritar festa 1\ncorrigir festa 15 3\nsortear festa 4 20\ndesfazer festa
         gritar festa 1 2\nconfirmar festa\ndesempatar festa 3 9\nrecusar festa 2\nencerrar festa",
    );
    let by_menu = small_event("", "premio adicionar festa Bolo\npremio adicionar festa Rádio");
    let typed = "5|7|2| 1 2|15|7|7|oi|g 1|s|m|5|16|15|3|s|4|20|d|c 2|g|1|g2| |3|9|m|2|2|s|m|4|s";
    by_menu.typing("bingo", answers(typed));
    assert_eq!(by_menu.round(), by_commands.round());
    assert_eq!(by_menu.winners(), "Bolo: Ana; Rádio: ");
}

#[test]
fn a_confirmation_that_opens_a_tie_says_so() {
    let home = Home::with(
        "criar festa --intervalo 1-20 --numeros 1\nparticipante adicionar festa Ana\nparticipante adicionar festa Bia
         cartela adicionar festa Ana 1\ncartela adicionar festa Bia 1\npremio adicionar festa Bolo
         iniciar festa --globo\nsortear festa 1\ngritar festa 1 2",
    );
    assert_has(&home.bingo("confirmar festa"), "Empate! Tiram uma pedra");
}
