//! What a write has changed, seen by triggers that only the writer's connection has.
//!
//! So no use case can forget a checksum or a step of history, and a change from outside is damage.
//! The triggers add up in memory, where no rollback reaches: a write that goes on after one of its
//! statements failed would leave wrong sums.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    sync::{Arc, Mutex},
};

use rusqlite::{Connection, functions::FunctionFlags, params};

use super::{
    Result, Tables, history, lock,
    sums::{self, Table},
};
use crate::words::joined;

#[derive(Default)]
pub(super) struct Changes {
    tables: Arc<[Table]>,
    /// By table and part: the hashes of the rows that came and went.
    pending: Arc<Mutex<BTreeMap<(usize, i64), i64>>>,
}

impl Changes {
    pub(super) fn watch(connection: &Connection) -> Result<Self> {
        let changes = Self { tables: sums::tables(connection)?.into(), ..Self::default() };
        let (tables, pending) = (Arc::clone(&changes.tables), Arc::clone(&changes.pending));
        connection.create_scalar_function("note", -1, FunctionFlags::SQLITE_UTF8, move |call| {
            let table = call.get::<u16>(0)?.into();
            let (part, hash) = Table::weigh(&tables[table], |column| call.get_raw(column + 1));
            *lock(&pending).entry((table, part)).or_default() ^= hash;
            Ok(true)
        })?;
        // Or the row that a `REPLACE` removes would go unseen.
        let mut sql = String::from("PRAGMA recursive_triggers = ON; BEGIN;");
        for (number, Table { name, columns, .. }) in changes.tables.iter().enumerate() {
            let note = |row: &str| {
                let values = columns.iter().map(|column| format!("{row}.\"{column}\""));
                format!("note({number}, {})", joined(values, ", "))
            };
            let both = format!("{}, {}", note("old"), note("new"));
            for (verb, notes) in
                [("INSERT", note("new")), ("DELETE", note("old")), ("UPDATE", both)]
            {
                sql += &format!(
                    "CREATE TEMP TRIGGER \"{name} {verb}\" AFTER {verb} ON main.\"{name}\"
                     BEGIN SELECT {notes}; END;"
                );
            }
        }
        connection.execute_batch(&(sql + "COMMIT"))?;
        Ok(changes)
    }

    /// After a write that was rolled back.
    pub(super) fn forget(&self) {
        lock(&self.pending).clear();
    }

    /// The last thing in a write.
    pub(super) fn record(&self, tables: Tables) -> Result<()> {
        for event in self.events_to_advance() {
            history::advance(tables, event)?;
        }
        let pending = mem::take(&mut *lock(&self.pending));
        for ((table, part), change) in pending.into_iter().filter(|&(_, change)| change != 0) {
            let source = &self.tables[table].name;
            let sql = "INSERT INTO checksum VALUES (?1, ?2, ?3)
                       ON CONFLICT DO UPDATE SET sum = (sum | ?3) - (sum & ?3)";
            tables.execute(sql, params![source, part, change])?;
            let sql = "DELETE FROM checksum WHERE source = ? AND part = ? AND sum = 0";
            tables.execute(sql, params![source, part])?;
        }
        Ok(())
    }

    /// Not one that was restored, which came with its history.
    fn events_to_advance(&self) -> BTreeSet<i64> {
        let (mut changed, mut restored) = (BTreeSet::new(), BTreeSet::new());
        for (&(table, part), &change) in lock(&self.pending).iter() {
            let Table { name, event, .. } = &self.tables[table];
            if event.is_some() && change != 0 {
                if name == "history" { &mut restored } else { &mut changed }.insert(part);
            }
        }
        &changed - &restored
    }
}
