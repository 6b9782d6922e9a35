//! Shouts with a print shop's card, which must take one place however carelessly it is typed.

use model::words::pieces;
use quermesse_bingo::{Action, Ball, Fault, FormatKind, Name, Refusal, Serial, Shout, Verdict};

use super::{Checked, Holder, OpenRound};
use crate::{
    Error, Result,
    bingo::{
        Consent, Execution, OpenEvent, PersonRef,
        happening::{Confirmation, InRound, cards_among},
        parse_all,
        stock::people,
    },
    refuse,
};

/// Two whole cards that differ by no more numbers than this are taken for one, mistyped.
const MOST_SLIPS: usize = 2;

/// A print shop's card, as its holder reads it out.
#[derive(Debug, Clone)]
pub struct Dictated {
    pub who: PersonRef,
    pub numbers: Vec<Ball>,
    /// The organiser has seen that it is a second paper with the numbers of one already taken.
    pub is_a_twin: bool,
}

impl Dictated {
    /// Whoever reads out a 75 card, or a line through its middle, may name the free centre too.
    pub fn numbers_in(event: &OpenEvent, typed: &str) -> Result<Vec<Ball>> {
        let mut words = Vec::from_iter(pieces(typed));
        if event.row.format.is_some_and(|format| format.kind() == FormatKind::SeventyFive)
            && let Some(centre) = words.iter().position(|word| Self::is_centre(word))
        {
            words.remove(centre);
        }
        parse_all(&words.join(" "))
    }

    pub fn is_centre(word: &str) -> bool {
        ["0", "00", "x", "*", "livre", "free"].iter().any(|mark| word.eq_ignore_ascii_case(mark))
    }
}

/// The refusal for a script, where nobody is there to look at the two papers.
fn same_numbers(other: &Holder) -> Error {
    Error::refused(format!(
        "{other} já gritou com esses mesmos números. Se é mesmo outro papel, anote-o como outra cartela."
    ))
}

