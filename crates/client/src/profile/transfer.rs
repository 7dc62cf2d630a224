//! A player's progress as one file, and the merging of such a file into a profile.

use std::collections::{BTreeMap, HashSet};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use sanpan_play::replay::{ReplayError, ReplayFile};
use sanpan_play::{
    AnySession, FormatError, GameId, GameResult, Language, Record, Records, Settings, goes_on_from,
    t,
};
use serde::{Deserialize, Serialize};

use super::saves::{current_name, game_of};
use super::{Profile, RESULTS};
use crate::BattleReplay;
use crate::battle::Preferences;
use crate::storage::{Fetched, SETTINGS, kept_name, merge_choices};

/// How every exported file starts, piece by piece, since an editor may put spaces between them.
const MARK: [&str; 3] = ["{", r#""sanpan-progress""#, ":"];
const VERSION: u64 = 1;
/// The ratings against bots, without the rest of what is kept for battles.
const BOT_RATINGS: &str = "bot-ratings.json";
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
    /// Always 0, since every game under way finds a place.
    pub games_left_out: usize,
}

/// Why a file was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is some other kind of file.
    NotProgress,
    /// A later release wrote it.
    Newer,
    /// It is damaged in this way, which is said in English and for programmers.
    Damaged(String),
}

impl ImportError {
    /// The reason in words.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::NotProgress => t!(language, "import-not-progress"),
            Self::Newer => t!(language, "import-newer"),
            Self::Damaged(_) => t!(language, "import-damaged"),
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
    /// Leaves the replays out, which makes it small enough for a clipboard.
    #[must_use]
    pub fn without_replays(self) -> Self {
        Self { reading: Vec::new(), ..self }
    }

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
    after_mark(bytes).is_some()
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

fn after_mark(bytes: &[u8]) -> Option<&[u8]> {
    MARK.iter().try_fold(without_bom(bytes), |rest, piece| {
        rest.trim_ascii_start().strip_prefix(piece.as_bytes())
    })
}

impl Bundle {
    fn from_bytes(bytes: &[u8]) -> Result<Self, ImportError> {
        let rest = after_mark(bytes).ok_or(ImportError::NotProgress)?;
        let version = serde_json::Deserializer::from_slice(rest).into_iter::<u64>().next();
        if matches!(version, Some(Ok(version)) if version > VERSION) {
            return Err(ImportError::Newer);
        }
        serde_json::from_slice(without_bom(bytes))
            .map_err(|error| ImportError::Damaged(error.to_string()))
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
        let mut saves: Vec<_> =
            self.texts.keys().filter_map(|it| Some((game_of(it)?, it))).collect();
        // The game that was played last there is the one to go on with here.
        saves.sort_by_key(|(game, name)| **name != current_name(*game));
        let read = |(game, name): (_, &String)| {
            self.read(name, |text| AnySession::from_save(game, text)).transpose()
        };
        saves.into_iter().filter_map(read).collect()
    }

    fn records(&self) -> Result<Vec<Record>, ImportError> {
        Ok(self.read(RESULTS, |log| Record::all_in(log).collect())?.unwrap_or_default())
    }
}

impl Profile {
    /// Starts to gather the settings, results, games and replays. The battle identity stays here.
    /// In a browser it has other tabs' work only after a [`refresh`](Self::refresh) has been taken in.
    pub fn export(&mut self) -> Export {
        self.refresh();
        self.take_refresh();
        let saves = GameId::ALL.into_iter().flat_map(|game| self.kept_saves(game));
        let mut texts: Texts = saves.map(|save| (save.name, save.session.to_save())).collect();
        texts.insert(SETTINGS.into(), self.settings.to_text());
        if !self.battle.bot_ratings.is_empty() {
            let mut ratings = Preferences::default();
            ratings.bot_ratings.clone_from(&self.battle.bot_ratings);
            texts.insert(BOT_RATINGS.into(), ratings.to_text());
        }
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

    /// Adds what an exported file has and this profile lacks.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let bundle = Bundle::from_bytes(bytes)?;
        let records = bundle.records()?;
        let settings = bundle.read(SETTINGS, Settings::from_text)?;
        let games = bundle.games()?;
        let ratings = bundle.read(BOT_RATINGS, Preferences::from_text)?;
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
        imported.games = self.merge_games(games);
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
        if let Some(theirs) = ratings {
            self.change_battle(|kept| kept.bot_ratings.merge(&theirs.bot_ratings));
        }
        if let Some(mut theirs) = settings {
            // A folder on another machine means nothing here.
            theirs.link.picture_folder = None;
            // Theirs count where the player has made no choice here.
            if let Some(merged) = merge_choices(&Settings::default(), &self.settings, &theirs) {
                self.change_settings(|settings| *settings = merged);
            }
        }
        Ok(imported)
    }

    fn merge_records(&mut self, theirs: Vec<Record>) -> usize {
        let ours = self.records.clone();
        let known: HashSet<_> =
            self.shelf.text(RESULTS).unwrap_or_default().split_inclusive('\n').collect();
        let mut added = Vec::new();
        let mut games = HashSet::new();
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

    /// Gives how many games were new here, or further on than here.
    fn merge_games(&mut self, theirs: Vec<AnySession>) -> usize {
        let mut count = 0;
        for game in theirs.into_iter().filter(AnySession::is_under_way) {
            let GameResult { id, mode, time, score, .. } = game.result();
            let text = game.to_save();
            let ours = self.kept_saves(mode.game());
            let copies = ours.iter().filter(|own| own.session.result().id == id);
            let copies: Vec<_> = copies.map(|own| (own, own.session.to_save())).collect();
            // A game that went on after an undo is later than its own ending.
            let ending = self.records.result(id).filter(|result| result.outcome.is_some());
            if ending.is_some_and(|ending| ending.time >= time && ending.score >= score)
                || copies.iter().any(|(_, own)| goes_on_from(own, &text))
            {
                continue;
            }
            let earlier = copies.iter().find(|(_, own)| goes_on_from(&text, own));
            let current = current_name(mode.game());
            let name = match earlier {
                Some((own, _)) => own.name.clone(),
                None if ours.iter().all(|own| own.name != current) => current,
                None => kept_name(&current, &text),
            };
            self.shelf.import(&name, text);
            count += 1;
        }
        count
    }
}
