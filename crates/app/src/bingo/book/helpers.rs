//! Helpers, each with one role and a link of their own.

use model::Role;
use quermesse_bingo::Name;
use sha2::{Digest, Sha256};

use super::Helper;
use crate::{
    Error, Result, Token,
    bingo::{
        Actor, Execution, OpenEvent, PersonRef, happening::Confirmation,
        reference::require_no_number, stock,
    },
    random_token, refuse,
};

/// Revoked ones count, since they stay in the book.
const MOST_HELPERS: u32 = 500;

pub const REVOKED: &str = "Este link não vale mais; peça outro a quem organiza.";

pub(super) fn add(run: &Execution, event: &OpenEvent, name: Name, role: Role) -> Result<()> {
    let number = event.tables.next_helper_number()?;
    let is_the_same = |other: &Helper| !other.is_revoked && other.name.key() == name.key();
    if number > MOST_HELPERS {
        refuse!("Um evento tem até {MOST_HELPERS} links de ajudantes.");
    }
    require_no_number(&name, "um ajudante")?;
    if helpers(event)?.iter().any(is_the_same) {
        refuse!("{name} já tem um link; desative-o antes, ou informe o sobrenome.");
    }
    let helper = Helper { number, name, role, salt: random_token()?, is_revoked: false };
    event.tables.save_helper(&helper)?;
    run.say(format!("Link de {role} criado para {}.", helper.name));
    Ok(())
}

pub(super) fn revoke(run: &Execution, event: &OpenEvent, who: &PersonRef) -> Result<()> {
    let helper = helper(event, who)?;
    if helper.is_revoked {
        refuse!("O link de {} já estava desativado.", helper.name);
    }
    let asked =
        Confirmation::of_a_loss(format!("Desativar o link de {}?", helper.name), "Desativar");
    let loss = "As páginas abertas com ele se fecham. O que já foi anotado fica.";
    run.require_consent(asked.saying([loss]))?;
    run.say(format!("O link de {} foi desativado.", helper.name));
    Ok(event.tables.save_helper(&Helper { is_revoked: true, ..helper })?)
}

/// Every helper, the revoked ones included.
pub fn helpers(event: &OpenEvent) -> Result<Vec<Helper>> {
    Ok(event.tables.helpers()?)
}

/// The helper who is meant; of namesakes, the newest.
pub fn helper(event: &OpenEvent, who: &PersonRef) -> Result<Helper> {
    let found = event.tables.helpers()?.into_iter().rfind(|helper| match who {
        PersonRef::Numbered(number) => helper.number == *number,
        PersonRef::Named(name) => helper.name.key() == name.key(),
    });
    found.ok_or_else(|| Error::NotFound(format!("Não há ajudante {who}; confira o nome.")))
}

/// What follows the server's address.
pub fn link_of(event: &OpenEvent, helper: &Helper) -> String {
    format!("/ajudante/{}?chave={}", event.row.name, key_of(event, helper))
}

/// A helper's key. It depends on the event's name, so that it opens no copy.
fn key_of(event: &OpenEvent, helper: &Helper) -> Token {
    stock::sign(event, &format!("ajudante {} {}", event.row.name, helper.salt))
}

/// Whoever a key belongs to, while it holds.
pub fn helper_with(event: &OpenEvent, key: Token) -> Result<Option<Actor>> {
    // Digests are compared, so that the time taken says nothing about a key.
    let is_theirs =
        |helper: &Helper| Sha256::digest(key_of(event, helper).0) == Sha256::digest(key.0);
    let found =
        event.tables.helpers()?.into_iter().find(|helper| !helper.is_revoked && is_theirs(helper));
    Ok(found.map(|helper| Actor::Helper(helper.role, helper.number)))
}

/// Runs inside a command's own transaction, so that none gets in after a revocation.
pub(crate) fn require_unrevoked(event: &OpenEvent, number: u32) -> Result<()> {
    if helper(event, &PersonRef::Numbered(number))?.is_revoked {
        refuse!("{REVOKED}");
    }
    Ok(())
}
