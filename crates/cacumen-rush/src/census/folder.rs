//! A census on disk.
//!
//! ```text
//! shard-3.manifest      the plan of shard 3
//! shard-3-unit-17.txt   one finished unit
//! shard-3.lock          empty, and locked while a run is at work on shard 3
//! ```
//!
//! A file is written under its name plus `.tmp`, flushed and renamed, so it is whole or absent.
//! The shards of one census may share a folder.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use cacumen_core::{Control, Error, ErrorCode, Result, bad_input, say};

use super::plan::share;
use super::{Database, EnumerateOptions, Plan, Totals, merge};

/// The folder that keeps the finished units of one shard.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    plan: Plan,
    /// The system lets go of it when the process ends, however that happens.
    lock: Mutex<Option<fs::File>>,
}

fn failed(path: &Path, cause: &io::Error) -> Error {
    Error::io(cause).about(path.display())
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some).map_err(|cause| failed(path, &cause)),
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let temporary = path.with_added_extension("tmp");
    let written = fs::File::create(&temporary).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&temporary, path)
    });
    written.map_err(|cause| {
        // If this fails too, the next run writes over the file.
        fs::remove_file(&temporary).ok();
        failed(path, &cause)
    })
}

/// The names of the files in a folder, sorted.
fn names(folder: &Path) -> Result<Vec<String>> {
    let name =
        |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into_owned());
    let names =
        fs::read_dir(folder).and_then(|entries| entries.map(name).collect::<io::Result<Vec<_>>>());
    let mut names = names.map_err(|cause| failed(folder, &cause))?;
    names.sort_unstable();
    Ok(names)
}

fn with_remedy(error: Error) -> Error {
    if error.code() != ErrorCode::Damaged {
        return error;
    }
    error.reworded(|lang, cause| {
        say!(
            lang,
            "{cause}: delete this one file, and run enumerate for its shard with the same options as before; finished units are kept",
            "{cause}: borra solo este archivo y ejecuta enumerate para su fragmento con las mismas opciones de antes; las unidades acabadas se conservan"
        )
    })
}

fn plans(folder: &Path) -> Result<Vec<Plan>> {
    let is_manifest = |name: &String| name.starts_with("shard-") && name.ends_with(".manifest");
    let plan = |name: String| {
        let path = folder.join(name);
        Plan::from_manifest(&read(&path)?.unwrap_or_default())
            .map_err(|error| with_remedy(error).about(path.display()))
    };
    names(folder)?.into_iter().filter(is_manifest).map(plan).collect()
}

impl Folder {
    /// Opens or creates the folder of a shard. It refuses one that holds another census.
    pub fn open(path: impl AsRef<Path>, options: &EnumerateOptions) -> Result<Self> {
        let path = path.as_ref().to_owned();
        let plan = Plan::new(options)?;
        fs::create_dir_all(&path).map_err(|cause| failed(&path, &cause))?;
        let present = plans(&path)?;
        if let Some(other) = present.iter().find(|other| !other.matches(&plan)) {
            let path = path.display();
            let theirs = other.settings();
            let ours = plan.settings();
            return Err(bad_input!(
                Mismatch,
                "{path} holds the census {theirs}, which does not match {ours}: use another folder",
                "{path} contiene el censo {theirs}, que no casa con {ours}: usa otra carpeta"
            )
            .naming(Plan::OPTIONS));
        }
        let folder = Self { path, plan, lock: Mutex::new(None) };
        if !present.contains(&folder.plan) {
            folder.claim()?;
            write(&folder.file("manifest"), &folder.plan.manifest())?;
            folder.release();
        }
        Ok(folder)
    }

    fn file(&self, ending: &str) -> PathBuf {
        self.path.join(format!("shard-{}.{ending}", self.plan.options.shard.index))
    }

