//! Each action of a round in the terminal: its command, and its place among the menu's mishaps.

use app::bingo::{
    Change, Claimant, SeriesRef,
    round::{self, Dictated, Move, StartOptions},
    stock,
    views::{self, Situation},
};
use clap::Subcommand;
use model::{CardList, CardNumber, words::pieces};
use quermesse_bingo::{Action, ActionKind, Ball, Checking, Name, Refusal};

use super::{EventSession, InSeries, On, Session};
use crate::terminal::{Item, Result, item, parse, refused};

#[derive(Subcommand)]
pub(super) enum PlayCommand {
    /// Mostra o compromisso do sorteio da próxima rodada
    #[command(name = "preparar")]
    Prepare(InSeries),
    /// Inicia a próxima rodada, e lacra a anterior
    #[command(name = "iniciar")]
    Start {
        #[command(flatten)]
        on: InSeries,
        /// As bolas saem de um globo de verdade, e são digitadas
        #[arg(long = "globo")]
        globe: bool,
        /// automatica, ou no-grito (o padrão com --globo)
        #[arg(long = "conferencia", value_name = "MODO")]
        checking: Option<Checking>,
        /// Uma palavra dita por alguém do público, que entra no sorteio
        #[arg(long = "palavra", value_name = "TEXTO")]
        word: Option<Name>,
        /// Inicia de novo a rodada atual, se nada aconteceu nela
        #[arg(long = "recomecar")]
        again: bool,
    },
    /// Sorteia uma bola, ou anota as que saíram do globo
    #[command(name = "sortear")]
    Draw {
        #[command(flatten)]
        on: On,
        /// As bolas do globo, na ordem
        #[arg(value_name = "BOLA", value_delimiter = ',')]
        balls: Vec<Ball>,
        /// Sorteia até a rodada terminar
        #[arg(long = "ate-o-fim", conflicts_with = "balls")]
        to_the_end: bool,
    },
    /// Desfaz o último lance
    #[command(name = "desfazer")]
    Undo(On),
    /// Troca uma bola do globo anotada errado
    #[command(name = "corrigir")]
    Correct {
        #[command(flatten)]
        on: On,
        /// A que foi anotada
        #[arg(value_name = "ERRADA")]
        wrong: Ball,
        /// A que saiu
        #[arg(value_name = "CERTA")]
        right: Ball,
        /// Só mostra o que mudaria
        #[arg(long = "simular", conflicts_with = "sure")]
        preview: bool,
        /// Não pede confirmação
        #[arg(long = "sim")]
        sure: bool,
    },
    /// Mostra uma cartela marcada, sem mudar nada
    #[command(name = "conferir")]
    Check {
        #[command(flatten)]
        on: On,
        /// O número da cartela; em um evento --sem-cartelas, os números dela
        #[arg(value_name = "CARTELA", required = true)]
        card: Vec<String>,
    },
    /// Anota quem gritou “Bingo!”
    #[command(name = "gritar")]
    Shout {
        #[command(flatten)]
        on: On,
        /// As cartelas; em um evento --sem-cartelas, o nome de quem gritou e os números
        #[arg(value_name = "CARTELA", required = true)]
        cards: Vec<String>,
        /// Em um evento --sem-cartelas, quem gritou, para um nome que termina em número
        #[arg(long = "nome", value_name = "NOME")]
        name: Option<Name>,
        /// Em um evento --sem-cartelas, é outro papel, embora igual a um que já gritou
        #[arg(long = "outra-cartela")]
        is_a_twin: bool,
    },
    /// Dispensa a chamada de um celular, ou todas as que não bateram
    #[command(name = "dispensar")]
    Dismiss {
        #[command(flatten)]
        on: On,
        /// A cartela que chamou
        #[arg(value_name = "CARTELA")]
        card: Option<CardNumber>,
    },
    /// Faz valer um grito recusado que uma correção tornou verdadeiro
    #[command(name = "acatar")]
    Uphold {
        #[command(flatten)]
        on: On,
        /// O número da cartela; em um evento --sem-cartelas, o nome
        #[arg(value_name = "CARTELA")]
        card: String,
    },
    /// Confirma os gritos anotados e as chamadas verdadeiras dos celulares
    #[command(name = "confirmar")]
    Confirm(On),
    /// Anota as pedras de um empate, na ordem das cartelas
    #[command(name = "desempatar")]
    Stones {
        #[command(flatten)]
        on: On,
        /// Uma pedra por cartela
        #[arg(value_name = "PEDRA", required = true, value_delimiter = ',')]
        stones: Vec<Ball>,
    },
    /// Passa adiante o prêmio de quem não está, ou não pagou
    #[command(name = "recusar")]
    PassOver {
        #[command(flatten)]
        on: On,
        /// O número da cartela; em um evento --sem-cartelas, o nome
        #[arg(value_name = "CARTELA")]
        card: String,
        /// As outras cartelas da pessoa continuam concorrendo a esse prêmio
        #[arg(long = "so-esta")]
        only_this_card: bool,
    },
    /// Põe cartelas já vendidas na rodada de globo em andamento
    #[command(name = "admitir")]
    Admit {
        #[command(flatten)]
        on: On,
        /// Como em 612,613
        #[arg(value_name = "CARTELAS")]
        cards: CardList,
    },
    /// Encerra a rodada; os prêmios em aberto ficam sem ganhador
    #[command(name = "encerrar")]
    End(On),
}

