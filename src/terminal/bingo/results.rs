//! The report, and the verification of a public record.

use std::path::Path;

use app::bingo::{
    Answer, Change, Consent,
    documents::{self, Length, Report, Verified, verify_record},
    jackpot_in_words,
};
use model::words::{count, joined, list};
use paper::proof;
use quermesse_bingo::{Action, JackpotState, Round, SerialSet};

use super::{EventSession, Session, output::extension};
use crate::{
    host::files::{read_own, require_writable, write_whole},
    terminal::{GOOD, Result, STRONG, printable, refused},
};

impl EventSession<'_> {
    /// Past `limit` lines, a ranking shows only its winners.
    pub(super) fn report(&self, round: Option<u32>, limit: usize) -> Result {
        let mut report = self.look(|event| documents::report(event, round))?;
        if round.is_some() || report.sales.iter().all(|sales| sales.seller.is_none()) {
            report.sales.clear();
        }
        self.console.show_document(&report.document(Length::Screen(limit)))
    }

    pub(super) fn publish(&self, file: &Path) -> Result {
        // So that a mistyped path seals nothing.
        self.session.computer.data.require_not_the_data_file(file)?;
        self.look(|_| require_writable(file))?;
        let Answer::Done(outcome) = self.order(Change::Publish, Consent::Blanket)? else {
            unreachable!("sealing asks nothing that consent does not settle")
        };
        let (json, rounds) = self.look(documents::record)?;
        let ending = extension(file);
        let text = if ending == "html" || ending == "htm" { proof::page(&json)? } else { json };
        write_whole(file, text.as_bytes()).map_err(|cause| {
            refused(format!("{cause} As rodadas estão lacradas; peça a ata de novo."))
        })?;
        let rounds = count(rounds, "rodada lacrada|rodadas lacradas");
        self.console
            .say(printable(&format!("Ata gravada em {}, com {rounds}.", file.display())))?;
        self.session.computer.copy_locally_if_due(&self.name);
        self.console.tell(&outcome.happenings)
    }
}

impl Session<'_> {
    pub(super) fn verify(self, file: &Path) -> Result {
        let verified = verify_record(&read_own(file)?)?;
        self.console.say_in(GOOD, format!("A ata confere: {}.", verified.title))?;
        if verified.is_rehearsal {
            self.console.warn(Report::REHEARSAL)?;
        }
        for (number, round) in &verified.rounds {
            self.verified_round(*number, round, &verified)?;
        }
        self.console.say("\nCompare estes códigos com os que o público viu antes da primeira bola.")
    }

    fn verified_round(self, number: u32, round: &Round, record: &Verified) -> Result {
        let items = &record.items;
        let (ledger, setup) = (round.ledger(), round.ledger().setup());
        let (cards, balls) = (
            count(round.cards().count().max(round.deck().len()), "cartela"),
            count(ledger.balls().len(), "bola"),
        );
        self.console.say_in(STRONG, format!("\n{}: {cards}, {balls}", record.title_of(number)))?;
        self.console.say(match setup.is_globe() {
            true => "  Os vencedores decorrem destas bolas. As bolas saíram de um globo, e não são verificadas.",
            false => "  As bolas, as pedras e os vencedores decorrem do segredo.",
        })?;
        self.console.say(format!("  Bolas: {}", joined(ledger.balls(), " ")))?;
        if !items.is_empty() {
            let called = ledger
                .balls()
                .iter()
                .filter_map(|ball| items.get(usize::from(ball.get()).wrapping_sub(1)));
            self.console.say(format!("  Itens: {}", joined(called, " | ")))?;
        }
        for (balls, entry, _) in ledger.history() {
            let (what, cards) = match &entry.action {
                Action::Withdraw(cards) => ("Fora de jogo, por devolução", cards),
                Action::Reinstate(cards) => ("De volta ao jogo", cards),
                _ => continue,
            };
            let (balls, cards) = (count(balls, "bola"), SerialSet::from_iter(cards.clone()));
            self.console.say(format!("  {what}, com {balls}: {cards}"))?;
        }
        for state in ledger.prizes() {
            let winners = list(state.winners().map(|winner| format!("cartela {}", winner.serial)));
            let winners = if winners.is_empty() { "sem ganhador" } else { &winners };
            self.console.say(format!("  {}: {winners}", state.prize().name()))?;
        }
        if let Some((jackpot, state)) = ledger.jackpot() {
            let winners = match state {
                JackpotState::Won(award) => {
                    list(award.winners.iter().map(|winner| format!("cartela {}", winner.serial)))
                }
                _ => "não saiu".into(),
            };
            self.console.say(format!("  Acumulado ({}): {winners}", jackpot_in_words(jackpot)))?;
        }
        for line in record.what_it_proves(round) {
            self.console.say(format!("  {line}"))?;
        }
        let hashes =
            [("Compromisso", setup.commitment()), ("Hash inicial", Some(setup.start_hash()))];
        for (name, hash) in hashes.into_iter().filter_map(|(name, hash)| Some((name, hash?))) {
            self.console.say(format!("  {name}: {}\n    {hash}", hash.short()))?;
        }
        Ok(())
    }
}
