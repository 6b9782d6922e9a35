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

use model::words::joined;
use rusqlite::{Connection, functions::FunctionFlags, params};

use super::{Result, Table, Tables, history, lock, sums};

#[derive(Default)]
pub struct Changes {
    tables: Arc<[Table]>,
    /// By table and part: the hashes of the rows that came and went.
    pending: Arc<Mutex<BTreeMap<(usize, i64), i64>>>,
}

impl Changes {
    pub fn watch(connection: &Connection) -> Result<Self> {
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
    pub fn forget(&self) {
        lock(&self.pending).clear();
    }

    /// The last thing in a write.
    pub fn record(&self, connection: &Connection) -> Result<()> {
        let tables = Tables(connection);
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

#[cfg(test)]
mod tests {
    use crate::{App, Error, store::Tables};

    #[test]
    fn the_sums_follow_every_way_of_changing_a_row() {
        let app = App::in_memory().unwrap();
        let steps = || app.read(|tables| Ok(tables.number("SELECT count(*) FROM history", [])?));
        for (sql, steps_after) in [
            (
                "INSERT INTO event (name, card_key, title, kind, tie_rule, cardless)
                 VALUES ('a', x'00', '', '', '', 0)",
                1,
            ),
            ("INSERT INTO sponsor VALUES (1, 1, 'Ana'), (1, 2, 'Bia')", 2),
            ("REPLACE INTO sponsor VALUES (1, 1, 'Caio')", 3),
            ("REPLACE INTO sponsor VALUES (1, 1, 'Caio')", 3),
            ("INSERT OR IGNORE INTO sponsor VALUES (1, 1, 'Davi')", 3),
            ("INSERT INTO sponsor VALUES (1, 2, 'Eva') ON CONFLICT DO UPDATE SET name = 'Eva'", 4),
            ("UPDATE OR REPLACE sponsor SET number = 2 WHERE number = 1", 5),
            ("INSERT INTO holding (event, series, serial, state) VALUES (1, 1, 1, 1)", 6),
            ("REPLACE INTO touros_record VALUES (3, 5), (3, 4)", 6),
            ("DELETE FROM touros_record", 6),
            ("DELETE FROM event", 0),
        ] {
            let apply = |tables: Tables| Ok(tables.execute(sql, [])?);
            let refused = app.write(|tables| apply(tables).and(Err::<(), _>(Error::GaveWay)));
            assert!(matches!(refused, Err(Error::GaveWay)), "{sql}");
            app.write(apply).unwrap();
            app.check_data().expect(sql);
            assert_eq!(steps().unwrap(), steps_after, "{sql}");
        }
    }
}
