//! The audit of a series, as terminal text.

use app::bingo::{
    documents::{self, Audit, AuditOptions},
    name_and_pattern,
};
use model::words::{count, decimal, thousands};

use super::EventSession;
use crate::terminal::{GOOD, Result, STRONG, with_bar};

impl EventSession<'_> {
    pub(super) fn audit(&self, options: AuditOptions, json: bool) -> Result {
        let audit = with_bar("Simulando rodadas", |bar| {
            self.look(|event| documents::audit(event, &self.series, options, bar))
        })?;
        if json { self.console.json(&audit) } else { self.show_audit(audit) }
    }

    fn show_audit(&self, audit: Audit) -> Result {
        let cards = count(audit.cards, "cartela");
        self.console.say_in(STRONG, format!("Auditoria da série {}: {cards}", audit.series))?;
        if audit.warnings.is_empty() {
            self.console.say_in(GOOD, "Nenhuma gêmea, e nenhum número fora do normal.")?;
        }
        for warning in &audit.warnings {
            self.console.warn(format!("ATENÇÃO: {warning}"))?;
        }
        if !audit.absent.is_empty() {
            self.console.say(format!(
                "Números que não aparecem: {}.",
                self.look(|event| Ok(event.labels()))?.names(&audit.absent)
            ))?;
        }
        self.console.say(format!("\nEm {} rodadas simuladas:", thousands(audit.simulations)))?;
        let rows = audit.prizes.iter().map(|prize| {
            let [fewest, most] = prize.usual_balls;
            [
                prize.round.to_string(),
                name_and_pattern(&prize.name, &prize.pattern, None),
                decimal(prize.mean_balls, 1),
                format!("{fewest} a {most}"),
                format!("{:.0}%", prize.tie_chance * 100.0),
                prize.largest_tie.to_string(),
            ]
        });
        self.console
            .table([">Rodada", "Prêmio", ">Bolas", ">Em 90%", ">Empate", ">Maior empate"], rows)?;
        audit.jackpots_in_words().try_for_each(|line| self.console.say(line))
    }
}
