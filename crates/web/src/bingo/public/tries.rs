//! The pace of wrong codes. Nothing is counted against a card, so no one can lock its owner out.
//!
//! A browser that keeps erring must wait. One that forgets its id still shares its address's pace,
//! where a try waits for its turn. `docs/server.md` has the odds that this leaves a guesser.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use app::Token;
use model::EventName;
use web_time::Instant;

const FREE_TRIES: u32 = 5;
const LONGEST_PENALTY: Duration = Duration::from_secs(60);
const FORGOTTEN_AFTER: Duration = Duration::from_secs(10 * 60);

const BETWEEN_TRIES: Duration = Duration::from_millis(500);
/// A hall behind one address mistypes this many at once.
const BURST: u32 = 100;
/// A phone gives up soon after.
const LONGEST_QUEUE: Duration = Duration::from_secs(12);

#[derive(Debug, Clone, Copy)]
pub(super) struct Visitor {
    browser: Token,
    address: IpAddr,
}

impl Visitor {
    /// One subscriber has a whole /64 of IPv6, which counts as one address.
    pub(super) fn new(browser: Token, address: IpAddr) -> Self {
        let address = match address.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        };
        Self { browser, address }
    }
}

#[derive(Default)]
struct Counts {
    /// Wrong tries, and when the next may come.
    browsers: HashMap<[u8; 16], (u32, Instant)>,
    /// When every try made so far will have had its turn.
    addresses: HashMap<IpAddr, Instant>,
    /// Visitors who have been made to wait since the organiser last lifted the limit.
    slowed: u64,
    lifted: u64,
}

#[derive(Default)]
pub(crate) struct Tries(Mutex<HashMap<EventName, Counts>>);

impl Tries {
    fn all(&self) -> MutexGuard<'_, HashMap<EventName, Counts>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts a try before it is judged, so that many at once cannot slip through. Returns how
    /// long it waits for its turn; or, as an error, how long until it may be made again.
    pub(super) fn take(
        &self,
        event: &EventName,
        who: Visitor,
        now: Instant,
    ) -> Result<Duration, Duration> {
        self.all().entry(event.clone()).or_default().take(who, now)
    }

    /// For a right code, or a card that does not exist. The wrong tries before it still count.
    pub(super) fn refund(&self, event: &EventName, who: Visitor, now: Instant) {
        let mut all = self.all();
        let Some(counts) = all.get_mut(event) else { return };
        if let Some((wrong, next)) = counts.browsers.get_mut(&who.browser.0) {
            (*wrong, *next) = (wrong.saturating_sub(1), now);
        }
        counts
            .addresses
            .entry(who.address)
            .and_modify(|turn| *turn = turn.checked_sub(BETWEEN_TRIES).unwrap_or(now));
    }

    pub(crate) fn slowed(&self, event: &EventName) -> u64 {
        self.all().get(event).map_or(0, |counts| counts.slowed)
    }

    /// Grows whenever [`Self::slowed`] changes.
    pub(crate) fn version(&self, event: &EventName) -> u64 {
        self.all().get(event).map_or(0, |counts| counts.slowed + counts.lifted)
    }

    pub(crate) fn lift(&self, event: &EventName) {
        if let Some(counts) = self.all().get_mut(event) {
            *counts = Counts { lifted: counts.lifted + counts.slowed + 1, ..Counts::default() };
        }
    }
}

impl Counts {
    fn take(&mut self, who: Visitor, now: Instant) -> Result<Duration, Duration> {
        if self.browsers.len() == self.browsers.capacity() {
            self.browsers.retain(|_, (_, next)| now < *next + FORGOTTEN_AFTER);
            self.addresses.retain(|_, turn| now < *turn);
        }
        let (wrong, next) = self.browsers.get(&who.browser.0).copied().unwrap_or((0, now));
        if now < next {
            return Err(next - now);
        }
        let turn =
            self.addresses.get(&who.address).map_or(now, |&turn| turn.max(now)) + BETWEEN_TRIES;
        let wait = (turn - now).saturating_sub(BETWEEN_TRIES * BURST);
        if wait > LONGEST_QUEUE {
            return Err(wait);
        }
        let penalty = match wrong.checked_sub(FREE_TRIES) {
            Some(beyond) => Duration::from_secs(2 << beyond.min(8)).min(LONGEST_PENALTY),
            None => Duration::ZERO,
        };
        self.slowed += u64::from(wrong == FREE_TRIES || self.slowed == 0 && !wait.is_zero());
        self.browsers.insert(who.browser.0, (wrong + 1, now + penalty));
        self.addresses.insert(who.address, turn);
        Ok(wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visitor(browser: u32, address: u8) -> Visitor {
        Visitor {
            browser: Token(u128::from(browser).to_be_bytes()),
            address: [10, 0, 0, address].into(),
        }
    }

    #[test]
    fn a_browser_that_keeps_erring_waits_and_nobody_else_does() {
        let (mut counts, now) = (Counts::default(), Instant::now());
        assert_eq!((0..300).filter(|_| counts.take(visitor(1, 1), now).is_ok()).count(), 6);
        assert_eq!(counts.take(visitor(2, 1), now), Ok(Duration::ZERO));
        assert!(counts.take(visitor(1, 1), now + LONGEST_PENALTY).is_ok());
    }

    #[test]
    fn an_address_gets_two_tries_a_second_however_many_browsers_it_claims() {
        let (mut counts, start) = (Counts::default(), Instant::now());
        let hour = (0..36_000).map(|tenth| (tenth, start + Duration::from_millis(100) * tenth));
        let tries = hour.filter(|&(id, now)| counts.take(visitor(id, 1), now).is_ok()).count();
        assert!((7200..7330).contains(&tries), "{tries}");
        assert_eq!(
            counts.take(visitor(0, 2), start + Duration::from_secs(3600)),
            Ok(Duration::ZERO)
        );
    }
}
