//! Arguments and answers that may erase what is there.

/// A value that an empty argument clears.
#[derive(Debug, Clone)]
pub(super) struct Clearable<T>(pub(super) Option<T>);

impl<T: std::str::FromStr> std::str::FromStr for Clearable<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        let text = Some(text).filter(|text| !matches!(text.trim(), "" | "-"));
        text.map(str::parse).transpose().map(Self)
    }
}

/// As a change holds it: `None` keeps what is there, and an inner `None` erases it.
pub(super) fn given<T>(argument: Option<Clearable<T>>) -> Option<Option<T>> {
    argument.map(|Clearable(value)| value)
}

pub(super) fn clearable_whole<N: std::str::FromStr>(
    text: &str,
) -> Result<Clearable<N>, &'static str> {
    let Ok(Clearable(text)) = text.parse::<Clearable<String>>();
    text.map(|text| model::words::whole(&text)).transpose().map(Clearable)
}
