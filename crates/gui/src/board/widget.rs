//! What the boards of all games have in common.

use egui::{Painter, Rect};
use sanpan_grid::{Cell, Millis};
use sanpan_play::Language;
use sanpan_sound::Effect;

use super::{BoardShape, Input, Layout};
use crate::look::motion::Motion;

/// One game's board, wherever it is shown: in solo play, a replay, a battle or a picture.
///
/// A widget holds only what is in motion, so its default is a board at rest. It is handed what the
/// player may see with each call, and never the game, so it cannot give a secret away.
pub(crate) trait BoardWidget: Default {
    /// All that the player may see of the board.
    type Seen<'a>;
    /// Something that has happened on the board.
    type Event;
    /// What the player asks for.
    type Action;

    /// The widget of a board that is dealt now.
    fn dealt(_now: Millis) -> Self {
        Self::default()
    }

    fn shape(seen: &Self::Seen<'_>) -> BoardShape;

    /// The cell where an event took place, for a zoomed board to follow.
    fn place_of(event: &Self::Event) -> Option<Cell>;

    /// What an input asks for, if anything.
    fn input(
        &mut self,
        input: Input,
        layout: &Layout,
        seen: &Self::Seen<'_>,
        motion: &Motion,
    ) -> Option<Self::Action>;

    /// Starts the animation of an event that `seen` already shows, and gives its sound.
    fn hear(
        &mut self,
        event: Self::Event,
        seen: &Self::Seen<'_>,
        motion: &Motion,
    ) -> Option<Effect>;

    /// Paints the cells, over a panel that the caller has painted.
    fn paint(&mut self, painter: &Painter, layout: &Layout, seen: &Self::Seen<'_>, motion: &Motion);

    /// What a cell holds, for screen readers.
    fn describe(&self, cell: Cell, seen: &Self::Seen<'_>, language: Language) -> String;

    /// Paints the whole board as a still picture, upright in the middle of `room`.
    fn paint_still(&mut self, painter: &Painter, room: Rect, seen: &Self::Seen<'_>) -> Layout {
        let layout = Layout::fit(room, Self::still_shape(seen), painter.pixels_per_point());
        layout.paint_panel(painter);
        self.paint(painter, &layout, seen, &Motion::still(painter.ctx()));
        layout
    }

    fn still_shape(seen: &Self::Seen<'_>) -> BoardShape {
        BoardShape { has_cursor: false, margin: 0.0, is_glass: false, ..Self::shape(seen) }
    }
}

/// Sounds each of a clock's last seconds.
#[derive(Default)]
pub(crate) struct Ticker {
    last_second: Option<u64>,
}

impl Ticker {
    /// With this little time left, a clock warns.
    pub(crate) const URGENT: Millis = sanpan_client::LinkTable::URGENT;

    /// Takes the time left on a clock, if it runs, and gives a tick at each new second.
    pub(crate) fn follow(&mut self, left: Option<Millis>) -> Option<Effect> {
        let second =
            left.filter(|left| *left <= Self::URGENT).map(|left| (left - Millis(1)).secs());
        let is_new = std::mem::replace(&mut self.last_second, second) != second;
        (is_new && second.is_some()).then_some(Effect::Tick)
    }
}
