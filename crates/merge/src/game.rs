//! A solo game.

use sanpan_grid::{Cell, Direction, Millis, Outcome, Rng};
use serde::{Deserialize, Serialize};

use crate::{Board, Event, Move, NewTile, Refusal, Rules, SideError, Slide, Tile};

/// A game of 2048, from its first two tiles until no direction changes the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Game {
    rules: Rules,
    seed: u64,
    board: Board,
    score: u128,
    slides: u64,
    newest: Option<Cell>,
    assisted: bool,
}

/// Why a board or a stored game cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The board is too small.
    #[error(transparent)]
    Side(#[from] SideError),
    /// There is nothing to slide.
    #[error("the board has no tiles")]
    NoTiles,
    /// The score is no number, or more than the tiles can have earned.
    #[error("the score does not fit the tiles")]
    Score,
    /// The cell marked as newest holds no tile that could have just appeared.
    #[error("the newest tile is not on the board")]
    Newest,
}

impl Game {
    /// Deals two tiles. The `seed` decides them and every later one.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut board = Board::empty(rules.side());
        let mut rng = Rng::new(seed);
        for _ in 0..2 {
            let NewTile { cell, tile } = draw(&board, rules, &mut rng);
            board.cells[cell] = Some(tile);
        }
        Self::starting(rules, seed, board)
    }

    /// Plays on from `board` with a score of 0.
    pub fn from_board(board: Board, only_twos: bool, seed: u64) -> Result<Self, GameError> {
        let rules = Rules::new(board.side(), only_twos)?;
        board.largest().ok_or(GameError::NoTiles)?;
        Ok(Self::starting(rules, seed, board))
    }

    fn starting(rules: Rules, seed: u64, board: Board) -> Self {
        Self { rules, seed, board, score: 0, slides: 0, newest: None, assisted: false }
    }

    /// The move for `direction`. Its new tile depends only on the seed, the number of slides made
    /// and the board, so taking a move back and making it again brings the same tile.
    pub fn plan(&self, direction: Direction) -> Result<Move, Refusal> {
        let mut rng = Rng::stream(self.seed, self.slides);
        let new_tile = draw(&self.slide(direction)?.board, self.rules, &mut rng);
        Ok(Move::Slide { direction, new_tile })
    }

    /// Makes a move, or refuses it and changes nothing. No rule of 2048 depends on the time.
    pub fn apply(&mut self, made: &Move, _at: Millis) -> Result<Vec<Event>, Refusal> {
        match *made {
            Move::Slide { direction, new_tile } => self.slide_and_add(direction, new_tile),
            Move::Aid if self.outcome().is_some() => Err(Refusal::Over),
            Move::Aid => {
                self.assisted = true;
                Ok(Vec::new())
            }
        }
    }

    fn slide(&self, direction: Direction) -> Result<Slide, Refusal> {
        let refusal = || if self.board.is_stuck() { Refusal::Over } else { Refusal::Blocked };
        if self.has_ended_trial() {
            return Err(Refusal::Over);
        }
        self.board.slide(direction).ok_or_else(refusal)
    }

    fn slide_and_add(&mut self, direction: Direction, new: NewTile) -> Result<Vec<Event>, Refusal> {
        let slide = self.slide(direction)?;
        if slide.board.cells.get(new.cell) != Some(&None) || !self.rules.deals(new.tile) {
            return Err(Refusal::BadNewTile);
        }
        if slide.board.total() + new.tile.value() > Tile::MAX.value() {
            return Err(Refusal::TooHeavy);
        }
        let had_goal = self.reached_goal();
        self.board.clone_from(&slide.board);
        self.board.cells[new.cell] = Some(new.tile);
        self.score += slide.gain;
        self.slides = self.slides.saturating_add(1);
        self.newest = Some(new.cell);

        let mut events = vec![Event::Slid(slide), Event::Appeared(new)];
        if !had_goal && self.reached_goal() {
            events.push(Event::GoalReached(self.rules.goal()));
        }
        events.extend(self.outcome().map(Event::Ended));
        Ok(events)
    }

    /// How the game ended, once no direction changes the board or a time trial has its tile:
    /// won if the goal was reached.
    pub fn outcome(&self) -> Option<Outcome> {
        let ending = || if self.reached_goal() { Outcome::Won } else { Outcome::Lost };
        (self.board.is_stuck() || self.has_ended_trial()).then(ending)
    }

    fn has_ended_trial(&self) -> bool {
        self.rules.trial().is_some() && self.reached_goal()
    }

    /// Whether the goal tile has been made.
    pub fn reached_goal(&self) -> bool {
        self.largest() >= self.rules.goal()
    }

    /// The rules it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The tiles as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The sum of every tile made by a merge.
    pub fn score(&self) -> u128 {
        self.score
    }

    /// The number of slides made.
    pub fn slides(&self) -> u64 {
        self.slides
    }

    /// The largest tile on the board.
    pub fn largest(&self) -> Tile {
        self.board.largest().unwrap_or(Tile::TWO)
    }

    /// Where the last slide's new tile appeared.
    pub fn newest(&self) -> Option<Cell> {
        self.newest
    }

    /// Whether a hint or autoplay was used.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }
}

/// A new tile for `board`, which has an empty cell after any slide.
fn draw(board: &Board, rules: Rules, rng: &mut Rng) -> NewTile {
    let four = rng.chance(1, 10) && !rules.only_twos();
    let empty = board.empty_cells();
    NewTile { cell: empty[rng.below(empty.len())], tile: if four { Tile::FOUR } else { Tile::TWO } }
}

/// A game as it is stored. The score is text, since few formats have 128-bit numbers.
#[derive(Serialize, Deserialize)]
struct Stored {
    only_twos: bool,
    seed: u64,
    board: Board,
    score: String,
    slides: u64,
    newest: Option<Cell>,
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trial: Option<u8>,
}

impl From<Game> for Stored {
    fn from(Game { rules, seed, board, score, slides, newest, assisted }: Game) -> Self {
        let only_twos = rules.only_twos();
        let score = score.to_string();
        let trial = rules.trial().map(Tile::exponent);
        Self { only_twos, seed, board, score, slides, newest, assisted, trial }
    }
}

impl TryFrom<Stored> for Game {
    type Error = GameError;

    fn try_from(stored: Stored) -> Result<Self, GameError> {
        let Stored { only_twos, seed, board, score, slides, newest, assisted, trial } = stored;
        let game = Self::from_board(board, only_twos, seed)?;
        // Building a tile from 2s scores its value once for each doubling. A score within that
        // bound stays within it, and so within 128 bits.
        let earned = |(_, tile): (Cell, Tile)| tile.value() * u128::from(tile.exponent() - 1);
        let most: u128 = game.board.tiles().map(earned).sum();
        let score = score.parse().ok().filter(|score| *score <= most).ok_or(GameError::Score)?;
        let is_new = |cell| game.board.get(cell).is_some_and(|tile| game.rules.deals(tile));
        if !newest.is_none_or(is_new) {
            return Err(GameError::Newest);
        }
        let rules = game.rules.with_trial(trial.and_then(Tile::from_exponent));
        Ok(Self { rules, score, slides, newest, assisted, ..game })
    }
}
