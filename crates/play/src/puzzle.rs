//! One particular deal, as a share code, a daily puzzle or a board file names it.

use std::collections::BTreeSet;

use sanpan_grid::{Cell, Millis};
use sanpan_mines::Field;

use crate::daily::Day;
use crate::session::Origin;
use crate::{BoardFault, Deal, Game, GameId, Language, Mode, Session, Version, link, mines};

/// All that decides how a game of `G` starts. Its mode is never a level, so it unlocks none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan<G: Game> {
    pub(crate) mode: G::Mode,
    pub(crate) seed: u64,
    /// The cell around which Minesweeper's mines are laid.
    pub(crate) first: Option<Cell>,
    /// A board that takes the place of a deal.
    pub(crate) given: Option<G>,
}

impl<G: Game> Plan<G> {
    pub(crate) fn dealt(mode: G::Mode, seed: u64) -> Self {
        Self { mode, seed, first: None, given: None }
    }

    fn given(mode: G::Mode, seed: u64, game: G) -> Result<Self, BoardFault> {
        if game.outcome().is_some() {
            return Err(BoardFault::NothingToPlay);
        }
        Ok(Self { given: Some(game), ..Self::dealt(mode, seed) })
    }

    /// The game to start from, if it needs no dealing.
    pub fn given_game(&self) -> Option<&G> {
        self.given.as_ref()
    }

    /// The job that deals it otherwise.
    pub fn deal(&self) -> Deal<G> {
        Deal { mode: self.mode.clone(), seed: self.seed }
    }

    /// A session on `game`, given or dealt. With a `day` it is the attempt that counts for that
    /// day. Without one the player may have seen the deal before, so it sets no time record.
    pub fn session(&self, game: G, id: u64, day: Option<Day>, now: Millis) -> Session<G> {
        let mut session = Session::new(id, self.mode.clone(), self.seed, game, now);
        session.conduct.known = day.is_none();
        session.conduct.origin = Origin { first: self.first, day, is_given: self.given.is_some() };
        session
    }
}

/// A deal of any game. As text it is its share code.
///
/// ```
/// use sanpan_play::{GameId, Puzzle, daily};
///
/// let puzzle = daily::puzzle(GameId::Mines, "2027-01-01".parse().unwrap());
/// let link = format!("https://example.org/#code={}", puzzle.to_string().to_lowercase());
/// assert_eq!(link.parse::<Puzzle>(), Ok(puzzle));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// Lianliankan.
    Link(Plan<sanpan_link::Game>),
    /// Minesweeper.
    Mines(Plan<sanpan_mines::Game>),
    /// 2048.
    Merge(Plan<sanpan_merge::Game>),
}

impl Puzzle {
    /// What is played.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Link(plan) => plan.mode.clone().into(),
            Self::Mines(plan) => plan.mode.into(),
            Self::Merge(plan) => plan.mode.into(),
        }
    }

    /// What sets it apart, in a line.
    pub fn details(&self, language: Language) -> String {
        match self {
            Self::Mines(plan) if plan.given.is_some() => {
                plan.mode.field_details(language).join(" · ")
            }
            _ => self.mode().details(language, false),
        }
    }

    /// Which game it is.
    pub fn game(&self) -> GameId {
        self.mode().game()
    }

    /// The lowest version of a share code that can name it.
    pub(crate) fn version(&self) -> Version {
        let given = match self {
            Self::Link(plan) => plan.given.as_ref().map(Game::version),
            Self::Mines(plan) => {
                plan.given.as_ref().map(|game| Version::needed(game.began_at().is_some()))
            }
            Self::Merge(_) => None,
        };
        self.mode().version().max(given.unwrap_or(Version::FIRST))
    }

    /// Whether it must start from a certain cell.
    pub fn has_first_cell(&self) -> bool {
        matches!(self, Self::Mines(Plan { first: Some(_), .. }))
    }

    /// Lianliankan on given tiles. A new game after it is dealt on the same shape.
    pub(crate) fn on_tiles(
        board: sanpan_link::Board,
        rules: sanpan_link::Rules,
        seed: u64,
    ) -> Result<Self, BoardFault> {
        let map = board.map();
        let kinds = board.tiles().map(|(_, kind)| kind).collect::<BTreeSet<_>>().len() as u8;
        let game = sanpan_link::Game::new(board, rules).or(Err(BoardFault::NothingToPlay))?;
        let mode = link::Mode::Custom(sanpan_link::Setup { map, kinds, rules });
        Plan::given(mode, seed, game).map(Self::Link)
    }

    /// Minesweeper on given mines. The first click can hit one.
    pub(crate) fn on_field(field: Field) -> Result<Self, BoardFault> {
        let game = sanpan_mines::Game::on_known(field).or(Err(BoardFault::NothingToPlay))?;
        Plan::given(mines::Mode::Free(game.setup()), 0, game).map(Self::Mines)
    }

    /// Minesweeper on given mines, with the numbers of `position` revealed.
    pub(crate) fn on_position(
        field: Field,
        position: &sanpan_mines::Position,
    ) -> Result<Self, BoardFault> {
        let game = sanpan_mines::Game::on_known_from(field, position)
            .or(Err(BoardFault::NothingToPlay))?;
        Plan::given(mines::Mode::Free(game.setup()), 0, game).map(Self::Mines)
    }

    /// 2048 from given tiles.
    pub(crate) fn on_numbers(
        board: sanpan_merge::Board,
        only_twos: bool,
        seed: u64,
    ) -> Result<Self, BoardFault> {
        let game = sanpan_merge::Game::from_board(board, only_twos, seed).map_err(|error| {
            let is_small = matches!(error, sanpan_merge::GameError::Side(_));
            if is_small { BoardFault::TooSmall } else { BoardFault::NothingToPlay }
        })?;
        Plan::given(game.rules(), seed, game).map(Self::Merge)
    }
}

