//! Writes the opening book again, from the solver.

use std::{fs, io, path::Path};

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/book");
    let [strategy, values] = quermesse_touros::write_book();
    fs::write(folder.join("strategy.txt"), strategy)?;
    fs::write(folder.join("values.txt"), values)
}
