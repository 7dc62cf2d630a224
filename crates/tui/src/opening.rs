//! Where a visit begins, and the seeds of its deals.

use sanpan_client::fresh_seed;
use sanpan_grid::Millis;
use sanpan_play::{Game, GameId, Session};

/// What the command line asks for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opening {
    /// The game to go straight into, or `None` for the menu.
    pub game: Option<GameId>,
    /// The seed of the first deal. With one, the game is a new one that no setting or save affects.
    pub seed: Option<u64>,
}

/// Fresh seeds, or those that count up from the one that the player chose.
pub(crate) struct Seeds {
    chosen: Option<u64>,
}

impl Seeds {
    pub(crate) fn new(chosen: Option<u64>) -> Self {
        Self { chosen }
    }

    pub(crate) fn next(&mut self) -> u64 {
        let seed = self.chosen.unwrap_or_else(fresh_seed);
        self.chosen = self.chosen.map(|seed| seed.wrapping_add(1));
        seed
    }

    /// The session for a deal. A chosen seed can be practised, so its game counts as one seen before.
    pub(crate) fn session<G: Game>(
        &self,
        mode: G::Mode,
        seed: u64,
        game: G,
        now: Millis,
    ) -> Session<G> {
        let session = Session::new(fresh_seed(), mode, seed, game, now);
        if self.chosen.is_some() { session.restarted(session.id(), now) } else { session }
    }
}
