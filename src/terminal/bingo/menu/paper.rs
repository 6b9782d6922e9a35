//! The questions before importing and printing.

use app::bingo::{book, documents::PrintOptions};
use paper::{pdf::Press, picture::Purpose};

use crate::terminal::{Result, bingo::EventSession};

impl EventSession<'_> {
    pub(super) fn ask_to_import(&self) -> Result {
        self.look(|event| event.card_format())?;
        self.console.ask_path("Arquivo da planilha", |file| self.ask_about_import(&file))
    }

    pub(super) fn ask_to_print(&self) -> Result {
        self.look(|event| event.card_format())?;
        let cards = self.console.ask("Quais cartelas, como 1-500 (Enter: todas)")?;
        let has_sellers = !self.look(book::sellers)?.is_empty();
        let seller = if has_sellers {
            self.pick_seller("Só as de um vendedor (Enter: de todos)")?
        } else {
            None
        };
        let per_page = self.console.ask("Quantas por página: 1, 2, 4 ou 6 (Enter escolhe)")?;
        let logo = self.ask_picture("Arquivo do logotipo (Enter: nenhum)", Purpose::Logo)?;
        let press = Press { per_page, has_bleed: false };
        let options = PrintOptions { cards, seller, press, in_stacks: false, logo };
        self.console.ask_path("Arquivo a gravar, como cartelas.pdf", |file| {
            self.print(options.clone(), &file)
        })
    }
}
