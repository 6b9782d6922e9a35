//! Arguments that name a picture's file.

use std::path::PathBuf;

use model::Picture;
use paper::picture::Purpose;

use crate::{
    host::files::read_picture,
    terminal::{Clearable, Result, given},
};

pub(super) fn picture(file: Option<PathBuf>, purpose: Purpose) -> Result<Option<Picture>> {
    Ok(file.map(|file| read_picture(&file, purpose)).transpose()?)
}

pub(super) fn picture_change(
    file: Option<Clearable<PathBuf>>,
    purpose: Purpose,
) -> Result<Option<Option<Picture>>> {
    given(file).map(|file| picture(file, purpose)).transpose()
}
