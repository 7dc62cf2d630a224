//! One slide of 2048, taken apart tile by tile.

use sanpan_grid::{Direction, Grid};
use sanpan_merge::{Board, Slide, Tile, Travel};

use crate::merge::direction_name;
use crate::{Language, figures, t};

/// A slide in the order that the engine works it out: line by line, from the wall that it goes to.
#[derive(Clone, Debug)]
pub struct SlideWalk {
    before: Board,
    slide: Slide,
}

impl SlideWalk {
    /// The walk, unless the slide changes nothing.
    pub fn new(before: Board, direction: Direction) -> Option<Self> {
        Some(Self { slide: before.slide(direction)?, before })
    }

    /// Which way it goes.
    pub fn direction(&self) -> Direction {
        self.slide.direction
    }

    /// How many steps there are: one for each tile, and one to sum up.
    pub fn steps(&self) -> usize {
        self.slide.travels.len() + 1
    }

    /// The tile that `step` deals with.
    pub fn travel(&self, step: usize) -> Option<Travel> {
        self.slide.travels.get(step.checked_sub(1)?).copied()
    }

    /// The tile that `step` makes, if it is a merge.
    fn merged(&self, step: usize) -> Option<Tile> {
        let to = self.travel(step)?.to;
        self.travel(step - 1).filter(|before| before.to == to).and(self.slide.board.get(to))
    }

    /// The board after `step`.
    pub fn board(&self, step: usize) -> Board {
        let mut cells = Grid::from_fn(self.before.size(), |cell| self.before.get(cell));
        for (travel, step) in self.slide.travels.iter().zip(1..=step) {
            cells[travel.from] = None;
            cells[travel.to] = self.merged(step).or(Some(travel.tile));
        }
        Board::from_tiles(cells).unwrap_or_else(|_| self.slide.board.clone())
    }

    /// What `step` does.
    pub fn sentence(&self, step: usize, language: Language) -> String {
        let Some(Travel { tile, from, to }) = self.travel(step) else {
            return if step == 0 {
                t!(language, "lab-slide-start", way = direction_name(self.direction(), language))
            } else {
                t!(language, "lab-slide-done", points = figures::grouped(self.slide.gain))
            };
        };
        // The tile in front equals this one, but a merge has just made it, and no tile merges twice.
        let is_behind_fresh_merge = step > 2
            && self.merged(step - 1) == Some(tile)
            && self
                .travel(step - 1)
                .is_some_and(|it| self.before.size().step(to, self.direction()) == Some(it.to));
        let tile = tile.to_string();
        match self.merged(step) {
            Some(made) => t!(language, "lab-slide-merges", tile = tile, made = made.to_string()),
            None if is_behind_fresh_merge => t!(language, "lab-slide-once", tile = tile),
            None if from == to => t!(language, "lab-slide-stays", tile = tile),
            None => t!(language, "lab-slide-moves", tile = tile),
        }
    }
}
