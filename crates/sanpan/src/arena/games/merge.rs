//! 2048 in the arena.

use sanpan_grid::{Direction, Rng};
use sanpan_merge::{Board, Coach, Effort, Game, Rules};
use sanpan_play::t;
use serde::Serialize;

use crate::arena::challenge::{Attempt, Challenge, Measure};
use crate::arena::fault::Fault;
use crate::arena::texts::Texts;
use crate::autoplay::merge::Options;
use crate::failure::Failure;

pub(crate) struct Merge {
    rules: Rules,
    effort: Effort,
    max_moves: u64,
    coach: Coach,
}

impl Merge {
    pub(crate) fn new(options: &Options, texts: &Texts) -> Result<Self, Failure> {
        let rules = options.rules().map_err(|_| {
            let cause =
                t!(texts, "arena-bad-side", least = Rules::MIN_SIDE, most = Rules::MAX_SIDE);
            Failure::Input(cause)
        })?;
        Ok(Self {
            rules,
            effort: options.effort,
            max_moves: options.max_moves,
            coach: Coach::new(),
        })
    }
}

/// A game has thousands of these, and a struct is written without building a JSON value first.
#[derive(Serialize)]
struct Request<'a> {
    op: &'static str,
    board: &'a Board,
    effort: Effort,
}

impl Challenge for Merge {
    type Game = Game;
    type Choice = Direction;

    const MEASURE: Measure = Measure::Score;
    const FIELD: &str = "move";
    const EXAMPLE: &str = r#"{"move": "left"}"#;

    fn deal(&self, seed: u64, _: &Texts) -> Result<Attempt<Game>, Failure> {
        Attempt::deal(self.rules, seed)
    }

    fn is_over(&self, game: &Game) -> bool {
        game.slides() >= self.max_moves || game.outcome().is_some()
    }

    fn request(&self, game: &Game) -> impl Serialize {
        Request { op: "2048.hint", board: game.board(), effort: self.effort }
    }

    fn random(game: &Game, rng: &mut Rng) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter(|&way| game.board().can_slide(way));
        rng.pick(&legal.collect::<Vec<_>>()).copied()
    }

    fn built_in(&self, game: &Game) -> Option<Direction> {
        self.coach.advise(game.board(), self.effort).best()
    }

    fn play(attempt: &mut Attempt<Game>, direction: Direction) -> Result<(), Fault> {
        let slide = attempt.game().plan(direction);
        slide.and_then(|slide| attempt.apply(slide)).map_err(|_| Fault::Blocked)
    }

    fn result(game: &Game) -> f64 {
        game.score() as f64
    }
}
