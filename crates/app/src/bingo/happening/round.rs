//! What happens in a round, its words, and who hears them.

use model::words::{count, joined, list};
use quermesse_bingo::{Action, Ball, Fault, Jackpot, Prize, Serial};

use super::{Confirmation, Tone};
use crate::bingo::{
    jackpot_in_words, name_and_pattern,
    value::{Cards, Checked, Holder, Roll},
};

#[derive(Debug, Clone)]
pub enum InRound {
    Ball(BallNews),
    /// Typed after a ball that stopped the round, and whether it ended it.
    BallsLeftOut {
        balls: Vec<Ball>,
        is_over: bool,
    },
    Claimed {
        who: Holder,
        prize: String,
    },
    /// A true call from a phone, made with this many balls out.
    Called {
        who: Holder,
        prize: String,
        balls: usize,
    },
    Refused(Holder, Fault),
    /// Refused over a ball that has since been corrected.
    RefusedByMistake(Holder),
    /// The card of the shout before it, as it was understood and judged.
    Card(Checked),
    /// A serial that its series does not have.
    NoSuchCard {
        card: Serial,
        in_series: String,
    },
    /// A dictated card with the very numbers of this other person's.
    SameCardAs(Holder),
    /// A dictated card that may be this other person's, or another paper.
    SameNumbersAs(Holder),
    /// A dictated card that came in earlier under this name.
    KnownAs(Holder),
    VerdictChanged {
        who: Holder,
        prize: String,
        balls: usize,
        is_true: bool,
    },
    Upheld {
        who: Holder,
        prize: String,
        balls: usize,
    },
    /// A shout that was upheld along with another's.
    UpheldAlready(Holder),
    /// A true call that the end of the round leaves unanswered.
    CallLeftOut(Holder),
    /// How many were drawn, and by whom unless they are too many.
    Stones {
        drawn: usize,
        named: Vec<(Holder, Ball)>,
    },
    EqualStones,
    Awarded(Won),
    Revoked(Won),
    /// Those of a revoked award, who now tie with a shout that was upheld.
    BackInATie(Won),
    JackpotOpen(Jackpot),
    JackpotWon(Jackpot, Roll),
    JackpotMissed {
        jackpot: Jackpot,
        has_another_round: bool,
    },
    PassedOver {
        who: Holder,
        prize: String,
        other_cards: usize,
    },
    Exhausted {
        prize: String,
    },
    Reopened {
        prize: String,
    },
    Corrected {
        wrong: String,
        right: String,
    },
    NoPrizeChangesHands,
    Admitted(Cards),
    Withdrawn {
        cards: Cards,
        is_a_refund: bool,
    },
    Reinstated(Cards),
    PrizeAdded(Prize),
    PrizeEdited(Prize),
    PrizeMoved {
        prize: String,
        place: usize,
    },
    PrizeRemoved,
    /// No prize is left, and the round goes on for this many balls.
    FirstBallsLeft(usize),
    Ended,
    Sealed(u32),
    /// What was taken back, as a noun phrase.
    Undone(String),
}

#[derive(Debug, Clone)]
pub struct BallNews {
    /// The ball as it is called: `B 7`, `7`, a word or a question.
    pub call: String,
    /// Its place in the draw, from 1.
    pub position: usize,
    /// The cards that have it; absent with a print shop's cards.
    pub holders: Option<Roll>,
    pub one_away: Roll,
}

#[derive(Debug, Clone)]
pub struct Won {
    pub(crate) prize: String,
    pub(crate) winners: Roll,
    pub(crate) places: usize,
    pub(crate) by_stones: bool,
}

/// What the organiser is asked before an action that is hard to take back in front of a hall.
pub(crate) fn confirmation_before(action: &Action) -> Option<Confirmation> {
    const EFFECT: &str = "Nada mudou ainda. O efeito seria:";
    let (text, warning, yes) = match action {
        Action::Correct(wrong, right) => (format!("Trocar {wrong} por {right}?"), EFFECT, "Trocar"),
        Action::Uphold(_) => ("Fazer valer o grito?".into(), EFFECT, "Fazer valer"),
        Action::UpholdTogether(_) => {
            ("Fazer valer os gritos juntos?".into(), EFFECT, "Fazer valer")
        }
        Action::PassOver(_) | Action::PassOverPerson(..) => {
            ("Passar o prêmio adiante?".into(), EFFECT, "Passar adiante")
        }
        Action::End => {
            ("Encerrar a rodada?".into(), "Os prêmios em aberto ficam sem ganhador.", "Encerrar")
        }
        Action::Seal => {
            ("Lacrar a rodada?".into(), "Ela não poderá mais ser corrigida.", "Lacrar a rodada")
        }
        Action::Ball(_) | Action::Stone(_) | Action::Undo | Action::Admit(_) => return None,
        Action::Claim(_) | Action::TypedClaim(..) | Action::Call(_) | Action::Confirm => {
            return None;
        }
        Action::AddPrize(_) | Action::EditPrize(..) => return None,
        Action::MovePrize(..) | Action::RemovePrize(_) => return None,
        Action::Withdraw(_) | Action::Reinstate(_) => return None,
    };
    Some(Confirmation::of_a_loss(text, yes).saying([warning]))
}

