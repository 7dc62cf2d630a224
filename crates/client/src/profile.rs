//! All that is kept for a player: settings, results, and each game's save with the one before it.

mod transfer;

use sanpan_grid::Millis;
use sanpan_play::{
    AnySession, FormatError, Game, GameId, GameResult, Mode, Record, Records, Session, Settings,
    Standing, Unsaved, Version,
};

pub(crate) use self::transfer::is_progress;
pub use self::transfer::{Export, ImportError, Imported};
use crate::replays::Library;
use crate::shelf::Shelf;
use crate::storage::{Contents, Nowhere, Storage, previous_name};
use crate::{BattleReplay, Notice, ReplayFetch, battle, unix_seconds};

const SETTINGS: &str = "settings.json";
/// Apart from the settings, as it holds a secret.
const BATTLE: &str = "battle.json";
const BATTLE_VERSION: Version = Version(1);
const RESULTS: &str = "results.jsonl";

fn save_name(game: GameId) -> String {
    format!("{}.jsonl", game.name())
}

fn slots(game: GameId) -> [String; 2] {
    [save_name(game), previous_name(&save_name(game))]
}

/// A player's saved data. Every change is queued for storage at once.
pub struct Profile {
    shelf: Shelf,
    settings: Settings,
    battle: battle::Preferences,
    records: Records,
    replays: Library,
}

