//! Rectangles of character cells. They are signed, so a layout that does not fit is only clipped.

/// A column and a row of the terminal.
pub(crate) type Spot = (i32, i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) w: i32,
    pub(crate) h: i32,
}

impl Area {
    pub(crate) fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w: w.max(0), h: h.max(0) }
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.w
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub(crate) fn contains(self, (x, y): Spot) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub(crate) fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub(crate) fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)
    }

    /// A part in the middle, no larger than the whole.
    pub(crate) fn centred(self, w: i32, h: i32) -> Self {
        let (w, h) = (w.min(self.w), h.min(self.h));
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    pub(crate) fn row(self, index: i32) -> Self {
        Self { y: self.y + index, h: 1, ..self }
    }

    /// Cuts rows off the top, and gives them even if there are not as many.
    pub(crate) fn take_top(&mut self, h: i32) -> Self {
        let top = Self { h, ..*self };
        *self = Self::new(self.x, self.y + h, self.w, self.h - h);
        top
    }

    pub(crate) fn take_bottom(&mut self, h: i32) -> Self {
        let bottom = Self { y: self.bottom() - h, h, ..*self };
        self.h = (self.h - h).max(0);
        bottom
    }

    pub(crate) fn take_left(&mut self, w: i32) -> Self {
        let left = Self { w, ..*self };
        *self = Self::new(self.x + w, self.y, self.w - w, self.h);
        left
    }

    pub(crate) fn take_right(&mut self, w: i32) -> Self {
        let right = Self { x: self.right() - w, w, ..*self };
        self.w = (self.w - w).max(0);
        right
    }
}
