//! Large files that few people need. The program carries them, and a browser fetches them.

use std::sync::OnceLock;

/// Gives a file by its name. With `None`, the host fetches it and asks for the same work again. An
/// empty one means that it could not, and that the work must do without.
pub type Lender = fn(&str) -> Option<&'static [u8]>;

static LENDER: OnceLock<Lender> = OnceLock::new();

/// For the whole process. Only the first call counts.
pub fn borrow_from(lender: Lender) {
    LENDER.get_or_init(|| lender);
}

pub fn borrowed(path: &str) -> Option<&'static [u8]> {
    LENDER.get()?(path.rsplit('/').next()?)
}

/// The bytes of a file beside the source. A browser may lack them: see [`Lender`].
#[macro_export]
macro_rules! carried {
    ($path:expr) => {{
        #[cfg(not(target_arch = "wasm32"))]
        let bytes: Option<&'static [u8]> = Some(include_bytes!($path));
        #[cfg(target_arch = "wasm32")]
        let bytes = $crate::carried::borrowed($path);
        bytes
    }};
}
