//! Adding, changing and removing series.

use model::{Bundle, Colour, Money, Price, words::count};
use paper::import::MOST_GRIDS_A_SHEET;
use quermesse_bingo::Name;

use crate::{
    Error, Result,
    bingo::{
        Execution, OpenEvent, SeriesRef,
        happening::Confirmation,
        round::{line_up, round_in_series},
        stock,
    },
    refuse,
    store::bingo::Series,
};

/// What to change; `None` keeps what is there.
#[derive(Debug, Clone, Default)]
pub struct SeriesChange {
    pub name: Option<Name>,
    pub colour: Option<Colour>,
    pub grids: Option<usize>,
    pub price: Option<Option<Money>>,
    pub bundle: Option<Option<Bundle>>,
    /// Rounds that are to play this series.
    pub rounds: Vec<u32>,
}

pub(crate) fn add(
    run: &Execution,
    event: &OpenEvent,
    name: Name,
    details: SeriesChange,
) -> Result<()> {
    let Series { name, colour, grids, price, .. } = insert(event, name, details)?;
    run.say(format!("Série {name} criada: cor {colour}, {} por folha.", count(grids, "grade")));
    price.inspect(|&price| run.say(price_in_words(price)));
    Ok(())
}

pub(crate) fn edit(
    run: &Execution,
    event: &OpenEvent,
    which: &SeriesRef,
    change: SeriesChange,
) -> Result<()> {
    let series = stock::series(event, which)?;
    make_way_for(event, &series, change.grids)?;
    let old_price = series.price;
    let Series { number, name, price, .. } = save(event, series, change)?;
    run.say(format!("Série {name} alterada."));
    if price != old_price {
        run.say(price.map_or(
            "As cartelas que saírem do estoque daqui em diante não têm preço.".into(),
            |price| format!("Cada cartela que sair do estoque daqui em diante custa {price}."),
        ));
        let with_sellers = event.tables.count_with_sellers(number)?;
        if old_price.is_some() && with_sellers > 0 {
            let noun = "cartela que já está com um vendedor fica|cartelas que já estão com vendedores ficam";
            run.warn(format!(
                "{} com o preço da entrega; para mudá-lo, anote a devolução e entregue de novo.",
                count(with_sellers, noun)
            ));
        }
    }
    Ok(())
}

/// Just before its first cards are made.
pub(crate) fn set_grids(event: &OpenEvent, which: &SeriesRef, grids: usize) -> Result<()> {
    let (series, grids) = (stock::series(event, which)?, Some(grids));
    make_way_for(event, &series, grids)?;
    save(event, series, SeriesChange { grids, ..SeriesChange::default() }).map(drop)
}

/// Refuses another number of grids once paper or a round depends on it.
fn make_way_for(event: &OpenEvent, series: &Series, grids: Option<usize>) -> Result<()> {
    if grids.is_none_or(|grids| grids == series.grids) {
        return Ok(());
    }
    require_no_cards(event, series, "mudar o número de grades")?;
    if let Some(round) = stock::started_rounds_of(event, series)?.first() {
        refuse!("A rodada {} já jogou essas grades; para outras, crie uma série.", round.number);
    }
    line_up(event, series.number)
}

pub(crate) fn remove(run: &Execution, event: &OpenEvent, which: &SeriesRef) -> Result<()> {
    let series = stock::series(event, which)?;
    require_no_cards(event, &series, "remover a série")?;
    if event.tables.series()?.len() == 1 {
        refuse!("O evento precisa de ao menos uma série.");
    }
    if let Some(round) = event.tables.rounds()?.iter().find(|round| round.series == series.number) {
        refuse!(
            "A rodada {} joga a série {}; troque a série dela, ou remova-a, antes.",
            round.number,
            series.name
        );
    }
    let loss = "Ela não tem cartelas; só o nome e a cor se perdem.";
    run.require_consent(
        Confirmation::of_a_removal(format!("a série {}", series.name)).saying([loss]),
    )?;
    run.say(format!("Série {} removida.", series.name));
    Ok(event.tables.delete_series(series.number)?)
}

pub(crate) fn insert(event: &OpenEvent, name: Name, details: SeriesChange) -> Result<Series> {
    let number = event.tables.next_series_number()?;
    let colour = name.as_str().parse().unwrap_or(Colour::for_series(number));
    save(event, Series { number, name, colour, grids: 1, next_serial: 1, price: None }, details)
}

fn save(event: &OpenEvent, old: Series, change: SeriesChange) -> Result<Series> {
    let each = change.price.unwrap_or(old.price.map(|price| price.each));
    let bundle = change
        .bundle
        .unwrap_or(old.price.and_then(|price| price.bundle).filter(|_| each.is_some()));
    let series = Series {
        price: Price::new(each, bundle).map_err(Error::Refused)?,
        name: change.name.unwrap_or(old.name),
        colour: change.colour.unwrap_or(old.colour),
        grids: change.grids.unwrap_or(old.grids),
        ..old
    };
    if !(1..=MOST_GRIDS_A_SHEET).contains(&series.grids) {
        refuse!("Uma série tem de 1 a {MOST_GRIDS_A_SHEET} grades por folha.");
    }
    let clashes = |s: &Series| s.number != series.number && s.name.key() == series.name.key();
    if event.tables.series()?.iter().any(clashes) {
        refuse!("Já existe a série {}; escolha outro nome.", series.name);
    }
    event.tables.save_series(&series)?;
    for round in change.rounds {
        round_in_series(event, round, &SeriesRef::Numbered(series.number))?;
    }
    Ok(series)
}

fn require_no_cards(event: &OpenEvent, series: &Series, purpose: &str) -> Result<()> {
    if stock::card_count(event, series)? > 0 {
        refuse!("A série {} tem cartelas; remova-as antes de {purpose}.", series.name);
    }
    Ok(())
}

pub(super) fn price_in_words(price: Price) -> String {
    format!("Cada cartela custa {price}.")
}
