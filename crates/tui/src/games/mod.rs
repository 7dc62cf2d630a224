//! The three solo games on the full screen.

mod link;
mod merge;
mod mines;
pub(crate) mod tiles;

pub(crate) use link::LinkView;
pub(crate) use merge::{MergeView, piece as merge_piece};
pub(crate) use mines::{MinesView, piece as mines_piece};

/// Runs an expression with a type name standing for the view of a game.
macro_rules! with_view {
    ($game:expr, $view:ident => $body:expr) => {{
        use sanpan_play::GameId::{Link, Merge, Mines};
        use $crate::games::{LinkView, MergeView, MinesView};
        match $game {
            Link => {
                type $view = LinkView;
                $body
            }
            Mines => {
                type $view = MinesView;
                $body
            }
            Merge => {
                type $view = MergeView;
                $body
            }
        }
    }};
}
pub(crate) use with_view;
