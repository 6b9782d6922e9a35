//! A script or a style sheet joined with all that it imports, so that a phone asks once and the
//! build needs no Node.js.
//!
//! It reads only what our own files use: an import on one line, `export` before a declaration, and
//! no text that spans lines.

/// `source` gives a file's text by its name.
pub(super) fn of<'a>(entry: &'a str, source: impl Fn(&str) -> &'a str) -> String {
    let mut files = Vec::new();
    gather(entry, &source, &mut files);
    if entry.ends_with(".css") {
        let lines = files.iter().flat_map(|file| source(file).lines()).map(str::trim_start);
        return lines
            .filter(|line| imported(line).is_none() && !is_a_css_comment(line))
            .flat_map(|line| [line, "\n"])
            .collect();
    }
    let modules: String = files.iter().map(|file| module(file, source(file))).collect();
    format!("{{\nconst modules = {{}};\n{modules}}}\n")
}

/// Each file once, after those that it needs.
fn gather<'a>(file: &'a str, source: &impl Fn(&str) -> &'a str, files: &mut Vec<&'a str>) {
    if !files.contains(&file) {
        source(file).lines().filter_map(imported).for_each(|other| gather(other, source, files));
        files.push(file);
    }
}

fn imported(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches('@').strip_prefix("import ")?;
    Some(rest.split('"').nth(1)?.trim_start_matches("./"))
}

fn is_a_css_comment(line: &str) -> bool {
    line.starts_with("/*") && line.find("*/") == Some(line.len() - 2)
}

fn is_a_comment(line: &str) -> bool {
    let is_whole = line.starts_with("/**") && line.find("*/") == Some(line.len() - 2);
    is_whole
        || ["/**", "*/", "*"].contains(&line)
        || line.starts_with("//")
        || line.starts_with("* ")
}

/// In a function of its own, which returns what it exports.
fn module(file: &str, text: &str) -> String {
    let (mut body, mut exports) = (String::new(), Vec::new());
    for line in text.lines().map(str::trim_start).filter(|line| !is_a_comment(line)) {
        if let Some(other) = imported(line) {
            let names = line.split(['{', '}']).nth(1).unwrap_or_default();
            body += &format!("const {{{names}}} = modules[\"{other}\"];");
        } else if let Some(declaration) = line.strip_prefix("export ") {
            exports.extend(declaration.trim_start_matches("async ").split([' ', '(']).nth(1));
            body += declaration;
        } else {
            body += line;
        }
        body.push('\n');
    }
    format!("modules[\"{file}\"] = (() => {{\n{body}return {{ {} }};\n}})();\n", exports.join(", "))
}
