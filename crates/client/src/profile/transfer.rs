//! A player's progress as one file, and the merging of such a file into a profile.

use std::collections::{BTreeMap, HashSet};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use sanpan_play::replay::{ReplayError, ReplayFile};
use sanpan_play::{
    AnySession, FormatError, GameId, GameResult, Language, Record, Records, Settings, t,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Profile, RESULTS, SETTINGS, slots};
use crate::BattleReplay;
use crate::storage::Fetched;

/// How every exported file starts.
const MARK: &str = r#"{"sanpan-progress":"#;
const VERSION: u64 = 1;
/// The oldest replays beyond this are left out, so that the file can still be opened.
const MAX_REPLAY_BYTES: usize = 48 << 20;

type Texts = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct Bundle {
    #[serde(rename = "sanpan-progress")]
    version: u64,
    #[serde(default)]
    texts: Texts,
    #[serde(default)]
    replays: Texts,
}

/// An export that waits for its replays to be read.
pub struct Export {
    bundle: Bundle,
    /// Oldest first.
    reading: Vec<(String, Receiver<Fetched>)>,
    room: usize,
    left_out: usize,
}

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Results of past games.
    pub results: usize,
    /// Replays.
    pub replays: usize,
    /// Games under way.
    pub games: usize,
    /// Games under way that found no place, as two of the same game are under way here.
    pub games_left_out: usize,
}

/// Why a file was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is some other kind of file.
    NotProgress,
    /// A later release wrote it.
    Newer,
    /// It is damaged in this way.
    Damaged(String),
}

impl ImportError {
    /// The reason in words.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::NotProgress => t!(language, "import-not-progress"),
            Self::Newer => t!(language, "import-newer"),
            Self::Damaged(cause) => t!(language, "import-damaged", cause = cause),
        }
    }

    fn within(name: &str, error: &FormatError) -> Self {
        match error {
            FormatError::Newer(_) => Self::Newer,
            FormatError::Damaged { .. } => Self::Damaged(format!("{name}, {error}")),
        }
    }
}

impl Export {
    /// The file, once it is ready, and the number of replays that it lacks.
    pub fn poll(&mut self) -> Option<(String, usize)> {
        while let Some((name, answer)) = self.reading.last() {
            let text = match answer.try_recv() {
                Err(TryRecvError::Empty) => return None,
                Ok(Ok(Some(bytes))) if bytes.len() <= self.room => String::from_utf8(bytes).ok(),
                _ => None,
            };
            match text.filter(|text| ReplayFile::from_bytes(text.as_bytes()).is_ok()) {
                Some(text) => {
                    self.room -= text.len();
                    self.bundle.replays.insert(name.clone(), text);
                }
                None => self.left_out += 1,
            }
            self.reading.pop();
        }
        Some((serde_json::to_string(&self.bundle).ok()?, self.left_out))
    }
}

/// Whether the bytes start as exported progress does.
pub(crate) fn is_progress(bytes: &[u8]) -> bool {
    bytes.starts_with(MARK.as_bytes())
}

impl Bundle {
    fn from_bytes(bytes: &[u8]) -> Result<Self, ImportError> {
        let rest = bytes.strip_prefix(MARK.as_bytes()).ok_or(ImportError::NotProgress)?;
        let version = serde_json::Deserializer::from_slice(rest).into_iter::<u64>().next();
        if matches!(version, Some(Ok(version)) if version > VERSION) {
            return Err(ImportError::Newer);
        }
        serde_json::from_slice(bytes).map_err(|error| ImportError::Damaged(error.to_string()))
    }

    fn read<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, FormatError>,
    ) -> Result<Option<T>, ImportError> {
        let parsed = self.texts.get(name).map(|text| parse(text)).transpose();
        parsed.map_err(|error| ImportError::within(name, &error))
    }

    fn games(&self) -> Result<Vec<AnySession>, ImportError> {
        let mut games = Vec::new();
        for game in GameId::ALL {
            for name in slots(game) {
                games.extend(self.read(&name, |text| AnySession::from_save(game, text))?);
            }
        }
        Ok(games)
    }

    fn records(&self) -> Result<Vec<Record>, ImportError> {
        Ok(self.read(RESULTS, |log| Record::all_in(log).collect())?.unwrap_or_default())
    }
}

impl Profile {
    /// Starts to gather the settings, results, games and replays. The battle identity stays here.
    pub fn export(&mut self) -> Export {
        let mut texts = Texts::new();
        for game in GameId::ALL {
            let saves = self.games_under_way(game).into_iter().map(|game| game.to_save());
            texts.extend(slots(game).into_iter().zip(saves));
        }
        texts.insert(SETTINGS.into(), self.settings.to_text());
        texts.insert(
            RESULTS.into(),
            Records::from_log(self.shelf.text(RESULTS).unwrap_or_default()).1.mended,
        );
        let fetch = |name: String| {
            let (reply, answer) = mpsc::channel();
            self.shelf.storage.fetch(&name, reply);
            (name, answer)
        };
        Export {
            reading: self.replays.names().map(fetch).collect(),
            bundle: Bundle { version: VERSION, texts, replays: Texts::new() },
            room: MAX_REPLAY_BYTES,
            left_out: 0,
        }
    }

