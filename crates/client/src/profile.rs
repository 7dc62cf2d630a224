//! All that is kept for a player: settings, results, unfinished games and replays.

mod backfill;
mod saves;
mod transfer;

use sanpan_battle::{LocalServer, RoomCode, SavedRoom};
use sanpan_play::{FormatError, Mode, Record, Records, Settings, Version};

pub use self::backfill::Backfill;
pub(crate) use self::transfer::is_progress;
pub use self::transfer::{Export, ImportError, Imported};
use crate::battle::Preferences;
use crate::replays::Library;
use crate::shelf::Shelf;
use crate::storage::{BATTLE, Contents, Nowhere, SETTINGS, Storage};
use crate::{BattleReplay, Notice, ReplayFetch};

const LOCAL_MATCH: &str = "bots-match.json";
/// The room within has a format of its own.
const LOCAL_MATCH_VERSION: Version = Version(1);
const RESULTS: &str = "results.jsonl";

/// A player's saved data. Every change is queued for storage at once.
pub struct Profile {
    shelf: Shelf,
    settings: Settings,
    battle: Preferences,
    records: Records,
    replays: Library,
    /// The id of a game that the player has agreed to give up for the next one to begin.
    pub(crate) giving_up: Option<u64>,
}

impl Profile {
    /// The profile that `contents` describes, kept in `storage` from now on.
    pub fn new(storage: impl Storage + 'static, contents: Contents) -> Self {
        let mut shelf = Shelf::new(Box::new(storage), contents);
        let settings = shelf.read(SETTINGS, Settings::from_text).unwrap_or_default();
        let battle = shelf.read(BATTLE, Preferences::from_text).unwrap_or_default();
        let (records, skipped) = Records::from_log(shelf.text(RESULTS).unwrap_or_default());
        let is_newer = |error: &FormatError| matches!(error, FormatError::Newer(_));
        if skipped.errors.iter().any(is_newer) {
            shelf.notify(Notice::NewerResults);
        } else if !skipped.errors.is_empty() {
            let kept_as = shelf.set_aside(RESULTS);
            shelf.notify(Notice::Damaged { name: RESULTS.to_owned(), kept_as });
            shelf.log(RESULTS, skipped.mended);
        }
        let replays = Library::new(&shelf.storage.archived());
        Self { shelf, settings, battle, records, replays, giving_up: None }
    }

    /// The profile in a folder. `waker` is called when there is a notice.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(path: &std::path::Path, waker: crate::Waker) -> Self {
        let (folder, contents) = crate::storage::Folder::open(path, waker);
        Self::new(folder, contents)
    }

    /// An empty profile that is never stored.
    pub fn in_memory() -> Self {
        Self::new(Nowhere::default(), Contents::new())
    }

    /// Asks for what other running copies or tabs have stored since this one started.
    pub fn refresh(&mut self) {
        self.shelf.ask_to_reread();
    }

    /// Whether a [`refresh`](Self::refresh) has yet to be taken in.
    pub fn is_refreshing(&self) -> bool {
        self.shelf.is_rereading()
    }

    /// Takes in a refresh once its answer has come, and says whether that changed anything. A folder
    /// answers at once, unless the disk is slow.
    pub fn take_refresh(&mut self) -> bool {
        let Some(archived) = self.shelf.take_reread() else { return false };
        if let Some(settings) = self.shelf.read(SETTINGS, Settings::from_text) {
            self.settings = settings;
        }
        if let Some(battle) = self.shelf.read(BATTLE, Preferences::from_text) {
            self.battle = battle;
        }
        self.records = Records::from_log(self.shelf.text(RESULTS).unwrap_or_default()).0;
        self.replays.learn_of(&archived);
        true
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and saves them if they differ.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.shelf.replace(SETTINGS, self.settings.to_text());
        }
    }

    /// What is remembered for battles.
    pub fn battle(&self) -> &Preferences {
        &self.battle
    }

    /// Changes what is remembered for battles, and saves it if it differs.
    pub fn change_battle<T>(&mut self, change: impl FnOnce(&mut Preferences) -> T) -> T {
        let before = self.battle.clone();
        let answer = change(&mut self.battle);
        if self.battle != before {
            self.shelf.replace(BATTLE, self.battle.to_text());
        }
        answer
    }

    /// Whether a match against bots was cut off, as by a reload.
    pub fn has_local_match(&self) -> bool {
        self.shelf.text(LOCAL_MATCH).is_some()
    }

    /// The room of that match, and its code.
    pub(crate) fn local_match(&mut self, seed: u64) -> Option<(LocalServer, RoomCode)> {
        self.shelf.read(LOCAL_MATCH, |text| {
            let saved: SavedRoom = LOCAL_MATCH_VERSION.read(text)?;
            let code = saved.code();
            let server = LocalServer::restore(saved, seed)
                .map_err(|why| FormatError::Damaged { line: 1, cause: why.to_string() })?;
            Ok((server, code))
        })
    }

    pub(crate) fn keep_local_match(&mut self, saved: Option<&SavedRoom>) {
        let text = saved.map(|saved| LOCAL_MATCH_VERSION.write(saved)).unwrap_or_default();
        if self.shelf.text(LOCAL_MATCH).unwrap_or_default() != text {
            self.shelf.replace(LOCAL_MATCH, text);
        }
    }

    /// The results of past games.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Forgets the best scores of a mode.
    pub fn clear_best(&mut self, mode: impl Into<Mode>) {
        self.record(Record::ClearBest(mode.into()));
    }

    /// The next thing that the player must be told.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.shelf.take_notice()
    }

    /// Whether the replay of the game with this result id is kept.
    pub fn has_replay(&self, id: u64) -> bool {
        self.replays.has(id)
    }

    /// Starts to read the replay of the game with this result id.
    pub fn fetch_replay(&mut self, id: u64) -> ReplayFetch {
        self.replays.fetch(id, self.shelf.storage.as_mut())
    }

    /// Adds a battle that the player was in to their history, with its replay.
    pub fn keep_battle(&mut self, replay: &BattleReplay) {
        let Some(line) = replay.to_kept() else { return };
        self.change_battle(|kept| kept.matches.record(line));
        // A player who comes back to watch the end keeps the replay that they are in.
        if replay.recording.has_own_play() || !self.has_replay(replay.id()) {
            let storage = self.shelf.storage.as_mut();
            self.replays.keep(replay.id(), replay.date, &replay.to_file(), &self.records, storage);
        }
    }

    fn record(&mut self, record: Record) {
        self.shelf.log(RESULTS, record.to_line());
        self.records.add(record);
    }
}