impl<G: Game> Session<G> {
    /// The date of the daily puzzle that this is the counted attempt at.
    pub fn day(&self) -> Option<Day> {
        self.conduct.origin.day.filter(|_| !self.conduct.known)
    }

    /// The date of the daily puzzle that this is, whether it counts or is practice.
    pub fn puzzle_day(&self) -> Option<Day> {
        self.conduct.origin.day
    }

    /// Whether the player may have seen this deal before.
    pub fn is_known(&self) -> bool {
        self.conduct.known
    }

    /// Whether its board came from a file, so that no deal would bring it back.
    pub fn is_on_given_board(&self) -> bool {
        self.conduct.origin.is_given
    }

    /// The parts of its mode's [details](Mode::details), without those that are untrue of its board.
    pub fn detail_parts(&self, language: Language, turned: bool) -> Vec<String> {
        self.conduct.origin.detail_parts(self.mode().clone().into(), language, turned)
    }

    /// The [`detail_parts`](Self::detail_parts) in one line.
    pub fn details(&self, language: Language, turned: bool) -> String {
        self.detail_parts(language, turned).join(" · ")
    }

    /// The cell that a shared or daily game of Minesweeper must start from.
    pub fn first_cell(&self) -> Option<Cell> {
        self.conduct.origin.first
    }

    pub(crate) fn plan(&self) -> Plan<G> {
        let mode = G::outside_campaign(&self.mode);
        let given = self.conduct.origin.is_given.then(|| self.start().clone());
        Plan { given, first: self.first_cell(), ..Plan::dealt(mode, self.seed) }
    }
}

/// A game whose sessions can be handed on.
pub trait Shareable: Game {
    /// The puzzle that `session` plays. This settles whatever was still open about the deal.
    fn share(session: &mut Session<Self>) -> Puzzle;

    /// The mines, once the game is over and showing them spoils nothing.
    fn final_field(&self) -> Option<&Field> {
        None
    }
}

impl Shareable for sanpan_link::Game {
    fn share(session: &mut Session<Self>) -> Puzzle {
        Puzzle::Link(session.plan())
    }
}

impl Shareable for sanpan_merge::Game {
    fn share(session: &mut Session<Self>) -> Puzzle {
        Puzzle::Merge(session.plan())
    }
}

impl Shareable for sanpan_mines::Game {
    fn share(session: &mut Session<Self>) -> Puzzle {
        if session.game().field().is_none() && session.first_cell().is_none() {
            // Mines are laid around the first cell, so the code fixes that cell to give both players
            // the same mines. The sharer could now study the board elsewhere, so the game is marked
            // as paused and sets no time record. Both facts are in the save's first line.
            let size = session.game().size();
            session.conduct.origin.first = Some(Cell::new(size.rows / 2, size.cols / 2));
            session.conduct.paused = true;
            session.tail = None;
        }
        Puzzle::Mines(Plan { first: session.opened_at(), ..session.plan() })
    }

    fn final_field(&self) -> Option<&Field> {
        self.field().filter(|_| self.outcome().is_some())
    }
}
