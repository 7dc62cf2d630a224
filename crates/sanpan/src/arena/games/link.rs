//! Lianliankan in the arena, with no clock and no shuffle.

use sanpan_grid::Rng;
use sanpan_link::{Game, Move, Pair, Rules, Setup};
use sanpan_play::link::Mode;
use serde::Serialize;
use serde_json::json;

use crate::arena::challenge::{Attempt, Challenge, Measure};
use crate::arena::fault::Fault;
use crate::arena::texts::Texts;
use crate::engine;
use crate::failure::Failure;

pub(crate) struct Link(Setup);

impl Link {
    pub(crate) fn new(setup: Setup) -> Self {
        Self(Setup { rules: Rules::new(setup.rules.shift, setup.rules.difficulty, None), ..setup })
    }
}

impl Challenge for Link {
    type Game = Game;
    type Choice = Pair;

    const MEASURE: Measure = Measure::TilesRemoved;
    const FIELD: &str = "pair";
    const EXAMPLE: &str = r#"{"pair": [[0, 0], [0, 2]]}"#;

    fn deal(&self, seed: u64, _: &Texts) -> Result<Attempt<Game>, Failure> {
        Attempt::deal(Mode::Custom(self.0.clone()), seed)
    }

    fn is_over(&self, game: &Game) -> bool {
        !game.board().has_move()
    }

    fn request(&self, game: &Game) -> impl Serialize {
        json!({ "op": "link.hint", "board": game.board(), "shift": game.rules().shift })
    }

    fn random(game: &Game, rng: &mut Rng) -> Option<Pair> {
        rng.pick(&game.board().pairs().collect::<Vec<_>>()).copied()
    }

    fn built_in(&self, game: &Game) -> Option<Pair> {
        engine::link::best_pair(game.board(), game.rules().shift)
    }

    fn play(attempt: &mut Attempt<Game>, pair: Pair) -> Result<(), Fault> {
        attempt.apply(Move::Link(pair)).map_err(|_| Fault::NoLink)
    }

    fn result(game: &Game) -> f64 {
        game.pairs_removed() as f64 / (game.pairs_removed() + game.pairs_left()) as f64
    }
}
