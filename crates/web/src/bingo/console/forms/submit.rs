//! Carrying a form out, once however often it is sent, and answering it.

use std::sync::Arc;

use app::bingo::{
    Answer, Change, Command, Order, Outcome, Stamp, Ticket,
    happening::{Happening, SetUp},
};
use axum::{
    extract::{Request, State},
    response::{IntoResponse, Redirect, Response},
    routing::{MethodRouter, post},
};
use maud::{Markup, html};

use super::{
    form::{Download, Form, Intent},
    page_forms::PageForms,
    question::{self, FormQuestion},
    reply::{Receipt, Reply, Said},
    sent::{Pairs, Sent},
};
use crate::{
    Failure, Result, Shared, Site,
    bingo::{
        console::{
            self,
            jobs::Awaited,
            place::{Place, Tab},
            widgets,
        },
        pace::{self, Pause},
        write_of,
    },
    host::Lane,
    work::Write,
};

/// What came of a form.
enum FormResult {
    /// It has changed the data, now or before, and this is its stored [`Receipt`].
    Stored(String),
    /// A page with a reply that is stored nowhere.
    Page(Place, Said),
    /// The form again, with this in its fields.
    Refilled(Place, Pairs),
    File(Download),
}

pub(crate) fn route(form: Form) -> MethodRouter<Arc<Site>> {
    post(move |State(site): Shared, request: Request| async move {
        let sent = Sent::receive(form, &site, request).await?;
        match form.only_answers {
            true => submit(sent).await,
            false => site.see_through(submit(sent)).await,
        }
    })
}

async fn submit(mut sent: Sent) -> Result<Response> {
    let (site, lane) = (Arc::clone(&sent.site), sent.place.tab.lane());
    let (sent, goes_on) = site
        .run_in(lane, move |_| {
            sent.take_ticket();
            sent.rename_series();
            let goes_on = question::resume(&mut sent);
            Result::<_>::Ok((sent, goes_on))
        })
        .await?;
    let here = |said| FormResult::Page(sent.place.clone(), said);
    let result = match goes_on {
        Ok(true) => carry_out_as_a_job(&sent).await,
        Ok(false) => Ok(here(Said::Shown(widgets::warnings(["Nada foi feito."])))),
        Err(failure) => Err(failure),
    };
    let mut result = match result {
        Err(failure) if failure.is_malformed() => return Err(failure),
        result => result.unwrap_or_else(|failure| here(Said::Refused(failure))),
    };
    // A repeat may be refused, or asked about, for what its first sending did.
    if matches!(result, FormResult::Page(_, Said::Refused(_) | Said::Asks(_) | Said::Shown(_))) {
        let id = sent.receipt_id();
        if let Ok(Some(first)) = site.run_in(lane, move |app| app.receipt(id)).await {
            result = FormResult::Stored(first);
        }
    }
    let mut typed = None;
    let (place, said) = match result {
        FormResult::Refilled(place, pairs) => {
            typed = Some(pairs);
            (place, Said::Shown(html! {}))
        }
        FormResult::File(file) => return Ok(file.into_response()),
        FormResult::Page(place, said) => (place, said),
        FormResult::Stored(receipt) => match Receipt::read(&receipt) {
            Some(receipt) => return Ok(Redirect::to(&receipt.address).into_response()),
            None => (sent.place.clone(), Said::Done(widgets::done("Isto já tinha sido feito."))),
        },
    };
    let is_filled_again = match &said {
        Said::Refused(failure) if failure.is_stale() => true,
        Said::Refused(_) | Said::Shown(_) => !sent.envelope.has_a_script,
        Said::Done(_) | Said::Asks(_) => false,
    };
    let typed = typed.or(is_filled_again.then_some(sent.pairs));
    let reply = Reply { form: sent.envelope.id, said, typed, is_stored: false };
    Ok(console::draw(site, sent.actor, PageForms::new(place, Some(reply))?).await?.into_response())
}

/// Long work is listed while it runs, and starts over whenever it has given way to a ball.
async fn carry_out_as_a_job(sent: &Sent) -> Result<FormResult> {
    let Some(label) = sent.form.job else { return carry_out(sent).await };
    let Awaited(job) = &sent.site.bingo.jobs.begin(label, sent.site.app.limits().time).await?;
    let mut sent = sent.clone();
    sent.job = Some(Arc::clone(job));
    loop {
        job.report(0, 1)?;
        match carry_out(&sent).await {
            Err(failure) if failure.has_given_way() => job.start_over(),
            result => return result,
        }
    }
}

