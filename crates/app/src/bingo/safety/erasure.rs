//! After an event is removed: nothing of it stays in the host's keeping.

use model::{EventName, words::joined};

use crate::{App, bingo::happening::Happening};

const PAPERS: &str =
    "Relatórios, planilhas e backups que você tenha guardado ainda podem trazer os nomes.";

impl App {
    /// Tells what still holds its names and phones. The event itself is gone, whatever fails here.
    pub(crate) fn erase_traces(&self, event: &EventName) -> Vec<Happening> {
        let held = match joined(self.storage.erase_copies(event), "; ") {
            none if none.is_empty() => Happening::plain(PAPERS),
            places => Happening::warning(format!(
                "Ainda guardam os nomes e telefones dele: {places}. {PAPERS}"
            )),
        };
        let remains = self.storage.scrub().err().map(|cause| {
            format!("Podem ter sobrado restos dele, pois o arquivo de dados {cause}.")
        });
        [held].into_iter().chain(remains.map(Happening::warning)).collect()
    }
}
