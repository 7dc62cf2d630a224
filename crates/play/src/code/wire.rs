//! A puzzle in the shape that makes its code shortest.
//!
//! Variants and fields are written by position, here and in the types that they hold.

use sanpan_grid::{Cell, Grid, Size};
use sanpan_link::{Difficulty, Level, Map, NamedMap, Preset, Spot, Square};
use sanpan_merge::Tile;
use serde::{Deserialize, Serialize};

use super::packed::Packed;
use crate::{Plan, Puzzle, link, mines};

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
    Mines(sanpan_mines::Setup, Cell),
    MinesBoard(Packed),
    Merge(sanpan_merge::Rules),
    MergeBoard(Packed, bool),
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
        let named = NamedMap::all().iter().position(|named| named.map == *map);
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

    pub(super) fn puzzle(self) -> Option<Puzzle> {
        let seed = self.seed;
        let link = |mode| Some(Puzzle::Link(Plan::dealt(mode, seed)));
        match self.deal {
            Deal::LinkPreset(preset, difficulty) => link(link::Mode::Preset(preset, difficulty)),
            Deal::LinkLevel(number) => link(link::Mode::Custom(Level::find(number)?.setup.clone())),
            Deal::LinkCustom(shape, kinds, rules) => {
                link(link::Mode::Custom(sanpan_link::Setup { map: shape.map()?, kinds, rules }))
            }
            Deal::LinkBoard(squares, rules) => {
                let word = |number| match number {
                    0 => Some(".".to_owned()),
                    1 => Some("#".to_owned()),
                    _ => Some((number - 1).to_string()),
                };
                Puzzle::on_tiles(parse(&squares.unpack(word)?)?, rules, seed).ok()
            }
            Deal::Mines(setup, first) => setup.size().contains(first).then(|| {
                let plan = Plan::dealt(mines::Mode::Free(setup), seed);
                Puzzle::Mines(Plan { first: Some(first), ..plan })
            }),
            Deal::MinesBoard(mines) => {
                let signs = mines.unpack(|number| ['.', '*'].get(usize::from(number)).copied())?;
                Puzzle::on_field(parse(&signs)?).ok()
            }
            Deal::Merge(rules) => Some(Puzzle::Merge(Plan::dealt(rules, seed))),
            Deal::MergeBoard(exponents, only_twos) => {
                let value = |exponent: u16| match exponent {
                    0 => Some(0),
                    _ => Tile::from_exponent(exponent.try_into().ok()?).map(Tile::value),
                };
                Puzzle::on_numbers(parse(&exponents.unpack(value)?)?, only_twos, seed).ok()
            }
        }
    }
}

/// A board from its cells, by way of the text that each game validates.
fn parse<B: std::str::FromStr>(cells: &Grid<impl ToString>) -> Option<B> {
    cells.to_text(" ", ToString::to_string).parse().ok()
}

fn link_deal(plan: &Plan<sanpan_link::Game>) -> Deal {
    match (&plan.given, &plan.mode) {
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
            match Level::all().iter().find(|level| level.setup == *setup) {
                Some(level) => Deal::LinkLevel(level.number),
                None => Deal::LinkCustom(Shape::of(&setup.map), setup.kinds, setup.rules),
            }
        }
    }
}

fn mines_deal(plan: &Plan<sanpan_mines::Game>) -> Deal {
    match plan.given.as_ref().and_then(sanpan_mines::Game::field) {
        Some(field) => {
            let mines = Grid::from_fn(field.size(), |cell| field.is_mine(cell).into());
            Deal::MinesBoard(Packed::new(&mines))
        }
        None => Deal::Mines(plan.mode.setup(), plan.first.unwrap_or(Cell::new(0, 0))),
    }
}

fn merge_deal(plan: &Plan<sanpan_merge::Game>) -> Deal {
    let Some(game) = &plan.given else { return Deal::Merge(plan.mode) };
    let exponent = |cell| game.board().get(cell).map_or(0, |tile| tile.exponent().into());
    let exponents = Grid::from_fn(game.board().size(), exponent);
    Deal::MergeBoard(Packed::new(&exponents), plan.mode.only_twos())
}
