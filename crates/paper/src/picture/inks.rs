//! A JPEG made for a press, in cyan, magenta, yellow and black, as it would look on paper.

use image::{RgbImage, RgbaImage};
use moxcms::{CmsError, ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::{
    JpegDecoder,
    errors::DecodeErrors,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::colour;

/// Four inks a pixel, from 0 for none. The fourth is black, whatever the type's name says.
type Inks = RgbaImage;

/// The sRGB of each overprint of solid inks on coated paper, fitted to a SWOP press. Bit 0 of the
/// index is cyan. What a screen cannot show lies outside 0 to 255.
#[rustfmt::skip]
const OVERPRINTS: [[f32; 3]; 16] = [
    [255., 255., 255.], [-76., 168., 231.], [233., 16., 136.], [49., 51., 143.],
    [261., 236., 18.], [-25., 161., 84.], [233., 36., 41.], [57., 56., 57.],
    [33., 32., 35.], [-35., 15., 35.], [35., -14., 2.], [-10., -27., 4.],
    [27., 26., -7.], [-35., 19., -6.], [34., -13., -25.], [-15., -20., -19.],
];
/// How much lighter each ink's tints look than a straight mix with the paper.
const SAG: [f32; 4] = [0.25, 0.17, 0.15, 0.16];

/// `None` for any other picture. `image` would hand it over already mixed into RGB, in neon.
pub(super) fn of_jpeg(bytes: &[u8]) -> Result<Option<Inks>, DecodeErrors> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let space = decoder.decode_headers().ok().and_then(|()| decoder.input_colorspace());
    let (Some(ColorSpace::CMYK | ColorSpace::YCCK), Some((width, height))) =
        (space, decoder.dimensions())
    else {
        return Ok(None);
    };
    let mut samples = decoder.decode()?;
    // The file holds what is left of the paper, as Photoshop first wrote it.
    samples.iter_mut().for_each(|sample| *sample = !*sample);
    Ok(Inks::from_raw(width as u32, height as u32, samples))
}

/// Converts by the profile or, with no usable one, as a common press would print the inks.
pub(super) fn to_srgb(inks: &Inks, profile: Option<ColorProfile>) -> RgbImage {
    let press = profile.filter(|profile| profile.color_space == DataColorSpace::Cmyk);
    press.and_then(|press| by_profile(inks, &press).ok()).unwrap_or_else(|| {
        RgbImage::from_fn(inks.width(), inks.height(), |x, y| overprinted(inks[(x, y)].0).into())
    })
}

fn by_profile(inks: &Inks, press: &ColorProfile) -> Result<RgbImage, CmsError> {
    let options = colour::options_for(press);
    let transform = press.create_transform_8bit(
        Layout::Rgba,
        &ColorProfile::new_srgb(),
        Layout::Rgb,
        options,
    )?;
    let (mut pixels, mut black) = (RgbImage::new(inks.width(), inks.height()), [0; 3]);
    transform.transform(inks, &mut pixels)?;
    transform.transform(&blackest(press).unwrap_or([u8::MAX; 4]), &mut black)?;
    let levels = colour::stretched_from(black[1]);
    pixels.iter_mut().for_each(|sample| *sample = levels[usize::from(*sample)]);
    Ok(pixels)
}

/// The inks with which a press prints black, since no paper takes all four in full.
fn blackest(press: &ColorProfile) -> Result<[u8; 4], CmsError> {
    let mut inks = [0; 4];
    ColorProfile::new_srgb()
        .create_transform_8bit(Layout::Rgb, press, Layout::Rgba, TransformOptions::default())?
        .transform(&[0; 3], &mut inks)?;
    Ok(inks)
}

/// Neugebauer's model: the dots of a tint overlap at random, and the eye mixes the overprints.
fn overprinted(inks: [u8; 4]) -> [u8; 3] {
    let mut colours = OVERPRINTS;
    for ink in (0..4).rev() {
        let amount = f32::from(inks[ink]) / 255.0;
        let cover = amount - SAG[ink] * amount * (1.0 - amount);
        let (without, with) = colours.split_at_mut(1 << ink);
        for (plain, inked) in without.as_flattened_mut().iter_mut().zip(with.as_flattened()) {
            *plain += (inked - *plain) * cover;
        }
    }
    colours[0].map(|level| (level + 0.5) as u8)
}
