//! The last good copy, backups, and recovery from damage.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::backup::Backup;

use super::file::{FILE_NAME, MIGRATIONS, checked_version, connect, migrate, open_private, passes};
use super::{Library, LibraryError, Result, Snapshot};

const LAST_GOOD: &str = "library-last-good.sqlite";

/// Every copy's name starts with this, so that erasing finds them all.
const COPY_PREFIX: &str = "library-";

impl Library {
    pub fn back_up(&self, path: &Path) -> Result<()> {
        let _lock = self.lock()?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let partial = tempfile::NamedTempFile::new_in(folder)?.into_temp_path();
        copy(&self.open_to_write(MIGRATIONS)?, &mut connect(&partial)?)?;
        partial.persist(path).map_err(|failure| failure.error.into())
    }

    /// Replaces the library with a backup. What it replaces stays beside it as a copy.
    pub fn restore(&self, backup: &Path) -> Result<()> {
        let restored = load(backup)?;
        let _lock = self.lock()?;
        match self.open_to_write(MIGRATIONS) {
            Ok(present) => self.copy_aside(&present, "library-before-restore.sqlite")?,
            Err(LibraryError::LibraryDamaged { .. }) => self.set_damaged_file_aside()?,
            Err(error) => return Err(error),
        }
        self.replace_with(&restored)
    }

    /// Sets a damaged file aside, and goes on from the last good copy or from nothing. A sound library is left alone.
    pub fn recover(&self, from_copy: bool) -> Result<()> {
        match self.snapshot() {
            Err(LibraryError::LibraryDamaged { .. }) => {}
            other => return other.map(drop),
        }
        let _lock = self.lock()?;
        let restored = from_copy.then(|| load(&self.last_good())).transpose()?;
        self.set_damaged_file_aside()?;
        match restored {
            Some(restored) => self.replace_with(&restored),
            None => Ok(move_if_present(&self.last_good(), &self.unused_name("unused-copy"))?),
        }
    }

    /// The thorough check, which unlike the one at every opening also compares the indexes with the tables.
    pub fn indexes_are_sound(&self) -> Result<bool> {
        self.read(|connection| passes(connection, "integrity_check"))
    }

    pub fn rebuild_indexes(&self) -> Result<()> {
        self.write(|transaction| Ok(transaction.execute_batch("REINDEX")?))
    }

    pub(super) fn last_good(&self) -> PathBuf {
        self.home.join(LAST_GOOD)
    }

    pub(super) fn refresh_last_good(&self, connection: &Connection) -> Result<()> {
        self.copy_aside(connection, LAST_GOOD)
    }

    pub(super) fn copy_aside(&self, connection: &Connection, name: &str) -> Result<()> {
        let partial = self.home.join("library-partial.sqlite");
        open_private(&partial)?.set_len(0)?;
        let outcome = connect(&partial).and_then(|mut target| {
            target.execute_batch("PRAGMA journal_mode = OFF")?;
            copy(connection, &mut target)
        });
        match outcome {
            Ok(()) => fs::rename(&partial, self.home.join(name))?,
            Err(_) => fs::remove_file(&partial)?,
        }
        outcome
    }

    pub(super) fn remove_copies(&self) -> io::Result<()> {
        for file in fs::read_dir(&self.home)? {
            let file = file?;
            let name = file.file_name().to_string_lossy().into_owned();
            if name.starts_with(COPY_PREFIX) && name.contains(".sqlite") {
                fs::remove_file(file.path())?;
            }
        }
        Ok(())
    }

    fn replace_with(&self, restored: &Connection) -> Result<()> {
        if !self.path().exists() {
            open_private(&self.path())?;
        }
        copy(restored, &mut connect(&self.path())?)?;
        self.refresh_last_good(restored)
    }

    fn set_damaged_file_aside(&self) -> io::Result<()> {
        let aside = self.unused_name("damaged");
        move_if_present(&self.home.join(format!("{FILE_NAME}-journal")), &aside.with_extension("sqlite-journal"))?;
        move_if_present(&self.path(), &aside)
    }

    fn unused_name(&self, label: &str) -> PathBuf {
        let name = |number: u32| self.home.join(format!("{COPY_PREFIX}{label}-{number}.sqlite"));
        (1..u32::MAX).map(name).find(|path| !path.exists()).unwrap_or_else(|| name(0))
    }
}

/// A backup, read into memory, checked in full and brought to the present schema.
fn load(path: &Path) -> Result<Connection> {
    let loaded = connect(path).and_then(|file| {
        let version = checked_version(&file, MIGRATIONS)?;
        if version == 0 || !passes(&file, "integrity_check")? {
            return Err(LibraryError::NotABackup);
        }
        let mut memory = Connection::open_in_memory()?;
        copy(&file, &mut memory)?;
        migrate(&mut memory, version, MIGRATIONS)?;
        Snapshot::load(&memory)?;
        Ok(memory)
    });
    loaded.map_err(|error| if error == LibraryError::LibraryNewer { error } else { LibraryError::NotABackup })
}

fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    Ok(Backup::new(from, to)?.run_to_completion(i32::MAX, Duration::from_millis(50), None)?)
}

fn move_if_present(from: &Path, to: &Path) -> io::Result<()> {
    if from.exists() { fs::rename(from, to) } else { Ok(()) }
}
