//! Boards from files: what each game's cells may look like, and which game a file is for.

mod fault;
pub mod mbf;

use std::collections::BTreeMap;

pub use fault::BoardFault;
use sanpan_grid::{Cell, Notation, Sheet, Spacing, TextError};
use sanpan_link::{Difficulty, Kind, Map, Mark, Rules, Setup, Shift, Spot, Square};
use sanpan_merge::Tile;
use sanpan_mines::{Field, Position};

use crate::{GameId, Plan, Puzzle, link};

/// What a board file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardFile {
    /// Lianliankan tiles.
    Link(sanpan_link::Board),
    /// A shape to deal Lianliankan on.
    Map(Map),
    /// Where the mines are.
    Field(Field),
    /// A minefield as its player sees it.
    Position(Position),
    /// 2048 tiles.
    Merge(sanpan_merge::Board),
}

type LinkCell = (Square, Option<Mark>);

const LINK: Notation<LinkCell> = Notation {
    spacing: Spacing::Words,
    max_side: sanpan_link::MAX_SIDE,
    read_cell: |cell| match Mark::split(cell) {
        ("" | "." | "-" | "_", None) => Some((Square::Empty, None)),
        ("#", None) => Some((Square::Wall, None)),
        (number, mark) => match Kind::new(number.parse().ok()?) {
            Some(kind) => Some((Square::Tile(kind), mark)),
            None => mark.is_none().then_some((Square::Empty, None)),
        },
    },
    expected: "link",
    is_square: false,
    title: None,
};

const LETTERS: Notation<LinkCell> = Notation {
    spacing: Spacing::Characters,
    read_cell: |cell| match *cell.as_bytes() {
        [letter @ b'A'..=b'Z'] => {
            Kind::new(letter - b'A' + 1).map(|kind| (Square::Tile(kind), None))
        }
        _ => (LINK.read_cell)(cell).filter(|(square, _)| square.kind().is_none()),
    },
    ..LINK
};

const MAP: Notation<Spot> = Notation {
    spacing: Spacing::Characters,
    max_side: sanpan_link::MAX_SIDE,
    read_cell: |cell| match cell {
        "o" | "O" => Some(Spot::Tile),
        "#" => Some(Spot::Wall),
        "" | "." | "0" => Some(Spot::Hole),
        _ => None,
    },
    expected: "map",
    is_square: false,
    title: None,
};

/// The usual marks for a covered cell, and those for a flag. The terminal game adds `!` and `S`.
const COVERED: &str = "?#HU□■▢▓░█⬜⬛🟦口Ff⚑🚩!S";
const MINE: &str = "*X💣";

const MINES: Notation<char> = Notation {
    spacing: Spacing::Characters,
    max_side: sanpan_mines::MAX_SIDE,
    read_cell: |cell| match cell.parse::<char>() {
        _ if cell.is_empty() => Some('.'),
        Ok(sign) if COVERED.contains(sign) => Some('?'),
        Ok(sign) if MINE.contains(sign) => Some('*'),
        Ok(sign @ ('0'..='8' | '.')) => Some(sign),
        _ => None,
    },
    expected: "mines",
    is_square: false,
    title: None,
};

const MERGE: Notation<u128> = Notation {
    spacing: Spacing::Words,
    max_side: sanpan_merge::Rules::MAX_SIDE,
    read_cell: |cell| match cell {
        "" | "." | "-" | "_" => Some(0),
        _ => {
            // The terminal game puts a star before the newest tile.
            let value = cell.strip_prefix('*').unwrap_or(cell).parse().ok();
            value.filter(|&value| value == 0 || Tile::from_value(value).is_some())
        }
    },
    expected: "2048",
    is_square: true,
    title: Some("2048"),
};

impl BoardFile {
    /// The most bytes in a board file: four times the largest board in UTF-16 with commas.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a board of `game`.
    pub fn read(text: &str, game: GameId) -> Result<Self, BoardFault> {
        // An answer of `sanpan engine` holds its board as a string.
        let json = serde_json::from_str::<serde_json::Value>(text).unwrap_or_default();
        let text = json["board"].as_str().unwrap_or(text);
        match game {
            GameId::Link => read_link(text),
            GameId::Mines => read_mines(text),
            GameId::Merge => read_merge(text),
        }
    }

