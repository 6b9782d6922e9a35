//! What a phone asks for: its page, a card by its code, a free card, and a call of "Bingo!".

use std::sync::Arc;

use app::{
    Token,
    bingo::{
        Actor, Answer, Change, Command, OpenEvent, Order,
        happening::{Happening, SetUp},
        lesson::Marks,
        round::PhoneCall,
        stock::{self, Pass},
        views,
    },
    random_token,
};
use axum::{
    Extension,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::CookieJar;
use model::{
    EventName,
    words::{count, joined},
};
use quermesse_bingo::{Name, Serial};
use serde::Deserialize;
use web_time::Instant;

use super::{
    Event, Feeds,
    phone_page::{self, Holdings},
    tries::Visitor,
    without_a_key,
};
use crate::{
    Failure, Result, Shared, Site,
    bingo::{
        pace::{self, Pause},
        write_of,
    },
    form::{Filled, Written, optional, typed},
    host::{Client, Lane},
    player::lasting,
    work::Write,
};

const COOKIE: &str = "cartelas";
const ID_COOKIE: &str = "convidado";
const MOST_CARDS: usize = 24;

#[derive(Deserialize)]
enum Wish {
    #[serde(rename = "abrir")]
    Open,
    #[serde(rename = "pegar")]
    Take,
    #[serde(rename = "reabrir")]
    Reopen,
    #[serde(rename = "gritar")]
    Call,
    #[serde(rename = "fechar")]
    Close,
    #[serde(rename = "marcar")]
    Mark,
}

/// Every form of the page is sent to the same address.
#[derive(Deserialize)]
pub(super) struct PhoneForm {
    acao: Wish,
    /// The page repeats this too.
    convidado: Option<Written<Token>>,
    passe: Option<Written<Pass>>,
    toques: Option<Written<Marks>>,
    /// The page repeats its passes, for a browser that keeps no cookie.
    #[serde(default)]
    abertas: String,
    /// How many the page showed when "Bingo!" was pressed.
    #[serde(default)]
    bolas: String,
    #[serde(default)]
    cartela: String,
    #[serde(default)]
    codigo: String,
    #[serde(default)]
    nome: String,
}

fn passes(text: &str) -> impl Iterator<Item = Pass> {
    text.split('.').filter_map(|pass| pass.parse().ok()).take(MOST_CARDS)
}

fn browser_of(cookies: &CookieJar, repeated: Option<Written<Token>>) -> Result<Token> {
    let known = cookies.get(ID_COOKIE).and_then(|cookie| cookie.value().parse().ok());
    Ok(known.or(repeated.map(|Written(id)| id)).map_or_else(random_token, Ok)?)
}

/// A page that asks for itself again repeats what a cookie would say.
#[derive(Deserialize)]
pub(super) struct Repeated {
    convidado: Option<Written<Token>>,
    #[serde(default)]
    abertas: String,
}

fn held_in(cookies: &CookieJar, repeated: &str) -> Vec<Pass> {
    passes(cookies.get(COOKIE).map_or(repeated, |cookie| cookie.value())).collect()
}

pub(super) async fn show(
    State(site): Shared,
    Event(event): Event,
    cookies: CookieJar,
    Filled(again): Filled<Repeated>,
) -> Result<Response> {
    let (browser, held) =
        (browser_of(&cookies, again.convidado)?, held_in(&cookies, &again.abertas));
    let next_event = Feeds::of(&site, event.clone()).await?.views().audience.next_event.clone();
    if let Some(next) = next_event.filter(|next| *next != event)
        && Feeds::of(&site, next.clone()).await.is_ok()
    {
        // Cookies stay with their own event's address.
        let onward = format!("/bingo/{next}?convidado={browser}&abertas={}", joined(&held, "."));
        return Ok(Redirect::to(&onward).into_response());
    }
    page(&site, event, cookies, browser, held).await
}

pub(super) async fn act(
    State(site): Shared,
    Event(event): Event,
    Extension(Client(address)): Extension<Client>,
    cookies: CookieJar,
    Filled(form): Filled<PhoneForm>,
) -> Result<Response> {
    let (browser, mut held) =
        (browser_of(&cookies, form.convidado)?, held_in(&cookies, &form.abertas));
    let pass = || form.passe.map(|Written(pass)| pass).ok_or_else(Failure::malformed);
    let added = match form.acao {
        Wish::Open | Wish::Take | Wish::Reopen if held.len() >= MOST_CARDS => {
            return Err(Failure::refused(format!(
                "Cabem {MOST_CARDS} cartelas em um celular; feche alguma."
            )));
        }
        Wish::Open => {
            let visitor = Visitor::new(browser, address);
            Some(open(&site, &event, &form, visitor).await?)
        }
        Wish::Take => Some(take(&site, &event, &form, browser).await?),
        Wish::Reopen => Some(pass()?),
        Wish::Call => {
            let call = PhoneCall { pass: pass()?, pressed_at: form.bolas.parse().ok() };
            let news = as_guest(&site, &event, Change::CallBingo(call)).await?;
            if matches!(news, Some(SetUp::Called(_))) {
                pace::pause(&site, &event, Pause::Call);
            }
            None
        }
        Wish::Mark => {
            let Written(marks) = form.toques.ok_or_else(Failure::malformed)?;
            as_guest(&site, &event, Change::Mark(pass()?, marks)).await?;
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
        Wish::Close => {
            let closed = pass()?;
            held.retain(|&pass| pass != closed);
            None
        }
    };
    held.extend(added.filter(|pass| !held.contains(pass)));
    let cookies = cookies.add(lasting(COOKIE, joined(&held, "."), &format!("/bingo/{event}")));
    page(&site, event, cookies, browser, held).await
}

async fn as_guest(site: &Site, event: &EventName, change: Change) -> Result<Option<SetUp>> {
    let command = Command::On(event.clone(), change);
    let write = write_of(&command, Write::Short(Lane::Crowd));
    let answer = site.write(write, |app| app.execute(Order::by(Actor::Guest, command))).await?;
    let Answer::Done(mut outcome) = answer else { return Err(Failure::internal()) };
    Ok(match outcome.happenings.pop() {
        Some(Happening::SetUp(news)) => Some(news),
        _ => None,
    })
}

/// A browser that asks again under the same name gets the same card.
async fn take(site: &Site, event: &EventName, form: &PhoneForm, browser: Token) -> Result<Pass> {
    let name: Name =
        optional(&form.nome)?.ok_or_else(|| Failure::refused("Escreva o seu nome."))?;
    if !site.reach().is_public() {
        let (event, name) = (event.clone(), name.clone());
        let check = move |event: &OpenEvent| stock::require_unlisted(event, &name, browser);
        site.run_for_player(move |app| app.look(&event, check)).await?;
    }
    match as_guest(site, event, Change::TakeFreeCard { name, browser }).await? {
        Some(SetUp::CardTaken(pass)) => Ok(pass),
        _ => Err(Failure::internal()),
    }
}

async fn open(site: &Arc<Site>, event: &EventName, form: &PhoneForm, who: Visitor) -> Result<Pass> {
    if form.cartela.trim().is_empty() || form.codigo.trim().is_empty() {
        return Err(Failure::refused("Digite o número e o código que estão impressos na cartela."));
    }
    let (serial, code) = (typed::<Serial>(&form.cartela)?, form.codigo.trim().to_owned());
    // Tries are counted only for an event that exists.
    Feeds::of(site, event.clone()).await?;
    let turn = site.bingo.tries.take(event, who, Instant::now()).map_err(|wait| {
        let wait = count(wait.as_secs() as usize + 1, "segundo");
        Failure::new(
            StatusCode::TOO_MANY_REQUESTS,
            format!("Foram muitos códigos errados; tente de novo em {wait}."),
        )
    })?;
    site.host.sleep(turn).await;
    let name = event.clone();
    let opened = site
        .run_for_player(move |app| app.look(&name, |event| stock::open_card(event, serial, &code)))
        .await;
    if !matches!(opened, Ok(None)) {
        site.bingo.tries.refund(event, who, Instant::now());
    }
    opened?
        .ok_or_else(|| Failure::refused("O código não é o desta cartela; confira as seis letras."))
}

async fn page(
    site: &Arc<Site>,
    event: EventName,
    mut cookies: CookieJar,
    browser: Token,
    held: Vec<Pass>,
) -> Result<Response> {
    let path = format!("/bingo/{event}");
    if cookies.get(COOKIE).is_none() && !held.is_empty() {
        cookies = cookies.add(lasting(COOKIE, joined(&held, "."), &path));
    }
    let cookies = cookies.add(lasting(ID_COOKIE, browser, &path));
    let views = Feeds::of(site, event.clone()).await?.views();
    let shared = Arc::clone(site);
    let read = move |event: &OpenEvent| {
        let public = &without_a_key(&shared, event);
        let (cards, mut closed) =
            (views::own_cards(public, &held)?, stock::taken_by(public, browser)?);
        let may_take = closed.len() < event.hall()?.guests.cards_a_browser as usize;
        closed.retain(|(_, pass)| !held.contains(pass));
        Ok(Holdings { browser, cards, closed, may_take })
    };
    let holdings = site.run_for_player(move |app| app.look(&event, read)).await?;
    Ok((cookies, phone_page::page(&views.audience, &holdings)).into_response())
}
