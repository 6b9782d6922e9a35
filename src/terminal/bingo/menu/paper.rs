//! The questions before importing and printing.

use app::bingo::{PersonRef, book, documents::PrintOptions};
use paper::{pdf::Press, picture::Purpose};

use super::{path_in, reference};
use crate::{
    host::files::read_picture,
    terminal::{Result, bingo::EventSession, parse},
};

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
            self.console.ask_with("Só as de um vendedor (Enter: de todos)", |text| {
                let who = parse(&reference(text))?;
                self.look(|event| Ok(PersonRef::Numbered(book::seller(event, &who)?.number)))
            })?
        } else {
            None
        };
        let per_page = self.console.ask("Quantas por página: 1, 2, 4 ou 6 (Enter escolhe)")?;
        let logo = self.console.ask_with("Arquivo do logotipo (Enter: nenhum)", |text| {
            Ok(read_picture(&path_in(text), Purpose::Logo)?)
        })?;
        let press = Press { per_page, has_bleed: false };
        let options = PrintOptions { cards, seller, press, in_stacks: false, logo, site: None };
        self.console.ask_path("Arquivo a gravar, como cartelas.pdf", |file| {
            self.print(options.clone(), &file)
        })
    }
}
