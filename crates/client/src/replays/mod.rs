//! The replays that are kept, and the rule by which old ones go.

mod battle;
mod battle_review;
mod race_review;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{self, Receiver, TryRecvError};

pub use battle::BattleReplay;
pub use battle_review::BattleReview;
use sanpan_play::replay::{EXTENSION, Kind, ReplayError, ReplayFile};
use sanpan_play::{GameResult, Language, Mode, Records, stored_name, t};

use crate::storage::{Change, Fetched, Storage, StorageError};

/// The latest replays of each game, and of battles, that are kept however they went.
pub(crate) const LATEST: usize = 100;

/// A replay in the archive. Its name says all this, so none is read until it is watched.
struct Kept {
    /// A game's name, or `battle`.
    kind: String,
    date: u64,
    id: u64,
}

impl Kept {
    fn name(&self) -> String {
        format!("{}-{}-{:016x}.{EXTENSION}", self.kind, self.date, self.id)
    }

    /// `None` for a name that this release would not have given, which is left alone.
    fn named(name: &str) -> Option<Self> {
        let mut parts = name.split(['-', '.']);
        let kind = parts.next()?.to_owned();
        let date = parts.next()?;
        let id = parts.next()?;
        let kept = Self { kind, date: date.parse().ok()?, id: u64::from_str_radix(id, 16).ok()? };
        (kept.name() == name).then_some(kept)
    }
}

/// The kept replays, oldest first.
pub(crate) struct Library(Vec<Kept>);

impl Library {
    pub(crate) fn new(names: &[String]) -> Self {
        let mut kept: Vec<_> = names.iter().filter_map(|name| Kept::named(name)).collect();
        kept.sort_by_key(|kept| (kept.date, kept.id));
        Self(kept)
    }

    /// Adds the replays that another running copy has stored.
    pub(crate) fn learn_of(&mut self, names: &[String]) {
        let stored = Self::new(names).0;
        self.0.retain(|kept| stored.iter().all(|other| other.id != kept.id));
        self.0.extend(stored);
        self.0.sort_by_key(|kept| (kept.date, kept.id));
    }

    pub(crate) fn has(&self, id: u64) -> bool {
        self.0.iter().any(|kept| kept.id == id)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(Kept::name)
    }

    /// Stores a replay from another device, and says so, unless its game has one here. If a
    /// game has several results, the replay of the one that stands is taken.
    pub(crate) fn adopt(
        &mut self,
        name: &str,
        file: &ReplayFile,
        records: &Records,
        storage: &mut dyn Storage,
    ) -> bool {
        let kind = stored_name(&file.kind());
        let Some(new) = Kept::named(name).filter(|new| new.kind == kind) else { return false };
        let stands = records.result(new.id).is_some_and(|result| result.date == new.date);
        let is_outdated = |kept: &mut Kept| stands && kept.id == new.id && kept.date != new.date;
        for gone in self.0.extract_if(.., is_outdated) {
            storage.change(Change::Remove { name: gone.name() });
        }
        if self.has(new.id) {
            return false;
        }
        storage.change(Change::Archive { name: new.name(), text: file.to_text() });
        self.0.insert(self.0.partition_point(|kept| kept.date <= new.date), new);
        true
    }

    pub(crate) fn fetch(&self, id: u64, storage: &mut dyn Storage) -> ReplayFetch {
        let (reply, answer) = mpsc::channel();
        if let Some(kept) = self.0.iter().rfind(|kept| kept.id == id) {
            storage.fetch(&kept.name(), reply);
        }
        ReplayFetch(answer)
    }

    /// Stores a replay in place of any earlier one of the same game, and prunes its kind.
    pub(crate) fn keep(
        &mut self,
        id: u64,
        date: u64,
        file: &ReplayFile,
        records: &Records,
        storage: &mut dyn Storage,
    ) {
        let new = Kept { kind: stored_name(&file.kind()), date, id };
        let others = self.0.iter().rev().filter(|kept| kept.kind == new.kind && kept.id != id);
        let mut old: HashSet<_> = others.clone().skip(LATEST - 1).map(|kept| kept.id).collect();
        if file.kind() != Kind::Battle {
            let ids = others.map(|kept| kept.id).chain([id]);
            let best = best_games(ids.filter_map(|id| records.result(id)));
            // Without its result there is no telling how good a game was.
            old.retain(|&id| !best.contains(&id) && records.result(id).is_some());
        }
        for gone in self.0.extract_if(.., |kept| kept.id == id || old.contains(&kept.id)) {
            storage.change(Change::Remove { name: gone.name() });
        }
        storage.change(Change::Archive { name: new.name(), text: file.to_text() });
        self.0.push(new);
    }
}

/// The ids of each mode's highest score and fastest win, among the assisted games and among the
/// others, and of its record time.
fn best_games<'a>(results: impl Iterator<Item = &'a GameResult>) -> HashSet<u64> {
    let mut groups: HashMap<(&Mode, bool), Vec<&GameResult>> = HashMap::new();
    for result in results {
        groups.entry((&result.mode, result.assisted)).or_default().push(result);
    }
    let bests = groups.values().flat_map(|games| {
        let scoring = games.iter().filter(|game| game.score > 0);
        let wins = games.iter().filter(|game| game.is_win());
        let records = games.iter().filter(|game| game.record_time().is_some());
        [
            scoring.min_by_key(|game| (Reverse(game.score), game.date)),
            wins.min_by_key(|game| (game.time, game.date)),
            records.min_by_key(|game| (game.time, game.date)),
        ]
    });
    bests.flatten().map(|game| game.id).collect()
}

/// Why a kept replay cannot be watched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unwatchable {
    /// It is not kept, or no longer.
    Gone,
    /// Storage failed.
    Storage(StorageError),
    /// It is not as it was saved.
    Refused(ReplayError),
}

impl From<ReplayError> for Unwatchable {
    fn from(error: ReplayError) -> Self {
        Self::Refused(error)
    }
}

impl Unwatchable {
    /// The reason in words.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Gone => t!(language, "replay-gone"),
            Self::Storage(error) => t!(language, "replay-unreadable", cause = error.text(language)),
            Self::Refused(error) => error.text(language),
        }
    }
}

/// A replay on its way from storage.
pub struct ReplayFetch(Receiver<Fetched>);

impl ReplayFetch {
    /// The answer, once it has arrived. It is given once.
    pub fn poll(&self) -> Option<Result<ReplayFile, Unwatchable>> {
        Some(match self.0.try_recv() {
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) | Ok(Ok(None)) => Err(Unwatchable::Gone),
            Ok(Err(error)) => Err(Unwatchable::Storage(error)),
            Ok(Ok(Some(bytes))) => ReplayFile::from_bytes(&bytes).map_err(Unwatchable::Refused),
        })
    }
}
