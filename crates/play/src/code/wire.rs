//! A puzzle in the shape that makes its code shortest.
//!
//! Variants and fields are written by position, here and in the types that they hold.

use sanpan_grid::{Cell, Grid, Size};
use sanpan_link::{Difficulty, Goal, Kind, Level, Map, NamedMap, Preset, Specials, Spot, Square};
use sanpan_merge::{Rules, Tile};
use sanpan_mines::{Field, Grade, Position, Setup, Start};
use serde::{Deserialize, Serialize};

use super::packed::Packed;
use crate::lab::{Piece, Sketch};
use crate::{GameId, Plan, Puzzle, link, mines};

#[derive(Serialize, Deserialize)]
pub(super) struct Wire {
    deal: Deal,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
enum Deal {
    LinkPreset(Preset, Difficulty),
    LinkLevel(u16),
    LinkCustom(Shape, u8, sanpan_link::Rules),
    LinkBoard(Packed, sanpan_link::Rules),
    Mines(Minefield, Cell),
    MinesBoard(Packed),
    Merge(u16, bool),
    MergeBoard(Packed, bool),
    // Dealer 2 adds these.
    LinkSpecial(Shape, u8, sanpan_link::Rules, Specials, Goal),
    LinkMarkedBoard(String, sanpan_link::Rules),
    GradedMines(Minefield, Grade, Cell),
    /// Each cell is 0 if it is covered and safe, 1 for a mine and 2 if it is revealed.
    MinesUnderWay(Packed),
    /// The side, whether there are only 2s, and the exponent of the goal.
    TimeTrial(u16, bool, u8),
    /// A position of the lab: its game, its pieces and its number of mines. It is not a puzzle.
    Lab(GameId, Packed, u32),
}

/// The size, the number of mines and the start.
#[derive(Serialize, Deserialize)]
struct Minefield(Size, u32, Start);

impl Minefield {
    fn puzzle(self, grade: Grade, first: Cell, seed: u64) -> Option<Puzzle> {
        let Self(size, mines, start) = self;
        let mode = mines::Mode::Free(Setup::new(size, mines, start).ok()?.with_grade(grade));
        size.contains(first)
            .then(|| Puzzle::Mines(Plan { first: Some(first), ..Plan::dealt(mode, seed) }))
    }
}

#[derive(Serialize, Deserialize)]
enum Shape {
    Rectangle(Size),
    Named(usize),
    Drawn(Packed),
}

const SPOTS: [Spot; 3] = [Spot::Hole, Spot::Tile, Spot::Wall];

impl Shape {
    fn of(map: &Map) -> Self {
        if map.spots().values().iter().all(|&spot| spot == Spot::Tile) {
            return Self::Rectangle(map.size());
        }
        let number = |spot: &Spot| SPOTS.iter().take_while(|&other| other != spot).count() as u16;
        let named = NamedMap::all().iter().position(|named| named.map.spots() == map.spots());
        named.map_or_else(|| Self::Drawn(Packed::new(&map.spots().map(number))), Self::Named)
    }

