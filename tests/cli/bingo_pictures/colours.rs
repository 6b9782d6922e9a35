//! A picture's colours are converted by its profile.

use std::fs;

use image::{
    ExtendedColorType, ImageEncoder, Rgb,
    codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder},
};
use moxcms::{
    ColorProfile, DataColorSpace, LutDataType, LutStore, LutType, LutWarehouse, Matrix3d,
    ProfileClass,
};

use super::{assert_near, logo};
use crate::home::{Home, fixture, times};

const SIDE: u32 = 16;

/// The colour that an event keeps, from the middle of the `patch`th square of a file.
fn kept(home: &Home, file: &[u8], patch: u32) -> Rgb<u8> {
    fs::write(home.path("imagem"), file).unwrap();
    home.bingo("alterar festa --logo imagem");
    logo(home)[(patch * SIDE + SIDE / 2, SIDE / 2)]
}

/// A square of one pixel.
fn square(format: &str, kind: ExtendedColorType, pixel: &[u8], profile: Vec<u8>) -> Vec<u8> {
    fn write(mut to: impl ImageEncoder, kind: ExtendedColorType, pixel: &[u8], profile: Vec<u8>) {
        to.set_icc_profile(profile).unwrap();
        to.write_image(&pixel.repeat((SIDE * SIDE) as usize), SIDE, SIDE, kind).unwrap();
    }
    let mut file = Vec::new();
    match format {
        "jpeg" => write(JpegEncoder::new_with_quality(&mut file, 100), kind, pixel, profile),
        "png" => write(PngEncoder::new(&mut file), kind, pixel, profile),
        _ => write(WebPEncoder::new_lossless(&mut file), kind, pixel, profile),
    }
    file
}

#[test]
fn rgb_and_grey_are_converted_in_every_format() {
    use ExtendedColorType::{L8, L16, La8, Rgb8, Rgb16, Rgba8};
    let home = Home::with("criar festa");
    let (adobe, p3) = (ColorProfile::new_adobe_rgb(), ColorProfile::new_display_p3());
    let mut linear = ColorProfile::new_gray_with_gamma(1.0);
    linear.pcs = DataColorSpace::Xyz;
    for (format, kind, pixel, profile, wanted) in [
        ("jpeg", Rgb8, &[171, 35, 45][..], &adobe, [200, 30, 41]),
        ("webp", Rgb8, &[171, 35, 45], &adobe, [200, 30, 41]),
        ("png", Rgba8, &[171, 35, 45, 255], &adobe, [200, 30, 41]),
        ("png", Rgb16, &[171, 171, 35, 35, 45, 45], &adobe, [200, 30, 41]),
        ("jpeg", Rgb8, &[200, 100, 50], &p3, [215, 93, 31]),
        ("jpeg", L8, &[128], &linear, [188; 3]),
        ("png", La8, &[128, 255], &linear, [188; 3]),
        // Eight bits would hold this shadow as black.
        ("png", L16, &120u16.to_ne_bytes(), &linear, [6; 3]),
    ] {
        let file = square(format, kind, pixel, profile.encode().unwrap());
        assert_near(kept(&home, &file, 0), wanted, 3, &format!("{format} {kind:?}"));
    }
}

#[test]
fn a_png_may_name_its_colours_by_code() {
    let home = Home::with("criar festa");
    for (what, codes, pixel, wanted) in [
        ("Display P3", [12, 13, 0, 1], [200, 100, 50], [215, 93, 31]),
        ("the white of HDR", [9, 16, 0, 1], [148; 3], [255; 3]),
        ("no known code", [2, 2, 0, 1], [200, 100, 50], [200, 100, 50]),
    ] {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, SIDE, SIDE);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header().unwrap();
        writer.write_chunk(png::chunk::cICP, &codes).unwrap();
        writer.write_image_data(&pixel.repeat((SIDE * SIDE) as usize)).unwrap();
        writer.finish().unwrap();
        assert_near(kept(&home, &file, 0), wanted, 3, what);
    }
}

