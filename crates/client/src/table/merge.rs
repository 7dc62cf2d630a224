//! 2048: slides, undo and redo, and the coach's hints and autoplay.

use std::collections::VecDeque;

use sanpan_grid::{Direction, Millis};
use sanpan_merge::{Advice, Effort, Event, Game, Move};
use sanpan_play::figures::{self, Stat};
use sanpan_play::merge::{Advise, PlayAhead};
use sanpan_play::{AidLevel, Language, Records, Session, Standing, t};

use crate::{Figures, Jobs, Pending, Report, Table};

/// Autoplay's speeds, in slides a second.
const SPEEDS: [u16; 5] = [4, 10, 30, 100, 500];
/// Up to this speed there is time for the stronger effort.
const STRONG_SPEED: u16 = 30;
/// Autoplay plans this far ahead, and makes up for no more delay than this.
const LOOKAHEAD: Millis = Millis(100);

/// What a player can ask for, beside a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeAction {
    /// Takes back a slide, even the one that ended the game.
    Undo,
    /// Makes the last undone slide again.
    Redo,
    /// Stops autoplay and asks for advice, or puts away the advice that is showing.
    Hint,
    /// Lets the coach play, or stops it.
    Autoplay,
    /// Goes to autoplay's next speed, and from the fastest to the slowest.
    Speed,
}

/// Something that happened at a 2048 table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MergeNews {
    /// A move did this.
    Game(Event),
    /// No tile can move this way.
    Blocked(Direction),
    /// A slide was taken back.
    Undone,
    /// Advice has arrived.
    Advised,
}

#[derive(Default)]
struct Autoplay {
    planned: VecDeque<Direction>,
    planning: Option<Pending<Vec<Direction>>>,
    next_at: Millis,
}

/// A game of 2048 being played.
pub struct MergeTable {
    session: Session<Game>,
    jobs: Jobs,
    advising: Option<Pending<Advice>>,
    advice: Option<Advice>,
    autoplay: Option<Autoplay>,
    /// An index into `SPEEDS`.
    speed: usize,
    news: Vec<MergeNews>,
}

impl Table for MergeTable {
    type Game = Game;
    type News = MergeNews;

    fn new(session: Session<Game>, jobs: Jobs) -> Self {
        Self {
            session,
            jobs,
            advising: None,
            advice: None,
            autoplay: None,
            speed: 0,
            news: Vec::new(),
        }
    }

    fn session(&self) -> &Session<Game> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Game> {
        &mut self.session
    }

    fn update(&mut self, now: Millis) -> Vec<MergeNews> {
        if let Some(advice) = Pending::take(&mut self.advising) {
            self.note_aid(now);
            self.advice = Some(advice);
            self.news.push(MergeNews::Advised);
        }
        if let Some(mut autoplay) = self.autoplay.take() {
            self.play_due(&mut autoplay, now);
            self.autoplay = self.game().outcome().is_none().then_some(autoplay);
        }
        std::mem::take(&mut self.news)
    }

    fn stats(&self, records: &Records, now: Millis, language: Language) -> Vec<Stat> {
        Figures::stats(
            self.game(),
            self.session.elapsed(now),
            self.session.aid_level(),
            records,
            language,
        )
    }

    fn report(&self, before: Standing, language: Language) -> Report {
        let session = self.session();
        let game = self.game();
        let best = before.best(session.is_assisted());
        let goal = game.rules().goal().to_string();
        let mut notes =
            Vec::from_iter(game.reached_goal().then(|| t!(language, "merge-goal", tile = goal)));
        // Past its goal a game is among those before it, with the score that it had there.
        let is_best = if game.reached_goal() {
            game.score() >= best && before.games > 1
        } else {
            game.score() > best
        };
        notes.extend((is_best && best > 0).then(|| t!(language, "new-best-score")));
        if session.aid_level() == AidLevel::Autoplayed {
            notes = vec![t!(language, "merge-autoplayed")];
        }
        let result = session.result(0);
        let mut title = t!(language, "merge-over");
        let mut time = figures::minutes(result.time);
        if game.rules().trial().is_some() && result.is_win() {
            title = t!(language, "merge-goal", tile = game.rules().goal().to_string());
            time = figures::exact_seconds(result.time);
            notes = Vec::from_iter(match result.record_time() {
                Some(time) => Report::time_note(time, before.best_time, language),
                None => Some(t!(language, "no-time-record")),
            });
        }
        let stats = vec![
            Stat::new(t!(language, "score"), figures::grouped(game.score())),
            Stat::new(t!(language, "merge-largest"), game.largest()),
            Stat::new(t!(language, "merge-moves"), figures::grouped(game.slides())),
            Stat::new(t!(language, "time"), time),
        ];
        Report { title, stars: None, notes, stats }
    }
}

