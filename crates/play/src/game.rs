//! What a solo game must offer for the clock, undo, saves and records to work on it, and how
//! each of the three does.

use std::fmt::{Debug, Display};

use sanpan_grid::{Cell, Millis, Outcome, Rng};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::step::Step;
use crate::tally::Tally;
use crate::track::Track;
use crate::{GameId, Job, Language, Mode, Version, link, mines, t};

/// Why a mode has no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Undealable {
    /// The campaign has no such level.
    NoSuchLevel,
    /// The Lianliankan map cannot be filled.
    Map(sanpan_link::DealError),
}

impl Undealable {
    /// The reason in words.
    pub fn text(self, language: Language) -> String {
        use sanpan_link::DealError;
        match self {
            Self::NoSuchLevel => t!(language, "no-such-level"),
            Self::Map(DealError::Stranded(cell)) => {
                t!(language, "link-stranded", row = cell.row + 1, column = cell.col + 1)
            }
            Self::Map(DealError::TooManyKinds { kinds, pairs }) => {
                t!(language, "link-too-many-kinds", kinds = kinds, pairs = pairs)
            }
            Self::Map(_) => t!(language, "link-no-pairs"),
        }
    }
}

/// The state of a solo game. It reads no clock, and its moves carry their random outcomes.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + 'static {
    /// Which game this is.
    const ID: GameId;
    /// What a player chooses before a game: a preset, a level or their own rules.
    type Mode: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Into<Mode> + Send;
    /// Something a player does.
    type Move: Clone + Serialize + DeserializeOwned;
    /// Something that a move made happen.
    type Event;
    /// Why a move is not allowed.
    type Refusal: Display;

    /// A new game, the same for one `seed` everywhere, or the reason why `mode` has none.
    fn deal(mode: &Self::Mode, seed: u64) -> Result<Self, Undealable>;

    /// A level of the game's campaign, from 1, if it has one.
    fn level(number: usize) -> Option<Self::Mode>;

    /// The same deals as a mode that earns no stars and unlocks nothing.
    fn outside_campaign(mode: &Self::Mode) -> Self::Mode {
        mode.clone()
    }

    /// Plays a move at a game time. A refusal changes nothing.
    fn apply(&mut self, play: &Self::Move, at: Millis) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether it is won although play goes on.
    fn is_past_goal(&self) -> bool {
        false
    }

    /// Whether the game has reached the point from which time counts.
    fn is_timed(&self) -> bool {
        true
    }

    /// Whether the rules let a turn be taken back.
    fn allows_undo(&self) -> bool;

    /// Whether a move changes the board, unlike a hint. Undo goes back a turn at a time.
    fn is_turn(play: &Self::Move) -> bool;

    /// The cell around which a move lays the board, if it does.
    fn first_cell(_play: &Self::Move) -> Option<Cell> {
        None
    }

    /// What a result keeps beside the score. `steps` led to this game, and `track` is the pointer's.
    fn tally(&self, _steps: &[Step<Self::Move>], _track: &Track) -> Tally {
        Tally::default()
    }

    /// The points so far, or 0 in a game without points.
    fn score(&self) -> u128;

    /// Whether any aid was used.
    fn is_assisted(&self) -> bool;

    /// The lowest version of a save or a replay that can hold a game that starts like this.
    fn version(&self) -> Version {
        Version::FIRST
    }
}

/// Deals a new game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Deal<G: Game> {
    /// What to deal.
    pub mode: G::Mode,
    /// Which deal of that mode.
    pub seed: u64,
}

impl<G: Game> Job for Deal<G> {
    type Answer = Result<G, Undealable>;

    fn run(self) -> Self::Answer {
        G::deal(&self.mode, self.seed)
    }
}

impl Game for sanpan_link::Game {
    const ID: GameId = GameId::Link;
    type Mode = link::Mode;
    type Move = sanpan_link::Move;
    type Event = sanpan_link::Event;
    type Refusal = sanpan_link::Refusal;

    fn deal(mode: &Self::Mode, seed: u64) -> Result<Self, Undealable> {
        let setup = mode.setup().ok_or(Undealable::NoSuchLevel)?;
        setup.start(&mut Rng::new(seed)).map_err(Undealable::Map)
    }

