//! The commands that dress an event: sponsors, the sheet, and the big screen's scenes.

use std::path::PathBuf;

use app::bingo::{
    Change, PersonRef,
    documents::{self, SheetChange},
    show::{self, SponsorChange},
    stock,
    views::SceneOrder,
};
use clap::Subcommand;
use model::{
    SceneKind, Spot, Style,
    words::{joined, whole},
};
use paper::picture::Purpose;
use quermesse_bingo::Name;

use super::{
    EventSession, InSeries, On, Session,
    pictures::{picture, picture_change},
};
use crate::terminal::{Clearable, Result, given};

#[derive(Subcommand)]
pub(super) enum DressCommand {
    /// Adiciona, lista, altera ou remove patrocinadores
    #[command(name = "patrocinador", subcommand)]
    Sponsor(SponsorCommand),
    /// Escolhe o modelo da folha impressa, ou põe as grades sobre uma arte sua
    #[command(name = "folha")]
    Sheet {
        #[command(flatten)]
        on: InSeries,
        /// simples, cartaz, destaque, economico ou arte; vazio, o programa escolhe
        #[arg(long = "modelo", value_name = "MODELO")]
        style: Option<Clearable<Style>>,
        /// A imagem de fundo, em PNG, JPEG ou WebP; vazio, apaga
        #[arg(long = "arte", value_name = "ARQUIVO")]
        artwork: Option<Clearable<PathBuf>>,
        /// Esquerda, topo, largura e altura, em % da arte; repita para cada grade
        #[arg(long = "grade", value_name = "E,T,L,A")]
        grids: Vec<Spot>,
        /// O mesmo, para o número da cartela; repita para o do canhoto
        #[arg(long = "numero", value_name = "E,T,L,A")]
        serials: Vec<Spot>,
    },
    /// Põe uma cena no telão, até a próxima bola
    #[command(name = "telao")]
    Screen {
        #[command(flatten)]
        on: On,
        /// abertura, premio, intervalo, recado, ganhadores ou jogo
        #[arg(value_name = "CENA")]
        scene: SceneKind,
        /// O recado, entre aspas
        #[arg(value_name = "TEXTO")]
        message: Option<Name>,
        /// Mostra uma contagem regressiva
        #[arg(long = "minutos", value_name = "N", value_parser = whole::<u16>)]
        minutes: Option<u16>,
    },
}

#[derive(Subcommand)]
pub(super) enum SponsorCommand {
    /// Cadastra quem aparece na folha e no intervalo
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: On,
        /// O nome, entre aspas se tiver espaços
        #[arg(value_name = "NOME")]
        name: Name,
        /// Uma imagem PNG, JPEG ou WebP
        #[arg(long = "logo", value_name = "ARQUIVO")]
        logo: Option<PathBuf>,
    },
    /// Lista os patrocinadores
    #[command(name = "listar")]
    List(On),
    /// Troca o nome ou o logotipo
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "PATROCINADOR")]
        who: PersonRef,
        /// O nome novo
        #[arg(long = "nome", value_name = "NOME", required_unless_present = "logo")]
        name: Option<Name>,
        /// A imagem nova; vazio, apaga
        #[arg(long = "logo", value_name = "ARQUIVO")]
        logo: Option<Clearable<PathBuf>>,
    },
    /// Tira um patrocinador
    #[command(name = "remover")]
    Remove {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "PATROCINADOR")]
        who: PersonRef,
    },
}

impl Session<'_> {
    pub(super) fn dress_command(self, command: DressCommand) -> Result {
        match command {
            DressCommand::Sponsor(command) => self.sponsor_command(command),
            DressCommand::Sheet { on, style: None, artwork: None, grids, serials }
                if grids.is_empty() && serials.is_empty() =>
            {
                self.in_series(on).show_sheet()
            }
            DressCommand::Sheet { on, style, artwork, grids, serials } => {
                let artwork = picture_change(artwork, Purpose::Artwork)?;
                let change = SheetChange { style: given(style), artwork, grids, serials };
                self.in_series(on).change_in_series(|series| Change::DressSheet(series, change))
            }
            DressCommand::Screen { on, scene, message, minutes } => {
                self.on(on).change(Change::PutOnScreen(SceneOrder { scene, message, minutes }))
            }
        }
    }

    fn sponsor_command(self, command: SponsorCommand) -> Result {
        let (on, change) = match command {
            SponsorCommand::List(on) => return self.on(on).list_sponsors(),
            SponsorCommand::Add { on, name, logo } => {
                (on, Change::AddSponsor { name, logo: picture(logo, Purpose::Logo)? })
            }
            SponsorCommand::Alter { on, who, name, logo } => {
                let logo = picture_change(logo, Purpose::Logo)?;
                (on, Change::EditSponsor(who, SponsorChange { name, logo }))
            }
            SponsorCommand::Remove { on, who } => (on, Change::RemoveSponsor(who)),
        };
        self.on(on).change(change)
    }
}

impl EventSession<'_> {
    fn list_sponsors(&self) -> Result {
        let sponsors = self.look(show::sponsors)?;
        if sponsors.is_empty() {
            return self.console.say("Ainda não há patrocinadores.");
        }
        let rows = sponsors.into_iter().map(|sponsor| {
            let logo = if sponsor.logo.is_some() { "sim" } else { "não" };
            [format!("#{}", sponsor.number), sponsor.name.to_string(), logo.into()]
        });
        self.console.table([">Nº", "Patrocinador", "Logotipo"], rows)
    }

    fn show_sheet(&self) -> Result {
        let (style, plan) = self.look(|event| {
            let series = stock::series(event, &self.series)?;
            Ok((documents::style_of(event, &series)?, documents::sheet_plan(event, &series)?))
        })?;
        self.console.say(format!("Modelo: {style}."))?;
        if style == Style::Artwork {
            let flags = |flag, spots: &[Spot]| {
                joined(spots.iter().map(|spot| format!("--{flag} \"{spot}\"")), " ")
            };
            self.console.say(format!(
                "{} {}",
                flags("grade", &plan.grids),
                flags("numero", &plan.serials)
            ))?;
        }
        self.suggest("imprimir", "--cartelas 1 --saida amostra.pdf")
    }
}
