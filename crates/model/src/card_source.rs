//! The answer to "how do you get your cards?", which decides what the console offers first.

use crate::keyword::worded;

worded!(CardSource, "Escolha de onde vêm as cartelas.", {
    Printed = "impressas",
    Spreadsheet = "planilha",
    Typed = "digitadas",
    PrintShop = "grafica",
    Phones = "celulares",
});

impl CardSource {
    pub const ALL: [Self; 5] =
        [Self::Printed, Self::Spreadsheet, Self::Typed, Self::PrintShop, Self::Phones];
}