impl Session<'_> {
    pub(super) fn play_command(self, command: PlayCommand) -> Result {
        let (on, wanted) = match command {
            PlayCommand::Prepare(on) => {
                return self.in_series(on).change_in_series(Change::Prepare);
            }
            PlayCommand::Start { on, globe, checking, word, again } => {
                let options = StartOptions { globe, checking, word, again };
                return self
                    .in_series(on)
                    .change_in_series(|series| Change::Start(series, options));
            }
            PlayCommand::Check { on, card } => return self.on(on).check(&card.join(" ")),
            PlayCommand::Shout { on, cards, name, is_a_twin } => {
                return self.on(on).shout(name, &cards, is_a_twin);
            }
            PlayCommand::Dismiss { on, card } => {
                let session = self.on(on);
                let card = session
                    .look(|event| card.map(|card| stock::in_round(event, card)).transpose())?;
                return session.change(Change::DismissCalls(card));
            }
            PlayCommand::Uphold { on, card } => {
                let session = self.on(on);
                return session.play(Move::Uphold(session.claimant(&card)?));
            }
            PlayCommand::PassOver { on, card, only_this_card } => {
                let session = self.on(on);
                return session
                    .play(Move::PassOver { who: session.claimant(&card)?, only_this_card });
            }
            PlayCommand::Correct { on, wrong, right, preview, sure } => {
                let correct = Move::Act(Action::Correct(wrong, right));
                if preview {
                    return self.on(on).simulate(Change::Play(correct)).map(drop);
                } else if !sure && self.console.is_interactive() {
                    return self.on(on).play_if_agreed(correct);
                }
                (on, correct)
            }
            PlayCommand::Draw { on, to_the_end: true, .. } => (on, Move::DrawToTheEnd),
            PlayCommand::Draw { on, balls, .. } if balls.is_empty() => (on, Move::Draw),
            PlayCommand::Draw { on, balls, .. } => (on, Move::Balls(balls)),
            PlayCommand::Undo(on) => (on, Move::Act(Action::Undo)),
            PlayCommand::Confirm(on) => (on, Move::Act(Action::Confirm)),
            PlayCommand::Stones { on, stones } => (on, Move::Stones(stones)),
            PlayCommand::Admit { on, cards } => return self.on(on).admit(&cards),
            PlayCommand::End(on) => (on, Move::Act(Action::End)),
        };
        self.on(on).play(wanted)
    }
}

