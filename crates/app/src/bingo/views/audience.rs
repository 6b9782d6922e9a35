//! What anyone in the hall may see. These types have no room for a phone, a code or a secret.

use std::collections::BTreeMap;

use model::{EventName, PictureId, Pictured};
use quermesse_bingo::{
    Action, Ball, Checking, Entry, Fault, Fingerprint, Format, Jackpot, JackpotState, Name, Phase,
    Prize, Serial, SerialSet,
};

use super::{Announcement, Interlude, StoneDraw, interlude::interlude};
use crate::{
    App, Result,
    bingo::{
        Kind, OpenEvent, PublicEvent,
        happening::InRound,
        round::{self, Holder, Meeting, OpenRound, RankingLine, Roll, Turn},
        show, stock,
        value::of_series,
    },
};

/// Lists are cut here, which keeps every view small whatever happens.
const MOST_NAMES: usize = 8;
const MOST_NOTICES: usize = 3;
const MOST_PLAYERS: usize = 60;
const MOST_WINNERS: usize = 240;

#[derive(Debug, Clone)]
pub struct Audience {
    pub event: EventName,
    pub title: Name,
    /// The date and the place.
    pub occasion: String,
    pub logo: Option<PictureId>,
    pub interlude: Option<Interlude>,
    pub is_rehearsal: bool,
    pub format: Option<Format>,
    pub has_cards: bool,
    pub free_cards: bool,
    pub kind: Kind,
    /// Who has joined and who has won, in a casual game.
    pub gathering: Option<Gathering>,
    pub meeting: Option<Meeting>,
    /// The event that its phones go on to.
    pub next_event: Option<EventName>,
    pub round: Option<PublicRound>,
    /// The next round, unless one is in play.
    pub upcoming: Option<Upcoming>,
}

#[derive(Debug, Clone)]
pub struct Gathering {
    /// How many have joined by phone, before the first game, and those that the hall may name.
    pub joined: usize,
    pub players: Vec<Name>,
    /// Prizes by winner, between games.
    pub tally: Vec<(String, usize)>,
}

#[derive(Debug, Clone)]
pub struct Upcoming {
    pub number: u32,
    pub prizes: Vec<Prize>,
    pub commitment: Fingerprint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Drawing,
    Checking,
    Stones,
    Over,
}

#[derive(Debug, Clone)]
pub struct PublicRound {
    pub number: u32,
    pub title: String,
    /// Which series and grid, where there is a choice.
    pub paper: Option<String>,
    pub format: Format,
    pub moment: u64,
    /// How many cards play; it grows when one is admitted.
    pub cards: usize,
    pub scene: Scene,
    /// How many are out.
    pub drawn: usize,
    /// The balls that are out, less those whose answers are not revealed.
    pub balls: Vec<Ball>,
    /// One for each ball of a bingo of words.
    pub turns: Vec<Turn>,
    /// Whether the last thing that happened was a ball.
    pub ball_is_new: bool,
    pub nickname: Option<Name>,
    /// The prize being played, or the last one.
    pub prize: Option<Prize>,
    /// The jackpot, while it can be won.
    pub jackpot: Option<Jackpot>,
    /// Who won it, or that nobody did.
    pub jackpot_fate: Option<String>,
    /// Who has the last ball. This and `one_away` are absent where players must shout.
    pub holders: Option<Roll>,
    pub one_away: Option<usize>,
    /// Mishaps since the last ball.
    pub notices: Vec<String>,
    /// Who has shouted and waits.
    pub claims: Roll,
    /// The draw that waits for stones from the globe.
    pub open_draw: Option<StoneDraw>,
    pub announcements: Vec<Announcement>,
    /// Cards that cannot win the prize being played, having won or missed one like it.
    pub barred: SerialSet,
    /// The cards whose accounts a ruling may change.
    pub with_news: SerialSet,
    /// A count that grows with whatever may decide a phone's call.
    pub rulings: usize,
    /// With their prizes, in order; and how many more came before those.
    pub winners: Vec<(Name, Holder)>,
    pub earlier_winners: usize,
    shows_ranking: bool,
    /// Empty until [`add_ranking`].
    pub ranking: Vec<RankingLine>,
    pub commitment: Option<Fingerprint>,
    pub start_hash: Fingerprint,
    pub word: Option<Name>,
    pub is_word_the_programs: bool,
    /// False when a review goes on only to ask what was missed.
    pub has_a_prize_left: bool,
}

impl App {
    /// The newest few events that have a round in play, or that give out cards.
    pub fn events_in_play(&self) -> Result<Vec<(EventName, Name)>> {
        self.read(|tables| {
            let mut found = Vec::new();
            for event in OpenEvent::all(self, tables)? {
                if found.len() == MOST_NOTICES {
                    break;
                }
                let ledger = event.tables.current_ledger()?;
                if ledger.map_or(event.hall()?.free_cards, |ledger| !ledger.is_over()) {
                    found.push((event.row.name, event.row.settings.title));
                }
            }
            Ok(found)
        })
    }
}

