//! The options of Minesweeper's ranked players.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// What makes a chord.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Chording {
    /// Any click or tap on a number.
    #[default]
    AnyClick,
    /// Both buttons, or the middle one.
    BothButtons,
    /// Nothing.
    Never,
}

/// Options for ranked players, which stay hidden until they are turned on. The default changes
/// nothing about the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Expert {
    /// Whether the others are shown and in force.
    pub is_on: bool,
    /// Whether the board is grey and bevelled, under a face and two displays.
    pub classic_look: bool,
    /// The side of a classic cell in points, where the board fits.
    pub cell_size: u16,
    /// Whether the counters stand beside the board.
    pub counters: bool,
    /// Whether marking is switched off.
    pub no_flags: bool,
    /// What makes a chord.
    pub chording: Chording,
    /// Whether Space starts a new game, in place of giving a hint.
    pub space_restarts: bool,
    /// How many milliseconds a finger rests for a long press.
    pub long_press: u16,
    /// Whether mines that one number proves are flagged by themselves, which is an aid.
    pub auto_flags: bool,
}

impl Default for Expert {
    fn default() -> Self {
        Self {
            is_on: false,
            classic_look: false,
            cell_size: 28,
            counters: false,
            no_flags: false,
            chording: Chording::AnyClick,
            space_restarts: false,
            long_press: 300,
            auto_flags: false,
        }
    }
}

impl Expert {
    /// The sizes of a classic cell.
    pub const CELL_SIZES: RangeInclusive<u16> = 16..=64;
    /// The lengths of a long press.
    pub const LONG_PRESSES: RangeInclusive<u16> = 100..=1000;

    /// The values that a player finds on first turning the options on.
    pub(crate) fn offered() -> Self {
        Self { classic_look: true, counters: true, space_restarts: true, ..Self::default() }
    }

    pub(crate) fn is_untouched(&self) -> bool {
        *self == Self::offered()
    }

    /// The options that apply: the default while they are off, and otherwise these within their limits.
    #[must_use]
    pub fn in_force(self) -> Self {
        let within =
            |value: u16, range: RangeInclusive<u16>| value.clamp(*range.start(), *range.end());
        if !self.is_on {
            return Self::default();
        }
        Self {
            cell_size: within(self.cell_size, Self::CELL_SIZES),
            long_press: within(self.long_press, Self::LONG_PRESSES),
            auto_flags: self.auto_flags && !self.no_flags,
            ..self
        }
    }
}
