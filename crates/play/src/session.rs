//! One solo game being played: its clock, pause, undo, and what is still to be saved.

use sanpan_grid::{Cell, Millis, Rng};
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::daily::Day;
use crate::history::History;
use crate::track::Track;
use crate::{Game, GameResult, Language, Mode, Step, Tally, Version, format};

/// A running clock is saved this often between moves.
const TICK: Millis = Millis::from_secs(1);
/// After this many appended lines the save is written anew, which drops ticks and undone moves.
const REWRITE_AFTER: usize = 10_000;

/// What the player did that records must know of, beside the moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "any of them can hold without the others")]
pub(crate) struct Conduct {
    pub(crate) paused: bool,
    /// The player took back a turn, or had help that is not a move, such as a visit to the lab.
    pub(crate) undid: bool,
    /// The player had seen this deal before.
    pub(crate) known: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) autoplayed: bool,
    pub(crate) origin: Origin,
}

/// How much help a player has had, which decides the best score that their game competes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AidLevel {
    /// None.
    Unaided,
    /// An aid or an undo, or they had seen the deal.
    Aided,
    /// The computer has played for them, so the game competes with nothing.
    Autoplayed,
}

impl Conduct {
    pub(crate) fn aid_level(self, game: &impl Game) -> AidLevel {
        if self.autoplayed {
            AidLevel::Autoplayed
        } else if game.is_assisted() || self.undid || self.known {
            AidLevel::Aided
        } else {
            AidLevel::Unaided
        }
    }
}

/// What a session remembers of the puzzle that it came from.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(crate) first: Option<Cell>,
    pub(crate) day: Option<Day>,
    /// The board was given, and does not follow from the seed.
    pub(crate) is_given: bool,
}

impl Origin {
    /// The details of `mode`, as far as they hold for a board of this origin.
    pub(crate) fn detail_parts(self, mode: Mode, language: Language, turned: bool) -> Vec<String> {
        match mode {
            Mode::Mines(mode) if self.is_given => mode.field_details(language),
            mode => mode.detail_parts(language, turned),
        }
    }
}

/// The lowest version of a save or a replay of a game of `mode` that began as `start`.
pub(crate) fn version_of<G: Game>(mode: &G::Mode, start: &G) -> Version {
    let mode: Mode = mode.clone().into();
    mode.version().max(start.version())
}

/// What happened at a moment of game time. A line is `[time, entry]`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry<Move> {
    Move(Move),
    Undo,
    Redo,
    Pause,
    /// Nothing but the passing of time.
    Tick,
}

/// What a session needs written to keep its save up to date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// A new text for the save.
    Whole(String),
    /// Lines to add to its end.
    Tail(String),
}

/// A solo game in play.
///
/// Each `now` is a reading of one steady clock with any origin.
#[derive(Clone)]
pub struct Session<G: Game> {
    pub(crate) id: u64,
    pub(crate) seed: u64,
    pub(crate) mode: G::Mode,
    pub(crate) history: History<G>,
    pub(crate) conduct: Conduct,
    pub(crate) track: Track,
    pub(crate) clock: Clock,
    pub(crate) paused: bool,
    /// The game time of the latest entry.
    pub(crate) noted_at: Millis,
    /// Lines to append to the save, or `None` when it must be written whole.
    pub(crate) tail: Option<String>,
    appended: usize,
    newly_ended: bool,
    /// The score and the level of aid from just before that level rose, until they are taken.
    before_help: Option<(u128, AidLevel)>,
}

impl<G: Game> Session<G> {
    /// Starts `game`, dealt from `mode` and `seed`. `id` tells it from all other games in records.
    pub fn new(id: u64, mode: G::Mode, seed: u64, game: G, now: Millis) -> Self {
        let mut session = Self::with_history(id, mode, seed, History::new(game));
        session.sync_clock(now);
        session
    }

    pub(crate) fn with_history(id: u64, mode: G::Mode, seed: u64, history: History<G>) -> Self {
        Self {
            id,
            seed,
            mode,
            history,
            conduct: Conduct::default(),
            track: Track::default(),
            clock: Clock::default(),
            paused: false,
            noted_at: Millis::ZERO,
            tail: None,
            appended: 0,
            newly_ended: false,
            before_help: None,
        }
    }

    /// The same deal from its start, as a new game that counts as assisted.
    #[must_use]
    pub fn restarted(&self, id: u64, now: Millis) -> Self {
        let mut again = Self::new(id, self.mode.clone(), self.seed, self.start().clone(), now);
        again.conduct.known = true;
        again.conduct.origin = self.conduct.origin;
        again.conduct.origin.first = self.opened_at();
        again
    }