impl InRound {
    /// Whether the hall is told of it in a notice, and the report keeps it among the mishaps.
    pub(crate) fn is_mishap(&self) -> bool {
        match self {
            // These have a place of their own on the screens and in the report.
            Self::Ball(_) | Self::Claimed { .. } | Self::Stones { .. } | Self::Awarded(_) => false,
            Self::JackpotOpen(_) | Self::JackpotWon(..) | Self::JackpotMissed { .. } => false,
            // These only answer the organiser.
            Self::BallsLeftOut { .. } | Self::NoPrizeChangesHands | Self::Sealed(_) => false,
            Self::FirstBallsLeft(_) | Self::EqualStones => false,
            Self::Card(_) | Self::NoSuchCard { .. } | Self::SameCardAs(_) => false,
            Self::SameNumbersAs(_) | Self::KnownAs(_) | Self::UpheldAlready(_) => false,
            Self::VerdictChanged { .. } | Self::CallLeftOut(_) | Self::Called { .. } => false,
            Self::Refused(..)
            | Self::RefusedByMistake(_)
            | Self::Upheld { .. }
            | Self::PassedOver { .. } => true,
            Self::Revoked(_) | Self::BackInATie(_) => true,
            Self::Exhausted { .. } | Self::Reopened { .. } => true,
            Self::Corrected { .. } | Self::Admitted(_) | Self::Ended | Self::Undone(_) => true,
            Self::PrizeAdded(_) | Self::PrizeEdited(_) => true,
            Self::PrizeMoved { .. }
            | Self::PrizeRemoved
            | Self::Withdrawn { .. }
            | Self::Reinstated(_) => true,
        }
    }

    /// The hall needs a moment for anything but one more ball.
    pub(super) fn stops_the_timer(&self) -> bool {
        !matches!(self, Self::Ball(_) | Self::JackpotMissed { .. })
    }

    pub(super) fn tone(&self) -> Tone {
        match self {
            Self::Awarded(_) | Self::JackpotWon(..) => Tone::Win,
            Self::BallsLeftOut { .. } | Self::NoSuchCard { .. } | Self::SameCardAs(_) => {
                Tone::Warning
            }
            Self::VerdictChanged { .. } | Self::CallLeftOut(_) => Tone::Warning,
            Self::SameNumbersAs(_) | Self::KnownAs(_) => Tone::Warning,
            _ if self.is_mishap() => Tone::Warning,
            _ => Tone::Plain,
        }
    }

