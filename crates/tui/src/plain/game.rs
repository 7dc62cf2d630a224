//! What a game must offer to be played by typed lines.

use sanpan_client::solo::Playable;
use sanpan_grid::Millis;
use sanpan_play::figures::Stat;
use sanpan_play::{Language, Mode, Records, Settings};

use super::line::TypedLine;

/// What a line brought about, or why it changed nothing.
pub(super) type Answer = Result<Vec<String>, String>;

/// Figures in one line, such as `Score 120, Best 2,048`.
pub(super) fn stats_line(stats: impl IntoIterator<Item = Stat>) -> String {
    let parts = stats.into_iter().map(|stat| format!("{} {}", stat.label, stat.value));
    parts.collect::<Vec<_>>().join(", ")
}

/// What is said about one game.
pub(super) struct Texts {
    /// What the signs on its board mean.
    pub(super) legend: String,
    pub(super) prompt: String,
    pub(super) help: String,
    /// What may follow `new`.
    pub(super) modes: String,
}

/// A table that can be played by typing.
pub(super) trait TypedGame: Playable {
    fn texts(language: Language) -> Texts;
    fn usual_mode(settings: &Settings) -> Mode;
    /// The mode that is named after `new`.
    fn named_mode(words: &[&str], numbers: &[i64]) -> Option<Mode>;
    fn offers_undo(_settings: &Settings) -> bool {
        true
    }
    /// The board and its figures.
    fn board_text(&self, now: Millis, language: Language) -> String;
    /// What follows the board's figures from the player's records, such as the best score.
    fn standing_text(
        &self,
        _records: &Records,
        _now: Millis,
        _language: Language,
    ) -> Option<String> {
        None
    }
    fn play_line(&mut self, line: &TypedLine, now: Millis, language: Language) -> Answer;

    /// What to say before a game that has rules beyond the legend.
    fn more_rules(&self, _language: Language) -> Vec<String> {
        Vec::new()
    }
}
