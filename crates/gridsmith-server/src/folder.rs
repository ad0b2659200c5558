//! The folder of saved games: one JSON file for each, which is never seen half written.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::Serialize;

/// The stem of a file's name. It can name nothing outside the folder.
#[derive(Debug, Serialize)]
pub(crate) struct Id(String);

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Id, Self::Error> {
        let is_plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if is_plain && (1..=64).contains(&id.len()) {
            Ok(Id(id))
        } else {
            Err("An id is 1 to 64 small letters, digits and hyphens.")
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Entry {
    id: Id,
    /// In milliseconds since 1970.
    modified: f64,
}

/// Names the contents of a file. Coming from the bytes, it also shows a change by another program.
pub(crate) fn revision(contents: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(contents);
    format!("\"{:016x}\"", hasher.finish())
}

#[derive(Debug, Clone)]
pub(crate) struct Folder(PathBuf);

impl Folder {
    pub(crate) fn create(path: &Path) -> io::Result<Folder> {
        fs::create_dir_all(path)?;
        Ok(Folder(path.to_owned()))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    fn file(&self, id: &Id) -> PathBuf {
        self.0.join(format!("{}.json", id.0))
    }

    pub(crate) fn list(&self) -> io::Result<Vec<Entry>> {
        let entry = |file: fs::DirEntry| {
            let name = file.file_name().into_string().ok()?;
            let id = Id::try_from(name.strip_suffix(".json")?.to_owned()).ok()?;
            let since_1970 = file.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH);
            Some(Entry { id, modified: since_1970.unwrap_or_default().as_secs_f64() * 1000.0 })
        };
        let files = if_present(fs::read_dir(&self.0))?.into_iter().flatten();
        Ok(files.flatten().filter_map(entry).collect())
    }

    pub(crate) fn read(&self, id: &Id) -> io::Result<Option<Vec<u8>>> {
        if_present(fs::read(self.file(id)))
    }

    /// Replaces the revision `expected`, or with `None` makes a new file. Returns false, having
    /// written nothing, if something else is there.
    pub(crate) fn write(
        &self,
        id: &Id,
        contents: &[u8],
        expected: Option<&str>,
    ) -> io::Result<bool> {
        fs::create_dir_all(&self.0)?;
        // Two servers may share the folder. The lock goes with the handle, even after a kill.
        let lock = File::create(self.0.join(".lock"))?;
        lock.lock()?;
        if self.read(id)?.as_deref().map(revision).as_deref() != expected {
            return Ok(false);
        }
        // One name serves every write, so that kills leave no litter.
        let draft_path = self.0.join(".draft");
        let mut draft = File::create(&draft_path)?;
        draft.write_all(contents)?;
        // The newest file is the last game, and the kernel's own stamps are too coarse to say which.
        _ = draft.set_modified(SystemTime::now());
        draft.sync_all()?;
        drop(draft);
        fs::rename(draft_path, self.file(id))?;
        Ok(true)
    }

    pub(crate) fn erase(&self, id: &Id) -> io::Result<()> {
        if_present(fs::remove_file(self.file(id))).map(drop)
    }
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
