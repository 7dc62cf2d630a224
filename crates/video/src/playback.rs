//! Playing a video's events, by the same mouse rules and game rules as live play.

use sanpan_grid::{Cell, Millis};
use sanpan_mines::{Button, Click, Game, Look, Mark, Mouse, Move};

use crate::recorded::Recorded;
use crate::{Action, PointerEvent, VideoError};

/// Clicks as Minesweeper Arbiter counts them, whether or not they did anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ButtonClicks {
    /// Releases of the left button alone.
    pub left: u32,
    /// Presses of the right button alone. One that marked nothing and then became a chord is not
    /// counted.
    pub right: u32,
    /// Chords on the board.
    pub double: u32,
}

/// The buttons of a click that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickKind {
    /// The left one.
    Left,
    /// The right one.
    Right,
    /// Both, or the middle one.
    Double,
}

impl FromIterator<ClickKind> for ButtonClicks {
    fn from_iter<T: IntoIterator<Item = ClickKind>>(kinds: T) -> Self {
        let mut clicks = Self::default();
        for kind in kinds {
            *match kind {
                ClickKind::Left => &mut clicks.left,
                ClickKind::Right => &mut clicks.right,
                ClickKind::Double => &mut clicks.double,
            } += 1;
        }
        clicks
    }
}

/// A game that is played from a video.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    pub(crate) game: Game,
    pub(crate) moves: Vec<(Millis, Move)>,
    /// Each click that counts, with the index of its event.
    pub(crate) clicks: Vec<(usize, ClickKind)>,
    mouse: Mouse,
    /// Whether the right button is down from a press that marked nothing.
    is_right_idle: bool,
}

impl Playback {
    /// Plays until the game or the events end.
    pub(crate) fn of(recorded: &Recorded) -> Result<Self, VideoError> {
        let mut playback = Self {
            game: Game::on_known(recorded.field.clone()).map_err(|_| VideoError::BadBoard)?,
            moves: Vec::new(),
            clicks: Vec::new(),
            mouse: Mouse::default(),
            is_right_idle: false,
        };
        for (index, event) in recorded.events.iter().enumerate() {
            if playback.game.outcome().is_some() {
                break;
            }
            playback.step(index, event, recorded);
        }
        Ok(playback)
    }

    fn step(&mut self, index: usize, event: &PointerEvent, recorded: &Recorded) {
        // These programs follow the buttons off the board too: a press out there can be dragged in,
        // and a click out there counts. So the mouse is always given a cell, if only as a stand-in.
        let cell = cell_under(event, recorded);
        let anywhere = Some(cell.unwrap_or(Cell::new(0, 0)));
        let click = match event.action {
            Action::Move => return,
            Action::Press(button) => self.mouse.press(button, anywhere),
            Action::Release(button) => self.mouse.release(button, anywhere),
        };
        if let Some((click, _)) = click {
            let has_acted = cell.is_some_and(|cell| self.play(click, cell, event.at, recorded));
            self.count(index, click, cell.is_some(), has_acted);
        }
        if event.action == Action::Release(Button::Right) {
            self.is_right_idle = false;
        }
    }

    /// Makes the click's move, and says whether the rules allowed it.
    fn play(&mut self, click: Click, cell: Cell, at: Millis, recorded: &Recorded) -> bool {
        let made = match (click, self.game.look(cell)) {
            // Unlike Sanpan, these programs never chord with the left button alone.
            (Click::Open, _) => Move::Reveal(cell),
            (Click::Chord, _) => Move::Chord(cell),
            (Click::Mark, Look::Covered) => Move::Mark(cell, Mark::Flag),
            (Click::Mark, Look::Flag) if recorded.question_marks => {
                Move::Mark(cell, Mark::Question)
            }
            (Click::Mark, Look::Flag | Look::Question) => Move::Mark(cell, Mark::None),
            (Click::Mark, _) => return false,
        };
        self.apply(made, at) || {
            self.apply(Move::Waste, at);
            false
        }
    }

    fn apply(&mut self, made: Move, at: Millis) -> bool {
        let is_allowed = self.game.apply(&made, at).is_ok();
        if is_allowed {
            self.moves.push((at, made));
        }
        is_allowed
    }

    fn count(&mut self, index: usize, click: Click, is_on_board: bool, has_acted: bool) {
        match click {
            Click::Open => self.clicks.push((index, ClickKind::Left)),
            Click::Mark => {
                self.clicks.push((index, ClickKind::Right));
                self.is_right_idle = !has_acted;
            }
            Click::Chord => {
                if std::mem::take(&mut self.is_right_idle)
                    && let Some(idle) = self.clicks.iter().rposition(|it| it.1 == ClickKind::Right)
                {
                    self.clicks.remove(idle);
                }
                self.clicks.extend(is_on_board.then_some((index, ClickKind::Double)));
            }
        }
        // Clicks count only once a cell is revealed or flagged.
        let has_flags = self.game.mines_left() != self.game.setup().mines() as i32;
        if self.game.began_at().is_none() && !has_flags {
            self.clicks.clear();
            self.is_right_idle = false;
        }
    }
}

fn cell_under(event: &PointerEvent, recorded: &Recorded) -> Option<Cell> {
    let line = |pixels: i32| u16::try_from(pixels.div_euclid(recorded.cell_size.into())).ok();
    let cell = Cell::new(line(event.y)?, line(event.x)?);
    recorded.field.size().contains(cell).then_some(cell)
}