    fn level(number: usize) -> Option<Self::Mode> {
        sanpan_link::Level::all()
            .get(number.checked_sub(1)?)
            .map(|level| link::Mode::Level(level.number))
    }

    fn outside_campaign(mode: &Self::Mode) -> Self::Mode {
        mode.level().map_or_else(|| mode.clone(), |level| link::Mode::Custom(level.setup.clone()))
    }

    fn apply(&mut self, play: &Self::Move, at: Millis) -> Result<Vec<Self::Event>, Self::Refusal> {
        self.apply(play, at)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn allows_undo(&self) -> bool {
        self.rules().undo && self.outcome().is_none()
    }

    fn is_turn(play: &Self::Move) -> bool {
        matches!(play, Self::Move::Link(_) | Self::Move::Shuffle(_) | Self::Move::Bomb(_))
    }

    fn score(&self) -> u128 {
        self.score().into()
    }

    fn is_assisted(&self) -> bool {
        self.aids_used().total() > 0
    }

    fn version(&self) -> Version {
        Version::needed(self.board().has_marks() || !self.goal().is_clear())
    }
}

impl Game for sanpan_mines::Game {
    const ID: GameId = GameId::Mines;
    type Mode = mines::Mode;
    type Move = sanpan_mines::Move;
    type Event = sanpan_mines::Event;
    type Refusal = sanpan_mines::Refusal;

    /// The mines are laid later, by [`mines::Lay`].
    fn deal(mode: &Self::Mode, _seed: u64) -> Result<Self, Undealable> {
        Ok(Self::new(mode.setup()))
    }

    fn level(number: usize) -> Option<Self::Mode> {
        sanpan_mines::Level::new(number.try_into().ok()?).map(mines::Mode::Level)
    }

    fn outside_campaign(mode: &Self::Mode) -> Self::Mode {
        mines::Mode::Free(mode.setup())
    }

    fn apply(&mut self, play: &Self::Move, at: Millis) -> Result<Vec<Self::Event>, Self::Refusal> {
        self.apply(play, at)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn is_timed(&self) -> bool {
        self.began_at().is_some()
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn is_turn(play: &Self::Move) -> bool {
        !matches!(play, Self::Move::Waste | Self::Move::Aid)
    }

    fn first_cell(play: &Self::Move) -> Option<Cell> {
        if let Self::Move::Begin { first, .. } = *play { Some(first) } else { None }
    }

    fn tally(&self, steps: &[Step<Self::Move>], track: &Track) -> Tally {
        let mut track = track.clone();
        if track.is_empty() {
            track.catch_up(steps);
        }
        let end = steps.last().map_or(Millis::ZERO, |step| step.at);
        Tally { counters: Some(mines::Counters::of(self, &track, end)), ..Tally::default() }
    }

    fn score(&self) -> u128 {
        0
    }

    fn is_assisted(&self) -> bool {
        self.is_assisted() || self.is_known()
    }
}

impl Game for sanpan_merge::Game {
    const ID: GameId = GameId::Merge;
    type Mode = sanpan_merge::Rules;
    type Move = sanpan_merge::Move;
    type Event = sanpan_merge::Event;
    type Refusal = sanpan_merge::Refusal;

    fn deal(rules: &Self::Mode, seed: u64) -> Result<Self, Undealable> {
        Ok(Self::new(*rules, seed))
    }

    fn level(_number: usize) -> Option<Self::Mode> {
        None
    }

    fn apply(&mut self, play: &Self::Move, at: Millis) -> Result<Vec<Self::Event>, Self::Refusal> {
        self.apply(play, at)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn is_past_goal(&self) -> bool {
        self.reached_goal()
    }

    fn is_timed(&self) -> bool {
        self.rules().trial().is_none() || self.slides() > 0
    }

    fn tally(&self, _: &[Step<Self::Move>], _: &Track) -> Tally {
        Tally { largest: Some(self.largest().exponent()), ..Tally::default() }
    }

    fn allows_undo(&self) -> bool {
        true
    }

    fn is_turn(play: &Self::Move) -> bool {
        matches!(play, Self::Move::Slide { .. })
    }

    fn score(&self) -> u128 {
        self.score()
    }

    fn is_assisted(&self) -> bool {
        self.is_assisted()
    }
}
