//! Who gives an order. What each may ask is in `command.rs`.

use model::Role;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    Organiser,
    /// Anyone with a phone.
    Guest,
    /// The automatic draw.
    Timer,
    /// A helper's role, and their number.
    Helper(Role, u32),
}

impl Actor {
    pub fn helper(self) -> Option<u32> {
        if let Self::Helper(_, number) = self { Some(number) } else { None }
    }
}