pub fn audience(public: &PublicEvent) -> Result<Audience> {
    let event = public.event();
    let (hall, kind) = (event.hall()?, event.kind()?);
    let meeting = round::meeting(event)?;
    // A group's last meeting is not on today's screen.
    let is_a_new_day = round::awaits_its_meeting(event)?;
    let open = round::open_round(event)?.filter(|_| !is_a_new_day);
    let mut round = open.map(|open| open.public()).transpose()?;
    if let Some((round, meeting)) = round.as_mut().zip(meeting.as_ref()) {
        round.title = format!("Jogo {}", meeting.games);
        // Playing on gives one prize after another with no ball between, and only the last is news.
        round.announcements.iter_mut().rev().skip(1).for_each(|earlier| earlier.is_fresh = false);
    }
    let is_in_play = round.as_ref().is_some_and(|round| round.scene != Scene::Over);
    Ok(Audience {
        event: event.row.name.clone(),
        title: event.row.settings.title.clone(),
        occasion: event.row.settings.occasion(),
        logo: show::picture_id(event, Pictured::Logo)?,
        interlude: interlude(public)?.filter(|_| !is_a_new_day),
        is_rehearsal: event.row.seed.is_some(),
        format: event.row.format,
        has_cards: !event.row.settings.cardless,
        free_cards: hall.free_cards && !event.row.settings.cardless,
        kind,
        gathering: kind.is_casual().then(|| gathering(public, round.as_ref())).transpose()?,
        meeting,
        next_event: hall.next_event,
        round,
        upcoming: upcoming(event)?.filter(|_| !is_in_play),
    })
}

pub fn audience_with_ranking(public: &PublicEvent) -> Result<Audience> {
    let mut audience = audience(public)?;
    add_ranking(public, &mut audience).map(|()| audience)
}

/// Fills in the ranking, which is apart since it takes long and no phone shows it.
pub fn add_ranking(public: &PublicEvent, audience: &mut Audience) -> Result<()> {
    if let Some(round) = audience.round.as_mut().filter(|round| round.shows_ranking)
        && let Some(open) = round::open_round(public.event())?
    {
        round.ranking = open.ranking(MOST_NAMES)?;
    }
    Ok(())
}

fn gathering(public: &PublicEvent, round: Option<&PublicRound>) -> Result<Gathering> {
    let event = public.event();
    let hides_guests = event.hides_guests()?;
    let guests = if round.is_none() { event.tables.guests(None)? } else { Vec::new() };
    let joined = guests.len();
    let shown = guests.into_iter().filter(|guest| guest.is_let_in || !hides_guests);
    let is_between_games = round.is_some_and(|round| round.scene == Scene::Over);
    let mut tally = if is_between_games { scoreboard(public)? } else { Vec::new() };
    tally.truncate(MOST_NAMES);
    Ok(Gathering {
        joined,
        players: shown.take(MOST_PLAYERS).map(|guest| event.shown(guest.name)).collect(),
        tally,
    })
}

/// Everyone who has won, with how many prizes; the most first.
pub fn scoreboard(public: &PublicEvent) -> Result<Vec<(String, usize)>> {
    let (event, mut wins) = (public.event(), BTreeMap::new());
    for row in round::todays_rounds(event)? {
        let open = OpenRound::resume(event, row)?;
        let series = of_series(stock::name_if_needed(event, &open.series()?)?.as_ref());
        for winner in open.round.ledger().prizes().iter().flat_map(|prize| prize.winners()) {
            // Namesakes are two people, and a serial names a card only within its series.
            let who = match open.holder(winner.serial)? {
                Holder { name: Some(name), .. } => {
                    (name.to_string(), event.tables.holder(&open.row, winner.serial)?)
                }
                nameless => (format!("{nameless}{series}"), None),
            };
            *wins.entry(who).or_insert(0) += 1;
        }
    }
    let mut scores = Vec::from_iter(wins.into_iter().map(|((name, _), wins)| (name, wins)));
    scores.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
    Ok(scores)
}

pub fn upcoming(event: &OpenEvent) -> Result<Option<Upcoming>> {
    Ok(event.tables.next_round()?.map(|round| Upcoming {
        number: round.number,
        commitment: round.secret.commitment(),
        prizes: round.planned.prizes().to_vec(),
    }))
}