impl OpenRound<'_> {
    /// Such a card has no serial, so it is given one the first time that it is heard.
    /// Returns what there is to announce.
    pub(super) fn shout_dictated(
        &mut self,
        run: &Execution,
        dictated: &Dictated,
    ) -> Result<Vec<InRound>> {
        let card = self.round.understand(&dictated.numbers)?;
        let stranger = match &dictated.who {
            PersonRef::Named(name) if self.event.tables.namesakes(name)?.is_empty() => Some(name),
            _ => None,
        };
        let person = stranger.is_none().then(|| self.enrol(&dictated.who)).transpose()?;
        let pinned = self.event.tables.holders(&self.row)?;
        let is_own = |serial| person.is_some() && pinned.get(&serial) == Some(&person);
        let known = if dictated.is_a_twin { None } else { self.round.recognise(&card, is_own)? };
        let mut told = Vec::new();
        let serial = match known {
            Some(serial) if is_own(serial) => serial,
            Some(serial) if self.is_spent(serial) => {
                return Ok(vec![InRound::SameCardAs(self.holder(serial)?)]);
            }
            Some(serial) => {
                told.push(InRound::KnownAs(self.holder(serial)?));
                serial
            }
            None => {
                if !dictated.is_a_twin {
                    told.extend(self.doubts_about(card.numbers(), is_own)?);
                }
                let serial = Serial::try_from(pinned.len() as u32 + 1)?;
                self.event.tables.pin_holder(self.row.number, serial, person)?;
                if let Some(name) = stranger {
                    self.event.tables.save_shouter(self.row.number, serial, name)?;
                }
                serial
            }
        };
        let numbers = self.round.numbers(serial).unwrap_or(card.numbers()).to_vec();
        told.extend(match self.enter_action(Action::TypedClaim(serial, numbers)) {
            Err(Error::Round(Refusal::AlreadyClaimed(_))) => refuse!(
                "O grito de {}, com essa cartela, já está anotado. \
                 Se ela entrou errada, desfaça o grito e anote-a de novo.",
                self.holder(serial)?
            ),
            news => news?,
        });
        told.push(InRound::Card(Checked {
            reading: self.reading_of(&dictated.numbers),
            ..self.check_last_shout()?
        }));
        if !told.iter().any(|news| matches!(news, InRound::Claimed { .. })) {
            return Ok(told);
        }
        self.enrol_shouter_of(serial)?;
        match told.first() {
            Some(InRound::SameNumbersAs(other)) if run.consent == Consent::Blanket => {
                return Err(same_numbers(other));
            }
            Some(doubt @ InRound::SameNumbersAs(_)) => {
                let asked = Confirmation::of_a_loss("É outro papel?", "É outro: anotar");
                let asked = asked.saying([doubt.in_words()]);
                run.require_consent(asked.showing(cards_among(&told)))?;
            }
            _ => {}
        }
        Ok(told)
    }

    /// The name under which a stranger's false shout was noted.
    pub(super) fn shouter(&self, card: Serial) -> Result<Option<Name>> {
        let mut all = self.event.tables.shouters(self.row.number)?.into_iter();
        Ok(all.find(|(serial, _)| *serial == card).map(|(_, name)| self.event.shown(name)))
    }

    /// The cards with which someone of that name shouted before being a participant.
    pub(super) fn shouted_as(&self, name: &Name) -> Result<Vec<Serial>> {
        let all = self.event.tables.shouters(self.row.number)?.into_iter();
        Ok(all.filter(|(_, own)| own.key() == name.key()).map(|(serial, _)| serial).collect())
    }

    /// A stranger becomes a participant with the first shout that holds.
    pub(super) fn enrol_shouter_of(&self, card: Serial) -> Result<()> {
        self.shouter(card)?.map_or(Ok(()), |name| self.enrol(&PersonRef::Named(name)).map(drop))
    }

    fn enrol(&self, who: &PersonRef) -> Result<u32> {
        let person = people::known_or_new(self.event, who)?;
        for card in self.shouted_as(&person.name)? {
            self.event.tables.pin_holder(self.row.number, card, Some(person.number))?;
            self.event.tables.delete_shouter(self.row.number, card)?;
        }
        Ok(person.number)
    }

    /// Whether two dictations are most likely of one card.
    pub(super) fn are_one_paper(&self, said: &[Ball], known: &[Ball]) -> bool {
        let whole = self.round.ledger().setup().rules().format().count();
        let shorter = said.len().min(known.len());
        let slips = shorter - said.iter().filter(|number| known.contains(number)).count();
        slips == 0 || shorter == whole && slips <= MOST_SLIPS.min(whole / 5)
    }

    /// Keeps one refused dictation for each paper: each attempt got a serial of its own, perhaps
    /// under another name. The first is the one that was asked for, and if another person has had
    /// their turn with its numbers, that is the doubt.
    pub(super) fn one_for_each_paper(
        &self,
        run: &Execution,
        shouts: &mut Vec<Shout>,
    ) -> Result<Option<InRound>> {
        let heard = |shout: &Shout| {
            let mut spent = self
                .round
                .cards()
                .filter(|&(card, _)| card != shout.serial() && self.is_spent(card));
            let said = shout.numbers()?;
            spent.find(|(_, known)| self.are_one_paper(said, known)).map(|(card, _)| card)
        };
        let mut kept = Vec::<Shout>::new();
        for shout in shouts.drain(..) {
            let is_repeated = |other: &Shout| {
                other.numbers().zip(shout.numbers()).is_some_and(|(a, b)| self.are_one_paper(a, b))
            };
            if kept.is_empty() || heard(&shout).is_none() && !kept.iter().any(is_repeated) {
                kept.push(shout);
            }
        }
        *shouts = kept;
        let other = shouts.first().and_then(heard).map(|card| self.holder(card)).transpose()?;
        match other {
            Some(other) if run.consent == Consent::Blanket => Err(same_numbers(&other)),
            other => Ok(other.map(InRound::SameNumbersAs)),
        }
    }

    /// Whether it has had its turn at the prize being played.
    fn is_spent(&self, card: Serial) -> bool {
        let current = self.round.ledger().current_prize().map(|prize| prize.id());
        self.round.stake_of(card) == current || matches!(self.round.check(card), Verdict::Out(_))
    }

    /// Holds a card that seems new against the spent ones: the shouter's refuse it, others warn.
    fn doubts_about(
        &self,
        said: &[Ball],
        is_own: impl Fn(Serial) -> bool,
    ) -> Result<Option<InRound>> {
        let (ledger, mut doubt) = (self.round.ledger(), None);
        for (serial, known) in self.round.cards().filter(|&(serial, _)| self.is_spent(serial)) {
            let bar = ledger.current_prize().and_then(|now| self.round.bar_of(serial, now.id()));
            let is_alike = self.are_one_paper(said, known);
            let holder = self.holder(serial)?;
            match is_own(serial) {
                true if bar == Some(Fault::PassedOver) => {
                    refuse!(
                        "{holder} teve este prêmio passado adiante. Para que concorra com este papel, anote-o como outra cartela."
                    )
                }
                true if is_alike => refuse!(
                    "{holder} já gritou com uma cartela quase igual. \
                     Se ela entrou errada, desfaça o grito e anote-a de novo. \
                     Se é mesmo outro papel, anote-o como outra cartela."
                ),
                false if is_alike => doubt = Some(InRound::SameNumbersAs(holder)),
                _ => {}
            }
        }
        Ok(doubt)
    }
}
