//! What happens to the programme, the sheet and the big screen. Only the organiser hears of it.

use model::{SceneKind, Style};
use quermesse_bingo::{Name, Pattern};

use super::Tone;

#[derive(Debug, Clone)]
pub enum InShow {
    RoundAdded {
        round: u32,
        position: u32,
    },
    RoundEdited {
        round: u32,
        moved_to: Option<u32>,
    },
    RoundRemoved(u32),
    /// What a grid that may be printed no longer plays for.
    PaperOutdated(String),
    /// A sheet has fewer grids than its series has rounds.
    SharesGrid {
        round: u32,
        grid: usize,
        with: u32,
    },
    JackpotMoved {
        round: u32,
        old: Pattern,
        new: Pattern,
    },
    PaceSaved,
    SponsorAdded(Name),
    SponsorEdited(Name),
    SponsorRemoved(Name),
    SheetSaved(Style),
    OnScreen {
        scene: SceneKind,
        minutes: Option<u16>,
    },
}

impl InShow {
    pub(super) fn tone(&self) -> Tone {
        match self {
            Self::SharesGrid { .. } | Self::JackpotMoved { .. } | Self::PaperOutdated(_) => {
                Tone::Warning
            }
            _ => Tone::Plain,
        }
    }

    pub(super) fn in_words(&self) -> String {
        match self {
            Self::RoundAdded { round, position } => format!(
                "Rodada {round} criada, como a {position}ª do programa; falta cadastrar os prêmios dela."
            ),
            Self::RoundEdited { round, moved_to: None } => format!("Rodada {round} alterada."),
            Self::RoundEdited { round, moved_to: Some(position) } => format!(
                "A rodada {round} passa a ser a {position}ª do programa. O número e a grade dela não mudam."
            ),
            Self::RoundRemoved(round) => {
                format!("Rodada {round} removida. O número e a grade das outras não mudam.")
            }
            Self::PaperOutdated(line) => line.clone(),
            Self::SharesGrid { round, grid, with } => format!(
                "A rodada {round} joga a {}ª grade, a mesma da rodada {with}; para cartelas à parte, use outra série.",
                grid + 1
            ),
            Self::JackpotMoved { round, old, new } => format!(
                "O acumulado da rodada {round} valia para {}, e passa a valer para {}; confira a bola-limite e as folhas já impressas.",
                old.in_words(),
                new.in_words()
            ),
            Self::PaceSaved => "Previsão ajustada.".into(),
            Self::SponsorAdded(name) => format!("{name} entrou nos patrocinadores."),
            Self::SponsorEdited(name) => format!("Patrocinador alterado: {name}."),
            Self::SponsorRemoved(name) => format!("{name} saiu dos patrocinadores."),
            Self::SheetSaved(style) => format!("Folha salva, no modelo {style}."),
            Self::OnScreen { scene: SceneKind::Game, .. } => {
                "O telão mostra o painel do jogo.".into()
            }
            Self::OnScreen { scene, minutes } => format!(
                "No telão: {}{}. A próxima bola traz o jogo de volta.",
                scene.label().to_lowercase(),
                minutes.map_or(String::new(), |minutes| format!(", contando {minutes} min")),
            ),
        }
    }
}
