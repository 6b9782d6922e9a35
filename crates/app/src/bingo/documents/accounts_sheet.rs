//! The accounts and the whole book, as a workbook whose figures are numbers.

use model::{Money, words::day_and_time};
use paper::export::{self, Sheet, Value};

use crate::{
    Error, Result,
    bingo::{OpenEvent, book},
    store::bingo::Part,
};

fn counts<const N: usize>(counts: [usize; N]) -> [Value; N] {
    counts.map(|count| Value::Number(count as u32))
}

fn row(name: impl ToString, rest: impl IntoIterator<Item = Value>) -> Vec<Value> {
    [Value::Text(name.to_string())].into_iter().chain(rest).collect()
}

pub fn accounts_as_workbook(event: &OpenEvent) -> Result<Vec<u8>> {
    let accounts = book::accounts(event)?;
    let summary =
        accounts.summary().into_iter().map(|(label, amount, _)| row(label, [Value::Money(amount)]));
    let sellers = accounts.sellers.iter().map(|own| {
        let [due, received, unpaid, overpaid] = own.amounts().map(Value::Money);
        let overpaid = if own.overpaid() == Money::ZERO { Value::Empty } else { overpaid };
        row(&own.name, counts(own.counts()).into_iter().chain([due, received, unpaid, overpaid]))
    });
    let series = accounts.series.iter().map(|own| {
        let amounts = [
            own.price.map_or(Value::Empty, |price| Value::Money(price.each)),
            Value::Money(own.value),
        ];
        row(
            &own.name,
            counts([own.sold, own.free, own.unpriced, own.with_sellers, own.stock, own.void])
                .into_iter()
                .chain(amounts),
        )
    });
    let tills = accounts.tills.iter().map(|own| row(own.name(), own.amounts().map(Value::Money)));
    let book = book::postings(event, Part::All, 0, usize::MAX)?.into_iter().rev().map(|posting| {
        let method = Some(posting.method.label()).filter(|_| posting.amount != Money::ZERO);
        vec![
            Value::Number(posting.number),
            Value::Text(day_and_time(posting.at)),
            Value::Text(posting.author_in_words()),
            method.map_or(Value::Empty, |_| Value::Money(posting.amount)),
            Value::text(method),
            Value::Text(posting.whole_text()),
        ]
    });
    let sheets = [
        Sheet {
            name: "Resumo",
            columns: &[("Conta", 34.0), ("Valor", 16.0)],
            rows: summary
                .chain(accounts.loose_ends().into_iter().map(|end| row(end, [])))
                .collect(),
        },
        Sheet {
            name: "Vendedores",
            columns: &[
                ("Vendedor", 30.0),
                ("Entregues", 11.0),
                ("Vendidas", 11.0),
                ("Devolvidas", 11.0),
                ("Anuladas", 11.0),
                ("Pendentes", 11.0),
                ("Devido", 16.0),
                ("Recebido", 16.0),
                ("Falta", 16.0),
                ("Pago a mais", 16.0),
            ],
            rows: sellers.collect(),
        },
        Sheet {
            name: "Séries",
            columns: &[
                ("Série", 20.0),
                ("Vendidas", 11.0),
                ("Cortesias", 11.0),
                ("Sem preço", 11.0),
                ("Com vendedores", 17.0),
                ("Em estoque", 12.0),
                ("Anuladas", 11.0),
                ("Preço", 14.0),
                ("Valor vendido", 16.0),
            ],
            rows: series.collect(),
        },
        Sheet {
            name: "Caixas",
            columns: &[
                ("Caixa", 30.0),
                ("Dinheiro", 16.0),
                ("Pix", 16.0),
                ("Cartão", 16.0),
                ("Diferença", 16.0),
            ],
            rows: tills.collect(),
        },
        Sheet {
            name: "Livro",
            columns: &[
                ("Nº", 7.0),
                ("Quando", 23.0),
                ("Quem anotou", 18.0),
                ("Valor", 16.0),
                ("Forma", 10.0),
                ("Lançamento", 110.0),
            ],
            rows: book.collect(),
        },
    ];
    export::workbook(sheets).map_err(Error::refused)
}
