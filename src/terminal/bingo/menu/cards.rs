//! "Registrar Cartela", and the menu of cards and sales.

use app::bingo::{
    CardRef, Change, PersonRef,
    book::{Booking, Sale},
    stock::{self, CardChange, CardRow, HolderChange, Names, TypedGrids},
};
use model::{
    CardList,
    words::{count, pieces},
};
use quermesse_bingo::{Ball, Card, CardDraft, Format, Name};

use super::SHORT_LIST;
use crate::terminal::{Clearable, Result, bingo::EventSession, item, parse, refused, whole};

impl EventSession<'_> {
    pub(super) fn cards_menu(&self) -> Result {
        self.console.menu("Voltar", || {
            let items = vec![
                item("Listar", || self.ask_to_list_cards()),
                item("Corrigir os números", || self.correct_numbers()),
                item("Trocar ou pôr o nome", || self.correct_holder()),
                item("Remover", || self.ask_to_remove_cards()),
                item("Gerar cartelas para vender", || {
                    let generate = |text: &str| {
                        let amount = whole(text)?;
                        self.change_in_series(|series| Change::Generate {
                            series,
                            amount,
                            grids: None,
                        })
                    };
                    self.console.ask_with("Quantas (Enter volta)", generate).map(drop)
                }),
                item("Gerar uma para cada nome de uma lista", || self.ask_to_deal()),
                item("Anotar vendas", || self.ask_for_sales(false)),
                item("Anotar devoluções", || {
                    self.ask_serials("Devolvidas", |cards| {
                        self.book_if_agreed(|series| Booking::TakeBack(series, cards.clone()))
                    })
                }),
                item("Importar de uma planilha", || self.ask_to_import()),
                item("Exportar para uma planilha", || {
                    let question = "Arquivo a gravar, como cartelas.xlsx";
                    self.console.ask_path(question, |file| self.export(&file))
                }),
                item("Auditar", || self.audit(Default::default(), false)),
                item("Imprimir (PDF)", || self.ask_to_print()),
            ];
            Ok(("Cartelas".into(), items))
        })
    }

    pub(super) fn register_cards(&self) -> Result {
        self.look(|event| event.card_format())?;
        if self.overview()?.participants == 0 {
            return Err(refused("Antes das cartelas, cadastre os participantes."));
        }
        self.list_few_people()?;
        while let Some(person) = self.pick_person()? {
            self.console.say(format!("Cartela de {}.", person.name))?;
            match self.type_sheet()? {
                Some(grids) => {
                    let holder = PersonRef::Numbered(person.number);
                    self.change_in_series(|series| Change::AddCard { series, holder, grids })?;
                }
                None => self.console.say("A cartela não foi registrada.")?,
            }
            self.console.say("")?;
        }
        Ok(())
    }

    pub(in crate::terminal::bingo) fn ask_for_sales(&self, at_once: bool) -> Result {
        self.ask_serials("Vendidas", |cards| {
            let buyer = self.console.ask("Quem comprou (Enter pula)")?;
            let seller = self.console.ask("Quem vendeu (Enter pula)")?;
            let mut sale = Sale { cards, buyer, seller, at_once, ..Sale::default() };
            if self.look(|event| stock::series(event, &self.series))?.price.is_some() {
                sale.is_free = self.console.confirm("É cortesia?", false)?;
                if !sale.is_free && sale.seller.is_none() {
                    let question = "Forma: dinheiro, pix ou cartao (Enter: dinheiro)";
                    sale.method = Some(self.console.ask(question)?.unwrap_or_default());
                }
            }
            self.book_if_agreed(|series| Booking::Sell(series, sale.clone()))
        })
    }

    pub(in crate::terminal::bingo) fn ask_serials(
        &self,
        what: &str,
        take: impl Fn(CardList) -> Result,
    ) -> Result {
        let question = format!("{what}, como 1-500,612 (Enter volta)");
        self.console.ask_with(&question, |text| take(parse(text)?)).map(drop)
    }

    /// The numbers of every grid, or `None` if the organiser gives up.
    fn type_sheet(&self) -> Result<Option<TypedGrids>> {
        let (format, grids) = self
            .look(|event| Ok((event.card_format()?, stock::series(event, &self.series)?.grids)))?;
        let order = if format.grid().is_some() { ", linha por linha" } else { "" };
        self.console.say(format!(
            "Digite {} de {}{order}, um a um ou vários por linha; c cancela.",
            count(format.count(), "número"),
            format.range(),
        ))?;
        let mut cards = Vec::new();
        for grid in 1..=grids {
            if grids > 1 {
                self.console.say(format!("Grade {grid} de {grids}:"))?;
            }
            let Some(card) = self.type_card(format)? else { return Ok(None) };
            cards.push(card);
        }
        Ok(Some(TypedGrids::of(format, cards)))
    }

    fn type_card(&self, format: Format) -> Result<Option<Card>> {
        let mut draft = CardDraft::new(format);
        while let Some(&slot) = draft.open_slots().first() {
            let answer =
                self.console.line(&format!("{}º número de {}: ", slot + 1, format.count()))?;
            let words: Vec<&str> = pieces(&answer).collect();
            let is_blank = draft.open_slots().len() == format.count();
            if answer.eq_ignore_ascii_case("c") {
                return Ok(None);
            } else if let (true, Ok(card)) = (is_blank, Card::parse(format, words.iter().copied()))
            {
                return Ok(Some(card));
            } else if words.is_empty() {
                self.console.warn("Digite um número, ou c para cancelar.")?;
            }
            let refusals = self.console.survive(draft.fill(&words).map_err(refused))?;
            let refusals = refusals.unwrap_or_default();
            refusals.iter().try_for_each(|(_, reason)| self.console.warn(reason))?;
            if !refusals.is_empty() && draft.open_slots().len() < format.count() {
                let typed = |slot: &Option<Ball>| slot.map_or("__".into(), |ball| ball.to_string());
                let slots = draft.slots().iter().map(typed);
                self.console.say(format!("Até aqui: {}", model::words::joined(slots, " ")))?;
            }
        }
        Ok(draft.card())
    }

    fn ask_to_list_cards(&self) -> Result {
        if self.overview()?.cards() <= SHORT_LIST {
            return self.list_cards(None);
        }
        self.list_cards(self.console.ask("Quais, como 1-20 (Enter: todas)")?.as_ref())
    }

    fn pick_card(&self) -> Result<Option<(CardRef, CardRow)>> {
        self.console.ask_with("Número da cartela (Enter volta)", |text| {
            let which = CardRef::new(&self.series, parse(text)?);
            let card = self.look(|event| stock::card(event, &which))?;
            self.card_table(std::slice::from_ref(&card)).map(|()| (which, card))
        })
    }

    fn correct_numbers(&self) -> Result {
        let Some((which, _)) = self.pick_card()? else { return Ok(()) };
        let Some(sheet) = self.in_series(which.series.clone()).type_sheet()? else { return Ok(()) };
        self.change(Change::EditCard(which, CardChange { sheet: Some(sheet), holder: None }))
    }

    fn correct_holder(&self) -> Result {
        let Some((which, card)) = self.pick_card()? else { return Ok(()) };
        let correct = |text: &str| {
            let Clearable(who) = parse(text)?;
            let holder = match (&card.holder, who) {
                (Some(old), Some(PersonRef::Named(new)))
                    if self.is_the_same_person(old, &new)? =>
                {
                    HolderChange::Rename(new)
                }
                (_, who) => HolderChange::HandTo(who),
            };
            let change = CardChange { holder: Some(holder), sheet: None };
            self.change(Change::EditCard(which.clone(), change))
        };
        self.console.ask_with("Nome (Enter mantém, - apaga)", correct).map(drop)
    }

    fn is_the_same_person(&self, old: &Name, new: &Name) -> Result<bool> {
        self.console.say(format!(
            "Com s, {old} passa a se chamar {new}; com n, a cartela passa para outra pessoa."
        ))?;
        self.console.confirm("É a mesma pessoa?", old.key() == new.key())
    }

    fn ask_to_remove_cards(&self) -> Result {
        self.ask_serials("Cartelas a remover", |serials| {
            self.change_if_agreed(|| Change::RemoveCards(self.series.clone(), serials.clone()))
        })
    }

    fn ask_to_deal(&self) -> Result {
        self.look(|event| event.card_format())?;
        self.console.say("Digite ou cole os nomes, um por linha; uma linha vazia termina.")?;
        let mut list = String::new();
        while let Some(line) = self.console.ask::<String>("Nome")? {
            list += &(line + "\n");
        }
        if list.is_empty() {
            return Ok(());
        }
        let names = self.console.settle_list(|choices| Names::read(list.as_bytes(), choices))?;
        names.map_or(Ok(()), |names| self.change_in_series(|series| Change::Deal(series, names)))
    }
}
