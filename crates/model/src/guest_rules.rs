//! What guests may do with their phones.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GuestRules {
    pub cards_a_browser: u32,
    /// Free cards stop here, so that strangers cannot fill the disk.
    pub most_participants: u32,
    /// The hall sees a name that a guest typed without the organiser letting it in.
    pub trusts_names: bool,
}

impl Default for GuestRules {
    fn default() -> Self {
        Self { cards_a_browser: 3, most_participants: 5000, trusts_names: false }
    }
}
