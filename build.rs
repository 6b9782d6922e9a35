//! Gives the Windows program its icon and version, and a debug build on Linux a quick start.

use std::{env, io};

use winresource::WindowsResource;

const ICON: &str = "packaging/icon.ico";
const BRAZILIAN_PORTUGUESE: u16 = 0x0416;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    let is = |variable, value| env::var(variable).is_ok_and(|own| own == value);
    if is("PROFILE", "debug") && is("TARGET", "x86_64-unknown-linux-gnu") {
        // The tests start it thousands of times, and each start would relocate 200,000 addresses.
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    // `cfg!(windows)` would tell of the system that builds, not of the target.
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    WindowsResource::new()
        .set_icon(ICON)
        .set_language(BRAZILIAN_PORTUGUESE)
        .set("ProductName", "Quermesse")
        // The firewall's question calls the program by this.
        .set("FileDescription", "Quermesse")
        .set("OriginalFilename", "quermesse.exe")
        .compile()
}
