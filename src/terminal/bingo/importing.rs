//! Importing cards and names, and the options that settle how a file is read.

use std::{io::Read, path::Path};

use app::bingo::{
    Answer, Change, Consent,
    happening::Stakes,
    import::{Preview, Spreadsheet},
    stock::Names,
};
use clap::Args;
use model::{
    OnConflict,
    words::{joined, whole},
};
use paper::import::{Choices, Columns, Direction, ListChoices};
use quermesse_bingo::FormatKind;

use super::{
    EventSession,
    doubts::{beyond_doubt, unsettled},
};
use crate::{
    host::files::{read_table, read_whole},
    terminal::{Result, Stop, refused, with_bar},
};

#[derive(Args)]
pub(super) struct ReadingOptions {
    /// O que há em cada coluna, como em cartela,nome,-,numeros; também telefone, vendedor, vendida,
    /// forma, serie, cor e grade
    #[arg(long = "colunas", value_name = "LISTA", allow_hyphen_values = true)]
    columns: Option<Columns>,
    /// Por onde correm os números: linhas, colunas ou blocos (como no papel)
    #[arg(long = "sentido", value_name = "SENTIDO")]
    direction: Option<Direction>,
    /// Em blocos, qual número da legenda é o da cartela, a contar do último; 0 se nenhum
    #[arg(long = "legenda", value_name = "N", value_parser = whole::<usize>)]
    caption: Option<usize>,
    /// Em blocos, se o texto da legenda é o nome de quem tem a cartela: sim ou nao
    #[arg(long = "nome-na-legenda", value_name = "SIM", value_parser = yes_or_no)]
    has_caption_names: Option<bool>,
}

/// All that a person has said of how to import a file.
#[derive(Default)]
pub(super) struct Importing {
    pub(super) choices: Choices,
    pub(super) unsold: bool,
    pub(super) on_conflict: Option<OnConflict>,
}

pub(super) fn yes_or_no(text: &str) -> Result<bool, &'static str> {
    match text {
        "sim" => Ok(true),
        "nao" | "não" => Ok(false),
        _ => Err("Use sim ou nao."),
    }
}

impl From<ReadingOptions> for Choices {
    fn from(
        ReadingOptions { columns, direction, caption, has_caption_names }: ReadingOptions,
    ) -> Self {
        Self { columns, direction, caption, has_caption_names }
    }
}

fn as_options(Choices { columns, direction, caption, has_caption_names }: &Choices) -> String {
    let all = [
        columns.as_ref().map(|columns| format!("--colunas {columns}")),
        direction.map(|direction| format!("--sentido {direction}")),
        caption.map(|place| format!("--legenda {place}")),
        has_caption_names
            .map(|is_so| format!("--nome-na-legenda {}", if is_so { "sim" } else { "nao" })),
    ];
    joined(all.into_iter().flatten(), " ")
}

/// Why a command cannot import the file as it was read, if it cannot.
fn refusal(preview: &Preview, given: &Choices) -> Option<Stop> {
    let obstacle = match &preview.outcome {
        _ if !preview.doubts.is_empty() => {
            let proposed =
                preview.doubts.iter().fold(given.clone(), |all, doubt| all.or(&doubt.answers[0].1));
            let options = |choices: &Choices| as_options(&choices.clone().or(&proposed));
            return Some(unsettled("Nada foi importado.", &preview.doubts, options));
        }
        Ok(file) if preview.has_open_conflicts => {
            let conflicts = &file.conflicts;
            let answers = conflicts
                .choices()
                .map(|(choice, words)| format!("  {words}: --conflitos {choice}"));
            return Some(refused(format!(
                "Nada foi importado.\n{}\nRepita o comando com a opção certa.\n{}",
                joined(conflicts.in_words(), "\n"),
                joined(answers, "\n")
            )));
        }
        outcome => outcome.as_ref().err()?,
    };
    let way_out = match (obstacle.fits, &preview.view) {
        (Some(free), _) if free.kind() == FormatKind::Free => {
            format!(
                "\nEle serve para um evento com --formato livre --numeros {} --intervalo {}",
                free.count(),
                free.range()
            )
        }
        (Some(fixed), _) => format!("\nEle serve para um evento com --formato {}", fixed.kind()),
        (None, Some(view)) if obstacle.reason.contains('\n') => {
            let columns = Columns(view.reading.columns.clone());
            format!(
                "\nSe o erro é da leitura, mude o que há em cada coluna; li como --colunas {columns}"
            )
        }
        _ => String::new(),
    };
    Some(refused(format!("{}{way_out}", obstacle.reason)))
}

