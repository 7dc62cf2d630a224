//! A position as it is drawn in the lab, which need not be a possible one.

use std::ops::RangeInclusive;

use sanpan_grid::{Cell, Grid, Rng, Size};
use sanpan_link::{Kind, Map, Spot, Square};
use sanpan_merge::Tile;
use sanpan_mines::{Position, Preset, Start};

use crate::{BoardFault, BoardFile, GameId};

/// How many kinds of Lianliankan tile, and of 2048 tile, there are brushes for.
const BRUSH_KINDS: u8 = 10;
const BRUSH_POWERS: u8 = 14;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// No tile, or in Minesweeper a covered cell.
    Blank,
    /// A wall of Lianliankan.
    Wall,
    /// A tile of Lianliankan.
    Picture(Kind),
    /// A revealed cell of Minesweeper.
    Number(u8),
    /// A tile of 2048.
    Power(Tile),
}

impl Piece {
    /// Its number in a share code.
    pub(crate) fn number(self) -> u16 {
        match self {
            Self::Blank => 0,
            Self::Wall => 1,
            Self::Picture(kind) => u16::from(kind.get()) + 1,
            Self::Number(number) => u16::from(number) + 1,
            Self::Power(tile) => tile.exponent().into(),
        }
    }

    pub(crate) fn numbered(number: u16, game: GameId) -> Option<Self> {
        let Some(below) = number.checked_sub(1) else { return Some(Self::Blank) };
        let below = u8::try_from(below).ok()?;
        match game {
            GameId::Link => Some(Kind::new(below).map_or(Self::Wall, Self::Picture)),
            GameId::Mines => (below <= 8).then_some(Self::Number(below)),
            GameId::Merge => Tile::from_exponent(below.checked_add(1)?).map(Self::Power),
        }
    }

    /// The pieces that can be painted in `game`.
    pub fn brushes(game: GameId) -> Vec<Self> {
        let last = match game {
            GameId::Link => BRUSH_KINDS + 1,
            GameId::Mines => 9,
            GameId::Merge => BRUSH_POWERS,
        };
        (0..=last.into()).filter_map(|number| Self::numbered(number, game)).collect()
    }
}

/// A position of one of the games. As text it is its share code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    game: GameId,
    pieces: Grid<Piece>,
    /// The number of mines, which is 0 in the other games.
    mines: u32,
}

impl Sketch {
    pub(crate) fn new(game: GameId, pieces: Grid<Piece>, mines: u32) -> Option<Self> {
        let Size { rows, cols } = pieces.size();
        let fits = [rows, cols].iter().all(|side| Self::sides(game).contains(side));
        let is_sound = fits
            && (game != GameId::Merge || rows == cols)
            && mines as usize <= pieces.size().area();
        is_sound.then_some(Self { game, pieces, mines })
    }

    /// The lengths that a side may have.
    pub fn sides(game: GameId) -> RangeInclusive<u16> {
        match game {
            GameId::Link => 1..=sanpan_link::MAX_SIDE,
            GameId::Mines => 1..=sanpan_mines::MAX_SIDE,
            GameId::Merge => sanpan_merge::Rules::MIN_SIDE..=sanpan_merge::Rules::MAX_SIDE,
        }
    }

    /// A small position on which each of the game's walks has something to show.
    pub fn example(game: GameId) -> Self {
        let text = match game {
            GameId::Link => "1 0 0 2 3 4\n0 5 0 0 # 2\n3 6 0 0 0 0\n4 0 5 6 0 1",
            GameId::Mines => "0001?????\n0002?????\n0002?????\n0112?????\n01???????\n01???????",
            GameId::Merge => "2 2 4 0\n8 16 4 4\n32 64 16 8\n512 256 128 8",
        };
        let mines = if game == GameId::Mines { 10 } else { 0 };
        let blank = || Self { game, pieces: Grid::filled(Size::new(4, 4), Piece::Blank), mines };
        Self { mines, ..Self::from_pasted(text, game).unwrap_or_else(|_| blank()) }
    }

    /// Reads a board of `game`, as a file would hold it.
    pub fn from_pasted(text: &str, game: GameId) -> Result<Self, BoardFault> {
        Self::of_file(&BoardFile::read(text, game)?).ok_or(BoardFault::TooSmall)
    }

    /// What a board file holds. A map is filled with one kind of tile, and a minefield is opened at
    /// its first opening. A position does not give its number of mines, so it gets
    /// that of the preset of its size, or else a sixth of its cells, adjusted to fit its numbers.
    pub fn of_file(file: &BoardFile) -> Option<Self> {
        match file {
            BoardFile::Link(board) => Some(Self::of_tiles(board)),
            BoardFile::Map(map) => {
                let piece = |spot: &Spot| match spot {
                    Spot::Hole => Piece::Blank,
                    Spot::Tile => Piece::Picture(Kind::FIRST),
                    Spot::Wall => Piece::Wall,
                };
                Self::new(GameId::Link, map.spots().map(piece), 0)
            }
            BoardFile::Field(field) => {
                let mut game = sanpan_mines::Game::on_known(field.clone()).ok()?;
                let first = field
                    .size()
                    .cells()
                    .min_by_key(|&cell| field.number(cell).unwrap_or(u8::MAX))?;
                game.apply(&sanpan_mines::Move::Reveal(first), sanpan_grid::Millis::ZERO).ok()?;
                Some(game.sketch())
            }
            BoardFile::Position(position) => {
                Some(Self::of_numbers(position, Self::usual_mines(position)))
            }
            BoardFile::Merge(board) => Self::new(GameId::Merge, powers(board), 0),
        }
    }

