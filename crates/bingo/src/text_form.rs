//! Types that are stored as the text that an organiser types, and checked again when read.

macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// The start of some bad input, short enough to quote in a sentence.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 24;
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(LENGTH).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

/// A number written with digits alone: no sign, point or exponent.
pub(crate) fn whole_number<N: std::str::FromStr>(text: &str) -> Option<N> {
    let text = text.trim();
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
