//! One card on its holder's phone, with how it stands and what became of its call.

use app::bingo::{
    round::Fate,
    views::{OwnCard, Standing},
};
use maud::{Markup, html};
use model::words::{at_ball, list};
use quermesse_bingo::{Ball, Fault};

use super::pictures;
use crate::{
    form::hidden,
    layout::{announcement, problem},
};

/// `repeated` has the fields that stand in for cookies.
pub(super) fn show(url: &str, card: &OwnCard, repeated: &Markup) -> Markup {
    let cell = |_, number: Ball, is_marked: bool| {
        html! {
            button type="button" value=(number) aria-pressed=(is_marked) {
                (pictures::cell(&card.face, number))
            }
        }
    };
    let form = |wish, content: Markup| {
        html! {
            form.stack id={ (wish) "-" (card.pass) } method="post" action=(url) data-swap {
                (repeated)
                (hidden("passe", card.pass))
                (hidden("acao", wish))
                (problem())
                (content)
            }
        }
    };
    let standing = match card.standing {
        Standing::Plays => "joga",
        Standing::Barred(_) => "fora",
        Standing::Unsold | Standing::Waits | Standing::Next => "espera",
    };
    let call = html! {
        // The script gives it the count of balls as its value.
        button.primary.large.call name="bolas" { "Bingo!" }
    };
    let close = html! { button.small { "Fechar, e tirá-la deste celular" } };
    html! {
        section.card.stack.own
            data-card=(card.serial)
            data-pass=(card.pass)
            data-round=[card.round]
            data-standing=(standing)
        {
            h2 {
                "Cartela " (card.serial)
                @if let Some(name) = &card.holder { " " small { (name) } }
            }
            @if let Some(words) = standing_in_words(card) {
                p.notice.standing { (words) }
            }
            (pictures::grid(&card.face, cell))
            p.lacking {}
            @if let Some((prize, balls, fate)) = &card.call {
                @let words = fate_in_words(*fate);
                p.notice.called {
                    small { "Sua chamada para " (prize) ", " (at_ball(*balls)) ": " }
                    (words)
                }
                (announcement(words))
            }
            (form("gritar", call))
            details.quiet {
                summary { "Fechar esta cartela" }
                (form("fechar", close))
            }
        }
    }
}

fn standing_in_words(card: &OwnCard) -> Option<String> {
    let wins =
        (!card.wins.is_empty()).then(|| format!("Esta cartela ganhou {}!", list(&card.wins)));
    Some(match card.standing {
        Standing::Plays => return wins,
        Standing::Barred(Fault::HasWon) => {
            format!("{} Por isso, não concorre a este prêmio.", wins?)
        }
        Standing::Barred(_) => format!(
            "{}A organização passou o prêmio adiante; esta cartela não concorre a ele.",
            wins.map_or(String::new(), |wins| wins + " ")
        ),
        Standing::Unsold => "Esta cartela não consta como vendida; fale com a organização.".into(),
        Standing::Next => "Este jogo já tinha começado. Você entra no próximo!".into(),
        Standing::Waits => match wins {
            Some(wins) => format!("{wins} Depois disso, saiu de jogo."),
            None => card.round.map(|_| "Esta cartela não joga nesta rodada.".into())?,
        },
    })
}

fn fate_in_words(fate: Fate) -> &'static str {
    match fate {
        Fate::Due | Fate::Unanswered => "A organização foi avisada. Grite bem alto também!",
        Fate::Heard => "Conferiu! Acompanhe o resultado.",
        Fate::Won => "Ganhou! Procure a organização.",
        Fate::Lost => "Conferiu, mas o prêmio ficou com outra cartela.",
        Fate::Dismissed(None) => "A organização a dispensou. Se você está aí, chame de novo.",
        Fate::Lapsed(None) => "O prêmio fechou antes de ela ser atendida.",
        Fate::Dismissed(Some(fault)) | Fate::Lapsed(Some(fault)) => match fault {
            Fault::Incomplete => "Não valeu: a cartela ainda não tinha batido.",
            Fault::NotInPlay => "Não valeu: a cartela não está nesta rodada.",
            Fault::HasWon => "Não valeu: a cartela já tinha ganhado.",
            Fault::PassedOver => "Não valeu: o prêmio foi passado adiante.",
        },
    }
}
