//! A solo game: its state, and the questions a front end asks of it.

mod moves;
mod rules;
mod stored;

use sanpan_grid::{Cell, Grid, Millis, Outcome, Size};
use serde::{Deserialize, Serialize};

pub use self::moves::{Clicks, Event, Look, Mark, Move, Refusal};
use crate::bbbv::Targets;
use crate::{Field, Position, Setup, SetupError, Start, Stats};

/// What has happened to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Covered(Mark),
    Revealed,
    /// Revealed by the move that lost the game: a mine, or a safe cell of the same chord.
    Fatal,
}

/// The mines, once they are laid.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Laid {
    field: Field,
    targets: Targets,
}

/// A game of Minesweeper. A move costs time in proportion to the cells it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "stored::Stored", into = "stored::Stored")]
pub struct Game {
    setup: Setup,
    laid: Option<Laid>,
    states: Grid<State>,
    safe_left: u32,
    flags: u32,
    exploded: bool,
    clicks: Clicks,
    assisted: bool,
    known: bool,
    began_at: Option<Millis>,
    last_move_at: Millis,
}

impl Game {
    /// A game whose mines are yet to be laid by [`Move::Begin`].
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            laid: None,
            states: Grid::filled(setup.size, State::Covered(Mark::None)),
            safe_left: setup.size.area() as u32 - setup.mines,
            flags: 0,
            exploded: false,
            clicks: Clicks::default(),
            assisted: false,
            known: false,
            began_at: None,
            last_move_at: Millis::ZERO,
        }
    }

    /// A game on a board that the player may know, such as one from a file or a second try.
    /// It begins with a plain [`Move::Reveal`], which may hit a mine.
    pub fn on_known(field: Field) -> Result<Self, SetupError> {
        let mut game = Self::new(Setup::new(field.size(), field.mines(), Start::Safe)?);
        game.lay(field);
        game.known = true;
        Ok(game)
    }

    /// A game on a known board, in which the numbers of `position` are revealed already.
    pub fn on_known_from(field: Field, position: &Position) -> Result<Self, SetupError> {
        let mut game = Self::on_known(field)?;
        for cell in game.size().cells().filter(|&cell| position.number(cell).is_some()) {
            if game.field().is_some_and(|field| !field.is_mine(cell)) {
                game.set(cell, State::Revealed);
                game.began_at = Some(Millis::ZERO);
            }
        }
        Ok(game)
    }

    /// The size, the number of mines and the start.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.setup.size
    }

    /// The mines, or `None` while the next reveal must be a [`Move::Begin`].
    pub fn field(&self) -> Option<&Field> {
        self.laid.as_ref().map(|laid| &laid.field)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.exploded {
            Some(Outcome::Lost)
        } else {
            (self.safe_left == 0).then_some(Outcome::Won)
        }
    }

    /// What the player sees at `cell`. Off the board that is [`Look::Covered`].
    pub fn look(&self, cell: Cell) -> Look {
        let number = self.field().and_then(|field| field.number(cell));
        match (self.states.get(cell), self.outcome(), number) {
            (Some(State::Revealed | State::Fatal), ..) => {
                number.map_or(Look::Exploded, Look::Number)
            }
            (Some(State::Covered(Mark::Flag)), Some(Outcome::Lost), Some(_)) => Look::WrongFlag,
            (Some(State::Covered(Mark::Flag)), ..) | (Some(_), Some(Outcome::Won), _) => Look::Flag,
            (Some(_), Some(Outcome::Lost), None) => Look::Mine,
            (Some(State::Covered(Mark::Question)), ..) => Look::Question,
            _ => Look::Covered,
        }
    }

    /// The mines less the flags, which is negative when there are too many flags.
    pub fn mines_left(&self) -> i32 {
        if self.safe_left == 0 { 0 } else { self.setup.mines as i32 - self.flags as i32 }
    }

    /// The cells that the player has flagged, in reading order.
    pub fn flags(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.is_flagged(cell)).collect()
    }

    /// The clicks so far.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// The board's 3BV and openings, once the mines are laid.
    pub fn stats(&self) -> Option<Stats> {
        self.laid.as_ref().map(|laid| laid.targets.stats())
    }

    /// How much of the 3BV is done.
    pub fn bbbv_solved(&self) -> u32 {
        self.laid.as_ref().map_or(0, |laid| laid.targets.solved())
    }

    /// How many openings are revealed whole.
    pub fn openings_solved(&self) -> u32 {
        self.laid.as_ref().map_or(0, |laid| laid.targets.openings_solved())
    }

    /// How many islands are revealed whole. This takes time in proportion to the board.
    pub fn islands_solved(&self) -> u32 {
        let is_revealed = |cell| !matches!(self.states[cell], State::Covered(_));
        self.field().map_or(0, |field| field.islands_where(is_revealed))
    }

    /// Whether the player has seen a hint or the odds.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether the game came from [`Game::on_known`].
    pub fn is_known(&self) -> bool {
        self.known
    }

    /// The time of the first reveal, if there has been one.
    pub fn began_at(&self) -> Option<Millis> {
        self.began_at
    }

    /// What the clock shows at game time `now`. It runs from the first reveal to the end.
    pub fn elapsed(&self, now: Millis) -> Millis {
        let until = if self.outcome().is_some() { self.last_move_at } else { now };
        self.began_at.map_or(Millis::ZERO, |began| until - began)
    }

    /// The numbers that the player sees. After a loss, those seen just before the fatal click.
    pub fn position(&self) -> Position {
        Position(Grid::from_fn(self.size(), |cell| {
            self.field().filter(|_| self.states[cell] == State::Revealed)?.number(cell)
        }))
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.states[cell] == State::Covered(Mark::Flag)
    }

    fn lay(&mut self, field: Field) {
        self.laid = Some(Laid { targets: Targets::new(&field), field });
    }
}
