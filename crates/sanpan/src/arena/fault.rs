//! Why a bot forfeits a game.

use std::time::Duration;

use sanpan_grid::Cell;
use sanpan_play::t;

use super::texts::Texts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Exited(i32),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Signalled(i32),
    /// It still runs, but its output has ended.
    Closed,
    Late(Duration),
    TooLong,
    ExtraLines,
    /// The answer is not of the same form as this example.
    Unreadable(&'static str),
    Blocked,
    NoLink,
    NoCells,
    NotCovered(Cell),
}

impl Fault {
    pub(super) fn text(self, texts: &Texts) -> String {
        match self {
            Self::Exited(status) => t!(texts, "arena-exited", status = status),
            Self::Signalled(signal) => t!(texts, "arena-signalled", signal = signal),
            Self::Closed => t!(texts, "arena-closed"),
            Self::Late(limit) => t!(texts, "arena-late", millis = limit.as_millis()),
            Self::TooLong => t!(texts, "arena-too-long"),
            Self::ExtraLines => t!(texts, "arena-extra-lines"),
            Self::Unreadable(example) => t!(texts, "arena-unreadable", example = example),
            Self::Blocked => t!(texts, "arena-blocked"),
            Self::NoLink => t!(texts, "arena-no-link"),
            Self::NoCells => t!(texts, "arena-no-cells"),
            Self::NotCovered(cell) => {
                t!(texts, "arena-not-covered", row = cell.row, column = cell.col)
            }
        }
    }
}
