//! The answer to "how do you get your cards?", which decides what the console offers first.

use crate::keyword::worded;

worded!(CardSource, "Escolha de onde vêm as cartelas.", {
    Printed = "impressas",
    Spreadsheet = "planilha",
    Typed = "digitadas",
    PrintShop = "grafica",
    Phones = "celulares",
});
