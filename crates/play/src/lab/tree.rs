//! The first levels of the 2048 coach's search.

use sanpan_grid::{Cell, Direction, Grid};
use sanpan_merge::{Board, Effort, Outlook, Tile};
use serde::{Deserialize, Serialize};

use crate::coach::outlook;
use crate::merge::{direction_name, rating};
use crate::{Job, Language, t};

/// How many new tiles are followed after each slide.
const MOST_REPLIES: usize = 6;
/// A new tile is a 2 this often.
const TWOS: f32 = 0.9;

/// A new tile after a slide, and the coach's answer to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reply {
    /// The board with the tile.
    pub board: Board,
    /// Where it came.
    pub cell: Cell,
    /// Its chance, from 0 to 1.
    pub chance: f32,
    /// What the coach makes of that board.
    pub outlook: Outlook,
}

/// One slide, and what may follow it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Branch {
    /// The slide.
    pub way: Direction,
    /// The board before its new tile.
    pub board: Board,
    /// The likeliest new tiles.
    pub replies: Vec<Reply>,
    /// How many new tiles there can be.
    pub outcomes: usize,
}

/// A board, its slides, and the new tiles after each.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tree {
    /// The board.
    pub board: Board,
    /// What the coach makes of it.
    pub outlook: Outlook,
    /// Each slide that changes it.
    pub branches: Vec<Branch>,
}

/// Asks the coach about a board, and about the boards two levels under it.
#[derive(Serialize, Deserialize)]
pub struct Explore(pub Board);

impl Job for Explore {
    type Answer = Tree;

    fn run(self) -> Tree {
        let Self(board) = self;
        let slides = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
        let branches = slides.map(|slide| branch(slide.direction, slide.board)).collect();
        Tree { outlook: outlook(&board, Effort::Strong), branches, board }
    }
}

fn branch(way: Direction, board: Board) -> Branch {
    let empty: Vec<_> = board.size().cells().filter(|&cell| board.get(cell).is_none()).collect();
    let tiles = [(1, TWOS), (2, 1.0 - TWOS)].into_iter();
    let outcomes = tiles.flat_map(|tile| empty.iter().map(move |&cell| (cell, tile)));
    let reply = |(cell, (exponent, share)): (Cell, (u8, f32))| {
        let tile =
            |other| if other == cell { Tile::from_exponent(exponent) } else { board.get(other) };
        let board = Board::from_tiles(Grid::from_fn(board.size(), tile)).ok()?;
        Some(Reply {
            outlook: outlook(&board, Effort::Quick),
            board,
            cell,
            chance: share / empty.len() as f32,
        })
    };
    let replies = outcomes.take(MOST_REPLIES).filter_map(reply).collect();
    Branch { way, replies, outcomes: 2 * empty.len(), board }
}

/// A chance from 0 to 1 as a percentage, with a decimal place where it is small.
pub fn chance_text(chance: f32) -> String {
    format!("{:.*}%", usize::from(chance < 0.0995), chance * 100.0)
}

impl Tree {
    /// How many steps there are: the slides, the new tiles after each, and the choice.
    pub fn steps(&self) -> usize {
        self.branches.len() + 2
    }

    /// The slide whose new tiles `step` is about.
    pub fn branch(&self, step: usize) -> Option<&Branch> {
        self.branches.get(step.checked_sub(2)?)
    }

    /// What `step` shows.
    pub fn sentence(&self, step: usize, language: Language) -> String {
        let name = |way| direction_name(way, language);
        let risk = |way| chance_text(self.outlook.risk(way).unwrap_or(1.0));
        let advice = self.outlook.advice;
        match (step, self.branch(step), advice.best()) {
            (_, _, None) => t!(language, "lab-stuck"),
            (0, ..) if advice.lacks_weights() => t!(language, "merge-no-weights"),
            (0, _, Some(best)) => t!(language, "lab-tree-start", way = name(best)),
            (1, ..) => t!(language, "lab-tree-slides", count = self.branches.len()),
            (_, Some(&Branch { way, outcomes, .. }), _) => t!(
                language,
                "lab-tree-branch",
                way = name(way),
                count = outcomes,
                rating = rating(advice, way).unwrap_or(0),
                risk = risk(way)
            ),
            (_, None, Some(best)) => {
                t!(language, "lab-tree-choice", way = name(best), risk = risk(best))
            }
        }
    }
}
