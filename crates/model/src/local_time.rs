//! A moment as this device's clock shows it.

use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};

#[cfg(not(target_arch = "wasm32"))]
pub fn local_time(moment: Timestamp) -> ZonedDateTime {
    moment.to_zoned_datetime(TimeZone::system())
}

/// A browser knows its own offset, which spares it the download of every zone's.
#[cfg(target_arch = "wasm32")]
pub fn local_time(moment: Timestamp) -> ZonedDateTime {
    use jiff::tz::Offset;

    let date = js_sys::Date::new(&(moment.as_millisecond() as f64).into());
    let offset = Offset::from_seconds(date.get_timezone_offset() as i32 * -60);
    moment.to_zoned_datetime(TimeZone::fixed(offset.unwrap_or(Offset::UTC)))
}
