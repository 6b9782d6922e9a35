//! Every form of the console, filled in by its labels and sent once, as `cases.txt` tells.
//!
//! `FORM=vender cargo test every_form` tries only the cases that hold that text.

pub(crate) mod page;

use std::{collections::BTreeSet, env, fs, path::Path, thread};

use self::page::{Form, text};
use crate::{
    bingo_pictures::picture,
    console::between,
    home::{DATA_FILE, Home, assert_has},
    server::{Reply, Server},
};

const SET_UP: &str = "criar festa --intervalo 1-20 --numeros 3 --semente a
    participante adicionar festa Ana
    participante adicionar festa Bia
    cartela adicionar festa Ana 1 2 3
    cartela adicionar festa Bia 1 2 4
    gerar festa 6
    vender festa 3
    serie adicionar festa Azul
    premio adicionar festa Bolo
    premio adicionar festa Rádio";

/// Forms that only a long story brings on view, and the file that tells it.
const TRIED_ELSEWHERE: [(&str, &str); 6] = [
    ("rede", include_str!("../network.rs")),
    ("fechar-rede", include_str!("../network.rs")),
    ("endereco", include_str!("../network.rs")),
    ("destravar", include_str!("../guests.rs")),
    ("recuperar", include_str!("../data_file/recovery.rs")),
    ("revisar", include_str!("../bingo_lesson/misses.rs")),
];

/// One case, on a laptop of its own.
struct Trial {
    server: Server,
    home: Home,
    cookies: String,
    /// The last page, and its address.
    page: Reply,
    address: String,
    form: Option<Form>,
    /// The data file as it was when the form was opened.
    before: Vec<u8>,
    /// The names of the forms that were sent.
    sent: BTreeSet<String>,
}

impl Trial {
    fn new(data: &[u8]) -> Self {
        let home = Home::with_data_file(data);
        let server = Server::start(&home, "");
        let cookies = format!("Cookie: organizador={}", server.key);
        let (page, address, form, before, sent) = Default::default();
        Self { server, home, cookies, page, address, form, before, sent }
    }

    fn follow(&mut self, line: &str) {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        match verb {
            "run" => drop(self.home.bingo(rest)),
            "open" => self.open(rest),
            "fill" => {
                let (label, value) = rest.split_once(" =").unwrap();
                self.form.as_mut().unwrap().fill(label, value.trim());
            }
            "tick" => self.form.as_mut().unwrap().tick(rest),
            "press" => self.press(rest),
            "like" => self.assert_like(rest),
            "shows" => assert_has(&text(&self.page.body), rest),
            "lacks" => assert!(!text(&self.page.body).contains(rest), "the page has {rest}"),
            "gives" => assert_has(self.page.header("content-disposition"), rest),
            "call" => drop(self.server.call(&self.server.pass_of(rest.parse().unwrap()))),
            "guest" => {
                let form = format!("acao=pegar&nome={rest}");
                self.server.play(&"1".repeat(32), "POST /bingo/festa", &form);
            }
            "helper" => {
                let key = between(&self.page.body, "/ajudante/festa?chave=", '"');
                self.cookies = format!("Cookie: ajudante={key}");
                self.go_to("/ajudante/festa".into());
            }
            _ => panic!("not a step: {line}"),
        }
    }

    fn go_to(&mut self, address: String) {
        self.page = self.server.request(&format!("GET {address}"), &[&self.cookies], "");
        assert_eq!(self.page.status, 200, "{address}: {}", text(&self.page.body));
        self.address = address;
    }

    fn open(&mut self, page_and_form: &str) {
        let (page, id) = page_and_form.split_once(' ').unwrap();
        self.go_to(match page {
            "here" => self.address.clone(),
            _ => format!("/organizador{}", page.trim_end_matches('/')),
        });
        self.form = Form::find(&self.page.body, "id", |own| own == id);
        assert!(self.form.is_some(), "no form {id} in {}", self.page.body);
        let mut data = rusqlite::Connection::open(self.home.path(DATA_FILE)).unwrap();
        self.before = data.serialize(rusqlite::MAIN_DB).unwrap().to_vec();
    }