    fn map(&self) -> Option<Map> {
        match self {
            Self::Rectangle(size) => Map::rectangle(*size).ok(),
            Self::Named(index) => Some(NamedMap::all().get(*index)?.map.clone()),
            Self::Drawn(spots) => {
                Map::new(spots.unpack(|number| SPOTS.get(usize::from(number)).copied())?).ok()
            }
        }
    }
}

impl Wire {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Link(plan) => Self { deal: link_deal(plan), seed: plan.seed },
            Puzzle::Mines(plan) => Self { deal: mines_deal(plan), seed: plan.seed },
            Puzzle::Merge(plan) => Self { deal: merge_deal(plan), seed: plan.seed },
        }
    }

    pub(super) fn of_sketch(sketch: &Sketch) -> Self {
        let pieces = Packed::new(&sketch.pieces().map(|piece| piece.number()));
        Self { deal: Deal::Lab(sketch.game(), pieces, sketch.mines()), seed: 0 }
    }

    pub(super) fn sketch(self) -> Option<Sketch> {
        let Deal::Lab(game, pieces, mines) = self.deal else { return None };
        Sketch::new(game, pieces.unpack(|number| Piece::numbered(number, game))?, mines)
    }

    pub(super) fn puzzle(self) -> Option<Puzzle> {
        let seed = self.seed;
        let link = |mode| Some(Puzzle::Link(Plan::dealt(mode, seed)));
        match self.deal {
            Deal::LinkPreset(preset, difficulty) => link(link::Mode::Preset(preset, difficulty)),
            Deal::LinkLevel(number) => link(link::Mode::Custom(Level::find(number)?.setup.clone())),
            Deal::LinkCustom(shape, kinds, rules) => {
                link(link::Mode::Custom(sanpan_link::Setup { map: shape.map()?, kinds, rules }))
            }
            Deal::LinkSpecial(shape, kinds, rules, specials, goal) => {
                let map = shape.map()?.with(specials, goal);
                link(link::Mode::Custom(sanpan_link::Setup { map, kinds, rules }))
            }
            Deal::LinkMarkedBoard(text, rules) => {
                Puzzle::on_tiles(text.parse().ok()?, rules, seed).ok()
            }
            Deal::LinkBoard(squares, rules) => {
                let square = |number: u16| match number {
                    0 => Some(Square::Empty),
                    1 => Some(Square::Wall),
                    _ => Kind::new((number - 1).try_into().ok()?).map(Square::Tile),
                };
                let board = sanpan_link::Board::from_squares(squares.unpack(square)?).ok()?;
                Puzzle::on_tiles(board, rules, seed).ok()
            }
            Deal::Mines(minefield, first) => minefield.puzzle(Grade::Plain, first, seed),
            Deal::GradedMines(minefield, grade, first) => minefield.puzzle(grade, first, seed),
            Deal::MinesUnderWay(cells) => {
                let cells = cells.unpack(|number| (number <= 2).then_some(number))?;
                let field = Field::from_mines(&cells.map(|&number| number == 1)).ok()?;
                let numbers =
                    Grid::from_fn(cells.size(), |it| field.number(it).filter(|_| cells[it] == 2));
                Puzzle::on_position(field, &Position::from_numbers(numbers)?).ok()
            }
            Deal::MinesBoard(mines) => {
                let is_mine = mines.unpack(|number| (number <= 1).then_some(number == 1))?;
                Puzzle::on_field(Field::from_mines(&is_mine).ok()?).ok()
            }
            Deal::Merge(side, only_twos) => {
                Some(Puzzle::Merge(Plan::dealt(Rules::new(side, only_twos).ok()?, seed)))
            }
            Deal::TimeTrial(side, only_twos, goal) => {
                let rules = Rules::new(side, only_twos).ok()?.with_trial(Tile::from_exponent(goal));
                Some(Puzzle::Merge(Plan::dealt(rules, seed)))
            }
            Deal::Lab(..) => None,
            Deal::MergeBoard(exponents, only_twos) => {
                let tile = |exponent: u16| match exponent {
                    0 => Some(None),
                    _ => Tile::from_exponent(exponent.try_into().ok()?).map(Some),
                };
                let board = sanpan_merge::Board::from_tiles(exponents.unpack(tile)?).ok()?;
                Puzzle::on_numbers(board, only_twos, seed).ok()
            }
        }
    }
}

fn link_deal(plan: &Plan<sanpan_link::Game>) -> Deal {
    match (&plan.given, &plan.mode) {
        (Some(game), _) if game.board().has_marks() => {
            Deal::LinkMarkedBoard(game.board().to_string(), *game.rules())
        }
        (Some(game), _) => {
            let number = |square: &Square| match square {
                Square::Empty => 0,
                Square::Wall => 1,
                Square::Tile(kind) => u16::from(kind.get()) + 1,
            };
            Deal::LinkBoard(Packed::new(&game.board().squares().map(number)), *game.rules())
        }
        (None, link::Mode::Preset(preset, difficulty)) => Deal::LinkPreset(*preset, *difficulty),
        (None, link::Mode::Level(number)) => Deal::LinkLevel(*number),
        (None, link::Mode::Custom(setup)) => {
            let sanpan_link::Setup { ref map, kinds, rules } = *setup;
            match Level::all().iter().chain(Level::trails()).find(|level| level.setup == *setup) {
                Some(level) => Deal::LinkLevel(level.number),
                None if map.is_plain() => Deal::LinkCustom(Shape::of(map), kinds, rules),
                None => Deal::LinkSpecial(Shape::of(map), kinds, rules, map.specials(), map.goal()),
            }
        }
    }
}

fn mines_deal(plan: &Plan<sanpan_mines::Game>) -> Deal {
    if let Some((game, field)) = plan.given.as_ref().and_then(|game| Some((game, game.field()?))) {
        let position = game.position();
        let number = |cell| position.number(cell).map_or(field.is_mine(cell).into(), |_| 2);
        let cells = Packed::new(&Grid::from_fn(field.size(), number));
        return if game.began_at().is_some() {
            Deal::MinesUnderWay(cells)
        } else {
            Deal::MinesBoard(cells)
        };
    }
    let setup = plan.mode.setup();
    let minefield = Minefield(setup.size(), setup.mines(), setup.start());
    let first = plan.first.unwrap_or(Cell::new(0, 0));
    match setup.grade() {
        Grade::Plain => Deal::Mines(minefield, first),
        grade => Deal::GradedMines(minefield, grade, first),
    }
}

fn merge_deal(plan: &Plan<sanpan_merge::Game>) -> Deal {
    let (side, only_twos) = (plan.mode.side(), plan.mode.only_twos());
    let Some(game) = &plan.given else {
        let trial = plan.mode.trial().map(|goal| Deal::TimeTrial(side, only_twos, goal.exponent()));
        return trial.unwrap_or(Deal::Merge(side, only_twos));
    };
    let exponent = |cell| game.board().get(cell).map_or(0, |tile| tile.exponent().into());
    let exponents = Grid::from_fn(game.board().size(), exponent);
    Deal::MergeBoard(Packed::new(&exponents), only_twos)
}
