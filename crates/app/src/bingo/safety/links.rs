//! Helpers' links after a restore. A copy cannot know which were revoked after it was made.

use model::words::list;

use crate::{
    Result,
    bingo::{OpenEvent, happening::Happening},
    random_token,
    store::bingo::Helper,
};

/// A link goes on working only if it works in `replaced`, the helpers of the event that had this
/// name. One that is revoked there, or in the `original`, stays so. Any other helper keeps the
/// role and the till, with a new link.
pub(super) fn settle_links(
    event: &OpenEvent,
    replaced: &[Helper],
    original: &[Helper],
) -> Result<Option<Happening>> {
    let mut renewed = Vec::new();
    for mut helper in event.tables.helpers()?.into_iter().filter(|helper| !helper.is_revoked) {
        let among = |others: &[Helper]| {
            let who = |helper: &Helper| (helper.number, helper.name.clone(), helper.role);
            others.iter().find(|other| who(other) == who(&helper)).cloned()
        };
        if let Some(known) = among(replaced) {
            helper = known;
        } else if among(original).is_some_and(|known| known.is_revoked) {
            helper.is_revoked = true;
        } else {
            helper.salt = random_token()?;
            renewed.push(helper.name.clone());
        }
        event.tables.save_helper(&helper)?;
    }
    let advice = format!(
        "Mostre a {} o novo link de ajudante: o antigo não vale mais, \
         pois pode ter sido desativado depois da cópia.",
        list(&renewed)
    );
    Ok((!renewed.is_empty()).then(|| Happening::warning(advice)))
}
