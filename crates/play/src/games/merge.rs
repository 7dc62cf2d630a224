//! 2048 as a solo game.

use sanpan_grid::{Direction, Millis, Size};
use sanpan_merge::{Advice, Board, Effort, Game, Rules, Tile};
use serde::{Deserialize, Serialize};

pub use crate::coach::{advise, fetch_weights_with};
use crate::{Job, Language, figures, t};

/// A player's choices for 2048.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The rules of the next new game.
    pub rules: Rules,
    /// Whether undo and redo are offered.
    pub undo: bool,
    /// Whether tiles have the colours of the first 2048.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub classic_colours: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rules: Rules::default(), undo: true, classic_colours: false }
    }
}

/// Compares the four moves on a board.
#[derive(Serialize, Deserialize)]
pub struct Advise {
    /// The tiles.
    pub board: Board,
    /// How hard to think.
    pub effort: Effort,
}

impl Job for Advise {
    type Answer = Advice;

    fn run(self) -> Advice {
        advise(&self.board, self.effort)
    }
}

/// Lets the coach play a copy of a game, for autoplay that is faster than one job a move.
#[derive(Serialize, Deserialize)]
pub struct PlayAhead {
    /// The game. The coach is shown only its board, one move at a time.
    pub game: Game,
    /// How hard to think.
    pub effort: Effort,
    /// How many slides to make, unless the game ends first.
    pub slides: usize,
}

impl Job for PlayAhead {
    type Answer = Vec<Direction>;

    fn run(self) -> Vec<Direction> {
        let Self { mut game, effort, slides } = self;
        let slide = || {
            let direction = advise(game.board(), effort).best()?;
            game.apply(&game.plan(direction).ok()?, Millis::ZERO).ok().map(|_| direction)
        };
        std::iter::from_fn(slide).take(slides).collect()
    }
}

/// A direction's name.
pub fn direction_name(direction: Direction, language: Language) -> String {
    match direction {
        Direction::Left => t!(language, "direction-left"),
        Direction::Right => t!(language, "direction-right"),
        Direction::Up => t!(language, "direction-up"),
        Direction::Down => t!(language, "direction-down"),
    }
}

/// A move's rating out of 100, or `None` if it changes nothing. Only the best move gets 100.
pub fn rating(advice: Advice, direction: Direction) -> Option<u16> {
    let most = if advice.best() == Some(direction) { 100 } else { 99 };
    advice.rating(direction).map(|rating| (rating / (Advice::BEST / 100)).min(most))
}

/// Advice in words: each possible move with its rating, the best first.
pub fn advice_text(advice: Advice, language: Language) -> String {
    let mut rated: Vec<_> =
        Direction::ALL.into_iter().filter_map(|way| Some((way, rating(advice, way)?))).collect();
    rated.sort_by_key(|(_, rating)| std::cmp::Reverse(*rating));
    let parts: Vec<_> = rated
        .iter()
        .map(|(way, rating)| format!("{} {rating}", direction_name(*way, language)))
        .collect();
    let text = t!(language, "merge-advice", moves = parts.join(" · "));
    if advice.lacks_weights() {
        format!("{text}\n{}", t!(language, "merge-no-weights"))
    } else {
        text
    }
}

pub(crate) fn detail_parts(rules: Rules, language: Language) -> Vec<String> {
    let size = figures::size(Size::new(rules.side(), rules.side()));
    let trial = rules.trial().map(|tile| t!(language, "merge-trial-to", tile = tile.to_string()));
    let twos = rules.only_twos().then(|| t!(language, "merge-only-twos"));
    trial.into_iter().chain([size]).chain(twos).collect()
}

/// Each tile's colour from 2 up, and whether its number is white. The last six repeat.
#[expect(clippy::unreadable_literal, reason = "colours read best as RRGGBB")]
const COLOURS: [(u32, bool); 16] = [
    (0xFFFDF8, false),
    (0xF3E8C7, false),
    (0xBFE0C9, false),
    (0x86C8AE, false),
    (0x2F9C82, true),
    (0x1B7F86, true),
    (0xF3C14F, false),
    (0xEE9B3A, false),
    (0xE0662E, true),
    (0xC93F30, true),
    (0xB02A6E, true),
    (0x7B3FA8, true),
    (0x4548B0, true),
    (0x1F66A8, true),
    (0x0E5C46, true),
    (0x4A3B32, true),
];

/// A tile's colour as `0xRRGGBB`, and whether its number is white.
pub fn tile_colour(tile: Tile) -> (u32, bool) {
    let rank = usize::from(tile.exponent() - 1);
    COLOURS[if rank < COLOURS.len() { rank } else { 10 + (rank - 10) % 6 }]
}

/// The [`tile_colour`] that the first 2048 made familiar.
#[expect(clippy::unreadable_literal, reason = "colours read best as RRGGBB")]
pub fn classic_colour(tile: Tile) -> (u32, bool) {
    const CLASSIC: [u32; 11] = [
        0xEEE4DA, 0xEDE0C8, 0xF2B179, 0xF59563, 0xF67C5F, 0xF65E3B, 0xEDCF72, 0xEDCC61, 0xEDC850,
        0xEDC53F, 0xEDC22E,
    ];
    let rank = usize::from(tile.exponent() - 1);
    (CLASSIC.get(rank).copied().unwrap_or(0x3C3A32), rank >= 2)
}

/// A tile's number, shortened to `most` characters by binary prefixes: 131072 is `128K`.
pub fn tile_label(tile: Tile, most: usize) -> String {
    let digits = tile.to_string();
    let exponent = usize::from(tile.exponent());
    match "KMGTPEZYRQ".chars().nth((exponent / 10).wrapping_sub(1)) {
        _ if digits.len() <= most => digits,
        Some(prefix) => format!("{}{prefix}", 1 << (exponent % 10)),
        None => format!("2^{exponent}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_that_can_be_made_has_its_own_short_label() {
        let labels: Vec<_> = (1..=101)
            .map(|exponent| tile_label(Tile::from_exponent(exponent).unwrap(), 4))
            .collect();
        assert_eq!(
            [&labels[12], &labels[13], &labels[16], &labels[39]],
            ["8192", "16K", "128K", "1T"]
        );
        assert!(labels.iter().all(|label| label.len() <= 4));
        assert_eq!(labels.iter().collect::<std::collections::HashSet<_>>().len(), labels.len());
    }
}
