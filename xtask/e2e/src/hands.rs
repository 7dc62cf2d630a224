//! Mouse, fingers and keys.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::device::Point;
use crate::engines::{Button, Mouse};
use crate::page::{Page, Widget};
use crate::wait::wait_for;

/// Longer than both a long press and the gap in a double tap.
const A_WHILE: Duration = Duration::from_millis(450);

/// Browsers scroll by other amounts than they are told to, so a control is neared in steps.
const MOST_SCROLLS: usize = 20;

impl Page {
    /// A tap or a left click, whichever the device has.
    pub(crate) fn click(&self, at: Point) -> Result<()> {
        // The game drops the second half of a double tap on a control that has just appeared.
        let is_near = |(place, _): &(Point, _)| (place[0] - at[0]).hypot(place[1] - at[1]) < 50.0;
        if let Some((_, when)) = self.pressed.take().filter(is_near) {
            sleep(A_WHILE.saturating_sub(when.elapsed()));
        }
        if self.device.has_touch {
            self.remote.touch(&[vec![at]], Duration::ZERO)
        } else {
            self.remote.mouse(at, &[Mouse::Press(Button::Left), Mouse::Release(Button::Left)])
        }
    }

    pub(crate) fn long_press(&self, at: Point) -> Result<()> {
        self.remote.touch(&[vec![at]], A_WHILE)
    }

    /// Moves fingers, each from its first point to its second.
    pub(crate) fn drag(&self, strokes: &[[Point; 2]]) -> Result<()> {
        let path = [0.0, 0.5, 1.0].map(|share| {
            let place =
                |[from, to]: &[Point; 2]| [0, 1].map(|i| from[i] + (to[i] - from[i]) * share);
            strokes.iter().map(place).collect()
        });
        self.remote.touch(&path, Duration::ZERO)?;
        self.next_frames()
    }

    pub(crate) fn key(&self, key: &str) -> Result<()> {
        self.remote.key(key)?;
        self.next_frames()
    }

    /// Clicks the first control whose name is the text called `id`.
    pub(crate) fn press(&self, id: &str) -> Result<()> {
        self.press_nth(id, 0)
    }

    pub(crate) fn press_nth(&self, id: &str, index: usize) -> Result<()> {
        let mut at = self.locate(id, index)?;
        // The foot of a page may lie under its main button.
        let height: f64 = self.eval("innerHeight")?;
        for _ in 0..MOST_SCROLLS {
            if (0.0..height - 90.0).contains(&at[1]) {
                break;
            }
            self.remote
                .mouse([4.0, height / 2.0], &[Mouse::Scroll((at[1] - height / 2.0) * 0.7)])?;
            self.next_frames()?;
            let before = std::mem::replace(&mut at, self.locate(id, index)?);
            if (before[1] - at[1]).abs() < 1.0 {
                break;
            }
        }
        self.click(at)?;
        self.next_frames()?;
        self.pressed.set(Some((at, Instant::now())));
        Ok(())
    }

    /// Where a control is, once it is there and has stopped moving.
    fn locate(&self, id: &str, index: usize) -> Result<Point> {
        let is_it = |widget: &Widget| {
            widget.role.as_ref().is_some_and(|role| role != "alert")
                && widget.is_enabled
                && self.is_called(widget.label.as_ref().unwrap_or(&widget.text), id)
        };
        let find = || anyhow::Ok(self.widgets()?.into_iter().filter(is_it).nth(index));
        wait_for(&format!("the control called {id}"), || {
            let Some(seen) = find()? else { return Ok(None) };
            self.next_frames()?;
            Ok(find()?.filter(|again| *again == seen).map(|still| still.centre))
        })
    }
}
