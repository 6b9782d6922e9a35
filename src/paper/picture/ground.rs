//! The ground under a picture that was cut out: white, unless part of it would be lost there.

use image::{Pixel, RgbImage, Rgba, RgbaImage};

pub(super) const WHITE: u8 = 255;
const GREY: u8 = 128;
const DARK: u8 = 40;

/// How many rows, or columns, are looked at along the longer side.
const LINES: u32 = 500;

/// Counts of a picture's *strokes*: stretches of a row or a column from ground to ground.
///
/// Small letters have many, however little they weigh beside an emblem. White that has a darker
/// colour around or within it makes no white stroke, and needs no other ground.
#[derive(Default)]
struct Strokes {
    all: usize,
    /// And as thin as a letter's, unlike those of a white plate behind a logo.
    white: usize,
    dark: usize,
    pixels: usize,
    pale_pixels: usize,
}

impl Strokes {
    fn of(picture: &RgbaImage) -> Self {
        let (width, height) = picture.dimensions();
        let side = width.max(height);
        let (step, thin) = (side.div_ceil(LINES).max(1) as usize, side as usize / 8);
        let mut strokes = Self::default();
        for y in (0..height).step_by(step) {
            strokes.count(&Vec::from_iter((0..width).map(|x| picture[(x, y)])), thin);
        }
        for x in (0..width).step_by(step) {
            strokes.count(&Vec::from_iter((0..height).map(|y| picture[(x, y)])), thin);
        }
        strokes
    }

    fn count(&mut self, line: &[Rgba<u8>], thin: usize) {
        let is_white = |pixel: &Rgba<u8>| pixel.0[..3].iter().all(|&level| level >= 200);
        for stroke in line.split(|pixel| pixel[3] < 128).filter(|stroke| !stroke.is_empty()) {
            let lightness = || stroke.iter().map(|pixel| pixel.to_luma()[0]);
            self.all += 1;
            self.white += usize::from(stroke.len() <= thin && stroke.iter().all(is_white));
            self.dark += usize::from(lightness().all(|level| level < 50));
            self.pixels += stroke.len();
            self.pale_pixels += lightness().filter(|&level| level >= 200).count();
        }
    }
}

/// The level of grey on which all of a picture can be seen.
pub(super) fn that_shows(picture: &RgbaImage) -> u8 {
    let Strokes { all, white, dark, pixels, pale_pixels } = Strokes::of(picture);
    let is_all_pale = (pixels - pale_pixels) * 50 < pixels;
    match (is_all_pale || white * 10 > all, dark * 10 > all) {
        (false, _) => WHITE,
        (true, false) => DARK,
        (true, true) => GREY,
    }
}

pub(super) fn lay(picture: &RgbaImage, ground: u8) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u32::from);
        let behind = u32::from(ground) * (255 - alpha);
        [red, green, blue].map(|ink| ((ink * alpha + behind) / 255) as u8).into()
    })
}
