//! A picture as a phone or a designer made it, turned into the one form that an event keeps.

mod colour;
mod ground;
mod inks;

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageReader, RgbaImage, codecs::jpeg::JpegEncoder,
};
use model::Picture;

pub const LARGEST_PICTURE: u64 = 40_000_000;
const MOST_PIXELS: u64 = 70_000_000;

#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    Logo,
    Photo,
    Artwork,
    /// A picture for a cell of a card, or for a question.
    Item,
}

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub enum Error {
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

    pub fn read(self, bytes: &[u8]) -> Result<Picture, Error> {
        let mut decoder = decoder_of(bytes)?;
        // A phone stores its photos sideways, with a note of how to turn them.
        let orientation = decoder.orientation()?;
        let profile = colour::profile_of(bytes, &mut decoder);
        // Colours are converted after scaling, when the pixels are few, unless a ground comes first.
        let mut picture = if let Some(inks) = inks::of_jpeg(bytes).map_err(|_| Error::Unreadable)? {
            inks::to_srgb(&self.scaled(inks.into()).into_rgba8(), profile).into()
        } else if decoder.color_type().has_alpha() {
            let cut_out = colour::to_srgb(DynamicImage::from_decoder(decoder)?, profile);
            self.scaled(self.flattened(&cut_out.into_rgba8()))
        } else {
            colour::to_srgb(self.scaled(DynamicImage::from_decoder(decoder)?), profile)
        };
        picture.apply_orientation(orientation);
        let pixels = picture.into_rgb8();
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 88).encode_image(&pixels)?;
        Ok(Picture::new(pixels.width(), pixels.height(), jpeg))
    }

    fn scaled(self, picture: DynamicImage) -> DynamicImage {
        let side = self.longest_side();
        let is_large = picture.width().max(picture.height()) > side;
        if is_large { picture.thumbnail(side, side) } else { picture }
    }

    /// Before scaling, which would mix the colours of unseen pixels into the edges.
    fn flattened(self, cut_out: &RgbaImage) -> DynamicImage {
        // What a designer leaves empty on a sheet is the paper.
        let grey =
            if matches!(self, Self::Artwork) { ground::WHITE } else { ground::that_shows(cut_out) };
        ground::lay(cut_out, grey).into()
    }
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooBig } else { Self::Unreadable }
    }
}

fn decoder_of(bytes: &[u8]) -> Result<impl ImageDecoder, Error> {
    if bytes.len() as u64 > LARGEST_PICTURE {
        return Err(Error::TooBig);
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let decoder = reader.map_err(ImageError::from)?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Error::TooBig);
    }
    if is_a_cut_jpeg(bytes) {
        return Err(Error::CutShort);
    }
    Ok(decoder)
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
