//! The guess that cost most in a round, and why, in words for a child.

use std::collections::BTreeMap;

use model::words::thousands;
use quermesse_touros::{Clue, Code, Judgement};

/// `None` when no guess lost anything.
pub(super) fn of(review: &[Judgement]) -> Option<String> {
    let slips = review.iter().enumerate().filter(|(_, judgement)| judgement.loss() > 0.0);
    // Of equal ones, the first.
    let (index, costliest) = slips.rev().max_by(|a, b| a.1.loss().total_cmp(&b.1.loss()))?;
    Some(format!(
        "O palpite que mais custou foi o {}º, {}. {}",
        index + 1,
        costliest.turn.guess(),
        reason(costliest, &review[..index])
    ))
}

fn reason(judgement: &Judgement, earlier: &[Judgement]) -> String {
    let (guess, best) = (judgement.turn.guess(), judgement.best_guess);
    let fits = |&secret: &Code| {
        earlier.iter().all(|old| Clue::between(old.turn.guess(), secret) == old.turn.clue())
    };
    let left: Vec<Code> = guess.level().secrets().filter(fits).collect();
    let ((own_piles, own_largest), (best_piles, best_largest)) =
        (piles(guess, &left), piles(best, &left));
    let many = thousands(left.len());
    match judgement.contradicts {
        _ if left.len() == 1 => format!("As pistas já mostravam que o número era {best}."),
        _ if own_piles == 1 => format!(
            "Dava para saber a resposta antes de perguntar, e ele não riscou nenhum dos {many} \
             números que sobravam. Com {best}, você aprenderia algo."
        ),
        _ if own_largest > best_largest => format!(
            "Sobravam {many} números. Depois dele, ainda podiam sobrar {}; depois de {best}, no \
             máximo {}.",
            thousands(own_largest),
            thousands(best_largest)
        ),
        Some(turn) if fits(&best) => format!(
            "Pela {}ª pista, ele não podia ser o número. Com {best}, dava para acertar na hora.",
            turn + 1
        ),
        _ if own_piles < best_piles => format!(
            "Cada pista é um montinho de números. Ele repartia os {many} que sobravam em \
             {own_piles} montinhos; {best}, em {best_piles}."
        ),
        _ => format!(
            "Ele risca bastante, mas os números que sobram depois de {best} são \
             mais fáceis de separar."
        ),
    }
}

/// Into how many piles a guess's clues sort these secrets, and the size of the largest.
fn piles(guess: Code, secrets: &[Code]) -> (usize, usize) {
    let mut sizes = BTreeMap::<Clue, usize>::new();
    for &secret in secrets {
        *sizes.entry(Clue::between(guess, secret)).or_default() += 1;
    }
    (sizes.len(), sizes.into_values().max().unwrap_or_default())
}
