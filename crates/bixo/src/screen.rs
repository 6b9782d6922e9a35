//! The exercise's screen text. Its oddities are in the examples, so they stay.

use crate::{Draw, Grupo, Guess, Play, Win};

const OPTIONS: &str = "qual tipo de jogo você deseja apostar?\n\
                       1. Milhar 2. Trinca 3. Grupo 4. Sair 5. Depurar\n";

fn rule(symbol: &str, width: usize) -> String {
    symbol.repeat(width) + "\n"
}

pub(crate) fn welcome() -> String {
    let rule = rule("=", 50);
    format!("{rule}Bem vindo ao Jogo do Bixo!!\n{rule}Em {OPTIONS}")
}

pub(crate) fn debugging_switched(on: bool) -> String {
    let news = format!("modo de depuração foi {}", if on { "ligado" } else { "desligado" });
    let rule = rule("+", news.chars().count());
    format!("{rule}{news}\n{rule}em {OPTIONS}")
}

pub(crate) fn preview(draw: Draw) -> String {
    let rule = rule("*", 27);
    format!("{rule}informações para depuração:\nos números sorteados serão:\n{draw}\n")
}

pub(crate) fn groups() -> String {
    let entries: Vec<String> = Grupo::all()
        .map(|group| {
            let (first, last) = group.bounds();
            format!("{group}. {} ({first:02}-{last:02})", group.name())
        })
        .collect();
    let lines: String = entries.chunks(3).map(|line| line.join(" ") + "\n").collect();
    format!("Em qual desses grupos de bixos você deseja apostar?\n{lines}")
}

pub(crate) fn result(play: Play, balance: i64) -> String {
    let amount = play.outcome().change().abs();
    let verdict = match (play.outcome().win(), play.bet().guess()) {
        (Some(Win::Grupo), _) => format!("DROGA! Você acertou o grupo e ganhou R${amount}."),
        (Some(win), _) => format!("DROGA! Você ganhou {}: R${amount}.", win.description()),
        (None, Guess::Grupo(_)) => format!("OBA! Você perdeu os seus R${amount}"),
        (None, _) => format!("OBA! Você perdeu os seus R${amount}."),
    };
    let (stars, dashes, draw) = (rule("*", 50), rule("-", 50), play.draw());
    format!(
        "{stars}Os milhares sorteados foram:\n{draw}\n{stars}{verdict}\n\
         O seu saldo atual é R${balance}\n{dashes}Em {OPTIONS}"
    )
}

pub(crate) fn farewell(balance: i64) -> String {
    format!("Saldo final = R${balance}.\nObrigado por jogar o Jogo do Bixo!!!\n")
}