async fn carry_out(sent: &Sent) -> Result<FormResult> {
    let (site, own) = (&sent.site, sent.clone());
    let lane = if sent.job.is_some() { Lane::Apart } else { sent.place.tab.lane() };
    let intent = site.run_in(lane, move |_| own.intent()).await;
    let is_in_the_round =
        sent.place.tab.section() == Tab::Play && !matches!(intent, Ok(Intent::Pace(_)));
    if is_in_the_round || matches!(intent, Ok(Intent::Change(Change::PutOnScreen(_)))) {
        pace::pause(site, sent.event()?, Pause::Organiser);
    }
    let on_the_event = |change| Result::<_>::Ok(Command::On(sent.event()?.clone(), change));
    let said = match intent? {
        Intent::Change(change) => {
            return execute(sent, on_the_event(change)?, Some(sent.seen()?)).await;
        }
        Intent::Command(command) => return execute(sent, command, None).await,
        Intent::ChangeAndDownload(change, name, make) => {
            let result = execute(sent, on_the_event(change)?, Some(sent.seen()?)).await?;
            if matches!(result, FormResult::Page(_, Said::Asks(_))) {
                return Ok(result);
            }
            let own = sent.clone();
            let bytes = site.run_in(Lane::Apart, move |_| own.look(make)).await?;
            return Ok(FormResult::File(Download::new(sent.event()?, name, bytes)));
        }
        Intent::Download(file) => return Ok(FormResult::File(file)),
        Intent::Refill(place, changes) => {
            let mut pairs = sent.pairs.clone();
            pairs.extend(changes.into_iter().map(|(field, text)| (field.name.into(), text)));
            return Ok(FormResult::Refilled(place, pairs));
        }
        Intent::Show(answer) => Said::Shown(answer),
        Intent::Choose(choice) => Said::Asks(FormQuestion::Choice(choice).show(sent)?),
        Intent::Review(list) => Said::Asks(FormQuestion::List(list).show(sent)?),
        // The rest do no harm when they are repeated.
        Intent::Network(request) => {
            site.phones.as_ref().ok_or_else(Failure::not_found)?.ask(request).await?;
            Said::Done(html! {})
        }
        Intent::CopyTo(folder) => {
            let copy = site.second_copy.clone().ok_or_else(Failure::not_found)?;
            site.run(move |_| copy.copy_to(folder.as_deref())).await?;
            Said::Done(html! {})
        }
        Intent::LiftTries => {
            site.bingo.tries.lift(sent.event()?);
            Said::Done(widgets::done("Todos podem tentar os códigos de novo."))
        }
        Intent::Pace(request) => {
            pace::ask(site, sent.event()?.clone(), request, sent.seen()?).await?;
            Said::Done(html! {})
        }
    };
    Ok(FormResult::Page(sent.place.clone(), said))
}

async fn execute(sent: &Sent, command: Command, seen: Option<Stamp>) -> Result<FormResult> {
    let (lane, own) = (sent.place.tab.lane(), sent.clone());
    let usual = match lane {
        _ if sent.job.is_some() => Write::Long,
        // In the round's lane, it could keep a move from beginning.
        Lane::Round => Write::Short(Lane::Console),
        lane => Write::Short(lane),
    };
    let answer = sent.site.write(write_of(&command, usual), move |app| {
        let receipt = &|outcome: &Outcome| receipt(&own, outcome);
        app.execute(Order {
            actor: own.actor,
            command,
            seen,
            consent: own.consent,
            progress: &|done, total| own.report(done, total),
            gives_way: own.job.is_some(),
            ticket: (!own.form.gives_a_file).then_some(Ticket { id: own.receipt_id(), receipt }),
        })
    });
    let outcome = match answer.await? {
        Answer::Done(outcome) => outcome,
        Answer::Asks(stakes) => {
            let question = FormQuestion::Consent(stakes.into()).show(sent)?;
            return Ok(FormResult::Page(sent.place.clone(), Said::Asks(question)));
        }
    };
    sent.place.event.iter().for_each(|event| sent.site.bingo.feeds.wake(event));
    Ok(match outcome.receipt {
        Some(receipt) => FormResult::Stored(receipt),
        None => {
            let (place, news) = news(sent, &outcome);
            FormResult::Page(place, Said::Done(news))
        }
    })
}

fn receipt(sent: &Sent, outcome: &Outcome) -> String {
    let (place, news) = news(sent, outcome);
    let receipt = Receipt {
        address: place.url_with(&[("recado", sent.ticket.to_string())]),
        form: sent.envelope.id.clone(),
        markup: news.into_string(),
    };
    serde_json::to_string(&receipt).unwrap_or_default()
}

/// What to say of an outcome, and on which page.
fn news(sent: &Sent, outcome: &Outcome) -> (Place, Markup) {
    let next = sent.form.next.map(|tab| sent.place.beside(tab));
    let place = destination(outcome).or(next).unwrap_or_else(|| sent.place.clone());
    let mut happenings = outcome.happenings.clone();
    if place.tab == Tab::Host {
        // Whoever is given a link during a game must hear that it waits for the next.
        let gives_a_link =
            happenings.iter().any(|news| matches!(news, Happening::SetUp(SetUp::Linked(_))));
        happenings.retain(|news| {
            news.suits_the_players() || gives_a_link && matches!(news, Happening::Said(..))
        });
    }
    if sent.place.event.is_none() {
        // A new event's own tab says the same, and its next step must stay in view.
        happenings.retain(|news| !matches!(news, Happening::SetUp(SetUp::Made { .. })));
    }
    let news = html! {
        @for happening in &outcome.happenings {
            @if let (Happening::SetUp(SetUp::Linked(link)), Some(site)) = (happening, &sent.site.published) {
                (widgets::card_link(link, site))
            }
        }
        (widgets::happenings(&happenings))
        (widgets::warnings(&outcome.stopped_by))
    };
    (place, news)
}

/// Where to go, after a command that made or removed something.
pub(crate) fn destination(outcome: &Outcome) -> Option<Place> {
    let place = outcome.happenings.iter().find_map(|happening| match happening {
        Happening::SetUp(SetUp::QuickOpened(name)) => Some(Place::new(name.clone(), Tab::Host)),
        Happening::SetUp(SetUp::Removed(_)) => Some(Place::default()),
        Happening::SetUp(SetUp::DemoOpened { name: demo, .. }) => {
            Some(Place::new(demo.clone(), Tab::Play))
        }
        _ => None,
    });
    place.or(outcome.new_event().map(|event| Place::new(event.clone(), Tab::Overview)))
}
