//! The menu of the programme, the pictures and the big screen.

use app::bingo::{
    Change, SeriesRef,
    documents::SheetChange,
    event::SettingsChange,
    round::{PrizeChange, RoundChange},
    views::SceneOrder,
};
use model::{Picture, SceneKind};
use paper::picture::Purpose;
use quermesse_bingo::Name;

use crate::{
    host::files::read_picture,
    terminal::{Result, bingo::EventSession, clearable::given, menu::item, prompt::whole},
};

impl EventSession<'_> {
    pub(super) fn show_menu(&self) -> Result {
        self.console.menu("Voltar", || {
            let items = vec![
                item("Ver o programa", || self.show_programme()),
                item("Gravar o programa em PDF", || {
                    self.console.ask_path("Arquivo a gravar, como programa.pdf", |file| {
                        self.save_programme(&file)
                    })
                }),
                item("Criar uma rodada", || {
                    self.change(Change::AddRound(SeriesRef::Usual, self.ask_round_details()?))
                }),
                item("Nome, ordem, intervalo e acumulado de uma rodada", || {
                    match self.console.ask_with("Rodada (Enter volta)", whole)? {
                        Some(round) => {
                            let change = self.ask_round_details()?;
                            self.change_asking_a_person(|| Change::EditRound {
                                round,
                                change: change.clone(),
                            })
                        }
                        None => Ok(()),
                    }
                }),
                item("Hora, local, logotipo e regras", || self.ask_occasion()),
                item("Foto de um prêmio", || self.ask_photo()),
                item("Cadastrar patrocinadores", || self.ask_sponsors()),
                item("Modelo da folha", || {
                    let style =
                        self.console.ask("simples, cartaz, destaque ou economico")?.map(Some);
                    self.pick_series()?.change_in_series(|series| {
                        Change::DressSheet(series, SheetChange { style, ..SheetChange::default() })
                    })
                }),
                item("Pôr uma cena no telão", || self.ask_scene()),
            ];
            Ok(("Programa, fotos e telão".into(), items))
        })
    }

    pub(super) fn ask_picture(&self, question: &str, purpose: Purpose) -> Result<Option<Picture>> {
        self.console.ask_with(question, |text| Ok(read_picture(&super::path_in(text), purpose)?))
    }

    fn ask_round_details(&self) -> Result<RoundChange> {
        let console = self.console;
        Ok(RoundChange {
            name: given(console.ask("Nome (Enter pula, - apaga)")?),
            position: console.ask_with("Posição no programa (Enter pula)", whole)?,
            pause: console.ask_with("Minutos de intervalo antes dela (Enter pula)", whole)?,
            jackpot: given(console.ask("Acumulado, como uma cesta básica (Enter pula, - apaga)")?),
            jackpot_balls: console
                .ask_with("Até que bola vale o acumulado (Enter pula)", whole)?
                .map(Some),
        })
    }

    fn ask_occasion(&self) -> Result {
        self.change(Change::Settings(SettingsChange {
            time: given(self.console.ask("Hora, como 19h30 (Enter pula, - apaga)")?),
            place: given(self.console.ask("Local (Enter pula, - apaga)")?),
            logo: self.ask_picture("Arquivo do logotipo (Enter pula)", Purpose::Logo)?.map(Some),
            house_rules: given(self.console.ask("Regras da casa (Enter pula, - apaga)")?),
            authorisation: given(self.console.ask("Número da autorização (Enter pula, - apaga)")?),
            ..SettingsChange::default()
        }))
    }

    fn ask_photo(&self) -> Result {
        let Some(row) = self.pick_prize()? else { return Ok(()) };
        let photo = self.ask_picture("Arquivo da foto (Enter mantém)", Purpose::Photo)?.map(Some);
        self.change(Change::EditPrize(row.key(), PrizeChange { photo, ..PrizeChange::default() }))
    }

    fn ask_sponsors(&self) -> Result {
        self.list_sponsors()?;
        while let Some(name) = self.console.ask::<Name>("Patrocinador (Enter termina)")? {
            let logo = self.ask_picture("Arquivo do logotipo (Enter: nenhum)", Purpose::Logo)?;
            self.console.survive(self.change(Change::AddSponsor { name, logo }))?;
        }
        Ok(())
    }

    fn ask_scene(&self) -> Result {
        let question = "abertura, premio, intervalo, recado, ganhadores ou jogo (Enter volta)";
        let Some(scene) = self.console.ask::<SceneKind>(question)? else { return Ok(()) };
        let message = if scene == SceneKind::Message { self.console.ask("Recado")? } else { None };

        let minutes = if scene.takes_words() {
            self.console.ask_with("Minutos (Enter pula)", whole)?
        } else {
            None
        };
        self.change(Change::PutOnScreen(SceneOrder { scene, message, minutes }))
    }
}
