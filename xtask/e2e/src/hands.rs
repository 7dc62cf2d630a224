//! Mouse, fingers and keys.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::{Value, json};

use crate::page::{Page, Point, Widget};
use crate::wait::wait_for;

const TOUCH: &str = "Input.dispatchTouchEvent";
const MOUSE: &str = "Input.dispatchMouseEvent";
/// Longer than both a long press and the gap in a double tap.
const A_WHILE: Duration = Duration::from_millis(450);

fn touch(kind: &str, fingers: &[Point]) -> Value {
    let points = fingers.iter().enumerate().map(|(id, [x, y])| json!({"id": id, "x": x, "y": y}));
    json!({"type": kind, "touchPoints": points.collect::<Vec<_>>()})
}

impl Page {
    /// `held` has a bit for each button that is down afterwards: 1 left, 2 right.
    pub(crate) fn mouse(&self, kind: &str, button: &str, held: u8, [x, y]: Point) -> Result<()> {
        let event = json!({"type": kind, "button": button, "buttons": held, "clickCount": 1, "x": x, "y": y});
        self.dev_tools.call(MOUSE, event).map(drop)
    }

    /// A tap or a left click, whichever the device has.
    pub(crate) fn click(&self, at: Point) -> Result<()> {
        // The game drops the second half of a double tap on a control that has just appeared.
        let is_near = |(place, _): &(Point, _)| (place[0] - at[0]).hypot(place[1] - at[1]) < 50.0;
        if let Some((_, when)) = self.pressed.take().filter(is_near) {
            sleep(A_WHILE.saturating_sub(when.elapsed()));
        }
        if self.device.has_touch {
            // Waiting in between would make it a long press on a slow machine.
            self.dev_tools.send(TOUCH, touch("touchStart", &[at]))?;
            self.lift()
        } else {
            self.mouse("mousePressed", "left", 1, at)?;
            self.mouse("mouseReleased", "left", 0, at)
        }
    }

    pub(crate) fn long_press(&self, at: Point) -> Result<()> {
        self.dev_tools.call(TOUCH, touch("touchStart", &[at]))?;
        self.next_frames()?;
        sleep(A_WHILE);
        self.next_frames()?;
        self.lift()
    }

    pub(crate) fn lift(&self) -> Result<()> {
        self.dev_tools.call(TOUCH, touch("touchEnd", &[])).map(drop)
    }

    /// Moves fingers, each from its first point to its second.
    pub(crate) fn drag(&self, strokes: &[[Point; 2]]) -> Result<()> {
        for (kind, share) in [("touchStart", 0.0), ("touchMove", 0.5), ("touchMove", 1.0)] {
            let place =
                |[from, to]: &[Point; 2]| [0, 1].map(|i| from[i] + (to[i] - from[i]) * share);
            self.dev_tools
                .send(TOUCH, touch(kind, &strokes.iter().map(place).collect::<Vec<_>>()))?;
        }
        self.lift()?;
        self.next_frames()
    }

    pub(crate) fn key(&self, key: &str) -> Result<()> {
        // A text field takes a key without a number for an input method's.
        let numbers = [("Backspace", 8), ("Enter", 13), ("End", 35)];
        let number = numbers.iter().find(|(name, _)| *name == key).map_or(0, |(_, number)| *number);
        for kind in ["rawKeyDown", "keyUp"] {
            let event =
                json!({"type": kind, "key": key, "code": key, "windowsVirtualKeyCode": number});
            self.dev_tools.call("Input.dispatchKeyEvent", event)?;
        }
        self.next_frames()
    }

    /// Clicks the first control whose name is the text called `id`.
    pub(crate) fn press(&self, id: &str) -> Result<()> {
        self.press_nth(id, 0)
    }

    pub(crate) fn press_nth(&self, id: &str, index: usize) -> Result<()> {
        let mut at = self.locate(id, index)?;
        // The foot of a page may lie under its main button.
        let height = f64::from(self.device.size[1]);
        while !(0.0..height - 90.0).contains(&at[1]) {
            self.scroll(at[1] - height / 2.0)?;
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

    fn scroll(&self, distance: f64) -> Result<()> {
        let at @ [x, y] = [4.0, f64::from(self.device.size[1]) / 2.0];
        self.mouse("mouseMoved", "none", 0, at)?;
        let turn = json!({"type": "mouseWheel", "x": x, "y": y, "deltaX": 0, "deltaY": distance});
        self.dev_tools.call(MOUSE, turn).map(drop)
    }
}
