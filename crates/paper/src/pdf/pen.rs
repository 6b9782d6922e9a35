//! Colours, and how text is set.

use super::font::Face;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Ink(pub(super) [u8; 3]);

impl Ink {
    pub(super) const BLACK: Self = Self([0; 3]);
    pub(super) const GREY: Self = Self([0x55; 3]);
    pub(super) const RULE: Self = Self([0xaa; 3]);
    pub(super) const WHITE: Self = Self([0xff; 3]);
    pub(super) const RED: Self = Self([0xc2, 0x2f, 0x1b]);
    pub(super) const YELLOW: Self = Self([0xf6, 0xb8, 0x1a]);

    pub(super) fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        red * 299 + green * 587 + blue * 114 > 150_000
    }

    /// A press prints it with black ink alone, if it is not given as RGB.
    pub(super) fn is_grey(self) -> bool {
        self.0 == [self.0[0]; 3]
    }

    /// A wash that black text reads well on, also when printed in grey.
    pub(super) fn pale(self) -> Self {
        Self(self.0.map(|ink| 255 - (255 - ink) / 7))
    }

    pub(super) fn lighter(self) -> Self {
        Self(self.0.map(|ink| 255 - (255 - ink) / 3))
    }

    /// What reads on it.
    pub(super) fn contrast(self) -> Self {
        if self.is_light() { Self::BLACK } else { Self::WHITE }
    }

    /// This ink, or black if it would not read on white.
    pub(super) fn strong(self) -> Self {
        if self.is_light() { Self::BLACK } else { self }
    }

    pub(super) fn parts(self) -> [f32; 3] {
        self.0.map(|ink| f32::from(ink) / 255.0)
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Pen {
    pub(super) face: Face,
    /// The em, in millimetres.
    pub(super) size: f32,
    pub(super) ink: Ink,
    /// 0 is flush left, and 1 flush right.
    pub(super) align: f32,
}

impl Pen {
    pub(super) fn display(size: f32) -> Self {
        Self { face: Face::Display, size, ink: Ink::BLACK, align: 0.0 }
    }

    pub(super) fn text(size: f32) -> Self {
        Self { face: Face::Text, ..Self::display(size) }
    }

    pub(super) fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub(super) fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub(super) fn leading(self) -> f32 {
        self.size * 1.2
    }
}