    /// Adds what an exported file has and this profile lacks. No game may be open meanwhile.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let bundle = Bundle::from_bytes(bytes)?;
        let (records, settings) = (bundle.records()?, bundle.read(SETTINGS, Settings::from_text)?);
        let games = bundle.games()?;
        let mut replays = Vec::new();
        for (name, text) in &bundle.replays {
            let file = ReplayFile::from_bytes(text.as_bytes());
            let refusal = |error| match error {
                ReplayError::Format(FormatError::Newer(_)) => ImportError::Newer,
                _ => ImportError::Damaged("a replay".into()),
            };
            replays.push((name, file.map_err(refusal)?));
        }

        let mut imported = Imported { results: self.merge_records(records), ..Imported::default() };
        self.merge_games(games, &mut imported);
        for (name, file) in replays {
            let is_new =
                self.replays.adopt(name, &file, &self.records, self.shelf.storage.as_mut());
            imported.replays += usize::from(is_new);
            // A battle's replay is reached from the history, which the file does not hold.
            if is_new
                && let Some(line) = BattleReplay::from_file(&file).ok().and_then(|it| it.to_kept())
            {
                self.change_battle(|kept| kept.matches.record(line));
            }
        }
        if let Some(merged) = settings.and_then(|theirs| merge_settings(&self.settings, theirs)) {
            self.change_settings(|settings| *settings = merged);
        }
        Ok(imported)
    }

    fn merge_records(&mut self, theirs: Vec<Record>) -> usize {
        let ours = self.records.clone();
        let known: HashSet<_> =
            self.shelf.text(RESULTS).unwrap_or_default().split_inclusive('\n').collect();
        let (mut added, mut games) = (Vec::new(), HashSet::new());
        for record in theirs.into_iter().filter(|record| !known.contains(&*record.to_line())) {
            match &record {
                // A best cleared elsewhere must not clear one earned here.
                Record::ClearBest(mode) if ours.standing(mode.clone()).games > 0 => {}
                Record::Result(result) => {
                    games.insert(result.id);
                    // The order of a game's results matters, so a later one of ours is logged again.
                    let later = ours.result(result.id).filter(|own| own.date > result.date);
                    added.push(record);
                    added.extend(later.cloned().map(Record::Result));
                }
                _ => added.push(record),
            }
        }
        for record in added {
            self.record(record);
        }
        games.len()
    }

    fn merge_games(&mut self, theirs: Vec<AnySession>, imported: &mut Imported) {
        for game in theirs.into_iter().filter(AnySession::is_under_way) {
            let GameResult { id, mode, time, .. } = game.result();
            // A game that went on after an undo is later than its own ending.
            let ending = self.records.result(id).filter(|result| result.outcome.is_some());
            if ending.is_some_and(|ending| ending.time >= time) {
                continue;
            }
            let ours = slots(mode.game()).map(|name| {
                let own = self.unfinished_of(mode.game(), &name).filter(AnySession::is_under_way);
                (name, own)
            });
            let progress = |of: &AnySession| (of.result().time, of.step_count());
            let same =
                ours.iter().find(|(_, own)| own.as_ref().is_some_and(|own| own.result().id == id));
            match same.or(ours.iter().find(|(_, own)| own.is_none())) {
                Some((_, Some(own))) if progress(own) >= progress(&game) => {}
                Some((name, _)) => {
                    self.shelf.replace(name, game.to_save());
                    imported.games += 1;
                }
                None => imported.games_left_out += 1,
            }
        }
    }
}

/// Takes each of `theirs` where the player has made no choice here.
fn merge_settings(ours: &Settings, mut theirs: Settings) -> Option<Settings> {
    /// `depth` is how many levels of `own` are mere groups of settings: the whole, and each game's.
    fn fill(own: &mut Value, default: &Value, theirs: &Value, depth: u8) {
        if own == default {
            own.clone_from(theirs);
        } else if let Some(group) = own.as_object_mut().filter(|_| depth > 0) {
            for (name, own) in group {
                fill(own, &default[name], &theirs[name], depth - 1);
            }
        }
    }
    // A folder on another machine means nothing here.
    theirs.link.picture_folder = None;
    let [own, default, theirs] = [ours, &Settings::default(), &theirs].map(serde_json::to_value);
    let mut own = own.ok()?;
    fill(&mut own, &default.ok()?, &theirs.ok()?, 2);
    serde_json::from_value(own).ok()
}
