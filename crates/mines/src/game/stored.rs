//! A game as it is saved. Counts that follow from the cells are left out, so they cannot disagree.

use sanpan_grid::{Grid, Millis, Spacing, TextError};
use serde::{Deserialize, Serialize};

use super::{Clicks, Game, Mark, State};
use crate::{Field, MAX_SIDE, Setup};

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    setup: Setup,
    field: Option<Field>,
    cells: String,
    clicks: Clicks,
    assisted: bool,
    known: bool,
    began_at: Option<Millis>,
    last_move_at: Millis,
}

/// Why a saved game cannot be one that was played.
#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error("the cells are unreadable: {0}")]
    Text(#[from] TextError),
    #[error("the cells or the mines do not fit the setup")]
    Misfit,
    #[error("the revealed cells do not fit the mines or the clock")]
    Unreachable,
}

fn symbol(state: State) -> &'static str {
    match state {
        State::Covered(Mark::None) => "#",
        State::Covered(Mark::Flag) => "F",
        State::Covered(Mark::Question) => "?",
        State::Revealed => ".",
        State::Fatal => "!",
    }
}

fn read_state(text: &str) -> Result<State, &'static str> {
    let covered = [Mark::None, Mark::Flag, Mark::Question].map(State::Covered);
    let mut states = covered.into_iter().chain([State::Revealed, State::Fatal]);
    states.find(|&state| symbol(state) == text).ok_or("one of `#F?.!`")
}

impl From<Game> for Stored {
    fn from(game: Game) -> Self {
        let Game { setup, clicks, assisted, known, began_at, last_move_at, .. } = game;
        let cells = game.states.to_text("", |&state| symbol(state));
        let field = game.laid.map(|laid| laid.field);
        Self { setup, field, cells, clicks, assisted, known, began_at, last_move_at }
    }
}

impl TryFrom<Stored> for Game {
    type Error = Damage;

    fn try_from(stored: Stored) -> Result<Self, Damage> {
        let Stored { setup, field, cells, clicks, assisted, known, began_at, last_move_at } =
            stored;
        let mut game = Self { clicks, assisted, known, began_at, last_move_at, ..Self::new(setup) };
        let states = Grid::from_text(&cells, Spacing::Characters, MAX_SIDE, read_state)?;
        if states.size() != setup.size || field.as_ref().is_some_and(|field| !game.fits(field)) {
            return Err(Damage::Misfit);
        }
        if let Some(field) = field {
            game.lay(field);
        }
        for (cell, &state) in states.entries() {
            if state == State::Revealed && game.field().is_some_and(|field| field.is_mine(cell)) {
                return Err(Damage::Unreachable);
            }
            game.set(cell, state);
        }
        let has = |state| states.values().contains(&state);
        let begun = has(State::Revealed) || has(State::Fatal);
        let reachable = begun == began_at.is_some()
            && game.laid.is_some() == (begun || known)
            && has(State::Fatal) == game.exploded
            && !(game.exploded && game.safe_left == 0);
        if reachable { Ok(game) } else { Err(Damage::Unreachable) }
    }
}
