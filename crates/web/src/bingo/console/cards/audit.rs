//! Looking a series over before it is printed.

use app::bingo::{
    documents::{self, Audit, AuditOptions},
    name_and_pattern,
};
use maud::{Markup, html};
use model::words::{count, decimal, thousands};

use crate::{
    Result,
    bingo::console::{
        forms::{Field, Form, Intent, Sent},
        visit::Visit,
        widgets::{done, warnings},
    },
    layout::table_head,
};

pub(super) const FORMS: &[Form] = &[AUDIT];

const AUDIT: Form = Form::new("auditar", audit)
    .with(&[ONLY_SOLD, SIMULATIONS])
    .only_answering()
    .taking_long("Auditando");

const ONLY_SOLD: Field = Field::new("vendidas", "Só as vendidas");
const SIMULATIONS: Field = Field::new("simulacoes", "Rodadas a simular (opcional)");

fn audit(sent: &Sent) -> Result<Intent> {
    let simulations = SIMULATIONS.whole_or_blank(sent)?;
    let options = AuditOptions { only_sold: ONLY_SOLD.is_on(sent)?, simulations };
    let audit = sent.look(|event| {
        documents::audit(event, &sent.series(), options, &|done, total| sent.report(done, total))
    })?;
    Ok(Intent::Show(findings(&audit)))
}

pub(crate) fn drawer(visit: &Visit) -> Result {
    visit.form_in_drawer("Auditar antes de imprimir", false, &AUDIT, |fields| html! {
        p {
            "Procura cartelas gêmeas e números fora do normal, e prevê quantas bolas cada prêmio "
            "leva."
        }
        (fields.tick(ONLY_SOLD, false))
        (fields.number(SIMULATIONS, ""))
        button { "Auditar" }
    })
}

fn findings(audit: &Audit) -> Markup {
    let cards = count(audit.cards, "cartela");
    html! {
        @if audit.warnings.is_empty() {
            (done(format!("{cards}: nenhuma gêmea, e nenhum número fora do normal.")))
        }
        (warnings(&audit.warnings))
        table {
            caption { "Previsão, em " (thousands(audit.simulations)) " rodadas simuladas" }
            (table_head(&["Prêmio"], &["Bolas", "Empate"]))
            tbody {
                @for prize in &audit.prizes {
                    tr {
                        td {
                            "Rodada " (prize.round) ": "
                            (name_and_pattern(&prize.name, &prize.pattern, None))
                        }
                        td.number {
                            (decimal(prize.mean_balls, 0)) " "
                            small { "(" (prize.usual_balls[0]) " a " (prize.usual_balls[1]) ")" }
                        }
                        td.number { (decimal(prize.tie_chance * 100.0, 0)) "%" }
                    }
                }
            }
        }
        @for line in audit.jackpots_in_words() { p { (line) } }
    }
}
