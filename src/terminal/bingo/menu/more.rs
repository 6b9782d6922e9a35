//! What the first screen leaves out: format and rules, series, the record, and the event itself.

use app::bingo::{
    Change,
    documents::Length,
    event::{CopyOptions, SeriesChange, SettingsChange},
};
use quermesse_bingo::FormatKind;

use crate::terminal::{Clearable, Result, bingo::EventSession, item, parse, whole};

impl EventSession<'_> {
    pub(super) fn more_menu(&self) -> Result {
        self.console.menu("Voltar", || {
            self.overview()?;
            let items = vec![
                item("Resumo do evento", || self.show()),
                item("Título, formato e regras", || self.settings_menu()),
                item("Séries de cartelas", || self.series_menu()),
                item("Voltar à última rodada (corrigir, recusar, desfazer)", || self.run_round()),
                item("Mostrar o compromisso da próxima rodada", || {
                    self.change_in_series(Change::Prepare)
                }),
                item("Lacrar a rodada e gravar a ata", || {
                    self.console.ask_path("Arquivo a gravar, como ata.html ou ata.json", |file| {
                        self.publish(&file)
                    })
                }),
                item("Gravar um backup", || {
                    self.console.ask_path("Arquivo a gravar", |file| self.backup(&file))
                }),
                item("Copiar o evento, ou fazer um ensaio", || self.ask_to_copy()),
                item("Gravar o relatório em PDF ou planilha", || {
                    let question = "Arquivo a gravar, como relatorio.pdf";
                    self.console
                        .ask_path(question, |file| self.save_report(None, &file, Length::Short))
                }),
                item("Apagar o evento", || self.change_if_agreed(|| Change::Remove)),
            ];
            Ok(("Mais opções".into(), items))
        })
    }

    fn settings_menu(&self) -> Result {
        let blank = SettingsChange::default;
        self.console.menu("Voltar", || {
            let event = self.overview()?;
            let settings = &event.settings;
            let or_none = |value: Option<String>| value.unwrap_or("nenhuma".into());
            let (date, grid) = (settings.date.as_ref(), settings.grid);
            let (cardless, is_free) = (settings.cardless, settings.kind == FormatKind::Free);
            let mut items = vec![
                item(format!("Título ({})", settings.title), move || {
                    self.ask_setting("Título", |text| {
                        Ok(SettingsChange { title: Some(parse(text)?), ..blank() })
                    })
                }),
                item(format!("Data ({})", or_none(date.map(ToString::to_string))), move || {
                    self.ask_setting("Data, ou - para nenhuma", |text| {
                        Ok(SettingsChange { date: Some(parse::<Clearable<_>>(text)?.0), ..blank() })
                    })
                }),
                item(format!("Formato ({})", settings.kind), move || {
                    self.ask_setting("livre, 75 ou 90", |text| {
                        Ok(SettingsChange { kind: Some(parse(text)?), ..blank() })
                    })
                }),
                item(format!("Empate ({})", settings.tie_rule), move || {
                    self.ask_setting("pedra-maior ou dividir", |text| {
                        Ok(SettingsChange { tie_rule: Some(parse(text)?), ..blank() })
                    })
                }),
                item(
                    format!("Cartelas de gráfica ({})", if cardless { "sim" } else { "não" }),
                    move || {
                        let question = "As cartelas vêm prontas, e o programa não as conhece?";
                        let cardless = Some(self.console.confirm(question, cardless)?);
                        self.change(Change::Settings(SettingsChange { cardless, ..blank() }))
                    },
                ),
            ];
            items.extend(is_free.then(|| {
                item(format!("Grade ({})", or_none(grid.map(|grid| grid.to_string()))), move || {
                    self.ask_setting("Linhas x colunas, como 2x5, ou - para nenhuma", |text| {
                        Ok(SettingsChange { grid: Some(parse::<Clearable<_>>(text)?.0), ..blank() })
                    })
                })
            }));
            Ok(("Título, formato e regras".into(), items))
        })
    }

    fn series_menu(&self) -> Result {
        self.console.menu("Voltar", || {
            let items = vec![
                item("Criar", || match self.console.ask("Nome da série (Enter volta)")? {
                    Some(name) => self.change(Change::AddSeries(name, self.ask_series_details()?)),
                    None => Ok(()),
                }),
                item("Listar", || self.list_series()),
                item("Alterar", || {
                    let session = self.pick_series()?;
                    let name = self.console.ask("Nome (Enter mantém)")?;
                    let change = SeriesChange { name, ..self.ask_series_details()? };
                    session.change_in_series(|series| Change::EditSeries(series, change))
                }),
                item("Remover", || {
                    let session = self.pick_series()?;
                    session.change_if_agreed(|| Change::RemoveSeries(session.series.clone()))
                }),
            ];
            Ok(("Séries".into(), items))
        })
    }

    fn ask_series_details(&self) -> Result<SeriesChange> {
        let rounds = |text: &str| model::words::pieces(text).map(whole).collect();
        Ok(SeriesChange {
            colour: self.console.ask("Cor (Enter pula)")?,
            grids: self.console.ask_with("Grades por folha, uma por rodada (Enter pula)", whole)?,
            rounds: self
                .console
                .ask_with("Rodadas desta série, como 2,3 (Enter pula)", rounds)?
                .unwrap_or_default(),
            ..SeriesChange::default()
        })
    }

    fn ask_to_copy(&self) -> Result {
        let with_cards = self.console.confirm("Copiar também participantes e cartelas?", true)?;
        let seed = self.console.ask("Para um ensaio, uma semente qualquer (Enter pula)")?;
        let usual = self.overview()?.title_for_a_copy();
        let title = self.console.ask(&format!("Nome da cópia (Enter: {usual})"))?.or(Some(usual));
        self.change(Change::Copy(CopyOptions { name: None, title, seed, with_cards }))
    }
}
