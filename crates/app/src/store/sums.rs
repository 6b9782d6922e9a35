//! Checksums of the rows, which find the damage that leaves valid data.
//!
//! Each table has a sum for each event: the exclusive or of its rows' hashes, so that a change
//! costs no more than its own rows. Tables and columns are read from the schema, and a new one is
//! covered as soon as it exists. The hash is part of the file's format.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, Result, Row, params, types::ValueRef};

/// A table of no event has this many sums, so that one bad row puts few others in doubt.
const SHARES: u64 = 256;
const SCHEMA: &str =
    "SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_stat%'";

/// By part. A part with no rows has none.
type Sums = BTreeMap<i64, i64>;

#[derive(Debug, Clone)]
pub(super) struct Table {
    pub(super) name: String,
    pub(super) columns: Vec<String>,
    /// Which of them is `event`.
    pub(super) event: Option<usize>,
}

/// All that hold data, in the order in which they were made.
pub(super) fn tables(file: &Connection) -> Result<Vec<Table>> {
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'
               AND name NOT IN ('checksum', 'last_commit', 'receipt') ORDER BY rowid";
    // In a damaged file a name may not be UTF-8, and a statement's `column_names` would panic.
    let text = |row: &Row, column: usize| -> Result<String> {
        Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into())
    };
    let table = |row: &Row| {
        let (name, mut columns) = (text(row, 0)?, Vec::new());
        file.pragma(None::<&str>, "table_info", &name, |row| {
            text(row, 1).map(|name| columns.push(name))
        })?;
        Ok(Table { name, event: columns.iter().position(|column| column == "event"), columns })
    };
    file.prepare(sql)?.query_and_then([], table)?.collect()
}

impl Table {
    /// A row's part, and its hash. That leaves the event out, whose id is another in every file.
    pub(super) fn weigh<'a>(&self, value: impl Fn(usize) -> ValueRef<'a>) -> (i64, i64) {
        let (mut part, mut hash) = (None, 0);
        for column in 0..self.columns.len() {
            match value(column) {
                ValueRef::Integer(event) if self.event == Some(column) => part = Some(event),
                value => hash = with_value(hash, value),
            }
        }
        (part.unwrap_or((hash % SHARES) as i64), hash as i64)
    }

    /// Its rows, or one event's, as the table itself has them and not as an index says.
    pub(super) fn select(&self, event: Option<i64>) -> String {
        let only = event.map_or(String::new(), |event| format!("WHERE event = {event}"));
        format!("SELECT * FROM \"{}\" NOT INDEXED {only}", self.name)
    }

    pub(super) fn insert(&self) -> String {
        let places = vec!["?"; self.columns.len()].join(", ");
        format!("INSERT INTO \"{}\" VALUES ({places})", self.name)
    }

    pub(super) fn count(&self, file: &Connection, event: Option<i64>) -> Result<Sums> {
        self.count_rows_of(file, &self.select(event))
    }

    /// The parts whose rows are not those that were written.
    pub(super) fn changed(&self, file: &Connection, event: Option<i64>) -> Result<BTreeSet<i64>> {
        let mut sums = self.count(file, event)?;
        let sql = "SELECT part, sum FROM checksum WHERE source = ? AND part = coalesce(?, part)";
        let mut stored = file.prepare_cached(sql)?;
        let mut stored = stored.query(params![self.name, event])?;
        while let Some(row) = stored.next()? {
            *sums.entry(row.get(0)?).or_default() ^= row.get::<_, i64>(1)?;
        }
        Ok(sums.into_iter().filter(|&(_, left)| left != 0).map(|(part, _)| part).collect())
    }

    fn count_rows_of(&self, file: &Connection, select: &str) -> Result<Sums> {
        let (mut sums, mut statement) = (Sums::new(), file.prepare(select)?);
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let (part, hash) = self.weigh(|column| row.get_ref(column).unwrap_or(ValueRef::Null));
            *sums.entry(part).or_default() ^= hash;
        }
        Ok(sums)
    }
}

/// The name of a table, or of the schema, that is not as it was written.
pub(super) fn first_changed(file: &Connection) -> Result<Option<String>> {
    let mut stored = BTreeMap::<String, Sums>::new();
    let mut statement = file.prepare("SELECT source, part, sum FROM checksum")?;
    for row in statement.query_and_then([], |row| <(String, i64, i64)>::try_from(row))? {
        let (source, part, sum) = row?;
        stored.entry(source).or_default().insert(part, sum);
    }
    let counted = count_all(file)?;
    let mut sources = counted.keys().chain(stored.keys());
    Ok(sources.find(|&source| counted.get(source) != stored.get(source)).cloned())
}

/// Takes the file as it stands to be right.
pub(super) fn renew(file: &Connection) -> Result<()> {
    file.execute("DELETE FROM checksum", [])?;
    let mut insert = file.prepare("INSERT INTO checksum VALUES (?, ?, ?)")?;
    for (source, sums) in count_all(file)? {
        for (part, sum) in sums {
            insert.execute(params![source, part, sum])?;
        }
    }
    Ok(())
}

fn count_all(file: &Connection) -> Result<BTreeMap<String, Sums>> {
    let schema = Table { name: "schema".into(), columns: vec![String::new(); 4], event: None };
    let whole = schema.count_rows_of(file, SCHEMA)?.values().fold(0, |all, sum| all ^ sum);
    let mut all = BTreeMap::from([(schema.name, Sums::from([(0, whole)]))]);
    for table in tables(file)? {
        let sums = table.count(file, None)?;
        all.extend((!sums.is_empty()).then_some((table.name, sums)));
    }
    Ok(all)
}

fn with_value(hash: u64, value: ValueRef) -> u64 {
    let with_bytes = |kind: u64, bytes: &[u8]| {
        let (words, rest) = bytes.as_chunks();
        let mut hash = with_word(hash, kind | (bytes.len() as u64) << 8);
        for word in words {
            hash = with_word(hash, u64::from_le_bytes(*word));
        }
        with_word(hash, rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
    };
    match value {
        ValueRef::Null => with_word(hash, 1),
        ValueRef::Integer(number) => with_word(with_word(hash, 2), number as u64),
        ValueRef::Real(number) => with_word(with_word(hash, 3), number.to_bits()),
        ValueRef::Text(bytes) => with_bytes(4, bytes),
        ValueRef::Blob(bytes) => with_bytes(5, bytes),
    }
}

/// Each step can be undone, so a change within one word always changes the hash.
fn with_word(hash: u64, word: u64) -> u64 {
    let mixed = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}
