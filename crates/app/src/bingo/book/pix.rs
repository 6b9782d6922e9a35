//! Asking for a Pix. The program only writes the code: a person records the payment.

use model::{Method, Money, Pix, PixCode, words::list};

use super::Posting;
use crate::bingo::{Execution, OpenEvent, happening::SetUp};

/// `None` where the event takes no Pix, or nothing is due.
pub fn pix_for(event: &OpenEvent, due: Money) -> Option<PixCode> {
    let pix = event.settings().presentation.pix().filter(|_| due > Money::ZERO)?;
    Some(pix.code(Some(due)))
}

/// Shows the code for a sale that is paid by Pix.
pub(super) fn ask_for(run: &Execution, event: &OpenEvent, sale: &Posting) {
    if let Some(code) = pix_for(event, sale.amount).filter(|_| sale.method == Method::Pix) {
        run.tell(SetUp::Pix(code));
    }
}

pub(crate) fn tell_of_a_change(run: &Execution, old: Option<Pix>, new: Option<Pix>) {
    if old.as_ref().is_some_and(|old| new.as_ref().is_none_or(|new| new.key != old.key)) {
        run.warn("As folhas e as mensagens que já saíram continuam com a chave Pix de antes.");
    }
    let Some(new) = new.filter(|new| Some(new) != old.as_ref()) else { return };
    run.warn(
        "Antes de imprimir, teste este Pix no aplicativo do seu banco, e confira o nome de quem \
         recebe.",
    );
    run.tell(SetUp::Pix(new.code(None)));
    if let cut @ [_, ..] = &new.shortened()[..] {
        run.say(format!("O código não tem lugar para tudo, e leva só {}.", list(cut)));
    }
}