    /// Reads a board as each game that it may be meant for. A grid of numbers can suit both
    /// Lianliankan and 2048.
    pub fn read_any(text: &str) -> Vec<(GameId, Result<Self, BoardFault>)> {
        // A line with a mine or a covered cell in it, and no other letters, can only be a
        // minefield's. `#` and `!` do not count, since Lianliankan uses them too.
        let is_field_row = |line: &str| {
            let mut signs = line.chars().map(sanpan_grid::half_width);
            let is_mark = |sign| COVERED.contains(sign) || MINE.contains(sign);
            signs.clone().any(|sign| is_mark(sign) && !"#!".contains(sign))
                && signs.all(|sign| !sign.is_alphabetic() || is_mark(sign))
        };
        let has_field_row = text.split(['\n', '\r']).any(is_field_row);
        let mut readings = Vec::from(GameId::ALL.map(|game| (game, Self::read(text, game))));
        readings.retain(|(game, reading)| match game {
            _ if *reading == Err(BoardFault::Text(TextError::Empty)) => false,
            GameId::Link | GameId::Merge => reading.is_ok() || !has_field_row,
            GameId::Mines => {
                has_field_row || matches!(reading, Ok(Self::Field(field)) if field.mines() > 0)
            }
        });
        // Few grids of numbers are 2048 boards by chance, so that reading comes first.
        readings.sort_by_key(|(game, _)| *game != GameId::Merge);
        readings
    }

    /// The text of a small board of `game`, to show a player how one is written.
    pub fn example(game: GameId) -> &'static str {
        match game {
            GameId::Link => "1 2 3 1\n2 0 0 3\n4 5 5 4",
            GameId::Mines => "* 0 0 0\n0 0 0 0\n0 0 * 0",
            GameId::Merge => "2 0 0\n0 4 0\n8 0 2",
        }
    }

    /// Which game it is for.
    pub fn game(&self) -> GameId {
        match self {
            Self::Link(_) | Self::Map(_) => GameId::Link,
            Self::Field(_) | Self::Position(_) => GameId::Mines,
            Self::Merge(_) => GameId::Merge,
        }
    }

    /// A game on this board, or a deal on this map with about four tiles of each kind. `seed`
    /// decides what is left to chance, and `shift` is for Lianliankan, which has undo and no clock.
    pub fn puzzle(self, shift: Shift, seed: u64) -> Result<Puzzle, BoardFault> {
        let rules = Rules { undo: true, ..Rules::new(shift, Difficulty::Normal, None) };
        match self {
            Self::Link(board) => Puzzle::on_tiles(board, rules, seed),
            Self::Map(map) if map.pair_count() == 0 => Err(BoardFault::NothingToPlay),
            Self::Map(map) => {
                let kinds = link::usual_kinds(&map);
                Ok(Puzzle::Link(Plan::dealt(link::Mode::Custom(Setup { map, kinds, rules }), seed)))
            }
            Self::Field(field) => Puzzle::on_field(field),
            Self::Position(_) => Err(BoardFault::MinesUnknown),
            Self::Merge(board) => Puzzle::on_numbers(board, false, seed),
        }
    }

    /// The board itself, if there is a game to be had from it.
    pub fn playable(self) -> Result<Self, BoardFault> {
        self.clone().puzzle(Shift::None, 0).map(|_| self)
    }
}

/// Reads the text as a map if it has a row of `o`s, and otherwise gives `None`.
fn read_map(text: &str) -> Option<Result<BoardFile, BoardFault>> {
    let is_map_row = |line: &str| {
        let mut signs =
            line.chars().map(sanpan_grid::half_width).filter(|sign| sign.is_alphanumeric());
        signs.clone().any(|sign| "oO".contains(sign)) && signs.all(|sign| "oO0".contains(sign))
    };
    let read = || Ok(BoardFile::Map(Map::new(Sheet::read(text, &MAP)?.cells)?));
    text.split(['\n', '\r']).any(is_map_row).then(read)
}

