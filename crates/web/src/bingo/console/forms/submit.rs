//! Carrying a form out, once however often it is sent, and redirecting to the reply.

use std::sync::Arc;

use app::{
    Token,
    bingo::{
        Answer, Command, Consent, Order, Outcome,
        happening::{Happening, InLesson, SetUp},
    },
};
use axum::{
    extract::{Request, State},
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
    routing::{MethodRouter, post},
};
use maud::html;
use paper::import::Separator;
use serde::Deserialize;

use super::{
    form::{Download, Form, Intent},
    preview,
    reply::{Landing, Question, Reply, Said},
    sent::Sent,
};
use crate::{
    Failure, Result, Shared, Site,
    bingo::{
        console::{
            jobs::Awaited,
            place::{Place, Tab},
            widgets,
        },
        pace::{self, Pause},
    },
    form::{Filled, Written},
    host::Lane,
    once::request_id,
    work::Write,
};

/// Room for the meaning of a thousand columns, and every line that a list shows.
const LARGEST_ANSWER: usize = 64 * 1024;

/// What came of an intent.
enum Sequel {
    Say(Said),
    /// On another page than the form's.
    SayAt(Place, Said),
    File(Download),
}

#[derive(Deserialize)]
pub(crate) struct Answered {
    pergunta: Written<Token>,
    /// Which button. With none, the person has backed out.
    resposta: Option<usize>,
    /// These come from the preview of a spreadsheet or a list.
    #[serde(default)]
    coluna: Vec<String>,
    sentido: Option<String>,
    legenda: Option<String>,
    nomes: Option<String>,
    conflitos: Option<String>,
    separador: Option<Written<Separator>>,
    #[serde(default)]
    fora: Vec<u32>,
}

pub(crate) fn route(form: Form) -> MethodRouter<Arc<Site>> {
    post(move |State(site): Shared, sent: Sent| async move {
        let what = format!("{} {:?} {:?}", form.name, sent.place, sent.envelope.id);
        let (ticket, file) = (sent.envelope.ticket.0, sent.file().unwrap_or_default());
        let request = request_id(&[&ticket.0, what.as_bytes(), sent.encoded().as_bytes(), file]);
        let work = carry_out(Arc::clone(&site), form, sent, Consent::Withheld);
        if form.gives_a_file {
            work.await
        } else {
            site.replies.landings.once(&site, request, work).await
        }
    })
}

/// Goes on with the form that a question held back.
pub(crate) async fn answer(State(site): Shared, request: Request) -> Result<Response> {
    let Filled(answered) = Filled::<Answered>::within(LARGEST_ANSWER, request).await?;
    let Answered {
        pergunta: Written(token),
        resposta,
        coluna,
        sentido,
        legenda,
        nomes,
        conflitos,
        separador,
        fora,
    } = answered;
    let worker = Arc::clone(&site);
    let work = async move {
        let held = worker.replies.take(token);
        let Some(Reply { form, sent, said: Said::Asks(question) }) = held.as_deref() else {
            let reason = "Esta pergunta não vale mais, e nada foi feito; volte e repita o pedido.";
            return Err(Failure::new(StatusCode::GONE, reason));
        };
        let (form, mut sent) = (*form, sent.clone());
        let consent = match (resposta, question) {
            (None, _) => {
                let said = Said::Shown(widgets::warnings(["Nada foi feito."]));
                return land(&worker, &sent.place.clone(), Reply { form, sent, said });
            }
            (Some(button), Question::Consent(stakes, _)) => {
                let chosen = [
                    Some(coluna.join(",")).filter(|all| !all.is_empty()),
                    sentido,
                    legenda,
                    nomes,
                    conflitos,
                ];
                sent.pairs.retain(|(name, _)| !preview::FIELDS.contains(&name.as_str()));
                let named = preview::FIELDS.into_iter().zip(chosen);
                sent.pairs.extend(named.filter_map(|(name, value)| Some((name.into(), value?))));
                if button == 0 { stakes.consent() } else { Consent::Withheld }
            }
            (Some(button), Question::List(list)) => {
                let reading = list.answered(button, separador.map(|own| own.0), &coluna, &fora)?;
                sent.readings.retain(|old| old.field != reading.field);
                sent.readings.push(reading);
                Consent::Withheld
            }
            (Some(index), Question::Choice(choice)) => {
                let (_, added) = choice.options.get(index).ok_or_else(Failure::malformed)?;
                sent.pairs.extend(form_urlencoded::parse(added.as_bytes()).into_owned());
                Consent::Withheld
            }
        };
        carry_out(worker, form, sent, consent).await
    };
    Ok(site.replies.landings.once(&site, request_id(&[&token.0]), work).await?.into_response())
}

async fn carry_out(site: Arc<Site>, form: Form, sent: Sent, consent: Consent) -> Result<Landing> {
    let lane = sent.place.tab.lane();
    let sent = site.run_in(lane, move |_| Result::<_>::Ok(sent.with_series_as_now_named())).await?;
    let (place, said) = match persist(&site, form, &sent, consent).await {
        Ok(Sequel::File(file)) => return Ok(Landing::File(file)),
        Ok(Sequel::SayAt(place, said)) => (place, said),
        Ok(Sequel::Say(said)) => (sent.place.clone(), said),
        Err(failure) if failure.is_malformed() => return Err(failure),
        Err(failure) => (sent.place.clone(), Said::Refused(failure)),
    };
    land(&site, &place, Reply { form, sent, said })
}

