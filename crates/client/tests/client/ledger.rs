//! Watches a data folder under random play, and fails if a game or a result goes without a question.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use sanpan_client::Profile;
use sanpan_client::storage::{Contents, Nowhere};
use sanpan_play::{AnySession, Game, GameId, Session};

/// What a player agrees to may be stored this many checks after the question has gone.
const GRACE: usize = 3;

/// What the folder held at the last check.
pub(crate) struct Ledger {
    folder: PathBuf,
    /// The ids of unfinished games that a player would miss.
    games: BTreeSet<u64>,
    /// The ids of games and matches that have ended.
    results: BTreeSet<u64>,
    checks_since_question: usize,
    /// How many games were given up after a question.
    pub(crate) given_up: usize,
}

impl Ledger {
    pub(crate) fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            games: BTreeSet::new(),
            results: BTreeSet::new(),
            checks_since_question: GRACE + 1,
            given_up: 0,
        }
    }

    /// A question is on the screen.
    pub(crate) fn note_question(&mut self) {
        self.checks_since_question = 0;
    }

    pub(crate) fn check(&mut self) {
        let mut profile = Profile::new(Nowhere::default(), self.contents());
        let unfinished = GameId::ALL.map(|game| profile.unfinished_games(game)).concat();
        // A game that is undone to its start is not under way, but it is still the saved one.
        let saved = GameId::ALL.map(|game| profile.saved(game)).into_iter().flatten();
        let kept: BTreeSet<_> =
            unfinished.iter().map(AnySession::result).chain(saved).map(|it| it.id).collect();
        let ended = profile.records().results().iter().filter(|it| it.outcome.is_some());
        let matches = profile.battle().matches.lines().iter().filter_map(|line| line.replay);
        let results: BTreeSet<_> = ended.map(|it| it.id).chain(matches).collect();
        assert_eq!(profile.take_notice(), None);
        assert!(results.is_superset(&self.results), "a result has gone");

        let lost =
            self.games.iter().filter(|id| !kept.contains(id) && !results.contains(id)).count();
        let allowed = usize::from(self.checks_since_question <= GRACE);
        assert!(lost <= allowed, "a game has gone without a question");
        self.given_up += lost;
        self.checks_since_question += 1;
        self.results = results;
        let is_expert = profile.settings().mines.expert.is_on;
        let missed = unfinished.iter().filter(|game| would_be_missed(game, is_expert));
        self.games = missed.map(|game| game.result().id).collect();
    }

    /// Reads the folder between two writes.
    fn contents(&self) -> Contents {
        let Ok(lock) = File::open(self.folder.join("lock")) else { return Contents::new() };
        lock.lock().unwrap();
        let names = fs::read_dir(&self.folder).unwrap().map(|file| file.unwrap().file_name());
        let names = names.map(|name| name.into_string().unwrap()).filter(|it| it.contains(".json"));
        names.map(|name| (name.clone(), Ok(fs::read(self.folder.join(name)).unwrap()))).collect()
    }
}

/// Minesweeper starts again without a question after one click, and for an expert at any time.
fn would_be_missed(game: &AnySession, is_expert: bool) -> bool {
    match game {
        AnySession::Mines(session) => !is_expert && turns(session) > 1,
        AnySession::Link(_) | AnySession::Merge(_) => true,
    }
}

fn turns<G: Game>(session: &Session<G>) -> usize {
    session.steps().iter().filter(|step| G::is_turn(&step.play)).count()
}
