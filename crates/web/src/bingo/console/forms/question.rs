//! A question that holds a form back.
//!
//! Its page carries the form, and its answer sends that again to the form's own address. So the
//! server keeps nothing of it, and an answer can do only what its sender could ask for.

use app::{
    Token,
    bingo::{Consent, Stamp, happening::Stakes},
};
use axum::http::StatusCode;
use maud::html;
use model::words::list;
use serde::{Deserialize, Serialize};

use super::{
    form::Choice,
    list_preview,
    lists::{ListOnView, ListQuestion, Reading},
    preview,
    sent::{Pairs, Sent, decoded},
};
use crate::{
    Failure, Result,
    bingo::console::widgets,
    form::{Written, hidden},
    layout::{announcement, problem},
};

/// What a person must settle before a form goes on.
pub(super) enum FormQuestion {
    Consent(Box<Stakes>),
    Choice(Choice),
    List(Box<ListQuestion>),
}

/// All that a question's page keeps of the form, but for its files.
#[derive(Serialize, Deserialize)]
struct Carried {
    /// Who asked, of which event, by which form.
    asker: String,
    ticket: Written<Token>,
    pairs: Pairs,
    files: usize,
    readings: Vec<Reading>,
    buttons: Buttons,
}

/// What a question's buttons mean.
#[derive(Serialize, Deserialize)]
enum Buttons {
    /// The first agrees to these stakes, and any other asks again.
    Consent(Written<Stamp>),
    /// Each adds its fields to the form.
    Choice(Vec<String>),
    List(ListOnView),
}

/// The fields that every answer has.
#[derive(Deserialize)]
struct AnswerFields {
    pergunta: String,
    /// Which button. With none, the person has backed out.
    resposta: Option<usize>,
}

fn is_of_a_preview((name, _): &(String, String)) -> bool {
    preview::FIELDS.iter().any(|field| field.name == name)
}

fn asker(sent: &Sent) -> String {
    format!("{:?} {:?} {}", sent.actor, sent.place.event, sent.form.name)
}

/// Turns an answer into the form that it goes on with. Says whether the person wants to go on.
pub(super) fn resume(sent: &mut Sent) -> Result<bool> {
    if !sent.pairs.iter().any(|(name, _)| name == "pergunta") {
        return Ok(true);
    }
    let answer: AnswerFields = decoded(&sent.pairs)?;
    let carried = hex::decode(&answer.pergunta).map_err(Failure::unreadable)?;
    let carried: Carried = serde_json::from_slice(&carried).map_err(Failure::unreadable)?;
    if carried.asker != asker(sent) {
        let reason = "Esta pergunta foi feita a outra pessoa, e nada foi feito.";
        return Err(Failure::new(StatusCode::BAD_REQUEST, reason));
    }
    let answered = std::mem::replace(&mut sent.pairs, carried.pairs);
    (sent.ticket, sent.readings) = (carried.ticket.0, carried.readings);
    let Some(button) = answer.resposta else { return Ok(false) };
    if sent.files.len() != carried.files {
        return Err(Failure::refused("Escolha de novo o arquivo; nada foi feito."));
    }
    match carried.buttons {
        Buttons::Consent(Written(stakes)) => {
            sent.consent = if button == 0 { Consent::To(stakes) } else { Consent::Withheld };
            sent.pairs.extend(answered.into_iter().filter(is_of_a_preview));
        }
        Buttons::Choice(options) => {
            let added = options.get(button).ok_or_else(Failure::malformed)?;
            sent.pairs.extend(form_urlencoded::parse(added.as_bytes()).into_owned());
        }
        Buttons::List(list) => {
            let reading = list.answered(button, &decoded(&answered)?)?;
            sent.readings.retain(|old| old.field != reading.field);
            sent.readings.push(reading);
        }
    }
    Ok(true)
}

impl FormQuestion {
    pub(super) fn show(&self, sent: &Sent) -> Result {
        let (title, details, options) = self.words();
        let stakes = if let Self::Consent(stakes) = self { Some(&**stakes) } else { None };
        let is_a_loss = stakes.is_some_and(Stakes::is_a_loss);
        Ok(html! {
            form.card.stack.question
                id={ "pergunta-" (sent.ticket) }
                tabindex="-1"
                method="post"
                action=(sent.envelope.address(&sent.place, sent.form))
                enctype=[sent.form.takes_a_file.then_some("multipart/form-data")]
                data-swap[sent.place.tab.is_live()]
            {
                (hidden("pergunta", self.carried(sent)?))
                h2 { (title) }
                @if stakes.is_some() && sent.consent != Consent::Withheld {
                    p.notice { "Nada foi feito ainda: o resultado mudou. Confira de novo." }
                }
                @for line in &details { p { (line) } }
                @for card in stakes.iter().flat_map(|stakes| stakes.cards()) {
                    (widgets::checked(card))
                }
                @if let Some(Stakes::Import(file)) = stakes { (preview::show(file)) }
                @if let Self::Choice(Choice { pix: Some(code), .. }) = self {
                    (widgets::drawer("Mostrar o Pix", false, widgets::pix::show("pix-a-cobrar", code)))
                }
                @if let Self::List(list) = self { (list_preview::show(list)) }
                // The page's script has the files still, and puts them here.
                @if !sent.files.is_empty() {
                    label.field hidden[sent.envelope.has_a_script] {
                        "Para continuar, escolha de novo: " (list(sent.files().map(|file| file.0)))
                        input type="file" name="arquivo" multiple;
                    }
                }
                (announcement(format!("{title} {}", details.join(" "))))
                .links {
                    button.back { "Voltar, sem mudar nada" }
                    @for (index, words) in options.iter().enumerate() {
                        button.danger[is_a_loss].primary[!is_a_loss]
                            name="resposta"
                            value=(index)
                            data-until-changed
                        { (words) }
                    }
                }
                (problem())
            }
        })
    }

    /// Its title, its details, and the buttons that go on.
    fn words(&self) -> (String, Vec<String>, Vec<String>) {
        match self {
            Self::Consent(stakes) => {
                let has_effect = match &**stakes {
                    Stakes::Import(file) => file.outcome.as_ref().is_ok_and(|new| !new.is_empty()),
                    _ => true,
                };
                let yes = has_effect.then(|| stakes.yes().to_owned());
                (stakes.question(), stakes.consequences(), Vec::from_iter(yes))
            }
            Self::Choice(Choice { question, details, options, .. }) => {
                let options = options.iter().map(|(words, _)| words.clone());
                (question.clone(), details.clone(), options.collect())
            }
            Self::List(list) => (list.title().into(), Vec::new(), Vec::from_iter(list.yes())),
        }
    }

    fn carried(&self, sent: &Sent) -> Result<String> {
        let mut pairs = sent.pairs.clone();
        let buttons = match self {
            Self::Consent(stakes) => {
                if let Stakes::Import(_) = **stakes {
                    // Its preview has these again, as they were chosen.
                    pairs.retain(|pair| !is_of_a_preview(pair));
                }
                let Consent::To(stakes) = stakes.consent() else { return Err(Failure::internal()) };
                Buttons::Consent(Written(stakes))
            }
            Self::Choice(choice) => {
                Buttons::Choice(choice.options.iter().map(|(_, added)| added.clone()).collect())
            }
            Self::List(list) => Buttons::List(list.on_view()),
        };
        let carried = Carried {
            asker: asker(sent),
            ticket: Written(sent.ticket),
            pairs,
            files: sent.files.len(),
            readings: sent.readings.clone(),
            buttons,
        };
        serde_json::to_vec(&carried).map(hex::encode).map_err(|_| Failure::internal())
    }
}