/// Reads a map, or tiles whose kinds are numbers. If neither fits, it tries letters as kinds.
fn read_link(text: &str) -> Result<BoardFile, BoardFault> {
    let first = read_map(text).unwrap_or_else(|| read_tiles(text, &LINK));
    let found_nothing = match &first {
        Ok(BoardFile::Link(board)) if !board.is_cleared() => return first,
        Ok(BoardFile::Link(_)) | Err(BoardFault::Text(TextError::Empty)) => true,
        _ => false,
    };
    // In a text that has capitals, small letters belong to a title and are not tiles.
    let mut letters = text.to_owned();
    if !text.contains(|sign: char| sign.is_ascii_uppercase()) {
        letters.make_ascii_uppercase();
    }
    // Outside a table, a row of dashes is a row of empty cells and not a ruled line.
    if !text.contains('|') {
        letters = letters.replace('-', ".");
    }
    let letter = |kind: u8| char::from(b'A' + kind - 1);
    match read_tiles(&letters, &LETTERS) {
        // A board of nothing but `O` is a map.
        Ok(BoardFile::Link(board)) if board.tiles().any(|(_, kind)| letter(kind.get()) != 'O') => {
            Ok(BoardFile::Link(board))
        }
        Err(BoardFault::Unpaired { kind, line }) if found_nothing => {
            Err(BoardFault::UnpairedLetter { letter: letter(kind), line })
        }
        Err(fault) if found_nothing => Err(fault),
        _ => first,
    }
}

fn read_tiles(text: &str, notation: &Notation<LinkCell>) -> Result<BoardFile, BoardFault> {
    let sheet = Sheet::read(text, notation)?;
    let board = sanpan_link::Board::from_marked(&sheet.cells)?;
    let mut unpaired = BTreeMap::new();
    for (cell, kind) in board.tiles() {
        if unpaired.remove(&kind).is_none() {
            unpaired.insert(kind, cell);
        }
    }
    match unpaired.pop_first() {
        Some((kind, cell)) => {
            Err(BoardFault::Unpaired { kind: kind.get(), line: sheet.line_of(cell) })
        }
        None => Ok(BoardFile::Link(board)),
    }
}

/// A board with covered cells is a position. One without is a whole field, whose numbers, if it
/// shows any, must be right: otherwise its dots may have been meant as covered cells.
fn read_mines(text: &str) -> Result<BoardFile, BoardFault> {
    let sheet = Sheet::read(&without_odds(text), &MINES)?;
    let signs = sheet.cells.values();
    if signs.iter().all(|&sign| sign == '*') && text.contains(' ') {
        return Err(TextError::UnclearSpaces { line: sheet.line_of(Cell::new(0, 0)) }.into());
    }
    if signs.contains(&'?') || signs.iter().all(char::is_ascii_digit) {
        let number =
            |&sign: &char| if sign == '.' { Some(0) } else { sign.to_digit(9).map(|it| it as u8) };
        let position = Position::from_numbers(sheet.cells.map(number)).ok_or(TextError::Empty)?;
        return Ok(BoardFile::Position(position));
    }
    let field = Field::from_mines(&sheet.cells.map(|&sign| sign == '*'))?;
    let has_numbers = signs.iter().any(|sign| ('1'..='8').contains(sign));
    let is_wrong = |&(cell, sign): &(_, &char)| {
        field.number(cell).is_some_and(|number| sign.to_digit(10).unwrap_or(0) != u32::from(number))
    };
    match sheet.cells.entries().find(is_wrong).filter(|_| has_numbers) {
        Some((cell, _)) => {
            Err(BoardFault::UnclearMines { line: sheet.line_of(cell), column: cell.col + 1 })
        }
        None => Ok(BoardFile::Field(field)),
    }
}

/// Puts `?` in place of the odds that Sanpan prints for covered cells: `33%` in the terminal game,
/// and in a table of `sanpan solve` each number that is not in brackets.
fn without_odds(text: &str) -> String {
    let unit = if text.contains(" 1: ") && text.contains('[') { "" } else { "%" };
    let is_odds = |word: &str| word.strip_suffix(unit).is_some_and(|it| it.parse::<u8>().is_ok());
    let cover = |word: &str| {
        if is_odds(word.trim()) { word.replace(word.trim(), "?") } else { word.to_owned() }
    };
    text.split_inclusive(char::is_whitespace).map(cover).collect()
}

fn read_merge(text: &str) -> Result<BoardFile, BoardFault> {
    use sanpan_merge::BoardError;
    let cells = Sheet::read(text, &MERGE)?.cells;
    sanpan_merge::Board::from_tiles(cells.map(|&value| Tile::from_value(value)))
        .map(BoardFile::Merge)
        .map_err(|error| match error {
            BoardError::Text(error) => error.into(),
            BoardError::NotSquare(size) => BoardFault::NotSquare(size),
            _ => BoardFault::TooHeavy,
        })
}
