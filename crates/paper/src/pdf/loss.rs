//! What a sheet gives up for lack of room. Whoever prints it is told.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Loss {
    Donors,
    Code,
    Marks,
    MiddleNames,
    Name,
}

impl Loss {
    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::Donors => "Os doadores dos prêmios ficaram de fora, por falta de lugar.",
            Self::Code => "O código do celular ficou de fora, pois o lugar do número é pequeno.",
            Self::Marks => {
                "A série ou o aviso de ensaio ficou de fora, pois o lugar do número é pequeno."
            }
            Self::MiddleNames => "Os nomes que não cabiam inteiros saíram abreviados.",
            Self::Name => "Os nomes que não cabiam nem abreviados ficaram de fora.",
        }
    }
}