/// A press with no colour, whose black is a dark grey: L* falls by 20 with each solid ink.
fn grey_press() -> Vec<u8> {
    let lab = |inks: u32| [(0xff00 * (5 - inks.count_ones()) / 5) as u16, 0x8000, 0x8000];
    let straight = |channels| LutStore::Store16([0, u16::MAX].repeat(channels));
    let mut press = ColorProfile::default();
    press.profile_class = ProfileClass::InputDevice;
    (press.color_space, press.pcs) = (DataColorSpace::Cmyk, DataColorSpace::Lab);
    press.lut_a_to_b_perceptual = Some(LutWarehouse::Lut(LutDataType {
        num_input_channels: 4,
        num_output_channels: 3,
        num_clut_grid_points: 2,
        matrix: Matrix3d::IDENTITY,
        num_input_table_entries: 2,
        num_output_table_entries: 2,
        input_table: straight(4),
        clut_table: LutStore::Store16((0..16).flat_map(lab).collect()),
        output_table: straight(3),
        lut_type: LutType::Lut16,
    }));
    press.encode().unwrap()
}

/// Squares of green (100, 0, 100, 0), navy (100, 90, 0, 0), black ink, and all four inks.
fn for_a_press(name: &str, profile: &[u8]) -> Vec<u8> {
    let file = fs::read(fixture(&format!("pictures/{name}.jpg"))).unwrap();
    let size = (profile.len() as u16 + 16).to_be_bytes();
    let marker = [&[0xff, 0xe2], &size[..], b"ICC_PROFILE\0\x01\x01", profile].concat();
    [&file[..2], if profile.is_empty() { &[] } else { &marker }, &file[2..]].concat()
}

#[test]
fn inks_are_converted_by_their_profile_or_as_a_common_press_prints_them() {
    let home = Home::with("criar festa");
    for name in ["cmyk", "ycck"] {
        let (bare, described) = (for_a_press(name, &[]), for_a_press(name, &grey_press()));
        for (patch, wanted) in [(0, [0, 166, 80]), (1, [32, 65, 154]), (2, [35, 31, 32])] {
            assert_near(kept(&home, &bare, patch), wanted, 8, name);
        }
        for (patch, wanted) in [(0, [139; 3]), (2, [196; 3]), (3, [0; 3])] {
            assert_near(kept(&home, &described, patch), wanted, 5, name);
        }
    }
}

#[test]
fn a_profile_that_is_broken_or_of_another_kind_is_ignored() {
    let home = Home::with("criar festa");
    let adobe = ColorProfile::new_adobe_rgb().encode().unwrap();
    let grey = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    for profile in [adobe[..200].to_vec(), b"nada".to_vec(), grey, grey_press()] {
        let file = square("png", ExtendedColorType::Rgb8, &[171, 35, 45], profile);
        assert_near(kept(&home, &file, 0), [171, 35, 45], 3, "as it came");
    }
    assert_near(kept(&home, &for_a_press("cmyk", &adobe), 0), [0, 166, 80], 8, "inks");
}

#[test]
fn a_damaged_profile_never_costs_the_picture() {
    let (home, mut random) = (Home::with("criar festa"), fastrand::Rng::with_seed(1));
    let mut damaged = |mut profile: Vec<u8>| {
        for _ in 0..3 {
            let at = random.usize(..profile.len());
            profile[at] = [0, 1, 255, random.u8(..)][random.usize(..4)];
        }
        profile
    };
    for _ in 0..times("PROFILES", 5) {
        let p3 = damaged(ColorProfile::new_display_p3().encode().unwrap());
        kept(&home, &square("png", ExtendedColorType::Rgb8, &[171, 35, 45], p3), 0);
        kept(&home, &for_a_press("cmyk", &damaged(grey_press())), 0);
    }
}