impl Profile {
    /// The profile that `contents` describes, kept in `storage` from now on.
    pub fn new(storage: impl Storage + 'static, contents: Contents) -> Self {
        let mut shelf = Shelf::new(Box::new(storage), contents);
        let settings = shelf.read(SETTINGS, Settings::from_text).unwrap_or_default();
        let battle = shelf.read(BATTLE, |text| BATTLE_VERSION.read(text)).unwrap_or_default();
        let (records, skipped) = Records::from_log(shelf.text(RESULTS).unwrap_or_default());
        let is_newer = |error: &FormatError| matches!(error, FormatError::Newer(_));
        if skipped.errors.iter().any(is_newer) {
            shelf.notify(Notice::NewerResults);
        } else if !skipped.errors.is_empty() {
            shelf.set_aside(RESULTS);
            shelf.log(RESULTS, skipped.mended);
        }
        let replays = Library::new(&shelf.storage.archived());
        Self { shelf, settings, battle, records, replays }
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
    pub fn battle(&self) -> &battle::Preferences {
        &self.battle
    }

    /// Changes what is remembered for battles, and saves it if it differs.
    pub fn change_battle<T>(&mut self, change: impl FnOnce(&mut battle::Preferences) -> T) -> T {
        let before = self.battle.clone();
        let answer = change(&mut self.battle);
        if self.battle != before {
            self.shelf.replace(BATTLE, BATTLE_VERSION.write(&self.battle));
        }
        answer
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

    /// The saved game, paused, unless there is none or it is over. Reading a save can mend what a
    /// crash left, which is why this and its like change the profile.
    pub fn resume<G: Game>(&mut self) -> Option<Session<G>> {
        self.unfinished(&save_name(G::ID))
    }

    /// How the saved game of `game` stands, unless there is none or it is over.
    pub fn saved(&mut self, game: GameId) -> Option<GameResult> {
        Some(self.saved_game(game)?.result())
    }

    pub(crate) fn saved_game(&mut self, game: GameId) -> Option<AnySession> {
        self.unfinished_of(game, &save_name(game))
    }

    /// The games of `game` that are under way: the saved one, and the one that it displaced.
    pub fn games_under_way(&mut self, game: GameId) -> Vec<AnySession> {
        let games = slots(game).into_iter().filter_map(|name| self.unfinished_of(game, &name));
        games.filter(AnySession::is_under_way).collect()
    }

    /// The saved attempts at daily puzzles that count and are still open.
    pub fn open_attempts(&mut self, game: GameId) -> Vec<AnySession> {
        let mut games = self.games_under_way(game);
        games.retain(|saved| {
            let attempt = saved.day().and_then(|day| self.records.attempt(game, day));
            attempt.is_some_and(|it| it.id == saved.result().id && it.is_solved().is_none())
        });
        games
    }

    /// What a player who just presses Play gets: their open level, or their last choice in a game
    /// without levels.
    pub fn usual_mode(&self, game: GameId) -> Mode {
        let open = Mode::levels(game).take(self.records.open_level(game)).last();
        open.unwrap_or_else(|| self.settings.last_choice(game))
    }

    /// The game that a newer one displaced, if it was under way.
    pub fn previous<G: Game>(&mut self) -> Option<Session<G>> {
        self.unfinished(&previous_name(&save_name(G::ID))).filter(Session::is_under_way)
    }

    fn unfinished_of(&mut self, game: GameId, name: &str) -> Option<AnySession> {
        match game {
            GameId::Link => self.unfinished(name).map(AnySession::Link),
            GameId::Mines => self.unfinished(name).map(AnySession::Mines),
            GameId::Merge => self.unfinished(name).map(AnySession::Merge),
        }
    }

    fn unfinished<G: Game>(&mut self, name: &str) -> Option<Session<G>> {
        let session = self.shelf.read_once(name, Session::<G>::from_save)?;
        if session.game().outcome().is_none() {
            return Some(session);
        }
        // A crash can fall between saving the last move and logging the result.
        if self.records.result(session.id()).is_none_or(|result| result.outcome.is_none()) {
            self.record_ending(&session);
        }
        None
    }

    /// Makes `session` the saved game. One that was under way is recorded as abandoned and becomes
    /// the previous game, and then this returns true.
    pub fn begin<G: Game>(&mut self, session: &mut Session<G>, now: Millis) -> bool {
        let previous = previous_name(&save_name(G::ID));
        // Two running copies can leave one game at two points, so its id is not enough.
        let point = |of: &Session<G>| (of.id(), of.steps().len(), of.result(0).time);
        // Reading it first is what keeps a newer or damaged one from being overwritten.
        let restoring = self.previous::<G>().is_some_and(|game| point(&game) == point(session));
        let displaced =
            self.resume::<G>().filter(|game| point(game) != point(session) && game.is_under_way());
        let was_in_use = displaced.is_some();
        if let Some(game) = displaced {
            match game.result(unix_seconds()) {
                won if won.is_win() => self.record_ending(&game),
                abandoned => self.record(Record::Result(abandoned)),
            }
            self.shelf.replace_parsed(&previous, game.to_save(), game);
        }
        if let Some(day) = session.day().filter(|&day| self.records.attempt(G::ID, day).is_none()) {
            self.record(Record::Daily { game: G::ID, day, id: session.id() });
        }
        let whole = match session.take_unsaved(now) {
            Some(Unsaved::Whole(text)) => text,
            _ => session.to_save(),
        };
        self.shelf.replace(&save_name(G::ID), whole);
        if restoring && !was_in_use {
            // Nothing has taken its place, and an empty text is no game.
            self.shelf.replace(&previous, String::new());
        }
        was_in_use
    }

    /// Saves what is new in the session. If it has just ended, this records the result and
    /// returns the standing that it had to beat.
    pub fn save<G: Game>(&mut self, session: &mut Session<G>, now: Millis) -> Option<Standing> {
        match session.take_unsaved(now) {
            Some(Unsaved::Whole(text)) => self.shelf.replace(&save_name(G::ID), text),
            Some(Unsaved::Tail(lines)) => self.shelf.append(&save_name(G::ID), lines),
            None => {}
        }
        // A win that play goes on from counts at once, as for a daily streak.
        let game = session.game();
        let covers = |it: &GameResult| it.is_win() || (it.is_decided() && it.score >= game.score());
        if game.is_past_goal()
            && session.is_live()
            && session.has_begun()
            && !self.records.result(session.id()).is_some_and(covers)
        {
            self.record(Record::Result(session.result(unix_seconds())));
        }
        session.take_ending().then(|| {
            let before = self.records.standing(session.mode().clone());
            self.record_ending(session);
            before
        })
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

    fn record_ending<G: Game>(&mut self, session: &Session<G>) {
        let result = session.result(unix_seconds());
        self.record(Record::Result(result.clone()));
        // The replay is of the result that stands.
        let standing = self.records.result(result.id);
        if standing == Some(&result) || !self.has_replay(result.id) {
            let (file, storage) =
                (session.to_replay_file(result.date), self.shelf.storage.as_mut());
            self.replays.keep(result.id, result.date, &file, &self.records, storage);
        }
    }

    fn record(&mut self, record: Record) {
        self.shelf.log(RESULTS, record.to_line());
        self.records.add(record);
    }
}
