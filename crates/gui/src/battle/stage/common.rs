//! What passes between the stage and the boards of either kind of match.

use std::collections::BTreeMap;

use egui::Rect;
use sanpan_battle::{Emote, MemberId};
use sanpan_client::battle::Viewpoint;
use sanpan_grid::Millis;

use crate::board::Surface;

/// What a battle's boards and a race's both need.
#[derive(Default)]
pub(super) struct Common {
    pub(super) surface: Surface,
    pub(super) emotes: BTreeMap<MemberId, (Emote, Millis)>,
    pub(super) viewpoint: Viewpoint,
}

/// What the boards leave for the stage to finish.
pub(super) struct Painted {
    /// Whose board is large, and where it is.
    pub(super) shown: MemberId,
    pub(super) panel: Rect,
    pub(super) news: Rect,
    /// The time that is left, if it can run out.
    pub(super) clock: Option<Millis>,
    /// The player whose card was pressed.
    pub(super) pressed: Option<MemberId>,
}
