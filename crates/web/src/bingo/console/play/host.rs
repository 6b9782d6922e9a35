//! One screen for the caller and the players: the big screen, with a few buttons under it.
//!
//! Everyone is looking, so it says nothing of a card or of an answer that the hall does not know.

use app::{
    UNWATCHED,
    bingo::{
        Change, Kind, OpenEvent, SeriesRef, Subject,
        documents::{self, PrintOptions},
        event::{self, NextCards},
        round::{self, Call, Meeting, Move},
        seen,
        views::{self, Audience, Situation, Waiting},
    },
};
use maud::{Markup, html};
use model::words::{count, list};
use quermesse_bingo::{Action, ActionKind, SerialSet};

use super::{balls, claims, group, mishaps, round_form::play, timer};
use crate::{
    Result,
    bingo::{
        console::{
            events,
            forms::{About, Field, Filling, Form, Intent, Sent},
            network,
            place::{HOME, Tab},
            visit::Visit,
        },
        public::{big_screen, console_version},
    },
    layout::{Area, Page},
};

pub(super) const FORMS: &[Form] = &[NEXT_GAME, ON_PAPER, IN_A_LINK, SHOUT, SETTLE];
pub(super) const NEXT_GAME: Form = Form::new("jogo", next_game).with(&[NEW_CARDS, OWN_CARDS]);
const ON_PAPER: Form = Form::new("papel", on_paper).with(&[AMOUNT]).giving_a_file();
const IN_A_LINK: Form = Form::new("link", |_| Ok(Change::PutInALink.into()));
const SHOUT: Form = Form::new("gritou", |sent| play(Move::Unasked(claims::shout(sent)?.into())))
    .with(&[SHOUTERS])
    .sharing(claims::SHOUT);
const SETTLE: Form = Form::new("bateu", |_| play(Move::Unasked(Move::Act(Action::Confirm).into())));

const AMOUNT: Field = Field::new("quantidade", "De papel, ao todo");
const SHOUTERS: Field = Field::new("cartela", "Gritou? Nº da cartela");
const NEW_CARDS: Field = Field::unlabelled("novas");
/// The format of the players' own.
const OWN_CARDS: Field = Field::unlabelled("proprias");

fn next_game(sent: &Sent) -> Result<Intent> {
    let cards = match OWN_CARDS.written_if_any(sent)? {
        Some(format) => NextCards::Own(format),
        None if NEW_CARDS.is_on(sent)? => NextCards::New,
        None => NextCards::Same,
    };
    Ok(Change::NextGame(cards).into())
}

fn on_paper(sent: &Sent) -> Result<Intent> {
    let change = Change::PutOnPaper { cards: AMOUNT.whole(sent)? };
    Ok(Intent::ChangeAndDownload(change, "cartelas.pdf", |event| {
        pdf_of(event, event::cards_on_paper(event)?)
    }))
}

pub(super) fn pdf_of(event: &OpenEvent, cards: SerialSet) -> app::Result<Vec<u8>> {
    let options = PrintOptions { cards: Some(cards.into()), ..PrintOptions::default() };
    Ok(documents::print(event, &SeriesRef::Usual, options, UNWATCHED)?.0.bytes)
}

pub(crate) fn page(visit: &Visit) -> Result {
    let event = &visit.overview;
    let audience = views::audience_with_ranking(&visit.event.for_the_hall())?;
    // A group's last meeting is not on the screen.
    let now = visit.now.as_ref().filter(|_| audience.round.is_some());
    let (in_play, meeting) =
        (now.filter(|now| now.waiting != Waiting::Nothing), audience.meeting.as_ref());
    let controls = html! {
        #acoes data-pane="live" {
            @match in_play {
                Some(now) => (calling(visit, now, meeting)?),
                None => (between_games(visit, &audience, now)?),
            }
        }
        (shout_field(visit, now)?)
        (paper_field(visit, in_play.is_some() || !makes_cards(event.kind))?)
        @if let Some(meeting) = meeting { (group::attendance(visit, meeting)) }
        details #mais name="menu" {
            summary { "Mais" }
            #menu.card.stack data-pane="live" { (more(visit, now, in_play)) }
        }
    };
    Ok(Page::new(Area::Host, event.settings.title.as_str(), &visit.link(Tab::Host)).around(html! {
        (big_screen(&audience, visit.reach.url.as_deref(), true))
        #topo
            hidden
            data-pane="live"
            data-stream={ (HOME) "/" (event.name) "/ao-vivo" }
            data-version=(console_version(visit.event.revision(), visit.unstored_version)) {}
        section #comandos aria-label="Comandos" { (controls) (visit.forms.notice(html! {})) }
    }))
}