impl EventSession<'_> {
    pub(super) fn play(&self, wanted: Move) -> Result {
        self.change(Change::Play(wanted))
    }

    pub(super) fn check(&self, typed: &str) -> Result {
        self.console.show_checked(
            &self.look(|event| round::check(event, &round::card_query(event, typed)?))?,
        )
    }

    fn admit(&self, cards: &CardList) -> Result {
        self.play(Move::Admit(self.look(|event| stock::all_in_round(event, cards))?))
    }

    pub(super) fn mishaps_menu(&self, now: &Situation) -> Result {
        let mut items =
            vec![(1, item("Ver as bolas que saíram", || self.console.show_balls_of(now)))];
        for kind in ActionKind::all() {
            let offers = self.mishaps(kind, now).into_iter();
            items.extend(offers.map(|(number, item)| (number, item.only_if(now.allows(kind)))));
        }
        items.sort_by_key(|(number, _)| *number);
        let items = items.into_iter().map(|(_, item)| item).collect();
        self.console.menu_once("Imprevistos", items, "Voltar").map(drop)
    }

    /// The items that lead to an action, each with its number in the menu.
    fn mishaps<'a>(&'a self, kind: ActionKind, now: &Situation) -> Vec<(u8, Item<'a>)> {
        use ActionKind as Kind;
        let seeing = self.having_seen(now.stamp);
        vec![match kind {
            Kind::PassOver => {
                let other = seeing.clone();
                let absent = move || seeing.ask_to_pass_over(false);
                let unpaid = move || other.ask_to_pass_over(true);
                return vec![
                    (2, item("Ganhador ausente: passar o prêmio adiante", absent)),
                    (11, item("Cartela não paga: recusar só ela", unpaid)),
                ];
            }
            Kind::AddPrize => {
                (3, item("Prêmios: pôr mais um, renomear, reordenar", || self.prizes_menu()))
            }
            Kind::End => {
                let end = move || seeing.play_if_agreed(Move::Act(Action::End));
                (4, item("Encerrar a rodada como está", end))
            }
            Kind::Correct => {
                (5, item("Corrigir uma bola anotada errado", move || seeing.ask_to_correct()))
            }
            Kind::Admit => {
                let sell = || self.in_series(SeriesRef::InPlay).ask_for_sales(true);
                let admit = move || seeing.ask_serials("Cartelas", |cards| seeing.admit(&cards));
                return vec![
                    (6, item("Vender cartelas que entram já", sell)),
                    (7, item("Admitir já cartelas vendidas depois do início", admit)),
                ];
            }
            Kind::Restart => {
                (8, item("Iniciei do jeito errado: recomeçar", move || seeing.ask_to_restart()))
            }
            Kind::Uphold => {
                let uphold = item("Fazer valer um grito recusado por engano", move || {
                    seeing.ask_to_uphold()
                });
                (9, uphold.only_if(!now.wronged.is_empty()))
            }
            Kind::Claim => {
                let dismiss =
                    item("Dispensar a chamada de um celular", move || seeing.ask_to_dismiss());
                (10, dismiss.only_if(now.callers > 0))
            }
            Kind::Word => (
                12,
                item("Pôr no sorteio uma palavra do público", move || seeing.ask_for_a_word()),
            ),
            // These have keys of their own at the round's prompt.
            Kind::Draw | Kind::DrawToTheEnd | Kind::Ball | Kind::Stone | Kind::Undo => {
                return Vec::new();
            }
            Kind::TypedClaim | Kind::Confirm => return Vec::new(),
            // It goes with a refund.
            Kind::Withdraw => return Vec::new(),
            // These are in the menu of prizes, and sealing goes with the record.
            Kind::EditPrize | Kind::MovePrize | Kind::RemovePrize | Kind::Seal => {
                return Vec::new();
            }
        }]
    }

    pub(super) fn play_if_agreed(&self, wanted: Move) -> Result {
        self.change_if_agreed(|| Change::Play(wanted.clone()))
    }

    pub(super) fn ask_for_a_word(&self) -> Result {
        let word = self.console.ask("Uma palavra dita pelo público (Enter pula)")?;
        word.map_or(Ok(()), |word| self.play(Move::Word(word)))
    }

    fn is_cardless(&self) -> Result<bool> {
        self.look(|event| Ok(event.settings().cardless))
    }

    fn claimant(&self, typed: &str) -> Result<Claimant> {
        self.look(|event| round::claimant(event, typed))
    }

    fn shout(&self, name: Option<Name>, arguments: &[String], is_a_twin: bool) -> Result {
        if !self.is_cardless()? {
            return self.play(Move::Shout(
                self.look(|event| stock::shouters(event, &arguments.join(" ")))?,
            ));
        }
        let (name, numbers) = match name {
            Some(name) => (name.to_string(), arguments.join(" ")),
            None => name_and_numbers(arguments),
        };
        if name.is_empty() || numbers.is_empty() {
            return Err(refused(
                "Informe o nome de quem gritou e os números da cartela, como em: Ana 4 19 33 50 71.",
            ));
        }
        let numbers = self.look(|event| Dictated::numbers_in(event, &numbers))?;
        let dictated = Dictated { who: name.parse()?, numbers, is_a_twin };
        self.play(Move::ShoutDictated(dictated))
    }

    fn ask_for_claimant(&self, purpose: &str, take: impl Fn(Claimant) -> Result) -> Result {
        let what = if self.is_cardless()? { "Nome" } else { "Cartela" };
        let question = format!("{what} {purpose} (Enter volta)");
        self.console.ask_with(&question, |who| take(self.claimant(who)?)).map(drop)
    }

    fn ask_to_pass_over(&self, only_this_card: bool) -> Result {
        self.ask_for_claimant("a recusar", |who| {
            self.play_if_agreed(Move::PassOver { who, only_this_card })
        })
    }

    fn ask_to_uphold(&self) -> Result {
        self.ask_for_claimant("do grito", |who| self.play_if_agreed(Move::Uphold(who)))
    }

    fn ask_to_dismiss(&self) -> Result {
        let dismiss = |card: &str| {
            let card = parse(card)?;
            let serial = self.look(|event| stock::in_round(event, card))?;
            self.change(Change::DismissCalls(Some(serial)))
        };
        self.console.ask_with("Cartela que chamou (Enter volta)", dismiss).map(drop)
    }

    fn ask_to_correct(&self) -> Result {
        let Some(wrong) = self.console.ask_with("Bola anotada errado (Enter volta)", |text| {
            let wrong: Ball = parse(text)?;
            let is_out = self.look(views::situation)?.is_some_and(|now| now.balls.contains(&wrong));
            if is_out { Ok(wrong) } else { Err(Refusal::NotDrawn(wrong).into()) }
        })?
        else {
            return Ok(());
        };
        let correct =
            |text: &str| self.play_if_agreed(Move::Act(Action::Correct(wrong, parse(text)?)));
        self.console.ask_with("Bola que saiu de verdade (Enter volta)", correct).map(drop)
    }
}