impl MergeTable {
    /// Slides the tiles. This takes the game back from autoplay.
    pub fn slide(&mut self, direction: Direction, now: Millis) {
        if self.session.is_live() {
            self.autoplay = None;
            self.play(direction, now);
        }
    }

    /// Does what the player asks for, if it can be done.
    pub fn act(&mut self, action: MergeAction, now: Millis) {
        match action {
            MergeAction::Undo => self.undo(now),
            MergeAction::Redo => self.redo(now),
            MergeAction::Hint => self.toggle_hint(),
            MergeAction::Autoplay => self.toggle_autoplay(now),
            MergeAction::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
    }

    fn undo(&mut self, now: Millis) {
        if !self.session.is_paused() && self.session.undo(now) {
            (self.autoplay, self.advising, self.advice) = (None, None, None);
            self.news.push(MergeNews::Undone);
        }
    }

    fn redo(&mut self, now: Millis) {
        if self.session.is_live()
            && let Some(events) = self.session.redo(now)
        {
            self.autoplay = None;
            self.follow(events);
        }
    }

    /// The advice for the board as it stands, if it was asked for and has arrived.
    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    fn toggle_hint(&mut self) {
        if self.session.is_live() && self.advice.take().is_none() {
            let board = self.game().board().clone();
            self.autoplay = None;
            self.advising = Some(self.jobs.start(Advise { board, effort: Effort::Strong }));
        }
    }

    /// Whether the coach is playing.
    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.is_some()
    }

    fn toggle_autoplay(&mut self, now: Millis) {
        if self.session.is_live() && self.autoplay.take().is_none() {
            self.autoplay = Some(Autoplay { next_at: now, ..Autoplay::default() });
        }
    }

    /// Autoplay's speed in slides a second. A slow machine may not keep up with the fastest.
    pub fn speed(&self) -> u16 {
        SPEEDS[self.speed]
    }

    /// When autoplay next needs an update. While it waits for a job, the job's waker says when.
    pub fn next_slide_at(&self) -> Option<Millis> {
        let autoplay = self.autoplay.as_ref().filter(|_| self.session.is_live())?;
        (!autoplay.planned.is_empty()).then_some(autoplay.next_at)
    }

    fn play_due(&mut self, autoplay: &mut Autoplay, now: Millis) {
        let interval = Millis(1000 / u64::from(self.speed()));
        autoplay.next_at = autoplay.next_at.max(now - LOOKAHEAD);
        while self.session.is_live() {
            if autoplay.planned.is_empty() && autoplay.planning.is_none() {
                let effort =
                    if self.speed() <= STRONG_SPEED { Effort::Strong } else { Effort::Quick };
                let slides = LOOKAHEAD.0.div_ceil(interval.0) as usize;
                autoplay.planning =
                    Some(self.jobs.start(PlayAhead { game: self.game().clone(), effort, slides }));
            }
            autoplay.planned.extend(Pending::take(&mut autoplay.planning).unwrap_or_default());
            let Some(direction) = autoplay.planned.pop_front_if(|_| autoplay.next_at <= now) else {
                break;
            };
            autoplay.next_at += interval;
            self.session.note_autoplay();
            self.note_aid(now);
            self.play(direction, now);
        }
    }

    fn note_aid(&mut self, now: Millis) {
        if !self.game().is_assisted() {
            _ = self.session.play(Move::Aid, now);
        }
    }

    fn play(&mut self, direction: Direction, now: Millis) {
        match self.game().plan(direction).and_then(|slide| self.session.play(slide, now)) {
            Ok(events) => self.follow(events),
            Err(_) => self.news.push(MergeNews::Blocked(direction)),
        }
    }

    fn follow(&mut self, events: Vec<Event>) {
        (self.advising, self.advice) = (None, None);
        self.news.extend(events.into_iter().map(MergeNews::Game));
    }
}
