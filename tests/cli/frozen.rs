//! The fixture of a released format, and what every later version must do with it.

use std::fs;

use rusqlite::Connection;
use serde_json::Value;

use crate::{
    home::{DATA_FILE, Home, assert_holds, fixture},
    server::Server,
};

/// A folder of `tests/fixtures`.
pub(crate) struct Frozen(pub(crate) &'static str);

pub(crate) fn tables_made_by(migration: &str) -> Vec<&str> {
    migration.split("CREATE TABLE ").skip(1).filter_map(|rest| rest.split(' ').next()).collect()
}

impl Frozen {
    pub(crate) fn stored(&self, name: &str) -> Vec<u8> {
        fs::read(fixture(&format!("{}/{name}", self.0))).unwrap()
    }

    pub(crate) fn lines(&self, name: &str) -> Vec<String> {
        String::from_utf8(self.stored(name)).unwrap().lines().map(Into::into).collect()
    }

    pub(crate) fn opened(&self) -> Home {
        Home::with_data_file(&self.stored("quermesse.sqlite"))
    }

    /// A home with these files, and no data.
    pub(crate) fn home_with(&self, names: &[&str]) -> Home {
        let home = Home::new();
        for name in names {
            fs::write(home.path(name), self.stored(name)).unwrap();
        }
        home
    }

    pub(crate) fn assert_rows_in(&self, tables: &[&str]) {
        let home = self.opened();
        let data = Connection::open(home.path(DATA_FILE)).unwrap();
        for table in tables {
            let sql = format!("SELECT count(*) FROM {table}");
            assert!(data.query_row(&sql, [], |row| row.get::<_, i64>(0)).unwrap() > 0, "{table}");
        }
    }

    /// Runs the recorded commands about one event.
    pub(crate) fn assert_answers(&self, home: &Home, event: &str) {
        let all = self.lines("answers.jsonl").into_iter();
        let all = all.map(|line| serde_json::from_str::<(String, Value)>(&line).unwrap());
        let own: Vec<_> = all.filter(|(command, _)| command.contains(event)).collect();
        assert!(!own.is_empty());
        for (command, then) in own {
            assert_holds(&home.json(&format!("bingo {command}")), &then, &command);
        }
    }

    /// Sends the recorded requests. One with no cookie is the organiser's.
    pub(crate) fn assert_pages(&self) {
        let home = self.opened();
        let server = Server::start(&home, "");
        for line in self.lines("pages.txt") {
            let [request, cookie, form, expected] = line.split(" | ").collect::<Vec<_>>()[..]
            else {
                panic!("{line}")
            };
            match cookie {
                "" => server.organise(request, form),
                _ => server.request(request, &[&format!("Cookie: {cookie}")], form),
            }
            .says(200, expected);
        }
    }
}
