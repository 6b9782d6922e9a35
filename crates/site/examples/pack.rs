//! Writes the static site. `scripts/build-site` runs it, from the root of the checkout.
//!
//! Its arguments are a new folder, the folder of the three programs, and how hard to pack, from 0 to 9.

use std::{collections::BTreeMap, env, error::Error, fs, io::Write, path::Path};

use lzma_rust2::{Lzma2Options, Lzma2Writer};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// By their paths in the site.
type Files = BTreeMap<String, Vec<u8>>;

const FONTS: &str = "crates/paper/src/pdf/fonts";

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [site, built, effort] = &arguments[..] else {
        return Err("Usage: pack FOLDER PROGRAMS EFFORT".into());
    };
    let (site, mut files) = (Path::new(site), Files::from_iter(web::published::files()));
    files.extend(read("crates/site/public", "", |_| true)?);
    let is_extra = |name: &str| name.starts_with("noto") && name.ends_with(".ttf");
    files.extend(read(FONTS, "arquivos/", is_extra)?);
    files.extend(read("crates/app/src/bingo/event/demo", "arquivos/", |n| n.ends_with(".jpg"))?);

    let mut glues = String::new();
    let mut bound = |name: &str| -> Result<Vec<u8>> {
        let (program, glue) = bind(&Path::new(built).join(format!("{name}.wasm")))?;
        // In a function, so that the worker can start it afresh.
        glues += &format!("{name}: () => {{\n{glue}\nreturn wasm_bindgen;\n}},\n");
        Ok(program)
    };
    let (games, effort) = (bound("jogos")?, effort.parse()?);
    files.insert("unpack.wasm".into(), bound("unpack")?);
    files.insert("jogos.bin".into(), packed(&games, None, effort)?);
    files.insert("bingo.bin".into(), packed(&bound("bingo")?, Some(games), effort)?);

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

/// The program as a browser takes it, and the script that joins the two.
fn bind(built: &Path) -> Result<(Vec<u8>, String)> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(built).no_modules(true)?.remove_producers_section(true);
    let mut bound = bindgen.demangle(false).remove_name_section(true).generate_output()?;
    Ok((bound.wasm_mut().emit_wasm(), bound.js().to_owned()))
}

/// For `crates/unpack`. What a `known` program has too, such as SQLite, takes almost no room.
fn packed(program: &[u8], known: Option<Vec<u8>>, effort: u32) -> Result<Vec<u8>> {
    let mut options = Lzma2Options::with_preset(effort);
    let lzma = &mut options.lzma_options;
    // WebAssembly is aligned to nothing.
    (lzma.dict_size, lzma.lc, lzma.pb, lzma.preset_dict) = (16 << 20, 4, 0, known);
    if effort == 9 {
        // The longest match that the format has, which no preset waits for.
        lzma.nice_len = 273;
    }
    let mut writer = Lzma2Writer::new(Vec::new(), options);
    writer.write_all(program)?;
    Ok(writer.finish()?)
}
