//! A solo game: the board with its clock, score and aids.

mod moves;
mod rules;
mod run;
mod tally;

use sanpan_grid::{Millis, Outcome, Rng};
use serde::{Deserialize, Serialize};

pub use self::moves::{Cause, Event, Loss, Move, Refusal, Rescue};
pub use self::rules::{Aid, Aids, Preset, Rules, Setup};
pub use self::run::Run;
use self::tally::{COMBO_WINDOW, POINTS, Tally};
use crate::{Board, DealError, Difficulty, Goal, Kind, Mark, Pair, Special, deal};

/// A solo game. It reads no clock: each `at` is the unpaused time since the game began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved")]
pub struct Game {
    rules: Rules,
    board: Board,
    tally: Tally,
    /// The pairs that hints have shown, where their tiles are now.
    hinted: Vec<Pair>,
    #[serde(skip_serializing_if = "Goal::is_clear")]
    goal: Goal,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Run>,
    /// Whether tiles are left but no move is.
    #[serde(skip)]
    stuck: bool,
}

impl Game {
    /// A pair this soon after the last one extends the combo.
    pub const COMBO_WINDOW: Millis = COMBO_WINDOW;
    /// What each removed pair adds to the clock.
    const PAIR_TIME: Millis = Millis::from_secs(1);
    /// What [`Move::MoreTime`] adds to the clock.
    pub const MORE_TIME: Millis = Millis::from_secs(15);
    /// What removing an hourglass adds to the clock.
    const HOURGLASS_TIME: Millis = Millis::from_secs(10);

    /// A game on a given board, which must have tiles, and an even number of each kind.
    pub fn new(board: Board, rules: Rules) -> Result<Self, GameError> {
        let (tally, hinted, goal) = Default::default();
        Saved { rules, board, tally, hinted, goal, run: None }.try_into()
    }

    fn begin(board: Board, rules: Rules, goal: Goal) -> Self {
        let (tally, hinted) = Default::default();
        let run = (goal == Goal::Run).then_some(Run::START);
        Self { stuck: is_stuck(&board), rules, board, tally, hinted, goal, run }
    }

