//! Lists of prizes, which only the console takes.

use super::encoded;
use crate::{home::Home, server::Server};

/// `round name pattern winners donor` for each prize. With a `cause`, the list must be shown first.
#[track_caller]
fn prizes(list: &str, more_fields: &str, cause: Option<&str>) -> String {
    let home = Home::with("criar festa --formato 75");
    let server = Server::start(&home, "");
    let mut page =
        server.fill("/premios", "colar-premios", &(encoded("premios", list) + more_fields));
    if let Some(cause) = cause {
        page.says(200, cause);
        assert!(!home.bingo("premio listar festa").contains("cheia"));
        page = server.press(&page, 0);
    }
    page.says(200, "data-outcome=\"accepted\"");
    let table = home.bingo("premio listar festa");
    let rows =
        table.lines().skip(2).map(|row| Vec::from_iter(row.split_whitespace().skip(1)).join(" "));
    Vec::from_iter(rows).join("|")
}

#[test]
fn a_list_loses_its_numbering_and_keeps_its_quantities() {
    let list =
        "5.º prêmio: Bolo\r\n2. 1.000 reais; Quatro cantos\n\n3-em-1\nPix de R$ 500,00\t\tSeu Zé";
    assert_eq!(
        prizes(list, "", None),
        "1 Bolo cheia 1|2 1.000 reais cantos 1|3 3-em-1 cheia 1|4 Pix de R$ 500,00 cheia 1 Seu Zé"
    );
    assert_eq!(
        prizes(list, "&juntos=true", None),
        "1 Bolo cheia 1|1 1.000 reais cantos 1|2 3-em-1 cheia 1|2 Pix de R$ 500,00 cheia 1 Seu Zé"
    );
}

#[test]
fn a_title_of_two_cells_above_the_header_is_no_prize() {
    let list = "Festa do Divino\t2027\nPrêmio\tDoador\nBolo\tAna\nMoto\tBia";
    assert_eq!(prizes(list, "", Some("Festa do Divino")), "1 Bolo cheia 1 Ana|2 Moto cheia 1 Bia");
}

#[test]
fn a_round_is_named_by_a_heading_a_column_or_its_line() {
    for list in [
        "Rodada 1\nBolo; quina\nMoto\n2ª rodada:\nRodada de chope",
        "Rodada\tPrêmio\tPadrão\n1\tBolo\tquina\n\tMoto\t\n2\tRodada de chope\t",
        "Rodada, Prêmio, Padrão\n1, Bolo, quina\n1, Moto\n2, Rodada de chope",
        "## Rodada 1 - 19h\n- Quina: Bolo\n- Cartela cheia: Moto\n## Rodada da sorte\n- Rodada de chope",
        "RODADA 1 (R$ 5,00)\nBolo (quina)\nMoto\nRodada extra\nRodada de chope",
        "1;Bolo;quina\n1;Moto;cheia\n2;Rodada de chope;cheia",
        "Rodada 1: Bolo; quina\nRodada 1: Moto\nRodada 2: Rodada de chope",
    ] {
        assert_eq!(
            prizes(list, "", None),
            "1 Bolo quina 1|1 Moto cheia 1|2 Rodada de chope cheia 1",
            "{list}"
        );
    }
}

#[test]
fn what_is_not_sure_is_shown_first() {
    assert_eq!(
        prizes("Bolo; Padaria Sol\nMoto; Seu Zé", "", Some("não tem um padrão conhecido")),
        "1 Bolo cheia 1 Padaria Sol|2 Moto cheia 1 Seu Zé"
    );
    assert_eq!(
        prizes("Prêmio;Valor\nPix;R$ 500,00", "", Some("a coluna “Valor”")),
        "1 Pix cheia 1"
    );
    assert_eq!(
        prizes("Rodada;Prêmio;Padrão\n1;Bolo;quina\n2;TV;quinna\n;Moto;cheia", "", Some("Linha 3")),
        "1 Bolo quina 1|2 Moto cheia 1"
    );
    assert_eq!(
        prizes("Moto; cheia\nBolo; quinna", "", Some("Linha 2, “Bolo | quinna”")),
        "1 Moto cheia 1"
    );
}

#[test]
fn a_column_of_places_is_no_prize() {
    assert_eq!(
        prizes("Prêmio;Descrição\n1º;TV 32\n2º;Moto", "", None),
        "1 TV 32 cheia 1|2 Moto cheia 1"
    );
}
