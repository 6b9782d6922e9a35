//! An event in the words and pictures that its sheets carry.
//!
//! A reprint must not change with prizes added on the spot, so all this comes from the plan.

use model::{
    Item, Picture, Pictured, Style, main_prize,
    presentation::{AUTHORISATION, HOUSE_RULES, PLACE},
    words::{joined, list, or_blank},
};
use paper::pdf::{Artwork, Design, Drawn, Offer, Poster, Stake};
use quermesse_bingo::{Pattern, Prize};

use super::{sheet_plan, style_of};
use crate::{
    Result,
    bingo::{OpenEvent, REMOTE_RULE, book, name_and_pattern, round, show, wording::rules_in_words},
    store::bingo::{RoundRow, Series},
};

pub(super) fn design(event: &OpenEvent, series: &Series) -> Result<Design> {
    let (settings, style) = (&event.row.settings, style_of(event, series)?);
    let [rehearsal, series_name] = round::marks(event, series)?;
    let marks = joined([&rehearsal, &series_name].into_iter().flatten(), " • ");
    let subtitle = [
        rehearsal,
        settings.when(),
        series_name,
        series.price.map(|price| price.to_string()),
        settings.is_remote.then(|| REMOTE_RULE.into()),
    ];
    let plan = sheet_plan(event, series)?;
    let artwork =
        event.tables.picture(Pictured::Artwork(series.number))?.filter(|_| style == Style::Artwork);
    Ok(Design {
        style,
        title: settings.title.to_string(),
        subtitle: joined(subtitle.into_iter().flatten(), " • "),
        colour: series.colour.0,
        format: event.card_format()?,
        cells: cells(event)?,
        grids: stakes(event, series)?,
        logo: event.tables.picture(Pictured::Logo)?,
        has_a_stub: !event.kind()?.is_casual(),
        has_bar_codes: book::keeps_a_book(event)?,
        longest_link: None,
        poster: poster(event, series, marks)?,
        artwork: artwork.map(|picture| Artwork {
            picture,
            grids: plan.grids,
            serials: plan.serials,
        }),
    })
}

fn cells(event: &OpenEvent) -> Result<Vec<(String, Option<Picture>)>> {
    let cell = |Item { answer, .. }: &Item| {
        let picture = answer.picture.map(|id| show::picture_with(event, id)).transpose()?;
        Ok((answer.text.to_string(), picture.flatten()))
    };
    event.settings().words.iter().flat_map(|list| list.items()).map(cell).collect()
}

fn poster(event: &OpenEvent, series: &Series, marks: String) -> Result<Poster> {
    let settings = &event.row.settings;
    let has_a_jackpot = event.tables.rounds()?.iter().any(|round| round.details.jackpot.is_some());
    let rules = [
        Some("Só concorre a cartela cuja venda foi registrada.".into()),
        Some(joined(rules_in_words(settings), " ")),
        has_a_jackpot.then(|| "O acumulado que não sair passa para a rodada seguinte.".into()),
        settings.presentation.get(HOUSE_RULES).map(|rules| rules.to_string()),
    ];
    // With no number yet, a line is left to write it on.
    let authorisation = settings
        .presentation
        .get(AUTHORISATION)
        .map_or("_".repeat(28), |number| number.to_string());
    let sponsors = show::sponsors(event)?.into_iter().map(|sponsor| {
        Ok((sponsor.name.to_string(), event.tables.picture(Pictured::Sponsor(sponsor.number))?))
    });
    Ok(Poster {
        when: or_blank(settings.when()),
        place: or_blank(settings.presentation.get(PLACE)),
        marks,
        price: series.price.map(|price| {
            (price.each.to_string(), or_blank(price.bundle.map(|bundle| format!("ou {bundle}"))))
        }),
        sponsors: sponsors.collect::<Result<_>>()?,
        pix: settings.presentation.pix().map(|pix| pix.code(None)),
        small_print: vec![
            joined(rules.into_iter().flatten(), " "),
            format!("Autorização nº {authorisation}"),
        ],
    })
}

