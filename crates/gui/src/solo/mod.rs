//! The screen that all solo games share: header, dock, pause, result and the ways into a game.
//! A game supplies a [`View`].

mod banner;
mod card;
pub(crate) mod chrome;
pub(crate) mod confetti;
mod launch;

mod screen;
mod view;

pub(crate) use banner::Banner;
pub(crate) use launch::{resume, resume_or_start, start, start_plan};
pub(crate) use sanpan_play::figures::Stat;
pub(crate) use view::{Command, Header, Illustration, ModeOf, Place, Tool, View};

/// Runs an expression with a type name standing for the view of a game.
macro_rules! with_view {
    ($game:expr, $view:ident => $body:expr) => {
        match $game {
            sanpan_play::GameId::Link => {
                type $view = $crate::link::LinkView;
                $body
            }
            sanpan_play::GameId::Mines => {
                type $view = $crate::mines::MinesView;
                $body
            }
            sanpan_play::GameId::Merge => {
                type $view = $crate::merge::MergeView;
                $body
            }
        }
    };
}
pub(crate) use with_view;
