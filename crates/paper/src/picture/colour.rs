//! From the colours that a picture's profile describes to sRGB, which screens and printers assume.
//!
//! A profile that is broken, or is of another kind of picture, is ignored, as browsers do.

use std::{array, io::Cursor};

use image::{DynamicImage, ImageDecoder, Pixel};
use moxcms::{
    CicpProfile, ColorProfile, DataColorSpace, Layout, MatrixCoefficients, RenderingIntent,
    ToneReprCurve, TransferCharacteristics, TransformExecutor, TransformOptions,
};

pub(super) fn profile_of(bytes: &[u8], decoder: &mut impl ImageDecoder) -> Option<ColorProfile> {
    coded_in_png(bytes).or_else(|| ColorProfile::new_from_slice(&decoder.icc_profile().ok()??).ok())
}

/// A PNG may name its colours by number, in a `cICP` chunk, which outranks its profile.
fn coded_in_png(bytes: &[u8]) -> Option<ColorProfile> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let codes = reader.info().coding_independent_code_points?;
    let transfer = TransferCharacteristics::try_from(codes.transfer_function).ok()?;
    let profile = ColorProfile::new_from_cicp(CicpProfile {
        color_primaries: codes.color_primaries.try_into().ok()?,
        transfer_characteristics: transfer,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: true,
    });
    // In HDR, a page's white is well below the top of the scale (ITU-R BT.2408).
    let white = match transfer {
        TransferCharacteristics::Smpte2084 => transfer.linearize(0.58),
        TransferCharacteristics::Hlg => transfer.linearize(0.75),
        _ => return profile.is_matrix_shaper().then_some(profile),
    };
    let light = |step| (transfer.linearize(f64::from(step) / 1023.0) / white * 65535.0) as u16;
    let curve = ToneReprCurve::Lut((0..1024).map(light).collect());
    profile.is_matrix_shaper().then(|| with_curve(profile, curve))
}

fn with_curve(mut profile: ColorProfile, curve: ToneReprCurve) -> ColorProfile {
    profile.red_trc = Some(curve.clone());
    profile.green_trc = Some(curve.clone());
    profile.blue_trc = Some(curve);
    profile
}

/// Converts a picture in RGB or in grey. Its transparency stays.
pub(super) fn to_srgb(picture: DynamicImage, profile: Option<ColorProfile>) -> DynamicImage {
    let colour = picture.color();
    let Some(source) = profile.and_then(|profile| as_rgb(profile, colour.has_color())) else {
        return picture;
    };
    let (srgb, layout, options) = (ColorProfile::new_srgb(), Layout::Rgba, options_for(&source));
    let Ok(transform) = source.create_transform_8bit(layout, &srgb, layout, options) else {
        return picture;
    };
    let mut pixels = if colour.bytes_per_pixel() > colour.channel_count()
        && let Ok(deep) = source.create_transform_16bit(layout, &srgb, layout, options)
    {
        // Eight bits of a linear picture would leave its shadows in bands.
        let mut pixels = picture.into_rgba16();
        convert(&mut pixels, &*deep);
        DynamicImage::from(pixels).into_rgba8()
    } else {
        let mut pixels = picture.into_rgba8();
        convert(&mut pixels, &*transform);
        pixels
    };
    let mut black = [0; 4];
    convert(&mut black, &*transform);
    if black[1] > 0 {
        let levels = stretched_from(black[1]);
        let stretch = |level| levels[usize::from(level)];
        pixels.pixels_mut().for_each(|pixel| pixel.apply_without_alpha(stretch));
    }
    pixels.into()
}

/// As design programs show a picture: relative colorimetric, then [`stretched_from`] its black.
pub(super) fn options_for(profile: &ColorProfile) -> TransformOptions {
    let rendering_intent = match profile.lut_a_to_b_colorimetric {
        Some(_) => RenderingIntent::RelativeColorimetric,
        None => RenderingIntent::Perceptual,
    };
    TransformOptions { rendering_intent, allow_use_cicp_transfer: false, ..Default::default() }
}

/// Black point compensation, which moxcms lacks: each level's light, from `black` up to white.
pub(super) fn stretched_from(black: u8) -> [u8; 256] {
    let curve = TransferCharacteristics::Srgb;
    let light = |level: usize| curve.linearize(level as f64 / 255.0);
    let floor = light(usize::from(black.min(128)));
    let stretched = |level| ((light(level) - floor) / (1.0 - floor)).max(0.0);
    array::from_fn(|level| (curve.gamma(stretched(level)) * 255.0).round() as u8)
}

/// A grey profile is one curve, which serves for all three channels.
fn as_rgb(profile: ColorProfile, has_colour: bool) -> Option<ColorProfile> {
    match (profile.color_space, profile.pcs) {
        (DataColorSpace::Rgb, _) => Some(profile),
        (DataColorSpace::Gray, DataColorSpace::Xyz) if !has_colour => {
            Some(with_curve(ColorProfile::new_srgb(), profile.gray_trc?))
        }
        _ => None,
    }
}

/// A piece at a time, so that a large picture is not held twice.
fn convert<T: Copy + Default>(samples: &mut [T], transform: &dyn TransformExecutor<T>) {
    for piece in samples.chunks_mut(1 << 16) {
        let before = piece.to_vec();
        // It refuses only slices of the wrong length.
        let _ = transform.transform(&before, piece);
    }
}
