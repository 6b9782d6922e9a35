//! The menu of prizes.

use app::bingo::{
    Change, PrizeRef, SeriesRef,
    event::Overview,
    round::{self, PrizeChange, PrizeRow, Stage},
};
use quermesse_bingo::{Name, Pattern, Prize};

use super::reference;
use crate::terminal::{Result, bingo::EventSession, given, item, parse, whole};

impl EventSession<'_> {
    pub(in crate::terminal::bingo) fn prizes_menu(&self) -> Result {
        self.console.menu("Voltar", || {
            let items = vec![
                item("Cadastrar", || self.ask_for_prizes(false)),
                item("Cadastrar com padrão, rodada e doador", || self.ask_for_prizes(true)),
                item("Listar", || self.list_prizes()),
                item("Corrigir ou reordenar", || self.correct_prize()),
                item("Remover", || self.ask_to_remove_prize()),
            ];
            Ok(("Prêmios".into(), items))
        })
    }

    /// Asks only what this event makes relevant, unless `in_detail`.
    fn ask_for_prizes(&self, in_detail: bool) -> Result {
        while let Some(name) = self.console.ask::<Name>("Prêmio (Enter termina)")? {
            let event = self.overview()?;
            let places = self.ask_places("1")?.unwrap_or(1);
            let pattern = match in_detail || Self::has_patterns(&event) {
                true => self.ask_pattern(&event, &Pattern::full())?,
                false => None,
            };
            let donor = if in_detail { self.console.ask("Doador (Enter pula)")? } else { None };
            let prize =
                Prize::new(name, pattern.unwrap_or_else(Pattern::full), places)?.with_donor(donor);
            let add = |round| {
                self.change(Change::AddPrize {
                    series: SeriesRef::Usual,
                    prize: prize.clone(),
                    photo: None,
                    round: Some(round),
                })
            };
            // Going on with a round that has ended must be asked for.
            let open = event
                .rounds
                .iter()
                .find(|round| matches!(round.stage, Stage::InPlay | Stage::Planned));
            let usual = open.map_or(self.look(round::new_round_number)?, |round| round.number);
            let asks = in_detail || event.rounds.len() > 1 || event.current_round().is_some();
            let question = format!("Rodada (Enter: {usual})");
            if !asks || self.console.ask_with(&question, |round| add(whole(round)?))?.is_none() {
                add(usual)?;
            }
        }
        Ok(())
    }

    fn ask_places(&self, usual: &str) -> Result<Option<u32>> {
        self.console.ask_with(&format!("Número de ganhadores (Enter: {usual})"), |text| {
            Ok(Prize::check_places(whole(text)?)?)
        })
    }

    fn ask_pattern(&self, event: &Overview, usual: &Pattern) -> Result<Option<Pattern>> {
        let examples =
            if Self::has_patterns(event) { "cheia, quina, linha…" } else { "cheia ou acertos:5" };
        self.console.ask_with(&format!("Padrão, como {examples} (Enter: {usual})"), |text| {
            let pattern: Pattern = parse(text)?;
            event.format.map_or(Ok(()), |format| pattern.check(format))?;
            Ok(pattern)
        })
    }

    fn pick_prize(&self) -> Result<Option<PrizeRow>> {
        self.list_prizes()?;
        let listed = self.look(round::prizes)?;
        self.console.ask_with("Prêmio, por nome ou número (Enter volta)", |answer| {
            // A number means the line that is on the screen, whatever has changed since.
            let which = match PrizeRef::parse(&reference(answer), None)? {
                PrizeRef::Listed(place @ 1.., _) if place as usize <= listed.len() => {
                    listed[place as usize - 1].key()
                }
                other => other,
            };
            self.look(|event| round::prize(event, &which))
        })
    }

    fn correct_prize(&self) -> Result {
        let Some(row) = self.pick_prize()? else { return Ok(()) };
        let PrizeRow { position, prize, .. } = &row;
        let change = PrizeChange {
            name: self.console.ask(&format!("Nome (Enter: {})", prize.name()))?,
            places: self.ask_places(&prize.places().to_string())?,
            pattern: self.ask_pattern(&self.overview()?, prize.pattern())?,
            donor: given(self.console.ask("Doador (Enter mantém, - apaga)")?),
            ..PrizeChange::default()
        };
        let apply = |position| {
            self.change_asking_a_person(|| {
                Change::EditPrize(row.key(), PrizeChange { position, ..change.clone() })
            })
        };
        let question = format!("Posição na rodada (Enter: {position})");
        match self.console.ask_with(&question, |text| apply(Some(whole(text)?)))? {
            Some(()) => Ok(()),
            None => apply(None),
        }
    }

    fn ask_to_remove_prize(&self) -> Result {
        let Some(row) = self.pick_prize()? else { return Ok(()) };
        self.change_if_agreed(|| Change::RemovePrize(row.key()))
    }
}