    /// The mines of the preset of this size, or else a sixth of the cells, or the nearest that fits.
    fn usual_mines(position: &Position) -> u32 {
        let mut presets = Preset::ALL.into_iter().map(|preset| preset.setup(Start::Safe));
        let preset = presets.find(|setup| setup.size() == position.size());
        let mines = preset.map_or(position.size().area() as u32 / 6, sanpan_mines::Setup::mines);
        match sanpan_mines::contradiction(position, mines) {
            Some(sanpan_mines::Contradiction::Mines(Some(nearest))) => nearest,
            _ => mines,
        }
    }

    fn of_tiles(board: &sanpan_link::Board) -> Self {
        let piece = |square: &Square| match *square {
            Square::Empty => Piece::Blank,
            Square::Wall => Piece::Wall,
            Square::Tile(kind) => Piece::Picture(kind),
        };
        Self { game: GameId::Link, pieces: board.squares().map(piece), mines: 0 }
    }

    /// A position of Minesweeper with so many mines in all.
    fn of_numbers(position: &Position, mines: u32) -> Self {
        let piece = |cell| position.number(cell).map_or(Piece::Blank, Piece::Number);
        Self { game: GameId::Mines, pieces: Grid::from_fn(position.size(), piece), mines }
    }

    /// Which game it is of.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// What each cell holds.
    pub fn pieces(&self) -> &Grid<Piece> {
        &self.pieces
    }

    /// The number of mines.
    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// The same with `piece` in `cell`.
    #[must_use]
    pub fn with_piece(&self, cell: Cell, piece: Piece) -> Self {
        let paint = |other| if other == cell { piece } else { self.pieces[other] };
        Self { pieces: Grid::from_fn(self.pieces.size(), paint), ..*self }
    }

    /// The same cut down or filled out to `size`, with so many `mines` if they fit.
    #[must_use]
    pub fn resized(&self, size: Size, mines: u32) -> Self {
        let pieces =
            Grid::from_fn(size, |cell| self.pieces.get(cell).copied().unwrap_or(Piece::Blank));
        Self::new(self.game, pieces, mines.min(size.area() as u32)).unwrap_or_else(|| self.clone())
    }

    /// The same with `piece` in every cell.
    #[must_use]
    pub fn filled(&self, piece: Piece) -> Self {
        Self { pieces: self.pieces.map(|_| piece), ..*self }
    }

    /// Its tiles and walls, as Lianliankan has them.
    pub fn link_board(&self) -> Option<sanpan_link::Board> {
        let square = |piece: &Piece| match *piece {
            Piece::Wall => Square::Wall,
            Piece::Picture(kind) => Square::Tile(kind),
            _ => Square::Empty,
        };
        sanpan_link::Board::from_squares(self.pieces.map(square)).ok()
    }

    /// The shape of its tiles and walls.
    pub fn map(&self) -> Option<Map> {
        Some(self.link_board()?.map())
    }

    /// Its numbers, as Minesweeper has them.
    pub(crate) fn position(&self) -> Option<Position> {
        let number =
            |piece: &Piece| if let Piece::Number(number) = *piece { Some(number) } else { None };
        Position::from_numbers(self.pieces.map(number))
    }

    /// One of the layouts of mines that fit. On an untouched board the first guess is safe in it.
    pub(crate) fn any_field(&self, seed: u64) -> Option<sanpan_mines::Field> {
        let (position, rng) = (self.position()?, &mut Rng::new(seed));
        if self.pieces.values().iter().all(|piece| *piece == Piece::Blank)
            && let Ok(sanpan_mines::Hint::Guess(guess)) =
                sanpan_mines::hint(&position, self.mines, &[])
        {
            let setup = sanpan_mines::Setup::new(position.size(), self.mines, Start::Safe).ok()?;
            return sanpan_mines::deal(setup, guess.cell, rng).ok();
        }
        sanpan_mines::any_layout(&position, self.mines, rng).ok()
    }

    /// Its tiles, as 2048 has them.
    pub fn merge_board(&self) -> Option<sanpan_merge::Board> {
        let tile = |piece: &Piece| if let Piece::Power(tile) = *piece { Some(tile) } else { None };
        sanpan_merge::Board::from_tiles(self.pieces.map(tile)).ok()
    }

    /// A game that goes on from it. `seed` decides the hidden mines, or the new tiles.
    pub fn puzzle(&self, seed: u64) -> Result<crate::Puzzle, BoardFault> {
        let board = match self.game {
            GameId::Link => self.link_board().map(BoardFile::Link),
            GameId::Merge => self.merge_board().map(BoardFile::Merge),
            GameId::Mines => {
                let found = self.any_field(seed).zip(self.position());
                let (field, position) = found.ok_or(BoardFault::NothingToPlay)?;
                return crate::Puzzle::on_position(field, &position);
            }
        };
        board.ok_or(BoardFault::NothingToPlay)?.puzzle(sanpan_link::Shift::None, seed)
    }
}

fn powers(board: &sanpan_merge::Board) -> Grid<Piece> {
    Grid::from_fn(board.size(), |cell| board.get(cell).map_or(Piece::Blank, Piece::Power))
}

/// A game whose position can be taken to the lab.
pub trait Sketchable {
    /// What its player sees, without flags or the marks of special tiles.
    fn sketch(&self) -> Sketch;
}

impl Sketchable for sanpan_link::Game {
    fn sketch(&self) -> Sketch {
        Sketch::of_tiles(self.board())
    }
}

impl Sketchable for sanpan_mines::Game {
    fn sketch(&self) -> Sketch {
        Sketch::of_numbers(&self.position(), self.setup().mines())
    }
}

impl Sketchable for sanpan_merge::Game {
    fn sketch(&self) -> Sketch {
        Sketch { game: GameId::Merge, pieces: powers(self.board()), mines: 0 }
    }
}
