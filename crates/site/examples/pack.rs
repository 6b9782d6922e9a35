//! Writes the static site. `scripts/build-site` runs it, from the root of the checkout.
//!
//! Its arguments are a new folder, the two programs, and perhaps a `wasm-opt` to shrink them with.

use std::{collections::BTreeMap, env, error::Error, fs, path::Path, process::Command};

use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// By their paths in the site.
type Files = BTreeMap<String, Vec<u8>>;

const FONTS: &str = "crates/paper/src/pdf/fonts";

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [site, games, bingo, shrinker @ ..] = &arguments[..] else {
        return Err("Usage: pack FOLDER GAMES.wasm BINGO.wasm [WASM-OPT]".into());
    };
    let (site, mut files) = (Path::new(site), Files::from_iter(web::published::files()));
    files.extend(read("crates/site/public", "", |_| true)?);
    let is_extra = |name: &str| name.starts_with("noto") && name.ends_with(".ttf");
    files.extend(read(FONTS, "arquivos/", is_extra)?);
    files.extend(read("crates/app/src/bingo/event/demo", "arquivos/", |n| n.ends_with(".jpg"))?);

    fs::create_dir_all(site)?;
    let mut glues = String::new();
    for (name, built) in [("jogos", games), ("bingo", bingo)] {
        let (file, glue) = (format!("{name}.wasm"), bind(built, site, name, shrinker.first())?);
        files.insert(file.clone(), fs::read(site.join(file))?);
        // In a function, so that the worker can start it afresh.
        glues += &format!("{name}: () => {{\n{glue}\nreturn wasm_bindgen;\n}},\n");
    }

    let digests: BTreeMap<_, _> =
        files.iter().map(|(path, bytes)| (path, hex::encode(Sha256::digest(bytes)))).collect();
    let digests = serde_json::to_string_pretty(&digests)?;
    let sources = read("crates/site/worker", "", |name| name.ends_with(".js"))?;
    let worker = web::published::bundled("main.js", |name| {
        str::from_utf8(&sources[name]).expect("a script is text")
    });
    let worker = format!("const FILES = {digests};\nconst GLUES = {{\n{glues}}};\n{worker}");
    files.insert("worker.js".into(), worker.into());

    for (path, bytes) in files {
        let path = site.join(path);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

fn read(folder: &str, prefix: &str, is_wanted: impl Fn(&str) -> bool) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if let Some(name) = name.to_str().filter(|name| is_wanted(name)) {
            files.insert(format!("{prefix}{name}"), fs::read(path)?);
        }
    }
    Ok(files)
}

/// Writes the program as a browser takes it, and returns the script that joins the two.
fn bind(built: &str, site: &Path, name: &str, shrinker: Option<&String>) -> Result<String> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(built).no_modules(true)?.remove_producers_section(true);
    let mut bound = bindgen.demangle(false).remove_name_section(true).generate_output()?;
    let program = site.join(format!("{name}.wasm"));
    fs::write(&program, bound.wasm_mut().emit_wasm())?;
    if let Some(shrinker) = shrinker {
        let status =
            Command::new(shrinker).arg(&program).args(["-O2", "-o"]).arg(&program).status();
        if !status?.success() {
            return Err(format!("{shrinker} failed").into());
        }
    }
    Ok(bound.js().to_owned())
}
