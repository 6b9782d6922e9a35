//! `Round::allows`, held against trying every action.

use quermesse_bingo::*;

fn candidates(round: &Round) -> Vec<Action> {
    let (ledger, prizes) = (round.ledger(), round.ledger().prizes());
    let range = round.deck().format().range();
    let ball = range.balls().find(|ball| !ledger.balls().contains(ball)).unwrap_or(range.first());
    let any_card = CardMaker::new(round.deck().format(), crate::tables::secret(0)).make(1).unwrap();
    let numbers = any_card[0].numbers();
    let mut all = vec![Action::Confirm, Action::End, Action::Undo, Action::Seal];
    all.extend([Action::Ball(ball), Action::Stone(ball)]);
    all.extend(ledger.balls().first().map(|&wrong| Action::Correct(wrong, ball)));
    all.push(Action::Admit(vec![(999.try_into().unwrap(), numbers.to_vec())]));
    all.push(Action::Claim(998.try_into().unwrap()));
    all.push(Action::TypedClaim(997.try_into().unwrap(), numbers.to_vec()));
    all.push(Action::AddPrize(prizes[0].prize().clone()));
    all.extend(round.cards().map(|(serial, _)| Action::PassOver(serial)));
    all.extend(round.cards().map(|(serial, _)| Action::Withdraw(vec![serial])));
    for state in prizes {
        all.extend([
            Action::EditPrize(state.id(), state.prize().clone()),
            Action::RemovePrize(state.id()),
        ]);
        all.extend((1..=prizes.len()).map(|to| Action::MovePrize(state.id(), to)));
    }
    all
}

pub(crate) fn assert_offers_are_true(round: &Round) {
    let candidates = candidates(round);
    for kind in ActionKind::all() {
        let mut of_the_kind = candidates.iter().filter(|action| action.kind() == kind);
        let is_taken = match kind {
            ActionKind::Draw | ActionKind::DrawToTheEnd => round.clone().draw().is_ok(),
            ActionKind::Restart => {
                round.ledger().log().iter().all(|entry| entry.action.kind() == ActionKind::Withdraw)
            }
            ActionKind::Word => {
                round.clone().take_word("milho".parse().unwrap(), WordOrigin::Room).is_ok()
            }
            // Its targets include the phones' calls, which the round does not keep.
            ActionKind::Uphold => continue,
            _ => of_the_kind.any(|action| round.clone().play(action.clone()).is_ok()),
        };
        assert_eq!(round.allows(kind), is_taken, "{kind:?}");
    }
}
