//! Refusing, early, work that a host would end before it is done.

use std::time::Duration;

/// A pace is not believed before it has held for this long.
const SAMPLE: Duration = Duration::from_secs(1);

pub(super) struct TimeLimit {
    limit: Duration,
    /// The first report of this stage of the work: when, how much was done, and of how much.
    first: Option<(Duration, u64, u64)>,
}

impl TimeLimit {
    pub(super) fn new(limit: Duration) -> Self {
        Self { limit, first: None }
    }

    /// Takes a report of progress, and tells whether the end would come too late.
    pub(super) fn will_pass(&mut self, spent: Duration, done: u64, total: u64) -> bool {
        let is_this_stage = |&(_, before, of): &(_, u64, u64)| of == total && before <= done;
        // What came before it, such as reading a file, says nothing of the pace.
        let (since, before, _) = self.first.filter(is_this_stage).unwrap_or((spent, done, total));
        self.first = (done > 0).then_some((since, before, total));
        let left = match spent - since {
            sample if sample >= SAMPLE && done > before => {
                sample.mul_f64(total.saturating_sub(done) as f64 / (done - before) as f64)
            }
            _ => Duration::ZERO,
        };
        done < total && spent + left > self.limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each report is a second and a share of 100. Gives the second of the refusal.
    fn refused_at(reports: &[(u64, u64)]) -> Option<u64> {
        let mut limit = TimeLimit::new(Duration::from_secs(25));
        let is_late = |&&(at, done): &&_| limit.will_pass(Duration::from_secs(at), done, 100);
        reports.iter().find(is_late).map(|&(at, _)| at)
    }

    #[test]
    fn slow_work_is_refused_early_and_a_slow_start_is_not() {
        assert_eq!(refused_at(&[(0, 0), (1, 2), (2, 4), (3, 6)]), Some(2));
        assert_eq!(refused_at(&[(0, 0), (6, 14), (7, 50), (8, 86), (9, 100)]), None);
        assert_eq!(refused_at(&[(1, 50), (2, 99), (9, 1), (10, 40)]), None);
        assert_eq!(refused_at(&[(26, 0)]), Some(26));
        assert_eq!(refused_at(&[(26, 100)]), None);
    }
}