    fn press(&mut self, button: &str) {
        let form = self.form.take();
        let form = form.unwrap_or_else(|| panic!("no question in {}", text(&self.page.body)));
        let action = form.action.clone();
        self.sent
            .extend(action.contains("/fazer/").then(|| between(&action, "/fazer/", '?').into()));
        let (kind, body) = form.press(button);
        let headers = [&*self.cookies, &format!("Content-Type: {kind}")];
        self.page = self.server.request(&format!("POST {action}"), &headers, body);
        if self.page.status == 303 {
            self.go_to(self.page.header("location").into());
        }
        assert_eq!(self.page.status, 200, "{}", text(&self.page.body));
        for alert in self.page.body.split("<p class=\"").skip(1) {
            let is_a_problem = alert.split('"').next().unwrap().contains("problem");
            assert!(!is_a_problem || between(alert, ">", '<').is_empty(), "{alert}");
        }
        self.form = Form::find(&self.page.body, "class", |class| class.contains("question"));
    }

    fn assert_like(&self, command_and_list: &str) {
        const REPORT: &str = "relatorio festa --json";
        let (command, list) =
            command_and_list.split_once(" | ").unwrap_or((command_and_list, REPORT));
        let seen = |home: &Home, list| home.run(&format!("bingo {list}"), "").out;
        let twin = Home::with_data_file(&self.before);
        let before = seen(&twin, list);
        twin.bingo(command);
        let after = seen(&twin, list);
        assert_ne!(after, before, "{list} does not show the change");
        assert_eq!(seen(&self.home, list), after);
        if list != REPORT {
            assert_eq!(seen(&self.home, REPORT), seen(&twin, REPORT));
        }
    }
}

/// The names of the forms that the source under this path declares.
fn declared(path: &Path) -> BTreeSet<String> {
    if let Ok(folder) = fs::read_dir(path) {
        return folder.flat_map(|entry| declared(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    source.split(" Form::new(").skip(1).map(|rest| between(rest, "\"", '"').into()).collect()
}

#[test]
fn each_does_what_its_command_does_and_none_is_left_out() {
    let files = Home::with(SET_UP);
    fs::write(files.path("lista.csv"), "Nome;n1;n2;n3\nGil;5;9;13\n").unwrap();
    fs::write(files.path("nomes.txt"), "Gil").unwrap();
    picture(&files, "logo.png", (30, 20), 100);
    picture(&files, "arte.png", (70, 99), 200);
    let folder = files.path("").display().to_string().replace('\\', "/");
    let cases = include_str!("cases.txt").replace("FILES/", &folder);
    let (data, only) = (files.read(DATA_FILE), env::var("FORM").unwrap_or_default());

    let mut tried = BTreeSet::new();
    let mut failed = Vec::new();
    for case in cases.split("\n\n").skip(1).filter(|case| case.contains(&only)) {
        // A thread's name heads its failure, and the other cases go on.
        let outcome = thread::scope(|scope| {
            let trial = thread::Builder::new().name(case.into()).spawn_scoped(scope, || {
                let mut trial = Trial::new(&data);
                case.lines().for_each(|line| trial.follow(line));
                trial.sent
            });
            trial.unwrap().join()
        });
        match outcome {
            Ok(sent) => tried.extend(sent),
            Err(_) => failed.push(case),
        }
    }
    assert!(failed.is_empty(), "{} cases failed", failed.len());

    for (form, story) in TRIED_ELSEWHERE {
        assert_has(story, &format!("\"{form}\""));
        tried.insert(form.into());
    }
    let all = declared(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/web/src/bingo/console"));
    let unmatched = Vec::from_iter(all.symmetric_difference(&tried));
    assert!(unmatched.is_empty() || !only.is_empty(), "no case, or no form: {unmatched:?}");
}
