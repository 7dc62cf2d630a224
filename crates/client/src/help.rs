//! The rules of each game, in a few steps.

use sanpan_play::{GameId, Language, t};

/// How to play `game`: a title and a paragraph for each step.
pub fn help_steps(game: GameId, language: Language) -> [[String; 2]; 3] {
    match game {
        GameId::Link => [
            [t!(language, "help-link-1-title"), t!(language, "help-link-1")],
            [t!(language, "help-link-2-title"), t!(language, "help-link-2")],
            [t!(language, "help-link-3-title"), t!(language, "help-link-3")],
        ],
        GameId::Mines => [
            [t!(language, "help-mines-1-title"), t!(language, "help-mines-1")],
            [t!(language, "help-mines-2-title"), t!(language, "help-mines-2")],
            [t!(language, "help-mines-3-title"), t!(language, "help-mines-3")],
        ],
        GameId::Merge => [
            [t!(language, "help-2048-1-title"), t!(language, "help-2048-1")],
            [t!(language, "help-2048-2-title"), t!(language, "help-2048-2")],
            [t!(language, "help-2048-3-title"), t!(language, "help-2048-3")],
        ],
    }
}
