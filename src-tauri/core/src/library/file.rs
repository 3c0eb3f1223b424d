//! Opens, checks, migrates and locks the library's file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::error::DAMAGED;
use super::{Library, LibraryError, Result};

/// Step `n` takes schema version `n` to `n + 1`.
pub(super) const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];

/// "HNDF", which tells our file from any other SQLite database.
const APPLICATION_ID: u32 = 0x484E_4446;

pub(super) const FILE_NAME: &str = "library.sqlite";

impl Library {
    pub(super) fn path(&self) -> PathBuf {
        self.home.join(FILE_NAME)
    }

    /// Runs `work` on one consistent state. Where there is no library yet, it sees an empty one.
    pub(super) fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let outcome = self.open_to_read().and_then(|mut connection| work(&*connection.transaction()?));
        outcome.map_err(|error| self.explain(error))
    }

    /// Runs `work` in one transaction, then refreshes the last good copy.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        let _lock = self.lock()?;
        self.write_locked(work)
    }

    pub(super) fn write_locked<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        let outcome = self.open_to_write(MIGRATIONS).and_then(|mut connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let answer = work(&transaction)?;
            transaction.commit()?;
            // The change is made; without room for a fresh copy the older one still serves.
            let _ = self.refresh_last_good(&connection);
            Ok(answer)
        });
        outcome.map_err(|error| self.explain(error))
    }

    /// Held while the file or its copies change. The system releases it if the process dies.
    pub(super) fn lock(&self) -> Result<File> {
        create_private_folder(&self.home)?;
        let lock = open_private(&self.home.join("lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    fn open_to_read(&self) -> Result<Connection> {
        if self.path().try_exists()? {
            let connection = connect(&self.path())?;
            match checked_version(&connection, MIGRATIONS)? {
                0 => {}
                version if version == MIGRATIONS.len() => return Ok(connection),
                _ => return self.lock().and_then(|_lock| self.open_to_write(MIGRATIONS)),
            }
        }
        self.refuse_emptied_file()?;
        let mut empty = Connection::open_in_memory()?;
        migrate(&mut empty, 0, MIGRATIONS)?;
        Ok(empty)
    }

    pub(super) fn open_to_write(&self, migrations: &[&str]) -> Result<Connection> {
        self.refuse_emptied_file()?;
        if !self.path().try_exists()? {
            open_private(&self.path())?;
        }
        let mut connection = connect(&self.path())?;
        let version = checked_version(&connection, migrations)?;
        if version < migrations.len() {
            if version > 0 {
                self.copy_aside(&connection, &format!("library-schema-{version}.sqlite"))?;
            }
            migrate(&mut connection, version, migrations)?;
        }
        Ok(connection)
    }

    /// SQLite takes a lost or emptied file for a new one, whose first change would overwrite the last good copy.
    fn refuse_emptied_file(&self) -> Result<()> {
        let has_copy = self.last_good().exists();
        if has_copy && !fs::metadata(self.path()).is_ok_and(|file| file.len() > 0) { Err(DAMAGED) } else { Ok(()) }
    }

    fn explain(&self, error: LibraryError) -> LibraryError {
        if error == DAMAGED { LibraryError::LibraryDamaged { has_copy: self.last_good().exists() } } else { error }
    }
}

pub(super) fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(Duration::from_secs(20))?;
    connection.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF",
    )?;
    Ok(connection)
}

/// The schema version of a sound library; 0 for a file that was never written.
pub(super) fn checked_version(connection: &Connection, migrations: &[&str]) -> Result<usize> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let (id, version, tables): (u32, u32, u32) = connection.query_row(query, [], |row| row.try_into())?;
    match (id, version as usize) {
        (0, 0) if tables == 0 => Ok(0),
        (APPLICATION_ID, version) if version > migrations.len() => Err(LibraryError::LibraryNewer),
        (APPLICATION_ID, version @ 1..) if passes(connection, "quick_check")? => Ok(version),
        _ => Err(DAMAGED),
    }
}

pub(super) fn passes(connection: &Connection, check: &str) -> Result<bool> {
    Ok(connection.query_row(&format!("PRAGMA {check}(1)"), [], |row| row.get::<_, String>(0))? == "ok")
}

pub(super) fn migrate(connection: &mut Connection, from: usize, migrations: &[&str]) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for step in &migrations[from..] {
        transaction.execute_batch(step)?;
    }
    let version = migrations.len();
    transaction.execute_batch(&format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}"))?;
    Ok(transaction.commit()?)
}

pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

pub(super) fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).write(true).truncate(false).open(path)
}
