//! Choices that are typed, and stored, as one Portuguese word.

/// Implements `FromStr` and `Display` from the type's `ALL`: each variant in order, with its word
/// and its label. Letter case and accents do not matter.
#[macro_export]
macro_rules! keywords {
    ($kind:ty, $these_are:literal) => {
        impl std::str::FromStr for $kind {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let word = text.parse().map(|name: quermesse_bingo::Name| name.sort_key());
                let found = Self::ALL.iter().find(|(_, own, _)| word.as_deref() == Ok(own));
                let words = || $crate::words::list(Self::ALL.map(|(_, word, _)| word));
                found.map(|&(kind, ..)| kind).ok_or_else(|| format!("{} {}.", $these_are, words()))
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(Self::ALL[*self as usize].1)
            }
        }
    };
}

/// Declares an enum of such choices that have no labels, with `ALL`, `FromStr` and `Display`.
macro_rules! worded {
    ($(#[$doc:meta])* $name:ident, $unknown:literal, { $($(#[$own:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$own])* $variant),+
        }

        impl $name {
            pub const ALL: [Self; [$($word),+].len()] = [$(Self::$variant),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self { $(Self::$variant => $word),+ })
            }
        }

        impl std::str::FromStr for $name {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text.trim().to_lowercase().replace('ã', "a").as_str() {
                    $($word => Ok(Self::$variant),)+
                    _ => Err($unknown),
                }
            }
        }
    };
}
pub(crate) use worded;
