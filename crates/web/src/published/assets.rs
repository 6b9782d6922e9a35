//! In a browser, styles and scripts are files of the static site, and no part of the program.

pub(super) fn url(name: &str) -> String {
    format!("/estatico/site/{name}")
}
