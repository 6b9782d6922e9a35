//! The bingo's use cases depend on each other one way. The compiler keeps that only between crates.

use std::{fs, path::Path};

/// From the bottom up. A module may name only those on the floors below its own.
const FLOORS: &[&[&str]] = &[
    &[
        "actor",
        "kind",
        "listed",
        "reference",
        "round_cache",
        "short_name",
        "stamp",
        "today",
        "wording",
    ],
    &["forecast", "value"],
    &["happening", "open_event"],
    &["execution"],
    &["show", "stock"],
    &["round"],
    &["book"],
    &["event", "import"],
    &["lesson"],
    &["documents"],
    &["safety", "seen"],
    &["views"],
    &["command"],
    &["printable"],
    &["execute"],
];

/// The paths that a `use` tree, or a plain path, at the start of `text` stands for.
fn paths(text: &str) -> Vec<Vec<&str>> {
    let (mut all, mut path, mut forks) = (Vec::new(), Vec::new(), Vec::new());
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        path.extend(Some(word).filter(|word| !word.is_empty()));
        match &piece[word.len()..] {
            ":" => {}
            "{" => forks.push(path.len()),
            end => {
                all.extend((!word.is_empty()).then(|| path.clone()));
                forks.pop_if(|_| end == "}");
                let Some(&fork) = forks.last() else { break };
                path.truncate(fork);
            }
        }
    }
    all
}

/// Each module under `folder` but the tests, as its path and its code.
fn modules(folder: &Path, parent: &[String]) -> Vec<(Vec<String>, String)> {
    let mut all = Vec::new();
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = [parent, std::slice::from_ref(&name)].concat();
        if file.is_dir() {
            all.extend(modules(&file, &own));
        } else if file.extension().unwrap() == "rs" && name != "tests" && name != "permissions" {
            let code = fs::read_to_string(&file).unwrap().replace('\r', "");
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
            all.push((if name == "mod" { parent.to_vec() } else { own }, code));
        }
    }
    all
}

#[test]
fn no_use_case_of_the_bingo_names_one_above_it() {
    let floor = |name: &str| {
        let found = FLOORS.iter().position(|floor| floor.contains(&name));
        found.unwrap_or_else(|| panic!("`{name}` is on no floor"))
    };
    let mut all = modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/app/src/bingo"), &[]);
    let (_, hub) = all.remove(all.iter().position(|(module, _)| module.is_empty()).unwrap());
    let exports = Vec::from_iter(hub.split("use self::").skip(1).flat_map(paths));
    let mut upward = Vec::new();
    for (module, code) in &all {
        let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
        for path in starts
            .filter(|(at, _)| !code[..*at].ends_with(':'))
            .flat_map(|(at, _)| paths(&code[at..]))
        {
            let name = match path[..] {
                ["crate", "bingo", name, ..] => name,
                _ if path.iter().filter(|&&part| part == "super").count() == module.len() => {
                    path[module.len()]
                }
                _ => continue,
            };
            let home =
                exports.iter().find(|own| own.last() == Some(&name)).map_or(name, |own| own[0]);
            if home != module[0] && floor(home) >= floor(&module[0]) {
                upward.push(format!("{} names {}", module.join("::"), path.join("::")));
            }
        }
        // A method needs no import, so one that is added from above must stay out of reach.
        for (header, home) in [("\nimpl OpenEvent<", "open_event"), ("\nimpl OpenRound<", "round")]
        {
            let mut blocks = code.split(header).skip(1).filter_map(|rest| rest.split("\n}").next());
            if module[0] != home
                && blocks.any(|own| own.contains("pub fn") || own.contains("pub(crate)"))
            {
                upward.push(format!("{} adds a public method to `{home}`", module.join("::")));
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}