    /// Keeps other runs off this shard until [`release`](Self::release), or says that one is on it.
    #[doc(hidden)]
    pub fn claim(&self) -> Result<()> {
        let mut lock = self.lock.lock().unwrap_or_else(PoisonError::into_inner);
        if lock.is_some() {
            return Ok(());
        }
        let path = self.file("lock");
        // Windows locks only a file that is open for reading or for writing, and not just to append.
        let file = fs::File::options().create(true).write(true).truncate(false).open(&path);
        let file = file.map_err(|cause| failed(&path, &cause))?;
        // A file system that has no locks is no reason to refuse the work.
        if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            let shard = self.plan.options.shard;
            let folder = self.path.display();
            return Err(bad_input!(
                InUse,
                "another run is already at work on shard {shard} in {folder}: wait for it, or stop it",
                "otra ejecución ya trabaja en el fragmento {shard} de {folder}: espera a que acabe, o detenla"
            ));
        }
        *lock = Some(file);
        Ok(())
    }

    #[doc(hidden)]
    pub fn release(&self) {
        self.lock.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    /// The plan of the shard.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The units that are kept intact, in order, with their totals.
    fn kept(&self) -> Result<Vec<(u64, Totals)>> {
        let mut kept = Vec::new();
        for name in names(&self.path)? {
            let unit =
                name.strip_suffix(".txt").and_then(|stem| stem.rsplit('-').next()?.parse().ok());
            let Some(unit) = unit.filter(|&unit| name == self.plan.unit_name(unit)) else {
                continue;
            };
            let bytes = read(&self.path.join(name))?.unwrap_or_default();
            kept.extend(self.plan.check_unit(unit, &bytes).map(|totals| (unit, totals)));
        }
        kept.sort_unstable_by_key(|&(unit, _)| unit);
        Ok(kept)
    }

    /// The units that are still to be run, in order: those absent and those damaged.
    pub fn missing(&self) -> Result<impl Iterator<Item = u64> + Send + use<>> {
        let kept = self.kept()?;
        Ok((1..=self.plan.units())
            .filter(move |unit| kept.binary_search_by_key(unit, |k| k.0).is_err()))
    }

    /// The totals of the units that are kept.
    pub fn totals(&self) -> Result<Totals> {
        let mut sum = Totals::default();
        self.kept()?.into_iter().for_each(|(_, totals)| sum += totals);
        Ok(sum)
    }

    /// Checks and keeps the bytes that [`Plan::run_unit`] gave.
    pub fn store(&self, unit: u64, bytes: &[u8]) -> Result<()> {
        let name = self.plan.unit_name(unit);
        self.plan.check_unit(unit, bytes).map_err(|error| error.about(&name))?;
        write(&self.path.join(name), bytes)
    }

    /// Runs and keeps the missing units on every thread, and returns the shard's totals.
    /// Progress counts only those units. It fails at once if another run is on this shard.
    pub fn run(&self, control: &Control) -> Result<Totals> {
        if self.missing()?.next().is_none() {
            return self.totals();
        }
        self.claim()?;
        let totals = self.run_missing(control);
        self.release();
        totals
    }

    fn run_missing(&self, control: &Control) -> Result<Totals> {
        // How many units are missing before each one that is kept.
        let gaps: Vec<u64> =
            self.kept()?.iter().zip(1..).map(|(&(unit, _), nth)| unit - nth).collect();
        let count = self.plan.units().saturating_sub(gaps.len() as u64);
        share(&self.plan, count, control, |walkers, nth| {
            let unit = nth + 1 + gaps.partition_point(|&gap| gap <= nth) as u64;
            self.store(unit, &self.plan.run_unit_with(walkers, unit, control)?)
        })?;
        self.totals()
    }

    /// Joins the shards in these folders, as [`merge`] does.
    pub fn merge(folders: &[impl AsRef<Path>]) -> Result<Database> {
        let mut shards = Vec::new();
        let mut paths = Vec::new();
        for folder in folders.iter().map(AsRef::as_ref) {
            let found = plans(folder)?;
            let name = folder.display().to_string();
            if found.is_empty() {
                return Err(bad_input!(
                    Incomplete,
                    "{name} holds no census: it has no manifest",
                    "{name} no contiene un censo: no tiene manifiesto"
                ));
            }
            paths.extend(found.iter().map(|_| folder));
            shards.extend(found.into_iter().map(|plan| (name.clone(), plan)));
        }
        merge(&shards, |at, unit| read(&paths[at].join(shards[at].1.unit_name(unit))))
    }
}
