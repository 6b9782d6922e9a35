//! What a sheet gives up for lack of room. Whoever prints it is told.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Loss {
    MiddleNames,
    Name,
}

impl Loss {
    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::MiddleNames => "Os nomes que não cabiam inteiros saíram abreviados.",
            Self::Name => "Os nomes que não cabiam nem abreviados ficaram de fora.",
        }
    }
}
