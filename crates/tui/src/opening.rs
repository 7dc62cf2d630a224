//! What the terminal game opens on.

use sanpan_play::GameId;

/// What the command line asks for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opening {
    /// The game to go straight into, or `None` for the menu.
    pub game: Option<GameId>,
    /// The seed of the first deal. With one, the game is a new one that no setting or save affects.
    pub seed: Option<u64>,
}
