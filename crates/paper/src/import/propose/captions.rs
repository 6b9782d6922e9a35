//! Which number of a caption is the serial, and whether its words are a name.

use std::collections::HashSet;

use model::words::joined;

use super::labels::is_other;
use crate::import::{
    apply::{
        blocks::Shape,
        captions::{Text, Told, likeliest_names},
    },
    cell,
    reading::{Caption, Choices, Doubt, Meaning, Reading},
    table::Sheet,
};

const BLOCKS_SAMPLED: usize = 500;
const NONE: Caption = Caption::FromTheEnd(0);

pub(super) fn propose(
    sheet: &Sheet,
    shape: Shape,
    reading: &mut Reading,
    choices: &Choices,
) -> Vec<Doubt> {
    let mut texts: Vec<Text> = Vec::new();
    for band in shape.bands(reading, sheet) {
        texts.extend(Text::all(&band.sheet, &shape.blocks(&band)).take(BLOCKS_SAMPLED));
    }
    let (caption, of_serials) = match choices.caption {
        Some(place) => (Caption::FromTheEnd(place), None),
        None if reading.columns.contains(&Meaning::Serial) => (NONE, None),
        None => serial(&texts),
    };
    let told: Vec<Told> = texts.iter().map(|text| text.told(caption)).collect();
    let (are_names, of_names) =
        choices.has_caption_names.map_or_else(|| names(&told), |given| (given, None));
    (reading.caption, reading.has_caption_names) = (caption, are_names);
    of_serials.into_iter().chain(of_names).collect()
}

/// A number that differs from each caption to the next is one, whatever word comes before it.
fn serial(texts: &[Text]) -> (Caption, Option<Doubt>) {
    let numbers = |caption| texts.iter().filter_map(move |text| text.serial(caption));
    let values = |caption| Vec::from_iter(numbers(caption).map(|number| number.value));
    let different = |caption| HashSet::<u32>::from_iter(values(caption)).len();
    // But for a slip or two, which are then told of.
    let tells_apart = |caption| different(caption) * 3 >= texts.len().max(1) * 2;
    let is_ruled_out = |caption| {
        matches!(values(caption)[..], [1990..2100])
            || numbers(caption).any(|number| is_other(&number.label))
    };
    let most = texts.iter().map(|text| text.numbers.len()).max().unwrap_or(0).min(9);
    let may_be = |caption| tells_apart(caption) && !is_ruled_out(caption);
    let mut places = Vec::from_iter((1..=most).filter(|&at| may_be(Caption::FromTheEnd(at))));
    let is_a_rival = |&at: &usize| {
        let own = Caption::FromTheEnd(at);
        values(own) != values(Caption::Labelled)
            && numbers(own).all(|number| number.rank > 0 && number.label != "serie")
    };
    let is_sure = numbers(Caption::Labelled).any(|number| number.rank > 1);
    if (is_sure || tells_apart(Caption::Labelled)) && !places.iter().any(is_a_rival) {
        return (Caption::Labelled, None);
    }
    // One that only counts the blocks is the less likely.
    places.sort_by_key(|&at| {
        (1..).zip(values(Caption::FromTheEnd(at))).all(|(count, value)| count == value)
    });
    let answer = |place: usize| {
        let examples = joined(values(Caption::FromTheEnd(place)).iter().take(3), ", ");
        let words = if place == 0 {
            "Nenhum deles é".into()
        } else {
            format!("As cartelas são {examples}…")
        };
        (words, Choices { caption: Some(place), ..Choices::default() })
    };
    let doubt = Doubt {
        cause: "Junto das grades há números que podem ser os das cartelas.".into(),
        answers: places.iter().copied().chain([0]).map(answer).collect(),
    };
    match places[..] {
        [] if different(Caption::Labelled) > 1 => (Caption::Labelled, None),
        [] => (NONE, None),
        [only] if texts.len() > 1 && !is_sure => (Caption::FromTheEnd(only), None),
        [first, ..] => (Caption::FromTheEnd(first), Some(doubt)),
    }
}

/// Texts that differ are names. One text may be a title, or the buyer of them all.
fn names(told: &[Told]) -> (bool, Option<Doubt>) {
    let all = likeliest_names(told);
    let unlabelled = all.iter().zip(told).filter(|(_, told)| told.name.is_none());
    let texts: Vec<&(String, bool)> = unlabelled.filter_map(|(text, _)| *text).collect();
    let Some((first, follows_the_serial)) = texts.first() else { return (false, None) };
    let is_on_all = texts.len() == told.len();
    if texts.iter().any(|(text, _)| text != first)
        || *follows_the_serial && (!is_on_all || told.len() == 1)
    {
        return (true, None);
    } else if !follows_the_serial && all[0].is_some() {
        return (false, None);
    }
    let answer = |words: &str, are_names| {
        (words.into(), Choices { has_caption_names: Some(are_names), ..Choices::default() })
    };
    let first = cell::excerpt(first);
    let cause = format!("“{first}”, junto das grades, pode ser o nome de quem tem as cartelas.");
    let answers = vec![answer("É só um título", false), answer("É um nome", true)];
    (false, Some(Doubt { cause, answers }))
}