/// Whether cards are handed out from this screen.
fn makes_cards(kind: Kind) -> bool {
    match kind {
        Kind::Family | Kind::Lesson { is_sold: false, .. } => true,
        Kind::Night | Kind::Group | Kind::Lesson { is_sold: true, .. } => false,
    }
}

/// `key` tells it from the others of its form.
fn button(visit: &Visit, now: &Situation, (form, key): (&Form, &str), content: Markup) -> Markup {
    visit.forms.draw(form, About { key: Some(key.into()), ..visit.about(now.stamp) }, |_| content)
}

/// For a shout that was noted under the wrong name, or twice.
fn undo(visit: &Visit, now: &Situation, key: &str) -> Markup {
    html! {
        @if let Some(last) = &now.undoable {
            (button(visit, now, (&mishaps::UNDO, key), html! { button { "Desfazer " (last) } }))
        }
    }
}

fn calling(visit: &Visit, now: &Situation, meeting: Option<&Meeting>) -> Result {
    let has_questions = visit.overview.kind.has_questions();
    let callers = |are_due| {
        now.calls.iter().filter(move |call| call.is_due == are_due).map(|call| &call.checked.holder)
    };
    let heard = if let Waiting::Confirmation(cards) = &now.waiting { &cards[..] } else { &[] };
    let (due, mistaken) = (list(heard.iter().chain(callers(true))), list(callers(false)));
    let confirm = html! {
        button.danger.large {
            "Confirmar o bingo"
            @if !due.is_empty() { ": " (due) }
        }
    };
    let form = |form: &Form, content| button(visit, now, (form, "tela"), content);
    let is_spent = meeting.is_some_and(Meeting::has_nobody_to_play_on_for);
    let main = |words: &str| html! { button #principal.primary.large { (words) } };
    Ok(html! {
        @if !due.is_empty() || now.allows(ActionKind::Confirm) {
            (form(&SETTLE, confirm))
            @if !heard.is_empty() {
                p { "Bateu! Mais alguém gritou?" }
                (undo(visit, now, "tela"))
            }
        } @else if now.awaits_reveal() {
            (form(&balls::REVEAL, main("Revelar a resposta")))
            @if now.allows(ActionKind::Draw) {
                (form(&balls::DRAW, html! { button { "Próxima, sem revelar" } }))
            }
        } @else if now.allows(ActionKind::Draw) {
            (form(&balls::DRAW, main(if has_questions { "Próxima pergunta" } else { "Sortear" })))
            @if !has_questions { (timer::buttons(visit, now)?) }
        } @else if now.setup.is_globe() {
            a.button href=(visit.link(Tab::Play)) { "Anotar as bolas do globo" }
        } @else if !is_spent {
            p { "Já saiu tudo. Falta alguém gritar!" }
        }
        @if is_spent && due.is_empty() { (form(&NEXT_GAME, html! { button { "Jogar de novo" } })) }
        @for lateness in now.calls.iter().filter_map(Call::lateness) {
            p.said { (lateness) }
        }
        @if !mistaken.is_empty() {
            (form(&claims::ANSWER, html! { button { "Ainda não bateu: " (mistaken) } }))
        }
    })
}

fn between_games(visit: &Visit, audience: &Audience, now: Option<&Situation>) -> Result {
    let (event, has_played) = (&visit.overview, now.is_some());
    let may_bring_their_own = event.kind == Kind::Family && event.cards() == 0 && !has_played;
    let has_cards = event.cards() > 0 || event.settings.cardless;
    let has_phones = !round::cards_on_phones(visit.event)?.is_empty();
    let next = |_: &Filling| {
        html! {
            @if has_played {
                @let is_planned = !event.kind.is_casual() && audience.upcoming.is_some();
                button.primary.large.again { (if is_planned { "Próxima rodada" } else { "Jogar de novo" }) }
                @if has_phones && event.kind.is_casual() {
                    button.again name=(NEW_CARDS) value="true" { "Com cartelas novas" }
                }
            } @else if has_cards {
                button.primary.large { "Começar" }
            }
            @if may_bring_their_own {
                button name=(OWN_CARDS) value="75" { "Temos cartelas de 75" }
                button name=(OWN_CARDS) value="90" { "Temos cartelas de 90" }
            }
        }
    };
    let unrevealed = now.filter(|now| now.turns.iter().any(|turn| turn.answer.is_none()));
    Ok(html! {
        @if !has_cards {
            @let has_a_qr_code = audience.free_cards && visit.reach.url.is_some();
            p { (if has_a_qr_code { "Esperando os celulares. Ou:" } else { "Primeiro, as cartelas:" }) }
        } @else if !has_played && makes_cards(event.kind) && event.cards() > 0 {
            // In that line's place, so that Começar does not move under the finger that deals.
            p { (count(event.cards(), "cartela")) " até aqui." }
        }
        @if !has_played { (in_a_link(visit)) }
        (visit.form_about(&NEXT_GAME, &Subject::Round, next)?)
        @if has_played { (in_a_link(visit)) }
        @if let Some(meeting) = &audience.meeting { (group::between_games(visit, meeting, now)) }
        @if visit.reach.may_open() && audience.free_cards {
            (visit.form(&network::OPEN, |_| html! { button { "Jogar pelo celular" } }))
        }
        @if let Some(now) = unrevealed {
            (button(visit, now, (&balls::REVEAL, "todas"), html! {
                button name=(balls::ALL) value="true" { "Revelar as respostas" }
            }))
        }
    })
}

fn in_a_link(visit: &Visit) -> Markup {
    html! {
        @if visit.site_for_links().is_some() && makes_cards(visit.overview.kind) {
            (visit.form(&IN_A_LINK, |_| html! { button { "Dar uma cartela por link" } }))
        }
    }
}

fn shout_field(visit: &Visit, now: Option<&Situation>) -> Result {
    let is_cardless = visit.overview.settings.cardless;
    let is_hidden = !now.is_some_and(claims::takes_shouts);
    let about = About { is_hidden, ..visit.about(seen::stamp(visit.event, &Subject::Round)?) };
    Ok(visit.forms.draw(&SHOUT, about, |fields| {
        html! {
            #quem-gritou data-pane="live" {
                @if is_cardless {
                    (fields.text(claims::WHO, ""))
                    (fields.text(claims::NUMBERS, ""))
                } @else {
                    (fields.text(SHOUTERS, ""))
                }
            }
            button { "Conferir" }
        }
    }))
}