fn stakes(event: &OpenEvent, series: &Series) -> Result<Vec<Stake>> {
    let all = event.tables.rounds()?;
    // A casual card serves game after game, whatever each is played for.
    let is_casual = event.kind()?.is_casual();
    let played: Vec<&RoundRow> = all
        .iter()
        .filter(|_| !is_casual)
        .filter(|round| round.series == series.number && !round.planned.prizes().is_empty())
        .collect();
    let mut by_grid = vec![Vec::new(); series.grids];
    for &round in &played {
        by_grid[round::grid_of(event, round)?].push(round);
    }
    let stake = |(grid, rounds): (usize, Vec<&RoundRow>)| {
        let unused = if series.grids > 1 { format!("{}ª grade", grid + 1) } else { String::new() };
        let heading = match rounds[..] {
            [] if series.grids > 1 => unused.clone(),
            [round] if all.len() > 1 || round.details.name.is_some() => label(round),
            [_, _, ..] if series.grids > 1 => {
                format!("Rodadas {}", list(rounds.iter().map(|round| round.number)))
            }
            [_, _, ..] => format!("Vale para {} rodadas", rounds.len()),
            _ => "Boa sorte!".into(),
        };
        let offers = rounds.iter().map(|round| offers(event, round, rounds.len() > 1));
        Ok(Stake {
            caption: if rounds.is_empty() {
                vec![(unused, Vec::new())]
            } else {
                caption(&rounds, &all)
            },
            heading,
            offers: offers.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect(),
            is_last: rounds.last().map(|round| round.number)
                == played.last().map(|round| round.number),
        })
    };
    by_grid.into_iter().enumerate().map(stake).collect()
}

fn offers(event: &OpenEvent, round: &RoundRow, names_the_round: bool) -> Result<Vec<Offer>> {
    let plan = &round.planned;
    let main = main_prize(plan.prizes()).map(Prize::pattern);
    let mut jackpot = jackpot_note(round, &event.tables.rounds()?);
    let offer = |(prize, &number): (&Prize, &u32)| {
        let places = (prize.places() > 1).then(|| format!("{} ganhadores", prize.places()));
        let terms = [
            names_the_round.then(|| format!("{}ª rodada", round.number)),
            Some(pattern_label(prize.pattern())),
            places,
        ];
        let donor = prize.donor().map(|donor| format!("Doação: {donor}"));
        let jackpot = jackpot.take_if(|_| Some(prize.pattern()) == main);
        Ok(Offer {
            terms: joined(terms.into_iter().flatten(), " • "),
            drawn: prize.pattern().drawings(),
            name: prize.name().to_string(),
            donor,
            jackpot,
            photo: event.tables.picture(Pictured::Prize { round: round.number, number })?,
        })
    };
    plan.prizes().iter().zip(plan.numbers()).map(offer).collect()
}

/// `2ª rodada`, `2ª rodada – Especial`
fn label(round: &RoundRow) -> String {
    let name = round.details.name.as_ref().map(|name| format!(" – {name}"));
    format!("{}ª rodada{}", round.number, or_blank(name))
}

fn pattern_label(pattern: &Pattern) -> String {
    if *pattern == Pattern::full() { "cartela cheia".into() } else { pattern.in_words() }
}

fn jackpot_note(round: &RoundRow, all: &[RoundRow]) -> Option<String> {
    let may_inherit =
        all.iter().any(|other| other.position < round.position && other.details.jackpot.is_some());
    let Some(balls) = round.details.jackpot_balls else {
        return may_inherit.then(|| "Vale também o que acumular".into());
    };
    let more = if may_inherit { ", mais o que acumular" } else { "" };
    Some(match &round.details.jackpot {
        Some(jackpot) => format!("Até a {balls}ª bola, leva o acumulado: {jackpot}{more}"),
        None if may_inherit => format!("Até a {balls}ª bola, leva o que acumular"),
        None => return None,
    })
}

fn caption(rounds: &[&RoundRow], all: &[RoundRow]) -> Vec<(String, Vec<Drawn>)> {
    let between_rounds = if rounds.len() <= 4 { "\n" } else { " • " };
    let mut passages = Vec::<(String, Vec<Drawn>)>::new();
    for round in rounds {
        let is_named = all.len() > 1 || round.details.name.is_some();
        let label = if is_named { label(round) } else { "Prêmios".into() };
        let prizes = round.planned.prizes();
        for (index, prize) in prizes.iter().enumerate() {
            let mut told = name_and_pattern(prize.name(), prize.pattern(), None);
            if let Some(note) = jackpot_note(round, all).filter(|_| index + 1 == prizes.len()) {
                told = format!("{told}. {note}");
            }
            let (drawn, labelled) = (prize.pattern().drawings(), format!("{label}: {told}"));
            match passages.last_mut().filter(|last| last.1.is_empty() && drawn.is_empty()) {
                Some((text, _)) if index == 0 => *text += &format!("{between_rounds}{labelled}"),
                Some((text, _)) => *text += &format!(", {told}"),
                // Passages may stand side by side, so each says which round it is of.
                None => passages
                    .push((if index == 0 || rounds.len() > 1 { labelled } else { told }, drawn)),
            }
        }
    }
    passages
}
