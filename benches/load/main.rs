//! Clients that load a running server. `scripts/bench` starts the server and calls this.

#![expect(clippy::print_stdout, reason = "a benchmark reports its figures")]

mod floor;
mod guesses;
mod http;
mod phones;

use std::time::Duration;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(16_384).unwrap();
    let arguments: Vec<String> = std::env::args().skip(1).filter(|a| a != "--bench").collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["guesses", host] => guesses::run(host).await,
        ["phones", host, key, helpers @ ..] => phones::run(host, key, helpers).await,
        _ => println!("Run this through scripts/bench."),
    }
}

/// In milliseconds.
fn percentile(times: &[Duration], percent: usize) -> f64 {
    let place = (times.len() - 1) * percent / 100;
    times.to_vec().select_nth_unstable(place).1.as_secs_f64() * 1e3
}

fn percentiles(times: &[Duration]) -> String {
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(times, percent));
    format!("median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms")
}
