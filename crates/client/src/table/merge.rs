//! 2048: slides, undo and redo.

use sanpan_grid::{Direction, Millis};
use sanpan_merge::{Event, Game};
use sanpan_play::Session;

use crate::{Jobs, Table};

/// Something that happened at a 2048 table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MergeNews {
    /// A move did this.
    Game(Event),
    /// No tile can move this way.
    Blocked(Direction),
    /// A slide was taken back.
    Undone,
}

/// A game of 2048 being played.
pub struct MergeTable {
    session: Session<Game>,
    news: Vec<MergeNews>,
}

impl Table for MergeTable {
    type Game = Game;
    type News = MergeNews;

    fn new(session: Session<Game>, _jobs: Jobs) -> Self {
        Self { session, news: Vec::new() }
    }

    fn session(&self) -> &Session<Game> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Game> {
        &mut self.session
    }

    fn update(&mut self, _now: Millis) -> Vec<MergeNews> {
        std::mem::take(&mut self.news)
    }
}

impl MergeTable {
    /// Slides the tiles.
    pub fn slide(&mut self, direction: Direction, now: Millis) {
        if self.session.is_live() {
            match self.game().plan(direction).and_then(|slide| self.session.play(slide, now)) {
                Ok(events) => self.news.extend(events.into_iter().map(MergeNews::Game)),
                Err(_) => self.news.push(MergeNews::Blocked(direction)),
            }
        }
    }

    /// Takes back a slide, even the one that ended the game.
    pub fn undo(&mut self, now: Millis) {
        if !self.session.is_paused() && self.session.undo(now) {
            self.news.push(MergeNews::Undone);
        }
    }

    /// Makes the last undone slide again.
    pub fn redo(&mut self, now: Millis) {
        if self.session.is_live() {
            self.news.extend(self.session.redo(now).into_iter().flatten().map(MergeNews::Game));
        }
    }
}
