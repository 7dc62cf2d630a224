//! What the menus say about the games that a player can go on with.

use sanpan_play::daily::{Day, day_name};
use sanpan_play::{AnySession, GameId, Language, Mode, Records, figures, progress, t};

use crate::{Profile, Question};

/// What the obvious button into a game leads to.
pub(super) enum NextGame {
    Saved(Box<AnySession>),
    New(Mode),
}

/// A game as the home screen shows it.
pub struct Overview {
    game: GameId,
    next: NextGame,
    /// How many unfinished games the obvious button does not lead to.
    pub other_games: usize,
}

impl Profile {
    /// What a player who just presses Play gets: their open level, or their last choice in free
    /// play if they have played that more lately or the game has no levels.
    pub fn usual_mode(&self, game: GameId) -> Mode {
        let choice = self.settings().last_choice(game);
        let is_level = |mode: &Mode| mode.game() == game && mode.level_number().is_some();
        let results = self.records().results().iter();
        let latest = results.filter(|it| it.mode == choice || is_level(&it.mode));
        match latest.max_by_key(|result| result.date) {
            Some(result) if result.mode == choice && !self.records().is_daily(result.id) => choice,
            _ => Mode::levels(game).take(self.records().open_level(game)).last().unwrap_or(choice),
        }
    }

    /// The unfinished game in a level, preset or size. Daily puzzles have places of their own.
    pub fn unfinished_in(&mut self, mode: &Mode) -> Option<AnySession> {
        let mut games = self.unfinished_games(mode.game()).into_iter();
        games.find(|game| game.result().mode == *mode && game.puzzle_day().is_none())
    }

    /// The saved attempts at daily puzzles that count and are still open.
    pub fn open_attempts(&mut self, game: GameId) -> Vec<AnySession> {
        let mut games = self.unfinished_games(game);
        games.retain(|saved| {
            let attempt = saved.day().and_then(|day| self.records().attempt(game, day));
            attempt.is_some_and(|it| it.id == saved.result().id && it.is_solved().is_none())
        });
        games
    }

    pub(super) fn next_game(&mut self, game: GameId) -> NextGame {
        let mode = self.usual_mode(game);
        let saved = self.current_game(game).or_else(|| self.unfinished_in(&mode));
        saved.map_or(NextGame::New(mode), |saved| NextGame::Saved(Box::new(saved)))
    }
}

impl Overview {
    /// How things stand in `game`.
    pub fn new(game: GameId, profile: &mut Profile) -> Self {
        let next = profile.next_game(game);
        let is_one_of_them = matches!(&next, NextGame::Saved(saved) if saved.is_under_way());
        let other_games = profile.unfinished_games(game).len() - usize::from(is_one_of_them);
        Self { game, next, other_games }
    }

    /// What the obvious button would play.
    pub fn mode(&self) -> Mode {
        match &self.next {
            NextGame::Saved(saved) => saved.result().mode,
            NextGame::New(mode) => mode.clone(),
        }
    }

    /// Whether the obvious button goes on with a saved game.
    pub fn is_saved(&self) -> bool {
        matches!(self.next, NextGame::Saved(_))
    }

    /// What the obvious button would play, in a few words.
    pub fn what(&self, profile: &Profile, language: Language) -> String {
        let daily = match &self.next {
            NextGame::Saved(saved) => {
                daily_title(saved.puzzle_day(), counts(saved, profile.records()), language)
            }
            NextGame::New(_) => None,
        };
        daily.map_or_else(|| self.mode().title(language), |[kind, _]| kind)
    }

    /// The label of the obvious button, which is for [`Launch::Continue`](super::Launch::Continue).
    pub fn label(&self, profile: &Profile, language: Language) -> String {
        match &self.next {
            NextGame::Saved(saved)
                if saved.puzzle_day().is_some() && !counts(saved, profile.records()) =>
            {
                t!(language, "continue", what = t!(language, "practice"))
            }
            NextGame::Saved(saved) => {
                profile.records().way_in(self.game, Some(&saved.result()), language)
            }
            NextGame::New(mode)
                if mode.level_number().is_none() && Mode::levels(self.game).next().is_some() =>
            {
                t!(language, "play-mode", what = mode.title(language))
            }
            NextGame::New(_) => profile.records().way_in(self.game, None, language),
        }
    }
}

/// Whether a game is an attempt at a daily puzzle that can still count.
fn counts(game: &AnySession, records: &Records) -> bool {
    let result = game.result();
    game.day().is_some_and(|day| !records.is_second_attempt(result.mode.game(), day, result.id))
}

/// "Daily" or "Practice", and the date, if the game is on a daily puzzle.
pub(super) fn daily_title(
    puzzle_day: Option<Day>,
    counts: bool,
    language: Language,
) -> Option<[String; 2]> {
    let kind = if counts { t!(language, "daily") } else { t!(language, "practice") };
    Some([kind, day_name(puzzle_day?, language)])
}

/// An unfinished game in a list: its name, and how far it has come. `is_turned` says that its board
/// has its rows drawn as columns.
pub fn describe_game(
    game: &AnySession,
    records: &Records,
    language: Language,
    is_turned: bool,
) -> [String; 2] {
    let result = game.result();
    let name = match daily_title(game.puzzle_day(), counts(game, records), language) {
        Some(title) => title.join(" · "),
        None if result.mode.level_number().is_some() => result.mode.title(language),
        None => progress::mode_name_as_seen(&result.mode, language, is_turned),
    };
    [name, how_far(game, language)]
}

/// What to ask before an unfinished game is deleted.
pub fn deletion_question(
    game: &AnySession,
    records: &Records,
    language: Language,
    is_turned: bool,
) -> Question {
    let [name, progress] = describe_game(game, records, language, is_turned);
    Question {
        title: t!(language, "delete-game-question"),
        detail: t!(language, "delete-game-detail", name = name, progress = progress),
        yes: t!(language, "delete-game-yes"),
    }
}

pub(super) fn how_far(game: &AnySession, language: Language) -> String {
    let result = game.result();
    match game {
        AnySession::Mines(session) => {
            let left = session.game().mines_left();
            format!("{} {left} · {}", t!(language, "mines-left"), figures::minutes(result.time))
        }
        AnySession::Link(_) | AnySession::Merge(_) => {
            progress::figures_of(&result, language).join(" · ")
        }
    }
}
