//! A position with undo and redo for its edits.

use super::sketch::Sketch;

/// How many edits can be undone.
const MOST_UNDONE: usize = 200;

/// A position that is being drawn.
#[derive(Clone, Debug)]
pub struct Editor {
    sketch: Sketch,
    earlier: Vec<Sketch>,
    later: Vec<Sketch>,
}

impl Editor {
    /// An editor with nothing to undo.
    pub fn new(sketch: Sketch) -> Self {
        Self { sketch, earlier: Vec::new(), later: Vec::new() }
    }

    /// The position as it stands.
    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// Makes `sketch` the position, as one edit.
    pub fn set(&mut self, sketch: Sketch) {
        if sketch != self.sketch {
            self.earlier.push(std::mem::replace(&mut self.sketch, sketch));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
            self.later.clear();
        }
    }

    /// Whether there is an edit to undo, and one to redo.
    pub fn can_go(&self) -> [bool; 2] {
        [!self.earlier.is_empty(), !self.later.is_empty()]
    }

    /// Takes back the last edit.
    pub fn undo(&mut self) {
        self.later.extend(self.earlier.pop().map(|it| std::mem::replace(&mut self.sketch, it)));
    }

    /// Makes the last undone edit again.
    pub fn redo(&mut self) {
        self.earlier.extend(self.later.pop().map(|it| std::mem::replace(&mut self.sketch, it)));
    }
}
