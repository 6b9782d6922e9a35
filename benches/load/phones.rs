//! A hall of phones following a whole round, while helpers sell and some clients never read.

use std::time::Duration;

use tokio::{task::JoinSet, time::Instant};

use crate::{floor, http::Client, percentile, percentiles};

const PHONES: usize = 5000;
const NEVER_READING: usize = 200;
const BETWEEN_BALLS: Duration = Duration::from_millis(700);
/// For each helper. It is no multiple of the above, so that sales fall all around the balls.
const BETWEEN_SALES: Duration = Duration::from_millis(1900);

/// When each ball reached a phone, and the phone itself, so that closing costs the others nothing.
type Hall = JoinSet<(Vec<Instant>, Client)>;

async fn follow(host: &str, path: &str) -> Client {
    let mut client = Client::connect(host, "").await;
    client.open_socket(path).await;
    client
}

/// The next view that has this many balls.
async fn view(client: &mut Client, balls: usize) -> String {
    loop {
        let view = client.message().await;
        let Some((_, rest)) = view.split_once("data-balls=\"") else { continue };
        let shown = rest.split('"').next().unwrap().split_whitespace().count();
        assert!(shown <= balls, "a phone missed a ball");
        if shown == balls {
            return view;
        }
    }
}

fn is_the_last(view: &str) -> bool {
    view.contains("Fim da rodada")
}

async fn fill_the_hall(host: &str) -> Hall {
    let mut phones = JoinSet::new();
    for _ in 0..PHONES {
        let mut phone = follow(host, "/bingo/festa/ao-vivo").await;
        view(&mut phone, 0).await;
        phones.spawn(async move {
            let mut arrivals = Vec::new();
            loop {
                let view = view(&mut phone, arrivals.len() + 1).await;
                arrivals.push(Instant::now());
                if is_the_last(&view) {
                    return (arrivals, phone);
                }
            }
        });
    }
    phones
}

async fn delays(phones: Hall, requests: &[Instant]) -> Vec<Duration> {
    let phones = phones.join_all().await;
    let pairs = phones.iter().flat_map(|(arrivals, _)| arrivals.iter().zip(requests));
    pairs.map(|(&arrived, &asked)| arrived - asked).collect()
}

fn action(page: &str, form: &str) -> Option<String> {
    let (_, tag) = page.split_once(&format!("id=\"{form}\""))?;
    let (_, rest) = tag.split('>').next()?.split_once("action=\"")?;
    Some(rest.split('"').next()?.replace("&amp;", "&"))
}

/// The page that a form leads to.
async fn send(client: &mut Client, action: &str, fields: &str) -> String {
    let reply = client.post(action, fields).await;
    if reply.starts_with('/') { client.get(&reply).await } else { reply }
}

async fn sell(mut helper: Client, first: u32) {
    tokio::time::sleep(BETWEEN_SALES * first / 2).await;
    let mut page = helper.get("/ajudante/festa").await;
    for card in (first..).step_by(2) {
        let form = action(&page, "vender-na-entrada").unwrap();
        page = send(&mut helper, &form, &format!("cartelas={card}")).await;
        while let Some((_, rest)) = page.split_once("id=\"pergunta-") {
            let token = rest.split('"').next().unwrap();
            let form = action(&page, &format!("pergunta-{token}")).unwrap();
            let (_, rest) = rest.split_once("name=\"pergunta\" value=\"").unwrap();
            let answer = format!("pergunta={}&resposta=0", rest.split('"').next().unwrap());
            page = send(&mut helper, &form, &answer).await;
        }
        assert!(page.contains("data-outcome=\"accepted\""), "a sale was refused");
        tokio::time::sleep(BETWEEN_SALES).await;
    }
}

/// The delays, and the views as a phone got them.
async fn through_the_server(
    host: &str,
    key: &str,
    helpers: &[&str],
) -> (Vec<Duration>, Vec<String>) {
    let mut stalled = Vec::new();
    for _ in 0..NEVER_READING {
        stalled.push(follow(host, "/bingo/festa/telao/ao-vivo").await);
    }
    let (phones, mut witness) =
        (fill_the_hall(host).await, follow(host, "/bingo/festa/ao-vivo").await);
    let mut tills = JoinSet::new();
    for (first, key) in (1..).zip(helpers) {
        tills.spawn(sell(Client::connect(host, &format!("ajudante={key}")).await, first));
    }
    let mut console = Client::connect(host, &format!("organizador={key}")).await;
    let (mut requests, mut views) = (Vec::new(), vec![view(&mut witness, 0).await]);
    let mut page = console.get("/organizador/festa/jogar").await;
    while let Some(draw) = action(&page, "sortear") {
        tokio::time::sleep(BETWEEN_BALLS).await;
        requests.push(Instant::now());
        page = send(&mut console, &draw, "").await;
        views.push(view(&mut witness, requests.len()).await);
    }
    assert!(tills.try_join_next().is_none(), "a helper has stopped");
    (delays(phones, &requests).await, views)
}

async fn through_bare_sockets(mut views: Vec<String>) -> Vec<Duration> {
    let (host, sender) = floor::start(PHONES, views.remove(0));
    let (phones, mut requests) = (fill_the_hall(&host).await, Vec::new());
    for view in views {
        tokio::time::sleep(BETWEEN_BALLS).await;
        requests.push(Instant::now());
        sender.send(view).unwrap();
    }
    delays(phones, &requests).await
}

pub(crate) async fn run(host: &str, key: &str, helpers: &[&str]) {
    let (own, views) = through_the_server(host, key, helpers).await;
    println!("{} balls to {PHONES} phones, none missed: {}", views.len() - 1, percentiles(&own));
    let floor = through_bare_sockets(views).await;
    println!("the same bytes to bare sockets: {}", percentiles(&floor));
    println!("p99 is {:.2} times the floor's", percentile(&own, 99) / percentile(&floor, 99));
}
