//! A picture as a phone or a designer made it, turned into the one form that an event keeps.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageReader, RgbImage, codecs::jpeg::JpegEncoder,
};

use crate::model::Picture;

pub(crate) const LARGEST_PICTURE: u64 = 40_000_000;
const MOST_PIXELS: u64 = 70_000_000;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Purpose {
    Logo,
    Photo,
    Artwork,
    /// For a cell of a card, or a question.
    Item,
}

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub(crate) enum Error {
    #[error(
        "O arquivo não é uma imagem PNG, JPEG ou WebP legível; se é HEIC, PDF ou outro formato, \
         salve-o como JPEG ou PNG, ou use uma captura de tela."
    )]
    Unreadable,
    #[error("A imagem veio pela metade; copie-a ou baixe-a de novo.")]
    CutShort,
    #[error("A imagem passa de 40 MB ou de 70 megapixels; reduza-a, ou use uma captura de tela.")]
    TooBig,
}

impl Purpose {
    /// Enough for a projector, and for 300 dots an inch at the size that it is printed.
    fn longest_side(self) -> u32 {
        match self {
            Self::Logo => 1000,
            Self::Photo => 1400,
            Self::Artwork => 3508,
            Self::Item => 700,
        }
    }

    pub(crate) fn read(self, bytes: &[u8]) -> Result<Picture, Error> {
        let pixels = opaque(&upright(bytes, self.longest_side())?);
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 88).encode_image(&pixels)?;
        Ok(Picture::new(pixels.width(), pixels.height(), jpeg))
    }
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooBig } else { Self::Unreadable }
    }
}

fn upright(bytes: &[u8], side: u32) -> Result<DynamicImage, Error> {
    if bytes.len() as u64 > LARGEST_PICTURE {
        return Err(Error::TooBig);
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder = reader.map_err(ImageError::from)?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Error::TooBig);
    }
    if is_a_cut_jpeg(bytes) {
        return Err(Error::CutShort);
    }
    // A phone stores its photos sideways, with a note of how to turn them.
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > side {
        picture = picture.thumbnail(side, side);
    }
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// The decoder would paint the missing part grey. The headers are passed over, since a thumbnail
/// among them has an end of its own.
fn is_a_cut_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let Some(mut rest) = bytes.strip_prefix(&[0xff, 0xd8]) else { return false };
    while let [0xff, marker, high, low, ..] = *rest
        && ![START_OF_SCAN, 0xff].contains(&marker)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|marker| marker == [0xff, 0xd9])
}

/// On white; or on a dark ground, if it is a white logo that was cut out.
fn opaque(picture: &DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.to_rgb8();
    }
    let pixels = picture.to_rgba8();
    let solid = || pixels.pixels().filter(|pixel| pixel[3] > 127);
    let dark = solid().filter(|pixel| pixel.0[..3].iter().any(|&ink| ink < 200)).count();
    let ground = if dark * 50 < solid().count() { 40 } else { 255 };
    RgbImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let [red, green, blue, alpha] = pixels[(x, y)].0.map(u32::from);
        [red, green, blue].map(|ink| ((ink * alpha + ground * (255 - alpha)) / 255) as u8).into()
    })
}
