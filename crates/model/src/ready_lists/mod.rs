//! The lists that come with the program, as a teacher would type them.

use std::ops::RangeInclusive;

pub struct ReadyList {
    pub name: &'static str,
    pub title: &'static str,
    pub lines: fn() -> String,
}

const fn ready(name: &'static str, title: &'static str, lines: fn() -> String) -> ReadyList {
    ReadyList { name, title, lines }
}

pub const READY_LISTS: [ReadyList; 19] = [
    ready("soma-1", "Soma até 20", || sums(2..=20)),
    ready("soma-2", "Soma até 60", || sums(21..=60)),
    ready("soma-3", "Soma até 160", || sums(101..=160)),
    ready("subtracao-1", "Subtração até 20", || differences(0..=18, 20)),
    ready("subtracao-2", "Subtração até 60", || differences(11..=50, 60)),
    ready("subtracao-3", "Subtração até 200", || differences(41..=100, 200)),
    ready("tabuada-1", "Tabuada do 2 ao 5", || products(2..=5, 1..=10)),
    ready("tabuada-2", "Tabuada do 2 ao 10", || products(2..=10, 2..=10)),
    ready("tabuada-3", "Tabuada do 6 ao 12", || products(6..=12, 6..=12)),
    ready("divisao-1", "Divisão por 2 e por 3", || quotients(2..=3, 1..=16)),
    ready("divisao-2", "Divisão por 2 até 9", || quotients(2..=9, 2..=25)),
    ready("divisao-3", "Divisão por 6 até 12", || quotients(6..=12, 6..=45)),
    ready("romanos-1", "Números romanos até 30", || romans(1..=30)),
    ready("romanos-2", "Números romanos até 100", || romans(31..=100)),
    ready("alfabeto", "Alfabeto", || ('A'..='Z').map(|letter| format!("{letter}\n")).collect()),
    ready("silabas", "Sílabas: a primeira de cada palavra", || include_str!("silabas.txt").into()),
    ready("capitais", "Estados e capitais", || include_str!("capitais.txt").into()),
    ready("ingles", "Primeiras palavras de inglês", || include_str!("ingles.txt").into()),
    ready("festa-junina", "Festa junina", || include_str!("festa-junina.txt").into()),
];

type Span = RangeInclusive<u32>;

/// Up to three numbers of a span, which differ from one answer to the next.
fn some_of(span: Span, answer: u32) -> impl Iterator<Item = u32> {
    let (first, size) = (*span.start(), span.count() as u32);
    (0..size.min(3)).map(move |step| first + (answer * 11 + step * (size / 3).max(1)) % size)
}

fn sums(answers: Span) -> String {
    let ways = |sum: u32| {
        let margin = (sum / 8).max(1);
        some_of(margin..=sum - margin, sum).map(move |a| format!("{a} + {} = {sum}\n", sum - a))
    };
    answers.flat_map(ways).collect()
}

fn differences(answers: Span, highest: u32) -> String {
    let ways = |rest: u32| {
        some_of(highest / 20..=highest - rest, rest)
            .map(move |b| format!("{} − {b} = {rest}\n", rest + b))
    };
    answers.flat_map(ways).collect()
}

fn products(tables: Span, times: Span) -> String {
    tables.flat_map(|a| times.clone().map(move |b| format!("{a} × {b} = {}\n", a * b))).collect()
}

fn quotients(divisors: Span, answers: Span) -> String {
    let ways = |times: u32| {
        some_of(divisors.clone(), times).map(move |b| format!("{} ÷ {b} = {times}\n", times * b))
    };
    answers.flat_map(ways).collect()
}

/// The caller says the number, and the cards have its numeral.
fn romans(numbers: Span) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    const TENS: [&str; 11] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC", "C"];
    numbers
        .map(|n| format!("{n} = {}{}\n", TENS[n as usize / 10], UNITS[n as usize % 10]))
        .collect()
}