    /// Makes a move. A time before the last move's counts as that time. A refusal changes nothing.
    pub fn apply(&mut self, action: &Move, at: Millis) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let at = at.max(self.tally.last_move_at);
        let time_is_up = self.deadline().is_some_and(|deadline| at >= deadline);
        let has_limit = self.rules.limit.is_some();
        let granted = self.tally.granted;
        let event = match action {
            Move::TimeOut | Move::MoreTime if !has_limit => return Err(Refusal::NoLimit),
            Move::TimeOut if !time_is_up => return Err(Refusal::TimeLeft),
            Move::TimeOut => {
                self.tally.timed_out = true;
                None
            }
            _ if time_is_up => return Err(Refusal::TimeUp),
            &Move::Link(pair) => Some(self.remove(pair, self.cause_of(pair), at)?),
            &Move::Hint(pair) => Some(self.show(pair)?),
            Move::Shuffle(board) if self.board.is_cleared() => Some(self.take_next_board(board)?),
            Move::Shuffle(board) => Some(self.rearrange(board)?),
            &Move::Bomb(pair) => {
                self.board.link(pair)?;
                self.spend(Aid::Bomb)?;
                Some(self.remove(pair, Cause::Bomb, at)?)
            }
            Move::MoreTime => {
                self.spend(Aid::MoreTime)?;
                Some(Event::TimeAdded(Self::MORE_TIME))
            }
        };
        self.tally.last_move_at = at;
        let gained = self.tally.granted - granted;
        let hourglass = (gained > Millis::ZERO).then_some(Event::TimeAdded(gained));
        if self.board.is_cleared() && matches!(event, Some(Event::Removed { .. })) {
            self.finish_board();
        }
        let won = self.is_won().then(|| Event::Won { time_bonus: self.time_bonus() });
        let consequence = won.or(self.loss().map(Event::Lost)).or(self.rescue().map(Event::Stuck));
        Ok(event.into_iter().chain(hourglass).chain(consequence).collect())
    }

    /// In a run, scores the time left on a cleared board and sets the rules and clock of the next.
    fn finish_board(&mut self) {
        let Some(run) = self.run else { return };
        let run = Run { cleared: run.cleared + 1, lives: run.lives + 1 };
        self.run = Some(run);
        if run.cleared < Run::BOARDS {
            self.tally.banked = self.tally.banked.saturating_add(self.points_for_time());
            self.rules = run.next_rules(self.rules);
            let full = self.rules.limit.map(|limit| self.tally.last_move_at + limit);
            self.tally.granted += full.unwrap_or_default() - self.deadline().unwrap_or_default();
        }
    }

    fn take_next_board(&mut self, board: &Board) -> Result<Event, Refusal> {
        let is_full =
            board.size() == self.board.size() && board.tile_count() == board.size().area();
        if !(is_full && board.unpaired_kind().is_none() && !board.has_marks() && board.has_move()) {
            return Err(Refusal::BadShuffle);
        }
        self.board = board.clone();
        Ok(Event::Shuffled { free: true })
    }

    /// What to deal next, while a run is between two boards.
    pub fn next_setup(&self) -> Option<Setup> {
        let is_between = self.board.is_cleared() && self.outcome().is_none();
        is_between.then(|| Setup { rules: self.rules, ..Run::setup() })
    }

    fn cause_of(&self, [a, b]: Pair) -> Cause {
        let shown = self.hinted.contains(&[a, b]) || self.hinted.contains(&[b, a]);
        if shown { Cause::Hint } else { Cause::Player }
    }

    fn remove(&mut self, pair: Pair, cause: Cause, at: Millis) -> Result<Event, Refusal> {
        let marks = pair.map(|cell| self.board.mark_at(cell));
        let removal = self.board.remove(pair, self.rules.shift)?;
        for mark in marks {
            if mark == Some(Mark::Hourglass) && self.rules.limit.is_some() {
                self.tally.granted += Self::HOURGLASS_TIME;
            }
        }
        let follow = |&[a, b]: &Pair| Some([removal.follow(a)?, removal.follow(b)?]);
        self.hinted = self.hinted.iter().filter_map(follow).collect();
        self.stuck = is_stuck(&self.board);
        let (combo, points) = self.tally.count_pair(cause == Cause::Player, at);
        Ok(Event::Removed { removal, cause, combo, points })
    }

    fn show(&mut self, pair: Pair) -> Result<Event, Refusal> {
        let path = self.board.link(pair)?;
        self.spend(Aid::Hint)?;
        self.hinted.push(pair);
        Ok(Event::Hinted(path))
    }

    fn rearrange(&mut self, board: &Board) -> Result<Event, Refusal> {
        if !(self.board.shuffles_into(board) && board.has_move()) || board.is_burnt_out() {
            return Err(Refusal::BadShuffle);
        }
        let rescue = self.rescue();
        let free = matches!(rescue, Some(Rescue::FreeShuffle | Rescue::UndoOrShuffle));
        if let Some(run) = self.run.as_mut().filter(|_| rescue == Some(Rescue::SpendShuffle)) {
            run.lives -= 1;
        } else if !free {
            self.spend(Aid::Shuffle)?;
        } else if rescue == Some(Rescue::UndoOrShuffle) {
            self.tally.chosen_shuffles = self.tally.chosen_shuffles.saturating_add(1);
        }
        self.board = board.clone();
        self.stuck = false;
        self.hinted.clear();
        Ok(Event::Shuffled { free })
    }

    fn spend(&mut self, aid: Aid) -> Result<(), Refusal> {
        if self.aids_left()[aid] == 0 {
            return Err(Refusal::NoneLeft(aid));
        }
        self.tally.spent[aid] += 1;
        Ok(())
    }

    /// The rules. Only a run changes them, from board to board.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The tiles as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What wins the game.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The progress and the lives, if the game is a classic run.
    pub fn run(&self) -> Option<Run> {
        self.run
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_won() { Some(Outcome::Won) } else { self.loss().map(|_| Outcome::Lost) }
    }

    fn is_won(&self) -> bool {
        let is_rid_of = |special| self.tally.pairs > 0 && self.board.count_of(special) == 0;
        match self.goal {
            Goal::Clear => self.board.is_cleared(),
            Goal::Thaw => is_rid_of(Special::Ice),
            Goal::Defuse => is_rid_of(Special::Firecracker),
            Goal::Combo(length) => self.tally.best_combo >= length.max(1).into(),
            Goal::Run => self.run.is_some_and(|run| run.cleared == Run::BOARDS),
        }
    }

    /// Why the game was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        if self.tally.timed_out {
            return Some(Loss::TimeOut);
        }
        let is_out_of_tiles = self.board.is_cleared() && self.run.is_none();
        let is_blocked = self.stuck && self.rescue().is_none();
        (!self.is_won() && (is_out_of_tiles || is_blocked || self.board.is_burnt_out()))
            .then_some(Loss::NoMoves)
    }

    /// What must happen now, if no move is left and the game is not over.
    pub fn rescue(&self) -> Option<Rescue> {
        if !self.stuck || self.tally.timed_out || self.is_won() || self.board.is_burnt_out() {
            None
        } else if let Some(run) = self.run {
            (run.lives > 1).then_some(Rescue::SpendShuffle)
        } else if self.rules.undo {
            Some(Rescue::UndoOrShuffle)
        } else if self.rules.difficulty == Difficulty::Hard {
            (self.aids_left().shuffles > 0).then_some(Rescue::SpendShuffle)
        } else {
            Some(Rescue::FreeShuffle)
        }
    }

    /// The game time at which the clock reaches zero, if there is a limit.
    pub fn deadline(&self) -> Option<Millis> {
        let earned = Millis(Self::PAIR_TIME.0 * u64::from(self.tally.pairs));
        Some(self.rules.limit? + earned + self.bought_time() + self.tally.granted)
    }

    /// What the clock shows, if there is a limit. It stops when the game ends.
    pub fn time_left(&self, at: Millis) -> Option<Millis> {
        let at = if self.outcome().is_some() { self.tally.last_move_at } else { at };
        Some(self.deadline()? - at)
    }

    fn bought_time(&self) -> Millis {
        Millis(Self::MORE_TIME.0 * u64::from(self.tally.spent.more_time))
    }

    /// When the last move was made, which for a finished game is how long it took.
    pub fn last_move_at(&self) -> Millis {
        self.tally.last_move_at
    }

    /// The points so far, with the time bonus once the game is won.
    pub fn score(&self) -> u32 {
        self.tally.points.saturating_add(self.tally.banked).saturating_add(self.time_bonus())
    }

    fn time_bonus(&self) -> u32 {
        if self.is_won() { self.points_for_time() } else { 0 }
    }

    /// The points for the seconds left at the last move, bought ones excepted.
    fn points_for_time(&self) -> u32 {
        let left = self.time_left(self.tally.last_move_at);
        let seconds = (left.unwrap_or_default() - self.bought_time()).secs();
        u32::try_from(seconds).unwrap_or(u32::MAX).saturating_mul(POINTS)
    }

    /// The length of the combo that a pair at `at` would extend, or 0.
    pub fn combo(&self, at: Millis) -> u32 {
        self.tally.combo(at)
    }

    /// The points for the pair that brings a combo to this length.
    pub fn pair_points(combo: u32) -> u32 {
        tally::pair_points(combo)
    }

    /// How much longer the combo can be extended.
    pub fn combo_time_left(&self, at: Millis) -> Millis {
        self.tally.combo_time_left(at)
    }

    /// The longest combo so far.
    pub fn best_combo(&self) -> u32 {
        self.tally.best_combo
    }

    /// How many pairs are still on the board.
    pub fn pairs_left(&self) -> usize {
        self.board.tile_count() / 2
    }

    /// How many pairs have been removed.
    pub fn pairs_removed(&self) -> usize {
        self.tally.pairs as usize
    }

    /// The aids that can still be spent.
    pub fn aids_left(&self) -> Aids {
        let mut left = self.rules.aids;
        for aid in Aid::ALL {
            left[aid] -= self.tally.spent[aid];
        }
        left
    }

    /// The aids taken so far. A shuffle chosen in place of an undo counts; a free one does not.
    pub fn aids_used(&self) -> Aids {
        let chosen = u8::try_from(self.tally.chosen_shuffles).unwrap_or(u8::MAX);
        Aids { shuffles: self.tally.spent.shuffles.saturating_add(chosen), ..self.tally.spent }
    }
}

