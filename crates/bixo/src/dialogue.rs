//! The exercise as a conversation: a line goes in, text comes out.

use crate::{Bet, Dezena, Game, Guess, OutOfRange, Seed, Stake, screen};

/// The questions and answers of one game.
///
/// Show [`opening`](Self::opening); then, while there is a [`prompt`](Self::prompt), ask it
/// and show what [`answer`](Self::answer) returns.
///
/// ```
/// let mut dialogue = quermesse_bixo::Dialogue::new(None);
/// assert_eq!(dialogue.prompt(), Some("Digite o valor da semente: "));
/// dialogue.answer("10");
/// assert!(dialogue.answer("4").starts_with("Saldo final = R$0."));
/// assert_eq!(dialogue.prompt(), None);
/// ```
#[derive(Debug, Clone)]
pub struct Dialogue {
    /// Absent until the seed is known.
    game: Option<Game>,
    /// Absent once the player has left.
    question: Option<Prompt>,
}

#[derive(Debug, Clone, Copy)]
enum Kind {
    Milhar,
    Trinca,
    Grupo,
}

#[derive(Debug, Clone, Copy)]
enum Prompt {
    Option,
    Stake(Kind),
    Milhar(Stake),
    FirstDezena(Stake),
    SecondDezena(Stake, Dezena),
    ThirdDezena(Stake, Dezena, Dezena),
    Grupo(Stake),
}

/// The text to show, and the question that follows it.
type Reply = (String, Option<Prompt>);

impl Dialogue {
    /// Starts a game. Without a seed, the first question asks for one.
    pub fn new(seed: Option<&Seed>) -> Self {
        Self { game: seed.map(Game::new), question: Some(Prompt::Option) }
    }

    /// The text that comes before the first prompt.
    pub fn opening(&self) -> String {
        self.game.as_ref().map(|_| screen::welcome()).unwrap_or_default()
    }

    /// The current question, or `None` once the game is over.
    pub fn prompt(&self) -> Option<&'static str> {
        Some(match self.question? {
            _ if self.game.is_none() => "Digite o valor da semente: ",
            Prompt::Option => ">>> Digite a sua opção (de 1 a 5): ",
            Prompt::Stake(_) => "Qual o valor que deseja apostar (de R$1 a R$50): ",
            Prompt::Milhar(_) => "Entre com o milhar (0 a 9999): ",
            Prompt::FirstDezena(..) => "Digite a 1a dezena: ",
            Prompt::SecondDezena(..) => "Digite a 2a dezena: ",
            Prompt::ThirdDezena(..) => "Digite a 3a dezena: ",
            Prompt::Grupo(_) => "Digite o grupo (1 a 10): ",
        })
    }

    /// Takes one typed line. A bad answer gets its reason, and the question stands.
    pub fn answer(&mut self, line: &str) -> String {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let Some(question) = self.question else { return String::new() };
        let Some(game) = &mut self.game else { return self.take_seed(line) };
        let (text, next) = reply(game, question, line)
            .unwrap_or_else(|reason| (format!("{reason}\n"), Some(question)));
        self.question = next;
        text
    }

    /// Ends the game as option 4 does. A half-typed bet is not placed.
    pub fn end_of_input(&mut self) -> String {
        let balance = self.game.as_ref().map_or(0, Game::balance);
        self.question.take().map(|_| screen::farewell(balance)).unwrap_or_default()
    }

    fn take_seed(&mut self, line: &str) -> String {
        match line.parse() {
            Ok(seed) => {
                self.game = Some(Game::new(&seed));
                screen::welcome()
            }
            Err(reason) => format!("{reason}\n"),
        }
    }
}

fn reply(game: &mut Game, question: Prompt, line: &str) -> Result<Reply, OutOfRange> {
    let ask = |next| (String::new(), Some(next));
    Ok(match question {
        Prompt::Option => choose(game, line),
        Prompt::Stake(Kind::Milhar) => ask(Prompt::Milhar(line.parse()?)),
        Prompt::Stake(Kind::Trinca) => ask(Prompt::FirstDezena(line.parse()?)),
        Prompt::Stake(Kind::Grupo) => (screen::groups(), Some(Prompt::Grupo(line.parse()?))),
        Prompt::FirstDezena(stake) => ask(Prompt::SecondDezena(stake, line.parse()?)),
        Prompt::SecondDezena(stake, d1) => ask(Prompt::ThirdDezena(stake, d1, line.parse()?)),
        Prompt::ThirdDezena(stake, d1, d2) => {
            place(game, Guess::Trinca([d1, d2, line.parse()?]), stake)
        }
        Prompt::Milhar(stake) => place(game, Guess::Milhar(line.parse()?), stake),
        Prompt::Grupo(stake) => place(game, Guess::Grupo(line.parse()?), stake),
    })
}

fn choose(game: &mut Game, line: &str) -> Reply {
    let kind = match line.parse::<u8>() {
        Ok(1) => Kind::Milhar,
        Ok(2) => Kind::Trinca,
        Ok(3) => Kind::Grupo,
        Ok(4) => return (screen::farewell(game.balance()), None),
        Ok(5) => {
            game.toggle_debugging();
            return (screen::debugging_switched(game.preview().is_some()), Some(Prompt::Option));
        }
        _ => {
            let reason = "A opção deve ser um número inteiro de 1 a 5.\n";
            return (reason.into(), Some(Prompt::Option));
        }
    };
    (game.preview().map(screen::preview).unwrap_or_default(), Some(Prompt::Stake(kind)))
}

fn place(game: &mut Game, guess: Guess, stake: Stake) -> Reply {
    let play = game.play(Bet::new(guess, stake));
    (screen::result(play, game.balance()), Some(Prompt::Option))
}