fn land(site: &Site, place: &Place, reply: Reply) -> Result<Landing> {
    Ok(Landing::Page(place.url_with(&[("recado", site.replies.keep(reply)?.to_string())])))
}

/// Long work is listed while it runs, and starts over whenever it has given way to a ball.
async fn persist(site: &Arc<Site>, form: Form, sent: &Sent, consent: Consent) -> Result<Sequel> {
    let Some(label) = form.job else { return pursue(site, form, sent, consent).await };
    let Awaited(job) = &site.jobs.begin(label).await?;
    let mut sent = sent.clone();
    sent.job = Some(Arc::clone(job));
    loop {
        job.report(0, 1)?;
        match pursue(site, form, &sent, consent).await {
            Err(failure) if failure.has_given_way() => job.start_over(),
            sequel => return sequel,
        }
    }
}

async fn pursue(site: &Arc<Site>, form: Form, sent: &Sent, consent: Consent) -> Result<Sequel> {
    let copy = sent.clone();
    let (lane, is_long) = (sent.place.tab.lane(), sent.job.is_some());
    let intent =
        site.run_in(if is_long { Lane::Apart } else { lane }, move |_| (form.read)(&copy)).await;
    if sent.place.tab.section() == Tab::Play && !matches!(intent, Ok(Intent::Pace(_))) {
        pace::pause(site, sent.event()?, Pause::Organiser);
    }
    let done = || Sequel::Say(Said::Done(html! {}));
    let mut file = None;
    let (command, seen) = match intent? {
        Intent::ChangeAndDownload(change, name, make) => {
            file = Some((name, make));
            (Command::On(sent.event()?.clone(), change), Some(sent.seen()?))
        }
        Intent::Change(change) => (Command::On(sent.event()?.clone(), change), Some(sent.seen()?)),
        Intent::Command(command) => (command, None),
        Intent::Show(answer) => return Ok(Sequel::Say(Said::Shown(answer))),
        Intent::Choose(choice) => return Ok(Sequel::Say(Said::Asks(Question::Choice(choice)))),
        Intent::Review(list) => return Ok(Sequel::Say(Said::Asks(Question::List(list)))),
        Intent::Download(file) => return Ok(Sequel::File(file)),
        Intent::Network(request) => {
            site.phones.as_ref().ok_or_else(Failure::not_found)?.ask(request).await?;
            return Ok(done());
        }
        Intent::CopyTo(folder) => {
            let copy = site.second_copy.clone().ok_or_else(Failure::not_found)?;
            return site.run(move |_| copy.copy_to(folder.as_deref())).await.map(|()| done());
        }
        Intent::LiftTries => {
            site.tries.lift(sent.event()?);
            return Ok(Sequel::Say(Said::Done(widgets::done(
                "Todos podem tentar os códigos de novo.",
            ))));
        }
        Intent::Pace(request) => {
            pace::ask(site, sent.event()?.clone(), request, sent.seen()?).await?;
            return Ok(done());
        }
    };
    let own = sent.clone();
    let write = match command.is_a_move() {
        true => Write::Move,
        false if is_long => Write::Long,
        // In the round's lane, it could keep a move from beginning.
        false => Write::Short(if lane == Lane::Round { Lane::Console } else { lane }),
    };
    let answer = site.write(write, move |app| {
        let progress = &|done, total| own.report(done, total);
        let gives_way = own.job.is_some();
        app.execute(Order { actor: own.actor, command, seen, consent, progress, gives_way })
    });
    let outcome = match answer.await? {
        Answer::Done(outcome) => outcome,
        Answer::Asks(stakes) => {
            let question = Question::Consent(stakes.into(), consent != Consent::Withheld);
            return Ok(Sequel::Say(Said::Asks(question)));
        }
    };
    sent.place.event.iter().for_each(|event| site.feeds.wake(event));
    if let Some((name, make)) = file {
        let sent = sent.clone();
        return site
            .run_in(Lane::Apart, move |_| {
                Result::<_>::Ok(Sequel::File(Download::new(sent.event()?, name, sent.look(make)?)))
            })
            .await;
    }
    let (onward, mut happenings) = (destination(&outcome), outcome.happenings);
    if onward.as_ref().unwrap_or(&sent.place).tab == Tab::Host {
        happenings.retain(Happening::suits_the_players);
    }
    let said = Said::Done(html! {
        (widgets::happenings(&happenings))
        (widgets::warnings(&outcome.stopped_by))
    });
    Ok(match onward {
        Some(place) => Sequel::SayAt(place, said),
        None => Sequel::Say(said),
    })
}

/// Where to go, after a command that made or removed something.
fn destination(outcome: &Outcome) -> Option<Place> {
    let place = outcome.happenings.iter().find_map(|happening| match happening {
        Happening::Lesson(InLesson::QuickOpened(name)) => Some(Place::new(name.clone(), Tab::Host)),
        Happening::Lesson(InLesson::ListKept { name, .. }) => {
            Some(Place::new_lesson(name.as_str()))
        }
        Happening::SetUp(SetUp::Removed(_)) => Some(Place::default()),
        Happening::SetUp(SetUp::DemoOpened { name: demo, .. }) => {
            Some(Place::new(demo.clone(), Tab::Play))
        }
        _ => None,
    });
    place.or(outcome.new_event().map(|event| Place::new(event.clone(), Tab::Overview)))
}

impl IntoResponse for Landing {
    fn into_response(self) -> Response {
        match self {
            Self::Page(url) => Redirect::to(&url).into_response(),
            Self::File(file) => file.into_response(),
        }
    }
}