fn is_stuck(board: &Board) -> bool {
    !board.is_cleared() && !board.has_move()
}

impl Setup {
    /// Deals a new game.
    pub fn start(&self, rng: &mut Rng) -> Result<Game, DealError> {
        let dealt = deal(&self.map, self.kinds, self.rules.shift, self.rules.difficulty, rng)?;
        Ok(Game::begin(dealt.board, self.rules, self.map.goal()))
    }
}

/// Why a board or a save is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// There is nothing to play.
    #[error("the board has no tiles")]
    NoTiles,
    /// No play can clear the board.
    #[error("kind {0} has an odd number of tiles")]
    Unpaired(Kind),
    /// The named part of a save contradicts the rest.
    #[error("the saved game's {0} cannot be right")]
    Inconsistent(&'static str),
}

/// The fields of a [`Game`], not yet checked.
#[derive(Deserialize)]
struct Saved {
    rules: Rules,
    board: Board,
    tally: Tally,
    hinted: Vec<Pair>,
    #[serde(default)]
    goal: Goal,
    run: Option<Run>,
}

impl TryFrom<Saved> for Game {
    type Error = GameError;

    fn try_from(saved: Saved) -> Result<Self, GameError> {
        let Saved { rules, board, tally, hinted, goal, run } = saved;
        let require = |holds: bool, part| holds.then_some(()).ok_or(GameError::Inconsistent(part));
        if let Some(kind) = board.unpaired_kind() {
            return Err(GameError::Unpaired(kind));
        }
        if board.is_cleared() && tally.pairs == 0 {
            return Err(GameError::NoTiles);
        }
        require(
            run.map_or(goal != Goal::Run, |run| goal == Goal::Run && run.is_possible()),
            "run",
        )?;
        let earlier = run.map_or(0, |run| usize::from(run.cleared) * board.size().area());
        require(tally.is_possible(earlier.midpoint(board.empty_cells().len())), "score")?;
        require(Aid::ALL.iter().all(|&aid| tally.spent[aid] <= rules.aids[aid]), "aids")?;
        require(hinted.len() <= usize::from(tally.spent.hints), "hints")?;
        require(hinted.iter().all(|&pair| board.shared_kind(pair).is_ok()), "hints")?;
        let game = Self { tally, hinted, run, ..Self::begin(board, rules, goal) };
        require(!(game.tally.timed_out && game.is_won()), "outcome")?;
        let time_is_up = game.deadline().is_some_and(|end| game.tally.last_move_at >= end);
        let started = game.tally != Tally::default();
        require(game.tally.timed_out == time_is_up || !started, "clock")?;
        Ok(game)
    }
}
