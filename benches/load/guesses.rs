//! Touros players who guess on a fixed schedule. A guess's time counts from when it was due,
//! so a server that falls behind cannot hide it.

use std::time::Duration;

use quermesse_touros::Level;
use tokio::{task::JoinSet, time::Instant};

use crate::{http::Client, percentiles};

const PLAYERS: u32 = 200;
const GUESSES_EACH: u32 = 200;
const PAUSE: Duration = Duration::from_millis(100);

pub(crate) async fn run(host: &str) {
    let start = Instant::now() + Duration::from_secs(1);
    let mut players = JoinSet::new();
    for player in 0..PLAYERS {
        let client = Client::connect(host, &format!("jogador={player:032}")).await;
        players.spawn(play(client, player, start + PAUSE * player / PLAYERS));
    }
    let times = players.join_all().await.concat();
    let rate = times.len() as f64 / start.elapsed().as_secs_f64();
    println!(
        "{rate:.0} guesses a second from {PLAYERS} players, no error: {}",
        percentiles(&times)
    );
}

async fn play(mut client: Client, player: u32, start: Instant) -> Vec<Duration> {
    let mut random = fastrand::Rng::with_seed(player.into());
    let mut times = Vec::new();
    while times.len() < GUESSES_EACH as usize {
        let round = format!("{:032x}", random.u128(..));
        client.post("/touros", &format!("ficha={round}&digitos=3")).await;
        let first = random.u64(..720);
        for guess in (first..first + random.u64(4..12)).map(|roll| Level::Three.secret(roll)) {
            let due = start + PAUSE * times.len() as u32;
            tokio::time::sleep_until(due).await;
            let (path, form) = (format!("/touros/rodada/{round}"), format!("palpite={guess}"));
            let page = client.post(&path, &form).await;
            times.push(due.elapsed());
            if page.contains("Você acertou") || times.len() == GUESSES_EACH as usize {
                break;
            }
        }
    }
    times
}
