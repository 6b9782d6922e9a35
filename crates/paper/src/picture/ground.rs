//! The ground under a picture that was cut out: white, unless part of it would be lost there.

use std::iter::repeat_n;

use image::{Pixel, RgbImage, Rgba, RgbaImage};

pub(super) const WHITE: u8 = 255;
const DARK: u8 = 40;
/// From this level up, ink is hard to see on white.
const PALE: u8 = 200;

/// How many rows, or columns, are looked at along the longer side.
const LINES: u32 = 300;

/// A colour's luminance. One over another is near WCAG's ratio of contrast.
fn light(colour: [u8; 3]) -> f32 {
    let [red, green, blue] = colour.map(|level| (f32::from(level) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
}

/// A stretch of a row or a column, from ground to ground. It shows if any of its pixels does.
#[derive(Clone, Copy)]
struct Stroke {
    /// Its length, as a share of the picture's longer side.
    length: f32,
    darkest: f32,
    lightest: f32,
    is_white: bool,
}

impl Stroke {
    fn of(pixels: &[Rgba<u8>], side: u32) -> Self {
        let lights = || pixels.iter().map(|pixel| light(pixel.to_rgb().0));
        Self {
            length: pixels.len() as f32 / side as f32,
            darkest: lights().fold(f32::MAX, f32::min),
            lightest: lights().fold(0.0, f32::max),
            is_white: pixels.iter().flat_map(|pixel| &pixel.0[..3]).all(|&level| level >= PALE),
        }
    }

    /// Both as one, so that a white outline counts as part of the letter that it goes around.
    fn crossing(self, other: Self) -> Self {
        Self {
            length: self.length.min(other.length),
            darkest: self.darkest.min(other.darkest),
            lightest: self.lightest.max(other.lightest),
            is_white: self.is_white && other.is_white,
        }
    }
}

/// For points spread evenly over the ink, the level there and the strokes that cross there.
fn samples(picture: &RgbaImage) -> Vec<(u8, Stroke)> {
    let (width, height) = picture.dimensions();
    let side = width.max(height);
    let step = side.div_ceil(LINES).max(1) as usize;
    let strokes = |line: Vec<Rgba<u8>>| {
        let is_ink = |pixel: &Rgba<u8>| pixel[3] >= 128;
        let each_pixels = line
            .chunk_by(|one, next| is_ink(one) == is_ink(next))
            .flat_map(|run| repeat_n(is_ink(&run[0]).then(|| Stroke::of(run, side)), run.len()));
        Vec::from_iter(each_pixels.step_by(step))
    };
    let (xs, ys) = ((0..width).step_by(step), (0..height).step_by(step));
    let columns =
        Vec::from_iter(xs.clone().map(|x| strokes((0..height).map(|y| picture[(x, y)]).collect())));
    let mut samples = Vec::new();
    for (index, y) in ys.enumerate() {
        let row = strokes((0..width).map(|x| picture[(x, y)]).collect());
        let row = Vec::from_iter(xs.clone().zip(row).zip(&columns).map(|((x, across), column)| {
            Some((picture[(x, y)].to_luma()[0], across?.crossing(column[index]?)))
        }));
        for run in row.split(Option::is_none) {
            // An outline's corners cross nothing dark themselves, but their row does.
            let is_white = run.iter().flatten().all(|(_, stroke)| stroke.is_white);
            let run = run.iter().flatten();
            samples.extend(run.map(|&(level, stroke)| (level, Stroke { is_white, ..stroke })));
        }
    }
    samples
}

fn is_lost_on_white(samples: &[(u8, Stroke)]) -> bool {
    let is_all_pale =
        samples.iter().filter(|(level, _)| *level < PALE).count() * 50 < samples.len();
    // Strokes, not ink: small letters have many, however little they weigh beside an emblem.
    let (mut all, mut white) = (0.0, 0.0);
    for (_, stroke) in samples {
        all += stroke.length.recip();
        // Thicker than a letter, it is a plate behind the logo.
        if stroke.is_white && stroke.length <= 1.0 / 8.0 {
            white += stroke.length.recip();
        }
    }
    is_all_pale || white * 10.0 > all
}

/// The level of grey on which all of a picture can be seen.
pub(super) fn that_shows(picture: &RgbaImage) -> u8 {
    let samples = samples(picture);
    if !is_lost_on_white(&samples) {
        return WHITE;
    }
    let faintness = |ground: u8| {
        let ground = light([ground; 3]);
        let of = |(_, stroke): &(u8, Stroke)| {
            let contrast = (ground / stroke.darkest).max(stroke.lightest / ground);
            // A name outweighs its tagline by its ink. An emblem shows by its edge alone.
            let weight = (1.0 / 40.0 / stroke.length).min(1.0);
            weight / contrast.powf(1.5)
        };
        samples.iter().map(of).sum::<f32>()
    };
    let grounds = (DARK..PALE).step_by(8).map(|ground| (ground, faintness(ground)));
    grounds.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(DARK, |(ground, _)| ground)
}

pub(super) fn lay(picture: &RgbaImage, ground: u8) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u32::from);
        let behind = u32::from(ground) * (255 - alpha);
        [red, green, blue].map(|ink| ((ink * alpha + behind) / 255) as u8).into()
    })
}
