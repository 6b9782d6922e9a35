//! A new game from the questions that a class missed.

use model::{
    Item, Label, Settings, WordList,
    words::{count, joined},
};

use super::{
    making::{shuffled, with_words},
    marks,
};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent,
        event::lifecycle::{free_name, insert},
        happening::SetUp,
        round::prizes,
        stock::{self, cards, supply::enough_items},
    },
    refuse,
    store::bingo::Hall,
};

pub const NO_MISSES: &str = "Ainda não há pergunta que a turma tenha errado no celular.";

/// An event of its own, since its balls are others. The same people get new cards under the same
/// numbers and codes, so their phones follow. The missed items are its first balls, which all come out.
pub(crate) fn create(run: &Execution, event: &OpenEvent) -> Result<()> {
    let misses = marks::misses(event)?;
    let Some(old) = event.settings().words.as_ref().filter(|_| !misses.is_empty()) else {
        refuse!("{NO_MISSES}");
    };
    if let Some(made) = event.hall()?.next_event
        && run.tables.events()?.iter().any(|row| row.name == made)
    {
        refuse!("Os celulares já estão em outro jogo desta aula: abra {made}.");
    }
    let format = event.card_format()?;
    let cards = cards::grid_count(event)?;
    let mut items = old.items().to_vec();
    let mut is_missed = vec![false; items.len()];
    for ((ball, item), is_missed) in format.range().balls().zip(&mut items).zip(&mut is_missed) {
        let own = misses.iter().filter(|miss| miss.ball == ball);
        let own = Vec::from_iter(own.map(|miss| miss.question.clone()));
        if !own.is_empty() {
            (item.questions, *is_missed) = (asked_at_once(own), true);
        }
    }
    let missed = is_missed.iter().filter(|&&is_missed| is_missed).count();
    let mut order = shuffled(items.len(), event.secret("revisao")?);
    order.sort_by_key(|&index| !is_missed[index]);
    order.truncate(missed.max(enough_items(format.count(), cards)));
    let list: WordList = order.iter().map(|&index| Item::clone(&items[index])).collect();

    let title = event.settings().title.as_str().trim_end_matches(" (revisão)");
    let title = format!("{title:.190} (revisão)").parse()?;
    let settings = with_words(Settings { title, ..event.settings().clone() }, list, format);
    let name = free_name(run.tables, &settings.title)?;
    let review = &insert(run, &name, &settings, event.row.seed.as_ref(), event.row.card_key)?;
    event.tables.copy_dress_to(review.tables)?;
    event.tables.copy_cards_to(review.tables, true)?;
    review.tables.mark_as_a_copy(Some(event.row.family()))?;
    review.tables.erase_numbers()?;
    for series in review.tables.series()? {
        let serials = stock::serials(event, &series, None)?.into_iter().collect();
        cards::redeal(review, &series, &serials)?;
    }
    if let Some(last) = event.tables.current_round()? {
        prizes::add_quietly(run, review, last.planned.prizes().to_vec())?;
    }
    review.tables.save_hall(&Hall {
        next_event: None,
        first_balls: missed as u16,
        ..event.hall()?
    })?;
    event.tables.save_hall(&Hall { next_event: Some(name.clone()), ..event.hall()? })?;
    let others = match order.len() - missed {
        0 => String::new(),
        others => format!(" e mais {others}, para encher as cartelas"),
    };
    let sentence = format!(
        "Evento {name} criado, com {}{others}. Os celulares passam para ele sozinhos; cartelas de papel precisam ser impressas de novo.",
        count(missed, "item que a turma errou|itens que a turma errou")
    );
    run.tell(SetUp::Made { name, sentence });
    Ok(())
}

/// An answer has one turn in a game, so the missed questions that lead to it share that turn.
fn asked_at_once(questions: Vec<Label>) -> Vec<Label> {
    let are_words = questions.iter().all(|question| question.picture.is_none());
    match joined(questions.iter().map(|question| &question.text), " / ").parse() {
        Ok(text) if are_words => vec![Label::of(text)],
        _ => questions,
    }
}
