//! What the arena needs of a game, and one game as it is played.

use sanpan_grid::{Millis, Rng};
use sanpan_play::replay::ReplayFile;
use sanpan_play::{Game, Session};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fault::Fault;
use super::texts::Texts;
use crate::failure::Failure;

/// The game time from one move to the next. A bot's own pace would be too quick to watch.
const PACE: Millis = Millis(300);

/// What a game's result is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    /// From 0 to 1.
    TilesRemoved,
    /// 0 or 1.
    Won,
    Score,
}

/// One of the games, with the options chosen for it.
pub(super) trait Challenge: Sync {
    type Game: Game<Move: Send>;
    /// What a player answers.
    type Choice: DeserializeOwned;

    const MEASURE: Measure;
    /// The field of an answer that holds the choice.
    const FIELD: &str;
    /// An answer, to show to a bot's author.
    const EXAMPLE: &str;

    /// The game that every player gets for `seed`.
    fn deal(&self, seed: u64, texts: &Texts) -> Result<Attempt<Self::Game>, Failure>;

    fn is_over(&self, game: &Self::Game) -> bool;

    /// The engine request, which holds only what a player sees.
    fn request(&self, game: &Self::Game) -> impl Serialize;

    /// Any legal choice, in a game that is not over.
    fn random(game: &Self::Game, rng: &mut Rng) -> Option<Self::Choice>;

    /// The engine's choice, in a game that is not over.
    fn built_in(&self, game: &Self::Game) -> Option<Self::Choice>;

    fn play(attempt: &mut Attempt<Self::Game>, choice: Self::Choice) -> Result<(), Fault>;

    fn result(game: &Self::Game) -> f64;
}

/// One player's game. It is lighter than a [`Session`], which only the few replays need.
#[derive(Clone)]
pub(super) struct Attempt<G: Game> {
    mode: G::Mode,
    seed: u64,
    start: G,
    moves: Vec<G::Move>,
    game: G,
}

impl<G: Game> Attempt<G> {
    pub(super) fn deal(mode: G::Mode, seed: u64) -> Result<Self, Failure> {
        let game = G::deal(&mode, seed)
            .map_err(|why| Failure::Other(why.text(sanpan_client::system_language())))?;
        Ok(Self { mode, seed, start: game.clone(), moves: Vec::new(), game })
    }

    pub(super) fn game(&self) -> &G {
        &self.game
    }

    pub(super) fn apply(&mut self, play: G::Move) -> Result<(), G::Refusal> {
        self.game.apply(&play, time_of(self.moves.len()))?;
        self.moves.push(play);
        Ok(())
    }

    /// `date` is in Unix seconds.
    pub(super) fn into_replay(self, date: u64) -> ReplayFile {
        let mut session = Session::new(self.seed, self.mode, self.seed, self.start, Millis::ZERO);
        session.note_autoplay();
        for (index, play) in self.moves.into_iter().enumerate() {
            let replayed = session.play(play, time_of(index));
            debug_assert!(replayed.is_ok(), "the rules are deterministic");
        }
        session.to_replay_file(date)
    }
}

fn time_of(index: usize) -> Millis {
    Millis(PACE.0 * (index as u64 + 1))
}