impl EventSession<'_> {
    pub(super) fn import(&self, file: &Path, how: &Importing) -> Result {
        match self.order(self.importing(file, how)?, Consent::Blanket)? {
            Answer::Done(outcome) => {
                self.console.tell(&outcome.happenings).and_then(|()| self.conclude(outcome))
            }
            Answer::Asks(stakes) => self.require_importable(&stakes, &how.choices),
        }
    }

    pub(super) fn preview_import(&self, file: &Path, how: &Importing) -> Result {
        self.require_importable(&self.simulate(self.importing(file, how)?)?, &how.choices)
    }

    pub(super) fn ask_about_import(&self, file: &Path) -> Result {
        let mut how = Importing::default();
        loop {
            let Answer::Asks(stakes) =
                self.order(self.importing(file, &how)?, Consent::Withheld)?
            else {
                return Ok(());
            };
            let Stakes::Import(preview) = &stakes else { return Ok(()) };
            if let Some(doubt) = preview.doubts.first() {
                let Some(answer) = self.console.settle(doubt)? else { return Ok(()) };
                how.choices = answer.or(&how.choices);
                continue;
            }
            let imported =
                preview.outcome.as_ref().map_err(|obstacle| refused(&obstacle.reason))?;
            if preview.has_open_conflicts {
                let conflicts = &imported.conflicts;
                conflicts.in_words().iter().try_for_each(|line| self.console.warn(line))?;
                let answers = conflicts.choices().map(|(choice, words)| (words.to_owned(), choice));
                let Some(answer) = self.console.pick(&Vec::from_iter(answers))? else {
                    return Ok(());
                };
                how.on_conflict = Some(answer);
                continue;
            }
            self.console.show_stakes(&stakes)?;
            if imported.is_empty() || !self.console.confirm(&stakes.question(), true)? {
                return Ok(());
            }
            let has_new_cards = !imported.added.is_empty();
            how.unsold =
                has_new_cards && !self.console.confirm("As cartelas já estão vendidas?", true)?;
            return self.import(file, &how);
        }
    }

    /// `-` reads standard input.
    pub(super) fn deal_from(&self, file: &Path, choices: &ListChoices) -> Result {
        let mut bytes = Vec::new();
        if file == Path::new("-") {
            let read = std::io::stdin().take(app::LARGEST_FILE).read_to_end(&mut bytes);
            read.map_err(|_| refused("Não consegui ler os nomes da entrada."))?;
        } else {
            bytes = read_whole(file)?;
        }
        let names = beyond_doubt(Names::read(&bytes, choices)?, "Nada foi gerado.")?;
        self.change_in_series(|series| Change::Deal(series, names))
    }

    fn importing(&self, file: &Path, how: &Importing) -> Result<Change> {
        let format = self.look(|event| event.card_format())?;
        let read = |_: app::Progress| {
            Spreadsheet::of_bytes(read_table(file)?, format, &how.choices, how.unsold)
        };
        let mut file = with_bar("Lendo a planilha", read)?;
        file.on_conflict = how.on_conflict;
        Ok(Change::Import(self.series.clone(), file.into()))
    }

    fn require_importable(&self, stakes: &Stakes, given: &Choices) -> Result {
        let Stakes::Import(preview) = stakes else { return Err(refused(stakes.question())) };
        refusal(preview, given).map_or(Ok(()), Err)
    }
}