impl OpenRound<'_> {
    fn public(&self) -> Result<PublicRound> {
        let (ledger, setup) = (self.round.ledger(), self.round.ledger().setup());
        let (balls, kind) = (self.public_balls()?, self.event.kind()?);
        // Who has a ball would hint at its answer.
        let is_open_book =
            setup.rules().checking() == Checking::Automatic && balls.len() == ledger.balls().len();
        let (last_ball, (announcements, open_draw)) =
            (ledger.balls().last().copied(), self.announcements()?);
        let (scene, claims) = match self.round.phase() {
            Phase::Claims(cards) => (Scene::Checking, cards),
            Phase::Stones(_) => (Scene::Stones, Vec::new()),
            Phase::Over => (Scene::Over, Vec::new()),
            Phase::Drawing | Phase::OutOfBalls => (Scene::Drawing, Vec::new()),
        };
        let is_a_ball = |entry: &Entry| matches!(entry.action, Action::Ball(_));
        let plain_balls =
            ledger.log().iter().filter(|entry| is_a_ball(entry) && entry.facts.is_empty());
        let winners =
            ledger.prizes().iter().flat_map(|s| s.winners().map(move |w| (s.prize(), w.serial)));
        let winners: Vec<_> = winners.collect();
        // The last ones, since the main prize comes last.
        let most = if scene == Scene::Over { MOST_WINNERS } else { MOST_NAMES };
        let earlier_winners = winners.len().saturating_sub(most);
        let winners = winners[earlier_winners..]
            .iter()
            .map(|&(prize, card)| Ok((prize.name().clone(), self.holder(card)?)));
        // Until a round is sealed it may go on, and hits would tell who finished without shouting.
        let shows_ranking = ledger.is_sealed() || ledger.is_over() && is_open_book;
        let nicknames = self.event.hall()?.nicknames.unwrap_or_default();
        let open_jackpot =
            ledger.jackpot().filter(|(_, state)| matches!(state, JackpotState::Open(_)));
        let jackpot_fate = self.jackpot_as_news()?.filter(|_| open_jackpot.is_none());
        Ok(PublicRound {
            number: self.row.number,
            title: round::round_title(self.row.number, self.row.details.name.as_ref()),
            paper: round::paper_of(self.event, &self.row)?,
            jackpot: open_jackpot.map(|(jackpot, _)| jackpot.clone()),
            jackpot_fate: jackpot_fate.map(|fate| fate.in_words()),
            format: setup.rules().format(),
            moment: self.moment() + ((balls.len() as u64) << 20),
            cards: self.round.cards().count(),
            scene,
            drawn: ledger.balls().len(),
            balls,
            turns: self.turns()?,
            ball_is_new: ledger.log().last().is_some_and(is_a_ball),
            nickname: last_ball.filter(|_| !kind.has_words()).and_then(|ball| nicknames.of(ball)),
            prize: ledger
                .current_prize()
                .or(ledger.prizes().last())
                .map(|state| state.prize().clone()),
            holders: last_ball
                .filter(|_| is_open_book)
                .map(|ball| self.few(self.round.holders(ball)))
                .transpose()?,
            one_away: is_open_book.then(|| self.round.one_away().len()),
            notices: self.notices()?,
            claims: self.few(claims)?,
            open_draw,
            announcements,
            barred: self.round.out_of_the_running(),
            with_news: self.cards_with_news(),
            rulings: ledger.log().len() - plain_balls.count()
                + self.event.tables.dismissed_calls(self.row.number)?,
            winners: winners.collect::<Result<_>>()?,
            earlier_winners,
            shows_ranking,
            ranking: Vec::new(),
            commitment: setup.commitment(),
            start_hash: setup.start_hash(),
            word: setup.word().cloned(),
            is_word_the_programs: setup.word_origin() == Some(quermesse_bingo::WordOrigin::Program),
            has_a_prize_left: ledger.current_prize().is_some(),
        })
    }

    pub(super) fn few(&self, cards: impl IntoIterator<Item = Serial>) -> Result<Roll> {
        let mut roll = self.roll(cards)?;
        roll.named.truncate(MOST_NAMES);
        Ok(roll)
    }

    /// The mishaps since the last ball. A refused shout and an undo are old news after anything
    /// else, and what was undone is gone.
    fn notices(&self) -> Result<Vec<String>> {
        let ledger = self.round.ledger();
        let standing = ledger.standing().map(|(index, _)| (index, None));
        let mut entries: Vec<_> =
            standing.filter(|(index, _)| *index >= self.last_ball_at()).collect();
        if let Some((_, last, undone)) = ledger.history().pop()
            && (last.is_false_claim() || undone.is_some())
        {
            entries.push((ledger.log().len() - 1, undone));
        }
        let (mut notices, is_casual) = (Vec::new(), self.event.kind()?.is_casual());
        // Among children or old friends, nobody is accused, and who left is no news.
        let in_words = |mishap: InRound| match mishap {
            InRound::Refused(who, Fault::Incomplete) if is_casual => {
                Some(format!("Ainda não bateu: {who}."))
            }
            InRound::Withdrawn { .. } if is_casual => None,
            _ => Some(mishap.in_words()),
        };
        for (index, undone) in entries {
            let all = self.happenings_of(index, undone.as_ref())?.into_iter();
            notices.extend(all.filter(InRound::is_mishap).filter_map(in_words));
        }
        let latest = notices.drain(notices.len().saturating_sub(MOST_NOTICES)..);
        // One that ends in an initial would have two full stops.
        Ok(latest
            .map(|text| text.strip_suffix("..").map_or(text.clone(), |rest| format!("{rest}.")))
            .collect())
    }
}