    /// The cell around which the board was laid, or must be.
    pub(crate) fn opened_at(&self) -> Option<Cell> {
        self.steps().iter().find_map(|step| G::first_cell(&step.play)).or(self.conduct.origin.first)
    }

    /// What tells this game from all others in records.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        self.history.game()
    }

    /// The game before the first of its steps.
    pub fn start(&self) -> &G {
        self.history.start()
    }

    /// The moves that lead from the start to the game as it stands.
    pub fn steps(&self) -> &[Step<G::Move>] {
        self.history.steps()
    }

    /// What the player chose to play.
    pub fn mode(&self) -> &G::Mode {
        &self.mode
    }

    /// The level after this one, if this is a level and not the last.
    pub fn next_level(&self) -> Option<G::Mode> {
        G::level(self.mode.clone().into().level_number()? + 1)
    }

    /// The seed of the deal.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A generator for the next move's random outcome. Reloading or undoing gives the same one.
    pub fn rng(&self) -> Rng {
        Rng::stream(self.seed, self.steps().len() as u64)
    }

    /// The game time.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.clock.elapsed(now)
    }

    /// Whether game time is passing.
    pub fn clock_runs(&self) -> bool {
        self.clock.is_running()
    }

    /// Whether the player has stopped the game.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the game is neither paused nor over.
    pub fn is_live(&self) -> bool {
        !self.paused && self.game().outcome().is_none()
    }

    /// Whether the game is under way, so that a player would miss it. A daily attempt counts as
    /// under way before its first move, since there is no second attempt.
    pub fn is_under_way(&self) -> bool {
        self.game().outcome().is_none() && (self.has_begun() || self.day().is_some())
    }

    /// Whether a turn has been made.
    pub fn has_begun(&self) -> bool {
        self.history.last_turn().is_some() || self.can_redo()
    }

    /// Whether the player used an aid or undo, or had seen the deal.
    pub fn is_assisted(&self) -> bool {
        self.aid_level() != AidLevel::Unaided
    }

    /// How much help the player has had.
    pub fn aid_level(&self) -> AidLevel {
        self.conduct.aid_level(self.game())
    }

    /// Notes that the computer makes moves from here on.
    pub fn note_autoplay(&mut self) {
        if !self.conduct.autoplayed {
            let before = self.score_and_aid();
            self.conduct.autoplayed = true;
            // This is kept in the save's first line, so the whole save must be written again.
            self.tail = None;
            self.note_help_since(before);
        }
    }

    /// Notes help that is not a move, such as a look at the position in the lab.
    pub fn note_help(&mut self) {
        let before = self.score_and_aid();
        self.conduct.undid = true;
        self.tail = None;
        self.note_help_since(before);
    }

    /// The result as it stood just before the level of aid rose. It is given only once.
    pub fn take_result_before_help(&mut self, date: u64) -> Option<GameResult> {
        let (score, aid) = self.before_help.take()?;
        let assisted = aid != AidLevel::Unaided;
        let unfinished = GameResult { outcome: None, past_goal: false, ..self.result(date) };
        Some(GameResult { score, assisted, autoplayed: false, ..unfinished })
    }

    fn score_and_aid(&self) -> (u128, AidLevel) {
        (self.game().score(), self.aid_level())
    }

    fn note_help_since(&mut self, before @ (_, aid): (u128, AidLevel)) {
        if self.aid_level() != aid {
            self.before_help.get_or_insert(before);
        }
    }

    /// Plays a move now.
    pub fn play(&mut self, play: G::Move, now: Millis) -> Result<Vec<G::Event>, G::Refusal> {
        let at = self.elapsed(now);
        let line = format::to_line(&(at, Entry::Move(&play)));
        let before = self.score_and_aid();
        let events = self.history.play(play, at)?;
        self.note_help_since(before);
        self.note_line(at, &line);
        self.after_move(now);
        Ok(events)
    }

    /// Whether there is a turn to take back, and the rules allow it.
    pub fn can_undo(&self) -> bool {
        self.game().allows_undo() && self.history.last_turn().is_some()
    }

    /// Whether there is an undone turn to play again.
    pub fn can_redo(&self) -> bool {
        self.history.undone().len() > 0
    }

    /// Takes back the last turn, and says whether it could. The clock is not turned back.
    pub fn undo(&mut self, now: Millis) -> bool {
        let before = self.score_and_aid();
        let undid = self.history.undo();
        if undid {
            self.conduct.undid = true;
            self.note_help_since(before);
            self.note(&Entry::Undo, now);
            self.sync_clock(now);
        }
        undid
    }

    /// Plays the last undone turn again, if there is one.
    pub fn redo(&mut self, now: Millis) -> Option<Vec<G::Event>> {
        let events = self.history.redo(self.elapsed(now))?;
        self.note(&Entry::Redo, now);
        self.after_move(now);
        Some(events)
    }

    /// Stops or resumes an unfinished game.
    pub fn set_paused(&mut self, paused: bool, now: Millis) {
        if paused && self.clock_runs() {
            // Before any time has passed there is nothing to gain from a pause.
            self.conduct.paused |= self.elapsed(now) > Millis::ZERO;
            self.note(&Entry::Pause, now);
            // The track is kept in the save's first line, so the whole save must be written again.
            self.tail.take_if(|_| !self.track.is_empty());
        }
        self.paused = paused && self.game().outcome().is_none();
        self.sync_clock(now);
    }

    /// Pauses the game as of an earlier game `time`, and says whether it could. It cannot if
    /// anything has been noted since then.
    pub fn pause_as_of(&mut self, time: Millis, now: Millis) -> bool {
        let can = self.is_live() && (self.noted_at..=self.elapsed(now)).contains(&time);
        if can {
            self.clock = Clock::stopped_at(time);
            self.sync_clock(now);
            self.set_paused(true, now);
        }
        can
    }

    /// What must be written to bring the save up to date. Each change is given only once.
    pub fn take_unsaved(&mut self, now: Millis) -> Option<Unsaved> {
        if self.elapsed(now).secs() >= (self.noted_at + TICK).secs() {
            self.note(&Entry::Tick, now);
        }
        if let Some(tail) = self.tail.replace(String::new()) {
            return (!tail.is_empty()).then_some(Unsaved::Tail(tail));
        }
        self.appended = 0;
        Some(Unsaved::Whole(self.to_save()))
    }

    /// Whether a move has ended the game since this was last asked.
    pub fn take_ending(&mut self) -> bool {
        std::mem::take(&mut self.newly_ended)
    }

    /// The game's entry in the records, as of its latest move. `date` is in Unix seconds.
    pub fn result(&self, date: u64) -> GameResult {
        GameResult {
            id: self.id,
            mode: self.mode.clone().into(),
            date,
            outcome: self.game().outcome(),
            past_goal: self.game().outcome().is_none() && self.game().is_past_goal(),
            time: self.noted_at,
            score: self.game().score(),
            assisted: self.is_assisted(),
            autoplayed: self.conduct.autoplayed,
            paused: self.conduct.paused,
            tally: Tally::default(),
        }
    }

    /// The [`result`](Self::result) with its game's own figures, which take longer to work out.
    pub fn full_result(&self, date: u64) -> GameResult {
        GameResult { tally: self.game().tally(self.steps(), &self.track), ..self.result(date) }
    }

    fn after_move(&mut self, now: Millis) {
        self.newly_ended = self.game().outcome().is_some();
        if self.history.trim() {
            self.tail = None;
        }
        self.sync_clock(now);
    }

    pub(crate) fn sync_clock(&mut self, now: Millis) {
        self.clock.set_running(self.is_live() && self.game().is_timed(), now);
    }

    fn note(&mut self, entry: &Entry<()>, now: Millis) {
        let at = self.elapsed(now);
        self.note_line(at, &format::to_line(&(at, entry)));
    }

    fn note_line(&mut self, at: Millis, line: &str) {
        self.noted_at = at;
        self.appended += 1;
        match &mut self.tail {
            Some(tail) if self.appended <= REWRITE_AFTER => tail.push_str(line),
            _ => self.tail = None,
        }
    }
}

impl Session<sanpan_mines::Game> {
    /// The pointer's path and the clicks.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// Adds a click to the track for each move that has none. Call it before noting more clicks.
    pub fn mend_track(&mut self) {
        self.track.catch_up(self.history.steps());
    }

    /// Notes that the pointer is at a [place](Track::place_of), if the clock runs.
    pub fn point_at(&mut self, place: [f32; 2], now: Millis) {
        if self.clock_runs() {
            self.track.point_at(place, self.elapsed(now));
        }
    }

    /// Notes the click that has made the latest move: the move that it `meant`, and the pointer's place.
    pub fn note_click(&mut self, meant: &sanpan_mines::Move, pointer: Option<[f32; 2]>) {
        if let Some((kind, cell)) = crate::track::click_of(meant) {
            self.track.click(kind, cell, pointer, self.noted_at);
        }
    }
}
