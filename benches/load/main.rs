//! Clients that load a running server. `scripts/bench` starts the server and calls this.

#![expect(clippy::print_stdout, reason = "a benchmark reports its figures")]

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
        ["phones", host, key] => phones::run(host, key).await,
        _ => println!("Run this through scripts/bench."),
    }
}

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    format!("median {:.1} ms, p99 {:.1} ms, worst {:.1} ms", at(50), at(99), at(100))
}
