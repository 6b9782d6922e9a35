//! Lists of words, names, prizes and sellers, as people save and paste them.

mod people;
mod prizes;
mod words;

use std::fs;

use serde_json::Value;

use crate::{
    console::between,
    home::{Home, assert_has, fixture},
    server::{Reply, Server},
};

/// Runs a command that must ask, and then again with the options of one answer.
#[track_caller]
fn answering(home: &Home, command: &str, cause: &str, answer: &str) -> String {
    let asked = home.run(&format!("bingo {command}"), "");
    assert_eq!(asked.status, Some(1), "{}", asked.out);
    assert_has(&asked.err, cause);
    let line = between(&asked.err, &format!("\n  {answer}"), '\n');
    home.bingo(&format!("{command} --{}", line.split_once(": --").unwrap().1))
}

/// What the command says, and the list that `result` then gives, for each sample of a kind.
fn check_samples(kind: &str, command: &str, result: impl Fn(&Home) -> Vec<String>) {
    let all: Value =
        serde_json::from_slice(&fs::read(fixture("lists/results.json")).unwrap()).unwrap();
    let wrong = all[kind].as_object().unwrap().iter().filter(|(file, case)| {
        let check = || {
            let home = Home::with("criar festa");
            fs::copy(fixture(&format!("lists/{file}")), home.path(file)).unwrap();
            let command = format!("{command} {file}");
            let said = match (case["cause"].as_str(), case["answer"].as_str()) {
                (Some(cause), Some(answer)) => answering(&home, &command, cause, answer),
                _ => home.bingo(&command),
            };
            case["told"].as_str().inspect(|told| assert_has(&said, told));
            assert_eq!(Value::from(result(&home)), case["items"]);
        };
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(check)).is_err()
    });
    assert_eq!(Vec::from_iter(wrong.map(|(file, _)| file)), [""; 0]);
}

fn encoded(field: &str, text: &str) -> String {
    form_urlencoded::Serializer::new(String::new()).append_pair(field, text).finish()
}

impl Server {
    /// Presses a button of a list's question, with its fields as they were drawn.
    fn press(&self, page: &Reply, button: usize) -> Reply {
        let (form, mut fields) = page.question(&format!("resposta={button}"));
        for select in page.body.split("<select name=\"").skip(1) {
            let chosen = select.split("\" selected").next().unwrap().rsplit('"').next().unwrap();
            fields += &format!("&{}={chosen}", select.split('"').next().unwrap());
        }
        for tick in page.body.split("name=\"fora\" value=\"").skip(1) {
            let (line, rest) = tick.split_once('"').unwrap();
            if rest.starts_with(" checked") {
                fields += &format!("&fora={line}");
            }
        }
        self.send(&form, &fields)
    }
}
