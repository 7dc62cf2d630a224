//! Why a position is impossible, or has nothing to play.

use sanpan_grid::Cell;
use sanpan_link::{Budget, Shift, Verdict};
use sanpan_mines::{Contradiction, OddsError};
use serde::{Deserialize, Serialize};

use super::sketch::{Piece, Sketch};
use crate::{GameId, Job, Language, t};

/// What is wrong with a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Problem {
    /// There is no tile, or no safe cell to find.
    NothingLeft,
    /// These tiles are all of one kind, and odd in number.
    Unpaired(Vec<Cell>),
    /// No order of pairs clears the board.
    Unsolvable,
    /// These numbers cannot all be right.
    Numbers(Vec<Cell>),
    /// The numbers do not allow this many mines. They allow the one given, if that is known.
    Mines(Option<u32>),
    /// The layouts are too many to count.
    TooTangled,
    /// No slide changes the board.
    Stuck,
}

impl Problem {
    /// The cells that it is about.
    pub fn cells(&self) -> &[Cell] {
        if let Self::Unpaired(cells) | Self::Numbers(cells) = self { cells } else { &[] }
    }

    /// The problem in words. The text expects the front end to ring its [`cells`](Self::cells).
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::NothingLeft => t!(language, "lab-nothing-left"),
            Self::Unpaired(cells) => t!(language, "lab-unpaired", count = cells.len()),
            Self::Unsolvable => t!(language, "lab-unsolvable"),
            Self::Numbers(cells) => t!(language, "lab-numbers-clash", count = cells.len()),
            Self::Mines(Some(nearest)) => t!(language, "lab-mines-nearest", count = *nearest),
            Self::Mines(None) => t!(language, "lab-mines-clash"),
            Self::TooTangled => t!(language, "mines-too-tangled"),
            Self::Stuck => t!(language, "lab-stuck"),
        }
    }
}

/// Looks for what is wrong with the position that has this code.
#[derive(Serialize, Deserialize)]
pub struct Check(String);

impl Check {
    /// The job for `sketch`.
    pub fn of(sketch: &Sketch) -> Self {
        Self(sketch.to_string())
    }
}

impl Job for Check {
    type Answer = Option<Problem>;

    fn run(self) -> Option<Problem> {
        let sketch: Sketch = self.0.parse().ok()?;
        match sketch.game() {
            GameId::Link => of_tiles(&sketch.link_board()?),
            GameId::Mines => of_numbers(&sketch),
            GameId::Merge => match sketch.merge_board().filter(|board| board.largest().is_some()) {
                Some(board) => board.is_stuck().then_some(Problem::Stuck),
                None => Some(Problem::NothingLeft),
            },
        }
    }
}

fn of_tiles(board: &sanpan_link::Board) -> Option<Problem> {
    if board.is_cleared() {
        return Some(Problem::NothingLeft);
    }
    let alike =
        |kind| board.tiles().filter(|tile| tile.1 == kind).map(|tile| tile.0).collect::<Vec<_>>();
    let odd = board.tiles().map(|(_, kind)| alike(kind)).find(|cells| cells.len() % 2 == 1);
    let is_lost = || sanpan_link::solve(board, Shift::None, Budget::HINT) == Verdict::Unsolvable;
    odd.map(Problem::Unpaired).or_else(|| is_lost().then_some(Problem::Unsolvable))
}

fn of_numbers(sketch: &Sketch) -> Option<Problem> {
    let (position, mines) = (sketch.position()?, sketch.mines());
    let covered = sketch.pieces().values().iter().filter(|piece| **piece == Piece::Blank).count();
    match sanpan_mines::contradiction(&position, mines) {
        Some(Contradiction::Numbers(cells)) => Some(Problem::Numbers(cells)),
        Some(Contradiction::Mines(nearest)) => Some(Problem::Mines(nearest)),
        _ if covered == mines as usize => Some(Problem::NothingLeft),
        _ => (sanpan_mines::odds(&position, mines).err()? != OddsError::Impossible)
            .then_some(Problem::TooTangled),
    }
}