    pub(crate) fn in_words(&self) -> String {
        let described = |prize: &Prize| name_and_pattern(prize.name(), prize.pattern(), None);
        match self {
            Self::Ball(ball) => format!("{}ª bola: {}", ball.position, ball.call),
            Self::BallsLeftOut { balls, is_over } => format!(
                "Parei porque a rodada {}; não entraram: {}.",
                if *is_over { "terminou" } else { "espera uma decisão" },
                joined(balls, ", ")
            ),
            Self::Claimed { who, prize } => format!("{who} gritou, e confere para {prize}."),
            Self::Called { who, prize, balls } => {
                format!("{who} chamou pelo celular na {balls}ª bola, e confere para {prize}.")
            }
            Self::Refused(who, Fault::Incomplete) => format!("Grito falso: {who}."),
            Self::Refused(who, Fault::NotInPlay) => {
                format!("Grito não aceito: {who} não estava em jogo.")
            }
            Self::Refused(who, Fault::HasWon) => {
                format!("Grito não aceito: {who} já tinha ganhado.")
            }
            Self::Refused(who, Fault::PassedOver) => {
                format!("Grito não aceito: {who} teve o prêmio passado adiante.")
            }
            Self::RefusedByMistake(who) => {
                format!("Grito de {who} recusado por uma bola anotada errado.")
            }
            Self::Card(card) => format!("{}: {}", card.holder, card.verdict),
            Self::NoSuchCard { card, in_series } => format!(
                "A cartela {card} não está em jogo: ela não existe{in_series}. Nada foi anotado; confira o número."
            ),
            Self::SameCardAs(other) => format!(
                "Nada foi anotado: é a mesma cartela que {other} já gritou. Se há mesmo duas iguais, anote-a como outra cartela."
            ),
            Self::SameNumbersAs(other) => format!(
                "Atenção: {other} já gritou com esses mesmos números. Confira que são dois papéis."
            ),
            Self::KnownAs(other) => format!("Essa cartela já estava no nome de {other}."),
            Self::VerdictChanged { who, prize, balls, is_true } => format!(
                "O grito de {who}, na {balls}ª bola, {} para {prize}.",
                if *is_true { "era verdadeiro" } else { "deixa de conferir" }
            ),
            Self::Upheld { who, prize, balls } => {
                format!("Passa a valer o grito de {who} para {prize}, na {balls}ª bola.")
            }
            Self::UpheldAlready(who) => format!("O grito de {who} já vale, junto com os outros."),
            Self::CallLeftOut(who) => {
                format!("{who} chamou pelo celular e bateu, e fica sem o prêmio.")
            }
            Self::Stones { drawn, named } if named.is_empty() => {
                format!("Pedra maior: {} tiradas.", count(*drawn, "pedra"))
            }
            Self::Stones { named, .. } => {
                let stones = named.iter().map(|(who, stone)| format!("{who} tira {stone}"));
                format!("Pedra maior: {}.", joined(stones, "; "))
            }
            Self::EqualStones => "Pedras iguais: quem empatou tira outra.".into(),
            Self::Awarded(won) => {
                let verb = match won.winners.cards {
                    1 => "ganha",
                    many if many > won.places => "empatam e dividem",
                    _ => "ganham",
                };
                let how = if won.by_stones { ", na pedra maior" } else { "" };
                format!("BINGO! {} {verb} {}{how}.", won.who(), won.prize)
            }
            Self::BackInATie(won) => format!("{} segue na disputa, agora em empate.", won.who()),
            Self::Revoked(won) => format!("Deixa de valer: {} para {}.", won.prize, won.who()),
            Self::JackpotOpen(jackpot) => {
                format!("Vale o acumulado: {}.", jackpot_in_words(jackpot))
            }
            Self::JackpotWon(jackpot, who) => format!(
                "ACUMULADO! {who} {} {}.",
                if who.cards > 1 { "dividem" } else { "leva também" },
                jackpot.name()
            ),
            Self::JackpotMissed { jackpot, has_another_round } => format!(
                "O acumulado, {}, não sai nesta rodada{}.",
                jackpot.name(),
                if *has_another_round { " e passa adiante" } else { "" }
            ),
            Self::PassedOver { who, prize, other_cards: 0 } => {
                format!("Recusa: {who} fica sem {prize}.")
            }
            Self::PassedOver { who, prize, other_cards } => format!(
                "Recusa: {who} fica sem {prize}, também com {}.",
                count(*other_cards, "outra cartela|outras cartelas")
            ),
            Self::Exhausted { prize } => format!("Não restam cartelas que possam ganhar {prize}."),
            Self::Reopened { prize } => format!("{prize} volta à disputa."),
            Self::Corrected { wrong, right } => {
                format!("Correção: a bola anotada como {wrong} era {right}.")
            }
            Self::NoPrizeChangesHands => "Nenhum prêmio muda de mãos.".into(),
            Self::Admitted(cards) => format!("Entrada na hora: {cards}."),
            Self::Reinstated(cards) => format!("De volta ao jogo: {cards}."),
            Self::Withdrawn { cards, is_a_refund } => {
                format!(
                    "Fora de jogo{}: {cards}.",
                    if *is_a_refund { ", por devolução" } else { "" }
                )
            }
            Self::PrizeAdded(new) => {
                format!("Prêmio novo, com as mesmas bolas: {}.", described(new))
            }
            Self::PrizeEdited(prize) => format!("Prêmio alterado: {}.", described(prize)),
            Self::PrizeMoved { prize, place } => format!("{prize} passa a ser o {place}º prêmio."),
            Self::PrizeRemoved => "Um prêmio foi retirado da rodada.".into(),
            Self::FirstBallsLeft(balls) => format!(
                "Os prêmios já saíram, e o jogo segue por mais {} da revisão.",
                count(*balls, "pergunta")
            ),
            Self::Ended => "Rodada encerrada pelo organizador.".into(),
            Self::Sealed(round) => format!("A rodada {round} fica lacrada."),
            Self::Undone(what) => format!("Desfeito: {what}."),
        }
    }
}

impl Won {
    fn who(&self) -> String {
        if self.winners.cards <= 10 { list(&self.winners.named) } else { self.winners.to_string() }
    }
}

/// The cards that some happenings show.
pub(crate) fn cards_among(told: &[InRound]) -> Vec<Checked> {
    told.iter()
        .filter_map(|news| if let InRound::Card(card) = news { Some(card.clone()) } else { None })
        .collect()
}
