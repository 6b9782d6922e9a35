//! Those who work for an event: its sellers and its helpers.

use model::{PhoneNumber, Role};
use quermesse_bingo::Name;
use rusqlite::{Row, params};

use super::EventTables;
use crate::store::{Result, Token, optional, parsed, text};

#[derive(Debug, Clone)]
pub struct Seller {
    /// Shown as `#N`.
    pub number: u32,
    pub name: Name,
    pub phone: Option<PhoneNumber>,
    pub is_removed: bool,
}

#[derive(Debug, Clone)]
pub struct Helper {
    /// Shown as `#N`.
    pub number: u32,
    pub name: Name,
    pub role: Role,
    pub salt: Token,
    pub is_revoked: bool,
}

const SELLERS: &str = "SELECT number, name, phone, is_removed FROM seller";

fn seller(row: &Row) -> Result<Seller> {
    let (name, phone) = (parsed(row, 1)?, optional(row, 2)?);
    Ok(Seller { number: row.get(0)?, name, phone, is_removed: row.get(3)? })
}

impl EventTables<'_> {
    /// Every seller, the removed ones included.
    pub(crate) fn sellers(self) -> Result<Vec<Seller>> {
        self.tables.rows(&format!("{SELLERS} WHERE event = ? ORDER BY number"), [self.id], seller)
    }

    pub(crate) fn seller(self, number: u32) -> Result<Option<Seller>> {
        let sql = format!("{SELLERS} WHERE event = ? AND number = ?");
        self.tables.first(&sql, params![self.id, number], seller)
    }

    pub(crate) fn seller_named(self, name: &Name) -> Result<Option<Seller>> {
        let sql = format!(
            "{SELLERS} INDEXED BY seller_by_name WHERE event = ? AND name_key = ? AND NOT is_removed"
        );
        self.tables.first(&sql, params![self.id, name.key()], seller)
    }

    pub(crate) fn insert_seller(self, name: Name, phone: Option<PhoneNumber>) -> Result<Seller> {
        let seller =
            Seller { number: self.unused_number("seller")?, name, phone, is_removed: false };
        self.save_seller(&seller).map(|()| seller)
    }

    pub(crate) fn save_seller(self, seller: &Seller) -> Result<()> {
        let Seller { number, name, phone, is_removed } = seller;
        let values =
            params![self.id, number, name.as_str(), name.key(), text(phone.as_ref()), is_removed];
        self.tables.execute("REPLACE INTO seller VALUES (?, ?, ?, ?, ?, ?)", values)
    }

    /// Every helper, the revoked ones included.
    pub(crate) fn helpers(self) -> Result<Vec<Helper>> {
        let sql = "SELECT number, name, role, salt, is_revoked FROM helper WHERE event = ? ORDER BY number";
        self.tables.rows(sql, [self.id], |row| {
            let (name, role, salt) = (parsed(row, 1)?, parsed(row, 2)?, parsed(row, 3)?);
            Ok(Helper { number: row.get(0)?, name, role, salt, is_revoked: row.get(4)? })
        })
    }

    pub(crate) fn next_helper_number(self) -> Result<u32> {
        self.unused_number("helper")
    }

    pub(crate) fn save_helper(self, helper: &Helper) -> Result<()> {
        let Helper { number, name, role, salt, is_revoked } = helper;
        let values = params![self.id, number, name.as_str(), role.to_string(), salt, is_revoked];
        self.tables.execute("REPLACE INTO helper VALUES (?, ?, ?, ?, ?, ?)", values)
    }
}
