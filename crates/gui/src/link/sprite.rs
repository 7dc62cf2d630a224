//! One tile on the screen.

use egui::{Color32, Pos2};
use sanpan_link::{Kind, Mark};

/// How one tile is drawn this frame.
#[derive(Clone, Copy)]
pub(crate) struct Sprite {
    pub(crate) kind: Kind,
    /// Which of its kind it is, for a kind with several faces.
    pub(crate) copy: u8,
    pub(crate) mark: Option<Mark>,
    pub(crate) centre: Pos2,
    pub(crate) scale: f32,
    pub(crate) opacity: f32,
    pub(crate) ring: Option<Color32>,
}

impl Sprite {
    pub(crate) fn at(centre: Pos2, kind: Kind) -> Self {
        Self { kind, copy: 0, mark: None, centre, scale: 1.0, opacity: 1.0, ring: None }
    }
}