/// A name in quotes may end in one number, so `"Mesa 7"` keeps it.
fn name_and_numbers(arguments: &[String]) -> (String, String) {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_one_name = |text: &str| {
        let numbers = text.split(' ').rev().take_while(|word| is_number(word)).count();
        arguments.len() > 1 && numbers == 1 && text.contains(' ') && !text.contains(',')
    };
    let parts = arguments
        .iter()
        .flat_map(|text| if is_one_name(text) { vec![&**text] } else { pieces(text).collect() });
    let parts: Vec<&str> = parts.collect();
    // An X is a card's centre after a number, and otherwise part of a name.
    let is_centre =
        |at: usize| at > 0 && is_number(parts[at - 1]) && Dictated::is_centre(parts[at]);
    let last = (0..parts.len()).rfind(|&at| !pieces(parts[at]).all(is_number) && !is_centre(at));
    let (name, numbers) = parts.split_at(last.map_or(0, |last| last + 1));
    (name.join(" "), numbers.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_in_quotes_keeps_a_number() {
        for (arguments, name) in [
            (["Mesa 7", "1 16 31"], "Mesa 7"),
            (["Bia,1", "16 31"], "Bia"),
            (["Caio 1 16", "31"], "Caio"),
        ] {
            assert_eq!(
                name_and_numbers(&arguments.map(String::from)),
                (name.into(), "1 16 31".into())
            );
        }
    }
}
