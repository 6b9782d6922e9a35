//! Pix: the key, and its code on paper and on screen, read back by programs that are not ours.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{
    console::between,
    deadline::InTime,
    home::{Home, assert_has},
    server::Server,
};

const PIX: &str = "--pix 123.456.789-09 --pix-nome 'Paróquia São João' --pix-cidade Itu";

fn season() -> Home {
    Home::with(&format!(
        "criar festa --formato 75 --preco 10 --pacote '3 por 25' {PIX}
        gerar festa 30
        vendedor adicionar festa Zefa
        entregar festa 1-10 --vendedor Zefa"
    ))
}

fn output(home: &Home, program: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(program);
    command
        .args(arguments)
        .current_dir(home.path(""))
        .env("NODE_PATH", concat!(env!("CARGO_MANIFEST_DIR"), "/node_modules"));
    String::from_utf8(command.stdout(Stdio::piped()).finish().stdout).unwrap()
}

/// The Pix code on a PDF's first page, as `pix-utils` reads it. It checks the CRC.
fn scanned(home: &Home, file: &str) -> Value {
    output(home, "pdftoppm", &["-r", "200", "-gray", "-singlefile", file, "pagina"]);
    let codes = output(
        home,
        "zbarimg",
        &["-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "pagina.pgm"],
    );
    let code = codes.lines().next().expect("a QR code");
    let text = output(home, "pdftotext", &["-raw", file, "-"]).replace('\n', "");
    assert_has(&text, code);
    let script = "console.log(JSON.stringify(require('pix-utils').parsePix(process.argv[1])))";
    serde_json::from_str(&output(home, "node", &["-e", script, code])).unwrap()
}

#[test]
#[ignore = "needs pdftoppm, zbarimg and pix-utils; scripts/test runs it"]
fn the_code_on_a_poster_passes_another_reader_for_each_kind_of_key() {
    let home = season();
    let longest = format!("{}@example.org", "tesouraria.".repeat(5) + "paroquia.x");
    let name = "--pix-nome 'Associação de Pais e Mestres da Escola Açaí' --pix-cidade 'São João del-Rei do Sul'";
    for (typed, key, per_page) in [
        ("123.456.789-09", "12345678909", 1),
        ("11.222.333/0001-81", "11222333000181", 2),
        ("12.abc.345/01de-35", "12ABC34501DE35", 4),
        ("(11) 91234-5678", "+5511912345678", 2),
        (&longest, &longest, 4),
        ("123E4567-E12B-12D1-A456-426655440000", "123e4567-e12b-12d1-a456-426655440000", 1),
    ] {
        let told = home.bingo(&format!("alterar festa --pix '{typed}' {name}"));
        assert_has(&told, "teste este Pix no aplicativo do seu banco");
        home.bingo(&format!("imprimir festa --cartelas 1 --por-pagina {per_page} --saida f.pdf"));
        let pix = scanned(&home, "f.pdf");
        assert_eq!(
            ["type", "pixKey", "merchantName", "merchantCity"].map(|field| pix[field].clone()),
            ["STATIC", key, "ASSOCIACAO DE PAIS E MEST", "SAO JOAO DEL RE"].map(|own| json!(own)),
        );
    }
    home.bingo("acertar festa Zefa --recebido 20,50\nextrato festa Zefa --saida e.pdf");
    assert_eq!(scanned(&home, "e.pdf")["transactionAmount"], 64.5);
}

#[test]
fn a_sale_by_pix_and_a_debt_get_a_code_with_their_amount() {
    let home = season();
    assert_has(&home.bingo("vender festa 21-23 --forma pix"), "540525.005802BR");
    assert!(!home.bingo("vender festa 24\nextrato festa Zefa").contains("br.gov.bcb.pix"));
    home.bingo("acertar festa Zefa --recebido 5");
    assert_has(&home.bingo("extrato festa Zefa"), "540580.005802BR");
    let link = home.bingo("ajudante adicionar festa Lia --funcao caixa");
    let server = Server::start(&home, "");
    assert_has(&server.tab("/vendas?vendedor=1").body, "540580.005802BR");
    assert_has(&server.fill("/vendas", "vender", "cartelas=25&forma=pix").body, "540510.005802BR");
    let cookie = format!("Cookie: ajudante={}", between(&link, "chave=", '\n'));
    let till = server.request("GET /ajudante/festa", &[&cookie], "").form("vender-na-entrada");
    let quote = server.request(&format!("POST {}", till.action), &[&cookie], "cartelas=26-29");
    assert_has(&quote.body, "540535.005802BR");
    let (form, answer) = quote.question("resposta=1");
    let sold = server.request(&format!("POST {}", form.action), &[&cookie], answer);
    let receipt = server.request(&format!("GET {}", sold.header("location")), &[&cookie], "");
    assert_has(&receipt.body, "540535.005802BR");
}

#[test]
fn pix_is_whole_or_absent_and_a_copy_has_none() {
    let home = Home::with("criar festa --preco 10\ngerar festa 9");
    let has_pix = |event| home.bingo(&format!("mostrar {event}")).contains("Pix");
    home.refuses("alterar festa --pix 123.456.789-09 --pix-nome Ana", "informe também a cidade");
    home.fails(
        "bingo alterar festa --pix 11900000083",
        2,
        "escreva 119.000.000-83; se é celular, +5511900000083",
    );
    home.fails("bingo alterar festa --pix 123.456.789-00", 2, "desse CPF não conferem");
    assert!(!has_pix("festa") && !home.bingo("vender festa 1 --forma pix").contains("br.gov"));
    home.bingo(&format!("alterar festa {PIX}\ncopiar festa outra"));
    assert!(has_pix("festa") && !has_pix("outra"));
    home.refuses("alterar festa --pix-cidade ''", "informe também a cidade");
    assert_has(&home.bingo("alterar festa --pix ''"), "continuam com a chave Pix de antes");
    assert!(!has_pix("festa"));
}
