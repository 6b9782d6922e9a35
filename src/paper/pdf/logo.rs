//! An organiser's picture, made small and opaque.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};

use super::Error;

const LONGEST_SIDE: u32 = 8000;
/// Sharp at 300 dots an inch on the largest card.
const SIDE_KEPT: u32 = 600;

pub(crate) struct Logo {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Red, green and blue.
    pub(super) pixels: Vec<u8>,
}

impl Logo {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Error> {
        let mut picture = decode(bytes).map_err(|error| match error {
            ImageError::Limits(_) => Error::ImageTooBig,
            _ => Error::NotAnImage,
        })?;
        if picture.width().max(picture.height()) > SIDE_KEPT {
            picture = picture.thumbnail(SIDE_KEPT, SIDE_KEPT);
        }
        let on_white = |[red, green, blue, alpha]: [u8; 4]| {
            [red, green, blue]
                .map(|ink| 255 - (u32::from(255 - ink) * u32::from(alpha) / 255) as u8)
        };
        let pixels = picture.to_rgba8().pixels().flat_map(|pixel| on_white(pixel.0)).collect();
        Ok(Self { width: picture.width(), height: picture.height(), pixels })
    }
}

fn decode(bytes: &[u8]) -> Result<DynamicImage, ImageError> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    // A phone stores its photos sideways, with a note of how to turn them.
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