pub(crate) fn paper_field(visit: &Visit, is_hidden: bool) -> Result {
    let about = About {
        is_hidden: is_hidden || visit.overview.settings.cardless,
        ..visit.about(visit.stamp)
    };
    let usual = event::usual_on_paper(visit.event)?;
    Ok(visit.forms.draw(&ON_PAPER, about, |fields| {
        html! {
            (fields.number(AMOUNT, usual))
            button { "Imprimir cartelas" }
        }
    }))
}

fn more(visit: &Visit, now: Option<&Situation>, in_play: Option<&Situation>) -> Markup {
    html! {
        @if let Some(now) = now { (undo(visit, now, "mais")) }
        @if let Some(now) = in_play.filter(|_| visit.overview.kind.is_casual()) {
            (in_a_link(visit))
            (button(visit, now, (&NEXT_GAME, "parar"), html! {
                button { "Parar este jogo e começar outro…" }
            }))
        }
        @if visit.overview.kind == Kind::Family {
            (visit.form(&events::QUICK, |_| html! {
                button name=(events::ANOTHER_GROUP) value="true" {
                    "Começar do zero, com outras pessoas"
                }
            }))
        }
        a.button href=(visit.link(Tab::Overview)) { "Abrir a parte de quem organiza" }
    }
}
