//! The menu of participants.

use app::bingo::{
    Change, PersonRef,
    stock::{self, Participant, PersonChange},
};

use super::{SHORT_LIST, reference};
use crate::terminal::{Result, bingo::EventSession, given, item, parse};

impl EventSession<'_> {
    pub(super) fn people_menu(&self) -> Result {
        self.console.menu("Voltar", || {
            let items = vec![
                item("Cadastrar", || self.ask_for_people()),
                item("Listar", || self.list_participants()),
                item("Corrigir", || self.correct_person()),
                item("Remover", || self.ask_to_remove_person()),
            ];
            Ok(("Participantes".into(), items))
        })
    }

    pub(super) fn pick_person(&self) -> Result<Option<Participant>> {
        self.console.ask_with("Participante, por nome ou número (Enter volta)", |answer| {
            let who = parse(&reference(answer))?;
            self.look(|event| stock::participant(event, &who))
        })
    }

    pub(super) fn list_few_people(&self) -> Result {
        if self.overview()?.participants > SHORT_LIST { Ok(()) } else { self.list_participants() }
    }

    fn ask_for_people(&self) -> Result {
        let register = |name: &str| {
            let name = parse(name)?;
            self.change(Change::AddPerson(name, self.console.ask("Telefone (Enter pula)")?))
        };
        while self.console.ask_with("Nome (Enter termina)", register)?.is_some() {}
        Ok(())
    }

    fn correct_person(&self) -> Result {
        self.list_few_people()?;
        let Some(person) = self.pick_person()? else { return Ok(()) };
        let name = self.console.ask(&format!("Nome (Enter mantém {})", person.name))?;
        let phone = given(self.console.ask("Telefone (Enter mantém, - apaga)")?);
        let change = PersonChange { name, phone };
        self.change(Change::EditPerson(PersonRef::Numbered(person.number), change))
    }

    fn ask_to_remove_person(&self) -> Result {
        self.list_few_people()?;
        let Some(person) = self.pick_person()? else { return Ok(()) };
        self.change_if_agreed(|| Change::RemovePerson(PersonRef::Numbered(person.number)))
    }
}
